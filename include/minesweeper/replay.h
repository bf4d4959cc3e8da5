/* A recorded game: the mines and the events played on them. */
#ifndef MINESWEEPER_REPLAY_H
#define MINESWEEPER_REPLAY_H

#include "minesweeper/measure.h"
#include "minesweeper/play.h"

enum { MS_MAX_EVENTS = 5000000, MS_NAME_BYTES = 128, MS_NO_TIME = -1 };

/* Time 0 is the first opening; no event is earlier than 0 or than the one before it. */
typedef struct {
    ms_layout layout;
    bool marks; /* question marks were on at the start */
    ms_event *events;
    int event_count;
    int event_capacity;
    int32_t stated_time_ms;     /* the recorder's own game time, or MS_NO_TIME */
    int64_t started_at_s;       /* Unix time, or 0 if unknown */
    char player[MS_NAME_BYTES]; /* UTF-8 */
    /* Owned, with an ms_cell_state per cell, or NULL: what was open or flagged before the first
     * event. Such a game is under way from the start, and its time 0 is its first move. */
    uint8_t *setup;
} ms_replay;

typedef struct {
    ms_phase phase;
    int32_t time_ms;
    int event_count; /* the events up to the end of the game */
    int first_cell;
    ms_clicks clicks;
    ms_measures measures;
} ms_summary;

/* An empty recording on a board with no mine placed yet. */
ms_status ms_replay_init(ms_replay *replay, ms_size size);

ms_status ms_replay_copy(ms_replay *copy, const ms_replay *replay);

void ms_replay_free(ms_replay *replay);

/* MS_TOO_MANY_EVENTS past MS_MAX_EVENTS. */
ms_status ms_replay_append(ms_replay *replay, ms_event event);

/* Starts a game on the replay's mines, before its first event. Free it with ms_game_free. */
ms_status ms_replay_begin(const ms_replay *replay, ms_play *play);

/* Makes a view's open and flagged cells the replay's set-up. The sizes must be equal. */
ms_status ms_replay_set_up(ms_replay *replay, const ms_view *view);

/* Restarts `play`, which must be on the replay's mines, and feeds it the first `count` events. */
void ms_replay_seek(const ms_replay *replay, int count, ms_play *play);

/* Gives events from any clock the times that ms_replay promises, and drops those after the end.
 * The last event takes the stated time if the two differ by less than a second. */
ms_status ms_replay_normalise(ms_replay *replay);

ms_status ms_replay_summarise(const ms_replay *replay, ms_summary *summary);

#endif
