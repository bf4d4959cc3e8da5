#include "coach/clicks/chord_map.h"

#include "coach/clicks/bits.h"

/* The 5x5 spots around a candidate are bits 0 to 24, and its hubs follow. */
enum {
    SIDE = 5,
    CENTRE = 12,
    FIRST_HUB_BIT = SIDE * SIDE,
    BLOCK = 0x1CE7, /* the 3x3 spots around bit 6 */
    BLOCK_CENTRE = 6,
    RING = (BLOCK << (CENTRE - BLOCK_CENTRE)) & ~(1 << CENTRE),
    SPOT_STALE = 16
};

typedef struct {
    uint32_t candidates; /* beside the centre */
    uint32_t mines;
    uint32_t lones;
    uint32_t hubs;
    uint32_t own_mines; /* beside the centre, and beside no candidate further off */
    uint32_t joins[32]; /* what each neighbour and hub is joined to */
} locality;

int chord_map_hubs(const chord_map *map, int spot, uint16_t hubs[MAP_MOST_HUBS])
{
    int count = 0;

    if (map->traits[spot] & SPOT_OPEN) {
        hubs[count++] = HUB_OPEN;
    }
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            const uint16_t hub = map->hub[spot + row * map->stride + column];
            bool known = hub == NO_HUB;
            for (int i = 0; i < count && !known; i++) {
                known = hubs[i] == hub;
            }
            if (!known) {
                hubs[count++] = hub;
            }
        }
    }
    return count;
}

static uint32_t block_around(int bit)
{
    return (uint32_t)BLOCK << (bit - BLOCK_CENTRE);
}

static int spot_of_bit(const chord_map *map, int centre, int bit)
{
    return centre + (bit / SIDE - 2) * map->stride + bit % SIDE - 2;
}

static void join_hubs(const chord_map *map, int spot, locality *l)
{
    uint16_t hubs[MAP_MOST_HUBS];
    uint16_t theirs[MAP_MOST_HUBS];
    const int count = chord_map_hubs(map, spot, hubs);

    l->hubs = ((1U << count) - 1) << FIRST_HUB_BIT;
    for (int i = 0; i < count; i++) {
        l->joins[FIRST_HUB_BIT + i] = 0;
    }
    for (uint32_t rest = count > 0 ? l->candidates : 0; rest != 0; rest &= rest - 1) {
        const int bit = bits_lowest(rest);
        for (int k = chord_map_hubs(map, spot_of_bit(map, spot, bit), theirs); k-- > 0;) {
            for (int i = 0; i < count; i++) {
                l->joins[bit] |= (uint32_t)(hubs[i] == theirs[k]) << (FIRST_HUB_BIT + i);
                l->joins[FIRST_HUB_BIT + i] |= (uint32_t)(hubs[i] == theirs[k]) << bit;
            }
        }
    }
}

static void look_around(const chord_map *map, int spot, locality *l)
{
    const uint8_t *traits = &map->traits[spot - 2 * map->stride - 2];
    uint32_t candidates = 0;

    l->mines = l->lones = l->own_mines = 0;
    for (int row = 0; row < SIDE; row++, traits += map->stride) {
        for (int column = 0; column < SIDE; column++) {
            candidates |= (uint32_t)(traits[column] & SPOT_CANDIDATE) << (row * SIDE + column);
            l->mines |= (uint32_t)((traits[column] & SPOT_MINE) != 0) << (row * SIDE + column);
            l->lones |= (uint32_t)((traits[column] & SPOT_LONE) != 0) << (row * SIDE + column);
        }
    }
    l->lones &= block_around(CENTRE);
    l->candidates = candidates & RING;
    for (uint32_t rest = RING & (candidates | l->mines); rest != 0; rest &= rest - 1) {
        const int bit = bits_lowest(rest);
        l->joins[bit] = block_around(bit);
        if ((block_around(bit) & candidates & ~block_around(CENTRE)) == 0) {
            l->own_mines |= l->mines & 1U << bit;
        }
    }
    join_hubs(map, spot, l);
}

/* Lists the connected groups among `members`, and returns their count. */
static int find_groups(const locality *l, uint32_t members, uint32_t *groups)
{
    int count = 0;

    while (members != 0) {
        const uint32_t before = members;
        uint32_t edge = members & -members;
        while (edge != 0) {
            members &= ~edge;
            edge = (edge & (edge - 1)) | (l->joins[bits_lowest(edge)] & members);
        }
        groups[count++] = before & ~members;
    }
    return count;
}

/* With these neighbours chorded, whatever else is: whether leaving out the centre, or chording one
 * more neighbour instead, surely costs no more. */
static bool can_do_without(const locality *l, uint32_t chorded)
{
    uint32_t groups[4 + MAP_MOST_HUBS];
    uint32_t reached = 0;

    for (uint32_t rest = chorded; rest != 0; rest &= rest - 1) {
        reached |= block_around(bits_lowest(rest));
    }
    const int group_count = find_groups(l, chorded | l->hubs, groups);
    const uint32_t lones = l->lones & ~reached;
    const uint32_t own_mines = l->own_mines & ~reached;
    if (group_count + bits_count(lones) <= 2 + bits_count(own_mines)) {
        return true;
    }
    for (uint32_t rest = l->candidates & ~chorded; rest != 0; rest &= rest - 1) {
        const int other = bits_lowest(rest);
        const uint32_t block = block_around(other);
        const uint32_t new_mines = l->mines & block & ~reached & ~block_around(CENTRE);
        int loss = bits_count(new_mines | (lones & ~block)) - bits_count(own_mines & ~block);
        for (int i = 0; i < group_count; i++) {
            loss += (groups[i] & l->joins[other]) == 0;
        }
        if (loss <= 0) {
            return true;
        }
    }
    return false;
}

static bool is_needless(const chord_map *map, int spot)
{
    locality l;
    uint32_t chorded = 0;

    look_around(map, spot, &l);
    do {
        if (!can_do_without(&l, chorded)) {
            return false;
        }
        chorded = (chorded - l.candidates) & l.candidates;
    } while (chorded != 0);
    return true;
}

void chord_map_reduce(chord_map *map)
{
    uint8_t *traits = map->traits;

    for (int spot = 0; spot < map->count; spot++) {
        traits[spot] |= SPOT_STALE;
    }
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (int spot = 0; spot < map->count; spot++) {
            const bool due = (traits[spot] & SPOT_STALE) && (traits[spot] & SPOT_CANDIDATE);
            traits[spot] &= (uint8_t)~SPOT_STALE;
            if (due && is_needless(map, spot)) {
                traits[spot] &= (uint8_t)~SPOT_CANDIDATE;
                dropped = true;
                for (int bit = 0; bit < SIDE * SIDE; bit++) {
                    traits[spot_of_bit(map, spot, bit)] |= SPOT_STALE;
                }
            }
        }
    }
}
