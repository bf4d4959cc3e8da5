#include "view/layout.h"

#include "view/flow.h"

#include <string.h>

enum {
    MARGIN_DIP = 14,
    BEVEL_DIP = 3,
    HEADER_DIP = 42,
    HEADER_TOP_DIP = 11,
    FACE_DIP = 34,
    NARROWEST_DIP = 9 * DEFAULT_CELL_DIP,
    PADDING_DIP = 10,
    BAR_DIP = 42,
    WIDEST_TEXT_DIP = 900,
    SIDE_DIP = 172,
    PANEL_BESIDE_DIP = 280,
    PAGE_DIP = 780,
    PAGE_PADDING_DIP = 20
};

/* The frame grows with the cells, but only so far. */
static int frame_px(const ruler *r, int cell_px, int dip)
{
    const int normal = ruler_px(r, DEFAULT_CELL_DIP);
    return (dip * clamp_int(cell_px, normal, 2 * normal) + DEFAULT_CELL_DIP / 2) / DEFAULT_CELL_DIP;
}

static int board_top(const ruler *r, int cell_px)
{
    return frame_px(r, cell_px, HEADER_TOP_DIP) + frame_px(r, cell_px, HEADER_DIP) +
           frame_px(r, cell_px, MARGIN_DIP);
}

static point frame_size(const ruler *r, int cell_px, int columns, int rows)
{
    const int margin = frame_px(r, cell_px, MARGIN_DIP);
    return (point){max_int(columns * cell_px, frame_px(r, cell_px, NARROWEST_DIP)) + 2 * margin,
                   board_top(r, cell_px) + rows * cell_px + margin};
}

/* Sets a zone's items in the middle of `area`'s width, and returns the zone's height. */
static int place_zone(layout *l, const scene *s, ruler *r, zone which, rect area)
{
    const int pad = ruler_px(r, PADDING_DIP);
    /* Text lines up with the board, unless it needs every pixel. */
    const int side = rect_width(area) > ruler_px(r, 2 * SIDE_DIP) ? ruler_px(r, MARGIN_DIP) : pad;
    const int width = min_int(rect_width(area) - 2 * side, ruler_text_px(r, WIDEST_TEXT_DIP));
    const rect inside = rect_centred(area, width, rect_height(area));
    const int content = flow_zone(s, r, which, inside, NULL);
    int height = content + 2 * pad;
    int top = pad;

    if (content == 0) {
        return 0;
    }
    if (which == ZONE_BAR) {
        height = max_int(ruler_text_px(r, BAR_DIP),
                         content + (content > ruler_text_px(r, BAR_DIP - 6)) * pad * 3 / 2);
        top = (height - content) / 2;
    } else if (which == ZONE_STRIP) {
        top = pad / 3;
        height = content + top;
    }
    if (l != NULL) {
        flow_zone(s, r, which, rect_moved(inside, 0, top), l->items);
        l->zones[which] = rect_sized(area.left, area.top, rect_width(area), height);
    }
    return height;
}

static int zone_height(const scene *s, ruler *r, zone which, int width)
{
    return place_zone(NULL, s, r, which, (rect){0, 0, width, 0});
}

static int under_frame(const scene *s, ruler *r, int width)
{
    return zone_height(s, r, ZONE_STRIP, width) + zone_height(s, r, ZONE_BAR, width);
}

static int side_width(const scene *s, const ruler *r)
{
    return scene_has_zone(s, ZONE_SIDE) ? ruler_text_px(r, SIDE_DIP) : 0;
}

point layout_panel_size(const scene *s, ruler *r, const layout_request *request, int width)
{
    if (s->is_page || !scene_has_zone(s, ZONE_PANEL)) {
        return (point){0, 0};
    }
    if (request->panel_side != PANEL_BELOW) {
        return (point){ruler_text_px(r, PANEL_BESIDE_DIP), 0};
    }
    return (point){
        0, max_int(request->least_panel_px, max_int(zone_height(s, r, ZONE_PANEL, width),
                                                    zone_height(s, r, ZONE_RESERVE, width)))};
}

int layout_panel_beside_height(const scene *s, ruler *r)
{
    const int width = ruler_text_px(r, PANEL_BESIDE_DIP);
    return max_int(zone_height(s, r, ZONE_PANEL, width), zone_height(s, r, ZONE_RESERVE, width));
}

