#include "view/items/items.h"

#include "text/text.h"
#include "view/items/chart.h"
#include "view/items/picture.h"

#include <string.h>

enum {
    BUTTON_DIP = 28,
    BUTTON_PADDING_DIP = 9,
    CARD_PADDING_DIP = 11,
    PICTURE_CELL_DIP = 16,
    METER_DIP = 6,
    SLIDER_DIP = 28,
    CHART_DIP = 170
};

/* Each of these lays an item out from the top of `box`, draws it if the easel does, and returns
 * the height that it needs. */

static int show_text(const easel *e, const item *it, rect box)
{
    const int line = ruler_line(e->ruler, it->font);
    rect room = box;

    if (it->icon != ICON_NONE) {
        if (easel_draws(e)) {
            icon_draw(e->canvas, rect_sized(box.left, box.top, line, line), it->icon,
                      theme_tone(e->theme, it->tone));
        }
        room.left += line * 6 / 5;
    }
    easel_paragraph(e, &room, it->font, it->tone, it->text);
    return room.top - box.top;
}

static int show_button(const easel *e, const item *it, rect box)
{
    const int height = easel_text_px(e, BUTTON_DIP);
    const theme *t = e->theme;

    if (!easel_draws(e)) {
        return height;
    }
    const bool filled = (it->primary || it->ticked) && !it->disabled;
    const colour ground = filled ? t->primary : t->control;
    const colour usual = it->disabled ? colour_mix(t->text, ground, 0.6F) : t->text;
    const colour ink = filled ? theme_ink_on(ground) : usual;
    rect words = box;

    if (!(t->flat && it->icon_only) || filled || e->hovered || e->pushed) {
        easel_plate(e, box, ground, filled);
    }
    if (it->icon != ICON_NONE) {
        icon_draw(e->canvas, it->icon_only ? box : rect_sized(box.left, box.top, height, height),
                  it->icon, ink);
        words.left += height - easel_px(e, BUTTON_PADDING_DIP + 2);
    }
    if (!it->icon_only) {
        easel_label_in(e, words, FONT_BODY, LABEL_CENTRED, ink, it->text);
    }
    return height;
}

static int picture_cell_px(const item *it, const ruler *r)
{
    return ruler_px(r, it->kind == ITEM_PICTURE && it->height_dip > 0 ? it->height_dip
                                                                      : PICTURE_CELL_DIP);
}

static int show_picture(const easel *e, const item *it, rect box)
{
    const int cell_px = picture_cell_px(it, e->ruler);

    if (easel_draws(e)) {
        picture_draw(e->canvas, (point){box.left, box.top}, e->theme, it->picture, cell_px);
    }
    return picture_size(it->picture, cell_px).y;
}

/* A page's cards keep one width for their pictures, so that their texts line up. */
static int show_card_picture(const easel *e, const item *it, rect *room)
{
    const point cells = picture_size(it->picture, 1);
    const int width =
        easel_px(e, (it->zone == ZONE_PAGE ? 5 : min_int(5, cells.x)) * PICTURE_CELL_DIP);
    const int cell_px = min_int(picture_cell_px(it, e->ruler), width / max_int(1, cells.x));
    const rect place = rect_centred((rect){room->left, room->top, room->left + width, room->bottom},
                                    cells.x * cell_px, cells.y * cell_px);

    if (easel_draws(e)) {
        picture_draw(e->canvas, (point){place.left, place.top}, e->theme, it->picture, cell_px);
    }
    room->left += width + easel_px(e, CARD_PADDING_DIP);
    return rect_height(place);
}

