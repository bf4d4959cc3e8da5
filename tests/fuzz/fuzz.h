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

#endif
