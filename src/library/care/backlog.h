/* The games that have a replay and no digest, or one of an earlier version. */
#ifndef LIBRARY_BACKLOG_H
#define LIBRARY_BACKLOG_H

#include "library/library.h"

typedef struct {
    uint64_t id;
    uint32_t ending;
} lacking_game;

/* Start from zero. */
typedef struct {
    lacking_game *games; /* the oldest first */
    int count;
    int capacity;
} backlog;

/* Fails only for lack of memory. Free it in any case. */
ms_status backlog_find(const game_index *index, backlog *b);

/* Accepts a zeroed backlog and leaves one. */
void backlog_free(backlog *b);

/* Reads and analyses one, on any thread. MS_MISSING also if the game has ended again since. */
ms_status backlog_analyse(storage *s, ms_solver *solver, lacking_game game, made_digest *made);

#endif
