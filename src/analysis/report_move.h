/* What a report says of one move. */
#ifndef ANALYSIS_REPORT_MOVE_H
#define ANALYSIS_REPORT_MOVE_H

#include "analysis/budget.h"
#include "minesweeper/patterns.h"
#include "minesweeper/verdict.h"

typedef enum {
    PLAYED_START,   /* the first move, before which no time runs */
    PLAYED_SEEN,    /* `pattern` settled it */
    PLAYED_AGAIN,   /* another cell of the pattern just seen */
    PLAYED_MARK,    /* a flag that nothing proved, or a mark taken back */
    PLAYED_HUNT,    /* a blind click in search of a first opening */
    PLAYED_TOSS,    /* a coin toss */
    PLAYED_FORCED,  /* another guess with no safe cell anywhere */
    PLAYED_EARLY,   /* a guess while a cell was safe, which playing on would not have spared */
    PLAYED_GUESSED, /* one that could have been avoided; `pattern` made a cell nearby safe, if any
                     */
    PLAYED_ERROR,   /* a provable mine or a chord that lost; `pattern` showed it, if any did */
    PLAYED_KINDS
} played_kind;

/* What playing on would have done for a guess. */
typedef struct {
    bool avoids;  /* the guess, or much of its risk */
    bool settles; /* its cells */
    /* Of the safest guess where logic ends, if it avoids and does not settle. */
    double later_safety;
} guess_outlook;

/* A move that changed the board. */
typedef struct {
    int event_index; /* seek to this many events for the position before it */
    int32_t time_ms;
    int32_t wait_ms; /* since the move before */
    int solved_bbbv; /* after it; against time_ms, this is the pace curve */
    int cell;
    played_kind kind;
    ms_pattern pattern; /* the one that was waiting, or MS_PATTERN_NONE */
    int pattern_cell;   /* the cell that it settled; for a guess, a safe one nearby or MS_NO_CELL */
    const ms_finding *finding; /* of a guess or an error, or NULL */
    guess_outlook outlook;     /* of PLAYED_EARLY and PLAYED_GUESSED */
    ms_move_kind action;
    time_part part;
    int opened;
    int safe_left;   /* before it */
    int idle_clicks; /* in its wait */
    int easy_cell;   /* the nearest to the move before, or MS_NO_CELL at a dead end */
    bool is_far;     /* from the move before */
    bool leaves_easy_cell;
    bool is_wrong_flag;
} report_move;

static inline bool report_move_is_guess(const report_move *m)
{
    return m->kind >= PLAYED_HUNT && m->kind <= PLAYED_GUESSED;
}

static inline bool report_move_is_mark(const report_move *m)
{
    return m->action != MS_MOVE_OPEN && m->action != MS_MOVE_CHORD;
}

#endif
