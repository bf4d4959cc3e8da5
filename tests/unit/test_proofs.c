#include "support/boards.h"
#include "support/oracle.h"
#include "support/played.h"
#include "text/explain.h"

#include <stdio.h>

static ms_solver *solver;
static bool step_kinds_seen[MS_STEP_REFUTED + 1];
static double risk[MS_MAX_SIDE * MS_MAX_SIDE];

static bool has_mark(const ms_proof *proof, const ms_step *step, int cell, ms_role role)
{
    for (int i = 0; i < step->mark_count; i++) {
        const ms_mark mark = proof->marks[step->first_mark + i];
        if (mark.cell == cell && mark.role == role) {
            return true;
        }
    }
    return false;
}

static void assert_marked_truly(const ms_view *view, const ms_proof *proof, const ms_step *step)
{
    const ms_mark *marks = proof->marks + step->first_mark;

    for (int i = 0; i < step->mark_count; i++) {
        const ms_role role = marks[i].role;
        assert_int_equal(ms_is_open(view->cells[marks[i].cell]), role <= MS_ROLE_SECOND_CLUE);
        if (role == MS_ROLE_SAFE || role == MS_ROLE_MINE) {
            assert_true(!step->supposed && risk[marks[i].cell] == (role == MS_ROLE_MINE));
        } else if (role == MS_ROLE_SUPPOSED_SAFE || role == MS_ROLE_SUPPOSED_MINE) {
            assert_true(step->supposed);
        }
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(marks[i].cell, marks[j].cell);
        }
    }
}

/* Reads "the cells at 1,2; 3,4 and 5,6 are safe" back, as a listener would. */
static void assert_called_truly(const ms_view *view, const char *text, const char *verb, bool mine)
{
    for (const char *end = strstr(text, verb); end != NULL; end = strstr(end + 1, verb)) {
        const char *at = end;
        while (strncmp(at, " at ", 4) != 0) {
            assert_true(--at > text);
        }
        for (char *next = NULL; at<end; at = next> at ? next : at + 1) {
            const long column = strtol(at, &next, 10);
            if (next > at && *next == ',') {
                const long row = strtol(next + 1, &next, 10);
                assert_true(risk[(row - 1) * view->size.width + column - 1] == mine);
            }
        }
    }
}

static void assert_worded_truly(const ms_view *view, const ms_proof *proof, int index)
{
    const narrator plain = {text_english, POINT_BY_CONSOLE, view};
    const phrase said = explain_step(&plain, proof, index);

    assert_called_truly(view, said.text, " is safe", false);
    assert_called_truly(view, said.text, " are safe", false);
    assert_called_truly(view, said.text, " is a mine", true);
    assert_called_truly(view, said.text, " are mines", true);
    assert_int_equal(proof->steps[index].supposed,
                     strstr(said.text, "Suppose") == said.text ||
                         strstr(said.text, "Still supposing") == said.text);
    for (int i = 0; i < 2 * text_language_count(); i++) {
        const narrator n = {text_language_at(i / 2), i % 2, view};
        const phrase other = explain_step(&n, proof, index);
        assert_null(strchr(other.text, '{'));
        assert_true(i >= 2 || other.text[strlen(other.text) - 1] == '.');
    }
}

/* Every layout bears out what a step says that a group holds, or that is left. */
static void assert_counted_truly(const ms_view *view, const ms_proof *proof)
{
    static uint64_t layouts[ORACLE_MAX_LAYOUTS];
    const int count = ms_cell_count(view->size) <= 20 ? oracle_layouts(view, layouts) : 0;

    for (int s = 0; s < proof->step_count; s++) {
        const ms_step *step = &proof->steps[s];
        const bool bounds = step->kind == MS_STEP_AT_LEAST || step->kind == MS_STEP_AT_MOST;
        for (int i = 0; i < count && bounds && !step->supposed; i++) {
            int held = 0;
            for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
                held += (layouts[i] >> cell & 1) && has_mark(proof, step, cell, MS_ROLE_SHARED);
            }
            assert_true(step->kind == MS_STEP_AT_LEAST ? held >= step->amounts[0]
                                                       : held <= step->amounts[0]);
        }
        assert_true(step->kind != MS_STEP_TOTAL_USED || step->counted == step->amounts[0]);
        assert_true(step->kind != MS_STEP_TOTAL_TOO_MANY || step->amounts[1] > step->amounts[0]);
        assert_true(step->kind != MS_STEP_TOTAL_TOO_FEW || step->amounts[1] < step->amounts[0]);
    }
}

