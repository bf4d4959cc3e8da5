#include "view/art/canvas.h"

#include <math.h>
#include <string.h>

static colour *pixel_at(canvas c, int x, int y)
{
    return c.pixels + (y - c.area.top) * c.stride + (x - c.area.left);
}

pen pen_in(canvas c, rect box)
{
    return (pen){c, {(float)box.left, (float)box.top}, (float)rect_height(box) / 100};
}

canvas canvas_clip(canvas c, rect area)
{
    const rect kept = rect_overlap(c.area, area);

    if (rect_is_empty(kept)) {
        return (canvas){c.pixels, c.stride, {0}, c.trace};
    }
    return (canvas){c.trace == NULL ? pixel_at(c, kept.left, kept.top) : NULL, c.stride, kept,
                    c.trace};
}

bool canvas_traces(canvas c, const void *words, size_t size)
{
    for (size_t i = 0; c.trace != NULL && i < size; i += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + i, sizeof word);
        *c.trace = (*c.trace ^ *c.trace >> 29 ^ word ^ 1ULL << 32) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return c.trace != NULL;
}

/* Whether there is nothing to draw within `r`. */
static bool is_spared(canvas c, rect r, colour paint, float detail)
{
    const struct {
        rect r;
        colour paint;
        float detail;
    } stroke = {r, paint, detail};

    return rect_is_empty(r) || (c.trace != NULL && canvas_traces(c, &stroke, sizeof stroke));
}

