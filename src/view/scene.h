/* What is on screen, as a tree of plain values. An activity fills one in; layout, painting, hit
 * testing, focus and screen readers only read it, and none of them asks who made it. It borrows its
 * maker's memory, and holds until the next input. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "minesweeper/play.h"
#include "text/text.h"
#include "view/art/cell_art.h"
#include "view/art/header_art.h"
#include "view/art/icon_art.h"
#include "view/type.h"

#include <stddef.h>

typedef enum {
    ITEM_COLUMN,
    ITEM_ROW,   /* what does not fit goes on to a further line; with no gap, it holds together */
    ITEM_GRID,  /* equal columns: at most `count`, and none narrower than `cell_dip` */
    ITEM_FRAME, /* holds the mine counter, the face, the clock and the board, in that order */
    ITEM_TABLE, /* holds a LOOK_TITLE for each column, and some of its `count` rows */
    ITEM_TABLE_ROW, /* row number `value`, with its cells as `parts` */
    ITEM_TEXT,      /* wrapped, after its icon if it has one */
    ITEM_BUTTON,    /* an icon, a text or both; with `icon_only` the text just names it */
    ITEM_SWITCH,    /* only the picture of one, within what toggles */
    ITEM_FIELD,     /* `text` names it, and `detail` is what it holds */
    ITEM_METER,     /* a text, a detail and a bar, with `parts` as marks; or just progress */
    ITEM_CHART,   /* `spoken` is its text form; a click gives its press a dot of the first series */
    ITEM_PICTURE, /* a small board, as picture.h describes it in `detail` */
    ITEM_SLIDER,  /* its press gets the place from 0 to SLIDER_RANGE; `parts` are marks on it, and
                     the lines of `chart`, from 0 to 1 each way, stand over it; it may have `count`
                     steps */
    ITEM_COUNTER, /* the mines left, or with `value` the time or the clicks */
    ITEM_FACE,
    ITEM_BOARD
} item_kind;

typedef enum {
    LOOK_USUAL,
    LOOK_CARD, /* from here, the grounds of what holds other items */
    LOOK_NOTE,
    LOOK_PAGE,
    LOOK_POPUP,
    LOOK_VEIL,
    LOOK_QUIET, /* no ground until it is pointed at; from here, for buttons */
    LOOK_MAIN,  /* Enter presses it, unless the board takes moves */
    LOOK_LINK,
    LOOK_TAB,
    LOOK_PLACE,   /* on the rail */
    LOOK_CHOOSER, /* `detail` says of what; it holds its list while that is open */
    LOOK_OPTION,
    LOOK_TITLE,      /* of a table's column */
    LOOK_OTHER_STYLE /* a picture in the style that is not in use */
} item_look;

/* Anything but the first is not placed by its parent. */
typedef enum {
    LAYER_FLOW,
    LAYER_MAIN, /* these three get their boxes from the window */
    LAYER_COUNTERS,
    LAYER_PANEL,
    LAYER_VEIL,
    LAYER_SHEET, /* in the middle; the rest of the scene takes no input */
    LAYER_LIST,  /* at its parent; likewise */
    LAYER_COUNT
} item_layer;

/* Zeroed, it fits what the item holds. Its dips grow with the text. */
typedef struct {
    int16_t least_dip; /* for a width that grows, even if what it holds would like more */
    int16_t most_dip;  /* 0 for no limit */
    int16_t grow;      /* its share of what the others leave */
} extent;

#define GROW ((extent){.grow = 1})

static inline extent fixed(int dip)
{
    return (extent){(int16_t)dip, (int16_t)dip, 0};
}

enum { SLIDER_RANGE = 1 << 20, MAX_COLUMNS = 32 };

struct activity;
typedef void (*item_handler)(struct activity *owner, int value);

/* A table's cell, or a mark on a slider. */
typedef struct {
    const char *text;
    float amount;
    tone tone;
    icon icon;
    int value;
    item_handler press;
} item_part;

