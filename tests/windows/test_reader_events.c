/* What a screen reader is told, and when; and the values that it can set. */
#include "windows/reader.h"

#include "win32/system/clocks.h"
#include "win32/window/messages.h"

static void forget(void)
{
    heard[0] = '\0';
}

static void run_tasks(main_window *w)
{
    harness_wait_until(w->workers.running == NULL);
}

static void announce_now(main_window *w, const char *text)
{
    screen_readers_announce(&w->readers, text);
    link_settle(&w->link);
}

TEST(newcomer_hears_the_offer_once_a_reader_has_had_time_to_arrive)
{
    harness_clean();
    main_window *w = harness_open_hidden();

    attach_reader(w);
    assert_true(link_begin(&w->link));
    app_start_upkeep(w->link.app);
    link_end(&w->link);
    run_tasks(w);
    assert_null(strstr(heard, "say "));
    const int64_t shown_ms = clocks_steady_ms(NULL);
    main_window_show(w, SW_SHOWNORMAL);
    SetForegroundWindow(w->link.window);
    harness_wait_until(strstr(heard, "say ") != NULL);
    assert_true(clocks_steady_ms(NULL) - shown_ms >= READER_ARRIVAL_MS);
    assert_holds(heard, TR(app_language(w->link.app), "New game."));
    assert_holds(heard, TR(app_language(w->link.app), "New here?"));
    close_with_reader(w);
}

TEST(what_is_said_while_a_dialog_has_the_keyboard_comes_after_the_focus_is_back)
{
    main_window *w = open_with_reader();

    IRawElementProviderFragment_SetFocus(fragment_of(cell_at(0, 0)));
    HWND dialog = CreateWindowW(L"STATIC", NULL, WS_POPUP | WS_VISIBLE, 0, 0, 50, 50,
                                w->link.window, NULL, NULL, NULL);
    SetFocus(dialog);
    harness_wait_until(GetFocus() == dialog);
    forget();
    announce_now(w, "First");
    const int64_t closed_ms = clocks_steady_ms(NULL);
    DestroyWindow(dialog);
    SetFocus(w->link.window);
    announce_now(w, "Second");
    harness_wait_until(strstr(heard, "say ") != NULL);
    assert_true(clocks_steady_ms(NULL) - closed_ms >= READER_ARRIVAL_MS);
    harness_wait_until(strstr(heard, "Second") != NULL);
    assert_holds(heard, "focus covered");
    assert_holds(strstr(heard, "focus covered"), "say First\nsay Second\n");
    close_with_reader(w);
}

TEST(what_waits_is_dropped_when_its_screen_goes)
{
    main_window *w = open_with_reader();

    w->readers.quiet_until_ms = clocks_steady_ms(NULL) + 60000;
    harness_key(w, VK_F2);
    messages_open_file(w, L"" FIXTURES "/samples/game.avf");
    w->readers.quiet_until_ms = 0;
    link_settle(&w->link);
    harness_wait_until(strstr(heard, "say Won in 2.50 s") != NULL);
    assert_null(strstr(heard, "say New game."));
    close_with_reader(w);
}

TEST(closing_a_sheet_with_fields_delays_nothing)
{
    main_window *w = open_with_reader();

    harness_choose_size(w, (ms_size){5, 5, 3});
    assert_holds(heard, "say Custom board");
    assert_holds(heard, "say New game.");
    close_with_reader(w);
}

TEST(cell_is_spoken_once_with_only_the_coordinate_that_changed)
{
    main_window *w = open_with_reader();

    IRawElementProviderFragment_SetFocus(fragment_of(cell_at(2, 0)));
    forget();
    harness_key(w, VK_RIGHT);
    assert_string_equal(heard, "focus covered, column 2\n");
    forget();
    harness_key(w, 'F');
    assert_string_equal(heard, "name flag\nsay Mines left: 1.\n");
    forget();
    harness_click(w, WM_RBUTTONDOWN, 11);
    assert_holds(heard, "say Row 3, column 4: flag. Mines left: 0.\n");
    close_with_reader(w);
}

static DWORD msaa_event;

static void CALLBACK hear_msaa(HWINEVENTHOOK hook, DWORD event, HWND window, LONG object, LONG id,
                               DWORD thread, DWORD time)
{
    (void)hook, (void)window, (void)object, (void)id, (void)thread, (void)time;
    msaa_event = event;
}

static HWINEVENTHOOK listen_for(DWORD event)
{
    msaa_event = 0;
    return SetWinEventHook(event, event, NULL, hear_msaa, GetCurrentProcessId(), 0,
                           WINEVENT_OUTOFCONTEXT);
}

TEST(odds_that_appear_on_the_focused_cell_are_told)
{
    main_window *w = open_with_reader();

    invoke(cell_at(0, 0));
    IRawElementProviderFragment_SetFocus(fragment_of(cell_at(2, 1)));
    HWINEVENTHOOK hook = listen_for(EVENT_OBJECT_DESCRIPTIONCHANGE);
    harness_key(w, 'O');
    run_tasks(w);
    assert_holds(heard, "help Chance of a mine: 100%");
    harness_wait_until(msaa_event != 0);
    UnhookWinEvent(hook);
    close_with_reader(w);
}

