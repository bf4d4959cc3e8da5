/* One game's luck, logic and speed, taken apart. docs/analysis.md gives the method. */
#ifndef ANALYSIS_REPORT_H
#define ANALYSIS_REPORT_H

#include "analysis/guess_fault.h"
#include "analysis/time_split.h"
#include "minesweeper/metrics.h"
#include "minesweeper/patterns.h"
#include "minesweeper/verdict.h"

enum { REPORT_SLOWEST = 5 };

typedef enum {
    PLAYED_START,   /* the first move, before which no time runs */
    PLAYED_SEEN,    /* `pattern` settled it */
    PLAYED_AGAIN,   /* another cell of the pattern just seen */
    PLAYED_MARK,    /* a flag that nothing proved, or a mark taken back */
    PLAYED_HUNT,    /* a blind click in search of a first opening */
    PLAYED_TOSS,    /* a coin toss */
    PLAYED_FORCED,  /* another guess with no safe cell anywhere */
    PLAYED_GUESSED, /* a guess, though `pattern` made a cell safe */
    PLAYED_ERROR,   /* a provable mine or a chord that lost; `pattern` showed it, if any did */
    PLAYED_KINDS
} played_kind;

/* A move that changed the board. */
typedef struct {
    int event_index; /* seek to this many events for the position before it */
    int32_t time_ms;
    int32_t wait_ms; /* since the move before */
    int solved_bbbv; /* after it; against time_ms, this is the pace curve */
    int cell;
    played_kind kind;
    ms_pattern pattern; /* the one that was waiting, or MS_PATTERN_NONE */
    int pattern_cell;   /* the cell that it settled */
} report_move;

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
    ms_metrics metrics;
    time_split time;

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
ms_status report_of(ms_solver *solver, const ms_replay *replay, report *result);

void report_free(report *r);

#endif
