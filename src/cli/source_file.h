/* A file that is read in parts, for a backup_reader. */
#ifndef CLI_SOURCE_FILE_H
#define CLI_SOURCE_FILE_H

#include "os/disk.h"

typedef struct {
    const char *path;
    os_error error; /* of the latest read */
} source_file;

static inline bool source_file_read(void *context, uint64_t offset, size_t count, ms_buffer *out)
{
    source_file *file = context;

    file->error = disk_read(file->path, (disk_span){offset, count, true}, out);
    return file->error == OS_OK;
}

#endif
