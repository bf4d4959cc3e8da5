/* Whose the imported games are. The player has a set of names; a game played here is theirs anyway.
 */
#ifndef LIBRARY_PLAYERS_H
#define LIBRARY_PLAYERS_H

#include "library/lookup.h"

typedef struct {
    char name[MS_NAME_BYTES]; /* may be empty */
    int games;                /* imported under it */
    bool mine;
    bool answered;
} found_player;

/* Start from zero. */
typedef struct {
    found_player *players; /* those not answered for first, and then the most games first */
    int count;
    int capacity;
} found_players;

/* The names on imported games. Fails only for lack of memory. Free the list in any case. */
ms_status players_find(const game_index *index, found_players *found);
void players_free(found_players *found);

/* Whether some imported game has a name that the player has not answered for. */
bool players_need_asking(const game_index *index);

/* Takes each one's `name` and `mine`. */
void players_answer(library *lib, const found_player *players, int count);

#endif
