/* The efficient move in the panel, with its marks on the board. */
#ifndef APP_CLICK_TIP_H
#define APP_CLICK_TIP_H

#include "app/core/activity.h"
#include "minesweeper/clicks.h"

/* Start from zero. */
typedef struct {
    bool open;
    ms_efficient_hint hint;
    ms_view view; /* the position that the words are about */
} click_tip;

/* Takes over the view. */
void click_tip_begin(click_tip *tip, app *a, ms_view *view, const ms_efficient_hint *hint);

void click_tip_end(click_tip *tip);

/* After a move: carries on if that only placed a flag that the chord needs, and else ends. */
void click_tip_follow(click_tip *tip, const app *a, const ms_view *view);

/* The cell whose proof shows that the move is safe, or MS_NO_CELL for a guess. */
int click_tip_proved_cell(const click_tip *tip);

void click_tip_mark_board(const click_tip *tip, scene *s);

/* The panel. Its buttons give ACTION_HINT and ACTION_CLOSE_PANEL. */
void click_tip_describe(const click_tip *tip, const app *a, scene *s);

#endif
