#include "app/core/settings.h"
#include "cli/data.h"
#include "library/care/backup_place.h"
#include "os/files.h"
#include "text/errors.h"

#include <stdio.h>

static phrase cause_of(const backup_place *file, ms_status status)
{
    switch (status) {
    case MS_UNREADABLE:
        return file->cause;
    case MS_UNKNOWN_FORMAT:
        return text_copy("This is not a backup, or its start is damaged.");
    case MS_TRUNCATED:
        return text_copy("It is damaged: it ends too soon.");
    case MS_NEWER_VERSION:
        return text_copy("It was made by a newer version of the program.");
    case MS_FILE_TOO_LARGE:
        return text_copy("It is past the limits of a backup: 512 MB of entries, as much of "
                         "digests, and 10,000 settings and unfinished games.");
    default:
        return explain_status(text_english, status);
    }
}

static exit_status merge(game_data *data, checked_backup *backup, const backup_place *file)
{
    restore_counts counts;
    exit_status status = data_survey(data, DATA_RESTORE);

    if (status != EXIT_DONE) {
        return status;
    }
    const ms_status merged = restore_merge(backup, data->lib, &counts);
    if (merged != MS_OK && merged != MS_CANCELLED) {
        complain("%s: %s", file->path, cause_of(file, merged).text);
    }
    status = merged == MS_OK ? data_analyse(data) : EXIT_INPUT_FAILED;
    if (data_save(data) != EXIT_DONE || status != EXIT_DONE) {
        complain("The restore is not complete. Running it again finishes it.");
        return EXIT_INPUT_FAILED;
    }
    printf("added: %d\nknown: %d\nunfinished: %d\nsettings: %s\n", counts.added, counts.known,
           counts.unfinished, counts.took_settings ? "restored" : "kept");
    return EXIT_DONE;
}

static exit_status run(arguments args)
{
    option folder = {.name = "--data"};
    game_data data;

    if (!parse_arguments(&args, &folder, 1, 1, 1)) {
        return EXIT_WRONG_USAGE;
    }
    backup_place file = {&backups_on_disk, .path = args.words[0]};
    backup_reader in = backup_place_reader(&file);
    checked_backup *backup = NULL;
    exit_status status = data_open(&folder, false, &data);
    const ms_status checked =
        status == EXIT_DONE ? restore_check(&in, settings_names, &backup) : MS_OK;
    if (checked != MS_OK) {
        complain("%s: %s Nothing was restored.", file.path, cause_of(&file, checked).text);
        status = EXIT_INPUT_FAILED;
    }
    status = status == EXIT_DONE ? merge(&data, backup, &file) : status;
    restore_free(backup);
    data_close(&data);
    return status;
}

const command command_restore = {"restore", run, "FILE [--data FOLDER]",
                                 "Merges a backup in, and removes no game."};
