/* The moves of a game that are worth a second look, each named for what held the player up or went
 * well. docs/review.md gives the rules. */
#ifndef ANALYSIS_MOMENTS_H
#define ANALYSIS_MOMENTS_H

#include "analysis/report.h"
#include "analysis/sighting.h"

#include <stddef.h>

typedef enum {
    MOMENT_JUDGED, /* a guess or an error, which has a finding */
    MOMENT_WRONG_FLAG,
    MOMENT_LEFT_EASY, /* from here, long waits */
    MOMENT_LEFT_PATTERN,
    MOMENT_LAST_CELLS,
    MOMENT_SEARCHED,
    MOMENT_FAR_PATTERN,
    MOMENT_STALLED,
    MOMENT_OPENING,
    MOMENT_REACTED,
    MOMENT_PAUSED,
    MOMENT_WAITED,        /* for nothing that the position shows */
    MOMENT_QUICK_PATTERN, /* from here, good play */
    MOMENT_QUICK_RUN,
    MOMENT_KINDS
} moment_kind;

/* It is about the position before its move. */
typedef struct {
    moment_kind kind;
    const report_move *move; /* of a run, the first */
    int cell;                /* that can be proved, for Why?; or MS_NO_CELL */
    ms_pattern pattern;      /* that settles the cell */
    int clues[MOST_CLUES];   /* the numbers of that pattern, if it has a picture */
    int clue_count;
    int marked_cell; /* the cell, or else the move's; for a chord that lost, its wrong flag */
    int run_moves;
    bool is_slow;
} moment;

enum { MOST_MOMENTS = 60, LEADING_MOMENTS = 5 };

/* Good for as long as its report. */
typedef struct {
    moment all[MOST_MOMENTS]; /* in the game's order */
    int count;
    int leading[LEADING_MOMENTS]; /* places in `all`, the most telling first */
    int leading_count;
} moments;

/* Fails for lack of memory, or if the solver is cancelled. */
ms_status moments_of(ms_solver *solver, const report *r, const ms_replay *replay, moments *result);

static inline bool moment_is_fatal(const moment *m)
{
    return m->move->finding != NULL && m->move->finding->fatal;
}

#endif
