/* Turns chosen chords into moves by playing them, so a plan is true whatever chose it. */
#include "coach/clicks/chording.h"
#include "coach/clicks/chords.h"

#include <stdlib.h>

typedef struct {
    ms_game game;
    bool *chorded;
    /* Chords that have come open. The latest goes first, which keeps the hand near. */
    uint16_t *due;
    int due_count;
    ms_plan plan;
} planner;

static void click(planner *p, ms_move_kind kind, int cell)
{
    p->plan.moves[p->plan.count++] = (ms_move){kind, cell};
    (void)ms_game_apply(&p->game, (ms_move){kind, cell});
    for (int i = 0; i < p->game.changed_count; i++) {
        if (p->chorded[p->game.changed[i]]) {
            p->due[p->due_count++] = p->game.changed[i];
        }
    }
}

static bool is_left_to_open(const planner *p, int cell)
{
    return !p->game.layout.mines[cell] && !ms_is_open(p->game.view.cells[cell]);
}

static void make_due_chords(planner *p)
{
    while (p->due_count > 0) {
        const int cell = p->due[--p->due_count];
        const ms_chord chord = chord_on_mines(&p->game.view, &p->game.layout, cell);
        if (chord.opened_count > 0) {
            for (int i = 0; i < chord.flag_count; i++) {
                click(p, MS_MOVE_MARK, chord.flags[i]);
            }
            click(p, MS_MOVE_CHORD, cell);
        }
    }
}

static void play_out(planner *p)
{
    enum { OPENINGS, CHORDS, THE_REST };
    const int cells = ms_cell_count(p->game.view.size);

    for (int cell = 0; cell < cells; cell++) {
        if (p->chorded[cell] && ms_is_open(p->game.view.cells[cell])) {
            p->due[p->due_count++] = (uint16_t)cell;
        }
    }
    make_due_chords(p);
    for (int pass = OPENINGS; pass <= THE_REST; pass++) {
        for (int cell = 0; cell < cells; cell++) {
            const bool in_turn = pass == OPENINGS ? p->game.numbers[cell] == 0
                                                  : pass == THE_REST || p->chorded[cell];
            if (in_turn && is_left_to_open(p, cell)) {
                click(p, MS_MOVE_OPEN, cell);
                make_due_chords(p);
            }
        }
    }
}

ms_status ms_fewest_clicks(const ms_layout *layout, const uint8_t *setup, int64_t steps,
                           const atomic_bool *cancel, ms_plan *plan)
{
    const size_t cells = (size_t)ms_cell_count(layout->size);
    /* At the most, each cell has a flag taken off and is opened and chorded. */
    planner p = {.chorded = calloc(cells, sizeof(bool)),
                 .due = malloc(cells * sizeof(uint16_t)),
                 .plan.moves = malloc(3 * cells * sizeof(ms_move))};
    ms_status status = p.chorded != NULL && p.due != NULL && p.plan.moves != NULL
                           ? ms_game_init(&p.game, layout->size, MS_RULE_SAFE, 0)
                           : MS_NO_MEMORY;

    if (status == MS_OK) {
        ms_game_set_layout(&p.game, layout);
        if (setup != NULL) {
            ms_game_set_up(&p.game, setup);
        }
        for (int cell = 0; cell < (int)cells; cell++) {
            if (p.game.view.cells[cell] == MS_FLAG && !layout->mines[cell]) {
                click(&p, MS_MOVE_MARK, cell);
            }
        }
        status = chording_choose(&p.game, steps, cancel, p.chorded, &p.plan.exact);
    }
    if (status == MS_OK) {
        play_out(&p);
        *plan = p.plan;
    } else {
        ms_plan_free(&p.plan);
    }
    ms_game_free(&p.game);
    free(p.chorded);
    free(p.due);
    return status;
}

void ms_plan_free(ms_plan *plan)
{
    free(plan->moves);
    *plan = (ms_plan){0};
}
