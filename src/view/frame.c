#include "view/frame.h"

enum {
    MARGIN_DIP = 14,
    BEVEL_DIP = 3,
    HEADER_DIP = 42,
    HEADER_TOP_DIP = 11,
    FACE_DIP = 34,
    NARROWEST_DIP = 9 * DEFAULT_CELL_DIP,
    BARE_CELL_DIP = 40,
    BARE_BOARD_DIP = 420
};

/* The frame grows with the cells, but only so far. */
static int frame_px(const ruler *r, int cell_px, int dip)
{
    const int normal = ruler_px(r, DEFAULT_CELL_DIP);
    return (dip * clamp_int(cell_px, normal, 2 * normal) + DEFAULT_CELL_DIP / 2) / DEFAULT_CELL_DIP;
}

int frame_margin_px(const ruler *r, int cell_px)
{
    return frame_px(r, cell_px, MARGIN_DIP);
}

static int board_top(const ruler *r, int cell_px)
{
    return frame_px(r, cell_px, HEADER_TOP_DIP) + frame_px(r, cell_px, HEADER_DIP) +
           frame_px(r, cell_px, MARGIN_DIP);
}

point frame_size(const ruler *r, int cell_px, ms_size board)
{
    const int margin = frame_margin_px(r, cell_px);
    return (point){max_int(board.width * cell_px, frame_px(r, cell_px, NARROWEST_DIP)) + 2 * margin,
                   board_top(r, cell_px) + board.height * cell_px + margin};
}

int frame_fitting_cell(const ruler *r, ms_size board, point room)
{
    for (int cell_px = min_int(ruler_px(r, MAX_CELL_DIP), room.y / max_int(1, board.height));
         cell_px >= ruler_px(r, MIN_CELL_DIP); cell_px--) {
        const point frame = frame_size(r, cell_px, board);
        if (frame.x <= room.x && frame.y <= room.y) {
            return cell_px;
        }
    }
    return 0;
}

point frame_smallest_size(const ruler *r, ms_size board, bool whole)
{
    const ms_size most = whole ? ms_level_size(MS_EXPERT) : (ms_size){0, 6, 0};

    return frame_size(
        r, ruler_px(r, MIN_CELL_DIP),
        (ms_size){min_int(board.width, most.width), min_int(board.height, most.height), 0});
}

int frame_bare_cell_px(const ruler *r, ms_size board, int width)
{
    return clamp_int(min_int(width / max_int(1, board.width),
                             ruler_px(r, BARE_BOARD_DIP) / max_int(1, board.height)),
                     1, ruler_px(r, BARE_CELL_DIP));
}

void frame_place_bare_board(layout *l, const ruler *r, int index)
{
    l->cell_px = frame_bare_cell_px(r, l->size, rect_width(l->items[index]));
    l->viewport = l->items[index] =
        rect_centred(l->items[index], l->size.width * l->cell_px, l->size.height * l->cell_px);
    l->origin = (point){l->viewport.left, l->viewport.top};
}

static void place_board(layout *l, const ruler *r, scroll_place place, int index)
{
    const int margin = frame_margin_px(r, l->cell_px);
    const rect v = l->viewport;
    const point at = layout_add_scroller(
        l, r, index, place, v, (point){l->size.width * l->cell_px, l->size.height * l->cell_px});
    scroller *sc = &l->scrollers[l->scroller_count - 1];

    l->items[index] = v;
    l->origin = (point){v.left - at.x, v.top - at.y};
    /* Its bars lie in the margin, so that they take nothing from the board. */
    sc->bars[0] = (rect){v.left, v.bottom + l->bevel_px, sc->limit.x > 0 ? v.right : v.left,
                         v.bottom + margin};
    sc->bars[1] =
        (rect){v.right + l->bevel_px, v.top, v.right + margin, sc->limit.y > 0 ? v.bottom : v.top};
}

void frame_place(layout *l, const scene *s, const ruler *r, const layout_request *request,
                 int index)
{
    rect frame = l->items[index];
    const int fitting = frame_fitting_cell(r, scene_room(s), rect_size(frame));

    l->cell_px = request->cell_px > 0 ? request->cell_px
                                      : (fitting > 0 ? fitting : ruler_px(r, DEFAULT_CELL_DIP));
    l->bevel_px = frame_px(r, l->cell_px, BEVEL_DIP);
    if (s->kind != SCREEN_GAME) {
        const point wanted = frame_size(r, l->cell_px, scene_room(s));
        frame = l->items[index] = rect_centred(frame, min_int(wanted.x, rect_width(frame)),
                                               min_int(wanted.y, rect_height(frame)));
    }
    const int margin = frame_margin_px(r, l->cell_px);
    const rect room = {frame.left + margin, frame.top + board_top(r, l->cell_px),
                       frame.right - margin, frame.bottom - margin};
    const int face = frame_px(r, l->cell_px, FACE_DIP);

    l->viewport = rect_centred(room, clamp_int(rect_width(room), 1, l->size.width * l->cell_px),
                               clamp_int(rect_height(room), 1, l->size.height * l->cell_px));
    const int width = clamp_int(frame_px(r, l->cell_px, NARROWEST_DIP), rect_width(l->viewport),
                                rect_width(room));
    const rect header = l->header = rect_sized(room.left + (rect_width(room) - width) / 2,
                                               frame.top + frame_px(r, l->cell_px, HEADER_TOP_DIP),
                                               width, frame_px(r, l->cell_px, HEADER_DIP));
    const rect middle = l->items[index + 2] = rect_centred(header, face, face);
    l->items[index + 1] = (rect){header.left, middle.top, middle.left, middle.bottom};
    l->items[index + 3] = (rect){middle.right, middle.top, header.right, middle.bottom};
    place_board(l, r, layout_recall(request, &s->items[index + 4]), index + 4);
}
