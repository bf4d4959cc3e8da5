#include "library/backlog.h"

#include "game/grow.h"
#include "library/digests.h"
#include "library/id_map.h"
#include "library/keeper.h"

#define MARKS_KEY "Analysed"

/* Whether the log still reaches its mark, which it does not once it is removed or cut short. */
static bool load_mark(library *lib, const char *path, log_tail *tail)
{
    storage *s = lib->store;

    storage_get_number(s, MARKS_KEY, path, &tail->mark);
    return tail->mark == 0 || s->read(s, path, tail->mark - 1, 0, &tail->bytes) == READ_TOO_LARGE;
}

bool backlog_read(library *lib, backlog *b)
{
    if (!load_mark(lib, HISTORY_PATH, &b->list) || !load_mark(lib, DIGESTS_PATH, &b->digests)) {
        b->list.mark = b->digests.mark = 0;
    }
    return keeper_read_log(lib, HISTORY_PATH, b->list.mark, &b->list.bytes) == MS_OK &&
           b->list.bytes.size > 0 &&
           keeper_read_log(lib, DIGESTS_PATH, b->digests.mark, &b->digests.bytes) == MS_OK;
}

static bool add_game(backlog *b, const listed_game *game)
{
    lacking_game *games = grow(b->games, &b->capacity, b->count + 1, sizeof *games);

    if (games != NULL) {
        b->games = games;
        games[b->count++] = (lacking_game){game->id, game->ending};
    }
    return games != NULL;
}

/* An entry that is still being written lies past the new mark. */
static void pass_tail(log_tail *tail, size_t whole)
{
    tail->mark += (uint32_t)whole;
    ms_buffer_free(&tail->bytes);
}

ms_status backlog_survey(backlog *b)
{
    reader in = {.bytes = buffer_bytes(&b->digests.bytes)};
    id_map analysed = {0};
    listing_entry entry;
    size_t whole = 0;
    bool fits = true;

    for (uint64_t key = 0; fits && digests_next_entry(&in, &key) >= 0; whole = in.at) {
        fits = id_map_put(&analysed, key, 0);
    }
    pass_tail(&b->digests, whole);
    in = (reader){.bytes = buffer_bytes(&b->list.bytes)};
    for (whole = 0; fits && listing_next(&in, &entry); whole = in.at) {
        fits = (entry.kind != LISTING_END && entry.kind != LISTING_REWRITE) ||
               id_map_get(&analysed, digests_key(entry.game.id, entry.game.ending)) >= 0 ||
               (id_map_put(&analysed, digests_key(entry.game.id, entry.game.ending), 0) &&
                add_game(b, &entry.game));
    }
    pass_tail(&b->list, whole);
    id_map_free(&analysed);
    return fits ? MS_OK : MS_NO_MEMORY;
}

void backlog_store_marks(library *lib, const backlog *b)
{
    storage_set_number(lib->store, MARKS_KEY, HISTORY_PATH, b->list.mark);
    storage_set_number(lib->store, MARKS_KEY, DIGESTS_PATH, b->digests.mark);
}

void backlog_free(backlog *b)
{
    ms_buffer_free(&b->list.bytes);
    ms_buffer_free(&b->digests.bytes);
    free(b->games);
    *b = (backlog){0};
}
