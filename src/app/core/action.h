/* Everything that a menu, key or button can ask for. Each is stated once, as a row of a .def file
 * in app/actions; menus, keys, buttons, help and speech all come from there. */
#ifndef APP_ACTION_H
#define APP_ACTION_H

#include "app/core/keys.h"
#include "app/core/platform.h"

typedef enum {
    ACTION_NONE,
#define ACTION(id, ...) ACTION_##id,
#include "app/actions/all.def"
    ACTION_COUNT
} action_id;

/* The value with which a page's action starts afresh, as from the rail. With 0, Back returns. */
enum { AFRESH = 1 };

/* The values of the actions that open a review: where it begins. */
typedef enum {
    REVIEW_LEADING,
    REVIEW_PLAYING,
    REVIEW_FIRST_GUESS,
    REVIEW_LAST_GUESS,
    REVIEW_CLICKS
} review_start;

/* Where a key means the action. A narrower scope's key comes first. */
typedef enum { SCOPE_ANYWHERE, SCOPE_GAME, SCOPE_REPLAY } key_scope;

/* What a key has to do with the board, where that changes how it is treated. */
typedef enum { BOARD_NONE, BOARD_ACT, BOARD_STEP, BOARD_FIND } board_use;

typedef enum {
    CURSOR_LEFT,
    CURSOR_RIGHT,
    CURSOR_UP,
    CURSOR_DOWN,
    CURSOR_UP_LEFT,
    CURSOR_UP_RIGHT,
    CURSOR_DOWN_LEFT,
    CURSOR_DOWN_RIGHT,
    CURSOR_PAGE_UP,
    CURSOR_PAGE_DOWN,
    CURSOR_ROW_START,
    CURSOR_ROW_END,
    CURSOR_FIRST,
    CURSOR_LAST
} cursor_step;

/* Defined beside the feature, under the name that the row gives. It has `run`, or else `choose`,
 * which gets the row's value. With neither, the activity on screen answers. */
typedef struct {
    void (*run)(app *a);
    void (*choose)(app *a, int value);
    bool (*enabled)(const app *a);           /* NULL for always */
    bool (*ticked)(const app *a, int value); /* NULL for never */
    bool is_of_a_game;                       /* one that has ended */
    board_use board;
} action_handler;

enum { KEYS_PER_ACTION = 4 };

typedef struct {
    const char *name; /* under which changed keys are stored */
    const action_handler *handler;
    const char *label; /* as in a menu; NULL for one that only buttons give */
    int value;
    keystroke keys[KEYS_PER_ACTION];
    key_scope scope;
    bool repeats;        /* while its key is held */
    bool shows_size;     /* its value is a packed size, which the menu shows */
    const char *why_not; /* said when its key is pressed while it is disabled */
    const char *about;   /* what a setting does */
} action;

extern const action action_table[ACTION_COUNT];

/* The label as a plain name, with no access key or ellipsis. */
phrase action_title(const action *row, text_language language);

#endif