static point size_around(const scene *s, ruler *r, const layout_request *request, point frame)
{
    const int side = side_width(s, r);
    const int width = max_int(frame.x + side, request->least_width_px);

    return (point){width,
                   max_int(frame.y, zone_height(s, r, ZONE_SIDE, side)) + under_frame(s, r, width)};
}

static rect page_column(const ruler *r, int width)
{
    const int pad = ruler_px(r, PAGE_PADDING_DIP);
    const int inside = min_int(width, ruler_text_px(r, PAGE_DIP)) - 2 * pad;
    return rect_sized((width - inside) / 2, pad * 3 / 4, inside, 0);
}

static int page_height(const scene *s, ruler *r, int width)
{
    return flow_zone(s, r, ZONE_PAGE, page_column(r, width), NULL) +
           ruler_px(r, PAGE_PADDING_DIP) * 7 / 4;
}

point layout_wanted_size(const scene *s, ruler *r, const layout_request *request)
{
    if (s->is_page) {
        const int width = min_int(request->client.x, ruler_text_px(r, PAGE_DIP));
        return (point){width, min_int(request->client.y, page_height(s, r, width))};
    }
    return size_around(s, r, request,
                       frame_size(r, request->cell_px, scene_room(s).width, scene_room(s).height));
}

point layout_smallest_size(const scene *s, ruler *r, const layout_request *request)
{
    if (s->is_page) {
        return (point){ruler_text_px(r, PAGE_DIP * 2 / 3), ruler_px(r, 240)};
    }
    return size_around(
        s, r, request,
        frame_size(r, ruler_px(r, MIN_CELL_DIP), 0, min_int(scene_size(s).height, 6)));
}

int layout_fitting_cell(const scene *s, ruler *r, const layout_request *request, bool with_panel)
{
    const point panel =
        with_panel ? layout_panel_size(s, r, request, request->client.x) : (point){0, 0};
    const int width = request->client.x - panel.x;
    const point room = {width - side_width(s, r),
                        request->client.y - panel.y - under_frame(s, r, width)};

    for (int cell_px = ruler_px(r, MAX_CELL_DIP); cell_px >= ruler_px(r, MIN_CELL_DIP); cell_px--) {
        const point frame = frame_size(r, cell_px, scene_room(s).width, scene_room(s).height);
        if (frame.x <= room.x && frame.y <= room.y) {
            return cell_px;
        }
    }
    return 0;
}

static void set_scroll(layout *l, point wanted, point limit)
{
    l->scroll_limit = (point){max_int(0, limit.x), max_int(0, limit.y)};
    l->scroll = (point){clamp_int(wanted.x, 0, limit.x), clamp_int(wanted.y, 0, limit.y)};
}

static void place_board(layout *l, const ruler *r, point scroll)
{
    const int margin = frame_px(r, l->cell_px, MARGIN_DIP);
    const int top = board_top(r, l->cell_px);
    const point room = {rect_width(l->frame) - 2 * margin, rect_height(l->frame) - top - margin};
    const point board = {l->size.width * l->cell_px, l->size.height * l->cell_px};
    const point shown = {clamp_int(room.x, 1, board.x), clamp_int(room.y, 1, board.y)};
    const int header_width = clamp_int(frame_px(r, l->cell_px, NARROWEST_DIP), shown.x, room.x);
    const int lift = l->frame.top + max_int(0, room.y - shown.y) / 2;
    const int face = frame_px(r, l->cell_px, FACE_DIP);
    const rect v =
        rect_sized(l->frame.left + margin + (room.x - shown.x) / 2, top + lift, shown.x, shown.y);

    l->viewport = l->scrolled = v;
    l->header = rect_sized(l->frame.left + margin + (room.x - header_width) / 2,
                           frame_px(r, l->cell_px, HEADER_TOP_DIP) + lift, header_width,
                           frame_px(r, l->cell_px, HEADER_DIP));
    l->face = rect_centred(l->header, face, face);
    set_scroll(l, scroll, (point){board.x - shown.x, board.y - shown.y});
    l->origin = (point){v.left - l->scroll.x, v.top - l->scroll.y};
    /* Scroll bars lie in the margin, so that they take nothing from the board. */
    if (l->scroll_limit.x > 0) {
        l->scroll_bars[0] = (rect){v.left, v.bottom, v.right, v.bottom + margin};
    }
    if (l->scroll_limit.y > 0) {
        l->scroll_bars[1] = (rect){v.right, v.top, v.right + margin, v.bottom};
    }
}

