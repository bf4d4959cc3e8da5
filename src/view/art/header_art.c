#include "view/art/header_art.h"

#include "text/text.h"
#include "view/art/cell_art.h"
#include "view/art/glyph.h"
#include "view/art/icon_art.h"

#include <string.h>

enum { DIGIT_UNITS = 54, DISPLAY_PADDING_UNITS = 7, MINUS_SEGMENTS = 0x40 };

int counter_digit_count(int value)
{
    return max_int(3, (int)strlen(text_int(value).text));
}

static int display_width(int value, int height)
{
    return (counter_digit_count(value) * DIGIT_UNITS + 2 * DISPLAY_PADDING_UNITS) * height / 100;
}

static void draw_segment(pen p, vec a, vec b, colour paint)
{
    const float half = 5;
    const vec along = {a.x < b.x ? half : 0, a.y < b.y ? half : 0};
    const vec gap = {along.x * 0.3F, along.y * 0.3F};
    const vec start = {a.x + gap.x, a.y + gap.y};
    const vec end = {b.x - gap.x, b.y - gap.y};

    pen_fill(p,
             POINTS(start, {start.x + half, start.y + half},
                    {end.x - along.x + along.y, end.y - along.y + along.x}, end,
                    {end.x - half, end.y - half},
                    {start.x + along.x - along.y, start.y + along.y - along.x}),
             0, paint);
}

