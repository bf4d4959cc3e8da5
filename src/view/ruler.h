/* Turns dips and texts into pixels. */
#ifndef VIEW_RULER_H
#define VIEW_RULER_H

#include "formats/hash.h"
#include "view/type.h"

enum { KEPT_MEASURES = 1024 };

typedef struct {
    int dpi;
    int text_percent; /* Windows's Text size */
    text_measurer measure;
    void *context;
    struct {
        uint64_t key;
        point size;
    } kept[KEPT_MEASURES];
} ruler;

static inline int ruler_px(const ruler *r, int dip)
{
    return dip_to_px(dip, r->dpi);
}

/* For what grows with the text. */
static inline int ruler_text_px(const ruler *r, int dip)
{
    return dip_to_px(dip, r->dpi * r->text_percent / 100);
}

/* As a text_measurer, but remembered. NULL or an empty text has no size. */
point ruler_measure(ruler *r, font f, const char *text, int width);

int ruler_line(ruler *r, font f);

/* Call when the fonts change. */
void ruler_forget(ruler *r);

#endif
