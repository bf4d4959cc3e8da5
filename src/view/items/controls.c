#include "view/items/controls.h"

#include "view/items/table.h"

enum { PAD_DIP = 12, PLACE_DIP = 40, ARROW_DIP = 24, MARK_DIP = 3 };

/* What stands at either side of its text. */
static point margins(const item *it, const ruler *r)
{
    const int pad = it->look == LOOK_LINK || it->look == LOOK_TAB ? 0 : ruler_px(r, PAD_DIP);
    const bool has_icon = it->icon != ICON_NONE || it->look == LOOK_OPTION;
    const int icon_dip = it->look == LOOK_PLACE ? PLACE_DIP + 4 : CONTROL_DIP;

    return (point){has_icon && !it->folds ? ruler_text_px(r, icon_dip) : pad,
                   it->look == LOOK_CHOOSER ? ruler_text_px(r, ARROW_DIP + 4) : pad};
}

static int side_px(const item *it, const ruler *r)
{
    if (it->look == LOOK_LINK) {
        return 0;
    }
    return ruler_text_px(r,
                         it->look == LOOK_PLACE || it->look == LOOK_TAB ? PLACE_DIP : CONTROL_DIP);
}

int button_width(const item *it, ruler *r, bool folded)
{
    /* A tab is as wide as when it is chosen, so that the others stay put. */
    const font f = it->look == LOOK_TAB ? FONT_STRONG : it->font;

    if (it->icon_only || (folded && it->folds)) {
        return side_px(it, r);
    }
    return margins(it, r).x + ruler_measure(r, f, it->text, 0).x + margins(it, r).y;
}

static void draw_mark(const easel *e, const item *it, rect box)
{
    const int thick = easel_px(e, MARK_DIP);
    const int inset = easel_px(e, PAD_DIP);

    canvas_round(e->canvas,
                 it->look == LOOK_TAB
                     ? (rect){box.left, box.bottom - thick, box.right, box.bottom}
                     : (rect){box.left, box.top + inset, box.left + thick, box.bottom - inset},
                 thick / 2, e->theme->primary);
}

/* Returns the ink for what stands on it. */
static colour draw_ground(const easel *e, const item *it, rect box)
{
    const theme *t = e->theme;
    const bool raised = it->look == LOOK_USUAL || it->look == LOOK_MAIN || it->look == LOOK_CHOOSER;
    const bool is_on = it->ticked && it->toggles && it->look != LOOK_OPTION;

    if (it->look == LOOK_MAIN && !it->disabled) {
        easel_plate(e, box, false, t->primary, t->primary);
        return theme_ink_on(t->primary);
    }
    if (is_on) {
        easel_plate(e, box, false, t->primary, t->plain ? t->text : theme_tint(t));
        return t->plain ? t->card : t->primary;
    }
    if (raised) {
        easel_plate(e, box, false, t->flat ? theme_edge(t) : t->frame_shadow, t->control);
    } else if (it->look != LOOK_LINK && it->look != LOOK_TAB && !t->plain &&
               (e->hovered || e->pushed || (it->look == LOOK_PLACE && it->ticked))) {
        canvas_round(e->canvas, box, easel_radius(e, false),
                     colour_mix(it->look == LOOK_OPTION ? t->card : t->panel, t->text,
                                e->pushed ? 0.11F : 0.06F));
    }
    if (it->ticked && (it->look == LOOK_TAB || it->look == LOOK_PLACE)) {
        draw_mark(e, it, box);
    }
    if (it->disabled) {
        return colour_mix(t->text, t->control, 0.6F);
    }
    if (it->look == LOOK_LINK) {
        return e->hovered ? colour_mix(t->primary, t->text, 0.4F) : t->primary;
    }
    return it->look == LOOK_TAB && !it->ticked && !e->hovered ? t->faint_text
                                                              : theme_tone(t, it->tone);
}

