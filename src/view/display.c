#include "view/display.h"

#include "view/items/items.h"
#include "view/trail.h"

#include <stdlib.h>
#include <string.h>

enum { POINTER_DIP = 20, FOCUS_RING_DIP = 4, SMALLEST_OPENING = 9, STATE_BITS = 0xF };

/* Past this many pixels a frame of motion could delay a click. */
enum { MOST_MOVING_PX = 400000 };

static void damage(display *d, rect area)
{
    area = rect_overlap(area, d->layout.client);
    if (rect_is_empty(area)) {
        return;
    }
    for (int i = 0; i < d->damage_count; i++) {
        if (rect_equal(rect_overlap(area, d->damage[i]), area)) {
            return;
        }
    }
    if (d->damage_count == MAX_DAMAGE) {
        while (d->damage_count > 0) {
            area = rect_span(area, d->damage[--d->damage_count]);
        }
    }
    d->damage[d->damage_count++] = area;
}

void display_free(display *d)
{
    sprite_cache_clear(&d->sprites);
    free(d->cells);
}

void display_set_theme(display *d, const theme *t, bool animated)
{
    d->theme = *t;
    d->animated = animated && t->flat;
    sprite_cache_clear(&d->sprites);
    ruler_forget(&d->ruler);
    for (int i = 0; i < KEPT_SCROLLS; i++) {
        memset(d->request.scrolls[i].column_px, 0, sizeof d->request.scrolls[i].column_px);
    }
    d->client = (rect){0};
}

bool display_is_moving(const display *d)
{
    return d->motion.kind != MOTION_NONE;
}

/* In cells. */
static rect visible_cells(const layout *l)
{
    const rect v = rect_moved(l->viewport, -l->origin.x, -l->origin.y);

    if (rect_is_empty(v)) {
        return (rect){0};
    }
    return (rect){v.left / l->cell_px, v.top / l->cell_px, (v.right - 1) / l->cell_px + 1,
                  (v.bottom - 1) / l->cell_px + 1};
}

/* Chooses the cells of a new motion, before they are compared, and says how many they are. */
static int gather_motion(display *d, const scene *s, motion *m, bool commit)
{
    const rect area = visible_cells(&d->layout);
    int count = 0;

    for (point at = {0, area.top}; at.y < area.bottom; at.y++) {
        for (at.x = area.left; at.x < area.right; at.x++) {
            const int cell = at.y * d->layout.size.width + at.x;
            const bool moving = m->kind == MOTION_WIN ||
                                (d->cells[cell].look & STATE_BITS) != scene_cell(s, cell).state;
            count += moving;
            m->reach = moving ? max_int(m->reach, motion_distance(m, at)) : m->reach;
            d->cells[cell].moving = commit ? moving : d->cells[cell].moving;
        }
    }
    return count;
}

static void start_motion(display *d, const scene *s, int64_t now_ms)
{
    const scene_board *b = &s->board;
    const bool ended = b->mood != d->mood && (b->mood == FACE_COOL || b->mood == FACE_DEAD);
    const int width = d->layout.size.width;

    if (!d->animated || b->game == NULL || b->last_cell == MS_NO_CELL || b->hidden || d->hidden ||
        (!ended && (b->game->changed_count < SMALLEST_OPENING ||
                    ms_is_open((int)(d->cells[b->game->changed[0]].look & STATE_BITS))))) {
        return;
    }
    motion m = {ended ? (b->mood == FACE_COOL ? MOTION_WIN : MOTION_LOSS) : MOTION_OPENING,
                now_ms,
                {b->last_cell % width, b->last_cell / width},
                0};
    const int count = gather_motion(d, s, &m, false);
    /* Nothing waits on a game that is over, so its wave may be larger. */
    if (count > 0 &&
        count * d->layout.cell_px * d->layout.cell_px <= MOST_MOVING_PX * (ended ? 6 : 1)) {
        gather_motion(d, s, &m, true);
        d->motion = m;
    }
}

