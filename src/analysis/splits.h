/* When a game had solved each twentieth of its board, and where it gained on another. */
#ifndef ANALYSIS_SPLITS_H
#define ANALYSIS_SPLITS_H

#include "minesweeper/pace.h"

enum { SPLIT_MARKS = 20, SPLIT_QUARTERS = 4, NO_QUARTER = -1 };

/* Start from zero, and set the 3BV. */
typedef struct {
    int bbbv;
    int marks; /* passed */
    int32_t at_ms[SPLIT_MARKS + 1];
} splits;

/* The 3BV that is solved at a mark. With little 3BV, several marks have the same. */
int splits_bbbv_at(const splits *s, int mark);

/* So much is solved by then. It may be less than before, after an undo. */
void splits_note(splits *s, int solved_bbbv, int32_t time_ms);

splits splits_of_pace(const ms_pace *pace);
/* Fails only for lack of memory. */
ms_status splits_of_replay(const ms_replay *replay, splits *result);

/* How much faster `own` went between two marks that both passed. */
int32_t splits_gain_ms(const splits *own, const splits *other, int from, int to);

/* Whether both got through a quarter, and if so the gain in it. */
bool splits_quarter_gain(const splits *own, const splits *other, int quarter, int32_t *gain_ms);

/* The quarter that gave the winner half of the margin or more, and clearly more than its share. It
 * is NO_QUARTER if none did, or unless both finished. */
int splits_deciding_quarter(const splits *own, const splits *other);

#endif
