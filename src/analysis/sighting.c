#include "analysis/sighting.h"

#include "coach/patterns/waiting.h"

#include <limits.h>

enum { WIDEST_PATTERN = 5 };

typedef bool (*cell_test)(const ms_game *game, int cell);

static bool any_neighbour(const ms_game *game, int cell, cell_test test)
{
    int around[8];

    for (int i = ms_neighbours(game->view.size, cell, around); i-- > 0;) {
        if (test(game, around[i])) {
            return true;
        }
    }
    return false;
}

static bool is_covered_and_safe(const ms_game *game, int cell)
{
    return !game->layout.mines[cell] && !ms_is_open(game->view.cells[cell]);
}

static bool is_full_number(const ms_game *game, int cell)
{
    return ms_is_open(game->view.cells[cell]) && !any_neighbour(game, cell, is_covered_and_safe);
}

static bool is_unknown_mine(const ms_game *game, int cell)
{
    return game->layout.mines[cell] && game->view.cells[cell] != MS_FLAG &&
           !any_neighbour(game, cell, is_full_number);
}

static bool is_satisfied_number(const ms_game *game, int cell)
{
    return ms_is_open(game->view.cells[cell]) && !any_neighbour(game, cell, is_unknown_mine);
}

/* Most moves need one number, and finding that here spares them a pass over the whole board. */
static ms_status name_cell(ms_solver *solver, const ms_game *game, int cell, sighting *found)
{
    const bool is_mine = game->layout.mines[cell];

    *found = (sighting){cell, is_mine ? MS_PATTERN_ALL_MINES : MS_PATTERN_ALL_SAFE, false};
    return any_neighbour(game, cell, is_mine ? is_full_number : is_satisfied_number)
               ? MS_OK
               : waiting_pattern(solver, &game->view, &game->layout, cell, &found->pattern);
}

static int squared_distance(ms_size size, int a, int b)
{
    const int dx = a % size.width - b % size.width;
    const int dy = a / size.width - b / size.width;
    return dx * dx + dy * dy;
}

ms_status spotter_made(spotter *s, const ms_game *game, int cell, sighting *found)
{
    ms_status status = name_cell(s->solver, game, cell, found);

    if (status != MS_OK || found->pattern == MS_PATTERN_NONE || pattern_is_single(found->pattern)) {
        return status;
    }
    /* Acting on one cell of a pattern can change the name of the next, so ask the old position. */
    if (s->before.cells != NULL && (s->last.pattern == MS_PATTERN_MINE_COUNT ||
                                    squared_distance(game->view.size, cell, s->last.cell) <=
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

/* Leaves `*nearest` alone if no pictured pattern shows a safe cell. */
static ms_status find_nearest_safe(const ms_game *game, int from, int *nearest)
{
    grid g = {0};
    const ms_status status = waiting_load(&g, &game->view, NULL);
    int least = INT_MAX;

    for (int cell = 0; cell < ms_cell_count(game->view.size) && status == MS_OK; cell++) {
        const int distance = squared_distance(game->view.size, cell, from);
        if (distance < least && is_covered_and_safe(game, cell) &&
            shape_at(&g, grid_spot(&g, cell), SHAPES_PICTURED).pattern != MS_PATTERN_NONE) {
            least = distance;
            *nearest = cell;
        }
    }
    grid_free(&g);
    return status;
}

/* The flag that was provably wrong, or else the mine that was provably there. */
static ms_status name_lost_chord(ms_solver *solver, const ms_game *game, int cell, sighting *found)
{
    int around[8];
    const int count = ms_neighbours(game->view.size, cell, around);
    ms_status status = MS_OK;

    *found = (sighting){cell, MS_PATTERN_NONE, false};
    for (int i = 0; i < 2 * count && status == MS_OK && found->pattern == MS_PATTERN_NONE; i++) {
        const int other = around[i % count];
        const bool flagged = game->view.cells[other] == MS_FLAG;
        if (flagged == (i < count) && flagged != game->layout.mines[other]) {
            status = name_cell(solver, game, other, found);
        }
    }
    return status;
}

ms_status spotter_missed(const spotter *s, const ms_game *game, const ms_verdict *verdict,
                         sighting *found)
{
    int cell = verdict->move.cell;
    ms_status status = MS_OK;

    if (verdict->kind == MS_VERDICT_WRONG_FLAG) {
        return name_lost_chord(s->solver, game, cell, found);
    }
    if (verdict->kind == MS_VERDICT_NEEDLESS_GUESS) {
        cell = verdict->safest_cell;
        status = find_nearest_safe(game, verdict->move.cell, &cell);
    }
    return status == MS_OK ? name_cell(s->solver, game, cell, found) : status;
}
