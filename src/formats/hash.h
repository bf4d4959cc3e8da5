/* FNV-1a. Its results are stored, as ids and checksums, so they must never change. */
#ifndef FORMATS_HASH_H
#define FORMATS_HASH_H

#include "minesweeper/formats.h"

#define HASH_START UINT64_C(0xCBF29CE484222325)

/* 64 bits, continued from `hash`. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Likewise, with the terminator. The text may be NULL. */
uint64_t hash_text(uint64_t hash, const char *text);

/* 64 bits, from HASH_START. */
uint64_t hash_id(ms_bytes bytes);

/* 32 bits. */
uint32_t hash_checksum(ms_bytes bytes);

#endif
