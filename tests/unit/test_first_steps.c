#include "support/check.h"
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

    assert_ok(first_steps_start(&f));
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

    assert_ok(first_steps_start(&f));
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
        assert_ok(first_steps_start(&f));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_the_prompts_wins_three_boards_despite_a_wrong_move_before_each),
        cmocka_unit_test(each_wording_names_its_own_device),
        cmocka_unit_test(no_run_of_random_moves_loses_or_gets_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
