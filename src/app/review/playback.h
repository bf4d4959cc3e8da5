/* A replay's clock and place. */
#ifndef APP_PLAYBACK_H
#define APP_PLAYBACK_H

#include "game/record.h"
#include "game/timeline.h"

typedef struct {
    game_record record;
    timeline line;
    bool running;
    int32_t from_ms; /* the replay's time when the clock was last reset */
    int64_t since_ms;
    int speed_index;
} playback;

/* Takes over the record, also on failure. Starts paused, before the first event. */
ms_status playback_open(playback *p, game_record *record);

void playback_close(playback *p);

int32_t playback_duration_ms(const playback *p);
int32_t playback_time_ms(const playback *p, int64_t now_ms);
bool playback_is_at_end(const playback *p);

/* Plays the events whose time has come, and says whether a cell changed. Stops at the end. */
bool playback_advance(playback *p, int64_t now_ms);

/* Playing from the end starts again. */
void playback_set_running(playback *p, bool running, int64_t now_ms);

/* These pause: with `position` events played; with every event up to a time played; and just after
 * the next (+1) or previous (-1) move that changed a cell. */
void playback_seek_event(playback *p, int position);
void playback_seek_time(playback *p, int32_t time_ms);
void playback_step(playback *p, int direction);

/* Pauses with the event still to come, and the clock at its time. */
void playback_seek_before(playback *p, int event_index);

void playback_change_speed(playback *p, int steps, bool wrap, int64_t now_ms);

/* Like "0.5" or "2". */
const char *playback_speed_name(const playback *p);

#endif