typedef enum { SERIES_LINE, SERIES_DASHED, SERIES_DOTS } series_style;

typedef struct {
    const char *name; /* for the legend, if there are several */
    series_style style;
    tone tone;
    const vec *points; /* by rising x */
    int count;
} chart_series;

enum { MAX_SERIES = 3 };

/* The vertical axis starts at 0, unless there are no bars and all values keep far from it. */
typedef struct {
    chart_series series[MAX_SERIES];
    const char *x_title; /* each with its unit */
    const char *y_title;
    const char *x_labels[3]; /* if the first is set, these replace the numbers along the bottom */
    float y_most;            /* if set, higher values stay at this height */
    /* If set, only the first series has notes, and this words them. */
    phrase (*note)(const void *context, int dot);
    const void *note_context;
    int chosen_dot;    /* whose note shows while the chart has the keyboard */
    const char *empty; /* shown if there is no point */
} chart;

/* The same in every scene that has the item; never 0. */
typedef uint32_t item_id;

typedef struct {
    item_kind kind;
    item_look look;
    item_layer layer;
    extent width;
    extent height;
    point pad_dip;
    int gap_dip;
    int cell_dip;
    int count;

    const char *text;
    const char *detail;
    const char *spoken; /* what a screen reader says, if not the above */
    const char *tip;
    const item_part *parts;
    int part_count;
    float amount; /* of a meter or slider, from 0 to 1 */
    const chart *chart;
    font font;
    tone tone;
    icon icon;

    /* A press calls this, or else gives the action. Either gets the value, which also tells an
     * item from its like. */
    item_handler press;
    int action;
    int value;

    bool scrolls;
    bool centred;     /* a column's narrower items, or a line of text */
    bool at_end;      /* a column's items lie at its bottom, and a table's column at its right */
    bool lines_up;    /* its padding is the frame's margin */
    bool is_unfolded; /* reveal_unfolded scrolls to it */
    bool is_whole; /* it is spoken as one with all that it holds, as it is if it can be pressed */
    bool icon_only;
    bool folds; /* to its icon, where there is no room for its text */
    bool disabled;
    bool toggles; /* it is on or off */
    bool unfolds; /* it is ticked while more shows under it */
    bool ticked;
    bool takes_enter;     /* even while the board takes moves */
    bool selects_many;    /* a table's rows */
    bool presses_at_once; /* one click on a table's row is enough */

    /* The scene sets these. What an item holds follows it, up to `end`. */
    item_id id;
    int parent;
    int end;
} item;

typedef struct {
    /* One of these two, or neither if there is no board. */
    const ms_game *game;
    const ms_view *view;
    const ms_gesture *gesture; /* the held buttons, if they push cells down */
    ms_size room; /* if set, the cells are those of this larger board, so that boards look alike */
    bool takes_moves;
    bool hidden;        /* paused */
    item_handler click; /* if it takes no moves; it gets the cell */

    /* Each is NULL, or has a value per cell. */
    const uint8_t *highlights;
    const double *risk;
    const uint8_t *heat; /* up to MAX_HEAT */
    bool muted;          /* as under a heat map, so that small marks stand out */
    bool risk_estimated;
    bool has_far_risk; /* cells that touch no number show none, since a legend gives it */

    phrase (*note)(const void *context, int cell); /* more to say of a cell; may be NULL */
    const void *note_context;

    int outlined_cell; /* these are MS_NO_CELL unless set */
    int start_cell;
    int safe_cell;
    int last_cell; /* where motion spreads from */
    int sunk_cell;
    ms_sink sink;
    int cursor;
    int hovered_cell;
    bool has_pointer; /* a replay's, in sixteenths of a cell */
    point pointer;
    const point *trail; /* likewise */
    int trail_count;
    bool trail_jumps; /* nothing is known of the way between its points */

    int mines_left;
    int seconds;
    bool counts_clicks; /* in place of the seconds */
    int clicks;
    face_mood mood;
} scene_board;

