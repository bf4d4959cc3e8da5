#include "library/care/backup.h"
#include "app/core/settings.h"
#include "cli/data.h"
#include "cli/source_file.h"
#include "os/files.h"

#include <stdio.h>

typedef struct {
    sibling_path path;
    os_error error;
} growing_file;

static bool append(void *context, ms_bytes bytes)
{
    growing_file *file = context;

    file->error = disk_write(file->path.text, DISK_APPEND, bytes, false);
    return file->error == OS_OK;
}

static bool report_file(const char *path, os_error error)
{
    return error == OS_OK || complain("%s: %s", path, os_describe(error).text);
}

/* A slip in the name must not cost a file of another kind. */
static bool may_replace(const char *path, bool *has_backup)
{
    ms_buffer head = {0};
    const os_error error = disk_read(path, (disk_span){.limit = 4, .cut = true}, &head);
    const bool fine = head.size == 0 || bytes_start_with(buffer_bytes(&head), BACKUP_TAG);

    *has_backup = head.size > 0;
    ms_buffer_free(&head);
    return disk_is_missing(error) ||
           (report_file(path, error) &&
            (fine || complain("%s exists and is not a backup, so it was left alone", path)));
}

/* False if there is anything to tell. `left_out` has only the replays that the survey knew of. */
static bool report_gaps(const game_data *data, const text_list *left_out)
{
    const game_index *index = library_index(data->lib);
    int count = 0;
    const finding *findings = survey_findings(data->survey, &count);
    bool whole = left_out->count == 0;

    for (const finding *f = findings; count > 0; f++, count--) {
        const listed_game *row = game_index_find(index, f->id);
        if (f->lost || (f->kind == FOUND_UNREADABLE && row != NULL && row->file_bytes == 0)) {
            whole = complain("%s: %s", data->folder.text, data_describe(f).text);
        }
    }
    for (int i = 0; i < left_out->count; i++) {
        complain("%s: %s is damaged or cannot be read", data->folder.text,
                 text_list_at(left_out, i));
    }
    return whole;
}

static bool may_have_more(const game_data *data, const char *path)
{
    source_file file = {path, OS_OK};
    backup_reader in = {source_file_read, .context = &file};

    return backup_may_have_more(&in, settings_names, library_index(data->lib));
}

/* Under the first numbered name that is free. */
static os_error keep_earlier(const char *path)
{
    enum { MOST_KEPT = 9999 };
    sibling_path kept;

    for (int number = 1; number <= MOST_KEPT; number++) {
        snprintf(kept.text, sizeof kept.text, "%s.%d", path, number);
        if (disk_is_missing(files_probe(kept.text))) {
            break;
        }
    }
    const os_error error = disk_rename(path, kept.text, true);
    if (error == OS_OK) {
        complain("The earlier backup may have what this one lacks, so it is kept as %s", kept.text);
    }
    return error;
}

static exit_status write_backup(const game_data *data, const char *path, bool has_backup)
{
    growing_file file = {files_sibling(path), OS_OK};
    backup_writer out = {append, .context = &file};
    text_list left_out = {0};
    int games = 0;
    const ms_status status = backup_write(library_index(data->lib), data->store, settings_names,
                                          &out, &games, &left_out);
    const bool whole = status == MS_OK && report_gaps(data, &left_out);

    text_list_free(&left_out);
    if (status == MS_OK) {
        file.error = disk_write(file.path.text, DISK_APPEND, (ms_bytes){0}, true);
    }
    if (status == MS_OK && file.error == OS_OK && has_backup &&
        (!whole || may_have_more(data, path))) {
        file.error = keep_earlier(path);
    }
    if (status == MS_OK && file.error == OS_OK) {
        file.error = files_move_into_place(file.path.text, path, true);
    } else {
        disk_remove(file.path.text);
    }
    const bool written =
        report_file(path, file.error) &&
        (status != MS_FILE_TOO_LARGE ? report_status(path, status) == EXIT_DONE
                                     : complain("%s: There is more than a backup can hold.", path));
    if (written) {
        printf("games: %d\n", games);
    }
    if (written && !whole) {
        complain("%s has everything else.", path);
    }
    return written && whole ? EXIT_DONE : EXIT_INPUT_FAILED;
}

static exit_status run(arguments args)
{
    option folder = {.name = "--data"};
    game_data data;
    bool has_backup = false;

    if (!parse_arguments(&args, &folder, 1, 1, 1)) {
        return EXIT_WRONG_USAGE;
    }
    exit_status status = data_open(&folder, true, &data);
    status = status == EXIT_DONE && !may_replace(args.words[0], &has_backup) ? EXIT_INPUT_FAILED
                                                                             : status;
    status = status == EXIT_DONE ? data_survey(&data, DATA_READ) : status;
    status = status == EXIT_DONE ? write_backup(&data, args.words[0], has_backup) : status;
    data_close(&data);
    return status;
}

const command command_backup = {"backup", run, "FILE [--data FOLDER]",
                                "Writes games, records, training and settings to one file."};
