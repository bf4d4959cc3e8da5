#include "library/best_times.h"

#include "formats/name.h"
#include "library/state.h"
#include "library/stored_times.h"

#include <stdlib.h>

#define OLD_TIMES_MARK "ImportedOldTimes"
enum { NO_OLD_TIME_S = 999 };

bool best_times_admit(const listed_game *row)
{
    return row->outcome == ENDED_WON && !row->deleted && !row->time_reset && listed_sets_times(row);
}

best_time best_time_of_row(const listed_game *row)
{
    const bool from_winmine = row->origin == ORIGIN_WINMINE;
    best_time t = {row->id,
                   row->ended_at_s,
                   row->time_ms,
                   row->bbbv,
                   from_winmine || mode_of(row->origin)->imported,
                   from_winmine,
                   row->had_pause,
                   ""};

    name_copy(t.name, sizeof t.name, row->player);
    return t;
}

static void offer(best_table *table, const listed_game *row)
{
    if (table->count < BEST_TIMES_KEPT || row->time_ms <= table->best[table->count - 1].time_ms) {
        const best_time t = best_time_of_row(row);
        best_table_insert(table, &t);
    }
}

/* `kind` is NULL for every kind of that size. */
static best_table table_of(const game_index *index, ms_size size, const game_kind *kind)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    best_table table = {0};

    for (int i = 0; i < count; i++) {
        if (best_times_admit(&rows[i]) && ms_size_equal(rows[i].size, size) &&
            (kind == NULL || kind_equal(kind_of(&rows[i]), *kind))) {
            offer(&table, &rows[i]);
        }
    }
    return table;
}

best_table best_times_of(const game_index *index, game_kind kind)
{
    return table_of(index, kind.size, &kind);
}

best_table best_times_of_size(const game_index *index, ms_size size)
{
    return table_of(index, size, NULL);
}

bool best_times_has_another(const game_index *index, const listed_game *game)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    for (int i = 0; i < count; i++) {
        if (rows[i].id != game->id && best_times_admit(&rows[i]) &&
            ms_size_equal(rows[i].size, game->size)) {
            return true;
        }
    }
    return false;
}

ms_status best_times_of_all(const game_index *index, all_best_times *all)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    bool fits = true;

    for (int i = 0; i < count && fits; i++) {
        fits = !best_times_admit(&rows[i]) || game_kinds_add(&all->kinds, kind_of(&rows[i]));
    }
    all->tables = fits ? calloc((size_t)all->kinds.count + 1, sizeof *all->tables) : NULL;
    if (all->tables == NULL) {
        game_kinds_free(&all->kinds);
        return MS_NO_MEMORY;
    }
    for (int i = 0; i < count; i++) {
        if (best_times_admit(&rows[i])) {
            offer(&all->tables[game_kinds_find(&all->kinds, kind_of(&rows[i]))], &rows[i]);
        }
    }
    return MS_OK;
}

void best_times_free_all(all_best_times *all)
{
    game_kinds_free(&all->kinds);
    free(all->tables);
    all->tables = NULL;
}

void best_times_store(library *lib, game_kind kind)
{
    if (!lib->surveying) {
        const best_table table = best_times_of(lib->ledger.index, kind);
        stored_times_compare(lib->store, lib->ledger.index, kind, &table, TIMES_UPDATE);
    }
}

int best_times_compare_all(storage *s, const game_index *index, time_treatment how)
{
    const best_table none = {0};
    all_best_times all = {0};
    game_kinds stored = {0};
    int wrong = 0;

    if (best_times_of_all(index, &all) != MS_OK) {
        return -1;
    }
    stored_times_list_kinds(s, &stored);
    for (int i = 0; i < stored.count; i++) {
        if (game_kinds_find(&all.kinds, stored.kinds[i]) < 0) {
            wrong += stored_times_compare(s, index, stored.kinds[i], &none, how);
        }
    }
    for (int i = 0; i < all.kinds.count; i++) {
        wrong += stored_times_compare(s, index, all.kinds.kinds[i], &all.tables[i], how);
    }
    game_kinds_free(&stored);
    best_times_free_all(&all);
    return wrong;
}

void best_times_store_all(library *lib)
{
    if (!lib->surveying) {
        best_times_compare_all(lib->store, lib->ledger.index, TIMES_UPDATE);
    }
}

void best_times_reset(library *lib, game_kind kind)
{
    const game_index *index = library_index(lib);
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        if (best_times_admit(&rows[i]) && kind_equal(kind_of(&rows[i]), kind)) {
            ledger_write_change(index, (fact){FACT_TIME_RESET, rows[i].id, .value = 1}, &entries);
        }
    }
    ledger_add_facts(&lib->ledger, lib->store, &entries, false);
    best_times_store(lib, kind);
}

bool best_times_want_old(library *lib)
{
    uint32_t done = 0;
    return !storage_get_number(lib->store, "", OLD_TIMES_MARK, &done);
}

/* The times are stored as values before the mark is, so a survey finds them if the facts are lost.
 */
void best_times_take_old(library *lib, const uint32_t seconds[MS_CUSTOM],
                         const char *const names[MS_CUSTOM])
{
    bool stored = best_times_want_old(lib);

    for (ms_level level = MS_BEGINNER; level < MS_CUSTOM && stored; level++) {
        const game_kind kind = {.size = ms_level_size(level)};
        best_time t = {.imported = true, .from_winmine = true};
        ms_buffer entry = {0};
        if (seconds[level] == 0 || seconds[level] >= NO_OLD_TIME_S) {
            continue;
        }
        t.time_ms = (int32_t)seconds[level] * 1000;
        name_clean(name_bytes(names[level]), t.name);
        const listed_game row = stored_times_row(kind, &t);
        t.id = row.id;
        if (game_index_row(library_index(lib), row.id) == NULL) {
            listing_write_row(&row, &entry);
            ledger_add_facts(&lib->ledger, lib->store, &entry, false);
            stored = stored_times_write(lib->store, kind, &t);
            best_times_store(lib, kind);
        }
    }
    if (stored) {
        storage_set_number(lib->store, "", OLD_TIMES_MARK, 1);
    }
}
