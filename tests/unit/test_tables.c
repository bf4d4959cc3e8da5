/* Selecting, sorting and scrolling in a table, on the Games page. */
#include "support/desk_words.h"
#include "support/games.h"
#include "view/speech.h"

enum { MANY = 100000, FEW = 60, NOTCH = 120 };

/* The game in row n took n + 1 seconds. */
static desk *desk_with_rows(int count)
{
    desk *d = desk_open();
    listed_game *games = calloc((size_t)count, sizeof *games);

    assert_non_null(games);
    for (int i = 0; i < count; i++) {
        games[i] = (listed_game){(uint64_t)i + 1,    d->epoch_s - count + i, .player = "",
                                 .size = {9, 9, 10}, (count - i) * 1000,     .ending = 1};
    }
    list_rows(d->storage, games, count);
    free(games);
    desk_act(d, ACTION_LIBRARY);
    return d;
}

static int table_of(const desk *d)
{
    const scene *s = app_scene(d->app);
    int index = 0;

    while (s->items[index].kind != ITEM_TABLE) {
        assert_true(++index < s->item_count);
    }
    return index;
}

static const scroller *scroller_of(const desk *d)
{
    const scroller *sc = layout_scroller(app_layout(d->app), table_of(d));

    assert_non_null(sc);
    return sc;
}

/* NO_ITEM if it is not in the scene. */
static int item_of_row(const desk *d, int row)
{
    const scene *s = app_scene(d->app);

    for (int i = 0; i < s->item_count; i++) {
        if (s->items[i].kind == ITEM_TABLE_ROW && s->items[i].value == row) {
            return i;
        }
    }
    return NO_ITEM;
}

static const item *row_at(const desk *d, int row)
{
    assert_int_not_equal(item_of_row(d, row), NO_ITEM);
    return &app_scene(d->app)->items[item_of_row(d, row)];
}

static bool shows_whole(const desk *d, int row)
{
    const int index = item_of_row(d, row);
    const layout *l = app_layout(d->app);

    return index != NO_ITEM && l->items[index].top >= l->clips[index].top &&
           l->items[index].bottom <= l->clips[index].bottom;
}

/* Rows cover the view, and besides the cursor's and one past each end, at most a window's height of
 * them are there. */
static void assert_holds_only_the_view(desk *d)
{
    const scene *s = app_scene(d->app);
    const layout *l = app_layout(d->app);
    const rect view = scroller_of(d)->view;
    int covered_px = 0;
    int all_px = 0;
    int row_px = 0;

    for (int i = 0; i < s->item_count; i++) {
        if (s->items[i].kind == ITEM_TABLE_ROW) {
            row_px = rect_height(l->items[i]);
            all_px += row_px;
            covered_px += max_int(0, rect_height(rect_overlap(l->items[i], view)));
        }
    }
    assert_int_equal(covered_px, rect_height(view));
    assert_between(all_px, 1, l->client.bottom + 3 * row_px);
    free(desk_paint(d).pixels);
}

