/* The window's size and place, and the menu bar that must fit in it. */
#include "win32/system/gdi.h"
#include "windows/harness.h"

TEST(moving_to_another_dpi_rescales_to_whole_cells)
{
    main_window *w = harness_open();
    const layout *l = app_layout(w->link.app);
    const int cell_dip = l->cell_px * 96 / w->placement.dpi;
    SIZE size = {0};

    assert_true(SendMessageW(w->link.window, WM_GETDPISCALEDSIZE, 144, (LPARAM)&size));
    SendMessageW(w->link.window, WM_DPICHANGED, MAKEWPARAM(144, 144),
                 (LPARAM) & (RECT){50, 50, 50 + size.cx, 50 + size.cy});
    assert_int_equal(l->cell_px, cell_dip * 3 / 2);
    assert_int_equal(rect_width(l->viewport), 9 * l->cell_px);
    assert_int_equal(rect_height(l->viewport), 9 * l->cell_px);
    harness_close(w);
}

TEST(maximised_window_is_fixed_and_keeps_the_stored_zoom)
{
    main_window *w = harness_open();
    const layout *l = app_layout(w->link.app);
    const point size = rect_size(l->client);
    const int cell_px = l->cell_px;

    assert_false(placement_state(&w->placement).fixed);
    ShowWindow(w->link.window, SW_MAXIMIZE);
    harness_wait_until(l->cell_px > cell_px);
    assert_true(placement_state(&w->placement).fixed);
    ShowWindow(w->link.window, SW_RESTORE);
    harness_wait_until(l->cell_px == cell_px && point_equal(rect_size(l->client), size));
    assert_int_equal(app_settings(w->link.app)->values[SETTING_BEGINNER_CELL_DIP], 0);
    harness_close(w);
}

TEST(snapped_window_is_told_by_its_size_where_windows_cannot_say)
{
    assert_true(placement_looks_snapped((rect){0, 0, 960, 1040}, (rect){90, 90, 390, 490}));
    /* A taskbar at the top shifts the place that a window returns to. */
    assert_false(placement_looks_snapped((rect){90, 130, 390, 530}, (rect){90, 90, 390, 490}));
}

static void assert_distinct_access_keys(HMENU menu)
{
    wchar_t taken[64] = L"";

    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        wchar_t text[128] = L"";
        GetMenuStringW(menu, i, text, ARRAYSIZE(text), MF_BYPOSITION);
        const wchar_t *mark = wcschr(CharUpperW(text), L'&');
        if (mark != NULL && wcschr(taken, mark[1]) != NULL) {
            fail_msg("%s needs an access key of its own", narrow(text).text);
        }
        taken[wcslen(taken)] = mark != NULL ? mark[1] : L'\0';
        if (GetSubMenu(menu, i) != NULL) {
            assert_distinct_access_keys(GetSubMenu(menu, i));
        }
    }
}

/* Each language in turn, light and then dark. */
static void choose_looks(main_window *w, int turn)
{
    harness_choose(w, "&Settings");
    harness_press(w, "Light or dark");
    harness_press(w, turn % 2 ? "Dark" : "Light");
    harness_set(w, "Language", text_language_name(text_language_at(turn / 2)));
}

TEST(menu_bar_stays_on_one_line_with_distinct_access_keys)
{
    main_window *w = harness_open();
    RECT first;
    RECT last;

    assert_distinct_access_keys(w->menu.handle);
    for (int i = 0; i < 2 * text_language_count(); i++) {
        choose_looks(w, i);
        GetMenuItemRect(w->link.window, w->menu.handle, 0, &first);
        GetMenuItemRect(w->link.window, w->menu.handle, GetMenuItemCount(w->menu.handle) - 1,
                        &last);
        assert_int_equal(first.top, last.top);
        assert_true(rect_equal(gdi_client_box(w->link.window), app_layout(w->link.app)->client));
    }
    harness_close(w);
}

static void assert_corner(const main_window *w, point corner)
{
    assert_int_equal(gdi_window_box(w->link.window).left, corner.x);
    assert_int_equal(gdi_window_box(w->link.window).top, corner.y);
}

static point move_corner(main_window *w, point corner)
{
    SetWindowPos(w->link.window, NULL, corner.x, corner.y, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
    harness_pump();
    return corner;
}

static main_window *relaunch(main_window *w)
{
    SendMessageW(w->link.window, WM_CLOSE, 0, 0);
    harness_pump();
    main_window_free(w);
    return harness_open_hidden();
}

/* The longer languages wrap the bar of a window that has yet to be sized for them. */
TEST(window_keeps_its_place_through_launches_and_changes_of_language)
{
    harness_clean();
    main_window *w = harness_open_hidden();
    const point corner = move_corner(w, (point){120, 60});

    for (int i = 0; i < 2 * text_language_count(); i++) {
        choose_looks(w, i);
        assert_corner(w, corner);
        w = relaunch(w);
        assert_corner(w, corner);
    }
    harness_close(w);
}

/* Wraps the bar in any font, and has the window fitted again. */
static void widen_menu_bar(main_window *w, int width_px)
{
    assert_true(link_begin(&w->link));
    while (w->menu.width_px < width_px) {
        RECT box = {0};
        AppendMenuW(w->menu.handle, MF_STRING, 0, L"Wide");
        DrawMenuBar(w->link.window);
        assert_true(GetMenuItemRect(w->link.window, w->menu.handle,
                                    GetMenuItemCount(w->menu.handle) - 1, &box));
        w->menu.width_px += box.right - box.left;
    }
    link_end(&w->link);
    harness_key(w, WITH_CONTROL | '0');
}

TEST(wrapped_menu_bar_neither_moves_the_window_nor_pushes_it_off_the_screen)
{
    harness_clean();
    main_window *w = harness_open_hidden();
    const rect work = gdi_work_area(w->link.window);
    const int height = rect_height(gdi_window_box(w->link.window));
    point corner = move_corner(w, (point){work.left + 40, work.top + 60});

    widen_menu_bar(w, rect_width(gdi_client_box(w->link.window)) + 100);
    assert_corner(w, corner);

    corner = move_corner(w, (point){corner.x, work.bottom - height});
    widen_menu_bar(w, rect_width(gdi_client_box(w->link.window)) + 100);
    assert_corner(w, corner);
    assert_int_equal(gdi_window_box(w->link.window).bottom, work.bottom);

    /* No window is wide enough for this one. */
    widen_menu_bar(w, rect_width(work) + 100);
    assert_true(gdi_window_box(w->link.window).bottom <= work.bottom);
    assert_true(rect_equal(gdi_client_box(w->link.window), app_layout(w->link.app)->client));
    w = relaunch(w);
    assert_corner(w, corner);
    harness_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_to_another_dpi_rescales_to_whole_cells),
        cmocka_unit_test(maximised_window_is_fixed_and_keeps_the_stored_zoom),
        cmocka_unit_test(snapped_window_is_told_by_its_size_where_windows_cannot_say),
        cmocka_unit_test(menu_bar_stays_on_one_line_with_distinct_access_keys),
        cmocka_unit_test(window_keeps_its_place_through_launches_and_changes_of_language),
        cmocka_unit_test(wrapped_menu_bar_neither_moves_the_window_nor_pushes_it_off_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
