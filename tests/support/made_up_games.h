/* Replays whose figures are known because the test wrote them. Free each with ms_replay_free. */
#ifndef SUPPORT_MADE_UP_GAMES_H
#define SUPPORT_MADE_UP_GAMES_H

#include "support/boards.h"

/* A picture as for game_from_picture. What is open in it becomes the set-up. */
ms_replay made_up_game(const char *picture);

/* Adds an event in the middle of a cell. */
void made_up_event(ms_replay *replay, int32_t time_ms, ms_event_kind kind, int cell);

/* A player who knows the mines and wins, with flags, chords and wandering, at uneven speed. */
ms_replay made_up_win(ms_random *random, ms_size size);

/* Events of every kind, on and off the board, until the game ends or `count` are made. */
ms_replay made_up_scramble(ms_random *random, ms_size size, int count);

#endif
