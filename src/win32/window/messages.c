#include "win32/window/messages.h"

#include "os/wide.h"
#include "win32/system/dark.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"
#include "win32/window/dark_menu.h"
#include "win32/window/presenter.h"

#include <shellapi.h>
#include <stdlib.h>
#include <wtsapi32.h>

/* From tpcshrd.h. */
enum { WM_TABLET_GESTURES = 0x02CC, NO_PRESS_AND_HOLD = 0x1, NO_FLICKS = 0x10000 };

typedef struct {
    UINT id;
    WPARAM wparam;
    LPARAM lparam;
    LRESULT answer;
} window_message;

static void give(main_window *w, input_kind kind)
{
    link_input(&w->link, (input_event){.kind = kind});
}

static LRESULT usual_answer(const main_window *w, const window_message *m)
{
    return DefWindowProcW(w->link.window, m->id, m->wparam, m->lparam);
}

void messages_open_file(main_window *w, const wchar_t *path)
{
    char *utf8 = narrow_all(path);

    if (utf8 != NULL && link_begin(&w->link)) {
        app_open_file(w->link.app, utf8);
        link_end(&w->link);
    }
    free(utf8);
}

static void on_drop(main_window *w, HDROP drop)
{
    __typeof__(&DragQueryFileW) query = SYSTEM_FUNCTION(L"shell32.dll", DragQueryFileW);
    __typeof__(&DragFinish) finish = SYSTEM_FUNCTION(L"shell32.dll", DragFinish);

    if (query == NULL || finish == NULL) {
        return;
    }
    const UINT units = query(drop, 0, NULL, 0) + 1;
    wchar_t *path = calloc(units, sizeof *path);
    const bool named = path != NULL && query(drop, 0, path, units) > 0;
    finish(drop);
    if (named && IsWindowEnabled(w->link.window)) {
        SetForegroundWindow(w->link.window);
        messages_open_file(w, path);
    }
    free(path);
}

static bool on_paint(main_window *w, window_message *m)
{
    HWND window = w->link.window;

    switch (m->id) {
    case WM_PAINT:
        if (link_scene(&w->link) != NULL) {
            painter_update(&w->painter, w->link.app, window);
        }
        /* Otherwise the area stays invalid, and is painted once the scene is whole. */
        return true;
    case WM_PRINTCLIENT:
        if (link_scene(&w->link) != NULL) {
            painter_paint(&w->painter, w->link.app, (HDC)m->wparam, gdi_client_box(window));
        }
        return true;
    case WM_NCPAINT:
    case WM_NCACTIVATE:
    case WM_SETTEXT: /* these two may paint the frame without a WM_NCPAINT */
    case WM_SETICON:
        m->answer = usual_answer(w, m);
        if (w->dark_title) {
            dark_menu_finish_bar(window);
        }
        return true;
    case WM_CTLCOLOREDIT: {
        const theme *t = app_theme(w->link.app);
        m->answer = (LRESULT)dark_colour_control((HDC)m->wparam, t->text, t->card);
        return true;
    }
    default:
        return false;
    }
}

static bool on_menu(main_window *w, window_message *m)
{
    switch (m->id) {
    case WM_ENTERMENULOOP:
        give(w, INPUT_CANCEL);
        w->menu.open = true;
        dark_menu_watch_frames(w->menu.handle, true);
        return true;
    case WM_EXITMENULOOP:
        w->menu.open = false;
        dark_menu_watch_frames(w->menu.handle, false);
        input_spend_press(&w->input);
        /* Windows is not quite done with the menu, so a stale one waits for the next message. */
        PostMessageW(w->link.window, WM_WAKE, 0, 0);
        return true;
    case WM_ENTERIDLE:
        dark_menu_finish_frames();
        return true;
    case WM_INITMENUPOPUP:
        if (link_scene(&w->link) != NULL && !HIWORD(m->lparam)) {
            menu_bar_update(w->link.app, (HMENU)m->wparam);
        }
        return !HIWORD(m->lparam);
    case WM_MEASUREITEM:
        dark_menu_measure(&w->painter, w->placement.dpi, (MEASUREITEMSTRUCT *)m->lparam);
        return (m->answer = TRUE);
    case WM_DRAWITEM:
        dark_menu_draw(&w->painter, (const DRAWITEMSTRUCT *)m->lparam);
        return (m->answer = TRUE);
    case WM_MENUCHAR:
        m->answer = menu_bar_find_access_key(w->link.app, (HMENU)m->lparam, LOWORD(m->wparam));
        return HIWORD(m->answer) != MNC_IGNORE;
    default:
        return false;
    }
}

