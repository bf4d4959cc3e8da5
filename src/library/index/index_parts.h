/* What an index is made of. */
#ifndef LIBRARY_INDEX_PARTS_H
#define LIBRARY_INDEX_PARTS_H

#include "formats/listing.h"
#include "library/id_map.h"

typedef struct game_index game_index;

/* Each name is kept once, however many games it has. */
typedef struct {
    int place;
    int order;
    char text[];
} player_name;

typedef struct {
    fact fact; /* without the address of its bytes */
    size_t bytes_at;
} kept_fact;

struct game_index {
    int holders;
    bool incomplete; /* for lack of memory */

    listed_game *rows;
    int row_count;
    int row_capacity;
    id_map rows_by_id;
    int64_t latest_turn;
    bool out_of_order;
    int linked; /* the rows before this have what they owe to facts and to each other */
    id_map rows_by_identity;
    id_map daily_wins;   /* only its keys matter */
    bool has_lone_times; /* whose games are lost */

    player_name **names;
    int name_count;
    int name_capacity;
    int ordered_names;
    id_map names_by_key;

    kept_fact *facts;
    int fact_count;
    int fact_capacity;
    ms_buffer fact_bytes;
    id_map facts_by_key;
    id_map first_tries; /* by listing_daily_key */

    ms_buffer digests; /* whole entries */
    id_map digests_by_end;
    bool has_replaced_digests; /* which are still among the entries */
};

const player_name *index_name_of(const listed_game *row);

/* The index's own copy, cleaned. Empty for lack of memory. */
const char *index_keep_name(game_index *index, ms_bytes stored);

/* Gives the rows from `linked` on the fields that only an index sets. */
void index_link_rows(game_index *index);

/* Of the fact in this place, which is a try at a daily board. False for lack of memory. */
bool index_note_try(game_index *index, int place);

/* For what version 2 said in order, with no serial: the later word holds, until one has a serial.
 */
void index_take_old_fact(game_index *index, fact_kind kind, uint64_t key, int64_t value);

#endif
