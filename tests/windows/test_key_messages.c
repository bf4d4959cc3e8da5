/* Keys as Windows reports them: the keypad, AltGr, dead keys and changes of layout. */
#include "app/core/dispatch.h"
#include "windows/harness.h"

/* Scan codes. */
enum { NUM_7 = 0x47, NUM_POINT = 0x53, NUM_ENTER = KF_EXTENDED | 0x1C };
enum { LOCKED = 0x01, HELD = 0x80 };

static void send_key(WPARAM key, int scan, BYTE state[256])
{
    SetKeyboardState(state);
    SendMessageW(GetFocus(), WM_KEYDOWN, key, MAKELPARAM(1, scan));
    SetKeyboardState((BYTE[256]){0});
}

static int cursor_after(main_window *w, WPARAM key, int scan, BYTE num_lock)
{
    harness_key(w, WITH_CONTROL | VK_END);
    send_key(key, scan, (BYTE[256]){[VK_NUMLOCK] = num_lock});
    return harness_scene(w)->board.cursor;
}

TEST(only_the_keypads_home_with_num_lock_off_is_a_diagonal)
{
    enum { ROW_START = 72, DIAGONAL = 70 };
    main_window *w = harness_open();

    assert_int_equal(cursor_after(w, VK_HOME, NUM_7, 0), DIAGONAL);
    assert_int_equal(cursor_after(w, VK_NUMPAD7, NUM_7, LOCKED), DIAGONAL);
    assert_int_equal(cursor_after(w, VK_HOME, KF_EXTENDED | NUM_7, 0), ROW_START);
    assert_int_equal(cursor_after(w, VK_HOME, 0, 0), ROW_START);
    /* Shift is held, but Windows has pretended to release it. */
    assert_int_equal(cursor_after(w, VK_HOME, NUM_7, LOCKED), ROW_START);
    harness_close(w);
}

TEST(home_from_a_program_that_omits_the_extended_flag_is_home)
{
    INPUT home[] = {{INPUT_KEYBOARD, .ki = {VK_HOME, .wScan = NUM_7}},
                    {INPUT_KEYBOARD, .ki = {VK_HOME, NUM_7, .dwFlags = KEYEVENTF_KEYUP}}};
    main_window *w = harness_open();

    harness_key(w, WITH_CONTROL | VK_END);
    harness_wait_until(GetForegroundWindow() == w->link.window);
    assert_int_equal(SendInput(2, home, sizeof *home), 2);
    harness_wait_until(harness_scene(w)->board.cursor != 80);
    assert_int_equal(harness_scene(w)->board.cursor, 72);
    harness_close(w);
}

TEST(keypad_edits_a_field_and_its_enter_answers)
{
    main_window *w = harness_open();

    harness_choose(w, "&Custom…");
    harness_type(L"412");
    send_key(VK_HOME, NUM_7, (BYTE[256]){0});
    send_key(VK_DELETE, NUM_POINT, (BYTE[256]){0});
    send_key(VK_RETURN, NUM_ENTER, (BYTE[256]){0});
    assert_int_equal(scene_size(harness_scene(w)).width, 12);
    harness_close(w);
}

TEST(altgr_and_an_input_methods_keys_run_no_shortcut)
{
    main_window *w = harness_open();

    send_key('F', 0x21, (BYTE[256]){[VK_CONTROL] = HELD, [VK_MENU] = HELD});
    send_key(VK_PROCESSKEY, 0x21, (BYTE[256]){0});
    assert_int_equal(scene_view(harness_scene(w))->cells[0], MS_COVERED);
    send_key('F', 0x21, (BYTE[256]){0});
    assert_int_equal(scene_view(harness_scene(w))->cells[0], MS_FLAG);
    harness_close(w);
}

/* Wine has no working Russian layout. So these stand in for two of user32's imports, and answer for
 * two of its keys as Windows does. */
static bool russian;

static SHORT WINAPI fake_key_scan(WCHAR typed)
{
    if (russian && typed == L'п') {
        return 'G';
    }
    return VkKeyScanExW(typed, GetKeyboardLayout(0));
}

static UINT WINAPI fake_map_key(UINT code, UINT kind)
{
    const bool faked = code == VK_OEM_1 && kind == MAPVK_VK_TO_CHAR;

    /* The other is a dead key. */
    return faked ? (russian ? L'ж' : 0x80000000 | L'`')
                 : MapVirtualKeyExW(code, kind, GetKeyboardLayout(0));
}

