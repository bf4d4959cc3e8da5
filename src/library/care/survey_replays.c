/* The committed games, beside their rows. */
#include "formats/game_file.h"
#include "formats/name.h"
#include "game/grow.h"
#include "library/care/survey_parts.h"
#include "library/describe.h"
#include "library/id_map.h"
#include "library/replays.h"

#include <string.h>

/* A crash can keep the list from hearing that a game was committed again, in a file of the same
 * size. That can only be one of the latest. */
enum { LATEST_OPENED = 8 };

typedef struct {
    uint64_t id;
    int64_t written_us;
    uint64_t size;
} replay_file;

typedef struct {
    survey *survey;
    const char *ending;
    replay_file *files;
    int count;
    int capacity;
    int64_t latest_us[LATEST_OPENED]; /* falling */
    bool has_old_last;
} file_list;

static void collect(void *context, const found_name *found)
{
    file_list *list = context;
    replay_file file = {.written_us = found->written_us, .size = found->size};
    const char *rest = stored_name_parse(found->name, &file.id);

    list->has_old_last |= strcmp(found->name, OLD_LAST_NAME) == 0;
    if (rest == NULL || strcmp(rest, list->ending) != 0) {
        return;
    }
    replay_file *files = grow(list->files, &list->capacity, list->count + 1, sizeof file);
    if (files == NULL) {
        list->survey->status = MS_NO_MEMORY;
        return;
    }
    list->files = files;
    files[list->count++] = file;
    for (int i = 0; i < LATEST_OPENED; i++) {
        const int64_t there = list->latest_us[i];
        list->latest_us[i] = file.written_us > there ? file.written_us : there;
        file.written_us = file.written_us > there ? there : file.written_us;
    }
}

static file_list list_files(survey *s, const char *folder, const char *ending)
{
    file_list list = {.survey = s, .ending = ending};
    finding f = {.kind = FOUND_UNREADABLE};

    if (storage_list_files(s->store, folder, collect, &list) != MS_OK) {
        name_copy(f.place.text, sizeof f.place.text, folder);
        survey_note(s, f);
        s->blind = true;
    }
    return list;
}

/* A row that its replay does not say becomes a fact. */
static void amend(survey *s, listed_game row, size_t file_bytes)
{
    row.file_bytes = (uint32_t)file_bytes;
    row.in_replay = false;
    row.revision++;
    survey_take_row(s, &row);
}

static void take_sealed(survey *s, uint64_t id, size_t size, const listing_entry *sealed)
{
    const listed_game *known = game_index_row(s->found.index, id);
    listed_game row = sealed->game;
    char player[MS_NAME_BYTES];

    name_clean(sealed->player, player);
    row.id = id;
    row.player = player;
    row.file_bytes = (uint32_t)size;
    if (known == NULL || game_index_lacks_row(s->found.index, &row)) {
        survey_take_row(s, &row);
        s->unlisted++;
    } else if (known->file_bytes != size) {
        amend(s, *known, size);
    }
}

/* Versions 1 and 2 put no row in a replay. */
static ms_status take_unsealed(survey *s, uint64_t id, ms_bytes file, int version,
                               stored_name place)
{
    const listed_game *known = game_index_row(s->found.index, id);
    game_record record = {0};
    listed_game row;
    bool played = false;
    ms_status status = game_file_read(file, &record, NULL);

    status = status == MS_OK && !record.dealt ? MS_DAMAGED : status;
    status = status == MS_OK ? describe_kept_game(&record, &row, &played) : status;
    if (status == MS_OK) {
        row.id = id;
        row.turn = known != NULL ? known->turn : row.ended_at_s * 1000 + 1;
        row.ending = version > 1 ? row.ending : 0;
        row.logic = version > 1 ? row.logic : MS_LOGIC_ANY;
        s->has_version_1_games |= version == 1;
        if (known == NULL || game_index_lacks_row(s->found.index, &row)) {
            amend(s, row, file.size);
            s->unlisted++;
        } else if (known->in_replay || known->revision == 0 || known->file_bytes != file.size) {
            listed_game better = *known;
            if (known->in_replay) {
                survey_note(s, (finding){FOUND_DAMAGED_ROW, place, .id = id});
            }
            better.board = row.board;
            better.identity = row.identity;
            better.day = row.day;
            amend(s, better, file.size);
        }
    }
    record_free(&record);
    return status;
}

/* A deletion of version 2 is not finished for it: that had no way to show a game's return. */
static bool is_deleted(const survey *s, uint64_t id, bool by_any_version)
{
    const listed_game *row = game_index_row(s->found.index, id);
    fact deletion;

    return row != NULL && game_index_fact(s->found.index, FACT_DELETED, id, &deletion) &&
           deletion.value > listed_life(row) && (by_any_version || deletion.serial > 0);
}

