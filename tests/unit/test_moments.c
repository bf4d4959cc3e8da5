#include "analysis/moments.h"
#include "analysis/sighting.h"
#include "analysis/splits.h"
#include "app/review/moment_words.h"
#include "coach/proof/walkthrough.h"
#include "support/made_up_games.h"
#include "support/real_players.h"
#include "support/recorded_games.h"

#include <stdlib.h>

/* Opens the cells with 300 ms before each, but 3 s before the one at `slow`, or five minutes if
 * that is negated. Gives the words of the first moment that leads. */
static phrase leading_words(const char *picture, const int *cells, int count, int slow)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_replay game = made_up_game(picture);
    report r;
    moments list;

    for (int i = 0; i < count; i++) {
        made_up_event(&game, 300 * i + (i >= abs(slow) ? (slow > 0 ? 2700 : 300000) : 0),
                      MS_EVENT_OPEN, cells[i]);
    }
    assert_ok(report_of(solver, &game, MS_RULE_SAFE, &r));
    assert_ok(moments_of(solver, &r, &game, &list));
    assert_true(list.leading_count > 0);

    const moment *m = &list.all[list.leading[0]];
    const phrase words = SAY(text_english, "{0} ({1}): {2}", moment_title(text_english, m).text,
                             text_int(m->marked_cell).text, moment_story(text_english, &r, m).text);
    report_free(&r);
    ms_replay_free(&game);
    ms_solver_destroy(solver);
    return words;
}

#define WORDS(picture, slow, ...)                                                                  \
    leading_words(picture, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})), slow).text

/* Each lone cell is easy, and the top left is a 1-2-1. */
#define FIELD ".*.*.00000000000.0./1121100000000000000/.0.0.0.0000000.0.0."

TEST(a_long_wait_is_named_for_what_held_the_player_up)
{
    assert_holds(WORDS(FIELD, 3, 38, 40, 42, 52, 54), "Left an easy cell and went looking (4): ");
    assert_holds(WORDS(FIELD, 3, 38, 40, 42, 52, 54), "The next move was 10 cells away.");
    assert_holds(WORDS(FIELD, 2, 52, 54, 56, 18), "Paused beside an easy cell (16): ");
    assert_holds(WORDS(FIELD, 5, 52, 54, 56, 18, 16, 44), "Looked for the next place (44): ");
    assert_holds(WORDS(".*.*.00000000.0./1121100000000000/0000000000000000/.0.0.0.00000000.", 4, 54,
                       52, 48, 50, 13),
                 "Left a pattern and went looking (2): ");
    assert_holds(WORDS(FIELD, 4, 44, 42, 38, 40, 2), "Stalled on a pattern (2): ");
    assert_holds(WORDS(FIELD, 4, 44, 42, 38, 40, 2), "(1-2-1)");
    assert_holds(WORDS(FIELD, 5, 44, 42, 38, 40, 2, 0), "Slow to react (0): ");
    assert_holds(WORDS(FIELD, 11, 44, 42, 38, 40, 2, 0, 4, 52, 54, 56, 18, 16), "Paused beside");
    assert_holds(WORDS(FIELD, -4, 44, 42, 38, 40, 2), "A long pause");
    assert_holds(WORDS(".0.0.0000000.", 3, 0, 2, 4, 12),
                 "Hunted for the last cell (12): Only 1 safe");
}

TEST(good_play_gets_moments_too)
{
    assert_holds(WORDS(FIELD, 9, 44, 42, 38, 40, 2), "Used a pattern without a pause (2): ");
    assert_holds(WORDS(".0.0.0.0.0.0.0.0.0.", 99, 0, 2, 4, 6, 8, 10, 12, 14, 16),
                 "4 sure moves in 1.20 s");
}

