#include "view/items/chart.h"

#include "text/text.h"

#include <math.h>
#include <string.h>

typedef struct {
    rect plot;
    float x_least;
    float x_most;
    float y_step;
    int y_steps;
    float y_least;
    bool x_counts; /* every x is a whole number */
} axes;

/* 1, 2 or 5 times a power of ten. */
static float round_step(float least)
{
    float step = 0.01F;

    for (int i = 0; step < least && i < 40; i++) {
        step *= i % 3 == 1 ? 2.5F : 2;
    }
    return step;
}

/* With no needless zeros. */
static numeral short_number(float value)
{
    numeral n = text_decimal(value);
    char *end = n.text + strlen(n.text);

    while (end[-1] == '0') {
        *--end = '\0';
    }
    if (end[-1] == '.') {
        end[-1] = '\0';
    }
    return n;
}

/* Values that keep far from 0 get the whole height, or their trend would look flat. Bars are
 * compared by length, and so always stand on 0. */
static void fit_height(axes *a, float least, float most)
{
    least = least > most / 3 && least < most ? least : 0;
    a->y_step = round_step(most > 0 ? (most - least) / 4 : 1);
    a->y_least = floorf(least / a->y_step) * a->y_step;
    a->y_steps = max_int(1, (int)ceilf((most - a->y_least) / a->y_step - 0.001F));
}

static bool find_axes(const chart *c, axes *a)
{
    float y_least = INFINITY;
    float y_most = 0;

    *a = (axes){.x_least = INFINITY, .x_most = -INFINITY, .x_counts = true};
    for (const chart_series *s = c->series; s < c->series + MAX_SERIES; s++) {
        for (int i = 0; i < s->count; i++) {
            const vec at = s->points[i];
            a->x_least = fminf(a->x_least, at.x);
            a->x_most = fmaxf(a->x_most, at.x);
            a->x_counts = a->x_counts && at.x == floorf(at.x);
            y_least = fminf(y_least, at.y);
            y_most = fmaxf(y_most, c->y_most > 0 ? fminf(at.y, c->y_most) : at.y);
        }
    }
    if (a->x_most == a->x_least) {
        a->x_least -= 0.5F;
        a->x_most += 0.5F;
    }
    fit_height(a, y_least, y_most);
    return a->x_most > a->x_least;
}

static numeral y_label(const axes *a, int step)
{
    return short_number(a->y_least + a->y_step * (float)step);
}

static float top_of(const axes *a)
{
    return a->y_least + a->y_step * (float)a->y_steps;
}

static vec place(const axes *a, vec value)
{
    value.y = fminf(value.y, top_of(a));
    return (vec){(float)a->plot.left +
                     (value.x - a->x_least) / (a->x_most - a->x_least) * (float)rect_width(a->plot),
                 (float)a->plot.bottom - (value.y - a->y_least) / (a->y_step * (float)a->y_steps) *
                                             (float)rect_height(a->plot)};
}

static void draw_grid(const easel *e, const axes *a, rect box, const chart *c)
{
    const int line = ruler_line(e->ruler, FONT_SMALL);
    const rect under =
        rect_sized(a->plot.left, a->plot.bottom + line / 5, rect_width(a->plot), line);
    const float x_step = round_step(fmaxf((a->x_most - a->x_least) / 5, a->x_counts ? 0.9F : 0));

    for (int i = 0; i <= a->y_steps; i++) {
        const int y = a->plot.bottom - rect_height(a->plot) * i / a->y_steps;
        canvas_fill(e->canvas, rect_sized(a->plot.left, y, rect_width(a->plot), 1),
                    i == 0 || e->theme->plain ? e->theme->faint_text : e->theme->grid);
        easel_label(e, (rect){box.left, y - line / 2, a->plot.left - line / 3, y + line / 2 + 1},
                    FONT_SMALL, LABEL_RIGHT, TONE_FAINT, y_label(a, i).text);
    }
    easel_label(e, under, FONT_SMALL, LABEL_LEFT, TONE_FAINT, c->x_labels[0]);
    easel_label(e, under, FONT_SMALL, LABEL_CENTRED, TONE_FAINT, c->x_labels[1]);
    easel_label(e, under, FONT_SMALL, LABEL_RIGHT, TONE_FAINT, c->x_labels[2]);
    for (int i = (int)ceilf(a->x_least / x_step - 0.001F);
         c->x_labels[0] == NULL && ((float)i - 0.001F) * x_step <= a->x_most; i++) {
        const int x = (int)place(a, (vec){(float)i * x_step, 0}).x;
        easel_label(e, (rect){x - 2 * line, under.top, x + 2 * line, under.bottom}, FONT_SMALL,
                    LABEL_CENTRED, TONE_FAINT, short_number((float)i * x_step).text);
    }
    easel_label(e, rect_moved(under, 0, line), FONT_SMALL, LABEL_CENTRED, TONE_FAINT, c->x_title);
}

