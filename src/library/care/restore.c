#include "library/best_times.h"
#include "library/care/backup.h"
#include "library/care/merging.h"
#include "library/index/digests.h"
#include "library/journals.h"
#include "library/library.h"
#include "library/replays.h"
#include "library/state.h"
#include "library/stored_settings.h"

#include <stdlib.h>
#include <string.h>

/* Writes are waited for this often, so that a large backup is never all in memory. */
enum { WAITING_BYTES = 4 << 20, WAITING_GAMES = 256 };

struct checked_backup {
    backup_reader *file;
    const setting_name *settings;
    game_index *theirs;
    ms_buffer entries; /* theirs while it is checked, and then those to be added */
    ms_buffer digests; /* likewise */
    id_map replays;    /* the games that come with one */
    int extras;

    library *lib;
    restore_counts *counts;
    const game_index *ours; /* as it was before */
    bool has_facts;
    size_t waiting_bytes;
    int waiting_games; /* that may still be asked for */
};

/* A name from the file only ever picks one of ours. */
static ms_status read_setting(const checked_backup *r, reader *in, const char **name,
                              stored_value *value)
{
    const ms_bytes stored_name_bytes = read_counted_text(in);

    if (read_remaining(in) > 1 + MAX_TEXT_BYTES) {
        return MS_DAMAGED;
    }
    value_read(in, value);
    if (in->truncated || value->type > VALUE_TEXT ||
        (value->type == VALUE_NUMBER && value->size != sizeof(uint32_t))) {
        return MS_DAMAGED;
    }
    *name = NULL;
    for (const setting_name *known = r->settings; known->name != NULL; known++) {
        if (strlen(known->name) == stored_name_bytes.size &&
            bytes_start_with(stored_name_bytes, known->name)) {
            *name = known->name;
        }
    }
    return MS_OK;
}

static ms_status check_log(ms_buffer *log, const frame_kind *frames)
{
    ms_buffer newer = {0};
    const size_t damaged = envelope_inspect(buffer_bytes(log), frames, &newer);
    const bool has_newer = newer.size > 0 || newer.failed;

    ms_buffer_free(&newer);
    if (damaged > 0 || has_newer) {
        return damaged > 0 ? MS_DAMAGED : MS_NEWER_VERSION;
    }
    return buffer_status(log);
}

static ms_status make_their_index(checked_backup *r)
{
    ms_status status = check_log(&r->entries, &listing_frames);

    status = status == MS_OK ? check_log(&r->digests, &digest_frames) : status;
    r->theirs = status == MS_OK ? game_index_create() : NULL;
    if (r->theirs == NULL) {
        return status == MS_OK ? MS_NO_MEMORY : status;
    }
    game_index_take_entries(r->theirs, buffer_bytes(&r->entries));
    game_index_take_digests(r->theirs, buffer_bytes(&r->digests));
    ms_buffer_free(&r->entries);
    ms_buffer_free(&r->digests);
    return game_index_settle(r->theirs);
}

static ms_status check_record(checked_backup *r, backup_part kind, reader *in)
{
    const uint64_t id = read_uint(in, 8);
    game_record record = {0};
    ms_status status = game_file_read(read_bytes(in, read_remaining(in)), &record, NULL);

    if (status == MS_OK && kind == BACKUP_GAME) {
        const bool fits = record.dealt && game_index_find(r->theirs, id) != NULL &&
                          id_map_get(&r->replays, id) < 0;
        status = fits ? MS_OK : MS_DAMAGED;
        status = fits && !id_map_put(&r->replays, id, 0) ? MS_NO_MEMORY : status;
    }
    record_free(&record);
    return status == MS_OK || status == MS_NO_MEMORY || status == MS_NEWER_VERSION ? status
                                                                                   : MS_DAMAGED;
}