TEST(a_guess_far_riskier_than_the_one_that_had_to_come_is_not_excused)
{
    /* Cell 0 is safe. Two of the three cells beside the 2 in the corner hold mines. */
    assert_holds(WORDS(".02F.....*./003F......./002F.....*./002F.....*2", 9, 32),
                 "This move was 33% safe. Playing on would have left a guess that was");
}

TEST(a_guess_states_its_risk_and_whether_playing_on_would_have_settled_it)
{
    assert_holds(WORDS(".02F.../003F.*./002F...", 9, 6),
                 "Guess (6): This move was 89% safe. Playing on would not");
    assert_holds(WORDS(".*./111/000/.0./000/111/.*./.../*../...", 9, 22),
                 "playing on would have spared the risk. The ticked");
}

typedef struct {
    ms_solver *solver;
    int kinds[MOMENT_KINDS];
    int proofs;
    int proofs_by_another_pattern;
} audit;

static void check_proof(audit *a, const ms_view *view, const moment *m)
{
    survey s;
    ms_proof proof;

    assert_ok(survey_take(&s, a->solver, view));
    assert_true(s.odds.risk[m->cell] == 0 || s.odds.risk[m->cell] == 1);
    assert_ok(walkthrough_prove_cell(&s, m->cell, &proof));
    assert_true(proof.step_count > 0);
    a->proofs++;
    a->proofs_by_another_pattern +=
        m->kind > MOMENT_WRONG_FLAG && m->kind < MOMENT_QUICK_RUN && m->kind != MOMENT_WAITED &&
        pattern_is_single(proof.pattern) != pattern_is_single(m->pattern);
    ms_proof_free(&proof);
    survey_free(&s);
}

/* What each kind's sentences claim, checked against the position. */
static void check_claims(const ms_game *game, const moment *m)
{
    const report_move *move = m->move;
    easy_cells easy;

    assert_ok(easy_begin(&easy, game));
    const int near = m->kind > MOMENT_WRONG_FLAG
                         ? easy_nearest(&easy, game, move[-1].cell, EASY_NEAR)
                         : MS_NO_CELL;
    if (m->kind == MOMENT_LEFT_EASY || m->kind == MOMENT_LEFT_PATTERN) {
        assert_true(!game->layout.mines[m->cell] && !ms_is_open(game->view.cells[m->cell]));
        assert_true(cells_apart_squared(game->view.size, m->cell, move[-1].cell) <= 9 &&
                    m->cell != move->cell);
        assert_int_equal(easy_is_safe(&easy, game, m->cell), m->kind == MOMENT_LEFT_EASY);
    } else if (m->kind == MOMENT_SEARCHED || m->kind == MOMENT_LAST_CELLS) {
        assert_true(near == MS_NO_CELL && move->safe_left == game->safe_left);
    } else if (m->kind == MOMENT_PAUSED) {
        assert_true(near != MS_NO_CELL && near == m->cell);
    } else if (m->kind == MOMENT_STALLED || m->kind == MOMENT_FAR_PATTERN ||
               m->kind == MOMENT_QUICK_PATTERN) {
        assert_false(easy_is_safe(&easy, game, m->cell) || easy_is_mine(&easy, m->cell));
    } else if (m->kind == MOMENT_WRONG_FLAG) {
        assert_false(game->layout.mines[m->marked_cell]);
    }
    easy_free(&easy);
}

static void audit_game(audit *a, const ms_replay *game)
{
    report r;
    moments list;
    ms_play play;

    assert_ok(report_of(a->solver, game, MS_RULE_SAFE, &r));
    assert_ok(moments_of(a->solver, &r, game, &list));
    assert_ok(ms_replay_begin(game, &play));
    assert_true(r.fatal == MS_VERDICT_NONE || moment_is_fatal(&list.all[list.leading[0]]));
    for (const moment *m = list.all; m < list.all + list.count; m++) {
        assert_true(m == list.all || m[-1].move < m->move);
        assert_true(moment_title(text_english, m).text[0] != '\0' &&
                    moment_story(text_english, &r, m).text[0] != '\0');
        assert_true(moment_lesson(m) >= 0);
        ms_replay_seek(game, m->move->event_index, &play);
        check_claims(&play.game, m);
        if (m->cell != MS_NO_CELL) {
            check_proof(a, &play.game.view, m);
        }
        a->kinds[m->kind]++;
    }
    ms_game_free(&play.game);
    report_free(&r);
}

