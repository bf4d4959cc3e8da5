#include "view/items/table.h"

enum { CELL_PAD_DIP = 8, EDGE_DIP = 4, ARROW_DIP = 16, WIDEST_GAP_DIP = 32 };

int table_row_px(const ruler *r)
{
    return ruler_text_px(r, TABLE_ROW_DIP);
}

int table_height(const ruler *r, const item *table)
{
    return (table->count + 1) * table_row_px(r) + ruler_px(r, SCROLL_BAR_DIP);
}

static bool is_title(const scene *s, int table, int index)
{
    return index < s->items[table].end && s->items[index].look == LOOK_TITLE;
}

/* Returns how many there are. */
static int widen_columns(const scene *s, ruler *r, int index, int16_t *column_px)
{
    const int pad = 2 * ruler_px(r, CELL_PAD_DIP);
    int count = 0;

    while (is_title(s, index, index + 1 + count) && count < MAX_COLUMNS) {
        count++;
    }
    for (int c = 0; c < count; c++) {
        const item *title = &s->items[index + 1 + c];
        int width = ruler_measure(r, FONT_SMALL, title->text, 0).x +
                    (title->press != NULL ? ruler_text_px(r, ARROW_DIP) : 0);
        for (int i = index + 1 + count; i < s->items[index].end; i++) {
            const item *row = &s->items[i];
            const char *text = c < row->part_count ? row->parts[c].text : NULL;
            width = max_int(width, ruler_measure(r, FONT_BODY, text, 0).x);
        }
        column_px[c] = (int16_t)clamp_int(width + pad, column_px[c], INT16_MAX);
    }
    return count;
}

rect table_row_box(const layout *l, const ruler *r, int index, int row)
{
    const scroller *sc = layout_scroller(l, index);

    return sc == NULL
               ? (rect){0}
               : rect_sized(sc->view.left, sc->view.top + row * table_row_px(r) - sc->place.at.y,
                            rect_width(sc->view), table_row_px(r));
}

/* They start at the left of `spare`, whose width first parts them, and then widens the words. */
static void place_titles(layout *l, const scene *s, const ruler *r, int index,
                         const int16_t *column_px, rect spare)
{
    int count = 0;
    int wordy = 0;

    for (; count < MAX_COLUMNS && is_title(s, index, index + 1 + count); count++) {
        wordy += s->items[index + 1 + count].at_end ? 0 : column_px[count];
    }
    const int gap =
        min_int(rect_width(spare) / max_int(1, count), ruler_text_px(r, WIDEST_GAP_DIP));
    const int64_t rest = rect_width(spare) - gap * (count - 1);
    for (int c = 0, x = spare.left; c < count; c++) {
        const int own =
            column_px[c] +
            (s->items[index + 1 + c].at_end ? 0 : (int)(rest * column_px[c] / max_int(1, wordy)));
        l->items[index + 1 + c] = rect_sized(x, spare.top, own, rect_height(spare));
        x += own + gap;
    }
}

void table_place(layout *l, const scene *s, ruler *r, const layout_request *request, int index)
{
    const item *table = &s->items[index];
    const rect box = rect_inset(l->items[index], ruler_px(r, 1));
    const rect head = rect_sized(box.left, box.top, rect_width(box), table_row_px(r));
    const rect body = {box.left, head.bottom, box.right, box.bottom};
    const int edge = ruler_px(r, SCROLL_BAR_DIP - EDGE_DIP);
    scroll_place place = layout_recall(request, table);
    const int count = widen_columns(s, r, index, place.column_px);
    int width = 2 * edge;

    for (int c = 0; c < count; c++) {
        width += place.column_px[c];
    }
    const int spare = max_int(0, rect_width(box) - width);
    const int end = width > rect_width(box) ? edge : 0; /* so that a bar hides no row */
    const point at = layout_add_scroller(l, r, index, place, body,
                                         (point){width, table->count * table_row_px(r) + end});
    place_titles(
        l, s, r, index, place.column_px,
        (rect){head.left + edge - at.x, head.top, head.left + edge - at.x + spare, head.bottom});
    for (int c = 0; c < count; c++) {
        l->clips[index + 1 + c] = rect_overlap(l->clips[index], head);
    }
    /* Rows that go on to the right end where the sideways bar does, short of the other. */
    const scroller *sc = layout_scroller(l, index);
    rect shown = body;
    shown.right = sc != NULL && sc->limit.x > 0 ? sc->bars[0].right : body.right;
    for (int i = index + 1 + count; i < table->end; i++) {
        l->items[i] = table_row_box(l, r, index, s->items[i].value);
        l->clips[i] = rect_overlap(l->clips[index], shown);
    }
}

static rect inside_cell(const easel *e, rect column, rect row)
{
    const int pad = easel_px(e, CELL_PAD_DIP);
    return (rect){column.left + pad, row.top, column.right - pad, row.bottom};
}

void table_draw_row(const easel *e, const item *row, rect box)
{
    const theme *t = e->theme;
    const int edge = easel_px(e, EDGE_DIP);
    const rect ground = {box.left + edge, box.top + 1, box.right - edge, box.bottom};
    const bool inverted = t->plain && row->ticked;

    canvas_fill(e->canvas, (rect){box.left, box.top, box.right, box.top + 1},
                t->plain ? t->card : colour_mix(t->card, theme_edge(t), 0.5F));
    if (row->ticked || e->hovered) {
        const colour paint = row->ticked ? (inverted ? t->text : theme_tint(t)) : t->card;
        easel_plate(e, ground, false, paint, paint);
    }
    if (row->ticked) {
        canvas_round(e->canvas,
                     (rect){ground.left, box.top + 2 * edge, ground.left + edge * 3 / 4,
                            box.bottom - 2 * edge},
                     edge / 2, t->primary);
    }
    for (int c = 0; c < row->part_count; c++) {
        const int title = row->parent + 1 + c;
        easel_label_in(e, inside_cell(e, e->layout->items[title], box), FONT_BODY,
                       e->scene->items[title].at_end ? LABEL_RIGHT : LABEL_LEFT,
                       inverted ? t->card : theme_tone(t, row->parts[c].tone), row->parts[c].text);
    }
}

void table_draw_title(const easel *e, const item *title, rect box)
{
    const rect words = inside_cell(e, box, box);
    const int width = ruler_measure(e->ruler, FONT_SMALL, title->text, 0).x;
    const int arrow = easel_text_px(e, ARROW_DIP);
    const tone ink = title->icon != ICON_NONE ? TONE_PLAIN : TONE_FAINT;

    if (e->hovered) {
        easel_plate(e, rect_inset(box, easel_px(e, 2)), false, e->theme->card, e->theme->card);
    }
    easel_label(e, words, FONT_SMALL, title->at_end ? LABEL_RIGHT : LABEL_LEFT, ink, title->text);
    icon_draw(
        e->canvas,
        rect_centred(rect_sized(title->at_end ? words.right - width - arrow : words.left + width,
                                box.top, arrow, rect_height(box)),
                     arrow * 3 / 2, arrow * 3 / 2),
        title->icon, e->theme->text);
}
