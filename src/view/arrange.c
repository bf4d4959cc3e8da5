#include "view/arrange.h"

#include "view/frame.h"
#include "view/items/items.h"
#include "view/items/table.h"

#include <string.h>

enum { POPUP_MARGIN_DIP = 8, LIST_GAP_DIP = 4 };

/* Until an item is placed, its box holds only its size, and its left within what holds it. */
typedef struct {
    layout *l;
    const scene *s;
    ruler *r;
    const layout_request *request;
    width_range widths[MAX_ITEMS];
    bool starts_line[MAX_ITEMS];
} arranging;

#define EACH_CHILD(s, index, child)                                                                \
    for (int(child) = (index) + 1; (child) < (s)->items[index].end; (child) = (s)->items[child].end)

static bool flows(const item *it)
{
    return it->kind <= ITEM_GRID;
}

static int within(const arranging *a, int px, extent e)
{
    return clamp_int(px, ruler_text_px(a->r, e.least_dip),
                     e.most_dip > 0 ? ruler_text_px(a->r, e.most_dip) : INT32_MAX);
}

static point padding(const arranging *a, const item *it)
{
    return (point){it->lines_up ? frame_margin_px(a->r, a->request->cell_px)
                                : ruler_px(a->r, it->pad_dip.x),
                   ruler_px(a->r, it->pad_dip.y)};
}

static int gap_of(const arranging *a, const item *it)
{
    return ruler_px(a->r, it->gap_dip);
}

static void find_widths(arranging *a, int index)
{
    const item *it = &a->s->items[index];
    const int pad = 2 * padding(a, it).x;
    width_range w = flows(it) ? (width_range){0, 0} : item_widths(it, a->s, a->r);

    for (int i = index + 1; flows(it) && i < it->end; i = a->s->items[i].end) {
        const bool lined = it->kind == ITEM_ROW && it->gap_dip == 0;
        w.least = lined ? w.least + a->widths[i].least : max_int(w.least, a->widths[i].least);
        w.fitting = it->kind == ITEM_COLUMN
                        ? max_int(w.fitting, a->widths[i].fitting)
                        : w.fitting + a->widths[i].fitting + (i > index + 1) * gap_of(a, it);
    }
    w.least = it->width.grow > 0 && it->width.least_dip > 0 ? -pad : w.least;
    a->widths[index] =
        (width_range){within(a, w.least + pad, it->width), within(a, w.fitting + pad, it->width)};
}

static void set_span(arranging *a, int index, int left, int width)
{
    a->l->items[index] = rect_sized(left, 0, width, 0);
}

static void share_column(arranging *a, int index, int room)
{
    EACH_CHILD(a->s, index, i)
    {
        const item *it = &a->s->items[i];
        const bool hugs =
            it->width.grow == 0 && (it->kind == ITEM_BUTTON || it->kind == ITEM_PICTURE);
        const int width = min_int(room, hugs ? a->widths[i].fitting : within(a, room, it->width));
        set_span(a, i, a->s->items[index].centred ? (room - width) / 2 : 0, width);
        a->starts_line[i] = true;
    }
}

static void share_grid(arranging *a, int index, int room)
{
    const item *grid = &a->s->items[index];
    const int gap = gap_of(a, grid);
    const int fitting = (room + gap) / max_int(1, ruler_text_px(a->r, grid->cell_dip) + gap);
    int columns = clamp_int(fitting, 1, grid->count > 0 ? grid->count : fitting);
    int place = 0;

    /* Four cards stand two by two sooner than three and one. */
    while (grid->count % columns != 0) {
        columns--;
    }
    EACH_CHILD(a->s, index, i)
    {
        const int left = (room + gap) * place / columns;
        a->starts_line[i] = place == 0;
        set_span(a, i, left, (room + gap) * (place + 1) / columns - gap - left);
        place = (place + 1) % columns;
    }
}

/* Each item of the line has its least. Those that do not grow are served first, and in order. */
static void share_line(arranging *a, int first, int end, int spare, int gap)
{
    const item *items = a->s->items;
    rect *boxes = a->l->items;
    int shares = 0;

    for (int i = first; i < end; i = items[i].end) {
        const int wish = a->widths[i].fitting - boxes[i].right;
        const bool served = items[i].width.grow == 0 && (!items[i].folds || wish <= spare);
        const int more = served ? clamp_int(wish, 0, spare) : 0;
        boxes[i].right += more;
        spare -= more;
        shares += items[i].width.grow;
    }
    for (int limited = 1; limited >= 0; limited--) {
        for (int i = first; i < end; i = items[i].end) {
            const extent e = items[i].width;
            if (e.grow > 0 && shares > 0 && (e.most_dip > 0) == limited) {
                const int more = max_int(0, within(a, boxes[i].right + spare * e.grow / shares, e) -
                                                boxes[i].right);
                boxes[i].right += min_int(more, spare);
                spare -= min_int(more, spare);
                shares -= e.grow;
            }
        }
    }
    for (int i = first, x = 0; i < end; i = items[i].end) {
        set_span(a, i, x, boxes[i].right);
        x = boxes[i].right + gap;
    }
}

