/* Finding and reading the replays in the player's own folders, on any thread. */
#ifndef LIBRARY_IMPORT_SEARCH_H
#define LIBRARY_IMPORT_SEARCH_H

#include "library/file_reader.h"
#include "library/importing.h"
#include "minesweeper/solver.h"

/* Adds the games in `subfolder` and below, which may be empty, as file_reader_list names them, and
 * "name: cause" for what cannot be searched. Fails only for lack of memory. */
ms_status import_search(const file_place *place, const char *subfolder,
                        const atomic_bool *cancelled, text_list *names, text_list *problems);

/* As importing_prepare. After false, `problem` names the file and the cause. */
bool import_read(file_reader *file, const file_place *place, ms_solver *solver, const char *name,
                 prepared_game *game, phrase *problem);

#endif
