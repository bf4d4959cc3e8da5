#include "analysis/playing_on.h"

#include "coach/judge/stake.h"

#include <math.h>
#include <stdlib.h>

#define MUCH_SAFER 0.25
enum { MOST_WEIGHED_CELLS = 2000 };

static ms_status begin(playing_on *p, ms_solver *solver, const ms_view *view,
                       const ms_layout *mines)
{
    const ms_status status = grid_load(&p->reached, view, true);
    uint8_t *counts = status == MS_OK ? calloc(2, (size_t)p->reached.span) : NULL;

    if (counts == NULL) {
        return status == MS_OK ? MS_NO_MEMORY : status;
    }
    p->trial = (trial){solver, &p->reached, .counts = counts, .mines = counts + p->reached.span,
                       .limit = MS_LOGIC_HARD};
    trial_set_layout(&p->trial, mines);
    p->reached.numbers = counts;
    trial_open_safe(&p->trial);
    return MS_OK;
}

static bool has_settled(const playing_on *p, const stake *opened)
{
    bool all = true;

    for (int i = 0; i < opened->count; i++) {
        all = all && p->reached.state[grid_spot(&p->reached, opened->cells[i])] != SPOT_UNKNOWN;
    }
    return all || trial_cleared(&p->trial);
}

/* 0 where that is too much work to tell. */
static ms_status find_best_safety(playing_on *p, double *safety)
{
    grid *g = &p->reached;
    counter *c = &p->trial.solver->counter;
    double *risks = malloc((size_t)g->span * sizeof *risks);
    ms_status status = risks != NULL ? counter_count(c, g, WORK_QUICK) : MS_NO_MEMORY;

    status = status == MS_OK ? counter_weigh(c) : status;
    if (status == MS_OK && c->whole.exact) {
        counter_spread_risks(c, g, risks);
        for (int spot = 0; spot < g->span; spot++) {
            *safety = g->state[spot] == SPOT_UNKNOWN ? fmax(*safety, 1 - risks[spot]) : *safety;
        }
    }
    free(risks);
    return status == MS_OVER_BUDGET ? MS_OK : status;
}

ms_status playing_on_avoids(playing_on *p, ms_solver *solver, ms_rule rule, const ms_view *before,
                            const ms_layout *mines, const ms_verdict *guess, guess_outlook *outlook)
{
    const stake opened = stake_of_move(before, guess->move);

    *outlook = (guess_outlook){true, true, 0};
    if (rule >= MS_RULE_FAIR) {
        return MS_OK;
    }
    ms_status status = p->trial.counts == NULL ? begin(p, solver, before, mines) : MS_OK;
    if (status == MS_OK && !has_settled(p, &opened)) {
        status = trial_advance(&p->trial);
        outlook->settles = has_settled(p, &opened);
    }
    if (status == MS_OK && !outlook->settles && guess->safety < 1 - MUCH_SAFER &&
        p->reached.unknown <= MOST_WEIGHED_CELLS) {
        status = find_best_safety(p, &outlook->later_safety);
    }
    outlook->avoids = outlook->settles || outlook->later_safety >= guess->safety + MUCH_SAFER;
    return status;
}

void playing_on_note(playing_on *p, const ms_game *game)
{
    for (int i = 0; p->trial.counts != NULL && i < game->changed_count; i++) {
        const int spot = grid_spot(&p->reached, game->changed[i]);
        if (ms_is_open(game->view.cells[game->changed[i]]) &&
            p->reached.state[spot] == SPOT_UNKNOWN) {
            grid_settle(&p->reached, spot, false);
        }
    }
}

void playing_on_free(playing_on *p)
{
    free(p->trial.counts);
    grid_free(&p->reached);
}
