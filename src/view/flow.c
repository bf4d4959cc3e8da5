#include "view/flow.h"

#include "view/items/items.h"

enum { PAGE_CELL_DIP = 26, PAGE_BOARD_DIP = 300, MAX_COLUMNS = 16 };

/* An item and those below it, as a range of `order`. */
typedef struct {
    int first;
    int end;
    int width;
} column;

typedef struct {
    const scene *scene;
    ruler *ruler;
    int order[MAX_ITEMS];
    int count;
    int width;
    int gap;
    rect *boxes;
} flow;

int flow_board_cell_px(const scene *s, const ruler *r, int width)
{
    const ms_size size = scene_size(s);
    return clamp_int(min_int(width / max_int(1, size.width),
                             ruler_px(r, PAGE_BOARD_DIP) / max_int(1, size.height)),
                     1, ruler_px(r, PAGE_CELL_DIP));
}

static const item *item_at(const flow *f, int position)
{
    return &f->scene->items[f->order[position]];
}

static column column_from(const flow *f, int first)
{
    const item *head = item_at(f, first);
    column c = {first, first, 0};

    do {
        c.width = max_int(c.width, head->share <= 0 ? item_width(item_at(f, c.end), f->ruler) : 0);
        c.end++;
    } while (c.end < f->count && item_at(f, c.end)->below);
    if (head->share > 0) {
        c.width = (int)((float)(f->width + f->gap) * head->share + 0.01F) - f->gap;
    } else if (head->share < 0) {
        /* Text beside buttons wraps into half the row before it takes a row of its own. */
        c.width = min_int(c.width, f->width / 2);
    }
    c.width = clamp_int(c.width, 1, f->width);
    return c;
}

/* Returns how many columns share the row that starts at `first`. */
static int gather_row(const flow *f, int first, column *columns)
{
    int used = -f->gap;
    int rest = -1;
    int count = 0;

    for (int at = first; at < f->count && count < MAX_COLUMNS; at = columns[count++].end) {
        columns[count] = column_from(f, at);
        if (count > 0 && item_at(f, at)->starts_row) {
            break;
        }
        if (count > 0 && used + f->gap + columns[count].width > f->width) {
            /* What follows a stretching column stays together, on the next row. */
            const bool whole = item_at(f, at)->share == 1;
            while (!whole && rest >= 0 && count > rest + 1) {
                used -= f->gap + columns[--count].width;
            }
            break;
        }
        rest = item_at(f, at)->share < 0 ? count : rest;
        used += f->gap + columns[count].width;
    }
    if (rest >= 0) {
        columns[rest].width += f->width - used;
    } else if (count > 0 && f->width - used < count && item_at(f, first)->share > 0) {
        columns[count - 1].width += f->width - used;
    }
    return count;
}

/* Lines of text and rows of a table sit close, and a heading keeps away from what is above. */
static int gap_between(const flow *f, const item *above, const item *under)
{
    if (above->kind == ITEM_ROW && under->kind == ITEM_ROW) {
        return 0;
    }
    if (under->kind == ITEM_TEXT && under->font == FONT_HEADING) {
        return 2 * f->gap;
    }
    return above->kind == ITEM_TEXT && under->kind == ITEM_TEXT && under->below
               ? (under->zone == ZONE_BAR ? 0 : f->gap / 3)
               : f->gap;
}

static int place_column(const flow *f, column c, point at)
{
    int y = at.y;

    for (int i = c.first; i < c.end; i++) {
        const item *it = item_at(f, i);
        const int cell_px = flow_board_cell_px(f->scene, f->ruler, c.width);
        const int height = it->kind == ITEM_BOARD ? cell_px * scene_size(f->scene).height
                                                  : item_height(it, f->ruler, c.width);
        const bool own_width = it->below && it->share == 0;
        y += i > c.first ? gap_between(f, item_at(f, i - 1), it) : 0;
        if (f->boxes != NULL) {
            f->boxes[f->order[i]] = rect_sized(
                at.x, y, own_width ? min_int(c.width, item_width(it, f->ruler)) : c.width, height);
        }
        y += height;
    }
    return y - at.y;
}

/* Cards side by side are equally tall, and what stands beside a button is level with it. */
static int place_row(const flow *f, const column *columns, int count, point at)
{
    int heights[MAX_COLUMNS];
    int height = 0;
    bool centred = false;

    for (int i = 0; i < count; i++) {
        const item_kind kind = item_at(f, columns[i].first)->kind;
        heights[i] = place_column(f, columns[i], at);
        height = max_int(height, heights[i]);
        centred = centred || kind == ITEM_BUTTON || kind == ITEM_FIELD || kind == ITEM_PICTURE;
    }
    for (int i = 0; i < count && f->boxes != NULL; i++) {
        const item_kind last = item_at(f, columns[i].end - 1)->kind;
        place_column(f, columns[i],
                     (point){at.x, at.y + (centred ? (height - heights[i]) / 2 : 0)});
        if (!centred &&
            (last == ITEM_CHART || (last == ITEM_CARD && columns[i].end == columns[i].first + 1))) {
            f->boxes[f->order[columns[i].end - 1]].bottom = at.y + height;
        }
        at.x += columns[i].width + f->gap;
    }
    return height;
}

int flow_zone(const scene *s, ruler *r, zone which, rect area, rect *boxes)
{
    const int gap_dip =
        which == ZONE_PAGE ? 10 : (which == ZONE_PANEL || which == ZONE_RESERVE ? 6 : 4);
    flow f = {s, r, .width = max_int(1, rect_width(area)), .gap = ruler_px(r, gap_dip)};
    int y = area.top;

    f.boxes = boxes;
    for (int i = 0; i < s->item_count; i++) {
        if (s->items[i].zone == which) {
            f.order[f.count++] = i;
        }
    }
    for (int at = 0; at < f.count;) {
        column columns[MAX_COLUMNS];
        const int count = max_int(1, gather_row(&f, at, columns));
        y += at > 0 ? gap_between(&f, item_at(&f, at - 1), item_at(&f, at)) : 0;
        y += place_row(&f, columns, count, (point){area.left, y});
        at = columns[count - 1].end;
    }
    return y - area.top;
}
