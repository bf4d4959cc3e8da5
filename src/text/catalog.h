/* A translation, as res/text/compile.py lays it out. For text.c and the generated tables. */
#ifndef TEXT_CATALOG_H
#define TEXT_CATALOG_H

#include <stdint.h>

typedef struct {
    uint32_t hash;   /* FNV-1a of the English */
    uint32_t offset; /* into the unpacked text, where plural forms follow each other */
} catalog_entry;

struct text_catalog {
    const char *tag;
    const char *name;
    const char *font;
    int charset;
    int (*plural_form)(uint64_t n);
    const catalog_entry *entries; /* sorted by hash */
    uint32_t entry_count;
    const uint8_t *packed;
    uint32_t unpacked_size;
    char *_Atomic *unpacked; /* set by the first look-up, and kept */
};

/* Without English. Ends with NULL. */
extern const struct text_catalog *const catalog_translations[];

/* NULL if the catalog has no translation, or there is no memory to unpack it. */
const char *catalog_find(const struct text_catalog *catalog, const char *english, int form);

#endif