enum { MAX_ITEMS = 512, SCENE_BYTES = 1 << 17, NO_ITEM = -1, ROOT_ITEM = 0 };

typedef enum {
    SCREEN_GAME,  /* the small window, which hugs its board */
    SCREEN_BOARD, /* the large window, around a board */
    SCREEN_PAGE,
    SCREEN_SHEET /* only an activity is one, over any of the others */
} screen_kind;

typedef struct {
    uint64_t screen; /* changes when this is no longer the same game or page */
    screen_kind kind;
    const char *title; /* for the title bar; NULL for the program's name alone */
    const char *hidden_text;
    const char *news;  /* it came unasked, so it is spoken once, when it first shows */
    point room_dip;    /* the client, in dips that grow with the text */
    item_id open_list; /* the chooser's */
    scene_board board;
    /* The glossary's terms that the screen may come to show, as it scrolls or plays. They are
     * explained from the start, so that nothing shifts. */
    uint32_t later_terms;
    bool is_glossary;     /* it explains its terms itself */
    uint64_t tab_subject; /* changes when the chosen tab is about other games */
    bool tab_waits;       /* for what a task is working out */

    int layers[LAYER_COUNT]; /* these are items, or NO_ITEM */
    int board_item;
    int focused;
    int focused_row; /* of the focused table */
    int hovered;
    int pushed;
    bool focus_shown;
    point pointer; /* in the window, while it hovers over an item */

    bool overflowed; /* something found no room, which is a bug */
    int holder;      /* where the next item goes */
    int lost_holders;
    int item_count;
    size_t used;
    item items[MAX_ITEMS];
    item spare;
    _Alignas(8) char memory[SCENE_BYTES];
} scene;

/* Leaves only the root. */
void scene_clear(scene *s);

/* Shows a game or a position, with its counter and face. */
void scene_show_game(scene *s, const ms_game *game);
void scene_show_view(scene *s, const ms_view *view);

static inline void scene_show_clicks(scene *s, int clicks)
{
    s->board.counts_clicks = true;
    s->board.clicks = clicks;
}

/* Adds an item, copying its texts, parts and chart but not the chart's points. Returns the copy, in
 * which all may be adjusted but its kind and layer. */
item *scene_add(scene *s, item new_item);

/* The same, and it holds what is added until scene_end. */
item *scene_begin(scene *s, item new_item);
void scene_end(scene *s);

/* Ends all that is open. */
void scene_end_all(scene *s);

/* Memory that lasts as long as the scene, or NULL. */
void *scene_take(scene *s, size_t size);

/* Gives the board highlights that are the scene's own, and start blank. NULL if there is no room.
 */
uint8_t *scene_take_highlights(scene *s);

/* A copy that lasts as long as the scene. */
const char *scene_keep(scene *s, const char *text);

/* NO_ITEM if it is not in this scene. */
int scene_find(const scene *s, item_id id);

/* The list, the sheet or the root: only what this holds takes input. */
int scene_front(const scene *s);

static inline bool scene_holds(const scene *s, int holder, int index)
{
    return index >= holder && index < s->items[holder].end;
}

static inline bool item_can_be_pressed(const item *it)
{
    return it->press != NULL || it->action != 0 || it->look == LOOK_CHOOSER;
}

static inline bool item_is_whole(const item *it)
{
    return it->kind <= ITEM_GRID && (it->is_whole || item_can_be_pressed(it));
}

/* Whether it is spoken as a part of what holds it. */
bool scene_is_within_whole(const scene *s, const item *it);

/* Whether the keyboard can stop on it. */
bool item_takes_focus(const item *it);

/* NULL if there is no board. */
const ms_view *scene_view(const scene *s);

/* All zero if there is no board. */
ms_size scene_size(const scene *s);

/* The board that the cells are sized for. */
ms_size scene_room(const scene *s);

cell_look scene_cell(const scene *s, int cell);

/* Whether each cell of the row looks like its state in the view and no more, as most do in play. */
bool scene_row_is_bare(const scene *s, int row);

#endif
