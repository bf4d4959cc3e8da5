/* A game's row in the list. */
#ifndef LIBRARY_DESCRIBE_H
#define LIBRARY_DESCRIBE_H

#include "formats/listing.h"
#include "game/timeline.h"

/* `end` stands after the last event of the dealt record. The row borrows the record's name, and has
 * no date or turn yet. Like the row's figures, `measures` leaves out what a set-up had solved. */
listed_game describe_game(const game_record *record, const timeline *end, ms_measures *measures);

/* The same for a game that was played elsewhere or earlier, with the time and date that its record
 * gives. `*played` says whether any cell was opened. Fails only for lack of memory. */
ms_status describe_kept_game(const game_record *record, listed_game *row, bool *played);

/* A row's `board`. */
uint64_t describe_board(const ms_layout *mines);

#endif
