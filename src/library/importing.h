/* Bringing in games played elsewhere. */
#ifndef LIBRARY_IMPORTING_H
#define LIBRARY_IMPORTING_H

#include "library/lookup.h"

/* May be copied or moved, and must be freed once. */
typedef struct {
    listed_game row; /* its id is its identity, and its player is not set */
    char player[MS_NAME_BYTES];
    int name_code_page; /* as in ms_document */
    bool renames; /* that code page was chosen and fits, so the name outranks an earlier import's */
    uint64_t own_id; /* the id that a file in the game's own format had, or 0 */
    digest summary;
    ms_buffer file;
} prepared_game;

/* Reads, analyses and packs one file. It shares nothing, so any thread may call it with a solver of
 * its own. `error` is set as ms_document_read sets it; a board or position is MS_NO_MOVES.
 * `options` may be NULL. Free the game after MS_OK. */
ms_status importing_prepare(ms_solver *solver, ms_bytes bytes, ms_format format,
                            const ms_read_options *options, prepared_game *game, ms_error *error);

/* Accepts a zeroed game and leaves one. */
void importing_free(prepared_game *game);

/* Commits the games that the library does not have, in any form, and gives their number in
 * `*added`. A known game whose replay was lost gets it back, and an earlier import takes the name
 * of one that `renames`, and stays the player's if it was. Fails as library_index_status does. */
ms_status importing_add(library *lib, const prepared_game *games, int count, int *added);

/* The name of the game as the library has read it, until the library next changes. */
const char *importing_listed_name(library *lib, const prepared_game *game);

/* How many commits have not reached the disk, and whether it is any use to wait for them. */
int importing_unsaved(library *lib);
bool importing_is_settled(library *lib);

/* After the last batch. */
void importing_finish(library *lib);

#endif
