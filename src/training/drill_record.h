/* The drill for each figure of a player's form, and what the log says of its rounds. */
#ifndef TRAINING_DRILL_RECORD
#define TRAINING_DRILL_RECORD

#include "analysis/advice.h"
#include "training/progress.h"

enum { DRILLED_FIGURES = 8 };

/* From 0 to DRILLED_FIGURES - 1, in the order of their list. */
form_figure drilled_figure(int index);
int drilled_index(form_figure figure);

/* `costliest` may be MS_PATTERN_NONE. */
int drill_topic_for(form_figure figure, ms_pattern costliest);

typedef struct {
    int rounds;
    int64_t since_s; /* the first one's time */
    /* The time per right answer in the first and the latest round of the latest round's topic. Both
     * are 0 unless those are two rounds that have one. */
    int32_t first_pace_ms;
    int32_t latest_pace_ms;
} drill_record;

drill_record drill_record_of(const progress_log *log, form_figure figure);

#endif