static void share_row(arranging *a, int index, int room)
{
    const int gap = gap_of(a, &a->s->items[index]);
    int first = index + 1;
    int used = -gap;

    EACH_CHILD(a->s, index, i)
    {
        const int least = min_int(room, a->widths[i].least);
        if (i > first && used + gap + least > room) {
            share_line(a, first, i, room - used, gap);
            first = i;
            used = -gap;
        }
        a->starts_line[i] = i == first;
        set_span(a, i, 0, least);
        used += gap + least;
    }
    share_line(a, first, a->s->items[index].end, room - used, gap);
}

/* Gives the height and the largest share of the line that starts at `first`, and returns its end.
 */
static int measure_line(const arranging *a, int first, int end, int *height, int *grow)
{
    int i = first;

    *height = *grow = 0;
    do {
        *height = max_int(*height, rect_height(a->l->items[i]));
        *grow = max_int(*grow, a->s->items[i].height.grow);
        i = a->s->items[i].end;
    } while (i < end && !a->starts_line[i]);
    return i;
}

static int content_height(const arranging *a, int index, int *shares)
{
    const item *it = &a->s->items[index];
    int total = 2 * padding(a, it).y;

    *shares = 0;
    for (int i = index + 1, height = 0, grow = 0; i < it->end;) {
        total += i > index + 1 ? gap_of(a, it) : 0;
        i = measure_line(a, i, it->end, &height, &grow);
        total += height;
        *shares += grow;
    }
    return total;
}

static void find_height(arranging *a, int index)
{
    const item *it = &a->s->items[index];
    rect *box = &a->l->items[index];
    int shares = 0;
    /* What grows and scrolls asks for no more than its least. */
    const bool yields = it->height.grow > 0 && (it->scrolls || it->kind == ITEM_TABLE);
    const int height = flows(it) ? content_height(a, index, &shares)
                                 : item_height(it, a->s, a->r, rect_width(*box));

    box->bottom = within(a, yields ? 0 : height, it->height);
}

/* Whether its size and place are its parent's to share out, or else its own as a layer. */
static bool is_shared_out(const scene *s, int index, int layer)
{
    while (index != layer && flows(&s->items[s->items[index].parent]) &&
           s->items[index].layer == LAYER_FLOW) {
        index = s->items[index].parent;
    }
    return index == layer;
}

/* Returns the height that the layer's item would like. */
static int size_layer(arranging *a, int layer, int most_width, bool fills)
{
    static void (*const shares[])(arranging *, int, int) = {
        [ITEM_COLUMN] = share_column, [ITEM_ROW] = share_row, [ITEM_GRID] = share_grid};
    const scene *s = a->s;
    const int end = s->items[layer].end;

    for (int i = end - 1; i >= layer; i--) {
        if (is_shared_out(s, i, layer)) {
            find_widths(a, i);
        }
    }
    set_span(a, layer, 0, fills ? most_width : min_int(most_width, a->widths[layer].fitting));
    for (int i = layer; i < end; i = flows(&s->items[i]) ? i + 1 : s->items[i].end) {
        const item *it = &s->items[i];
        if (flows(it)) {
            shares[it->kind](a, i, max_int(1, rect_width(a->l->items[i]) - 2 * padding(a, it).x));
        }
    }
    for (int i = end - 1; i >= layer; i--) {
        if (is_shared_out(s, i, layer)) {
            find_height(a, i);
        }
    }
    return a->l->items[layer].bottom;
}

static void place_line(arranging *a, int holder, int first, int end, point at, int height)
{
    const item *parent = &a->s->items[holder];
    const rect clip = a->l->clips[holder];

    for (int i = first; i < end; i = a->s->items[i].end) {
        const item *it = &a->s->items[i];
        const rect own = a->l->items[i];
        const bool fills = it->height.grow > 0 || parent->kind == ITEM_GRID;
        const int tall = fills ? within(a, height, it->height) : own.bottom;
        a->l->items[i] = rect_sized(at.x + own.left, at.y + (fills ? 0 : (height - tall) / 2),
                                    rect_width(own), tall);
        a->l->clips[i] = parent->scrolls ? rect_overlap(clip, a->l->items[holder]) : clip;
    }
}

