#include "generator/staged.h"

#include "generator/repair.h"

#include <stdlib.h>

enum { FINISHING_TRIES = 40 };

typedef struct {
    trial *trial;
    const staged_goal *goal;
    ms_random *random;
    grid saved; /* just after the latest milestone, with its safe cells not opened yet */
    int32_t *free_spots;
    int free_count;
    int free_mines;
} builder;

static void save_stage(builder *b)
{
    const trial *t = b->trial;
    const grid *g = t->grid;

    grid_copy(&b->saved, g);
    b->free_count = 0;
    b->free_mines = 0;
    for (int spot = 0; spot < g->span; spot++) {
        if (g->state[spot] == SPOT_UNKNOWN && !trial_touches_clue(t, spot)) {
            b->free_spots[b->free_count++] = spot;
            b->free_mines += t->mines[spot];
        }
    }
}

static ms_status redraw(builder *b, ms_pattern planted)
{
    trial *t = b->trial;

    for (int i = 0; i < b->free_count; i++) {
        t->mines[b->free_spots[i]] = 0;
    }
    for (int i = 0; i < b->free_mines; i++) {
        const int pick = i + ms_random_below(b->random, b->free_count - i);
        const int32_t spot = b->free_spots[pick];
        b->free_spots[pick] = b->free_spots[i];
        b->free_spots[i] = spot;
        t->mines[spot] = 1;
    }
    grid_copy(t->grid, &b->saved);
    for (int i = 0; i < b->goal->plantings; i++) {
        plant_pattern(t, planted, b->random);
    }
    trial_recount(t);
    trial_open_safe(t);
    t->effort_left -= ms_cell_count(t->grid->size);
    return trial_may_go_on(t);
}

static ms_status play_to_milestone(builder *b, int least_open, bool *reached)
{
    trial *t = b->trial;
    const staged_goal *goal = b->goal;
    ms_status status = MS_OK;

    for (bool progress = true; progress && status == MS_OK;) {
        (goal->skip_pairs ? grid_apply_rules : grid_apply_singles)(t->grid);
        if (trial_cleared(t) || trial_opened(t) > least_open + goal->reach) {
            break;
        }
        if (trial_opened(t) >= least_open) {
            status = goal->is_milestone(goal, t, reached);
        }
        if (*reached) {
            return trial_prove_all(t, reached);
        }
        progress = grid_apply_pair(t->grid);
        /* Counting is dear, and a search for a pattern does better to redraw. */
        if (!progress && status == MS_OK && goal->skip_pairs) {
            status = trial_prove_all(t, &progress);
            trial_open_safe(t);
        }
    }
    return status;
}

static ms_status build_stages(builder *b, bool *reached)
{
    ms_status status = MS_OK;

    *reached = true;
    for (int stage = 0; stage < b->goal->milestones && *reached && status == MS_OK; stage++) {
        save_stage(b);
        *reached = false;
        const int tries = b->free_mines > 0 && b->free_mines < b->free_count ? b->goal->tries : 1;
        for (int i = 0; i < tries && !*reached && status == MS_OK; i++) {
            status = redraw(b, b->goal->planted);
            if (status == MS_OK) {
                status = play_to_milestone(b, stage * b->goal->spacing, reached);
            }
        }
    }
    return status;
}

/* Chance finishes a standard level. Larger or denser boards need mending, which may spoil a
 * milestone; the goal's last word covers that. */
static ms_status finish(builder *b, bool *solvable)
{
    trial *t = b->trial;
    ms_status status = MS_OK;

    save_stage(b);
    for (int i = 0; i < FINISHING_TRIES && !*solvable && status == MS_OK; i++) {
        status = redraw(b, MS_PATTERN_NONE);
        if (status == MS_OK) {
            status = trial_advance(t);
            *solvable = trial_cleared(t);
        }
    }
    if (status != MS_OK) {
        return status;
    }
    if (*solvable) {
        return trial_check(t, solvable);
    }
    repairer r = {.trial = t, .random = b->random, .unknown_spots = b->free_spots};
    const bool mends = b->goal->mends || ms_level_of(t->grid->size) == MS_CUSTOM;
    return mends ? repair_board(&r, solvable) : MS_OK;
}

/* The start is open, so that the cells around it stay as the opening rule dealt them. */
static void begin(builder *b, ms_layout *layout)
{
    trial *t = b->trial;

    ms_layout_deal(layout, MS_RULE_OPENING, grid_cell(t->grid, t->start_spot), b->random);
    trial_set_layout(t, layout);
    trial_restart(t);
}

ms_status staged_attempt(trial *t, const staged_goal *goal, ms_random *random, ms_layout *layout,
                         bool *found)
{
    builder b = {.trial = t, .goal = goal, .random = random};
    ms_status status = grid_resize(&b.saved, layout->size);
    bool reached = false;
    bool solvable = false;

    *found = false;
    b.free_spots = malloc((size_t)ms_cell_count(layout->size) * sizeof *b.free_spots);
    if (b.free_spots == NULL) {
        status = MS_NO_MEMORY;
    }
    if (status == MS_OK) {
        begin(&b, layout);
        status = build_stages(&b, &reached);
    }
    if (status == MS_OK && reached) {
        status = finish(&b, &solvable);
    }
    if (status == MS_OK && solvable) {
        status = goal->accepts(goal, t, found);
    }
    grid_free(&b.saved);
    free(b.free_spots);
    return status;
}
