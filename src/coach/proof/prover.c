#include "coach/proof/prover.h"

#include "coach/proof/direct.h"
#include "coach/proof/steps.h"
#include "coach/surroundings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_EXHAUSTIVE_CLUES = 4,
    MAX_LINKS = 24 * MAX_EXHAUSTIVE_CLUES,
    EXHAUSTIVE_WORK = 150000000,
    WORK_PER_TEST = 1500,
    WORK_PER_OFFER = 200000,
    TARGETS_TRIED = 8,
    FEW_CLUES = 40,
    MAX_DIRECT_CLUES = 150
};

/* A proof's burden is its number of clues, plus the worst of these that it has. */
enum { BURDEN_TANGLE = 1 << 17, BURDEN_SUPPOSITION = 1 << 18, BURDEN_CASES = 1 << 19 };

typedef struct {
    premises_bench bench;
    const proof_request *request;
    int cell_count;
    int *by_distance; /* every cell, nearest first */
    int small_set[MAX_EXHAUSTIVE_CLUES];
    int64_t work_left;
    bool singles_only;
    bool unreduced_only; /* no number of a set may touch a flag */
    ms_proof best;
    int burden; /* the best proof's, or INT_MAX before there is one */
} search;

static int distance(ms_size size, int a, int b)
{
    const int dx = abs(a % size.width - b % size.width);
    const int dy = abs(a / size.width - b / size.width);
    return dx > dy ? 2 * dx + dy : 2 * dy + dx;
}

static void sort_by_distance(search *s)
{
    const ms_size size = s->request->view->size;
    const int near = s->request->near_cell < 0 ? 0 : s->request->near_cell;
    int starts[3 * MS_MAX_SIDE + 1] = {0};

    for (int cell = 0; cell < s->cell_count; cell++) {
        starts[distance(size, cell, near) + 1]++;
    }
    for (int i = 1; i <= 3 * MS_MAX_SIDE; i++) {
        starts[i] += starts[i - 1];
    }
    for (int cell = 0; cell < s->cell_count; cell++) {
        s->by_distance[starts[distance(size, cell, near)]++] = cell;
    }
}

static int burden_of(const ms_proof *proof)
{
    int worst = 0;

    for (int i = 0; i < proof->step_count; i++) {
        const ms_step *step = &proof->steps[i];
        int burden = step->supposed ? BURDEN_SUPPOSITION : 0;
        if (step->kind == MS_STEP_CASES || step->kind == MS_STEP_TOTAL_CASES) {
            burden = BURDEN_CASES;
        } else if ((step->kind == MS_STEP_AT_LEAST || step->kind == MS_STEP_AT_MOST) &&
                   proof->marks[step->first_mark + 1].role == MS_ROLE_CLUE) {
            burden += BURDEN_TANGLE;
        }
        worst = burden > worst ? burden : worst;
    }
    return worst + proof->clue_count;
}

static bool is_satisfied(const search *s)
{
    return s->burden < BURDEN_TANGLE || s->bench.status != MS_OK;
}

/* Trims the bench's set, tells its proof, and keeps that if it is the easiest so far. */
static void offer(search *s, int count, int cell, bool uses_total)
{
    premises_bench *b = &s->bench;
    const claim alone = {cell, s->request->is_mine, false};

    count = premises_trim(b, count, (claim){cell, alone.is_mine, uses_total}, premises_prove);
    if (count >= s->burden || b->status != MS_OK) {
        return;
    }
    ms_proof proof = {.cell = cell,
                      .is_mine = alone.is_mine,
                      .uses_total = uses_total && !premises_prove(b, b->clues, count, alone),
                      .clues = malloc((size_t)(count + 1) * sizeof(int)),
                      .clue_count = count};
    if (proof.clues == NULL) {
        b->status = MS_NO_MEMORY;
        return;
    }
    memcpy(proof.clues, b->clues, (size_t)count * sizeof(int));
    steps_narrate(b, &proof, NULL);
    if (b->status == MS_OK && burden_of(&proof) < s->burden) {
        ms_proof_free(&s->best);
        s->best = proof;
        s->burden = burden_of(&proof);
    } else {
        ms_proof_free(&proof);
    }
}

/* The trial grid, with everything settled that the clues decide without the total. */
static const grid *deduce(search *s, const int *clues, int count)
{
    grid *g = premises_pose(&s->bench, clues, count);

    s->work_left -= WORK_PER_TEST + g->span / 8;
    if (s->singles_only) {
        grid_apply_singles(g);
    } else {
        premises_note(&s->bench, premises_settle_all(&s->bench.solver->counter, g));
    }
    return g;
}

/* The nearest wanted cell beside the first clue that the small set decides, or MS_NO_CELL. */
static int decided_cell(search *s, int count)
{
    const proof_request *request = s->request;
    const grid *g = deduce(s, s->small_set, count);
    int around[8];
    int best = MS_NO_CELL;

    for (int i = ms_neighbours(g->size, s->small_set[0], around) - 1; i >= 0; i--) {
        if (request->wanted[around[i]] && g->state[grid_spot(g, around[i])] != SPOT_UNKNOWN &&
            (best == MS_NO_CELL || request->near_cell == MS_NO_CELL ||
             distance(g->size, around[i], request->near_cell) <=
                 distance(g->size, best, request->near_cell))) {
            best = around[i];
        }
    }
    return best;
}

/* Visits once each linked set of `size` clues that extends the first `count`, using the links
 * from `next` on. Recursion is at most MAX_EXHAUSTIVE_CLUES deep. */
