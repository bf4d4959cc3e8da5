/* Times the real window from input to finished paint. Prints a name and milliseconds per line. */
#include "bench/clock.h"
#include "formats/listing.h"
#include "os/files.h"
#include "support/boards.h"
#include "win32/window/messages.h"
#include "windows/harness.h"

#include <commctrl.h>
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

/* Two games in three are lost, each with its verdict, and the dates are not quite in order. */
static void store_games(int games)
{
    const phrase folder = harness_clean();
    ms_random random = ms_random_from_seed(1);
    ms_buffer log = {0};

    for (int i = 0; i < games; i++) {
        listed_game game = {.id = ms_random_next(&random),
                            .ended_at_s = 1700000000 + i * 300 - i % 7 * 900,
                            .turn = i + 1,
                            .ending = 1,
                            .revision = 1,
                            .outcome = i % 3 == 0 ? ENDED_WON : ENDED_LOST,
                            .player = "Alexander"};
        game.size = ms_level_size((ms_level)ms_random_below(&random, MS_CUSTOM));
        game.time_ms = 1000 + ms_random_below(&random, 200000);
        game.solved_bbbv = game.bbbv = (uint16_t)ms_random_below(&random, 250);
        game.clicks = 1 + ms_random_below(&random, 400);
        listing_write_row(&game, &log);
        if (game.outcome == ENDED_LOST) {
            game.verdict = MS_VERDICT_FORCED_GUESS;
            listing_write_verdict(&game, &log);
        }
    }
    CreateDirectoryW(widen(folder.text).text, NULL);
    assert_int_equal(
        files_replace(SAY(text_english, "{0}/history.log", folder.text).text, buffer_bytes(&log)),
        OS_OK);
    ms_buffer_free(&log);
}

enum { OPENING, FILTERING, SORTING, LIBRARY_STEPS };
enum { LIBRARY_ROUNDS = 11, RESULT_FILTER_ID = 12, DATE_COLUMN = 1, SPEED_COLUMN = 7 };

/* The CPU clock ticks too seldom for a median, so its times are summed. */
static struct {
    int games;
    int round;
    double wall_start;
    double cpu_start;
    double walls[LIBRARY_STEPS][LIBRARY_ROUNDS];
    double cpu_sums[LIBRARY_STEPS];
} laps;

static void start_lap(void)
{
    laps.wall_start = wall_ms();
    laps.cpu_start = cpu_ms();
}

static void end_lap(HWND box, int step)
{
    RedrawWindow(box, NULL, NULL, RDW_UPDATENOW | RDW_ALLCHILDREN);
    laps.walls[step][laps.round] = wall_ms() - laps.wall_start;
    laps.cpu_sums[step] += cpu_ms() - laps.cpu_start;
}

static void choose_result(HWND box, int choice)
{
    SendDlgItemMessageW(box, RESULT_FILTER_ID, CB_SETCURSEL, (WPARAM)choice, 0);
    SendMessageW(box, WM_COMMAND, MAKEWPARAM(RESULT_FILTER_ID, CBN_SELCHANGE), 0);
}

/* The filter that is timed is the one that lets most games through. */
static void use_library(main_window *w, HWND box)
{
    HWND list = FindWindowExW(box, NULL, WC_LISTVIEWW, NULL);
    const NMLISTVIEW click = {{list, (UINT_PTR)GetDlgCtrlID(list), (UINT)LVN_COLUMNCLICK},
                              .iSubItem = laps.round % 2 ? DATE_COLUMN : SPEED_COLUMN};

    (void)w;
    end_lap(box, OPENING);
    choose_result(box, 1);
    assert_true(ListView_GetItemCount(list) < laps.games);
    RedrawWindow(box, NULL, NULL, RDW_UPDATENOW | RDW_ALLCHILDREN);
    start_lap();
    choose_result(box, 0);
    end_lap(box, FILTERING);
    assert_int_equal(ListView_GetItemCount(list), laps.games);
    start_lap();
    SendMessageW(box, WM_NOTIFY, 0, (LPARAM)&click);
    end_lap(box, SORTING);
    EndDialog(box, IDCANCEL);
}

static void time_library(main_window *w, int games)
{
    static const char *const names[LIBRARY_STEPS] = {"open", "filter", "sort"};

    laps.games = games;
    for (laps.round = 0; laps.round < LIBRARY_ROUNDS; laps.round++) {
        start_lap();
        harness_in_dialog(w, "Librar&y…", use_library);
    }
    for (int i = 0; i < LIBRARY_STEPS; i++) {
        printf("library-%s-%d\t%f\n", names[i], games, median(laps.walls[i], LIBRARY_ROUNDS));
        printf("library-%s-cpu-%d\t%f\n", names[i], games, laps.cpu_sums[i] / LIBRARY_ROUNDS);
        laps.cpu_sums[i] = 0;
    }
}

static void time_records(int games)
{
    store_games(games);
    main_window *w = harness_open_again();

    /* A launch reads it in the background. */
    (void)library_index(app_library(w->link.app));
    settle(w);
    time_library(w, games);
    const double start = wall_ms();
    harness_choose(w, "&Statistics…");
    const double answered = wall_ms();
    harness_wait_until(w->workers.running == NULL);
    printf("statistics-%d\t%f\nstatistics-window-thread-%d\t%f\n", games, wall_ms() - start, games,
           answered - start);
    harness_close(w);
}

int main(void)
{
    main_window *w = harness_open();

    time_single_cells(w, 9);
    time_single_cells(w, 255);
    time_opening_everything(w);
    for_each_shared("replays", "cus-04.evf", time_seeking, w);
    harness_close(w);
    time_records(10);
    time_records(100);
    time_records(GAMES_STORED);
    return 0;
}
