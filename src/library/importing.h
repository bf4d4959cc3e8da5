/* Bringing in games played elsewhere. They never enter the best times or a streak. */
#ifndef LIBRARY_IMPORTING_H
#define LIBRARY_IMPORTING_H

#include "analysis/digest.h"
#include "library/game_index.h"

/* May be copied or moved, and must be freed once. */
typedef struct {
    listed_game row; /* its id comes from the game itself, and its player is not set */
    char player[MS_NAME_BYTES];
    uint64_t own_id; /* the id that a file in the game's own format had, or 0 */
    digest summary;
    ms_buffer file;
} prepared_game;

/* Reads, analyses and packs one file. It shares nothing, so any thread may call it with a solver of
 * its own. `error` is set as ms_document_read sets it; a board or position is MS_NO_MOVES. `decode`
 * may be NULL. Free the game after MS_OK. */
ms_status importing_prepare(ms_solver *solver, ms_bytes bytes, ms_format format, ms_decoder decode,
                            prepared_game *game, ms_error *error);

/* Accepts a zeroed game and leaves one. */
void importing_free(prepared_game *game);

/* Lists the games that are not listed yet, and gives their number in `*added`. The batch waits for
 * the disk once, not per game. It refreshes the index first, and fails as that does; refresh it
 * again to see the games. */
ms_status importing_add(library *lib, game_index *index, const prepared_game *games, int count,
                        int *added);

#endif
