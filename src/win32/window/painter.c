#include "win32/window/painter.h"

#include "os/wide.h"
#include "win32/system/gdi.h"

#include <stdlib.h>

enum { TILE_WIDTH = 384, TILE_HEIGHT = 96, MAX_UPDATE_RECTS = 64 };
enum {
    WRAPPED = DT_NOPREFIX | DT_WORDBREAK | DT_EDITCONTROL,
    ONE_LINE = DT_NOPREFIX | DT_SINGLELINE | DT_VCENTER
};

bool painter_create(painter *p)
{
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                             .biWidth = TILE_WIDTH,
                                             .biHeight = -TILE_HEIGHT,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    void *pixels = NULL;

    *p = (painter){.language = text_english, .text_dpi = USER_DEFAULT_SCREEN_DPI};
    p->dc = CreateCompatibleDC(NULL);
    p->bitmap = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0);
    if (p->dc == NULL || p->bitmap == NULL) {
        return false;
    }
    p->pixels = pixels;
    p->first_bitmap = SelectObject(p->dc, p->bitmap);
    SetBkMode(p->dc, TRANSPARENT);
    return true;
}

static void free_fonts(painter *p)
{
    for (font f = 0; f < FONT_COUNT; f++) {
        if (p->fonts[f] != NULL) {
            SelectObject(p->dc, GetStockObject(SYSTEM_FONT));
            DeleteObject(p->fonts[f]);
            p->fonts[f] = NULL;
        }
    }
}

void painter_free(painter *p)
{
    free_fonts(p);
    if (p->first_bitmap != NULL) {
        SelectObject(p->dc, p->first_bitmap);
    }
    DeleteObject(p->bitmap);
    DeleteDC(p->dc);
    *p = (painter){0};
}

void painter_set_type(painter *p, text_language language, int text_dpi)
{
    free_fonts(p);
    p->language = language;
    p->text_dpi = text_dpi;
}

HFONT painter_font(painter *p, font f)
{
    if (p->fonts[f] == NULL) {
        p->fonts[f] =
            gdi_create_font(p->language, dip_to_px(font_dip(f), p->text_dpi), font_is_bold(f));
    }
    return p->fonts[f];
}

static void draw_text(painter *p, font f, const char *text, RECT *box, UINT format)
{
    wchar_t *wide = widen_all(text);

    if (wide != NULL) {
        SelectObject(p->dc, painter_font(p, f));
        DrawTextW(p->dc, wide, -1, box, format);
    }
    free(wide);
}

point painter_measure(painter *p, font f, const char *text, int width)
{
    RECT box = {0, 0, width, 0};

    draw_text(p, f, text, &box, DT_CALCRECT | (width > 0 ? WRAPPED : DT_NOPREFIX | DT_SINGLELINE));
    return (point){box.right, box.bottom};
}

static void draw_label(void *context, const label *l, rect clip)
{
    static const UINT formats[] = {[LABEL_WRAPPED] = WRAPPED,
                                   [LABEL_LEFT] = ONE_LINE | DT_END_ELLIPSIS,
                                   [LABEL_CENTRED] = ONE_LINE | DT_CENTER,
                                   [LABEL_RIGHT] = ONE_LINE | DT_RIGHT};
    painter *p = context;
    RECT box = to_win_rect(l->box);

    IntersectClipRect(p->dc, clip.left, clip.top, clip.right, clip.bottom);
    SetTextColor(p->dc, to_colorref(l->ink));
    draw_text(p, l->font, l->text, &box, formats[l->style] | DT_NOCLIP);
    SelectClipRgn(p->dc, NULL);
    /* The view goes on drawing on the same pixels. */
    GdiFlush();
}

void painter_draw(painter *p, HDC target, rect area, tile_drawer draw, void *context)
{
    for (int top = area.top; top < area.bottom; top += TILE_HEIGHT) {
        for (int left = area.left; left < area.right; left += TILE_WIDTH) {
            const rect tile = rect_overlap(area, rect_sized(left, top, TILE_WIDTH, TILE_HEIGHT));
            /* GDI may still be reading the last tile. */
            GdiFlush();
            SetViewportOrgEx(p->dc, -left, -top, NULL);
            draw(p, (canvas){p->pixels, TILE_WIDTH, tile, NULL}, context);
            BitBlt(target, left, top, rect_width(tile), rect_height(tile), p->dc, left, top,
                   SRCCOPY);
        }
    }
}

static void draw_scene(painter *p, canvas c, void *context)
{
    app_paint(context, c, draw_label, p);
}

void painter_paint(painter *p, app *a, HDC target, rect area)
{
    painter_draw(p, target, area, draw_scene, a);
}

/* The update region's own rectangles, since the one around a cell and the face holds much more. */
void painter_update(painter *p, app *a, HWND window)
{
    union {
        RGNDATA data;
        struct {
            RGNDATAHEADER header;
            RECT rects[MAX_UPDATE_RECTS];
        } list;
    } update;
    HRGN region = CreateRectRgn(0, 0, 0, 0);
    const bool listed = region != NULL && GetUpdateRgn(window, region, FALSE) == COMPLEXREGION &&
                        GetRegionData(region, sizeof update, &update.data) != 0 &&
                        update.list.header.nCount <= MAX_UPDATE_RECTS;
    PAINTSTRUCT paint;

    if (BeginPaint(window, &paint) != NULL) {
        for (DWORD i = 0; i < (listed ? update.list.header.nCount : 1); i++) {
            painter_paint(p, a, paint.hdc,
                          from_win_rect(listed ? update.list.rects[i] : paint.rcPaint));
        }
        EndPaint(window, &paint);
    }
    if (region != NULL) {
        DeleteObject(region);
    }
}
