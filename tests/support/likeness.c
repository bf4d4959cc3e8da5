#include "support/likeness.h"

#include "formats/name.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/index/index_building.h"
#include "library/index/totals.h"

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
        play_whole(w, small_daily(20 + day, FIRST_DAY + day, NOON_S), true, 900 + day);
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
    assert_in_range(out.size, 1, sizeof texts[0] - 1);
    snprintf(text, sizeof texts[0], "%.*s", (int)out.size, (const char *)out.data);
    best_times_free_all(&all);
    ms_buffer_free(&out);
    return text;
}
