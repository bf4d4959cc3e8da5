#include "library/kinds_played.h"

#include "game/grow.h"
#include "library/best_times.h"
#include "library/id_map.h"

#include <stdlib.h>

typedef struct {
    played_kinds found;
    int capacity;
    id_map places; /* by kind_order */
} tally;

static bool add_games(tally *t, game_kind kind, int games)
{
    const uint64_t key = kind_order(kind);
    const int place = id_map_get(&t->places, key);

    if (place >= 0 && place < t->found.count) {
        t->found.kinds[place].games += games;
        return true;
    }
    played_kind *kinds = grow(t->found.kinds, &t->capacity, t->found.count + 1, sizeof *kinds);
    if (kinds == NULL) {
        return false;
    }
    t->found.kinds = kinds;
    kinds[t->found.count] = (played_kind){kind, games};
    return id_map_put(&t->places, key, t->found.count++);
}

static int by_order(const void *a, const void *b)
{
    const uint64_t first = kind_order(((const played_kind *)a)->kind);
    const uint64_t second = kind_order(((const played_kind *)b)->kind);

    return (first > second) - (first < second);
}

ms_status kinds_played(const game_index *index, played_kinds *played)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    tally t = {0};
    bool fits = true;

    for (int i = 0; i < count && fits; i++) {
        const bool is_own_game = rows[i].mine && listed_is_shown(&rows[i]);
        if (is_own_game || best_times_admit(&rows[i])) {
            fits = add_games(&t, kind_of(&rows[i]), is_own_game);
        }
    }
    id_map_free(&t.places);
    if (!fits) {
        kinds_played_free(&t.found);
        return MS_NO_MEMORY;
    }
    if (t.found.count > 1) {
        qsort(t.found.kinds, (size_t)t.found.count, sizeof *t.found.kinds, by_order);
    }
    *played = t.found;
    return MS_OK;
}

ms_size kinds_played_most(const played_kinds *played, ms_size otherwise)
{
    for (int i = 0, games = 0, most = 0; i < played->count; i++) {
        const ms_size size = played->kinds[i].kind.size;
        games = (i > 0 && ms_size_equal(size, played->kinds[i - 1].kind.size) ? games : 0) +
                played->kinds[i].games;
        if (games > most) {
            most = games;
            otherwise = size;
        }
    }
    return otherwise;
}

void kinds_played_free(played_kinds *played)
{
    free(played->kinds);
    *played = (played_kinds){0};
}
