/* The game and the pages, as a screen reader meets them. */
#include "windows/reader.h"

#include "view/speech.h"

TEST(board_is_a_grid_whose_cells_know_their_row_and_column)
{
    main_window *w = open_with_reader();
    com_face *grid = pattern_of(find(DATA_GRID, ""), PATTERN_GRID);
    com_face *cell = pattern_of(cell_at(2, 3), PATTERN_GRID_ITEM);
    int numbers[4];

    assert_int_equal(walk(find(DATA_GRID, "")), 12);
    assert_true(walk(root) >= 12 + 3);
    ((const grid_methods *)grid->methods)->rows(grid, &numbers[0]);
    ((const grid_methods *)grid->methods)->columns(grid, &numbers[1]);
    ((const grid_item_methods *)cell->methods)->row(cell, &numbers[2]);
    ((const grid_item_methods *)cell->methods)->column(cell, &numbers[3]);
    assert_memory_equal(numbers, ((int[]){3, 4, 2, 3}), sizeof numbers);
    assert_string_equal(text_of(cell_at(2, 3), PROPERTY_NAME).text, "covered");
    assert_int_equal(property_of(cell_at(0, 0), PROPERTY_CONTROL_TYPE).lVal, CUSTOM);
    assert_string_equal(text_of(cell_at(0, 0), PROPERTY_TYPE_NAME).text, "cell");
    assert_null(cell_at(3, 0));
    assert_null(pattern_of(cell_at(0, 0), PATTERN_TOGGLE));
    close_with_reader(w);
}

TEST(focus_moves_and_results_are_told_and_the_fatal_mine_stands_out)
{
    main_window *w = open_with_reader();

    assert_int_equal(IRawElementProviderFragment_SetFocus(fragment_of(cell_at(0, 1))), S_OK);
    assert_holds(heard, "focus covered, row 1, column 2");
    assert_true(property_of(cell_at(0, 1), PROPERTY_HAS_FOCUS).boolVal);
    assert_int_equal(invoke(cell_at(0, 1)), S_OK);
    assert_holds(heard, "say ");
    heard[0] = '\0';
    assert_int_equal(invoke(cell_at(2, 1)), S_OK);
    assert_int_equal(harness_phase(w), MS_LOST);
    assert_holds(heard, "say ");
    assert_string_not_equal(text_of(cell_at(2, 1), PROPERTY_HELP_TEXT).text,
                            text_of(cell_at(2, 3), PROPERTY_HELP_TEXT).text);
    close_with_reader(w);
}

TEST(hint_is_spoken_and_its_panel_can_be_read)
{
    main_window *w = open_with_reader();

    invoke(cell_at(0, 0));
    const int before = walk(root);
    heard[0] = '\0';
    harness_key(w, 'H');
    harness_wait_until(w->workers.running == NULL);
    assert_holds(heard, "say ");
    assert_true(walk(root) > before);
    int sentences = 0;
    const int panel = harness_scene(w)->layers[LAYER_PANEL];
    assert_int_not_equal(panel, NO_ITEM);
    for (int i = panel; i < harness_scene(w)->items[panel].end; i++) {
        const item *it = &harness_scene(w)->items[i];
        if (it->kind == ITEM_TEXT && it->font == FONT_BODY) {
            /* What is circled on screen is spoken by its row and column. */
            assert_holds(it->spoken, "row ");
            assert_holds(heard, it->spoken);
            find(TEXT_TYPE, it->spoken);
            sentences++;
        }
    }
    assert_true(sentences > 0);
    close_with_reader(w);
}

static int count_with(simple *parent, int property, int value)
{
    int count = 0;

    for (simple *e = go(parent, NavigateDirection_FirstChild); e != NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        count += (property_of(e, property).lVal == value) + count_with(e, property, value);
    }
    return count;
}

/* Meets the items that say something in the scene's order, each under the nearest such item that
 * holds it. Object 2 of MSAA has the same one at the item's index. */
