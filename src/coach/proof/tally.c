/* As in chains, "at most so many mines" is counted as "at least so many safe cells". */
#include "coach/proof/tally.h"

#include <stdlib.h>

enum { MAX_PACKED_CLUES = 64, PACKING_STEPS = 20000 };

/* A search for groups, one per number, that hold at least `wanted` mines or safe cells. */
typedef struct {
    teller *t;
    bool mines;
    int wanted;
    bool may_overlap;
    uint8_t *taken; /* per spot */
    int free_cells; /* unknown, and in no group */
    int steps_left;
    uint8_t groups[MAX_PACKED_CLUES]; /* per clue of the proof: directions */
} packing;

void tell_counter(teller *t)
{
    const grid *g = t->g;
    const grid *base = &t->bench->solver->grid;

    teller_add_step(t, MS_STEP_COUNTER, MS_PATTERN_MINE_COUNT, g->mines_left, 0);
    for (int cell = 0; cell < ms_cell_count(g->size); cell++) {
        const int spot = grid_spot(g, cell);
        if (g->state[spot] == SPOT_MINE && base->state[spot] != SPOT_MINE) {
            teller_mark(t, spot, MS_ROLE_MINE);
        } else if (g->state[spot] != SPOT_MINE && t->bench->view->cells[cell] == MS_FLAG) {
            teller_mark(t, spot, MS_ROLE_SHARED);
        }
    }
}

/* How many of the unknown cells are mines, or are safe. */
static int whole_quota(const grid *g, bool mines)
{
    return mines ? g->mines_left : g->unknown - g->mines_left;
}

/* What a clue says that some of its cells hold at least. */
static int share(const packing *p, int clue, unsigned group)
{
    const grid *g = p->t->g;
    const int others = p->mines ? grid_bit_counts[g->around[clue]] - g->need[clue] : g->need[clue];
    return grid_bit_counts[group] - others;
}

static unsigned untaken(const packing *p, int clue)
{
    const grid *g = p->t->g;
    unsigned group = 0;

    for (int d = 0; d < 8; d++) {
        group |= (unsigned)!p->taken[clue + g->offsets[d]] << d;
    }
    return group & g->around[clue];
}

static void take(packing *p, int clue, unsigned group, bool taken)
{
    while (group != 0) {
        p->taken[clue + p->t->g->offsets[grid_take_direction(&group)]] = taken;
        p->free_cells += taken ? -1 : 1;
    }
}

/* Recursion is at most MAX_PACKED_CLUES deep. */
static bool pack(packing *p, int from, int held)
{
    const int count = p->t->proof->clue_count;
    int hoped = held;

    if (held >= p->wanted) {
        return p->t->supposing || p->free_cells > 0;
    }
    for (int i = from; i < count; i++) {
        const int gain = share(p, teller_clue(p->t, i), untaken(p, teller_clue(p->t, i)));
        hoped += gain > 0 ? gain : 0;
    }
    for (int i = from; i < count && hoped >= p->wanted && p->steps_left-- > 0; i++) {
        const int clue = teller_clue(p->t, i);
        const unsigned group = untaken(p, clue);
        const int gain = share(p, clue, group);
        if (gain > 0 && (p->may_overlap || group == p->t->g->around[clue])) {
            take(p, clue, group, true);
            p->groups[i] = (uint8_t)group;
            if (pack(p, i + 1, held + gain)) {
                return true;
            }
            p->groups[i] = 0;
            take(p, clue, group, false);
        }
        hoped -= gain > 0 ? gain : 0;
    }
    return false;
}

static bool find_packing(packing *p)
{
    if (p->t->proof->clue_count > MAX_PACKED_CLUES) {
        return p->wanted <= 0;
    }
    for (int pass = 0; pass < 2; pass++) {
        p->may_overlap = pass == 1;
        p->steps_left = PACKING_STEPS;
        if (pack(p, 0, 0)) {
            return true;
        }
    }
    return false;
}

static void add_group_step(const packing *p, int mines, int need)
{
    teller_add_step(p->t, p->mines ? MS_STEP_AT_LEAST : MS_STEP_AT_MOST, MS_PATTERN_MINE_COUNT,
                    mines, need);
}

/* These two return the groups' mines. */
static int tell_packing(const packing *p)
{
    int sum = 0;

    for (int i = 0; i < MAX_PACKED_CLUES; i++) {
        if (p->groups[i] != 0) {
            const int clue = teller_clue(p->t, i);
            const int need = (int)p->t->g->need[clue];
            const int mines = p->mines ? share(p, clue, p->groups[i]) : need;
            add_group_step(p, mines, need);
            teller_mark(p->t, clue, MS_ROLE_CLUE);
            teller_mark_around(p->t, clue, p->groups[i], MS_ROLE_SHARED);
            sum += mines;
        }
    }
    return sum;
}

