#include "library/id_map.h"

#include <stdlib.h>
#include <string.h>

struct id_slot {
    uint32_t high; /* of the id, in halves so that a slot needs no padding */
    uint32_t low;
    int place_from_1; /* 0 in an empty slot */
};

static uint64_t id_in(const id_slot *slot)
{
    return (uint64_t)slot->high << 32 | slot->low;
}

static size_t home_of(const id_map *map, uint64_t id)
{
    return (size_t)((id ^ id >> 32) * UINT64_C(0x9E3779B97F4A7C15) >> (64 - map->bits));
}

void id_map_expect(const id_map *map, uint64_t id)
{
    if (map->slots != NULL) {
        __builtin_prefetch(&map->slots[home_of(map, id)]);
    }
}

static id_slot *slot_for(const id_map *map, uint64_t id)
{
    const size_t mask = ((size_t)1 << map->bits) - 1;
    size_t at = home_of(map, id);

    while (map->slots[at].place_from_1 != 0 && id_in(&map->slots[at]) != id) {
        at = (at + 1) & mask;
    }
    return &map->slots[at];
}

int id_map_get(const id_map *map, uint64_t id)
{
    return map->slots != NULL ? slot_for(map, id)->place_from_1 - 1 : -1;
}

bool id_map_reserve(id_map *map, int count)
{
    id_map larger = {.bits = map->slots != NULL ? map->bits : 4, .count = map->count};

    while (((size_t)3 << larger.bits) / 4 < (size_t)count) {
        larger.bits++;
    }
    if (map->slots != NULL && larger.bits == map->bits) {
        return true;
    }
    larger.slots = calloc((size_t)1 << larger.bits, sizeof *larger.slots);
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; map->slots != NULL && i < (size_t)1 << map->bits; i++) {
        if (map->slots[i].place_from_1 != 0) {
            *slot_for(&larger, id_in(&map->slots[i])) = map->slots[i];
        }
    }
    free(map->slots);
    *map = larger;
    return true;
}

bool id_map_put(id_map *map, uint64_t id, int place)
{
    if (!id_map_reserve(map, map->count + 1)) {
        return false;
    }
    id_slot *slot = slot_for(map, id);
    map->count += slot->place_from_1 == 0;
    *slot = (id_slot){(uint32_t)(id >> 32), (uint32_t)id, place + 1};
    return true;
}

bool id_map_copy(id_map *copy, const id_map *map)
{
    const size_t size = ((size_t)1 << map->bits) * sizeof *map->slots;
    id_slot *slots = map->slots != NULL ? malloc(size) : NULL;

    *copy = slots != NULL ? (id_map){memcpy(slots, map->slots, size), map->bits, map->count}
                          : (id_map){0};
    return slots != NULL || map->slots == NULL;
}

void id_map_free(id_map *map)
{
    free(map->slots);
    *map = (id_map){0};
}