static void assert_proof(const ms_view *view, const ms_proof *proof)
{
    premises p = {proof->clues,       proof->clue_count,       -1,
                  proof->known_mines, proof->known_mine_count, proof->uses_total};
    int next = -1;

    assert_ok(ms_solve(solver, view, &(ms_odds){.risk = risk}));
    for (int i = 0; i < proof->known_mine_count; i++) {
        assert_true(view->cells[proof->known_mines[i]] == MS_FLAG &&
                    risk[proof->known_mines[i]] == 1);
    }
    assert_false(oracle_allows(view, &p, proof->cell, !proof->is_mine));
    for (p.skipped_clue = 0; p.skipped_clue < proof->clue_count; p.skipped_clue++) {
        assert_true(oracle_allows(view, &p, proof->cell, !proof->is_mine));
    }
    for (int s = 0; s < proof->step_count; s++) {
        step_kinds_seen[proof->steps[s].kind] = true;
        assert_marked_truly(view, proof, &proof->steps[s]);
        assert_worded_truly(view, proof, s);
    }
    assert_counted_truly(view, proof);
    assert_true(has_mark(proof, &proof->steps[proof->step_count - 1], proof->cell,
                         proof->is_mine ? MS_ROLE_MINE : MS_ROLE_SAFE));
    assert_true(ms_proof_follow(proof, view, &next) || view->cells[proof->cell] == MS_FLAG);
}

static void check_hint(const ms_view *view, const ms_layout *layout, void *context)
{
    ms_hint hint;
    const ms_status status = ms_hint_find(solver, view, 0, &hint);

    (void)layout;
    (void)context;
    if (status == MS_NOTHING_LEFT) {
        return;
    }
    assert_ok(status);
    if (hint.kind == MS_HINT_GUESS) {
        assert_false(ms_is_open(view->cells[hint.guess.cell]));
        assert_true(hint.guess.safety > 0 && hint.guess.safety <= hint.guess.best_safety &&
                    hint.guess.best_safety < 1);
    } else {
        assert_int_equal(view->cells[hint.proof.cell] == MS_FLAG, hint.kind == MS_HINT_WRONG_FLAG);
        assert_proof(view, &hint.proof);
    }
    ms_proof_free(&hint.proof);
}

/* Positions whose proofs are of kinds that seldom come up. */
static const struct {
    int mines;
    const char *picture;
} rarities[] = {{8, ".2..2..2..2..."},
                {8, "....1/.F6../2F..F/...2./1.1.."},
                {7, "...22F/2.4.../.F.3F."},
                {4, "..F../1.22./..1../1..1."}};

TEST(proofs_of_every_kind_hold_and_call_nothing_safe_or_a_mine_that_is_not)
{
    ms_random random = ms_random_from_seed(11);

    for (int i = 0; i < rounds(2000); i++) {
        ms_size size = {3 + ms_random_below(&random, 5), 3 + ms_random_below(&random, 4), 0};
        size.mines = ms_cell_count(size) * (15 + ms_random_below(&random, 30)) / 100;
        ms_view view = random_position(&random, size, 25 + ms_random_below(&random, 40));
        const ms_move move = {MS_MOVE_OPEN, ms_random_below(&random, ms_cell_count(size))};
        ms_verdict verdict;
        ms_proof proof;
        check_hint(&view, NULL, NULL);
        assert_ok(ms_judge(solver, &view, move, true, &verdict, &proof));
        if (proof.step_count > 0) {
            assert_proof(&view, &proof);
        }
        ms_proof_free(&proof);
        ms_view_free(&view);
    }
    for (int i = 0; i < COUNT_OF(rarities); i++) {
        ms_view view = view_from_picture(rarities[i].mines, rarities[i].picture);
        check_hint(&view, NULL, NULL);
        ms_view_free(&view);
    }
    for (ms_step_kind kind = 0; kind <= MS_STEP_REFUTED; kind++) {
        assert_int_equal(step_kinds_seen[kind] ? kind : -1U, kind);
    }
}

