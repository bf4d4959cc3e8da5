#include "app/core/context.h"
#include "app/insight/progress_tabs.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

enum { TREND_DIP = 150, FIGURE_DIP = 150, CHART_DIP = 300 };

static const char *no_wins(const recap *figures, text_language language)
{
    return TR(language, figures->all.won > 0 ? N_("No ranked wins yet") : N_("No wins yet"));
}

static void add_figures(const recap *figures, text_language language, scene *s)
{
    const game_totals *t = &figures->totals;
    const int wins = figures->groups[GROUP_RANKED].won;
    const int tries = figures->ranked_tries;
    const char *share =
        figures->all.forfeited > 0 ? N_("Won {0} of {1} without help") : N_("Won {0} of {1}");
    const bool won = t->won > 0;
    const bool timed = t->timed_wins > 0;
    const char *none = no_wins(figures, language);

    add_figure(s, TR(language, "Win rate"),
               tries > 0 ? text_chance(language, (double)wins / tries, true).text : NO_FIGURE,
               SAY(language, tries > 0 ? share : N_("No ranked games yet"), text_int(wins).text,
                   text_int(tries).text)
                   .text);
    add_figure(
        s, TR(language, "Best time"), won ? seconds_phrase(language, t->best_ms).text : NO_FIGURE,
        won ? SAY(language, "Average {0}", seconds_phrase(language, t->won_ms / t->won).text).text
            : none);
    add_figure(
        s, TR(language, "Best 3BV/s"), timed ? speed_numeral(t->best_speed).text : NO_FIGURE,
        timed
            ? SAY(language, "Average {0}", speed_numeral(t->total_speed / t->timed_wins).text).text
            : NULL);
    add_figure(s, TR(language, "Winning streak"), text_int(t->streak).text,
               SAY(language, "Longest {0}", text_int(t->best_streak).text).text);
}

/* A few averages along the way, or each game if there are too few for that. */
static phrase speak_trend(const trend *t, const chart *c, text_language language)
{
    enum { SPOKEN_POINTS = 5 };
    const bool averaged = t->average_count > 0;
    const vec *points = averaged ? t->averages : t->values;
    const int total = averaged ? t->average_count : c->series[0].count;
    const int count = min_int(total, SPOKEN_POINTS);
    phrase all = text_fields(language, c->y_title, averaged ? c->series[2].name : "");

    for (int i = 0; i < count; i++) {
        const vec at = points[i * (total - 1) / max_int(1, count - 1)];
        all = text_fields(language, all.text,
                          /* TRANSLATORS: such as "Win 12: 45.20". */
                          SAY(language, "{0} {1}: {2}", c->x_title, text_int((int)at.x).text,
                              text_decimal(at.y).text)
                              .text);
    }
    return text_fields(language, all.text, count == 0 ? c->empty : "");
}

static void add_trend(const recap *figures, trend_kind kind, text_language language, scene *s)
{
    static const char *const titles[TREND_KINDS] = {N_("Time (s)"), N_("3BV/s"),
                                                    N_("Win rate (%)")};
    const trend *t = &figures->trends[kind];
    const bool of_wins = kind != TREND_OF_WINS;
    const phrase average = SAY(language, "Average of {0}", text_int(t->window).text);
    const chart c = {
        .series = {{t->count < t->games ? TR(language, "Sample") : NULL, SERIES_DOTS, TONE_FAINT,
                    t->values, of_wins ? t->count : 0},
                   {TR(language, "Best"), SERIES_DASHED, TONE_GOOD, t->bests,
                    of_wins && t->count > 1 ? t->count : 0},
                   {average.text, SERIES_LINE, TONE_ACCENT, t->averages, t->average_count}},
        /* TRANSLATORS: a chart's axis, which numbers the wins or games from the oldest. */
        .x_title = of_wins ? TR_IN(language, "axis", "Win") : TR_IN(language, "axis", "Game"),
        .y_title = TR(language, titles[kind]),
        .empty = of_wins ? no_wins(figures, language) : TR(language, "Too few games to tell.")};

    add_chart(s, NULL, &c, speak_trend(t, &c, language).text, TREND_DIP);
}

static void add_losses(const int *losses, text_language language, scene *s)
{
    static const struct {
        const char *name;
        tone tone;
        const char *tip;
    } causes[LOSS_CAUSES] = {
        {N_("Bad luck"), TONE_ACCENT,
         N_("A forced guess, a coin toss, or a search for the first opening.")},
        {N_("Needless guess"), TONE_WARNING, N_("A guess while a cell was provably safe.")},
        {N_("Mistake"), TONE_BAD, N_("A provable mine, or a chord on a wrong flag.")},
        {N_("Not analysed"), TONE_FAINT, NULL}};
    int lost = 0;

    for (int i = 0; i < LOSS_CAUSES; i++) {
        lost += losses[i];
    }
    begin_card(s, ITEM_COLUMN);
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Why games were lost"));
    if (lost == 0) {
        add_text(s, FONT_BODY, TONE_FAINT, TR(language, "No ranked game was lost."));
    }
    for (int i = 0; lost > 0 && i < LOSS_UNJUDGED + (losses[LOSS_UNJUDGED] > 0); i++) {
        const double share = (double)losses[i] / lost;
        scene_add(s, (item){.kind = ITEM_METER,
                            .text = TR(language, causes[i].name),
                            .detail = SAY(language, "{0} ({1})", text_int(losses[i]).text,
                                          text_chance(language, share, true).text)
                                          .text,
                            .tip = causes[i].tip != NULL ? TR(language, causes[i].tip) : NULL,
                            .tone = causes[i].tone,
                            .amount = (float)share});
    }
}

void overview_describe(const progress_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);
    const recap *figures = &p->figures;

    begin_grid(s, FIGURE_DIP, 4);
    add_figures(figures, language, s);
    scene_end(s);
    begin_grid(s, CHART_DIP, 2)->height = GROW;
    for (trend_kind kind = 0; kind < TREND_KINDS; kind++) {
        add_trend(figures, kind, language, s);
    }
    add_losses(figures->losses, language, s);
    scene_end(s);
    scene_end(s);
}
