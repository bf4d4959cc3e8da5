#include "win32/window.h"

#include "resource.h"
#include "ui/input.h"
#include "ui/session.h"
#include "win32/accessible.h"
#include "win32/appearance.h"
#include "win32/files.h"
#include "win32/host.h"
#include "win32/input_messages.h"
#include "win32/menu.h"
#include "win32/name_box.h"
#include "win32/painter.h"
#include "win32/placement.h"
#include "win32/workers.h"

#include <imm.h>
#include <wtsapi32.h>

/* From tpcshrd.h, which MinGW lacks. */
enum { WM_TABLET_GESTURES = 0x02CC, NO_PRESS_AND_HOLD = 0x1, NO_FLICKS = 0x10000 };

static void on_destroy(app_state *app)
{
    __typeof__(&WTSUnRegisterSessionNotification) stop =
        SYSTEM_FUNCTION(L"wtsapi32.dll", WTSUnRegisterSessionNotification);

    workers_stop(app);
    app_save_everything(app);
    app->ready = false;
    if (stop != NULL) {
        stop(app->window);
    }
    if (app->sleep_watch != NULL) {
        UnregisterSuspendResumeNotification(app->sleep_watch);
    }
    accessible_disconnect(app);
    dark_menu_release(app->menu);
    PostQuitMessage(0);
}

/* Locking, sleep, logging off, and changes to Windows's looks. */
static bool on_system_change(app_state *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    const bool locked = message == WM_WTSSESSION_CHANGE &&
                        (wparam == WTS_SESSION_LOCK || wparam == WTS_CONSOLE_DISCONNECT ||
                         wparam == WTS_REMOTE_DISCONNECT);
    const bool restyled =
        message == WM_SETTINGCHANGE &&
        (wparam == SPI_SETHIGHCONTRAST ||
         (lparam != 0 && lstrcmpW((const wchar_t *)lparam, L"ImmersiveColorSet") == 0));

    if (locked || (message == WM_POWERBROADCAST && wparam == PBT_APMSUSPEND) ||
        (message == WM_SIZE && wparam == SIZE_MINIMIZED)) {
        session_set_paused(&app->ui, true);
    } else if (message == WM_ENDSESSION && wparam) {
        app_save_everything(app);
    } else if (restyled || message == WM_SYSCOLORCHANGE) {
        appearance_apply(app);
    } else {
        return false;
    }
    return true;
}

/* Messages that may change the UI. */
static bool on_event(app_state *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    switch (message) {
    case WM_COMMAND:
        if (lparam == 0) {
            app_run_command(app, LOWORD(wparam));
        }
        return lparam == 0;
    case WM_TIMER:
        app->timer_due_ms = -1;
        ui_tick(&app->ui);
        return true;
    case WM_WAKE:
        return true;
    case WM_WRITE_FAILED:
        app_report_files(app, (os_error)wparam);
        return true;
    case WM_SIZE:
        placement_on_size(app, wparam, (point){LOWORD(lparam), HIWORD(lparam)});
        return !app->resizing;
    case WM_ENTERSIZEMOVE:
    case WM_EXITSIZEMOVE:
        app->dragging = message == WM_ENTERSIZEMOVE;
        placement_remember(app);
        return true;
    case WM_DPICHANGED:
        placement_on_dpi_changed(app, LOWORD(wparam), (const RECT *)lparam);
        app->menu_stale = true;
        return true;
    case WM_DROPFILES:
        files_on_drop(app, wparam);
        return true;
    case WM_SETFOCUS:
        accessible_on_focus(app);
        if (app->name_box != NULL) {
            SetFocus(app->name_box);
        }
        return true;
    case WM_ENTERMENULOOP:
        app->menu_open = true;
        pointer_cancel(&app->ui);
        return true;
    case WM_EXITMENULOOP:
        /* Windows is not quite done with the menu, so a stale one waits for the next message. */
        app->menu_open = false;
        PostMessageW(app->window, WM_WAKE, 0, 0);
        return false;
    case WM_KILLFOCUS:
        pointer_cancel(&app->ui);
        return true;
    default:
        return input_handle(app, message, wparam, lparam);
    }
}

static LRESULT on_other(app_state *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    app_input(app);
    if (on_system_change(app, message, wparam, lparam) || on_event(app, message, wparam, lparam)) {
        app_sync(app);
        return message == WM_POWERBROADCAST;
    }
    return DefWindowProcW(app->window, message, wparam, lparam);
}

