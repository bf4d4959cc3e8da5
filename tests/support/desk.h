/* The real application on a platform that lives in memory: a desk with a screen, a clock that
 * moves only when told, a clipboard and a few files. Tasks wait until a test runs them. */
#ifndef SUPPORT_DESK_H
#define SUPPORT_DESK_H

#include "app/app.h"
#include "app/core/stack.h"
#include "app/core/state.h"
#include "formats/listing.h"
#include "support/boards.h"
#include "support/memory_storage.h"

enum { MAX_WAITING_TASKS = 256, MAX_DESK_FILES = 8 };

typedef struct {
    app *app;
    storage *storage;
    system_settings system;
    window_state window;
    int placements; /* how often the application has moved or sized the window */
    ms_random random;
    int64_t now_ms;
    int64_t epoch_s; /* the date at 0 ms */
    int utc_offset_min;
    task *waiting[MAX_WAITING_TASKS];
    int waiting_count;
    request request;  /* the latest */
    phrase announced; /* all since the latest input */
    ms_buffer clipboard;
    int sounds_played;
    rect damage;   /* all since the latest input */
    canvas mirror; /* if it has pixels, all damage is painted on it */
} desk;

/* A first launch, on a screen of 1920 by 1080 at 96 DPI. */
desk *desk_open(void);

/* Another window on the same data. */
desk *desk_beside(const desk *other);

/* A ranked game under way on these mines, as for game_from_picture: its open cells and flags are
 * played as moves. */
desk *desk_from_picture(const char *picture);
void desk_play_picture(desk *d, const char *picture);

void desk_close(desk *d);

/* Starts the program again, after closing it properly or after a kill. */
void desk_restart(desk *d, bool killed);

/* Does what the window would after an input, apart from painting. */
void desk_refresh(desk *d);
bool desk_input(desk *d, input_event event);
void desk_key(desk *d, keystroke key);

/* As its menu entry would. */
void desk_act(desk *d, action_id id);

void desk_run_tasks(desk *d);

/* Only the one that has waited longest. There must be one. */
void desk_run_task(desk *d);

/* With every tick that falls due. */
void desk_wait(desk *d, int ms);

/* The player or Windows sizes the window. */
void desk_resize(desk *d, point client, bool fixed);

point desk_point(const desk *d, int cell);

/* Mouse input, such as "L4 R l r": a capital presses the left, right or middle button, or S and C
 * the left with Shift and Ctrl; a small letter releases; ">" only moves. A number moves to that
 * cell first, "f" to the face, and "-" to the border. */
void desk_mouse(desk *d, const char *script);
void desk_click(desk *d, int cell);

/* Opens every safe cell that is still covered. */
void desk_clear_board(desk *d);

/* The first item off the rail whose words are this text, or else hold it; or NO_ITEM. */
int desk_find(const desk *d, const char *text);

/* Likewise among the buttons, cards, rows and fields in front, or else the test fails. Like any
 * item, it is good until the next input. */
const item *desk_control(const desk *d, const char *text);

/* Each scrolls the item into view, and clicks it. */
void desk_click_item(desk *d, const item *it, keystroke modifiers);
void desk_press(desk *d, const char *text);

/* Opens the chooser of this name, such as "Level", and clicks an option. */
void desk_choose(desk *d, const char *chooser, const char *option);

/* Clicks a place on the rail. */
void desk_go(desk *d, action_id place);

/* Of a table, its cursor's row. The root if nothing has the focus. */
const item *desk_focused(const desk *d);

/* Replaces what the focused field holds. */
void desk_type(desk *d, const char *text);

/* Whether a sheet, a list, or the game's panel or counters show. */
bool desk_has(const desk *d, item_layer layer);

/* All the words but the rail's and the frame's, as a screen reader would find them. Valid until the
 * next call. */
const char *desk_words(const desk *d);

/* Files that every desk shares. Writing to a name that starts with "refused" fails. */
void desk_put_file(const char *name, ms_bytes bytes);
ms_bytes desk_file(const char *name);
bool desk_has_file(const char *name);
void desk_remove_file(const char *name);

/* Answers the latest request for a file, or for a folder, which is a real one. */
void desk_choose_file(desk *d, const char *name);

/* The caller frees the pixels. Text is drawn as a stripe, and must fit its label. */
canvas desk_paint(desk *d);
void desk_paint_area(desk *d, canvas whole, rect area);

/* Opens one of tests/fixtures/samples as a file, and runs the tasks. */
void desk_open_sample(desk *d, const char *name);

/* How many games are listed, and the last of them, whose player is valid until the next call. */
int desk_listed(const desk *d, listed_game *last);

/* Of the game or replay on screen. */
const ms_game *desk_game(const desk *d);
const game_record *desk_record(const desk *d);

#endif
