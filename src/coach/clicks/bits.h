/* Sets of up to 64 things, as bits. */
#ifndef COACH_BITS_H
#define COACH_BITS_H

#include <stdint.h>

/* The set must not be empty. */
static inline int bits_lowest(uint64_t set)
{
    return __builtin_ctzll(set);
}

/* For small sets, where it beats the library call that stands in for POPCNT. */
static inline int bits_count(uint64_t set)
{
    int count = 0;

    for (; set != 0; set &= set - 1) {
        count++;
    }
    return count;
}

#endif
