#include "library/replays.h"

#include "formats/game_file.h"
#include "library/storage/values.h"

#define LAST_GAME_NAME "LastGame"
#define OLD_LAST_PATH REPLAYS_FOLDER "/" OLD_LAST_NAME

/* A game given up within so many clicks is not worth being called the last game. */
enum { IDLE_CLICKS = 2 };

stored_name replays_path(uint64_t id)
{
    return stored_name_of(REPLAYS_FOLDER "/", id, ".msr");
}

stored_name replays_spare_path(uint64_t id)
{
    return stored_name_of(UNFINISHED_FOLDER "/", id, SPARE_ENDING);
}

void replays_commit(storage *s, const listed_game *known, listed_game row, ms_bytes game,
                    change_worth worth, ms_buffer *entries)
{
    const stored_name path = replays_path(row.id);
    const stored_name spare = replays_spare_path(row.id);
    ms_buffer file = {0};

    row.revivals = known != NULL ? (uint16_t)(known->revivals + known->deleted) : row.revivals;
    row.revision = known != NULL ? known->revision + 1 : 1;
    row.in_replay = true;
    row.file_bytes = 0;
    write_bytes(&file, game.data, game.size);
    listing_write_row(&row, &file);
    if (!file.failed &&
        storage_change(s, &(file_order){{CHANGE_REPLACE, path.text, .bytes = buffer_bytes(&file)},
                                        worth,
                                        .spare = spare.text})) {
        row.file_bytes = (uint32_t)file.size;
        listing_write_row(&row, entries);
    }
    ms_buffer_free(&file);
}

void replays_remove(storage *s, const listed_game *row)
{
    const stored_name place = row->ending == 0 ? replays_find(s, row->id) : replays_path(row->id);

    if (place.text[0] != '\0') {
        storage_change(
            s,
            &(file_order){{CHANGE_REMOVE, .path = place.text}, WORTH_ONE_TRY, .after = FACTS_PATH});
    }
}

static ms_status read_file(storage *s, const char *path, ms_buffer *file)
{
    return storage_read(s, path, 0, MS_MAX_FILE_BYTES, file, file);
}

static ms_status unpack(ms_status read, const ms_buffer *file, game_record *record)
{
    const ms_status status =
        read == MS_OK ? game_file_read(buffer_bytes(file), record, NULL) : read;

    if (status == MS_OK && !record->dealt) {
        record_free(record);
        return MS_NO_MOVES;
    }
    return status;
}

ms_status replays_read(storage *s, uint64_t id, ms_buffer *file, stored_name *place)
{
    game_record old_last = {0};

    *place = replays_path(id);
    ms_status status = read_file(s, place->text, file);
    if (status == MS_MISSING) {
        *place = replays_spare_path(id);
        status = read_file(s, place->text, file);
    }
    if (status != MS_MISSING) {
        return status;
    }
    *place = (stored_name){OLD_LAST_PATH};
    const bool is_old_last =
        unpack(read_file(s, place->text, file), file, &old_last) == MS_OK && old_last.id == id;
    record_free(&old_last);
    return is_old_last ? MS_OK : MS_MISSING;
}

stored_name replays_find(storage *s, uint64_t id)
{
    stored_name place = replays_path(id);
    ms_buffer file = {0};
    const bool found = storage_has_content(s, place.text) ||
                       (replays_read(s, id, &file, &place) == MS_OK && file.size > 0);

    ms_buffer_free(&file);
    return found ? place : (stored_name){""};
}

ms_status replays_load(storage *s, uint64_t id, game_record *record)
{
    ms_buffer file = {0};
    stored_name place;
    const ms_status status = unpack(replays_read(s, id, &file, &place), &file, record);

    if (status == MS_OK) {
        record->id = id;
    }
    ms_buffer_free(&file);
    return status;
}

bool replays_committed_end(storage *s, uint64_t id, uint32_t *ending)
{
    const stored_name places[] = {replays_path(id), replays_spare_path(id)};
    bool told = true;

    *ending = 0;
    for (int i = 0; i < 2; i++) {
        ms_buffer file = {0};
        game_record record = {0};
        const ms_status status = unpack(read_file(s, places[i].text, &file), &file, &record);
        if (status == MS_OK && record.ends_undone >= *ending) {
            *ending = record.ends_undone + 1;
        }
        told &= status != MS_UNREADABLE && status != MS_NO_MEMORY && status != MS_NEWER_VERSION;
        record_free(&record);
        ms_buffer_free(&file);
    }
    return told;
}

bool replays_could_be_last(const listed_game *row)
{
    return listed_is_shown(row) && !mode_of(row->origin)->imported &&
           (row->outcome != ENDED_ABANDONED || row->clicks > IDLE_CLICKS);
}

void replays_set_last(storage *s, uint64_t id)
{
    storage_set_text(s, "", LAST_GAME_NAME, stored_name_of("", id, "").text);
}

static bool last_id(storage *s, uint64_t *id)
{
    stored_name name = {""};

    storage_get_text(s, "", LAST_GAME_NAME, name.text, sizeof name.text);
    return stored_name_parse(name.text, id) != NULL;
}

void replays_store_last(storage *s, const game_index *index)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    uint64_t stored = 0;
    const bool has_one = last_id(s, &stored);

    /* A row of version 2 that no survey has seen does not say whether it has a replay. */
    while (count > 0 && !(replays_could_be_last(&rows[count - 1]) && rows[count - 1].ending > 0 &&
                          listed_may_have_replay(&rows[count - 1]))) {
        count--;
    }
    if (count > 0 && (!has_one || stored != rows[count - 1].id)) {
        replays_set_last(s, rows[count - 1].id);
    } else if (count == 0 && has_one) {
        storage_set(s, "", LAST_GAME_NAME, NULL);
    }
}

bool replays_have_last(storage *s)
{
    uint64_t id = 0;
    return last_id(s, &id) || storage_has_content(s, OLD_LAST_PATH);
}

ms_status replays_load_last(storage *s, game_record *record)
{
    ms_buffer file = {0};
    uint64_t id = 0;

    if (last_id(s, &id)) {
        return replays_load(s, id, record);
    }
    const ms_status status = unpack(read_file(s, OLD_LAST_PATH, &file), &file, record);
    ms_buffer_free(&file);
    return status;
}
