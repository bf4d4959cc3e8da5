#include "view/layout.h"

#include <string.h>

static int slot_of(const layout_request *request, item_id id)
{
    int slot = 0;

    while (slot < KEPT_SCROLLS - 1 && request->scrolls[slot].id != id) {
        slot++;
    }
    return slot;
}

scroll_place layout_recall(const layout_request *request, const item *it)
{
    const scroll_place *kept = &request->scrolls[slot_of(request, it->id)];
    return kept->id == it->id && kept->value == it->value
               ? *kept
               : (scroll_place){.id = it->id, .value = it->value};
}

void layout_remember(layout_request *request, const scroll_place *place)
{
    memmove(request->scrolls + 1, request->scrolls,
            (size_t)slot_of(request, place->id) * sizeof *place);
    request->scrolls[0] = *place;
}

point layout_add_scroller(layout *l, const ruler *r, int index, scroll_place place, rect view,
                          point whole)
{
    const int bar = ruler_px(r, SCROLL_BAR_DIP);
    const point limit = {max_int(0, whole.x - rect_width(view)),
                         max_int(0, whole.y - rect_height(view))};

    if (l->scroller_count == MAX_SCROLLERS) {
        l->crowded = index;
        return (point){0, 0};
    }
    scroller *sc = &l->scrollers[l->scroller_count++];
    place.at = (point){clamp_int(place.at.x, 0, limit.x), clamp_int(place.at.y, 0, limit.y)};
    *sc = (scroller){index, place, limit, .view = view};
    if (limit.x > 0) {
        sc->bars[0] =
            (rect){view.left, view.bottom - bar, view.right - bar * (limit.y > 0), view.bottom};
    }
    if (limit.y > 0) {
        sc->bars[1] = (rect){view.right - bar, view.top, view.right, view.bottom};
    }
    return place.at;
}

const scroller *layout_scroller(const layout *l, int index)
{
    for (int i = 0; i < l->scroller_count; i++) {
        if (l->scrollers[i].item == index) {
            return &l->scrollers[i];
        }
    }
    return NULL;
}

rect layout_thumb(const scroller *sc, bool vertical)
{
    const rect bar = sc->bars[vertical];
    const int track = vertical ? rect_height(bar) : rect_width(bar);
    const int shown = vertical ? rect_height(sc->view) : rect_width(sc->view);
    const int limit = max_int(1, vertical ? sc->limit.y : sc->limit.x);
    const int least = min_int(track / 2, 3 * (vertical ? rect_width(bar) : rect_height(bar)));
    const int length = max_int(least, (int)((int64_t)track * shown / (shown + limit)));
    const int start =
        (int)((int64_t)(track - length) * (vertical ? sc->place.at.y : sc->place.at.x) / limit);

    return vertical ? rect_sized(bar.left, bar.top + start, rect_width(bar), length)
                    : rect_sized(bar.left + start, bar.top, length, rect_height(bar));
}

point layout_scroll_to_show(const scroller *sc, rect area)
{
    const rect v = sc->view;
    const point at = sc->place.at;

    return (point){clamp_int(at.x + min_int(max_int(0, area.right - v.right), area.left - v.left),
                             0, sc->limit.x),
                   clamp_int(at.y + min_int(max_int(0, area.bottom - v.bottom), area.top - v.top),
                             0, sc->limit.y)};
}

rect layout_cell(const layout *l, int cell)
{
    return rect_sized(l->origin.x + cell % l->size.width * l->cell_px,
                      l->origin.y + cell / l->size.width * l->cell_px, l->cell_px, l->cell_px);
}

int layout_cell_at(const layout *l, const scene *s, point p)
{
    if (!rect_holds(l->viewport, p) || !rect_holds(l->clips[s->board_item], p) ||
        scene_front(s) != ROOT_ITEM) {
        return MS_NO_CELL;
    }
    return ms_cell_at(l->size, (p.x - l->origin.x) / l->cell_px, (p.y - l->origin.y) / l->cell_px);
}

int layout_innermost_at(const layout *l, const scene *s, point p)
{
    const int front = scene_front(s);

    for (int i = s->items[front].end - 1; i >= max_int(front, 1); i--) {
        if (rect_holds(l->items[i], p) && rect_holds(l->clips[i], p)) {
            return i;
        }
    }
    return NO_ITEM;
}

int layout_item_at(const layout *l, const scene *s, point p)
{
    const int innermost = layout_innermost_at(l, s, p);

    for (int i = innermost; i > scene_front(s); i = s->items[i].parent) {
        const item *it = &s->items[i];
        if (it->is_whole || it->tip != NULL || item_can_be_pressed(it) ||
            (i == innermost && (item_takes_focus(it) || it->kind == ITEM_TABLE_ROW))) {
            return i;
        }
    }
    return innermost;
}