static ms_status check_part(checked_backup *r, backup_part kind, reader *in)
{
    ms_buffer *log = kind == BACKUP_ENTRIES ? &r->entries : &r->digests;
    const ms_status status = kind >= BACKUP_GAME && r->theirs == NULL ? make_their_index(r) : MS_OK;
    const char *name = NULL;
    stored_value value;

    if (status != MS_OK || kind == BACKUP_END) {
        return status;
    }
    if ((kind == BACKUP_SETTING || kind == BACKUP_UNFINISHED) && ++r->extras > BACKUP_MAX_EXTRAS) {
        return MS_FILE_TOO_LARGE;
    }
    if (kind == BACKUP_SETTING || kind >= BACKUP_GAME) {
        return kind == BACKUP_SETTING ? read_setting(r, in, &name, &value)
                                      : check_record(r, kind, in);
    }
    if (log->size + read_remaining(in) > BACKUP_MAX_LOG_BYTES) {
        return MS_FILE_TOO_LARGE;
    }
    write_bytes(log, in->bytes.data + in->at, read_remaining(in));
    return buffer_status(log);
}

static ms_status go_through(checked_backup *r,
                            ms_status (*use)(checked_backup *, backup_part, reader *))
{
    backup_part kind = BACKUP_SETTING;
    ms_status status = MS_OK;
    reader contents;

    while (status == MS_OK && kind != BACKUP_END) {
        status = backup_read_part(r->file, &kind, &contents);
        status = status == MS_OK ? use(r, kind, &contents) : status;
    }
    backup_rewind(r->file);
    return status;
}

/* One that has neither played nor chosen anything. The original game's times come by themselves. */
static bool is_fresh_install(const checked_backup *r)
{
    int count = 0;
    const listed_game *rows = game_index_rows(r->ours, &count);
    bool fresh = game_index_fact_count(r->ours) == 0;
    stored_value value;

    for (int i = 0; i < count; i++) {
        fresh &= mode_of(rows[i].origin)->listed == LISTED_NEVER;
    }
    for (const setting_name *s = r->settings; s->name != NULL && fresh; s++) {
        fresh = s->automatic || storage_get(r->lib->store, SETTINGS_KEY, s->name, &value) != MS_OK;
    }
    return fresh;
}

/* Before the games, so that none counts for a moment in a way that it should not. */
static void add_facts(checked_backup *r)
{
    int count = 0;
    const listed_game *rows = game_index_rows(r->theirs, &count);
    ms_buffer entries = {0};

    merging_add_other_facts(r->lib, r->theirs);
    for (int i = 0; i < count; i++) {
        const merge_plan plan =
            merging_plan(r->ours, &rows[i], id_map_get(&r->replays, rows[i].id) >= 0);
        merging_write_game_facts(r->ours, &rows[i], &plan, &entries);
        r->counts->added += plan.adds;
        r->counts->known += !plan.adds && listed_is_shown(&rows[i]);
    }
    ledger_add_facts(&r->lib->ledger, r->lib->store, &entries, false);
}

static ms_status add_game(checked_backup *r, uint64_t id, ms_bytes record)
{
    const listed_game *theirs = game_index_find(r->theirs, id);
    digest d;

    /* The file has changed since it was checked. */
    if (theirs == NULL) {
        return MS_DAMAGED;
    }
    const merge_plan plan = merging_plan(r->ours, theirs, true);
    if (plan.need != MERGE_GAME) {
        return MS_OK;
    }
    if (r->waiting_games == 0 || r->waiting_bytes > WAITING_BYTES) {
        r->waiting_bytes = 0;
        r->waiting_games = WAITING_GAMES;
        if (!storage_wait(r->lib->store, EVERY_PATH, STORAGE_LONGEST_WAIT_MS)) {
            return MS_CANCELLED;
        }
    }
    r->waiting_bytes += record.size;
    r->waiting_games--;
    replays_commit(r->lib->store, game_index_row(r->ours, plan.row.id), plan.row, record,
                   WORTH_KEEPING, &r->entries);
    if (game_index_digest(r->theirs, theirs, &d)) {
        digests_write_entry(plan.row.id, plan.row.ending, &d, &r->digests);
    }
    return buffer_status(&r->entries);
}

