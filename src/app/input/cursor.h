/* The keyboard's cursor on the board, and whole moves on a cell. */
#ifndef APP_CURSOR_H
#define APP_CURSOR_H

#include "app/core/activity.h"

/* Shows the cursor on a cell and scrolls to it. Ignores one that is off the board. */
void cursor_go_to(app *a, int cell);

/* Gives the top activity an event, if it takes any. The scene may be stale afterwards. */
void feed_board(app *a, ms_event event);

/* What a key, a tap or a screen reader does: MS_EVENT_MARK, or else MS_EVENT_OPEN, which chords on
 * a number. On a paused board it goes on with the game. */
void move_on_cell(app *a, ms_event_kind kind, int cell);

/* The cell under the mouse, or under the cursor if that shows; or MS_NO_CELL. */
int explored_cell(const app *a);

/* All zero if no board shows. */
ms_size cursor_board_size(const app *a);

/* Whether the arrows move the focus. Beside a board they stay the board's, except on the rail and
 * on text that scrolls. */
bool moves_among_items(const scene *s);

#endif
