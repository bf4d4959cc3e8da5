#include "ui/cell_art.h"

#include "ui/old_text.h"
#include "ui/glyph.h"

#include <stdlib.h>

enum { SMALLEST_WITH_NUMBER_PX = 20, FIRST_RISK_SPRITE = 32, RISK_SPRITES = 101 };

static int bevel_px(rect box)
{
    return max_int(1, (rect_width(box) + 4) / 11);
}

static void draw_raised(canvas c, rect box, const theme *t, colour face)
{
    if (t->plain) {
        canvas_fill(c, box, face);
        canvas_frame(c, rect_inset(box, 1), max_int(1, bevel_px(box) / 2), t->covered_light);
        return;
    }
    for (int y = box.top; y < box.bottom; y++) {
        const float lift = 0.22F * (float)(box.bottom - y) / (float)rect_height(box);
        canvas_fill(c, (rect){box.left, y, box.right, y + 1},
                    colour_mix(face, t->covered_light, lift));
    }
    canvas_bevel(c, box, bevel_px(box), t->covered_light, t->covered_shadow);
}

/* Returns a pen for the part inside the grid lines. */
static pen draw_flat(canvas c, rect box, const theme *t, colour floor)
{
    const int line = max_int(1, rect_width(box) / 32);
    const rect inside = {box.left + line, box.top + line, box.right, box.bottom};

    canvas_fill(c, box, t->grid);
    canvas_fill(c, inside, floor);
    return pen_in(c, inside);
}

static void draw_mine(pen p, const theme *t, colour body, colour background)
{
    pen_line(p, (vec){50, 13}, (vec){50, 87}, 8, body);
    pen_line(p, (vec){13, 50}, (vec){87, 50}, 8, body);
    pen_line(p, (vec){25, 25}, (vec){75, 75}, 7, body);
    pen_line(p, (vec){75, 25}, (vec){25, 75}, 7, body);
    pen_ball(p, (vec){50, 50}, 27, t->plain ? body : colour_mix(body, 0x9098A4, 0.55F), body);
    pen_disc(p, (vec){41, 40}, 6.5F, t->dark || t->plain ? background : 0xFFFFFF);
}

void cell_draw_flag(pen p, const theme *t)
{
    pen_fill(p, POINTS({30, 79}, {41, 70}, {67, 70}, {76, 79}), 2, t->ink);
    pen_line(p, (vec){55, 21}, (vec){55, 72}, 7.5F, t->ink);
    pen_fill(p, POINTS({57, 18}, {57, 54}, {21, 36}), 2, t->flag);
}

static void draw_cross(pen p, float reach, float width, colour paint)
{
    pen_line(p, (vec){50 - reach, 50 - reach}, (vec){50 + reach, 50 + reach}, width, paint);
    pen_line(p, (vec){50 + reach, 50 - reach}, (vec){50 - reach, 50 + reach}, width, paint);
}

static void draw_tick(pen p, float width, colour paint)
{
    pen_stroke(p, POINTS({29, 53}, {44, 68}, {72, 33}), width, paint);
}

static void draw_risk(canvas c, rect box, const theme *t, cell_look look)
{
    const bool safe = look.risk_percent == 0;
    const colour shade = safe ? t->safe_tint : theme_risk_shade(t, look.risk_percent);
    const colour ink = t->plain ? t->ink : theme_ink_on(shade);
    const rect inside = rect_inset(box, bevel_px(box));
    const pen p = pen_in(c, box);
    numeral label = text_int(look.risk_percent);

    draw_raised(c, box, t, shade);
    canvas_fill(c, inside, shade);
    if (t->plain) {
        const int width = rect_width(inside) * look.risk_percent / 100;
        canvas_fill(c,
                    (rect){inside.left, inside.bottom - bevel_px(box) - 1, inside.left + width,
                           inside.bottom},
                    ink);
    }
    if (look.state == MS_FLAG) {
        theme flag_colours = *t;
        flag_colours.ink = flag_colours.flag = ink;
        cell_draw_flag(p, &flag_colours);
        return;
    }
    if (rect_width(box) >= SMALLEST_WITH_NUMBER_PX) {
        glyph_draw(p, label.text, (vec){50, look.estimated ? 59 : 50},
                   look.risk_percent == 100 ? 28 : 35, 6.5F, ink);
    } else if (safe) {
        draw_tick(p, 10, ink);
    }
    if (look.estimated) {
        glyph_draw(p, "~", (vec){50, 26}, 50, 6, ink);
    }
}

static void draw_covered(canvas c, rect box, const theme *t, cell_look look)
{
    const colour tints[] = {[HIGHLIGHT_SHARED] = t->shared_tint,
                            [HIGHLIGHT_SAFE] = t->safe_tint,
                            [HIGHLIGHT_MINE] = t->mine_tint};
    const bool tinted = look.highlight >= HIGHLIGHT_SHARED && look.highlight <= HIGHLIGHT_MINE;
    const pen p = pen_in(c, box);

    if (look.sunk) {
        draw_flat(c, box, t, t->open);
    } else {
        draw_raised(c, box, t, tinted ? tints[look.highlight] : t->covered);
    }
    if (look.state == MS_FLAG || look.state == MS_WRONG_FLAG) {
        theme faded = *t;
        faded.flag = t->plain ? t->flag : colour_mix(t->flag, t->covered, 0.55F);
        faded.ink = t->plain ? t->ink : colour_mix(t->ink, t->covered, 0.55F);
        cell_draw_flag(p, look.state == MS_WRONG_FLAG ? &faded : t);
    } else if (look.state == MS_QUESTION && look.highlight == HIGHLIGHT_NONE) {
        glyph_draw(p, "?", (vec){50, 48}, 50, 12, t->ink);
    }
    if (look.state == MS_WRONG_FLAG) {
        draw_cross(p, 28, 10, t->ink);
    }
}

