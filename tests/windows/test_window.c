/* What only the window's own process can see, and messages that Wine cannot be made to send. */
#include "win32/system/gdi.h"
#include "win32/window/command_line.h"
#include "windows/harness.h"

#include <commctrl.h>
#include <malloc.h>
#include <shlobj.h>
#include <wtsapi32.h>

/* GetGuiResources gives 0 under Wine. */
static int count_gdi_objects(void)
{
    int count = 0;

    for (uintptr_t value = 32; value < 65536; value++) {
        count += GetObjectType((HGDIOBJ)value) != 0;
    }
    return count + (int)GetGuiResources(GetCurrentProcess(), GR_GDIOBJECTS);
}

static size_t count_heap_bytes(void)
{
    _HEAPINFO block = {0};
    size_t total = 0;

    while (_heapwalk(&block) == _HEAPOK) {
        total += block._useflag == _USEDENTRY ? block._size : 0;
    }
    return total;
}

/* Ends in the state that it starts in. */
static void play_games(main_window *w, int count)
{
    static const struct {
        const char *chooser;
        const char *choice;
        keystroke key;
    } changes[] = {{"Light or dark", "Dark", 0},   {.key = WITH_CONTROL | VK_ADD},
                   {"Language", "简体中文", 0},    {.choice = "Classic"},
                   {.key = WITH_CONTROL | VK_ADD}, {"Light or dark", "Light", 0},
                   {.choice = "Modern"},           {"Language", "English", 0},
                   {.key = WITH_CONTROL | VK_ADD}, {.key = WITH_CONTROL | '0'}};

    for (int game = 0; game < count; game++) {
        const int i = game % COUNT_OF(changes);
        const int cell_px = app_layout(w->link.app)->cell_px;
        if (changes[i].key != 0) {
            /* With no message between: under Wine, a window manager's late answer may size it back.
             */
            link_input(&w->link, (input_event){INPUT_KEY, .key = changes[i].key});
            assert_int_not_equal(app_layout(w->link.app)->cell_px, cell_px);
            harness_pump();
        } else {
            harness_set(w, changes[i].chooser, changes[i].choice);
        }
        for (int cell = 0; harness_phase(w) < MS_WON; cell++) {
            harness_click(w, WM_LBUTTONDOWN, cell);
        }
        harness_key(w, VK_F2);
    }
    harness_wait_until(w->workers.running == NULL);
    library_flush(app_library(w->link.app));
    /* A new theme drops the pictures of whichever digits the last game happened to show. */
    harness_set(w, "Light or dark", "Light");
}

/* The first tooltip and name box bring objects that stay, and either may turn up by chance. */
static void use_the_controls_once(main_window *w)
{
    SendMessageW(w->link.window, WM_MOUSEMOVE, 0, harness_aim(w, "New game"));
    harness_win(w);
    harness_choose(w, "&Beginner");
}

TEST(games_themes_and_zooms_leak_nothing)
{
    enum { SLACK = 16384 };
    main_window *w = harness_open();

    use_the_controls_once(w);
    play_games(w, 20);
    const int objects = count_gdi_objects();
    const size_t bytes = count_heap_bytes();
    play_games(w, rounds(30));
    print_message("GDI objects %d to %d, heap bytes %d to %d\n", objects, count_gdi_objects(),
                  (int)bytes, (int)count_heap_bytes());
    assert_true(count_gdi_objects() <= objects);
    /* The list of games grows, and the last game's recording varies in length. */
    assert_true(count_heap_bytes() < bytes + SLACK);

    const int before = count_gdi_objects();
    HBRUSH leaked_brush = CreateSolidBrush(1);
    void *volatile leaked_memory = malloc(4 * SLACK);
    assert_true(count_gdi_objects() > before);
    assert_false(count_heap_bytes() < bytes + SLACK);
    DeleteObject(leaked_brush);
    free(leaked_memory);
    harness_close(w);
}

static main_window *open_in_play(void)
{
    main_window *w = harness_open();

    harness_choose(w, "&Intermediate");
    harness_click(w, WM_LBUTTONDOWN, 0);
    return w;
}

