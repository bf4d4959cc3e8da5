/* The sheets and their edit controls, with Windows's own fonts. */
#include "support/games.h"
#include "win32/system/gdi.h"
#include "windows/harness.h"

static bool has_sheet(const main_window *w)
{
    return harness_scene(w)->layers[LAYER_SHEET] != NO_ITEM;
}

static bool encloses(rect outer, rect inner)
{
    return rect_is_empty(inner) || rect_equal(rect_overlap(outer, inner), inner);
}

static void assert_label_fits(void *context, const label *l, rect clip)
{
    main_window *w = context;
    const point needed = painter_measure(&w->painter, l->font, l->text,
                                         l->style == LABEL_WRAPPED ? rect_width(l->box) : 0);
    /* A page may be scrolled so that a label is cut off. */
    const point room = rect_size(has_sheet(w) ? rect_overlap(l->box, clip) : l->box);

    if (needed.x > room.x || needed.y > room.y) {
        fail_msg("%s is clipped", l->text);
    }
}

static void assert_nothing_clipped(main_window *w)
{
    const scene *s = harness_scene(w);
    const layout *l = app_layout(w->link.app);
    const int front = scene_front(s);
    colour *pixels = calloc((size_t)l->client.right * l->client.bottom, sizeof *pixels);

    assert_int_equal(l->crowded, NO_ITEM);
    assert_true(rect_equal(gdi_client_box(w->link.window), l->client));
    for (int i = front + 1; i < s->items[front].end; i++) {
        assert_true(!has_sheet(w) || encloses(rect_overlap(l->client, l->clips[i]), l->items[i]));
        for (int j = s->items[i].end; j < s->items[s->items[i].parent].end; j = s->items[j].end) {
            assert_false(rect_meets(l->items[i], l->items[j]));
        }
    }
    app_paint(w->link.app, (canvas){pixels, l->client.right, l->client, NULL}, assert_label_fits,
              w);
    free(pixels);
}

static void move_to_dpi(main_window *w, int dpi)
{
    const RECT suggested = to_win_rect(gdi_window_box(w->link.window));

    SendMessageW(w->link.window, WM_DPICHANGED, MAKEWPARAM(dpi, dpi), (LPARAM)&suggested);
}

static void check_at_two_dpis(main_window *w, screen_kind expected)
{
    assert_int_equal(has_sheet(w) ? SCREEN_SHEET : harness_scene(w)->kind, expected);
    assert_nothing_clipped(w);
    move_to_dpi(w, 192);
    assert_nothing_clipped(w);
    move_to_dpi(w, 96);
    harness_key(w, VK_ESCAPE);
}

TEST(no_sheet_or_list_of_games_clips_its_text_in_any_language_or_at_any_dpi)
{
    main_window *w = harness_open();

    harness_win(w);
    harness_key(w, VK_F2);
    for (int language = 0; language < text_language_count(); language++) {
        harness_set(w, "Language", text_language_name(text_language_at(language)));
        harness_choose(w, "&Custom…");
        check_at_two_dpis(w, SCREEN_SHEET);
        harness_key(w, 'G');
        check_at_two_dpis(w, SCREEN_SHEET);
        harness_choose(w, "&About Minesweeper");
        check_at_two_dpis(w, SCREEN_SHEET);
        harness_choose(w, "Best &Times");
        check_at_two_dpis(w, SCREEN_PAGE);
        harness_choose(w, "&Games");
        check_at_two_dpis(w, SCREEN_PAGE);
    }
    harness_close(w);
}

/* It is the only one, lies within its field, and follows the label that names it. */
static void assert_editing(const main_window *w, const char *name, const char *content)
{
    HWND edit = FindWindowExW(w->link.window, NULL, L"EDIT", NULL);
    const int field = harness_find(w, name);

    assert_non_null(edit);
    assert_null(FindWindowExW(w->link.window, edit, L"EDIT", NULL));
    assert_ptr_equal(GetFocus(), edit);
    assert_int_equal(harness_scene(w)->focused, field);
    assert_false(rect_is_empty(gdi_window_box(edit)));
    assert_true(encloses(gdi_to_screen(w->link.window, app_layout(w->link.app)->items[field]),
                         gdi_window_box(edit)));
    assert_string_equal(harness_text_of(GetWindow(edit, GW_HWNDPREV)).text, name);
    assert_string_equal(harness_text_of(edit).text, content);
}

