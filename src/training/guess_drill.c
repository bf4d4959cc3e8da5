#include "training/guess_drill.h"

#include "training/found_position.h"
#include "training/ways.h"

enum { FEWEST_COVERED = 4, MOST_CELLS = 64, MOST_BOARDS = 1000000 };

static ms_status play_until_stuck(trial *t, int most_covered, ms_random *random, exercise *e)
{
    const int start = ms_random_below(random, ms_cell_count(e->layout.size));
    ms_status status = MS_OK;

    ms_layout_deal(&e->layout, MS_RULE_OPENING, start, random);
    trial_set_layout(t, &e->layout);
    t->start_spot = grid_spot(t->grid, start);
    trial_restart(t);
    while ((status = trial_advance(t)) == MS_OK && !trial_cleared(t) &&
           t->grid->unknown > most_covered) {
        position_open_by_luck(t, random);
    }
    return status;
}

/* A useful guess is among the safest, so that only its number sets it apart. */
static bool teaches(const exercise *e, const double *risk, const guess_ruling *ruling)
{
    const double best_risk = risk[e->key_cell];
    int covered = 0;
    int as_safe = 0;

    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        if (e->view.cells[cell] != MS_COVERED) {
            continue;
        }
        if (risk[cell] == 0 || risk[cell] == 1 ||
            (e->question == ASK_USEFUL_GUESS && risk[cell] < best_risk - GUESS_SAME_CHANCE)) {
            return false;
        }
        covered++;
        as_safe += risk[cell] < best_risk + GUESS_SAME_CHANCE;
    }
    return 2 * ruling->best_count <= covered &&
           (e->question != ASK_USEFUL_GUESS || as_safe > ruling->best_count);
}

/* The lesson's words are about one coin toss: its cells all change together from way to way. */
static bool has_one_toss(const ways *w, const guess_ruling *ruling)
{
    for (int way = 1; way < w->count; way++) {
        int changed = 0;
        for (int i = 0; i < ruling->best_count; i++) {
            changed += ways_has_mine(w, way, ruling->best_cells[i]) !=
                       ways_has_mine(w, 0, ruling->best_cells[i]);
        }
        if (changed != 0 && changed != ruling->best_count) {
            return false;
        }
    }
    return true;
}

static ms_status confirm(ms_solver *solver, exercise *e, bool *confirmed)
{
    double risk[MOST_CELLS];
    guess_ruling ruling = {0};
    ms_status status = ms_solve(solver, &e->view, &(ms_odds){.risk = risk});

    if (status == MS_OK) {
        status = guess_judge(solver, &e->view, risk, e->question, 0, text_english, &ruling);
    }
    e->key_cell = ruling.best_cells[0];
    const ways w = ways_of(&e->view);
    *confirmed = status == MS_OK && ruling.best_count > 0 && teaches(e, risk, &ruling) &&
                 w.count > 0 && (e->question != ASK_COIN_TOSS || has_one_toss(&w, &ruling));
    return status;
}

static ms_status try_board(ms_solver *solver, ms_random *random, exercise *e, bool *found)
{
    const int side = e->layout.size.width;
    trial t;

    e->layout.size = position_size(side, random);
    ms_status status = trial_init(&t, solver, e->layout.size, 0, MS_LOGIC_ANY);
    status = status == MS_OK ? play_until_stuck(&t, side + side / 8, random, e) : status;
    const bool stuck = status == MS_OK && !trial_cleared(&t) && t.grid->unknown >= FEWEST_COVERED;
    if (stuck) {
        position_take(&t, e);
    }
    trial_free(&t);
    return stuck ? confirm(solver, e, found) : status;
}

ms_status guess_drill_make(ms_solver *solver, exercise_question question, int side, uint64_t seed,
                           exercise *drill)
{
    const ms_size size = {side, side, 0};
    ms_random random = ms_random_from_seed(seed);
    exercise made = {.question = question};
    ms_status status =
        ms_cell_count(size) <= MOST_CELLS ? ms_layout_init(&made.layout, size) : MS_BAD_SIZE;
    bool found = false;

    status = status == MS_OK ? ms_view_init(&made.view, size) : status;
    for (int boards = 0; status == MS_OK && !found; boards++) {
        status = solver_cancelled(solver) ? MS_CANCELLED
                 : boards < MOST_BOARDS   ? try_board(solver, &random, &made, &found)
                                          : MS_NO_SUCH_BOARD;
    }
    if (status != MS_OK) {
        exercise_free(&made);
        return status;
    }
    *drill = made;
    return MS_OK;
}
