#include "minesweeper/metrics.h"

#include <math.h>
#include <stddef.h>

ms_counter ms_counter_begin(const ms_play *play)
{
    return (ms_counter){.flags = play->game.flags,
                        .safe_left = play->game.safe_left,
                        .over = play->game.phase >= MS_WON};
}

static void extend_path(ms_counter *counter, ms_event event)
{
    if (counter->on_path) {
        const int64_t dx = event.x - counter->x;
        const int64_t dy = event.y - counter->y;
        counter->path_px += sqrt((double)(dx * dx + dy * dy));
    }
    counter->on_path = true;
    counter->x = event.x;
    counter->y = event.y;
}

void ms_counter_note(ms_counter *counter, const ms_play *play, ms_event event, ms_move move)
{
    const ms_game *game = &play->game;
    const bool opened = game->safe_left < counter->safe_left;
    const bool has_place = event.kind != MS_EVENT_SWITCH_MARKS && event.kind != MS_EVENT_CANCEL &&
                           ms_event_cell(game->view.size, event) != MS_NO_CELL;

    if (counter->over) {
        return;
    }
    counter->other_changes += game->changed_count > 0 && !opened && game->flags == counter->flags;
    counter->clicks = play->gesture.clicks;
    counter->left_on_board += move.kind == MS_MOVE_OPEN && move.cell != MS_NO_CELL;
    counter->effective.left += move.kind == MS_MOVE_OPEN && opened;
    counter->effective.chord += move.kind == MS_MOVE_CHORD && opened;
    if ((move.kind == MS_MOVE_MARK || move.kind == MS_MOVE_FLAG) && game->flags != counter->flags) {
        counter->effective.right++;
        counter->used_flags = true;
    }
    if (has_place && (counter->on_path || (game->phase != MS_READY && game->changed_count > 0))) {
        extend_path(counter, event);
    }
    counter->flags = game->flags;
    counter->safe_left = game->safe_left;
    counter->over = game->phase >= MS_WON;
}

ms_counter ms_counter_seek(const ms_replay *replay, int count, ms_play *play)
{
    ms_replay_seek(replay, 0, play);
    ms_counter counter = ms_counter_begin(play);

    for (int i = 0; i < count; i++) {
        ms_counter_note(&counter, play, replay->events[i], ms_play_feed(play, replay->events[i]));
    }
    return counter;
}

ms_status ms_measure_replay(const ms_replay *replay, const ms_view *view, ms_measures *measures)
{
    const ms_view setup = {replay->layout.size, replay->setup};
    ms_measures given = {0};
    ms_status status = replay->setup != NULL ? ms_measure(&replay->layout, &setup, &given) : MS_OK;

    if (status == MS_OK) {
        status = ms_measure(&replay->layout, view, measures);
    }
    if (status == MS_OK) {
        measures->bbbv -= given.solved_bbbv;
        measures->solved_bbbv -= view != NULL ? given.solved_bbbv : 0;
    }
    return status;
}

static double ratio(double above, double below)
{
    return below > 0 ? above / below : -1;
}

static double stnb_factor(ms_size size)
{
    if (ms_size_equal(size, (ms_size){8, 8, 10})) {
        return 36;
    }
    const ms_level level = ms_level_of(size);
    if (level == MS_INTERMEDIATE) {
        return 162;
    }
    return level == MS_EXPERT ? 435 : 0;
}

ms_rates ms_rates_of(ms_size size, int32_t time_ms, ms_measures measures, int clicks,
                     int effective_clicks)
{
    const double seconds = time_ms / 1000.0;
    const double solved = measures.solved_bbbv;
    const double factor = stnb_factor(size);
    ms_rates rates = {.bbbv_per_s = ratio(solved, seconds),
                      .ioe = ratio(solved, clicks),
                      .correctness = ratio(effective_clicks, clicks),
                      .throughput = ratio(solved, effective_clicks),
                      .estimated_ms = ratio((double)time_ms * measures.bbbv, solved),
                      .rqp = ratio(seconds * seconds, solved),
                      .stnb = -1};

    if (factor > 0 && time_ms > 0 && measures.bbbv > 0) {
        rates.stnb = factor * solved / pow(seconds, 1.7) * sqrt(solved / measures.bbbv);
    }
    return rates;
}

int64_t ms_bbbv_per_s_hundredths(int solved_bbbv, int32_t time_ms)
{
    return time_ms > 0 ? (int64_t)solved_bbbv * 100000 / time_ms : -1;
}

ms_status ms_metrics_of(const ms_replay *replay, ms_metrics *metrics)
{
    ms_play play;
    ms_metrics m = {0};
    ms_status status = ms_replay_begin(replay, &play);

    if (status != MS_OK) {
        return status;
    }
    m.counter = ms_counter_begin(&play);
    for (int i = 0; i < replay->event_count && !m.counter.over; i++) {
        const ms_event event = replay->events[i];
        if (event.kind != MS_EVENT_MOVE) {
            ms_counter_note(&m.counter, &play, event, ms_play_feed(&play, event));
        } else if (m.counter.on_path && ms_event_cell(play.game.view.size, event) != MS_NO_CELL) {
            extend_path(&m.counter, event);
        }
        m.time_ms = event.time_ms;
    }
    m.time_ms = replay->stated_time_ms != MS_NO_TIME ? replay->stated_time_ms : m.time_ms;
    m.phase = play.game.phase;
    status = ms_measure_replay(replay, &play.game.view, &m.measures);
    if (status == MS_OK) {
        status = ms_zini_of(&replay->layout, replay->setup, &m.zini);
    }
    if (status == MS_OK) {
        m.rates =
            ms_rates_of(replay->layout.size, m.time_ms, m.measures,
                        ms_clicks_total(m.counter.clicks), ms_clicks_total(m.counter.effective));
        *metrics = m;
    }
    ms_game_free(&play.game);
    return status;
}
