#include "support/desk_words.h"
#include "support/pupil.h"
#include "training/first_steps.h"

static const key_names keys = {"OPEN-KEY", "FLAG-KEY", "CHORD-KEY"};

static first_steps_prompt prompt_of(const first_steps *f)
{
    return first_steps_describe(f, text_english, WORDING_KEYBOARD, &keys);
}

/* A move from the prompt and the view alone, as a newcomer would find it. */
static ms_move prompted_move(const first_steps *f)
{
    const first_steps_prompt prompt = prompt_of(f);
    const ms_view *view = &f->game.view;
    int around[8];
    int covered = MS_NO_CELL;
    int covered_count = 0;
    int flags = 0;

    assert_true(prompt.mark_count > 0);
    const ms_mark mark = prompt.marks[prompt.mark_count - 1];
    if (mark.role != MS_ROLE_CLUE) {
        return (ms_move){mark.role == MS_ROLE_SAFE ? MS_MOVE_OPEN : MS_MOVE_MARK, mark.cell};
    }
    for (int i = ms_neighbours(view->size, mark.cell, around) - 1; i >= 0; i--) {
        flags += view->cells[around[i]] == MS_FLAG;
        covered_count += view->cells[around[i]] == MS_COVERED;
        covered = view->cells[around[i]] == MS_COVERED ? around[i] : covered;
    }
    if (flags == view->cells[mark.cell]) {
        return (ms_move){MS_MOVE_CHORD, mark.cell};
    }
    assert_int_equal(flags + covered_count, view->cells[mark.cell]);
    return (ms_move){MS_MOVE_MARK, covered};
}

static void open_a_mine(first_steps *f)
{
    const int step = f->step;
    int cell = 0;

    while (!f->game.layout.mines[cell]) {
        cell++;
    }
    assert_int_equal(first_steps_move(f, (ms_move){MS_MOVE_OPEN, cell}), FIRST_STEPS_REFUSED);
    assert_true(f->step == step && f->game.phase != MS_LOST && prompt_of(f).slip.text[0] != '\0');
}

TEST(following_the_prompts_wins_three_boards_despite_a_wrong_move_before_each)
{
    first_steps f;
    int wins = 0;

    assert_ok(first_steps_start(&f, 0));
    for (int moves = 0; !prompt_of(&f).finished; moves++) {
        assert_true(moves < 50);
        if (prompt_of(&f).wants_next) {
            assert_true(first_steps_next(&f) >= FIRST_STEPS_MOVED);
            continue;
        }
        assert_int_equal(first_steps_next(&f), FIRST_STEPS_IGNORED);
        open_a_mine(&f);
        assert_int_equal(first_steps_move(&f, prompted_move(&f)), FIRST_STEPS_MOVED);
        assert_string_equal(prompt_of(&f).slip.text, "");
        wins += f.game.phase == MS_WON;
    }
    assert_int_equal(wins, 3);
    assert_int_equal(first_steps_next(&f), FIRST_STEPS_IGNORED);
    first_steps_free(&f);
}

TEST(each_wording_names_its_own_device)
{
    static const char *const expected[][WORDING_COUNT] = {
        {"click", "tap", "OPEN-KEY"},        {"number", "number", "number"},
        {"Right-click", "hold", "FLAG-KEY"}, {"counter", "counter", "counter"},
        {"Click", "Tap", "OPEN-KEY"},        {"flag", "flag", "flag"},
        {"both buttons", "Tap", "CHORD-KEY"}};
    first_steps f;

    assert_ok(first_steps_start(&f, 0));
    for (int step = 0; step < COUNT_OF(expected); step++) {
        for (input_wording w = WORDING_MOUSE; w < WORDING_COUNT; w++) {
            const first_steps_prompt prompt = first_steps_describe(&f, text_english, w, &keys);
            assert_holds(prompt.sentence.text, expected[step][w]);
        }
        if (first_steps_next(&f) == FIRST_STEPS_IGNORED) {
            first_steps_move(&f, prompted_move(&f));
        }
    }
    assert_int_equal(f.game.phase, MS_WON);
    first_steps_free(&f);
}