TEST(timer_runs_only_while_the_clock_does)
{
    main_window *w = open_in_play();

    assert_true(w->tick_due_ms > 0);
    harness_key(w, VK_F2);
    harness_wait_until(w->tick_due_ms == 0);
    assert_false(KillTimer(w->link.window, TICK_TIMER));
    harness_close(w);
}

TEST(locking_sleep_and_logging_off_pause)
{
    static const UINT messages[][2] = {{WM_WTSSESSION_CHANGE, WTS_SESSION_LOCK},
                                       {WM_POWERBROADCAST, PBT_APMSUSPEND},
                                       {WM_ENDSESSION, TRUE}};
    main_window *w = open_in_play();

    assert_true(w->absence.asked);
    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_false(harness_scene(w)->board.hidden);
        SendMessageW(w->link.window, messages[i][0], messages[i][1], 0);
        assert_true(harness_scene(w)->board.hidden);
        harness_choose(w, "&Pause");
    }
    ShowWindow(w->link.window, SW_MINIMIZE);
    assert_true(harness_scene(w)->board.hidden);
    harness_close(w);
}

static void press_first_cell(main_window *w)
{
    w->input.guarding = false;
    SendMessageW(w->link.window, WM_LBUTTONDOWN, 0, harness_place(w, 0));
    assert_int_equal(harness_scene(w)->board.sunk_cell, 0);
}

TEST(restart_manager_closes_the_window_unless_it_calls_that_off)
{
    main_window *w = harness_open();

    for (WPARAM ending = FALSE; ending <= TRUE; ending++) {
        SendMessageW(w->link.window, WM_ENDSESSION, ending, ENDSESSION_CLOSEAPP);
        harness_pump();
        assert_int_equal(IsWindow(w->link.window), !ending);
    }
    harness_close(w);
}

TEST(dark_menu_bar_is_dark_to_its_end_under_a_new_title)
{
    main_window *w = harness_open();
    HWND window = w->link.window;

    harness_set(w, "Light or dark", "Dark");
    harness_choose(w, "&Daily");
    assert_holds(harness_text_of(window).text, "Daily");
    const rect outer = gdi_window_box(window);
    const rect client = gdi_to_screen(window, gdi_client_box(window));
    HDC dc = GetWindowDC(window);
    assert_int_equal(GetPixel(dc, client.right - outer.left - 5, client.top - outer.top - 5),
                     to_colorref(app_theme(w->link.app)->panel));
    ReleaseDC(window, dc);
    harness_close(w);
}

TEST(losing_the_capture_abandons_the_press)
{
    main_window *w = harness_open();

    press_first_cell(w);
    ReleaseCapture();
    assert_int_equal(harness_scene(w)->board.sunk_cell, MS_NO_CELL);
    SendMessageW(w->link.window, WM_LBUTTONUP, 0, harness_place(w, 0));
    assert_int_equal(harness_phase(w), MS_READY);
    harness_close(w);
}

TEST(f2_works_while_a_button_is_held)
{
    main_window *w = harness_open();

    harness_click(w, WM_RBUTTONDOWN, 5);
    press_first_cell(w);
    SendMessageW(w->link.window, WM_KEYDOWN, VK_F2, 0);
    assert_int_equal(scene_view(harness_scene(w))->cells[5], MS_COVERED);
    harness_close(w);
}

TEST(capture_that_windows_took_for_a_drag_is_left_alone)
{
    main_window *w = harness_open();

    SetCapture(w->link.window);
    SendMessageW(w->link.window, WM_WAKE, 0, 0);
    assert_ptr_equal(GetCapture(), w->link.window);
    ReleaseCapture();
    harness_close(w);
}

static void post_click(const main_window *w)
{
    PostMessageW(w->link.window, WM_LBUTTONDOWN, 0, harness_place(w, 0));
    PostMessageW(w->link.window, WM_LBUTTONUP, 0, harness_place(w, 0));
}

