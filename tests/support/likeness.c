#include "support/likeness.h"

#include "formats/calendar.h"
#include "formats/name.h"
#include "library/best_times.h"
#include "library/index/index_building.h"
#include "library/index/totals.h"
#include "training/daily.h"

#include <inttypes.h>
#include <stdio.h>

game_record small_daily(uint64_t id, int day, int64_t began_at_s)
{
    game_record record = small_record(id);

    record.origin = ORIGIN_DAILY;
    record.day = day;
    record.replay.started_at_s = began_at_s;
    return record;
}

daily_result original_result(const game_index *index, int day)
{
    return daily_result_of(index, day, daily_original_level(day));
}

match *daily_match(uint64_t id, int day, ms_level level)
{
    const ms_size size = ms_level_size(level);
    game_record record;

    assert_ok(record_init(&record, size));
    /* They wall the last cell in, so the first click does not win. */
    memset(record.replay.layout.mines + ms_cell_count(size) - size.mines, 1, size.mines - 1);
    record.replay.layout.mines[ms_cell_at(size, 2 + day % 5, 2 + day / 5 % 3)] = 1;
    record.id = id;
    record.dealt = true;
    record.origin = ORIGIN_DAILY;
    record.day = day;
    record.replay.started_at_s = NOON_S + (int64_t)id;
    match *m = match_open(&record);
    open_cell_at(m, 0, 0);
    return m;
}

void end_daily(game_window w, match *m, bool wins, int32_t time_ms, wall_time when)
{
    const ms_game *game = &match_play(m)->game;

    for (int cell = 0; cell < ms_cell_count(game->view.size) && game->phase < MS_WON; cell++) {
        if (game->layout.mines[cell] != wins && game->view.cells[cell] == MS_COVERED) {
            open_cell_at(m, cell, time_ms);
        }
    }
    assert_int_equal(game->phase, wins ? MS_WON : MS_LOST);
    library_end_game(w.lib, m, "Zoe", time_ms, when);
}

static wall_time noon_of(int day)
{
    return (wall_time){calendar_day_start(day, -12 * 60), 0};
}

void play_daily(game_window w, match *m, bool wins, int on_day)
{
    end_daily(w, m, wins, 5000, noon_of(on_day));
    match_close(m);
}

void win_daily_by_undoing(game_window w, match *m, int on_day)
{
    end_daily(w, m, false, 1000, noon_of(on_day));
    assert_true(match_undo(m, 1000));
    play_daily(w, m, true, on_day);
}

game_window window_with_a_life(void)
{
    const game_window w = window_first();

    window_repair(w, SURVEY_QUICK);
    best_times_take_old(w.lib, (uint32_t[]){12, 0, 0}, (const char *const[]){"René", "", ""});
    for (int id = 1; id <= 19; id++) {
        const game_result result =
            play_whole(w, small_record(id), id % 7 != 0, 3000 + id * 37 % 100);
        store_digest(w.lib, id, 1, (digest){.fatal = id % 7 ? 0 : MS_VERDICT_FORCED_GUESS});
        if (id == 2) {
            best_times_reset(w.lib, small_kind);
        } else if (id == 5) {
            library_set_player(w.lib, id, result.ending, "Ann");
        }
    }
    for (int day = 0; day < 3; day++) {
        game_record record = small_daily(20 + day, FIRST_DAY + day, NOON_S);
        match *m = match_open(&record);
        win_at(m, 900 + day);
        library_end_game(w.lib, m, "Zoe", 900 + day, noon_of(FIRST_DAY + day));
        match_close(m);
    }
    library_star(w.lib, &(uint64_t){4}, 1, true);
    library_delete(w.lib, (uint64_t[]){3, 14, 21}, 3);
    import_small_win(w.lib, "Champion", 1000);
    import_small_win(w.lib, "Zoe", 2000);
    say_name(w.lib, "Zoe", true);
    for (int i = 0; i < 4; i++) {
        library_add_training(w.lib, name_bytes(i % 2 ? "lesson" : "round"));
    }
    assert_true(library_flush(w.lib));
    return w;
}

static void write_games(game_window w, ms_buffer *out)
{
    /* Digests are left out: a power cut may lose them, and they are made again. */
    const game_index *no_digests = game_index_create();
    game_selection all;

    assert_ok(selection_make(index_of(w), &(game_filter){0}, COLUMN_DATE, false, &all));
    assert_ok(selection_write_csv(no_digests, &all, ',', out));
    game_index_release(no_digests);
    for (int i = 0; i < all.count; i++) {
        game_record record = {0};
        write_format(out, "%d%d%d ", all.games[i]->starred, all.games[i]->mine,
                     (int)library_load_game(w.lib, all.games[i]->id, &record));
        record_free(&record);
    }
    selection_free(&all);
}

const char *likeness_of(game_window w)
{
    static char texts[2][8192];
    static int turn;
    const game_totals totals = totals_of(index_of(w), &(game_filter){.groups = 1 << GROUP_RANKED});
    all_best_times all = {0};
    ms_buffer out = {0};

    write_games(w, &out);
    write_format(&out, "\nstreak %d of %d, daily %d\n", totals.streak, totals.best_streak,
                 daily_streak(index_of(w), FIRST_DAY + 2));
    assert_ok(best_times_of_all(index_of(w), &all));
    for (int kind = 0; kind < all.kinds.count; kind++) {
        for (int i = 0; i < all.tables[kind].count; i++) {
            const best_time *t = &all.tables[kind].best[i];
            write_format(&out, "%" PRId32 " %s %d, ", t->time_ms, t->name, t->imported);
        }
    }
    write_format(&out, "%d stored\n", memory_storage_count_values(w.store, SMALL_KEY));
    assert_ok(library_read_training(w.lib, &out));
    char *text = texts[turn++ % 2];
    assert_between(out.size, 1, sizeof texts[0] - 1);
    snprintf(text, sizeof texts[0], "%.*s", (int)out.size, (const char *)out.data);
    best_times_free_all(&all);
    ms_buffer_free(&out);
    return text;
}
