#include "win32/window/input_messages.h"

#include "win32/system/gdi.h"

#include <limits.h>
#include <windowsx.h>

static point point_of(LPARAM lparam)
{
    return (point){GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
}

static keystroke modifiers(bool shift, bool control)
{
    return (keystroke)((shift ? WITH_SHIFT : 0) | (control ? WITH_CONTROL : 0));
}

static void send_mouse(input_state *in, input_kind kind, mouse_button button, WPARAM keys, point at)
{
    link_input(in->link, (input_event){.kind = kind,
                                       .at = at,
                                       .button = button,
                                       .key = modifiers(keys & MK_SHIFT, keys & MK_CONTROL)});
}

void input_spend_press(input_state *in)
{
    in->guarding = true;
    in->guarded_time = GetTickCount();
}

/* Windows leaves such a press in the queue, with the time at which it happened. */
static bool press_is_spent(input_state *in)
{
    const bool spent = in->guarding && in->guarded_time - (DWORD)GetMessageTime() < INT_MAX;

    in->guarding = false;
    return spent;
}

static void on_button(input_state *in, UINT message, WPARAM keys, LPARAM lparam)
{
    const UINT per_button = WM_RBUTTONDOWN - WM_LBUTTONDOWN;
    const bool down = (message - WM_LBUTTONDOWN) % per_button == 0;

    if (!down || !press_is_spent(in)) {
        send_mouse(in, down ? INPUT_PRESS : INPUT_RELEASE,
                   (mouse_button)((message - WM_LBUTTONDOWN) / per_button), keys, point_of(lparam));
    }
}

static void on_move(input_state *in, WPARAM keys, LPARAM lparam)
{
    /* Windows repeats a resting mouse's place whenever a window, such as a tooltip, comes or goes.
     */
    if (in->pen_hovers && lparam == in->mouse_place) {
        return;
    }
    in->pen_hovers = false;
    in->mouse_place = lparam;
    if (!in->tracking && !in->captured) {
        in->tracking = TrackMouseEvent(
            &(TRACKMOUSEEVENT){sizeof(TRACKMOUSEEVENT), TME_LEAVE, in->link->window, 0});
    }
    send_mouse(in, INPUT_MOVE, MOUSE_LEFT, keys, point_of(lparam));
}

/* Its slot, or else the one that can best be spared: Windows need not say that a pointer has left.
 */
static own_pointer *slot_for(input_state *in, uint32_t id)
{
    own_pointer *spare = in->pointers;

    for (own_pointer *p = in->pointers; p < in->pointers + MAX_POINTERS; p++) {
        if (p->state != POINTER_GONE && p->id == id) {
            return p;
        }
        spare = p->state < spare->state ? p : spare;
    }
    return spare;
}

/* A pen that hovers must not disturb what a finger or the mouse is pressing. */
static bool is_pressed(const input_state *in)
{
    for (int i = 0; i < MAX_POINTERS; i++) {
        if (in->pointers[i].state == POINTER_TOUCHING) {
            return true;
        }
    }
    return in->captured;
}

static void send_touch(input_state *in, input_kind kind, const own_pointer *p, point at)
{
    in->pen_hovers = kind == INPUT_HOVER;
    link_input(in->link, (input_event){.kind = kind, .at = at, .finger = p->id});
}

static void begin_contact(input_state *in, own_pointer *p, WPARAM wparam, point at)
{
    p->state = POINTER_TOUCHING;
    if (press_is_spent(in)) {
        return;
    }
    if (IS_POINTER_SECONDBUTTON_WPARAM(wparam)) {
        send_mouse(in, INPUT_PRESS, MOUSE_RIGHT, 0, at);
        send_mouse(in, INPUT_RELEASE, MOUSE_RIGHT, 0, at);
    } else {
        send_touch(in, INPUT_TOUCH_DOWN, p, at);
    }
}

static void let_go(input_state *in, own_pointer *p)
{
    const bool touched = p->state == POINTER_TOUCHING;
    const point nowhere = {-1, -1};

    p->state = POINTER_GONE;
    if (touched) {
        send_touch(in, INPUT_TOUCH_CANCEL, p, nowhere);
    }
    if (!is_pressed(in)) {
        send_touch(in, INPUT_LEAVE, p, nowhere);
    }
}

static void follow_pointer(input_state *in, own_pointer *p, UINT message, WPARAM wparam, point at)
{
    const bool cancelled = IS_POINTER_CANCELED_WPARAM(wparam);

    if (message == WM_POINTERLEAVE || message == WM_POINTERCAPTURECHANGED) {
        let_go(in, p);
    } else if (message == WM_POINTERDOWN) {
        begin_contact(in, p, wparam, at);
    } else if (p->state == POINTER_NEAR) {
        if (!IS_POINTER_INCONTACT_WPARAM(wparam) && !is_pressed(in)) {
            send_touch(in, INPUT_HOVER, p, at);
        }
    } else if (message == WM_POINTERUP || cancelled) {
        p->state = POINTER_NEAR;
        send_touch(in, cancelled ? INPUT_TOUCH_CANCEL : INPUT_TOUCH_UP, p, at);
    } else {
        send_touch(in, INPUT_TOUCH_MOVE, p, at);
    }
}

/* Passing on only some of a pointer's messages is undefined. So one that hovers over the client or
 * touches it is ours until it leaves, and Windows imitates no mouse for it. On the frame, and while
 * a menu or a drag has the capture, it is wholly Windows's. A contact never changes hands. */
static bool on_pointer(input_state *in, UINT message, WPARAM wparam, LPARAM lparam)
{
    HWND window = in->link->window;
    const uint32_t id = GET_POINTERID_WPARAM(wparam);
    const point at = gdi_from_screen(window, point_of(lparam));
    const bool on_frame = message == WM_NCPOINTERUPDATE || message == WM_NCPOINTERDOWN;
    const bool taken = GetCapture() != NULL && !in->captured;
    own_pointer *p = slot_for(in, id);

    if (p->state == POINTER_GONE || p->id != id) {
        const bool hovers = (message == WM_POINTERENTER || message == WM_POINTERUPDATE) &&
                            !IS_POINTER_INCONTACT_WPARAM(wparam) &&
                            rect_holds(gdi_client_box(window), at);
        if (taken || p->state == POINTER_TOUCHING || !(hovers || message == WM_POINTERDOWN)) {
            return false;
        }
        *p = (own_pointer){POINTER_NEAR, id};
    } else if (on_frame || (taken && p->state == POINTER_NEAR)) {
        let_go(in, p);
        return false;
    }
    follow_pointer(in, p, message, wparam, at);
    return true;
}

/* The keypad's arrows differ from the others only in not being extended keys. Programs that send
 * arrows often leave out that flag or the scan code, and mean no keypad. With Num Lock on, such a
 * key was pressed with Shift, which Windows hides so that it is a plain arrow. */
static bool is_from_unlocked_keypad(LPARAM lparam)
{
    enum { SCAN_NUM_7 = 0x47, SCAN_NUM_POINT = 0x53 };
    const int scan = HIWORD(lparam) & (KF_EXTENDED | 0xFF);
    INPUT_MESSAGE_SOURCE source = {0};

    GetCurrentInputMessageSource(&source);
    return scan >= SCAN_NUM_7 && scan <= SCAN_NUM_POINT && !(GetKeyState(VK_NUMLOCK) & 1) &&
           source.originId != IMO_INJECTED;
}

bool input_key(app_link *link, WPARAM key, LPARAM lparam)
{
    /* AltGr is Ctrl with Alt, and types a letter. */
    if (key == VK_SHIFT || key == VK_CONTROL || GetKeyState(VK_MENU) < 0) {
        return false;
    }
    const keystroke held = modifiers(GetKeyState(VK_SHIFT) < 0, GetKeyState(VK_CONTROL) < 0);
    const keystroke origin = is_from_unlocked_keypad(lparam) ? FROM_KEYPAD : 0;
    return link_input(link, (input_event){.kind = INPUT_KEY,
                                          .key = (keystroke)(LOBYTE(key) | held | origin),
                                          .repeated = HIWORD(lparam) & KF_REPEAT});
}

bool input_handle(input_state *in, UINT message, WPARAM wparam, LPARAM lparam)
{
    const int turn = GET_WHEEL_DELTA_WPARAM(wparam);

    switch (message) {
    case WM_LBUTTONDOWN:
    case WM_RBUTTONDOWN:
    case WM_MBUTTONDOWN:
    case WM_LBUTTONUP:
    case WM_RBUTTONUP:
    case WM_MBUTTONUP:
        on_button(in, message, wparam, lparam);
        return true;
    case WM_MOUSEMOVE:
        on_move(in, wparam, lparam);
        return true;
    case WM_MOUSELEAVE:
        in->tracking = false;
        return link_input(in->link, (input_event){.kind = INPUT_LEAVE});
    case WM_CAPTURECHANGED:
        if (in->captured) {
            in->captured = false;
            link_input(in->link, (input_event){.kind = INPUT_CANCEL});
        }
        return true;
    case WM_MOUSEWHEEL:
    case WM_MOUSEHWHEEL:
        send_mouse(in, INPUT_WHEEL, MOUSE_LEFT, GET_KEYSTATE_WPARAM(wparam),
                   message == WM_MOUSEHWHEEL ? (point){turn, 0} : (point){0, -turn});
        return true;
    case WM_POINTERENTER:
    case WM_POINTERDOWN:
    case WM_POINTERUPDATE:
    case WM_POINTERUP:
    case WM_POINTERLEAVE:
    case WM_POINTERCAPTURECHANGED:
    case WM_NCPOINTERUPDATE:
    case WM_NCPOINTERDOWN:
        return on_pointer(in, message, wparam, lparam);
    case WM_KEYDOWN:
        return input_key(in->link, wparam, lparam);
    default:
        return false;
    }
}

void input_sync(input_state *in)
{
    const bool held = app_holds_pointer(in->link->app);

    if (held && !in->captured && in->link->held_count == 0) {
        SetCapture(in->link->window);
        in->captured = GetCapture() == in->link->window;
    } else if (!held && in->captured) {
        in->captured = false;
        ReleaseCapture();
    }
}
