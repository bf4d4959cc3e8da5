#include "os/player_folders.h"

#include "os/disk.h"

static bool list_folder(const char *path, bool folders, name_visitor visit, void *context,
                        phrase *cause)
{
    const os_error error = disk_list(path, folders, visit, context);

    if (error != OS_OK) {
        *cause = os_describe(error);
    }
    return error == OS_OK;
}

static read_result read_file(const char *path, size_t limit, ms_buffer *out, phrase *cause)
{
    const os_error error = os_read_file(path, limit, out);

    if (error == OS_OK || error == OS_TOO_LARGE) {
        return error == OS_OK ? READ_DONE : READ_TOO_LARGE;
    }
    *cause = os_describe(error);
    return READ_FAILED;
}

static write_result write_new_file(const char *path, ms_bytes bytes, phrase *cause)
{
    const os_error error = os_write_new_file(path, bytes);

    if (error == OS_OK) {
        return FILE_WRITTEN;
    }
    *cause = os_describe(error);
    return os_means_taken(error) ? FILE_NAME_TAKEN : FILE_REFUSED;
}

const player_files player_folders = {list_folder, read_file, write_new_file, os_processor_count};
