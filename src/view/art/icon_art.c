#include "view/art/icon_art.h"

enum { MAX_POINTS = 10, MAX_STROKES = 3, FILLED = 0, ARC = -1 };

/* A line through `count` points in a square of 100. A negative count makes an arc, whose points are
 * its centre, its radii, and its ends in tens of degrees. */
typedef struct {
    int8_t count;
    int8_t width;
    int8_t xy[2 * MAX_POINTS];
} stroke;

static const stroke icons[ICON_COUNT][MAX_STROKES] = {
    [ICON_PLAY] = {{3, FILLED, {37, 29, 72, 50, 37, 71}}},
    [ICON_PAUSE] = {{2, 12, {39, 33, 39, 67}}, {2, 12, {61, 33, 61, 67}}},
    [ICON_PREVIOUS] = {{3, 7, {58, 31, 39, 50, 58, 69}}},
    [ICON_NEXT] = {{3, 7, {42, 31, 61, 50, 42, 69}}},
    [ICON_CLOSE] = {{2, 6, {33, 33, 67, 67}}, {2, 6, {67, 33, 33, 67}}},
    [ICON_BACK] = {{3, 6, {47, 29, 26, 50, 47, 71}}, {2, 6, {27, 50, 75, 50}}},
    [ICON_UNDO] = {{3, 6, {40, 25, 26, 39, 40, 53}},
                   {2, 6, {27, 39, 56, 39}},
                   {ARC, 6, {56, 56, 18, 17, -9, 11}}},
    [ICON_HINT] = {{ARC, 6, {50, 41, 19, 19, 13, 41}},
                   {4, 6, {38, 56, 41, 66, 59, 66, 62, 56}},
                   {2, 6, {44, 77, 56, 77}}},
    [ICON_FLAG] = {{2, 6, {34, 25, 34, 77}}, {3, FILLED, {35, 25, 72, 41, 35, 57}}},
    [ICON_TICK] = {{3, 10, {26, 53, 43, 69, 75, 33}}},
    [ICON_STAR] = {{10, FILLED, {50, 21, 58, 41, 79, 42, 63, 56, 68, 77,
                                 50, 65, 32, 77, 37, 56, 21, 42, 42, 41}}},
    [ICON_STAR_OUTLINE] = {{10, 4, {50, 23, 58, 41, 77, 43, 63, 56, 67, 75,
                                    50, 65, 33, 75, 37, 56, 23, 43, 42, 41}},
                           {2, 4, {42, 41, 50, 23}}},
    [ICON_CLOCK] = {{ARC, 7, {50, 50, 29, 29, 0, 36}}, {3, 7, {50, 35, 50, 51, 61, 58}}},
    [ICON_POINTER] = {{5, 7, {33, 22, 33, 70, 47, 58, 67, 56, 33, 22}}, {2, 7, {48, 59, 57, 79}}},
    [ICON_DISC] = {{1, 52, {50, 50}}},
    [ICON_RING] = {{ARC, 9, {50, 50, 22, 22, 0, 36}}},
    [ICON_TRIANGLE] = {{3, FILLED, {50, 24, 77, 73, 23, 73}}},
    [ICON_SQUARE] = {{4, FILLED, {29, 29, 71, 29, 71, 71, 29, 71}}},
    [ICON_DOWN] = {{3, 5, {37, 45, 50, 58, 63, 45}}},
    [ICON_UP] = {{3, 5, {37, 57, 50, 44, 63, 57}}},
    [ICON_MENU] = {{2, 5, {27, 33, 73, 33}}, {2, 5, {27, 50, 73, 50}}, {2, 5, {27, 67, 73, 67}}},
    [ICON_MORE] = {{1, 10, {31, 50}}, {1, 10, {50, 50}}, {1, 10, {69, 50}}},
    [ICON_COPY] = {{5, 5, {40, 38, 72, 38, 72, 74, 40, 74, 40, 38}},
                   {3, 5, {28, 62, 28, 26, 60, 26}}},
    [ICON_CALENDAR] = {{5, 5, {26, 28, 74, 28, 74, 74, 26, 74, 26, 28}},
                       {2, 5, {26, 41, 74, 41}},
                       {1, 13, {60, 60}}},
    [ICON_BOOK] = {{10, 5, {50, 34, 38, 28, 22, 28, 22, 68, 38, 68,
                            50, 74, 62, 68, 78, 68, 78, 28, 62, 28}},
                   {3, 5, {62, 28, 50, 34, 50, 74}}},
    [ICON_CHART] = {{4, 5, {24, 69, 42, 48, 54, 59, 75, 34}}, {3, 5, {60, 33, 76, 33, 76, 49}}},
    [ICON_LIST] = {{5, 5, {25, 28, 75, 28, 75, 72, 25, 72, 25, 28}},
                   {4, 5, {25, 43, 75, 43, 75, 58, 25, 58}},
                   {2, 5, {41, 28, 41, 72}}},
    [ICON_GEAR] = {{7, 5, {36, 26, 64, 26, 78, 50, 64, 74, 36, 74, 22, 50, 36, 26}},
                   {ARC, 5, {50, 50, 9, 9, 0, 36}}}};

static void draw_stroke(pen p, const stroke *s, colour ink)
{
    vec points[MAX_POINTS];

    for (int i = 0; i < MAX_POINTS; i++) {
        points[i] = (vec){s->xy[2 * i], s->xy[2 * i + 1]};
    }
    if (s->count < 0) {
        pen_arc(p, points[0], points[1], points[2].x * 10, points[2].y * 10, s->width, ink);
    } else if (s->width == FILLED) {
        pen_fill(p, points, s->count, 2, ink);
    } else {
        pen_stroke(p, points, s->count, s->width, ink);
    }
}

void icon_draw(canvas c, rect box, icon which, colour ink)
{
    const pen p = pen_in(c, rect_centred(box, rect_height(box), rect_height(box)));

    for (int i = 0; i < MAX_STROKES && icons[which][i].count != 0 && !rect_is_empty(box); i++) {
        draw_stroke(p, &icons[which][i], ink);
    }
}
