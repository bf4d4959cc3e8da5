/* The three ways in which the statistics page shows a recap. */
#ifndef APP_STATISTICS_TABS_H
#define APP_STATISTICS_TABS_H

#include "app/insight/recap.h"
#include "view/scene.h"

void overview_describe(const recap *figures, text_language language, scene *s);

/* A pattern's row or button gives ACTION_PICK, with the pattern added to `first_pick`. */
void pattern_table_describe(const recap *figures, day_span span, int first_pick,
                            text_language language, scene *s);

void totals_table_describe(const recap *figures, text_language language, scene *s);

#endif
