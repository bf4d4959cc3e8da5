/* Brings pixels and text to the screen through one small tile, so that memory does not grow with
 * the window. */
#ifndef WIN32_PAINTER_H
#define WIN32_PAINTER_H

#include "app/app.h"

#include <windows.h>

typedef struct {
    HDC dc;
    HBITMAP bitmap;
    HGDIOBJ first_bitmap;
    colour *pixels;
    text_language language;
    int text_dpi;            /* the DPI times the Text size */
    HFONT fonts[FONT_COUNT]; /* each made on first use */
} painter;

bool painter_create(painter *p);
void painter_free(painter *p);

/* Fonts that were handed out are gone afterwards. */
void painter_set_type(painter *p, text_language language, int text_dpi);

HFONT painter_font(painter *p, font f);

/* As a text_measurer. */
point painter_measure(painter *p, font f, const char *text, int width);

/* GDI may draw on the tile too, through the painter's DC. */
typedef void (*tile_drawer)(painter *p, canvas c, void *context);
void painter_draw(painter *p, HDC target, rect area, tile_drawer draw, void *context);

void painter_paint(painter *p, app *a, HDC target, rect area);

/* For WM_PAINT. */
void painter_update(painter *p, app *a, HWND window);

#endif
