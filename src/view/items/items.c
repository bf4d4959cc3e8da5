#include "view/items/items.h"

#include "view/frame.h"
#include "view/items/chart.h"
#include "view/items/controls.h"
#include "view/items/picture.h"
#include "view/items/slider.h"
#include "view/items/table.h"

enum { PICTURE_CELL_DIP = 16, METER_DIP = 6, CHART_DIP = 170, WIDE_DIP = 200 };

/* Text wraps down to a line of this many times its size. */
enum { SHORTEST_LINE = 10 };

/* Each of these lays an item out from the top of `box`, draws it if the easel does, and returns
 * the height that it needs. */

static int show_ground(const easel *e, const item *it, rect box)
{
    const theme *t = e->theme;
    const int radius = easel_radius(e, true);
    const colour edge = it->ticked ? t->primary : theme_edge(t);

    if (it->look == LOOK_VEIL) {
        canvas_wash(e->canvas, box, t->plain ? t->panel : 0, t->dark || t->plain ? 0.5F : 0.3F);
    } else if (it->look == LOOK_PAGE) {
        easel_plate(e, (rect){box.left, box.top, box.right + radius + 2, box.bottom + radius + 2},
                    true, edge, theme_page(t));
    } else if (it->look == LOOK_POPUP) {
        easel_plate(e, box, true, colour_mix(edge, t->text, 0.15F), t->card);
    } else if (it->look == LOOK_NOTE) {
        easel_plate(e, box, true, colour_mix(theme_tint(t), t->primary, t->plain ? 1 : 0.2F),
                    theme_tint(t));
    } else if (it->look == LOOK_CARD || it->kind == ITEM_TABLE) {
        easel_plate(e, box, true, edge, t->card);
    } else if (it->look == LOOK_QUIET &&
               (e->hovered || e->pushed || (it->ticked && !it->toggles))) {
        const colour paint = it->ticked && !it->toggles ? theme_tint(t) : t->card;
        easel_plate(e, box, false, it->ticked && !it->toggles ? edge : paint, paint);
    }
    if (it->ticked && it->look == LOOK_CARD) {
        canvas_ring(e->canvas, box, radius, easel_px(e, 2), t->primary);
    }
    return 0;
}

static int show_table(const easel *e, const item *it, rect box)
{
    if (easel_draws(e)) {
        easel still = *e;
        still.hovered = still.pushed = false;
        show_ground(&still, it, box);
    }
    return table_height(e->ruler, it);
}

static int show_table_row(const easel *e, const item *it, rect box)
{
    table_draw_row(e, it, box);
    return 0;
}

static int icon_px(const item *it, ruler *r)
{
    return it->icon != ICON_NONE ? ruler_line(r, it->font) * (it->text != NULL ? 6 : 5) / 5 : 0;
}

static int show_text(const easel *e, const item *it, rect box)
{
    const int line = ruler_line(e->ruler, it->font);
    const int width = ruler_measure(e->ruler, it->font, it->text, 0).x + icon_px(it, e->ruler);
    rect room =
        it->centred && width < rect_width(box) ? rect_centred(box, width, rect_height(box)) : box;

    if (it->icon != ICON_NONE && easel_draws(e)) {
        icon_draw(e->canvas, rect_sized(room.left, room.top, line, line), it->icon,
                  theme_tone(e->theme, it->tone));
    }
    room.left += icon_px(it, e->ruler);
    easel_paragraph(e, &room, it->font, it->tone, it->text);
    return max_int(room.top - box.top, it->icon != ICON_NONE ? line : 0);
}

/* Its cells shrink if it must. */
static int show_picture(const easel *e, const item *it, rect box)
{
    const point cells = picture_size(it->detail, 1);
    const int cell_px =
        min_int(ruler_px(e->ruler, it->cell_dip > 0 ? it->cell_dip : PICTURE_CELL_DIP),
                rect_width(box) / max_int(1, cells.x));
    const rect place = rect_centred(box, cells.x * cell_px, cells.y * cell_px);
    const int looks[] = {place.left, place.top, cell_px, (int)it->look};

    /* It may have hundreds of cells, so what they come from is traced in their stead. */
    if (canvas_traces(e->canvas, looks, sizeof looks)) {
        *e->canvas.trace = hash_text(*e->canvas.trace, it->detail);
    } else if (easel_draws(e) && cell_px > 1) {
        const theme *t = e->theme;
        const theme other = t->flat ? theme_classic(t->dark) : theme_modern(t->dark, t->primary);
        picture_draw(e->canvas, (point){place.left, place.top},
                     it->look == LOOK_OTHER_STYLE && !t->plain ? &other : t, it->detail, cell_px);
    }
    return rect_height(place);
}

static int show_meter(const easel *e, const item *it, rect box)
{
    const bool worded = it->text != NULL || it->detail != NULL;
    const int line = worded ? ruler_line(e->ruler, FONT_SMALL) + easel_px(e, 2) : 0;
    const rect words = rect_sized(box.left, box.top, rect_width(box), line);
    const int figure = ruler_measure(e->ruler, FONT_SMALL, it->detail, 0).x;

    if (easel_draws(e)) {
        easel_label(e, (rect){words.left, words.top, words.right - figure, words.bottom},
                    FONT_SMALL, LABEL_LEFT, TONE_PLAIN, it->text);
        easel_label(e, words, FONT_SMALL, LABEL_RIGHT, TONE_FAINT, it->detail);
        easel_meter(e, rect_sized(box.left, words.bottom, rect_width(box), easel_px(e, METER_DIP)),
                    it->amount, it->tone);
    }
    for (int i = 0; i < it->part_count && easel_draws(e); i++) {
        const int width = easel_px(e, 2);
        const int x = box.left + (int)(it->parts[i].amount * (float)(rect_width(box) - width));
        canvas_fill(e->canvas,
                    rect_sized(x, words.bottom - width, width, easel_px(e, METER_DIP) + 2 * width),
                    e->theme->text);
    }
    return line + easel_px(e, METER_DIP) + (it->part_count > 0) * easel_px(e, 2);
}

