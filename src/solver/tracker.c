#include "solver/tracker.h"

#include "solver/spectrum.h"
#include "solver/workspace.h"

#include <stdlib.h>
#include <string.h>

struct tracker {
    counter *counter;
    grid grid;
    spectrum spectrum; /* the components, as of the latest catching up */
};

tracker *tracker_create(ms_solver *solver, const ms_view *view)
{
    tracker *t = calloc(1, sizeof *t);

    if (t == NULL || grid_load(&t->grid, view, true) != MS_OK) {
        free(t);
        return NULL;
    }
    t->counter = &solver->counter;
    return t;
}

void tracker_destroy(tracker *t)
{
    if (t != NULL) {
        grid_free(&t->grid);
        spectrum_free(&t->spectrum);
        free(t);
    }
}

void tracker_open(tracker *t, int cell, int number)
{
    const int spot = grid_spot(&t->grid, cell);

    if (t->grid.state[spot] == SPOT_UNKNOWN) {
        grid_settle(&t->grid, spot, false);
    }
    grid_add_clue(&t->grid, spot, number);
}

void tracker_learn(tracker *t, const double *risk)
{
    grid *g = &t->grid;

    for (int y = 0; y < g->size.height; y++) {
        for (int x = 0; x < g->size.width; x++, risk++) {
            const int spot = grid_row_start(g, y) + x;
            if (g->state[spot] == SPOT_UNKNOWN && (*risk == 0 || *risk == 1)) {
                grid_settle(g, spot, *risk == 1);
            }
        }
    }
}

bool tracker_knows_safe(tracker *t, int cell)
{
    const uint8_t *state = &t->grid.state[grid_spot(&t->grid, cell)];
    return *state == SPOT_SAFE || (grid_apply_rules(&t->grid) && *state == SPOT_SAFE);
}

/* Each piece of a changed component holds a changed clue, and so has just been counted. */
static ms_status replace_changed_parts(tracker *t)
{
    const counter *c = t->counter;
    ms_status status = MS_OK;

    for (int i = (int)t->spectrum.parts.count - 1; i >= 0; i--) {
        const int anchor = ((spectrum_part *)t->spectrum.parts.items)[i].anchor;
        if (t->grid.state[anchor] != SPOT_UNKNOWN || frontier_holds(&c->frontier, anchor)) {
            spectrum_remove(&t->spectrum, i);
        }
    }
    for (int p = 0; p < c->part_count && status == MS_OK; p++) {
        const int anchor = c->frontier.spots[c->parts[p].component.first_spot];
        status = spectrum_add(&t->spectrum, anchor, &c->trellis, &c->parts[p]);
    }
    return status;
}

ms_status tracker_catch_up(tracker *t)
{
    grid *g = &t->grid;
    ms_status status = g->unknown > TRACKER_FEWEST_UNKNOWN ? MS_OK : MS_OVER_BUDGET;

    while (status == MS_OK) {
        status = grid_apply_rules(g) ? counter_count_changed(t->counter, g) : MS_IMPOSSIBLE;
        if (status == MS_OK) {
            status = replace_changed_parts(t);
        }
        if (status == MS_OK && counter_settle_certain(t->counter, g) == 0) {
            return spectrum_tune(&t->spectrum, g->unknown, g->mines_left) ? MS_OK : MS_OVER_BUDGET;
        }
    }
    return status;
}

int tracker_first_safe(const tracker *t)
{
    const uint8_t *safe = memchr(t->grid.state, SPOT_SAFE, (size_t)t->grid.span);
    return safe != NULL ? grid_cell(&t->grid, (int)(safe - t->grid.state)) : MS_NO_CELL;
}

/* Gives each box of a clue's component its risk. */
static ms_status weigh_component(tracker *t, int clue_spot)
{
    counter *c = t->counter;
    const spectrum_part *kept = t->spectrum.parts.items;
    ms_status status = counter_count_component(c, &t->grid, clue_spot);
    if (status != MS_OK) {
        return status;
    }
    trellis_part *part = c->parts;
    bool exact = true;

    while (!frontier_holds(&c->frontier, kept->anchor)) {
        kept++;
    }
    status = part->length == kept->length
                 ? trellis_add_values(&c->trellis, (size_t)part->length, &part->weights)
                 : MS_OVER_BUDGET;
    if (status == MS_OK) {
        exact = spectrum_weigh(&t->spectrum, kept, trellis_values(&c->trellis, part->weights));
        status = trellis_weigh(&c->trellis, &c->frontier, part, &exact);
    }
    return status == MS_OK && !exact ? MS_OVER_BUDGET : status;
}

static ms_status frontier_risk(tracker *t, int spot, int clue_spot, double *risk)
{
    const ms_status status = weigh_component(t, clue_spot);
    const frontier *f = &t->counter->frontier;

    for (int b = 0; status == MS_OK && b < f->box_count; b++) {
        const int index = f->slots[spot] - 1 - f->boxes[b].first_spot;
        *risk = index >= 0 && index < f->boxes[b].size ? f->boxes[b].risk : *risk;
    }
    return status;
}

ms_status tracker_risk(tracker *t, int cell, double *risk)
{
    const grid *g = &t->grid;
    const int spot = grid_spot(g, cell);

    *risk = g->state[spot] == SPOT_MINE;
    if (g->state[spot] != SPOT_UNKNOWN) {
        return MS_OK;
    }
    for (int d = 0; d < 8; d++) {
        if (g->state[spot + g->offsets[d]] == SPOT_CLUE) {
            return frontier_risk(t, spot, spot + g->offsets[d], risk);
        }
    }
    return spectrum_interior_risk(&t->spectrum, risk) ? MS_OK : MS_OVER_BUDGET;
}
