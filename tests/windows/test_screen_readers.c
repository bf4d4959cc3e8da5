/* Walks the UI Automation provider and the MSAA objects as plain COM objects. Windows's side of UI
 * Automation is replaced by functions that write down what they are given. */
#define COBJMACROS
#define INITGUID
#include "win32/accessibility/uia_provider.h"
#include "win32/system/system_calls.h"
#include "windows/harness.h"

#include <oleacc.h>
#include <stdio.h>

enum { BUTTON = 50000, IMAGE = 50006, TEXT_TYPE = 50020, DATA_GRID = 50028, DATA_ITEM = 50029 };

typedef IRawElementProviderSimple simple;
typedef IRawElementProviderFragment fragment;

static simple *root;
static char heard[8192];

static phrase take_string(BSTR text)
{
    const phrase words = narrow(text != NULL ? text : L"");

    SYSTEM_FUNCTION(L"oleaut32.dll", SysFreeString)(text);
    return words;
}

static VARIANT property_of(simple *e, int property)
{
    VARIANT value = {0};

    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(e, property, &value), S_OK);
    return value;
}

static phrase text_of(simple *e, int property)
{
    return take_string(property_of(e, property).bstrVal);
}

static void hear(const char *kind, const char *text)
{
    const size_t used = strlen(heard);

    snprintf(heard + used, sizeof heard - used, "%s %s\n", kind, text);
}

static LRESULT WINAPI take_root(HWND window, WPARAM flags, LPARAM id, com_face *given)
{
    (void)window, (void)flags, (void)id;
    if (given != NULL) {
        root = (simple *)given;
        IRawElementProviderSimple_AddRef(root);
    }
    return 1;
}

/* A listener may read the provider at once. */
static HRESULT WINAPI take_event(com_face *source, int event)
{
    if (event == UIA_FOCUS_CHANGED) {
        hear("focus", text_of((simple *)source, PROPERTY_NAME).text);
    }
    return S_OK;
}

/* NOLINTBEGIN(readability-non-const-parameter): the signature is Windows's. */
static HRESULT WINAPI take_notification(com_face *source, int kind, int processing, BSTR text,
                                        BSTR topic)
{
    assert_non_null(source);
    assert_int_equal(kind, UIA_NOTIFICATION_OTHER);
    assert_int_equal(processing, UIA_PROCESS_ALL);
    assert_non_null(topic);
    hear("say", narrow(text).text);
    return S_OK;
}

/* NOLINTEND(readability-non-const-parameter) */

static HRESULT WINAPI take_property(com_face *source, int property, VARIANT before, VARIANT after)
{
    if (property == PROPERTY_TOGGLE_STATE) {
        assert_int_equal(before.lVal, !after.lVal);
        hear(after.lVal ? "on" : "off", text_of((simple *)source, PROPERTY_NAME).text);
    }
    return S_OK;
}

static main_window *open_with_reader(void)
{
    main_window *w = harness_open();

    *uia_library() = (uia_functions){.return_provider = take_root,
                                     .raise_event = take_event,
                                     .raise_property = take_property,
                                     .raise_notification = take_notification};
    assert_int_equal(SendMessageW(w->link.window, WM_GETOBJECT, 0, UIA_ROOT_OBJECT), 1);
    harness_open_board(w, "4x3x2\nHHHH\nHHHH\nH?H?");
    heard[0] = '\0';
    return w;
}

