/* Three no-guess boards a day, one for each level, from the date alone. The boards are a stored
 * format: no release may change any of them. Days are counted as in formats/calendar.h. */
#ifndef TRAINING_DAILY_H
#define TRAINING_DAILY_H

#include "minesweeper/generator.h"

/* 1970-01-01 and 9999-12-31. */
enum { DAILY_FIRST_DAY = 0, DAILY_LAST_DAY = 2932896 };

/* From MS_BEGINNER to MS_EXPERT. */
enum { DAILY_LEVELS = MS_EXPERT + 1 };

typedef struct {
    ms_size size;
    ms_logic logic;
} daily_kind;

/* Known without dealing. Beginner is always easy; the others grow harder from Monday to Sunday. */
daily_kind daily_kind_of(int day, ms_level level);

/* The level of the date's board in the releases that had only one. */
ms_level daily_original_level(int day);

/* Which of the day's boards a game of this size stands for: the original, if it fits none. */
ms_level daily_level_of(int day, ms_size size);

/* Deals a board, which is to be started at `*start`. A fiendish one takes tens of milliseconds.
 * MS_BAD_NUMBER for a day or level out of range; otherwise it fails only if cancelled or for lack
 * of memory. After MS_OK, free the layout. */
ms_status daily_board(ms_solver *solver, int day, ms_level level, ms_layout *layout, int *start);

#endif
