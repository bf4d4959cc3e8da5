/* Tabs, the rail and the rows of a table, as a screen reader meets them. */
#include "windows/reader.h"

#include "support/games.h"

enum { GAMES = 300 };

static const char *const places[] = {"Play", "Daily", "Learn", "Progress", "Games", "Settings"};
static const char *const tabs[] = {"Overview", "Best times", "Efficiency", "Patterns",
                                   "Losses",   "Drills",     "All figures"};

static com_face *selection_item(simple *e)
{
    com_face *face = pattern_of(e, PATTERN_SELECTION_ITEM);

    assert_non_null(face);
    return face;
}

static const selection_item_methods *methods_of(simple *e)
{
    return selection_item(e)->methods;
}

static bool is_selected(simple *e)
{
    int selected = -1;

    assert_int_equal(methods_of(e)->is_selected(selection_item(e), &selected), S_OK);
    return selected;
}

static void assert_msaa_item(const main_window *w, int index, long role, bool selected)
{
    IAccessible *items = msaa_object(w, ITEMS_ID);

    assert_int_equal(msaa_role(items, index), role);
    assert_int_equal(msaa_state(items, index) &
                         (STATE_SYSTEM_SELECTABLE | STATE_SYSTEM_SELECTED | STATE_SYSTEM_CHECKED),
                     STATE_SYSTEM_SELECTABLE | (selected ? STATE_SYSTEM_SELECTED : 0));
}

static void assert_only_selected(const main_window *w, const char *const *names, int count,
                                 int chosen)
{
    for (int i = 0; i < count; i++) {
        assert_int_equal(is_selected(find(TAB_ITEM, names[i])), i == chosen);
        assert_null(pattern_of(find(TAB_ITEM, names[i]), PATTERN_TOGGLE));
        assert_msaa_item(w, harness_find(w, names[i]), ROLE_SYSTEM_PAGETAB, i == chosen);
    }
}

TEST(rail_and_tabs_say_which_is_selected_and_selecting_one_goes_there)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Progress");
    assert_only_selected(w, places, COUNT_OF(places), 3);
    assert_only_selected(w, tabs, COUNT_OF(tabs), 0);
    simple *tab = find(TAB_ITEM, "Patterns");
    assert_int_equal(methods_of(tab)->add(selection_item(tab)), UIA_INVALID_OPERATION);
    assert_int_equal(methods_of(tab)->select(selection_item(tab)), S_OK);
    assert_only_selected(w, tabs, COUNT_OF(tabs), 3);
    assert_holds(heard, "\nselected Patterns");
    assert_holds(heard, "unselected Overview");
    assert_holds(heard, "only Patterns");
    assert_int_equal(IAccessible_accSelect(msaa_object(w, ITEMS_ID), SELFLAG_TAKESELECTION,
                                           child(harness_find(w, "Settings"))),
                     S_OK);
    assert_only_selected(w, places, COUNT_OF(places), 5);
    find(BUTTON, "Back up");
    close_with_reader(w);
}

static void assert_place_in_set(simple *e, int place, int count)
{
    assert_int_equal(property_of(e, PROPERTY_POSITION_IN_SET).lVal, place);
    assert_int_equal(property_of(e, PROPERTY_SIZE_OF_SET).lVal, count);
}

TEST(rail_and_tabs_give_their_place_in_their_own_set)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Progress");
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_place_in_set(find(TAB_ITEM, places[i]), i + 1, COUNT_OF(places));
    }
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        assert_place_in_set(find(TAB_ITEM, tabs[i]), i + 1, COUNT_OF(tabs));
    }
    close_with_reader(w);
}

/* Row n of the table took n seconds. */
static main_window *open_games(void)
{
    main_window *w = open_with_reader();
    listed_game *rows = calloc(GAMES, sizeof *rows);

    for (int i = 0; i < GAMES; i++) {
        rows[i] = (listed_game){.id = i + 1,
                                .ended_at_s = NOON_S - 60 * i,
                                .turn = GAMES - i,
                                .ending = 1,
                                .revision = 1,
                                .outcome = ENDED_WON,
                                .player = "Zoe",
                                .size = ms_level_size(MS_BEGINNER),
                                .time_ms = 1000 * (i + 1)};
    }
    list_rows(w->storage, rows, GAMES);
    free(rows);
    harness_choose(w, "&Games");
    return w;
}