static void close_with_reader(main_window *w)
{
    VARIANT value;

    harness_close(w);
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(root, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    assert_int_equal(IRawElementProviderSimple_Release(root), 0);
}

/* The elements below are never released: the tests are short. */
static fragment *fragment_of(simple *e)
{
    fragment *f = NULL;

    assert_int_equal(
        IRawElementProviderSimple_QueryInterface(e, &IID_IRawElementProviderFragment, (void **)&f),
        S_OK);
    IRawElementProviderFragment_Release(f);
    return f;
}

static simple *go(simple *from, enum NavigateDirection way)
{
    fragment *to = NULL;
    simple *e = NULL;

    assert_int_equal(IRawElementProviderFragment_Navigate(fragment_of(from), way, &to), S_OK);
    if (to != NULL) {
        IRawElementProviderFragment_QueryInterface(to, &IID_IRawElementProviderSimple, (void **)&e);
    }
    return e;
}

static simple *find(int type, const char *part_of_name)
{
    for (simple *e = go(root, NavigateDirection_FirstChild); e != NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        if (property_of(e, PROPERTY_CONTROL_TYPE).lVal == type &&
            strstr(text_of(e, PROPERTY_NAME).text, part_of_name) != NULL) {
            return e;
        }
    }
    fail_msg("no element of type %d is named %s", type, part_of_name);
    return NULL;
}

static com_face *pattern_of(simple *e, int pattern)
{
    IUnknown *found = NULL;

    assert_int_equal(IRawElementProviderSimple_GetPatternProvider(e, pattern, &found), S_OK);
    return (com_face *)found;
}

static HRESULT invoke(simple *e)
{
    com_face *face = pattern_of(e, PATTERN_INVOKE);

    return ((const action_methods *)face->methods)->act(face);
}

static simple *cell_at(int row, int column)
{
    com_face *grid = pattern_of(find(DATA_GRID, ""), PATTERN_GRID);
    com_face *cell = NULL;

    ((const grid_methods *)grid->methods)->cell(grid, row, column, &cell);
    return (simple *)cell;
}

/* Returns how many are under it. Recursion is two deep. */
static int walk(simple *parent)
{
    int children = 0;
    int below = 0;

    for (simple *e = go(parent, NavigateDirection_FirstChild); e != NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        struct UiaRect box;
        SAFEARRAY *id = NULL;
        assert_string_not_equal(text_of(e, PROPERTY_NAME).text, "");
        assert_int_equal(IRawElementProviderFragment_get_BoundingRectangle(fragment_of(e), &box),
                         S_OK);
        assert_true(box.width > 0 || property_of(e, PROPERTY_IS_OFFSCREEN).boolVal);
        IRawElementProviderFragment_GetRuntimeId(fragment_of(e), &id);
        assert_int_equal(*(int *)id->pvData, UIA_APPEND_RUNTIME_ID);
        SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayDestroy)(id);
        assert_int_equal(property_of(go(e, NavigateDirection_Parent), PROPERTY_CONTROL_TYPE).lVal,
                         property_of(parent, PROPERTY_CONTROL_TYPE).lVal);
        below += 1 + walk(e);
        children++;
    }
    for (simple *e = go(parent, NavigateDirection_LastChild); e != NULL;
         e = go(e, NavigateDirection_PreviousSibling)) {
        children--;
    }
    assert_int_equal(children, 0);
    return below;
}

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
    assert_string_equal(text_of(cell_at(2, 3), PROPERTY_NAME).text, "Row 3, column 4: covered");
    assert_int_equal(property_of(cell_at(0, 0), PROPERTY_CONTROL_TYPE).lVal, DATA_ITEM);
    assert_null(cell_at(3, 0));
    assert_null(pattern_of(cell_at(0, 0), PATTERN_TOGGLE));
    close_with_reader(w);
}

TEST(focus_moves_and_results_are_told_and_the_fatal_mine_stands_out)
{
    main_window *w = open_with_reader();

    assert_int_equal(IRawElementProviderFragment_SetFocus(fragment_of(cell_at(0, 1))), S_OK);
    assert_holds(heard, "focus Row 1, column 2: covered");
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
    for (int i = 0; i < harness_scene(w)->item_count; i++) {
        const item *it = &harness_scene(w)->items[i];
        if (it->zone == ZONE_PANEL && it->kind == ITEM_TEXT && it->font == FONT_BODY) {
            assert_holds(heard, it->text);
            find(TEXT_TYPE, it->text);
            sentences++;
        }
    }
    assert_true(sentences > 0);
    close_with_reader(w);
}

static int count_with(int property, int value)
{
    int count = 0;

    for (simple *e = go(root, NavigateDirection_FirstChild); e != NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        count += property_of(e, property).lVal == value;
    }
    return count;
}

