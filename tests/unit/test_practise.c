#include "minesweeper/generator.h"
#include "support/check.h"
#include "training/course/lesson.h"
#include "training/practise.h"
#include "training/puzzle.h"

enum { TODAY = 20000, START = 255 };

static ms_solver *solver;

static void play(ms_replay *replay, ms_play *p, ms_event_kind kind, int cell)
{
    const ms_event event = ms_event_on_cell(replay->layout.size, kind, cell, replay->event_count);

    assert_ok(ms_replay_append(replay, event));
    ms_play_feed(p, event);
}

/* Returns whether it was cut down. */
static bool assert_sound_puzzle(const ms_replay *replay, digest_moment moment, uint64_t seed)
{
    exercise e;
    uint8_t numbers[480];
    double risk[480];
    judgement j;

    assert_ok(puzzle_make(solver, replay, moment, seed, &e));
    assert_ok(ms_solve(solver, &e.view, &(ms_odds){.risk = risk}));
    ms_layout_numbers(&e.layout, numbers);
    for (int cell = 0; cell < ms_cell_count(e.view.size); cell++) {
        const int shown = e.view.cells[cell];
        assert_true(shown == MS_COVERED ||
                    (shown == MS_FLAG ? risk[cell] == 1 : shown == numbers[cell]));
    }
    assert_ok(exercise_reveal(solver, &e, text_english, &j));
    assert_true(j.grade == ANSWER_RIGHT && j.proof.cell == e.key_cell);
    assert_true(e.view.size.width >= e.view.size.height && e.pattern == moment.pattern);
    const bool small = e.view.size.width <= PUZZLE_SIDE;
    ms_proof_free(&j.proof);
    exercise_free(&e);
    return small;
}

static void begin_expert_game(uint64_t seed, ms_replay *replay, ms_play *p)
{
    const ms_deal deal = {.start = START, .seed = seed, .effort = MS_EFFORT_FULL};
    int safe = 0;

    assert_ok(ms_replay_init(replay, ms_level_size(MS_EXPERT)));
    assert_ok(ms_generate(solver, &deal, &replay->layout));
    assert_ok(ms_replay_begin(replay, p));
    play(replay, p, MS_EVENT_OPEN, START);
    while (replay->layout.mines[safe] || ms_is_open(p->game.view.cells[safe])) {
        safe++;
    }
    play(replay, p, MS_EVENT_MARK, safe);
}

TEST(puzzle_from_a_game_with_a_wrong_flag_is_sound_and_mostly_small)
{
    int made = 0;
    int small = 0;

    for (int seed = 0; seed < rounds(3); seed++) {
        ms_replay replay;
        ms_play p;
        begin_expert_game(seed, &replay, &p);
        for (int round = 0; round < 25 && p.game.safe_left > 1; round++) {
            ms_pattern_table table;
            assert_ok(ms_patterns_find(solver, &p.game.view, &table));
            const ms_pattern_row *row = &table.rows[table.count / 2];
            const digest_moment moment = {replay.event_count, (uint16_t)row->cell,
                                          (uint8_t)row->pattern, PUZZLE_STALLED};
            small += assert_sound_puzzle(&replay, moment, made++);
            for (row = table.rows; row < table.rows + table.count; row++) {
                play(&replay, &p, row->is_mine ? MS_EVENT_MARK : MS_EVENT_OPEN, row->cell);
            }
            ms_pattern_table_free(&table);
        }
        ms_game_free(&p.game);
        ms_replay_free(&replay);
    }
    assert_true(made > 20 && 10 * small >= 9 * made);
}

TEST(moment_that_does_not_fit_the_replay_makes_no_puzzle)
{
    static const digest_moment misfits[] = {{.event_index = 99},
                                            {.event_index = 0},
                                            {.event_index = 1, .cell = 480},
                                            {.event_index = 1, .cell = START},
                                            {.event_index = 1, .cell = 479}};
    ms_replay replay;
    ms_play p;

    begin_expert_game(1, &replay, &p);
    for (int i = 0; i < COUNT_OF(misfits); i++) {
        assert_int_equal(puzzle_make(solver, &replay, misfits[i], 1, &(exercise){0}),
                         MS_NO_SUCH_BOARD);
    }
    ms_game_free(&p.game);
    ms_replay_free(&replay);
}

TEST(first_day_drills_the_basics_and_then_the_lessons_done)
{
    const lesson *last = lesson_at(lesson_of_pattern(MS_PATTERN_CHAIN));
    progress_entry done = lesson_entry(last, PROGRESS_LESSON_DONE);
    progress_log log = {&done, 0, 1};
    const practise_sources sources = {.log = &log, .today = TODAY};
    const practise_plan plan = practise_choose(&sources, 1);

    assert_true(plan.due == 0 && !plan.items[0].is_puzzle);
    assert_int_equal(plan.items[0].pattern, MS_PATTERN_ALL_MINES);
    assert_int_not_equal(plan.items[0].seed, plan.items[4].seed);
    log.count = 1;
    assert_int_equal(practise_choose(&sources, 1).items[5].pattern, MS_PATTERN_CHAIN);
}

TEST(overdue_repeats_come_first_among_drills_of_the_costliest_pattern)
{
    const digest d = {.moment_count = 3,
                      .moments = {{.event_index = 1}, {.event_index = 2}, {.event_index = 3}}};
    const practise_game games[] = {{30, &d}, {20, &d}, {10, &d}};
    progress_entry answers[] = {
        {.kind = PROGRESS_PUZZLE, .day = TODAY - 2, .puzzle = {{20, 1}, false}},
        {.kind = PROGRESS_PUZZLE, .day = TODAY - 9, .puzzle = {{10, 3}, false}},
        {.kind = PROGRESS_PUZZLE, .day = TODAY, .puzzle = {{30, 1}, true}}};
    const progress_log log = {answers, 3, 3};
    const profile p = {.patterns[MS_PATTERN_1_2R].cost_s_per_game = 4,
                       .by_cost = {MS_PATTERN_1_2R, MS_PATTERN_1_1},
                       .pattern_count = 2};
    const practise_plan plan = practise_choose(&(practise_sources){games, 3, &p, &log, TODAY}, 1);

    assert_int_equal(plan.due, 8);
    assert_int_equal(plan.items[0].id.game_id, 10);
    assert_int_equal(plan.items[2].id.game_id, 20);
    assert_true(plan.items[4].id.game_id == 30 && plan.items[4].id.event_index == 2);
    for (int i = 0; i < PRACTISE_ITEMS; i++) {
        assert_true(i % 2 == 0 ? plan.items[i].is_puzzle
                               : plan.items[i].pattern == MS_PATTERN_1_2R);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzle_from_a_game_with_a_wrong_flag_is_sound_and_mostly_small),
        cmocka_unit_test(moment_that_does_not_fit_the_replay_makes_no_puzzle),
        cmocka_unit_test(first_day_drills_the_basics_and_then_the_lessons_done),
        cmocka_unit_test(overdue_repeats_come_first_among_drills_of_the_costliest_pattern),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
