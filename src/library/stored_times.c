#include "library/stored_times.h"

#include "formats/hash.h"
#include "formats/lines.h"
#include "library/journals.h"
#include "library/storage/values.h"

#include <stdio.h>
#include <string.h>

static stored_name key_of(game_kind kind)
{
    const bool has_logic = kind.rule == MS_RULE_NO_GUESS && kind.logic != MS_LOGIC_ANY;
    stored_name key;

    snprintf(key.text, sizeof key.text, TIMES_KEY "/%dx%dx%d %s%s%s%s", kind.size.width,
             kind.size.height, kind.size.mines, listing_rule_word(kind.rule), has_logic ? " " : "",
             has_logic ? listing_logic_word(kind.logic) : "", kind.auto_flags ? " auto-flags" : "");
    return key;
}

static void collect_kind(void *context, const found_name *found)
{
    enum { LEVELS = MS_LOGIC_FIENDISH + 1 };
    const ms_bytes first_word = {(const uint8_t *)found->name, strcspn(found->name, " ")};
    ms_size size;

    if (!found->is_folder || !scan_size(first_word, &size) || ms_size_check(size) != MS_OK) {
        return;
    }
    for (int i = 0; i < RULE_UNKNOWN * LEVELS * 2; i++) {
        const game_kind kind = {size, i / 2 / LEVELS, (ms_logic)(i / 2 % LEVELS), i % 2};
        if (strcmp(key_of(kind).text + sizeof TIMES_KEY, found->name) == 0) {
            game_kinds_add(context, kind);
            return;
        }
    }
}

void stored_times_list_kinds(storage *s, game_kinds *kinds)
{
    (void)storage_list_values(s, TIMES_KEY, collect_kind, kinds);
}

typedef struct {
    storage *store;
    stored_name key;
    time_visitor visit;
    void *context;
    bool passed_over;
} time_walk;

static void read_time(void *context, const found_name *found)
{
    time_walk *walk = context;
    stored_value value;
    best_time t;
    ms_status status = found->is_folder
                           ? MS_MISSING
                           : storage_get_bytes(walk->store, walk->key.text, found->name, &value);

    status = status == MS_OK ? best_time_read(value_bytes(&value), &t) : status;
    if (status == MS_OK || status == MS_DAMAGED || status == MS_TRUNCATED) {
        walk->visit(walk->context, found->name, status == MS_OK ? &t : NULL);
    } else {
        walk->passed_over |= status != MS_MISSING;
    }
}

bool stored_times_visit(storage *s, game_kind kind, time_visitor visit, void *context)
{
    time_walk walk = {s, key_of(kind), visit, context, false};

    return storage_list_values(s, walk.key.text, read_time, &walk) == MS_OK && !walk.passed_over;
}

bool stored_times_write(storage *s, game_kind kind, const best_time *t)
{
    ms_buffer bytes = {0};

    best_time_write(t, &bytes);
    return storage_set_bytes(s, key_of(kind).text, stored_name_of("", t->id, "").text, &bytes);
}

/* The original game's times go by what they say, so that two computers' can be joined. */
listed_game stored_times_row(game_kind kind, const best_time *t)
{
    const uint64_t told = HASH_START + kind_order(kind) * 1000003 + (uint64_t)t->time_ms;
    const uint8_t alone = t->imported ? ORIGIN_IMPORTED_TIME : ORIGIN_TIME_ALONE;

    return (listed_game){.id = t->from_winmine ? hash_bytes(told, t->name, strlen(t->name)) : t->id,
                         .ended_at_s = t->won_at_s,
                         .turn = t->won_at_s * 1000 + 1,
                         .player = t->name,
                         .size = kind.size,
                         .time_ms = t->time_ms,
                         .revision = 1,
                         .bbbv = (uint16_t)t->bbbv,
                         .solved_bbbv = (uint16_t)t->bbbv,
                         .rule = (uint8_t)kind.rule,
                         .logic = (uint8_t)kind.logic,
                         .origin = t->from_winmine ? ORIGIN_WINMINE : alone,
                         .auto_flags = kind.auto_flags,
                         .had_pause = t->had_pause};
}

typedef struct {
    storage *store;
    const game_index *index;
    game_kind kind;
    const best_table *table;
    time_treatment how;
    bool stored[BEST_TIMES_KEPT];
    int wrong;
} comparison;

static bool is_wrong(comparison *c, const best_time *t)
{
    const uint64_t id = stored_times_row(c->kind, t).id;

    for (int i = 0; i < c->table->count; i++) {
        const best_time *wanted = &c->table->best[i];
        if (wanted->id == id) {
            /* One that differs is written over. */
            c->stored[i] |= wanted->time_ms == t->time_ms && strcmp(wanted->name, t->name) == 0;
            return false;
        }
    }
    return game_index_row(c->index, id) != NULL ||
           (c->how != TIMES_UPDATE && journals_has(c->store, id));
}

static void compare_time(void *context, const char *name, const best_time *t)
{
    comparison *c = context;

    if (t != NULL ? is_wrong(c, t) : c->how != TIMES_UPDATE) {
        c->wrong++;
        if (c->how != TIMES_COUNT) {
            storage_set(c->store, key_of(c->kind).text, name, NULL);
        }
    }
}

/* The oldest goes first: were it missing after a crash, that would look like an old reset. */
static int oldest_unstored(const comparison *c)
{
    int oldest = -1;

    for (int i = 0; i < c->table->count; i++) {
        if (!c->stored[i] &&
            (oldest < 0 || c->table->best[i].won_at_s < c->table->best[oldest].won_at_s)) {
            oldest = i;
        }
    }
    return oldest;
}

int stored_times_compare(storage *s, const game_index *index, game_kind kind,
                         const best_table *table, time_treatment how)
{
    comparison c = {s, index, kind, table, how, {false}, 0};

    stored_times_visit(s, kind, compare_time, &c);
    for (int i = oldest_unstored(&c); i >= 0; i = oldest_unstored(&c)) {
        c.stored[i] = true;
        c.wrong++;
        if (how != TIMES_COUNT) {
            stored_times_write(s, kind, &table->best[i]);
        }
    }
    return c.wrong;
}
