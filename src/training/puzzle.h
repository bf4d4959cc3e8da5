/* A moment of one of the player's games, made into an exercise. */
#ifndef TRAINING_PUZZLE_H
#define TRAINING_PUZZLE_H

#include "analysis/digest.h"
#include "training/exercise.h"

enum { PUZZLE_SIDE = 10 };

/* The position before the moment's event, turned and mirrored by the seed, without the flags that
 * cannot be proved. It is cut to PUZZLE_SIDE if the piece, taken as a board of its own, still has
 * the moment's pattern there. MS_NO_SUCH_BOARD if the moment does not fit the replay. After MS_OK,
 * free the exercise. */
ms_status puzzle_make(ms_solver *solver, const ms_replay *replay, digest_moment moment,
                      uint64_t seed, exercise *puzzle);

/* Takes its flags away and asks for a safe cell. MS_NO_SUCH_BOARD, and no change, unless one can be
 * proved near the key. */
ms_status puzzle_drop_flags(ms_solver *solver, exercise *puzzle);

#endif
