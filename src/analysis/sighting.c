#include "analysis/sighting.h"

#include "coach/patterns/waiting.h"

#include <assert.h>

enum { WIDEST_PATTERN = 5 };

/* Most moves need one number, and finding that here spares them a pass over the whole board. */
static ms_status name_cell(const spotter *s, const ms_game *game, int cell, sighting *found)
{
    const bool is_mine = game->layout.mines[cell];

    *found = (sighting){cell, is_mine ? MS_PATTERN_ALL_MINES : MS_PATTERN_ALL_SAFE, false};
    return easy_is_mine(s->easy, cell) || easy_is_safe(s->easy, game, cell)
               ? MS_OK
               : waiting_pattern(s->solver, &game->view, &game->layout, cell, &found->pattern);
}

ms_status spotter_made(spotter *s, const ms_game *game, int cell, sighting *found)
{
    ms_status status = name_cell(s, game, cell, found);

    if (status != MS_OK || found->pattern == MS_PATTERN_NONE || pattern_is_single(found->pattern)) {
        return status;
    }
    /* Acting on one cell of a pattern can change the name of the next, so ask the old position. */
    if (s->before.cells != NULL && (s->last.pattern == MS_PATTERN_MINE_COUNT ||
                                    cells_apart_squared(game->view.size, cell, s->last.cell) <=
                                        WIDEST_PATTERN * WIDEST_PATTERN)) {
        ms_pattern then;
        status = waiting_pattern(s->solver, &s->before, &game->layout, cell, &then);
        if (status != MS_OK || then == s->last.pattern) {
            *found = (sighting){cell, then, true};
            return status;
        }
    }
    s->last = *found;
    ms_view_free(&s->before);
    return ms_view_copy(&s->before, &game->view);
}

ms_status sighting_nearest_safe(const ms_game *game, int from, int radius, sighting *found)
{
    const ms_size size = game->view.size;
    const int side = 2 * radius + 1;
    grid g = {0};
    const ms_status status = waiting_load(&g, &game->view, NULL);
    int least = radius * radius + 1;

    *found = (sighting){MS_NO_CELL, MS_PATTERN_NONE, false};
    for (int i = 0; i < side * side && status == MS_OK; i++) {
        const int cell = ms_cell_at(size, from % size.width + i % side - radius,
                                    from / size.width + i / side - radius);
        if (cell == MS_NO_CELL || cells_apart_squared(size, cell, from) >= least ||
            game->layout.mines[cell] || ms_is_open(game->view.cells[cell])) {
            continue;
        }
        const ms_pattern pattern = shape_at(&g, grid_spot(&g, cell), SHAPES_PICTURED).pattern;
        if (pattern != MS_PATTERN_NONE) {
            least = cells_apart_squared(size, cell, from);
            *found = (sighting){cell, pattern, false};
        }
    }
    grid_free(&g);
    return status;
}

ms_status sighting_clues(const ms_game *game, int cell, ms_pattern pattern, int clues[MOST_CLUES],
                         int *count)
{
    static_assert((int)CHAIN_MAX_LINKS <= MOST_CLUES, "there is room for any shape");
    grid g = {0};
    const ms_status status = waiting_load(&g, &game->view, &game->layout);
    const shape found = status == MS_OK && g.state[grid_spot(&g, cell)] == SPOT_UNKNOWN
                            ? shape_at(&g, grid_spot(&g, cell), SHAPES_PICTURED)
                            : (shape){0};

    for (*count = 0; found.pattern == pattern && *count < found.clue_count; ++*count) {
        clues[*count] = grid_cell(&g, found.clues[*count]);
    }
    grid_free(&g);
    return status;
}

/* The flag that was provably wrong, or else the mine that was provably there. */
static ms_status name_lost_chord(const spotter *s, const ms_game *game, int cell, sighting *found)
{
    int around[8];
    const int count = ms_neighbours(game->view.size, cell, around);
    ms_status status = MS_OK;

    *found = (sighting){cell, MS_PATTERN_NONE, false};
    for (int i = 0; i < 2 * count && status == MS_OK && found->pattern == MS_PATTERN_NONE; i++) {
        const int other = around[i % count];
        const bool flagged = game->view.cells[other] == MS_FLAG;
        if (flagged == (i < count) && flagged != game->layout.mines[other]) {
            status = name_cell(s, game, other, found);
        }
    }
    return status;
}

ms_status spotter_missed(const spotter *s, const ms_game *game, const ms_verdict *verdict,
                         sighting *found)
{
    const int cell = verdict->move.cell;

    if (verdict->kind == MS_VERDICT_WRONG_FLAG) {
        return name_lost_chord(s, game, cell, found);
    }
    if (verdict->kind != MS_VERDICT_NEEDLESS_GUESS) {
        return name_cell(s, game, cell, found);
    }
    const ms_status status = sighting_nearest_safe(game, cell, SAFE_CELL_NEAR, found);
    if (found->cell == MS_NO_CELL &&
        cells_apart_squared(game->view.size, cell, verdict->safest_cell) <=
            SAFE_CELL_NEAR * SAFE_CELL_NEAR) {
        found->cell = verdict->safest_cell;
    }
    return status == MS_OK && found->cell != MS_NO_CELL ? name_cell(s, game, found->cell, found)
                                                        : status;
}
