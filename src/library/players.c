#include "library/players.h"

#include "formats/name.h"
#include "game/grow.h"
#include "library/best_times.h"
#include "library/state.h"

#include <string.h>

static bool goes_by_name(const listed_game *row)
{
    return mode_of(row->origin)->imported && !row->deleted && !row->is_copy;
}

static int by_need(const void *a, const void *b)
{
    const found_player *first = a;
    const found_player *second = b;

    if (first->answered != second->answered) {
        return first->answered - second->answered;
    }
    return first->games != second->games ? second->games - first->games
                                         : strcmp(first->name, second->name);
}

static bool count_game(const game_index *index, const listed_game *row, id_map *places,
                       found_players *found)
{
    const uint64_t key = game_index_name_key(row->player);
    const int place = id_map_get(places, key);

    if (place >= 0 && place < found->count) {
        found->players[place].games++;
        return true;
    }
    found_player *players =
        grow(found->players, &found->capacity, found->count + 1, sizeof *players);
    if (players == NULL) {
        return false;
    }
    found->players = players;
    players[found->count] =
        (found_player){.games = 1,
                       .mine = row->mine,
                       .answered = game_index_fact(index, FACT_OWN_NAME, key, NULL)};
    name_copy(players[found->count].name, MS_NAME_BYTES, row->player);
    return id_map_put(places, key, found->count++);
}

ms_status players_find(const game_index *index, found_players *found)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    id_map places = {0};
    bool fits = true;

    for (int i = 0; i < count && fits; i++) {
        fits = !goes_by_name(&rows[i]) || count_game(index, &rows[i], &places, found);
    }
    id_map_free(&places);
    if (found->count > 1) {
        qsort(found->players, (size_t)found->count, sizeof *found->players, by_need);
    }
    return fits ? MS_OK : MS_NO_MEMORY;
}

void players_free(found_players *found)
{
    free(found->players);
    *found = (found_players){0};
}

bool players_need_asking(const game_index *index)
{
    found_players found = {0};
    const bool needed =
        players_find(index, &found) == MS_OK && found.count > 0 && !found.players[0].answered;

    players_free(&found);
    return needed;
}

void players_answer(library *lib, const found_player *players, int count)
{
    const game_index *index = library_index(lib);
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        ledger_write_change(index,
                            (fact){FACT_OWN_NAME, game_index_name_key(players[i].name),
                                   .value = players[i].mine, .bytes = name_bytes(players[i].name)},
                            &entries);
    }
    ledger_add_facts(&lib->ledger, lib->store, &entries, false);
    best_times_store_all(lib);
}
