#include "text/catalog.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Deflate, as in RFC 1951. The build made the input, so nothing here checks it. */
enum { BLOCK_STORED, BLOCK_FIXED };
enum { LONGEST_CODE = 15, END_OF_BLOCK = 256, LITERAL_CODES = 288, DISTANCE_CODES = 32 };

typedef struct {
    const uint8_t *bytes;
    size_t at; /* in bits */
} bit_reader;

typedef struct {
    int counts[LONGEST_CODE + 1];    /* of the codes of each length */
    uint16_t symbols[LITERAL_CODES]; /* in the order of their codes */
} huffman;

static int read_bits(bit_reader *in, int count)
{
    int value = 0;

    for (int i = 0; i < count; i++, in->at++) {
        value |= (in->bytes[in->at / 8] >> in->at % 8 & 1) << i;
    }
    return value;
}

static void make_code(huffman *code, const uint8_t *lengths, int count)
{
    int made = 0;

    *code = (huffman){0};
    for (int length = 1; length <= LONGEST_CODE; length++) {
        for (int symbol = 0; symbol < count; symbol++) {
            if (lengths[symbol] == length) {
                code->counts[length]++;
                code->symbols[made++] = (uint16_t)symbol;
            }
        }
    }
}

static int read_symbol(bit_reader *in, const huffman *code)
{
    const uint16_t *symbols = code->symbols;
    int rank = 0;

    for (const int *count = code->counts + 1;; count++, in->at++) {
        rank = 2 * rank + (in->bytes[in->at / 8] >> in->at % 8 & 1);
        if (rank < *count) {
            in->at++;
            return symbols[rank];
        }
        rank -= *count;
        symbols += *count;
    }
}

static void make_fixed_codes(huffman *literals, huffman *distances)
{
    uint8_t lengths[LITERAL_CODES];

    for (int i = 0; i < LITERAL_CODES; i++) {
        lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : 8;
    }
    make_code(literals, lengths, LITERAL_CODES);
    memset(lengths, 5, DISTANCE_CODES);
    make_code(distances, lengths, DISTANCE_CODES);
}

static void read_codes(bit_reader *in, huffman *literals, huffman *distances)
{
    enum { REPEAT = 16, FEW_ZEROS = 17 };
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    const int literal_count = 257 + read_bits(in, 5);
    const int distance_count = 1 + read_bits(in, 5);
    const int listed = 4 + read_bits(in, 4);
    uint8_t lengths[LITERAL_CODES + DISTANCE_CODES] = {0};
    huffman runs;

    for (int i = 0; i < listed; i++) {
        lengths[order[i]] = (uint8_t)read_bits(in, 3);
    }
    make_code(&runs, lengths, sizeof order);
    for (int at = 0, length = 0; at < literal_count + distance_count;) {
        const int symbol = read_symbol(in, &runs);
        const int count = symbol < REPEAT       ? 1
                          : symbol == REPEAT    ? 3 + read_bits(in, 2)
                          : symbol == FEW_ZEROS ? 3 + read_bits(in, 3)
                                                : 11 + read_bits(in, 7);
        length = symbol < REPEAT ? symbol : symbol == REPEAT ? length : 0;
        memset(lengths + at, length, (size_t)count);
        at += count;
    }
    make_code(literals, lengths, literal_count);
    make_code(distances, lengths + literal_count, distance_count);
}

/* Lengths and distances have one more extra bit after every `group` symbols. */
static int read_amount(bit_reader *in, int symbol, int group)
{
    const int extra = symbol / group - 1;

    return extra < 1 ? symbol : ((group + symbol % group) << extra) + read_bits(in, extra);
}

static uint8_t *inflate_block(bit_reader *in, uint8_t *out)
{
    enum { LONGEST_COPY_SYMBOL = 285 };
    const int kind = read_bits(in, 2);
    huffman literals;
    huffman distances;

    if (kind == BLOCK_STORED) {
        in->at = (in->at + 7) / 8 * 8;
        const size_t size = (size_t)read_bits(in, 16);
        memcpy(out, in->bytes + in->at / 8 + 2, size);
        in->at += 8 * (size + 2);
        return out + size;
    }
    if (kind == BLOCK_FIXED) {
        make_fixed_codes(&literals, &distances);
    } else {
        read_codes(in, &literals, &distances);
    }
    for (int symbol; (symbol = read_symbol(in, &literals)) != END_OF_BLOCK;) {
        if (symbol < END_OF_BLOCK) {
            *out++ = (uint8_t)symbol;
            continue;
        }
        int length =
            symbol == LONGEST_COPY_SYMBOL ? 258 : 3 + read_amount(in, symbol - END_OF_BLOCK - 1, 4);
        const uint8_t *from = out - 1 - read_amount(in, read_symbol(in, &distances), 2);
        while (length-- > 0) {
            *out++ = *from++;
        }
    }
    return out;
}

static const char *skip_forms(const char *text, int count)
{
    while (count-- > 0) {
        text += strlen(text) + 1;
    }
    return text;
}

/* One block of memory: where each text starts, and then the texts. */
static const char **unpack(const struct text_catalog *catalog)
{
    const char **starts = calloc(1, catalog_text_count * sizeof *starts + catalog->unpacked_size);
    bit_reader in = {catalog->packed, 0};

    if (starts == NULL) {
        return NULL;
    }
    uint8_t *out = (uint8_t *)(starts + catalog_text_count);
    const char *text = (const char *)out;
    for (int last = 0; !last;) {
        last = read_bits(&in, 1);
        out = inflate_block(&in, out);
    }
    for (int i = 0; i < catalog_text_count; i++) {
        starts[i] = text;
        text = skip_forms(text + 1, *text);
    }
    return starts;
}

static const char **unpacked_texts(const struct text_catalog *catalog)
{
    const char **known = atomic_load(catalog->unpacked);
    const char **fresh = known == NULL ? unpack(catalog) : NULL;

    if (fresh == NULL) {
        return known;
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
    const uint32_t hash = *(const uint32_t *)element;

    return (wanted > hash) - (wanted < hash);
}

const char *catalog_find(const struct text_catalog *catalog, const char *english, int form)
{
    uint32_t hash = 2166136261U;

    if (catalog->packed == NULL) {
        return NULL;
    }
    for (const char *c = english; *c != '\0'; c++) {
        hash = (hash ^ (uint8_t)*c) * 16777619U;
    }
    const uint32_t *found =
        bsearch(&hash, catalog_hashes, catalog_text_count, sizeof hash, compare_hash);
    const char **texts = found != NULL ? unpacked_texts(catalog) : NULL;
    if (texts == NULL) {
        return NULL;
    }
    /* A text may have no translation, or one that was made when it had no plural. */
    const char *text = texts[catalog_numbers[found - catalog_hashes]];
    return form < *text ? skip_forms(text + 1, form) : NULL;
}
