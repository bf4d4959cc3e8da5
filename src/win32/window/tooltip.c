#include "win32/window/tooltip.h"

#include "os/wide.h"
#include "win32/system/dark.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <commctrl.h>

enum { WIDEST_DIP = 320, SHOWN_MS = 20000 };

/* The control looks for the mouse, which a pen need not move. So a pen has a second tool, which is
 * placed and shown from here. */
static TOOLINFOW pen_tool(const TOOLINFOW *tool)
{
    TOOLINFOW tracked = *tool;

    tracked.uFlags = TTF_TRACK | TTF_TRANSPARENT;
    tracked.uId = 1;
    tracked.rect = (RECT){0};
    return tracked;
}

static void create(tooltip *t, TOOLINFOW *tool, TOOLINFOW *tracked)
{
    system_start_controls();
    t->control = CreateWindowExW(WS_EX_TOPMOST, TOOLTIPS_CLASSW, NULL, WS_POPUP | TTS_NOPREFIX, 0,
                                 0, 0, 0, tool->hwnd, NULL, NULL, NULL);
    SendMessageW(t->control, TTM_ADDTOOLW, 0, (LPARAM)tool);
    SendMessageW(t->control, TTM_ADDTOOLW, 0, (LPARAM)tracked);
    SendMessageW(t->control, TTM_SETDELAYTIME, TTDT_AUTOPOP, SHOWN_MS);
}

void tooltip_sync(tooltip *t, const app_link *link, int text_dpi, bool pen_hovers)
{
    const scene *s = app_scene(link->app);
    const char *tip = s->hovered != NO_ITEM ? s->items[s->hovered].tip : NULL;
    const bool has_tip = tip != NULL && tip[0] != '\0';
    const bool for_pen = pen_hovers && has_tip;
    const rect box = has_tip ? app_layout(link->app)->items[s->hovered] : (rect){0};
    const uint64_t text_hash = has_tip ? hash_text(0, tip) : 0;

    if (rect_equal(box, t->box) && text_hash == t->text_hash && for_pen == t->for_pen) {
        return;
    }
    wide_phrase text = widen(has_tip ? tip : "");
    TOOLINFOW tool = {.cbSize = sizeof tool,
                      .uFlags = TTF_SUBCLASS,
                      .hwnd = link->window,
                      .rect = to_win_rect(box),
                      .lpszText = text.text};
    TOOLINFOW tracked = pen_tool(&tool);
    if (t->control == NULL) {
        create(t, &tool, &tracked);
    }
    if (t->for_pen) {
        SendMessageW(t->control, TTM_TRACKACTIVATE, FALSE, (LPARAM)&tracked);
    }
    t->for_pen = for_pen;
    if (t->dark != dark_applies(app_theme(link->app))) {
        t->dark = !t->dark;
        dark_style_control(t->control, t->dark);
    }
    if (!rect_equal(box, t->box)) {
        SendMessageW(t->control, TTM_ACTIVATE, FALSE, 0);
        SendMessageW(t->control, TTM_NEWTOOLRECTW, 0, (LPARAM)&tool);
    }
    t->box = box;
    t->text_hash = text_hash;
    SendMessageW(t->control, TTM_SETMAXTIPWIDTH, 0, dip_to_px(WIDEST_DIP, text_dpi));
    SendMessageW(t->control, TTM_UPDATETIPTEXTW, 0, (LPARAM)&tool);
    SendMessageW(t->control, TTM_ACTIVATE, has_tip, 0);
    if (for_pen) {
        const rect place = gdi_to_screen(link->window, box);
        SendMessageW(t->control, TTM_UPDATETIPTEXTW, 0, (LPARAM)&tracked);
        SendMessageW(t->control, TTM_TRACKPOSITION, 0, MAKELPARAM(place.left, place.bottom));
        SendMessageW(t->control, TTM_TRACKACTIVATE, TRUE, (LPARAM)&tracked);
        return;
    }
    /* The control saw the move that brought the pointer here before it knew of the item. */
    MSG move = {.hwnd = link->window,
                .message = WM_MOUSEMOVE,
                .lParam = MAKELPARAM(s->pointer.x, s->pointer.y)};
    SendMessageW(t->control, TTM_RELAYEVENT, 0, (LPARAM)&move);
}
