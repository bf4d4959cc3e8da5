#include "view/art/cell_art.h"

#include "text/text.h"
#include "view/art/glyph.h"

#include <stdlib.h>

enum { SMALLEST_WITH_NUMBER_PX = 20, FIRST_RISK_SPRITE = 48, RISK_SPRITES = 101 };

static int bevel_px(rect box)
{
    return max_int(1, (rect_width(box) + 4) / 11);
}

/* A flat cell, with the gap that parts it from its neighbours. */
static rect draw_tile(canvas c, rect box, const theme *t, colour face)
{
    const int gap = max_int(1, (rect_width(box) + 4) / 20);
    const rect tile = {box.left + gap / 2, box.top + gap / 2, box.right - (gap + 1) / 2,
                       box.bottom - (gap + 1) / 2};

    canvas_fill(c, box, t->frame);
    canvas_round(c, tile, (rect_width(box) + 2) / 8, face);
    return tile;
}

/* Like draw_floor, returns a pen for what lies on the cell. */
static pen draw_raised(canvas c, rect box, const theme *t, colour face)
{
    if (t->flat) {
        return pen_in(c, draw_tile(c, box, t, face));
    }
    if (t->plain) {
        canvas_fill(c, box, face);
        canvas_frame(c, rect_inset(box, 1), max_int(1, bevel_px(box) / 2), t->covered_light);
        return pen_in(c, box);
    }
    for (int y = box.top; y < box.bottom; y++) {
        const float lift = 0.22F * (float)(box.bottom - y) / (float)rect_height(box);
        canvas_fill(c, (rect){box.left, y, box.right, y + 1},
                    colour_mix(face, t->covered_light, lift));
    }
    canvas_bevel(c, box, bevel_px(box), t->covered_light, t->covered_shadow);
    return pen_in(c, box);
}

static pen draw_floor(canvas c, rect box, const theme *t, colour floor)
{
    const int line = max_int(1, rect_width(box) / 32);
    const rect inside = {box.left + line, box.top + line, box.right, box.bottom};

    if (t->flat) {
        return pen_in(c, draw_tile(c, box, t, floor));
    }
    canvas_fill(c, box, t->grid);
    canvas_fill(c, inside, floor);
    return pen_in(c, inside);
}

static void draw_mine(pen p, const theme *t, colour body, colour background)
{
    const float reach = t->flat ? 33 : 37;
    const float slant = t->flat ? 23 : 25;

    pen_line(p, (vec){50, 50 - reach}, (vec){50, 50 + reach}, 8, body);
    pen_line(p, (vec){50 - reach, 50}, (vec){50 + reach, 50}, 8, body);
    pen_line(p, (vec){50 - slant, 50 - slant}, (vec){50 + slant, 50 + slant}, 7, body);
    pen_line(p, (vec){50 + slant, 50 - slant}, (vec){50 - slant, 50 + slant}, 7, body);
    pen_ball(p, (vec){50, 50}, t->flat ? 24 : 27,
             t->plain || t->flat ? body : colour_mix(body, 0x9098A4, 0.55F), body);
    pen_disc(p, (vec){41, 40}, 6.5F, t->dark || t->plain || t->flat ? background : 0xFFFFFF);
}

