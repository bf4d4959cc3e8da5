#include "library/best_times.h"
#include "library/care/backup.h"
#include "library/care/merging.h"
#include "library/index/digests.h"
#include "library/journals.h"
#include "library/library.h"
#include "library/replays.h"
#include "library/state.h"
#include "library/stored_settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Writes are waited for after each batch, so that a large backup is never all in memory. Adding an
 * unfinished game looks at the disk, so it counts as several games. */
enum { BATCH_BYTES = 4 << 20, BATCH_GAMES = 256, UNFINISHED_WEIGHT = 32, UNLISTED_BYTES = 1 << 18 };

struct checked_backup {
    backup_reader *file;
    const setting_name *settings;
    game_index *theirs;
    ms_buffer entries; /* theirs while it is checked, and then those to be added */
    ms_buffer digests; /* likewise */
    id_map replays;    /* the games that come with one */
    int extras;
    uint32_t parts;

    library *lib;
    restore_counts *counts;
    const game_index *ours; /* as it was before */
    ms_buffer batch;        /* parts that wait to be added; at first, the settings */
    ms_buffer facts;        /* about their games */
    bool has_facts;
};

static ms_status put_in_batch(checked_backup *r, backup_part kind, ms_bytes contents)
{
    write_u8(&r->batch, (int)kind);
    write_uint(&r->batch, contents.size, 4);
    write_bytes(&r->batch, contents.data, contents.size);
    return buffer_status(&r->batch);
}

static ms_bytes rest_of(reader in)
{
    return read_bytes(&in, read_remaining(&in));
}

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

static ms_status check_setting(checked_backup *r, reader *in)
{
    const ms_bytes contents = rest_of(*in);
    const char *name = NULL;
    stored_value value;
    const ms_status status = read_setting(r, in, &name, &value);

    return status == MS_OK && name != NULL ? put_in_batch(r, BACKUP_SETTING, contents) : status;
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

    if (status != MS_OK || kind == BACKUP_END) {
        return status;
    }
    if ((kind == BACKUP_SETTING || kind == BACKUP_UNFINISHED) && ++r->extras > BACKUP_MAX_EXTRAS) {
        return MS_FILE_TOO_LARGE;
    }
    if (kind == BACKUP_SETTING || kind >= BACKUP_GAME) {
        return kind == BACKUP_SETTING ? check_setting(r, in) : check_record(r, kind, in);
    }
    if (log->size + read_remaining(in) > BACKUP_MAX_LOG_BYTES) {
        return MS_FILE_TOO_LARGE;
    }
    write_bytes(log, in->bytes.data + in->at, read_remaining(in));
    return buffer_status(log);
}

