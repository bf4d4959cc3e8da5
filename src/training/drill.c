#include "training/drill.h"

#include "generator/plant.h"
#include "generator/stall.h"

#include <stdlib.h>

enum { FEWEST_MINES = 9, MINE_CHOICES = 7, MOST_BOARDS = 100000 };

/* Limits on what a person is asked to take in. */
enum { MOST_SINGLE_CELLS = 3, MOST_COUNTED_CELLS = 10 };

typedef struct {
    trial trial;
    grid scratch;
    ms_random random;
    ms_pattern pattern;
    bool whole_game; /* a real board, with no guess on the way */
    int fewest_open;
    exercise *drill;
} search;

int drill_pattern_count(void)
{
    return MS_PATTERN_COUNT - 2;
}

ms_pattern drill_pattern_at(int index)
{
    return ms_pattern_in_order(index + 1);
}

/* Every pattern beyond one number has a share, and the everyday ones have more. */
static ms_pattern pick_for_mix(ms_random *random)
{
    static const uint8_t everyday[] = {MS_PATTERN_1_1,  MS_PATTERN_1_1R,  MS_PATTERN_1_1R,
                                       MS_PATTERN_1_2,  MS_PATTERN_1_2R,  MS_PATTERN_1_2R,
                                       MS_PATTERN_1_2C, MS_PATTERN_1_2_1, MS_PATTERN_1_1_PLUS};
    enum { SINGLES = 2 };

    if (ms_random_below(random, 2) == 0) {
        return (ms_pattern)everyday[ms_random_below(random, sizeof everyday)];
    }
    return drill_pattern_at(SINGLES + ms_random_below(random, drill_pattern_count() - SINGLES));
}

/* Stops in the middle of what single numbers do, when only the wanted kind of step is left. */
static bool play_to_single(search *s)
{
    grid *g = s->trial.grid;
    const bool mines = s->pattern == MS_PATTERN_ALL_MINES;

    stall_apply_one_kind(g, false);
    for (int cells = 1; cells > 0;) {
        stall_apply_one_kind(g, !mines);
        grid_copy(&s->scratch, g);
        cells = stall_apply_one_kind(&s->scratch, mines);
        if (cells > 0 && cells <= MOST_SINGLE_CELLS && !trial_cleared(&s->trial) &&
            trial_opened(&s->trial) >= s->fewest_open) {
            return true;
        }
        stall_apply_one_kind(g, mines);
    }
    return false;
}

/* As a player does who is stuck, or sees something subtle, and survives. */
static void open_any_safe_cell(search *s)
{
    trial *t = &s->trial;

    for (;;) {
        const int spot =
            grid_spot(t->grid, ms_random_below(&s->random, ms_cell_count(t->grid->size)));
        if (t->grid->state[spot] == SPOT_UNKNOWN && !t->mines[spot]) {
            grid_settle(t->grid, spot, false);
            return;
        }
    }
}

static ms_status play_to_stall(search *s, bool *found)
{
    trial *t = &s->trial;
    ms_status status = MS_OK;

    while (status == MS_OK && grid_apply_singles(t->grid) && !trial_cleared(t)) {
        const bool fits = s->pattern == MS_PATTERN_MINE_COUNT
                              ? t->grid->unknown <= MOST_COUNTED_CELLS && t->grid->mines_left > 0
                              : trial_opened(t) >= s->fewest_open;
        if (fits) {
            status = stall_offers_only(t, &s->scratch, s->pattern, found);
        }
        if (*found) {
            break;
        }
        if (!grid_apply_pair(t->grid)) {
            if (s->whole_game) {
                break;
            }
            open_any_safe_cell(s);
        }
    }
    return status;
}

static void take_position(const trial *t, exercise *drill)
{
    for (int cell = 0; cell < ms_cell_count(drill->view.size); cell++) {
        const int spot = grid_spot(t->grid, cell);
        const int state = t->grid->state[spot];
        drill->view.cells[cell] = state == SPOT_CLUE   ? t->counts[spot]
                                  : state == SPOT_MINE ? MS_FLAG
                                                       : MS_COVERED;
    }
}

