#include "view/art/glyph.h"

#include <string.h>

enum { MAX_SEGMENTS = 4, ADVANCE = 92 };

/* An arc, or a single point if it has no radius. Each joins the one before. A glyph is 100 high,
 * centred on x = 0. */
typedef struct {
    int16_t x, y, radius_x, radius_y, from_degrees, to_degrees;
} segment;

#define AT(x, y)                                                                                   \
    {                                                                                              \
        x, y, 0, 0, 0, 0                                                                           \
    }

static const char characters[] = "0123456789?~%-";

static const struct {
    int count;
    segment segments[MAX_SEGMENTS];
} glyphs[] = {{3, {{0, 36, 30, 36, 180, 360}, {0, 64, 30, 36, 0, 180}, AT(-30, 36)}},
              {3, {AT(-24, 22), AT(8, 0), AT(8, 100)}},
              {3, {{0, 27, 31, 27, 195, 400}, AT(-32, 100), AT(33, 100)}},
              {2, {{-2, 24, 29, 24, 205, 450}, {-1, 74, 33, 26, 270, 515}}},
              {4, {AT(20, 100), AT(20, 0), AT(-37, 72), AT(39, 72)}},
              {3, {AT(28, 0), AT(-22, 0), {-1, 69, 34, 31, 220, 505}}},
              {3, {{12, 56, 44, 56, 285, 180}, {0, 69, 32, 31, 180, -180}, AT(-32, 69)}},
              {3, {AT(-33, 0), AT(33, 0), AT(-10, 100)}},
              {2, {{0, 23, 27, 23, 90, 450}, {0, 73, 33, 27, 270, 630}}},
              {3, {{-12, 44, 44, 56, 105, 0}, {0, 31, 32, 31, 0, -360}, AT(32, 31)}},
              {3, {{0, 24, 28, 24, 190, 410}, AT(0, 55), AT(0, 64)}},
              {2, {{-15, 54, 15, 12, 180, 345}, {15, 46, 15, 12, 165, 0}}},
              {2, {AT(22, 0), AT(-22, 100)}},
              {2, {AT(-22, 54), AT(22, 54)}}};

static void draw_one(pen p, char character, float weight, colour paint)
{
    const size_t index = (size_t)(strchr(characters, character) - characters);
    vec points[MAX_SEGMENTS * ARC_POINTS];
    int count = 0;

    for (int i = 0; i < glyphs[index].count; i++) {
        const segment s = glyphs[index].segments[i];
        arc_points((vec){s.x, s.y}, (vec){s.radius_x, s.radius_y}, s.from_degrees, s.to_degrees,
                   points + count);
        count += s.radius_x != 0 ? ARC_POINTS : 1;
    }
    pen_stroke(p, points, count, weight, paint);
    if (character == '?') {
        pen_disc(p, (vec){0, 100}, weight * 0.6F, paint);
    } else if (character == '%') {
        pen_disc(p, (vec){-27, 14}, weight * 1.3F, paint);
        pen_disc(p, (vec){27, 86}, weight * 1.3F, paint);
    }
}

void glyph_draw(pen p, const char *text, vec centre, float height, float weight, colour paint)
{
    const float shrink = height / 100;
    const float first_x = centre.x - (float)(strlen(text) - 1) * ADVANCE * shrink / 2;
    pen letter = {p.canvas,
                  {p.origin.x + first_x * p.scale, p.origin.y + (centre.y - height / 2) * p.scale},
                  p.scale * shrink};

    for (; *text != '\0'; text++) {
        draw_one(letter, *text, weight / shrink, paint);
        letter.origin.x += ADVANCE * letter.scale;
    }
}
