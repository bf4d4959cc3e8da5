/* Taking rows in, and putting them in order. */
#include "formats/hash.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "game/grow.h"
#include "library/index/index_building.h"
#include "library/index/index_parts.h"

#include <string.h>

const player_name *index_name_of(const listed_game *row)
{
    return (const player_name *)(const void *)(row->player - offsetof(player_name, text));
}

const char *index_keep_name(game_index *index, ms_bytes stored)
{
    int known = id_map_get(&index->names_by_key, hash_id(stored));
    char text[MS_NAME_BYTES];

    if (known < 0) {
        name_clean(stored, text);
        known = id_map_get(&index->names_by_key, game_index_name_key(text));
    }
    if (known >= 0) {
        return index->names[known]->text;
    }
    const char *nameless = index->name_count > 0 ? index->names[0]->text : "";
    player_name **names = (player_name **)grow((void *)index->names, &index->name_capacity,
                                               index->name_count + 1, sizeof(player_name *));
    player_name *name = calloc(1, sizeof *name + strlen(text) + 1);
    index->names = names != NULL ? names : index->names;
    if (names == NULL || name == NULL ||
        !id_map_put(&index->names_by_key, game_index_name_key(text), index->name_count)) {
        free(name);
        index->incomplete = true;
        return nameless;
    }
    name->place = index->name_count;
    names[index->name_count++] = name;
    return memcpy(name->text, text, strlen(text) + 1);
}

static listed_game *row_of(const game_index *index, uint64_t id)
{
    return (listed_game *)game_index_row(index, id);
}

static bool is_time_alone(const listed_game *row)
{
    return mode_of(row->origin)->listed == LISTED_NEVER;
}

/* A game is listed once: a later end replaces an unranked one, and nothing replaces a ranked one.
 */
static bool outdoes(const listed_game *row, const listed_game *known)
{
    if (is_time_alone(row) != is_time_alone(known)) {
        return is_time_alone(known);
    }
    if (row->revivals != known->revivals) {
        return row->revivals > known->revivals;
    }
    if (row->ending != known->ending) {
        return row->ending > known->ending ? known->standing != STANDING_RANKED
                                           : row->standing == STANDING_RANKED;
    }
    return row->revision > known->revision;
}

bool game_index_lacks_row(const game_index *index, const listed_game *row)
{
    const listed_game *known = row_of(index, row->id);
    return known == NULL || outdoes(row, known);
}

static void add_row(game_index *index, const listed_game *row)
{
    listed_game *rows = grow(index->rows, &index->row_capacity, index->row_count + 1, sizeof *rows);

    index->rows = rows != NULL ? rows : index->rows;
    if (rows == NULL || !id_map_put(&index->rows_by_id, row->id, index->row_count)) {
        index->incomplete = true;
        return;
    }
    index->out_of_order |= index->row_count > 0 && row->turn <= index->latest_turn;
    rows[index->row_count++] = *row;
}

static void put_row(game_index *index, listed_game *known, listed_game row, ms_bytes player)
{
    row.player = index_keep_name(index, player);
    if (known == NULL) {
        add_row(index, &row);
    } else {
        if (row.verdict == MS_VERDICT_NONE && listed_life(known) == listed_life(&row)) {
            row.verdict = known->verdict;
        }
        index->out_of_order |= row.turn != known->turn;
        index->linked = 0;
        *known = row;
    }
    index->latest_turn = row.turn > index->latest_turn ? row.turn : index->latest_turn;
}

void game_index_take_row(game_index *index, const listed_game *row)
{
    if (game_index_lacks_row(index, row)) {
        put_row(index, row_of(index, row->id), *row, name_bytes(row->player));
    }
}

