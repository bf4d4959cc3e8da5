#include "app/core/settings.h"
#include "cli/data.h"
#include "library/care/backup_place.h"
#include "os/files.h"

#include <stdio.h>

static void report_gaps(const game_data *data, const text_list *left_out)
{
    const game_index *index = library_index(data->lib);
    int count = 0;
    const finding *findings = survey_findings(data->survey, &count);

    for (const finding *f = findings; count > 0; f++, count--) {
        if (backup_is_gap(index, f)) {
            complain("%s: %s", data->folder.text, data_describe(f).text);
        }
    }
    for (int i = 0; i < left_out->count; i++) {
        complain("%s: %s is damaged or cannot be read", data->folder.text,
                 text_list_at(left_out, i));
    }
}

static void report_failure(const backup_place *file, ms_status status)
{
    if (status == MS_UNKNOWN_FORMAT) {
        complain("%s exists and is not a backup, so it was left alone", file->path);
    } else if (status == MS_FILE_TOO_LARGE) {
        complain("%s: There is more than a backup can hold.", file->path);
    } else if (status == MS_UNREADABLE) {
        complain("%s: %s", file->path, file->cause.text);
    } else {
        report_status(file->path, status);
    }
}

static exit_status write_backup(const game_data *data, const char *path)
{
    backup_place file = {&backups_on_disk, .path = path};
    saved_backup saved = {0};
    const backup_source source = {library_index(data->lib), data->store, data->survey,
                                  settings_names};
    const ms_status status = backup_save(&source, &file, &saved);

    if (status == MS_OK) {
        report_gaps(data, &saved.left_out);
    }
    text_list_free(&saved.left_out);
    if (saved.earlier.text[0] != '\0') {
        complain("The earlier backup may have what this one lacks, so it is kept as %s",
                 saved.earlier.text);
    }
    if (status != MS_OK) {
        report_failure(&file, status);
        return EXIT_INPUT_FAILED;
    }
    printf("games: %d\n", saved.games);
    if (saved.gaps > 0) {
        complain("%s has everything else.", path);
    }
    return saved.gaps == 0 ? EXIT_DONE : EXIT_INPUT_FAILED;
}

static exit_status run(arguments args)
{
    option folder = {.name = "--data"};
    game_data data;

    if (!parse_arguments(&args, &folder, 1, 1, 1)) {
        return EXIT_WRONG_USAGE;
    }
    exit_status status = data_open(&folder, true, &data);
    status = status == EXIT_DONE ? data_survey(&data, DATA_READ) : status;
    status = status == EXIT_DONE ? write_backup(&data, args.words[0]) : status;
    data_close(&data);
    return status;
}

const command command_backup = {"backup", run, "FILE [--data FOLDER]",
                                "Writes games, records, training and settings to one file."};
