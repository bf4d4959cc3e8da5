/* Joining another library's games and facts to this one's. Whatever either side still has is kept,
 * and doing it again changes nothing. */
#ifndef LIBRARY_MERGING_H
#define LIBRARY_MERGING_H

#include "library/lookup.h"

typedef enum {
    MERGE_NOTHING, /* we have it, or something later */
    MERGE_ROW,     /* there is no replay to go with it */
    MERGE_GAME
} merge_need;

typedef struct {
    merge_need need;
    listed_game row; /* as we are to list it, perhaps under a new id */
    bool adds;       /* a game to our lists */
} merge_plan;

merge_plan merging_plan(const game_index *ours, const listed_game *theirs, bool has_replay);

/* Appends the facts about that game that we lack, and its row if that is a fact too. */
void merging_write_game_facts(const game_index *ours, const listed_game *theirs,
                              const merge_plan *plan, ms_buffer *entries);

/* Asks for all other facts to be stored: names, daily tries and wins, boards seen, and training. */
void merging_add_other_facts(storage *s, const game_index *ours, const game_index *theirs);

/* Whether their game, or its replay, is unknown or lost here. */
bool merging_is_lacking(const game_index *ours, const listed_game *theirs);

/* Afterwards: an import gives way, with its star, to the game itself. Gives how many did. */
int merging_drop_copies(library *lib, const game_index *theirs);

#endif
