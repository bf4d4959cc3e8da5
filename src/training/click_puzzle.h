/* Positions to clear in the least clicks. Their mines are shown, so the target takes no luck. */
#ifndef TRAINING_CLICK_PUZZLE_H
#define TRAINING_CLICK_PUZZLE_H

#include "minesweeper/clicks.h"
#include "training/course/lesson.h"

enum { CLICK_PUZZLE_SIDE = 9, CLICK_PUZZLE_LEVELS = 10 };

typedef struct {
    ms_layout layout;
    ms_view view;
    ms_plan plan; /* proved least */
} click_puzzle;

/* Free the puzzle whatever these return. */

/* A position whose plan uses the topic's idea. The level is from 0 to CLICK_PUZZLE_LEVELS - 1. The
 * arguments alone decide it. */
ms_status click_puzzle_make(int topic, int level, uint64_t seed, click_puzzle *puzzle);

/* The example of a lesson on such a topic. */
ms_status click_puzzle_of_lesson(const lesson *l, click_puzzle *puzzle);

/* Accepts a zeroed puzzle and leaves one. */
void click_puzzle_free(click_puzzle *puzzle);

typedef struct {
    int solved;
    int level; /* each puzzle that is solved raises it, and each that is shown lowers it */
} click_puzzle_record;

click_puzzle_record click_puzzle_record_of(const progress_log *log);

/* For the log. It has no date yet. */
progress_entry click_puzzle_entry(bool solved);

#endif
