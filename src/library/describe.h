/* A game's row in the list. */
#ifndef LIBRARY_DESCRIBE_H
#define LIBRARY_DESCRIBE_H

#include "formats/listing.h"
#include "game/timeline.h"

/* `end` stands after the last event of the dealt record. The row borrows the record's name, and has
 * no date yet. Like the row's figures, `measures` leaves out what a set-up had solved. */
listed_game describe_game(const game_record *record, const timeline *end, ms_measures *measures);

/* Its replay, to be written to a file. It borrows the record's memory. */
ms_document describe_as_document(const game_record *record);

#endif