static void on_command(main_window *w, WPARAM wparam, HWND control)
{
    if (control != NULL && HIWORD(wparam) == EN_CHANGE) {
        field_box_changed(&w->field);
    } else if (control == NULL && !w->picking) {
        link_input(&w->link,
                   (input_event){.kind = INPUT_MENU, .index = LOWORD(wparam) - FIRST_MENU_ID});
    }
}

static void on_moved(main_window *w, const WINDOWPOS *change)
{
    const UINT still = SWP_NOMOVE | SWP_NOSIZE;

    /* While the application is changing, any move is its own. */
    if (w->link.phase != LINK_CHANGING &&
        ((change->flags & still) != still || change->flags & SWP_FRAMECHANGED)) {
        /* A size that is set from within another's change may be lost, so it waits its turn. */
        w->placement.changing = true;
        give(w, IsIconic(w->link.window) ? INPUT_AWAY : INPUT_WINDOW_CHANGED);
        w->placement.changing = false;
        PostMessageW(w->link.window, WM_PLACED, 0, 0);
    }
}

static void on_dpi_changed(main_window *w, int dpi, const RECT *suggested)
{
    const bool began = link_begin(&w->link);

    w->placement.dpi = dpi;
    w->system_stale = true;
    gdi_move(w->link.window, from_win_rect(*suggested));
    if (began) {
        link_end(&w->link);
    }
}

static bool on_placement(main_window *w, window_message *m)
{
    const bool readable = link_scene(&w->link) != NULL;
    point size = {0, 0};

    switch (m->id) {
    case WM_WINDOWPOSCHANGED:
        on_moved(w, (const WINDOWPOS *)m->lparam);
        return false;
    case WM_PLACED:
        give(w, INPUT_WINDOW_CHANGED);
        return true;
    case WM_ENTERSIZEMOVE:
        w->placement.dragging = true;
        return true;
    case WM_EXITSIZEMOVE:
        w->placement.dragging = false;
        give(w, INPUT_WINDOW_CHANGED);
        placement_remember(&w->placement, w->link.app);
        return true;
    case WM_GETMINMAXINFO:
        if (readable) {
            size = placement_outer_size(app_smallest_size(w->link.app), w->placement.dpi);
            ((MINMAXINFO *)m->lparam)->ptMinTrackSize = (POINT){size.x, size.y};
        }
        return readable;
    case WM_GETDPISCALEDSIZE:
        if (readable && !placement_state(&w->placement).fixed) {
            size =
                placement_outer_size(app_size_at_dpi(w->link.app, (int)m->wparam), (int)m->wparam);
            *(SIZE *)m->lparam = (SIZE){size.x, size.y};
            m->answer = TRUE;
        }
        return true;
    case WM_DPICHANGED:
        on_dpi_changed(w, LOWORD(m->wparam), (const RECT *)m->lparam);
        return true;
    default:
        return false;
    }
}

static void save_everything(main_window *w)
{
    placement_remember(&w->placement, w->link.app);
    app_save_everything(w->link.app);
}

static void on_session_end(main_window *w, LPARAM reasons)
{
    if (link_begin(&w->link)) {
        save_everything(w);
        link_end(&w->link);
    }
    /* The Restart Manager, unlike logging off, leaves it to us to end. */
    if (reasons & ENDSESSION_CLOSEAPP) {
        PostMessageW(w->link.window, WM_CLOSE, 0, 0);
    }
}

