#include "win32/name_box.h"

#include "formats/name.h"
#include "ui/scene.h"
#include "win32/host.h"

#include <string.h>

enum { MAX_NAME_UNITS = 32 };

void name_box_sync(app_state *app)
{
    if (!app->ui.naming) {
        name_box_finish(app, true);
    } else if (app->name_box == NULL) {
        /* A screen reader takes the box's name from the label before it. */
        CreateWindowW(
            L"STATIC",
            widen(OLD_SAY(app->strings, TXT_STATUS_NAME_PROMPT, text_int(app->ui.rank).text).text).text,
            WS_CHILD | WS_VISIBLE, 0, 0, 0, 0, app->window, (HMENU)TXT_STATUS_NAME_PROMPT,
            app->instance, NULL);
        app->name_box = CreateWindowW(L"EDIT", widen(app->ui.settings.name).text,
                                      WS_CHILD | WS_VISIBLE | WS_BORDER | ES_AUTOHSCROLL, 0, 0, 0,
                                      0, app->window, NULL, app->instance, NULL);
        app->ui.naming = app->name_box != NULL;
        SendMessageW(app->name_box, WM_SETFONT, (WPARAM)app->tools.font, FALSE);
        SendMessageW(app->name_box, EM_SETLIMITTEXT, MAX_NAME_UNITS, 0);
        SendMessageW(app->name_box, EM_SETSEL, 0, -1);
        if (GetFocus() == app->window) {
            SetFocus(app->name_box);
        }
    }
}

void name_box_place(const app_state *app)
{
    if (app->name_box != NULL) {
        const rect box = scene_name_box(&app->ui);
        SetWindowPos(app->name_box, NULL, box.left, box.top, rect_width(box), rect_height(box),
                     SWP_NOZORDER | SWP_NOACTIVATE);
    }
}

void name_box_finish(app_state *app, bool keep)
{
    HWND box = app->name_box;
    wchar_t typed[MS_NAME_BYTES] = L"";
    char name[MS_NAME_BYTES] = "";

    if (box == NULL) {
        return;
    }
    app->name_box = NULL;
    app->ui.naming = false;
    GetWindowTextW(box, typed, ARRAYSIZE(typed));
    name_clean(name_bytes(narrow(typed).text), name);
    if (keep && name[0] != '\0' && strcmp(name, app->ui.settings.name) != 0) {
        memcpy(app->ui.settings.name, name, sizeof name);
        host_rename_winner(app);
    }
    if (GetFocus() == box) {
        SetFocus(app->window);
    }
    DestroyWindow(box);
    DestroyWindow(GetDlgItem(app->window, TXT_STATUS_NAME_PROMPT));
}

bool name_box_filter(app_state *app, const MSG *message)
{
    const WPARAM key = message->wParam;

    if (app->name_box == NULL || message->hwnd != app->name_box || message->message != WM_KEYDOWN) {
        return false;
    }
    if (key == VK_RETURN || key == VK_ESCAPE || key == VK_TAB) {
        name_box_finish(app, key != VK_ESCAPE);
        app_input(app);
        app_sync(app);
        return true;
    }
    if (key == 'C' || key == 'V' || key == 'Z') {
        TranslateMessage(message);
        DispatchMessageW(message);
        return true;
    }
    return false;
}
