#include "minesweeper/game.h"
#include "minesweeper/guess.h"

#include <stdlib.h>

/* The cells to open next. Takes only the view, so the advice cannot peek. */
static ms_status advise(ms_solver *solver, const ms_view *view, int *cells, int *count)
{
    ms_status status = ms_find_safe(solver, view, cells, count);

    if (status == MS_OK && *count == 0) {
        ms_guess guess = {0};
        status = ms_best_guess(solver, view, &guess);
        cells[(*count)++] = guess.cell;
    }
    return status;
}

ms_status ms_selfplay(ms_solver *solver, ms_size size, ms_rule rule, uint64_t seed, bool *won)
{
    ms_game game;
    ms_status status = ms_game_init(&game, size, rule, seed);
    if (status != MS_OK) {
        return status;
    }
    int *cells = malloc((size_t)ms_cell_count(size) * sizeof *cells);

    status = cells == NULL
                 ? MS_NO_MEMORY
                 : ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, ms_first_move(size, rule)});
    while (status == MS_OK && game.phase == MS_PLAYING) {
        int count = 0;
        status = advise(solver, &game.view, cells, &count);
        for (int i = 0; i < count && status == MS_OK; i++) {
            status = ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, cells[i]});
        }
    }
    *won = game.phase == MS_WON;
    free(cells);
    ms_game_free(&game);
    return status;
}
