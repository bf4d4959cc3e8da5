/* Many replays on their way into or out of the library, a few files to a task. */
#ifndef APP_TRANSFER_H
#define APP_TRANSFER_H

#include "app/records/browser.h"
#include "library/import_search.h"
#include "library/unfinished.h"

enum { MAX_TRANSFER_TASKS = 8 };

/* Its sheet may read `total`, `done` and `problems`. */
typedef struct transfer {
    app *app;
    file_place place;
    int total; /* -1 while the files are being found */
    int started;
    int done;
    int moved;
    text_list problems; /* "name: cause" */
    int slots;
    void (*start_next)(struct transfer *t, task **slot);
    bool (*is_held_up)(struct transfer *t); /* may be NULL */
    task *running[MAX_TRANSFER_TASKS];

    text_list names;       /* to import, relative to the folder */
    int refused;           /* files that are no replays */
    int failed;            /* games that could not be listed */
    const browser *source; /* whose selection is exported */
    int source_row;        /* the latest that was taken */
    ranked_games at_stake;
} transfer;

/* Prepares one, which import_folder.h or export_games.h then starts. It must not move. */
void transfer_open(transfer *t, app *a, const char *folder);

/* Starts the next tasks, and returns false once all is done. Call it on ticks, which wait behind
 * input: tasks that started each other could keep the window from ever answering. */
bool transfer_continue(transfer *t);

/* What is done stays done. */
void transfer_stop(transfer *t);

/* Stops it if need be. */
void transfer_close(transfer *t);

phrase transfer_progress(const transfer *t);

/* For the two kinds. */
phrase transfer_unsaved(text_language language, int count);

/* Counts a task's files as done, and takes note of its problems. */
void transfer_note(transfer *t, int count, const text_list *problems);

#endif
