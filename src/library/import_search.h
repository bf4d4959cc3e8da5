/* Finding and reading the replays in the player's own folders, on any thread. */
#ifndef LIBRARY_IMPORT_SEARCH_H
#define LIBRARY_IMPORT_SEARCH_H

#include "library/importing.h"
#include "library/storage/medium.h"
#include "minesweeper/solver.h"
#include "text/text_list.h"

typedef enum { FILE_WRITTEN, FILE_NAME_TAKEN, FILE_REFUSED } write_result;

/* The system's calls. A `cause` is a sentence, which reading gives with MS_UNREADABLE. */
typedef struct {
    bool (*list)(const char *folder, name_visitor visit, void *context, phrase *cause);
    ms_status (*read)(const char *path, size_t limit, ms_buffer *out, phrase *cause);
    write_result (*write_new)(const char *path, ms_bytes bytes, phrase *cause);
    int (*processor_count)(void);
} player_files;

/* Where files are, and how to speak of them. */
typedef struct {
    const player_files *files;
    text_language language;
    ms_decoder decode;
    phrase folder; /* what names are relative to; may be empty */
} file_place;

/* Empty if it is too long. */
phrase file_path(const char *folder, const char *name);

/* Adds the replays in `subfolder` and below, which may be empty, and "name: cause" for what cannot
 * be searched. Fails only for lack of memory. */
ms_status import_search(const file_place *place, const char *subfolder,
                        const atomic_bool *cancelled, text_list *names, text_list *problems);

/* As importing_prepare. After false, `problem` names the file and the cause. */
bool import_read(const file_place *place, ms_solver *solver, const char *name, prepared_game *game,
                 phrase *problem);

#endif
