#include "coach/proof/steps.h"

#include "coach/proof/direct.h"
#include "coach/proof/tally.h"

enum { MAX_SUPPOSED_STEPS = 12 };

static bool tell_contradiction(teller *t)
{
    for (int i = 0; i < t->proof->clue_count; i++) {
        const int spot = teller_clue(t, i);
        const int need = (int)t->g->need[spot];
        if (need < 0 || need > grid_bit_counts[t->g->around[spot]]) {
            teller_add_step(t, need < 0 ? MS_STEP_TOO_MANY : MS_STEP_TOO_FEW, MS_PATTERN_OTHER, 0,
                            0);
            teller_mark(t, spot, MS_ROLE_CLUE);
            return true;
        }
    }
    return false;
}

static bool refute(teller *t)
{
    const bool by_total = t->proof->uses_total;
    const int left = t->g->mines_left;

    teller_add_step(t, MS_STEP_SUPPOSE, MS_PATTERN_OTHER, 0, 0);
    teller_settle(t, t->target, !t->proof->is_mine);
    for (int i = 0; i <= MAX_SUPPOSED_STEPS; i++) {
        if (tell_contradiction(t) || (by_total && tell_miscount(t, left, true))) {
            return true;
        }
        if (tell_single(t)) {
            continue;
        }
        if (by_total && tell_miscount(t, left, false)) {
            return true;
        }
        if (!tell_pair(t) && !tell_chain(t)) {
            break;
        }
    }
    return false;
}

/* Marks the clues that still matter and the cells that they touch. */
static void tell_cases(teller *t, ms_pattern pattern)
{
    const grid *g = t->g;
    const bool by_total = t->proof->uses_total;

    teller_add_step(t, by_total ? MS_STEP_TOTAL_CASES : MS_STEP_CASES, pattern,
                    by_total ? g->mines_left : 0, 0);
    for (int spot = 0; spot < g->span; spot++) {
        bool touched = false;
        for (int d = 0; d < 8 && g->state[spot] == SPOT_UNKNOWN; d++) {
            touched = touched || g->state[spot + g->offsets[d]] == SPOT_CLUE;
        }
        if (grid_is_live_clue(g, spot) || (touched && spot != t->target)) {
            teller_mark(t, spot, touched ? MS_ROLE_SHARED : MS_ROLE_CLUE);
        }
    }
}

/* Tells the proof by contradiction if that is short, and otherwise as cases. */
static void tell_indirectly(teller *t)
{
    const ms_pattern pattern = t->proof->uses_total ? MS_PATTERN_MINE_COUNT : MS_PATTERN_OTHER;
    grid *proved = t->g;
    grid supposed = {0};

    if (t->proof->uses_total) {
        tell_counter(t);
    }
    const size_t step_count = t->steps.count;
    const size_t mark_count = t->marks.count;
    if (grid_resize(&supposed, proved->size) != MS_OK) {
        t->bench->status = MS_NO_MEMORY;
        return;
    }
    grid_copy(&supposed, proved);
    t->g = &supposed;
    t->supposing = true;
    const bool refuted = refute(t);
    t->supposing = false;
    t->g = proved;
    grid_free(&supposed);
    if (refuted) {
        teller_add_step(t, MS_STEP_REFUTED, pattern, 0, 0);
    } else {
        t->steps.count = step_count;
        t->marks.count = mark_count;
        tell_cases(t, pattern);
    }
    teller_settle(t, t->target, t->proof->is_mine);
}

static void tell_until_settled(teller *t)
{
    const bool uses_total = t->proof->uses_total;

    t->target = grid_spot(t->g, t->proof->cell);
    while (t->g->state[t->target] == SPOT_UNKNOWN && t->bench->status == MS_OK) {
        if (!tell_single(t) && !(uses_total && tell_tally(t, false)) && !tell_pair(t) &&
            !tell_chain(t) && !(uses_total && tell_tally(t, true))) {
            tell_indirectly(t);
        }
    }
}

void steps_narrate(premises_bench *b, ms_proof *proof, const bool *further)
{
    teller t = {.bench = b, .proof = proof, .g = premises_pose(b, proof->clues, proof->clue_count)};

    tell_until_settled(&t);
    for (int cell = 0; further != NULL && cell < ms_cell_count(t.g->size); cell++) {
        if (further[cell]) {
            proof->cell = cell;
            proof->is_mine = b->risk[cell] == 1;
            tell_until_settled(&t);
        }
    }
    proof->steps = t.steps.items;
    proof->step_count = (int)t.steps.count;
    proof->marks = t.marks.items;
    proof->mark_count = (int)t.marks.count;
    proof->pattern = MS_PATTERN_NONE;
    for (int i = 0; i < proof->step_count; i++) {
        proof->pattern = ms_pattern_harder(proof->pattern, proof->steps[i].pattern);
    }
}
