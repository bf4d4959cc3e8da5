#include "app/coach/counters.h"

#include "app/core/context.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

enum { LEAST_HEIGHT_DIP = 120 };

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

static void add_counter(const app *a, scene *s, game_column column, const char *value)
{
    add_named_figure(s, words_column(app_language(a), column), value)->tip =
        words_column_tip(app_language(a), column);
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
    const int counts[] = {c->zini.zini, c->zini.human_zini, c->board.openings, c->board.islands};

    add_counter(a, s, COLUMN_BBBV,
                secret ? NO_FIGURE : name_part(app_language(a), m.solved_bbbv, m.bbbv).text);
    add_counter(a, s, COLUMN_SPEED, secret ? NO_FIGURE : name_speed(m.solved_bbbv, time_ms).text);
    add_counter(a, s, COLUMN_ESTIMATED_TIME,
                secret || rates.estimated_ms < 0
                    ? NO_FIGURE
                    : text_seconds((int64_t)(rates.estimated_ms + 0.5), 2).text);
    for (game_column column = COLUMN_ZINI; column <= COLUMN_ISLANDS; column++) {
        add_counter(a, s, column, secret ? NO_FIGURE : text_int(counts[column - COLUMN_ZINI]).text);
    }
    add_counter(a, s, COLUMN_EFFICIENCY, rate(rates.ioe, secret).text);
    add_counter(a, s, COLUMN_THROUGHPUT, rate(rates.throughput, secret).text);
    add_counter(a, s, COLUMN_CORRECTNESS, rate(rates.correctness, false).text);
    add_counter(a, s, COLUMN_RQP, rate(rates.rqp, secret).text);
    add_counter(a, s, COLUMN_STNB, rate(rates.stnb, secret).text);
}

void counters_describe(const counters *c, const app *a, int32_t time_ms, counters_blank blank,
                       scene *s)
{
    const ms_clicks clicks = c->counter.clicks;

    if (!app_setting(a, SETTING_COUNTERS)) {
        return;
    }
    if (s->kind == SCREEN_GAME) {
        scene_end_all(s);
    }
    scene_begin(s, (item){ITEM_COLUMN, s->kind == SCREEN_GAME ? LOOK_USUAL : LOOK_CARD,
                          s->kind == SCREEN_GAME ? LAYER_COUNTERS : LAYER_FLOW,
                          .height = {LEAST_HEIGHT_DIP, 0, 1}, .pad_dip = {GAP_CARDS, GAP_CONTROLS},
                          .gap_dip = GAP_LINES, .scrolls = true});
    add_counter(a, s, COLUMN_TIME, text_seconds(time_ms, 2).text);
    add_counter(a, s, COLUMN_CLICKS,
                SAY(text_english, "{0}+{1}+{2}", text_int(clicks.left).text,
                    text_int(clicks.right).text, text_int(clicks.chord).text)
                    .text);
    add_counter(a, s, COLUMN_USEFUL_CLICKS, text_int(ms_clicks_total(c->counter.effective)).text);
    add_counter(a, s, COLUMN_PATH,
                blank == BLANK_PATH ? NO_FIGURE : text_int((int64_t)c->counter.path_px).text);
    describe_board(c, a, time_ms, blank == BLANK_SECRETS || !c->play.game.dealt, s);
    scene_end(s);
}
