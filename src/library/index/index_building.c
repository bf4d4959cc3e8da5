#include "library/index/index_building.h"

#include "library/index/index_parts.h"

#include <stdlib.h>
#include <string.h>

game_index *game_index_create(void)
{
    game_index *index = calloc(1, sizeof *index);

    if (index == NULL) {
        return NULL;
    }
    index->holders = 1;
    /* So that there is always a name to fall back on. */
    (void)index_keep_name(index, (ms_bytes){(const uint8_t *)"", 0});
    if (index->incomplete) {
        game_index_release(index);
        return NULL;
    }
    return index;
}

static void *copy_of(const void *items, size_t size)
{
    void *copy = malloc(size + 1);
    return copy != NULL && size > 0 ? memcpy(copy, items, size) : copy;
}

static bool copy_names(game_index *copy, const game_index *index)
{
    copy->names = (player_name **)calloc((size_t)index->name_count, sizeof(player_name *));
    copy->name_capacity = index->name_count;
    for (; copy->names != NULL && copy->name_count < index->name_count; copy->name_count++) {
        const player_name *name = index->names[copy->name_count];
        copy->names[copy->name_count] = copy_of(name, sizeof *name + strlen(name->text) + 1);
        if (copy->names[copy->name_count] == NULL) {
            return false;
        }
    }
    for (int i = 0; copy->names != NULL && i < copy->row_count; i++) {
        copy->rows[i].player = copy->names[index_name_of(&index->rows[i])->place]->text;
    }
    return copy->names != NULL;
}

static bool copy_into(game_index *copy, const game_index *index)
{
    *copy = (game_index){
        .holders = 1,
        .incomplete = index->incomplete,
        .rows = copy_of(index->rows, (size_t)index->row_count * sizeof *copy->rows),
        .row_count = index->row_count,
        .row_capacity = index->row_count,
        .latest_turn = index->latest_turn,
        .linked = index->linked,
        .has_lone_times = index->has_lone_times,
        .has_replaced_digests = index->has_replaced_digests,
        .ordered_names = index->ordered_names,
        .facts = copy_of(index->facts, (size_t)index->fact_count * sizeof *copy->facts),
        .fact_count = index->fact_count,
        .fact_capacity = index->fact_count};
    write_bytes(&copy->fact_bytes, index->fact_bytes.data, index->fact_bytes.size);
    write_bytes(&copy->digests, index->digests.data, index->digests.size);
    return copy->rows != NULL && copy->facts != NULL && !copy->fact_bytes.failed &&
           !copy->digests.failed && copy_names(copy, index) &&
           id_map_copy(&copy->rows_by_id, &index->rows_by_id) &&
           id_map_copy(&copy->rows_by_identity, &index->rows_by_identity) &&
           id_map_copy(&copy->names_by_key, &index->names_by_key) &&
           id_map_copy(&copy->facts_by_key, &index->facts_by_key) &&
           id_map_copy(&copy->first_tries, &index->first_tries) &&
           id_map_copy(&copy->daily_wins, &index->daily_wins) &&
           id_map_copy(&copy->digests_by_end, &index->digests_by_end);
}

bool game_index_own(game_index **index)
{
    if ((*index)->holders == 1) {
        return true;
    }
    game_index *copy = malloc(sizeof *copy);
    if (copy == NULL || !copy_into(copy, *index)) {
        game_index_release(copy);
        return false;
    }
    game_index_release(*index);
    *index = copy;
    return true;
}

int64_t game_index_next_turn(const game_index *index, int64_t now_s)
{
    return now_s * 1000 > index->latest_turn ? now_s * 1000 : index->latest_turn + 1;
}

void game_index_write_entries(const game_index *index, ms_buffer *out)
{
    for (int i = 0; i < index->row_count; i++) {
        listing_write_row(&index->rows[i], out);
    }
    for (int i = 0; i < index->fact_count; i++) {
        const fact f = game_index_fact_at(index, i);
        listing_write_fact(&f, out);
    }
}