static void draw_base(canvas c, rect box, const theme *t, cell_look look)
{
    if (ms_is_open(look.state)) {
        const pen p = draw_flat(c, box, t, t->open);
        const bool framed =
            look.highlight == HIGHLIGHT_CLUE || look.highlight == HIGHLIGHT_SECOND_CLUE;
        if (look.state > 0) {
            glyph_draw(p, text_int(look.state).text, (vec){50, 50}, framed ? 42 : 53,
                       framed ? 12 : 14.5F, t->digits[look.state - 1]);
        }
    } else if (look.state == MS_EXPLODED && look.highlight == HIGHLIGHT_NONE) {
        draw_mine(draw_flat(c, box, t, t->blast), t, t->plain ? t->open : t->ink, t->blast);
    } else if (look.state == MS_MINE && look.highlight == HIGHLIGHT_NONE) {
        draw_mine(draw_flat(c, box, t, t->open), t, t->ink, t->open);
    } else if (look.risk_percent != NO_RISK) {
        draw_risk(c, box, t, look);
    } else {
        draw_covered(c, box, t, look);
    }
}

static void draw_highlight(canvas c, rect box, const theme *t, cell_look look)
{
    const pen p = pen_in(c, box);
    const colour faint = t->plain ? t->ink : colour_mix(t->ink, t->covered, 0.3F);

    switch (look.highlight) {
    case HIGHLIGHT_CLUE:
        pen_arc(p, (vec){52, 52}, (vec){43, 43}, 0, 360, 9, t->accent);
        break;
    case HIGHLIGHT_SECOND_CLUE:
        pen_stroke(p, POINTS({11, 11}, {93, 11}, {93, 93}, {11, 93}, {11, 11}), 9, t->accent);
        break;
    case HIGHLIGHT_SHARED:
        pen_disc(p, (vec){50, 50}, 11, t->ink);
        break;
    case HIGHLIGHT_SAFE:
        draw_tick(p, look.state == MS_FLAG ? 7 : 12, t->ink);
        break;
    case HIGHLIGHT_MINE:
        draw_cross(p, look.state == MS_FLAG ? 26 : 18, look.state == MS_FLAG ? 7 : 12, t->ink);
        break;
    case HIGHLIGHT_KNOWN_SAFE:
        draw_tick(p, 5, faint);
        break;
    case HIGHLIGHT_KNOWN_MINE:
        draw_cross(p, 16, 5, faint);
        break;
    case HIGHLIGHT_START:
        pen_arc(p, (vec){50, 50}, (vec){24, 24}, 0, 360, 8, t->digits[1]);
        pen_disc(p, (vec){50, 50}, 9, t->digits[1]);
        break;
    case HIGHLIGHT_NONE:
        break;
    }
}

void sprite_cache_clear(sprite_cache *cache)
{
    for (int i = 0; i < SPRITE_COUNT; i++) {
        free(cache->sprites[i]);
    }
    *cache = (sprite_cache){0};
}

/* Negative for a look too rare to keep. */
static int sprite_index(cell_look look)
{
    if (look.highlight != HIGHLIGHT_NONE) {
        return -1;
    }
    if (look.risk_percent == NO_RISK) {
        return (int)look.state * 2 + look.sunk;
    }
    if (look.state == MS_FLAG) {
        return look.risk_percent == 100 ? SPRITE_COUNT - 1 : -1;
    }
    return FIRST_RISK_SPRITE + look.risk_percent + look.estimated * RISK_SPRITES;
}

static bool draw_from_cache(canvas c, rect box, const theme *t, cell_look look, sprite_cache *cache)
{
    const int size = rect_width(box);
    const int index = sprite_index(look);

    if (cache->size_px != size) {
        sprite_cache_clear(cache);
        cache->size_px = size;
    }
    if (index < 0) {
        return false;
    }
    canvas sprite = {cache->sprites[index], size, {0, 0, size, size}};
    if (sprite.pixels == NULL) {
        sprite.pixels = cache->sprites[index] =
            malloc((size_t)size * (size_t)size * sizeof(colour));
        if (sprite.pixels == NULL) {
            return false;
        }
        draw_base(sprite, sprite.area, t, look);
    }
    canvas_copy(c, (point){box.left, box.top}, sprite);
    return true;
}

void cell_draw(canvas c, rect box, const theme *t, cell_look look, sprite_cache *cache)
{
    const canvas clipped = canvas_clip(c, box);

    if (!draw_from_cache(clipped, box, t, look, cache)) {
        draw_base(clipped, box, t, look);
        draw_highlight(clipped, box, t, look);
    }
    if (look.outlined) {
        canvas_frame(clipped, box, bevel_px(box) + 1, t->accent);
    }
    if (look.cursor) {
        canvas_frame(clipped, box, bevel_px(box) + 1, t->open);
        canvas_frame(clipped, box, bevel_px(box), t->ink);
    }
}