TEST(proofs_hold_in_played_games)
{
    for (int seed = 0; seed < rounds(30); seed++) {
        visit_stuck_positions(solver, (ms_size){9, 9, 17}, seed, seed % 2, check_hint, NULL);
    }
}

static void check_reference_position(const char *folder, const char *name, void *context)
{
    ms_document position = load_whole(folder, name);

    check_hint(&position.view, NULL, context);
    ms_document_free(&position);
}

TEST(proofs_hold_on_the_reference_positions)
{
    if (for_each_shared("positions", ".mine", check_reference_position, NULL) +
            for_each_shared("cases", ".mine", check_reference_position, NULL) ==
        0) {
        skip();
    }
}

static void assert_hint(int mines, const char *picture, int near_cell, int cell, const char *words)
{
    ms_view view = view_from_picture(mines, picture);
    const narrator n = {text_english, POINT_BY_HIGHLIGHT, &view};
    char said[4096] = "";
    ms_hint hint;

    assert_ok(ms_hint_find(solver, &view, near_cell, &hint));
    assert_int_equal(hint.kind == MS_HINT_GUESS ? hint.guess.cell : hint.proof.cell, cell);
    for (int i = 0; i < explain_hint_step_count(&hint); i++) {
        const size_t end = strlen(said);
        snprintf(said + end, sizeof said - end, "|%s", explain_hint_step(&n, &hint, i).text);
    }
    assert_holds(said, words);
    ms_proof_free(&hint.proof);
    ms_view_free(&view);
}

TEST(hints_run_from_what_is_seen_and_name_their_pattern)
{
    assert_hint(3, "11.../...../.....", 0, 2,
                "|The circled 1 has its mine in one of the blue dotted cells. The boxed 1 touches "
                "those cells too and also needs only 1 mine, so the green ticked cells are safe. "
                "This is called \"1-1+\": a 1-1 pattern that frees several cells.");
    assert_hint(3, "..121../.......", 7, 8, "part of a pattern called \"1-2-1\".");
    assert_hint(2, "1.1...", 0, 3,
                "|The circled 1 needs 1 mine and has only one cell left for it, so the red crossed "
                "cell is a mine.|The circled 1 already touches its mine, so the green ticked cell "
                "is safe. This pattern is called \"All safe\".");
}

TEST(simplest_proof_wins_and_then_the_nearest)
{
    assert_hint(3, "11......0/........./.........", 0, 7, "touches no mine");
    /* Two single numbers, far off, before the pair at hand. */
    assert_hint(3, "11....111/......1.1", 0, 5, "already touches its mine");
    assert_hint(3, "0.......0/........./.........", 0, 1, "touches no mine");
    assert_hint(3, "0.......0/........./.........", 8, 7, "touches no mine");
}

TEST(three_numbers_are_argued_directly)
{
    assert_hint(
        12, "......./......./..113../..101../..333../..FFF..", 0, 9,
        "|The circled 1 needs only 1 mine, so the blue dotted cells hold at most 1.|The circled 3 "
        "needs 3 mines, and we saw that the striped cells hold at most 1. That leaves room for "
        "only 2 outside the blue dotted cells, so those hold at least 1.|The circled 1 needs 1 "
        "mine, and we saw that the striped cells hold at least 1. It needs no others, so the green "
        "ticked cell is safe. This pattern is called \"1-3-1 corner\".");
    assert_hint(4, "..../..../..21/..10", 0, 5, "is safe. This pattern is called \"1-2-1 apart\".");
}

TEST(what_is_only_supposed_is_never_called_safe)
{
    assert_hint(
        3, ".1./..1/.1./..1/...", 0, 3,
        "|Suppose, only as a test, that the cell with a filled question mark were a mine.|Still "
        "supposing: The circled 1 already touches its mine, so the cells with hollow question "
        "marks "
        "would all be safe.|");
}

