/* What only the window's own process can see, and messages that Wine cannot be made to send. */
#include "win32/appearance.h"
#include "windows/harness.h"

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
static void play_games(app_state *app, int count)
{
    static const command changes[] = {
        COMMAND_THEME_DARK, COMMAND_ZOOM_IN,          COMMAND_LANGUAGE_CHINESE,
        COMMAND_ODDS,       COMMAND_ZOOM_IN,          COMMAND_THEME_CLASSIC,
        COMMAND_ODDS,       COMMAND_LANGUAGE_ENGLISH, COMMAND_ZOOM_OUT,
        COMMAND_ZOOM_RESET};

    for (int game = 0; game < count; game++) {
        harness_command(app, changes[game % COUNT_OF(changes)]);
        for (int cell = 0; app->ui.match->play.game.phase < MS_WON; cell++) {
            harness_click(app, WM_LBUTTONDOWN, cell);
        }
        harness_command(app, COMMAND_HINT);
        harness_command(app, COMMAND_NEW);
    }
    while (app->workers != NULL) {
        harness_pump();
    }
    writer_wait(&app->store.writer);
    /* It holds whichever digits the last game happened to show. */
    sprite_cache_clear(&app->ui.sprites);
}

TEST(games_themes_and_zooms_leak_nothing)
{
    app_state *app = harness_open();

    play_games(app, 20);
    const int objects = count_gdi_objects();
    const size_t bytes = count_heap_bytes();
    play_games(app, rounds(50));
    print_message("GDI objects %d to %d, heap bytes %d to %d\n", objects, count_gdi_objects(),
                  (int)bytes, (int)count_heap_bytes());
    assert_int_equal(count_gdi_objects(), objects);
    /* The last game's recording is kept, and varies in length. */
    assert_true(count_heap_bytes() < bytes + 4096);

    HBRUSH leaked_brush = CreateSolidBrush(1);
    void *volatile leaked_memory = malloc(16384);
    assert_true(count_gdi_objects() > objects);
    assert_false(count_heap_bytes() < bytes + 4096);
    DeleteObject(leaked_brush);
    free(leaked_memory);
    harness_close(app);
}

static app_state *open_in_play(void)
{
    app_state *app = harness_open();

    harness_command(app, COMMAND_INTERMEDIATE);
    harness_click(app, WM_LBUTTONDOWN, 0);
    return app;
}

TEST(timer_runs_only_while_the_clock_does)
{
    app_state *app = open_in_play();

    assert_true(app->timer_due_ms > 0);
    harness_command(app, COMMAND_NEW);
    assert_false(KillTimer(app->window, 1));
    harness_close(app);
}

TEST(locking_sleep_and_logging_off_pause_and_save)
{
    static const UINT messages[][2] = {{WM_WTSSESSION_CHANGE, WTS_SESSION_LOCK},
                                       {WM_POWERBROADCAST, PBT_APMSUSPEND},
                                       {WM_ENDSESSION, TRUE}};
    app_state *app = open_in_play();

    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_true(app->ui.match->clock.running);
        SendMessageW(app->window, messages[i][0], messages[i][1], 0);
        assert_true(app->ui.match->paused && app->store.claims != NULL);
        harness_command(app, COMMAND_PAUSE);
    }
    harness_close(app);
}

TEST(losing_the_capture_abandons_the_press)
{
    app_state *app = harness_open();
    const LPARAM place = MAKELPARAM(app->ui.layout.viewport.left, app->ui.layout.viewport.top);

    SendMessageW(app->window, WM_LBUTTONDOWN, 0, place);
    assert_int_equal(app->ui.drawn.sunk_cell, 0);
    ReleaseCapture();
    assert_int_equal(app->ui.drawn.sunk_cell, MS_NO_CELL);
    SendMessageW(app->window, WM_LBUTTONUP, 0, place);
    assert_int_equal(app->ui.match->play.game.phase, MS_READY);
    harness_close(app);
}

TEST(capture_that_windows_took_for_a_drag_is_left_alone)
{
    app_state *app = harness_open();

    SetCapture(app->window);
    SendMessageW(app->window, WM_WAKE, 0, 0);
    assert_ptr_equal(GetCapture(), app->window);
    ReleaseCapture();
    harness_close(app);
}

TEST(open_menu_outlives_a_change_of_colours)
{
    app_state *app = harness_open();
    HMENU open = app->menu;

    SendMessageW(app->window, WM_ENTERMENULOOP, 0, 0);
    SendMessageW(app->window, WM_SYSCOLORCHANGE, 0, 0);
    SendMessageW(app->window, WM_EXITMENULOOP, 0, 0);
    assert_ptr_equal(app->menu, open);
    harness_pump();
    assert_ptr_not_equal(app->menu, open);
    harness_close(app);
}

