/* A time budget as bars, beside the marks of another. */
#ifndef APP_BUDGET_BARS_H
#define APP_BUDGET_BARS_H

#include "analysis/form.h"
#include "app/core/activity.h"

typedef struct {
    const form *own;
    const form *other; /* may be NULL */
    const char *other_name;
    bool same_style;  /* so that the other's moves and pace show */
    bool has_mistake; /* whose time counts with the guesses */
} budget_bars;

void add_budget_bars(text_language language, scene *s, const budget_bars *bars);

#endif
