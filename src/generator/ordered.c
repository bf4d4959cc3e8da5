/* Each milestone is a gate: a position in which the pattern is the only simple way on. Play might
 * still reach a gate before its shape is whole, so only the final check, keeps_promise, makes what
 * minesweeper/generator.h says true. A few patterns cannot be gates. For them a milestone is any
 * stall that shows the pattern, and there is one to spare. */
#include "generator/ordered.h"

#include "coach/patterns/shapes.h"
#include "generator/staged.h"
#include "generator/stall.h"

enum { MOST_GATES = 3, MINES_PER_GATE = 20, TRIES = 300, WIDEST_SPACING = 80 };
enum { GATE_REACH = 120, SIGHT_REACH = 120, SIGHT_SPACING = 60, SIGHT_TRIES = 800 };

/* Ways to play on from a stall. The first is the promised one, and the unnamed ones are random. */
enum { ALL_NAMED, ALL_PICTURED, ALL_PROVABLE, WAYS = 8 };

typedef struct {
    ms_pattern pattern;
    bool gated;
    int margin; /* needs beyond the quota, against orders that were not tried */
    ms_random *random;
    grid scratch;
} order;

int ms_pattern_quota(ms_size size, ms_pattern pattern)
{
    const int gates = size.mines / MINES_PER_GATE;

    return pattern == MS_PATTERN_MINE_COUNT || gates < 1 ? 1
           : gates < MOST_GATES                          ? gates
                                                         : MOST_GATES;
}

/* With no mine left, the counter says it all and there is nothing to count. */
static ms_status is_gate(const staged_goal *goal, trial *t, bool *is)
{
    order *o = goal->context;

    *is = false;
    t->effort_left -= 16 * t->grid->lengths[LIST_PAIRS];
    if (!o->gated) {
        *is = stall_may_show(t->grid, o->pattern) && stall_shows(t->grid, o->pattern);
        return MS_OK;
    }
    return t->grid->mines_left > 0 ? stall_offers_only(t, &o->scratch, o->pattern, is) : MS_OK;
}

/* Settles one cell that has a pictured name, anywhere on the board. */
static bool take_any_step(trial *t, ms_random *random)
{
    grid *g = t->grid;
    const int first = ms_random_below(random, g->span);

    for (int i = 0; i < g->span; i++) {
        const int spot = (first + i) % g->span;
        if (g->state[spot] == SPOT_UNKNOWN && g->around[spot] != 0xFF &&
            shape_at(g, spot, SHAPES_PICTURED).pattern != MS_PATTERN_NONE) {
            grid_settle(g, spot, t->mines[spot]);
            return true;
        }
    }
    return false;
}

/* Settles every cell that has a name now, all together. */
static bool take_all_steps(trial *t, grid *before, shape_reach reach)
{
    grid_copy(before, t->grid);
    for (int spot = 0; spot < before->span; spot++) {
        if (before->state[spot] == SPOT_UNKNOWN && before->around[spot] != 0xFF &&
            shape_at(before, spot, reach).pattern != MS_PATTERN_NONE) {
            grid_settle(t->grid, spot, t->mines[spot]);
        }
    }
    return t->grid->unknown < before->unknown;
}

/* Where the pattern shows, a whole round is taken, so that no place is counted twice. Returns
 * false to have all that is provable done instead. */
static bool take_steps(order *o, trial *t, int way, bool shown)
{
    enum { HASTE_PERCENT = 40 };

    if (way == ALL_NAMED || way == ALL_PICTURED || (shown && way != ALL_PROVABLE && way % 2 == 0)) {
        return take_all_steps(t, &o->scratch, way == ALL_NAMED ? SHAPES_CHAINS : SHAPES_PICTURED);
    }
    return way != ALL_PROVABLE && !shown &&
           ms_random_below(o->random, 100) >= way % 2 * HASTE_PERCENT &&
           take_any_step(t, o->random);
}

static ms_status meets_pattern(order *o, trial *t, int way, bool *often_enough)
{
    const int enough = ms_pattern_quota(t->grid->size, o->pattern) + o->margin;
    ms_status status = MS_OK;
    bool progress = true;
    int met = 0;

    trial_restart(t);
    while (status == MS_OK && progress && met < enough && grid_apply_singles(t->grid) &&
           !trial_cleared(t)) {
        const bool shown = stall_shows(t->grid, o->pattern);
        met += shown;
        t->effort_left -= ms_cell_count(t->grid->size);
        if (!take_steps(o, t, way, shown)) {
            status = trial_prove_all(t, &progress);
            trial_open_safe(t);
        }
    }
    *often_enough = met == enough;
    return status;
}