TEST(pointer_messages_tap_and_hold)
{
    app_state *app = harness_open();

    for (int cell = 0; cell < 2; cell++) {
        const rect box = layout_cell(&app->ui.layout, cell);
        POINT at = {box.left + 5, box.top + 5};
        ClientToScreen(app->window, &at);
        SendMessageW(app->window, WM_POINTERDOWN, 3, MAKELPARAM(at.x, at.y));
        while (cell == 0 && app->ui.touch.phase == TOUCH_PRESSING) {
            harness_pump();
        }
        SendMessageW(app->window, WM_POINTERUP, 3, MAKELPARAM(at.x, at.y));
        assert_int_equal(app->ui.match->play.game.view.cells[cell], cell == 0 ? MS_FLAG : 0);
    }
    harness_close(app);
}

TEST(moving_to_another_dpi_rescales_to_whole_cells)
{
    app_state *app = harness_open();
    SIZE size = {0};

    assert_true(SendMessageW(app->window, WM_GETDPISCALEDSIZE, 144, (LPARAM)&size));
    SendMessageW(app->window, WM_DPICHANGED, MAKEWPARAM(144, 144),
                 (LPARAM) & (RECT){50, 50, 50 + size.cx, 50 + size.cy});
    assert_int_equal(app->ui.layout.cell_px, 36);
    assert_int_equal(rect_width(app->ui.layout.viewport), 9 * 36);
    assert_int_equal(rect_height(app->ui.layout.viewport), 9 * 36);
    harness_close(app);
}

TEST(dropped_file_opens)
{
    app_state *app = harness_open();
    const wide_phrase path = widen(FIXTURES "/samples/v4.evf");
    HGLOBAL memory = GlobalAlloc(GHND, sizeof(DROPFILES) + sizeof path);
    DROPFILES *drop = GlobalLock(memory);

    *drop = (DROPFILES){.pFiles = sizeof *drop, .fWide = TRUE};
    lstrcpyW((wchar_t *)(drop + 1), path.text);
    GlobalUnlock(memory);
    SendMessageW(app->window, WM_DROPFILES, (WPARAM)memory, 0);
    assert_string_equal(app->title.text, "v4.evf – Minesweeper");
    assert_non_null(app->ui.viewer);
    harness_close(app);
}

TEST(sound_is_made_only_when_switched_on)
{
    app_state *app = harness_open();

    for (int on = 0; on <= 1; on++) {
        harness_command(app, COMMAND_EXPERT);
        for (int cell = 0; app->ui.match->play.game.phase < MS_WON; cell++) {
            harness_click(app, WM_LBUTTONDOWN, cell);
        }
        assert_int_equal(app->sounds[0].size > 0, on);
        harness_command(app, COMMAND_SOUND);
    }
    harness_close(app);
}

TEST(theme_follows_windows_unless_chosen)
{
    const char *key = "Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";
    app_state *app = harness_open();
    uint32_t usual = 1;

    registry_get_number(key, "AppsUseLightTheme", &usual);
    registry_set_number(key, "AppsUseLightTheme", 0);
    SendMessageW(app->window, WM_SETTINGCHANGE, 0, (LPARAM)L"ImmersiveColorSet");
    const bool followed = appearance_is_dark(app);
    harness_command(app, COMMAND_THEME_CLASSIC);
    registry_set_number(key, "AppsUseLightTheme", usual);
    assert_true(followed);
    assert_false(appearance_is_dark(app));
    harness_close(app);
}

static void assert_distinct_mnemonics(HMENU menu)
{
    bool taken[128] = {false};

    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        wchar_t text[128] = L"";
        if (GetMenuStringW(menu, i, text, ARRAYSIZE(text), MF_BYPOSITION) > 0) {
            const wchar_t *mark = wcschr(text, L'&');
            if (mark == NULL || taken[mark[1] & 0x5F]) {
                fail_msg("%s needs a mnemonic of its own", narrow(text).text);
                return;
            }
            taken[mark[1] & 0x5F] = true;
        }
        if (GetSubMenu(menu, i) != NULL) {
            assert_distinct_mnemonics(GetSubMenu(menu, i));
        }
    }
}

TEST(resources_hold_both_languages_and_menus_have_distinct_mnemonics)
{
    app_state *app = harness_open();

    for (int chinese = 0; chinese <= 1; chinese++) {
        harness_command(app, COMMAND_LANGUAGE_ENGLISH + chinese);
        assert_ptr_equal(app->strings, text_language_for(chinese ? "zh" : "en"));
        assert_distinct_mnemonics(app->menu);
    }
    harness_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_themes_and_zooms_leak_nothing),
        cmocka_unit_test(timer_runs_only_while_the_clock_does),
        cmocka_unit_test(locking_sleep_and_logging_off_pause_and_save),
        cmocka_unit_test(losing_the_capture_abandons_the_press),
        cmocka_unit_test(capture_that_windows_took_for_a_drag_is_left_alone),
        cmocka_unit_test(open_menu_outlives_a_change_of_colours),
        cmocka_unit_test(pointer_messages_tap_and_hold),
        cmocka_unit_test(moving_to_another_dpi_rescales_to_whole_cells),
        cmocka_unit_test(dropped_file_opens),
        cmocka_unit_test(sound_is_made_only_when_switched_on),
        cmocka_unit_test(theme_follows_windows_unless_chosen),
        cmocka_unit_test(resources_hold_both_languages_and_menus_have_distinct_mnemonics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