TEST(no_run_of_random_moves_loses_or_gets_stuck)
{
    for (int seed = 0; seed < rounds(20); seed++) {
        ms_random random = ms_random_from_seed(seed);
        first_steps f;
        assert_ok(first_steps_start(&f, 0));
        for (int moves = 0; !prompt_of(&f).finished; moves++) {
            const ms_move move = {ms_random_below(&random, 6), ms_random_below(&random, 45) - 1};
            assert_true(moves < 50000 && f.game.phase != MS_LOST);
            first_steps_move(&f, move);
            if (f.game.phase == MS_WON) {
                first_steps_next(&f);
            }
        }
        first_steps_free(&f);
    }
}

static void follow_prompt(first_steps *f)
{
    if (prompt_of(f).wants_next) {
        first_steps_next(f);
        return;
    }
    first_steps_help(f);
    assert_int_equal(first_steps_move(f, prompted_move(f)), FIRST_STEPS_MOVED);
}

/* Tries each covered cell that the solver cannot prove. Returns how many there were. */
static int try_guesses(first_steps *f, ms_solver *solver)
{
    double risk[64];
    ms_odds odds = {.risk = risk};
    int guesses = 0;

    assert_ok(ms_solve(solver, &f->game.view, &odds));
    for (int cell = 0; cell < ms_cell_count(f->game.view.size); cell++) {
        for (int flags = 0; flags < 2 && risk[cell] > 0 && risk[cell] < 1; flags++) {
            const ms_move guess = {flags ? MS_MOVE_MARK : MS_MOVE_OPEN, cell};
            assert_int_equal(first_steps_move(f, guess), FIRST_STEPS_REFUSED);
            assert_holds(prompt_of(f).slip.text, "no need to guess");
            assert_int_equal(prompt_of(f).marks[0].role, MS_ROLE_CLUE);
            guesses++;
        }
    }
    return guesses;
}

TEST(a_guess_is_refused_alike_whether_it_is_lucky_or_not)
{
    ms_solver *solver = ms_solver_create(NULL);
    int guesses[16] = {0};
    first_steps f;

    assert_ok(first_steps_start(&f, 0));
    for (; !prompt_of(&f).finished; follow_prompt(&f)) {
        guesses[f.step] += prompt_of(&f).offers_help ? try_guesses(&f, solver) : 0;
    }
    assert_true(guesses[8] > 0 && guesses[10] > 0);
    first_steps_free(&f);
    ms_solver_destroy(solver);
}

TEST(a_mine_that_is_plain_to_see_needs_no_flag)
{
    first_steps f;

    assert_ok(first_steps_start(&f, 8));
    assert_int_equal(first_steps_move(&f, (ms_move){MS_MOVE_OPEN, 3}), FIRST_STEPS_MOVED);
    assert_int_equal(f.game.flags, 0);
    first_steps_free(&f);
}

TEST(every_step_can_be_taken_up_again_as_it_began)
{
    first_steps f;
    first_steps again;

    assert_ok(first_steps_start(&f, 0));
    for (int step = 0; !prompt_of(&f).finished; step++) {
        assert_ok(first_steps_start(&again, step));
        assert_true(again.step == f.step && again.game.phase == f.game.phase);
        for (int cell = 0; cell < ms_cell_count(f.game.view.size); cell++) {
            assert_int_equal(ms_game_shown(&again.game, cell), ms_game_shown(&f.game, cell));
        }
        first_steps_free(&again);
        while (f.step == step) {
            follow_prompt(&f);
        }
    }
    first_steps_free(&f);
    assert_ok(first_steps_start(&again, 255));
    assert_int_equal(again.step, 0);
    first_steps_free(&again);
}