static void draw_display(canvas c, rect box, const theme *t, int value)
{
    static const uint8_t lit[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static const vec ends[7][2] = {{{11, 17}, {43, 17}}, {{43, 17}, {43, 50}}, {{43, 50}, {43, 83}},
                                   {{11, 83}, {43, 83}}, {{11, 50}, {11, 83}}, {{11, 17}, {11, 50}},
                                   {{11, 50}, {43, 50}}};
    int rest = value < 0 ? -value : value;

    canvas_fill(c, box, t->display);
    canvas_bevel(c, box, max_int(1, rect_height(box) / 30), t->frame_shadow, t->frame_light);
    for (int place = counter_digit_count(value) - 1; place >= 0; place--, rest /= 10) {
        const int segments = value < 0 && place == 0 ? MINUS_SEGMENTS : lit[rest % 10];
        pen p = pen_in(c, box);
        /* Whole pixels, so that every digit is equally sharp. */
        p.origin.x += (float)(int)((float)(DISPLAY_PADDING_UNITS + place * DIGIT_UNITS) * p.scale);
        for (int s = 0; s < 7; s++) {
            draw_segment(p, ends[s][0], ends[s][1],
                         segments >> s & 1 ? t->display_lit : t->display_unlit);
        }
    }
}

static void draw_plain_counter(canvas c, rect room, const theme *t, int value, icon kind)
{
    const bool at_right = kind != ICON_FLAG;
    const numeral digits = text_int(value);
    const int units = 76 + 35 * (int)strlen(digits.text);
    const int height = min_int(rect_height(room), rect_width(room) * 100 / units);
    const int width = height * units / 100;
    const rect row = rect_centred(room, rect_width(room), height);
    /* Each picture keeps to its own end, so that it stays put as its number grows. */
    const rect picture =
        rect_sized(at_right ? row.right - height * 70 / 100 : row.left, row.top + height * 15 / 100,
                   height * 70 / 100, height * 70 / 100);
    const rect whole = rect_sized(at_right ? row.right - width : row.left, row.top, width, height);
    const float middle = (float)(at_right ? units - 76 : units + 76) / 2;

    if (at_right) {
        icon_draw(c, rect_inset(picture, -height / 12), kind, t->primary);
    } else {
        cell_draw_flag(pen_in(c, rect_inset(picture, -height / 14)), t);
    }
    glyph_draw(pen_in(c, whole), digits.text, (vec){middle, 50}, 38, 7, t->text);
}

void header_counter_draw(canvas c, rect room, const theme *t, int value, icon kind)
{
    /* A long number shrinks rather than run into the face. */
    const int height =
        min_int(rect_height(room), rect_height(room) * rect_width(room) /
                                       max_int(1, display_width(value, rect_height(room))));
    const int width = display_width(value, height);

    if (height <= 0 || !rect_meets(c.area, room)) {
        return;
    }
    if (t->flat) {
        draw_plain_counter(canvas_clip(c, room), room, t, value, kind);
    } else {
        draw_display(c,
                     rect_sized(kind != ICON_FLAG ? room.right - width : room.left,
                                room.top + (rect_height(room) - height) / 2, width, height),
                     t, value);
    }
}

static void draw_eye(pen p, float x, face_mood mood, colour ink)
{
    const float out = x < 50 ? -1 : 1;

    switch (mood) {
    case FACE_DEAD:
        pen_line(p, (vec){x - 5, 36}, (vec){x + 5, 46}, 4, ink);
        pen_line(p, (vec){x + 5, 36}, (vec){x - 5, 46}, 4, ink);
        break;
    case FACE_COOL:
        pen_fill(p, POINTS({x - 7, 39}, {x + 7, 39}, {x + 4, 47}, {x - 4, 47}), 3.5F, ink);
        pen_stroke(p, POINTS({50, 38}, {x + out * 9, 37}, {x + out * 20, 43}), 3.5F, ink);
        break;
    case FACE_ASLEEP:
        pen_arc(p, (vec){x, 41}, (vec){6, 4}, 0, 180, 3.5F, ink);
        break;
    case FACE_TENSE:
        pen_disc(p, (vec){x, 40}, 5.5F, ink);
        break;
    case FACE_SMILE:
        pen_line(p, (vec){x, 39}, (vec){x, 43}, 8, ink);
        break;
    }
}

/* Returns the pen for the features. */
static pen draw_head(canvas c, rect box, const theme *t, bool hovered, bool pushed)
{
    const int edge = max_int(1, rect_height(box) / 30);
    pen p = pen_in(c, box);

    if (t->flat) {
        canvas_round(c, box, 5 * edge,
                     colour_mix(t->frame, t->text, pushed ? 0.16F : (hovered ? 0.08F : 0)));
        p = pen_in(c, rect_inset(box, pushed ? -edge : -3 * edge));
        pen_disc(p, (vec){50, 50}, 34, colour_mix(t->face_dark, t->face_light, 0.35F));
        return p;
    }
    canvas_fill(c, box, t->covered);
    canvas_frame(c, box, edge, t->covered_shadow);
    if (pushed) {
        canvas_bevel(c, rect_inset(box, edge), edge, t->covered_shadow, t->covered);
        p.origin = (vec){p.origin.x + (float)edge, p.origin.y + (float)edge};
    } else if (!t->plain) {
        canvas_bevel(c, rect_inset(box, edge), 2 * edge, t->covered_light, t->covered_shadow);
    }
    pen_disc(p, (vec){50, 50}, 36, t->face_ink);
    pen_ball(p, (vec){50, 50}, 33, t->face_light, t->face_dark);
    return p;
}

void face_draw(canvas c, rect box, const theme *t, face_mood mood, bool hovered, bool pushed)
{
    if (!rect_meets(c.area, box)) {
        return;
    }
    const pen p = draw_head(canvas_clip(c, box), box, t, hovered, pushed);
    draw_eye(p, 38, mood, t->face_ink);
    draw_eye(p, 62, mood, t->face_ink);
    if (mood == FACE_TENSE) {
        pen_arc(p, (vec){50, 64}, (vec){7, 8}, 0, 360, 4, t->face_ink);
    } else if (mood == FACE_DEAD) {
        pen_arc(p, (vec){50, 73}, (vec){16, 13}, 205, 335, 4, t->face_ink);
    } else if (mood == FACE_ASLEEP) {
        pen_line(p, (vec){43, 65}, (vec){57, 65}, 4, t->face_ink);
    } else {
        pen_arc(p, (vec){50, 53}, (vec){19, 17}, 25, 155, 4, t->face_ink);
    }
}

void pointer_draw(canvas c, rect box)
{
    static const vec arrow[] = {{6, 8}, {6, 78}, {24, 62}, {37, 91}, {48, 86}, {36, 58}, {58, 58}};
    const pen p = pen_in(canvas_clip(c, box), box);

    pen_fill(p, arrow, 7, 5.5F, 0x000000);
    pen_fill(p, arrow, 7, 0, 0xFFFFFF);
}