int button_show(const easel *e, const item *it, rect box)
{
    const int side = side_px(it, e->ruler);
    const font f = it->look == LOOK_TAB && it->ticked ? FONT_STRONG : it->font;
    const bool fits = rect_width(box) >= button_width(it, e->ruler, false);
    const bool folded = it->icon_only || (it->folds && !fits);
    const point beside = margins(it, e->ruler);
    const rect words = {box.left + beside.x, box.top, box.right - beside.y, box.bottom};
    const int text =
        folded ? 0
               : ruler_measure(e->ruler, f, it->text, fits ? 0 : max_int(1, rect_width(words))).y;
    const int height = max_int(side, text + (side > 0) * easel_px(e, 8));

    if (it->look == LOOK_TITLE) {
        table_draw_title(e, it, box);
    }
    if (!easel_draws(e) || it->look == LOOK_TITLE) {
        return height;
    }
    const colour ink = draw_ground(e, it, box);
    const int square = easel_text_px(e, it->look == LOOK_OPTION ? ARROW_DIP : CONTROL_DIP);
    const bool from_left = beside.x != beside.y || it->look == LOOK_LINK;
    icon_draw(e->canvas,
              rect_centred(folded ? box : rect_sized(box.left, box.top, side, rect_height(box)),
                           square, square),
              it->look == LOOK_OPTION && it->ticked ? ICON_TICK
                                                    : (it->folds && !folded ? ICON_NONE : it->icon),
              ink);
    if (folded) {
        return height;
    }
    easel_label_in(e, rect_centred(words, rect_width(words), text), f,
                   fits ? (from_left ? LABEL_LEFT : LABEL_CENTRED) : LABEL_WRAPPED, ink, it->text);
    if (it->look == LOOK_CHOOSER) {
        icon_draw(e->canvas,
                  rect_centred((rect){words.right, box.top, box.right, box.bottom}, square, square),
                  ICON_DOWN, ink);
    } else if (it->look == LOOK_LINK && (e->hovered || e->theme->plain)) {
        canvas_fill(e->canvas,
                    rect_sized(box.left, (box.top + box.bottom + text) / 2 - 1, rect_width(box), 1),
                    ink);
    }
    return height;
}

int switch_show(const easel *e, const item *it, rect box)
{
    const int height = easel_text_px(e, SWITCH_DIP) / 2;

    if (easel_draws(e)) {
        const theme *t = e->theme;
        const float half = (float)height / 2;
        canvas_plate(e->canvas, box, height / 2, easel_px(e, 1),
                     it->ticked ? t->primary : t->faint_text, it->ticked ? t->primary : t->card);
        pen_disc((pen){e->canvas, {0, 0}, 1},
                 (vec){it->ticked ? (float)box.right - half : (float)box.left + half,
                       (float)box.top + half},
                 half * 0.6F, it->ticked ? theme_ink_on(t->primary) : t->faint_text);
    }
    return height;
}

/* While it has the focus, the host's own box lies over its text. */
int field_show(const easel *e, const item *it, rect box)
{
    if (easel_draws(e)) {
        const theme *t = e->theme;
        const bool focused = &e->scene->items[max_int(0, e->scene->focused)] == it;
        const int pad = easel_px(e, FIELD_PAD_DIP);
        const int radius = easel_radius(e, false);
        const colour line = it->tone != TONE_PLAIN ? theme_tone(t, it->tone)
                                                   : (focused ? t->primary : t->faint_text);
        easel inside = *e;
        canvas_plate(e->canvas, box, radius, easel_px(e, 1), theme_edge(t), t->card);
        canvas_round(canvas_clip(e->canvas, (rect){box.left, box.bottom - easel_px(e, 1 + focused),
                                                   box.right, box.bottom}),
                     box, radius, line);
        inside.canvas =
            canvas_clip(e->canvas, (rect){box.left + pad, box.top, box.right - pad, box.bottom});
        const int width = ruler_measure(e->ruler, FONT_BODY, it->detail, 0).x;
        easel_label(&inside, rect_sized(box.left + pad, box.top, width, rect_height(box)),
                    FONT_BODY, LABEL_LEFT, TONE_PLAIN, focused ? NULL : it->detail);
    }
    return easel_text_px(e, CONTROL_DIP);
}