static void assert_children_follow(const main_window *w, IAccessible *items, simple *parent,
                                   int holder)
{
    const scene *s = harness_scene(w);
    simple *e = go(parent, NavigateDirection_FirstChild);

    for (int i = holder + 1; i < s->items[holder].end; i++) {
        const phrase words = speech_item(s, text_english, i);
        assert_string_equal(msaa_name(items, i).text, words.text);
        if (words.text[0] != '\0') {
            assert_non_null(e);
            assert_string_equal(text_of(e, PROPERTY_NAME).text, words.text);
            if (s->items[i].kind != ITEM_TABLE_ROW) {
                assert_children_follow(w, items, e, i);
            }
            e = go(e, NavigateDirection_NextSibling);
            i = s->items[i].end - 1;
        }
    }
    assert_null(e);
}

static void assert_texts_and_buttons_are_there(const scene *s)
{
    for (int i = ROOT_ITEM + 1; i < s->item_count; i++) {
        const item *it = &s->items[i];
        const char *words = it->spoken != NULL ? it->spoken : it->text;
        if (it->kind == ITEM_TEXT && words != NULL && search(root, BUTTON, words) == NULL) {
            find(TEXT_TYPE, words);
        } else if (it->kind == ITEM_BUTTON && it->look <= LOOK_MAIN) {
            find(BUTTON, words);
        }
    }
}

static const char *const pages[] = {"&Daily", "&Learn",    "&Progress",   "Best &Times",
                                    "&Games", "&Settings", "&How to Play"};

static void open_page(main_window *w, int page)
{
    harness_choose(w, pages[page]);
    harness_wait_until(w->workers.running == NULL);
    assert_int_equal(harness_scene(w)->kind, SCREEN_PAGE);
}

TEST(page_has_the_tree_of_its_scene_but_no_board)
{
    main_window *w = open_with_reader();
    IAccessible *items = msaa_object(w, ITEMS_ID);

    harness_win(w);
    for (int page = 0; page < COUNT_OF(pages); page++) {
        open_page(w, page);
        assert_true(walk(root) > 2);
        assert_int_equal(count_with(root, PROPERTY_CONTROL_TYPE, DATA_GRID), 0);
        assert_int_equal(msaa_count(msaa_object(w, OBJID_CLIENT)), msaa_count(items));
        assert_children_follow(w, msaa_object(w, OBJID_CLIENT), root, ROOT_ITEM);
        assert_children_follow(w, items, root, ROOT_ITEM);
        assert_texts_and_buttons_are_there(harness_scene(w));
    }
    close_with_reader(w);
}

TEST(page_has_one_title)
{
    main_window *w = open_with_reader();

    for (int page = 0; page < COUNT_OF(pages); page++) {
        open_page(w, page);
        if (count_with(root, PROPERTY_HEADING_LEVEL, UIA_NO_HEADING + 1) != 1) {
            fail_msg("%s has no heading of level 1, or several", pages[page]);
        }
    }
    close_with_reader(w);
}

TEST(open_list_hangs_under_its_chooser)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Settings");
    assert_null(search(root, MENU, ""));
    assert_int_equal(invoke(find(BUTTON, "Light or dark")), S_OK);
    simple *list = search(find(BUTTON, "Light or dark"), MENU, "Light or dark");
    assert_non_null(list);
    assert_int_equal(walk(list), 3);
    assert_holds(heard, "focus Follow Windows");
    assert_children_follow(w, msaa_object(w, ITEMS_ID), root, ROOT_ITEM);
    assert_int_equal(invoke(search(list, MENU_ITEM, "Dark")), S_OK);
    assert_null(go(find(BUTTON, "Light or dark: Dark"), NavigateDirection_FirstChild));
    close_with_reader(w);
}