static int part_mines(const packing *p, const trellis_part *part)
{
    return p->mines ? part->fewest : part->fewest + part->length - 1;
}

static int tell_tangles(packing *p)
{
    const counter *c = &p->t->bench->solver->counter;
    int sum = 0;

    for (int i = 0; i < c->part_count; i++) {
        const frontier_component *part = &c->parts[i].component;
        const frontier_clue *clues = c->frontier.clues + part->first_clue;
        add_group_step(p, part_mines(p, &c->parts[i]), clues[0].need);
        for (int j = 0; j < part->clue_count; j++) {
            teller_mark(p->t, clues[j].spot, MS_ROLE_CLUE);
        }
        for (int j = 0; j < part->spot_count; j++) {
            teller_mark(p->t, c->frontier.spots[part->first_spot + j], MS_ROLE_SHARED);
            p->taken[c->frontier.spots[part->first_spot + j]] = true;
        }
        p->free_cells -= part->spot_count;
        sum += part_mines(p, &c->parts[i]);
    }
    return sum;
}

/* Whether whole sets of linked numbers hold enough. */
static bool find_tangles(packing *p)
{
    grid *g = p->t->g;
    counter *c = &p->t->bench->solver->counter;
    int held = 0;

    if (!grid_apply_singles(g)) {
        return false;
    }
    const ms_status status = counter_count(c, g, WORK_FULL);
    premises_note(p->t->bench, status);
    if ((status != MS_OK && status != MS_IMPOSSIBLE) || g->conflict != NO_SPOT) {
        return false;
    }
    for (int i = 0; i < c->part_count; i++) {
        const int mines = part_mines(p, &c->parts[i]);
        held += p->mines ? mines : c->parts[i].component.spot_count - mines;
    }
    return held >= p->wanted && (p->t->supposing || c->whole.interior > 0);
}

static packing start_packing(teller *t, bool mines)
{
    const packing p = {.t = t,
                       .mines = mines,
                       .wanted = whole_quota(t->g, mines) + t->supposing,
                       .taken = calloc((size_t)t->g->span, 1),
                       .free_cells = t->g->unknown};

    premises_note(t->bench, p.taken == NULL ? MS_NO_MEMORY : MS_OK);
    return p;
}

/* Marks the groups, and unless supposing settles all other cells. */
static void tell_sum(const packing *p, ms_step_kind kind, int left, int bound, int counted)
{
    teller *t = p->t;

    teller_add_step(t, kind, MS_PATTERN_MINE_COUNT, left, bound)->counted = counted;
    for (int spot = 0; spot < t->g->span; spot++) {
        if (p->taken[spot]) {
            teller_mark(t, spot, MS_ROLE_COUNTED);
        } else if (t->g->state[spot] == SPOT_UNKNOWN && !t->supposing) {
            teller_settle(t, spot, !p->mines);
        }
    }
}

static bool try_tally(teller *t, bool mines, bool tangled, bool spare_target)
{
    packing p = start_packing(t, mines);
    const int left = t->g->mines_left;

    if (p.taken == NULL) {
        return false;
    }
    p.taken[t->target] = spare_target;
    const bool found = tangled ? find_tangles(&p) : find_packing(&p);
    if (found) {
        p.taken[t->target] = p.taken[t->target] && !spare_target;
        tell_counter(t);
        const int counted = tangled ? tell_tangles(&p) : tell_packing(&p);
        const ms_step_kind used = left == 0 ? MS_STEP_TOTAL_FOUND : MS_STEP_TOTAL_USED;
        tell_sum(&p, mines ? used : MS_STEP_TOTAL_FILLED, left, 0, counted);
    }
    free(p.taken);
    return found;
}

bool tell_tally(teller *t, bool tangled)
{
    return (!tangled && try_tally(t, !t->proof->is_mine, false, true)) ||
           try_tally(t, true, tangled, false) || try_tally(t, false, tangled, false);
}

static bool try_miscount(teller *t, int left, bool mines, bool tangled)
{
    packing p = start_packing(t, mines);
    const bool found = p.taken != NULL && (tangled ? find_tangles(&p) : find_packing(&p));

    if (found) {
        const int counted = tangled ? tell_tangles(&p) : tell_packing(&p);
        const int bound = left - t->g->mines_left + counted + (mines ? 0 : p.free_cells);
        tell_sum(&p, mines ? MS_STEP_TOTAL_TOO_MANY : MS_STEP_TOTAL_TOO_FEW, left, bound, counted);
    }
    free(p.taken);
    return found;
}

bool tell_miscount(teller *t, int left, bool plain)
{
    for (int i = 0; i < (plain ? 2 : 4); i++) {
        const bool mines = i % 2 == 0;
        if ((!plain || whole_quota(t->g, mines) < 0) && try_miscount(t, left, mines, i >= 2)) {
            return true;
        }
    }
    return false;
}
