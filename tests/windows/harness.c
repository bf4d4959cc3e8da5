#include "windows/harness.h"

#include "os/files.h"
#include "os/os.h"
#include "view/speech.h"
#include "win32/window/messages.h"

#include <shellapi.h>

static wide_phrase folder_path(void)
{
    wide_phrase folder = {L""};

    GetTempPathW(MAX_PATH, folder.text);
    wsprintfW(folder.text + wcslen(folder.text), L"扫雷 tests %lu", GetCurrentProcessId());
    return folder;
}

phrase harness_clean(void)
{
    const wide_phrase folder = folder_path();

    SHFileOperationW(
        &(SHFILEOPSTRUCTW){.wFunc = FO_DELETE, .pFrom = folder.text, .fFlags = FOF_NO_UI});
    return narrow(folder.text);
}

main_window *harness_open(void)
{
    harness_clean();
    return harness_open_again();
}

main_window *harness_open_hidden(void)
{
    main_window *w = main_window_create(NULL, narrow(folder_path().text).text);

    assert_non_null(w);
    return w;
}

main_window *harness_open_again(void)
{
    main_window *w = harness_open_hidden();

    main_window_show(w, SW_SHOWNORMAL);
    SetForegroundWindow(w->link.window);
    harness_wait_until(GetFocus() == w->link.window);
    assert_true(link_begin(&w->link));
    settings_set_language(app_change_settings(w->link.app), text_language_tag(text_english));
    app_restyle(w->link.app);
    link_end(&w->link);
    harness_pump();
    return w;
}

void harness_close(main_window *w)
{
    DestroyWindow(w->link.window);
    harness_pump();
    main_window_free(w);
    harness_clean();
}

