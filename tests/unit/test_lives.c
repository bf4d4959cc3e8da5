/* Random lives in two windows, with a fault at each call to the disk in turn. A window vouches for
 * what it did once its flush says that all is written. */
#include "formats/name.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/stored_times.h"
#include "support/likeness.h"

#include <stdio.h>

enum { STEPS = 36, LIVES = 4, WINDOWS = 2, IMPORTS = 3, MOST_GAMES = STEPS + IMPORTS };

typedef enum { NOT_DONE, ASKED, VOUCHED } deed_state;

typedef struct {
    deed_state state;
    int window;
} deed;

enum { SAVING, ENDING, DELETING, RESETTING, DEEDS };

typedef struct {
    uint64_t id;
    game_end outcome;
    int32_t time_ms;
    int day; /* 0 unless it is a daily board */
    deed deeds[DEEDS];
} known_game;

typedef struct {
    ms_random dice;
    game_window windows[WINDOWS];
    match *playing[WINDOWS];
    known_game games[MOST_GAMES]; /* the imports first */
    int game_count;
    deed pieces[STEPS];
    int piece_count;
    deed naming;
    disk_state *disk;
    char title[64];
} life;

static prepared_game imports[IMPORTS];

#define require(l, condition)                                                                      \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: not %s", (l)->title, #condition);                                        \
        }                                                                                          \
    } while (0)

static int roll(life *l, int sides)
{
    return ms_random_below(&l->dice, sides);
}

static known_game *game_of(life *l, uint64_t id)
{
    int i = 0;

    while (i < l->game_count && l->games[i].id != id) {
        i++;
    }
    require(l, i < l->game_count);
    return &l->games[i];
}

static void ask(deed *d, int window)
{
    *d = d->state == NOT_DONE ? (deed){ASKED, window} : *d;
}

/* A window that closes without vouching can never do so. */
static void close_deeds(life *l, int window, bool vouches)
{
    for (int i = 0; i <= l->game_count * DEEDS + l->piece_count; i++) {
        const int piece = i - l->game_count * DEEDS;
        deed *other = piece < l->piece_count ? &l->pieces[piece < 0 ? 0 : piece] : &l->naming;
        deed *d = piece < 0 ? &l->games[i / DEEDS].deeds[i % DEEDS] : other;
        if (d->state == ASKED && d->window == window) {
            *d = (deed){vouches ? VOUCHED : ASKED, -1};
        }
    }
}

static void flush(life *l, int window)
{
    if (library_flush(l->windows[window].lib) && !l->disk->power_was_cut) {
        close_deeds(l, window, true);
    }
}

static void play(life *l, int window)
{
    const game_window w = l->windows[window];
    match *m = l->playing[window];

    if (m == NULL) {
        known_game *game = &l->games[l->game_count];
        *game = (known_game){.id = 100 + (uint64_t)l->game_count++};
        game->day = roll(l, 4) == 0 ? FIRST_DAY + l->game_count : 0;
        game_record record =
            game->day ? small_daily(game->id, game->day, NOON_S) : small_record(game->id);
        m = l->playing[window] = match_open(&record);
        open_cell_at(m, FIRST_CELL, 0);
        library_save(w.lib, m, 0);
        ask(&game->deeds[SAVING], window);
        return;
    }
    known_game *game = game_of(l, match_record(m)->id);
    game->outcome = (game_end)(roll(l, 4) % 3);
    match_set_paused(m, false, 0);
    library_save(w.lib, m, 600);
    if (game->outcome != ENDED_ABANDONED) {
        (game->outcome == ENDED_WON ? win_at : lose_at)(m, 1000 + roll(l, 9000));
    }
    game->time_ms = end_at(w, m, 10000).time_ms;
    ask(&game->deeds[ENDING], window);
    match_close(m);
    l->playing[window] = NULL;
}

static void import(life *l, int window)
{
    const int first = roll(l, IMPORTS);
    int added = 0;

    if (l->games[first].deeds[DELETING].state == NOT_DONE &&
        importing_add(l->windows[window].lib, &imports[first], 1, &added) == MS_OK && added > 0) {
        importing_finish(l->windows[window].lib);
        ask(&l->games[first].deeds[ENDING], window);
    }
}

static void delete_one(life *l, int window)
{
    library *lib = l->windows[window].lib;
    known_game *game = &l->games[roll(l, l->game_count)];

    if (game_index_find(library_index(lib), game->id) != NULL) {
        library_delete(lib, &game->id, 1);
        ask(&game->deeds[DELETING], window);
    }
}

