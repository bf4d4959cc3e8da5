/* Opening and closing, trouble, and what the player says about listed games. */
#include "library/library.h"

#include "formats/name.h"
#include "library/best_times.h"
#include "library/index/digests.h"
#include "library/replays.h"
#include "library/state.h"
#include "library/unfinished.h"

#include <stdlib.h>

enum { COMMIT_WAIT_MS = 200 };

library *library_open(storage *s)
{
    library *lib = calloc(1, sizeof *lib);
    game_index *index = lib != NULL ? game_index_create() : NULL;

    if (index == NULL) {
        free(lib);
        return NULL;
    }
    lib->store = s;
    lib->ledger.index = index;
    return lib;
}

void library_close(library *lib)
{
    if (lib != NULL) {
        unfinished_close(lib);
        game_index_release(lib->ledger.index);
        free(lib);
    }
}

/* The count shows a later survey whether anything is gone without a trace, so it may hold only
 * what is safely stored. */
bool library_flush(library *lib)
{
    const bool written = storage_wait(lib->store, EVERY_PATH, STORAGE_LONGEST_WAIT_MS);
    uint32_t counted = 0;

    if (written && lib->repaired) {
        storage_get_number(lib->store, "", RECORD_COUNT_NAME, &counted);
        if (counted < ledger_count(lib->ledger.index)) {
            storage_set_number(lib->store, "", RECORD_COUNT_NAME, ledger_count(lib->ledger.index));
        }
    }
    return written;
}

void library_await_commit(library *lib)
{
    if (lib->owes_a_wait) {
        lib->owes_a_wait = false;
        (void)storage_wait(lib->store, EVERY_COMMIT, COMMIT_WAIT_MS);
    }
}

library_trouble library_take_trouble(library *lib)
{
    const write_health parts[] = {storage_file_health(lib->store),
                                  storage_value_health(lib->store)};
    library_trouble trouble = {.kind = TROUBLE_NONE};

    if (lib->damage != MS_OK) {
        trouble = (library_trouble){.kind = TROUBLE_DAMAGE, .status = lib->damage};
        name_copy(trouble.detail, sizeof trouble.detail, lib->damaged_name.text);
        lib->damage = MS_OK;
    }
    for (int i = 0; i < 2 && trouble.kind == TROUBLE_NONE; i++) {
        if (parts[i].alarms != lib->alarms_told[i]) {
            lib->alarms_told[i] = parts[i].alarms;
            lib->outage_told |= i == 0;
            trouble.kind = i == 0 ? TROUBLE_FILES : TROUBLE_VALUES;
            name_copy(trouble.detail, sizeof trouble.detail, parts[i].cause.text);
        }
    }
    if (trouble.kind == TROUBLE_NONE && lib->outage_told && !parts[0].failing) {
        lib->outage_told = false;
        trouble.kind = TROUBLE_OVER;
    }
    return trouble;
}

static void note_something(void *context, const found_name *found)
{
    (void)found;
    *(bool *)context = true;
}

bool library_is_new(library *lib)
{
    bool used = false;

    (void)storage_list_values(lib->store, SETTINGS_KEY, note_something, &used);
    if (!used) {
        (void)storage_list_files(lib->store, UNFINISHED_FOLDER, note_something, &used);
    }
    return !used && !storage_has_content(lib->store, HISTORY_PATH);
}

void library_store_digests(library *lib, const made_digest *made, int count)
{
    ms_buffer digests = {0};
    ms_buffer verdicts = {0};

    for (; count > 0; made++, count--) {
        const listed_game row = {
            .id = made->id, .ending = made->ending, .verdict = digest_verdict(&made->digest)};
        const listed_game *known = game_index_row(lib->ledger.index, row.id);
        /* A digest that is made again mostly brings a verdict that the list has. */
        const bool is_listed =
            known != NULL && known->ending == row.ending && known->verdict == row.verdict;
        digests_write_entry(row.id, row.ending, &made->digest, &digests);
        if (row.verdict != MS_VERDICT_NONE && !is_listed) {
            listing_write_verdict(&row, &verdicts);
        }
    }
    ledger_add_derived(&lib->ledger, lib->store, LOG_DIGESTS, &digests);
    ledger_add_derived(&lib->ledger, lib->store, LOG_LIST, &verdicts);
}

void library_star(library *lib, const uint64_t *ids, int count, bool starred)
{
    const game_index *index = library_index(lib);
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        const listed_game *row = game_index_find(index, ids[i]);
        if (row != NULL && row->starred != starred) {
            ledger_write_change(index, (fact){FACT_STARRED, row->id, .value = starred}, &entries);
        }
    }
    ledger_add_facts(&lib->ledger, lib->store, &entries, false);
}

/* The row becomes a fact, since a deleted loss still ends its streak. */
void library_delete(library *lib, const uint64_t *ids, int count)
{
    const game_index *index = library_index(lib);
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        const listed_game *row = game_index_find(index, ids[i]);
        if (row != NULL) {
            listing_write_row(row, &entries);
            ledger_write_change(index, (fact){FACT_DELETED, row->id, .value = listed_life(row) + 1},
                                &entries);
        }
    }
    ledger_add_facts(&lib->ledger, lib->store, &entries, true);
    for (int i = 0; i < count; i++) {
        const listed_game *row = game_index_row(lib->ledger.index, ids[i]);
        if (row != NULL && row->deleted) {
            replays_remove(lib->store, row);
        }
    }
    replays_store_last(lib->store, lib->ledger.index);
    best_times_store_all(lib);
}

bool library_has_last_game(library *lib)
{
    return replays_have_last(lib->store);
}

ms_status library_load_last_game(library *lib, game_record *record)
{
    return replays_load_last(lib->store, record);
}

ms_status library_load_game(library *lib, uint64_t id, game_record *record)
{
    return replays_load(lib->store, id, record);
}

bool library_add_training(library *lib, ms_bytes piece)
{
    (void)library_index(lib);
    return ledger_add_training(&lib->ledger, lib->store, piece);
}

ms_status library_read_training(library *lib, ms_buffer *pieces)
{
    const game_index *index = library_index(lib);

    for (int i = 0; i < game_index_fact_count(index); i++) {
        const fact f = game_index_fact_at(index, i);
        write_bytes(pieces, f.bytes.data, f.kind == FACT_TRAINING ? f.bytes.size : 0);
    }
    return library_index_status(lib) == MS_OK ? buffer_status(pieces) : library_index_status(lib);
}
