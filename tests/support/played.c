#include "support/played.h"

#include "minesweeper/game.h"
#include "solver/grid.h"
#include "support/check.h"

/* Returns whether a cell was opened. */
static bool take_singles(ms_game *game, grid *g, bool flags)
{
    bool opened = false;

    assert_ok(grid_load(g, &game->view, true));
    assert_true(grid_apply_singles(g));
    for (int cell = 0; cell < ms_cell_count(g->size); cell++) {
        const uint8_t state = g->state[grid_spot(g, cell)];
        if (state == SPOT_SAFE || (state == SPOT_MINE && flags)) {
            assert_ok(ms_game_apply(
                game, (ms_move){state == SPOT_SAFE ? MS_MOVE_OPEN : MS_MOVE_FLAG, cell}));
            opened = opened || state == SPOT_SAFE;
        }
    }
    return opened;
}

void visit_stuck_positions(ms_solver *solver, ms_size size, uint64_t seed, bool flags,
                           position_visitor visit, void *context)
{
    ms_random random = ms_random_from_seed(~seed);
    int *safe = malloc((size_t)ms_cell_count(size) * sizeof *safe);
    grid g = {0};
    ms_game game;
    int cell = ms_random_below(&random, ms_cell_count(size));

    assert_ok(ms_game_init(&game, size, MS_RULE_OPENING, seed));
    while (ms_game_apply(&game, (ms_move){MS_MOVE_OPEN, cell}) == MS_OK) {
        int count = 0;
        while (game.phase == MS_PLAYING && take_singles(&game, &g, flags)) {
        }
        if (game.phase != MS_PLAYING) {
            break;
        }
        visit(&game.view, &game.layout, context);
        assert_ok(ms_find_safe(solver, &game.view, safe, &count));
        do {
            cell = count > 0 ? safe[ms_random_below(&random, count)]
                             : ms_random_below(&random, ms_cell_count(size));
        } while (game.layout.mines[cell] || ms_is_open(game.view.cells[cell]));
    }
    ms_game_free(&game);
    grid_free(&g);
    free(safe);
}
