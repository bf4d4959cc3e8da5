#include "windows/harness.h"

#include "os/files.h"
#include "os/os.h"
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
    harness_choose(w, "English");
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

int harness_entry(const main_window *w, const char *label_in_english)
{
    const char *wanted = TR(app_language(w->link.app), label_in_english);
    menu_entry entry;

    for (int i = 0; app_menu_entry(w->link.app, i, &entry); i++) {
        entry.label.text[strcspn(entry.label.text, "\t")] = '\0';
        if (entry.kind >= ENTRY_COMMAND && strcmp(entry.label.text, wanted) == 0) {
            return i;
        }
    }
    return -1;
}

void harness_choose(main_window *w, const char *label_in_english)
{
    const int index = harness_entry(w, label_in_english);

    if (index < 0) {
        fail_msg("no menu has %s", label_in_english);
    }
    SendMessageW(w->link.window, WM_COMMAND, FIRST_MENU_ID + (WPARAM)index, 0);
    harness_pump();
}

void harness_key(main_window *w, UINT key)
{
    SendMessageW(GetFocus() != NULL ? GetFocus() : w->link.window, WM_KEYDOWN, key, 0);
    harness_pump();
}

LPARAM harness_place(const main_window *w, int cell)
{
    const rect box = layout_cell(app_layout(w->link.app), cell);

    return MAKELPARAM((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

void harness_click(main_window *w, UINT press, int cell)
{
    const LPARAM place = harness_place(w, cell);

    /* A message that is sent has no time of its own, and could pass for an activating click. */
    w->input.guarding = false;
    SendMessageW(w->link.window, press, 0, place);
    SendMessageW(w->link.window, press + 1, 0, place);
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
    assert_true(link_begin(&w->link));
    app_choose_size(w->link.app, size);
    link_end(&w->link);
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

static main_window *inspected;
static void (*inspector)(main_window *w, HWND box);

static void CALLBACK look_for_dialog(HWND window, UINT message, UINT_PTR id, DWORD time)
{
    HWND box = GetLastActivePopup(inspected->link.window);
    void (*inspect)(main_window *, HWND) = inspector;

    (void)message, (void)time;
    if (box != inspected->link.window && IsWindowVisible(box)) {
        KillTimer(window, id);
        inspector = NULL;
        inspect(inspected, box);
    }
}

void harness_in_dialog(main_window *w, const char *label_in_english,
                       void (*inspect)(main_window *w, HWND box))
{
    inspected = w;
    inspector = inspect;
    SetTimer(NULL, 0, 1, look_for_dialog);
    harness_choose(w, label_in_english);
    harness_wait_until(inspector == NULL);
}
