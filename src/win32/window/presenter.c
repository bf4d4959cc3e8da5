#include "win32/window/presenter.h"

#include "os/wide.h"
#include "win32/system/clocks.h"
#include "win32/system/gdi.h"
#include "win32/system/preferences.h"
#include "win32/system/system_calls.h"
#include "win32/window/file_dialogs.h"

#include <wtsapi32.h>

static void follow_system(main_window *w)
{
    const system_settings now = preferences_read(w->placement.dpi);

    w->system_stale = false;
    if (!preferences_equal(&now, &w->system)) {
        w->system = now;
        app_set_system(w->link.app, &w->system);
    }
}

void presenter_refresh(void *context)
{
    main_window *w = context;
    /* A refresh may start an instant task, or move the window to a monitor of another DPI. */
    int rounds_left = 3;

    workers_collect(&w->workers);
    if (w->menu.stale && !w->menu.open) {
        menu_bar_rebuild(&w->menu, w->link.window, w->link.app, w->placement.dpi);
    }
    do {
        if (w->system_stale) {
            follow_system(w);
        }
        app_refresh(w->link.app);
    } while (--rounds_left > 0 && (workers_collect(&w->workers) || w->system_stale));
}

static void show_title(main_window *w)
{
    const char *subject = app_scene(w->link.app)->title;
    text_language language = app_language(w->link.app);
    const phrase title = subject != NULL && subject[0] != '\0'
                             ? SAY(language, "{0} – Minesweeper", subject)
                             : SAY(language, "Minesweeper");
    const uint64_t title_hash = hash_text(0, title.text);

    if (title_hash != w->title_hash) {
        w->title_hash = title_hash;
        SetWindowTextW(w->link.window, widen(title.text).text);
    }
}

/* Locking and sleep matter only once a clock runs. */
static void start_watching(main_window *w)
{
    __typeof__(&WTSRegisterSessionNotification) watch =
        SYSTEM_FUNCTION(L"wtsapi32.dll", WTSRegisterSessionNotification);

    w->absence.asked = true;
    /* With Modern Standby, only programs that ask are told of sleep. */
    w->absence.sleep =
        RegisterSuspendResumeNotification(w->link.window, DEVICE_NOTIFY_WINDOW_HANDLE);
    if (watch != NULL) {
        watch(w->link.window, NOTIFY_FOR_THIS_SESSION);
    }
}

void presenter_stop_watching(main_window *w)
{
    __typeof__(&WTSUnRegisterSessionNotification) stop =
        w->absence.asked ? SYSTEM_FUNCTION(L"wtsapi32.dll", WTSUnRegisterSessionNotification)
                         : NULL;

    if (stop != NULL) {
        stop(w->link.window);
    }
    if (w->absence.sleep != NULL) {
        UnregisterSuspendResumeNotification(w->absence.sleep);
    }
}

/* Setting a timer restarts it, so a moving mouse must not set it again and again. */
static void schedule_tick(main_window *w)
{
    const int own_ms = app_next_tick_ms(w->link.app);
    const int speech_ms = screen_readers_due_ms(&w->readers);
    const int delay_ms = own_ms < 0 || (speech_ms >= 0 && speech_ms < own_ms) ? speech_ms : own_ms;
    const int64_t due_ms = clocks_steady_ms(NULL) + delay_ms;

    if (delay_ms < 0 && w->tick_due_ms != 0) {
        KillTimer(w->link.window, TICK_TIMER);
        w->tick_due_ms = 0;
    } else if (delay_ms >= 0 && (w->tick_due_ms <= 0 || due_ms + 1 < w->tick_due_ms)) {
        SetTimer(w->link.window, TICK_TIMER, (UINT)delay_ms, NULL);
        w->tick_due_ms = due_ms;
    }
    if (own_ms >= 0 && !w->absence.asked) {
        start_watching(w);
    }
}

static bool can_run_request(const main_window *w)
{
    return !w->picking && !w->menu.open && !w->placement.dragging;
}

void presenter_show(void *context)
{
    main_window *w = context;
    rect area;

    while (app_take_damage(w->link.app, &area)) {
        const RECT damaged = to_win_rect(area);
        InvalidateRect(w->link.window, &damaged, FALSE);
    }
    field_box_sync(&w->field, w->system.dpi);
    UpdateWindow(w->link.window);

    input_sync(&w->input);
    show_title(w);
    tooltip_sync(&w->tooltip, &w->link, w->painter.text_dpi, w->input.pen_hovers);
    screen_readers_sync(&w->readers);
    schedule_tick(w);
    library_await_commit(app_library(w->link.app));
    if (w->waiting.kind == REQUEST_NONE) {
        w->waiting = app_take_request(w->link.app);
    }
    if (w->waiting.kind != REQUEST_NONE && can_run_request(w)) {
        PostMessageW(w->link.window, WM_RUN_REQUEST, 0, 0);
    }
}

void presenter_run_request(main_window *w)
{
    const request r = w->waiting;

    if (w->link.phase != LINK_IDLE || !can_run_request(w)) {
        return;
    }
    w->waiting.kind = REQUEST_NONE;
    if (r.kind == REQUEST_EXIT) {
        PostMessageW(w->link.window, WM_CLOSE, 0, 0);
    } else if (r.kind != REQUEST_NONE) {
        w->picking = true;
        file_dialog_run(&w->link, &r);
        w->picking = false;
        link_settle(&w->link);
    }
}
