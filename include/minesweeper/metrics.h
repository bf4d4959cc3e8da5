/* The figures that competitive players compare. docs/analysis.md defines them. */
#ifndef MINESWEEPER_METRICS_H
#define MINESWEEPER_METRICS_H

#include "minesweeper/replay.h"

/* What the player did. Nothing here depends on hidden mines, so it may be shown during a game. */
typedef struct {
    ms_clicks clicks;
    ms_clicks effective; /* those that opened a safe cell, or placed or removed a flag */
    int other_changes;   /* clicks that only set off a mine or cleared a question mark */
    int left_on_board;
    bool used_flags;
    double path_px; /* on cells of 16 pixels; round it down to show it */

    /* The counter's own memory. */
    int flags;
    int safe_left;
    bool on_path;
    bool over;
    int16_t x;
    int16_t y;
} ms_counter;

/* Estimates of the fewest clicks that clear a board with flags and chords. */
typedef struct {
    int zini;
    int human_zini;
} ms_zini;

/* Each is negative where it does not apply. */
typedef struct {
    double bbbv_per_s;
    double ioe;
    double correctness;
    double throughput;
    double estimated_ms;
    double rqp;
    double stnb;
} ms_rates;

/* The 3BV, solved 3BV and ZiNi leave out what a replay's set-up had done. */
typedef struct {
    ms_phase phase;
    int32_t time_ms;
    ms_measures measures;
    ms_zini zini;
    ms_counter counter;
    ms_rates rates;
} ms_metrics;

/* A counter for a game that has had no event yet. */
ms_counter ms_counter_begin(const ms_play *play);

/* Call it after each ms_play_feed, with the event and the move that it returned. */
void ms_counter_note(ms_counter *counter, const ms_play *play, ms_event event, ms_move move);

/* As ms_replay_seek, and returns the counter at that point. */
ms_counter ms_counter_seek(const ms_replay *replay, int count, ms_play *play);

/* `setup` is NULL, or has an ms_cell_state per cell: work that is done already. Fails only for
 * lack of memory, like the other functions here. */
ms_status ms_zini_of(const ms_layout *layout, const uint8_t *setup, ms_zini *zini);

/* As ms_measure for a position in a replay, less the 3BV that its set-up had solved. */
ms_status ms_measure_replay(const ms_replay *replay, const ms_view *view, ms_measures *measures);

ms_rates ms_rates_of(ms_size size, int32_t time_ms, ms_measures measures, int clicks,
                     int effective_clicks);

/* 3BV/s in hundredths, cut off as Arbiter shows it; -1 if no time has passed. */
int64_t ms_bbbv_per_s_hundredths(int solved_bbbv, int32_t time_ms);

ms_status ms_metrics_of(const ms_replay *replay, ms_metrics *metrics);

#endif
