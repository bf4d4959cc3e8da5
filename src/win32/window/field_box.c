#include "win32/window/field_box.h"

#include "os/wide.h"
#include "view/speech.h"
#include "win32/system/gdi.h"
#include "win32/window/input_messages.h"

enum { MAX_UNITS = 32, PADDING_DIP = 5 };

static bool key_edits(WPARAM key)
{
    static const wchar_t with_control[] = {'A',       'C',       'V',      'X',     'Z',
                                           VK_BACK,   VK_LEFT,   VK_RIGHT, VK_HOME, VK_END,
                                           VK_INSERT, VK_DELETE, 0};

    if (GetKeyState(VK_CONTROL) < 0 && GetKeyState(VK_MENU) >= 0) {
        return key == VK_PROCESSKEY || wcschr(with_control, (wchar_t)key) != NULL;
    }
    return key != VK_TAB && (key < VK_F1 || key > VK_F24);
}

/* The box may be gone afterwards. */
static bool on_key(field_box *f, WPARAM key, LPARAM lparam)
{
    if (key == VK_RETURN || key == VK_ESCAPE) {
        if (link_begin(f->link)) {
            app_end_typing(f->link->app, key == VK_RETURN);
            link_end(f->link);
        }
        return true;
    }
    if (key_edits(key)) {
        return false;
    }
    input_key(f->link, key, lparam);
    return true;
}

/* An edit control writes at its top, so a frame of ours centres the line in the item's box. */
static void leave_room_for_frame(const field_box *f, RECT *box)
{
    const int line = painter_measure(f->painter, FONT_BODY, "Ag", 0).y;

    InflateRect(box, -dip_to_px(PADDING_DIP, f->painter->text_dpi),
                -max_int(1, (box->bottom - box->top - line) / 2));
}

static void paint_frame(const field_box *f, HWND edit)
{
    const theme *t = app_theme(f->link->app);
    const rect outer = gdi_window_box(edit);
    const rect inner = gdi_to_screen(edit, gdi_client_box(edit));
    HDC dc = GetWindowDC(edit);

    SetWindowOrgEx(dc, outer.left, outer.top, NULL);
    ExcludeClipRect(dc, inner.left, inner.top, inner.right, inner.bottom);
    gdi_fill(dc, outer, t->card);
    gdi_frame(dc, outer, dip_to_px(1, f->painter->text_dpi),
              GetFocus() == edit ? t->primary : t->faint_text);
    ReleaseDC(edit, dc);
}

static LRESULT CALLBACK edit_procedure(HWND edit, UINT message, WPARAM wparam, LPARAM lparam)
{
    field_box *f = (field_box *)GetWindowLongPtrW(edit, GWLP_USERDATA);

    if (message == WM_NCCALCSIZE) {
        leave_room_for_frame(f, (RECT *)lparam);
        return 0;
    }
    if (message == WM_NCHITTEST) {
        return HTCLIENT;
    }
    /* The control would beep at the characters of the keys that it does not get. */
    if ((message == WM_KEYDOWN && on_key(f, wparam, lparam)) ||
        (message == WM_CHAR && wparam < ' ' && wparam != '\b' && !key_edits(wparam + '@')) ||
        (message == WM_CHAR && (wparam == '\t' || wparam == '\r' || wparam == VK_ESCAPE))) {
        return 0;
    }
    if (message == WM_NCPAINT) {
        paint_frame(f, edit);
        return 0;
    }
    const LRESULT answer = CallWindowProcW(f->usual_procedure, edit, message, wparam, lparam);
    if (message == WM_SETFOCUS || message == WM_KILLFOCUS) {
        paint_frame(f, edit);
    }
    if (message == WM_SETFOCUS && f->link->phase == LINK_IDLE) {
        link_input(f->link, (input_event){.kind = INPUT_FOCUS_ITEM, .index = f->index});
    }
    return answer;
}

static void place(field_box *f, rect box)
{
    f->box = box;
    SetWindowPos(f->edit, NULL, box.left, box.top, rect_width(box), rect_height(box),
                 SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED | SWP_NOCOPYBITS);
}

void field_box_restyle(field_box *f)
{
    if (f->edit != NULL) {
        SendMessageW(f->edit, WM_SETFONT, (WPARAM)painter_font(f->painter, FONT_BODY), TRUE);
        place(f, f->box);
    }
}

static void create(field_box *f, const scene *s, rect box)
{
    const item *it = &s->items[f->index];
    const phrase name = speech_item(s, app_language(f->link->app), f->index);

    /* A screen reader takes the box's name from the label before it. */
    f->caption =
        CreateWindowW(L"STATIC", widen(name.text).text, WS_CHILD | WS_VISIBLE | SS_NOPREFIX, 0, 0,
                      0, 0, f->link->window, NULL, NULL, NULL);
    f->edit = CreateWindowW(L"EDIT", NULL, WS_CHILD | ES_AUTOHSCROLL, box.left, box.top,
                            rect_width(box), rect_height(box), f->link->window, NULL, NULL, NULL);
    if (f->edit == NULL) {
        DestroyWindow(f->caption);
        return;
    }
    f->screen = s->screen;
    f->box = box;
    SetWindowLongPtrW(f->edit, GWLP_USERDATA, (LONG_PTR)f);
    f->usual_procedure =
        (WNDPROC)SetWindowLongPtrW(f->edit, GWLP_WNDPROC, (LONG_PTR)edit_procedure);
    field_box_restyle(f);
    SendMessageW(f->edit, EM_SETLIMITTEXT, MAX_UNITS, 0);
    SetWindowTextW(f->edit, widen(it->detail != NULL ? it->detail : "").text);
    ShowWindow(f->edit, SW_SHOWNA);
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

void field_box_sync(field_box *f)
{
    const scene *s = app_scene(f->link->app);
    const layout *l = app_layout(f->link->app);

    f->index = s->item_count - 1;
    while (f->index >= 0 &&
           (s->items[f->index].kind != ITEM_FIELD || rect_is_empty(l->items[f->index]))) {
        f->index--;
    }
    if (f->edit != NULL && (f->index < 0 || f->screen != s->screen)) {
        destroy(f);
    }
    if (f->edit == NULL && f->index >= 0) {
        create(f, s, l->items[f->index]);
    }
    if (f->edit == NULL) {
        return;
    }
    if (!rect_equal(f->box, l->items[f->index])) {
        place(f, l->items[f->index]);
    }
    if (s->focused == f->index && GetFocus() == f->link->window) {
        SendMessageW(f->edit, EM_SETSEL, 0, -1);
        SetFocus(f->edit);
    } else if (s->focused != f->index && GetFocus() == f->edit) {
        SetFocus(f->link->window);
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
