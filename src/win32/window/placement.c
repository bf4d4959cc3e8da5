#include "win32/window/placement.h"

#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

/* No SDK header declares it. */
BOOL WINAPI IsWindowArranged(HWND window);

static rect with_frame(rect client, int dpi)
{
    RECT box = to_win_rect(client);

    AdjustWindowRectExForDpi(&box, WS_OVERLAPPEDWINDOW, TRUE, 0, (UINT)dpi);
    return from_win_rect(box);
}

point placement_outer_size(point client, int dpi)
{
    return rect_size(with_frame(rect_sized(0, 0, client.x, client.y), dpi));
}

static rect client_on_screen(HWND window)
{
    return gdi_to_screen(window, gdi_client_box(window));
}

bool placement_looks_snapped(rect shown, rect restored)
{
    return !point_equal(rect_size(shown), rect_size(restored));
}

static bool is_snapped(HWND window)
{
    __typeof__(&IsWindowArranged) arranged = SYSTEM_FUNCTION(L"user32.dll", IsWindowArranged);
    WINDOWPLACEMENT place = {.length = sizeof place};

    if (arranged != NULL) {
        return arranged(window);
    }
    return !IsIconic(window) && GetWindowPlacement(window, &place) &&
           placement_looks_snapped(gdi_window_box(window), from_win_rect(place.rcNormalPosition));
}

window_state placement_state(const placement *p)
{
    const rect frame = with_frame((rect){0}, p->dpi);
    const rect actual = client_on_screen(p->window);
    /* A menu bar that wraps, or that we draw, is taller than the frame allows for, and changes with
       the window's width. Counting the excess at the bottom keeps that from looking like a move. */
    const int excess =
        IsIconic(p->window) ? 0 : actual.top - (gdi_window_box(p->window).top - frame.top);
    const rect client = rect_moved(actual, 0, -excess);
    const rect work = gdi_work_area(p->window);
    const rect room = {work.left - frame.left, work.top - frame.top, work.right - frame.right,
                       work.bottom - frame.bottom - excess};
    /* The side and bottom borders are invisible, so a window that has them off the edge may stay.
     */
    const rect tolerated = {work.left, room.top, work.right, work.bottom - excess};

    return (window_state){.client = client,
                          .room = rect_span(room, rect_overlap(client, tolerated)),
                          .fixed = IsZoomed(p->window) || is_snapped(p->window),
                          .busy = IsIconic(p->window) || p->dragging || p->changing};
}

void placement_place(const placement *p, rect client)
{
    rect outer = with_frame(client, p->dpi);

    gdi_move(p->window, outer);
    /* The frame's size takes no account of a menu bar that wraps, or that we draw. */
    const rect got = gdi_client_box(p->window);
    if (rect_height(got) != rect_height(client) && rect_width(got) == rect_width(client)) {
        outer.bottom += rect_height(client) - rect_height(got);
        gdi_move(p->window, outer);
    }
}

void placement_restore(const placement *p, const settings *stored)
{
    const uint32_t position = stored->values[SETTING_POSITION];
    WINDOWPLACEMENT place = {.length = sizeof place};

    if (position != NO_POSITION && GetWindowPlacement(p->window, &place)) {
        RECT *normal = &place.rcNormalPosition;
        OffsetRect(normal, (int16_t)(position >> 16) - normal->left,
                   (int16_t)position - normal->top);
        place.showCmd = SW_HIDE;
        SetWindowPlacement(p->window, &place);
    }
}

void placement_remember(const placement *p, app *a)
{
    const point shift = app_window_displacement(a);
    WINDOWPLACEMENT place = {.length = sizeof place};

    if (GetWindowPlacement(p->window, &place)) {
        const RECT *normal = &place.rcNormalPosition;
        settings_set(app_change_settings(a), SETTING_POSITION,
                     (uint32_t)(uint16_t)(normal->left - shift.x) << 16 |
                         (uint16_t)(normal->top - shift.y));
        settings_set(app_change_settings(a), SETTING_MAXIMISED,
                     IsIconic(p->window) ? (place.flags & WPF_RESTORETOMAXIMIZED) != 0
                                         : IsZoomed(p->window) != 0);
    }
}