/* From the top of `room`. Returns their height. */
static int show_card_words(const easel *e, const item *it, rect room)
{
    const int line = ruler_line(e->ruler, FONT_STRONG);
    const int meter = it->has_meter ? easel_px(e, METER_DIP) : 0;
    const int top = room.top;
    rect title = room;

    if (it->icon != ICON_NONE) {
        title.right -= line;
        if (easel_draws(e)) {
            icon_draw(e->canvas, rect_sized(title.right, title.top, line, line), it->icon,
                      theme_tone(e->theme, it->tone));
        }
    }
    easel_paragraph(e, &title, it->figure != NULL ? FONT_BODY : FONT_STRONG,
                    it->disabled || it->figure != NULL ? TONE_FAINT : TONE_PLAIN, it->text);
    room.top = title.top;
    easel_paragraph(e, &room, FONT_TITLE, it->tone, it->figure);
    easel_paragraph(e, &room, FONT_SMALL, TONE_FAINT, it->detail);
    if (it->has_meter && easel_draws(e)) {
        easel_meter(e, rect_sized(room.left, room.top + meter, rect_width(room), meter), it->amount,
                    it->tone);
    }
    return room.top + 2 * meter - top;
}

static int show_card(const easel *e, const item *it, rect box)
{
    const int pad = easel_px(e, CARD_PADDING_DIP);
    rect room = {box.left + pad, box.top + pad * 3 / 4, box.right - pad, box.bottom - pad * 3 / 4};
    const int picture =
        it->picture != NULL ? show_card_picture(&(easel){.ruler = e->ruler}, it, &room) : 0;
    const int words = show_card_words(&(easel){.ruler = e->ruler}, it, room);

    if (easel_draws(e)) {
        easel plate = *e;
        plate.hovered = e->hovered && it->action != 0;
        easel_plate(&plate, box, it->disabled ? e->theme->panel : e->theme->card, it->ticked);
        if (it->picture != NULL) {
            show_card_picture(e, it, &(rect){box.left + pad, room.top, room.right, room.bottom});
            room.top += (rect_height(room) - words) / 2;
        }
        show_card_words(e, it, room);
    }
    return max_int(max_int(words, picture) + 2 * (pad * 3 / 4), easel_text_px(e, it->height_dip));
}

/* The first cell is a name, and the others are figures. */
static int show_row(const easel *e, const item *it, rect box)
{
    const bool header = it->font == FONT_STRONG;
    const font f = header ? FONT_SMALL : it->font;
    const int pad = easel_px(e, it->zone == ZONE_SIDE ? 2 : 4);
    const char *rest = it->text;
    int figures = 0;
    int height = 0;

    for (const char *c = rest; *c != '\0'; c++) {
        figures += *c == '\t';
    }
    const int width = rect_width(box) / (figures == 1 ? 3 : figures + 2) + (figures == 1) * 8 * pad;
    if (easel_draws(e) && it->action != 0 && (e->hovered || e->pushed)) {
        easel_plate(e, box, e->theme->panel, false);
    }
    for (int i = 0; i <= figures; i++) {
        phrase cell = text_copy(rest);
        cell.text[strcspn(cell.text, "\t")] = '\0';
        rest += strcspn(rest, "\t") + (i < figures);
        const int right = box.right - pad - (figures - i) * width;
        rect room = {i == 0 ? box.left + pad : right - width + pad, box.top + pad, right,
                     box.bottom};
        const point size = ruler_measure(e->ruler, f, cell.text, max_int(1, rect_width(room)));
        room.left = i == 0 ? room.left : max_int(room.left, right - size.x - 1);
        easel_paragraph(e, &room, f,
                        header || (i == 0 && it->zone == ZONE_SIDE) ? TONE_FAINT : it->tone,
                        cell.text);
        height = max_int(height, room.top + pad - box.top);
    }
    if (easel_draws(e) && it->zone != ZONE_SIDE) {
        canvas_fill(e->canvas, (rect){box.left, box.bottom - 1, box.right, box.bottom},
                    e->theme->grid);
    }
    return height;
}

static int show_meter(const easel *e, const item *it, rect box)
{
    const bool worded = it->text != NULL || it->figure != NULL;
    const int line = worded ? ruler_line(e->ruler, FONT_SMALL) + easel_px(e, 2) : 0;
    const rect words = rect_sized(box.left, box.top, rect_width(box), line);
    const int figure = ruler_measure(e->ruler, FONT_SMALL, it->figure, 0).x;

    if (easel_draws(e)) {
        easel_label(e, (rect){words.left, words.top, words.right - figure, words.bottom},
                    FONT_SMALL, LABEL_LEFT, TONE_PLAIN, it->text);
        easel_label(e, words, FONT_SMALL, LABEL_RIGHT, TONE_FAINT, it->figure);
        easel_meter(e, rect_sized(box.left, words.bottom, rect_width(box), easel_px(e, METER_DIP)),
                    it->amount, it->tone);
    }
    return line + easel_px(e, METER_DIP);
}

