#include "win32/window/input_messages.h"

#include "win32/system/gdi.h"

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
    if (!in->tracking && !in->captured) {
        in->tracking = TrackMouseEvent(
            &(TRACKMOUSEEVENT){sizeof(TRACKMOUSEEVENT), TME_LEAVE, in->link->window, 0});
    }
    send_mouse(in, INPUT_MOVE, MOUSE_LEFT, keys, point_of(lparam));
}

static bool begin_contact(input_state *in, WPARAM wparam, input_event touch)
{
    if (in->contact_count == MAX_CONTACTS) {
        return false;
    }
    in->contacts[in->contact_count++] = touch.finger;
    if (press_is_spent(in)) {
        return true;
    }
    if (IS_POINTER_SECONDBUTTON_WPARAM(wparam)) {
        send_mouse(in, INPUT_PRESS, MOUSE_RIGHT, 0, touch.at);
        send_mouse(in, INPUT_RELEASE, MOUSE_RIGHT, 0, touch.at);
    } else {
        link_input(in->link, touch);
    }
    return true;
}

/* A contact that begins in the client is ours to its end, which stops Windows from imitating a
 * mouse. All others, such as a hovering pen or a finger on the title bar, are wholly Windows's. */
static bool on_contact(input_state *in, UINT message, WPARAM wparam, LPARAM lparam)
{
    input_event touch = {.kind = INPUT_TOUCH_DOWN,
                         .at = gdi_from_screen(in->link->window, point_of(lparam)),
                         .finger = GET_POINTERID_WPARAM(wparam)};
    int slot = 0;

    while (slot < in->contact_count && in->contacts[slot] != touch.finger) {
        slot++;
    }
    if (slot == in->contact_count) {
        return message == WM_POINTERDOWN && begin_contact(in, wparam, touch);
    }
    if (message == WM_POINTERUPDATE) {
        touch.kind = INPUT_TOUCH_MOVE;
    } else if (message != WM_POINTERDOWN) {
        in->contacts[slot] = in->contacts[--in->contact_count];
        touch.kind = message == WM_POINTERUP && !IS_POINTER_CANCELED_WPARAM(wparam)
                         ? INPUT_TOUCH_UP
                         : INPUT_TOUCH_CANCEL;
    }
    link_input(in->link, touch);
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
    case WM_POINTERDOWN:
    case WM_POINTERUPDATE:
    case WM_POINTERUP:
    case WM_POINTERCAPTURECHANGED:
        return on_contact(in, message, wparam, lparam);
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