static void draw_dashes(pen p, vec from, vec to, float width, colour ink)
{
    const float period = 5 * width;

    for (int i = (int)(from.x / period); (float)i * period < to.x; i++) {
        const float ends[2] = {fmaxf(from.x, (float)i * period),
                               fminf(to.x, ((float)i + 0.45F) * period)};
        const float slope = (to.y - from.y) / (to.x - from.x + 1e-3F);
        if (ends[0] < ends[1]) {
            pen_line(p, (vec){ends[0], from.y + (ends[0] - from.x) * slope},
                     (vec){ends[1], from.y + (ends[1] - from.x) * slope}, width, ink);
        }
    }
}

static void draw_series(const easel *e, const axes *a, const chart_series *s)
{
    const pen p = {e->canvas, {0, 0}, 1};
    const float width = (float)easel_px(e, 20) / 10;
    const bool is_pale = s->tone == TONE_PLAIN && s->style == SERIES_DOTS && !e->theme->plain;
    const colour ink =
        colour_mix(theme_tone(e->theme, s->tone == TONE_PLAIN ? TONE_ACCENT : s->tone),
                   e->theme->card, is_pale ? 0.5F : 0);

    for (int i = 0; i < s->count; i++) {
        const vec at = place(a, s->points[i]);
        const vec before = place(a, s->points[max_int(0, i - 1)]);
        if (s->style == SERIES_DOTS && s->points[i].y > top_of(a)) {
            pen_fill(p,
                     POINTS({at.x, at.y - 3 * width}, {at.x + 2 * width, at.y},
                            {at.x - 2 * width, at.y}),
                     0, ink);
        } else if (s->style == SERIES_DOTS || s->count == 1) {
            pen_disc(p, at, s->count <= 100 ? 1.5F * width : 0.8F * width, ink);
        } else if (s->style == SERIES_DASHED) {
            draw_dashes(p, before, at, width * 0.8F, ink);
        } else {
            pen_line(p, before, at, width, ink);
        }
    }
}

static int legend_width(ruler *r, const chart *c, int height)
{
    int width = 0;

    for (const chart_series *s = c->series; s < c->series + MAX_SERIES; s++) {
        const int name = ruler_measure(r, FONT_SMALL, s->name, 0).x;
        width += name > 0 && s->count > 0 ? name + 2 * height : 0;
    }
    return width;
}

static void draw_legend(const easel *e, rect row, const chart *c)
{
    const int height = rect_height(row);

    for (const chart_series *s = c->series + MAX_SERIES - 1; s >= c->series; s--) {
        const int width = ruler_measure(e->ruler, FONT_SMALL, s->name, 0).x;
        const vec sample[] = {{0, 0.5F}, {1, 0.5F}};
        const rect key =
            rect_sized(row.right - width - 3 * height / 2, row.top, height + 2, height);
        if (width > 0 && s->count > 0) {
            const bool lined = s->style == SERIES_LINE || s->style == SERIES_DASHED;
            easel_label(e, row, FONT_SMALL, LABEL_RIGHT, TONE_FAINT, s->name);
            draw_series(e, &(axes){key, lined ? 0 : 0.2F, 1.2F, 1, 1, 0, false},
                        &(chart_series){NULL, lined ? s->style : SERIES_DOTS, s->tone,
                                        lined ? sample : sample + 1, lined ? 2 : 1});
            row.right = key.left - height / 2;
        }
    }
}

void chart_draw_lines(const easel *e, rect plot, const chart *c)
{
    for (int i = 0; i < MAX_SERIES; i++) {
        draw_series(e, &(axes){plot, 0, 1, 1, 1, 0, false}, &c->series[i]);
    }
}

typedef struct {
    const chart_series *series;
    int dot;
} chart_spot;

static chart_spot nearest_spot(const axes *a, const chart *c, point pointer)
{
    const bool dots_only = c->note != NULL;
    chart_spot best = {c->series, NO_DOT};
    float nearest = INFINITY;

    for (const chart_series *s = c->series; s < c->series + (dots_only ? 1 : MAX_SERIES); s++) {
        for (int i = 0; i < s->count; i++) {
            const vec at = place(a, s->points[i]);
            const float gap = hypotf((dots_only ? 1.0F : 4.0F) * (at.x - (float)pointer.x),
                                     at.y - (float)pointer.y);
            best = gap < nearest ? (chart_spot){s, i} : best;
            nearest = fminf(nearest, gap);
        }
    }
    return best;
}

