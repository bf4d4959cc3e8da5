/* The frame around everything that the game stores: a four-letter tag, a version, the length of
 * the contents, the contents, and a checksum of all that. The frame itself never changes. */
#ifndef FORMATS_ENVELOPE_H
#define FORMATS_ENVELOPE_H

#include "formats/bytes.h"

/* Returns what envelope_close needs. */
size_t envelope_begin(ms_buffer *out, const char *tag, int version);

void envelope_close(ms_buffer *out, size_t start);

/* Reads one frame. After MS_OK or MS_NEWER_VERSION, `in` is past it. */
ms_status envelope_open(reader *in, const char *tag, int version, size_t max_bytes,
                        reader *contents);

/* The version of the frame whose contents these are. */
int envelope_version(const reader *contents);

/* What a log's frames are. */
typedef struct {
    const char *tag;
    int version; /* the latest */
    size_t max_bytes;
} frame_kind;

/* Finds the next whole frame of a log, passing over damage and newer versions. When there is none,
 * `in` stays behind the last whole frame, since the rest may still be on its way. */
bool envelope_next(reader *in, const frame_kind *kind, reader *contents);

/* How many of a log's bytes are in no whole frame. Appends the frames of newer versions. */
size_t envelope_inspect(ms_bytes log, const frame_kind *kind, ms_buffer *newer);

#endif