static point middle_of(rect box)
{
    return (point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static void turn_wheel(desk *d, int notches)
{
    desk_input(d, (input_event){INPUT_MOVE, .at = middle_of(scroller_of(d)->view)});
    desk_input(d, (input_event){INPUT_WHEEL, .at = {0, notches * NOTCH}});
}

static void drag_thumb(desk *d, int to_y)
{
    const point from = middle_of(layout_thumb(scroller_of(d), true));

    desk_input(d, (input_event){INPUT_PRESS, .at = from});
    desk_input(d, (input_event){INPUT_MOVE, .at = {from.x, to_y}});
    desk_input(d, (input_event){INPUT_RELEASE, .at = {from.x, to_y}});
}

static void assert_at_the_end(desk *d)
{
    assert_true(shows_whole(d, MANY - 1));
    assert_string_equal(row_at(d, MANY - 1)->parts[3].text, "100000.000");
    assert_holds_only_the_view(d);
}

TEST(of_100000_rows_only_those_in_view_are_in_the_scene_and_every_way_reaches_the_last)
{
    desk *d = desk_with_rows(MANY);

    assert_int_equal(app_scene(d->app)->items[table_of(d)].count, MANY);
    assert_holds_only_the_view(d);
    for (int turns = 0; !shows_whole(d, MANY - 1); turns++) {
        assert_true(turns < 200);
        turn_wheel(d, 250);
    }
    assert_at_the_end(d);
    drag_thumb(d, scroller_of(d)->bars[1].top);
    assert_true(shows_whole(d, 0));
    drag_thumb(d, middle_of(scroller_of(d)->bars[1]).y);
    assert_between(scroller_of(d)->place.at.y, scroller_of(d)->limit.y / 100 * 49,
                   scroller_of(d)->limit.y / 100 * 51);
    assert_holds_only_the_view(d);
    drag_thumb(d, scroller_of(d)->bars[1].bottom);
    assert_at_the_end(d);
    desk_key(d, KEY_HOME);
    assert_true(shows_whole(d, 0));
    desk_key(d, KEY_END);
    assert_at_the_end(d);
    desk_resize(d, (point){1920, 990}, true);
    assert_at_the_end(d);
    desk_close(d);
}

static phrase spoken_focus(const desk *d)
{
    const scene *s = app_scene(d->app);
    return speech_item(s, text_english, (int)(desk_focused(d) - s->items));
}

TEST(the_cursors_row_is_spoken_with_its_columns_even_when_it_is_scrolled_away)
{
    desk *d = desk_with_rows(FEW);

    for (int down = 0; down < 2; down++) {
        desk_key(d, down ? KEY_HOME : KEY_END);
        const item_id id = desk_focused(d)->id;
        turn_wheel(d, down ? FEW : -FEW);
        assert_false(shows_whole(d, desk_focused(d)->value));
        assert_int_equal(desk_focused(d)->id, id);
        assert_true(desk_focused(d)->ticked);
        assert_string_equal(
            spoken_focus(d).text,
            down ? "day 20833 07:59 · Level: Beginner · Result: Won · Time (s): 1.000"
                 : "day 20833 07:59 · Level: Beginner · Result: Won · Time (s): 60.000");
    }
    desk_key(d, KEY_DOWN);
    assert_true(shows_whole(d, 1));
    desk_close(d);
}

TEST(ids_stay_with_their_rows_and_controls_as_the_table_scrolls)
{
    desk *d = desk_with_rows(FEW);
    const scene *s = app_scene(d->app);
    const item_id title = desk_control(d, "Time (s)")->id;
    const item_id after = desk_control(d, "Delete…")->id;
    item_id ids[FEW] = {0};

    for (int turns = 0; turns < 40; turns++) {
        for (int row = 0; row < FEW; row++) {
            if (item_of_row(d, row) != NO_ITEM) {
                ids[row] = ids[row] != 0 ? ids[row] : row_at(d, row)->id;
                assert_int_equal(scene_find(s, ids[row]), item_of_row(d, row));
            } else if (ids[row] != 0) {
                assert_int_equal(scene_find(s, ids[row]), NO_ITEM);
            }
        }
        assert_int_equal(desk_control(d, "Time (s)")->id, title);
        assert_int_equal(desk_control(d, "Delete…")->id, after);
        turn_wheel(d, turns < 20 ? 1 : -1);
    }
    assert_int_not_equal(ids[FEW - 1], 0);
    desk_close(d);
}

/* The first six rows, with a star for each selected one. */
static const char *marks_of(const desk *d)
{
    static char marks[7];

    for (int row = 0; row < 6; row++) {
        marks[row] = row_at(d, row)->ticked ? '*' : '.';
    }
    return marks;
}

TEST(a_click_selects_one_row_shift_a_range_and_ctrl_one_more_or_fewer)
{
    static const struct {
        int row;
        keystroke modifiers;
        const char *marks;
    } clicks[] = {{2, 0, "..*..."},
                  {4, WITH_SHIFT, "..***."},
                  {1, WITH_SHIFT, ".**..."},
                  {5, WITH_CONTROL, ".**..*"},
                  {5, WITH_CONTROL, ".**..."},
                  {3, 0, "...*.."},
                  {3, WITH_CONTROL, "......"},
                  {0, 0, "*....."}};
    desk *d = desk_with_rows(FEW);

    for (int i = 0; i < COUNT_OF(clicks); i++) {
        desk_click_item(d, row_at(d, clicks[i].row), clicks[i].modifiers);
        assert_string_equal(marks_of(d), clicks[i].marks);
    }
    desk_input(d, (input_event){INPUT_SELECT_ROW, .key = WITH_CONTROL, .index = item_of_row(d, 4)});
    assert_string_equal(marks_of(d), "*...*.");
    assert_says(d, "2 selected");
    desk_close(d);
}

TEST(ctrl_and_shift_with_a_click_add_a_range_to_the_selection)
{
    desk *d = desk_with_rows(FEW);

    desk_click_item(d, row_at(d, 3), WITH_CONTROL);
    desk_click_item(d, row_at(d, 5), WITH_CONTROL | WITH_SHIFT);
    assert_string_equal(marks_of(d), "*..***");
    desk_close(d);
}

TEST(the_keys_select_as_in_a_list_of_windows)
{
    static const struct {
        keystroke key;
        const char *marks;
    } keys[] = {{KEY_UP, "*....."},
                {KEY_DOWN, ".*...."},
                {WITH_SHIFT | KEY_DOWN, ".**..."},
                {WITH_CONTROL | KEY_DOWN, ".**..."},
                {WITH_CONTROL | KEY_DOWN, ".**..."},
                {WITH_CONTROL | KEY_SPACE, ".**.*."},
                {WITH_SHIFT | KEY_HOME, "*****."},
                {WITH_CONTROL | 'A', "******"},
                {KEY_DOWN, ".*...."}};
    desk *d = desk_with_rows(FEW);

    for (int i = 0; i < COUNT_OF(keys); i++) {
        desk_key(d, keys[i].key);
        assert_string_equal(marks_of(d), keys[i].marks);
    }
    desk_key(d, WITH_SHIFT | KEY_END);
    assert_says(d, "59 selected");
    desk_key(d, WITH_CONTROL | 'A');
    assert_says(d, "60 selected");
    desk_close(d);
}

TEST(the_page_keys_move_a_screenful_and_skip_no_row)
{
    desk *d = desk_with_rows(FEW);
    int in_view = 0;

    while (shows_whole(d, in_view)) {
        in_view++;
    }
    desk_key(d, KEY_PAGE_DOWN);
    const int page = desk_focused(d)->value;
    assert_between(page, in_view - 1, in_view);
    desk_key(d, WITH_SHIFT | KEY_PAGE_DOWN);
    assert_true(shows_whole(d, 2 * page));
    assert_says(d, SAY(text_english, "{0} selected", text_int(page + 1).text).text);
    desk_key(d, KEY_PAGE_UP);
    assert_int_equal(desk_focused(d)->value, page);
    desk_key(d, KEY_PAGE_UP);
    desk_key(d, KEY_PAGE_UP);
    assert_true(shows_whole(d, 0) && row_at(d, 0)->ticked);
    desk_close(d);
}

TEST(the_selected_row_stays_in_view_through_sorting_and_a_new_visit)
{
    desk *d = desk_with_rows(FEW);

    desk_key(d, KEY_DOWN);
    desk_press(d, "Date");
    assert_true(shows_whole(d, FEW - 2) && row_at(d, FEW - 2)->ticked);
    desk_go(d, ACTION_SETTINGS);
    desk_go(d, ACTION_LIBRARY);
    assert_true(shows_whole(d, FEW - 2) && row_at(d, FEW - 2)->ticked);
    desk_close(d);
}

TEST(the_keyboard_sorts_by_any_column_in_both_directions)
{
    desk *d = desk_with_rows(FEW);

    desk_key(d, KEY_TAB);
    assert_string_equal(desk_focused(d)->text, "Date");
    for (int i = 0; i < 3; i++) {
        desk_key(d, KEY_RIGHT);
    }
    for (int descending = 0; descending < 2; descending++) {
        desk_key(d, descending ? KEY_SPACE : KEY_ENTER);
        assert_int_equal(desk_control(d, "Time (s)")->icon, descending ? ICON_DOWN : ICON_UP);
        assert_string_equal(row_at(d, 0)->parts[3].text, descending ? "60.000" : "1.000");
        assert_ptr_equal(desk_focused(d), desk_control(d, "Time (s)"));
    }
    desk_close(d);
}

TEST(the_arrows_still_move_the_selection_after_sorting_or_filtering_by_mouse)
{
    desk *d = desk_with_rows(FEW);

    desk_press(d, "Time (s)");
    desk_key(d, KEY_DOWN);
    assert_string_equal(marks_of(d), ".*....");
    desk_choose(d, "Result", "Won");
    desk_key(d, KEY_DOWN);
    assert_string_equal(marks_of(d), "..*...");
    desk_close(d);
}

TEST(a_readers_focus_keeps_a_selection_of_several)
{
    desk *d = desk_with_rows(FEW);

    desk_click_item(d, row_at(d, 2), WITH_SHIFT);
    desk_input(d, (input_event){INPUT_FOCUS_ITEM, .index = item_of_row(d, 4)});
    assert_string_equal(marks_of(d), "***...");
    assert_ptr_equal(desk_focused(d), row_at(d, 4));
    desk_close(d);
}

TEST(row_that_is_wider_than_its_table_ends_at_the_scroll_bar)
{
    desk *d = desk_with_rows(FEW);

    desk_press(d, "Columns");
    for (int i = 0; i < app_scene(d->app)->item_count; i++) {
        const item *it = &app_scene(d->app)->items[i];
        if (it->look == LOOK_OPTION && !it->ticked && scroller_of(d)->limit.x == 0) {
            desk_click_item(d, it, 0);
        }
    }
    desk_key(d, KEY_ESCAPE);
    assert_true(scroller_of(d)->limit.x > 0);
    assert_int_equal(app_layout(d->app)->clips[item_of_row(d, 0)].right,
                     scroller_of(d)->bars[1].left);
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            of_100000_rows_only_those_in_view_are_in_the_scene_and_every_way_reaches_the_last),
        cmocka_unit_test(the_cursors_row_is_spoken_with_its_columns_even_when_it_is_scrolled_away),
        cmocka_unit_test(ids_stay_with_their_rows_and_controls_as_the_table_scrolls),
        cmocka_unit_test(a_click_selects_one_row_shift_a_range_and_ctrl_one_more_or_fewer),
        cmocka_unit_test(ctrl_and_shift_with_a_click_add_a_range_to_the_selection),
        cmocka_unit_test(the_keys_select_as_in_a_list_of_windows),
        cmocka_unit_test(the_page_keys_move_a_screenful_and_skip_no_row),
        cmocka_unit_test(the_selected_row_stays_in_view_through_sorting_and_a_new_visit),
        cmocka_unit_test(the_keyboard_sorts_by_any_column_in_both_directions),
        cmocka_unit_test(the_arrows_still_move_the_selection_after_sorting_or_filtering_by_mouse),
        cmocka_unit_test(a_readers_focus_keeps_a_selection_of_several),
        cmocka_unit_test(row_that_is_wider_than_its_table_ends_at_the_scroll_bar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
