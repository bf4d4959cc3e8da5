/* Fingers and pens, as the messages that Microsoft documents for them. Wine sends none. */
#include "win32/system/gdi.h"
#include "windows/harness.h"

#include <commctrl.h>

enum {
    HOVERING = POINTER_MESSAGE_FLAG_INRANGE,
    TOUCHING = HOVERING | POINTER_MESSAGE_FLAG_INCONTACT,
    WITH_BARREL = TOUCHING | POINTER_MESSAGE_FLAG_SECONDBUTTON,
    CANCELLED = POINTER_MESSAGE_FLAG_CANCELED,
    PEN = 2,
    FINGER = 300
};

static main_window *open_window(void)
{
    main_window *w = harness_open();

    w->input.guarding = false;
    return w;
}

static LPARAM on_screen(const main_window *w, LPARAM in_client)
{
    POINT at = {(short)LOWORD(in_client), (short)HIWORD(in_client)};

    ClientToScreen(w->link.window, &at);
    return MAKELPARAM(at.x, at.y);
}

static LPARAM on_cell(const main_window *w, int cell)
{
    return on_screen(w, harness_place(w, cell));
}

static LPARAM on_title(const main_window *w)
{
    return on_screen(w, MAKELPARAM(60, -30));
}

/* False if the message would go to DefWindowProc. */
static bool ours(main_window *w, UINT message, int id, int flags, LPARAM place)
{
    return input_handle(&w->input, message, MAKEWPARAM(id, flags), place);
}

static int cell_state(const main_window *w, int cell)
{
    return scene_view(harness_scene(w))->cells[cell];
}

static int hovered_cell(const main_window *w)
{
    return harness_scene(w)->board.hovered_cell;
}

TEST(pointer_messages_tap_and_hold)
{
    main_window *w = open_window();

    SendMessageW(w->link.window, WM_POINTERDOWN, 3, on_cell(w, 0));
    harness_wait_until(cell_state(w, 0) == MS_FLAG);
    SendMessageW(w->link.window, WM_POINTERUP, 3, on_cell(w, 0));
    SendMessageW(w->link.window, WM_POINTERDOWN, 4, on_cell(w, 40));
    SendMessageW(w->link.window, WM_POINTERUP, 4, on_cell(w, 40));
    assert_true(ms_is_open(cell_state(w, 40)));
    harness_close(w);
}

TEST(pen_is_ours_from_entering_to_leaving_and_its_hover_shows)
{
    main_window *w = open_window();

    harness_choose(w, "&Flag Mode");
    assert_true(ours(w, WM_POINTERENTER, PEN, HOVERING, on_cell(w, 3)));
    assert_int_equal(hovered_cell(w), 3);
    assert_true(ours(w, WM_POINTERDOWN, PEN, TOUCHING, on_cell(w, 3)));
    assert_true(ours(w, WM_POINTERUPDATE, PEN, TOUCHING, on_cell(w, 3)));
    assert_true(ours(w, WM_POINTERUP, PEN, HOVERING, on_cell(w, 3)));
    assert_int_equal(cell_state(w, 3), MS_FLAG);
    assert_true(ours(w, WM_POINTERUPDATE, PEN, HOVERING, on_cell(w, 4)));
    assert_int_equal(hovered_cell(w), 4);
    assert_true(ours(w, WM_POINTERLEAVE, PEN, 0, on_cell(w, 4)));
    assert_int_equal(hovered_cell(w), MS_NO_CELL);
    harness_close(w);
}

TEST(finger_is_ours_from_touching_to_leaving_even_if_others_never_left)
{
    main_window *w = open_window();

    for (int lost = 0; lost < 2 * MAX_POINTERS; lost++) {
        assert_true(ours(w, WM_POINTERENTER, lost, HOVERING, on_cell(w, 0)));
    }
    assert_true(ours(w, WM_POINTERDOWN, FINGER, TOUCHING, on_cell(w, 40)));
    assert_true(ours(w, WM_POINTERENTER, FINGER, TOUCHING, on_cell(w, 40)));
    assert_true(ours(w, WM_POINTERUP, FINGER, 0, on_cell(w, 40)));
    assert_true(ours(w, WM_POINTERLEAVE, FINGER, 0, on_cell(w, 40)));
    assert_true(ms_is_open(cell_state(w, 40)));
    harness_close(w);
}

TEST(barrel_button_flags_once_and_opens_nothing)
{
    main_window *w = open_window();

    assert_true(ours(w, WM_POINTERENTER, PEN, HOVERING, on_cell(w, 3)));
    assert_true(ours(w, WM_POINTERDOWN, PEN, WITH_BARREL, on_cell(w, 3)));
    assert_true(ours(w, WM_POINTERUPDATE, PEN, TOUCHING, on_cell(w, 4)));
    assert_true(ours(w, WM_POINTERUP, PEN, HOVERING, on_cell(w, 4)));
    assert_true(ours(w, WM_POINTERLEAVE, PEN, 0, on_cell(w, 4)));
    assert_int_equal(cell_state(w, 3), MS_FLAG);
    assert_int_equal(harness_phase(w), MS_READY);
    harness_close(w);
}