TEST(each_field_is_an_edit_control_in_its_turn_and_keeps_what_was_typed)
{
    main_window *w = harness_open();

    harness_choose(w, "&Custom…");
    assert_editing(w, "Width", "30");
    harness_type(L"7");
    harness_key(w, VK_TAB);
    assert_editing(w, "Height", "20");
    harness_key(w, VK_TAB);
    assert_editing(w, "Mines", "145");
    harness_key(w, WITH_SHIFT | VK_TAB);
    assert_editing(w, "Height", "20");
    harness_press(w, "Width");
    assert_editing(w, "Width", "7");
    harness_key(w, VK_ESCAPE);
    assert_null(FindWindowExW(w->link.window, NULL, NULL, NULL));
    assert_ptr_equal(GetFocus(), w->link.window);
    harness_close(w);
}

TEST(custom_explains_a_fault_and_go_to_moves_the_cursor)
{
    main_window *w = harness_open();

    harness_choose(w, "&Custom…");
    harness_type(L"5");
    harness_press(w, "Mines");
    harness_type(L"20");
    harness_press(w, "Height");
    harness_type(L"4");
    harness_press(w, "Play");
    assert_int_not_equal(harness_find(w, "Too large: use 0 to 19."), NO_ITEM);
    assert_editing(w, "Mines", "20");
    assert_nothing_clipped(w);
    harness_type(L"3");
    assert_int_not_equal(harness_find(w, "0 to 19"), NO_ITEM);
    harness_key(w, VK_RETURN);
    assert_true(ms_size_equal(scene_size(harness_scene(w)), (ms_size){5, 4, 3}));

    harness_key(w, 'G');
    harness_type(L"2");
    harness_key(w, VK_TAB);
    harness_type(L"5");
    harness_key(w, VK_RETURN);
    assert_int_equal(harness_scene(w)->board.cursor, 9);
    harness_close(w);
}

TEST(number_that_enter_refuses_is_selected_so_that_typing_replaces_it)
{
    main_window *w = harness_open();

    harness_choose(w, "&Custom…");
    harness_type(L"300");
    harness_key(w, VK_RETURN);
    assert_editing(w, "Width", "300");
    harness_type(L"12");
    assert_editing(w, "Width", "12");
    harness_close(w);
}

static void assert_f2_starts_a_game(main_window *w)
{
    assert_true(has_sheet(w));
    harness_key(w, VK_F2);
    assert_false(has_sheet(w));
    assert_int_equal(harness_scene(w)->kind, SCREEN_GAME);
    assert_int_equal(harness_phase(w), MS_READY);
    assert_ptr_equal(GetFocus(), w->link.window);
}

TEST(f2_closes_every_sheet_and_starts_a_game)
{
    main_window *w = harness_open();

    harness_win(w);
    harness_choose(w, "&About Minesweeper");
    assert_f2_starts_a_game(w);
    harness_win(w);
    harness_choose(w, "&Custom…");
    assert_f2_starts_a_game(w);
    harness_win(w);
    harness_choose(w, "Best &Times");
    harness_press(w, "Reset…");
    assert_f2_starts_a_game(w);
    assert_int_equal(kinds_with_times(app_library(w->link.app)), 1);
    harness_close(w);
}

static int column_width(const main_window *w, const char *title)
{
    assert_int_not_equal(harness_find(w, title), NO_ITEM);
    return rect_width(app_layout(w->link.app)->items[harness_find(w, title)]);
}

TEST(best_times_scale_their_columns_and_open_a_replay)
{
    main_window *w = harness_open();

    harness_win(w);
    harness_choose(w, "Best &Times");
    const int width = column_width(w, "Time (s)");
    move_to_dpi(w, 2 * w->placement.dpi);
    assert_between(column_width(w, "Time (s)"), width * 17 / 10, width * 23 / 10);
    harness_press(w, "Watch");
    assert_false(harness_scene(w)->board.takes_moves);
    assert_int_not_equal(harness_find(w, "Place in the replay"), NO_ITEM);
    harness_close(w);
}

TEST(columns_narrow_again_at_a_lower_dpi)
{
    main_window *w = harness_open();
    const int dpi = w->placement.dpi;

    harness_win(w);
    harness_choose(w, "Best &Times");
    const int width = column_width(w, "Time (s)");
    move_to_dpi(w, 2 * dpi);
    move_to_dpi(w, dpi);
    assert_int_equal(column_width(w, "Time (s)"), width);
    harness_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sheet_or_list_of_games_clips_its_text_in_any_language_or_at_any_dpi),
        cmocka_unit_test(each_field_is_an_edit_control_in_its_turn_and_keeps_what_was_typed),
        cmocka_unit_test(custom_explains_a_fault_and_go_to_moves_the_cursor),
        cmocka_unit_test(number_that_enter_refuses_is_selected_so_that_typing_replaces_it),
        cmocka_unit_test(f2_closes_every_sheet_and_starts_a_game),
        cmocka_unit_test(best_times_scale_their_columns_and_open_a_replay),
        cmocka_unit_test(columns_narrow_again_at_a_lower_dpi),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
