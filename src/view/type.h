/* Text on screen. The host has the fonts, so it measures and draws; the view says what and where.
 */
#ifndef VIEW_TYPE_H
#define VIEW_TYPE_H

#include "view/art/canvas.h"

typedef enum {
    FONT_BODY,
    FONT_SMALL,
    FONT_LEAD,
    FONT_STRONG,
    FONT_HEADING,
    FONT_TITLE,
    FONT_COUNT
} font;

/* The height of the letters, before the DPI and the Text size setting. */
static inline int font_dip(font f)
{
    static const int sizes[FONT_COUNT] = {14, 12, 20, 14, 20, 28};
    return sizes[f];
}

static inline bool font_is_bold(font f)
{
    return f >= FONT_STRONG;
}

typedef enum {
    LABEL_WRAPPED, /* from the top left */
    LABEL_LEFT,    /* these three are one line, in the middle of the box's height */
    LABEL_CENTRED,
    LABEL_RIGHT
} label_style;

/* Text is UTF-8, and an ampersand in it is only that. */
typedef struct {
    rect box;
    font font;
    label_style style;
    colour ink;
    const char *text;
} label;

/* Draws on the pixels of the canvas in hand, within `clip`, before it returns. */
typedef void (*label_drawer)(void *context, const label *l, rect clip);

/* The size of text that is wrapped to `width`, or on one line if that is 0. */
typedef point (*text_measurer)(void *context, font f, const char *text, int width);

#endif
