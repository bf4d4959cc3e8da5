/* Many replays on their way into or out of the Library, a few files to a task. */
#ifndef APP_TRANSFER_H
#define APP_TRANSFER_H

#include "app/records/browser.h"
#include "library/unfinished.h"

typedef enum { FILE_WRITTEN, FILE_NAME_TAKEN, FILE_REFUSED } write_result;

/* The player's own folders, from any thread. A `cause` is a sentence. */
typedef struct {
    bool (*list)(const char *folder, bool folders, name_visitor visit, void *context,
                 phrase *cause);
    read_result (*read)(const char *path, size_t limit, ms_buffer *out, phrase *cause);
    write_result (*write_new)(const char *path, ms_bytes bytes, phrase *cause);
    int (*processor_count)(void);
} player_files;

/* Start from zero. */
typedef struct {
    ms_buffer text;
    size_t *starts;
    int count;
    int capacity;
} text_list;

/* False for lack of memory. */
bool text_list_add(text_list *list, const char *text);
const char *text_list_at(const text_list *list, int index);
void text_list_free(text_list *list);

enum { MAX_TRANSFER_TASKS = 8 };

/* What a task needs of its transfer. */
typedef struct {
    const player_files *files;
    text_language language;
    ms_decoder decode;
    phrase folder;
} transfer_place;

/* A dialog may read `total`, `done` and `problems`. */
typedef struct transfer {
    app *app;
    listener told;
    transfer_place place;
    int total; /* -1 while the files are being found */
    int started;
    int done;
    int moved;
    text_list problems; /* "name: cause" */
    int slots;
    void (*start_next)(struct transfer *t, task **slot);
    task *running[MAX_TRANSFER_TASKS];

    text_list names; /* to import, relative to the folder */
    game_index *index;
    int kept_before;
    int refused;           /* files that are no replays */
    int failed;            /* games that could not be listed */
    const browser *source; /* whose selection is exported */
    ranked_games at_stake;
} transfer;

/* Prepares one, which import_folder.h or export_games.h then starts. It must not move. */
void transfer_open(transfer *t, app *a, const player_files *files, const char *folder,
                   listener told);

/* Starts the next tasks, and returns false once all is done. Call it after each change, but only
 * when no input waits: tasks that started each other could keep the window from ever answering. */
bool transfer_continue(transfer *t);

/* What is done stays done. */
void transfer_stop(transfer *t);

/* Stops it if need be. */
void transfer_close(transfer *t);

phrase transfer_progress(const transfer *t);

/* For the two kinds. A path that is too long is empty. */
phrase transfer_path(const char *folder, const char *name);

phrase transfer_unsaved(text_language language, int count);

/* Counts a task's files as done, and takes note of its problems. */
void transfer_note(transfer *t, int count, const text_list *problems);

#endif
