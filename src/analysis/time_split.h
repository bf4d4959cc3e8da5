/* Divides a game's time by what the hand was doing. docs/analysis.md gives the method. */
#ifndef ANALYSIS_TIME_SPLIT_H
#define ANALYSIS_TIME_SPLIT_H

#include "minesweeper/replay.h"

typedef struct {
    int32_t thinking_ms; /* the pointer rested, or nothing is known of it */
    int32_t moving_ms;
    int32_t clicking_ms;
    int32_t untraced_ms; /* the part of thinking_ms in which nothing is known of it */
    bool traced;         /* that is under half of the time; if not, show the total alone */
} time_split;

/* The three parts add up to `time_ms` exactly. Events after that time are ignored. */
time_split time_split_of(const ms_replay *replay, int32_t time_ms);

#endif
