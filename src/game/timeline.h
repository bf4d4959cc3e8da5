/* A place in a replay, with the position there. Moving costs what lies between the two places,
 * never the whole game. */
#ifndef GAME_TIMELINE_H
#define GAME_TIMELINE_H

#include "minesweeper/replay.h"

typedef struct timeline_past timeline_past;

/* Read the fields freely. */
typedef struct {
    ms_play play;
    int position;  /* events played */
    int last_cell; /* of the latest move that changed a cell, or MS_NO_CELL */
    timeline_past *past;
} timeline;

/* Before the first event of a replay whose mines are laid. */
ms_status timeline_open(timeline *t, const ms_replay *replay);

/* As timeline_open, for mines that the first opening lays. */
ms_status timeline_open_undealt(timeline *t, const ms_replay *replay, ms_rule rule, uint64_t seed);

void timeline_close(timeline *t);

/* Goes to where `position` events are played. After one step forward, the game's `changed` cells
 * are that event's. */
void timeline_seek(timeline *t, const ms_replay *replay, int position);

/* Plays the replay's next event, and returns its move. */
ms_move timeline_step(timeline *t, const ms_replay *replay);

/* Whether a played event has placed a flag. */
bool timeline_used_flags(const timeline *t);

/* The index of the latest played event that changed a cell, leaving out the `skipped` latest such
 * events; -1 if there is none. */
int timeline_latest_move(const timeline *t, int skipped);

#endif