colour colour_mix(colour under, colour over, float amount)
{
    const uint32_t part = (uint32_t)(amount * 256 + 0.5F);
    const uint32_t red_blue = (under & 0xFF00FF) * (256 - part) + (over & 0xFF00FF) * part;
    const uint32_t green = (under & 0xFF00) * (256 - part) + (over & 0xFF00) * part;
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static double luminance(colour paint)
{
    static const double weights[3] = {0.0722, 0.7152, 0.2126};
    double sum = 0;

    for (int i = 0; i < 3; i++) {
        const double level = (paint >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double colour_contrast(colour a, colour b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}

void canvas_fill(canvas c, rect area, colour paint)
{
    const rect r = rect_overlap(c.area, area);

    if (is_spared(c, r, paint, 0)) {
        return;
    }
    for (int y = r.top; y < r.bottom; y++) {
        colour *row = pixel_at(c, r.left, y);
        for (int x = 0; x < rect_width(r); x++) {
            row[x] = paint;
        }
    }
}

void canvas_frame(canvas c, rect area, int width, colour paint)
{
    canvas_bevel(c, area, width, paint, paint);
}

void canvas_bevel(canvas c, rect area, int width, colour top_left, colour bottom_right)
{
    const colour mitre = colour_mix(top_left, bottom_right, 0.5F);

    for (int i = 0; i < width; i++) {
        const rect r = rect_inset(area, i);
        canvas_fill(c, (rect){r.left, r.top, r.right, r.top + 1}, top_left);
        canvas_fill(c, (rect){r.left, r.top, r.left + 1, r.bottom}, top_left);
        canvas_fill(c, (rect){r.left, r.bottom - 1, r.right, r.bottom}, bottom_right);
        canvas_fill(c, (rect){r.right - 1, r.top, r.right, r.bottom}, bottom_right);
        canvas_fill(c, rect_sized(r.right - 1, r.top, 1, 1), mitre);
        canvas_fill(c, rect_sized(r.left, r.bottom - 1, 1, 1), mitre);
    }
}

/* The part of a disc, as wide as `corner`, that is outside a hole. */
static void round_corner(canvas c, rect corner, vec centre, int hole, colour paint)
{
    const rect r = rect_overlap(c.area, corner);

    if (is_spared(c, r, paint, (float)hole + centre.x + centre.y)) {
        return;
    }
    for (int y = r.top; y < r.bottom; y++) {
        for (int x = r.left; x < r.right; x++) {
            const vec gap = {(float)x + 0.5F - centre.x, (float)y + 0.5F - centre.y};
            const float distance = sqrtf(gap.x * gap.x + gap.y * gap.y);
            const float outer = (float)rect_width(corner) + 0.5F - distance;
            const float inner = hole > 0 ? distance + 0.5F - (float)hole : 1;
            const float amount = outer < inner ? outer : inner;
            if (amount > 0) {
                colour *pixel = pixel_at(c, x, y);
                *pixel = amount >= 1 ? paint : colour_mix(*pixel, paint, amount);
            }
        }
    }
}

static void round_corners(canvas c, rect core, int r, int hole, colour paint)
{
    for (int i = 0; i < 4; i++) {
        const point centre = {i & 1 ? core.right : core.left, i & 2 ? core.bottom : core.top};
        round_corner(c, rect_sized(centre.x - (i & 1 ? 0 : r), centre.y - (i & 2 ? 0 : r), r, r),
                     (vec){(float)centre.x, (float)centre.y}, hole, paint);
    }
}

void canvas_round(canvas c, rect area, int radius, colour paint)
{
    const int r = clamp_int(radius, 0, min_int(rect_width(area), rect_height(area)) / 2);
    const rect core = rect_inset(area, r);

    canvas_fill(c, (rect){area.left, core.top, area.right, core.bottom}, paint);
    canvas_fill(c, (rect){core.left, area.top, core.right, core.top}, paint);
    canvas_fill(c, (rect){core.left, core.bottom, core.right, area.bottom}, paint);
    round_corners(c, core, r, 0, paint);
}

void canvas_ring(canvas c, rect area, int radius, int width, colour paint)
{
    const int r = clamp_int(radius, 0, min_int(rect_width(area), rect_height(area)) / 2);
    const rect core = rect_inset(area, r);

    canvas_fill(c, (rect){core.left, area.top, core.right, area.top + width}, paint);
    canvas_fill(c, (rect){core.left, area.bottom - width, core.right, area.bottom}, paint);
    canvas_fill(c, (rect){area.left, core.top, area.left + width, core.bottom}, paint);
    canvas_fill(c, (rect){area.right - width, core.top, area.right, core.bottom}, paint);
    round_corners(c, core, r, r - width, paint);
}

void canvas_plate(canvas c, rect area, int radius, int width, colour edge, colour inside)
{
    canvas_round(c, area, radius, inside);
    canvas_ring(c, area, radius, width, edge);
}

void canvas_wash(canvas c, rect area, colour paint, float amount)
{
    const rect r = rect_overlap(c.area, area);

    if (is_spared(c, r, paint, amount)) {
        return;
    }
    for (int y = r.top; y < r.bottom; y++) {
        for (int x = r.left; x < r.right; x++) {
            *pixel_at(c, x, y) = colour_mix(*pixel_at(c, x, y), paint, amount);
        }
    }
}

void canvas_copy(canvas c, point at, canvas source)
{
    const rect r = rect_overlap(
        c.area, rect_sized(at.x, at.y, rect_width(source.area), rect_height(source.area)));

    for (int y = r.top; y < r.bottom && r.left < r.right; y++) {
        memcpy(pixel_at(c, r.left, y), source.pixels + (y - at.y) * source.stride + (r.left - at.x),
               (size_t)rect_width(r) * sizeof(colour));
    }
}

static rect bounds_of(pen p, const vec *points, int count, float margin)
{
    rect bounds = {0};

    for (int i = 0; i < count; i++) {
        const rect spot = rect_sized((int)(p.origin.x + points[i].x * p.scale),
                                     (int)(p.origin.y + points[i].y * p.scale), 1, 1);
        bounds = rect_span(bounds, rect_inset(spot, -(int)(margin * p.scale) - 2));
    }
    return rect_overlap(bounds, p.canvas.area);
}

static vec to_units(pen p, int x, int y)
{
    return (vec){((float)x + 0.5F - p.origin.x) / p.scale,
                 ((float)y + 0.5F - p.origin.y) / p.scale};
}

/* Negative inside a closed outline. */
static float distance_to(const vec *points, int count, bool closed, vec at)
{
    float nearest = 1e9F;
    bool inside = false;

    for (int i = 0; i < count; i++) {
        const vec a = points[i];
        const vec b = i + 1 < count ? points[i + 1] : points[closed ? 0 : i];
        const vec edge = {b.x - a.x, b.y - a.y};
        const vec from = {at.x - a.x, at.y - a.y};
        float along =
            (from.x * edge.x + from.y * edge.y) / (edge.x * edge.x + edge.y * edge.y + 1e-6F);
        along = along < 0 ? 0 : along;
        along = along > 1 ? 1 : along;
        const vec gap = {from.x - along * edge.x, from.y - along * edge.y};
        const float square = gap.x * gap.x + gap.y * gap.y;
        nearest = square < nearest ? square : nearest;
        if (closed && (a.y > at.y) != (b.y > at.y) && from.x < edge.x * from.y / edge.y) {
            inside = !inside;
        }
    }
    return inside ? -sqrtf(nearest) : sqrtf(nearest);
}

/* A pixel is covered by as much as the edge is past its centre. */
static void cover(pen p, int x, int y, float outside, colour paint)
{
    const float amount = 0.5F - outside * p.scale;

    if (amount > 0) {
        colour *pixel = pixel_at(p.canvas, x, y);
        *pixel = amount >= 1 ? paint : colour_mix(*pixel, paint, amount);
    }
}

static void draw_path(pen p, const vec *points, int count, bool closed, float reach, colour paint)
{
    const rect r = bounds_of(p, points, count, reach);

    if (is_spared(p.canvas, r, paint, closed ? -1 - reach : reach)) {
        canvas_traces(p.canvas, (const float[]){p.origin.x, p.origin.y, p.scale},
                      3 * sizeof(float));
        canvas_traces(p.canvas, points, (size_t)count * sizeof *points);
        return;
    }
    for (int y = r.top; y < r.bottom; y++) {
        for (int x = r.left; x < r.right; x++) {
            cover(p, x, y, distance_to(points, count, closed, to_units(p, x, y)) - reach, paint);
        }
    }
}

void pen_stroke(pen p, const vec *points, int count, float width, colour paint)
{
    draw_path(p, points, count, false, width / 2, paint);
}

void pen_fill(pen p, const vec *points, int count, float rounding, colour paint)
{
    draw_path(p, points, count, true, rounding, paint);
}

void pen_ball(pen p, vec centre, float radius, colour light, colour dark)
{
    const vec shine = {centre.x - radius * 0.35F, centre.y - radius * 0.4F};
    const rect r = bounds_of(p, &centre, 1, radius);

    if (is_spared(p.canvas, r, light ^ dark << 8, radius)) {
        return;
    }
    for (int y = r.top; y < r.bottom; y++) {
        for (int x = r.left; x < r.right; x++) {
            const vec at = to_units(p, x, y);
            const float shade = distance_to(&shine, 1, false, at) / (radius * 1.35F);
            cover(p, x, y, distance_to(&centre, 1, false, at) - radius,
                  colour_mix(light, dark, shade < 1 ? shade : 1));
        }
    }
}

void pen_disc(pen p, vec centre, float radius, colour paint)
{
    draw_path(p, &centre, 1, false, radius, paint);
}

void pen_line(pen p, vec from, vec to, float width, colour paint)
{
    pen_stroke(p, POINTS(from, to), width, paint);
}

void arc_points(vec centre, vec radii, float from_degrees, float to_degrees, vec *points)
{
    for (int i = 0; i < ARC_POINTS; i++) {
        const float degrees =
            from_degrees + (to_degrees - from_degrees) * (float)i / (ARC_POINTS - 1);
        points[i] = (vec){centre.x + radii.x * cosf(degrees * 0.01745329F),
                          centre.y + radii.y * sinf(degrees * 0.01745329F)};
    }
}

void pen_arc(pen p, vec centre, vec radii, float from_degrees, float to_degrees, float width,
             colour paint)
{
    vec points[ARC_POINTS];

    arc_points(centre, radii, from_degrees, to_degrees, points);
    pen_stroke(p, points, ARC_POINTS, width, paint);
}