static LRESULT CALLBACK window_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    app_state *app = (app_state *)GetWindowLongPtrW(window, GWLP_USERDATA);
    LRESULT answer = 0;

    switch (app != NULL && app->ready ? message : WM_NULL) {
    case WM_NULL:
        break;
    case WM_PAINT:
        painter_on_paint(app);
        return 0;
    case WM_PRINTCLIENT:
        painter_paint(app, (HDC)wparam, app->ui.layout.client);
        return 0;
    case WM_INITMENUPOPUP:
        menu_update(app, (HMENU)wparam);
        return 0;
    case WM_MEASUREITEM:
        dark_menu_measure(app, (MEASUREITEMSTRUCT *)lparam);
        return TRUE;
    case WM_DRAWITEM:
        dark_menu_draw(app, (const DRAWITEMSTRUCT *)lparam);
        return TRUE;
    case WM_NCPAINT:
    case WM_NCACTIVATE:
        answer = DefWindowProcW(window, message, wparam, lparam);
        dark_menu_finish_bar(app);
        return answer;
    case WM_MENUCHAR:
        return dark_menu_find_mnemonic((HMENU)lparam, LOWORD(wparam));
    case WM_CTLCOLOREDIT:
    case WM_CTLCOLORSCROLLBAR:
        answer = (LRESULT)appearance_control_brush(app, message, (HDC)wparam);
        break;
    case WM_GETMINMAXINFO:
        placement_on_min_max(app, (MINMAXINFO *)lparam);
        return 0;
    case WM_GETDPISCALEDSIZE:
        *(SIZE *)lparam = placement_size_at(app, (int)wparam);
        return !app->maximised;
    case WM_GETOBJECT:
        answer = accessible_get_object(app, wparam, lparam);
        break;
    case WM_TABLET_GESTURES:
        return NO_PRESS_AND_HOLD | NO_FLICKS;
    case WM_DESTROY:
        on_destroy(app);
        return 0;
    default:
        return on_other(app, message, wparam, lparam);
    }
    return answer != 0 ? answer : DefWindowProcW(window, message, wparam, lparam);
}

static void on_write_failure(void *context, os_error error)
{
    PostMessageW(((const app_state *)context)->window, WM_WRITE_FAILED, (WPARAM)error, 0);
}

bool window_create(app_state *app, const char *registry_key, const char *data_folder)
{
    /* No CS_DBLCLKS: a fast second click is a click. No background brush: nothing flickers. */
    const WNDCLASSEXW window_class = {.cbSize = sizeof window_class,
                                      .lpfnWndProc = window_procedure,
                                      .hInstance = app->instance,
                                      .hIcon = LoadIconW(app->instance, MAKEINTRESOURCEW(ID_ICON)),
                                      .hCursor = LoadCursorW(NULL, IDC_ARROW),
                                      .lpszClassName = L"NativeMinesweeper"};

    app->store = (store){.key = registry_key,
                         .folder = text_copy(data_folder),
                         .writer = {.on_failure = on_write_failure, .context = app}};
    app->stored = store_load_settings(&app->store);
    if (!appearance_load_strings(app, (language_choice)app->stored.values[SETTING_LANGUAGE])) {
        return false;
    }
    app->title = text_copy(OLD_GET(app->strings, TXT_APP_NAME));
    if (RegisterClassExW(&window_class)) {
        app->window = CreateWindowExW(WS_EX_ACCEPTFILES, window_class.lpszClassName,
                                      widen(app->title.text).text,
                                      WS_OVERLAPPEDWINDOW | WS_CLIPCHILDREN, CW_USEDEFAULT,
                                      CW_USEDEFAULT, 256, 256, NULL, NULL, app->instance, NULL);
    }
    if (app->window == NULL) {
        return false;
    }
    placement_restore(app, app->stored.values[SETTING_POSITION]);
    SetWindowLongPtrW(app->window, GWLP_USERDATA, (LONG_PTR)app);
    app->ready = ui_init(&app->ui, host_for(app), &app->stored, app->strings,
                         (int)GetDpiForWindow(app->window));
    return app->ready && appearance_apply(app);
}

void window_show(app_state *app, int show)
{
    const bool usual = show == SW_SHOWNORMAL || show == SW_SHOWDEFAULT || show == SW_SHOW;

    app_input(app);
    app_sync(app);
    ShowWindow(app->window,
               usual && app->stored.values[SETTING_MAXIMISED] ? SW_SHOWMAXIMIZED : show);
    UpdateWindow(app->window);

    /* Nothing here is needed for the first paint. An input method would take the letter keys. */
    __typeof__(&ImmAssociateContext) set_input_method =
        SYSTEM_FUNCTION(L"imm32.dll", ImmAssociateContext);
    __typeof__(&WTSRegisterSessionNotification) watch_session =
        SYSTEM_FUNCTION(L"wtsapi32.dll", WTSRegisterSessionNotification);
    if (set_input_method != NULL) {
        set_input_method(app->window, NULL);
    }
    /* With Modern Standby, only programs that ask are told of sleep. */
    app->sleep_watch = RegisterSuspendResumeNotification(app->window, DEVICE_NOTIFY_WINDOW_HANDLE);
    if (watch_session != NULL) {
        watch_session(app->window, NOTIFY_FOR_THIS_SESSION);
    }
}

void window_release(app_state *app)
{
    store_close(&app->store);
    ui_free(&app->ui);
    host_free(app);
    painter_free(app);
    appearance_free(app);
}

void window_run(app_state *app)
{
    HACCEL keys = menu_create_shortcuts();
    MSG message;

    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        if (!name_box_filter(app, &message) &&
            !TranslateAcceleratorW(app->window, keys, &message)) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
}