/* Versions 1 and 2 had no turns or revisions: the order of their entries said it all. */
static void take_old_entry(game_index *index, listed_game *known, listing_entry *entry)
{
    listed_game *game = &entry->game;
    fact deletion;

    game_index_fact(index, FACT_DELETED, game->id, &deletion);
    const bool revives = deletion.value > 0 && deletion.serial == 0;
    if (entry->kind == LISTING_END || entry->kind == LISTING_REWRITE) {
        const int64_t now_s = mode_of(game->origin)->imported ? 0 : game->ended_at_s;
        game->turn = known != NULL ? known->turn : game_index_next_turn(index, now_s);
        if (known == NULL || revives || entry->kind == LISTING_REWRITE || outdoes(game, known)) {
            put_row(index, known, *game, entry->player);
        }
        if (revives) {
            index_take_old_fact(index, FACT_DELETED, game->id, 0);
        }
    } else if (known != NULL && entry->kind == LISTING_PLAYER && known->ending == game->ending) {
        known->player = index_keep_name(index, entry->player);
    } else if (known != NULL && entry->kind == LISTING_STAR) {
        index_take_old_fact(index, FACT_STARRED, game->id, game->starred);
    } else if (known != NULL && entry->kind == LISTING_DELETE) {
        index_take_old_fact(index, FACT_DELETED, game->id, listed_life(known) + 1);
    }
}

static void take_entry(game_index *index, listing_entry *entry)
{
    const listed_game *game = &entry->game;
    listed_game *known = entry->kind != LISTING_FACT ? row_of(index, game->id) : NULL;

    if (entry->kind == LISTING_FACT) {
        game_index_take_fact(index, &entry->fact);
    } else if (entry->kind == LISTING_VERDICT) {
        if (known != NULL && known->ending == game->ending && known->outcome == ENDED_LOST) {
            known->verdict = game->verdict;
        }
    } else if (game->turn != 0) {
        if (known == NULL || outdoes(game, known)) {
            put_row(index, known, *game, entry->player);
        }
    } else if (known == NULL || known->revision == 0) {
        take_old_entry(index, known, entry);
    }
}

/* Growing step by step would copy a long list several times. Without memory, it comes to that. */
static void make_room(game_index *index, size_t log_bytes)
{
    enum { USUAL_BYTES_PER_GAME = 90 };
    const int likely = index->row_count + (int)(log_bytes / USUAL_BYTES_PER_GAME);
    listed_game *rows = likely > 2 * index->row_capacity
                            ? realloc(index->rows, (size_t)likely * sizeof *rows)
                            : NULL;

    if (rows != NULL) {
        index->rows = rows;
        index->row_capacity = likely;
        id_map_reserve(&index->rows_by_id, likely);
    }
}

size_t game_index_take_entries(game_index *index, ms_bytes entries)
{
    listing_entry batch[ID_MAP_BATCH];
    reader in = {.bytes = entries};

    make_room(index, entries.size);
    for (int count = ID_MAP_BATCH; count == ID_MAP_BATCH;) {
        for (count = 0; count < ID_MAP_BATCH && listing_next(&in, &batch[count]); count++) {
            id_map_expect(&index->rows_by_id, batch[count].game.id);
        }
        for (int i = 0; i < count; i++) {
            take_entry(index, &batch[i]);
        }
    }
    return in.at;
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

static void order_names(game_index *index)
{
    const size_t size = (size_t)index->name_count * sizeof(player_name *);
    player_name **sorted = (player_name **)malloc(size);

    if (sorted == NULL) {
        return;
    }
    memcpy((void *)sorted, (const void *)index->names, size);
    qsort((void *)sorted, (size_t)index->name_count, sizeof(player_name *), by_text);
    for (int i = 0; i < index->name_count; i++) {
        sorted[i]->order = i;
    }
    index->ordered_names = index->name_count;
    free((void *)sorted);
}

static int by_turn(const void *a, const void *b)
{
    const listed_game *first = a;
    const listed_game *second = b;

    return first->turn != second->turn ? (first->turn > second->turn) - (first->turn < second->turn)
                                       : (first->id > second->id) - (first->id < second->id);
}

static void order_rows(game_index *index)
{
    qsort(index->rows, (size_t)index->row_count, sizeof *index->rows, by_turn);
    for (int i = 0; i < index->row_count; i++) {
        index->incomplete |= !id_map_put(&index->rows_by_id, index->rows[i].id, i);
    }
    index->out_of_order = false;
    index->linked = 0;
}

ms_status game_index_settle(game_index *index)
{
    if (index->ordered_names < index->name_count) {
        order_names(index);
    }
    if (index->out_of_order) {
        order_rows(index);
    }
    index_link_rows(index);
    return index->incomplete ? MS_NO_MEMORY : MS_OK;
}
