#include "library/importing.h"

#include "formats/game_file.h"
#include "formats/name.h"
#include "library/best_times.h"
#include "library/describe.h"
#include "library/index/digests.h"
#include "library/players.h"
#include "library/replays.h"
#include "library/state.h"

#include <string.h>

/* The game's own format knows more of how a game was played than a document holds. */
static uint64_t take_own_fields(ms_bytes bytes, game_record *record)
{
    game_record own = {0};

    if (bytes_start_with(bytes, GAME_FILE_TAG) && game_file_read(bytes, &own, NULL) == MS_OK) {
        record->logic = own.logic;
        record->auto_flags = own.auto_flags;
        record->had_pause = own.had_pause;
        record->rule_unknown = own.rule_unknown;
    }
    const uint64_t id = own.id;
    record_free(&own);
    return id;
}

static ms_status prepare(ms_solver *solver, ms_bytes bytes, const ms_document *document,
                         prepared_game *game)
{
    const ms_replay *replay = &document->replay;
    const bool known = document->known_board || replay->setup != NULL;
    game_record record = {.rule = document->rule,
                          .origin = ORIGIN_IMPORTED,
                          .standing = known ? STANDING_KNOWN_BOARD : STANDING_RANKED,
                          .dealt = true,
                          .start_cell = MS_NO_CELL,
                          .replay = *replay};
    bool played = false;

    if (document->kind != MS_DOCUMENT_REPLAY || replay->event_count == 0) {
        return MS_NO_MOVES;
    }
    record.standing = document->helped ? STANDING_ASSISTED : record.standing;
    record.elapsed_ms = replay->events[replay->event_count - 1].time_ms;
    game->own_id = take_own_fields(bytes, &record);
    ms_status status = describe_kept_game(&record, &game->row, &played);
    status = status == MS_OK && !played ? MS_NO_MOVES : status;
    status = status == MS_OK ? digest_of(solver, replay, record.rule, &game->summary) : status;
    game->row.id = record.id = game->row.identity;
    game->row.player = "";
    game->row.verdict = digest_verdict(&game->summary);
    memcpy(game->player, replay->player, sizeof game->player);
    return status == MS_OK ? game_file_write(&record, &game->file) : status;
}

ms_status importing_prepare(ms_solver *solver, ms_bytes bytes, ms_format format,
                            const ms_read_options *options, prepared_game *game, ms_error *error)
{
    static const ms_read_options none = {0};
    ms_document document;
    prepared_game made = {0};

    options = options != NULL ? options : &none;
    if (ms_document_read_with(bytes, format, options, &document, error) != MS_OK) {
        return error->status;
    }
    made.name_code_page = document.name_code_page;
    made.renames = document.name_code_page != 0 && options->chosen_code_page != 0 &&
                   strstr(document.replay.player, NAME_UNREADABLE) == NULL;
    error->status = prepare(solver, bytes, &document, &made);
    ms_document_free(&document);
    if (error->status == MS_OK) {
        *game = made;
    } else {
        importing_free(&made);
    }
    return error->status;
}

void importing_free(prepared_game *game)
{
    ms_buffer_free(&game->file);
    *game = (prepared_game){0};
}

static const listed_game *find_known(const game_index *index, const prepared_game *game)
{
    const listed_game *own = game->own_id != 0 ? game_index_find(index, game->own_id) : NULL;

    /* Without an identity, a row's id is all there is to go by. */
    if (own != NULL && (own->identity == 0 || own->identity == game->row.identity)) {
        return own;
    }
    return game_index_find_same(index, game->row.identity);
}

/* Every code page keeps the ASCII that a name starts with. */
static bool may_be_one_name(const char *a, const char *b)
{
    while (*a == *b && *a != '\0' && (uint8_t)*a < 0x80) {
        a++;
        b++;
    }
    return (uint8_t)*a >= 0x80 && (uint8_t)*b >= 0x80;
}

static bool needs_renaming(const listed_game *known, const prepared_game *game)
{
    return game->renames && mode_of(known->origin)->imported &&
           may_be_one_name(known->player, game->player) && strcmp(known->player, game->player) != 0;
}

/* The kept replay may have come from a richer file, so only its name changes. */
static void commit_renamed(storage *s, const listed_game *known, const char player[MS_NAME_BYTES],
                           ms_buffer *rows)
{
    listed_game row = *known;
    game_record record = {0};
    ms_buffer file = {0};

    row.player = player;
    if (replays_load(s, row.id, &record) == MS_OK) {
        memcpy(record.replay.player, player, sizeof record.replay.player);
        if (game_file_write(&record, &file) == MS_OK) {
            replays_commit(s, known, row, buffer_bytes(&file), WORTH_KEEPING, rows);
        }
    }
    ms_buffer_free(&file);
    record_free(&record);
}

/* A game of the player's stays theirs under its new name. */
static void claim_new_names(library *lib, const prepared_game *games, int count)
{
    for (int i = 0; i < count; i++) {
        const listed_game *known =
            games[i].renames ? find_known(library_index(lib), &games[i]) : NULL;
        if (known != NULL && known->mine && needs_renaming(known, &games[i])) {
            found_player player = {.mine = true};
            memcpy(player.name, games[i].player, sizeof player.name);
            players_answer(lib, &player, 1);
        }
    }
}

ms_status importing_add(library *lib, const prepared_game *games, int count, int *added)
{
    claim_new_names(lib, games, count);

    const game_index *index = library_index(lib);
    int64_t turn = game_index_next_turn(index, 0);
    id_map in_batch = {0};
    ms_buffer rows = {0};
    ms_buffer digests = {0};
    const ms_status status =
        id_map_reserve(&in_batch, count) ? library_index_status(lib) : MS_NO_MEMORY;

    *added = 0;
    for (int i = 0; i < count && status == MS_OK; i++) {
        const listed_game *known = find_known(index, &games[i]);
        listed_game row = known != NULL ? *known : games[i].row;
        const bool takes_name = known == NULL || needs_renaming(known, &games[i]);
        const bool is_kept = known != NULL && listed_may_have_replay(known);
        if (id_map_get(&in_batch, row.id) >= 0 || (is_kept && !takes_name)) {
            continue;
        }
        id_map_put(&in_batch, row.id, i);
        if (is_kept) {
            commit_renamed(lib->store, known, games[i].player, &rows);
            continue;
        }
        row.player = takes_name ? games[i].player : row.player;
        if (known == NULL) {
            row.turn = turn++;
            ++*added;
        }
        replays_commit(lib->store, game_index_row(index, row.id), row, buffer_bytes(&games[i].file),
                       WORTH_KEEPING, &rows);
        digests_write_entry(row.id, row.ending, &games[i].summary, &digests);
    }
    id_map_free(&in_batch);
    ledger_add_derived(&lib->ledger, lib->store, LOG_LIST, &rows);
    ledger_add_derived(&lib->ledger, lib->store, LOG_DIGESTS, &digests);
    return status;
}

const char *importing_listed_name(library *lib, const prepared_game *game)
{
    const listed_game *known = find_known(library_index(lib), game);

    return known != NULL && may_be_one_name(known->player, game->player) ? known->player
                                                                         : game->player;
}

int importing_unsaved(library *lib)
{
    return storage_waiting(lib->store, EVERY_COMMIT);
}

bool importing_is_settled(library *lib)
{
    return storage_is_settled(lib->store, EVERY_COMMIT);
}

void importing_finish(library *lib)
{
    best_times_store_all(lib);
}