static void reset(life *l, int window)
{
    library *lib = l->windows[window].lib;

    best_times_reset(lib, small_kind);
    for (int i = 0; i < l->game_count; i++) {
        const listed_game *row = game_index_row(library_index(lib), l->games[i].id);
        if (row != NULL && row->time_reset) {
            ask(&l->games[i].deeds[RESETTING], window);
        }
    }
}

static void survey_without_waiting(game_window w)
{
    survey *s = survey_create(w.lib, SURVEY_QUICK);

    assert_ok(survey_run(s, NULL));
    survey_repair(s);
    survey_destroy(s);
}

static void restart(life *l, int window)
{
    if (roll(l, 2) == 0) {
        flush(l, window);
    }
    close_deeds(l, window, false);
    match_close(l->playing[window]);
    window_restart(&l->windows[window]);
    memory_storage_hold(l->windows[window].store);
    l->playing[window] = library_resume(l->windows[window].lib);
    survey_without_waiting(l->windows[window]);
}

static void step(life *l)
{
    const int window = roll(l, WINDOWS);
    const game_window w = l->windows[window];
    const int choice = roll(l, 20);

    if (choice < 9) {
        play(l, window);
    } else if (choice < 11) {
        import(l, window);
    } else if (choice < 13) {
        delete_one(l, window);
    } else if (choice == 13) {
        reset(l, window);
    } else if (choice == 14) {
        library_add_training(w.lib, (ms_bytes){&(uint8_t){(uint8_t)l->piece_count}, 1});
        ask(&l->pieces[l->piece_count++], window);
    } else if (choice == 15) {
        say_name(w.lib, "Zoe", true);
        ask(&l->naming, window);
    } else if (choice == 16) {
        restart(l, window);
    } else {
        flush(l, window);
    }
    for (int changes = roll(l, 4); changes > 0; changes--) {
        storage_retry(l->windows[window].store);
        storage_work(l->windows[window].store);
    }
}

static void check_game(life *l, game_window w, const known_game *game, bool came_back)
{
    const listed_game *row = game_index_find(index_of(w), game->id);
    const deed *deeds = game->deeds;
    game_record record = {0};

    require(l, row == NULL || !came_back);
    require(l,
            row == NULL || (deeds[ENDING].state != NOT_DONE && deeds[DELETING].state != VOUCHED));
    require(l, !came_back || deeds[ENDING].state != VOUCHED);
    if (deeds[DELETING].state == NOT_DONE) {
        require(l, row != NULL || deeds[ENDING].state != VOUCHED);
        require(l, row != NULL || came_back || deeds[SAVING].state != VOUCHED);
    }
    require(l, (library_load_game(w.lib, game->id, &record) == MS_OK) == (row != NULL));
    record_free(&record);
    if (row == NULL) {
        return;
    }
    require(l, row->outcome == game->outcome && row->time_ms == game->time_ms);
    require(l, row->time_reset ? deeds[RESETTING].state != NOT_DONE
                               : deeds[RESETTING].state != VOUCHED);
    require(l, row->mine || strcmp(row->player, "Zoe") != 0 || l->naming.state != VOUCHED);
    const daily_result daily = original_result(index_of(w), game->day);
    require(l, game->day == 0 || (daily.id == game->id && daily.time_ms == game->time_ms));
}

typedef struct {
    life *l;
    const game_index *index;
    int count;
} stored_check;

/* A time may outlive its game only if nobody vouched for that game. */
static void check_stored_time(void *context, const char *name, const best_time *t)
{
    stored_check *c = context;

    (void)name;
    require(c->l, t != NULL);
    const known_game *game = game_of(c->l, t != NULL ? t->id : 0);
    const listed_game *row = game_index_find(c->index, game->id);
    require(c->l, row != NULL ? t != NULL && row->time_ms == t->time_ms && best_times_admit(row)
                              : game->deeds[ENDING].state == ASKED);
    c->count += row != NULL;
}

static void check_views(life *l, game_window w)
{
    stored_check stored = {l, index_of(w), 0};
    ms_buffer pieces = {0};
    int listed = 0;
    int timed = 0;

    for (int i = 0; i < l->game_count; i++) {
        const listed_game *row = game_index_find(stored.index, l->games[i].id);
        listed += row != NULL;
        timed += row != NULL && best_times_admit(row);
    }
    require(l, memory_storage_count_files(w.store, REPLAYS_FOLDER) == listed);
    stored_times_visit(w.store, small_kind, check_stored_time, &stored);
    require(l, timed > BEST_TIMES_KEPT || stored.count == timed);
    assert_ok(library_read_training(w.lib, &pieces));
    for (int i = 0; i < l->piece_count; i++) {
        int found = 0;
        for (size_t at = 0; at < pieces.size; at++) {
            found += pieces.data[at] == i;
        }
        require(l, found == 1 || (found == 0 && l->pieces[i].state != VOUCHED));
    }
    ms_buffer_free(&pieces);
}

