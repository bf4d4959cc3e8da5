/* A backup as one of the player's files: reading it, and putting a new one safely in its place. */
#ifndef LIBRARY_BACKUP_PLACE_H
#define LIBRARY_BACKUP_PLACE_H

#include "library/care/backup.h"
#include "library/care/backup_files.h"
#include "library/care/survey.h"

typedef struct {
    const backup_files *files;
    const char *path;
    const atomic_bool *cancelled; /* makes reading and saving fail soon; may be NULL */
    atomic_int games_written;     /* roughly, for another thread to watch */
    phrase cause;                 /* goes with MS_UNREADABLE */
} backup_place;

/* It borrows the place. */
backup_reader backup_place_reader(backup_place *place);

typedef struct {
    const game_index *index; /* hold it for another thread */
    storage *store;
    const survey *survey; /* adopted */
    const setting_name *settings;
} backup_source;

/* Start from zero, and free the list. */
typedef struct {
    int games;
    text_list left_out;   /* as backup_write gives it */
    int gaps;             /* those, and the findings that are gaps */
    int replay_gaps;      /* among them */
    sibling_path earlier; /* where the earlier backup is now, even after a failure; or empty */
} saved_backup;

/* Whether the finding is of something that a backup will lack. */
bool backup_is_gap(const game_index *index, const finding *f);

/* On any thread. The file appears whole or not at all. An earlier backup that may have more is
 * kept under the first numbered name that is free. Fails with MS_UNKNOWN_FORMAT if a file of
 * another kind is there, with MS_UNREADABLE if the system refuses anything, and as backup_write. */
ms_status backup_save(const backup_source *source, backup_place *place, saved_backup *saved);

#endif
