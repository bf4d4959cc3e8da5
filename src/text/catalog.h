/* A translation, as res/text/compile.py lays it out. For text.c and the generated tables. */
#ifndef TEXT_CATALOG_H
#define TEXT_CATALOG_H

#include <stdint.h>

typedef struct catalog_texts catalog_texts;

/* All languages share these: the FNV-1a of each English text, rising. A catalog has this order. */
extern const uint32_t catalog_hashes[];
extern const uint32_t catalog_key_count;

struct text_catalog {
    const char *tag;
    const char *name;
    const char *font;
    int charset;
    int (*plural_form)(uint64_t n);
    const uint8_t *packed;
    uint32_t packed_size;
    uint32_t unpacked_size;
    catalog_texts *_Atomic *unpacked; /* set by the first look-up, and kept */
};

/* Without English. Ends with NULL. */
extern const struct text_catalog *const catalog_translations[];

/* NULL if the catalog has no translation, or there is no memory to unpack it. */
const char *catalog_find(const struct text_catalog *catalog, const char *english, int form);

#endif
