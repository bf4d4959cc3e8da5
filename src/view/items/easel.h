/* What an item is drawn with. */
#ifndef VIEW_EASEL_H
#define VIEW_EASEL_H

#include "view/art/theme.h"
#include "view/layout.h"

/* The same code measures an item and draws it: to measure, `canvas` is empty. */
typedef struct {
    canvas canvas;
    const theme *theme;
    ruler *ruler;
    label_drawer draw_label; /* may be NULL */
    void *context;
    const scene *scene;
    const layout *layout;
    bool hovered;
    bool pushed;
} easel;

static inline bool easel_draws(const easel *e)
{
    return !rect_is_empty(e->canvas.area);
}

static inline int easel_px(const easel *e, int dip)
{
    return ruler_px(e->ruler, dip);
}

static inline int easel_text_px(const easel *e, int dip)
{
    return ruler_text_px(e->ruler, dip);
}

void easel_label(const easel *e, rect box, font f, label_style style, tone ink, const char *text);
void easel_label_in(const easel *e, rect box, font f, label_style style, colour ink,
                    const char *text);

/* Wraps text from the top of `room`, and moves that down past it. */
void easel_paragraph(const easel *e, rect *room, font f, tone ink, const char *text);

/* Of a card, or else of a control. */
int easel_radius(const easel *e, bool of_card);

/* A ground with an edge, which darkens under the pointer. */
void easel_plate(const easel *e, rect box, bool of_card, colour edge, colour inside);

/* A bar that is `amount` full. */
void easel_meter(const easel *e, rect box, float amount, tone fill);

#endif
