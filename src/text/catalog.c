#include "text/catalog.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { COPY_BIT = 0x80, SHORTEST_COPY = 4 };

/* A byte below COPY_BIT is followed by that many literal bytes. Any other gives a length to copy
 * from earlier text, and is followed by the distance in two bytes. */
static void unpack(const uint8_t *in, char *out, const char *end)
{
    while (out < end) {
        const int code = *in++;
        if (code < COPY_BIT) {
            memcpy(out, in, (size_t)code);
            in += code;
            out += code;
        } else {
            const size_t length = (size_t)code - COPY_BIT + SHORTEST_COPY;
            memcpy(out, out - (in[0] | in[1] << 8), length);
            in += 2;
            out += length;
        }
    }
}

static const char *unpacked_text(const struct text_catalog *catalog)
{
    char *known = atomic_load(catalog->unpacked);
    char *fresh = known == NULL ? malloc(catalog->unpacked_size) : NULL;

    if (fresh == NULL) {
        return known;
    }
    unpack(catalog->packed, fresh, fresh + catalog->unpacked_size);
    if (atomic_compare_exchange_strong(catalog->unpacked, &known, fresh)) {
        return fresh;
    }
    free(fresh);
    return known;
}

static int compare_hash(const void *key, const void *element)
{
    const uint32_t wanted = *(const uint32_t *)key;
    const catalog_entry *entry = element;

    return (wanted > entry->hash) - (wanted < entry->hash);
}

const char *catalog_find(const struct text_catalog *catalog, const char *english, int form)
{
    uint32_t hash = 2166136261U;

    if (catalog->entry_count == 0) {
        return NULL;
    }
    for (const char *c = english; *c != '\0'; c++) {
        hash = (hash ^ (uint8_t)*c) * 16777619U;
    }
    const catalog_entry *entry =
        bsearch(&hash, catalog->entries, catalog->entry_count, sizeof *entry, compare_hash);
    const char *text = entry != NULL ? unpacked_text(catalog) : NULL;
    if (text == NULL) {
        return NULL;
    }
    /* The number of forms comes first: a text may have been translated as one without a plural. */
    text += entry->offset;
    if (form >= *text++) {
        return NULL;
    }
    while (form-- > 0) {
        text += strlen(text) + 1;
    }
    return text;
}
