/* The steps that numbers make without the total. Each tells one if it can, and says whether. */
#ifndef COACH_DIRECT_H
#define COACH_DIRECT_H

#include "coach/proof/teller.h"

bool tell_single(teller *t);

/* Singles must be exhausted for these two. */
bool tell_pair(teller *t);
bool tell_chain(teller *t);

/* A premises_test: whether such steps alone settle the claim's cell. */
bool follows_directly(premises_bench *b, const int *clues, int count, claim c);

#endif
