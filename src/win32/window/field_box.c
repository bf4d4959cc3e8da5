#include "win32/window/field_box.h"

#include "os/wide.h"
#include "view/items/controls.h"
#include "view/speech.h"
#include "win32/system/gdi.h"
#include "win32/window/input_messages.h"

enum { MAX_UNITS = 32 };

static bool key_edits(WPARAM key)
{
    static const wchar_t with_control[] = {'A',       'C',       'V',      'X',     'Z',
                                           VK_BACK,   VK_LEFT,   VK_RIGHT, VK_HOME, VK_END,
                                           VK_INSERT, VK_DELETE, 0};

    if (GetKeyState(VK_CONTROL) < 0 && GetKeyState(VK_MENU) >= 0) {
        return key == VK_PROCESSKEY || wcschr(with_control, (wchar_t)key) != NULL;
    }
    return key != VK_TAB && key != VK_RETURN && key != VK_ESCAPE && key != VK_UP &&
           key != VK_DOWN && (key < VK_F1 || key > VK_F24);
}

static LRESULT CALLBACK edit_procedure(HWND edit, UINT message, WPARAM wparam, LPARAM lparam)
{
    field_box *f = (field_box *)GetWindowLongPtrW(edit, GWLP_USERDATA);

    /* The box may be gone afterwards. */
    if (message == WM_KEYDOWN && !key_edits(wparam)) {
        input_key(f->link, wparam, lparam);
        /* Typing then replaces what Enter has refused. */
        if (wparam == VK_RETURN && f->edit == edit) {
            SendMessageW(edit, EM_SETSEL, 0, -1);
        }
        return 0;
    }
    /* Only the window with the focus may be told. The same message would come back from the parent.
     */
    if (is_change_of_layout(message)) {
        SendMessageW(f->link->window, WM_SETTINGCHANGE, 0, 0);
    }
    /* The control would beep at the characters of the keys that it does not get. */
    if (message == WM_CHAR && wparam < ' ' && wparam != '\b' &&
        (wparam == '\t' || wparam == '\r' || wparam == VK_ESCAPE || !key_edits(wparam + '@'))) {
        return 0;
    }
    return CallWindowProcW(f->usual_procedure, edit, message, wparam, lparam);
}

void field_box_restyle(field_box *f)
{
    if (f->edit != NULL) {
        SendMessageW(f->edit, WM_SETFONT, (WPARAM)painter_font(f->painter, FONT_BODY), TRUE);
    }
}

static void create(field_box *f, const scene *s)
{
    const item *it = &s->items[s->focused];
    const phrase name = speech_item(s, app_language(f->link->app), s->focused);

    /* A screen reader takes the box's name from the label before it. */
    f->caption =
        CreateWindowW(L"STATIC", widen(name.text).text, WS_CHILD | WS_VISIBLE | SS_NOPREFIX, 0, 0,
                      0, 0, f->link->window, NULL, NULL, NULL);
    f->edit = CreateWindowW(L"EDIT", NULL, WS_CHILD | WS_VISIBLE | ES_AUTOHSCROLL, 0, 0, 0, 0,
                            f->link->window, NULL, NULL, NULL);
    if (f->edit == NULL) {
        DestroyWindow(f->caption);
        return;
    }
    f->id = it->id;
    f->screen = s->screen;
    f->box = (rect){0};
    SetWindowLongPtrW(f->edit, GWLP_USERDATA, (LONG_PTR)f);
    f->usual_procedure =
        (WNDPROC)SetWindowLongPtrW(f->edit, GWLP_WNDPROC, (LONG_PTR)edit_procedure);
    field_box_restyle(f);
    SendMessageW(f->edit, EM_SETMARGINS, EC_LEFTMARGIN | EC_RIGHTMARGIN, 0);
    SendMessageW(f->edit, EM_SETLIMITTEXT, MAX_UNITS, 0);
}

static void destroy(field_box *f)
{
    if (GetFocus() == f->edit) {
        SetFocus(f->link->window);
    }
    DestroyWindow(f->edit);
    DestroyWindow(f->caption);
    f->edit = NULL;
}

/* One line in the middle of the item, or nothing while that is partly scrolled away. */
static rect box_for(const field_box *f, int index, int dpi)
{
    const layout *l = app_layout(f->link->app);
    const rect box = rect_centred(l->items[index],
                                  rect_width(l->items[index]) - 2 * dip_to_px(FIELD_PAD_DIP, dpi),
                                  painter_measure(f->painter, FONT_BODY, "Ag", 0).y);

    return rect_equal(rect_overlap(box, l->clips[index]), box) ? box : (rect){0};
}

void field_box_sync(field_box *f, int dpi)
{
    const scene *s = app_scene(f->link->app);
    const bool wanted = s->focused != NO_ITEM && s->items[s->focused].kind == ITEM_FIELD;

    if (f->edit != NULL &&
        (!wanted || f->id != s->items[s->focused].id || f->screen != s->screen)) {
        destroy(f);
    }
    const bool fresh = f->edit == NULL;
    if (fresh && wanted) {
        create(f, s);
    }
    if (f->edit == NULL) {
        return;
    }
    const rect box = box_for(f, s->focused, dpi);
    if (!rect_equal(f->box, box)) {
        f->box = box;
        SetWindowPos(f->edit, NULL, box.left, box.top, rect_width(box), rect_height(box),
                     SWP_NOZORDER | SWP_NOACTIVATE | SWP_NOCOPYBITS);
    }
    if (fresh) {
        SetWindowTextW(f->edit, widen(s->items[s->focused].detail).text);
        SendMessageW(f->edit, EM_SETSEL, 0, -1);
    }
    if (GetFocus() == f->link->window) {
        SetFocus(f->edit);
    }
}

void field_box_changed(field_box *f)
{
    wchar_t typed[sizeof(phrase) / 4] = L"";

    if (f->edit != NULL && link_begin(f->link)) {
        GetWindowTextW(f->edit, typed, ARRAYSIZE(typed));
        app_set_typed(f->link->app, narrow(typed).text);
        link_end(f->link);
    }
}
