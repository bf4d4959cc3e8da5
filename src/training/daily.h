/* One no-guess board a day, from the date alone. The boards are a stored format: no release may
 * change the board of any day. Days are counted as in formats/calendar.h. */
#ifndef TRAINING_DAILY_H
#define TRAINING_DAILY_H

#include "minesweeper/generator.h"

/* 1970-01-01 and 9999-12-31. */
enum { DAILY_FIRST_DAY = 0, DAILY_LAST_DAY = 2932896 };

typedef struct {
    ms_size size;
    ms_logic logic;
} daily_kind;

/* Known without dealing. Monday is the easiest and Sunday the hardest. */
daily_kind daily_kind_of(int day);

/* Deals the day's board, which is to be started at `*start`. It takes milliseconds, and on a Sunday
 * tens of them. MS_BAD_NUMBER for a day out of range; otherwise it fails only if cancelled or for
 * lack of memory. After MS_OK, free the layout. */
ms_status daily_board(ms_solver *solver, int day, ms_layout *layout, int *start);

#endif
