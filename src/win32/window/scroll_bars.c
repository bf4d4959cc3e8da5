#include "win32/window/scroll_bars.h"

#include "win32/system/dark.h"

#include <string.h>

static int along(point p, bool vertical)
{
    return vertical ? p.y : p.x;
}

static int page_px(const layout *l, bool vertical)
{
    return along(rect_size(l->scrolled), vertical);
}

static void sync_bar(scroll_bars *s, bool vertical)
{
    const layout *l = app_layout(s->link->app);
    const rect box = l->scroll_bars[vertical];
    const bool dark = dark_applies(app_theme(s->link->app));
    HWND *bar = &s->bars[vertical];
    const SCROLLINFO wanted = {.cbSize = sizeof wanted,
                               .fMask = SIF_RANGE | SIF_PAGE | SIF_POS,
                               .nMax = along(l->scroll_limit, vertical) + page_px(l, vertical) - 1,
                               .nPage = (UINT)page_px(l, vertical),
                               .nPos = along(l->scroll, vertical)};
    SCROLLINFO shown = {.cbSize = sizeof shown, .fMask = wanted.fMask};

    if (*bar == NULL && !rect_is_empty(box)) {
        *bar = CreateWindowW(L"SCROLLBAR", NULL, WS_CHILD | (vertical ? SBS_VERT : SBS_HORZ), 0, 0,
                             0, 0, s->link->window, NULL, NULL, NULL);
    }
    if (*bar == NULL) {
        return;
    }
    if (s->dark[vertical] != dark) {
        s->dark[vertical] = dark;
        dark_style_control(*bar, dark ? L"DarkMode_Explorer" : NULL);
    }
    if (!rect_is_empty(box) &&
        (!GetScrollInfo(*bar, SB_CTL, &shown) || memcmp(&shown, &wanted, sizeof shown) != 0)) {
        SetScrollInfo(*bar, SB_CTL, &wanted, TRUE);
    }
    if (!rect_equal(box, s->boxes[vertical])) {
        s->boxes[vertical] = box;
        SetWindowPos(*bar, NULL, box.left, box.top, rect_width(box), rect_height(box),
                     SWP_NOZORDER | SWP_NOACTIVATE |
                         (rect_is_empty(box) ? SWP_HIDEWINDOW : SWP_SHOWWINDOW));
    }
}

void scroll_bars_sync(scroll_bars *s)
{
    sync_bar(s, false);
    sync_bar(s, true);
}

void scroll_bars_handle(const scroll_bars *s, bool vertical, int code)
{
    if (link_scene(s->link) == NULL) {
        return;
    }
    const layout *l = app_layout(s->link->app);
    const int page = page_px(l, vertical);
    const int line = link_scene(s->link)->is_page ? page / 10 : l->cell_px;
    SCROLLINFO info = {.cbSize = sizeof info, .fMask = SIF_TRACKPOS};
    int to = along(l->scroll, vertical);

    if (code == SB_LINEUP || code == SB_LINEDOWN) {
        to += code == SB_LINEUP ? -line : line;
    } else if (code == SB_PAGEUP || code == SB_PAGEDOWN) {
        to += code == SB_PAGEUP ? -page : page;
    } else if (code == SB_TOP || code == SB_BOTTOM) {
        to = code == SB_TOP ? 0 : along(l->scroll_limit, vertical);
    } else if (code == SB_THUMBTRACK && GetScrollInfo(s->bars[vertical], SB_CTL, &info)) {
        to = info.nTrackPos;
    }
    link_input(s->link,
               (input_event){.kind = INPUT_SCROLL,
                             .at = vertical ? (point){l->scroll.x, to} : (point){to, l->scroll.y}});
}
