/* The decoder for what res/text/compile.py packs. */
#ifndef TEXT_UNPACK_H
#define TEXT_UNPACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Fills all of `text`, whatever `packed` holds. False if there is no memory, or past 8 MB. */
bool text_unpack(const uint8_t *packed, size_t packed_size, char *text, uint32_t text_size);

#endif