void cell_draw_flag(pen p, const theme *t)
{
    if (t->flat) {
        pen_fill(p, POINTS({37, 23}, {74, 39}, {37, 55}), 4, t->flag);
        pen_line(p, (vec){33, 22}, (vec){33, 79}, 8, t->ink);
        return;
    }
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

/* Small, light and with a percent sign, so that it is never taken for a clue. */
static void label_risk(pen p, cell_look look, colour ink)
{
    const numeral digits = text_int(look.risk_percent);
    const float y = look.estimated ? 58 : 50;
    const bool wide = look.risk_percent >= 10;

    if (look.risk_percent == 100) {
        glyph_draw(p, digits.text, (vec){50, y}, 28, 5.5F, ink);
        return;
    }
    glyph_draw(p, digits.text, (vec){wide ? 36 : 35, y}, 28, 5.5F, ink);
    glyph_draw(p, "%", (vec){wide ? 77 : 65, y}, 28, 3.5F, ink);
    if (look.estimated) {
        glyph_draw(p, "~", (vec){50, 26}, 50, 6, ink);
    }
}

static void draw_risk(canvas c, rect box, const theme *t, cell_look look)
{
    const bool safe = look.risk_percent == 0;
    const colour shade = safe ? t->safe_tint : theme_risk_shade(t, look.risk_percent);
    const colour ink = t->plain ? t->ink : theme_ink_on(shade);
    const rect inside = rect_inset(box, bevel_px(box));
    const pen p = draw_raised(c, box, t, shade);

    if (!t->flat) {
        canvas_fill(c, inside, shade);
    }
    if (t->plain) {
        const int width = rect_width(inside) * look.risk_percent / 100;
        canvas_fill(
            c, rect_sized(inside.left, inside.bottom - bevel_px(box) - 1, width, bevel_px(box) + 1),
            ink);
    }
    if (look.state == MS_FLAG) {
        theme flag_colours = *t;
        flag_colours.ink = flag_colours.flag = ink;
        cell_draw_flag(p, &flag_colours);
    } else if (rect_width(box) >= SMALLEST_WITH_NUMBER_PX) {
        label_risk(p, look, ink);
    } else if (safe) {
        draw_tick(p, 10, ink);
    }
}

static colour covered_colour(const theme *t, cell_look look)
{
    switch (look.highlight) {
    case HIGHLIGHT_SHARED:
        return t->shared_tint;
    case HIGHLIGHT_SAFE:
        return t->safe_tint;
    case HIGHLIGHT_MINE:
        return t->mine_tint;
    default:
        return look.hovered && t->flat ? t->covered_light : t->covered;
    }
}

static colour heated(const theme *t, colour floor, int heat)
{
    return colour_mix(floor, t->dark ? 0xB8560A : 0xFFA033, (float)heat / MAX_HEAT);
}

static void draw_covered(canvas c, rect box, const theme *t, cell_look look)
{
    const colour sunk = t->flat ? colour_mix(t->open, t->covered, 0.3F) : t->open;
    const bool flat_flag = look.muted && look.state == MS_FLAG && !t->plain;
    const pen p = look.sunk || flat_flag
                      ? draw_floor(c, box, t, flat_flag ? heated(t, t->open, look.heat) : sunk)
                      : draw_raised(c, box, t, heated(t, covered_colour(t, look), look.heat));

    if (look.state == MS_FLAG || look.state == MS_WRONG_FLAG) {
        theme faded = *t;
        faded.flag = t->plain ? t->flag : colour_mix(t->flag, t->covered, 0.55F);
        faded.ink = t->plain ? t->ink : colour_mix(t->ink, t->covered, 0.55F);
        cell_draw_flag(p, look.state == MS_WRONG_FLAG || flat_flag ? &faded : t);
    } else if (look.state == MS_QUESTION && look.highlight == HIGHLIGHT_NONE) {
        glyph_draw(look.sunk ? pen_in(c, box) : p, "?", (vec){50, 48}, 50, 12, t->ink);
    }
    if (look.state == MS_WRONG_FLAG) {
        draw_cross(p, 28, 10, t->ink);
    }
}

static void draw_open(canvas c, rect box, const theme *t, cell_look look)
{
    const pen p = draw_floor(c, box, t, t->plain ? t->open : heated(t, t->open, look.heat));
    const bool framed = look.highlight == HIGHLIGHT_CLUE || look.highlight == HIGHLIGHT_SECOND_CLUE;
    const float height = t->flat ? 48 : 53;
    const float weight = t->flat ? 12 : 14.5F;

    if (t->plain) {
        canvas_fill(c,
                    (rect){box.left, box.bottom - bevel_px(box),
                           box.left + rect_width(box) * look.heat / MAX_HEAT, box.bottom},
                    t->ink);
    }
    if (look.state > 0) {
        const bool fades = look.muted && look.heat < MAX_HEAT / 3 && !t->plain && !framed;
        glyph_draw(p, text_int(look.state).text, (vec){50, 50}, framed ? 42 : height,
                   framed ? 12 : weight,
                   colour_mix(t->digits[look.state - 1], t->open, fades ? 0.5F : 0));
    }
}

static void draw_base(canvas c, rect box, const theme *t, cell_look look)
{
    if (ms_is_open(look.state)) {
        draw_open(c, box, t, look);
    } else if (look.state == MS_EXPLODED && look.highlight == HIGHLIGHT_NONE) {
        const colour body = t->plain ? t->open : (t->flat ? t->panel : t->ink);
        draw_mine(draw_floor(c, box, t, t->blast), t, body, t->blast);
    } else if (look.state == MS_MINE && look.highlight == HIGHLIGHT_NONE) {
        const colour floor = t->flat ? colour_mix(t->open, t->covered, 0.5F) : t->open;
        draw_mine(draw_floor(c, box, t, floor), t, t->ink, floor);
    } else if (look.state == MS_FLAG && look.risk_percent == 0) {
        /* Crossed out, as a lost game shows it. On the safe cells' green it would look right. */
        look.state = MS_WRONG_FLAG;
        draw_covered(c, box, t, look);
    } else if (look.risk_percent != NO_RISK && !look.unlabelled) {
        draw_risk(c, box, t, look);
    } else {
        draw_covered(c, box, t, look);
    }
}

/* No colour, tick or cross: nothing here may pass for what is proved. */
static void draw_supposed(pen p, const theme *t, bool as_mine)
{
    for (int dash = 0; dash < 8; dash++) {
        pen_arc(p, (vec){50, 50}, (vec){38, 38}, (float)dash * 45, (float)dash * 45 + 20, 6,
                t->ink);
    }
    if (as_mine) {
        pen_disc(p, (vec){50, 50}, 27, t->ink);
    }
    glyph_draw(p, "?", (vec){50, 49}, 30, 7, as_mine ? t->covered : t->ink);
}

/* A rim of the card's colour sets it off from a digit or a flag. */
static void draw_badge(pen p, const theme *t, highlight which)
{
    for (int rim = 1; rim >= 0; rim--) {
        const float more = 7 * (float)rim;
        if (which == HIGHLIGHT_IDLE_CLICK) {
            pen_disc(p, (vec){77, 23}, 14 + more, rim ? t->card : theme_tone(t, TONE_BAD));
        } else if (which == HIGHLIGHT_UNUSED_FLAG) {
            pen_fill(p, POINTS({74, 56}, {93, 91}, {55, 91}), more,
                     rim ? t->card : theme_tone(t, TONE_WARNING));
        } else {
            pen_fill(p, POINTS({63, 7}, {93, 7}, {93, 37}, {63, 37}), more,
                     rim ? t->card : theme_tone(t, TONE_ACCENT));
        }
    }
}

static void draw_highlight(pen p, const theme *t, cell_look look)
{
    const colour faint = t->plain ? t->ink : colour_mix(t->ink, t->covered, 0.3F);
    const float centre = t->flat ? 50 : 52;

    switch (look.highlight) {
    case HIGHLIGHT_CLUE:
        pen_arc(p, (vec){centre, centre}, (vec){43, 43}, 0, 360, 9, t->pointer);
        break;
    case HIGHLIGHT_SECOND_CLUE:
        pen_stroke(p, POINTS({9, 9}, {91, 9}, {91, 91}, {9, 91}, {9, 9}), 9, t->pointer);
        break;
    case HIGHLIGHT_SHARED:
        pen_disc(p, look.state == MS_FLAG ? (vec){78, 74} : (vec){50, 50}, 11, t->ink);
        break;
    case HIGHLIGHT_COUNTED:
        pen_line(p, (vec){16, 50}, (vec){50, 16}, 8, faint);
        pen_line(p, (vec){18, 82}, (vec){82, 18}, 8, faint);
        pen_line(p, (vec){50, 84}, (vec){84, 50}, 8, faint);
        break;
    case HIGHLIGHT_SAFE:
        draw_tick(p, look.state == MS_FLAG ? 7 : 12, t->ink);
        break;
    case HIGHLIGHT_MINE:
        draw_cross(p, look.state == MS_FLAG ? 26 : 18, look.state == MS_FLAG ? 7 : 12, t->ink);
        break;
    case HIGHLIGHT_SUPPOSED_SAFE:
    case HIGHLIGHT_SUPPOSED_MINE:
        draw_supposed(p, t, look.highlight == HIGHLIGHT_SUPPOSED_MINE);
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
    case HIGHLIGHT_IDLE_CLICK:
    case HIGHLIGHT_UNUSED_FLAG:
    case HIGHLIGHT_MISSED_CHORD:
        draw_badge(p, t, look.highlight);
        break;
    default:
        break;
    }
}

/* Arrowheads in the corners, which no circle, box or cursor resembles. */
static void draw_corners(pen p, colour paint)
{
    for (int i = 0; i < 4; i++) {
        const vec at = {i & 1 ? 100 : 0, i & 2 ? 100 : 0};
        pen_fill(p, POINTS(at, {i & 1 ? 66 : 34, at.y}, {at.x, i & 2 ? 66 : 34}), 0, paint);
    }
}

void sprite_cache_clear(sprite_cache *cache)
{
    for (int i = 0; i < SPRITE_COUNT; i++) {
        free(cache->sprites[i]);
    }
    *cache = (sprite_cache){0};
}

uint32_t cell_look_code(cell_look look)
{
    _Static_assert(HIGHLIGHT_COUNT <= 1 << 4, "a highlight has four bits of the code");
    const uint32_t switches =
        (uint32_t)(look.estimated | look.unlabelled << 1 | look.sunk << 2 | look.hovered << 3 |
                   look.outlined << 4 | look.cursor << 5 | look.muted << 6);

    return look.state | (uint32_t)look.highlight << 4 | (uint32_t)(look.risk_percent + 1) << 8 |
           (uint32_t)look.heat << 15 | switches << 19;
}

/* Negative for a look too rare to keep. */
static int sprite_index(cell_look look)
{
    if (look.highlight != HIGHLIGHT_NONE || look.heat > 0) {
        return -1;
    }
    if (look.muted) {
        return SPRITE_COUNT - 2 - look.state;
    }
    if (look.risk_percent == NO_RISK || look.unlabelled) {
        return look.state * 3 + (look.sunk ? 2 : look.hovered);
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
    canvas sprite = {cache->sprites[index], size, {0, 0, size, size}, NULL};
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
    const int odd_gap = t->flat ? max_int(1, (rect_width(box) + 4) / 20) % 2 : 0;
    const rect face = {box.left, box.top, box.right - odd_gap, box.bottom - odd_gap};

    if (rect_is_empty(clipped.area)) {
        return;
    }
    if (cache == NULL || !draw_from_cache(clipped, box, t, look, cache)) {
        draw_base(clipped, box, t, look);
        draw_highlight(pen_in(clipped, face), t, look);
    }
    if (look.cursor) {
        canvas_frame(clipped, face, bevel_px(box) + 1, t->open);
        canvas_frame(clipped, face, bevel_px(box), t->ink);
    }
    if (look.outlined) {
        draw_corners(pen_in(clipped, face), t->pointer);
    }
}
