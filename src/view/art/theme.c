#include "view/art/theme.h"

static const theme classic_light = {
    .frame = 0xC8CCD3,
    .frame_light = 0xFAFBFD,
    .frame_shadow = 0x848A95,
    .covered = 0xBFC4CD,
    .covered_light = 0xF8FAFD,
    .covered_shadow = 0x7B818D,
    .open = 0xE4E6EA,
    .grid = 0xB0B5BE,
    .digits = {0x1346E0, 0x0F7318, 0xC91414, 0x14147A, 0x7D1212, 0x006D73, 0x101010, 0x5B616B},
    .ink = 0x16181C,
    .flag = 0xE01B1B,
    .blast = 0xF23B30,
    .display = 0x130909,
    .display_lit = 0xFF3526,
    .display_unlit = 0x2A0C0B,
    .face_light = 0xFFF27A,
    .face_dark = 0xFFC400,
    .face_ink = 0x2B2100,
    .panel = 0xF3F4F6,
    .text = 0x1B1D21,
    .faint_text = 0x555B66,
    .control = 0xDEE1E6,
    .primary = 0x1346E0,
    .card = 0xFFFFFF,
    .pointer = 0x8A1BC2,
    .shared_tint = 0x86B9FF,
    .safe_tint = 0x7BDB8A,
    .mine_tint = 0xFF948A,
    .risk_low = 0xFFF6C8,
    .risk_high = 0x9C1420};

static const theme classic_dark = {
    .dark = true,
    .frame = 0x33373E,
    .frame_light = 0x555B66,
    .frame_shadow = 0x15171A,
    .covered = 0x505763,
    .covered_light = 0x7B8493,
    .covered_shadow = 0x282C32,
    .open = 0x22252A,
    .grid = 0x3A3F47,
    .digits = {0x6FB1FF, 0x6BD675, 0xFF7A70, 0xC5A3FF, 0xF2B04C, 0x4FD8D2, 0xF4F4F4, 0xA4ABB6},
    .ink = 0xE9EBEF,
    .flag = 0xFF5A4D,
    .blast = 0xC9261C,
    .display = 0x0D0707,
    .display_lit = 0xFF4636,
    .display_unlit = 0x240C0B,
    .face_light = 0xFFEE70,
    .face_dark = 0xF2B600,
    .face_ink = 0x2B2100,
    .panel = 0x202226,
    .text = 0xECEEF1,
    .faint_text = 0xA9AFB9,
    .control = 0x3A3F47,
    .primary = 0x6FB1FF,
    .card = 0x2C2F35,
    .pointer = 0xFFD44D,
    .shared_tint = 0x2862B8,
    .safe_tint = 0x1F7A37,
    .mine_tint = 0xA8322A,
    .risk_low = 0x4A4636,
    .risk_high = 0xFF9C8A};

theme theme_classic(bool dark)
{
    return dark ? classic_dark : classic_light;
}

/* Moves a colour towards black or white until it stands out from the background. */
static colour with_contrast(colour paint, colour background, double contrast)
{
    for (int step = 0; step < 40 && colour_contrast(paint, background) < contrast; step++) {
        paint = colour_mix(paint, theme_ink_on(background), 0.08F);
    }
    return paint;
}

static void paint_modern_light(theme *t)
{
    t->panel = 0xF3F3F3;
    t->open = 0xFFFFFF;
    t->grid = 0xDADADA;
    t->control = 0xFDFDFD;
    t->text = t->ink = 0x1A1A1A;
    t->faint_text = 0x5D5D5D;
    t->covered = 0xC9CDD4;
    t->flag = t->blast = 0xD6191F;
    t->shared_tint = 0x4D9BFF;
}

static void paint_modern_dark(theme *t)
{
    t->panel = 0x202020;
    t->open = t->card = 0x2B2B2B;
    t->grid = 0x414141;
    t->control = 0x353535;
    t->text = t->ink = 0xF5F5F5;
    t->faint_text = 0xB4B4B4;
    t->covered = 0x565A62;
    t->flag = t->blast = 0xFF8073;
}

theme theme_modern(bool dark, colour accent)
{
    theme t = theme_classic(dark);

    (dark ? paint_modern_dark : paint_modern_light)(&t);
    t.flat = true;
    t.frame = t.panel;
    t.primary = with_contrast(accent, dark ? t.control : t.panel, dark ? 5.5 : 4.6);
    /* Only a breath of the accent, whatever its hue, so that flags and hints keep their colours. */
    t.covered = colour_mix(t.covered, t.primary, dark ? 0.17F : 0.2F);
    t.covered_light = colour_mix(t.covered, 0xFFFFFF, dark ? 0.16F : 0.4F);
    t.covered_shadow = colour_mix(t.covered, 0, 0.14F);
    return t;
}

theme theme_high_contrast(colour window, colour text, colour highlight)
{
    theme t = {
        .dark = theme_ink_on(window) != 0, .plain = true, .primary = text, .pointer = highlight};
    colour *const backgrounds[] = {&t.frame,    &t.covered,       &t.open,       &t.display,
                                   &t.panel,    &t.display_unlit, &t.face_light, &t.face_dark,
                                   &t.control,  &t.shared_tint,   &t.safe_tint,  &t.mine_tint,
                                   &t.risk_low, &t.risk_high,     &t.grid,       &t.card};
    colour *const foregrounds[] = {
        &t.frame_light, &t.frame_shadow, &t.covered_light, &t.covered_shadow, &t.ink,       &t.flag,
        &t.blast,       &t.display_lit,  &t.face_ink,      &t.text,           &t.faint_text};

    for (unsigned i = 0; i < sizeof backgrounds / sizeof *backgrounds; i++) {
        *backgrounds[i] = window;
    }
    for (unsigned i = 0; i < sizeof foregrounds / sizeof *foregrounds; i++) {
        *foregrounds[i] = text;
    }
    for (int i = 0; i < 8; i++) {
        t.digits[i] = text;
    }
    return t;
}

colour theme_page(const theme *t)
{
    return colour_mix(t->panel, t->card, 0.5F);
}

colour theme_tint(const theme *t)
{
    return t->plain ? t->card : colour_mix(t->card, t->primary, t->dark ? 0.13F : 0.09F);
}

colour theme_edge(const theme *t)
{
    return t->plain ? t->text : colour_mix(t->card, t->text, t->dark ? 0.11F : 0.14F);
}

colour theme_tone(const theme *t, tone which)
{
    const colour warning = t->dark ? 0xF2B04C : 0x9D5D00;
    const colour tones[] = {t->text,      t->faint_text, t->primary,
                            t->digits[1], warning,       t->digits[2]};

    return t->plain ? t->text : tones[which];
}

colour theme_risk_shade(const theme *t, int percent)
{
    return colour_mix(t->risk_low, t->risk_high, (float)percent / 100);
}

colour theme_ink_on(colour background)
{
    return colour_contrast(background, 0) > colour_contrast(background, 0xFFFFFF) ? 0 : 0xFFFFFF;
}
