#include "coach/clicks/shortlist.h"

#include "coach/clicks/growing.h"

#include <string.h>

/* Credits and the different groups at a cut are numbered as one kind of thing: assets. */
enum {
    MOST_GROUPS = 1 << 11,
    MOST_ASSETS = CUT_CREDITS + MOST_GROUPS,
    TABLE_SIZE = 2 * MOST_GROUPS,
    COST_BITS = 4,
    COSTS = 1 << COST_BITS,
    RICHES = 16,
    PLAN_ASSETS = CUT_CREDITS + PARTIAL_MOST_GROUPS,
    MOST_SHORTFALL = 1, /* poorer stand-ins weed out too little to pay for their work */
    STEPS_PER_PLAN = 2,
    ASSETS_PER_STEP = 32
};

/* Another asset that makes up for the lack of one, at the price of `shortfall` clicks. */
typedef struct {
    uint16_t asset;
    uint8_t shortfall;
    bool used_up;
} stand_in;

typedef struct {
    contact_set contacts; /* of a group */
    contact_set with_rims;
    uint16_t table_place;
    int16_t worth;      /* the most that its lack can cost; -1 until its stand-ins are listed */
    int first_stand_in; /* the smallest shortfall first */
    int stand_in_end;
} asset;

typedef struct {
    int32_t next; /* of the same rank */
    uint16_t groups[PARTIAL_MOST_GROUPS];
} entry;

/* 64 counts at once: a word for each binary digit, and one for those that have overflowed. */
typedef struct {
    uint64_t digits[COST_BITS];
    uint64_t over;
} counts;

typedef struct {
    counts costs;
    uint64_t holders[]; /* of each asset */
} block;

struct shortlist {
    const cut *c;
    int64_t steps;
    int first_group;
    int asset_count;
    asset assets[MOST_ASSETS];
    uint16_t table[TABLE_SIZE];
    uint64_t spare[MOST_ASSETS];
    growing entries;
    growing stand_ins;
    int stand_in_count;
    growing blocks;
};

shortlist *shortlist_create(void)
{
    return calloc(1, sizeof(shortlist));
}

void shortlist_destroy(shortlist *list)
{
    if (list != NULL) {
        free(list->entries.items);
        free(list->stand_ins.items);
        free(list->blocks.items);
        free(list);
    }
}

/* A plan may have two groups with the same contacts, which count as different assets. */
static bool number_group(shortlist *list, const partial *plan, int index, entry *e)
{
    const contact_set contacts = plan->groups[index];
    int twins = 0;

    for (int i = 0; i < index; i++) {
        twins += plan->groups[i] == contacts;
    }
    uint32_t at = (contacts * 0x9E3779B1U >> 16) % TABLE_SIZE;
    while (list->table[at] != 0 &&
           (list->assets[list->table[at]].contacts != contacts || twins-- > 0)) {
        at = (at + 1) % TABLE_SIZE;
    }
    if (list->table[at] == 0) {
        if (list->asset_count == list->first_group + MOST_GROUPS) {
            return false;
        }
        list->table[at] = (uint16_t)list->asset_count;
        list->assets[list->asset_count++] =
            (asset){contacts, contacts | cut_rims(list->c, contacts), (uint16_t)at, .worth = -1};
    }
    e->groups[index] = list->table[at];
    return true;
}

static void offer(shortlist *list, asset *wanted, int other, int shortfall, bool used_up)
{
    stand_in *all = list->stand_ins.items;
    int at = wanted->stand_in_end;

    if (shortfall < wanted->worth && shortfall <= MOST_SHORTFALL) {
        for (; at > wanted->first_stand_in && all[at - 1].shortfall > shortfall; at--) {
            all[at] = all[at - 1];
        }
        all[at] = (stand_in){(uint16_t)other, (uint8_t)shortfall, used_up};
        wanted->stand_in_end++;
    }
}

static void list_for_credit(shortlist *list, int slot)
{
    const cut *c = list->c;
    asset *wanted = &list->assets[slot];

    wanted->worth = 1;
    for (credit_set rest = c->wider[slot] & ~((credit_set)1 << slot); rest != 0; rest &= rest - 1) {
        offer(list, wanted, bits_lowest(rest), 0, true);
    }
}

/* Every plan has the hub itself, so only what hangs on it can be lacking. */
static void list_for_hub(shortlist *list, asset *wanted)
{
    const cut *c = list->c;
    const contact_set hub = (contact_set)1 << bits_lowest(wanted->contacts & c->hubs);

    wanted->worth = (int16_t)cut_most_groups(c, wanted->contacts & ~hub);
    for (int other = list->first_group; other < list->asset_count; other++) {
        if (list->assets[other].contacts & hub) {
            offer(list, wanted, other,
                  cut_most_groups(c, wanted->contacts & ~list->assets[other].with_rims), false);
        }
    }
}

