#include "ui/chrome_art.h"

#include "ui/old_text.h"

#include <string.h>

enum { DIGIT_UNITS = 54, DISPLAY_PADDING_UNITS = 7, MINUS_SEGMENTS = 0x40 };

int display_digit_count(int value)
{
    return max_int(3, (int)strlen(text_int(value).text));
}

int display_width(int value, int height)
{
    return (display_digit_count(value) * DIGIT_UNITS + 2 * DISPLAY_PADDING_UNITS) * height / 100;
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

void display_draw(canvas c, rect box, const theme *t, int value)
{
    static const uint8_t lit[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static const vec ends[7][2] = {{{11, 17}, {43, 17}}, {{43, 17}, {43, 50}}, {{43, 50}, {43, 83}},
                                   {{11, 83}, {43, 83}}, {{11, 50}, {11, 83}}, {{11, 17}, {11, 50}},
                                   {{11, 50}, {43, 50}}};
    int rest = value < 0 ? -value : value;

    if (!rect_meets(c.area, box)) {
        return;
    }
    canvas_fill(c, box, t->display);
    canvas_bevel(c, box, max_int(1, rect_height(box) / 30), t->frame_shadow, t->frame_light);
    for (int place = display_digit_count(value) - 1; place >= 0; place--, rest /= 10) {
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

void face_draw(canvas c, rect box, const theme *t, face_mood mood, bool pushed)
{
    const int edge = max_int(1, rect_height(box) / 30);
    pen p = pen_in(c, box);

    if (!rect_meets(c.area, box)) {
        return;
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

void button_draw(canvas c, rect box, const theme *t, icon picture, bool pushed)
{
    pen p = pen_in(c, box);

    p.origin.x += (float)(rect_width(box) - rect_height(box)) / 2;
    canvas_fill(c, box, pushed && !t->plain ? t->grid : t->control);
    canvas_frame(c, box, max_int(1, rect_height(box) / 22) * (pushed ? 2 : 1),
                 t->plain ? t->text : t->grid);
    switch (picture) {
    case ICON_PLAY:
        pen_fill(p, POINTS({36, 28}, {72, 50}, {36, 72}), 2, t->text);
        break;
    case ICON_PAUSE:
        pen_line(p, (vec){39, 32}, (vec){39, 68}, 13, t->text);
        pen_line(p, (vec){61, 32}, (vec){61, 68}, 13, t->text);
        break;
    case ICON_STEP_BACK:
        pen_stroke(p, POINTS({58, 31}, {39, 50}, {58, 69}), 9, t->text);
        break;
    case ICON_STEP_FORWARD:
        pen_stroke(p, POINTS({42, 31}, {61, 50}, {42, 69}), 9, t->text);
        break;
    case ICON_NEXT_FINDING:
        pen_stroke(p, POINTS({20, 34}, {36, 50}, {20, 66}), 8, t->text);
        pen_fill(p, POINTS({64, 33}, {82, 66}, {46, 66}), 2, t->digits[4]);
        break;
    case ICON_CLOSE:
        pen_line(p, (vec){34, 34}, (vec){66, 66}, 8, t->text);
        pen_line(p, (vec){66, 34}, (vec){34, 66}, 8, t->text);
        break;
    case ICON_NONE:
        break;
    }
}

void finding_draw(canvas c, rect box, const theme *t, ms_verdict_kind kind)
{
    const pen p = pen_in(c, box);

    if (kind == MS_VERDICT_FORCED_GUESS) {
        pen_disc(p, (vec){50, 50}, 42, t->digits[0]);
    } else if (kind == MS_VERDICT_NEEDLESS_GUESS) {
        pen_fill(p, POINTS({50, 4}, {100, 92}, {0, 92}), 0, t->digits[4]);
    } else {
        canvas_fill(c, rect_inset(box, rect_height(box) / 9), t->digits[2]);
    }
}

void pointer_draw(canvas c, rect box)
{
    static const vec arrow[] = {{6, 8}, {6, 78}, {24, 62}, {37, 91}, {48, 86}, {36, 58}, {58, 58}};
    const pen p = pen_in(canvas_clip(c, box), box);

    pen_fill(p, arrow, 7, 5.5F, 0x000000);
    pen_fill(p, arrow, 7, 0, 0xFFFFFF);
}
