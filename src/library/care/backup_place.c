#include "library/care/backup_place.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    backup_writer writer;
    backup_place *place;
    sibling_path path;
} growing_file;

static bool is_cancelled(const backup_place *place)
{
    return place->cancelled != NULL && *place->cancelled;
}

static bool read_stretch(void *context, uint64_t offset, size_t count, ms_buffer *out)
{
    backup_place *place = context;

    return !is_cancelled(place) &&
           place->files->read(place->path, offset, count, out, &place->cause) == MS_OK;
}

backup_reader backup_place_reader(backup_place *place)
{
    return (backup_reader){read_stretch, .context = place};
}

static bool append_stretch(void *context, ms_bytes bytes)
{
    growing_file *file = context;
    backup_place *place = file->place;

    place->games_written = (int)file->writer.parts;
    return place->files->append(file->path.text, bytes, false, &place->cause);
}

/* A slip in the name must not cost a file of another kind. */
static ms_status look_at(backup_place *place, bool *has_backup)
{
    ms_buffer head = {0};
    const ms_status read =
        place->files->read(place->path, 0, strlen(BACKUP_TAG), &head, &place->cause);
    const bool fine = head.size == 0 || bytes_start_with(buffer_bytes(&head), BACKUP_TAG);

    *has_backup = head.size > 0;
    ms_buffer_free(&head);
    if (read != MS_OK && read != MS_MISSING) {
        return read;
    }
    return fine ? MS_OK : MS_UNKNOWN_FORMAT;
}

bool backup_is_gap(const game_index *index, const finding *f)
{
    const listed_game *row = game_index_find(index, f->id);

    return f->lost || (f->kind == FOUND_UNREADABLE && row != NULL && row->file_bytes == 0);
}

static void count_gap(saved_backup *saved, const char *path)
{
    saved->gaps++;
    saved->replay_gaps += strncmp(path, EVERY_COMMIT, strlen(EVERY_COMMIT)) == 0;
}

/* Only the replays that the survey took to be there are among those left out. */
static void count_gaps(const backup_source *source, saved_backup *saved)
{
    int count = 0;
    const finding *findings = survey_findings(source->survey, &count);

    for (int i = 0; i < count; i++) {
        if (backup_is_gap(source->index, &findings[i])) {
            count_gap(saved, findings[i].place.text);
        }
    }
    for (int i = 0; i < saved->left_out.count; i++) {
        count_gap(saved, text_list_at(&saved->left_out, i));
    }
}

static ms_status keep_earlier(backup_place *place, saved_backup *saved)
{
    enum { MOST_KEPT = 9999 };
    ms_status status = MS_OK;
    ms_buffer nothing = {0};
    sibling_path kept;

    place->cause = text_copy("Too many earlier backups have this name.");
    for (int number = 1; number <= MOST_KEPT && status != MS_MISSING; number++) {
        phrase ignored;
        snprintf(kept.text, sizeof kept.text, "%s.%d", place->path, number);
        status = place->files->read(kept.text, 0, 0, &nothing, &ignored);
    }
    ms_buffer_free(&nothing);
    if (status != MS_MISSING || !place->files->rename(place->path, kept.text, &place->cause)) {
        return MS_UNREADABLE;
    }
    saved->earlier = kept;
    return MS_OK;
}

/* It looks again, since writing may have taken a minute. */
static ms_status make_way(const backup_source *source, backup_place *place, saved_backup *saved)
{
    backup_reader in = backup_place_reader(place);
    bool has_backup = false;
    const ms_status status = look_at(place, &has_backup);
    const bool keeps =
        status == MS_OK && has_backup &&
        (saved->gaps > 0 || backup_may_have_more(&in, source->settings, source->index));

    if (is_cancelled(place)) {
        return MS_CANCELLED;
    }
    return keeps ? keep_earlier(place, saved) : status;
}

ms_status backup_save(const backup_source *source, backup_place *place, saved_backup *saved)
{
    growing_file file = {{append_stretch, &file, .cancelled = place->cancelled},
                         place,
                         place->files->sibling(place->path)};
    bool has_backup = false;
    ms_status status = look_at(place, &has_backup);

    if (status != MS_OK) {
        return status;
    }
    status = backup_write(source->index, source->store, source->settings, &file.writer,
                          &saved->games, &saved->left_out);
    status = status == MS_CANCELLED && !is_cancelled(place) ? MS_UNREADABLE : status;
    if (status == MS_OK &&
        !place->files->append(file.path.text, (ms_bytes){0}, true, &place->cause)) {
        status = MS_UNREADABLE;
    }
    count_gaps(source, saved);
    status = status == MS_OK ? make_way(source, place, saved) : status;
    if (status == MS_OK && !place->files->rename(file.path.text, place->path, &place->cause)) {
        status = MS_UNREADABLE;
    }
    if (status != MS_OK) {
        place->files->remove(file.path.text);
    }
    return status;
}
