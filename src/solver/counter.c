#include "solver/counter.h"

#include <math.h>
#include <stdlib.h>

enum {
    UNSCALED_CELLS = 400,    /* keeps a part's counts under 1e121 */
    EASY_NODES_PER_BOX = 48, /* past this, a better order is worth looking for */
    SMALL_WORK = 200000      /* always allowed, so that one tangle does not starve the rest */
};

void counter_free(counter *c)
{
    frontier_free(&c->frontier);
    trellis_free(&c->trellis);
    free(c->parts);
    free(c->log_factorials);
    *c = (counter){0};
}

static ms_status begin(counter *c, const grid *g, int64_t work)
{
    trellis_reset(&c->trellis, work);
    c->part_count = 0;
    if (c->capacity < g->span) {
        free(c->parts);
        free(c->log_factorials);
        c->capacity = 0;
        c->parts = malloc((size_t)g->span / 2 * sizeof *c->parts);
        c->log_factorials = malloc((size_t)g->span * sizeof *c->log_factorials);
        if (c->parts == NULL || c->log_factorials == NULL) {
            return MS_NO_MEMORY;
        }
        long double sum = 0;
        for (int n = 0; n < g->span; n++) {
            sum += n > 0 ? log(n) : 0;
            c->log_factorials[n] = (double)sum;
        }
        c->capacity = g->span;
    }
    return frontier_reset(&c->frontier, g);
}

static void roll_back(trellis *t, const trellis *mark)
{
    t->nodes.count = mark->nodes.count;
    t->edges.count = mark->edges.count;
    t->layers.count = mark->layers.count;
    t->values.count = mark->values.count;
}

/* Tries the order that came free, and looks for a better one only if that proves costly. */
static ms_status add_part(counter *c, grid *g, int clue_spot, bool with_counts, trellis_part *part)
{
    trellis *t = &c->trellis;
    t->work_left = t->work_left > SMALL_WORK ? t->work_left : SMALL_WORK;
    const trellis mark = *t;

    *part = (trellis_part){.component = *frontier_add(&c->frontier, g, clue_spot)};
    part->scaled = g->unknown > COMBINE_PLAIN_CELLS && part->component.spot_count > UNSCALED_CELLS;
    const size_t easy_nodes = (size_t)part->component.box_count * EASY_NODES_PER_BOX;
    ms_status status = trellis_build(t, &c->frontier, easy_nodes, part, &g->conflict);
    if (status == MS_OVER_BUDGET && t->work_left > 0) {
        roll_back(t, &mark);
        frontier_improve_order(&c->frontier, g, &part->component, &t->work_left);
        status = trellis_build(t, &c->frontier, SIZE_MAX, part, &g->conflict);
    }
    if (status == MS_OK && with_counts) {
        status = trellis_count(t, &c->frontier, part);
    }
    if (status == MS_OVER_BUDGET) {
        roll_back(t, &mark);
    }
    return status;
}

static void fill_risks(counter *c, const frontier_component *component, double risk)
{
    for (int i = 0; i < component->box_count; i++) {
        c->frontier.boxes[component->first_box + i].risk = risk;
    }
}

ms_status counter_count(counter *c, grid *g, int64_t work)
{
    ms_status status = begin(c, g, work);
    const int clue_count = grid_tidy_clues(g);
    bool all_counted = true;

    c->whole = (combination){.interior = g->unknown,
                             .mines = g->mines_left,
                             .wide = g->unknown > COMBINE_PLAIN_CELLS,
                             .log_factorials = c->log_factorials};
    for (int i = 0; i < clue_count && status == MS_OK; i++) {
        trellis_part *part = &c->parts[c->part_count];
        if (frontier_holds(&c->frontier, g->lists[LIST_CLUES][i])) {
            continue;
        }
        status = add_part(c, g, g->lists[LIST_CLUES][i], true, part);
        if (status == MS_OK) {
            c->whole.interior -= part->component.spot_count;
            c->part_count++;
        } else if (status == MS_OVER_BUDGET) {
            fill_risks(c, &part->component, RISK_UNCOUNTED);
            all_counted = false;
            status = MS_OK;
        }
    }
    if (status == MS_OK) {
        status = combine_parts(&c->trellis, c->parts, c->part_count, &c->whole);
    }
    c->whole.exact = c->whole.exact && all_counted;
    return status;
}

ms_status counter_weigh(counter *c)
{
    ms_status status = MS_OK;

    for (int i = 0; i < c->part_count && status == MS_OK; i++) {
        status = trellis_weigh(&c->trellis, &c->frontier, &c->parts[i], &c->whole.exact);
    }
    return status;
}

static int settle_boxes(const frontier *f, int first_box, grid *g)
{
    const int unknown_before = g->unknown;

    for (int b = first_box; b < f->box_count; b++) {
        const frontier_box *box = &f->boxes[b];
        for (int i = 0; i < box->size && (box->risk == 0 || box->risk == 1); i++) {
            grid_settle(g, f->spots[box->first_spot + i], box->risk == 1);
        }
    }
    return unknown_before - g->unknown;
}

