#include "library/index/game_index.h"

#include "library/index/index_parts.h"

#include <stdlib.h>

const game_index *game_index_hold(const game_index *index)
{
    ((game_index *)index)->holders++;
    return index;
}

void game_index_release(const game_index *index)
{
    game_index *own = (game_index *)index;

    if (own == NULL || --own->holders > 0) {
        return;
    }
    for (int i = 0; i < own->name_count; i++) {
        free(own->names[i]);
    }
    free((void *)own->names);
    free(own->rows);
    free(own->facts);
    ms_buffer_free(&own->fact_bytes);
    ms_buffer_free(&own->digests);
    id_map_free(&own->rows_by_id);
    id_map_free(&own->rows_by_identity);
    id_map_free(&own->names_by_key);
    id_map_free(&own->facts_by_key);
    id_map_free(&own->first_tries);
    id_map_free(&own->daily_wins);
    id_map_free(&own->digests_by_end);
    free(own);
}

const listed_game *game_index_rows(const game_index *index, int *count)
{
    *count = index->row_count;
    return index->rows;
}

const listed_game *game_index_row(const game_index *index, uint64_t id)
{
    const int place = id_map_get(&index->rows_by_id, id);
    return place >= 0 ? &index->rows[place] : NULL;
}

const listed_game *game_index_find(const game_index *index, uint64_t id)
{
    const listed_game *row = game_index_row(index, id);
    return row != NULL && listed_is_shown(row) ? row : NULL;
}

const listed_game *game_index_find_same(const game_index *index, uint64_t identity)
{
    const int place = id_map_get(&index->rows_by_identity, identity);
    return place >= 0 ? &index->rows[place] : NULL;
}

int game_index_player_order(const listed_game *row)
{
    return index_name_of(row)->order;
}