TEST(lesson_opens_from_its_row_which_is_then_gone)
{
    main_window *w = open_with_reader();
    VARIANT value;

    harness_choose(w, "&Learn");
    assert_int_equal(invoke(find(BUTTON, "3. Along a wall")), S_OK);
    simple *row = find(BUTTON, "A 2 between two 1s");
    assert_int_equal(invoke(row), S_OK);
    harness_wait_until(w->workers.running == NULL);
    assert_true(walk(find(DATA_GRID, "")) > 0);
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(row, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    close_with_reader(w);
}

TEST(chart_is_an_image_named_by_its_text_form)
{
    main_window *w = open_with_reader();
    int charts = 0;

    harness_win(w);
    harness_choose(w, "&Progress");
    harness_wait_until(w->workers.running == NULL);
    for (int i = 0; i < harness_scene(w)->item_count; i++) {
        const item *it = &harness_scene(w)->items[i];
        if (it->kind == ITEM_CHART) {
            assert_string_equal(text_of(find(IMAGE, it->spoken), PROPERTY_NAME).text, it->spoken);
            charts++;
        }
    }
    assert_true(charts > 0);
    close_with_reader(w);
}

TEST(flag_mode_toggles_without_the_focus_and_then_invoking_flags)
{
    main_window *w = open_with_reader();

    for (int on = 1; on >= 0; on--) {
        simple *button = find(BUTTON, "Flag Mode");
        com_face *face = pattern_of(button, PATTERN_TOGGLE);
        const toggle_methods *methods = face->methods;
        int shown = -1;
        assert_null(pattern_of(button, PATTERN_INVOKE));
        assert_false(property_of(button, PROPERTY_HAS_FOCUS).boolVal);
        assert_int_equal(methods->toggle(face), S_OK);
        assert_holds(heard, on ? "on Flag Mode" : "off Flag Mode");
        assert_int_equal(methods->state(face, &shown), S_OK);
        assert_int_equal(shown, on);
        assert_int_equal(invoke(cell_at(2, on)), S_OK);
    }
    assert_string_equal(text_of(cell_at(2, 1), PROPERTY_NAME).text, "flag");
    assert_string_equal(text_of(cell_at(2, 0), PROPERTY_NAME).text, "1");
    close_with_reader(w);
}

TEST(button_is_pressed_and_a_cell_of_a_board_that_has_gone_only_fails)
{
    main_window *w = open_with_reader();
    simple *old_cell = cell_at(0, 0);
    VARIANT value;

    assert_int_equal(invoke(find(BUTTON, "New game")), S_OK);
    assert_int_equal(scene_size(harness_scene(w)).width, 9);
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(old_cell, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    close_with_reader(w);
}

TEST(only_the_root_answers_while_the_scene_is_changing)
{
    main_window *w = open_with_reader();
    simple *cell = cell_at(0, 0);
    VARIANT value;

    assert_true(link_begin(&w->link));
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(cell, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    assert_int_equal(property_of(root, PROPERTY_NAME).vt, VT_EMPTY);
    assert_null(go(root, NavigateDirection_Parent));
    link_end(&w->link);
    assert_holds(text_of(cell, PROPERTY_NAME).text, "covered");
    close_with_reader(w);
}

TEST(msaa_keeps_one_child_per_cell_and_has_the_items_apart)
{
    main_window *w = open_with_reader();
    IAccessible *client = msaa_object(w, OBJID_CLIENT);
    IAccessible *items = msaa_object(w, ITEMS_ID);
    long count = 0;

    IAccessible_get_accChildCount(client, &count);
    assert_int_equal(count, 12);
    assert_string_equal(msaa_name(client, 5).text, "Row 2, column 1: covered");
    assert_int_equal(msaa_role(client, CHILDID_SELF), ROLE_SYSTEM_TABLE);
    assert_int_equal(msaa_role(client, 5), ROLE_SYSTEM_CELL);
    assert_int_equal(IAccessible_accDoDefaultAction(client, child(1)), S_OK);
    assert_string_equal(msaa_name(client, 5).text, "Row 2, column 1: 1");
    assert_string_not_equal(msaa_name(msaa_object(w, ANNOUNCER_ID), CHILDID_SELF).text, "");
    assert_int_equal(IAccessible_accDoDefaultAction(client, child(13)), E_INVALIDARG);
    const int face = harness_find(w, "New game");
    assert_int_equal(msaa_count(items), harness_scene(w)->item_count - 1);
    assert_string_equal(msaa_name(items, face).text, "New game");
    assert_int_equal(IAccessible_accDoDefaultAction(items, child(face)), S_OK);
    IAccessible_get_accChildCount(client, &count);
    assert_int_equal(count, 81);
    close_with_reader(w);
    assert_int_equal(IAccessible_get_accChildCount(client, &count), CO_E_OBJNOTCONNECTED);
}

TEST(sheet_is_all_there_is_while_it_is_open)
{
    main_window *w = open_with_reader();
    IAccessible *items = msaa_object(w, ITEMS_ID);
    simple *face = find(BUTTON, "New game");
    const int face_index = harness_find(w, "New game");
    const int before = walk(root);

    harness_choose(w, "&About Minesweeper");
    const int sheet = harness_scene(w)->layers[LAYER_SHEET];
    simple *pane = go(root, NavigateDirection_FirstChild);
    assert_int_equal(property_of(pane, PROPERTY_CONTROL_TYPE).lVal, PANE);
    assert_null(go(pane, NavigateDirection_NextSibling));
    assert_children_follow(w, items, pane, sheet);
    assert_holds(heard, "focus OK");
    assert_int_equal(IRawElementProviderFragment_SetFocus(fragment_of(face)), UIA_NOT_AVAILABLE);
    assert_int_equal(msaa_role(items, sheet), ROLE_SYSTEM_DIALOG);
    for (int i = 1; i < sheet; i++) {
        assert_string_equal(msaa_name(items, i).text, "");
        assert_true(msaa_state(items, i) & STATE_SYSTEM_INVISIBLE);
    }
    assert_int_not_equal(IAccessible_accDoDefaultAction(items, child(face_index)), S_OK);
    assert_int_equal(invoke(find(BUTTON, "OK")), S_OK);
    assert_int_equal(walk(root), before);
    assert_string_equal(text_of(face, PROPERTY_NAME).text, "New game");
    close_with_reader(w);
}

TEST(cells_are_out_of_reach_under_a_sheet_and_back_after_it)
{
    main_window *w = open_with_reader();
    IAccessible *client = msaa_object(w, OBJID_CLIENT);
    simple *cell = cell_at(0, 0);
    VARIANT value;

    harness_choose(w, "&About Minesweeper");
    for (long id = msaa_count(client); id > 0; id--) {
        assert_int_not_equal(msaa_role(client, id), ROLE_SYSTEM_CELL);
    }
    assert_int_not_equal(msaa_role(client, CHILDID_SELF), ROLE_SYSTEM_TABLE);
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(cell, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    harness_key(w, VK_ESCAPE);
    assert_int_equal(msaa_count(client), 12);
    assert_string_equal(text_of(cell, PROPERTY_NAME).text, "covered");
    close_with_reader(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(board_is_a_grid_whose_cells_know_their_row_and_column),
        cmocka_unit_test(focus_moves_and_results_are_told_and_the_fatal_mine_stands_out),
        cmocka_unit_test(hint_is_spoken_and_its_panel_can_be_read),
        cmocka_unit_test(page_has_the_tree_of_its_scene_but_no_board),
        cmocka_unit_test(page_has_one_title),
        cmocka_unit_test(open_list_hangs_under_its_chooser),
        cmocka_unit_test(lesson_opens_from_its_row_which_is_then_gone),
        cmocka_unit_test(chart_is_an_image_named_by_its_text_form),
        cmocka_unit_test(flag_mode_toggles_without_the_focus_and_then_invoking_flags),
        cmocka_unit_test(button_is_pressed_and_a_cell_of_a_board_that_has_gone_only_fails),
        cmocka_unit_test(only_the_root_answers_while_the_scene_is_changing),
        cmocka_unit_test(msaa_keeps_one_child_per_cell_and_has_the_items_apart),
        cmocka_unit_test(sheet_is_all_there_is_while_it_is_open),
        cmocka_unit_test(cells_are_out_of_reach_under_a_sheet_and_back_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
