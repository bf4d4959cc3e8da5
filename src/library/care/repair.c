/* Acting on a survey. Any step may be the last before a crash, and the next survey goes on from
 * there. */
#include "library/best_times.h"
#include "library/care/survey.h"
#include "library/care/survey_parts.h"
#include "library/journals.h"
#include "library/replays.h"
#include "library/state.h"

#include <stdio.h>
#include <string.h>

/* Some window may have deleted the game, or committed it, since the survey looked. */
static bool is_overtaken(const survey *s, const finding *f)
{
    const listed_game *row = game_index_row(s->lib->ledger.index, f->id);

    return f->kind == FOUND_MISSING_REPLAY && row != NULL && (row->deleted || row->file_bytes > 0);
}

bool survey_adopt(survey *s)
{
    library *lib = s->lib;
    int kept = 0;

    game_index_release(lib->ledger.index);
    lib->ledger = s->found;
    s->found.index = NULL;
    s->adopted = true;
    lib->surveying = false;
    lib->surveyed = true;
    (void)library_index(lib);
    for (int i = 0; i < s->finding_count; i++) {
        if (!is_overtaken(s, &s->findings[i])) {
            s->findings[kept++] = s->findings[i];
        }
    }
    s->finding_count = kept;
    return !s->blind && lib->reading == MS_OK;
}

/* Damaged bytes may still be worth something to somebody. */
static stored_name aside_path(const char *path)
{
    const char *slash = strrchr(path, '/');
    stored_name aside;

    snprintf(aside.text, sizeof aside.text, DAMAGED_FOLDER "/%.40s", slash ? slash + 1 : path);
    return aside;
}

static void put_spare_in_place(const survey *s, const finding *f)
{
    const listed_game *known = game_index_row(s->lib->ledger.index, f->id);
    const stored_name path = replays_path(f->id);
    ms_buffer file = {0};
    game_file_parts parts;

    if (storage_read(s->store, f->place.text, 0, MS_MAX_FILE_BYTES, &file, &file) == MS_OK &&
        game_file_split(buffer_bytes(&file), &parts) == MS_OK && known != NULL) {
        const listed_game *row = &parts.row.game;
        const bool is_current = !known->deleted && listed_life(row) == listed_life(known) &&
                                (row->revision == known->revision || !known->in_replay);
        if (!is_current || storage_change(s->store, &(file_order){{CHANGE_REPLACE, path.text,
                                                                   .bytes = buffer_bytes(&file)},
                                                                  .worth = WORTH_A_GAME})) {
            storage_change(s->store, &(file_order){{CHANGE_REMOVE, .path = f->place.text},
                                                   .after = path.text});
        }
    }
    ms_buffer_free(&file);
}

static void remove_value(const survey *s, stored_name place)
{
    char *slash = strchr(place.text, '/');

    if (slash != NULL) {
        *slash = '\0';
        storage_set(s->store, place.text, slash + 1, NULL);
    }
}

static void mend(const survey *s, const finding *f)
{
    const stored_name aside = aside_path(f->place.text);

    if (f->kind == FOUND_DAMAGED_REPLAY) {
        storage_change(s->store,
                       &(file_order){{CHANGE_RENAME, f->place.text, .new_path = aside.text},
                                     .worth = WORTH_ONE_TRY});
    } else if (f->kind == FOUND_DAMAGED_JOURNAL) {
        journals_set_aside(
            s->store, (journal){f->id, .renamed = strcmp(f->place.text,
                                                         journals_path(f->id, true).text) == 0});
    } else if (f->kind == FOUND_UNSAVED_GAME) {
        put_spare_in_place(s, f);
    } else if (f->kind == FOUND_DAMAGED_DAILY || f->kind == FOUND_DAMAGED_SETTING) {
        remove_value(s, f->place);
    }
}

static void rewrite(survey *s, log_kind log)
{
    const ms_buffer *original = &s->logs[log].original;
    const stored_name aside = aside_path(ledger_path(log));

    if (original->size > 0 && log != LOG_DIGESTS) {
        storage_change(s->store, &(file_order){.change = {CHANGE_REPLACE, aside.text,
                                                          .bytes = buffer_bytes(original)}});
    }
    ledger_rewrite(&s->lib->ledger, s->store, log, buffer_bytes(&s->logs[log].newer));
}

/* The facts go first: until they are stored, the old list may be the only place that has them. */
static void mend_logs(survey *s)
{
    if (!s->rewrite[LOG_FACTS]) {
        ledger_complete_facts(&s->lib->ledger, s->store, s->facts);
    }
    for (int log = LOG_COUNT - 1; log >= 0; log--) {
        if (s->rewrite[log]) {
            rewrite(s, (log_kind)log);
        }
    }
}

static void mend_values(const survey *s)
{
    const game_index *index = s->lib->ledger.index;
    uint32_t counted = 0;

    best_times_compare_all(s->store, index, TIMES_REPAIR);
    replays_store_last(s->store, index);
    storage_get_number(s->store, "", RECORD_COUNT_NAME, &counted);
    if (counted > ledger_count(index) ||
        (counted < ledger_count(index) && storage_waiting(s->store, EVERY_PATH) == 0)) {
        storage_set_number(s->store, "", RECORD_COUNT_NAME, ledger_count(index));
    }
}

bool survey_repair(survey *s)
{
    if (!survey_adopt(s)) {
        return false;
    }
    for (int i = 0; i < s->finding_count; i++) {
        mend(s, &s->findings[i]);
    }
    mend_logs(s);
    for (int i = 0; i < s->finding_count; i++) {
        const listed_game *row = game_index_row(s->lib->ledger.index, s->findings[i].id);
        if (s->findings[i].kind == FOUND_LEFTOVER && row != NULL && row->deleted) {
            replays_remove(s->store, row);
        }
    }
    mend_values(s);
    s->lib->repaired = true;
    return true;
}
