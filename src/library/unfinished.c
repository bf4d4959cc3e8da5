#include "library/unfinished.h"

#include "formats/game_file.h"
#include "game/grow.h"

#include <string.h>

#define FOLDER "unfinished"
#define FINISHED_KEY "Finished" /* the number of the game's latest end */
#define UNRANKED_KEY "Unranked" /* its standing */

/* The clock alone is saved this often; and a journal of this many entries is folded into the file.
 */
enum { CLOCK_STEP_MS = 500, MAX_JOURNAL_ENTRIES = 50000 };

struct held_game {
    uint64_t id;
    storage_claim claim;
    bool renamed;      /* its file's name says that it is unranked, since no value could */
    bool appendable;   /* the file is known to hold what `saved` says */
    unsigned failures; /* the storage's count before the latest save */
    game_record saved; /* only its plain fields mean anything */
    int undo_count;
    uint32_t entries;
    held_game *next;
};

typedef struct {
    uint64_t id;
    int64_t written;
    bool renamed;
} game_on_disk;

typedef struct {
    game_on_disk *games;
    int count;
    int capacity;
} games_on_disk;

static stored_name id_name(uint64_t id)
{
    return keeper_name("", id, "");
}

static stored_name path_of(uint64_t id, bool renamed)
{
    return keeper_name(FOLDER "/", id, renamed ? ".unranked.msr" : ".msr");
}

static held_game **link_to(library *lib, uint64_t id)
{
    held_game **link = &lib->held;

    while (*link != NULL && (*link)->id != id) {
        link = &(*link)->next;
    }
    return link;
}

/* Gives NULL if another window holds the game, unless told to go on `regardless`. */
static held_game *hold(library *lib, uint64_t id, bool regardless)
{
    held_game *held = calloc(1, sizeof *held);

    if (held != NULL) {
        held->claim = lib->store->claim(lib->store, id_name(id).text);
    }
    if (held == NULL || (held->claim == 0 && !regardless)) {
        free(held);
        return NULL;
    }
    held->id = id;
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
            lib->store->release(lib->store, id_name(id).text, held->claim);
        }
        *link = held->next;
        free(held);
    }
}

static void move_file(library *lib, const char *path, const char *new_path)
{
    lib->store->change(lib->store, &(file_change){.kind = new_path ? CHANGE_RENAME : CHANGE_REMOVE,
                                                  .path = path,
                                                  .new_path = new_path});
}

static uint32_t mark_of(library *lib, const char *key, uint64_t id)
{
    uint32_t mark = 0;

    storage_get_number(lib->store, key, id_name(id).text, &mark);
    return mark;
}

static bool set_mark(library *lib, const char *key, uint64_t id, uint32_t mark)
{
    lib->left_marks = true;
    return mark_of(lib, key, id) >= mark ||
           storage_set_number(lib->store, key, id_name(id).text, mark);
}

/* `held` may be NULL. A disk that is too full for a value still lets a file be renamed. */
static void mark_unranked(library *lib, uint64_t id, held_game *held, game_standing standing)
{
    if (!set_mark(lib, UNRANKED_KEY, id, standing) && held != NULL && !held->renamed) {
        move_file(lib, path_of(id, false).text, path_of(id, true).text);
        held->renamed = true;
    }
}

static game_standing marked_standing(library *lib, uint64_t id)
{
    const uint32_t mark = mark_of(lib, UNRANKED_KEY, id);
    return mark < STANDING_ASSISTED ? (game_standing)mark : STANDING_ASSISTED;
}

static uint64_t id_of_mines(const ms_layout *mines)
{
    return id_of_bytes(ID_OF_NOTHING + (uint64_t)mines->size.width,
                       (ms_bytes){mines->mines, (size_t)ms_cell_count(mines->size)});
}

/* This covers a game that had no file yet when its mines were shown. */
static bool had_mines_shown(const library *lib, const game_record *record)
{
    const ms_layout *mines = &record->replay.layout;
    /* With few layouts to choose from, a fresh deal may repeat one by chance, and nobody knows. */
    const bool may_be_chance =
        record->origin == ORIGIN_DEALT &&
        (mines->size.mines < 10 || ms_cell_count(mines->size) - mines->size.mines < 40);

    return record->dealt && lib->shown.count > 0 && !may_be_chance &&
           id_map_get(&lib->shown, id_of_mines(mines)) >= 0;
}

