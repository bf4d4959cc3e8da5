#include "minesweeper/replay.h"

#include <stdlib.h>
#include <string.h>

ms_status ms_replay_init(ms_replay *replay, ms_size size)
{
    ms_layout layout;
    const ms_status status = ms_layout_init(&layout, size);
    if (status == MS_OK) {
        *replay = (ms_replay){.layout = layout, .stated_time_ms = MS_NO_TIME};
    }
    return status;
}

ms_status ms_replay_copy(ms_replay *copy, const ms_replay *replay)
{
    ms_replay fresh = *replay;

    fresh.event_capacity = replay->event_count + 1;
    fresh.events = malloc((size_t)fresh.event_capacity * sizeof *fresh.events);
    fresh.setup = NULL;
    if (fresh.events == NULL ||
        (replay->setup != NULL &&
         ms_replay_set_up(&fresh, &(ms_view){replay->layout.size, replay->setup}) != MS_OK) ||
        ms_layout_copy(&fresh.layout, &replay->layout) != MS_OK) {
        free(fresh.events);
        free(fresh.setup);
        return MS_NO_MEMORY;
    }
    if (replay->event_count > 0) {
        memcpy(fresh.events, replay->events, (size_t)replay->event_count * sizeof *fresh.events);
    }
    *copy = fresh;
    return MS_OK;
}

void ms_replay_free(ms_replay *replay)
{
    ms_layout_free(&replay->layout);
    free(replay->events);
    free(replay->setup);
    *replay = (ms_replay){0};
}

ms_status ms_replay_append(ms_replay *replay, ms_event event)
{
    if (replay->event_count >= MS_MAX_EVENTS) {
        return MS_TOO_MANY_EVENTS;
    }
    if (replay->event_count == replay->event_capacity) {
        const int capacity = replay->event_capacity * 2 + 256;
        ms_event *events = realloc(replay->events, (size_t)capacity * sizeof *events);
        if (events == NULL) {
            return MS_NO_MEMORY;
        }
        replay->events = events;
        replay->event_capacity = capacity;
    }
    replay->events[replay->event_count++] = event;
    return MS_OK;
}

ms_status ms_replay_begin(const ms_replay *replay, ms_play *play)
{
    const ms_status status = ms_game_init(&play->game, replay->layout.size, MS_RULE_SAFE, 0);
    if (status == MS_OK) {
        ms_game_set_layout(&play->game, &replay->layout);
        ms_replay_seek(replay, 0, play);
    }
    return status;
}

ms_status ms_replay_set_up(ms_replay *replay, const ms_view *view)
{
    ms_view copy;
    const ms_status status = ms_view_copy(&copy, view);

    if (status == MS_OK) {
        free(replay->setup);
        replay->setup = copy.cells;
    }
    return status;
}

void ms_replay_seek(const ms_replay *replay, int count, ms_play *play)
{
    ms_play_restart(play, replay->marks);
    if (replay->setup != NULL) {
        ms_game_set_up(&play->game, replay->setup);
    }
    for (int i = 0; i < count; i++) {
        ms_play_feed(play, replay->events[i]);
    }
}

/* Recorders round differently, and a converted file must show the time that its source did. */
static void end_at_stated_time(ms_replay *replay)
{
    const int32_t stated_ms = replay->stated_time_ms;
    ms_event *last = &replay->events[replay->event_count - 1];

    if (stated_ms != MS_NO_TIME && last->time_ms > 0 && abs(last->time_ms - stated_ms) < 1000) {
        last->time_ms = stated_ms;
        for (ms_event *event = replay->events; event < last; event++) {
            event->time_ms = event->time_ms < stated_ms ? event->time_ms : stated_ms;
        }
    }
}

ms_status ms_replay_normalise(ms_replay *replay)
{
    ms_play play;
    const ms_status status = ms_replay_begin(replay, &play);
    int64_t origin_ms = 0;
    int64_t time_ms = 0;
    int count = 0;

    if (status != MS_OK) {
        return status;
    }
    while (count < replay->event_count && play.game.phase < MS_WON) {
        ms_event *event = &replay->events[count++];
        if (play.game.phase == MS_READY) {
            origin_ms = event->time_ms;
        } else if (event->time_ms - origin_ms > time_ms) {
            time_ms = event->time_ms - origin_ms;
        }
        event->time_ms = time_ms < INT32_MAX ? (int32_t)time_ms : INT32_MAX;
        ms_play_feed(&play, *event);
    }
    replay->event_count = count;
    if (count > 0 && play.game.phase >= MS_WON) {
        end_at_stated_time(replay);
    }
    ms_game_free(&play.game);
    return MS_OK;
}

ms_status ms_replay_summarise(const ms_replay *replay, ms_summary *summary)
{
    ms_play play;
    ms_summary result = {0};
    ms_status status = ms_replay_begin(replay, &play);

    if (status != MS_OK) {
        return status;
    }
    while (result.event_count < replay->event_count && play.game.phase < MS_WON) {
        result.time_ms = replay->events[result.event_count].time_ms;
        ms_play_feed(&play, replay->events[result.event_count++]);
    }
    if (replay->stated_time_ms != MS_NO_TIME) {
        result.time_ms = replay->stated_time_ms;
    }
    result.phase = play.game.phase;
    result.first_cell = play.game.first_cell;
    result.clicks = play.gesture.clicks;
    status = ms_measure(&replay->layout, &play.game.view, &result.measures);
    if (status == MS_OK) {
        *summary = result;
    }
    ms_game_free(&play.game);
    return status;
}