static double ask_real(com_face *face, real_method ask)
{
    double number = -1;

    assert_int_equal(ask(face, &number), S_OK);
    return number;
}

static void open_review(main_window *w)
{
    messages_open_file(w, L"" FIXTURES "/samples/game.avf");
    run_tasks(w);
}

TEST(seek_bar_is_set_by_its_range_and_tells_where_it_stops)
{
    main_window *w = open_with_reader();

    open_review(w);
    com_face *range = pattern_of(find(SLIDER, "Place in the replay"), PATTERN_RANGE_VALUE);
    const range_methods *methods = METHODS(range_methods, range);
    assert_false(ask_number(range, methods->is_read_only));
    assert_near(ask_real(range, methods->least), 0);
    assert_near(ask_real(range, methods->most), 100);

    /* It opens playing. */
    harness_wait_until(ask_real(range, methods->value) > 10);
    assert_int_equal(methods->set(range, 100), S_OK);
    harness_wait_until(strstr(heard, "value 100\n") != NULL);
    assert_ptr_equal(strstr(heard, "value "), strstr(heard, "value 100\n"));
    HWINEVENTHOOK hook = listen_for(EVENT_OBJECT_VALUECHANGE);
    assert_int_equal(methods->set(range, 40), S_OK);
    find(TEXT_TYPE, "1.00 of 2.50 s");
    harness_wait_until(strstr(heard, "value 40\n") != NULL && msaa_event != 0);
    UnhookWinEvent(hook);
    assert_int_equal(methods->set(range, 101), E_INVALIDARG);
    assert_int_equal(methods->set(range, -1), E_INVALIDARG);
    find(TEXT_TYPE, "1.00 of 2.50 s");
    close_with_reader(w);
}

static HRESULT put_msaa_value(main_window *w, const char *name, const char *value)
{
    BSTR text = element_string(value);
    const HRESULT result =
        IAccessible_put_accValue(msaa_object(w, ITEMS_ID), child(harness_find(w, name)), text);

    take_string(text);
    return result;
}

TEST(msaa_sets_the_seek_bar_too)
{
    main_window *w = open_with_reader();

    open_review(w);
    assert_int_equal(put_msaa_value(w, "Place in the replay", "100"), S_OK);
    assert_int_equal(put_msaa_value(w, "Place in the replay", "80%"), S_OK);
    assert_int_equal(put_msaa_value(w, "Place in the replay", "far"), E_INVALIDARG);
    assert_int_equal(put_msaa_value(w, "Step back", "10"), E_INVALIDARG);
    find(TEXT_TYPE, "2.00 of 2.50 s");
    close_with_reader(w);
}

TEST(field_without_the_focus_takes_a_value)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Custom…");
    com_face *value = pattern_of(find(EDIT, "Height"), PATTERN_VALUE);
    assert_false(ask_number(value, METHODS(value_methods, value)->is_read_only));
    assert_int_equal(METHODS(value_methods, value)->set(value, L"7"), S_OK);
    assert_int_equal(put_msaa_value(w, "Width", "12"), S_OK);
    assert_int_equal(put_msaa_value(w, "Mines", "5"), S_OK);
    assert_int_equal(invoke(find(BUTTON, "Play")), S_OK);
    assert_true(ms_size_equal(scene_size(harness_scene(w)), (ms_size){12, 7, 5}));
    close_with_reader(w);
}

static int count_in_msaa_state(const main_window *w, long state)
{
    IAccessible *items = msaa_object(w, ITEMS_ID);
    int count = 0;

    for (long id = msaa_count(items); id > 0; id--) {
        count += (msaa_state(items, id) & state) != 0;
    }
    return count;
}

static void assert_unfolds(main_window *w, const char *name, int type_inside, const char *inside)
{
    com_face *face = pattern_of(find(BUTTON, name), PATTERN_EXPAND_COLLAPSE);
    const expand_methods *methods = METHODS(expand_methods, face);

    for (int step = 0; step < 4; step++) {
        const bool open = step < 2;
        assert_int_equal((open ? methods->expand : methods->collapse)(face), S_OK);
        assert_int_equal(ask_number(face, methods->state), open);
        assert_int_equal(search(root, type_inside, inside) != NULL, open);
        assert_holds(
            heard, text_pair(text_english, "{0} {1}", open ? "expanded" : "collapsed", name).text);
        assert_int_equal(count_in_msaa_state(w, STATE_SYSTEM_EXPANDED), open);
    }
}