static int show_chart(const easel *e, const item *it, rect box)
{
    if (easel_draws(e)) {
        chart_draw(e, box, it->chart,
                   e->scene->focus_shown && &e->scene->items[max_int(0, e->scene->focused)] == it);
    }
    return it->height.least_dip > 0 ? 0 : easel_text_px(e, CHART_DIP);
}

static int show_frame(const easel *e, const item *it, rect box)
{
    (void)it;
    if (easel_draws(e)) {
        const layout *l = e->layout;
        const theme *t = e->theme;
        const int bevel = t->plain ? 1 : l->bevel_px;
        canvas_round(e->canvas, box, t->flat ? easel_radius(e, true) : 0, t->frame);
        if (!t->flat) {
            canvas_bevel(e->canvas, box, bevel, t->frame_light, t->frame_shadow);
            canvas_bevel(e->canvas, rect_inset(l->header, -bevel), bevel, t->frame_shadow,
                         t->frame_light);
            canvas_bevel(e->canvas, rect_inset(l->viewport, -bevel), bevel, t->frame_shadow,
                         t->frame_light);
        }
    }
    return frame_smallest_size(e->ruler, scene_room(e->scene), e->scene->kind != SCREEN_GAME).y;
}

static int show_counter(const easel *e, const item *it, rect box)
{
    const scene_board *b = &e->scene->board;
    const int gap = box.top - e->layout->header.top;
    const int outer = e->theme->flat ? 0 : gap + gap / 4;
    rect room = rect_centred(box, rect_width(box), rect_height(box) - gap / 2);

    room.left += it->value ? gap * 3 / 4 : outer;
    room.right -= it->value ? outer : gap * 3 / 4;
    header_counter_draw(e->canvas, room, e->theme,
                        it->value ? (b->counts_clicks ? b->clicks : b->seconds) : b->mines_left,
                        it->value ? (b->counts_clicks ? ICON_POINTER : ICON_CLOCK) : ICON_FLAG);
    return 0;
}

static int show_face(const easel *e, const item *it, rect box)
{
    (void)it;
    face_draw(e->canvas, box, e->theme, e->scene->board.mood, e->hovered, e->pushed);
    return 0;
}

/* The display follows the cells one by one, and paints them. */
static int show_board(const easel *e, const item *it, rect box)
{
    const ms_size size = scene_size(e->scene);

    (void)it;
    if (easel_draws(e) && e->scene->board.hidden) {
        canvas_round(e->canvas, box, e->theme->flat ? easel_radius(e, true) : 0, e->theme->covered);
        const point word = ruler_measure(e->ruler, FONT_STRONG, e->scene->hidden_text, 0);
        if (word.x <= rect_width(box) && word.y <= rect_height(box)) {
            easel_label(e, box, FONT_STRONG, LABEL_CENTRED, TONE_PLAIN, e->scene->hidden_text);
        }
    } else if (easel_draws(e)) {
        const layout *l = e->layout;
        const int place[] = {l->origin.x, l->origin.y, l->cell_px, size.width, size.height};
        canvas_traces(e->canvas, place, sizeof place);
    }
    return size.height * frame_bare_cell_px(e->ruler, size, rect_width(box));
}

static int show(const easel *e, const item *it, rect box)
{
    static int (*const kinds[])(const easel *, const item *, rect) = {
        [ITEM_COLUMN] = show_ground,   [ITEM_ROW] = show_ground,
        [ITEM_GRID] = show_ground,     [ITEM_FRAME] = show_frame,
        [ITEM_TABLE] = show_table,     [ITEM_TABLE_ROW] = show_table_row,
        [ITEM_TEXT] = show_text,       [ITEM_BUTTON] = button_show,
        [ITEM_SWITCH] = switch_show,   [ITEM_FIELD] = field_show,
        [ITEM_METER] = show_meter,     [ITEM_CHART] = show_chart,
        [ITEM_PICTURE] = show_picture, [ITEM_SLIDER] = slider_show,
        [ITEM_COUNTER] = show_counter, [ITEM_FACE] = show_face,
        [ITEM_BOARD] = show_board};

    return kinds[it->kind](e, it, box);
}

width_range item_widths(const item *it, const scene *s, ruler *r)
{
    int width = ruler_text_px(r, it->kind == ITEM_SWITCH ? SWITCH_DIP : WIDE_DIP);

    if (it->kind == ITEM_BUTTON) {
        return (width_range){button_width(it, r, true), button_width(it, r, false)};
    }
    if (it->kind == ITEM_TEXT) {
        width = ruler_measure(r, it->font, it->text, 0).x + icon_px(it, r);
        return (width_range){min_int(width, ruler_text_px(r, SHORTEST_LINE * font_dip(it->font))),
                             width};
    }
    if (it->kind == ITEM_PICTURE) {
        width = picture_size(it->detail,
                             ruler_px(r, it->cell_dip > 0 ? it->cell_dip : PICTURE_CELL_DIP))
                    .x;
    } else if (it->kind == ITEM_FRAME) {
        width = frame_smallest_size(r, scene_room(s), s->kind != SCREEN_GAME).x;
    }
    return (width_range){width, width};
}

int item_height(const item *it, const scene *s, ruler *r, int width)
{
    return show(&(easel){.ruler = r, .scene = s}, it, (rect){0, 0, width, 0});
}

void item_draw(const easel *e, const item *it, rect box)
{
    show(e, it, box);
}
