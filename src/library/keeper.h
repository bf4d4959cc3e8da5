/* What the library's own files share: its state, and the names that it keeps things under. */
#ifndef LIBRARY_KEEPER_H
#define LIBRARY_KEEPER_H

#include "formats/listing.h"
#include "library/id_map.h"
#include "library/storage.h"

#define HISTORY_PATH "history.log"
#define DIGESTS_PATH "digests.log"

typedef struct {
    char text[96];
} stored_name;

typedef struct held_game held_game;

typedef struct library {
    storage *store;
    held_game *held;         /* the unfinished games of this window */
    id_map shown;            /* the layouts whose mines this window has shown */
    bool left_marks;         /* some game has ended, so there are marks to sweep */
    listed_game last_win;    /* the latest that entered the best times */
    unsigned alarms_told[2]; /* of files, then of values */
    bool old_last_read;
    uint64_t old_last_id; /* of the game that the first release kept as its last */
    ms_status damage;     /* not told yet */
    stored_name damaged_name;
} library;

/* Sixteen hexadecimal digits, amid other text. */
stored_name keeper_name(const char *before, uint64_t id, const char *after);

/* Gives what follows the digits, or NULL if the text does not start with an id. */
const char *keeper_parse_id(const char *text, uint64_t *id);

/* Asks for the change with these bytes, and frees them. False for lack of memory. */
bool keeper_write(library *lib, file_change change, ms_buffer *bytes);

/* MS_NO_MOVES if there is no such file, and MS_CANCELLED if it cannot be read just now. */
ms_status keeper_read(library *lib, const char *path, ms_buffer *bytes);

/* Appends what a log holds from `offset` on. A log that is not there is empty. MS_FILE_TOO_LARGE,
 * or MS_CANCELLED if it cannot be read just now. */
ms_status keeper_read_log(library *lib, const char *path, size_t offset, ms_buffer *bytes);

void keeper_list(library *lib, listing_kind kind, const listed_game *game);

#endif
