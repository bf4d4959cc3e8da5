#include "formats/hash.h"

#include <string.h>

#define MIX(hash, byte) (((hash) ^ (byte)) * prime)

/* High bits never reach low ones, so this serves both widths. It takes four bytes at a time, so
 * that the processor has room to get on with what follows. */
static uint64_t fnv1a(uint64_t hash, uint64_t prime, const uint8_t *at, size_t size)
{
    for (; size >= 4; size -= 4, at += 4) {
        hash = MIX(MIX(MIX(MIX(hash, at[0]), at[1]), at[2]), at[3]);
    }
    for (; size > 0; size--, at++) {
        hash = MIX(hash, *at);
    }
    return hash;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    return fnv1a(hash, UINT64_C(0x100000001B3), bytes, size);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return text != NULL ? hash_bytes(hash, text, strlen(text) + 1) : hash_bytes(hash, "\xFF", 1);
}

uint64_t hash_id(ms_bytes bytes)
{
    return hash_bytes(HASH_START, bytes.data, bytes.size);
}

uint32_t hash_checksum(ms_bytes bytes)
{
    return (uint32_t)fnv1a(0x811C9DC5, 0x1000193, bytes.data, bytes.size);
}
