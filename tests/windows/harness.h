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

/* A menu entry's index, by its English label with the & and without the shortcut; or -1. */
int harness_entry(const main_window *w, const char *label_in_english);

void harness_choose(main_window *w, const char *label_in_english);
void harness_key(main_window *w, UINT key);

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

/* Chooses the entry, and calls `inspect` once its dialog is up. `inspect` closes it. */
void harness_in_dialog(main_window *w, const char *label_in_english,
                       void (*inspect)(main_window *w, HWND box));

#endif
