/* A digest as bytes: the version, then numbers of seven bits to the byte, lowest first. */
#include "analysis/digest.h"
#include "minesweeper/patterns.h"

#include <string.h>

enum { MORE = 0x80, LONGEST_NUMBER_BITS = 35 };

/* One walk over the fields serves both directions, so that they cannot disagree. */
typedef struct {
    ms_buffer *out; /* NULL when reading */
    reader *in;     /* NULL when writing */
    bool damaged;
} transfer;

static void write_number(ms_buffer *out, uint32_t value)
{
    for (; value >= MORE; value >>= 7) {
        write_u8(out, (int)(value % MORE + MORE));
    }
    write_u8(out, (int)value);
}

static uint32_t read_number(transfer *t, uint32_t most)
{
    uint64_t found = 0;
    int byte = MORE;

    for (int shift = 0; byte >= MORE && shift < LONGEST_NUMBER_BITS; shift += 7) {
        byte = read_u8(t->in);
        found |= (uint64_t)(byte % MORE) << shift;
    }
    t->damaged = t->damaged || byte >= MORE || found > most;
    return found > most ? 0 : (uint32_t)found;
}

static inline uint32_t number(transfer *t, uint32_t value, uint32_t most)
{
    reader *in = t->in;

    if (in == NULL) {
        write_number(t->out, value);
        return value;
    }
    /* Nearly all take one byte or two, and sorting a list reads millions. */
    if (read_remaining(in) >= 2) {
        const uint8_t *at = in->bytes.data + in->at;
        const uint32_t is_long = at[0] / MORE;
        const uint32_t high = at[1] * is_long;
        const uint32_t found = at[0] % MORE + high * MORE;
        if (high < MORE && found <= most) {
            in->at += 1 + is_long;
            return found;
        }
    }
    return read_number(t, most);
}

static void small(transfer *t, uint8_t *field, uint32_t most)
{
    *field = (uint8_t)number(t, *field, most);
}

static void medium(transfer *t, uint16_t *field)
{
    *field = (uint16_t)number(t, *field, UINT16_MAX);
}

static void large(transfer *t, int32_t *field)
{
    *field = (int32_t)number(t, (uint32_t)*field, INT32_MAX);
}

/* The sign is the lowest bit. */
static void signed_number(transfer *t, int32_t *field)
{
    const uint32_t bits =
        number(t, (uint32_t)*field << 1 ^ (*field < 0 ? UINT32_MAX : 0), UINT32_MAX);

    *field = bits & 1 ? -(int32_t)(bits >> 1) - 1 : (int32_t)(bits >> 1);
}

static void transfer_first_figures(transfer *t, digest *d)
{
    /* Luck is kept as its IEEE 754 bits, which rise with the value up to those of 1. */
    const uint32_t bits_of_one = 0x3F800000;
    uint32_t luck;

    large(t, &d->time_ms);
    /* Versions without the budget hold the time in three parts. */
    for (int i = 0; i < 2 && digest_version(d) < DIGEST_WITH_BUDGET; i++) {
        d->time_ms += (int32_t)number(t, 0, (uint32_t)(INT32_MAX - d->time_ms));
    }
    d->path_px = number(t, d->path_px, UINT32_MAX);
    memcpy(&luck, &d->luck, sizeof luck);
    luck = bits_of_one - number(t, bits_of_one - luck, bits_of_one);
    memcpy(&d->luck, &luck, sizeof luck);
    medium(t, &d->effective_clicks);
    medium(t, &d->wasted_clicks);
    medium(t, &d->zini);
    medium(t, &d->human_zini);
    medium(t, &d->easy_moves);
    medium(t, &d->easy_median_ms);
    medium(t, &d->easy_mean_ms);
    small(t, &d->errors, UINT8_MAX);
    small(t, &d->wrong_flags, UINT8_MAX);
    small(t, &d->needless_guesses, UINT8_MAX);
    small(t, &d->forced_guesses, UINT8_MAX);
    small(t, &d->coin_tosses, UINT8_MAX);
    small(t, &d->opening_guesses, UINT8_MAX);
    small(t, &d->fatal, UINT8_MAX);
    const uint32_t truths =
        number(t, (uint32_t)(d->lost_to_luck | d->used_flags << 1 | d->traced << 2), 7);
    d->lost_to_luck = truths & 1;
    d->used_flags = truths & 2;
    d->traced = truths & 4;
}

