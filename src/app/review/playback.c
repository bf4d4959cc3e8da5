#include "app/review/playback.h"

#include "view/geometry.h"

enum { SPEED_COUNT = 6, NORMAL_SPEED = 2 };

ms_status playback_open(playback *p, game_record *record)
{
    *p = (playback){.record = *record, .speed_index = NORMAL_SPEED};
    *record = (game_record){0};
    const ms_status status = timeline_open(&p->line, &p->record.replay);
    if (status != MS_OK) {
        record_free(&p->record);
    }
    return status;
}

void playback_close(playback *p)
{
    timeline_close(&p->line);
    record_free(&p->record);
}

static int32_t time_at(const playback *p, int position)
{
    return position > 0 ? p->record.replay.events[position - 1].time_ms : 0;
}

int32_t playback_duration_ms(const playback *p)
{
    return time_at(p, p->record.replay.event_count);
}

int32_t playback_time_ms(const playback *p, int64_t now_ms)
{
    const int64_t time_ms =
        p->from_ms + (p->running ? (now_ms - p->since_ms) << p->speed_index >> NORMAL_SPEED : 0);
    return time_ms < playback_duration_ms(p) ? (int32_t)time_ms : playback_duration_ms(p);
}

bool playback_is_at_end(const playback *p)
{
    return p->line.position == p->record.replay.event_count;
}

static void reset_clock(playback *p, int32_t time_ms, bool running, int64_t now_ms)
{
    p->from_ms = time_ms;
    p->running = running;
    p->since_ms = now_ms;
}

bool playback_advance(playback *p, int64_t now_ms)
{
    bool changed = false;

    while (p->running && !playback_is_at_end(p) &&
           time_at(p, p->line.position + 1) <= playback_time_ms(p, now_ms)) {
        timeline_step(&p->line, &p->record.replay);
        changed = changed || p->line.play.game.changed_count > 0;
    }
    if (playback_is_at_end(p)) {
        reset_clock(p, playback_duration_ms(p), false, now_ms);
    }
    return changed;
}

void playback_set_running(playback *p, bool running, int64_t now_ms)
{
    if (running && playback_is_at_end(p)) {
        playback_seek_event(p, 0);
    }
    reset_clock(p, playback_time_ms(p, now_ms), running, now_ms);
}

void playback_seek_event(playback *p, int position)
{
    timeline_seek(&p->line, &p->record.replay,
                  clamp_int(position, 0, p->record.replay.event_count));
    reset_clock(p, time_at(p, p->line.position), false, 0);
}

void playback_seek_before(playback *p, int event_index)
{
    playback_seek_event(p, event_index);
    p->from_ms = time_at(p, event_index + 1);
}

void playback_seek_time(playback *p, int32_t time_ms)
{
    int low = 0;

    for (int high = p->record.replay.event_count; low < high;) {
        const int middle = (low + high) / 2;
        if (p->record.replay.events[middle].time_ms <= time_ms) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    playback_seek_event(p, low);
    p->from_ms = clamp_int(time_ms, 0, playback_duration_ms(p));
}

void playback_step(playback *p, int direction)
{
    if (direction < 0) {
        playback_seek_event(p, timeline_latest_move(&p->line, 1) + 1);
        return;
    }
    do {
        playback_seek_event(p, p->line.position + 1);
    } while (!playback_is_at_end(p) && p->line.play.game.changed_count == 0);
}

void playback_change_speed(playback *p, int steps, bool wrap, int64_t now_ms)
{
    reset_clock(p, playback_time_ms(p, now_ms), p->running, now_ms);
    p->speed_index = wrap ? (p->speed_index + steps) % SPEED_COUNT
                          : clamp_int(p->speed_index + steps, 0, SPEED_COUNT - 1);
}

const char *playback_speed_name(const playback *p)
{
    static const char *const names[SPEED_COUNT] = {"0.25", "0.5", "1", "2", "4", "8"};
    return names[p->speed_index];
}