TEST(page_has_one_title_and_every_text_and_button_but_no_board)
{
    static const char *const pages[] = {"&How to Play", "&Lessons", "&Statistics…"};
    main_window *w = open_with_reader();

    for (int page = 0; page < COUNT_OF(pages); page++) {
        harness_choose(w, pages[page]);
        harness_wait_until(w->workers.running == NULL);
        const scene *s = harness_scene(w);
        assert_true(s->is_page);
        assert_true(walk(root) > 2);
        assert_int_equal(count_with(PROPERTY_HEADING_LEVEL, UIA_NO_HEADING + 1), 1);
        assert_int_equal(count_with(PROPERTY_CONTROL_TYPE, DATA_GRID), 0);
        for (int i = 0; i < s->item_count; i++) {
            const item *it = &s->items[i];
            if (it->zone == ZONE_PAGE && (it->action != 0 || it->kind == ITEM_TEXT)) {
                find(it->action != 0 ? BUTTON : TEXT_TYPE,
                     it->spoken != NULL ? it->spoken : it->text);
            }
        }
    }
    close_with_reader(w);
}

TEST(lesson_opens_from_its_card_which_is_then_gone)
{
    main_window *w = open_with_reader();
    VARIANT value;
    int card = 0;

    harness_choose(w, "&Lessons");
    while (harness_scene(w)->items[card].kind != ITEM_CARD) {
        assert_true(++card < harness_scene(w)->item_count);
    }
    simple *lesson = find(BUTTON, harness_scene(w)->items[card].text);
    assert_int_equal(invoke(lesson), S_OK);
    harness_wait_until(w->workers.running == NULL);
    assert_true(walk(find(DATA_GRID, "")) > 0);
    assert_int_equal(IRawElementProviderSimple_GetPropertyValue(lesson, PROPERTY_NAME, &value),
                     UIA_NOT_AVAILABLE);
    close_with_reader(w);
}

TEST(chart_is_an_image_named_by_its_text_form)
{
    main_window *w = open_with_reader();
    int charts = 0;

    harness_win(w);
    harness_choose(w, "&Statistics…");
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
    assert_string_equal(text_of(cell_at(2, 1), PROPERTY_NAME).text, "Row 3, column 2: flag");
    assert_string_equal(text_of(cell_at(2, 0), PROPERTY_NAME).text, "Row 3, column 1: 1");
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
    assert_holds(text_of(cell, PROPERTY_NAME).text, "Row 1");
    close_with_reader(w);
}

static IAccessible *msaa_object(const main_window *w, LONG id)
{
    IAccessible *object = NULL;

    assert_int_equal(SYSTEM_FUNCTION(L"oleacc.dll", AccessibleObjectFromWindow)(
                         w->link.window, (DWORD)id, &IID_IAccessible, (void **)&object),
                     S_OK);
    return object;
}

static VARIANT child(long id)
{
    return (VARIANT){.vt = VT_I4, .lVal = id};
}

static phrase msaa_name(IAccessible *object, long id)
{
    BSTR text = NULL;

    IAccessible_get_accName(object, child(id), &text);
    return take_string(text);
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
    assert_int_equal(IAccessible_accDoDefaultAction(client, child(1)), S_OK);
    assert_string_equal(msaa_name(client, 5).text, "Row 2, column 1: 1");
    assert_string_not_equal(msaa_name(msaa_object(w, ANNOUNCER_ID), CHILDID_SELF).text, "");
    assert_int_equal(IAccessible_accDoDefaultAction(client, child(13)), E_INVALIDARG);
    assert_holds(msaa_name(items, 1).text, "New game");
    assert_int_equal(IAccessible_accDoDefaultAction(items, child(1)), S_OK);
    IAccessible_get_accChildCount(client, &count);
    assert_int_equal(count, 81);
    close_with_reader(w);
    assert_int_equal(IAccessible_get_accChildCount(client, &count), CO_E_OBJNOTCONNECTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(board_is_a_grid_whose_cells_know_their_row_and_column),
        cmocka_unit_test(focus_moves_and_results_are_told_and_the_fatal_mine_stands_out),
        cmocka_unit_test(hint_is_spoken_and_its_panel_can_be_read),
        cmocka_unit_test(button_is_pressed_and_a_cell_of_a_board_that_has_gone_only_fails),
        cmocka_unit_test(page_has_one_title_and_every_text_and_button_but_no_board),
        cmocka_unit_test(lesson_opens_from_its_card_which_is_then_gone),
        cmocka_unit_test(chart_is_an_image_named_by_its_text_form),
        cmocka_unit_test(flag_mode_toggles_without_the_focus_and_then_invoking_flags),
        cmocka_unit_test(only_the_root_answers_while_the_scene_is_changing),
        cmocka_unit_test(msaa_keeps_one_child_per_cell_and_has_the_items_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
