#include "win32/app.h"

#include "ui/commands.h"
#include "ui/damage.h"
#include "ui/session.h"
#include "win32/accessible.h"
#include "win32/appearance.h"
#include "win32/dialogs.h"
#include "win32/files.h"
#include "win32/menu.h"
#include "win32/name_box.h"
#include "win32/placement.h"
#include "win32/scrolling.h"
#include "win32/workers.h"

#include <string.h>

enum { TIMER_ID = 1 };

game_ui *app_input(app_state *app)
{
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;

    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    app->ui.now_ms = count.QuadPart / frequency.QuadPart * 1000 +
                     count.QuadPart % frequency.QuadPart * 1000 / frequency.QuadPart;
    return &app->ui;
}

static void store_settings(app_state *app)
{
    const settings before = app->stored;
    const settings *now = &app->ui.settings;

    if (memcmp(before.values, now->values, sizeof before.values) == 0 &&
        strcmp(before.name, now->name) == 0) {
        return;
    }
    app->stored = *now;
    if (now->values[SETTING_THEME] != before.values[SETTING_THEME] ||
        now->values[SETTING_LANGUAGE] != before.values[SETTING_LANGUAGE]) {
        appearance_apply(app);
    }
    app_report_registry(app, store_save_settings(&app->store, now, &before));
}

/* Setting a timer restarts it, so a moving mouse must not set it again and again. */
static void schedule_tick(app_state *app)
{
    const int delay_ms = ui_next_tick_ms(&app->ui);

    if (delay_ms < 0 && app->timer_due_ms != 0) {
        KillTimer(app->window, TIMER_ID);
        app->timer_due_ms = 0;
    } else if (delay_ms >= 0 &&
               (app->timer_due_ms <= 0 || app->ui.now_ms + delay_ms < app->timer_due_ms)) {
        SetTimer(app->window, TIMER_ID, (UINT)delay_ms, NULL);
        app->timer_due_ms = app->ui.now_ms + delay_ms;
    }
}

void app_sync(app_state *app)
{
    game_ui *ui = &app->ui;

    if (!app->ready) {
        return;
    }
    workers_collect(app);
    if (app->damage_notice.text[0] != '\0') {
        ui_notify(ui, app->damage_notice.text);
        app->damage_notice.text[0] = '\0';
    }
    name_box_sync(app);
    store_settings(app);
    if (app->menu_stale && !app->menu_open) {
        menu_rebuild(app);
    }
    placement_sync(app);
    name_box_place(app);
    scrolling_sync(app);
    files_sync_title(app);
    ui_refresh(ui);
    for (; ui->damage_count > 0; ui->damage_count--) {
        const RECT area = to_win_rect(ui->damage[ui->damage_count - 1]);
        InvalidateRect(app->window, &area, FALSE);
    }
    schedule_tick(app);
    if (ui->pointer.held == 0 && app->captured) {
        ReleaseCapture();
    }
    UpdateWindow(app->window);
    accessible_sync(app);
}

void app_run_command(app_state *app, command which)
{
    static void (*const own[COMMAND_ABOUT + 1])(app_state *) = {
        [COMMAND_CUSTOM] = dialog_custom,
        [COMMAND_BEST_TIMES] = dialog_best_times,
        [COMMAND_STATISTICS] = dialog_statistics,
        [COMMAND_OPEN] = files_choose_and_open,
        [COMMAND_SAVE_REPLAY] = files_save_replay,
        [COMMAND_SAVE_BOARD] = files_save_board,
        [COMMAND_COPY_CODE] = clipboard_copy_code,
        [COMMAND_PASTE] = clipboard_paste,
        [COMMAND_WATCH_LAST] = files_watch_last,
        [COMMAND_REVIEW] = files_review,
        [COMMAND_GO_TO] = dialog_go_to,
        [COMMAND_HOW_TO_PLAY] = dialog_how_to_play,
        [COMMAND_ABOUT] = dialog_about};

    if (which > COMMAND_ABOUT || !app_command_enabled(app, which)) {
        return;
    }
    name_box_finish(app, true);
    if (which == COMMAND_EXIT) {
        PostMessageW(app->window, WM_CLOSE, 0, 0);
    } else if (own[which] != NULL) {
        app_sync(app);
        own[which](app);
    } else {
        command_run(app_input(app), which);
    }
}

bool app_command_enabled(const app_state *app, command which)
{
    if ((which == COMMAND_SAVE_REPLAY || which == COMMAND_REVIEW) && app->ui.viewer != NULL) {
        return true;
    }
    if (which == COMMAND_SAVE_REPLAY || which == COMMAND_WATCH_LAST || which == COMMAND_REVIEW) {
        return files_has_last_game(app);
    }
    return command_enabled(&app->ui, which);
}

void app_save_everything(app_state *app)
{
    name_box_finish(app, true);
    session_set_paused(app_input(app), true);
    session_save(&app->ui);
    placement_remember(app);
    store_settings(app);
    writer_wait(&app->store.writer);
}

static void report_once(app_state *app, bool *told, int text_id, os_error error)
{
    if (error != OS_OK && !*told) {
        *told = true;
        ui_notify(&app->ui, OLD_SAY(app->strings, text_id, os_describe(error).text).text);
    }
}

void app_report_registry(app_state *app, os_error error)
{
    report_once(app, &app->told_of_registry, TXT_CANNOT_STORE_REGISTRY, error);
}

void app_report_files(app_state *app, os_error error)
{
    report_once(app, &app->told_of_files, TXT_CANNOT_STORE_FILES, error);
}

void app_start_com(app_state *app)
{
    __typeof__(&CoInitializeEx) start =
        app->com_started ? NULL : SYSTEM_FUNCTION(L"ole32.dll", CoInitializeEx);

    if (start != NULL) {
        app->com_started =
            SUCCEEDED(start(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    }
}

wide_phrase app_text(const app_state *app, int id)
{
    return widen(OLD_GET(app->strings, id));
}

int app_message(app_state *app, const char *text, UINT style)
{
    return MessageBoxW(app->dialog != NULL ? app->dialog : app->window, widen(text).text,
                       app_text(app, TXT_APP_NAME).text, style);
}

void (*system_function(const wchar_t *library, const char *name))(void)
{
    HMODULE module = LoadLibraryExW(library, NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    return module != NULL ? (void (*)(void))GetProcAddress(module, name) : NULL;
}
