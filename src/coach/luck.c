#include "coach/luck.h"

#include "coach/judge/coin_toss.h"
#include "coach/judge/stake.h"
#include "solver/workspace.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    ms_solver *solver;
    const ms_game *game;
    ms_random *random;
    ms_odds odds;
    stake unproved;
    luck_decision *decision;
} ruling;

static bool has_a_say(ms_rule rule)
{
    return rule == MS_RULE_FAIR || rule == MS_RULE_STRICT;
}

/* Whether the game would act on the move by opening cells. */
static bool opens_cells(const ms_game *game, ms_move move)
{
    int around[8];
    int flags = 0;

    if (game->phase != MS_PLAYING || move.cell < 0 || move.cell >= ms_cell_count(game->view.size)) {
        return false;
    }
    const int shown = game->view.cells[move.cell];
    if (move.kind != MS_MOVE_CHORD) {
        return move.kind == MS_MOVE_OPEN && (shown == MS_COVERED || shown == MS_QUESTION);
    }
    for (int i = ms_neighbours(game->view.size, move.cell, around) - 1; i >= 0; i--) {
        flags += game->view.cells[around[i]] == MS_FLAG;
    }
    return shown == flags;
}

static bool is_plainly_safe(const grid *g, const stake *s)
{
    for (int i = 0; i < s->count; i++) {
        if (g->state[grid_spot(g, s->cells[i])] != SPOT_SAFE) {
            return false;
        }
    }
    return true;
}

static ms_status find_if_owed(const ruling *r, bool *owed)
{
    const ms_view *view = &r->game->view;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (r->odds.risk[cell] == 0 && !ms_is_open(view->cells[cell])) {
            return stake_is_coin_toss(r->solver, &r->unproved, r->odds.risk, owed);
        }
    }
    *owed = true;
    return MS_OK;
}

/* From the layouts that the solver has just counted. */
static ms_status redraw(const ruling *r, luck_outcome outcome)
{
    const ms_status status = ms_layout_init(&r->decision->layout, r->game->view.size);

    r->decision->outcome = outcome;
    return status == MS_OK ? counter_draw(&r->solver->counter, &r->solver->trial, r->random,
                                          &r->decision->layout)
                           : status;
}

/* The losing layouts fall into classes by the first cell that holds a mine. Drawing a class by its
 * size, and then a layout from it, is uniform over them all. */
static ms_status condemn(const ruling *r, double log_layouts)
{
    double total = 0;
    int first_mine = 0;

    for (int i = 0; i < r->unproved.count && r->unproved.count > 1; i++) {
        const ms_status status = stake_count_layouts(r->solver, &r->unproved, i);
        if (status != MS_OK && status != MS_IMPOSSIBLE) {
            return status;
        }
        if (status == MS_OK &&
            weights_prefer(exp(r->solver->counter.whole.log_layouts - log_layouts), &total,
                           r->random)) {
            first_mine = i;
        }
    }
    const ms_status status = stake_count_layouts(r->solver, &r->unproved, first_mine);
    return status == MS_OK ? redraw(r, LUCK_CONDEMNED) : status;
}

/* MS_IMPOSSIBLE if no layout spares the move. */
static ms_status rule_on_guess(const ruling *r, ms_rule rule)
{
    const double log_layouts = r->solver->counter.whole.log_layouts;
    bool loses = false;
    bool owed = false;

    for (int i = 0; i < r->unproved.count; i++) {
        if (r->odds.risk[r->unproved.cells[i]] == 1) {
            return MS_IMPOSSIBLE;
        }
        loses = loses || r->game->layout.mines[r->unproved.cells[i]];
    }
    ms_status status = r->odds.exact ? find_if_owed(r, &owed) : MS_OVER_BUDGET;
    if (status == MS_OK && loses && (owed || r->unproved.count > 1)) {
        status = stake_count_layouts(r->solver, &r->unproved, r->unproved.count);
    }
    if (status != MS_OK) {
        return status;
    }
    if (owed) {
        r->decision->outcome = LUCK_OWED_SAFE;
        return loses ? redraw(r, LUCK_SPARED) : MS_OK;
    }
    r->decision->outcome = rule == MS_RULE_FAIR ? LUCK_REAL_CHANCES : LUCK_UNOWED_MINE;
    return rule == MS_RULE_STRICT && !loses ? condemn(r, log_layouts) : MS_OK;
}

ms_status luck_decide(ms_solver *solver, ms_rule rule, const ms_game *before, ms_move move,
                      ms_random *random, luck_decision *decision)
{
    *decision = (luck_decision){.outcome = LUCK_NO_GUESS};
    if (!has_a_say(rule) || !opens_cells(before, move)) {
        return MS_OK;
    }
    const stake opened = stake_of_move(&before->view, move);
    ruling r = {.solver = solver, .game = before, .random = random, .decision = decision};
    ms_status status = solver_load(solver, &before->view);

    if (status == MS_OK && !is_plainly_safe(&solver->grid, &opened)) {
        r.odds.risk = malloc((size_t)ms_cell_count(before->view.size) * sizeof *r.odds.risk);
        status = r.odds.risk != NULL ? solver_find_odds(solver, &r.odds) : MS_NO_MEMORY;
        if (status == MS_OK) {
            r.unproved = stake_unproved(&opened, r.odds.risk);
            status = r.unproved.count > 0 ? rule_on_guess(&r, rule) : MS_OK;
        }
        free(r.odds.risk);
    }
    if (status != MS_OK) {
        ms_layout_free(&decision->layout);
        decision->outcome = status == MS_IMPOSSIBLE ? LUCK_NO_GUESS : LUCK_PAST_BUDGET;
    }
    return status == MS_IMPOSSIBLE || status == MS_OVER_BUDGET ? MS_OK : status;
}

ms_status luck_is_coin_toss(ms_solver *solver, const ms_view *view, int cell, bool *is_toss)
{
    *is_toss = false;
    if (cell < 0 || cell >= ms_cell_count(view->size)) {
        return MS_OFF_BOARD;
    }
    ms_odds odds = {.risk = malloc((size_t)ms_cell_count(view->size) * sizeof *odds.risk)};
    ms_status status = odds.risk != NULL ? ms_solve(solver, view, &odds) : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = odds.exact ? coin_toss_check(solver, odds.risk, cell, is_toss) : MS_OVER_BUDGET;
    }
    free(odds.risk);
    return status;
}
