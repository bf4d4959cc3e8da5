#include "training/guess_judge.h"

#include "coach/guess/endgame.h"
#include "coach/luck.h"
#include "solver/workspace.h"

#include <math.h>

static ms_status win_chance(ms_solver *solver, const ms_view *view, int cell, double *chance)
{
    grid *g = &solver->grid;
    int32_t spots[ENDGAME_MAX_CELLS];
    int count = 0;
    endgame_move move = {0};

    g->numbers = NULL;
    ms_status status = grid_load(g, view, true);
    if (status != MS_OK) {
        return status;
    }
    grid_apply_singles(g);
    if (g->unknown > ENDGAME_MAX_CELLS) {
        return MS_OVER_BUDGET;
    }
    for (int spot = 0; spot < g->span; spot++) {
        if (g->state[spot] == SPOT_UNKNOWN) {
            spots[count++] = spot;
        }
    }
    status = endgame_search(g, spots, count, g->mines_left, grid_spot(g, cell), &move);
    *chance = move.played_win_chance;
    return status;
}

/* How good an answer the cell is, from 0 to 1. */
static ms_status merit_of(ms_solver *solver, const ms_view *view, const double *risk,
                          exercise_question question, int cell, double *merit)
{
    bool is_toss = false;

    *merit = view->cells[cell] == MS_COVERED ? 1 - risk[cell] : 0;
    if (*merit == 0 || question == ASK_SAFEST_CELL) {
        return MS_OK;
    }
    if (question == ASK_USEFUL_GUESS) {
        return win_chance(solver, view, cell, merit);
    }
    const ms_status status = luck_is_coin_toss(solver, view, cell, &is_toss);
    *merit = is_toss;
    return status;
}

static phrase explain(text_language language, exercise_question question, bool right, double merit,
                      double best)
{
    /* TRANSLATORS: {0} and {1} are chances, such as 75%. */
    static const char *const remarks[][2] = {
        [ASK_COIN_TOSS] = {N_("That is no coin toss. The dotted cells make one: they can hold "
                              "their mines in just two ways, and no number will ever tell which."),
                           N_("Right. No number can ever tell the two arrangements of the dotted "
                              "cells apart, so waiting gains nothing.")},
        [ASK_SAFEST_CELL] = {N_("That cell is {0} safe. A dotted one is {1} safe."),
                             N_("Right. It is {0} safe, and no cell is safer.")},
        [ASK_USEFUL_GUESS] = {N_("From that cell, the best play wins {0} of games. From a dotted "
                                 "one it wins {1}, since its number tells you more."),
                              N_("Right. Its number tells you the most: from there, the best play "
                                 "wins {0} of games.")}};

    return SAY(language, remarks[question][right], text_chance(language, merit, true).text,
               text_chance(language, best, true).text);
}

ms_status guess_judge(ms_solver *solver, const ms_view *view, const double *risk,
                      exercise_question question, int cell, text_language language,
                      guess_ruling *ruling)
{
    ms_status status = MS_OK;
    double played = 0;
    double best = 0;

    *ruling = (guess_ruling){0};
    for (int other = 0; other < ms_cell_count(view->size) && status == MS_OK; other++) {
        double merit = 0;
        status = merit_of(solver, view, risk, question, other, &merit);
        played = other == cell ? merit : played;
        if (merit > best + GUESS_SAME_CHANCE) {
            best = merit;
            ruling->best_count = 0;
        }
        if (merit > 0 && merit > best - GUESS_SAME_CHANCE &&
            ruling->best_count < GUESS_MOST_MARKS) {
            ruling->best_cells[ruling->best_count++] = other;
        }
    }
    ruling->right = played > 0 && played > best - GUESS_SAME_CHANCE;
    ruling->remark = explain(language, question, ruling->right, played, best);
    if (question == ASK_COIN_TOSS && !ruling->right && fabs(risk[cell] - 0.5) < GUESS_SAME_CHANCE) {
        ruling->remark = text_sentences(language, ruling->remark.text,
                                        TR(language, "Even odds alone are not enough."));
    }
    /* Against a safer cell, the reason is the risk and not the number. */
    if (question == ASK_USEFUL_GUESS && !ruling->right && ruling->best_count > 0 &&
        risk[cell] > risk[ruling->best_cells[0]] + GUESS_SAME_CHANCE) {
        ruling->remark = explain(language, ASK_SAFEST_CELL, false, 1 - risk[cell],
                                 1 - risk[ruling->best_cells[0]]);
    }
    return status;
}
