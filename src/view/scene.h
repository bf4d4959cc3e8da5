/* What is on screen, as plain values. An activity fills one in; painting, hit testing and screen
 * readers only read it, and none of them asks who made it. It borrows its maker's memory, and
 * holds until the next input. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "minesweeper/play.h"
#include "text/text.h"
#include "view/art/cell_art.h"
#include "view/art/header_art.h"
#include "view/art/icon_art.h"
#include "view/type.h"

#include <stddef.h>

/* A scene is a page, or else a board in its frame with the other zones around it. */
typedef enum {
    ZONE_STRIP,   /* right under the board: a seek bar, meters */
    ZONE_BAR,     /* the status or the result, with buttons */
    ZONE_PANEL,   /* the coach or a notice */
    ZONE_RESERVE, /* never shown: the panel is at least as tall, so that it keeps one size */
    ZONE_SIDE,    /* the counters */
    ZONE_PAGE,
    ZONE_COUNT
} zone;

typedef enum {
    ITEM_TEXT,    /* wrapped, after its icon if it has one */
    ITEM_BUTTON,  /* an icon, a text or both; with `icon_only` the text just names it */
    ITEM_CARD,    /* any of a picture, an icon, a text, a figure, a detail and a meter */
    ITEM_ROW,     /* a table's row, with tabs between its cells; FONT_STRONG makes a header */
    ITEM_METER,   /* a text, a figure and a bar */
    ITEM_SHARES,  /* one bar divided among `parts`, with its legend */
    ITEM_CHART,   /* `text` is its caption, and `spoken` its text form */
    ITEM_PICTURE, /* a small board */
    ITEM_SLIDER,  /* its action gets the place from 0 to SLIDER_RANGE; `parts` are marks on it */
    ITEM_FIELD,   /* a box to type in, which the host supplies; `detail` is what it starts with */
    ITEM_BOARD    /* on a page, the place of the scene's board */
} item_kind;

enum { SLIDER_RANGE = 1 << 20 };

/* A part of a whole, or a mark on a slider whose press gives `action` and `value`. */
typedef struct {
    const char *text;
    float amount;
    tone tone;
    icon icon;
    int action;
    int value;
} item_part;

typedef enum { SERIES_LINE, SERIES_DASHED, SERIES_DOTS, SERIES_BARS } series_style;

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
    const char *x_ends[2]; /* if set, these replace the numbers along the bottom */
    const char *empty;     /* shown if there is no point */
} chart;

/* An item with this share takes what the others in its row leave. */
#define SHARE_REST (-1.0F)

/* Items flow in rows, in the order in which they were added to their zone. */
typedef struct {
    item_kind kind;
    zone zone;
    float share;     /* of the row's width; 0 for the item's own width */
    bool starts_row; /* otherwise only when it does not fit */
    bool below;      /* under the item before it, in the same column */
    int height_dip;  /* of a chart; the least of a card; a picture's cells */

    const char *text;
    const char *detail;
    const char *figure;
    const char *spoken;  /* what a screen reader says, if not the above */
    const char *tip;     /* the tooltip */
    const char *picture; /* as picture.h describes */
    font font;
    tone tone;
    icon icon;
    bool icon_only;
    bool has_meter;
    float amount; /* of a meter or slider, from 0 to 1 */
    const item_part *parts;
    int part_count;
    const chart *chart;

    int action; /* 0 if it cannot be pressed */
    int value;
    bool disabled;
    bool toggles; /* it is on or off */
    bool ticked;
    bool primary;     /* Enter presses it, unless the board takes moves */
    bool takes_enter; /* even then */
} item;

typedef struct {
    /* One of these two, or neither if there is no board. */
    const ms_game *game;
    const ms_view *view;
    const ms_gesture *gesture; /* the held buttons, if they push cells down */
    int cell_dip; /* 0 for the player's zoom; else a size of its own, which zooming does not store
                   */
    ms_size
        room; /* if set, the frame is that of this larger board, so that boards share a window */
    bool takes_moves;
    bool hidden;      /* paused */
    int click_action; /* if it takes no moves: what a click gives, with the cell added to the value
                       */
    int click_value;

    /* Each is NULL, or has a value per cell. */
    const uint8_t *highlights;
    const double *risk;
    const uint8_t *heat; /* up to MAX_HEAT */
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

    int mines_left;
    int seconds;
    face_mood mood;
} scene_board;

enum { MAX_ITEMS = 160, SCENE_BYTES = 32768, NO_ITEM = -1 };

typedef struct {
    uint64_t screen; /* changes when this is no longer the same game or page */
    bool is_page;
    const char *title; /* for the title bar; NULL for the program's name alone */
    const char *hidden_text;
    scene_board board;
    item face;
    int focused; /* items, or NO_ITEM. The face is MAX_ITEMS. */
    int hovered;
    int pushed;
    point pointer; /* in the window, while it hovers over an item */
    int item_count;
    size_t used;
    item items[MAX_ITEMS];
    item spare;
    _Alignas(8) char memory[SCENE_BYTES];
} scene;

enum { FACE_ITEM = MAX_ITEMS };

void scene_clear(scene *s);

/* Shows a game or a position, with its counter and face. */
void scene_show_game(scene *s, const ms_game *game);
void scene_show_view(scene *s, const ms_view *view);

/* Adds an item, copying its texts, parts and chart but not the chart's points. All but buttons
 * and pictures take a whole row unless given a share. Returns the copy, to be adjusted. */
item *scene_add(scene *s, zone where, item new_item);

/* A copy that lasts as long as the scene. Empty if the scene is full. */
const char *scene_keep(scene *s, const char *text);

static inline const item *scene_item(const scene *s, int index)
{
    return index == FACE_ITEM ? &s->face : &s->items[index];
}

bool scene_has_zone(const scene *s, zone where);

/* NULL if there is no board. */
const ms_view *scene_view(const scene *s);

/* All zero if there is no board. */
ms_size scene_size(const scene *s);

/* The board that the frame is sized for. */
ms_size scene_room(const scene *s);

cell_look scene_cell(const scene *s, int cell);

/* Whether each cell of the row looks like its state in the view and no more, as most do in play. */
bool scene_row_is_bare(const scene *s, int row);

/* If it does not, no number says anything of it. */
bool view_touches_open_cell(const ms_view *view, int cell);

/* Whether the keyboard can stop on it. */
bool item_takes_focus(const item *it);

#endif
