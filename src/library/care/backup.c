#include "library/care/backup.h"

#include "library/index/index_building.h"
#include "library/journals.h"
#include "library/replays.h"
#include "library/storage/values.h"

#include <stdlib.h>

static void write_settings(storage *s, const setting_name *settings, backup_writer *out)
{
    for (; settings->name != NULL; settings++) {
        ms_buffer part = {0};
        stored_value value;
        if (storage_get(s, SETTINGS_KEY, settings->name, &value) != MS_OK ||
            value.type > VALUE_TEXT) {
            continue;
        }
        write_counted_text(&part, settings->name);
        value_write(&value, &part);
        out->status = part.failed ? MS_NO_MEMORY : out->status;
        backup_write_part(out, BACKUP_SETTING, (ms_bytes){0}, buffer_bytes(&part));
        ms_buffer_free(&part);
    }
}

static void write_log(const game_index *index, backup_part kind,
                      void (*write_all)(const game_index *, ms_buffer *), backup_writer *out)
{
    enum { STRETCH_BYTES = 1 << 20 };
    ms_buffer all = {0};

    write_all(index, &all);
    if (all.failed || all.size > BACKUP_MAX_LOG_BYTES) {
        out->status = all.failed ? MS_NO_MEMORY : MS_FILE_TOO_LARGE;
    }
    for (size_t at = 0; at < all.size && out->status == MS_OK; at += STRETCH_BYTES) {
        const size_t size = all.size - at < STRETCH_BYTES ? all.size - at : STRETCH_BYTES;
        backup_write_part(out, kind, (ms_bytes){0}, (ms_bytes){all.data + at, size});
    }
    ms_buffer_free(&all);
}

static void write_record(backup_part kind, uint64_t id, ms_bytes record, backup_writer *out)
{
    uint8_t head[8];

    for (size_t i = 0; i < sizeof head; i++) {
        head[i] = (uint8_t)(id >> (56 - 8 * i));
    }
    backup_write_part(out, kind, (ms_bytes){head, sizeof head}, record);
}

static void write_game(storage *s, uint64_t id, backup_writer *out, text_list *left_out)
{
    ms_buffer file = {0};
    stored_name place;
    game_file_parts parts;

    if (replays_read(s, id, &file, &place) == MS_OK &&
        game_file_split(buffer_bytes(&file), &parts) == MS_OK) {
        write_record(BACKUP_GAME, id, parts.game, out);
    } else if (!text_list_add(left_out, replays_path(id).text)) {
        out->status = MS_NO_MEMORY;
    }
    ms_buffer_free(&file);
}

/* The marks stay behind, so what they say goes into the record. */
static void write_unfinished(storage *s, journal j, backup_writer *out, text_list *left_out)
{
    game_record record = {0};
    ms_buffer file = {0};
    ms_status status = journals_read(s, j, &record, NULL);

    if (status == MS_OK && journals_state(s, &record) != JOURNAL_OUTLIVED) {
        record_lower_standing(&record, journals_marked_standing(s, j), record.dealt);
        status = game_file_write(&record, &file);
    }
    if (status == MS_OK && file.size > 0) {
        write_record(BACKUP_UNFINISHED, j.id, buffer_bytes(&file), out);
    } else if (status != MS_OK && status != MS_MISSING &&
               !text_list_add(left_out, journals_path(j.id, j.renamed).text)) {
        out->status = MS_NO_MEMORY;
    }
    ms_buffer_free(&file);
    record_free(&record);
}

ms_status backup_write(const game_index *index, storage *s, const setting_name *settings,
                       backup_writer *out, int *games, text_list *left_out)
{
    const journal_list unfinished = journals_list(s);
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    *games = 0;
    write_settings(s, settings, out);
    if (unfinished.count + (int)out->parts > BACKUP_MAX_EXTRAS) {
        out->status = MS_FILE_TOO_LARGE;
    }
    write_log(index, BACKUP_ENTRIES, game_index_write_entries, out);
    write_log(index, BACKUP_DIGESTS, game_index_write_digests, out);
    for (int i = 0; i < count && out->status == MS_OK; i++) {
        *games += listed_is_shown(&rows[i]);
        if (listed_is_shown(&rows[i]) && rows[i].file_bytes > 0) {
            write_game(s, rows[i].id, out, left_out);
        }
    }
    for (int i = 0; i < unfinished.count && out->status == MS_OK; i++) {
        write_unfinished(s, unfinished.journals[i], out, left_out);
    }
    free(unfinished.journals);
    return backup_write_end(out);
}
