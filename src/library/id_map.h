/* A hash table from 64-bit ids to places in an array. */
#ifndef LIBRARY_ID_MAP_H
#define LIBRARY_ID_MAP_H

#include <stdbool.h>
#include <stdint.h>

typedef struct id_slot id_slot;

/* Start from zero. */
typedef struct {
    id_slot *slots;
    int bits;
    int count;
} id_map;

/* -1 if the id is not there. */
int id_map_get(const id_map *map, uint64_t id);

/* A large map waits on memory. Announcing this many ids before using them overlaps the waits. */
enum { ID_MAP_BATCH = 16 };
void id_map_expect(const id_map *map, uint64_t id);

/* These are false for lack of memory. */
bool id_map_reserve(id_map *map, int count);
bool id_map_put(id_map *map, uint64_t id, int place);
bool id_map_copy(id_map *copy, const id_map *map);

void id_map_free(id_map *map);

#endif
