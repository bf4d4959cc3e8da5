#include "os/data_folder.h"

#include "formats/envelope.h"
#include "library/storage/values.h"
#include "os/files.h"
#include "os/registry.h"

#include <inttypes.h>
#include <stdatomic.h>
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
    medium verbs;
    phrase registry_key; /* empty for none */
    atomic_bool swept;
    char root[];
} data_folder;

static data_folder *folder_of(medium *m)
{
    return (data_folder *)m;
}

/* Empty parts are left out. A cut path could name something else; an empty one names nothing. */
static phrase path_in(const data_folder *f, const char *first, const char *second,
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

static os_error write_to(const phrase *path, disk_writing how, ms_bytes bytes, bool flush)
{
    const os_error error = disk_write(path->text, how, bytes, flush);

    if (!disk_is_missing(error)) {
        return error;
    }
    make_folders_for(*path);
    return disk_write(path->text, how, bytes, flush);
}

static os_error move_to(const phrase *path, const phrase *new_path, bool flush)
{
    const os_error error = disk_rename(path->text, new_path->text, flush);

    if (!disk_is_missing(error)) {
        return error;
    }
    make_folders_for(*new_path);
    return disk_rename(path->text, new_path->text, flush);
}

static void sweep_leftover(void *context, const found_name *found)
{
    const char *dot = strrchr(found->name, '.');

    if (dot != NULL && strcmp(dot, ".tmp") == 0 &&
        found->written_us / 1000000 < time(NULL) - LEFTOVER_AGE_S) {
        disk_remove(path_in(context, TEMPORARY_FOLDER, found->name, "").text);
    }
}

/* What nobody will try again is `patient` with a file that another program holds. */
static os_error replace(data_folder *f, const phrase *path, ms_bytes bytes, bool flush,
                        bool patient)
{
    char name[32];

    if (!atomic_exchange(&f->swept, true)) {
        disk_list(path_in(f, TEMPORARY_FOLDER, "", "").text, sweep_leftover, f);
    }
    snprintf(name, sizeof name, "%016" PRIx64 ".tmp", os_fresh_seed());
    const phrase temporary = path_in(f, TEMPORARY_FOLDER, name, "");
    os_error error = write_to(&temporary, DISK_CREATE, bytes, flush);
    if (error != OS_OK) {
        return error;
    }
    error = move_to(&temporary, path, flush);
    if (patient && disk_is_busy(error)) {
        return files_move_into_place(temporary.text, path->text, flush);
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

static ms_status status_of(os_error error)
{
    if (error == OS_OK || error == OS_TOO_LARGE) {
        return error == OS_OK ? MS_OK : MS_FILE_TOO_LARGE;
    }
    return disk_is_missing(error) ? MS_MISSING : MS_UNREADABLE;
}

static ms_status read_value(const phrase *path, stored_value *value)
{
    ms_buffer file = {0};
    reader contents;
    ms_status status = status_of(files_read(path->text, MAX_VALUE_FILE_BYTES, &file));

    if (status == MS_OK) {
        reader in = {.bytes = buffer_bytes(&file)};
        status = envelope_open(&in, VALUE_TAG, VALUE_VERSION, MAX_VALUE_BYTES + 1, &contents);
    }
    if (status == MS_OK) {
        value_read(&contents, value);
    }
    ms_buffer_free(&file);
    return status == MS_TRUNCATED || status == MS_FILE_TOO_LARGE ? MS_DAMAGED : status;
}

static ms_status get_value(medium *m, const char *key, const char *name, stored_value *value)
{
    const data_folder *f = folder_of(m);

    if (f->registry_key.text[0] != '\0') {
        return registry->get(f->registry_key.text, key, name, value);
    }
    const phrase path = path_in(f, VALUES_FOLDER, key, name);
    return read_value(&path, value);
}

static os_error write_value(data_folder *f, const phrase *path, const stored_value *value)
{
    ms_buffer file = {0};
    const size_t start = envelope_begin(&file, VALUE_TAG, VALUE_VERSION);

    value_write(value, &file);
    envelope_close(&file, start);
    const os_error error =
        file.failed ? OS_TOO_LARGE : replace(f, path, buffer_bytes(&file), false, true);
    ms_buffer_free(&file);
    return error;
}

static bool set_value(medium *m, const char *key, const char *name, const stored_value *value,
                      phrase *cause)
{
    data_folder *f = folder_of(m);
    stored_value old;

    if (f->registry_key.text[0] != '\0') {
        return registry->set(f->registry_key.text, key, name, value, cause);
    }
    const phrase path = path_in(f, VALUES_FOLDER, key, name);
    if (read_value(&path, &old) == MS_NEWER_VERSION) {
        return true; /* it is a later release's to change */
    }
    return os_worked(value != NULL ? write_value(f, &path, value)
                                   : unless_missing(disk_remove(path.text)),
                     cause);
}

static ms_status list_values(medium *m, const char *key, name_visitor visit, void *context)
{
    const data_folder *f = folder_of(m);

    return f->registry_key.text[0] != '\0'
               ? registry->list(f->registry_key.text, key, visit, context)
               : status_of(disk_list(path_in(f, VALUES_FOLDER, key, "").text, visit, context));
}

static ms_status list_files(medium *m, const char *folder, name_visitor visit, void *context)
{
    return status_of(disk_list(path_in(folder_of(m), folder, "", "").text, visit, context));
}

static bool change_file(medium *m, const file_change *change, phrase *cause)
{
    data_folder *f = folder_of(m);
    const phrase path = path_in(f, change->path, "", "");

    if (change->kind == CHANGE_RENAME) {
        const phrase new_path = path_in(f, change->new_path, "", "");
        return os_worked(unless_missing(move_to(&path, &new_path, true)), cause);
    }
    if (change->kind == CHANGE_REMOVE) {
        return os_worked(unless_missing(disk_remove(path.text)), cause);
    }
    return os_worked(change->kind == CHANGE_APPEND
                         ? write_to(&path, DISK_APPEND, change->bytes, !change->unflushed)
                         : replace(f, &path, change->bytes, !change->unflushed, false),
                     cause);
}

static ms_status read_file(medium *m, const char *path, size_t offset, size_t limit, ms_buffer *out)
{
    return status_of(disk_read(path_in(folder_of(m), path, "", "").text,
                               (disk_span){.offset = offset, .limit = limit}, out));
}

static storage_claim claim(medium *m, const char *name)
{
    const phrase path = path_in(folder_of(m), CLAIMS_FOLDER, name, "");

    if (disk_claims_need_files()) {
        make_folders_for(path);
    }
    return disk_claim(name, path.text);
}

static void release(medium *m, const char *name, storage_claim held)
{
    disk_release(held, path_in(folder_of(m), CLAIMS_FOLDER, name, "").text);
}

medium *data_folder_open(const char *folder, const char *registry_key)
{
    const char *root = folder[0] != '\0' ? folder : ".";
    const size_t size = strlen(root) + 1;
    data_folder *f = calloc(1, sizeof *f + size);

    if (f == NULL) {
        return NULL;
    }
    f->verbs = (medium){get_value, set_value,  list_values, change_file,
                        read_file, list_files, claim,       release};
    f->registry_key = text_copy(registry_key != NULL ? registry_key : "");
    memcpy(f->root, root, size);
    return &f->verbs;
}

/* Every change is tried a limited number of times, which is this wait's limit. */
static void work_here(void *context, storage *s, const char *prefix, int limit_ms)
{
    (void)context, (void)prefix, (void)limit_ms;
    storage_work_through(s, os_pause);
}

storage *data_folder_open_storage(const char *folder, const char *registry_key)
{
    medium *m = data_folder_open(folder, registry_key);
    storage *s = m != NULL ? storage_open(m, (storage_worker){.wait = work_here}) : NULL;

    if (s == NULL) {
        free(m);
    }
    return s;
}

void data_folder_close_storage(storage *s)
{
    medium *m = s != NULL ? storage_medium(s) : NULL;

    storage_close(s);
    free(m);
}
