#include "app/play/figures.h"

#include "app/core/widgets.h"
#include "library/index/board_kind.h"

#include <stdio.h>

#define BLANK "–"

phrase name_size(text_language language, ms_size size)
{
    static const char *const names[] = {N_("Beginner 8×8"), N_("Beginner"), N_("Intermediate"),
                                        N_("Expert"), N_("{0}×{1}/{2}")};

    return SAY(language, names[preset_of(size)], text_int(size.width).text,
               text_int(size.height).text, text_int(size.mines).text);
}

const char *name_rule(text_language language, ms_rule rule)
{
    static const char *const names[] = {N_("safe start"), N_("opening start"), N_("no guessing"),
                                        N_("fair luck"), N_("strict luck")};
    return TR(language, names[rule]);
}

static numeral speed_of(int solved_bbbv, int32_t time_ms)
{
    const int64_t hundredths = ms_bbbv_per_s_hundredths(solved_bbbv, time_ms);
    return hundredths >= 0 ? text_seconds(hundredths * 10, 2) : (numeral){BLANK};
}

static phrase part_of(text_language language, int part, int whole)
{
    return part == whole ? text_copy(text_int(whole).text)
                         : SAY(language, "{0}/{1}", text_int(part).text, text_int(whole).text);
}

phrase name_work(text_language language, int32_t time_ms, ms_measures measures, int clicks)
{
    return SAY(language, "3BV {0} · {1} 3BV/s · efficiency {2}%",
               part_of(language, measures.solved_bbbv, measures.bbbv).text,
               speed_of(measures.solved_bbbv, time_ms).text,
               text_int((measures.solved_bbbv * 100 + clicks / 2) / max_int(1, clicks)).text);
}

phrase name_figures(text_language language, int32_t time_ms, ms_measures measures, int clicks)
{
    return text_fields(language, SAY(language, "{0} s", text_seconds(time_ms, 2).text).text,
                       name_work(language, time_ms, measures, clicks).text);
}

item *add_result_figures(const app *a, scene *s, int32_t time_ms, ms_measures measures, int clicks)
{
    const phrase line = name_figures(a->language, time_ms, measures, clicks);
    item *it = add_text(s, ZONE_BAR, FONT_SMALL, TONE_FAINT, line.text);

    it->tip = TR(a->language, "3BV is the fewest clicks that clear this board without flags. "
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

    snprintf(row, sizeof row, "%.120s\t%.120s", TR(a->language, name), value);
    scene_add(s, ZONE_SIDE,
              (item){.kind = ITEM_ROW,
                     .font = FONT_SMALL,
                     .text = row,
                     .tip = tip != NULL ? TR(a->language, tip) : NULL});
}

static numeral rate(double value, bool secret)
{
    return secret || value < 0 ? (numeral){BLANK} : text_decimal(value);
}

static void describe_board(const counters *c, const app *a, int32_t time_ms, bool secret, scene *s)
{
    const ms_measures m = {.bbbv = c->solved.bbbv, .solved_bbbv = c->solved.solved_bbbv};
    const ms_rates rates =
        ms_rates_of(scene_size(s), time_ms, m, ms_clicks_total(c->counter.clicks),
                    ms_clicks_total(c->counter.effective));

    add_counter(a, s, "3BV", secret ? BLANK : part_of(a->language, m.solved_bbbv, m.bbbv).text,
                N_("The fewest clicks that clear this board without flags, and how many are done"));
    add_counter(a, s, "3BV/s", secret ? BLANK : speed_of(m.solved_bbbv, time_ms).text,
                N_("3BV done each second"));
    add_counter(a, s, N_("Est. time"),
                secret || rates.estimated_ms < 0
                    ? BLANK
                    : text_seconds((int64_t)(rates.estimated_ms + 0.5), 2).text,
                N_("The whole board's time at this pace"));
    add_counter(a, s, "ZiNi",
                secret ? BLANK
                       : SAY(a->language, "{0}/{1}", text_int(c->zini.zini).text,
                             text_int(c->zini.human_zini).text)
                             .text,
                N_("About the fewest clicks with flags: knowing the mines, and as a person could"));
    add_counter(a, s, N_("Openings/islands"),
                secret ? BLANK
                       : SAY(a->language, "{0}/{1}", text_int(c->board.openings).text,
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
