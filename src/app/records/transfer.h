/* Many replays on their way into or out of the library, a few files to a task. */
#ifndef APP_TRANSFER_H
#define APP_TRANSFER_H

#include "app/records/browser.h"
#include "app/records/code_page_offer.h"
#include "app/ui/job_sheet.h"
#include "library/import_search.h"
#include "library/unfinished.h"

enum { MAX_TRANSFER_TASKS = 8 };

typedef struct transfer {
    job base;
    phrase (*conclude)(struct transfer *t);
    file_place place;
    int total; /* -1 while the files are being found */
    int started;
    int done;
    int moved;
    int slots;
    void (*start_next)(struct transfer *t, task **slot);
    bool (*is_held_up)(struct transfer *t); /* may be NULL */
    task *running[MAX_TRANSFER_TASKS];

    text_list names; /* to import, relative to the folder */
    int refused;     /* replays that cannot be read */
    int failed;      /* games that could not be listed */
    code_page_offer offer;
    const browser *source; /* whose selection is exported */
    int source_row;        /* the latest that was taken */
    ranked_games at_stake;
} transfer;

/* The player's files in that folder, as this system reads them. */
file_place transfer_place(const app *a, const char *folder);

/* Opens its sheet. `conclude` gives the outcome, once it has ended or been stopped. */
transfer *transfer_open(app *a, const char *title, const char *folder,
                        phrase (*conclude)(transfer *t));

/* Each asks for a folder. An export writes what is selected on the Games page as RAWVF files with
 * telling names, and replaces no file: a name that is taken gets a number. */
void import_folder_ask(activity *self, int unused);
void export_games_ask(activity *self, int unused);

/* Imports one file of a folder, such as a set. */
void import_file(app *a, const char *folder, const char *name);

phrase transfer_unsaved(text_language language, int count);

/* Counts a task's files as done, and takes note of its problems. */
void transfer_note(transfer *t, int count, const text_list *problems);

#endif
