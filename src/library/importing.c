#include "library/importing.h"

#include "formats/game_file.h"
#include "library/describe.h"
#include "library/digests.h"
#include "library/id_map.h"
#include "library/replays.h"

#include <string.h>

/* Of what every format keeps alike, so that a converted copy is the same game. */
static uint64_t id_of_game(const ms_layout *mines, const listed_game *row)
{
    const uint32_t figures[] = {(uint32_t)row->size.width, (uint32_t)row->time_ms, row->solved_bbbv,
                                (uint32_t)row->clicks, row->outcome};
    uint8_t bytes[sizeof figures];

    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(figures[i / 4] >> i % 4 * 8);
    }
    return id_of_bytes(id_of_bytes(ID_OF_NOTHING, (ms_bytes){bytes, sizeof bytes}),
                       (ms_bytes){mines->mines, (size_t)ms_cell_count(mines->size)});
}

static uint64_t own_id_of(ms_bytes bytes)
{
    game_record record = {0};
    const bool own =
        bytes_start_with(bytes, GAME_FILE_TAG) && game_file_read(bytes, &record, NULL) == MS_OK;
    const uint64_t id = own ? record.id : 0;

    record_free(&record);
    return id;
}

static ms_status make_row(game_record *record, listed_game *row)
{
    const ms_replay *replay = &record->replay;
    ms_measures measures;
    timeline line;
    const ms_status status = timeline_open(&line, replay);

    if (status != MS_OK) {
        return status;
    }
    timeline_seek(&line, replay, replay->event_count);
    const bool played = line.play.game.phase != MS_READY && line.last_cell != MS_NO_CELL;
    record->elapsed_ms = played ? replay->events[replay->event_count - 1].time_ms : 0;
    *row = describe_game(record, &line, &measures);
    timeline_close(&line);
    row->player = "";
    row->time_ms = replay->stated_time_ms != MS_NO_TIME ? replay->stated_time_ms : row->time_ms;
    if (timestamp_format(replay->started_at_s).text[0] != '\0') {
        row->ended_at_s = replay->started_at_s + row->time_ms / 1000;
    }
    row->id = record->id = id_of_game(&replay->layout, row);
    return played ? MS_OK : MS_NO_MOVES;
}

static ms_status prepare(ms_solver *solver, const ms_document *document, prepared_game *game)
{
    game_record record = {.rule = document->rule,
                          .origin = ORIGIN_IMPORTED,
                          .standing =
                              document->known_board ? STANDING_KNOWN_BOARD : STANDING_RANKED,
                          .dealt = true,
                          .start_cell = MS_NO_CELL,
                          .replay = document->replay};
    ms_status status =
        document->kind == MS_DOCUMENT_REPLAY ? make_row(&record, &game->row) : MS_NO_MOVES;

    status = status == MS_OK ? digest_of(solver, &record.replay, &game->summary) : status;
    game->row.verdict = game->summary.fatal;
    memcpy(game->player, record.replay.player, sizeof game->player);
    return status == MS_OK ? game_file_write(&record, &game->file) : status;
}

ms_status importing_prepare(ms_solver *solver, ms_bytes bytes, ms_format format, ms_decoder decode,
                            prepared_game *game, ms_error *error)
{
    ms_document document;
    prepared_game made = {0};

    if (ms_document_read(bytes, format, decode, &document, error) != MS_OK) {
        return error->status;
    }
    made.own_id = own_id_of(bytes);
    error->status = prepare(solver, &document, &made);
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

static void write_replay(library *lib, const prepared_game *game)
{
    lib->store->change(lib->store, &(file_change){.kind = CHANGE_REPLACE,
                                                  .path = replays_path(game->row.id).text,
                                                  .bytes = buffer_bytes(&game->file),
                                                  .unflushed = true});
}

ms_status importing_add(library *lib, game_index *index, const prepared_game *games, int count,
                        int *added)
{
    id_map in_batch = {0};
    ms_buffer rows = {0};
    ms_buffer digests = {0};
    ms_status status = id_map_reserve(&in_batch, count) ? game_index_refresh(index) : MS_NO_MEMORY;

    for (int i = 0; i < count && status == MS_OK; i++) {
        listed_game row = games[i].row;
        if (id_map_get(&in_batch, row.id) >= 0 ||
            (games[i].own_id != 0 && game_index_find(index, games[i].own_id) != NULL)) {
            continue;
        }
        if (game_index_find(index, row.id) == NULL) {
            row.player = games[i].player;
            id_map_put(&in_batch, row.id, i);
            write_replay(lib, &games[i]);
            digests_write_entry(row.id, row.ending, &games[i].summary, &digests);
            status = listing_write(LISTING_END, &row, &rows);
        } else if (!storage_has_content(lib->store, replays_path(row.id).text)) {
            /* A full disk or a power cut kept the row and lost the replay. */
            write_replay(lib, &games[i]);
        }
    }
    *added = status == MS_OK ? in_batch.count : 0;
    id_map_free(&in_batch);
    digests_store_entries(lib, &digests);
    keeper_write(lib, (file_change){.kind = CHANGE_APPEND, .path = HISTORY_PATH, .vital = true},
                 &rows);
    return status;
}
