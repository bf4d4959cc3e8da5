#include "library/game_index.h"

#include "formats/lines.h"
#include "formats/name.h"
#include "game/grow.h"
#include "library/best_times.h"
#include "library/id_map.h"
#include "library/replays.h"

#include <string.h>

/* Each name is kept once, however many games it has. */
typedef struct {
    int order;
    char text[];
} player_name;

struct game_index {
    library *lib;
    size_t bytes_read;
    ms_buffer fetched; /* what follows those, until it is parsed */
    listed_game *rows;
    int row_count;
    int row_capacity;
    id_map rows_by_id;
    player_name **names;
    int name_count;
    int name_capacity;
    id_map names_by_id;
};

game_index *game_index_open(library *lib)
{
    game_index *index = calloc(1, sizeof *index);

    if (index != NULL) {
        index->lib = lib;
    }
    return index;
}

void game_index_close(game_index *index)
{
    if (index != NULL) {
        for (int i = 0; i < index->name_count; i++) {
            free(index->names[i]);
        }
        free((void *)index->names);
        free(index->rows);
        ms_buffer_free(&index->fetched);
        id_map_free(&index->rows_by_id);
        id_map_free(&index->names_by_id);
        free(index);
    }
}

/* NULL for lack of memory. */
static const char *keep_name(game_index *index, ms_bytes stored)
{
    const uint64_t id = id_of_bytes(ID_OF_NOTHING, stored);
    const int known = id_map_get(&index->names_by_id, id);
    char text[MS_NAME_BYTES];

    if (known >= 0) {
        return index->names[known]->text;
    }
    name_clean(stored, text);
    player_name **names = (player_name **)grow((void *)index->names, &index->name_capacity,
                                               index->name_count + 1, sizeof(player_name *));
    player_name *name = calloc(1, sizeof *name + strlen(text) + 1);
    index->names = names != NULL ? names : index->names;
    if (names == NULL || name == NULL || !id_map_put(&index->names_by_id, id, index->name_count)) {
        free(name);
        return NULL;
    }
    names[index->name_count++] = name;
    return memcpy(name->text, text, strlen(text) + 1);
}

static int by_text(const void *a, const void *b)
{
    const uint8_t *first = (const uint8_t *)(*(player_name *const *)a)->text;
    const uint8_t *second = (const uint8_t *)(*(player_name *const *)b)->text;

    for (; *first != 0 && scan_lower(*first) == scan_lower(*second); first++) {
        second++;
    }
    return scan_lower(*first) - scan_lower(*second);
}

static bool order_names(const game_index *index)
{
    const size_t size = (size_t)index->name_count * sizeof(player_name *);
    player_name **sorted = (player_name **)malloc(size);

    if (sorted == NULL) {
        return false;
    }
    memcpy((void *)sorted, (const void *)index->names, size);
    qsort((void *)sorted, (size_t)index->name_count, sizeof(player_name *), by_text);
    for (int i = 0; i < index->name_count; i++) {
        sorted[i]->order = i;
    }
    free((void *)sorted);
    return true;
}

int game_index_player_order(const listed_game *row)
{
    int order = 0;

    memcpy(&order, row->player - offsetof(player_name, text), sizeof order);
    return order;
}

static listed_game *row_of(const game_index *index, uint64_t id)
{
    const int at = id_map_get(&index->rows_by_id, id);
    return at >= 0 ? &index->rows[at] : NULL;
}

static bool add_row(game_index *index, const listed_game *game)
{
    listed_game *rows = grow(index->rows, &index->row_capacity, index->row_count + 1, sizeof *rows);

    index->rows = rows != NULL ? rows : index->rows;
    if (rows == NULL || !id_map_put(&index->rows_by_id, game->id, index->row_count)) {
        return false;
    }
    rows[index->row_count++] = *game;
    return true;
}

/* A game is listed once: a later end replaces an unranked one, and nothing replaces a ranked one.
 * The first release gave each row an id of its own, and said when one replaced another. */
static bool take_end(game_index *index, listed_game *row, const listing_entry *entry)
{
    const listed_game *game = &entry->game;

    if (row == NULL || (game->ending == 0 && entry->kind == LISTING_END)) {
        return add_row(index, game);
    }
    if (row->deleted || entry->kind == LISTING_REWRITE ||
        (game->ending > row->ending && row->standing != STANDING_RANKED)) {
        const bool starred = row->starred && !row->deleted;
        *row = *game;
        row->starred = starred;
    }
    return true;
}

