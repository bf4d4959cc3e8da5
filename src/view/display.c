#include "view/display.h"

#include "view/items/items.h"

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
    d->layout.client = (rect){0};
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
    if (d->cells == NULL || d->hidden != s->board.hidden) {
        damage(d, d->layout.viewport);
    }
    if (d->cells != NULL && count > 0) {
        if (!fresh) {
            start_motion(d, s, now_ms);
        }
        compare_cells(d, s, now_ms);
    }
}

static void update_header(display *d, const scene_board *b)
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
    if (d->mines_left != b->mines_left) {
        damage(d, (rect){l->header.left, l->header.top, l->face.left, l->header.bottom});
    }
    if (d->seconds != b->seconds) {
        damage(d, (rect){l->face.right, l->header.top, l->header.right, l->header.bottom});
    }
    if (d->mood != b->mood) {
        damage(d, l->face);
    }
    d->pointer = pointer;
    d->mines_left = b->mines_left;
    d->seconds = b->seconds;
    d->mood = b->mood;
    d->hidden = b->hidden;
}

static void update_item(display *d, const scene *s, int index, rect old_box)
{
    const item *it = scene_item(s, index);
    const bool hovered = s->hovered == index && item_takes_focus(it);
    const bool follows = hovered && it->kind == ITEM_CHART;
    const int state[] = {hovered, s->pushed == index, s->focused == index,
                         follows ? s->pointer.x : 0, follows ? s->pointer.y : 0};
    const uint64_t hash = hash_bytes(item_hash(it), state, sizeof state);
    const rect box = layout_item(&d->layout, index);
    const int ring = -ruler_px(&d->ruler, FOCUS_RING_DIP);

    if ((hash != d->items[index] || !rect_equal(box, old_box)) && it->zone != ZONE_RESERVE) {
        damage(d, rect_inset(box, ring));
    }
    if (!rect_equal(box, old_box) && !rect_is_empty(old_box)) {
        damage(d, rect_inset(old_box, ring));
    }
    d->items[index] = hash;
}

void display_take_layout(display *d)
{
    d->previous = d->layout;
    d->layout = d->next;
}

void display_update(display *d, const scene *s, int64_t now_ms)
{
    const layout *old = &d->previous;
    const layout *l = &d->layout;
    const bool moved = memcmp(old, l, offsetof(layout, origin)) != 0 ||
                       memcmp(old->zones, l->zones, sizeof old->zones) != 0;
    const bool scrolled = !point_equal(old->scroll, l->scroll);
    if (moved || scrolled) {
        damage(d, moved ? l->client : l->scrolled);
    }
    /* A window that only grew for a result keeps its board, and so its motion. */
    update_board(d, s,
                 s->screen != d->screen || scrolled || !ms_size_equal(old->size, l->size) ||
                     !rect_equal(old->viewport, l->viewport),
                 now_ms);
    update_header(d, &s->board);
    for (int i = 0; i < s->item_count; i++) {
        update_item(d, s, i, old->items[i]);
    }
    for (int i = s->item_count; i < d->item_count; i++) {
        damage(d, rect_inset(old->items[i], -ruler_px(&d->ruler, FOCUS_RING_DIP)));
    }
    update_item(d, s, FACE_ITEM, old->face);
    d->item_count = s->item_count;
    d->screen = s->screen;
}
