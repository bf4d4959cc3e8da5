/* Prediction by partial matching (PPM), with a range coder. A character is coded by how often it
 * has followed the last ORDER characters. If it never has, an escape is coded and a shorter context
 * is tried. Whole UTF-8 characters predict better than bytes, and there are fewer to decode. */
#include "text/unpack.h"

#include <stdlib.h>

enum { ORDER = 3, REPEAT_WEIGHT = 2, SMALLEST_RANGE = 1 << 24 };

/* A string that has been seen. Links are indexes; 0 is the empty string, and also ends a list. */
typedef struct {
    uint32_t character; /* its last, with the first byte lowest */
    uint32_t weight;
    uint32_t shorter; /* the same without its first character */
    uint32_t sibling;
    uint32_t followers; /* those one character longer, the latest first */
    uint32_t follower_count;
    uint32_t follower_weight;
    uint32_t ruled_out_at;
} node;

typedef struct {
    const uint8_t *in;
    size_t unread;
    uint32_t code;
    uint32_t range;
    uint32_t turn; /* counts characters from 1 */
    uint32_t node_count;
    node *nodes;
} decoder;

/* Divides the range into `total` parts, and finds the one that the code is in. */
static uint32_t find_part(decoder *d, uint32_t total)
{
    for (; d->range < SMALLEST_RANGE; d->range <<= 8) {
        d->code <<= 8;
        if (d->unread > 0) {
            d->unread--;
            d->code |= *d->in++;
        }
    }
    d->range /= total;
    return d->code / d->range;
}

static void keep_parts(decoder *d, uint32_t first, uint32_t count)
{
    d->code -= first * d->range;
    d->range *= count;
}

static uint32_t read_below(decoder *d, uint32_t limit)
{
    const uint32_t value = find_part(d, limit) % limit;

    keep_parts(d, value, 1);
    return value;
}

static uint32_t read_new_character(decoder *d)
{
    const uint32_t lead = read_below(d, 0x100);
    uint32_t character = lead;

    for (int i = 1; i < 4 && lead >= 0x100U - (0x80U >> i); i++) {
        character |= (0x80 | read_below(d, 0x40)) << 8 * i;
    }
    return character;
}

/* The follower that comes next, or 0 for an escape. `refused` lists the followers of the longer
 * context that was escaped from, which need no share of the range. */
static uint32_t read_follower(decoder *d, node *context, uint32_t refused)
{
    node *const nodes = d->nodes;
    uint32_t count = context->follower_count;
    uint32_t weight = context->follower_weight;

    for (; refused != 0; refused = nodes[refused].sibling) {
        node *same = &nodes[nodes[refused].shorter];
        same->ruled_out_at = d->turn;
        weight -= same->weight;
        count--;
    }
    if (count == 0) {
        return 0;
    }
    const uint32_t part = find_part(d, weight + count);
    if (part >= weight) {
        keep_parts(d, weight, count);
        return 0;
    }
    uint32_t *link = &context->followers;
    for (uint32_t first = 0;; link = &nodes[*link].sibling) {
        const node *each = &nodes[*link];
        const uint32_t share = each->ruled_out_at == d->turn ? 0 : each->weight;
        if (part < first + share) {
            keep_parts(d, first, share);
            break;
        }
        first += share;
    }
    const uint32_t found = *link;
    *link = nodes[found].sibling;
    nodes[found].sibling = context->followers;
    nodes[found].weight += REPEAT_WEIGHT;
    context->followers = found;
    context->follower_weight += REPEAT_WEIGHT;
    return found;
}

/* The node for `context` and the next character. Each context that lacked it learns it. */
static uint32_t read_next(decoder *d, uint32_t context)
{
    node *escaped[ORDER + 1];
    int escapes = 0;
    uint32_t found = 0;

    for (uint32_t refused = 0;; context = d->nodes[context].shorter) {
        found = read_follower(d, &d->nodes[context], refused);
        if (found != 0) {
            break;
        }
        escaped[escapes++] = &d->nodes[context];
        refused = d->nodes[context].followers;
        if (context == 0) {
            break;
        }
    }
    const uint32_t character = found != 0 ? d->nodes[found].character : read_new_character(d);
    while (escapes > 0) {
        node *learner = escaped[--escapes];
        d->nodes[d->node_count] = (node){
            .character = character, .weight = 1, .shorter = found, .sibling = learner->followers};
        found = learner->followers = d->node_count++;
        learner->follower_count++;
        learner->follower_weight++;
    }
    return found;
}

bool text_unpack(const uint8_t *packed, size_t packed_size, char *text, uint32_t text_size)
{
    /* A character adds at most this to a context's total, which must not pass the range. */
    if (text_size > SMALLEST_RANGE / REPEAT_WEIGHT) {
        return false;
    }
    /* Enough for any text. Pages that are never reached cost nothing. */
    node *nodes = malloc(((size_t)text_size * (ORDER + 1) + 1) * sizeof *nodes);
    decoder d = {.in = packed, .unread = packed_size, .range = 1, .node_count = 1, .nodes = nodes};

    if (nodes == NULL) {
        return false;
    }
    nodes[0] = (node){0};
    for (uint32_t at = 0, context = 0; at < text_size;) {
        d.turn++;
        const uint32_t found = read_next(&d, context);
        uint32_t bytes = nodes[found].character;
        do {
            text[at++] = (char)(bytes & 0xFF);
            bytes >>= 8;
        } while (bytes != 0 && at < text_size);
        context = d.turn > ORDER ? nodes[found].shorter : found;
    }
    free(nodes);
    return true;
}
