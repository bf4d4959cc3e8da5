#include "os/folder_storage.h"

#include "formats/envelope.h"
#include "os/disk.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define VALUE_TAG "MSWV"
#define VALUES_FOLDER "values"
#define TEMPORARY_FOLDER "temporary"
#define CLAIMS_FOLDER "claims"
enum { VALUE_VERSION = 1, MAX_VALUE_FILE_BYTES = 2 * MAX_VALUE_BYTES };

/* A kill in the middle of a save leaves its temporary file. A day's wait spares other windows'. */
enum { LEFTOVER_AGE_S = 86400 };

typedef struct {
    storage verbs;
    storage_health health;
    folder_mode mode;
    bool swept;
    char root[];
} folder_storage;

static folder_storage *folder_of(storage *s)
{
    return (folder_storage *)s;
}

/* Empty parts are left out. A cut path could name something else; an empty one names nothing. */
static phrase path_in(const folder_storage *f, const char *first, const char *second,
                      const char *third)
{
    phrase path;

    if (snprintf(path.text, sizeof path.text, "%s/%s%s%s%s%s", f->root, first,
                 second[0] != '\0' ? "/" : "", second, third[0] != '\0' ? "/" : "",
                 third) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

/* The player may have deleted them at any time. A failure shows when the file is written. */
static void make_folders_for(phrase path)
{
    for (char *at = path.text; *at != '\0'; at++) {
        const char separator = *at;
        if (at > path.text && (separator == '/' || separator == '\\')) {
            *at = '\0';
            disk_make_folder(path.text);
            *at = separator;
        }
    }
}

static os_error append_to(const phrase *path, ms_bytes bytes, bool flush)
{
    const os_error error = disk_append(path->text, bytes, flush);

    if (!disk_is_missing(error)) {
        return error;
    }
    make_folders_for(*path);
    return disk_append(path->text, bytes, flush);
}

static void sweep_leftover(void *context, const char *name, int64_t written)
{
    const char *dot = strrchr(name, '.');

    if (dot != NULL && strcmp(dot, ".tmp") == 0 &&
        written / 1000000 < time(NULL) - LEFTOVER_AGE_S) {
        disk_remove(path_in(context, TEMPORARY_FOLDER, name, "").text);
    }
}

static os_error replace(folder_storage *f, const phrase *path, ms_bytes bytes, bool flush)
{
    char name[32];

    if (!f->swept) {
        f->swept = true;
        disk_list(path_in(f, TEMPORARY_FOLDER, "", "").text, false, sweep_leftover, f);
    }
    snprintf(name, sizeof name, "%016" PRIx64 ".tmp", os_fresh_seed());
    const phrase temporary = path_in(f, TEMPORARY_FOLDER, name, "");
    os_error error = append_to(&temporary, bytes, flush);
    error = error == OS_OK ? disk_rename(temporary.text, path->text) : error;
    if (disk_is_missing(error)) {
        make_folders_for(*path);
        error = disk_rename(temporary.text, path->text);
    }
    if (error != OS_OK) {
        disk_remove(temporary.text);
    }
    return error;
}

static os_error unless_missing(os_error error)
{
    return disk_is_missing(error) ? OS_OK : error;
}

/* MS_NO_MOVES if there is no such value. */
static ms_status read_value(const phrase *path, stored_value *value)
{
    ms_buffer file = {0};
    reader contents;
    ms_status status =
        disk_read(path->text, 0, MAX_VALUE_FILE_BYTES, &file) == OS_OK ? MS_OK : MS_NO_MOVES;

    if (status == MS_OK) {
        reader in = {.bytes = buffer_bytes(&file)};
        status = file.size == 0
                     ? MS_EMPTY_FILE
                     : envelope_open(&in, VALUE_TAG, VALUE_VERSION, MAX_VALUE_BYTES + 1, &contents);
    }
    if (status == MS_OK) {
        value->type = (value_type)read_u8(&contents);
        value->size = read_remaining(&contents);
        memcpy(value->data, contents.bytes.data + contents.at, value->size);
        if (value->type == VALUE_NUMBER) {
            const uint32_t number = (uint32_t)read_uint(&contents, sizeof number);
            memcpy(value->data, &number, sizeof number);
        }
    }
    ms_buffer_free(&file);
    return status;
}

static bool get_value(storage *s, const char *key, const char *name, stored_value *value)
{
    const phrase path = path_in(folder_of(s), VALUES_FOLDER, key, name);
    return read_value(&path, value) == MS_OK;
}

static os_error write_value(folder_storage *f, const phrase *path, const stored_value *value,
                            bool durable)
{
    ms_buffer file = {0};
    const size_t start = envelope_begin(&file, VALUE_TAG, VALUE_VERSION);
    uint32_t number = 0;

    write_u8(&file, (int)value->type);
    if (value->type == VALUE_NUMBER) {
        memcpy(&number, value->data, sizeof number);
        write_uint(&file, number, sizeof number);
    } else {
        write_bytes(&file, value->data, value->size);
    }
    envelope_close(&file, start);
    const os_error error =
        file.failed ? OS_TOO_LARGE : replace(f, path, buffer_bytes(&file), durable);
    ms_buffer_free(&file);
    return error;
}

static bool set_value(storage *s, const char *key, const char *name, const stored_value *value,
                      bool durable)
{
    folder_storage *f = folder_of(s);
    const phrase path = path_in(f, VALUES_FOLDER, key, name);
    stored_value old;

    if (f->mode == FOLDER_READ_ONLY || read_value(&path, &old) == MS_NEWER_VERSION) {
        return false;
    }
    const os_error error = value != NULL ? write_value(f, &path, value, durable)
                                         : unless_missing(disk_remove(path.text));
    if (value != NULL || error != OS_OK) {
        write_health_note(&f->health.values, error != OS_OK ? os_describe(error).text : NULL,
                          durable);
    }
    return error == OS_OK;
}

void folder_storage_flush_value(storage *s, const char *key, const char *name)
{
    const phrase path = path_in(folder_of(s), VALUES_FOLDER, key, name);
    stored_value value;

    if (folder_of(s)->mode == FOLDER_WRITABLE && read_value(&path, &value) == MS_OK) {
        disk_append(path.text, (ms_bytes){0}, true);
    }
}

static void list_values(storage *s, const char *key, name_visitor visit, void *context)
{
    disk_list(path_in(folder_of(s), VALUES_FOLDER, key, "").text, false, visit, context);
}

static void list_keys(storage *s, const char *key, name_visitor visit, void *context)
{
    disk_list(path_in(folder_of(s), VALUES_FOLDER, key, "").text, true, visit, context);
}

static void list_files(storage *s, const char *folder, name_visitor visit, void *context)
{
    disk_list(path_in(folder_of(s), folder, "", "").text, false, visit, context);
}

static void change_file(storage *s, const file_change *change)
{
    folder_storage *f = folder_of(s);
    const phrase path = path_in(f, change->path, "", "");
    os_error error = OS_OK;

    if (f->mode == FOLDER_READ_ONLY) {
        return;
    }
    switch (change->kind) {
    case CHANGE_REPLACE:
        error = replace(f, &path, change->bytes, !change->unflushed);
        break;
    case CHANGE_APPEND:
        error = append_to(&path, change->bytes, !change->unflushed);
        break;
    case CHANGE_REMOVE:
        error = unless_missing(disk_remove(path.text));
        break;
    case CHANGE_RENAME:
        error = unless_missing(disk_rename(path.text, path_in(f, change->new_path, "", "").text));
        break;
    }
    write_health_note_change(&f->health.files, error != OS_OK ? os_describe(error).text : NULL,
                             change);
}

static read_result read_file(storage *s, const char *path, size_t offset, size_t limit,
                             ms_buffer *out)
{
    const os_error error = disk_read(path_in(folder_of(s), path, "", "").text, offset, limit, out);

    if (error == OS_OK || error == OS_TOO_LARGE) {
        return error == OS_OK ? READ_DONE : READ_TOO_LARGE;
    }
    return disk_is_missing(error) ? READ_MISSING : READ_FAILED;
}

static storage_claim claim(storage *s, const char *name)
{
    const phrase path = path_in(folder_of(s), CLAIMS_FOLDER, name, "");

    if (folder_of(s)->mode == FOLDER_READ_ONLY) {
        return 0;
    }
    if (disk_claims_need_files()) {
        make_folders_for(path);
    }
    return disk_claim(name, path.text);
}

static void release(storage *s, const char *name, storage_claim held)
{
    disk_release(held, path_in(folder_of(s), CLAIMS_FOLDER, name, "").text);
}

static void flush(storage *s)
{
    (void)s;
}

static storage_health health(storage *s)
{
    return folder_of(s)->health;
}

storage *folder_storage_open(const char *folder, folder_mode mode)
{
    const char *root = folder[0] != '\0' ? folder : ".";
    const size_t size = strlen(root) + 1;
    folder_storage *f = calloc(1, sizeof *f + size);

    if (f == NULL) {
        return NULL;
    }
    f->verbs = (storage){.get = get_value,
                         .set = set_value,
                         .list_values = list_values,
                         .list_keys = list_keys,
                         .change = change_file,
                         .read = read_file,
                         .list_files = list_files,
                         .claim = claim,
                         .release = release,
                         .flush = flush,
                         .health = health};
    f->mode = mode;
    memcpy(f->root, root, size);
    return &f->verbs;
}

void folder_storage_close(storage *s)
{
    free(s);
}
