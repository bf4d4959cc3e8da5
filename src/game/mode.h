/* What a game's origin means. No other code tells origins apart. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "game/record.h"

typedef enum { LISTED_ALWAYS, LISTED_IF_FINISHED, LISTED_NEVER } listing_rule;

/* A game is in exactly one. These values are stored. */
typedef enum {
    GROUP_RANKED,
    GROUP_UNRANKED, /* helped, or on a known board: repeated, shared, played on, raced */
    GROUP_DAILY,
    GROUP_PRACTICE,          /* dealt to need a pattern */
    GROUP_IMPORTED,          /* the player's own */
    GROUP_IMPORTED_UNRANKED, /* the player's own, but helped or on a known board */
    GROUP_OTHERS,
    GROUP_COUNT
} game_group;

typedef struct {
    game_group group;
    game_group helped_group; /* once its standing is not ranked */
    listing_rule listed;
    bool ranks;       /* unaided, it counts for win rates and streaks */
    bool sets_times;  /* unaided and the player's own, it counts for times and advice */
    bool imported;    /* its player's name says whose it is, and its date has no time zone */
    bool resumes;     /* it is kept while unfinished */
    bool loss_stands; /* an unaided loss stays when it is undone; otherwise the later end counts */
    bool fresh_deal;  /* nobody knows the mines, and the next game is like it */
    bool fixed_start; /* the first click must be on the marked cell */
    /* The board is the same for everyone on its day, and only the first try can earn its star. So
     * the game is put aside instead of given up, and is aided if its mines were ever seen. */
    bool one_try;
} game_mode;

const game_mode *mode_of(int origin);

#endif
