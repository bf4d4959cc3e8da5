#include "win32/window/main_window.h"

#include "resource.h"
#include "win32/storage/windows_storage.h"
#include "win32/system/system_calls.h"
#include "win32/window/messages.h"
#include "win32/window/presenter.h"
#include "win32/window/services.h"

#include <imm.h>
#include <stdlib.h>

static HWND create_window(void)
{
    HINSTANCE instance = GetModuleHandleW(NULL);
    /* No CS_DBLCLKS: a fast second click is a click. No background brush: nothing flickers. */
    const WNDCLASSEXW window_class = {.cbSize = sizeof window_class,
                                      .lpfnWndProc = messages_procedure,
                                      .hInstance = instance,
                                      .hIcon = LoadIconW(instance, MAKEINTRESOURCEW(ID_ICON)),
                                      .hCursor = LoadCursorW(NULL, IDC_ARROW),
                                      .lpszClassName = L"NativeMinesweeper"};

    RegisterClassExW(&window_class);
    return CreateWindowExW(WS_EX_ACCEPTFILES, window_class.lpszClassName, NULL,
                           WS_OVERLAPPEDWINDOW | WS_CLIPCHILDREN, CW_USEDEFAULT, CW_USEDEFAULT, 256,
                           256, NULL, NULL, instance, NULL);
}

/* On the storage's thread. */
static void wake(void *window)
{
    PostMessageW(window, WM_WAKE, 0, 0);
}

static void join_parts(main_window *w, HWND window)
{
    app_link *link = &w->link;

    *link = (app_link){.window = window,
                       .thread = GetCurrentThreadId(),
                       .context = w,
                       .refresh = presenter_refresh,
                       .show = presenter_show};
    w->services = services_for(w);
    w->workers.window = w->placement.window = window;
    w->placement.dpi = (int)GetDpiForWindow(window);
    w->input.link = w->field.link = w->readers.link = link;
    w->field.painter = &w->painter;
    SetWindowLongPtrW(window, GWLP_USERDATA, (LONG_PTR)w);
}

main_window *main_window_create(const char *registry_key, const char *data_folder)
{
    main_window *w = calloc(1, sizeof *w);
    HWND window = w != NULL ? create_window() : NULL;

    if (window == NULL) {
        free(w);
        return NULL;
    }
    join_parts(w, window);
    w->storage = windows_storage_open(registry_key, data_folder, wake, window);
    if (w->storage != NULL && painter_create(&w->painter)) {
        w->link.app = app_create(&w->services, w->storage);
    }
    if (w->link.app == NULL) {
        DestroyWindow(window);
        main_window_free(w);
        return NULL;
    }
    placement_restore(&w->placement, app_settings(w->link.app));
    w->placement.dpi = (int)GetDpiForWindow(window);
    w->system_stale = true;
    w->link.phase = LINK_IDLE;
    link_settle(&w->link);
    return w;
}

void main_window_show(main_window *w, int show)
{
    const bool usual = show == SW_SHOWNORMAL || show == SW_SHOWDEFAULT || show == SW_SHOW;
    const bool maximised = usual && app_settings(w->link.app)->values[SETTING_MAXIMISED];

    ShowWindow(w->link.window, maximised ? SW_SHOWMAXIMIZED : show);
    UpdateWindow(w->link.window);

    /* An input method would take the letter keys. The field's box has its own. */
    __typeof__(&ImmAssociateContext) set_input_method =
        SYSTEM_FUNCTION(L"imm32.dll", ImmAssociateContext);
    if (set_input_method != NULL) {
        set_input_method(w->link.window, NULL);
    }
}

void main_window_run(void)
{
    MSG message;

    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        /* Only a field takes text. A dead key pressed elsewhere would accent its first letter. */
        if (message.message != WM_KEYDOWN || GetParent(message.hwnd) != NULL) {
            TranslateMessage(&message);
        }
        DispatchMessageW(&message);
    }
}

void main_window_free(main_window *w)
{
    screen_readers_finish(&w->readers);
    services_stop_sound(w);
    /* A task that hangs may still read the storage, which was flushed when the window closed. */
    if (w->workers.running == NULL) {
        if (w->link.app != NULL) {
            app_destroy(w->link.app);
        }
        windows_storage_close(w->storage);
    }
    painter_free(&w->painter);
    free(w);
}
