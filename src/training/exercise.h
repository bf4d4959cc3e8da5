/* A position to answer with one move, and the judge of that move. Drills, lessons and puzzles from
 * the player's own games are all exercises. */
#ifndef TRAINING_EXERCISE_H
#define TRAINING_EXERCISE_H

#include "minesweeper/game.h"
#include "training/guess_judge.h"

typedef struct {
    ms_layout layout; /* to start a game from, with ms_game_set_layout and ms_game_set_up */
    ms_view view;     /* every flag in it is provably right */
    exercise_question question;
    ms_pattern pattern; /* MS_PATTERN_NONE for a guess */
    int key_cell;       /* one right answer: a mine to flag, a cell to open, or a number to chord */
} exercise;

typedef enum {
    ANSWER_IGNORED, /* the move does nothing, or would take a flag away: wait for another */
    ANSWER_RIGHT,
    ANSWER_LUCKY, /* true of the mines, but not provable: it does not count */
    ANSWER_WRONG
} answer_grade;

typedef struct {
    answer_grade grade;
    phrase remark; /* one or two sentences to show; for an ignored move, what to do instead */
    /* Except for a guess, unless right or ignored: why the move was wrong if that can be proved,
     * and else the proof of the key cell. text/explain.h puts it into words. Free it in every case.
     */
    ms_proof proof;
    /* For a guess: the cells that the remark calls dotted, which are the right answers. Their
     * role is MS_ROLE_SHARED, since none is proved safe. */
    ms_mark marks[GUESS_MOST_MARKS];
    int mark_count;
    /* To apply to the game after a right answer. A guess is judged on its odds, so where it would
     * have hit a mine this is MS_MOVE_NONE. */
    ms_move shown;
} judgement;

/* Accepts a zeroed exercise and leaves one. */
void exercise_free(exercise *e);

/* After MS_OK, free the copy. */
ms_status exercise_copy(exercise *copy, const exercise *e);

/* The sentence that asks for the move. */
const char *exercise_task(text_language language, const exercise *e);

/* Starts a game in the exercise's position. After MS_OK, free it with ms_game_free. */
ms_status exercise_begin(const exercise *e, ms_game *game);

/* Takes any move. MS_MOVE_MARK counts as a flag. */
ms_status exercise_judge(ms_solver *solver, const exercise *e, ms_move move, text_language language,
                         judgement *result);

/* For Show Me: the judgement of the key cell's move, with its proof although it is right. */
ms_status exercise_reveal(ms_solver *solver, const exercise *e, text_language language,
                          judgement *result);

/* How many cells a chord on this one opens. */
int exercise_chord_opens(const ms_view *view, int cell);

void exercise_remove_flags(exercise *e);

/* Flags the covered cells of each number that needs them all. */
void exercise_flag_obvious_mines(exercise *e);

/* Turns and mirrors it in one of eight ways. A wide board is never stood on end. */
ms_status exercise_turn(exercise *e, int way);

#endif