TEST(click_that_closes_a_menu_opens_no_cell_but_the_next_does)
{
    main_window *w = harness_open();

    SendMessageW(w->link.window, WM_ENTERMENULOOP, 0, 0);
    post_click(w);
    SendMessageW(w->link.window, WM_EXITMENULOOP, 0, 0);
    harness_pump();
    assert_int_equal(harness_phase(w), MS_READY);

    SendMessageW(w->link.window, WM_ENTERMENULOOP, 0, 0);
    SendMessageW(w->link.window, WM_EXITMENULOOP, 0, 0);
    harness_wait_until(GetTickCount() - w->input.guarded_time > 40);
    post_click(w);
    harness_pump();
    assert_int_not_equal(harness_phase(w), MS_READY);
    harness_close(w);
}

TEST(only_the_click_that_activates_the_window_is_eaten)
{
    const LPARAM in_client = MAKELPARAM(HTCLIENT, WM_LBUTTONDOWN);
    main_window *w = harness_open();
    HWND window = w->link.window;

    assert_int_equal(SendMessageW(window, WM_MOUSEACTIVATE, (WPARAM)window, in_client),
                     MA_ACTIVATE);
    HWND other =
        CreateWindowW(L"STATIC", NULL, WS_POPUP | WS_VISIBLE, 0, 0, 9, 9, NULL, NULL, NULL, NULL);
    SetForegroundWindow(other);
    assert_int_equal(SendMessageW(window, WM_MOUSEACTIVATE, (WPARAM)window, in_client),
                     MA_ACTIVATEANDEAT);
    assert_int_not_equal(
        SendMessageW(window, WM_MOUSEACTIVATE, (WPARAM)window, MAKELPARAM(HTMENU, WM_LBUTTONDOWN)),
        MA_ACTIVATEANDEAT);
    DestroyWindow(other);
    harness_close(w);
}

TEST(open_menu_outlives_a_change_of_colours)
{
    main_window *w = harness_open();
    HMENU open = w->menu.handle;

    harness_choose(w, "&Settings");
    SendMessageW(w->link.window, WM_ENTERMENULOOP, 0, 0);
    harness_press(w, "Light or dark");
    harness_press(w, "Dark");
    SendMessageW(w->link.window, WM_EXITMENULOOP, 0, 0);
    assert_ptr_equal(GetMenu(w->link.window), open);
    harness_pump();
    assert_ptr_not_equal(GetMenu(w->link.window), open);
    harness_close(w);
}

TEST(input_that_arrives_inside_another_waits_its_turn)
{
    main_window *w = harness_open();

    assert_true(link_begin(&w->link));
    harness_click(w, WM_RBUTTONDOWN, 0);
    assert_null(link_scene(&w->link));
    assert_int_equal(scene_view(harness_scene(w))->cells[0], MS_COVERED);
    link_end(&w->link);
    assert_int_equal(scene_view(link_scene(&w->link))->cells[0], MS_FLAG);
    harness_close(w);
}

TEST(dropped_file_opens)
{
    main_window *w = harness_open();
    const wide_phrase path = widen(FIXTURES "/samples/v4.evf");
    HGLOBAL memory = GlobalAlloc(GHND, sizeof(DROPFILES) + sizeof path);
    DROPFILES *drop = GlobalLock(memory);

    *drop = (DROPFILES){.pFiles = sizeof *drop, .fWide = TRUE};
    lstrcpyW((wchar_t *)(drop + 1), path.text);
    GlobalUnlock(memory);
    SendMessageW(w->link.window, WM_DROPFILES, (WPARAM)memory, 0);
    assert_string_equal(harness_text_of(w->link.window).text, "v4.evf – Minesweeper");
    harness_close(w);
}

static void assert_name_box_has_the_keys(const main_window *w)
{
    assert_non_null(w->field.edit);
    assert_ptr_equal(GetFocus(), w->field.edit);
    assert_int_equal(harness_scene(w)->focused, harness_find(w, "Your name"));
}

