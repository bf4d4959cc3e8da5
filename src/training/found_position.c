#include "training/found_position.h"

/* On 64 cells. */
enum { FEWEST_MINES = 9, MINE_CHOICES = 7 };

ms_size position_size(int side, ms_random *random)
{
    return (ms_size){side, side,
                     (FEWEST_MINES + ms_random_below(random, MINE_CHOICES)) * side * side / 64};
}

void position_open_by_luck(trial *t, ms_random *random)
{
    for (;;) {
        const int spot = grid_spot(t->grid, ms_random_below(random, ms_cell_count(t->grid->size)));
        if (t->grid->state[spot] == SPOT_UNKNOWN && !t->mines[spot]) {
            grid_settle(t->grid, spot, false);
            return;
        }
    }
}

void position_take(const trial *t, exercise *e)
{
    e->layout.size = e->view.size = t->grid->size;
    trial_get_layout(t, &e->layout);
    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        const int spot = grid_spot(t->grid, cell);
        const int state = t->grid->state[spot];
        e->view.cells[cell] = state == SPOT_CLUE   ? t->counts[spot]
                              : state == SPOT_MINE ? MS_FLAG
                                                   : MS_COVERED;
    }
}
