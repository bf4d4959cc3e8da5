#include "app/learn/results.h"

#include "app/care/guidance.h"
#include "app/core/stack.h"
#include "app/learn/next_step_card.h"
#include "app/play/games.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"

#include <math.h>

enum { CHARTED_ROUNDS = 20, SPOKEN_ROUNDS = 5, CARD_DIP = 260, CHART_DIP = 200 };

typedef struct {
    vec points[CHARTED_ROUNDS];
    int count;
} trend;

typedef struct {
    activity base;
    round_score score;
    round_standing standing;
    trend accuracy;
    trend pace;
    void (*again)(app *a, int topic);
} results;

phrase results_title(text_language language, int topic)
{
    return text_fields(language, topic_title(language, topic),
                       topic != topic_with_flags(topic) ? TR(language, "without flags") : "");
}

static phrase results_percent(text_language language, int percent)
{
    return text_chance(language, percent / 100.0, true);
}

static phrase usually(text_language language, bool known, const char *figure)
{
    /* TRANSLATORS: {0} is the player's accuracy or time in their latest rounds. */
    return known ? SAY(language, "usually {0}", figure) : text_copy("");
}

static void add_figures(const results *r, scene *s)
{
    const text_language language = app_language(r->base.app);
    const round_standing *now = &r->standing;
    const phrase count = SAY(language, "{0} of {1} right", text_int(r->score.right).text,
                             text_int(r->score.answered).text);
    const phrase usual_percent = usually(language, now->earlier_rounds > 0,
                                         results_percent(language, now->usual_percent).text);
    const phrase usual_pace = usually(language, now->usual_pace_ms > 0,
                                      seconds_phrase(language, now->usual_pace_ms).text);
    const phrase best =
        now->is_best ? SAY(language, "your best yet")
        : now->best_pace_ms > 0
            ? SAY(language, "best {0}", seconds_phrase(language, now->best_pace_ms).text)
            : text_copy("");

    item *accuracy =
        add_figure(s, TR(language, "Accuracy"), results_percent(language, now->percent).text,
                   text_fields(language, count.text, usual_percent.text).text);
    accuracy->tone =
        now->earlier_rounds > 0 && now->percent > now->usual_percent ? TONE_GOOD : TONE_PLAIN;
    item *pace =
        add_figure(s, TR(language, "Time per right answer"),
                   now->pace_ms > 0 ? seconds_phrase(language, now->pace_ms).text : "–",
                   text_capitalise(text_fields(language, usual_pace.text, best.text)).text);
    pace->tone = now->pace_ms > 0 && now->pace_ms < now->usual_pace_ms ? TONE_GOOD : TONE_PLAIN;
    pace->icon = now->is_best ? ICON_STAR : ICON_NONE;
}

static void add_trend(const results *r, scene *s, bool is_pace)
{
    const text_language language = app_language(r->base.app);
    const trend *t = is_pace ? &r->pace : &r->accuracy;
    const char *title = TR(language, is_pace ? N_("Time per right answer") : N_("Accuracy"));
    const chart drawn = {.series = {{NULL, SERIES_LINE, TONE_ACCENT, t->points, t->count},
                                    {NULL, SERIES_DOTS, TONE_ACCENT, t->points, t->count}},
                         .y_title = TR(language, is_pace ? N_("Seconds") : N_("Percent")),
                         .x_labels = {TR(language, "Earlier rounds"), NULL, TR(language, "Latest")},
                         .empty = TR(language, "No right answer yet")};
    phrase values = {""};

    for (int i = max_int(0, t->count - SPOKEN_ROUNDS); i < t->count; i++) {
        const phrase value = is_pace ? seconds_phrase(language, lroundf(t->points[i].y * 1000))
                                     : results_percent(language, (int)t->points[i].y);
        values = text_pair(language, N_("{0}; {1}"), values.text, value.text);
    }
    add_chart(s, title, &drawn, text_pair(language, N_("{0}: {1}"), title, values.text).text,
              CHART_DIP);
}

