/* The steps that use the number of mines left: groups of cells are counted, and then added up. */
#ifndef COACH_TALLY_H
#define COACH_TALLY_H

#include "coach/proof/teller.h"

/* Gets from the counter on screen to the number of mines left to find. */
void tell_counter(teller *t);

/* Tells the counter, groups and a sum that settles some cell, if there are such groups. With
 * `tangled`, a group may be all the cells of several linked numbers. Singles must be exhausted. */
bool tell_tally(teller *t, bool tangled);

/* While supposing: tells groups that show the `left` mines to be too few or too many, if there are
 * any. With `plain`, only what shows without counting a group. */
bool tell_miscount(teller *t, int left, bool plain);

#endif