/* All logic short of the total leads to one and the same position, in any order. */
static ms_status needs_total(trial *t, bool *needed)
{
    ms_status status = MS_OK;
    bool progress = true;

    trial_restart(t);
    while (status == MS_OK && progress && grid_apply_rules(t->grid)) {
        status = counter_settle_locally(&t->solver->counter, t->grid, &progress);
    }
    *needed = !trial_cleared(t) && t->grid->mines_left > 0;
    /* A tangle that was passed over might have led on. An exact count shows that there is none. */
    return status == MS_OK && *needed ? trial_prove_all(t, needed) : status;
}

/* Rounds of flagging and of opening, by single numbers alone. */
static bool alternates(trial *t, int enough)
{
    int rounds = 0;

    trial_restart(t);
    stall_apply_one_kind(t->grid, false);
    while (rounds < enough && stall_apply_one_kind(t->grid, true) > 0 &&
           stall_apply_one_kind(t->grid, false) > 0) {
        rounds++;
    }
    return rounds == enough;
}

static ms_status keeps_promise(order *o, trial *t, bool *kept)
{
    if (o->pattern == MS_PATTERN_MINE_COUNT) {
        return needs_total(t, kept);
    }
    if (stall_is_single(o->pattern)) {
        *kept = alternates(t, ms_pattern_quota(t->grid->size, o->pattern));
        return MS_OK;
    }
    return meets_pattern(o, t, ALL_NAMED, kept);
}

/* The further ways promise nothing. They drop most boards on which a player gets round a place. */
static ms_status accepts(const staged_goal *goal, trial *t, bool *accepted)
{
    order *o = goal->context;
    const bool order_matters = o->pattern != MS_PATTERN_MINE_COUNT && !stall_is_single(o->pattern);
    ms_status status = keeps_promise(o, t, accepted);

    for (int way = ALL_NAMED + 1; order_matters && way < WAYS && *accepted && status == MS_OK;
         way++) {
        status = meets_pattern(o, t, way, accepted);
    }
    return status;
}

/* The others are hardly ever the only way on: they are rare, or find mines and open nothing. */
static bool can_be_gate(ms_pattern pattern)
{
    return pattern != MS_PATTERN_1_2 && pattern != MS_PATTERN_1_2_PLUS &&
           pattern != MS_PATTERN_1_2C_PLUS && pattern != MS_PATTERN_2_2_2_CORNER &&
           pattern != MS_PATTERN_1_2_1_APART;
}

ms_status ordered_search(trial *t, ms_pattern pattern, ms_random *random, ms_layout *layout)
{
    const int safe = ms_cell_count(layout->size) - layout->size.mines;
    order o = {.pattern = pattern, .gated = can_be_gate(pattern), .random = random};
    staged_goal goal = {.milestones = ms_pattern_quota(layout->size, pattern),
                        .spacing = safe / 6 < WIDEST_SPACING ? safe / 6 : WIDEST_SPACING,
                        .reach = pattern == MS_PATTERN_MINE_COUNT ? safe
                                 : o.gated                        ? GATE_REACH
                                                                  : SIGHT_REACH,
                        .tries = TRIES,
                        .planted = pattern,
                        .plantings = 2,
                        .is_milestone = is_gate,
                        .accepts = accepts,
                        .context = &o};
    ms_status status =
        stall_can_ask_for(pattern) ? grid_resize(&o.scratch, layout->size) : MS_NO_SUCH_BOARD;

    if (!o.gated) {
        /* 1-2+ is too rare to afford a margin. */
        o.margin = goal.milestones == MOST_GATES && pattern != MS_PATTERN_1_2_PLUS;
        goal.milestones += (goal.milestones == MOST_GATES) + o.margin;
        goal.mends = true;
        goal.plantings = 3;
        goal.tries = SIGHT_TRIES;
        goal.spacing = safe / 6 < SIGHT_SPACING ? safe / 6 : SIGHT_SPACING;
    }
    if (stall_is_single(pattern)) {
        goal.milestones = 0;
        t->limit = MS_LOGIC_EASY;
    }
    /* Gates are far cheaper to find on a short front, so each failure draws them closer. */
    for (bool found = false; !found && status == MS_OK;
         goal.spacing = goal.spacing * (o.gated ? 7 : 8) / 8) {
        status = staged_attempt(t, &goal, random, layout, &found);
    }
    grid_free(&o.scratch);
    return status;
}
