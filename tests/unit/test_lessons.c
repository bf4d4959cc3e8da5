#include "support/check.h"
#include "support/oracle.h"
#include "training/drill.h"
#include "training/course/lesson.h"
#include "training/picture.h"
#include "training/practise.h"
#include "training/ways.h"

static ms_solver *solver;
static uint64_t layouts[ORACLE_MAX_LAYOUTS];

static lesson_page open_page(const lesson *l, lesson_stage stage, int attempt)
{
    lesson_page page;

    solver = solver != NULL ? solver : ms_solver_create(NULL);
    if (lesson_open(solver, l, stage, attempt, text_english, &page) != MS_OK) {
        fail_msg("%s cannot open stage %d", l->name, stage);
    }
    return page;
}

static bool is_answer(const char *picture, ms_size size, int cell)
{
    return strchr("SM", picture_at(picture, size, cell)) != NULL;
}

static void assert_picture_marks_its_pattern(const lesson *l, const char *picture)
{
    ms_layout layout;
    ms_view view;
    ms_pattern_table table;
    int unmatched = 0;

    assert_ok(picture_read(picture, &layout, &view));
    assert_ok(ms_patterns_find(solver, &view, &table));
    for (int cell = 0; cell < ms_cell_count(view.size); cell++) {
        unmatched += is_answer(picture, view.size, cell);
    }
    for (int i = 0; i < table.count; i++) {
        const bool named = table.rows[i].pattern == l->pattern;
        if (named != is_answer(picture, view.size, table.rows[i].cell)) {
            fail_msg("%s marks cell %d of %s wrongly", l->name, table.rows[i].cell, picture);
        }
        unmatched -= named;
    }
    assert_int_equal(unmatched, 0);
    ms_pattern_table_free(&table);
    ms_layout_free(&layout);
    ms_view_free(&view);
}

TEST(every_page_has_provable_flags_and_an_answer_that_is_judged_right)
{
    for (int i = 0; i < lesson_count() * LESSON_STAGES; i++) {
        const lesson *l = lesson_at(i / LESSON_STAGES);
        lesson_page page = open_page(l, i % LESSON_STAGES, i);
        const exercise *e = &page.exercise;
        double risk[256];
        judgement j;
        assert_ok(ms_solve(solver, &e->view, &(ms_odds){.risk = risk}));
        for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
            assert_true(e->view.cells[cell] != MS_FLAG || risk[cell] == 1);
            assert_true(l->question == ASK_PROOF || ms_is_open(e->view.cells[cell]) ||
                        risk[cell] > 0);
        }
        const bool flags = l->question == ASK_PROOF && risk[e->key_cell] == 1;
        const ms_move move = {flags ? MS_MOVE_MARK : MS_MOVE_OPEN, e->key_cell};
        assert_ok(exercise_judge(solver, e, move, text_english, &j));
        assert_int_equal(j.grade, ANSWER_RIGHT);
        assert_ok(exercise_reveal(solver, e, text_english, &j));
        assert_int_equal(j.grade, ANSWER_RIGHT);
        assert_true(l->question == ASK_PROOF ? j.proof.step_count > 0 : j.mark_count > 0);
        ms_proof_free(&j.proof);
        assert_true(page.sentence[0] != '\0' && lesson_title(text_english, l)[0] != '\0');
        assert_int_equal(page.mark_count > 0, i % LESSON_STAGES == LESSON_SHOW);
        exercise_free(&page.exercise);
    }
}

/* Whether finishing some lesson makes Practise drill this pattern alone. */
static bool follows_from_a_lesson(ms_pattern pattern)
{
    for (int i = 0; i < lesson_count(); i++) {
        progress_entry done = lesson_done_entry(lesson_at(i), 0);
        const progress_log log = {&done, 1, 1};
        const practise_plan plan = practise_choose(&(practise_sources){.log = &log}, 1);
        if (plan.items[0].pattern == pattern && plan.items[1].pattern == pattern) {
            return true;
        }
    }
    return false;
}

TEST(every_pattern_has_a_lesson_whose_positions_need_it)
{
    for (int i = 0; i < drill_pattern_count(); i++) {
        assert_true(follows_from_a_lesson(drill_pattern_at(i)));
    }
    for (int i = 0; i < lesson_count() * LESSON_STAGES; i++) {
        const lesson *l = lesson_at(i / LESSON_STAGES);
        if (l->question != ASK_PROOF) {
            continue;
        }
        lesson_page page = open_page(l, i % LESSON_STAGES, 0);
        bool needed = false;
        assert_ok(ms_pattern_needed(solver, &page.exercise.view, l->pattern, &needed));
        if (!needed) {
            fail_msg("stage %d does not need %s", i % LESSON_STAGES, l->name);
        }
        if (l->pictures[i % LESSON_STAGES] != NULL) {
            assert_picture_marks_its_pattern(l, l->pictures[i % LESSON_STAGES]);
        }
        exercise_free(&page.exercise);
    }
}

/* A pair with one mine, whose swap gives another layout and changes no number that could show. */
static bool is_in_a_tossed_pair(const ms_view *view, int count, int cell)
{
    for (int other = 0; other < ms_cell_count(view->size); other++) {
        const uint64_t pair = UINT64_C(1) << cell | UINT64_C(1) << other;
        bool toss = other != cell;
        for (int i = 0; i < count && toss; i++) {
            toss = __builtin_popcountll(layouts[i] & pair) == 1;
            for (int seer = 0; seer < ms_cell_count(view->size) && toss; seer++) {
                int around[8];
                int seen = 0;
                for (int n = ms_neighbours(view->size, seer, around) - 1; n >= 0; n--) {
                    seen += (int)(pair >> around[n] & 1);
                }
                toss = seen != 1 || ((layouts[i] | pair) >> seer & 1) != 0;
            }
        }
        if (toss) {
            return true;
        }
    }
    return false;
}