static void place_game(layout *l, const scene *s, ruler *r, const layout_request *request)
{
    const point panel = layout_panel_size(s, r, request, request->client.x);
    const int left = request->panel_side == PANEL_LEFT ? panel.x : 0;
    const bool placed = panel.x > 0 && request->beside_height_px > 0;
    const rect game =
        rect_sized(left, placed ? request->beside_top_px : 0, request->client.x - panel.x,
                   placed ? request->beside_height_px : request->client.y - panel.y);
    rect rest = game;

    l->frame = (rect){game.left, game.top, game.right - side_width(s, r),
                      game.bottom - under_frame(s, r, rect_width(game))};
    place_board(l, r, request->scroll);
    place_zone(l, s, r, ZONE_SIDE, (rect){l->frame.right, game.top, game.right, l->frame.bottom});
    rest.top = l->frame.bottom;
    rest.top += place_zone(l, s, r, ZONE_STRIP, rest);
    place_zone(l, s, r, ZONE_BAR, rest);
    if (panel.x > 0 || panel.y > 0) {
        const rect area = panel.y > 0
                              ? (rect){0, game.bottom, game.right, l->client.bottom}
                              : rect_sized(left > 0 ? 0 : game.right, 0, panel.x, l->client.bottom);
        place_zone(l, s, r, ZONE_PANEL, area);
        l->zones[ZONE_PANEL] = area;
    }
}

static void place_page(layout *l, const scene *s, ruler *r, const layout_request *request)
{
    const point client = request->client;

    set_scroll(l, request->scroll, (point){0, page_height(s, r, client.x) - client.y});
    flow_zone(s, r, ZONE_PAGE, rect_moved(page_column(r, client.x), 0, -l->scroll.y), l->items);
    l->zones[ZONE_PAGE] = l->scrolled = l->client;
    if (l->scroll_limit.y > 0) {
        l->scroll_bars[1] = (rect){client.x - ruler_px(r, MARGIN_DIP), 0, client.x, client.y};
    }
    for (int i = 0; i < s->item_count; i++) {
        if (s->items[i].kind == ITEM_BOARD) {
            l->cell_px = flow_board_cell_px(s, r, rect_width(l->items[i]));
            l->viewport = l->items[i] =
                rect_centred(l->items[i], l->size.width * l->cell_px, l->size.height * l->cell_px);
            l->origin = (point){l->viewport.left, l->viewport.top};
        }
    }
}

void layout_compute(layout *l, const scene *s, ruler *r, const layout_request *request)
{
    memset(l, 0, sizeof *l);
    l->size = scene_size(s);
    l->cell_px = request->cell_px;
    l->bevel_px = frame_px(r, l->cell_px, BEVEL_DIP);
    l->client = (rect){0, 0, request->client.x, request->client.y};
    (s->is_page ? place_page : place_game)(l, s, r, request);
}

rect layout_cell(const layout *l, int cell)
{
    return rect_sized(l->origin.x + cell % l->size.width * l->cell_px,
                      l->origin.y + cell / l->size.width * l->cell_px, l->cell_px, l->cell_px);
}

int layout_cell_at(const layout *l, point p)
{
    if (!rect_holds(l->viewport, p)) {
        return MS_NO_CELL;
    }
    return ms_cell_at(l->size, (p.x - l->origin.x) / l->cell_px, (p.y - l->origin.y) / l->cell_px);
}

int layout_item_at(const layout *l, const scene *s, point p)
{
    for (int i = 0; i < s->item_count; i++) {
        if (rect_holds(l->items[i], p) && rect_holds(l->client, p)) {
            return i;
        }
    }
    return rect_holds(l->face, p) ? FACE_ITEM : NO_ITEM;
}

point layout_scroll_to_show(const layout *l, rect area)
{
    const rect v = l->scrolled;
    return (point){l->scroll.x + min_int(max_int(0, area.right - v.right), area.left - v.left),
                   l->scroll.y + min_int(max_int(0, area.bottom - v.bottom), area.top - v.top)};
}
