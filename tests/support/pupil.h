/* Answers the trainer's positions from what is on screen, as a player would. */
#ifndef SUPPORT_PUPIL_H
#define SUPPORT_PUPIL_H

#include "support/desk.h"
#include "training/course/lesson.h"

typedef enum { PUPIL_RIGHT, PUPIL_WRONG, PUPIL_LUCKY } pupil_answer;

const ms_game *pupil_board(const desk *d);

/* Thinks for this long and makes such a move with the mouse, but runs no task. False, at once, if
 * the position has no such move. */
bool pupil_move(desk *d, pupil_answer answer, int think_ms);

/* The same, and runs the tasks. There must be such a move. */
void pupil_answers(desk *d, pupil_answer answer, int think_ms);

/* With the mouse, after this long; and runs the tasks. */
void pupil_plays(desk *d, ms_move move, int think_ms);

/* What the position on screen asks for, by its words. */
exercise_question pupil_question(const desk *d);

/* Any question, rightly. */
void pupil_knows_the_answer(desk *d);

/* Clears a board whose mines are marked, in the least clicks. */
void pupil_clears_in_least_clicks(desk *d);

/* The first cell with this mark, or MS_NO_CELL. */
int pupil_sees(const desk *d, highlight look);

/* Does as First Steps says, from its start to its last step. */
void pupil_takes_first_steps(desk *d);

/* Opens the lesson of this name, as its row does. */
void pupil_opens_lesson(desk *d, const char *name);

/* Presses Enter through every step of a proof, and on to the next position. */
void pupil_reads_on(desk *d);

/* How many entries of this kind are stored. */
int pupil_logged(const desk *d, progress_kind kind);

#define pupil_hears(d, words) assert_holds((d)->announced.text, words)

#endif