TEST(mine_count_starts_from_the_counter_and_adds_up_its_groups)
{
    assert_hint(2, "1.....1/.......", 0, 2,
                "|The mine counter shows that 2 mines are left to find.|The circled 1 has its mine "
                "in one of the blue dotted cells.|The circled 1 has its mine in one of the blue "
                "dotted cells. That makes 2 so far.|In all, the striped cells hold 1 + 1 = 2 "
                "mines, and we have only 2 to find.");
    assert_hint(2, "1F....1/.......", 0, 2,
                "shows 1. The flag on the blue dotted cell is not a proved mine, so add 1 back. "
                "That leaves 2 mines");
    assert_hint(
        2, "1....1.", 0, 2,
        "shows 2. Subtract 1 mine that we found but that has no flag yet. That leaves 1 mine");
    assert_hint(1, "1F..", 0, 2, "shows that 0 mines are left to find.|No mine is left");
}

TEST(hint_carries_on_when_its_steps_are_acted_on)
{
    ms_view view = view_from_picture(2, "1....1.");
    const narrator n = {text_english, POINT_BY_HIGHLIGHT, &view};
    ms_hint hint;
    int next = -1;

    assert_ok(ms_hint_find(solver, &view, 0, &hint));
    assert_true(ms_proof_follow(&hint.proof, &view, &next) && next == 0);
    view.cells[1] = MS_FLAG;
    assert_true(ms_proof_follow(&hint.proof, &view, &next) && next == 1);
    assert_string_equal(explain_hint_step(&n, &hint, next).text,
                        "The mine counter shows that 1 mine is left to find.");
    view.cells[3] = 1;
    assert_true(ms_proof_follow(&hint.proof, &view, &next) && next == 1);
    view.cells[6] = 0;
    assert_false(ms_proof_follow(&hint.proof, &view, &next));
    view.cells[6] = MS_COVERED;
    view.cells[hint.proof.cell] = 1;
    assert_false(ms_proof_follow(&hint.proof, &view, &next));
    ms_proof_free(&hint.proof);
    ms_view_free(&view);
}

TEST(hint_ends_when_a_flag_that_it_relies_on_is_removed)
{
    ms_view view = view_from_picture(2, "1F1...");
    ms_hint hint;
    int next = -1;

    assert_ok(ms_hint_find(solver, &view, 0, &hint));
    assert_true(ms_proof_follow(&hint.proof, &view, &next));
    view.cells[1] = MS_COVERED;
    assert_false(ms_proof_follow(&hint.proof, &view, &next));
    ms_proof_free(&hint.proof);
    ms_view_free(&view);
}

TEST(wrong_flag_comes_first_and_an_unproved_one_misleads_nothing)
{
    assert_hint(3, "0.......0/........F/.........", 0, 17,
                "The flag on the green ticked cell is wrong: remove it.");
    ms_view view = view_from_picture(3, "1F../..../....");
    ms_hint hint;
    assert_ok(ms_hint_find(solver, &view, 0, &hint));
    assert_int_equal(hint.kind, MS_HINT_GUESS);
    ms_view_free(&view);
}

TEST(unavoidable_toss_is_taken_before_a_safer_guess)
{
    /* Only the three cells beside the pair under the 1 could tell it apart, and they are mines. */
    assert_hint(15, "13F22.............../..F33.............../..F22...............", 0, 20,
                "Nothing elsewhere can settle this spot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proofs_of_every_kind_hold_and_call_nothing_safe_or_a_mine_that_is_not),
        cmocka_unit_test(proofs_hold_in_played_games),
        cmocka_unit_test(proofs_hold_on_the_reference_positions),
        cmocka_unit_test(hints_run_from_what_is_seen_and_name_their_pattern),
        cmocka_unit_test(simplest_proof_wins_and_then_the_nearest),
        cmocka_unit_test(three_numbers_are_argued_directly),
        cmocka_unit_test(what_is_only_supposed_is_never_called_safe),
        cmocka_unit_test(mine_count_starts_from_the_counter_and_adds_up_its_groups),
        cmocka_unit_test(hint_carries_on_when_its_steps_are_acted_on),
        cmocka_unit_test(hint_ends_when_a_flag_that_it_relies_on_is_removed),
        cmocka_unit_test(wrong_flag_comes_first_and_an_unproved_one_misleads_nothing),
        cmocka_unit_test(unavoidable_toss_is_taken_before_a_safer_guess),
    };

    solver = ms_solver_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ms_solver_destroy(solver);
    return failures;
}
