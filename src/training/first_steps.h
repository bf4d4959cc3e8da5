/* The tutorial for someone who has never played. A screen draws `game`, shows the prompt, and hands
 * over each move instead of applying it. A wrong move is never made, so nobody can lose, and nor is
 * one that may be a guess. */
#ifndef TRAINING_FIRST_STEPS_H
#define TRAINING_FIRST_STEPS_H

#include "minesweeper/game.h"
#include "minesweeper/hint.h"
#include "text/text.h"

typedef enum { WORDING_MOUSE, WORDING_TOUCH, WORDING_KEYBOARD, WORDING_COUNT } input_wording;

/* The player's own keys, as they should be printed. */
typedef struct {
    const char *open;
    const char *flag;
    const char *chord;
} key_names;

typedef struct {
    ms_game game; /* its size changes from board to board */
    int step;
    const char *slip; /* what was wrong with the latest move, in English, or NULL */
    bool shows_cells; /* help was asked for since the latest move */
} first_steps;

typedef struct {
    phrase sentence; /* what to read or do */
    phrase slip;     /* empty unless the latest move was wrong */
    /* MS_ROLE_CLUE is a number to read, and MS_ROLE_SHARED the cells around it. MS_ROLE_SAFE and
     * MS_ROLE_MINE are the cell to open or flag, which the sentences call "marked". */
    ms_mark marks[9];
    int mark_count;
    int cursor;      /* where the keyboard's cursor is best put on a new step, or MS_NO_CELL */
    bool wants_next; /* nothing to do on the board: offer Next */
    bool offers_help;
    bool finished; /* the last step: record it, and offer a game or the lessons */
    int step;      /* from 1 */
    int step_count;
} first_steps_prompt;

typedef enum {
    FIRST_STEPS_IGNORED,
    FIRST_STEPS_REFUSED, /* the prompt has a slip */
    FIRST_STEPS_MOVED,   /* `game.changed` lists the cells */
    FIRST_STEPS_NEW_BOARD,
    FIRST_STEPS_NO_MEMORY /* nothing changed */
} first_steps_reply;

/* At the beginning of a step, counted from 0; or of the first, if there is no such step. Fails only
 * for lack of memory. After MS_OK, free it. */
ms_status first_steps_start(first_steps *f, int at_step);

void first_steps_free(first_steps *f);

first_steps_prompt first_steps_describe(const first_steps *f, text_language language,
                                        input_wording wording, const key_names *keys);

/* While the prompt wants Next, a move on an unfinished board counts as Next. */
first_steps_reply first_steps_move(first_steps *f, ms_move move);

first_steps_reply first_steps_next(first_steps *f);

/* If the prompt offers help: circles a number, and marks and says what follows from it. */
void first_steps_help(first_steps *f);

#endif