/* Locking, sleep, logging off, and changes to Windows's settings. Windows sees them all too. */
static void on_system(main_window *w, const window_message *m)
{
    const bool locked = m->id == WM_WTSSESSION_CHANGE &&
                        (m->wparam == WTS_SESSION_LOCK || m->wparam == WTS_CONSOLE_DISCONNECT ||
                         m->wparam == WTS_REMOTE_DISCONNECT);

    if (locked || (m->id == WM_POWERBROADCAST && m->wparam == PBT_APMSUSPEND)) {
        give(w, INPUT_AWAY);
    } else if (m->id == WM_ENDSESSION && m->wparam) {
        on_session_end(w, m->lparam);
    } else if (m->id == WM_SETTINGCHANGE || m->id == WM_SYSCOLORCHANGE ||
               m->id == WM_DWMCOLORIZATIONCOLORCHANGED || is_change_of_layout(m->id)) {
        w->system_stale = true;
        PostMessageW(w->link.window, WM_WAKE, 0, 0);
    }
}

static void on_destroy(main_window *w)
{
    w->link.phase = LINK_CLOSED;
    screen_readers_disconnect(&w->readers);
    workers_stop(&w->workers);
    save_everything(w);
    presenter_stop_watching(w);
    menu_bar_release(&w->menu);
    PostQuitMessage(0);
}

static bool on_activation(main_window *w, window_message *m)
{
    switch (m->id) {
    case WM_MOUSEACTIVATE:
    case WM_POINTERACTIVATE:
        /* A click on one of our controls brings this too, while the window is active. */
        if (GetForegroundWindow() == w->link.window && GetActiveWindow() == w->link.window) {
            return false;
        }
        input_spend_press(&w->input);
        m->answer = MA_ACTIVATEANDEAT;
        return m->id == WM_MOUSEACTIVATE && LOWORD(m->lparam) == HTCLIENT;
    case WM_SETFOCUS:
        screen_readers_on_focus(&w->readers, (HWND)m->wparam);
        give(w, INPUT_ACTIVATED);
        return true;
    case WM_KILLFOCUS:
        if (!IsChild(w->link.window, (HWND)m->wparam)) {
            give(w, INPUT_CANCEL);
        }
        return true;
    default:
        return false;
    }
}

static bool on_other(main_window *w, window_message *m)
{
    switch (m->id) {
    case WM_TIMER:
        w->tick_due_ms = -1;
        give(w, INPUT_TICK);
        return true;
    case WM_WAKE:
        link_settle(&w->link);
        return true;
    case WM_RUN_REQUEST:
        presenter_run_request(w);
        return true;
    case WM_COMMAND:
        on_command(w, m->wparam, (HWND)m->lparam);
        return true;
    case WM_DROPFILES:
        on_drop(w, (HDROP)m->wparam);
        return true;
    case WM_GETOBJECT:
        m->answer = screen_readers_get_object(&w->readers, m->wparam, m->lparam);
        return m->answer != 0;
    case WM_TABLET_GESTURES:
        m->answer = NO_PRESS_AND_HOLD | NO_FLICKS;
        return true;
    case WM_CLOSE:
        /* Another program may send this at any moment. */
        if (w->link.phase != LINK_IDLE) {
            PostMessageW(w->link.window, WM_CLOSE, 0, 0);
        }
        return w->link.phase != LINK_IDLE;
    case WM_DESTROY:
        on_destroy(w);
        return true;
    default:
        on_system(w, m);
        return false;
    }
}

LRESULT CALLBACK messages_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    main_window *w = (main_window *)GetWindowLongPtrW(window, GWLP_USERDATA);
    window_message m = {message, wparam, lparam, 0};
    const bool handled =
        w != NULL && w->link.phase != LINK_CLOSED &&
        (input_handle(&w->input, message, wparam, lparam) || on_paint(w, &m) || on_menu(w, &m) ||
         on_placement(w, &m) || on_activation(w, &m) || on_other(w, &m));

    return handled ? m.answer : DefWindowProcW(window, message, wparam, lparam);
}
