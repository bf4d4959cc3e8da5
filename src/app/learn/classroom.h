/* What the trainer's screens have in common, so that they look and sound alike. */
#ifndef APP_CLASSROOM_H
#define APP_CLASSROOM_H

#include "app/core/activity.h"
#include "minesweeper/proof.h"

/* The face gives ACTION_PICK with this value. */
enum { PICK_START_AGAIN = -1 };

enum { MARKED_BOARD_CELLS = 16 * 16, MOST_MARKS = 24 };

/* The cells that a sentence points at. Start from zero. */
typedef struct {
    ms_mark marks[MOST_MARKS];
    int count;
    uint8_t highlights[MARKED_BOARD_CELLS];
} marked_cells;

void marked_cells_set(marked_cells *m, const ms_mark *marks, int count);

/* The sentence, and then where the marks are by row and column. */
phrase marked_cells_speak(const marked_cells *m, const app *a, const ms_view *view,
                          const char *sentence);

/* Pushes the activity, or puts it in the place of one of its kind that is on screen. */
void classroom_enter(activity *self);

/* Shows the game, or a covered board while it is zeroed, in a frame with `room` for other boards
 * and cells as large as that allows. */
void classroom_board(const app *a, scene *s, const ms_game *game, const marked_cells *m,
                     ms_size room);

/* The meter and the bar under the board. `done` runs from 0 to 1, and `can_flag` offers Flag Mode.
 */
void classroom_bar(const app *a, scene *s, const char *line, float done, bool can_flag);

/* The panel's main button, which Enter presses. */
void classroom_next(scene *s, action_id id, int value, const char *text);

/* Keeps the panel tall enough for a title and this many short sentences. */
void classroom_reserve(const app *a, scene *s, font f, int sentences);

/* One of a page's grid of cards, which gives ACTION_PICK with this value. */
item *classroom_card(scene *s, int value, const char *title, const char *picture);

#endif
