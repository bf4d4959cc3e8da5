/* What rows owe to facts and to each other. */
#include "formats/hash.h"
#include "library/index/game_index.h"
#include "library/index/index_parts.h"

static int64_t value_of(const game_index *index, fact_kind kind, uint64_t key)
{
    fact f;
    return game_index_fact(index, kind, key, &f) ? f.value : 0;
}

/* Of one game's copies, only the one that was played here counts, or else the first. */
static void link_copies(game_index *index, listed_game *row)
{
    listed_game *same = (listed_game *)game_index_find_same(index, row->identity);

    if (same != NULL && mode_of(row->origin)->imported) {
        row->is_copy = true;
        row->mine = false;
        return;
    }
    if (same != NULL && mode_of(same->origin)->imported) {
        same->is_copy = true;
        same->mine = false;
    }
    index->incomplete |=
        !id_map_put(&index->rows_by_identity, row->identity, (int)(row - index->rows));
}

/* The original game's times have no 3BV, and never had a game. */
static bool is_lone_time(const listed_game *row)
{
    return mode_of(row->origin)->listed == LISTED_NEVER && row->bbbv > 0;
}

static uint64_t time_key(const listed_game *row)
{
    const ms_size size = row->size;
    const uint64_t figures[] = {(uint64_t)size.width, (uint64_t)size.height, (uint64_t)size.mines,
                                (uint64_t)row->time_ms, row->bbbv};

    return hash_bytes(game_index_name_key(row->player), figures, sizeof figures);
}

/* A time that outlived its game gives way when the game comes back as an import. */
static void link_lone_times(game_index *index)
{
    id_map lone = {0};

    for (int i = 0; i < index->row_count; i++) {
        const listed_game *row = &index->rows[i];
        index->incomplete |= is_lone_time(row) && !id_map_put(&lone, time_key(row), i);
    }
    for (int i = 0; i < index->row_count; i++) {
        const listed_game *row = &index->rows[i];
        const bool sets_a_time = mode_of(row->origin)->imported && !is_lone_time(row) &&
                                 row->outcome == ENDED_WON && listed_sets_times(row);
        const int place = sets_a_time ? id_map_get(&lone, time_key(row)) : -1;
        if (place >= 0) {
            index->rows[place].is_copy = true;
            index->rows[place].mine = false;
        }
    }
    id_map_free(&lone);
}

static void link_row(game_index *index, listed_game *row)
{
    row->deleted = value_of(index, FACT_DELETED, row->id) > listed_life(row);
    row->starred = value_of(index, FACT_STARRED, row->id) != 0;
    row->time_reset = value_of(index, FACT_TIME_RESET, row->id) != 0;
    row->is_copy = false;
    row->mine = !mode_of(row->origin)->imported ||
                value_of(index, FACT_OWN_NAME, game_index_name_key(row->player)) != 0;
    index->has_lone_times |= is_lone_time(row);
    index->incomplete |=
        listed_is_daily_win(row) && !id_map_put(&index->daily_wins, game_index_daily_key(row), 0);
    if (row->identity != 0 && listed_is_shown(row)) {
        link_copies(index, row);
    }
}

void index_link_rows(game_index *index)
{
    const bool has_news = index->linked < index->row_count;

    if (index->linked == 0 && index->row_count > 0) {
        id_map_free(&index->daily_wins);
        id_map_free(&index->rows_by_identity);
        id_map_reserve(&index->rows_by_identity, index->row_count);
    }
    for (; index->linked < index->row_count; index->linked++) {
        if (index->linked + ID_MAP_BATCH < index->row_count) {
            id_map_expect(&index->rows_by_identity,
                          index->rows[index->linked + ID_MAP_BATCH].identity);
        }
        link_row(index, &index->rows[index->linked]);
    }
    if (has_news && index->has_lone_times) {
        link_lone_times(index);
    }
}