/* A large board has thousands of cells in view, and a click changes few of its rows. */
static bool row_is_as_drawn(const display *d, const scene *s, int row, rect area)
{
    const int first = row * d->layout.size.width;
    const uint8_t *states = scene_view(s)->cells + first;
    const drawn_cell *drawn = d->cells + first;
    uint32_t changes = 0;

    if (display_is_moving(d) || !scene_row_is_bare(s, row)) {
        return false;
    }
    for (int x = area.left; x < area.right; x++) {
        changes |= (drawn[x].look ^ states[x]) | drawn[x].glow;
    }
    return changes == 0;
}

/* Each row's changes make one strip, which is what a click and an opening both want. */
static void compare_cells(display *d, const scene *s, int64_t now_ms)
{
    const layout *l = &d->layout;
    const rect area = visible_cells(l);

    for (point at = {0, area.top}; at.y < area.bottom; at.y++) {
        rect strip = {0};
        if (row_is_as_drawn(d, s, at.y, area)) {
            continue;
        }
        for (at.x = area.left; at.x < area.right; at.x++) {
            const int cell = at.y * l->size.width + at.x;
            drawn_cell *drawn = &d->cells[cell];
            cell_look now = scene_cell(s, cell);
            now.hovered = now.hovered && d->theme.flat;
            const uint32_t look = cell_look_code(now);
            const int glow =
                display_is_moving(d) && drawn->moving ? motion_glow(&d->motion, at, now_ms) : 0;
            if (drawn->look != look || drawn->glow != glow) {
                *drawn = (drawn_cell){look, (uint8_t)glow, drawn->moving};
                strip = rect_span(strip, layout_cell(l, cell));
            }
        }
        damage(d, rect_overlap(strip, l->viewport));
    }
}

static void update_board(display *d, const scene *s, bool fresh, int64_t now_ms)
{
    const int count = ms_cell_count(d->layout.size);

    if (count > d->cell_capacity) {
        free(d->cells);
        d->cells = calloc((size_t)count, sizeof *d->cells);
        d->cell_capacity = d->cells != NULL ? count : 0;
    }
    if (fresh || s->board.hidden || motion_is_over(&d->motion, now_ms)) {
        d->motion.kind = MOTION_NONE;
    }
    if (d->cells == NULL) {
        damage(d, d->layout.viewport);
    }
    if (d->cells != NULL && count > 0) {
        if (!fresh) {
            start_motion(d, s, now_ms);
        }
        compare_cells(d, s, now_ms);
    }
}

static void update_pointer(display *d, const scene_board *b)
{
    const layout *l = &d->layout;
    const int size = b->has_pointer ? ruler_px(&d->ruler, POINTER_DIP) : 0;
    const rect pointer =
        rect_sized(l->origin.x + b->pointer.x * l->cell_px / MS_CELL_UNITS,
                   l->origin.y + b->pointer.y * l->cell_px / MS_CELL_UNITS, size, size);

    if (!rect_equal(pointer, d->pointer)) {
        damage(d, rect_overlap(d->pointer, l->viewport));
        damage(d, rect_overlap(pointer, l->viewport));
    }
    d->pointer = pointer;
}

static void update_trail(display *d, const scene_board *b)
{
    const drawn_item now = {
        .area = trail_area(&d->layout, b),
        .trace = hash_bytes(b->trail_jumps, b->trail, (size_t)b->trail_count * sizeof *b->trail)};

    if (now.trace != d->trail.trace || !rect_equal(now.area, d->trail.area)) {
        damage(d, d->trail.area);
        damage(d, now.area);
    }
    d->trail = now;
}

int display_step_item(const display *d, int step)
{
    return step < MAX_ITEMS ? step : d->layout.scrollers[step - MAX_ITEMS].item;
}

