/* Times the real window from input to finished paint. Prints a name and milliseconds per line. */
#include "bench/clock.h"
#include "formats/listing.h"
#include "os/os.h"
#include "support/boards.h"
#include "win32/window/messages.h"
#include "windows/harness.h"

#include <stdio.h>

enum { ROUNDS = 41, GAMES_STORED = 100000 };

static void settle(main_window *w)
{
    library_flush(app_library(w->link.app));
    harness_wait_until(w->workers.running == NULL);
}

static double time_click(main_window *w, int cell)
{
    const double start = wall_ms();

    harness_click(w, WM_LBUTTONDOWN, cell);
    harness_pump();
    return wall_ms() - start;
}

/* Every safe cell of these boards is a lone number, so a click opens one cell. */
static void time_single_cells(main_window *w, int side)
{
    ms_buffer stripes = {0};
    double times[ROUNDS];

    write_format(&stripes, "%dx%dx%d", side, side, side / 2 * side);
    for (int cell = 0; cell < side * side; cell++) {
        write_text(&stripes, cell % side == 0 ? "\nH" : (cell % side % 2 == 1 ? "?" : "H"));
    }
    write_u8(&stripes, 0);
    harness_open_board(w, (const char *)stripes.data);
    settle(w);
    for (int i = 0; i < ROUNDS; i++) {
        const int cell = i / 5 * side + i % 5 * 2;
        times[i] = time_click(w, cell);
        assert_true(ms_is_open(scene_view(harness_scene(w))->cells[cell]));
    }
    printf("click-%d\t%f\n", side, median(times, ROUNDS));
    ms_buffer_free(&stripes);
}

static void time_opening_everything(main_window *w)
{
    double times[ROUNDS];

    for (int i = 0; i < ROUNDS; i++) {
        harness_choose_size(w, (ms_size){255, 255, 0});
        settle(w);
        times[i] = time_click(w, 0);
        assert_int_equal(harness_phase(w), MS_WON);
    }
    printf("open-all\t%f\n", median(times, ROUNDS));
}

static rect seek_bar(const main_window *w)
{
    const scene *s = harness_scene(w);

    for (int i = 0; i < s->item_count; i++) {
        if (s->items[i].kind == ITEM_SLIDER) {
            return app_layout(w->link.app)->items[i];
        }
    }
    fail_msg("the replay has no seek bar");
    return (rect){0};
}

/* Each seek is backwards, and near the end. */
static void time_seeking(const char *folder, const char *name, void *context)
{
    main_window *w = context;
    double times[ROUNDS];

    messages_open_file(w, widen(text_pair(text_english, "{0}/{1}", folder, name).text).text);
    harness_key(w, VK_END);
    settle(w);
    for (int i = 0; i < ROUNDS; i++) {
        const rect bar = seek_bar(w);
        const double start = wall_ms();
        SendMessageW(w->link.window, i == 0 ? WM_LBUTTONDOWN : WM_MOUSEMOVE, 0,
                     MAKELPARAM(bar.right - 16 - i, bar.bottom - 2));
        harness_pump();
        times[i] = wall_ms() - start;
    }
    printf("seek\t%f\n", median(times, ROUNDS));
}

static void store_games(int games, const char *copy_path)
{
    const phrase folder = harness_clean();
    ms_buffer log = {0};

    for (int i = 0; i < games; i++) {
        listing_write(LISTING_END,
                      &(listed_game){.id = (uint64_t)i + 1,
                                     .ended_at_s = 1700000000 + i * 600,
                                     .ending = 1,
                                     .size = {9, 9, 10},
                                     .rule = MS_RULE_OPENING,
                                     .time_ms = 5000 + i * 79 % 60000,
                                     .clicks = 25,
                                     .bbbv = 20,
                                     .solved_bbbv = 20,
                                     .player = "Player"},
                      &log);
    }
    CreateDirectoryW(widen(folder.text).text, NULL);
    assert_int_equal(
        os_replace_file(SAY(text_english, "{0}/history.log", folder.text).text, buffer_bytes(&log)),
        OS_OK);
    assert_int_equal(os_replace_file(copy_path, buffer_bytes(&log)), OS_OK);
    ms_buffer_free(&log);
}

/* Prints nothing for a game that has no such page. */
static void time_statistics(int games, const char *copy_path)
{
    store_games(games, copy_path);
    main_window *w = harness_open_again();
    const char *entry = harness_entry(w, "&Statistics") >= 0 ? "&Statistics" : "&Statistics…";

    if (harness_entry(w, entry) >= 0) {
        const double start = wall_ms();
        harness_choose(w, entry);
        harness_wait_until(w->workers.running == NULL);
        printf("statistics-%d\t%f\n", games, wall_ms() - start);
    }
    harness_close(w);
}

/* The argument is where to leave a long history, for timing the start with it. */
int main(int count, char **words)
{
    main_window *w = harness_open();

    assert_int_equal(count, 2);
    time_single_cells(w, 9);
    time_single_cells(w, 255);
    time_opening_everything(w);
    for_each_shared("replays", "cus-04.evf", time_seeking, w);
    harness_close(w);
    time_statistics(10, words[1]);
    time_statistics(GAMES_STORED, words[1]);
    return 0;
}
