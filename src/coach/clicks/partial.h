/* A plan for the candidates before a cut, as far as it matters to those after. */
#ifndef COACH_PARTIAL_H
#define COACH_PARTIAL_H

#include "coach/clicks/cut.h"

enum { PARTIAL_MOST_GROUPS = 11 };

typedef struct {
    credit_set credits;
    int32_t trail;
    int16_t cost; /* the clicks beyond those of a plan without chords, if nothing more is chorded */
    uint8_t group_count;
    bool chorded; /* the candidate that was just passed */
    /* A hub alone is left out, and so is the rim of a group's hubs. */
    contact_set groups[PARTIAL_MOST_GROUPS];
} partial;

/* Carries a plan past the cut's candidate, which it leaves alone in `next[0]` and chords in
 * `next[1]`. False if that makes too many groups. */
bool partial_extend(const cut *c, const partial *plan, partial next[2]);

#endif