static void draw_shares(const easel *e, const item *it, rect bar)
{
    const int gap = easel_px(e, 2);
    float total = 0;
    float before = 0;

    for (int i = 0; i < it->part_count; i++) {
        total += it->parts[i].amount;
    }
    if (total <= 0) {
        easel_meter(e, bar, 0, TONE_PLAIN);
    }
    for (int i = 0; i < it->part_count && total > 0; i++) {
        const int left = bar.left + (int)(before / total * (float)(rect_width(bar) + gap));
        before += it->parts[i].amount;
        const int right = bar.left + (int)(before / total * (float)(rect_width(bar) + gap)) - gap;
        const colour paint = theme_tone(e->theme, it->parts[i].tone);
        const rect part = {left, bar.top, max_int(right, left + 1), bar.bottom};
        if (it->parts[i].amount > 0) {
            canvas_round(e->canvas, part, 2 * gap, paint);
        }
        if (rect_width(part) > rect_height(part)) {
            icon_draw(e->canvas, rect_inset(part, gap), it->parts[i].icon, theme_ink_on(paint));
        }
    }
}

static int show_shares(const easel *e, const item *it, rect box)
{
    const int line = ruler_line(e->ruler, FONT_BODY);
    const rect bar = rect_sized(box.left, box.top, rect_width(box), easel_px(e, 18));
    point at = {box.left, bar.bottom + easel_px(e, 6)};

    if (easel_draws(e)) {
        draw_shares(e, it, bar);
    }
    for (const item_part *part = it->parts; part < it->parts + it->part_count; part++) {
        const int width = ruler_measure(e->ruler, FONT_BODY, part->text, 0).x + line;
        if (at.x > box.left && at.x + width > box.right) {
            at = (point){box.left, at.y + line};
        }
        if (easel_draws(e)) {
            icon_draw(e->canvas, rect_sized(at.x, at.y, line, line), part->icon,
                      theme_tone(e->theme, part->tone));
        }
        easel_label(e, (rect){at.x + line, at.y, box.right, at.y + line}, FONT_BODY, LABEL_LEFT,
                    TONE_PLAIN, part->text);
        at.x += width + line;
    }
    return at.y + line - box.top;
}

static int show_chart(const easel *e, const item *it, rect box)
{
    const int pad = easel_px(e, CARD_PADDING_DIP);
    rect room = rect_inset(box, pad);

    if (easel_draws(e)) {
        easel plate = *e;
        plate.hovered = plate.pushed = false;
        easel_plate(&plate, box, e->theme->card, false);
    }
    easel_paragraph(e, &room, FONT_STRONG, TONE_PLAIN, it->text);
    if (easel_draws(e)) {
        chart_draw(e, room, it->chart);
    }
    return room.top - box.top + pad +
           easel_text_px(e, it->height_dip > 0 ? it->height_dip : CHART_DIP);
}

static int slider_x(rect box, float amount)
{
    const int end = rect_height(box) / 4;
    return box.left + end + (int)(amount * (float)(rect_width(box) - 2 * end));
}

int slider_place(rect box, int x)
{
    const int width = max_int(1, slider_x(box, 1) - slider_x(box, 0));
    return (int)((int64_t)clamp_int(x - slider_x(box, 0), 0, width) * SLIDER_RANGE / width);
}

static rect mark_box(rect box, const item_part *mark)
{
    const int size = rect_height(box) / 2;
    return rect_sized(slider_x(box, mark->amount) - size / 2, box.top, size, size);
}

const item_part *slider_mark_at(const item *it, rect box, point p)
{
    for (int i = it->part_count - 1; i >= 0; i--) {
        if (rect_holds(mark_box(box, &it->parts[i]), p)) {
            return &it->parts[i];
        }
    }
    return NULL;
}

