/* The dialogs, from inside their own message loops. */
#include "support/games.h"
#include "win32/dialogs/screens.h"
#include "win32/system/gdi.h"
#include "windows/harness.h"

#include <commctrl.h>

static HWND child_of(HWND box, const wchar_t *class_name, int skipped)
{
    HWND found = FindWindowExW(box, NULL, class_name, NULL);

    for (int i = 0; i < skipped; i++) {
        found = FindWindowExW(box, found, class_name, NULL);
    }
    assert_non_null(found);
    return found;
}

static void assert_text_fits(HWND control)
{
    wchar_t text[512] = L"";
    RECT needed = to_win_rect(gdi_client_box(control));
    const RECT room = needed;
    HDC dc = GetDC(control);

    GetWindowTextW(control, text, ARRAYSIZE(text));
    SelectObject(dc, (HFONT)SendMessageW(control, WM_GETFONT, 0, 0));
    DrawTextW(dc, text, -1, &needed, DT_CALCRECT | DT_WORDBREAK | DT_EDITCONTROL);
    ReleaseDC(control, dc);
    if (needed.right > room.right || needed.bottom > room.bottom) {
        fail_msg("%s is clipped", narrow(text).text);
    }
}

static void assert_nothing_clipped(HWND box)
{
    const rect client = gdi_to_screen(box, gdi_client_box(box));

    for (HWND a = GetWindow(box, GW_CHILD); a != NULL; a = GetWindow(a, GW_HWNDNEXT)) {
        assert_true(rect_equal(rect_span(client, gdi_window_box(a)), client));
        assert_text_fits(a);
        for (HWND b = GetWindow(a, GW_HWNDNEXT); b != NULL; b = GetWindow(b, GW_HWNDNEXT)) {
            assert_false(rect_meets(gdi_window_box(a), gdi_window_box(b)));
        }
    }
}

static void move_to_dpi(HWND box, int dpi)
{
    const RECT suggested = to_win_rect(gdi_window_box(box));

    SendMessageW(box, WM_DPICHANGED, MAKEWPARAM(dpi, dpi), (LPARAM)&suggested);
}

static void check_at_two_dpis(main_window *w, HWND box)
{
    (void)w;
    assert_nothing_clipped(box);
    move_to_dpi(box, 192);
    assert_nothing_clipped(box);
    EndDialog(box, IDCANCEL);
}

TEST(no_dialog_clips_its_text_in_any_language_or_at_any_dpi)
{
    static const char *const entries[] = {"&Custom…", "&Go to Cell…", "Best &Times…", "Librar&y…",
                                          "&About Minesweeper"};
    main_window *w = harness_open();

    for (int language = 0; language < text_language_count(); language++) {
        harness_choose(w, text_language_name(text_language_at(language)));
        for (int i = 0; i < COUNT_OF(entries); i++) {
            harness_in_dialog(w, entries[i], check_at_two_dpis);
        }
    }
    assert_false(screens_run(&w->modal, "no_such_dialog"));
    harness_close(w);
}

static void type_a_board(main_window *w, HWND box)
{
    (void)w;
    SetWindowTextW(child_of(box, WC_EDITW, 0), L"5");
    SetWindowTextW(child_of(box, WC_EDITW, 1), L"4");
    SetWindowTextW(child_of(box, WC_EDITW, 2), L"20");
    SendMessageW(box, WM_COMMAND, IDOK, 0);
    assert_non_null(FindWindowExW(box, NULL, WC_STATICW, L"Too large: use 0 to 19."));
    assert_ptr_equal(GetFocus(), child_of(box, WC_EDITW, 2));
    assert_nothing_clipped(box);
    SetWindowTextW(GetFocus(), L"3");
    assert_non_null(FindWindowExW(box, NULL, WC_STATICW, L"0 to 19"));
    SendMessageW(box, WM_COMMAND, IDOK, 0);
}

static void type_a_cell(main_window *w, HWND box)
{
    (void)w;
    SetWindowTextW(child_of(box, WC_EDITW, 0), L"2");
    SetWindowTextW(child_of(box, WC_EDITW, 1), L"5");
    SendMessageW(box, WM_COMMAND, IDOK, 0);
}

TEST(custom_explains_a_fault_and_go_to_moves_the_cursor)
{
    main_window *w = harness_open();

    harness_in_dialog(w, "&Custom…", type_a_board);
    assert_true(ms_size_equal(scene_size(harness_scene(w)), (ms_size){5, 4, 3}));
    harness_in_dialog(w, "&Go to Cell…", type_a_cell);
    assert_int_equal(harness_scene(w)->board.cursor, 9);
    harness_close(w);
}

static void press_f2(main_window *w, HWND box)
{
    (void)w;
    PostMessageW(box, WM_KEYDOWN, VK_F2, 0);
}

static void CALLBACK press_f2_in_question(HWND window, UINT message, UINT_PTR id, DWORD time)
{
    (void)message, (void)time;
    if (!IsWindowEnabled(window) && GetLastActivePopup(GetWindow(window, GW_OWNER)) != window) {
        KillTimer(window, id);
        press_f2(NULL, GetLastActivePopup(GetWindow(window, GW_OWNER)));
    }
}

static void ask_to_reset(main_window *w, HWND box)
{
    (void)w;
    SetTimer(box, 1, 1, press_f2_in_question);
    PostMessageW(FindWindowExW(box, NULL, WC_BUTTONW, L"&Reset…"), BM_CLICK, 0, 0);
}

TEST(f2_closes_every_dialog_and_starts_a_game)
{
    main_window *w = harness_open();

    harness_win(w);
    harness_in_dialog(w, "&About Minesweeper", press_f2);
    assert_int_equal(harness_phase(w), MS_READY);
    harness_win(w);
    harness_in_dialog(w, "Best &Times…", ask_to_reset);
    assert_int_equal(harness_phase(w), MS_READY);
    assert_true(IsWindowEnabled(w->link.window));
    assert_int_equal(kinds_with_times(app_library(w->link.app)), 1);
    harness_close(w);
}

static void widen_columns_and_watch(main_window *w, HWND box)
{
    HWND list = child_of(box, WC_LISTVIEWW, 0);
    const int width = ListView_GetColumnWidth(list, 2);

    assert_int_equal(ListView_GetItemCount(list), 1);
    move_to_dpi(box, 2 * w->placement.dpi);
    assert_in_range(ListView_GetColumnWidth(list, 2), width * 17 / 10, width * 23 / 10);
    SendMessageW(FindWindowExW(box, NULL, WC_BUTTONW, L"&Watch"), BM_CLICK, 0, 0);
}

TEST(best_times_scale_their_columns_and_open_a_replay)
{
    main_window *w = harness_open();

    harness_win(w);
    harness_in_dialog(w, "Best &Times…", widen_columns_and_watch);
    assert_false(harness_scene(w)->board.takes_moves);
    assert_true(app_menu_enabled(w->link.app, harness_entry(w, "&Play or Pause")));
    harness_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_dialog_clips_its_text_in_any_language_or_at_any_dpi),
        cmocka_unit_test(custom_explains_a_fault_and_go_to_moves_the_cursor),
        cmocka_unit_test(f2_closes_every_dialog_and_starts_a_game),
        cmocka_unit_test(best_times_scale_their_columns_and_open_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
