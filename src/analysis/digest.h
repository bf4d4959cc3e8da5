/* The small summary of one analysed game, from which lists and statistics are made without
 * opening its replay. Counts and times stop at the top of their type. */
#ifndef ANALYSIS_DIGEST_H
#define ANALYSIS_DIGEST_H

#include "analysis/budget.h"
#include "analysis/guess_fault.h"
#include "formats/bytes.h"
#include "minesweeper/verdict.h"

enum { DIGEST_PATTERNS = 24, DIGEST_MOMENTS = 3, DIGEST_MAX_BYTES = 440 };

/* The stored versions. To add fields: name a version here, set them in `condense`, transfer them
 * from that version on in digest_bytes.c, and add a sample to tests/fixtures/stored-analysis. The
 * library then makes its older digests again. */
enum {
    DIGEST_FIRST = 1,
    DIGEST_WITH_BUTTONS = 2,
    DIGEST_WITH_CAUSE = 3,
    DIGEST_WITH_BUDGET = 4,
    DIGEST_VERSION = DIGEST_WITH_BUDGET
};

/* These values are stored. */
typedef enum {
    PUZZLE_STALLED,
    PUZZLE_GUESSED, /* with a safe move at hand */
    PUZZLE_ERRED
} puzzle_reason;

/* A position worth practising: the one before the event. */
typedef struct {
    int32_t event_index;
    uint16_t cell;   /* the cell that the pattern settles */
    uint8_t pattern; /* an ms_pattern */
    uint8_t kind;    /* a puzzle_reason */
} digest_moment;

typedef struct {
    uint8_t seen;       /* times that the player acted on it */
    uint8_t missed;     /* errors and needless guesses that it would have spared */
    uint16_t median_ms; /* of the waits before the times seen */
    uint16_t mean_ms;
} digest_pattern;

typedef struct {
    int32_t time_ms;
    uint32_t path_px;
    float luck; /* the chance of surviving all the guesses taken */
    uint16_t effective_clicks;
    uint16_t wasted_clicks;
    uint16_t zini;
    uint16_t human_zini;
    uint16_t easy_moves;     /* moves that single numbers settled */
    uint16_t easy_median_ms; /* the player's pace: the waits before those moves */
    uint16_t easy_mean_ms;
    uint8_t errors;           /* provable mines opened, and chords that lost */
    uint8_t wrong_flags;      /* flags put on safe cells */
    uint8_t needless_guesses; /* from DIGEST_WITH_BUDGET on, only those that could be avoided */
    uint8_t forced_guesses;   /* the others, but for the next two */
    uint8_t coin_tosses;
    uint8_t opening_guesses; /* clicks in search of a first opening */
    uint8_t fatal;           /* the ms_verdict_kind of the move that lost */
    bool lost_to_luck;       /* that move was a guess, and no fault */
    bool used_flags;
    bool traced;             /* the pointer was recorded between the clicks */
    uint8_t versions_behind; /* the fields that its version lacks are 0 */

    /* From DIGEST_WITH_BUTTONS on. No game can fill these. */
    int32_t left_clicks;
    int32_t right_clicks;
    int32_t chords;
    uint16_t openings;
    uint16_t islands;

    /* From DIGEST_WITH_CAUSE on. */
    uint8_t fatal_pattern; /* the ms_pattern that would have spared the move that lost */
    uint8_t fatal_guess;   /* the guess_fault of that move */
    bool lost_to_toss;
    bool chorded; /* to some effect */

    /* What digest_read_figures leaves out. */
    time_budget budget; /* from DIGEST_WITH_BUDGET on */
    uint8_t moment_count;
    digest_moment moments[DIGEST_MOMENTS];    /* the most telling first */
    digest_pattern patterns[DIGEST_PATTERNS]; /* by ms_pattern */
} digest;

static inline int digest_version(const digest *d)
{
    return DIGEST_VERSION - d->versions_behind;
}

/* The one verdict on a loss, which its row holds. MS_VERDICT_FORCED_GUESS stands for any
 * unavoidable guess.
 */
static inline uint8_t digest_verdict(const digest *d)
{
    return d->lost_to_luck ? MS_VERDICT_FORCED_GUESS : d->fatal;
}

/* Fails for lack of memory, or if the solver is cancelled. */
ms_status digest_of(ms_solver *solver, const ms_replay *replay, ms_rule rule, digest *result);

/* Appends at most DIGEST_MAX_BYTES, in the digest's own version and a form that shows its end. */
void digest_write(const digest *d, ms_buffer *out);

/* MS_TRUNCATED, MS_DAMAGED or MS_NEWER_VERSION leave `*result` untouched. */
ms_status digest_read(reader *in, digest *result);

/* The same but quicker: it stops before the budget, moments and patterns, and gives none. */
ms_status digest_read_figures(reader *in, digest *result);

#endif