static void extend_set(search *s, int count, int size, int *links, int next, int link_count)
{
    if (s->unreduced_only && look_around(s->request->view, s->small_set[count - 1]).flags > 0) {
        return;
    }
    if (count == size) {
        const int cell = decided_cell(s, count);
        if (cell != MS_NO_CELL) {
            memcpy(s->bench.clues, s->small_set, (size_t)count * sizeof(int));
            s->work_left -= WORK_PER_OFFER;
            offer(s, count, cell, false);
        }
        return;
    }
    const int extended = premises_add_linked(&s->bench, s->small_set[count - 1], links, link_count);
    for (int i = next; i < extended && !is_satisfied(s) && s->work_left > 0; i++) {
        s->small_set[count] = links[i];
        extend_set(s, count + 1, size, links, i + 1, extended);
    }
    for (int i = link_count; i < extended; i++) {
        s->bench.flags[links[i]] = false;
    }
}

static bool touches_wanted(const search *s, int cell)
{
    int around[8];

    for (int i = ms_neighbours(s->request->view->size, cell, around) - 1; i >= 0; i--) {
        if (s->request->wanted[around[i]]) {
            return true;
        }
    }
    return false;
}

static void try_sets_of(search *s, int size)
{
    int links[MAX_LINKS];

    for (int i = 0; i < s->cell_count && !is_satisfied(s); i++) {
        const int seed = s->by_distance[i];
        if ((size == 1 || s->work_left > 0) && premises_is_clue(&s->bench, seed) &&
            touches_wanted(s, seed)) {
            s->small_set[0] = seed;
            s->bench.flags[seed] = true;
            extend_set(s, 1, size, links, 0, 0);
            s->bench.flags[seed] = false;
        }
    }
}

/* At each size, a run of single numbers is easier than numbers taken together, and a pair is easier
 * with nothing to subtract. */
static void try_every_small_set(search *s)
{
    try_sets_of(s, 1);
    for (int size = 2; size <= MAX_EXHAUSTIVE_CLUES; size++) {
        s->singles_only = true;
        try_sets_of(s, size);
        s->singles_only = false;
        if (size == 2) {
            s->unreduced_only = true;
            try_sets_of(s, size);
            s->unreduced_only = false;
        }
        try_sets_of(s, size);
    }
}

/* The nearest wanted cells, of those that `settled` has settled unless it is NULL. */
static int list_targets(const search *s, const grid *settled, int targets[TARGETS_TRIED])
{
    int count = 0;

    for (int i = 0; i < s->cell_count && count < TARGETS_TRIED; i++) {
        const int cell = s->by_distance[i];
        if (s->request->wanted[cell] &&
            (settled == NULL || settled->state[grid_spot(settled, cell)] != SPOT_UNKNOWN)) {
            targets[count++] = cell;
        }
    }
    return count;
}

/* Returns whether the clues linked to the cell prove it. */
static bool try_linked_clues(search *s, int cell)
{
    premises_bench *b = &s->bench;
    const claim c = {cell, s->request->is_mine, false};
    int count = premises_gather(b, cell, false);

    if (!premises_prove(b, b->clues, count, c)) {
        return false;
    }
    if (count <= MAX_DIRECT_CLUES && follows_directly(b, b->clues, count, c)) {
        count = premises_trim(b, count, c, follows_directly);
    }
    offer(s, count, cell, false);
    return true;
}

static void try_long_proofs(search *s)
{
    premises_bench *b = &s->bench;
    int targets[TARGETS_TRIED];
    const int all_clues = premises_gather(b, 0, true);
    int count = list_targets(s, deduce(s, b->clues, all_clues), targets);

    for (int i = 0; i < count && b->status == MS_OK; i++) {
        try_linked_clues(s, targets[i]);
    }
    /* Near the end of a game, counting mines may be more direct than what was found. */
    if (is_satisfied(s) || (s->burden != INT_MAX && all_clues > FEW_CLUES)) {
        return;
    }
    count = list_targets(s, NULL, targets);
    for (int i = 0; i < count && b->status == MS_OK; i++) {
        /* A tangle too big for `deduce` may still prove the cell without the total. */
        const bool by_numbers = try_linked_clues(s, targets[i]);
        if (all_clues <= FEW_CLUES || (!by_numbers && (i < 2 || s->best.clue_count < FEW_CLUES))) {
            offer(s, premises_gather(b, targets[i], true), targets[i], true);
        }
    }
}

static void find_best(search *s)
{
    int targets[TARGETS_TRIED];

    sort_by_distance(s);
    try_every_small_set(s);
    /* With every mine flagged, the total is simpler than any two numbers. */
    if (s->bench.solver->grid.mines_left == 0 && s->burden != 1 &&
        list_targets(s, NULL, targets) > 0) {
        offer(s, 0, targets[0], true);
    } else if (!is_satisfied(s)) {
        try_long_proofs(s);
    }
}

ms_status prover_find(ms_solver *solver, const proof_request *request, ms_proof *proof)
{
    const size_t cells = (size_t)ms_cell_count(request->view->size);
    int *known_mines = malloc(cells * sizeof(int));
    search s = {.bench = premises_open(solver, request->view, request->risk, request->wanted),
                .request = request,
                .cell_count = (int)cells,
                .by_distance = calloc(cells, sizeof(int)),
                .work_left = EXHAUSTIVE_WORK,
                .burden = INT_MAX};

    if (s.by_distance == NULL || known_mines == NULL) {
        s.bench.status = MS_NO_MEMORY;
    } else if (s.bench.status == MS_OK) {
        find_best(&s);
    }
    s.best.known_mines = known_mines;
    if (s.bench.status == MS_OK) {
        s.best.known_mine_count = premises_known_mines(&s.bench, s.best.clues, s.best.clue_count,
                                                       s.best.uses_total, known_mines);
        *proof = s.best;
    } else {
        ms_proof_free(&s.best);
    }
    free(s.by_distance);
    premises_close(&s.bench);
    return s.bench.status;
}