TEST(moments_of_any_game_have_words_a_lesson_and_true_claims)
{
    audit a = {.solver = ms_solver_create(NULL)};
    ms_random random = ms_random_from_seed(2);

    for (int i = 0; i < rounds(90); i++) {
        const ms_size size = {12, 9, 10 + i % 12};
        ms_replay game = i % 3 == 0   ? made_up_win(&random, size)
                         : i % 3 == 1 ? recorded_gambler(size, 40, (uint64_t)i)
                                      : made_up_scramble(&random, size, i);
        audit_game(&a, &game);
        ms_replay_free(&game);
    }
    assert_true(a.kinds[MOMENT_JUDGED] > 0 && a.kinds[MOMENT_WRONG_FLAG] > 0 && a.proofs > 0);
    ms_solver_destroy(a.solver);
}

static void audit_player(const real_player *player, void *a)
{
    for (int i = 0; i < min_int(rounds(3), player->count); i++) {
        audit_game(a, &player->games[i]);
    }
}

TEST(real_games_have_every_kind_of_moment_and_each_is_proved_as_it_is_named)
{
    audit a = {.solver = ms_solver_create(NULL)};
    const int players = for_each_real_player(audit_player, &a);

    ms_solver_destroy(a.solver);
    if (players == 0) {
        skip();
    }
    for (int kind = 0; kind < MOMENT_KINDS; kind++) {
        assert_true(a.kinds[kind] > 0);
    }
    assert_int_equal(a.proofs_by_another_pattern, 0);
}

static splits splits_of_quarters(const int32_t *quarters_ms)
{
    splits s = {.bbbv = 100};

    for (int mark = 1; mark <= SPLIT_MARKS; mark++) {
        splits_note(&s, 5 * mark, s.at_ms[mark - 1] + quarters_ms[(mark - 1) / 5] / 5);
    }
    return s;
}

TEST(a_stretch_decides_a_race_only_if_it_gave_more_than_its_share)
{
    static const int32_t ghosts_ms[][4] = {{10000, 10000, 10000, 10000}, {2000, 2000, 2000, 34000}};

    for (int i = 0; i < COUNT_OF(ghosts_ms); i++) {
        const splits ghost = splits_of_quarters(ghosts_ms[i]);
        int32_t own_ms[4];
        for (int quarter = 0; quarter < 4; quarter++) {
            own_ms[quarter] = ghosts_ms[i][quarter] * 115 / 100;
        }
        splits own = splits_of_quarters(own_ms);
        assert_int_equal(splits_deciding_quarter(&own, &ghost), NO_QUARTER);
        own_ms[1] += 9000;
        own = splits_of_quarters(own_ms);
        assert_int_equal(splits_deciding_quarter(&own, &ghost), 1);
        assert_int_equal(splits_deciding_quarter(&ghost, &own), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_wait_is_named_for_what_held_the_player_up),
        cmocka_unit_test(good_play_gets_moments_too),
        cmocka_unit_test(a_guess_far_riskier_than_the_one_that_had_to_come_is_not_excused),
        cmocka_unit_test(a_guess_states_its_risk_and_whether_playing_on_would_have_settled_it),
        cmocka_unit_test(moments_of_any_game_have_words_a_lesson_and_true_claims),
        cmocka_unit_test(real_games_have_every_kind_of_moment_and_each_is_proved_as_it_is_named),
        cmocka_unit_test(a_stretch_decides_a_race_only_if_it_gave_more_than_its_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
