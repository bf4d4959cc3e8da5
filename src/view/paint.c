#include "view/paint.h"

#include "view/trail.h"

static void paint_cells(display *d, const scene *s, canvas whole)
{
    const layout *l = &d->layout;
    const canvas c = canvas_clip(whole, rect_overlap(l->viewport, l->clips[s->board_item]));
    const rect area = rect_moved(c.area, -l->origin.x, -l->origin.y);

    if (rect_is_empty(c.area) || s->board.hidden) {
        return;
    }
    for (int row = area.top / l->cell_px; row * l->cell_px < area.bottom; row++) {
        for (int column = area.left / l->cell_px; column * l->cell_px < area.right; column++) {
            const int cell = row * l->size.width + column;
            cell_draw(c, layout_cell(l, cell), &d->theme, scene_cell(s, cell), &d->sprites);
            if (d->cells != NULL && d->cells[cell].glow > 0) {
                motion_draw(c, layout_cell(l, cell), &d->theme, d->motion.kind,
                            d->cells[cell].glow);
            }
        }
    }
    trail_draw(c, l, &s->board, &d->theme);
    if (!rect_is_empty(d->pointer)) {
        pointer_draw(c, d->pointer);
    }
}

/* Each layer is whole, with its scroll bars, before the next lies over it. */
static item_layer depth_of(const scene *s, int index)
{
    for (item_layer which = LAYER_LIST; which >= LAYER_VEIL; which--) {
        if (s->layers[which] != NO_ITEM && scene_holds(s, s->layers[which], index)) {
            return which;
        }
    }
    return LAYER_PANEL;
}

void paint_scene(display *d, const scene *s, canvas c, label_drawer draw_label, void *context)
{
    const easel e = {c, .draw_label = draw_label, .context = context};

    if (s->kind == SCREEN_GAME && scene_front(s) == ROOT_ITEM && !s->board.hidden &&
        rect_equal(rect_overlap(c.area, d->layout.viewport), c.area)) {
        paint_cells(d, s, c);
        return;
    }
    canvas_fill(c, c.area, d->theme.panel);
    for (item_layer depth = LAYER_PANEL; depth < LAYER_COUNT; depth++) {
        for (int step = 0;
             step < MAX_STEPS && (depth == LAYER_PANEL || s->layers[depth] != NO_ITEM); step++) {
            if (!rect_meets(d->items[step].area, c.area) ||
                depth_of(s, display_step_item(d, step)) != depth) {
                continue;
            }
            display_draw_step(d, s, step, e);
            if (step == s->board_item) {
                paint_cells(d, s, c);
            }
        }
    }
}
