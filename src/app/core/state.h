/* The application's own state. Only core, input, window and the files above all folders may see it.
 */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/core/activity.h"
#include "app/core/keymap.h"
#include "app/core/settings.h"
#include "view/display.h"

enum { MAX_ACTIVITIES = 8 };

/* Finds an item again in later scenes: the nth of its kind, action and value. */
typedef struct {
    bool set;
    item_kind kind;
    int action;
    int value;
    int nth;
} item_name;

typedef struct pointer_state pointer_state;
typedef struct touch_state touch_state;
typedef struct window_fit window_fit;

struct app {
    platform host;
    system_settings system;
    library *library;
    bool owes_a_survey; /* the latest could not read everything */
    settings settings;
    text_language language;
    keymap keymap;

    activity *stack[MAX_ACTIVITIES];
    int depth;
    uint64_t screens;

    phrase notice;          /* stays until it is closed */
    uint64_t outage_notice; /* the hash of the latest that said that saving fails */
    phrase remark;          /* stays until the next move or screen */
    request request;
    uint64_t
        dialog_screen; /* what the open dialog covered, unless the player has been away since */
    action_id queued;  /* runs once the current input is dealt with */
    bool restyle;      /* the theme, the language or a key has changed */

    input_device device; /* the latest that the player used */
    bool flag_mode;
    bool cursor_shown;
    item_name focus;
    char typed[MS_NAME_BYTES]; /* in the scene's field */
    int reveal[2];             /* cells to scroll into view, or MS_NO_CELL */
    bool reveal_focus;
    pointer_state *pointer;
    touch_state *touch;
    window_fit *fit;
    ms_buffer sounds[2];

    display display;
    scene scene;
};

#endif
