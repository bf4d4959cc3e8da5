/* The drill for each figure of a player's form, and what the log says of its rounds. */
#ifndef TRAINING_DRILL_RECORD_H
#define TRAINING_DRILL_RECORD_H

#include "analysis/advice.h"
#include "training/progress.h"

enum { DRILLED_FIGURES = 8, RECORDED_ROUNDS = 20 };

/* From 0 to DRILLED_FIGURES - 1, in the order of their list. */
form_figure drilled_figure(int index);
int drilled_index(form_figure figure);

/* `costliest` may be MS_PATTERN_NONE. */
int drill_topic_for(form_figure figure, ms_pattern costliest);

typedef struct {
    int rounds;
    int64_t since_s; /* the first one's time */
    /* The time per right answer in the latest rounds that have one, on the last round's topic. */
    int32_t paces_ms[RECORDED_ROUNDS]; /* the latest first */
    int pace_count;
} drill_record;

drill_record drill_record_of(const progress_log *log, form_figure figure);

#endif
