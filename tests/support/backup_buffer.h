/* A backup in memory. The context of each is an ms_buffer. */
#ifndef SUPPORT_BACKUP_BUFFER_H
#define SUPPORT_BACKUP_BUFFER_H

#include "formats/bytes.h"

static inline bool append(void *context, ms_bytes bytes)
{
    write_bytes(context, bytes.data, bytes.size);
    return true;
}

static inline bool read_part(void *context, uint64_t offset, size_t count, ms_buffer *out)
{
    const ms_buffer *file = context;
    const size_t left = file->size - (size_t)offset;

    write_bytes(out, left > 0 ? file->data + offset : NULL, left < count ? left : count);
    return true;
}

#endif
