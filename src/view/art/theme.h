/* Every colour that the game draws with. */
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

#include "view/art/canvas.h"

/* What a colour means. Nothing is told by colour alone. */
typedef enum { TONE_PLAIN, TONE_FAINT, TONE_ACCENT, TONE_GOOD, TONE_WARNING, TONE_BAD } tone;

typedef struct {
    bool dark;
    bool flat;  /* Modern: no bevels */
    bool plain; /* high contrast: outlines and two colours in place of shading */
    colour frame;
    colour frame_light;
    colour frame_shadow;
    colour covered;
    colour covered_light;
    colour covered_shadow;
    colour open;
    colour grid;
    colour digits[8];
    colour ink; /* mines, poles and marks */
    colour flag;
    colour blast;
    colour display;
    colour display_lit;
    colour display_unlit;
    colour face_light;
    colour face_dark;
    colour face_ink;
    colour panel; /* behind text */
    colour card;  /* a raised part of the panel, and behind fields and lists */
    colour text;
    colour faint_text;
    colour control;
    colour primary; /* Windows's accent, made to read on the panel */
    colour pointer; /* the coach's circles and frames */
    colour shared_tint;
    colour safe_tint;
    colour mine_tint;
    colour risk_low;
    colour risk_high;
} theme;

/* `accent` is the colour that the player chose in Windows. */
theme theme_modern(bool dark, colour accent);
theme theme_classic(bool dark);

/* From the system's window, text and highlight colours. */
theme theme_high_contrast(colour window, colour text, colour highlight);

/* The ground of a page, and of what stands out on it. */
colour theme_page(const theme *t);
colour theme_tint(const theme *t);

/* The edge of a card or control. */
colour theme_edge(const theme *t);

/* Readable as text on the panel and on cards. */
colour theme_tone(const theme *t, tone which);

/* Its lightness changes steadily with the risk, so that it reads without hue. */
colour theme_risk_shade(const theme *t, int percent);

/* Black or white, whichever reads better. */
colour theme_ink_on(colour background);

#endif
