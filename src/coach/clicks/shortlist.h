/* Weeds out the plans at a cut that another outdoes, whatever is chorded later: its lead in clicks
 * covers every refund that it could miss. Each plan meets 64 others at once, a bit for each. */
#ifndef COACH_SHORTLIST_H
#define COACH_SHORTLIST_H

#include "coach/clicks/partial.h"

typedef struct shortlist shortlist;

/* NULL for lack of memory. */
shortlist *shortlist_create(void);

void shortlist_destroy(shortlist *list);

/* Copies to `kept` the plans that none outdoes, the cheapest first, and takes the work from
 * `*steps`. MS_OVER_BUDGET when those run out. */
ms_status shortlist_weed(shortlist *list, const cut *c, const partial *plans, int count,
                         partial *kept, int *kept_count, int64_t *steps);

#endif