game_record unfinished_snapshot(library *lib, const match *m, int64_t now_ms)
{
    game_record record = *match_record(m);
    const held_game *held = *link_to(lib, record.id);

    record.elapsed_ms = match_time_ms(m, now_ms);
    if (record.standing != STANDING_RANKED) {
        return record;
    }
    record_lower_standing(&record, marked_standing(lib, record.id), match_has_started(m));
    if ((held != NULL && held->renamed) || had_mines_shown(lib, &record)) {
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
    const stored_name path = path_of(held->id, held->renamed);
    const int kept = match_events_kept(m, held->undo_count);
    const int stored = held->saved.replay.event_count;
    file_change change = {.kind = CHANGE_REPLACE, .path = path.text};
    ms_buffer bytes = {0};

    if (held->appendable && held->saved.dealt && held->entries < MAX_JOURNAL_ENTRIES) {
        change.kind = CHANGE_APPEND;
        change.unflushed = kept == stored && stored == now->replay.event_count;
        game_file_write_entry(now, ++held->entries, kept < stored ? kept : stored, &bytes);
    } else {
        held->entries = 0;
        bytes.failed = game_file_write(now, &bytes) != MS_OK;
    }
    held->appendable = keeper_write(lib, change, &bytes);
    held->saved = *now;
    held->undo_count = match_undo_count(m);
}

void unfinished_save(library *lib, const match *m, int64_t now_ms)
{
    const game_record now = unfinished_snapshot(lib, m, now_ms);
    const unsigned failures = lib->store->health(lib->store).files.failures;
    held_game *held = *link_to(lib, now.id);

    if (now.origin == ORIGIN_TRAINING || now.origin == ORIGIN_PLAY_ON ||
        match_play(m)->game.phase >= MS_WON || (held == NULL && !match_is_unfinished(m))) {
        return;
    }
    if (held == NULL) {
        held = hold(lib, now.id, true);
    } else if (now.standing > held->saved.standing) {
        mark_unranked(lib, now.id, held, now.standing);
    }
    if (held == NULL) {
        return;
    }
    held->appendable = held->appendable && failures == held->failures;
    held->failures = failures;
    if (!held->appendable || has_news(held, &now, m)) {
        write_news(lib, held, &now, m);
    }
}

void unfinished_retire(library *lib, const game_record *record)
{
    const held_game *held = *link_to(lib, record->id);

    if (held != NULL) {
        /* The file goes only after the saves that are queued. Until then the mark stands for that.
         */
        set_mark(lib, FINISHED_KEY, record->id, record->ends_undone + 1);
        move_file(lib, path_of(record->id, held->renamed).text, NULL);
        let_go(lib, record->id);
    }
}

void unfinished_put_aside(library *lib, const match *m)
{
    const uint64_t id = match_record(m)->id;
    const held_game *held = *link_to(lib, id);

    /* Its flags were taken off again, so the file's name would promise a game where none is. */
    if (held != NULL && match_play(m)->game.phase < MS_WON && !match_is_unfinished(m)) {
        move_file(lib, path_of(id, held->renamed).text, NULL);
    }
    let_go(lib, id);
}

static void collect_game(void *context, const char *name, int64_t written)
{
    games_on_disk *list = context;
    game_on_disk game = {.written = written};
    const char *rest = keeper_parse_id(name, &game.id);

    game.renamed = rest != NULL && strcmp(rest, ".unranked.msr") == 0;
    game_on_disk *games = rest != NULL && (game.renamed || strcmp(rest, ".msr") == 0)
                              ? grow(list->games, &list->capacity, list->count + 1, sizeof *games)
                              : NULL;
    if (games != NULL) {
        list->games = games;
        games[list->count++] = game;
    }
}

static int newest_first(const void *a, const void *b)
{
    const int64_t first = ((const game_on_disk *)a)->written;
    const int64_t second = ((const game_on_disk *)b)->written;

    return (first < second) - (first > second);
}

static games_on_disk list_games(library *lib)
{
    games_on_disk list = {0};

    lib->store->list_files(lib->store, FOLDER, collect_game, &list);
    if (list.count > 1) {
        qsort(list.games, (size_t)list.count, sizeof *list.games, newest_first);
    }
    return list;
}

static ms_status read_game(library *lib, game_on_disk game, game_record *record, journal_end *end)
{
    ms_buffer bytes = {0};
    ms_status status = keeper_read(lib, path_of(game.id, game.renamed).text, &bytes);

    status = status == MS_OK ? game_file_read(buffer_bytes(&bytes), record, end) : status;
    record->id = game.id;
    ms_buffer_free(&bytes);
    return status;
}

ranked_games unfinished_read_ranked(library *lib)
{
    const games_on_disk list = list_games(lib);
    ranked_games ranked = {calloc((size_t)list.count + 1, sizeof(game_record)), 0};

    for (int i = 0; i < list.count && ranked.records != NULL; i++) {
        game_record *record = &ranked.records[ranked.count];
        if (!list.games[i].renamed && read_game(lib, list.games[i], record, NULL) == MS_OK &&
            record->standing == STANDING_RANKED) {
            ranked.count++;
        } else {
            record_free(record);
        }
    }
    free(list.games);
    return ranked;
}

void unfinished_note_shown(library *lib, const ranked_games *at_stake, const ms_layout *mines)
{
    id_map_put(&lib->shown, id_of_mines(mines), 0);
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

static void set_aside(library *lib, game_on_disk game, ms_status damage)
{
    lib->damage = damage;
    lib->damaged_name = keeper_name("", game.id, ".damaged");
    move_file(lib, path_of(game.id, game.renamed).text,
              keeper_name(FOLDER "/", game.id, ".damaged").text);
}

/* For a game that this window has just come to hold. */
static match *open_game(library *lib, game_on_disk game)
{
    held_game *held = lib->held;
    game_record record = {0};
    journal_end end = {0};
    const ms_status status = read_game(lib, game, &record, &end);

    if (status != MS_OK) {
        if (status != MS_CANCELLED && status != MS_NO_MOVES && status != MS_NO_MEMORY &&
            status != MS_NEWER_VERSION) {
            set_aside(lib, game, status);
        }
        return NULL;
    }
    held->saved = record;
    held->renamed = game.renamed;
    held->entries = end.entries;
    held->failures = lib->store->health(lib->store).files.failures;
    match *m = match_open(&record);
    if (m == NULL) {
        return NULL;
    }
    if (mark_of(lib, FINISHED_KEY, game.id) > held->saved.ends_undone || !match_is_unfinished(m)) {
        lib->left_marks = true;
        move_file(lib, path_of(game.id, game.renamed).text, NULL);
        match_close(m);
        return NULL;
    }
    held->appendable = !end.torn;
    match_lower_standing(m, marked_standing(lib, game.id));
    match_lower_standing(m, game.renamed ? STANDING_ASSISTED : STANDING_RANKED);
    return m;
}

static int by_id(const void *a, const void *b)
{
    const uint64_t first = ((const game_on_disk *)a)->id;
    const uint64_t second = ((const game_on_disk *)b)->id;

    return (first > second) - (first < second);
}

/* Coming from an unfinished game, the others are a ring, in an order that saving does not change.
 * Returns where in the list to start. */
static int order_after(games_on_disk list, uint64_t held_id)
{
    int first = 0;

    qsort(list.games, (size_t)list.count, sizeof *list.games, by_id);
    while (first < list.count && list.games[first].id <= held_id) {
        first++;
    }
    return first;
}

match *unfinished_take(library *lib)
{
    const games_on_disk list = list_games(lib);
    const int first = lib->held != NULL && list.count > 0 ? order_after(list, lib->held->id) : 0;
    match *m = NULL;

    for (int i = 0; i < list.count && m == NULL; i++) {
        const game_on_disk next = list.games[(first + i) % list.count];
        const uint64_t id = next.id;
        if (*link_to(lib, id) == NULL && hold(lib, id, false) != NULL) {
            m = open_game(lib, next);
            if (m == NULL) {
                let_go(lib, id);
            }
        }
    }
    free(list.games);
    return m;
}

/* Only the file can tell whether the end that a mark speaks of was undone. */
static bool has_ended(library *lib, game_on_disk game)
{
    const uint32_t ends = mark_of(lib, FINISHED_KEY, game.id);
    game_record record = {0};
    const bool ended =
        ends > 0 && (read_game(lib, game, &record, NULL) != MS_OK || ends > record.ends_undone);

    record_free(&record);
    return ended;
}

bool unfinished_any_waits(library *lib)
{
    const games_on_disk list = list_games(lib);
    bool found = false;

    for (int i = 0; i < list.count && !found; i++) {
        const uint64_t id = list.games[i].id;
        if (*link_to(lib, id) == NULL && hold(lib, id, false) != NULL) {
            found = !has_ended(lib, list.games[i]);
            let_go(lib, id);
        }
    }
    free(list.games);
    return found;
}

typedef struct {
    library *lib;
    const char *key;
} mark_sweep;

static void sweep_mark(void *context, const char *name, int64_t written)
{
    const mark_sweep *sweep = context;
    storage *s = sweep->lib->store;
    ms_buffer nothing = {0};
    uint64_t id = 0;

    (void)written;
    if (keeper_parse_id(name, &id) != NULL && hold(sweep->lib, id, false) != NULL) {
        if (s->read(s, path_of(id, false).text, 0, 0, &nothing) == READ_MISSING &&
            s->read(s, path_of(id, true).text, 0, 0, &nothing) == READ_MISSING) {
            s->set(s, sweep->key, name, NULL, false);
        }
        let_go(sweep->lib, id);
    }
    ms_buffer_free(&nothing);
}

void unfinished_close(library *lib)
{
    storage *s = lib->store;

    while (lib->held != NULL) {
        let_go(lib, lib->held->id);
    }
    if (lib->left_marks) {
        s->list_values(s, FINISHED_KEY, sweep_mark, &(mark_sweep){lib, FINISHED_KEY});
        s->list_values(s, UNRANKED_KEY, sweep_mark, &(mark_sweep){lib, UNRANKED_KEY});
    }
    id_map_free(&lib->shown);
}