static desk *desk_at_second_step(void)
{
    desk *d = desk_open();

    desk_act(d, ACTION_FIRST_STEPS);
    desk_click(d, 19);
    assert_says(d, "Step 2 of");
    return d;
}

TEST(leaving_keeps_the_place_until_the_face_or_the_end_clears_it)
{
    desk *d = desk_at_second_step();

    desk_key(d, KEY_ESCAPE);
    desk_restart(d, true);
    desk_act(d, ACTION_FIRST_STEPS);
    assert_says(d, "Step 2 of");
    desk_mouse(d, "Lf l");
    desk_key(d, KEY_ENTER);
    assert_says(d, "Step 2 of");
    desk_mouse(d, "Lf l");
    desk_press(d, "Start again");
    assert_says(d, "Step 1 of");
    settings_set(app_change_settings(d->app), SETTING_FIRST_STEPS_REACHED, 11);
    desk_act(d, ACTION_FIRST_STEPS);
    assert_says(d, "Step 12 of 12");
    desk_act(d, ACTION_FIRST_STEPS);
    assert_says(d, "Step 1 of");
    desk_close(d);
}

TEST(circled_number_keeps_its_full_colour_among_shaded_cells)
{
    enum { CIRCLED = 14 };
    desk *d = desk_at_second_step();
    const rect box = layout_cell(app_layout(d->app), CIRCLED);
    const canvas c = desk_paint(d);
    const rect middle = rect_inset(box, rect_width(box) / 3);
    int full = 0;

    assert_int_equal(scene_cell(app_scene(d->app), CIRCLED).highlight, HIGHLIGHT_CLUE);
    for (int y = middle.top; y < middle.bottom; y++) {
        for (int x = middle.left; x < middle.right; x++) {
            full += c.pixels[y * c.stride + x] == app_theme(d->app)->digits[0];
        }
    }
    assert_true(full > 0);
    free(c.pixels);
    desk_close(d);
}

TEST(flag_button_comes_for_a_tap_and_stays_under_the_mouse)
{
    desk *d = desk_open();

    desk_act(d, ACTION_FIRST_STEPS);
    desk_key(d, KEY_RIGHT);
    assert_int_equal(desk_find(d, "Flag Mode"), NO_ITEM);
    desk_input(d, (input_event){INPUT_FOCUS_CELL, .index = 0});
    desk_press(d, "Flag Mode");
    assert_true(app_flag_mode(d->app));
    desk_click(d, pupil_sees(d, HIGHLIGHT_SAFE));
    assert_says(d, "Flag Mode is on.");
    desk_close(d);
}

TEST(enter_brings_the_keyboard_s_instructions_only_to_one_who_has_not_clicked)
{
    for (int clicked = 0; clicked < 2; clicked++) {
        desk *d = desk_open();
        if (clicked) {
            desk_mouse(d, "Lf l");
        }
        desk_key(d, KEY_F1);
        desk_key(d, KEY_ENTER);
        assert_says(d, "A few cells hide mines.");
        assert_int_equal(strstr(desk_words(d), "click it") != NULL, clicked);
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_the_prompts_wins_three_boards_despite_a_wrong_move_before_each),
        cmocka_unit_test(each_wording_names_its_own_device),
        cmocka_unit_test(no_run_of_random_moves_loses_or_gets_stuck),
        cmocka_unit_test(a_guess_is_refused_alike_whether_it_is_lucky_or_not),
        cmocka_unit_test(a_mine_that_is_plain_to_see_needs_no_flag),
        cmocka_unit_test(every_step_can_be_taken_up_again_as_it_began),
        cmocka_unit_test(leaving_keeps_the_place_until_the_face_or_the_end_clears_it),
        cmocka_unit_test(circled_number_keeps_its_full_colour_among_shaded_cells),
        cmocka_unit_test(flag_button_comes_for_a_tap_and_stays_under_the_mouse),
        cmocka_unit_test(enter_brings_the_keyboard_s_instructions_only_to_one_who_has_not_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
