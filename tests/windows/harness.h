/* The real window and storage inside a test's own process, in a folder of their own. */
#ifndef WINDOWS_HARNESS_H
#define WINDOWS_HARNESS_H

#include "os/wide.h"
#include "support/check.h"
#include "win32/window/main_window.h"

/* Erases what an earlier test left in the folder, and returns its path. */
phrase harness_clean(void);

/* Shown and active. Its settings are a newcomer's, in English. */
main_window *harness_open(void);

/* On whatever the folder holds. */
main_window *harness_open_again(void);

/* The same, but never shown, so that under Wine no window manager's late answers move it. */
main_window *harness_open_hidden(void);

void harness_close(main_window *w);

/* Handles every queued message. */
void harness_pump(void);

/* Pumps until the condition holds, and fails with its text after ten seconds. */
#define harness_wait_until(condition)                                                              \
    for (const ULONGLONG deadline = GetTickCount64() + 10000; harness_pump(), !(condition);) {     \
        harness_check_deadline(deadline, #condition);                                              \
    }
void harness_check_deadline(ULONGLONG deadline, const char *awaited);

/* A menu entry, by its English label with the & and without the shortcut. */
WPARAM harness_menu_id(const main_window *w, const char *label_in_english);
void harness_choose(main_window *w, const char *label_in_english);

/* To the window or the edit control, whichever has the focus. */
void harness_key(main_window *w, keystroke key);
void harness_type(const wchar_t *text);

/* The item in front that a screen reader calls this, or NO_ITEM. A chooser is also found by its
 * title, and a column without its order. What can be pressed comes before a text of the same name.
 */
int harness_find(const main_window *w, const char *name_in_english);

/* Its middle, as a mouse message carries it, once it has been scrolled into view. */
LPARAM harness_aim(main_window *w, const char *name_in_english);

void harness_click_at(main_window *w, UINT press, LPARAM place);
void harness_press(main_window *w, const char *name_in_english);

/* Goes to Settings, presses the chooser if there is one and then the choice, and returns to play.
 */
void harness_set(main_window *w, const char *chooser, const char *choice);

/* `press` is a button-down message. */
void harness_click(main_window *w, UINT press, int cell);

/* The middle of a cell, as a mouse message carries it. */
LPARAM harness_place(const main_window *w, int cell);

/* Opens a .mine file with this text. In it, ? is a mine and H a safe covered cell. */
void harness_open_board(main_window *w, const char *text);

const scene *harness_scene(const main_window *w);
ms_phase harness_phase(const main_window *w);

void harness_choose_size(main_window *w, ms_size size);

/* Plays a ranked game on a board that one click wins. */
void harness_win(main_window *w);

phrase harness_text_of(HWND window);

#endif
