#include "library/unfinished.h"

#include "library/daily_results.h"
#include "library/describe.h"
#include "library/journals.h"
#include "library/replays.h"
#include "library/state.h"

#include <stdlib.h>

/* The clock alone is saved this often; and a journal of this many entries is folded into the file.
 */
enum { CLOCK_STEP_MS = 500, MAX_JOURNAL_ENTRIES = 50000 };

struct held_game {
    journal journal;
    storage_claim claim;
    bool appendable;   /* the file is known to hold what `saved` says */
    game_record saved; /* only its plain fields mean anything */
    int undo_count;
    uint32_t entries;
    held_game *next;
};

static stored_name id_name(uint64_t id)
{
    return stored_name_of("", id, "");
}

static held_game **link_to(library *lib, uint64_t id)
{
    held_game **link = &lib->held;

    while (*link != NULL && (*link)->journal.id != id) {
        link = &(*link)->next;
    }
    return link;
}

/* Gives NULL if another window holds the game, unless told to go on `regardless`. */
static held_game *hold(library *lib, uint64_t id, bool regardless)
{
    held_game *held = calloc(1, sizeof *held);

    if (held != NULL) {
        held->claim = storage_take_claim(lib->store, id_name(id).text);
    }
    if (held == NULL || (held->claim == 0 && !regardless)) {
        free(held);
        return NULL;
    }
    held->journal.id = id;
    held->next = lib->held;
    lib->held = held;
    return held;
}

static void let_go(library *lib, uint64_t id)
{
    held_game **link = link_to(lib, id);
    held_game *held = *link;

    if (held != NULL) {
        if (held->claim != 0) {
            storage_release_claim(lib->store, id_name(id).text, held->claim,
                                  stored_name_of(UNFINISHED_FOLDER "/", id, "").text);
        }
        *link = held->next;
        free(held);
    }
}

/* A journal never moves on past an end whose commit has not happened. */
static bool change_journal(library *lib, journal j, file_change change)
{
    const stored_name path = journals_path(j.id, j.renamed);
    const stored_name commit = replays_path(j.id);

    change.path = path.text;
    return storage_change(lib->store, &(file_order){change, .after = commit.text});
}

static void remove_journal(library *lib, journal j)
{
    lib->left_marks = true;
    change_journal(lib, j, (file_change){.kind = CHANGE_REMOVE});
}

/* `held` may be NULL. A disk that is too full for a value still lets a file be renamed. */
static void mark_unranked(library *lib, uint64_t id, held_game *held, game_standing standing)
{
    const stored_name paths[] = {journals_path(id, false), journals_path(id, true)};

    lib->left_marks = true;
    if (journals_mark(lib->store, UNRANKED_KEY, id) < standing &&
        !storage_set_number(lib->store, UNRANKED_KEY, id_name(id).text, standing) && held != NULL &&
        !held->journal.renamed) {
        held->journal.renamed = storage_change(
            lib->store,
            &(file_order){.change = {CHANGE_RENAME, paths[0].text, .new_path = paths[1].text}});
    }
}

/* This covers a game that had no file yet when its mines were shown. */
static bool had_mines_shown(library *lib, const game_record *record)
{
    const ms_layout *mines = &record->replay.layout;
    /* With few layouts to choose from, a fresh deal may repeat one by chance, and nobody knows. */
    const bool may_be_chance =
        mode_of(record->origin)->fresh_deal &&
        (mines->size.mines < 10 || ms_cell_count(mines->size) - mines->size.mines < 40);

    if (!record->dealt || may_be_chance) {
        return false;
    }
    return (lib->shown.count > 0 && id_map_get(&lib->shown, describe_board(mines)) >= 0) ||
           (mode_of(record->origin)->one_try && ms_level_of(mines->size) != MS_CUSTOM &&
            daily_board_is_known(library_index(lib), mines, record->id));
}

game_record unfinished_snapshot(library *lib, const match *m, int64_t now_ms)
{
    game_record record = *match_record(m);
    const held_game *held = *link_to(lib, record.id);

    record.elapsed_ms = match_time_ms(m, now_ms);
    if (record.standing != STANDING_RANKED) {
        return record;
    }
    record_lower_standing(&record, journals_marked_standing(lib->store, (journal){.id = record.id}),
                          match_has_started(m));
    if ((held != NULL && held->journal.renamed) || had_mines_shown(lib, &record)) {
        record_lower_standing(&record, STANDING_KNOWN_BOARD, match_has_started(m));
    }
    return record;
}