TEST(contact_that_is_cancelled_or_captured_opens_nothing)
{
    static const UINT endings[][2] = {{WM_POINTERUP, CANCELLED},
                                      {WM_POINTERUPDATE, CANCELLED},
                                      {WM_POINTERCAPTURECHANGED, 0},
                                      {WM_POINTERLEAVE, 0}};
    main_window *w = open_window();

    for (int i = 0; i < COUNT_OF(endings); i++) {
        assert_true(ours(w, WM_POINTERDOWN, FINGER + i, TOUCHING, on_cell(w, 40)));
        assert_int_equal(harness_scene(w)->board.sunk_cell, 40);
        assert_true(ours(w, endings[i][0], FINGER + i, endings[i][1], on_cell(w, 40)));
        assert_int_equal(harness_scene(w)->board.sunk_cell, MS_NO_CELL);
        assert_int_equal(cell_state(w, 40), MS_COVERED);
    }
    harness_close(w);
}

TEST(pointer_on_the_frame_is_wholly_left_to_windows)
{
    main_window *w = open_window();

    assert_false(ours(w, WM_POINTERENTER, PEN, HOVERING, on_title(w)));
    assert_false(ours(w, WM_NCPOINTERUPDATE, PEN, HTCAPTION, on_title(w)));
    assert_true(ours(w, WM_POINTERUPDATE, PEN, HOVERING, on_cell(w, 3)));
    assert_int_equal(hovered_cell(w), 3);
    assert_false(ours(w, WM_NCPOINTERUPDATE, PEN, HTCAPTION, on_title(w)));
    assert_int_equal(hovered_cell(w), MS_NO_CELL);
    assert_false(ours(w, WM_NCPOINTERDOWN, PEN, HTCAPTION, on_title(w)));
    assert_false(ours(w, WM_POINTERUPDATE, PEN, TOUCHING, on_cell(w, 3)));
    assert_false(ours(w, WM_POINTERUP, PEN, HOVERING, on_cell(w, 3)));
    assert_false(ours(w, WM_POINTERCAPTURECHANGED, PEN, 0, 0));
    assert_false(ours(w, WM_POINTERLEAVE, PEN, 0, on_cell(w, 3)));
    harness_close(w);
}

TEST(pen_is_left_to_windows_while_a_menu_has_the_capture)
{
    main_window *w = open_window();

    assert_true(ours(w, WM_POINTERENTER, PEN, HOVERING, on_cell(w, 3)));
    SetCapture(w->link.window);
    assert_false(ours(w, WM_POINTERUPDATE, PEN, HOVERING, on_cell(w, 3)));
    assert_false(ours(w, WM_POINTERDOWN, PEN, TOUCHING, on_cell(w, 3)));
    ReleaseCapture();
    assert_false(ours(w, WM_POINTERUPDATE, PEN, TOUCHING, on_cell(w, 3)));
    assert_false(ours(w, WM_POINTERUP, PEN, HOVERING, on_cell(w, 3)));
    assert_int_equal(harness_phase(w), MS_READY);
    assert_true(ours(w, WM_POINTERUPDATE, PEN, HOVERING, on_cell(w, 3)));
    harness_close(w);
}

TEST(pen_that_hovers_leaves_a_press_of_the_mouse_alone)
{
    main_window *w = open_window();

    SendMessageW(w->link.window, WM_LBUTTONDOWN, 0, harness_place(w, 0));
    assert_true(ours(w, WM_POINTERENTER, PEN, HOVERING, on_cell(w, 3)));
    assert_int_equal(harness_scene(w)->board.sunk_cell, 0);
    harness_close(w);
}

TEST(pen_shows_a_tooltip_wherever_the_mouse_rests)
{
    main_window *w = open_window();
    const LPARAM face = on_screen(w, harness_aim(w, "New game"));
    wchar_t text[256] = L"";
    TOOLINFOW tool = {.cbSize = sizeof tool, .hwnd = w->link.window, .uId = 1, .lpszText = text};

    SendMessageW(w->link.window, WM_MOUSEMOVE, 0, harness_place(w, 0));
    assert_true(ours(w, WM_POINTERENTER, PEN, HOVERING, face));
    SendMessageW(w->link.window, WM_MOUSEMOVE, 0, harness_place(w, 0));
    assert_true(IsWindowVisible(w->tooltip.control));
    SendMessageW(w->tooltip.control, TTM_GETTEXTW, ARRAYSIZE(text), (LPARAM)&tool);
    assert_holds(narrow(text).text, "F2");
    assert_between(gdi_window_box(w->tooltip.control).top - (short)HIWORD(face), 1, 80);
    assert_true(ours(w, WM_POINTERLEAVE, PEN, 0, face));
    assert_false(IsWindowVisible(w->tooltip.control));
    harness_close(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pointer_messages_tap_and_hold),
        cmocka_unit_test(pen_is_ours_from_entering_to_leaving_and_its_hover_shows),
        cmocka_unit_test(finger_is_ours_from_touching_to_leaving_even_if_others_never_left),
        cmocka_unit_test(barrel_button_flags_once_and_opens_nothing),
        cmocka_unit_test(contact_that_is_cancelled_or_captured_opens_nothing),
        cmocka_unit_test(pointer_on_the_frame_is_wholly_left_to_windows),
        cmocka_unit_test(pen_is_left_to_windows_while_a_menu_has_the_capture),
        cmocka_unit_test(pen_that_hovers_leaves_a_press_of_the_mouse_alone),
        cmocka_unit_test(pen_shows_a_tooltip_wherever_the_mouse_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