/* By listing every layout: the larger, the better the answer. */
static int merit_of(const exercise *e, int count, int cell)
{
    uint64_t opened = 0;
    int safe = 0;

    for (int i = 0; i < count; i++) {
        safe += (layouts[i] >> cell & 1) == 0;
    }
    if (e->view.cells[cell] != MS_COVERED || e->question == ASK_SAFEST_CELL) {
        return e->view.cells[cell] == MS_COVERED ? safe : 0;
    }
    for (int other = 0; other < ms_cell_count(e->view.size); other++) {
        opened |= (uint64_t)ms_is_open(e->view.cells[other]) << other;
    }
    return e->question == ASK_COIN_TOSS ? is_in_a_tossed_pair(&e->view, count, cell)
                                        : oracle_wins(&e->view, layouts, count, opened, cell);
}

static void assert_best_guesses_are_marked(const lesson *l, const char *picture)
{
    exercise e = {.question = l->question};
    int merits[64];
    int best = 0;

    assert_ok(picture_read(picture, &e.layout, &e.view));
    const int count = oracle_layouts(&e.view, layouts);
    for (int cell = 0; cell < ms_cell_count(e.view.size); cell++) {
        merits[cell] = merit_of(&e, count, cell);
        best = merits[cell] > best ? merits[cell] : best;
    }
    for (int cell = 0; cell < ms_cell_count(e.view.size); cell++) {
        judgement j;
        assert_ok(exercise_judge(solver, &e, (ms_move){MS_MOVE_OPEN, cell}, text_english, &j));
        assert_int_equal(is_answer(picture, e.view.size, cell), merits[cell] == best);
        assert_int_equal(j.grade == ANSWER_RIGHT, merits[cell] == best);
        assert_true(j.shown.kind == MS_MOVE_NONE || !e.layout.mines[cell]);
        if (j.grade != ANSWER_IGNORED && l->question == ASK_SAFEST_CELL) {
            assert_holds(j.remark.text, text_chance(text_english, (double)best / count, true).text);
        }
    }
    exercise_free(&e);
}

TEST(ways_of_a_guess_are_its_layouts)
{
    for (int i = 0; i < lesson_count(); i++) {
        exercise e = {0};
        if (lesson_at(i)->question == ASK_PROOF) {
            continue;
        }
        assert_ok(picture_read(lesson_at(i)->pictures[LESSON_SHOW], &e.layout, &e.view));
        const ways w = ways_of(&e.view);
        assert_int_equal(w.count, oracle_layouts(&e.view, layouts));
        for (int c = 0; c < w.cell_count; c++) {
            int difference = 0;
            for (int way = 0; way < w.count; way++) {
                difference +=
                    ways_has_mine(&w, way, w.cells[c]) - (int)(layouts[way] >> w.cells[c] & 1);
            }
            assert_int_equal(difference, 0);
        }
        exercise_free(&e);
    }
}

TEST(ways_keep_to_the_mine_total_and_to_their_limits)
{
    static const struct {
        const char *picture;
        int count;
    } cases[] = {{"*1..", 2}, {"*1.*.", 4}, {"*1.*......", 0}, {"*1..............", 0}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        exercise e = {0};
        assert_ok(picture_read(cases[i].picture, &e.layout, &e.view));
        assert_int_equal(ways_of(&e.view).count, cases[i].count);
        exercise_free(&e);
    }
}

TEST(guess_lessons_agree_with_a_list_of_every_layout)
{
    int guesses = 0;

    solver = solver != NULL ? solver : ms_solver_create(NULL);
    for (int i = 0; i < lesson_count() * LESSON_STAGES; i++) {
        const lesson *l = lesson_at(i / LESSON_STAGES);
        if (l->question != ASK_PROOF) {
            assert_best_guesses_are_marked(l, l->pictures[i % LESSON_STAGES]);
            guesses++;
        }
    }
    assert_true(guesses >= 3 * LESSON_STAGES);
}

TEST(each_lesson_is_recorded_under_a_name_of_its_own)
{
    progress_log log = {0};
    ms_buffer file = {0};

    for (int i = 0; i < lesson_count(); i++) {
        const progress_entry entry = lesson_done_entry(lesson_at(i), 1);
        assert_int_equal(lesson_next(&log, lesson_count() - 1), i);
        assert_ok(progress_add(&log, &entry, &file));
        assert_int_equal(lesson_done_count(&log), i + 1);
    }
    assert_int_equal(lesson_next(&log, -1), -1);
    progress_log_free(&log);
    ms_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_has_provable_flags_and_an_answer_that_is_judged_right),
        cmocka_unit_test(every_pattern_has_a_lesson_whose_positions_need_it),
        cmocka_unit_test(ways_of_a_guess_are_its_layouts),
        cmocka_unit_test(ways_keep_to_the_mine_total_and_to_their_limits),
        cmocka_unit_test(guess_lessons_agree_with_a_list_of_every_layout),
        cmocka_unit_test(each_lesson_is_recorded_under_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