static bool has_news(const held_game *held, const game_record *now, const match *m)
{
    const game_record *saved = &held->saved;

    return now->replay.event_count != saved->replay.event_count ||
           match_undo_count(m) != held->undo_count || now->standing != saved->standing ||
           now->dealt != saved->dealt || now->rule != saved->rule || now->seed != saved->seed ||
           now->had_pause != saved->had_pause || now->auto_flags != saved->auto_flags ||
           now->elapsed_ms - saved->elapsed_ms >= (match_clock_runs(m) ? CLOCK_STEP_MS : 1);
}

static void write_news(library *lib, held_game *held, const game_record *now, const match *m)
{
    const int kept = match_events_kept(m, held->undo_count);
    const int stored = held->saved.replay.event_count;
    file_change change = {.kind = CHANGE_REPLACE};
    ms_buffer bytes = {0};

    if (held->appendable && held->saved.dealt && held->entries < MAX_JOURNAL_ENTRIES) {
        change.kind = CHANGE_APPEND;
        change.unflushed = kept == stored && stored == now->replay.event_count;
        game_file_write_entry(now, ++held->entries, kept < stored ? kept : stored, &bytes);
    } else {
        held->entries = 0;
        bytes.failed = game_file_write(now, &bytes) != MS_OK;
    }
    change.bytes = buffer_bytes(&bytes);
    held->appendable = !bytes.failed && change_journal(lib, held->journal, change);
    held->saved = *now;
    held->undo_count = match_undo_count(m);
    ms_buffer_free(&bytes);
}

void unfinished_save(library *lib, const match *m, int64_t now_ms)
{
    const game_record now = unfinished_snapshot(lib, m, now_ms);
    held_game *held = *link_to(lib, now.id);

    if (!mode_of(now.origin)->resumes || match_play(m)->game.phase >= MS_WON ||
        (held == NULL && !match_is_unfinished(m))) {
        return;
    }
    if (held == NULL) {
        held = hold(lib, now.id, true);
    } else if (now.standing > held->saved.standing) {
        mark_unranked(lib, now.id, held, now.standing);
    }
    if (held != NULL && (!held->appendable || has_news(held, &now, m))) {
        write_news(lib, held, &now, m);
    }
}

void unfinished_retire(library *lib, const game_record *record, bool lost)
{
    held_game *held = *link_to(lib, record->id);

    if (held == NULL) {
        return;
    }
    if (lost && record->standing == STANDING_RANKED) {
        mark_unranked(lib, record->id, held, STANDING_KNOWN_BOARD);
    }
    remove_journal(lib, held->journal);
    let_go(lib, record->id);
}

void unfinished_put_aside(library *lib, const match *m)
{
    const uint64_t id = match_record(m)->id;
    const held_game *held = *link_to(lib, id);

    /* Its flags were taken off again, so the file's name would promise a game where none is. */
    if (held != NULL && match_play(m)->game.phase < MS_WON && !match_is_unfinished(m)) {
        remove_journal(lib, held->journal);
    }
    let_go(lib, id);
}

bool unfinished_other_ranks(library *lib, const game_record *record)
{
    const journal_list list = journals_list(lib->store);
    bool found = false;

    for (int i = 0; i < list.count && !found; i++) {
        game_record other = {0};
        found = list.journals[i].id != record->id &&
                journals_read(lib->store, list.journals[i], &other, NULL) == MS_OK &&
                mode_of(other.origin)->ranks && other.dealt && other.ends_undone == 0 &&
                ms_size_equal(other.replay.layout.size, record->replay.layout.size) &&
                journals_state(lib->store, &other) == JOURNAL_LIVE;
        record_free(&other);
    }
    free(list.journals);
    return found;
}

ranked_games unfinished_read_ranked(library *lib)
{
    const journal_list list = journals_list(lib->store);
    ranked_games ranked = {calloc((size_t)list.count + 1, sizeof(game_record)), 0};

    for (int i = 0; i < list.count && ranked.records != NULL; i++) {
        game_record *record = &ranked.records[ranked.count];
        if (!list.journals[i].renamed &&
            journals_read(lib->store, list.journals[i], record, NULL) == MS_OK &&
            record->standing == STANDING_RANKED) {
            ranked.count++;
        } else {
            record_free(record);
        }
    }
    free(list.journals);
    return ranked;
}

void unfinished_note_shown(library *lib, const ranked_games *at_stake, const ms_layout *mines)
{
    id_map_put(&lib->shown, describe_board(mines), 0);
    for (int i = 0; i < at_stake->count; i++) {
        const uint64_t id = at_stake->records[i].id;
        if (record_had_mines(&at_stake->records[i], mines)) {
            held_game *ours = *link_to(lib, id);
            mark_unranked(lib, id, ours != NULL ? ours : hold(lib, id, false),
                          STANDING_KNOWN_BOARD);
            if (ours == NULL) {
                let_go(lib, id);
            }
        }
    }
}

void unfinished_free_ranked(ranked_games *games)
{
    for (int i = 0; i < games->count; i++) {
        record_free(&games->records[i]);
    }
    free(games->records);
    *games = (ranked_games){0};
}

