#include "support/pupil.h"

#include "minesweeper/clicks.h"
#include "app/care/logbook.h"
#include "app/core/dispatch.h"
#include "minesweeper/solver.h"
#include "support/scholar.h"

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

static void click(desk *d, ms_move move, int think_ms)
{
    const point at = desk_point(d, move.cell);
    const mouse_button other = move.kind == MS_MOVE_CHORD ? MOUSE_MIDDLE : MOUSE_RIGHT;
    const mouse_button button = move.kind == MS_MOVE_OPEN ? MOUSE_LEFT : other;

    desk_wait(d, think_ms);
    desk_input(d, (input_event){INPUT_PRESS, at, .button = button});
    desk_input(d, (input_event){INPUT_RELEASE, at, .button = button});
}

bool pupil_move(desk *d, pupil_answer answer, int think_ms)
{
    const ms_move move = find_move(pupil_board(d), answer);

    if (move.kind == MS_MOVE_NONE) {
        return false;
    }
    click(d, move, think_ms);
    return true;
}

void pupil_answers(desk *d, pupil_answer answer, int think_ms)
{
    assert_true(pupil_move(d, answer, think_ms));
    desk_run_tasks(d);
}

void pupil_plays(desk *d, ms_move move, int think_ms)
{
    assert_int_not_equal(move.kind, MS_MOVE_NONE);
    click(d, move, think_ms);
    desk_run_tasks(d);
}

exercise_question pupil_question(const desk *d)
{
    const ms_game *game = pupil_board(d);

    for (exercise_question q = ASK_USEFUL_GUESS; q > ASK_PROOF; q--) {
        const char *asked = exercise_task(app_language(d->app), &(exercise){.question = q});
        /* A lesson may ask for a safe cell where flags are given. */
        if (desk_find(d, asked) != NO_ITEM &&
            (q != ASK_SAFE_CELL ||
             (game->flags == 0 && desk_find(d, "without flags") != NO_ITEM))) {
            return q;
        }
    }
    return ASK_PROOF;
}

void pupil_knows_the_answer(desk *d)
{
    scholar who = {.solver = ms_solver_create(NULL)};
    const exercise_question asked = pupil_question(d);

    memset(who.knows, true, sizeof who.knows);
    const ms_move safe = scholar_answer(&who, &pupil_board(d)->view, ASK_SAFE_CELL);
    pupil_plays(d,
                asked == ASK_PROOF && safe.kind != MS_MOVE_NONE
                    ? safe
                    : scholar_answer(&who, &pupil_board(d)->view, asked),
                500);
    ms_solver_destroy(who.solver);
}

void pupil_clears_in_least_clicks(desk *d)
{
    const ms_view *view = &pupil_board(d)->view;
    ms_layout marked;
    ms_plan plan;

    assert_ok(ms_layout_init(&marked, view->size));
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        marked.mines[cell] = view->cells[cell] == MS_FLAG ||
                             scene_cell(app_scene(d->app), cell).highlight == HIGHLIGHT_KNOWN_MINE;
    }
    assert_ok(ms_fewest_clicks(&marked, view->cells, MS_FEWEST_STEPS, NULL, &plan));
    for (int i = 0; i < plan.count; i++) {
        pupil_plays(d, plan.moves[i], 300);
    }
    ms_plan_free(&plan);
    ms_layout_free(&marked);
}

int pupil_sees(const desk *d, highlight look)
{
    for (int cell = 0; cell < ms_cell_count(scene_size(app_scene(d->app))); cell++) {
        if (scene_cell(app_scene(d->app), cell).highlight == look) {
            return cell;
        }
    }
    return MS_NO_CELL;
}

static void do_as_the_circled_number_says(desk *d)
{
    const bool flags = desk_find(d, "Flag each crossed") != NO_ITEM;
    const ms_view *view = &pupil_board(d)->view;
    int around[8];
    int acted = 0;
    int count = flags || desk_find(d, "Open each ticked") != NO_ITEM
                    ? ms_neighbours(view->size, pupil_sees(d, HIGHLIGHT_CLUE), around)
                    : 0;

    while (count-- > 0) {
        if (view->cells[around[count]] == MS_COVERED) {
            assert_true(acted++ > 0 || scene_cell(app_scene(d->app), around[count]).highlight ==
                                           (flags ? HIGHLIGHT_MINE : HIGHLIGHT_SAFE));
            desk_input(d, (input_event){flags ? INPUT_FLAG_CELL : INPUT_INVOKE_CELL,
                                        .index = around[count]});
            assert_int_not_equal(view->cells[around[count]], MS_COVERED);
        }
    }
}

void pupil_takes_first_steps(desk *d)
{
    desk_click(d, pupil_sees(d, HIGHLIGHT_SAFE));
    desk_press(d, "Next");
    desk_mouse(d, "R9 r");
    desk_press(d, "Next");
    desk_mouse(d, "L10 l R11 r L10 l");
    assert_holds(desk_words(d), "Hold Shift as you click it");
    desk_mouse(d, "L3 l L4 l L5 l");
    for (int moves = 0; desk_find(d, "Play a game") == NO_ITEM; moves++) {
        assert_true(moves < 100);
        desk_press(d, pupil_board(d)->phase == MS_WON ? "Next" : "Show me");
        do_as_the_circled_number_says(d);
    }
}

void pupil_opens_lesson(desk *d, const char *name)
{
    action_run(d->app, ACTION_LESSON, lesson_named(name));
    desk_refresh(d);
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
