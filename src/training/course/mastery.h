/* What the player's own games say about each lesson. */
#ifndef TRAINING_MASTERY_H
#define TRAINING_MASTERY_H

#include "analysis/digest.h"
#include "formats/listing.h"
#include "training/course/lesson.h"

enum { WATCHED_GAMES = 30, LATEST_GAMES = 5 };

typedef struct {
    listed_game row; /* without its player's name */
    digest digest;   /* zeroed while there is none */
} watched_game;

typedef struct {
    progress_log log;
    watched_game games[WATCHED_GAMES]; /* won or lost here on a new board, the latest first */
    int game_count;
    bool played_since; /* another kind of game has ended since those */
    bool has_played;
    unsigned levels_won; /* a bit for each ms_level, from all their own games */
    int today;
    bool is_new;        /* First Steps is still on offer */
    bool has_guesses;   /* the chosen rule can lose a game to a coin toss */
    bool counts_clicks; /* they play for efficiency */
    bool daily_waits;   /* none of today's boards is tried, or a streak still needs one */
    int daily_streak;
} learner;

typedef enum {
    MASTERY_NOT_YET,
    MASTERY_SKIPPED,
    MASTERY_PASSED,
    MASTERY_SHOWN,   /* since then it was used in games without help */
    MASTERY_SLIPPING /* since then it has cost games */
} mastery;

mastery mastery_of(const learner *who, int index);

/* In how many of the latest games it would have spared the move that lost, or given a better guess.
 * Games from before it was passed do not count, and a pattern that is nearly always seen has cost
 * none: those were slips of the hand. */
int mastery_losses(const learner *who, int index);

/* How many games that is out of. */
int mastery_games(const learner *who, int index);

/* Whether it is done, or their games show that they know it anyway. */
bool mastery_is_known(const learner *who, int index);

#endif
