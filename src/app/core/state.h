/* The application's own state. Only core, input, window and the files above all folders may see it.
 */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/core/activity.h"
#include "app/core/guidance_state.h"
#include "app/core/keymap.h"
#include "app/core/settings.h"
#include "view/display.h"

enum { MAX_ACTIVITIES = 8, MAX_SHEETS = 3 };

/* For an item of the next scene. */
typedef struct {
    bool set;
    item_kind kind;
    item_handler press;
    int value;
} focus_wish;

/* What the latest scene showed. */
typedef struct {
    uint64_t screen;
    uint64_t front; /* the screen of its sheet, if it had one */
    uint64_t news;  /* the hash of the latest that was spoken */
    uint64_t tab;   /* and its subject */
    bool tab_waits;
} narrated;

typedef struct pointer_state pointer_state;
typedef struct touch_state touch_state;
typedef struct window_fit window_fit;

struct app {
    platform host;
    system_settings system;
    library *library;
    bool owes_a_survey; /* the latest could not read everything */
    guidance guidance;
    settings settings;
    text_language language;
    keymap keymap;

    activity *stack[MAX_ACTIVITIES];
    int depth;
    activity *sheets[MAX_SHEETS]; /* only the last shows */
    int sheet_count;
    uint64_t screens;
    narrated narrated;
    action_id latest_place;

    phrase notice;          /* stays until it is closed */
    uint64_t outage_notice; /* the hash of the latest that said that saving fails */
    phrase remark;          /* stays until the next move or screen */
    request request;
    uint64_t
        dialog_screen; /* what a sheet or picker covered, unless the player has been away since */
    action_id queued;  /* runs once the current input is dealt with */
    bool restyle;      /* the theme, the language or a key has changed */

    input_device device; /* the latest that the player used */
    bool pen_hovers;     /* which shows what the mouse's hover does, but changes no device */
    bool has_been_tapped;
    bool has_been_clicked;
    bool flag_mode;
    bool cursor_shown;
    int pointed_cell;  /* under the mouse, as of the latest input; or MS_NO_CELL */
    item_id focus;     /* 0 for the board, or for nothing */
    int focused_index; /* in the latest scene */
    focus_wish wish;
    bool focus_shown; /* since a key, until a click */
    item_id open_list;
    item_id focus_before_list;
    int reveal[2];       /* cells to scroll into view, or MS_NO_CELL */
    item_id reveal_item; /* or 0 */
    int reveal_item_row; /* if that is a table, or else negative */
    bool reveal_focus;
    bool reveal_row;
    bool reveal_unfolded;
    pointer_state *pointer;
    touch_state *touch;
    window_fit *fit;
    ms_buffer sounds[2];

    display display;
    scene scene;
};

#endif