__typeof__(&fake_key_scan) key_scan_import __asm__("__imp_VkKeyScanW") = fake_key_scan;
__typeof__(&fake_map_key) map_key_import __asm__("__imp_MapVirtualKeyW") = fake_map_key;

static phrase new_in_the_menu(const main_window *w)
{
    wchar_t text[64] = L"";

    GetMenuStringW(GetSubMenu(GetMenu(w->link.window), 0), 0, text, ARRAYSIZE(text), MF_BYPOSITION);
    return narrow(text);
}

TEST(menus_follow_a_change_of_layout_whichever_window_is_told)
{
    main_window *w = harness_open();
    keymap map = *action_keys(w->link.app);

    keymap_bind(&map, ACTION_NEW_GAME, VK_OEM_1);
    assert_true(action_set_keys(w->link.app, &map));
    harness_choose(w, "&Custom…");
    for (int change = 0; change < 2; change++) {
        russian = change == 0;
        SendMessageW(russian ? w->link.window : w->field.edit, WM_INPUTLANGCHANGE, 0,
                     (LPARAM)GetKeyboardLayout(0));
        harness_pump();
        assert_string_equal(new_in_the_menu(w).text, russian ? "&New\tЖ" : "&New\t`");
    }
    harness_close(w);
}

static int characters;

static LRESULT CALLBACK count_characters(int code, WPARAM wparam, LPARAM lparam)
{
    const MSG *message = (const MSG *)lparam;

    characters += message->message == WM_CHAR;
    return CallNextHookEx(NULL, code, wparam, lparam);
}

static int characters_from_a_key(HWND window)
{
    HHOOK hook = SetWindowsHookExW(WH_GETMESSAGE, count_characters, NULL, GetCurrentThreadId());

    characters = 0;
    PostMessageW(window, WM_KEYDOWN, 'Q', MAKELPARAM(1, 0x10));
    PostQuitMessage(0);
    main_window_run();
    UnhookWindowsHookEx(hook);
    return characters;
}

/* Translating a dead key is what makes Windows keep its accent for the next letter. */
TEST(keys_are_translated_only_in_a_field)
{
    main_window *w = harness_open();

    assert_int_equal(characters_from_a_key(w->link.window), 0);
    harness_choose(w, "&Custom…");
    assert_int_equal(characters_from_a_key(w->field.edit), 1);
    harness_close(w);
}

static LRESULT access_key(const main_window *w, HMENU menu, wchar_t typed)
{
    return SendMessageW(w->link.window, WM_MENUCHAR, typed, (LPARAM)menu);
}

TEST(dark_menus_have_their_access_keys_in_any_script)
{
    main_window *w = harness_open();

    harness_set(w, "Light or dark", "Dark");
    assert_int_equal(access_key(w, w->menu.handle, L'g'), MAKELRESULT(0, MNC_EXECUTE));
    assert_int_equal(access_key(w, GetSubMenu(w->menu.handle, 0), L'a'),
                     MAKELRESULT(1, MNC_EXECUTE));
    assert_int_equal(HIWORD(access_key(w, w->menu.handle, L'q')), MNC_IGNORE);
    harness_set(w, "Language", "Русский");
    assert_int_equal(access_key(w, w->menu.handle, L'и'), MAKELRESULT(0, MNC_EXECUTE));
    harness_close(w);
}

TEST(english_menu_opens_on_a_russian_layout)
{
    main_window *w = harness_open();

    russian = true;
    const LRESULT found = access_key(w, w->menu.handle, L'п');
    russian = false;
    assert_int_equal(found, MAKELRESULT(0, MNC_EXECUTE));
    harness_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_keypads_home_with_num_lock_off_is_a_diagonal),
        cmocka_unit_test(home_from_a_program_that_omits_the_extended_flag_is_home),
        cmocka_unit_test(keypad_edits_a_field_and_its_enter_answers),
        cmocka_unit_test(altgr_and_an_input_methods_keys_run_no_shortcut),
        cmocka_unit_test(menus_follow_a_change_of_layout_whichever_window_is_told),
        cmocka_unit_test(keys_are_translated_only_in_a_field),
        cmocka_unit_test(dark_menus_have_their_access_keys_in_any_script),
        cmocka_unit_test(english_menu_opens_on_a_russian_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
