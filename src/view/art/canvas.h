/* Smooth shapes on plain pixels. GDI cannot smooth edges, and this also runs in tests. */
#ifndef VIEW_CANVAS_H
#define VIEW_CANVAS_H

#include "view/geometry.h"

#include <stddef.h>
#include <stdint.h>

typedef uint32_t colour; /* 0xRRGGBB, as in a 32-bit DIB */

/* A window onto the screen's coordinates: pixels[0] is the top left of `area`. Drawing is clipped
 * to it. With a `trace` in place of pixels, all that would be drawn is hashed into that. */
typedef struct {
    colour *pixels;
    int stride;
    rect area;
    uint64_t *trace;
} canvas;

typedef struct {
    float x;
    float y;
} vec;

/* Maps drawing units onto a canvas. */
typedef struct {
    canvas canvas;
    vec origin;
    float scale;
} pen;

/* 100 units across the height of `box`, from its top left. */
pen pen_in(canvas c, rect box);

canvas canvas_clip(canvas c, rect area);

/* Whether the canvas only traces. If so, it has taken in these words, of four bytes each. */
bool canvas_traces(canvas c, const void *words, size_t size);

/* `amount` is how much of `over`, from 0 to 1. */
colour colour_mix(colour under, colour over, float amount);

/* As WCAG defines it, from 1 to 21. */
double colour_contrast(colour a, colour b);

void canvas_fill(canvas c, rect area, colour paint);

void canvas_frame(canvas c, rect area, int width, colour paint);

/* A frame with mitred corners, lit from the top left. */
void canvas_bevel(canvas c, rect area, int width, colour top_left, colour bottom_right);

/* With smooth round corners. */
void canvas_round(canvas c, rect area, int radius, colour paint);

/* Only the edge of that. */
void canvas_ring(canvas c, rect area, int radius, int width, colour paint);

/* Filled, with an edge `width` thick. */
void canvas_plate(canvas c, rect area, int radius, int width, colour edge, colour inside);

/* Lays a colour thinly over what is there. */
void canvas_wash(canvas c, rect area, colour paint, float amount);

/* Copies all of `source` to a place. Not for a canvas that traces. */
void canvas_copy(canvas c, point at, canvas source);

/* With round ends and joints. One point makes a disc. */
void pen_stroke(pen p, const vec *points, int count, float width, colour paint);

/* A filled polygon, grown by `rounding` on every side. */
void pen_fill(pen p, const vec *points, int count, float rounding, colour paint);

/* A disc shaded like a ball. */
void pen_ball(pen p, vec centre, float radius, colour light, colour dark);

void pen_disc(pen p, vec centre, float radius, colour paint);

void pen_line(pen p, vec from, vec to, float width, colour paint);

/* Writes ARC_POINTS points along an ellipse. Degrees run clockwise from three o'clock. */
enum { ARC_POINTS = 25 };
void arc_points(vec centre, vec radii, float from_degrees, float to_degrees, vec *points);

void pen_arc(pen p, vec centre, vec radii, float from_degrees, float to_degrees, float width,
             colour paint);

#define POINTS(...)                                                                                \
    (const vec[]){__VA_ARGS__}, (int)(sizeof((const vec[]){__VA_ARGS__}) / sizeof(vec))

#endif
