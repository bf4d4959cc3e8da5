/* Boards built around a chosen pattern. */
#ifndef GENERATOR_ORDERED_H
#define GENERATOR_ORDERED_H

#include "generator/trial.h"

/* Searches until the trial holds such a board, or its effort is spent. */
ms_status ordered_search(trial *t, ms_pattern pattern, ms_random *random, ms_layout *layout);

#endif
