/* An array that grows on demand. Start from zero, and free `items`. */
#ifndef COACH_GROWING_H
#define COACH_GROWING_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    void *items;
    size_t bytes;
} growing;

/* False for lack of memory. The items stay, but may move. */
static inline bool growing_reserve(growing *array, int count, size_t item_bytes)
{
    const size_t bytes = (size_t)count * item_bytes;

    if (bytes > array->bytes) {
        void *items = realloc(array->items, 2 * bytes);
        if (items == NULL) {
            return false;
        }
        array->items = items;
        array->bytes = 2 * bytes;
    }
    return true;
}

#endif