/* For a game that this window has just come to hold. */
static match *open_game(library *lib, journal j)
{
    held_game *held = lib->held;
    game_record record = {0};
    journal_end end = {0};
    const ms_status status = journals_read(lib->store, j, &record, &end);

    if (journals_is_damage(status)) {
        lib->damage = status;
        lib->damaged_name = journals_set_aside(lib->store, j);
    }
    if (status != MS_OK) {
        return NULL;
    }
    const journal_state state = journals_state(lib->store, &record);
    held->saved = record;
    held->journal = j;
    held->entries = end.entries;
    held->appendable = !end.torn;
    match *m = match_open(&record);
    if (m != NULL && (state == JOURNAL_OUTLIVED || !match_is_unfinished(m))) {
        remove_journal(lib, j);
    } else if (m != NULL && state == JOURNAL_LIVE) {
        match_lower_standing(m, journals_marked_standing(lib->store, j));
        return m;
    }
    match_close(m);
    return NULL;
}

static int by_id(const void *a, const void *b)
{
    const uint64_t first = ((const journal *)a)->id;
    const uint64_t second = ((const journal *)b)->id;

    return (first > second) - (first < second);
}

/* Coming from an unfinished game, the others are a ring, in an order that saving does not change.
 * Returns where in the list to start. */
static int order_after(journal_list list, uint64_t held_id)
{
    int first = 0;

    qsort(list.journals, (size_t)list.count, sizeof *list.journals, by_id);
    while (first < list.count && list.journals[first].id <= held_id) {
        first++;
    }
    return first;
}

match *unfinished_take(library *lib)
{
    const journal_list list = journals_list(lib->store);
    const int first =
        lib->held != NULL && list.count > 0 ? order_after(list, lib->held->journal.id) : 0;
    match *m = NULL;

    for (int i = 0; i < list.count && m == NULL; i++) {
        const journal next = list.journals[(first + i) % list.count];
        if (*link_to(lib, next.id) == NULL && hold(lib, next.id, false) != NULL) {
            m = open_game(lib, next);
            if (m == NULL) {
                let_go(lib, next.id);
            }
        }
    }
    free(list.journals);
    return m;
}

/* Only the journal can tell whether an end that is committed was undone. */
static bool has_ended(storage *s, journal j)
{
    game_record record = {.id = j.id};
    const bool ended =
        journals_state(s, &record) != JOURNAL_LIVE &&
        (journals_read(s, j, &record, NULL) != MS_OK || journals_state(s, &record) != JOURNAL_LIVE);

    record_free(&record);
    return ended;
}

bool unfinished_any_waits(library *lib)
{
    const journal_list list = journals_list(lib->store);
    bool found = false;

    for (int i = 0; i < list.count && !found; i++) {
        const uint64_t id = list.journals[i].id;
        if (*link_to(lib, id) == NULL && hold(lib, id, false) != NULL) {
            found = !has_ended(lib->store, list.journals[i]);
            let_go(lib, id);
        }
    }
    free(list.journals);
    return found;
}

typedef struct {
    library *lib;
    const char *key;
} mark_sweep;

/* By the disk itself: a removal that is only asked for may never happen. */
static bool has_no_file(storage *s, uint64_t id, bool renamed)
{
    medium *m = storage_medium(s);
    ms_buffer nothing = {0};
    const bool missing = m->read(m, journals_path(id, renamed).text, 0, 0, &nothing) == MS_MISSING;

    ms_buffer_free(&nothing);
    return missing;
}

static void sweep_mark(void *context, const found_name *found)
{
    const mark_sweep *sweep = context;
    storage *s = sweep->lib->store;
    uint64_t id = 0;

    if (stored_name_parse(found->name, &id) != NULL && hold(sweep->lib, id, false) != NULL) {
        if (storage_waiting(s, stored_name_of(UNFINISHED_FOLDER "/", id, "").text) == 0 &&
            has_no_file(s, id, false) && has_no_file(s, id, true)) {
            storage_set(s, sweep->key, found->name, NULL);
        }
        let_go(sweep->lib, id);
    }
}

void unfinished_close(library *lib)
{
    while (lib->held != NULL) {
        let_go(lib, lib->held->journal.id);
    }
    if (lib->left_marks) {
        (void)storage_wait(lib->store, UNFINISHED_FOLDER, STORAGE_LONGEST_WAIT_MS);
        storage_list_values(lib->store, FINISHED_KEY, sweep_mark, &(mark_sweep){lib, FINISHED_KEY});
        storage_list_values(lib->store, UNRANKED_KEY, sweep_mark, &(mark_sweep){lib, UNRANKED_KEY});
    }
    id_map_free(&lib->shown);
}
