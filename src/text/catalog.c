#include "text/catalog.h"

#include "formats/hash.h"
#include "text/unpack.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The texts follow the offsets. Each is its number of forms, which may be 0, and then those. */
struct catalog_texts {
    char *text;
    uint32_t offsets[];
};

static const catalog_texts *unpacked_texts(const struct text_catalog *catalog)
{
    const size_t head = sizeof(catalog_texts) + catalog_key_count * sizeof(uint32_t);
    catalog_texts *known = atomic_load(catalog->unpacked);
    catalog_texts *fresh = known == NULL ? malloc(head + catalog->unpacked_size) : NULL;

    if (fresh == NULL) {
        return known;
    }
    fresh->text = (char *)fresh + head;
    if (!text_unpack(catalog->packed, catalog->packed_size, fresh->text, catalog->unpacked_size)) {
        free(fresh);
        return NULL;
    }
    for (uint32_t i = 0, at = 0; at < catalog->unpacked_size; i++) {
        fresh->offsets[i] = at;
        for (int forms = (uint8_t)fresh->text[at++]; forms > 0; forms--) {
            at += (uint32_t)strlen(fresh->text + at) + 1;
        }
    }
    if (atomic_compare_exchange_strong(catalog->unpacked, &known, fresh)) {
        return fresh;
    }
    free(fresh);
    return known;
}

static int compare_hash(const void *key, const void *element)
{
    const uint32_t wanted = *(const uint32_t *)key;
    const uint32_t other = *(const uint32_t *)element;

    return (wanted > other) - (wanted < other);
}

const char *catalog_find(const struct text_catalog *catalog, const char *english, int form)
{
    if (catalog->packed == NULL) {
        return NULL;
    }
    const uint32_t hash = hash_checksum((ms_bytes){(const uint8_t *)english, strlen(english)});
    const uint32_t *key =
        bsearch(&hash, catalog_hashes, catalog_key_count, sizeof hash, compare_hash);
    const catalog_texts *texts = key != NULL ? unpacked_texts(catalog) : NULL;
    if (texts == NULL) {
        return NULL;
    }
    /* A text may have been translated as one without a plural. */
    const char *text = texts->text + texts->offsets[key - catalog_hashes];
    if (form >= *text++) {
        return NULL;
    }
    while (form-- > 0) {
        text += strlen(text) + 1;
    }
    return text;
}