static void list_for_group(shortlist *list, asset *wanted)
{
    const cut *c = list->c;
    const contact_set contacts = wanted->contacts;

    wanted->worth = (int16_t)cut_most_groups(c, contacts);
    for (credit_set rest = c->credits; rest != 0; rest &= rest - 1) {
        const contact_set met = contacts & c->contacts_of[bits_lowest(rest)];
        if (met != 0) {
            offer(list, wanted, bits_lowest(rest),
                  cut_most_groups(c, contacts & ~met) + cut_most_groups(c, met) - 1, true);
        }
    }
    for (int other = list->first_group; other < list->asset_count; other++) {
        const asset *theirs = &list->assets[other];
        const bool at_hub = (theirs->contacts & c->hubs) != 0;
        if (contacts & theirs->with_rims) {
            offer(list, wanted, other, cut_most_groups(c, contacts & ~theirs->with_rims) + at_hub,
                  !at_hub);
        }
    }
}

static bool list_stand_ins(shortlist *list, int number)
{
    asset *wanted = &list->assets[number];

    if (!growing_reserve(&list->stand_ins, list->stand_in_count + list->asset_count,
                         sizeof(stand_in))) {
        return false;
    }
    wanted->first_stand_in = wanted->stand_in_end = list->stand_in_count;
    if (number < list->first_group) {
        list_for_credit(list, number);
    } else if (wanted->contacts & list->c->hubs) {
        list_for_hub(list, wanted);
    } else {
        list_for_group(list, wanted);
    }
    list->stand_in_count = wanted->stand_in_end;
    list->steps -= 2 * list->asset_count / ASSETS_PER_STEP;
    return true;
}

static inline void count_one(counts *c, uint64_t who)
{
    for (int digit = 0; digit < COST_BITS; digit++) {
        const uint64_t carry = c->digits[digit] & who;
        c->digits[digit] ^= who;
        who = carry;
    }
    c->over |= who;
}

static inline void count_all(counts *c, int amount)
{
    uint64_t carry = 0;

    for (int digit = 0; digit < COST_BITS; digit++) {
        const uint64_t added = -(uint64_t)(amount >> digit & 1);
        const uint64_t sum = c->digits[digit] ^ added;
        const uint64_t next = (c->digits[digit] & added) | (sum & carry);
        c->digits[digit] = sum ^ carry;
        carry = next;
    }
    c->over |= carry;
}

static block *block_at(const shortlist *list, int index)
{
    return (block *)((char *)list->blocks.items +
                     (size_t)index *
                         (sizeof(block) + (size_t)list->asset_count * sizeof(uint64_t)));
}

/* A count overflows when that plan's cost and shortfalls pass the cost of this one. */
static bool block_outdoes(shortlist *list, const block *b, int cost, const uint16_t *wanted,
                          int count)
{
    const stand_in *stand_ins = list->stand_ins.items;
    uint64_t *spare = list->spare;
    counts total = b->costs;
    int looked_at = ASSETS_PER_STEP + list->asset_count / 16;

    count_all(&total, cost < COSTS ? COSTS - 1 - cost : 0);
    memcpy(spare, b->holders, (size_t)list->asset_count * sizeof *spare);
    for (int i = 0; i < count; i++) {
        spare[wanted[i]] = 0;
    }
    for (int i = 0; i < count && ~total.over != 0; i++) {
        const asset *a = &list->assets[wanted[i]];
        uint64_t lacking = ~b->holders[wanted[i]] & ~total.over;
        int at = a->first_stand_in;
        for (int shortfall = 0; shortfall < a->worth && lacking != 0; shortfall++) {
            for (; at < a->stand_in_end && stand_ins[at].shortfall == shortfall; at++) {
                const int other = stand_ins[at].asset;
                const uint64_t found =
                    lacking & (stand_ins[at].used_up ? spare[other] : b->holders[other]);
                spare[other] &= ~found;
                lacking &= ~found;
            }
            count_one(&total, lacking);
        }
        looked_at += at - a->first_stand_in;
    }
    list->steps -= looked_at / ASSETS_PER_STEP;
    return ~total.over != 0;
}

