/* For fuzzing what is stored as one frame after another. */
#ifndef FUZZ_FRAMES_H
#define FUZZ_FRAMES_H

#include "fuzz.h"

/* Gives each mutated frame a right checksum again, and the last a right length, keeping its tag and
 * version. */
static inline ms_buffer reseal_frames(const uint8_t *data, size_t size)
{
    enum { FRAME_BYTES = 13 };
    reader in = {.bytes = {data, size}};
    ms_buffer sealed = {0};

    while (read_remaining(&in) >= FRAME_BYTES) {
        const size_t start = sealed.size;
        write_bytes(&sealed, read_bytes(&in, 5).data, 5);
        write_uint(&sealed, 0, 4);
        const size_t stated = (size_t)read_uint(&in, 4);
        const size_t length = stated < read_remaining(&in) - 4 ? stated : read_remaining(&in) - 4;
        write_bytes(&sealed, read_bytes(&in, length + 4).data, length);
        envelope_close(&sealed, start);
    }
    return sealed;
}

#endif
