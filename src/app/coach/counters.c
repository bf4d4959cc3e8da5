#include "app/coach/counters.h"

#include "app/core/context.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

#include <stdio.h>

item *add_result_figures(const app *a, scene *s, int32_t time_ms, ms_measures measures, int clicks)
{
    const phrase line = name_figures(app_language(a), time_ms, measures, clicks);
    item *it = add_text(s, ZONE_BAR, FONT_SMALL, TONE_FAINT, line.text);

    it->tip = TR(app_language(a), "3BV is the fewest clicks that clear this board without flags. "
                                  "Efficiency compares that with your clicks.");
    it->below = true;
    return it;
}

void counters_free(counters *c)
{
    if (c->play.game.dealt) {
        ms_game_free(&c->play.game);
        solved_free(&c->solved);
    }
    *c = (counters){0};
}

static bool begin(counters *c, const game_record *record)
{
    const ms_replay *replay = &record->replay;

    counters_free(c);
    if (ms_replay_begin(replay, &c->play) != MS_OK) {
        return false;
    }
    if (solved_begin(&c->solved, &c->play.game) != MS_OK) {
        ms_game_free(&c->play.game);
        return false;
    }
    c->counter = ms_counter_begin(&c->play);
    c->redraw_count = record->redraw_count;
    /* Without memory for them, these two show as 0. */
    (void)ms_measure(&replay->layout, NULL, &c->board);
    (void)ms_zini_of(&replay->layout, replay->setup, &c->zini);
    return true;
}

void counters_follow(counters *c, const app *a, const game_record *record, int position)
{
    const bool outdated =
        !c->play.game.dealt || position < c->position || c->redraw_count != record->redraw_count;

    if (!app_setting(a, SETTING_COUNTERS) || !record->dealt || (outdated && !begin(c, record))) {
        counters_free(c);
        return;
    }
    while (c->position < position) {
        const ms_event event = record->replay.events[c->position++];
        const ms_move move = ms_play_feed(&c->play, event);
        ms_counter_note(&c->counter, &c->play, event, move);
        solved_note(&c->solved, &c->play.game);
    }
}

static void add_counter(const app *a, scene *s, const char *name, const char *value,
                        const char *tip)
{
    char row[256];

    snprintf(row, sizeof row, "%.120s\t%.120s", TR(app_language(a), name), value);
    scene_add(s, ZONE_SIDE,
              (item){.kind = ITEM_ROW,
                     .font = FONT_SMALL,
                     .text = row,
                     .tip = tip != NULL ? TR(app_language(a), tip) : NULL});
}

static numeral rate(double value, bool secret)
{
    return secret || value < 0 ? (numeral){NO_FIGURE} : text_decimal(value);
}

static void describe_board(const counters *c, const app *a, int32_t time_ms, bool secret, scene *s)
{
    const ms_measures m = {.bbbv = c->solved.bbbv, .solved_bbbv = c->solved.solved_bbbv};
    const ms_rates rates =
        ms_rates_of(scene_size(s), time_ms, m, ms_clicks_total(c->counter.clicks),
                    ms_clicks_total(c->counter.effective));

    add_counter(a, s, "3BV",
                secret ? NO_FIGURE : name_part(app_language(a), m.solved_bbbv, m.bbbv).text,
                N_("The fewest clicks that clear this board without flags, and how many are done"));
    add_counter(a, s, "3BV/s", secret ? NO_FIGURE : name_speed(m.solved_bbbv, time_ms).text,
                N_("3BV done each second"));
    add_counter(a, s, N_("Est. time"),
                secret || rates.estimated_ms < 0
                    ? NO_FIGURE
                    : text_seconds((int64_t)(rates.estimated_ms + 0.5), 2).text,
                N_("The whole board's time at this pace"));
    add_counter(a, s, "ZiNi",
                secret ? NO_FIGURE
                       : SAY(app_language(a), "{0}/{1}", text_int(c->zini.zini).text,
                             text_int(c->zini.human_zini).text)
                             .text,
                N_("About the fewest clicks with flags: knowing the mines, and as a person could"));
    add_counter(a, s, N_("Openings/islands"),
                secret ? NO_FIGURE
                       : SAY(app_language(a), "{0}/{1}", text_int(c->board.openings).text,
                             text_int(c->board.islands).text)
                             .text,
                N_("Empty areas, and groups of numbers that touch none"));
    add_counter(a, s, "IOE", rate(rates.ioe, secret).text, N_("3BV done for each click"));
    add_counter(a, s, N_("Throughput"), rate(rates.throughput, secret).text,
                N_("3BV done for each useful click"));
    add_counter(a, s, N_("Correctness"), rate(rates.correctness, false).text,
                N_("The share of clicks that were useful"));
    add_counter(a, s, "RQP", rate(rates.rqp, secret).text,
                N_("The time divided by 3BV/s; lower is better"));
    add_counter(a, s, "STNB", rate(rates.stnb, secret).text,
                N_("A score that compares across levels; higher is better"));
}

void counters_describe(const counters *c, const app *a, int32_t time_ms, bool secret, scene *s)
{
    const ms_clicks clicks = c->counter.clicks;

    if (!app_setting(a, SETTING_COUNTERS)) {
        return;
    }
    add_counter(a, s, N_("Time"), text_seconds(time_ms, 2).text, NULL);
    add_counter(a, s, N_("Clicks"),
                SAY(text_english, "{0}+{1}+{2}", text_int(clicks.left).text,
                    text_int(clicks.right).text, text_int(clicks.chord).text)
                    .text,
                N_("Left clicks, right clicks and chords"));
    add_counter(a, s, N_("Useful clicks"), text_int(ms_clicks_total(c->counter.effective)).text,
                N_("Those that opened a cell or changed a flag"));
    add_counter(a, s, N_("Path"), text_int((int64_t)c->counter.path_px).text,
                N_("How far the pointer moved, with 16 to a cell"));
    describe_board(c, a, time_ms, secret || !c->play.game.dealt, s);
}