static void join_block(const shortlist *list, int place, int cost, const uint16_t *held, int count)
{
    block *b = block_at(list, place / 64);
    const int bit = place % 64;

    if (bit == 0) {
        b->costs = (counts){.over = UINT64_MAX};
        memset(b->holders, 0, (size_t)list->asset_count * sizeof *b->holders);
    }
    b->costs.over ^= (uint64_t)(cost < COSTS) << bit;
    for (int digit = 0; digit < COST_BITS; digit++) {
        b->costs.digits[digit] |= (uint64_t)(cost >> digit & 1) << bit;
    }
    for (int i = 0; i < count; i++) {
        b->holders[held[i]] |= (uint64_t)1 << bit;
    }
}

/* Adds the plan to the `*kept_count` before it, unless one of those outdoes it. */
static ms_status consider(shortlist *list, const partial *plan, const entry *e, int cost,
                          int *kept_count)
{
    uint16_t held[PLAN_ASSETS];
    int count = 0;

    /* Credits go first, since they rule most plans out for least work. */
    for (credit_set rest = plan->credits; rest != 0; rest &= rest - 1) {
        held[count++] = (uint16_t)bits_lowest(rest);
    }
    for (int i = 0; i < plan->group_count; i++) {
        const contact_set hubs = plan->groups[i] & list->c->hubs;
        /* Hubs that are joined already cannot refund a click by being joined later. */
        cost += bits_count(hubs & (hubs - 1));
        held[count++] = e->groups[i];
    }
    for (int i = 0; i<count && * kept_count> 0; i++) {
        if (list->assets[held[i]].worth < 0 && !list_stand_ins(list, held[i])) {
            return MS_NO_MEMORY;
        }
    }
    for (int index = 0; 64 * index < *kept_count; index++) {
        if (block_outdoes(list, block_at(list, index), cost, held, count)) {
            return MS_OK;
        }
    }
    if (!growing_reserve(&list->blocks, *kept_count / 64 + 1,
                         sizeof(block) + (size_t)list->asset_count * sizeof(uint64_t))) {
        return MS_NO_MEMORY;
    }
    join_block(list, (*kept_count)++, cost, held, count);
    return list->steps < 0 ? MS_OVER_BUDGET : MS_OK;
}

static ms_status number_assets(shortlist *list, const partial *plans, int count)
{
    entry *entries = list->entries.items;
    bool room = true;

    list->first_group = 64 - __builtin_clzll(list->c->credits | 1);
    list->asset_count = list->first_group;
    list->stand_in_count = 0;
    for (int slot = 0; slot < list->first_group; slot++) {
        list->assets[slot].worth = -1;
    }
    for (int i = 0; i < count; i++) {
        for (int g = 0; g < plans[i].group_count && room; g++) {
            room = number_group(list, &plans[i], g, &entries[i]);
        }
    }
    for (int number = list->first_group; number < list->asset_count; number++) {
        list->table[list->assets[number].table_place] = 0;
    }
    return room ? MS_OK : MS_OVER_BUDGET;
}

/* A plan can be outdone only by one that costs no more, and at equal cost only by a richer one. */
static int rank_of(const partial *plan, int least_cost)
{
    const int cost = plan->cost - least_cost;
    const int riches = bits_count(plan->credits) + plan->group_count + plan->chorded;

    return (cost < COSTS ? cost : COSTS - 1) * RICHES + (riches < RICHES ? RICHES - 1 - riches : 0);
}

ms_status shortlist_weed(shortlist *list, const cut *c, const partial *plans, int count,
                         partial *kept, int *kept_count, int64_t *steps)
{
    int32_t first_of_rank[COSTS * RICHES];
    int least_cost = plans[0].cost;
    int last_rank = 0;

    if (!growing_reserve(&list->entries, count, sizeof(entry))) {
        return MS_NO_MEMORY;
    }
    entry *entries = list->entries.items;
    list->c = c;
    list->steps = *steps - STEPS_PER_PLAN * count;
    ms_status status = number_assets(list, plans, count);
    for (int i = 0; i < count; i++) {
        least_cost = plans[i].cost < least_cost ? plans[i].cost : least_cost;
    }
    memset(first_of_rank, -1, sizeof first_of_rank);
    for (int i = count; i-- > 0;) {
        const int rank = rank_of(&plans[i], least_cost);
        entries[i].next = first_of_rank[rank];
        first_of_rank[rank] = i;
        last_rank = rank > last_rank ? rank : last_rank;
    }
    *kept_count = 0;
    for (int rank = 0; rank <= last_rank; rank++) {
        for (int i = first_of_rank[rank]; i >= 0 && status == MS_OK; i = entries[i].next) {
            kept[*kept_count] = plans[i];
            status = consider(list, &plans[i], &entries[i], plans[i].cost - least_cost, kept_count);
        }
    }
    *steps = list->steps;
    return status;
}
