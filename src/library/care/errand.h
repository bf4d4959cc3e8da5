/* A whole backup or restore, surveys and all, for a library whose thread must never wait. It goes
 * by short steps on that thread, and by slow work on any other. */
#ifndef LIBRARY_ERRAND_H
#define LIBRARY_ERRAND_H

#include "library/care/backup_place.h"

typedef struct errand errand;

typedef enum { ERRAND_BACKUP, ERRAND_RESTORE } errand_kind;

/* Does nothing yet, and copies the path. NULL for lack of memory. */
errand *errand_create(errand_kind kind, library *lib, const backup_files *files, const char *path,
                      const setting_name *settings);

typedef enum {
    ERRAND_STEP, /* again, in a moment */
    ERRAND_WORK, /* have errand_work called, and step again after that. It fails if that was not. */
    ERRAND_OVER
} errand_need;

/* The clock is a steady one. It limits the waits for another survey and for the disk. */
errand_need errand_step(errand *e, int64_t now_ms);

/* On any thread. */
void errand_work(errand *e, const atomic_bool *cancelled);

/* These two may be asked during the work. Progress is from 0 to 1, or negative if it is unknown.
 * The second is whether a restore has changed the settings, whatever becomes of the rest. */
float errand_progress(const errand *e);
bool errand_took_settings(const errand *e);

typedef struct {
    ms_status status;
    const char *place; /* the file that a failure is about; empty for the library's writes */
    phrase cause;      /* the system's sentence, or empty if the status says it all */
    saved_backup saved;
    restore_counts restored;
    bool began_adding; /* otherwise nothing was restored */
    bool found_losses; /* in the repair before a restore; no later one will tell of them */
} errand_outcome;

/* After ERRAND_OVER. */
const errand_outcome *errand_outcome_of(const errand *e);

/* Lists the games that are restored so far. It may be called during the work, and no step may
 * follow. */
void errand_abandon(errand *e);

/* Not during the work, and before the library closes. Accepts NULL. */
void errand_destroy(errand *e);

#endif
