#include "generator/fiendish.h"
#include "generator/ordered.h"
#include "generator/repair.h"

#include <stdlib.h>

static ms_status search(trial *t, const ms_deal *deal, ms_layout *layout)
{
    const bool uniform = ms_level_of(layout->size) != MS_CUSTOM;
    ms_random random = ms_random_from_seed(deal->seed);
    repairer r = {.trial = t, .random = &random};
    ms_status status = MS_OK;
    bool found = false;

    r.unknown_spots = malloc((size_t)ms_cell_count(layout->size) * sizeof *r.unknown_spots);
    if (r.unknown_spots == NULL) {
        return MS_NO_MEMORY;
    }
    while (!found && status == MS_OK) {
        status = trial_may_go_on(t);
        if (status == MS_OK) {
            ms_layout_deal(layout, MS_RULE_OPENING, deal->start, &random);
            trial_set_layout(t, layout);
            status = uniform ? trial_check(t, &found) : repair_board(&r, &found);
        }
        found = found && (deal->logic == MS_LOGIC_ANY || deal->logic == t->hardest);
    }
    free(r.unknown_spots);
    return status;
}

static ms_status search_in_stages(trial *t, const ms_deal *deal, ms_pattern pattern,
                                  ms_layout *layout)
{
    const staged_goal goal = fiendish_goal(layout->size);
    ms_random random = ms_random_from_seed(deal->seed);
    ms_status status = MS_OK;

    if (pattern != MS_PATTERN_NONE) {
        return ordered_search(t, pattern, &random, layout);
    }
    for (bool found = false; !found && status == MS_OK;) {
        status = staged_attempt(t, &goal, &random, layout, &found);
    }
    return status;
}

ms_status ms_generate_needing(ms_solver *solver, const ms_deal *deal, ms_pattern pattern,
                              ms_layout *layout)
{
    const bool staged = deal->logic == MS_LOGIC_FIENDISH || pattern != MS_PATTERN_NONE;
    trial t;
    ms_status status =
        trial_init(&t, solver, layout->size, deal->start, staged ? MS_LOGIC_ANY : deal->logic);

    if (status == MS_OK) {
        t.effort_left = deal->effort;
        status = staged ? search_in_stages(&t, deal, pattern, layout) : search(&t, deal, layout);
        trial_get_layout(&t, layout);
    }
    trial_free(&t);
    return status;
}

ms_status ms_generate(ms_solver *solver, const ms_deal *deal, ms_layout *layout)
{
    return ms_generate_needing(solver, deal, MS_PATTERN_NONE, layout);
}

ms_status ms_grade(ms_solver *solver, const ms_layout *layout, int start, ms_logic *logic)
{
    trial t;
    bool solvable = false;
    ms_status status = trial_init(&t, solver, layout->size, start, MS_LOGIC_ANY);

    if (status == MS_OK && !layout->mines[start]) {
        trial_set_layout(&t, layout);
        status = trial_check(&t, &solvable);
    }
    if (solvable) {
        *logic = t.hardest;
    }
    trial_free(&t);
    return status == MS_OK && !solvable ? MS_NO_SUCH_BOARD : status;
}
