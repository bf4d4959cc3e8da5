#include "library/replays.h"

#include "formats/game_file.h"

#define LAST_GAME_NAME "LastGame"
#define OLD_LAST_PATH "replays/last-game.msr" /* only the first release writes it */

stored_name replays_path(uint64_t id)
{
    return keeper_name("replays/", id, ".msr");
}

static ms_status load_file(library *lib, const char *path, game_record *record)
{
    ms_buffer bytes = {0};
    ms_status status = keeper_read(lib, path, &bytes);

    status = status == MS_OK ? game_file_read(buffer_bytes(&bytes), record, NULL) : status;
    ms_buffer_free(&bytes);
    if (status == MS_OK && !record->dealt) {
        record_free(record);
        return MS_NO_MOVES;
    }
    return status;
}

static bool is_old_last(library *lib, uint64_t id)
{
    game_record record = {0};

    if (!lib->old_last_read && load_file(lib, OLD_LAST_PATH, &record) == MS_OK) {
        lib->old_last_id = record.id;
        record_free(&record);
    }
    lib->old_last_read = true;
    return id != 0 && id == lib->old_last_id;
}

stored_name replays_find(library *lib, uint64_t id)
{
    const stored_name path = replays_path(id);

    if (storage_has_content(lib->store, path.text)) {
        return path;
    }
    return is_old_last(lib, id) ? (stored_name){OLD_LAST_PATH} : (stored_name){""};
}

void replays_write(library *lib, const game_record *record)
{
    const stored_name path = replays_path(record->id);
    ms_buffer bytes = {0};

    bytes.failed = game_file_write(record, &bytes) != MS_OK;
    keeper_write(lib, (file_change){.kind = CHANGE_REPLACE, .path = path.text, .vital = true},
                 &bytes);
}

static bool last_id(library *lib, uint64_t *id)
{
    stored_name name = {""};

    storage_get_text(lib->store, "", LAST_GAME_NAME, name.text, sizeof name.text);
    return keeper_parse_id(name.text, id) != NULL;
}

void replays_remove(library *lib, uint64_t id)
{
    storage *s = lib->store;
    uint64_t last = 0;

    if (last_id(lib, &last) && last == id) {
        storage_set_text(s, "", LAST_GAME_NAME, "");
    }
    if (is_old_last(lib, id)) {
        s->change(s, &(file_change){.kind = CHANGE_REMOVE, .path = OLD_LAST_PATH});
        lib->old_last_id = 0;
    }
    s->change(s, &(file_change){.kind = CHANGE_REMOVE, .path = replays_path(id).text});
}

ms_status replays_load(library *lib, uint64_t id, game_record *record)
{
    const ms_status status = load_file(lib, replays_path(id).text, record);
    return status == MS_NO_MOVES && is_old_last(lib, id) ? load_file(lib, OLD_LAST_PATH, record)
                                                         : status;
}

void replays_set_last(library *lib, uint64_t id)
{
    storage_set_text(lib->store, "", LAST_GAME_NAME, keeper_name("", id, "").text);
}

bool replays_have_last(library *lib)
{
    uint64_t id = 0;

    /* The value is trusted, so that asking does not wait for the replay to be written. */
    return last_id(lib, &id) || storage_has_content(lib->store, OLD_LAST_PATH);
}

ms_status replays_load_last(library *lib, game_record *record)
{
    uint64_t id = 0;
    return load_file(lib, last_id(lib, &id) ? replays_path(id).text : OLD_LAST_PATH, record);
}
