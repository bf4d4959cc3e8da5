#include "app/insight/trend_chart.h"

#include "app/core/services.h"
#include "app/review/latest.h"
#include "app/ui/game_words.h"
#include "formats/calendar.h"

enum { CHART_DIP = 170, SPOKEN_POINTS = 5, CHOSEN_DOT = -1 };

/* A tab has one trend with dots at most. */
static trend_kind dotted_kind(const progress_page *p)
{
    if (p->tab == TAB_EFFICIENCY) {
        return TREND_OF_EFFICIENCY;
    }
    return p->tab == TAB_OVERVIEW ? TREND_OF_LEVEL : TREND_OF_SPEED;
}

static const trend *dotted_trend(const progress_page *p)
{
    return &p->figures.trends[dotted_kind(p)];
}

static int chosen_dot(const progress_page *p)
{
    return max_int(0, dotted_trend(p)->count - 1 - p->chosen_dot);
}

static phrase date_of(const app *a, const listed_game *game)
{
    return game != NULL && game->ended_at_s != 0
               ? app_date(a, calendar_local_day(game->ended_at_s, game->utc_offset_min), DATE_SHORT)
               : text_copy("");
}

static phrase note_dot(const void *context, int dot)
{
    const progress_page *p = context;
    const text_language language = app_language(p->base.app);
    const trend *t = dotted_trend(p);
    const listed_game *game = t->shown[dot];
    phrase words = SAY(language, "Won in {0} s", text_seconds(game->time_ms, 2).text);

    if (dotted_kind(p) == TREND_OF_EFFICIENCY) {
        words = text_fields(language, name_efficiency(language, efficiency_of(game)).text,
                            words_clicks_on_board(language, game).text);
    } else if (dotted_kind(p) == TREND_OF_SPEED || budget_adjusts(game->size)) {
        const bool of_speed = dotted_kind(p) == TREND_OF_SPEED;
        words = text_pair(
            text_english, "{0}\n{1}", words.text,
            text_pair(
                language, N_("{0}: {1}"), of_speed ? "3BV/s" : TR(language, "On an average board"),
                of_speed ? words_speed(game->solved_bbbv, game->time_ms).text
                         : seconds_phrase(language, (int64_t)(t->dots[dot].y * 1000 + 0.5F)).text)
                .text);
    }
    return text_pair(text_english, "{0}\n{1}", date_of(p->base.app, game).text, words.text);
}

void trend_chart_review(const progress_page *p, const listed_game *game)
{
    app *a = p->base.app;

    if (listed_may_have_replay(game)) {
        review_stored_game(a, game->id, p->tab == TAB_EFFICIENCY ? REVIEW_CLICKS : REVIEW_LEADING);
    } else {
        remark(a, TR(app_language(a), "This game's replay was not kept."));
    }
}

static void open_dot(activity *self, int dot)
{
    const progress_page *p = (const progress_page *)self;

    trend_chart_review(p, dotted_trend(p)->shown[dot == CHOSEN_DOT ? chosen_dot(p) : dot]);
}

bool trend_chart_key(activity *self, keystroke key)
{
    progress_page *p = (progress_page *)self;

    if ((key != KEY_LEFT && key != KEY_RIGHT) || !p->has_figures ||
        !focus_is_on(self->app, open_dot)) {
        return false;
    }
    p->chosen_dot =
        clamp_int(p->chosen_dot + (key == KEY_LEFT ? 1 : -1), 0, dotted_trend(p)->count - 1);
    announce(self->app, note_dot(p, chosen_dot(p)).text);
    return true;
}

/* A few points of the line, or each game if there are too few for one. */
static phrase speak(const app *a, const trend *t, const chart *c)
{
    const text_language language = app_language(a);
    const vec *points = t->line_count > 0 ? t->line : t->dots;
    const int total = t->line_count > 0 ? t->line_count : t->count;
    const int count = min_int(total, SPOKEN_POINTS);
    phrase all = text_copy(c->y_title);

    for (int i = 0; i < count; i++) {
        const int place = i * (total - 1) / max_int(1, count - 1);
        all = text_fields(language, all.text,
                          text_pair(language, N_("{0}: {1}"), date_of(a, t->shown[place]).text,
                                    text_decimal(points[place].y).text)
                              .text);
    }
    return text_fields(language, all.text, count == 0 ? c->empty : "");
}

void trend_chart_add(const progress_page *p, trend_kind kind, scene *s)
{
    static const char *const titles[TREND_KINDS] = {N_("Seconds, win by win"), N_("3BV/s"),
                                                    N_("Efficiency (%), win by win"),
                                                    N_("Win rate (%)")};
    const app *a = p->base.app;
    const text_language language = app_language(a);
    const trend *t = &p->figures.trends[kind];
    const int points = max_int(t->count, t->line_count);
    const phrase dates[] = {date_of(a, t->shown[0]),
                            date_of(a, points > 2 ? t->shown[points / 2] : NULL),
                            date_of(a, points > 1 ? t->shown[points - 1] : NULL)};
    const phrase line = kind == TREND_OF_WINS
                            ? SAY(language, "Average of {0}", text_int(t->window).text)
                            : SAY(language, "Typical");
    const chart c = {.series = {{t->count < t->games ? TR(language, "Sample") : NULL, SERIES_DOTS,
                                 TONE_PLAIN, t->dots, t->count},
                                {line.text, SERIES_LINE, TONE_ACCENT, t->line, t->line_count}},
                     .y_title = TR(language, titles[kind]),
                     .x_labels = {dates[0].text, dates[1].text, dates[2].text},
                     .y_most = t->ceiling,
                     .note = t->count > 0 ? note_dot : NULL,
                     .note_context = p,
                     .chosen_dot = chosen_dot(p),
                     .empty = TR(language, "Too few games to tell.")};

    scene_add(s, (item){ITEM_CHART, .height = {CHART_DIP, 0, 1}, .chart = &c,
                        .spoken = speak(a, t, &c).text, .press = t->count > 0 ? open_dot : NULL,
                        .value = t->count > 0 ? CHOSEN_DOT : 0});
}
