/* A time budget as bars, beside the marks of another. */
#ifndef APP_BUDGET_BARS
#define APP_BUDGET_BARS

#include "analysis/form.h"
#include "app/core/activity.h"

/* `other` may be NULL. Its base shows only for the `same_style`. `other_name` words a mark. */
void add_budget_bars(text_language language, scene *s, const form *own, const form *other,
                     const char *other_name, bool same_style);

#endif
