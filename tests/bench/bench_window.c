/* Times the real window from input to finished paint. Prints a name and milliseconds per line. */
#include "bench/clock.h"
#include "formats/listing.h"
#include "os/files.h"
#include "support/boards.h"
#include "win32/window/messages.h"
#include "windows/harness.h"

#include <stdio.h>

enum { ROUNDS = 41, GAMES_TO_SCROLL = 100, GAMES_STORED = 100000 };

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

enum { PAGE_ROUNDS = 11 };

/* The CPU clock ticks too seldom for a median, so its times are summed. */
typedef struct {
    double walls[ROUNDS];
    double cpu_sum;
    int count;
} laps;

/* Returns once the window has painted what the message changed. A press is released too. */
static void time_message(main_window *w, UINT message, WPARAM wparam, LPARAM lparam, laps *l)
{
    const double cpu_start = cpu_ms();
    const double wall_start = wall_ms();

    if (message == WM_LBUTTONDOWN) {
        harness_click_at(w, message, lparam);
    } else {
        SendMessageW(w->link.window, message, wparam, lparam);
    }
    harness_pump();
    GdiFlush();
    l->walls[l->count++] = wall_ms() - wall_start;
    l->cpu_sum += cpu_ms() - cpu_start;
    assert_false(GetUpdateRect(w->link.window, NULL, FALSE));
}

static void time_press(main_window *w, const char *name, laps *l)
{
    settle(w);
    time_message(w, WM_LBUTTONDOWN, 0, harness_aim(w, name), l);
}

static void print_laps(const char *name, int games, laps *l)
{
    printf("%s-%d\t%f\n", name, games, median(l->walls, l->count));
    printf("%s-cpu-%d\t%f\n", name, games, l->cpu_sum / l->count);
}

static const item *games_table(const main_window *w)
{
    const scene *s = harness_scene(w);

    assert_int_not_equal(harness_find(w, "Date"), NO_ITEM);
    return &s->items[s->items[harness_find(w, "Date")].parent];
}

/* It opens from the game, so the window grows too. The filter that is timed is the one that lets
 * most games through. */
static void time_games(main_window *w, int games)
{
    const WPARAM entry = harness_menu_id(w, "&Games");
    laps opening = {0};
    laps filtering = {0};
    laps sorting = {0};

    for (int round = 0; round < PAGE_ROUNDS; round++) {
        time_message(w, WM_COMMAND, entry, 0, &opening);
        assert_int_equal(games_table(w)->count, games);
        harness_press(w, "Result: Any result");
        harness_press(w, "Won");
        assert_true(games_table(w)->count < games);
        harness_press(w, "Result: Won");
        time_press(w, "Any result", &filtering);
        assert_int_equal(games_table(w)->count, games);
        const char *title = round % 2 ? "Date" : "Time (s)";
        time_press(w, title, &sorting);
        assert_true(harness_scene(w)->items[harness_find(w, title)].ticked);
        harness_press(w, "Play");
        settle(w);
    }
    print_laps("games-open", games, &opening);
    print_laps("games-filter", games, &filtering);
    print_laps("games-sort", games, &sorting);
}

static void time_switching(main_window *w, int games)
{
    static const char *const pages[] = {"Daily", "Learn", "Progress", "Games", "Settings"};
    laps switching[COUNT_OF(pages)] = {0};

    harness_choose(w, "&Settings");
    for (int i = 0; i < PAGE_ROUNDS * COUNT_OF(pages); i++) {
        const char *page = pages[i % COUNT_OF(pages)];
        time_press(w, page, &switching[i % COUNT_OF(pages)]);
        assert_true(harness_scene(w)->items[harness_find(w, page)].ticked);
    }
    for (int i = 0; i < COUNT_OF(pages); i++) {
        print_laps(SAY(text_english, "switch-{0}", pages[i]).text, games, &switching[i]);
    }
}

static int scrolled_px(const main_window *w)
{
    const layout *l = app_layout(w->link.app);
    int sum = 0;

    for (int i = 0; i < l->scroller_count; i++) {
        sum += l->scrollers[i].place.at.y;
    }
    return sum;
}

/* A notch of the wheel a frame, some way down and up again. */
static void time_scrolling(main_window *w, const char *page, const char *pointed_at, int games)
{
    enum { NOTCHES = 10 };
    laps frames = {0};

    harness_press(w, page);
    settle(w);
    SendMessageW(w->link.window, WM_MOUSEMOVE, 0, harness_aim(w, pointed_at));
    for (int i = 0; i < ROUNDS; i++) {
        const int before = scrolled_px(w);
        time_message(w, WM_MOUSEWHEEL, MAKEWPARAM(0, i / NOTCHES % 2 ? WHEEL_DELTA : -WHEEL_DELTA),
                     0, &frames);
        assert_int_not_equal(scrolled_px(w), before);
    }
    print_laps(SAY(text_english, "scroll-{0}", page).text, games, &frames);
}

static void time_records(int games)
{
    store_games(games);
    main_window *w = harness_open_again();

    /* A launch reads it in the background. */
    (void)library_index(app_library(w->link.app));
    settle(w);
    if (games >= GAMES_TO_SCROLL) {
        time_games(w, games);
        time_switching(w, games);
        time_scrolling(w, "Games", "Date", games);
        time_scrolling(w, "Settings", "Playing", games);
        harness_press(w, "Play");
        settle(w);
    }
    const double start = wall_ms();
    harness_choose(w, "&Progress");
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
    time_records(GAMES_TO_SCROLL);
    time_records(GAMES_STORED);
    return 0;
}