static void place_children(arranging *a, int index)
{
    const item *it = &a->s->items[index];
    const rect box = a->l->items[index];
    int shares = 0;
    const int content = content_height(a, index, &shares);
    int spare = max_int(0, rect_height(box) - content);
    point at = {box.left + padding(a, it).x, box.top + padding(a, it).y};

    if (it->scrolls) {
        at.y -= layout_add_scroller(a->l, a->r, index, layout_recall(a->request, it), box,
                                    (point){0, content})
                    .y;
    } else if (content > rect_height(box)) {
        a->l->crowded = index;
    }
    if (shares == 0) {
        at.y += it->at_end ? spare : (it->kind == ITEM_ROW) * spare / 2;
    }
    for (int i = index + 1, height = 0, grow = 0; i < it->end;) {
        const int end = measure_line(a, i, it->end, &height, &grow);
        const int more = spare * grow / max_int(1, shares);
        place_line(a, index, i, end, at, height + more);
        at.y += height + more + gap_of(a, it);
        spare -= more;
        shares -= grow;
        i = end;
    }
}

static void place_layer(arranging *a, int layer, rect box)
{
    layout *l = a->l;
    const scene *s = a->s;

    l->items[layer] = box;
    l->clips[layer] = l->client;
    for (int i = layer; i < s->items[layer].end;
         i = flows(&s->items[i]) ? i + 1 : s->items[i].end) {
        const item *it = &s->items[i];
        if (flows(it)) {
            place_children(a, i);
        } else if (it->kind == ITEM_TABLE) {
            table_place(l, s, a->r, a->request, i);
        } else if (it->kind == ITEM_BOARD) {
            frame_place_bare_board(l, a->r, i);
        } else if (it->kind == ITEM_FRAME && it->end == i + 5) {
            frame_place(l, s, a->r, a->request, i);
            EACH_CHILD(s, i, part)
            {
                l->clips[part] = l->clips[i];
            }
        }
    }
}

/* Under its chooser, or above if there is more room. */
static rect list_box(arranging *a, int list, rect room)
{
    const rect chooser = a->l->items[a->s->items[list].parent];
    const int gap = ruler_px(a->r, LIST_GAP_DIP);
    const int wanted = size_layer(a, list, rect_width(room), false);
    const int width = rect_width(a->l->items[list]);
    const int below = room.bottom - chooser.bottom - gap;
    const int above = chooser.top - gap - room.top;
    const int height = min_int(wanted, min_int(max_int(below, above), rect_height(room)));
    const int top = height <= below ? chooser.bottom + gap : chooser.top - gap - height;

    return rect_sized(clamp_int(chooser.left, room.left, room.right - width),
                      clamp_int(top, room.top, room.bottom - height), width, height);
}

static rect layer_box(arranging *a, item_layer which)
{
    const int index = a->s->layers[which];
    const rect room = rect_inset(a->l->client, ruler_px(a->r, POPUP_MARGIN_DIP));
    const rect given = which == LAYER_VEIL ? a->l->client : a->request->layers[which];

    if (which == LAYER_LIST) {
        return list_box(a, index, room);
    }
    if (which == LAYER_SHEET) {
        const int height = size_layer(a, index, rect_width(room), false);
        return rect_centred(room, rect_width(a->l->items[index]),
                            min_int(height, rect_height(room)));
    }
    size_layer(a, index, rect_width(given), true);
    return given;
}

void arrange_scene(layout *l, const scene *s, ruler *r, const layout_request *request)
{
    arranging a = {l, s, r, .request = request};

    memset(l, 0, offsetof(layout, scrollers));
    memset(l->items, 0, (size_t)s->item_count * sizeof *l->items);
    memset(l->clips, 0, (size_t)s->item_count * sizeof *l->clips);
    l->crowded = NO_ITEM;
    l->size = scene_size(s);
    l->cell_px = 1;
    l->client = l->items[ROOT_ITEM] = l->clips[ROOT_ITEM] =
        (rect){0, 0, request->client.x, request->client.y};
    for (item_layer which = LAYER_MAIN; which < LAYER_COUNT; which++) {
        if (s->layers[which] != NO_ITEM) {
            place_layer(&a, s->layers[which], layer_box(&a, which));
        }
    }
}

point arrange_sheet_size(layout *l, const scene *s, ruler *r, int width)
{
    arranging a = {l, s, r, .request = &(layout_request){.cell_px = 0}};
    const int margins = 2 * ruler_px(r, POPUP_MARGIN_DIP);
    const int height = size_layer(&a, s->layers[LAYER_SHEET], width - margins, false);

    return (point){rect_width(l->items[s->layers[LAYER_SHEET]]) + margins, height + margins};
}
