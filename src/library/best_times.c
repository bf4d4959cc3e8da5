/* Each time is one value. A value is written atomically, and all windows rank times alike, so none
 * of this needs a lock. */
#include "library/best_times.h"

#include "formats/lines.h"
#include "formats/name.h"
#include "library/keeper.h"

#include <stdio.h>
#include <string.h>

#define TIMES_KEY "BestTimes"
#define OLD_TIMES_MARK "ImportedOldTimes"
enum { NO_OLD_TIME_S = 999 };

typedef struct {
    storage *store;
    stored_name key;
    best_table table;
} time_walk;

static stored_name key_of(game_kind kind)
{
    static const char *const levels[] = {"", " easy", " medium", " hard", " fiendish"};
    stored_name key;

    snprintf(key.text, sizeof key.text, TIMES_KEY "/%dx%dx%d %s%s%s", kind.size.width,
             kind.size.height, kind.size.mines, listing_rule_word(kind.rule),
             kind.rule == MS_RULE_NO_GUESS ? levels[kind.logic] : "",
             kind.auto_flags ? " auto-flags" : "");
    return key;
}

static bool read_time(const time_walk *walk, const char *name, best_time *t)
{
    stored_value value;

    return storage_get_bytes(walk->store, walk->key.text, name, &value) &&
           best_time_read(value_bytes(&value), t) == MS_OK;
}

static bool write_time(library *lib, game_kind kind, const best_time *t)
{
    ms_buffer bytes = {0};

    best_time_write(t, &bytes);
    return storage_set_bytes(lib->store, key_of(kind).text, keeper_name("", t->id, "").text,
                             &bytes);
}

static void collect_time(void *context, const char *name, int64_t written)
{
    time_walk *walk = context;
    best_time t;

    (void)written;
    if (read_time(walk, name, &t)) {
        best_table_insert(&walk->table, &t);
    }
}

/* Judged by time, not by absence from the table: another window may just have added a better one.
 */
static void prune_time(void *context, const char *name, int64_t written)
{
    const time_walk *walk = context;
    const best_table *kept = &walk->table;
    best_time t;

    (void)written;
    if (read_time(walk, name, &t) &&
        (kept->count == 0 || best_time_beats(&kept->best[kept->count - 1], &t))) {
        walk->store->set(walk->store, walk->key.text, name, NULL, false);
    }
}

best_table best_times_of(library *lib, game_kind kind)
{
    time_walk walk = {.store = lib->store, .key = key_of(kind)};

    lib->store->list_values(lib->store, walk.key.text, collect_time, &walk);
    return walk.table;
}

void best_times_reset(library *lib, game_kind kind)
{
    time_walk walk = {.store = lib->store, .key = key_of(kind)};

    lib->store->list_values(lib->store, walk.key.text, prune_time, &walk);
}

int best_times_add(library *lib, const best_table *before, const listed_game *win)
{
    const game_kind kind = kind_of(win);
    time_walk walk = {lib->store, key_of(kind), *before};
    best_time t = {win->id, win->ended_at_s, win->time_ms, win->bbbv, .had_pause = win->had_pause};

    name_copy(t.name, sizeof t.name, win->player);
    const int rank = best_table_insert(&walk.table, &t);
    if (rank == 0 || !write_time(lib, kind, &t)) {
        return 0;
    }
    if (walk.table.count == BEST_TIMES_KEPT) {
        lib->store->list_values(lib->store, walk.key.text, prune_time, &walk);
    }
    return rank;
}

void best_times_remove(library *lib, const listed_game *win)
{
    lib->store->set(lib->store, key_of(kind_of(win)).text, keeper_name("", win->id, "").text, NULL,
                    false);
}

void best_times_rename(library *lib, const listed_game *win, const char *player)
{
    const time_walk walk = {.store = lib->store, .key = key_of(kind_of(win))};
    best_time t;

    if (read_time(&walk, keeper_name("", win->id, "").text, &t)) {
        name_copy(t.name, sizeof t.name, player);
        write_time(lib, kind_of(win), &t);
    }
}

typedef struct {
    library *lib;
    game_kinds *kinds;
} kind_walk;

static void collect_kind(void *context, const char *name, int64_t written)
{
    enum { LEVELS = MS_LOGIC_FIENDISH + 1 };
    const kind_walk *walk = context;
    ms_size size;

    (void)written;
    if (!scan_size((ms_bytes){(const uint8_t *)name, strcspn(name, " ")}, &size) ||
        ms_size_check(size) != MS_OK) {
        return;
    }
    for (int i = 0; i < RULE_UNKNOWN * LEVELS * 2; i++) {
        const game_kind kind = {size, i / 2 / LEVELS, (ms_logic)(i / 2 % LEVELS), i % 2};
        if (strcmp(key_of(kind).text + sizeof TIMES_KEY, name) == 0) {
            if (best_times_of(walk->lib, kind).count > 0) {
                game_kinds_add(walk->kinds, kind);
            }
            return;
        }
    }
}

void best_times_list_kinds(library *lib, game_kinds *kinds)
{
    lib->store->list_keys(lib->store, TIMES_KEY, collect_kind, &(kind_walk){lib, kinds});
}

bool best_times_want_old(library *lib)
{
    uint32_t done = 0;
    return !storage_get_number(lib->store, "", OLD_TIMES_MARK, &done);
}

void best_times_take_old(library *lib, const uint32_t seconds[MS_CUSTOM],
                         const char *const names[MS_CUSTOM])
{
    bool written = best_times_want_old(lib);

    for (ms_level level = MS_BEGINNER; level < MS_CUSTOM && written; level++) {
        if (seconds[level] > 0 && seconds[level] < NO_OLD_TIME_S) {
            /* A fixed id, so that a repeat after a crash adds nothing. */
            best_time t = {
                .id = level + 1U, .time_ms = (int32_t)seconds[level] * 1000, .imported = true};
            name_clean(name_bytes(names[level]), t.name);
            written = write_time(lib, (game_kind){.size = ms_level_size(level)}, &t);
        }
    }
    if (written) {
        storage_set_number(lib->store, "", OLD_TIMES_MARK, 1);
    }
}
