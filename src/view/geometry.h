/* Rectangles in pixels. `right` and `bottom` are just outside. */
#ifndef VIEW_GEOMETRY_H
#define VIEW_GEOMETRY_H

#include <stdbool.h>

typedef struct {
    int x;
    int y;
} point;

typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} rect;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `least` wins if the limits cross. */
static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static inline rect rect_sized(int left, int top, int width, int height)
{
    return (rect){left, top, left + width, top + height};
}

static inline int rect_width(rect r)
{
    return r.right - r.left;
}

static inline int rect_height(rect r)
{
    return r.bottom - r.top;
}

static inline bool rect_is_empty(rect r)
{
    return r.left >= r.right || r.top >= r.bottom;
}

static inline bool rect_holds(rect r, point p)
{
    return p.x >= r.left && p.x < r.right && p.y >= r.top && p.y < r.bottom;
}

static inline bool rect_equal(rect a, rect b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool point_equal(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline point rect_size(rect r)
{
    return (point){rect_width(r), rect_height(r)};
}

static inline rect rect_moved(rect r, int x, int y)
{
    return (rect){r.left + x, r.top + y, r.right + x, r.bottom + y};
}

/* A rectangle of this size in the middle of another. */
static inline rect rect_centred(rect r, int width, int height)
{
    return rect_sized(r.left + (rect_width(r) - width) / 2, r.top + (rect_height(r) - height) / 2,
                      width, height);
}

/* A dip is a pixel at 96 DPI. */
static inline int dip_to_px(int dip, int dpi)
{
    return (dip * dpi + 48) / 96;
}

static inline rect rect_inset(rect r, int by)
{
    return (rect){r.left + by, r.top + by, r.right - by, r.bottom - by};
}

static inline rect rect_overlap(rect a, rect b)
{
    return (rect){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                  min_int(a.bottom, b.bottom)};
}

static inline bool rect_meets(rect a, rect b)
{
    return !rect_is_empty(rect_overlap(a, b));
}

/* The smallest rectangle around both. */
static inline rect rect_span(rect a, rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    return (rect){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                  max_int(a.bottom, b.bottom)};
}

#endif