/* Chance alone gives the most varied positions, so only the rarest patterns are planted. */
static void deal(search *s, ms_layout *layout)
{
    trial *t = &s->trial;
    const int start = ms_random_below(&s->random, ms_cell_count(layout->size));

    ms_layout_deal(layout, MS_RULE_OPENING, start, &s->random);
    trial_set_layout(t, layout);
    t->start_spot = grid_spot(t->grid, start);
    if (s->pattern == MS_PATTERN_2_2_2_CORNER || s->pattern == MS_PATTERN_1_2C_PLUS) {
        grid_copy(t->grid, &t->solver->trial);
        const int zero = plant_pattern(t, s->pattern, &s->random);
        if (zero == NO_SPOT) {
            trial_set_layout(t, layout);
        } else {
            t->start_spot = zero;
            trial_recount(t);
        }
    }
    trial_restart(t);
}

static ms_status find_candidate(search *s, ms_solver *solver, int *boards_left)
{
    trial *t = &s->trial;
    ms_layout *layout = &s->drill->layout;
    bool found = false;

    if (!s->whole_game) {
        layout->size.mines = FEWEST_MINES + ms_random_below(&s->random, MINE_CHOICES);
        s->drill->view.size = layout->size;
    }
    ms_status status = trial_init(t, solver, layout->size, 0, MS_LOGIC_ANY);
    while (status == MS_OK && !found) {
        deal(s, layout);
        if (solver_cancelled(solver) || --*boards_left < 0) {
            status = solver_cancelled(solver) ? MS_CANCELLED : MS_NO_SUCH_BOARD;
        } else if (stall_is_single(s->pattern)) {
            found = play_to_single(s);
        } else {
            status = play_to_stall(s, &found);
        }
    }
    if (found) {
        take_position(t, s->drill);
        trial_get_layout(t, layout);
    }
    trial_free(t);
    return status;
}

/* The full recogniser has the last word. Beside single numbers, other steps are no distraction. */
static ms_status confirm(ms_solver *solver, exercise *drill, bool *confirmed)
{
    ms_pattern_table table;
    const ms_status status = ms_patterns_find(solver, &drill->view, &table);
    int named = 0;

    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < table.count; i++) {
        if (table.rows[i].pattern == drill->pattern && (named++ == 0 || !table.rows[i].is_mine)) {
            drill->key_cell = table.rows[i].cell;
        }
    }
    *confirmed = named > 0 && (stall_is_single(drill->pattern) || 2 * named >= table.count);
    ms_pattern_table_free(&table);
    return MS_OK;
}

static ms_status make(ms_solver *solver, ms_pattern pattern, uint64_t seed, bool whole_game,
                      exercise *drill)
{
    const ms_size size = whole_game ? ms_level_size(MS_INTERMEDIATE)
                                    : (ms_size){DRILL_SIDE, DRILL_SIDE, FEWEST_MINES};
    exercise made = {.question = ASK_PROOF};
    search s = {.random = ms_random_from_seed(seed),
                .whole_game = whole_game,
                .fewest_open = ms_cell_count(size) / (whole_game ? 3 : 5),
                .drill = &made};
    int boards_left = MOST_BOARDS;

    made.pattern = s.pattern = pattern == MS_PATTERN_NONE ? pick_for_mix(&s.random) : pattern;
    ms_status status =
        stall_can_ask_for(s.pattern) ? grid_resize(&s.scratch, size) : MS_NO_SUCH_BOARD;
    status = status == MS_OK ? ms_layout_init(&made.layout, size) : status;
    status = status == MS_OK ? ms_view_init(&made.view, size) : status;
    for (bool confirmed = false; status == MS_OK && !confirmed;) {
        status = find_candidate(&s, solver, &boards_left);
        status = status == MS_OK ? confirm(solver, &made, &confirmed) : status;
    }
    status = status == MS_OK ? exercise_turn(&made, ms_random_below(&s.random, 8)) : status;
    grid_free(&s.scratch);
    if (status != MS_OK) {
        exercise_free(&made);
        return status;
    }
    *drill = made;
    return MS_OK;
}

ms_status drill_make(ms_solver *solver, ms_pattern pattern, uint64_t seed, exercise *drill)
{
    return make(solver, pattern, seed, false, drill);
}

ms_status drill_make_in_game(ms_solver *solver, ms_pattern pattern, uint64_t seed, exercise *drill)
{
    return make(solver, pattern, seed, true, drill);
}
