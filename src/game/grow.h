/* Arrays that double as they fill. */
#ifndef GAME_GROW_H
#define GAME_GROW_H

#include <stdlib.h>

/* Returns `items`, moved if it takes that to hold `count`; or NULL, and then they are untouched. */
static inline void *grow(void *items, int *capacity, int count, size_t item_size)
{
    if (items != NULL && count <= *capacity) {
        return items;
    }
    const int larger = count < (1 << 29) ? count * 2 + 16 : count;
    void *moved = realloc(items, (size_t)larger * item_size);
    *capacity = moved != NULL ? larger : *capacity;
    return moved;
}

#endif
