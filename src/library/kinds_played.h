/* The kinds of game that the player has something to show for. */
#ifndef LIBRARY_KINDS_PLAYED_H
#define LIBRARY_KINDS_PLAYED_H

#include "library/index/board_kind.h"
#include "library/index/game_index.h"

typedef struct {
    game_kind kind;
    int games; /* the player's own that lists show, ranked or not; 0 if it has only lone times */
} played_kind;

typedef struct {
    played_kind *kinds; /* by kind_order */
    int count;
} played_kinds;

/* Those with a game of the player's own or a best time. Fails only for lack of memory. Free after
 * MS_OK. */
ms_status kinds_played(const game_index *index, played_kinds *played);

/* The size with the most games, or `otherwise` if there is none. */
ms_size kinds_played_most(const played_kinds *played, ms_size otherwise);

/* Accepts a zeroed list and leaves one. */
void kinds_played_free(played_kinds *played);

#endif
