#include "support/pupil.h"

#include "app/care/logbook.h"
#include "minesweeper/solver.h"

const ms_game *pupil_board(const desk *d)
{
    assert_non_null(app_scene(d->app)->board.game);
    return app_scene(d->app)->board.game;
}

static ms_move find_move(const ms_game *game, pupil_answer answer)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_move move = {MS_MOVE_NONE, MS_NO_CELL};
    ms_odds odds = {.risk = calloc((size_t)ms_cell_count(game->view.size), sizeof(double))};

    assert_int_equal(ms_solve(solver, &game->view, &odds), MS_OK);
    for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
        const bool certain = odds.risk[cell] == 0 || odds.risk[cell] == 1;
        if (game->view.cells[cell] == MS_COVERED && certain == (answer != PUPIL_LUCKY)) {
            const bool flags = game->layout.mines[cell] != (answer == PUPIL_WRONG);
            move = (ms_move){flags ? MS_MOVE_FLAG : MS_MOVE_OPEN, cell};
        }
    }
    free(odds.risk);
    ms_solver_destroy(solver);
    return move;
}

bool pupil_move(desk *d, pupil_answer answer, int think_ms)
{
    const ms_move move = find_move(pupil_board(d), answer);

    if (move.kind == MS_MOVE_NONE) {
        return false;
    }
    const point at = desk_point(d, move.cell);
    const mouse_button button = move.kind == MS_MOVE_FLAG ? MOUSE_RIGHT : MOUSE_LEFT;
    desk_wait(d, think_ms);
    desk_input(d, (input_event){INPUT_PRESS, at, .button = button});
    desk_input(d, (input_event){INPUT_RELEASE, at, .button = button});
    return true;
}

void pupil_answers(desk *d, pupil_answer answer, int think_ms)
{
    assert_true(pupil_move(d, answer, think_ms));
    desk_run_tasks(d);
}

void pupil_reads_on(desk *d)
{
    for (int steps_left = 200; desk_find(d, "Next step") != NO_ITEM; steps_left--) {
        assert_true(steps_left > 0);
        desk_key(d, KEY_ENTER);
    }
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
}

int pupil_logged(const desk *d, progress_kind kind)
{
    progress_log log = {0};
    int count = 0;

    logbook_read(d->app, &log);
    for (int i = 0; i < log.count; i++) {
        count += log.entries[i].kind == kind;
    }
    progress_log_free(&log);
    return count;
}
