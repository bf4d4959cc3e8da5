/* What the trainer's screens have in common, so that they look and sound alike. */
#ifndef APP_CLASSROOM_H
#define APP_CLASSROOM_H

#include "app/core/activity.h"
#include "training/course/lesson.h"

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
void classroom_board(scene *s, const ms_game *game, const marked_cells *m, ms_size room);

typedef struct {
    const char *title;
    const char *place; /* in the lesson or the round */
    float done;        /* from 0 to 1 */
    bool offers_flags;
} classroom_words;

/* The header, and the scene's board, whose face starts again. The panel comes next. */
void classroom_stage(const activity *self, scene *s, const classroom_words *words,
                     item_handler start_again);

/* Like "Chapter 2: Two numbers together". */
phrase classroom_chapter(text_language language, const lesson *l);

/* How to make the move that a topic is the first to ask for; empty for the others. */
phrase classroom_how(const app *a, int topic);

/* For the one sentence that the panel is about. */
font classroom_font(const scene *s);

/* A sentence in the panel, under a small picture unless that is NULL. */
void classroom_add_reminder(scene *s, const char *picture, const char *sentence);

/* The last of the panel's buttons, which Enter presses. It has a press, or else an action. */
void classroom_next(scene *s, const char *text, item_handler press, action_id id);

#endif
