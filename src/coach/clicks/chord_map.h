/* The choice of numbers to chord, as a map. A plan costs a click for each chord, for each mine
 * beside one, for each lone number that no chord opens, and for each connected group of chords and
 * hubs. A hub is what opens its whole rim at once: an opening, or chords that are settled. */
#ifndef COACH_CHORD_MAP_H
#define COACH_CHORD_MAP_H

#include "minesweeper/board.h"

enum { MAP_BORDER = 2, MAP_MOST_HUBS = 5 };

typedef enum {
    SPOT_CANDIDATE = 1, /* a number that may be chorded */
    SPOT_MINE = 2,      /* that still needs its flag */
    SPOT_LONE = 4,      /* a covered number that no hub opens */
    SPOT_OPEN = 8       /* open from the start, which is a hub that costs nothing */
} spot_trait;

enum { NO_HUB, HUB_OPEN, FIRST_HUB };

/* Spots are cells inside a border of empty ones, so that no edge needs a test. */
typedef struct {
    int stride;
    int count;
    uint8_t *traits;
    uint16_t *hub; /* the one that a spot is part of */
} chord_map;

/* The spots of the 3x3 block around one, numbered 0 to 8. */
static inline int chord_map_beside(const chord_map *map, int spot, int which)
{
    return spot + (which / 3 - 1) * map->stride + which % 3 - 1;
}

/* Lists the different hubs that open a spot, and returns their count. */
int chord_map_hubs(const chord_map *map, int spot, uint16_t hubs[MAP_MOST_HUBS]);

/* Drops candidates that some best plan does without. */
void chord_map_reduce(chord_map *map);

#endif