TEST(name_box_keeps_a_name_shows_it_whole_and_passes_f2_on)
{
    main_window *w = harness_open();

    harness_win(w);
    assert_name_box_has_the_keys(w);
    harness_type(L"Ada 李");
    harness_key(w, VK_RETURN);
    assert_string_equal(app_settings(w->link.app)->name, "Ada 李");
    assert_ptr_equal(GetFocus(), w->link.window);

    harness_win(w);
    harness_press(w, "Your name: Ada 李");
    assert_name_box_has_the_keys(w);
    assert_string_equal(harness_text_of(w->field.edit).text, "Ada 李");
    assert_true((short)LOWORD(SendMessageW(w->field.edit, EM_POSFROMCHAR, 0, 0)) >= 0);
    harness_key(w, VK_F2);
    assert_int_equal(harness_phase(w), MS_READY);
    assert_null(w->field.edit);
    harness_close(w);
}

TEST(tooltip_is_that_of_the_item_under_the_pointer)
{
    main_window *w = harness_open();
    wchar_t text[256] = L"";
    TOOLINFOW tool = {.cbSize = sizeof tool, .hwnd = w->link.window, .lpszText = text};

    SendMessageW(w->link.window, WM_MOUSEMOVE, 0, harness_aim(w, "New game"));
    SendMessageW(w->tooltip.control, TTM_GETTEXTW, ARRAYSIZE(text), (LPARAM)&tool);
    assert_holds(narrow(text).text, "F2");
    SendMessageW(w->link.window, WM_MOUSEMOVE, 0, harness_place(w, 0));
    assert_true(rect_is_empty(w->tooltip.box));
    harness_close(w);
}

#define READ_LINE(...)                                                                             \
    command_line_read(COUNT_OF(((wchar_t *[]){L"game", __VA_ARGS__})),                             \
                      (wchar_t *[]){L"game", __VA_ARGS__}, text_english)

TEST(command_line_makes_paths_absolute_and_names_its_faults)
{
    wchar_t here[MAX_PATH];
    command_line lines[] = {READ_LINE(L"a.evf", L"--data", L"kept"), READ_LINE(L"--data"),
                            READ_LINE(L"--date", L"x"),
                            READ_LINE(L"--data", L"" FIXTURES "/samples/v4.evf")};

    GetCurrentDirectoryW(ARRAYSIZE(here), here);
    assert_string_equal(lines[0].problem.text, "");
    assert_holds(narrow(lines[0].file).text, narrow(here).text);
    assert_holds(narrow(lines[0].data_folder).text, "\\kept");
    assert_holds(lines[1].problem.text, "--data needs the name of one folder.");
    assert_holds(lines[2].problem.text, "--date is not an option.");
    assert_holds(lines[3].problem.text, "is a file");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        command_line_free(&lines[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_themes_and_zooms_leak_nothing),
        cmocka_unit_test(timer_runs_only_while_the_clock_does),
        cmocka_unit_test(locking_sleep_and_logging_off_pause),
        cmocka_unit_test(restart_manager_closes_the_window_unless_it_calls_that_off),
        cmocka_unit_test(dark_menu_bar_is_dark_to_its_end_under_a_new_title),
        cmocka_unit_test(losing_the_capture_abandons_the_press),
        cmocka_unit_test(f2_works_while_a_button_is_held),
        cmocka_unit_test(capture_that_windows_took_for_a_drag_is_left_alone),
        cmocka_unit_test(click_that_closes_a_menu_opens_no_cell_but_the_next_does),
        cmocka_unit_test(only_the_click_that_activates_the_window_is_eaten),
        cmocka_unit_test(open_menu_outlives_a_change_of_colours),
        cmocka_unit_test(input_that_arrives_inside_another_waits_its_turn),
        cmocka_unit_test(dropped_file_opens),
        cmocka_unit_test(name_box_keeps_a_name_shows_it_whole_and_passes_f2_on),
        cmocka_unit_test(tooltip_is_that_of_the_item_under_the_pointer),
        cmocka_unit_test(command_line_makes_paths_absolute_and_names_its_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
