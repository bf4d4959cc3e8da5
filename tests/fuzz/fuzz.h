/* What the fuzz targets share. A broken promise aborts, which libFuzzer reports like a crash. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "formats/envelope.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require_at(bool kept, const char *promise, const char *file, int line)
{
    if (!kept) {
        (void)fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
        abort();
    }
}

#define require(promise) require_at((promise), #promise, __FILE__, __LINE__)

/* Gives a mutated file a right length and checksum again, or nothing would get past them. */
static inline ms_buffer reseal(const char *tag, const uint8_t *data, size_t size)
{
    enum { HEADER_BYTES = 9, FRAME_BYTES = 13 };
    ms_buffer sealed = {0};
    const size_t start = envelope_begin(&sealed, tag, 1);

    if (size > FRAME_BYTES) {
        write_bytes(&sealed, data + HEADER_BYTES, size - FRAME_BYTES);
    }
    envelope_close(&sealed, start);
    return sealed;
}

#endif
