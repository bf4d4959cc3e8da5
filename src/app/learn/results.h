/* The page at the end of a round: accuracy and speed, beside the earlier rounds on its topic. */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include "app/core/activity.h"
#include "training/progress.h"

/* Takes the place of the activity on screen. `earlier` is the log without this round, and `again`
 * starts another. */
void results_open(app *a, const progress_log *earlier, round_score score,
                  void (*again)(app *a, int topic));

/* Of a round on this topic. */
phrase results_title(text_language language, int topic);

#endif
