/* All that the player has, out to one file and back in. Adopt a survey before a backup, and repair
 * by a thorough one before a restore. */
#ifndef LIBRARY_BACKUP_H
#define LIBRARY_BACKUP_H

#include "formats/backup_file.h"
#include "library/stored_settings.h"
#include "text/text_list.h"

/* `left_out` gets the paths of the replays and unfinished games that cannot be read; their rows are
 * still written. On any thread, with a held index. Fails as the writer does, and with
 * MS_FILE_TOO_LARGE for what no restore would take. */
ms_status backup_write(const game_index *index, storage *s, const setting_name *settings,
                       backup_writer *out, int *games, text_list *left_out);

typedef struct {
    int added; /* games */
    int known;
    int unfinished; /* that were added */
    bool took_settings;
    bool lacks_digests; /* for some of its replays */
} restore_counts;

typedef struct checked_backup checked_backup;

/* Reads all of it, and refuses it whole as the reader does, or with MS_FILE_TOO_LARGE. After MS_OK,
 * free the result; it borrows the other two. */
ms_status restore_check(backup_reader *in, const setting_name *settings, checked_backup **backup);

/* Whether a backup may have a game or a replay that this index lacks, other than by deleting it.
 * Reads no further than its rows; if they cannot be read, it may. */
bool backup_may_have_more(backup_reader *in, const setting_name *settings, const game_index *ours);

/* Reads it again and merges it in, once. It waits for its writes, and stops with MS_CANCELLED if
 * they fail; restoring again finishes the work. */
ms_status restore_merge(checked_backup *backup, library *lib, restore_counts *counts);

/* The same in steps, for a thread that must not wait. Begin, then read and add by turns until the
 * progress is 1, and list what was added. All that was asked of the storage must be written before
 * each adding. The library's index learns of it all as of another window's games. */
void restore_begin(checked_backup *backup, library *lib, restore_counts *counts);

/* On any thread. Gets the next few hundred games ready, and changes the counts. */
ms_status restore_read(checked_backup *backup);

/* Asks for that to be stored. The first time, it is the settings and the facts. */
ms_status restore_add(checked_backup *backup);
float restore_progress(const checked_backup *backup);

/* Also for a restore that stops early, and then even while it is being read. */
void restore_list_added(checked_backup *backup);

/* Once the library's index has it all: drops imports of the games that came, and stores what is
 * derived. */
void restore_finish(checked_backup *backup);

/* Accepts NULL. */
void restore_free(checked_backup *backup);

#endif
