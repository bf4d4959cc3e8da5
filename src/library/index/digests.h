/* The entries of the log of digests. */
#ifndef LIBRARY_DIGESTS_H
#define LIBRARY_DIGESTS_H

#include "analysis/digest.h"
#include "formats/envelope.h"

extern const frame_kind digest_frames;

/* For that end of the game. */
void digests_write_entry(uint64_t id, uint32_t ending, const digest *d, ms_buffer *entries);

#endif