static void play_again(activity *self, int topic)
{
    const results page = *(const results *)self;

    stack_pop(page.base.app);
    page.again(page.base.app, topic);
}

static void play_board(activity *self, int level)
{
    app *a = self->app;
    game_record record;

    if (games_new_record(a, ms_level_size((ms_level)level), &record)) {
        record.origin = ORIGIN_ORDERED;
        record.standing = STANDING_KNOWN_BOARD;
        record.rule = MS_RULE_NO_GUESS;
        record.logic = MS_LOGIC_ANY;
        record.pattern = (int)topic_pattern(((const results *)self)->score.topic);
        games_push(a, &record);
    }
}

static void update(activity *self)
{
    guidance_update(self->app, true);
}

static void describe(const activity *self, scene *out)
{
    const results *r = (const results *)self;
    const text_language language = app_language(self->app);
    const ms_pattern pattern = topic_pattern(r->score.topic);
    const bool has_earlier = r->standing.earlier_rounds > 0;

    begin_header(self, out, results_title(language, r->score.topic).text,
                 has_earlier
                     ? NULL
                     : TR(language, "That was your first round. Later ones are compared with it."));
    /* These drills are no part of the course, and their next step is Progress's to say. */
    const bool is_flow = topic_is_flow(r->score.topic);
    if (is_flow) {
        scene_add(out, (item){ITEM_BUTTON, .text = TR(language, "Speed drills"),
                              .action = ACTION_SPEED_DRILLS});
    }
    add_button(out, TR(language, "Another round"), play_again, r->score.topic)->look =
        is_flow ? LOOK_MAIN : LOOK_USUAL;
    if (topic_with_flags(r->score.topic) == (int)pattern && pattern != MS_PATTERN_NONE &&
        begin_chooser(out, TR(language, "A whole board that needs no guess"),
                      TR(language, "Whole board"), play_board, -1)) {
        for (ms_level level = MS_INTERMEDIATE; level <= MS_EXPERT; level++) {
            add_option(out,
                       SAY(language, "{0}, built around this pattern",
                           name_size(language, ms_level_size(level)).text)
                           .text,
                       false, play_board, (int)level);
        }
        end_chooser(out);
    }
    scene_end(out);
    begin_grid(out, CARD_DIP, 2);
    add_figures(r, out);
    scene_end(out);
    if (!is_flow) {
        add_next_step_card(self->app, out);
    }
    if (has_earlier) {
        begin_grid(out, CARD_DIP, 2);
        add_trend(r, out, false);
        add_trend(r, out, true);
    }
}

static void plot(results *r, round_score round)
{
    const round_standing alone = progress_compare(&(progress_log){0}, round);
    const float x = (float)r->accuracy.count + 1;

    r->accuracy.points[r->accuracy.count++] = (vec){x, (float)alone.percent};
    if (alone.pace_ms > 0) {
        r->pace.points[r->pace.count++] = (vec){x, (float)alone.pace_ms / 1000};
    }
}

void results_open(app *a, const progress_log *earlier, round_score score,
                  void (*again)(app *a, int topic))
{
    static const activity_kind kind = {SCREEN_PAGE, ACTION_LESSONS, .update = update,
                                       .describe = describe};
    results *r = activity_create(a, &kind, sizeof *r);

    if (r == NULL) {
        stack_pop(a);
        return;
    }
    r->score = score;
    r->again = again;
    r->standing = progress_compare(earlier, score);
    for (int i = 0, left = r->standing.earlier_rounds; i < earlier->count; i++) {
        const progress_entry *entry = &earlier->entries[i];
        if (entry->kind == PROGRESS_ROUND && entry->round.topic == score.topic &&
            left-- < CHARTED_ROUNDS) {
            plot(r, entry->round);
        }
    }
    plot(r, score);
    stack_replace(&r->base, stack_depth(a) - 1);
}
