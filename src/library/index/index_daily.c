/* The first tries at daily boards, and the listed wins of them. */
#include "library/index/game_index.h"
#include "library/index/index_parts.h"
#include "training/daily.h"

/* Old tries are also kept by themselves, under this in place of a level. */
#define OLD_TRIES MS_CUSTOM

bool game_index_first_try(const game_index *index, int day, ms_level level, fact *found)
{
    const int place = id_map_get(&index->first_tries, listing_daily_key(day, level, false));

    if (place >= 0) {
        *found = game_index_fact_at(index, place);
    }
    return place >= 0;
}

bool game_index_old_try(const game_index *index, int day, fact *found)
{
    return game_index_first_try(index, day, OLD_TRIES, found);
}

static bool note_try_at(game_index *index, int day, ms_level level, int place)
{
    const fact f = game_index_fact_at(index, place);
    fact first;

    return (game_index_first_try(index, day, level, &first) &&
            (first.value != f.value ? first.value < f.value : first.key < f.key)) ||
           id_map_put(&index->first_tries, listing_daily_key(day, level, false), place);
}

bool index_note_try(game_index *index, int place)
{
    const fact f = game_index_fact_at(index, place);
    reader in = {.bytes = f.bytes};
    const int day = read_u24(&in);
    const int level = read_u8(&in);

    if (f.kind == FACT_OLD_DAILY_TRY) {
        return note_try_at(index, day, OLD_TRIES, place) &&
               note_try_at(index, day, daily_original_level(day), place);
    }
    return level >= DAILY_LEVELS || note_try_at(index, day, (ms_level)level, place);
}

uint64_t game_index_daily_key(const listed_game *row)
{
    return listing_daily_key(row->day, daily_level_of(row->day, row->size), listed_is_in_time(row));
}

bool game_index_lists_daily_win(const game_index *index, uint64_t key)
{
    return id_map_get(&index->daily_wins, key) >= 0;
}