static bool take_entry(game_index *index, listing_entry *entry)
{
    const listing_kind kind = entry->kind;
    listed_game *row = row_of(index, entry->game.id);

    if (kind == LISTING_END || kind == LISTING_REWRITE || kind == LISTING_PLAYER) {
        entry->game.player = keep_name(index, entry->player);
        if (entry->game.player == NULL || kind != LISTING_PLAYER) {
            return entry->game.player != NULL && take_end(index, row, entry);
        }
    }
    if (row == NULL) {
        return true;
    }
    const bool current = row->ending == entry->game.ending;
    if (kind == LISTING_VERDICT && current && row->outcome == ENDED_LOST) {
        row->verdict = entry->game.verdict;
    } else if (kind == LISTING_PLAYER && current) {
        row->player = entry->game.player;
    } else if (kind == LISTING_STAR) {
        row->starred = entry->game.starred;
    } else if (kind == LISTING_DELETE) {
        row->deleted = true;
    }
    return true;
}

/* Growing step by step would copy a long list several times. Without memory, it comes to that. */
static void make_room(game_index *index, size_t log_bytes)
{
    enum { FEWEST_BYTES_PER_GAME = 48, USUAL_BYTES_PER_GAME = 80 };
    const int most = index->row_count + (int)(log_bytes / FEWEST_BYTES_PER_GAME);
    listed_game *rows =
        most > 2 * index->row_capacity ? realloc(index->rows, (size_t)most * sizeof *rows) : NULL;

    if (rows != NULL) {
        index->rows = rows;
        index->row_capacity = most;
    }
    id_map_reserve(&index->rows_by_id, index->row_count + (int)(log_bytes / USUAL_BYTES_PER_GAME));
}

/* Gives how many entries it took, or -1 for lack of memory. */
static int take_batch(game_index *index, reader *in)
{
    listing_entry entries[ID_MAP_BATCH];
    size_t sizes[ID_MAP_BATCH];
    int count = 0;

    for (size_t at = in->at; count < ID_MAP_BATCH && listing_next(in, &entries[count]);
         at = in->at) {
        id_map_expect(&index->rows_by_id, entries[count].game.id);
        sizes[count++] = in->at - at;
    }
    for (int i = 0; i < count; i++) {
        if (!take_entry(index, &entries[i])) {
            return -1;
        }
        index->bytes_read += sizes[i];
    }
    return count;
}

ms_status game_index_fetch(game_index *index)
{
    ms_buffer_free(&index->fetched);
    const ms_status status =
        keeper_read_log(index->lib, HISTORY_PATH, index->bytes_read, &index->fetched);
    if (status != MS_OK) {
        ms_buffer_free(&index->fetched);
    }
    return status;
}

ms_status game_index_parse(game_index *index)
{
    const int names_before = index->name_count;
    reader in = {.bytes = buffer_bytes(&index->fetched)};
    ms_status status = MS_OK;

    make_room(index, in.bytes.size);
    for (int taken = ID_MAP_BATCH; status == MS_OK && taken == ID_MAP_BATCH;) {
        taken = take_batch(index, &in);
        status = taken >= 0 ? MS_OK : MS_NO_MEMORY;
    }
    ms_buffer_free(&index->fetched);
    return index->name_count == names_before || order_names(index) ? status : MS_NO_MEMORY;
}

ms_status game_index_refresh(game_index *index)
{
    const ms_status status = game_index_fetch(index);
    return status == MS_OK ? game_index_parse(index) : status;
}

const listed_game *game_index_rows(const game_index *index, int *count)
{
    *count = index->row_count;
    return index->rows;
}

const listed_game *game_index_find(const game_index *index, uint64_t id)
{
    const listed_game *row = row_of(index, id);
    return row != NULL && !row->deleted ? row : NULL;
}

void game_index_star(game_index *index, const uint64_t *ids, int count, bool starred)
{
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        listed_game *row = row_of(index, ids[i]);
        if (row != NULL && row->starred != starred) {
            row->starred = starred;
            listing_write(LISTING_STAR, row, &entries);
        }
    }
    keeper_write(index->lib, (file_change){.kind = CHANGE_APPEND, .path = HISTORY_PATH}, &entries);
}

/* The list changes first, so that a crash leaves a stray file rather than a game with no replay. */
void game_index_delete(game_index *index, const uint64_t *ids, int count)
{
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        const listed_game *row = game_index_find(index, ids[i]);
        if (row != NULL) {
            listing_write(LISTING_DELETE, row, &entries);
        }
    }
    const bool listed = keeper_write(
        index->lib, (file_change){.kind = CHANGE_APPEND, .path = HISTORY_PATH}, &entries);
    for (int i = 0; i < count && listed; i++) {
        listed_game *row = row_of(index, ids[i]);
        if (row == NULL || row->deleted) {
            continue;
        }
        row->deleted = true;
        replays_remove(index->lib, row->id);
        if (listed_is_ranked(row) && row->outcome == ENDED_WON) {
            best_times_remove(index->lib, row);
        }
    }
}
