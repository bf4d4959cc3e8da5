#include "coach/guess/endgame.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOWS_MINE = 9,
    MAX_LISTING_STEPS = 400000,
    MAX_SEARCH_STEPS = 20000000,
    MAX_COMPARING_STEPS = 200000, /* every game is reviewed, and may have several endgames */
    MAX_MEMO_BITS = 16
};

typedef struct {
    uint64_t cells;
    int need;
} constraint;

typedef struct {
    uint32_t check;
    uint32_t wins;
} memo_entry;

typedef struct {
    int cell_count;
    uint64_t neighbours[ENDGAME_MAX_CELLS];
    constraint constraints[ENDGAME_MAX_CELLS][8];
    int constraint_counts[ENDGAME_MAX_CELLS];
    uint64_t layouts[ENDGAME_MAX_LAYOUTS];
    uint64_t hashes[ENDGAME_MAX_LAYOUTS];
    int layout_count;
    uint8_t *shows;  /* [cell][layout] */
    uint16_t *stack; /* one list of layouts per level of the search */
    memo_entry *memo;
    int memo_bits;
    int64_t steps_left;
    int root_choice;
} endgame;

typedef struct {
    int cell;
    int safe; /* layouts in which it is */
} option;

static int count_bits(uint64_t bits)
{
    int count = 0;

    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static uint64_t cells_around(const grid *g, const int32_t *spots, int count, int centre)
{
    uint64_t cells = 0;

    for (unsigned mask = g->around[centre]; mask != 0;) {
        const int spot = centre + g->offsets[grid_take_direction(&mask)];
        for (int i = 0; i < count; i++) {
            cells |= (uint64_t)(spots[i] == spot) << i;
        }
    }
    return cells;
}

static void describe_region(endgame *e, const grid *g, const int32_t *spots)
{
    for (int i = 0; i < e->cell_count; i++) {
        e->neighbours[i] = cells_around(g, spots, e->cell_count, spots[i]);
        for (int d = 0; d < 8; d++) {
            const int clue = spots[i] + g->offsets[d];
            if (g->state[clue] == SPOT_CLUE) {
                e->constraints[i][e->constraint_counts[i]++] =
                    (constraint){cells_around(g, spots, e->cell_count, clue), g->need[clue]};
            }
        }
    }
}

static bool can_extend(const endgame *e, int cell, uint64_t layout)
{
    for (int i = 0; i < e->constraint_counts[cell]; i++) {
        const constraint *c = &e->constraints[cell][i];
        const int missing = c->need - count_bits(layout & c->cells);
        if (missing < 0 || missing > count_bits(c->cells >> cell >> 1)) {
            return false;
        }
    }
    return true;
}

/* Recursion is at most ENDGAME_MAX_CELLS deep, here and in the search. */
static void list_layouts(endgame *e, int cell, uint64_t layout, int mines_left)
{
    if (mines_left < 0 || mines_left > e->cell_count - cell || --e->steps_left < 0) {
        return;
    }
    if (cell == e->cell_count) {
        if (e->layout_count == ENDGAME_MAX_LAYOUTS) {
            e->steps_left = -1;
        } else {
            e->layouts[e->layout_count++] = layout;
        }
        return;
    }
    for (int mine = 0; mine <= 1; mine++) {
        const uint64_t next = layout | (uint64_t)mine << cell;
        if (can_extend(e, cell, next)) {
            list_layouts(e, cell + 1, next, mines_left - mine);
        }
    }
}

static int best_wins(endgame *e, uint16_t *list, int count, uint64_t cells);

/* The layouts won by opening a cell. Stops early, with too low a result, once it cannot beat
 * `to_beat`. */
static int wins_after(endgame *e, uint16_t *list, int count, uint64_t cells, option move,
                      int to_beat)
{
    const uint8_t *shows = e->shows + (size_t)move.cell * (size_t)e->layout_count;
    uint16_t *sorted = list + count;
    int sizes[SHOWS_MINE + 1] = {0};
    int ends[SHOWS_MINE + 1] = {0};
    int wins = move.safe;

    for (int i = 0; i < count; i++) {
        sizes[shows[list[i]]]++;
    }
    for (int value = 1; value <= SHOWS_MINE; value++) {
        ends[value] = ends[value - 1] + sizes[value - 1];
    }
    for (int i = 0; i < count; i++) {
        sorted[ends[shows[list[i]]]++] = list[i];
    }
    /* From the last group, so that each may use the space after it. */
    for (int value = SHOWS_MINE - 1; value >= 0 && wins > to_beat; value--) {
        if (sizes[value] > 1) {
            wins -= sizes[value] - best_wins(e, sorted + ends[value] - sizes[value], sizes[value],
                                             cells & ~(UINT64_C(1) << move.cell));
        }
    }
    return wins;
}

/* Drops the cells that can show only one number, since they teach nothing now or later. */
static int list_options(endgame *e, const uint16_t *list, int count, uint64_t wanted,
                        uint64_t *cells, option *options)
{
    int option_count = 0;

    for (; wanted != 0; wanted &= wanted - 1) {
        const int cell = __builtin_ctzll(wanted);
        const uint8_t *shows = e->shows + (size_t)cell * (size_t)e->layout_count;
        unsigned values = 0;
        int safe = 0;
        for (int i = 0; i < count; i++) {
            values |= 1U << shows[list[i]];
            safe += shows[list[i]] != SHOWS_MINE;
        }
        e->steps_left -= count + 4;
        if (grid_bit_counts[values & 0xFF] + (values >> 8 & 1) < 2) {
            *cells &= ~(UINT64_C(1) << cell);
            continue;
        }
        int at = option_count++;
        for (; at > 0 && options[at - 1].safe < safe; at--) {
            options[at] = options[at - 1];
        }
        options[at] = (option){cell, safe};
        if (safe == count) {
            return 1;
        }
    }
    return option_count;
}

static int best_wins(endgame *e, uint16_t *list, int count, uint64_t cells)
{
    option options[ENDGAME_MAX_CELLS];
    uint64_t hash = 0;
    uint64_t ever_mined = 0;
    int best = 1;

    for (int i = 0; i < count; i++) {
        hash += e->hashes[list[i]];
        ever_mined |= e->layouts[list[i]];
    }
    memo_entry *memo = &e->memo[hash >> (64 - e->memo_bits)];
    if (memo->wins != 0 && memo->check == (uint32_t)hash) {
        return (int)memo->wins;
    }
    int option_count = list_options(e, list, count, cells & ~ever_mined, &cells, options);
    if (option_count == 0) {
        option_count = list_options(e, list, count, cells, &cells, options);
    }
    for (int i = 0; i < option_count && options[i].safe > best && e->steps_left > 0; i++) {
        const int wins = wins_after(e, list, count, cells, options[i], best);
        if (wins > best) {
            best = wins;
            e->root_choice = count == e->layout_count ? options[i].cell : e->root_choice;
        }
    }
    *memo = (memo_entry){(uint32_t)hash, (uint32_t)best};
    return best;
}

static int wins_of_spot(endgame *e, const int32_t *spots, int spot, uint64_t cells)
{
    option move = {0, 0};

    while (spots[move.cell] != spot) {
        move.cell++;
    }
    for (int i = 0; i < e->layout_count; i++) {
        move.safe += !(e->layouts[i] >> move.cell & 1);
    }
    return wins_after(e, e->stack, e->layout_count, cells, move, 0);
}

static ms_status search_layouts(endgame *e, const int32_t *spots, int played, endgame_move *move)
{
    const size_t count = (size_t)e->layout_count;
    ms_random random = ms_random_from_seed(0);

    e->memo_bits = 8;
    while (e->memo_bits < MAX_MEMO_BITS && (size_t)1 << e->memo_bits < count * 32) {
        e->memo_bits++;
    }
    e->shows = calloc(count, (size_t)e->cell_count);
    e->stack = malloc(count * (size_t)(e->cell_count + 2) * sizeof *e->stack);
    e->memo = calloc((size_t)1 << e->memo_bits, sizeof *e->memo);
    ms_status status = e->shows && e->stack && e->memo ? MS_OK : MS_NO_MEMORY;
    for (size_t i = 0; i < count && status == MS_OK; i++) {
        e->stack[i] = (uint16_t)i;
        e->hashes[i] = ms_random_next(&random);
        for (int cell = 0; cell < e->cell_count; cell++) {
            const bool mine = e->layouts[i] >> cell & 1;
            e->shows[(size_t)cell * count + i] =
                (uint8_t)(mine ? SHOWS_MINE : count_bits(e->layouts[i] & e->neighbours[cell]));
        }
    }
    if (status == MS_OK) {
        e->steps_left = played == NO_SPOT ? MAX_SEARCH_STEPS : MAX_COMPARING_STEPS;
        e->root_choice = -1;
        const uint64_t cells = UINT64_MAX >> (64 - e->cell_count);
        const int wins = best_wins(e, e->stack, e->layout_count, cells);
        *move = (endgame_move){e->root_choice < 0 ? NO_SPOT : spots[e->root_choice],
                               (double)wins / e->layout_count, 0};
        if (played != NO_SPOT) {
            move->played_win_chance =
                (double)wins_of_spot(e, spots, played, cells) / e->layout_count;
        }
        status = e->steps_left > 0 ? MS_OK : MS_OVER_BUDGET;
    }
    free(e->shows);
    free(e->stack);
    free(e->memo);
    return status;
}

ms_status endgame_search(const grid *g, const int32_t *spots, int count, int mines, int played,
                         endgame_move *move)
{
    endgame *e = calloc(1, sizeof *e);
    if (e == NULL) {
        return MS_NO_MEMORY;
    }
    e->cell_count = count;
    e->steps_left = MAX_LISTING_STEPS;
    describe_region(e, g, spots);
    list_layouts(e, 0, 0, mines);
    const bool listed = e->steps_left >= 0 && e->layout_count > 0 && count > 0;
    const ms_status status = listed ? search_layouts(e, spots, played, move) : MS_OVER_BUDGET;
    free(e);
    return status;
}
