#include "os/files.h"

#include <inttypes.h>
#include <stdio.h>

enum { RENAME_TRIES = 100, RENAME_WAIT_MS = 20 };

os_error files_read(const char *path, size_t limit, ms_buffer *out)
{
    return disk_read(path, (disk_span){.limit = limit}, out);
}

os_error files_probe(const char *path)
{
    ms_buffer nothing = {0};
    const os_error error = disk_read(path, (disk_span){.cut = true}, &nothing);

    ms_buffer_free(&nothing);
    return error;
}

/* A cut path could name something else; an empty one names nothing. */
sibling_path files_sibling(const char *path)
{
    sibling_path sibling;

    if (snprintf(sibling.text, sizeof sibling.text, "%s.%08" PRIx32 ".tmp", path,
                 (uint32_t)os_fresh_seed()) >= (int)sizeof sibling.text) {
        sibling.text[0] = '\0';
    }
    return sibling;
}

static os_error rename_patiently(const char *sibling, const char *path, bool flush)
{
    os_error error = disk_rename(sibling, path, flush);

    for (int tries = 1; disk_is_busy(error) && tries < RENAME_TRIES; tries++) {
        os_pause(RENAME_WAIT_MS);
        error = disk_rename(sibling, path, flush);
    }
    return error;
}

os_error files_move_into_place(const char *sibling, const char *path, bool flush)
{
    const os_error error = rename_patiently(sibling, path, flush);

    if (error != OS_OK) {
        disk_remove(sibling);
    }
    return error;
}

os_error files_replace(const char *path, ms_bytes bytes)
{
    const sibling_path sibling = files_sibling(path);
    const os_error error = disk_write(sibling.text, DISK_CREATE, bytes, true);

    return error == OS_OK ? files_move_into_place(sibling.text, path, true) : error;
}

static bool list_folder(const char *path, name_visitor visit, void *context, phrase *cause)
{
    return os_worked(disk_list(path, visit, context), cause);
}

static ms_status read_file(const char *path, size_t limit, ms_buffer *out, phrase *cause)
{
    const os_error error = files_read(path, limit, out);

    if (error == OS_TOO_LARGE) {
        return MS_FILE_TOO_LARGE;
    }
    return os_worked(error, cause) ? MS_OK : MS_UNREADABLE;
}

static write_result write_new_file(const char *path, ms_bytes bytes, phrase *cause)
{
    const os_error error = disk_write(path, DISK_CREATE, bytes, true);

    if (os_worked(error, cause)) {
        return FILE_WRITTEN;
    }
    return disk_is_taken(error) ? FILE_NAME_TAKEN : FILE_REFUSED;
}

const player_files player_folders = {list_folder, read_file, write_new_file, os_processor_count};

static ms_status read_stretch(const char *path, uint64_t offset, size_t count, ms_buffer *out,
                              phrase *cause)
{
    const os_error error = disk_read(path, (disk_span){offset, count, true}, out);

    if (os_worked(error, cause)) {
        return MS_OK;
    }
    return disk_is_missing(error) ? MS_MISSING : MS_UNREADABLE;
}

static bool append_stretch(const char *path, ms_bytes bytes, bool flush, phrase *cause)
{
    return os_worked(disk_write(path, DISK_APPEND, bytes, flush), cause);
}

static bool rename_file(const char *path, const char *new_path, phrase *cause)
{
    return os_worked(rename_patiently(path, new_path, true), cause);
}

static void remove_file(const char *path)
{
    disk_remove(path);
}

const backup_files backups_on_disk = {read_stretch, append_stretch, rename_file, remove_file,
                                      files_sibling};
