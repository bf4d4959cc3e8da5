/* Files as they will be once every change is made. The queue is looked at before the medium, so a
 * change that is made in between is seen twice, and never missed. */
#include "formats/bytes.h"
#include "formats/hash.h"
#include "formats/name.h"
#include "game/grow.h"
#include "library/id_map.h"
#include "library/storage/queue.h"

/* Later than any clock's. */
#define WAITING_WRITTEN_US (INT64_MAX / 2)

static ms_status read_replacement(const queued_change *c, size_t offset, size_t limit,
                                  ms_buffer *out)
{
    const size_t left = c->size > offset ? c->size - offset : 0;

    if (c->kind != CHANGE_REPLACE || left > limit) {
        return c->kind != CHANGE_REPLACE ? MS_MISSING : MS_FILE_TOO_LARGE;
    }
    write_bytes(out, c->bytes + c->size - left, left);
    return buffer_status(out);
}

ms_status storage_read(storage *s, const char *path, size_t offset, size_t limit, ms_buffer *out,
                       ms_buffer *waiting)
{
    const queued_change *decisive = NULL;
    short_path old_name = {""};
    ms_buffer appended = {0};

    queue_lock(s);
    for (const queued_change *c = s->first; c != NULL; c = c->next) {
        if (strcmp(c->new_path.text, path) == 0) {
            old_name = c->path;
        } else if (strcmp(c->path.text, path) == 0 && c->kind == CHANGE_APPEND) {
            write_bytes(&appended, c->bytes, c->size);
        } else if (strcmp(c->path.text, path) == 0) {
            decisive = c;
            appended.size = 0;
        }
    }
    const bool decided = decisive != NULL;
    ms_status status = decided ? read_replacement(decisive, offset, limit, out) : MS_MISSING;
    queue_unlock(s);
    if (!decided && old_name.text[0] != '\0') {
        status = s->medium->read(s->medium, old_name.text, offset, limit, out);
    }
    if (!decided && status == MS_MISSING) {
        status = s->medium->read(s->medium, path, offset, limit, out);
    }
    write_bytes(waiting, appended.data, appended.size);
    status = status == MS_MISSING && appended.size > 0 ? MS_OK : status;
    status = appended.failed || waiting->failed ? MS_NO_MEMORY : status;
    ms_buffer_free(&appended);
    return status;
}

bool storage_has_content(storage *s, const char *path)
{
    ms_buffer waiting = {0};
    const bool has =
        storage_read(s, path, 0, 0, &waiting, &waiting) == MS_FILE_TOO_LARGE || waiting.size > 0;

    ms_buffer_free(&waiting);
    return has;
}

typedef struct {
    short_path name;
    bool gone;
    size_t size;
    int turn;
} waiting_file;

typedef struct {
    const char *folder;
    name_visitor visit;
    void *context;
    waiting_file *files;
    int count;
    int capacity;
    id_map places;
    bool fits;
} folder_view;

static uint64_t id_of_name(const char *name)
{
    return hash_id(name_bytes(name));
}

static void note_waiting(folder_view *view, const short_path *path, waiting_file file)
{
    const size_t length = strlen(view->folder);

    if (!path_starts_with(path, view->folder) || path->text[length] != '/') {
        return;
    }
    name_copy(file.name.text, sizeof file.name.text, path->text + length + 1);
    const int known = id_map_get(&view->places, id_of_name(file.name.text));
    waiting_file *files = grow(view->files, &view->capacity, view->count + 1, sizeof file);
    view->files = files != NULL ? files : view->files;
    if (files == NULL ||
        (known < 0 && !id_map_put(&view->places, id_of_name(file.name.text), view->count))) {
        view->fits = false;
        return;
    }
    files[known >= 0 ? known : view->count++] = file;
}

static void visit_unless_waiting(void *context, const found_name *found)
{
    const folder_view *view = context;

    if (!found->is_folder && id_map_get(&view->places, id_of_name(found->name)) < 0) {
        view->visit(view->context, found);
    }
}

ms_status storage_list_files(storage *s, const char *folder, name_visitor visit, void *context)
{
    folder_view view = {folder, visit, context, .fits = true};
    int turn = 0;

    queue_lock(s);
    for (const queued_change *c = s->first; c != NULL; c = c->next, turn++) {
        note_waiting(
            &view, &c->path,
            (waiting_file){.gone = c->kind >= CHANGE_REMOVE, .size = c->size, .turn = turn});
        note_waiting(&view, &c->new_path, (waiting_file){.turn = turn});
    }
    queue_unlock(s);
    const ms_status status =
        view.fits ? s->medium->list_files(s->medium, folder, visit_unless_waiting, &view)
                  : MS_NO_MEMORY;
    for (int i = 0; i < view.count; i++) {
        const waiting_file *file = &view.files[i];
        if (!file->gone) {
            visit(context, &(found_name){file->name.text, false, WAITING_WRITTEN_US + file->turn,
                                         file->size});
        }
    }
    free(view.files);
    id_map_free(&view.places);
    return status == MS_MISSING ? MS_OK : status;
}