/* False if the file is not there after all. */
static bool examine(survey *s, uint64_t id, stored_name place)
{
    ms_buffer file = {0};
    game_file_parts parts;
    ms_status status = storage_read(s->store, place.text, 0, MS_MAX_FILE_BYTES, &file, &file);

    status = status == MS_OK ? game_file_split(buffer_bytes(&file), &parts) : status;
    if (status == MS_OK && parts.has_row) {
        take_sealed(s, id, file.size, &parts.row);
    } else if (status == MS_OK) {
        status = take_unsealed(s, id, buffer_bytes(&file), parts.version, place);
    }
    ms_buffer_free(&file);
    const listed_game *known = game_index_row(s->found.index, id);
    if (status == MS_NO_MEMORY) {
        s->status = status;
    } else if (status == MS_UNREADABLE) {
        survey_note(s, (finding){FOUND_UNREADABLE, place, .id = id});
        s->blind |= known == NULL;
    } else if (status == MS_MISSING || status == MS_NEWER_VERSION) {
        return status == MS_NEWER_VERSION;
    } else if (is_deleted(s, id, status != MS_OK)) {
        survey_note(s, (finding){FOUND_LEFTOVER, place, .id = id});
    } else if (status != MS_OK) {
        survey_note(s, (finding){FOUND_DAMAGED_REPLAY, place, .lost = true, .id = id});
        if (known != NULL) {
            amend(s, *known, 0);
        }
    }
    return true;
}

static bool needs_opening(const survey *s, const file_list *list, const replay_file *file)
{
    const listed_game *known = game_index_row(s->found.index, file->id);

    return s->depth == SURVEY_THOROUGH || known == NULL || known->file_bytes != file->size ||
           file->size == 0 || file->written_us > list->latest_us[LATEST_OPENED - 1] ||
           is_deleted(s, file->id, false);
}

static void examine_spare(survey *s, uint64_t id, id_map *seen)
{
    const stored_name place = replays_spare_path(id);
    ms_buffer file = {0};
    game_file_parts parts;

    if (storage_read(s->store, place.text, 0, MS_MAX_FILE_BYTES, &file, &file) == MS_OK &&
        game_file_split(buffer_bytes(&file), &parts) == MS_OK && parts.has_row) {
        parts.row.game.id = id;
        const bool is_news = game_index_lacks_row(s->found.index, &parts.row.game);
        if (is_news || id_map_get(seen, id) < 0) {
            take_sealed(s, id, file.size, &parts.row);
            id_map_put(seen, id, 0);
        }
        survey_note(s, (finding){FOUND_UNSAVED_GAME, place, .id = id});
    }
    ms_buffer_free(&file);
}

/* It makes no row of its own, since version 1 may have listed it under another id. */
static void examine_old_last(survey *s, id_map *seen)
{
    const stored_name place = {REPLAYS_FOLDER "/" OLD_LAST_NAME};
    ms_buffer file = {0};
    game_record record = {0};

    if (storage_read(s->store, place.text, 0, MS_MAX_FILE_BYTES, &file, &file) == MS_OK &&
        game_file_read(buffer_bytes(&file), &record, NULL) == MS_OK &&
        game_index_row(s->found.index, record.id) != NULL && id_map_get(seen, record.id) < 0 &&
        examine(s, record.id, place)) {
        id_map_put(seen, record.id, 0);
    }
    record_free(&record);
    ms_buffer_free(&file);
}

/* Amending moves no row, since it keeps each one's turn. */
static void look_for_missing(survey *s, const id_map *seen)
{
    int count = 0;
    const listed_game *rows = game_index_rows(s->found.index, &count);

    for (int i = 0; i < count; i++) {
        const listed_game *row = &rows[i];
        const bool deleted = is_deleted(s, row->id, true);
        const bool had_one = row->revision > 0 ? row->file_bytes > 0 : row->ending > 0;
        s->has_version_1_games |= row->ending == 0 && listed_is_shown(row);
        if (id_map_get(seen, row->id) >= 0) {
            continue;
        }
        if (had_one && !deleted) {
            survey_note(s, (finding){FOUND_MISSING_REPLAY, replays_path(row->id), .lost = true,
                                     .id = row->id});
        }
        if (row->revision == 0 || (had_one && !deleted)) {
            amend(s, *row, 0);
        }
    }
}

void survey_replays(survey *s)
{
    /* In this order, a game that moves from the one folder to the other is seen in at least one. */
    const file_list spares = list_files(s, UNFINISHED_FOLDER, SPARE_ENDING);
    const file_list list = list_files(s, REPLAYS_FOLDER, ".msr");
    id_map seen = {0};

    if (!id_map_reserve(&seen, list.count + spares.count + 1)) {
        s->status = MS_NO_MEMORY;
    }
    for (int i = 0; i < list.count && s->status == MS_OK; i++) {
        const replay_file *file = &list.files[i];
        if (!needs_opening(s, &list, file) || examine(s, file->id, replays_path(file->id))) {
            id_map_put(&seen, file->id, 0);
        }
        s->status = s->cancelled != NULL && *s->cancelled ? MS_CANCELLED : s->status;
    }
    for (int i = 0; i < spares.count && s->status == MS_OK; i++) {
        examine_spare(s, spares.files[i].id, &seen);
    }
    if (list.has_old_last && s->status == MS_OK) {
        examine_old_last(s, &seen);
    }
    if (!s->blind && s->status == MS_OK) {
        look_for_missing(s, &seen);
    }
    id_map_free(&seen);
    free(list.files);
    free(spares.files);
}
