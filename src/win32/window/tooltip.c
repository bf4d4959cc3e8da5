#include "win32/window/tooltip.h"

#include "os/wide.h"
#include "win32/system/dark.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <commctrl.h>

enum { WIDEST_DIP = 320, SHOWN_MS = 20000 };

static void create(tooltip *t, TOOLINFOW *tool)
{
    system_start_controls();
    t->control = CreateWindowExW(WS_EX_TOPMOST, TOOLTIPS_CLASSW, NULL, WS_POPUP | TTS_NOPREFIX, 0,
                                 0, 0, 0, tool->hwnd, NULL, NULL, NULL);
    SendMessageW(t->control, TTM_ADDTOOLW, 0, (LPARAM)tool);
    SendMessageW(t->control, TTM_SETDELAYTIME, TTDT_AUTOPOP, SHOWN_MS);
}

void tooltip_sync(tooltip *t, const app_link *link, int text_dpi)
{
    const scene *s = app_scene(link->app);
    const char *tip = s->hovered != NO_ITEM ? s->items[s->hovered].tip : NULL;
    const bool has_tip = tip != NULL && tip[0] != '\0';
    const rect box = has_tip ? app_layout(link->app)->items[s->hovered] : (rect){0};
    const uint64_t text_hash = has_tip ? hash_text(0, tip) : 0;

    if (rect_equal(box, t->box) && text_hash == t->text_hash) {
        return;
    }
    wide_phrase text = widen(has_tip ? tip : "");
    TOOLINFOW tool = {.cbSize = sizeof tool,
                      .uFlags = TTF_SUBCLASS,
                      .hwnd = link->window,
                      .rect = to_win_rect(box),
                      .lpszText = text.text};
    if (t->control == NULL) {
        create(t, &tool);
    }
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
    /* The control saw the move that brought the pointer here before it knew of the item. */
    MSG move = {.hwnd = link->window,
                .message = WM_MOUSEMOVE,
                .lParam = MAKELPARAM(s->pointer.x, s->pointer.y)};
    SendMessageW(t->control, TTM_RELAYEVENT, 0, (LPARAM)&move);
}