static phrase word_spot(const chart *c, chart_spot spot)
{
    const vec value = spot.series->points[spot.dot];
    const phrase across = text_pair(text_english, "{0}: {1}", c->x_title != NULL ? c->x_title : "",
                                    short_number(value.x).text);
    const phrase above =
        text_pair(text_english, "{0}\n{1}", spot.series->name != NULL ? spot.series->name : "",
                  c->x_labels[0] == NULL && c->x_title != NULL ? across.text : "");

    return c->note != NULL
               ? c->note(c->note_context, spot.dot)
               : text_pair(
                     text_english, "{0}\n{1}", above.text,
                     SAY(text_english, "{0}: {1}", c->y_title, short_number(value.y).text).text);
}

static void draw_note(const easel *e, const axes *a, const chart *c, chart_spot spot)
{
    if (spot.dot == NO_DOT || spot.dot >= spot.series->count) {
        return;
    }
    const phrase words = word_spot(c, spot);
    const char *text = words.text;
    const vec at = place(a, spot.series->points[spot.dot]);
    const int pad = easel_px(e, 6);
    const point size = ruler_measure(e->ruler, FONT_SMALL, text, rect_width(a->plot) - 2 * pad);
    const int above = (int)at.y - size.y - 3 * pad;
    const rect note = rect_sized(
        clamp_int((int)at.x - size.x / 2 - pad, a->plot.left, a->plot.right - size.x - 2 * pad - 2),
        above >= a->plot.top ? above : (int)at.y + 2 * pad, size.x + 2 * pad + 2, size.y + pad);
    pen_arc((pen){e->canvas, {0, 0}, 1}, at, (vec){(float)pad, (float)pad}, 0, 360, (float)pad / 3,
            e->theme->text);
    canvas_plate(e->canvas, note, pad / 2, 1, e->theme->faint_text, e->theme->card);
    easel_label(e, (rect){note.left + pad, note.top + pad / 2, note.right - pad, note.bottom},
                FONT_SMALL, LABEL_WRAPPED, TONE_PLAIN, text);
}

/* How far the legend drops below the title, where both do not fit on a line. */
static int legend_drop(ruler *r, rect box, const chart *c)
{
    const int line = ruler_line(r, FONT_SMALL);

    return ruler_measure(r, FONT_SMALL, c->y_title, 0).x + legend_width(r, c, line) >
                   rect_width(box)
               ? line
               : 0;
}

static rect plot_in(ruler *r, rect box, const chart *c, const axes *a)
{
    const int line = ruler_line(r, FONT_SMALL);
    const int widest = max_int(ruler_measure(r, FONT_SMALL, y_label(a, a->y_steps).text, 0).x,
                               ruler_measure(r, FONT_SMALL, y_label(a, a->y_steps - 1).text, 0).x);

    return (rect){box.left + widest + line / 2, box.top + legend_drop(r, box, c) + 7 * line / 4,
                  box.right - line / 2, box.bottom - line * (c->x_title != NULL ? 11 : 6) / 5};
}

int chart_dot_at(ruler *r, rect box, const chart *c, point p)
{
    axes a;

    if (!find_axes(c, &a)) {
        return NO_DOT;
    }
    a.plot = plot_in(r, box, c, &a);
    return nearest_spot(&a, c, p).dot;
}

void chart_draw(const easel *e, rect box, const chart *c, bool has_keyboard)
{
    const rect top =
        rect_sized(box.left, box.top, rect_width(box), ruler_line(e->ruler, FONT_SMALL));
    axes a;

    easel_label(e, top, FONT_SMALL, LABEL_LEFT, TONE_FAINT, c->y_title);
    if (!find_axes(c, &a)) {
        easel_label(e, box, FONT_BODY, LABEL_CENTRED, TONE_FAINT, c->empty);
        return;
    }
    a.plot = plot_in(e->ruler, box, c, &a);
    if (rect_is_empty(a.plot)) {
        return;
    }
    draw_legend(e, rect_moved(top, 0, legend_drop(e->ruler, box, c)), c);
    draw_grid(e, &a, box, c);
    for (int i = 0; i < MAX_SERIES; i++) {
        draw_series(e, &a, &c->series[i]);
    }
    if (has_keyboard && c->note != NULL) {
        draw_note(e, &a, c, (chart_spot){c->series, c->chosen_dot});
    } else if (e->hovered && rect_holds(box, e->scene->pointer)) {
        draw_note(e, &a, c, nearest_spot(&a, c, e->scene->pointer));
    }
}