static void check_next_launch(life *l, game_window w)
{
    bool came_back[MOST_GAMES] = {false};

    for (match *m = library_resume(w.lib); m != NULL; m = library_resume(w.lib)) {
        came_back[game_of(l, match_record(m)->id) - l->games] = true;
        match_close(m);
    }
    const repair_summary repaired = window_repair(w, SURVEY_QUICK);
    require(l, repaired.found[FOUND_DAMAGED_REPLAY] + repaired.found[FOUND_RECORDS_GONE] == 0);
    for (int i = 0; i < l->game_count; i++) {
        check_game(l, w, &l->games[i], came_back[i]);
    }
    check_views(l, w);
    const game_window later = window_beside(w);
    const char *from_the_list = likeness_of(later);
    require(l, window_repair(later, SURVEY_THOROUGH).count == 0);
    require(l, strcmp(likeness_of(w), from_the_list) == 0);
    window_close(later);
}

/* Gives the number of calls that the life made. */
static int live(uint64_t seed, fault_kind fault, int call)
{
    life l = {ms_random_from_seed(seed), .game_count = IMPORTS};

    snprintf(l.title, sizeof l.title, "life %d, fault %d at call %d", (int)seed, (int)fault, call);
    for (int i = 0; i < IMPORTS; i++) {
        l.games[i] = (known_game){imports[i].row.id, ENDED_WON, .time_ms = imports[i].row.time_ms};
    }
    l.windows[0] = window_first();
    l.windows[1] = window_beside(l.windows[0]);
    l.disk = memory_storage_disk(l.windows[0].store);
    *l.disk = (disk_state){.fault = fault, call, ms_random_from_seed(seed << 20 | (uint64_t)call)};
    for (int i = 0; i < WINDOWS; i++) {
        memory_storage_hold(l.windows[i].store);
        survey_without_waiting(l.windows[i]);
    }
    for (int i = 0; i < STEPS && !l.disk->power_was_cut; i++) {
        step(&l);
    }
    for (int i = 0; i < WINDOWS; i++) {
        require(&l, library_flush(l.windows[i].lib) || fault > FAULT_ONCE);
        flush(&l, i);
    }
    const int calls = l.disk->calls;
    memory_disk_mend(storage_medium(l.windows[0].store));
    const game_window next = window_beside(l.windows[0]);
    for (int i = 0; i < WINDOWS; i++) {
        memory_storage_kill(l.windows[i].store);
        match_close(l.playing[i]);
        window_close(l.windows[i]);
    }
    check_next_launch(&l, next);
    window_close(next);
    return calls;
}

static void live_with(fault_kind fault)
{
    for (int i = 0; i < IMPORTS; i++) {
        imports[i] = prepare_bytes(small_win_file(i ? "Zoe" : "Champion", 700 + i, "Classic"),
                                   MS_FORMAT_RAWVF);
    }
    for (int seed = 1; seed <= rounds(LIVES); seed++) {
        const int calls = live(seed, FAULT_NONE, 0);
        assert_true(calls > 100);
        for (int call = 1; call <= calls; call++) {
            live(seed, fault, call);
        }
    }
    for (int i = 0; i < IMPORTS; i++) {
        importing_free(&imports[i]);
    }
}

TEST(nothing_is_lost_or_doubled_if_any_one_call_fails)
{
    live_with(FAULT_ONCE);
}

TEST(nothing_is_lost_or_doubled_if_any_file_is_locked_from_any_call_on)
{
    live_with(FAULT_LASTING);
}

TEST(nothing_is_lost_or_doubled_if_the_disk_is_full_from_any_call_on)
{
    live_with(FAULT_DISK_FULL);
}

TEST(nothing_is_lost_or_doubled_if_the_power_is_cut_at_any_call)
{
    live_with(FAULT_POWER_CUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_lost_or_doubled_if_any_one_call_fails),
        cmocka_unit_test(nothing_is_lost_or_doubled_if_any_file_is_locked_from_any_call_on),
        cmocka_unit_test(nothing_is_lost_or_doubled_if_the_disk_is_full_from_any_call_on),
        cmocka_unit_test(nothing_is_lost_or_doubled_if_the_power_is_cut_at_any_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