void harness_pump(void)
{
    MSG message;

    for (int i = 0; i < 1000 && PeekMessageW(&message, NULL, 0, 0, PM_REMOVE); i++) {
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
}

void harness_check_deadline(ULONGLONG deadline, const char *awaited)
{
    if (GetTickCount64() > deadline) {
        fail_msg("gave up waiting until %s", awaited);
    }
    MsgWaitForMultipleObjects(0, NULL, FALSE, 5, QS_ALLINPUT);
}

static bool is_translation(const main_window *w, const char *text, const char *english)
{
    const text_language language = app_language(w->link.app);
    const phrase of_page = text_pair(text_english, "{0}{1}", N_IN("page", ""), english);

    return text != NULL && (strcmp(text, TR(language, english)) == 0 ||
                            strcmp(text, TR(language, of_page.text)) == 0);
}

WPARAM harness_menu_id(const main_window *w, const char *label_in_english)
{
    menu_entry entry;

    for (int i = 0; app_menu_entry(w->link.app, i, &entry); i++) {
        entry.label.text[strcspn(entry.label.text, "\t")] = '\0';
        if (entry.kind == ENTRY_COMMAND && is_translation(w, entry.label.text, label_in_english)) {
            return FIRST_MENU_ID + (WPARAM)i;
        }
    }
    fail_msg("no menu has %s", label_in_english);
    return 0;
}

void harness_choose(main_window *w, const char *label_in_english)
{
    SendMessageW(w->link.window, WM_COMMAND, harness_menu_id(w, label_in_english), 0);
    harness_pump();
}

static void hold_modifiers(keystroke key)
{
    BYTE keys[256] = {0};

    keys[VK_SHIFT] = (BYTE)(key & WITH_SHIFT ? 0x80 : 0);
    keys[VK_CONTROL] = (BYTE)(key & WITH_CONTROL ? 0x80 : 0);
    SetKeyboardState(keys);
}

void harness_key(main_window *w, keystroke key)
{
    hold_modifiers(key);
    SendMessageW(GetFocus() != NULL ? GetFocus() : w->link.window, WM_KEYDOWN, LOBYTE(key), 0);
    hold_modifiers(0);
    harness_pump();
}

void harness_type(const wchar_t *text)
{
    for (; *text != L'\0'; text++) {
        SendMessageW(GetFocus(), WM_CHAR, *text, 0);
    }
    harness_pump();
}

int harness_find(const main_window *w, const char *name_in_english)
{
    const scene *s = harness_scene(w);
    int found = NO_ITEM;

    for (int i = scene_front(s) + 1; i < s->items[scene_front(s)].end; i++) {
        const item *it = &s->items[i];
        const phrase name = speech_item(s, app_language(w->link.app), i);
        if (is_translation(w, name.text, name_in_english) ||
            (it->look == LOOK_CHOOSER && is_translation(w, it->detail, name_in_english)) ||
            (it->look == LOOK_TITLE && is_translation(w, it->text, name_in_english))) {
            if (item_takes_focus(it)) {
                return i;
            }
            found = i;
        }
    }
    return found;
}

static int find_or_fail(const main_window *w, const char *name_in_english)
{
    const int index = harness_find(w, name_in_english);

    if (index == NO_ITEM) {
        fail_msg("nothing is called %s in: %s", name_in_english,
                 speech_description(harness_scene(w), app_language(w->link.app)).text);
    }
    return index;
}

static LPARAM middle_of(rect box)
{
    return MAKELPARAM((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

LPARAM harness_aim(main_window *w, const char *name_in_english)
{
    const layout *l = app_layout(w->link.app);
    int index = find_or_fail(w, name_in_english);

    if (!rect_equal(rect_overlap(l->items[index], l->clips[index]), l->items[index])) {
        link_input(&w->link, (input_event){INPUT_FOCUS_ITEM, .index = index});
        index = find_or_fail(w, name_in_english);
    }
    return middle_of(l->items[index]);
}

void harness_click_at(main_window *w, UINT press, LPARAM place)
{
    /* A message that is sent has no time of its own, and could pass for an activating click. */
    w->input.guarding = false;
    SendMessageW(w->link.window, press, 0, place);
    SendMessageW(w->link.window, press + 1, 0, place);
}

void harness_press(main_window *w, const char *name_in_english)
{
    harness_click_at(w, WM_LBUTTONDOWN, harness_aim(w, name_in_english));
    harness_pump();
}

void harness_set(main_window *w, const char *chooser, const char *choice)
{
    harness_choose(w, "&Settings");
    if (chooser != NULL) {
        harness_press(w, chooser);
    }
    harness_press(w, choice);
    harness_choose(w, "Pl&ay");
    assert_int_equal(harness_scene(w)->kind, SCREEN_GAME);
}

LPARAM harness_place(const main_window *w, int cell)
{
    return middle_of(layout_cell(app_layout(w->link.app), cell));
}

void harness_click(main_window *w, UINT press, int cell)
{
    harness_click_at(w, press, harness_place(w, cell));
}

void harness_open_board(main_window *w, const char *text)
{
    wide_phrase path = folder_path();

    CreateDirectoryW(path.text, NULL);
    lstrcatW(path.text, L"\\board.mine");
    assert_int_equal(
        files_replace(narrow(path.text).text, (ms_bytes){(const uint8_t *)text, strlen(text)}),
        OS_OK);
    messages_open_file(w, path.text);
    harness_pump();
}

const scene *harness_scene(const main_window *w)
{
    return app_scene(w->link.app);
}

ms_phase harness_phase(const main_window *w)
{
    assert_non_null(harness_scene(w)->board.game);
    return harness_scene(w)->board.game->phase;
}

void harness_choose_size(main_window *w, ms_size size)
{
    const int numbers[] = {size.width, size.height, size.mines};

    harness_choose(w, "&Custom…");
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        harness_type(widen(text_int(numbers[i]).text).text);
        harness_key(w, i < COUNT_OF(numbers) - 1 ? VK_TAB : VK_RETURN);
    }
    assert_true(ms_size_equal(scene_size(harness_scene(w)), size));
}

void harness_win(main_window *w)
{
    harness_choose_size(w, (ms_size){9, 9, 1});
    /* With its one mine on some places, a first click leaves cells covered. */
    for (int tries = 0; tries < 100 && harness_phase(w) != MS_WON; tries++) {
        harness_key(w, VK_F2);
        harness_click(w, WM_LBUTTONDOWN, 0);
    }
    assert_int_equal(harness_phase(w), MS_WON);
}

phrase harness_text_of(HWND window)
{
    wchar_t text[128] = L"";

    GetWindowTextW(window, text, ARRAYSIZE(text));
    return narrow(text);
}