static void draw_bars(const display *d, const easel *e, int which)
{
    const scroller *sc = &d->layout.scrollers[which];

    for (int vertical = 0; vertical < 2; vertical++) {
        const bool lit = d->lit_bar == 2 * which + vertical;
        const rect thumb = layout_thumb(sc, vertical);
        const int across = min_int(rect_width(thumb), rect_height(thumb));
        if (!rect_is_empty(sc->bars[vertical])) {
            canvas_round(e->canvas, rect_inset(thumb, lit ? across / 6 : across / 3), across,
                         d->theme.plain
                             ? d->theme.text
                             : colour_mix(d->theme.faint_text, d->theme.card, lit ? 0 : 0.3F));
        }
    }
}

/* Around a control, and within what is close to its neighbours. */
static void draw_focus(const easel *e, const item *it, rect box)
{
    const bool within = it->kind == ITEM_TABLE_ROW || it->look >= LOOK_PLACE ||
                        (it->look == LOOK_QUIET && it->kind != ITEM_BUTTON);
    const int out = within ? 0 : easel_px(e, FOCUS_RING_DIP - 1);

    canvas_ring(e->canvas, rect_inset(box, -out), easel_radius(e, it->look == LOOK_CARD) + out,
                easel_px(e, 2), e->theme->text);
}

rect display_draw_step(display *d, const scene *s, int step, easel e)
{
    const layout *l = &d->layout;
    const int index = display_step_item(d, step);
    const item *it = &s->items[index];
    const scroller *sc = step != index ? &l->scrollers[step - MAX_ITEMS] : NULL;
    const bool focused = s->focus_shown &&
                         index == (s->focused_row != NO_ITEM ? s->focused_row : s->focused) &&
                         it->kind != ITEM_FIELD && it->kind != ITEM_BOARD;
    const rect reach = sc != NULL ? rect_span(sc->bars[0], sc->bars[1])
                                  : rect_inset(l->items[index],
                                               focused ? -ruler_px(&d->ruler, FOCUS_RING_DIP) : 0);
    const rect area = rect_overlap(reach, l->clips[index]);

    if (!rect_meets(e.canvas.area, area)) {
        return (rect){0};
    }
    e = (easel){canvas_clip(e.canvas, area),
                &d->theme,
                &d->ruler,
                e.draw_label,
                e.context,
                s,
                l,
                s->hovered == index && (item_takes_focus(it) || it->kind == ITEM_TABLE_ROW),
                s->pushed == index};
    if (sc != NULL) {
        draw_bars(d, &e, step - MAX_ITEMS);
        return area;
    }
    item_draw(&e, it, l->items[index]);
    if (focused) {
        draw_focus(&e, it, l->items[index]);
    }
    return area;
}

static void update_steps(display *d, const scene *s)
{
    for (int i = 0; i < MAX_STEPS; i++) {
        const drawn_item was = d->items[i];
        drawn_item now = {0};
        if (display_has_step(d, s, i)) {
            now.area = display_draw_step(
                d, s, i, (easel){.canvas = {.area = d->client, .trace = &now.trace}});
            now.area = now.trace != 0 ? now.area : (rect){0};
        }
        if (now.trace != was.trace || !rect_equal(now.area, was.area)) {
            damage(d, was.area);
            damage(d, now.area);
        }
        d->items[i] = now;
    }
}

void display_update(display *d, const scene *s, int64_t now_ms)
{
    if (!rect_equal(d->client, d->layout.client)) {
        d->client = d->layout.client;
        damage(d, d->client);
    }
    update_steps(d, s);
    const uint64_t board_trace = s->board_item != NO_ITEM ? d->items[s->board_item].trace : 0;
    update_board(d, s, s->screen != d->screen || board_trace != d->board_trace, now_ms);
    update_pointer(d, &s->board);
    update_trail(d, &s->board);
    d->board_trace = board_trace;
    d->mood = s->board.mood;
    d->hidden = s->board.hidden;
    d->screen = s->screen;
}
