#include "minesweeper/guess.h"

#include "coach/guess/endgame.h"
#include "coach/guess/look_ahead.h"
#include "coach/guess/unavoidable.h"

#include <math.h>
#include <stdlib.h>

int ms_first_move(ms_size size, ms_rule rule)
{
    /* A corner is likeliest to be a zero. When a zero is promised, a little way in opens more. */
    const int inset = size.width >= 16 && size.height >= 16 ? 3 : 2;

    if (rule == MS_RULE_SAFE) {
        return 0;
    }
    return ms_cell_at(size, inset < size.width / 2 ? inset : size.width / 2,
                      inset < size.height / 2 ? inset : size.height / 2);
}

static ms_status choose_safest(ms_solver *solver, const ms_view *view, ms_guess *guess)
{
    const int cells = ms_cell_count(view->size);
    ms_odds odds = {.risk = malloc((size_t)cells * sizeof *odds.risk)};
    const ms_status status = odds.risk != NULL ? ms_solve(solver, view, &odds) : MS_NO_MEMORY;
    int best = MS_NO_CELL;
    double lowest = 1;

    for (int cell = 0; cell < cells && status == MS_OK; cell++) {
        if (!ms_is_open(view->cells[cell]) && odds.risk[cell] < lowest) {
            lowest = odds.risk[cell];
            best = cell;
        }
    }
    free(odds.risk);
    if (best == MS_NO_CELL) {
        return status == MS_OK ? MS_NOTHING_LEFT : status;
    }
    *guess = (ms_guess){best, 1 - lowest, 1 - lowest, 0,
                        lowest == 0 ? MS_GUESS_NOT_NEEDED : MS_GUESS_ESTIMATED};
    return MS_OK;
}

static int safest_spot(const stuck_position *pos, bool alive_only)
{
    int best = NO_SPOT;

    for (int i = 0; i < pos->grid->unknown; i++) {
        const int spot = pos->unknown_spots[i];
        if ((best == NO_SPOT || pos->risks[spot] < pos->risks[best]) &&
            !(alive_only && stuck_is_dead(pos->grid, spot))) {
            best = spot;
        }
    }
    return best;
}

/* A part with a fixed mine count and no unknown cell beside it is a game of its own. */
static bool is_closed_off(const stuck_position *pos, const trellis_part *part)
{
    const frontier *f = &pos->solver->counter.frontier;
    const frontier_component *c = &part->component;

    if (part->length != 1 || c->spot_count > ENDGAME_MAX_CELLS ||
        *trellis_values(&pos->solver->counter.trellis, part->counts) > ENDGAME_MAX_LAYOUTS) {
        return false;
    }
    for (int i = 0; i < c->spot_count; i++) {
        const int spot = f->spots[c->first_spot + i];
        for (unsigned mask = pos->grid->around[spot]; mask != 0;) {
            const int index = f->slots[spot + pos->grid->offsets[grid_take_direction(&mask)]] - 1;
            if (index < c->first_spot || index >= c->first_spot + c->spot_count) {
                return false;
            }
        }
    }
    return true;
}

static int play_closed_region(const stuck_position *pos)
{
    const counter *c = &pos->solver->counter;

    for (int p = 0; p < c->part_count; p++) {
        const trellis_part *part = &c->parts[p];
        const int32_t *spots = c->frontier.spots + part->component.first_spot;
        endgame_move move;
        if (is_closed_off(pos, part) &&
            endgame_search(pos->grid, spots, part->component.spot_count, part->fewest, NO_SPOT,
                           &move) == MS_OK &&
            move.spot != NO_SPOT) {
            return move.spot;
        }
    }
    return NO_SPOT;
}

static int choose_spot(stuck_position *pos, ms_guess *guess)
{
    endgame_move move;

    if (stuck_search_endgame(pos, NO_SPOT, &move)) {
        guess->reason = MS_GUESS_ENDGAME;
        guess->win_chance = move.win_chance;
        return move.spot != NO_SPOT ? move.spot : safest_spot(pos, false);
    }
    guess->reason = MS_GUESS_UNAVOIDABLE;
    int spot = play_closed_region(pos);
    /* Only one of the two counters may be large at a time. */
    trellis_trim(&pos->solver->counter.trellis);
    if (spot == NO_SPOT) {
        spot = unavoidable_find(pos);
    }
    if (spot == NO_SPOT) {
        guess->reason = MS_GUESS_LOOK_AHEAD;
        spot = look_ahead_choose(pos);
    }
    if (spot == NO_SPOT) {
        spot = safest_spot(pos, true);
    }
    return spot != NO_SPOT ? spot : safest_spot(pos, false);
}

ms_status ms_best_guess(ms_solver *solver, const ms_view *view, ms_guess *guess)
{
    bool stuck = false;
    stuck_position pos;
    ms_status status = stuck_count(solver, view, &stuck);

    if (status != MS_OK || !stuck) {
        return status == MS_OK ? choose_safest(solver, view, guess) : status;
    }
    status = stuck_init(&pos, solver);
    if (status == MS_OK) {
        ms_guess result = {.best_safety = pos.best_safety};
        const int spot = choose_spot(&pos, &result);
        result.cell = grid_cell(pos.grid, spot);
        result.safety = 1 - pos.risks[spot];
        status = pos.status == MS_OVER_BUDGET ? MS_OK : pos.status;
        *guess = status == MS_OK ? result : *guess;
    }
    stuck_free(&pos);
    return status;
}