/* All come before the patterns, so that a list can read them without those. */
static void transfer_figures(transfer *t, digest *d)
{
    transfer_first_figures(t, d);
    if (digest_version(d) >= DIGEST_WITH_BUTTONS) {
        large(t, &d->left_clicks);
        large(t, &d->right_clicks);
        large(t, &d->chords);
        medium(t, &d->openings);
        medium(t, &d->islands);
    }
    if (digest_version(d) >= DIGEST_WITH_CAUSE) {
        uint8_t switches = (uint8_t)(d->lost_to_toss | d->chorded << 1 | d->fatal_guess << 2);
        small(t, &d->fatal_pattern, MS_PATTERN_COUNT - 1);
        small(t, &switches, GUESS_TOLD_LESS << 2 | 3);
        d->lost_to_toss = switches & 1;
        d->chorded = switches >> 1 & 1;
        d->fatal_guess = switches >> 2;
    }
}

static void transfer_budget(transfer *t, time_budget *b)
{
    large(t, &b->moves);
    large(t, &b->flag_moves);
    for (int part = 0; part < PART_COUNT; part++) {
        signed_number(t, &b->parts_ms[part]);
    }
    signed_number(t, &b->last_cells_ms);
}

static void transfer_patterns(transfer *t, digest *d)
{
    uint32_t met = 0;

    for (int i = 0; i < DIGEST_PATTERNS; i++) {
        met |= (uint32_t)(d->patterns[i].seen + d->patterns[i].missed > 0) << i;
    }
    met = number(t, met, (1U << DIGEST_PATTERNS) - 1);
    for (int i = 0; i < DIGEST_PATTERNS; i++) {
        digest_pattern *p = &d->patterns[i];
        if (met >> i & 1) {
            small(t, &p->seen, UINT8_MAX);
            small(t, &p->missed, UINT8_MAX);
            medium(t, &p->median_ms);
            /* The mean of two waits is their median. */
            p->mean_ms = p->seen > 2 ? (uint16_t)number(t, p->mean_ms, UINT16_MAX) : p->median_ms;
        }
    }
}

static void transfer_digest(transfer *t, digest *d)
{
    transfer_figures(t, d);
    if (digest_version(d) >= DIGEST_WITH_BUDGET) {
        transfer_budget(t, &d->budget);
    }
    transfer_patterns(t, d);
    small(t, &d->moment_count, DIGEST_MOMENTS);
    for (int i = 0; i < d->moment_count; i++) {
        large(t, &d->moments[i].event_index);
        medium(t, &d->moments[i].cell);
        small(t, &d->moments[i].pattern, DIGEST_PATTERNS - 1);
        small(t, &d->moments[i].kind, PUZZLE_ERRED);
    }
}

void digest_write(const digest *d, ms_buffer *out)
{
    digest copy = *d;

    write_u8(out, digest_version(d));
    transfer_digest(&(transfer){.out = out}, &copy);
}

static ms_status read_with(void (*walk)(transfer *, digest *), reader *in, digest *result)
{
    transfer t = {.in = in};
    digest found;
    const int version = read_u8(in);

    if (version > DIGEST_VERSION) {
        return MS_NEWER_VERSION;
    }
    memset(&found, 0, sizeof found);
    found.versions_behind = (uint8_t)(DIGEST_VERSION - version);
    walk(&t, &found);
    if (in->truncated) {
        return MS_TRUNCATED;
    }
    if (t.damaged || version < DIGEST_FIRST) {
        return MS_DAMAGED;
    }
    memcpy(result, &found, sizeof found);
    return MS_OK;
}

ms_status digest_read(reader *in, digest *result)
{
    return read_with(transfer_digest, in, result);
}

ms_status digest_read_figures(reader *in, digest *result)
{
    return read_with(transfer_figures, in, result);
}
