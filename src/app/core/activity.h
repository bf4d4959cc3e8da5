/* An activity is what is on screen: a game, a replay, a lesson, a page, a sheet. They stand on a
 * stack, and know nothing of each other. Each is a struct that starts with an `activity`. */
#ifndef APP_ACTIVITY_H
#define APP_ACTIVITY_H

#include "app/core/action.h"
#include "app/core/row_selection.h"
#include "view/scene.h"

typedef struct activity activity;

/* What an activity has to save, copy or play again. All is borrowed. */
typedef struct {
    const ms_view *view;
    const ms_layout *mines;    /* NULL if they are unknown */
    int start_cell;            /* a safe cell to start from, or MS_NO_CELL */
    const game_record *record; /* NULL unless it is a game or a replay */
    ms_phase end;              /* how the record ends, or stands so far */
    match *match;              /* NULL unless it is being played */
} shown_board;

enum { NEVER = -1 };

/* Only `describe` is required. */
typedef struct {
    screen_kind screen;
    action_id place;          /* of the rail, where it belongs */
    bool is_place;            /* that place's own page */
    bool lists_games;         /* so keys about a game mean its selected one, or none */
    bool needs_the_one_below; /* so the stack forgets both together */
    bool asks_for_a_key;      /* so it gets the keypad's digits, as a board does */
    key_scope scope;
    /* Before each `describe`: catches up with settings and whatever else has changed. */
    void (*update)(activity *self);
    void (*describe)(const activity *self, scene *out);
    /* For the actions that have no handler of their own. Acting, like an item's press, may take the
     * activity off the stack and free it. */
    bool (*can)(const activity *self, action_id id);
    bool (*ticked)(const activity *self, action_id id);
    void (*act)(activity *self, action_id id);
    /* What its field of this value now holds. */
    void (*type)(activity *self, int field, const char *text);
    /* Sees each key first, and returns true to keep it. */
    bool (*key)(activity *self, keystroke key);
    /* Mouse events and whole moves on the board, with no time. It must not leave the stack. */
    void (*feed)(activity *self, ms_event event);
    /* How long until `tick` is wanted, or NEVER. It may also come sooner. */
    int (*due_ms)(const activity *self);
    void (*tick)(activity *self);
    /* The player cannot see it: something is on top, or they are away. Clocks must stop. */
    void (*cover)(activity *self);
    /* It is on top again; `briefly` after a mere sheet or file picker. */
    void (*uncover)(activity *self, bool briefly);
    /* Closes something of its own and returns true, or else the activity is left. */
    bool (*back)(activity *self);
    shown_board (*board)(const activity *self);
    /* Frees what it holds, but not itself. */
    void (*leave)(activity *self);
} activity_kind;

struct activity {
    const activity_kind *kind;
    app *app;
    uint64_t screen; /* renewed by stack_renew */
    int cursor;
    int anchor; /* the number whose neighbours the cursor last went round; check it before use */
    row_selection rows;   /* of its table; it shows one at most */
    item_id focus_before; /* of a sheet */
    char source[256];     /* the name of the file that it came from, if any */
};

#endif