static void add_unfinished(const checked_backup *r, uint64_t id, ms_bytes file)
{
    storage *s = r->lib->store;
    const listed_game *ended = game_index_row(r->ours, id);
    const stored_name path = journals_path(id, false);
    game_record record = {0};

    if (game_file_read(file, &record, NULL) == MS_OK &&
        (ended == NULL || ended->ending == record.ends_undone) &&
        !storage_has_content(s, path.text) &&
        !storage_has_content(s, journals_path(id, true).text)) {
        r->counts->unfinished += storage_change(
            s, &(file_order){{CHANGE_REPLACE, path.text, .bytes = file}, .after = EVERY_COMMIT});
    }
    record_free(&record);
}

static ms_status use_part(checked_backup *r, backup_part kind, reader *in)
{
    const char *name = NULL;
    stored_value value;

    if (kind == BACKUP_SETTING && r->counts->took_settings &&
        read_setting(r, in, &name, &value) == MS_OK && name != NULL) {
        library_store_setting(r->lib, name, &value);
    }
    if (kind >= BACKUP_GAME && !r->has_facts) {
        r->has_facts = true;
        add_facts(r);
    }
    if (kind != BACKUP_GAME && kind != BACKUP_UNFINISHED) {
        return MS_OK;
    }
    const uint64_t id = read_uint(in, 8);
    const ms_bytes record = read_bytes(in, read_remaining(in));
    if (kind == BACKUP_UNFINISHED) {
        add_unfinished(r, id, record);
    }
    return kind == BACKUP_GAME ? add_game(r, id, record) : MS_OK;
}

ms_status restore_check(backup_reader *in, const setting_name *settings, checked_backup **backup)
{
    checked_backup *r = calloc(1, sizeof *r);

    if (r == NULL) {
        return MS_NO_MEMORY;
    }
    *r = (checked_backup){in, .settings = settings};
    const ms_status status = go_through(r, check_part);
    if (status == MS_OK) {
        *backup = r;
    } else {
        restore_free(r);
    }
    return status;
}

bool backup_may_have_more(backup_reader *in, const setting_name *settings, const game_index *ours)
{
    checked_backup *r = calloc(1, sizeof *r);
    ms_status status = r != NULL ? MS_OK : MS_NO_MEMORY;
    backup_part kind = BACKUP_SETTING;
    reader contents;
    int count = 0;

    if (r != NULL) {
        r->settings = settings;
    }
    while (status == MS_OK && r->theirs == NULL) {
        status = backup_read_part(in, &kind, &contents);
        status = status == MS_OK ? check_part(r, kind, &contents) : status;
    }
    backup_rewind(in);
    const listed_game *rows = status == MS_OK ? game_index_rows(r->theirs, &count) : NULL;
    while (count > 0 && !merging_is_lacking(ours, &rows[count - 1])) {
        count--;
    }
    restore_free(r);
    return status != MS_OK || count > 0;
}

ms_status restore_merge(checked_backup *backup, library *lib, restore_counts *counts)
{
    backup->lib = lib;
    backup->counts = counts;
    backup->ours = game_index_hold(library_index(lib));
    *counts = (restore_counts){.took_settings = is_fresh_install(backup)};
    ms_status status = go_through(backup, use_part);
    ledger_add_derived(&lib->ledger, lib->store, LOG_LIST, &backup->entries);
    ledger_add_derived(&lib->ledger, lib->store, LOG_DIGESTS, &backup->digests);
    const int copies = status == MS_OK ? merging_drop_copies(lib, backup->theirs) : 0;
    const int known_after_all = copies < counts->added ? copies : counts->added;
    counts->added -= known_after_all;
    counts->known += known_after_all;
    status = library_flush(lib) ? status : MS_CANCELLED;
    if (status == MS_OK) {
        best_times_store_all(lib);
        replays_store_last(lib->store, lib->ledger.index);
    }
    return status;
}

void restore_free(checked_backup *backup)
{
    if (backup != NULL) {
        game_index_release(backup->ours);
        game_index_release(backup->theirs);
        ms_buffer_free(&backup->entries);
        ms_buffer_free(&backup->digests);
        id_map_free(&backup->replays);
        free(backup);
    }
}