static int show_slider(const easel *e, const item *it, rect box)
{
    const int y = box.top + rect_height(box) * 7 / 10;
    const int half = easel_px(e, 2);

    if (easel_draws(e)) {
        easel_meter(e, (rect){slider_x(box, 0), y - half, slider_x(box, 1), y + half}, it->amount,
                    TONE_ACCENT);
        pen_disc((pen){e->canvas, {0, 0}, 1}, (vec){(float)slider_x(box, it->amount), (float)y},
                 (float)(3 * half), e->theme->primary);
        for (const item_part *mark = it->parts; mark < it->parts + it->part_count; mark++) {
            icon_draw(e->canvas, mark_box(box, mark), mark->icon, theme_tone(e->theme, mark->tone));
        }
    }
    return easel_px(e, SLIDER_DIP);
}

/* The host's box covers this, and the layout sizes a board. */
static int show_nothing(const easel *e, const item *it, rect box)
{
    (void)it;
    (void)box;
    return easel_text_px(e, BUTTON_DIP - 4);
}

static int show(const easel *e, const item *it, rect box)
{
    static int (*const kinds[])(const easel *, const item *, rect) = {
        [ITEM_TEXT] = show_text,     [ITEM_BUTTON] = show_button,   [ITEM_CARD] = show_card,
        [ITEM_ROW] = show_row,       [ITEM_METER] = show_meter,     [ITEM_SHARES] = show_shares,
        [ITEM_CHART] = show_chart,   [ITEM_PICTURE] = show_picture, [ITEM_SLIDER] = show_slider,
        [ITEM_FIELD] = show_nothing, [ITEM_BOARD] = show_nothing};

    return kinds[it->kind](e, it, box);
}

int item_width(const item *it, ruler *r)
{
    const int button = ruler_text_px(r, BUTTON_DIP);
    const int pad = ruler_px(r, BUTTON_PADDING_DIP);
    const int text = ruler_measure(r, it->font, it->text, 0).x;

    switch (it->kind) {
    case ITEM_BUTTON:
        return it->icon_only ? button : text + pad + (it->icon != ICON_NONE ? button - 2 : pad);
    case ITEM_PICTURE:
        return picture_size(it->picture, picture_cell_px(it, r)).x;
    case ITEM_FIELD:
        return ruler_text_px(r, 110);
    default:
        return text + (it->icon != ICON_NONE ? ruler_line(r, it->font) * 6 / 5 : 0);
    }
}

int item_height(const item *it, ruler *r, int width)
{
    return show(&(easel){.ruler = r}, it, (rect){0, 0, width, 0});
}

void item_draw(const easel *e, const item *it, rect box)
{
    const int ring = easel_px(e, 2);

    if (e->focused && it->kind != ITEM_FIELD) {
        canvas_plate(e->canvas, rect_inset(box, -ring - 1), 4 * ring, ring, e->theme->text,
                     e->theme->panel);
    }
    show(e, it, box);
}

uint64_t item_hash(const item *it)
{
    const int switches = it->starts_row | it->below << 1 | it->icon_only << 2 | it->has_meter << 3 |
                         it->disabled << 4 | it->ticked << 5 | it->primary << 6;
    const int numbers[] = {(int)it->kind,  (int)it->zone, (int)(it->share * 1000),
                           it->height_dip, (int)it->font, (int)it->tone,
                           (int)it->icon,  switches,      (int)(it->amount * SLIDER_RANGE),
                           it->action};
    uint64_t hash = hash_bytes(1, numbers, sizeof numbers);

    hash = hash_text(hash_text(hash_text(hash_text(hash, it->text), it->detail), it->figure),
                     it->picture);
    for (const item_part *part = it->parts; part != NULL && part < it->parts + it->part_count;
         part++) {
        hash = hash_text(hash_bytes(hash + part->icon, &part->amount, sizeof part->amount),
                         part->text);
    }
    for (int i = 0; it->chart != NULL && i < MAX_SERIES; i++) {
        const chart_series *s = &it->chart->series[i];
        hash = hash_bytes(hash_text(hash, it->chart->y_title), s->points,
                          (size_t)s->count * sizeof(vec));
    }
    return hash;
}
