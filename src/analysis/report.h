/* One game's luck, logic and speed, taken apart. docs/analysis.md gives the method. */
#ifndef ANALYSIS_REPORT_H
#define ANALYSIS_REPORT_H

#include "analysis/guess_fault.h"
#include "analysis/report_move.h"
#include "minesweeper/metrics.h"

enum { REPORT_SLOWEST = 5 };

/* The waits before some moves. */
typedef struct {
    int count;
    int32_t median_ms;
    int32_t mean_ms;
} report_waits;

typedef struct {
    report_waits seen;
    int missed;
} report_pattern;

typedef struct {
    ms_size size;
    ms_metrics metrics;
    time_budget budget;
    int flow_moves;
    bool traced; /* the pointer was recorded between the clicks */
    ms_review review;

    double luck;              /* the chance of surviving all the guesses taken, a fatal one too */
    bool luck_exact;          /* false if some were past the solver's budget */
    int played[PLAYED_KINDS]; /* how many moves were of each kind */
    int wrong_flags;
    int wasted_clicks;     /* clicks that changed nothing */
    ms_verdict_kind fatal; /* on the move that lost */
    bool lost_to_luck;
    guess_fault fatal_guess;

    report_move *moves;
    int move_count;
    int32_t *hesitation_ms;      /* per cell: the waits before the moves on it */
    int slowest[REPORT_SLOWEST]; /* indexes into `moves`, the longest wait first */
    int slowest_count;
    report_waits easy; /* the player's pace: moves that one number settled */
    report_pattern patterns[MS_PATTERN_COUNT];
} report;

/* Fails for lack of memory, or if the solver is cancelled. Free the report after MS_OK. */
ms_status report_of(ms_solver *solver, const ms_replay *replay, ms_rule rule, report *result);

void report_free(report *r);

#endif