static phrase time_of_row(int number)
{
    return SAY(text_english, "Time (s): {0}.000", text_int(number).text);
}

static simple *row_at(int number)
{
    return find(LIST_ITEM, time_of_row(number).text);
}

static int row_index(const main_window *w, int number)
{
    return harness_find(w, text_of(row_at(number), PROPERTY_NAME).text);
}

/* Bit n - 1 is for row n. */
static void assert_selected_rows(const main_window *w, unsigned selected)
{
    com_face *list = pattern_of(find(LIST, "Games"), PATTERN_SELECTION);
    SAFEARRAY *given = NULL;
    ULONG count = 0;

    assert_int_equal(((const selection_methods *)list->methods)->selection(list, &given), S_OK);
    for (int number = 1; number <= 4; number++) {
        const bool expected = selected >> (number - 1) & 1;
        assert_int_equal(is_selected(row_at(number)), expected);
        assert_msaa_item(w, row_index(w, number), ROLE_SYSTEM_LISTITEM, expected);
        if (expected) {
            assert_true(count < given->rgsabound[0].cElements);
            assert_place_in_set(((simple **)given->pvData)[count++], number, GAMES);
        }
    }
    assert_int_equal(given->rgsabound[0].cElements, count);
    SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayDestroy)(given);
}

TEST(games_are_a_list_whose_rows_are_selected_singly_or_together)
{
    main_window *w = open_games();
    IAccessible *items = msaa_object(w, ITEMS_ID);
    const int table = harness_scene(w)->items[row_index(w, 1)].parent;
    com_face *container = NULL;

    assert_int_equal(msaa_role(items, table), ROLE_SYSTEM_LIST);
    assert_true(msaa_state(items, table) & STATE_SYSTEM_MULTISELECTABLE);
    assert_non_null(search(find(LIST, "Games"), HEADER_ITEM, "Date"));
    methods_of(row_at(2))->container(selection_item(row_at(2)), &container);
    assert_int_equal(property_of((simple *)container, PROPERTY_CONTROL_TYPE).lVal, LIST);
    assert_selected_rows(w, 0x1);
    assert_int_equal(methods_of(row_at(2))->select(selection_item(row_at(2))), S_OK);
    assert_selected_rows(w, 0x2);
    assert_int_equal(methods_of(row_at(4))->add(selection_item(row_at(4))), S_OK);
    assert_selected_rows(w, 0xA);
    assert_int_equal(methods_of(row_at(2))->remove(selection_item(row_at(2))), S_OK);
    assert_selected_rows(w, 0x8);
    assert_int_equal(IAccessible_accSelect(items, SELFLAG_ADDSELECTION, child(row_index(w, 1))),
                     S_OK);
    assert_selected_rows(w, 0x9);
    assert_int_equal(IAccessible_accSelect(items, SELFLAG_TAKESELECTION, child(row_index(w, 3))),
                     S_OK);
    assert_selected_rows(w, 0x4);
    close_with_reader(w);
}

static LONG msaa_focus_event;

static void CALLBACK hear_msaa_focus(HWINEVENTHOOK hook, DWORD event, HWND window, LONG object,
                                     LONG id, DWORD thread, DWORD time)
{
    (void)hook, (void)event, (void)window, (void)thread, (void)time;
    msaa_focus_event = object == ITEMS_ID ? id : 0;
}

static void assert_key_focuses_row(main_window *w, keystroke key, int number)
{
    VARIANT focus = {0};

    last_focus = NULL;
    msaa_focus_event = 0;
    harness_key(w, key);
    assert_non_null(last_focus);
    assert_holds(text_of(last_focus, PROPERTY_NAME).text, time_of_row(number).text);
    assert_place_in_set(last_focus, number, GAMES);
    assert_true(property_of(last_focus, PROPERTY_HAS_FOCUS).boolVal);
    assert_false(property_of(last_focus, PROPERTY_IS_OFFSCREEN).boolVal);
    harness_wait_until(msaa_focus_event == row_index(w, number));
    IAccessible_get_accFocus(msaa_object(w, ITEMS_ID), &focus);
    assert_int_equal(focus.lVal, msaa_focus_event);
}