static ms_status check_all(checked_backup *r)
{
    backup_part kind = BACKUP_SETTING;
    ms_status status = MS_OK;
    reader contents;

    while (status == MS_OK && kind != BACKUP_END) {
        status = backup_read_part(r->file, &kind, &contents);
        status = status == MS_OK ? check_part(r, kind, &contents) : status;
    }
    r->parts = r->file->parts;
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

static ms_status plan_facts(checked_backup *r)
{
    int count = 0;
    const listed_game *rows = game_index_rows(r->theirs, &count);

    for (int i = 0; i < count; i++) {
        const bool has_replay = id_map_get(&r->replays, rows[i].id) >= 0;
        const merge_plan plan = merging_plan(r->ours, &rows[i], has_replay);
        merging_write_game_facts(r->ours, &rows[i], &plan, &r->facts);
        r->counts->added += plan.adds;
        r->counts->known += !plan.adds && listed_is_shown(&rows[i]);
        r->counts->lacks_digests |= has_replay && !game_index_digest(r->theirs, &rows[i], NULL);
    }
    return buffer_status(&r->facts);
}

/* Gives its weight in a batch, which is 0 if it is not needed, or -1 if the file has changed since
 * it was checked. */
static int weigh_part(const checked_backup *r, backup_part kind, reader in)
{
    if (kind != BACKUP_GAME) {
        return kind == BACKUP_UNFINISHED ? UNFINISHED_WEIGHT : 0;
    }
    const listed_game *theirs = game_index_find(r->theirs, read_uint(&in, 8));
    return theirs != NULL ? merging_plan(r->ours, theirs, true).need == MERGE_GAME : -1;
}

static void add_game(checked_backup *r, uint64_t id, ms_bytes record)
{
    const listed_game *theirs = game_index_find(r->theirs, id);
    const merge_plan plan = merging_plan(r->ours, theirs, true);
    digest d;

    replays_commit(r->lib->store, game_index_row(r->ours, plan.row.id), plan.row, record,
                   WORTH_KEEPING, &r->entries);
    if (game_index_digest(r->theirs, theirs, &d)) {
        digests_write_entry(plan.row.id, plan.row.ending, &d, &r->digests);
    }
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

static void add_part(checked_backup *r, backup_part kind, reader in)
{
    const char *name = NULL;
    stored_value value;

    if (kind == BACKUP_SETTING) {
        if (r->counts->took_settings && read_setting(r, &in, &name, &value) == MS_OK) {
            library_store_setting(r->lib, name, &value);
        }
        return;
    }
    const uint64_t id = read_uint(&in, 8);
    if (kind == BACKUP_GAME) {
        add_game(r, id, rest_of(in));
    } else {
        add_unfinished(r, id, rest_of(in));
    }
}

ms_status restore_check(backup_reader *in, const setting_name *settings, checked_backup **backup)
{
    checked_backup *r = calloc(1, sizeof *r);

    if (r == NULL) {
        return MS_NO_MEMORY;
    }
    *r = (checked_backup){in, .settings = settings};
    const ms_status status = check_all(r);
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

void restore_begin(checked_backup *backup, library *lib, restore_counts *counts)
{
    backup->lib = lib;
    backup->counts = counts;
    backup->ours = game_index_hold(library_index(lib));
    *counts = (restore_counts){.took_settings = is_fresh_install(backup)};
}

ms_status restore_read(checked_backup *backup)
{
    backup_part kind = BACKUP_SETTING;
    ms_status status = MS_OK;
    int games = 0;
    reader contents;

    if (!backup->has_facts) {
        return plan_facts(backup);
    }
    while (status == MS_OK && kind != BACKUP_END && games < BATCH_GAMES &&
           backup->batch.size < BATCH_BYTES) {
        status = backup_read_part(backup->file, &kind, &contents);
        const int weight = status == MS_OK ? weigh_part(backup, kind, contents) : 0;
        if (weight != 0) {
            status = weight > 0 ? put_in_batch(backup, kind, rest_of(contents)) : MS_DAMAGED;
            games += weight;
        }
    }
    return status;
}

ms_status restore_add(checked_backup *backup)
{
    reader in = {.bytes = buffer_bytes(&backup->batch)};

    while (read_remaining(&in) > 0) {
        const backup_part kind = (backup_part)read_u8(&in);
        const size_t size = (size_t)read_uint(&in, 4);
        add_part(backup, kind, (reader){.bytes = read_bytes(&in, size)});
    }
    backup->batch.size = 0;
    /* Before the games, so that none counts for a moment in a way that it should not. */
    if (!backup->has_facts) {
        backup->has_facts = true;
        merging_add_other_facts(backup->lib->store, backup->ours, backup->theirs);
        ledger_add_facts(NULL, backup->lib->store, &backup->facts, false);
    }
    const ms_status status = buffer_status(&backup->entries);
    if (backup->entries.size > UNLISTED_BYTES) {
        restore_list_added(backup);
    }
    return status;
}

float restore_progress(const checked_backup *backup)
{
    const backup_reader *in = backup->file;
    const float share = (float)in->parts / (float)backup->parts;

    /* Only the end makes it 1, even if the file has grown since it was checked. */
    return in->latest == BACKUP_END ? 1 : fminf(share, 0.999F);
}

void restore_list_added(checked_backup *backup)
{
    ledger_add_derived(NULL, backup->lib->store, LOG_LIST, &backup->entries);
    ledger_add_derived(NULL, backup->lib->store, LOG_DIGESTS, &backup->digests);
}

void restore_finish(checked_backup *backup)
{
    restore_counts *counts = backup->counts;
    const int copies = merging_drop_copies(backup->lib, backup->theirs);
    const int known_after_all = copies < counts->added ? copies : counts->added;

    counts->added -= known_after_all;
    counts->known += known_after_all;
    best_times_store_all(backup->lib);
    replays_store_last(backup->lib->store, backup->lib->ledger.index);
}

ms_status restore_merge(checked_backup *backup, library *lib, restore_counts *counts)
{
    ms_status status = MS_OK;

    restore_begin(backup, lib, counts);
    while (status == MS_OK && restore_progress(backup) < 1) {
        status = restore_read(backup);
        if (status == MS_OK) {
            status = storage_wait(lib->store, EVERY_PATH, STORAGE_LONGEST_WAIT_MS)
                         ? restore_add(backup)
                         : MS_CANCELLED;
        }
    }
    backup_rewind(backup->file);
    restore_list_added(backup);
    status = library_flush(lib) ? status : MS_CANCELLED;
    (void)library_index(lib);
    if (status == MS_OK && lib->reading == MS_OK) {
        restore_finish(backup);
        return library_flush(lib) ? MS_OK : MS_CANCELLED;
    }
    return status == MS_OK ? MS_CANCELLED : status;
}

void restore_free(checked_backup *backup)
{
    if (backup != NULL) {
        game_index_release(backup->ours);
        game_index_release(backup->theirs);
        ms_buffer_free(&backup->entries);
        ms_buffer_free(&backup->digests);
        ms_buffer_free(&backup->batch);
        ms_buffer_free(&backup->facts);
        id_map_free(&backup->replays);
        free(backup);
    }
}