TEST(chapters_and_choosers_expand_and_collapse)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Learn");
    assert_unfolds(w, "3. Along a wall", BUTTON, "A 2 between two 1s");
    harness_choose(w, "&Settings");
    assert_true(property_of(find(BUTTON, "All keys"), PROPERTY_IS_OFFSCREEN).boolVal);
    assert_unfolds(w, "All keys", MENU_ITEM, "Reset all");
    assert_false(property_of(find(BUTTON, "All keys"), PROPERTY_IS_OFFSCREEN).boolVal);
    close_with_reader(w);
}

TEST(text_is_scrolled_into_view_and_the_focus_stays)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Settings");
    simple *text = find(TEXT_TYPE, "Your games and records");
    com_face *face = pattern_of(text, PATTERN_SCROLL_ITEM);
    assert_true(property_of(text, PROPERTY_IS_OFFSCREEN).boolVal);
    forget();
    assert_int_equal(METHODS(action_methods, face)->act(face), S_OK);
    assert_false(property_of(text, PROPERTY_IS_OFFSCREEN).boolVal);
    assert_string_equal(heard, "");
    close_with_reader(w);
}

TEST(cell_is_scrolled_into_view_and_the_cursor_stays)
{
    main_window *w = open_with_reader();

    harness_choose_size(w, (ms_size){255, 255, 10});
    simple *cell = cell_at(254, 254);
    com_face *face = pattern_of(cell, PATTERN_SCROLL_ITEM);
    IRawElementProviderFragment_SetFocus(fragment_of(cell_at(0, 0)));
    assert_true(property_of(cell, PROPERTY_IS_OFFSCREEN).boolVal);
    assert_int_equal(METHODS(action_methods, face)->act(face), S_OK);
    assert_false(property_of(cell, PROPERTY_IS_OFFSCREEN).boolVal);
    assert_true(property_of(cell_at(0, 0), PROPERTY_HAS_FOCUS).boolVal);
    close_with_reader(w);
}

TEST(drill_s_clock_raises_no_event_while_it_runs)
{
    main_window *w = open_with_reader();

    harness_choose(w, "&Learn");
    invoke(find(BUTTON, "Mixed drill"));
    run_tasks(w);
    com_face *range = pattern_of(find(PROGRESS_BAR, ""), PATTERN_RANGE_VALUE);
    harness_wait_until(ask_real(range, METHODS(range_methods, range)->value) > 0);
    assert_null(strstr(heard, "value "));
    assert_int_equal(METHODS(range_methods, range)->set(range, 50), UIA_INVALID_OPERATION);
    close_with_reader(w);
}

TEST(nothing_is_set_or_pressed_behind_a_list_or_a_file_picker)
{
    main_window *w = open_with_reader();

    open_review(w);
    com_face *range = pattern_of(find(SLIDER, ""), PATTERN_RANGE_VALUE);
    assert_int_equal(invoke(find(BUTTON, "More")), S_OK);
    assert_int_equal(invoke(find(BUTTON, "Step back")), UIA_NOT_ENABLED);
    assert_int_equal(invoke(find(BUTTON, "More")), S_OK);
    assert_null(search(root, MENU, ""));
    EnableWindow(w->link.window, FALSE);
    assert_int_equal(METHODS(range_methods, range)->set(range, 50), UIA_NOT_ENABLED);
    assert_int_not_equal(put_msaa_value(w, "Place in the replay", "50"), S_OK);
    close_with_reader(w);
}

static HRESULT WINAPI hear_goodbye(void)
{
    hear("disconnect", "");
    return S_OK;
}

TEST(providers_are_disconnected_after_the_last_message)
{
    main_window *w = open_with_reader();

    uia_library()->disconnect_all = hear_goodbye;
    DestroyWindow(w->link.window);
    assert_null(strstr(heard, "disconnect"));
    close_with_reader(w);
    assert_holds(heard, "disconnect");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(newcomer_hears_the_offer_once_a_reader_has_had_time_to_arrive),
        cmocka_unit_test(
            what_is_said_while_a_dialog_has_the_keyboard_comes_after_the_focus_is_back),
        cmocka_unit_test(what_waits_is_dropped_when_its_screen_goes),
        cmocka_unit_test(closing_a_sheet_with_fields_delays_nothing),
        cmocka_unit_test(cell_is_spoken_once_with_only_the_coordinate_that_changed),
        cmocka_unit_test(odds_that_appear_on_the_focused_cell_are_told),
        cmocka_unit_test(seek_bar_is_set_by_its_range_and_tells_where_it_stops),
        cmocka_unit_test(msaa_sets_the_seek_bar_too),
        cmocka_unit_test(field_without_the_focus_takes_a_value),
        cmocka_unit_test(chapters_and_choosers_expand_and_collapse),
        cmocka_unit_test(text_is_scrolled_into_view_and_the_focus_stays),
        cmocka_unit_test(cell_is_scrolled_into_view_and_the_cursor_stays),
        cmocka_unit_test(drill_s_clock_raises_no_event_while_it_runs),
        cmocka_unit_test(nothing_is_set_or_pressed_behind_a_list_or_a_file_picker),
        cmocka_unit_test(providers_are_disconnected_after_the_last_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