int counter_settle_certain(const counter *c, grid *g)
{
    const double risk = c->whole.interior_risk;
    int settled = settle_boxes(&c->frontier, 0, g);

    if (c->whole.interior > 0 && (risk == 0 || risk == 1)) {
        for (int spot = 0; spot < g->span; spot++) {
            if (g->state[spot] == SPOT_UNKNOWN && !frontier_holds(&c->frontier, spot)) {
                grid_settle(g, spot, risk == 1);
                settled++;
            }
        }
    }
    return settled;
}

ms_status counter_draw(counter *c, const grid *g, ms_random *random, ms_layout *layout)
{
    uint8_t *by_spot = malloc((size_t)g->span);
    const ms_status status =
        by_spot != NULL ? combine_draw(&c->trellis, c->parts, c->part_count, &c->whole, random)
                        : MS_NO_MEMORY;
    int mines = g->mines_left;
    int interior = c->whole.interior;

    for (int p = 0; p < c->part_count && status == MS_OK; p++) {
        trellis_draw(&c->trellis, &c->frontier, &c->parts[p], random, by_spot);
        mines -= c->parts[p].drawn;
    }
    for (int cell = 0; cell < ms_cell_count(g->size) && status == MS_OK; cell++) {
        const int spot = grid_spot(g, cell);
        if (g->state[spot] != SPOT_UNKNOWN) {
            layout->mines[cell] = g->state[spot] == SPOT_MINE;
        } else if (frontier_holds(&c->frontier, spot)) {
            layout->mines[cell] = by_spot[spot];
        } else {
            layout->mines[cell] = ms_random_below(random, interior--) < mines;
            mines -= layout->mines[cell];
        }
    }
    free(by_spot);
    return status;
}

ms_status counter_settle_locally(counter *c, grid *g, bool *settled)
{
    ms_status status = begin(c, g, WORK_QUICK);

    *settled = false;
    while (status == MS_OK && !*settled) {
        const int spot = grid_next_changed_clue(g);
        trellis_part part;
        if (spot == NO_SPOT) {
            break;
        }
        if (frontier_holds(&c->frontier, spot)) {
            continue;
        }
        trellis_reset(&c->trellis, WORK_QUICK);
        status = add_part(c, g, spot, false, &part);
        if (status == MS_OK) {
            trellis_prove(&c->trellis, &c->frontier, &part);
            *settled = settle_boxes(&c->frontier, part.component.first_box, g) > 0;
        }
        status = status == MS_OVER_BUDGET ? MS_OK : status;
    }
    return status;
}

static ms_status add_lone_part(counter *c, grid *g, int clue_spot)
{
    trellis_part *part = &c->parts[c->part_count++];
    const ms_status status = add_part(c, g, clue_spot, true, part);

    if (status == MS_OK) {
        trellis_prove(&c->trellis, &c->frontier, part);
    } else if (status == MS_OVER_BUDGET) {
        fill_risks(c, &part->component, RISK_UNCOUNTED);
        part->length = 0;
    }
    return status == MS_OVER_BUDGET ? MS_OK : status;
}

ms_status counter_count_changed(counter *c, grid *g)
{
    ms_status status = begin(c, g, WORK_FULL);

    c->whole = (combination){0};
    for (int spot; status == MS_OK && (spot = grid_next_changed_clue(g)) != NO_SPOT;) {
        status = frontier_holds(&c->frontier, spot) ? MS_OK : add_lone_part(c, g, spot);
    }
    return status;
}

ms_status counter_count_component(counter *c, grid *g, int clue_spot)
{
    const ms_status status = begin(c, g, WORK_FULL);
    return status == MS_OK ? add_lone_part(c, g, clue_spot) : status;
}

ms_status counter_check_clues(counter *c, grid *g)
{
    ms_status status = begin(c, g, WORK_FULL);
    const int clue_count = grid_tidy_clues(g);

    for (int i = 0; i < clue_count && status == MS_OK; i++) {
        trellis_part part;
        if (!frontier_holds(&c->frontier, g->lists[LIST_CLUES][i])) {
            status = add_part(c, g, g->lists[LIST_CLUES][i], false, &part);
        }
    }
    return status;
}

void counter_spread_risks(const counter *c, const grid *g, double *risks)
{
    const frontier *f = &c->frontier;

    for (int spot = 0; spot < g->span; spot++) {
        risks[spot] = c->whole.interior_risk;
    }
    for (int b = 0; b < f->box_count; b++) {
        for (int i = 0; i < f->boxes[b].size; i++) {
            risks[f->spots[f->boxes[b].first_spot + i]] = f->boxes[b].risk;
        }
    }
}
