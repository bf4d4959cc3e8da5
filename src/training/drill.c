#include "training/drill.h"

#include "coach/patterns/shapes.h"
#include "generator/plant.h"
#include "generator/stall.h"
#include "training/found_position.h"

enum { MOST_BOARDS = 1000000 };

/* The rarest patterns hardly fit a smaller board. */
enum { RARE_SIDE = 7 };

/* Limits on what a person is asked to take in. */
enum { MOST_SINGLE_CELLS = 3, MOST_CHORDED_CELLS = 5, MOST_COUNTED_CELLS = 10 };

typedef struct {
    drill_order order;
    trial trial;
    grid scratch;
    ms_random random;
    ms_level level; /* of a real board, with no guess on the way; or MS_CUSTOM */
    int fewest_open;
    exercise drill;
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
    const bool mines = s->order.pattern == MS_PATTERN_ALL_MINES;
    const int most = s->order.question == ASK_CHORD ? MOST_CHORDED_CELLS : MOST_SINGLE_CELLS;

    stall_apply_one_kind(g, false);
    for (int cells = 1; cells > 0;) {
        stall_apply_one_kind(g, !mines);
        grid_copy(&s->scratch, g);
        cells = stall_apply_one_kind(&s->scratch, mines);
        if (cells > 0 && cells <= most && !trial_cleared(&s->trial) &&
            trial_opened(&s->trial) >= s->fewest_open) {
            return true;
        }
        stall_apply_one_kind(g, mines);
    }
    return false;
}

static ms_status offers_only_a_long_chain(search *s, bool *only)
{
    const grid *g = s->trial.grid;
    ms_status status = MS_OK;

    grid_copy(&s->scratch, g);
    *only = !grid_apply_pair(&s->scratch);
    if (*only) {
        status = counter_settle_locally(&s->trial.solver->counter, &s->scratch, only);
    }
    *only = *only && shapes_present(g, SHAPES_PICTURED) == 0 && !stall_shows(g, MS_PATTERN_CHAIN);
    return status;
}

static ms_status play_to_stall(search *s, bool *found)
{
    trial *t = &s->trial;
    const grid *g = t->grid;
    ms_status status = MS_OK;

    while (status == MS_OK && grid_apply_singles(t->grid) && !trial_cleared(t)) {
        const bool fits = s->order.pattern == MS_PATTERN_MINE_COUNT
                              ? g->unknown <= MOST_COUNTED_CELLS &&
                                    (s->order.last_mine ? g->mines_left == 1 : g->mines_left > 1)
                              : trial_opened(t) >= s->fewest_open;
        if (fits) {
            status = s->order.long_chain
                         ? offers_only_a_long_chain(s, found)
                         : stall_offers_only(t, &s->scratch, s->order.pattern, found);
        }
        if (*found) {
            break;
        }
        if (!grid_apply_pair(t->grid)) {
            if (s->level != MS_CUSTOM) {
                break;
            }
            position_open_by_luck(t, &s->random);
        }
    }
    return status;
}

/* Chance alone gives the most varied positions, so only the rarest patterns are planted. */
static bool is_rare(drill_order order)
{
    return order.pattern == MS_PATTERN_2_2_2_CORNER || order.pattern == MS_PATTERN_1_2C_PLUS ||
           (order.pattern == MS_PATTERN_1_2_PLUS && order.side > DRILL_SIDE);
}

static void deal(search *s, ms_layout *layout)
{
    trial *t = &s->trial;
    const int start = ms_random_below(&s->random, ms_cell_count(layout->size));

    ms_layout_deal(layout, MS_RULE_OPENING, start, &s->random);
    trial_set_layout(t, layout);
    t->start_spot = grid_spot(t->grid, start);
    if (is_rare(s->order)) {
        grid_copy(t->grid, &t->solver->trial);
        const int zero = plant_pattern(t, s->order.pattern, &s->random);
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
    ms_layout *layout = &s->drill.layout;
    bool found = false;

    if (s->level == MS_CUSTOM) {
        layout->size = position_size(s->order.side, &s->random);
    }
    ms_status status = trial_init(t, solver, layout->size, 0, MS_LOGIC_ANY);
    while (status == MS_OK && !found) {
        deal(s, layout);
        if (solver_cancelled(solver) || --*boards_left < 0) {
            status = solver_cancelled(solver) ? MS_CANCELLED : MS_NO_SUCH_BOARD;
        } else if (stall_is_single(s->order.pattern)) {
            found = play_to_single(s);
        } else {
            status = play_to_stall(s, &found);
        }
    }
    if (found) {
        position_take(t, &s->drill);
    }
    trial_free(t);
    return status;
}

/* Leaves in the scratch grid, and flagged in the view, just the mines that single numbers show. */
static ms_status keep_obvious_flags(search *s)
{
    const ms_status status = grid_load(&s->scratch, &s->drill.view, true);

    if (status == MS_OK) {
        stall_apply_one_kind(&s->scratch, true);
        exercise_remove_flags(&s->drill);
        exercise_flag_obvious_mines(&s->drill);
    }
    return status;
}

/* Makes the key a cell that the pattern's rows, and then one number, show to be safe. */
static bool leads_to_a_safe_cell(search *s, const ms_pattern_table *table)
{
    grid *g = &s->scratch;
    exercise *e = &s->drill;

    for (const ms_pattern_row *row = table->rows; row < table->rows + table->count; row++) {
        if (row->pattern == e->pattern && g->state[grid_spot(g, row->cell)] == SPOT_UNKNOWN) {
            grid_settle(g, grid_spot(g, row->cell), row->is_mine);
        }
    }
    stall_apply_one_kind(g, false);
    for (int cell = 0; cell < ms_cell_count(g->size) && e->layout.mines[e->key_cell]; cell++) {
        if (e->view.cells[cell] == MS_COVERED && g->state[grid_spot(g, cell)] == SPOT_SAFE) {
            e->key_cell = cell;
        }
    }
    return !e->layout.mines[e->key_cell];
}

/* Makes the key a number whose chord saves a click. */
static bool offers_a_chord(exercise *e)
{
    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        if (exercise_chord_opens(&e->view, cell) > 1) {
            e->key_cell = cell;
            return true;
        }
    }
    return false;
}

