/* A hint or a proof being told in the panel, a step at a time, with its marks on the board. */
#ifndef APP_TELLING_H
#define APP_TELLING_H

#include "app/core/activity.h"
#include "minesweeper/hint.h"

/* Before its steps, a hint says whether there is a safe move, and then where to look. */
enum { STAGE_OUTLOOK = -2, STAGE_WHERE = -1 };

/* Start from zero. */
typedef struct {
    bool open;
    ms_hint hint;
    ms_view view; /* the position that the words are about */
    int first_stage;
    int stage;   /* from 0, a step */
    int thought; /* of that step */
    bool names_no_pattern;
    uint8_t *highlights;
} telling;

/* Takes over the hint, also on failure, and starts at a stage. Ends any earlier telling. */
ms_status telling_begin(telling *t, app *a, const ms_view *view, ms_hint *hint, int first_stage);

void telling_end(telling *t);

bool telling_can_step(const telling *t, int direction);

/* By -1 or 1; or by 0, to say the stage again. */
void telling_step(telling *t, app *a, int direction);

/* After a move: carries on if the proof still holds, and else ends. */
void telling_follow(telling *t, app *a, const ms_view *view);

void telling_mark_board(const telling *t, scene *s);

/* The panel. Its buttons give ACTION_HINT_BACK, ACTION_HINT_NEXT and ACTION_CLOSE_PANEL.
 * `caution` stands under every step, and may be NULL. */
void telling_describe(const telling *t, const app *a, scene *s, const char *caution);

/* Like "Step 2 of 5", counting each thought. Empty before the first step, or if there is one. */
phrase telling_place(const telling *t, const app *a);

/* Its parts: the stage's words, and a pattern's picture with its idea. */
void telling_add_words(const telling *t, const app *a, scene *s, font f);
void telling_add_pattern(const app *a, scene *s, ms_pattern pattern);

#endif
