#include "app/ui/budget_bars.h"

#include "app/ui/widgets.h"
#include "training/advice_words.h"

#include <math.h>

enum { LEAST_SHOWN_MS = 5 };

/* The blind clicks at the start differ so little from plain moves that they are shown as such. */
static double plain_ms(const form *f)
{
    return f->mean[PART_BASE] + f->mean[PART_HUNTING];
}

static phrase say_moves(text_language language, const form *f)
{
    const int64_t moves = llround(f->mean[FORM_MOVES]);

    return SAY_COUNT(language, moves, "{0} move at {1}", "{0} moves at {1} each",
                     text_int(moves).text,
                     signed_seconds(language, plain_ms(f) / fmax(f->mean[FORM_MOVES], 1)).text);
}

static void add_base(text_language language, scene *s, const form *own, const form *other,
                     const char *other_name)
{
    item *row = add_named_figure(s, say_moves(language, own).text,
                                 signed_seconds(language, plain_ms(own)).text);

    row->tip = part_meaning(language, PART_BASE);
    s->items[row - s->items + 1].tone = TONE_PLAIN;
    if (other != NULL) {
        add_text(
            s, FONT_SMALL, TONE_FAINT,
            text_pair(language, N_("{0}: {1}"), other_name, say_moves(language, other).text).text);
    }
}

static void add_legend(text_language language, scene *s, const budget_bars *bars)
{
    bool has_gain = false;

    for (int part = PART_BASE + 1; part < PART_HUNTING; part++) {
        has_gain = has_gain || bars->own->mean[part] <= -LEAST_SHOWN_MS;
    }
    if (bars->other != NULL) {
        add_text(
            s, FONT_SMALL, TONE_FAINT,
            text_pair(language, N_("{0}: {1}"), TR(language, "Marks on the bars"), bars->other_name)
                .text);
    }
    if (bars->own->mean[PART_BASE] > 0) {
        add_text(s, FONT_SMALL, TONE_FAINT,
                 text_sentences(
                     language,
                     TR(language, "Each bar is time beyond the pace of plain moves, which need no "
                                  "search or pattern."),
                     has_gain ? TR(language, "Below zero, those moves were quicker still.") : "")
                     .text);
    }
}

void add_budget_bars(text_language language, scene *s, const budget_bars *bars)
{
    const form *own = bars->own;
    const form *other = bars->other;
    const char *other_name = bars->other_name;
    double longest_ms = 1;

    for (int part = PART_BASE + 1; part < PART_HUNTING; part++) {
        longest_ms =
            fmax(longest_ms, 1.05 * fmax(own->mean[part], other != NULL ? other->mean[part] : 0));
    }
    if (plain_ms(own) > 0) {
        add_base(language, s, own, bars->same_style ? other : NULL, other_name);
    }
    for (time_part part = PART_BASE + 1; part < PART_HUNTING; part++) {
        const phrase mark = other == NULL
                                ? text_copy("")
                                : text_pair(language, N_("{0}: {1}"), other_name,
                                            signed_seconds(language, other->mean[part]).text);
        item *bar = add_marked_meter(
            s,
            part == PART_GUESSING && bars->has_mistake ? TR(language, "Guesses and mistakes")
                                                       : figure_title(language, (form_figure)part),
            signed_seconds(language, own->mean[part]).text, own->mean[part] / longest_ms,
            other != NULL ? fmax(other->mean[part], 0) / longest_ms : -1);
        bar->tip = scene_keep(
            s, text_pair(text_english, "{0}\n{1}", part_meaning(language, part), mark.text).text);
    }
    add_legend(language, s, bars);
}