TEST(focus_follows_the_tables_cursor_and_stays_when_it_scrolls_away)
{
    main_window *w = open_games();
    HWINEVENTHOOK hook =
        SetWinEventHook(EVENT_OBJECT_FOCUS, EVENT_OBJECT_FOCUS, NULL, hear_msaa_focus,
                        GetCurrentProcessId(), 0, WINEVENT_OUTOFCONTEXT);

    assert_holds(text_of(last_focus, PROPERTY_NAME).text, time_of_row(1).text);
    assert_key_focuses_row(w, VK_DOWN, 2);
    assert_key_focuses_row(w, WITH_CONTROL | VK_DOWN, 3);
    assert_selected_rows(w, 0x2);
    assert_key_focuses_row(w, VK_END, GAMES);
    assert_key_focuses_row(w, VK_UP, GAMES - 1);
    assert_key_focuses_row(w, VK_HOME, 1);

    heard[0] = '\0';
    SendMessageW(w->link.window, WM_MOUSEWHEEL, MAKEWPARAM(0, -20 * WHEEL_DELTA), 0);
    assert_true(property_of(last_focus, PROPERTY_IS_OFFSCREEN).boolVal);
    assert_true(property_of(last_focus, PROPERTY_HAS_FOCUS).boolVal);
    assert_null(strstr(heard, "focus"));
    UnhookWinEvent(hook);
    close_with_reader(w);
}

/* The table is far longer than the window, and asking for an entry leaves the selection alone. */
TEST(any_entry_of_a_table_is_found_by_row_and_column_and_names_its_column)
{
    main_window *w = open_games();
    com_face *grid = pattern_of(find(LIST, "Games"), PATTERN_GRID);
    SAFEARRAY *titles = NULL;
    simple *title = NULL;

    assert_int_equal(ask_number(grid, METHODS(grid_methods, grid)->rows), GAMES);
    assert_int_equal(ask_number(grid, METHODS(grid_methods, grid)->columns), 5);
    simple *entry = item_of_grid(find(LIST, "Games"), 199, 3);
    com_face *place = pattern_of(entry, PATTERN_GRID_ITEM);
    com_face *titled = pattern_of(entry, PATTERN_TABLE_ITEM);
    assert_string_equal(text_of(entry, PROPERTY_NAME).text, "200.000");
    assert_false(property_of(entry, PROPERTY_IS_OFFSCREEN).boolVal);
    assert_int_equal(ask_number(place, METHODS(grid_item_methods, place)->row), 199);
    assert_int_equal(ask_number(place, METHODS(grid_item_methods, place)->column), 3);
    assert_int_equal(METHODS(table_methods, titled)->column_titles(titled, &titles), S_OK);
    assert_int_equal(take_elements(titles, &title), 1);
    assert_string_equal(text_of(title, PROPERTY_NAME).text, "Time (s)");
    assert_true(is_selected(row_at(1)));
    assert_null(item_of_grid(find(LIST, "Games"), GAMES, 0));
    assert_null(item_of_grid(find(LIST, "Games"), 0, 5));

    find(HEADER_ITEM, "Date, sorted descending");
    assert_int_equal(invoke(title), S_OK);
    find(HEADER_ITEM, "Time (s), sorted ascending");
    close_with_reader(w);
}

static void assert_key_tells(main_window *w, keystroke key, const char *told, const char *untold)
{
    heard[0] = '\0';
    harness_key(w, key);
    assert_holds(heard, told);
    assert_null(strstr(heard, untold));
}

TEST(selecting_rows_raises_the_events_that_nvda_listens_for)
{
    main_window *w = open_games();

    assert_key_tells(w, VK_DOWN, "only ", "removed ");
    assert_key_tells(w, WITH_CONTROL | VK_DOWN, "focus ", "only ");
    assert_key_tells(w, WITH_CONTROL | VK_SPACE, "added ", "only ");
    assert_key_tells(w, WITH_CONTROL | VK_SPACE, "removed ", "added ");
    assert_key_tells(w, WITH_CONTROL | 'A', "say 300 selected", "removed ");
    close_with_reader(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rail_and_tabs_say_which_is_selected_and_selecting_one_goes_there),
        cmocka_unit_test(rail_and_tabs_give_their_place_in_their_own_set),
        cmocka_unit_test(games_are_a_list_whose_rows_are_selected_singly_or_together),
        cmocka_unit_test(focus_follows_the_tables_cursor_and_stays_when_it_scrolls_away),
        cmocka_unit_test(any_entry_of_a_table_is_found_by_row_and_column_and_names_its_column),
        cmocka_unit_test(selecting_rows_raises_the_events_that_nvda_listens_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
