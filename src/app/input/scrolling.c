#include "app/input/scrolling.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "view/items/table.h"

enum { SURROUNDINGS_DIP = 12 };

static bool can_scroll(const scroller *sc)
{
    return sc != NULL && (sc->limit.x > 0 || sc->limit.y > 0);
}

/* A layer does not move with what holds it. */
static int holder_of(const scene *s, int index)
{
    return s->items[index].layer == LAYER_FLOW ? s->items[index].parent : NO_ITEM;
}

const scroller *scrolling_around(const app *a, int index)
{
    const layout *l = &a->display.layout;
    const scroller *largest = NULL;

    for (; index != NO_ITEM; index = holder_of(&a->scene, index)) {
        if (can_scroll(layout_scroller(l, index))) {
            return layout_scroller(l, index);
        }
    }
    for (const scroller *sc = l->scrollers; sc < l->scrollers + l->scroller_count; sc++) {
        if (can_scroll(sc) && scene_holds(&a->scene, scene_front(&a->scene), sc->item) &&
            (largest == NULL || rect_width(sc->view) > rect_width(largest->view))) {
            largest = sc;
        }
    }
    return largest;
}

void scrolling_set(app *a, const scroller *sc, point at)
{
    scroll_place place = sc->place;

    place.at = at;
    layout_remember(&a->display.request, &place);
}

bool scrolling_by(app *a, int index, point by)
{
    const scroller *first = scrolling_around(a, index);

    for (int i = first != NULL ? first->item : NO_ITEM; i != NO_ITEM; i = holder_of(&a->scene, i)) {
        const scroller *sc = layout_scroller(&a->display.layout, i);
        const point to = sc == NULL ? (point){0, 0}
                                    : (point){clamp_int(sc->place.at.x + by.x, 0, sc->limit.x),
                                              clamp_int(sc->place.at.y + by.y, 0, sc->limit.y)};
        if (sc != NULL && !point_equal(to, sc->place.at)) {
            scrolling_set(a, sc, to);
            return true;
        }
    }
    return false;
}

static bool show_in(app *a, const scroller *sc, rect area)
{
    if (sc == NULL || point_equal(layout_scroll_to_show(sc, area), sc->place.at)) {
        return false;
    }
    scrolling_set(a, sc, layout_scroll_to_show(sc, area));
    return true;
}

bool scrolling_show(app *a, int index, rect area)
{
    while ((index = holder_of(&a->scene, index)) != NO_ITEM) {
        if (show_in(a, layout_scroller(&a->display.layout, index), area)) {
            return true;
        }
    }
    return false;
}

static bool reveal_row(app *a)
{
    const scene *s = &a->scene;
    const layout *l = &a->display.layout;

    for (int i = scene_front(s); i < s->items[scene_front(s)].end; i++) {
        const scroller *sc = layout_scroller(l, i);
        if (s->items[i].kind == ITEM_TABLE && sc != NULL) {
            const rect row = table_row_box(l, &a->display.ruler, i, stack_front(a)->rows.cursor);
            return show_in(a, sc, row) || (i == s->focused && scrolling_show(a, i, row));
        }
    }
    return false;
}

static bool reveal_item(app *a, int index)
{
    const layout *l = &a->display.layout;

    if (a->reveal_item_row < 0) {
        return scrolling_show(a, index, l->items[index]);
    }
    const rect row = table_row_box(l, &a->display.ruler, index, a->reveal_item_row);
    return show_in(a, layout_scroller(l, index), row) || scrolling_show(a, index, row);
}

static bool reveal(app *a)
{
    const scene *s = &a->scene;
    const layout *l = &a->display.layout;

    if (scene_find(s, a->reveal_item) != NO_ITEM && reveal_item(a, scene_find(s, a->reveal_item))) {
        return true;
    }
    /* In place of the focus, which is at its head: the two could scroll back and forth. */
    for (int i = 0; a->reveal_unfolded && i < s->item_count; i++) {
        if (s->items[i].is_unfolded) {
            return scrolling_show(a, i, l->items[i]);
        }
    }
    if (a->reveal_focus && s->focused != NO_ITEM) {
        const int around = s->items[s->focused].look >= LOOK_PLACE ? 0 : SURROUNDINGS_DIP;
        const bool row_instead = a->reveal_row && s->items[s->focused].kind == ITEM_TABLE;
        if (!row_instead && scrolling_show(a, s->focused,
                                           rect_inset(l->items[s->focused],
                                                      -ruler_px(&a->display.ruler, around)))) {
            return true;
        }
    }
    if (min_int(a->reveal[0], a->reveal[1]) >= 0 && s->board_item != NO_ITEM &&
        max_int(a->reveal[0], a->reveal[1]) < ms_cell_count(scene_size(s))) {
        const rect cells = rect_span(layout_cell(l, a->reveal[0]), layout_cell(l, a->reveal[1]));
        return show_in(a, layout_scroller(l, s->board_item), cells) ||
               scrolling_show(a, s->board_item, cells);
    }
    return a->reveal_row && reveal_row(a);
}

bool scrolling_settle(app *a)
{
    const layout *l = &a->display.layout;
    bool clamped = false;

    for (const scroller *sc = l->scrollers; sc < l->scrollers + l->scroller_count; sc++) {
        const point asked = layout_recall(&a->display.request, &a->scene.items[sc->item]).at;
        const bool is_table = a->scene.items[sc->item].kind == ITEM_TABLE;
        clamped = clamped || (is_table && !point_equal(asked, sc->place.at));
        if (is_table || !point_equal(asked, sc->place.at)) {
            layout_remember(&a->display.request, &sc->place);
        }
    }
    if (reveal(a) || clamped) {
        return true;
    }
    a->reveal_focus = a->reveal_row = a->reveal_unfolded = false;
    a->reveal_item = 0;
    reveal_cells(a, MS_NO_CELL, MS_NO_CELL);
    return false;
}
