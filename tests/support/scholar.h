/* A player who knows just what some lessons have taught, and sees only the view. They take a step
 * only if it bears the name of a pattern that they have learnt. */
#ifndef SUPPORT_SCHOLAR_H
#define SUPPORT_SCHOLAR_H

#include "training/course/lesson.h"

/* Start from zero, and set the solver. */
typedef struct {
    ms_solver *solver;
    ms_random random;
    bool knows[UINT8_MAX + 1]; /* by topic */
} scholar;

enum { SCHOLAR_MOST_MOVES = 30 * 16 };

/* What First Steps teaches. */
void scholar_learn_rules(scholar *who);

/* Of kind MS_MOVE_NONE if the answer takes something that they have not learnt. */
ms_move scholar_answer(scholar *who, const ms_view *view, exercise_question question);

/* All the moves that they see in a game, or else one guess: any cell, until they learn to take the
 * safest. Returns the count. */
int scholar_moves(scholar *who, const ms_view *view, ms_move moves[SCHOLAR_MOST_MOVES]);

/* Plays a no-guess board of any logic. */
bool scholar_wins(scholar *who, ms_level level, uint64_t seed);

#endif