/* The full recogniser has the last word. Beside single numbers, other steps are no distraction. */
static ms_status confirm(search *s, ms_solver *solver, bool *confirmed)
{
    exercise *e = &s->drill;
    ms_pattern_table table;
    ms_status status = e->question == ASK_SAFE_CELL ? keep_obvious_flags(s) : MS_OK;
    bool has_shortcut = false;
    int named = 0;

    status = status == MS_OK ? ms_patterns_find(solver, &e->view, &table) : status;
    if (status != MS_OK) {
        return status;
    }
    for (const ms_pattern_row *row = table.rows; row < table.rows + table.count; row++) {
        if (row->pattern == e->pattern && (named++ == 0 || !row->is_mine)) {
            e->key_cell = row->cell;
        }
        has_shortcut = has_shortcut || (s->order.long_chain && row->clue_count < DRILL_LONG_CHAIN);
    }
    *confirmed = named > 0 && !has_shortcut &&
                 (stall_is_single(e->pattern) || 2 * named >= table.count) &&
                 (e->question != ASK_SAFE_CELL || leads_to_a_safe_cell(s, &table)) &&
                 (e->question != ASK_CHORD || offers_a_chord(e));
    ms_pattern_table_free(&table);
    return MS_OK;
}

static ms_level level_of(drill_order order)
{
    if (order.side == ms_level_size(MS_INTERMEDIATE).width) {
        return MS_INTERMEDIATE;
    }
    return order.side == ms_level_size(MS_BEGINNER).width ? MS_BEGINNER : MS_CUSTOM;
}

ms_status drill_make(ms_solver *solver, drill_order order, uint64_t seed, exercise *drill)
{
    search s = {order, .random = ms_random_from_seed(seed), .drill.question = order.question};
    int boards_left = MOST_BOARDS;

    s.order.pattern = order.pattern == MS_PATTERN_NONE ? pick_for_mix(&s.random) : order.pattern;
    /* Without flags, either pattern of one number takes the other too. */
    if (order.question == ASK_SAFE_CELL && s.order.pattern == MS_PATTERN_ALL_MINES) {
        s.order.pattern = MS_PATTERN_ALL_SAFE;
    }
    s.drill.pattern = s.order.pattern;
    s.level = level_of(s.order);
    s.order.side = is_rare(s.order) && order.side < RARE_SIDE ? RARE_SIDE : order.side;
    const ms_size size =
        s.level != MS_CUSTOM ? ms_level_size(s.level) : (ms_size){s.order.side, s.order.side, 0};
    /* What is planted lies by the first opening. */
    s.fewest_open = is_rare(s.order) ? 3 * size.width / 2
                                     : ms_cell_count(size) / (s.level != MS_CUSTOM ? 3 : 5);
    ms_status status =
        stall_can_ask_for(s.order.pattern) ? grid_resize(&s.scratch, size) : MS_NO_SUCH_BOARD;
    status = status == MS_OK ? ms_layout_init(&s.drill.layout, size) : status;
    status = status == MS_OK ? ms_view_init(&s.drill.view, size) : status;
    for (bool confirmed = false; status == MS_OK && !confirmed;) {
        status = find_candidate(&s, solver, &boards_left);
        status = status == MS_OK ? confirm(&s, solver, &confirmed) : status;
    }
    status = status == MS_OK ? exercise_turn(&s.drill, ms_random_below(&s.random, 8)) : status;
    grid_free(&s.scratch);
    if (status != MS_OK) {
        exercise_free(&s.drill);
        return status;
    }
    if (order.question == ASK_SAFE_CELL) {
        exercise_remove_flags(&s.drill);
    }
    *drill = s.drill;
    return MS_OK;
}
