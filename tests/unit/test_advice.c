#include "support/boards.h"
#include "support/real_players.h"
#include "training/advice_words.h"

/* Of a 60 s player whose every delay is just under that of players a step faster. */
static const time_budget on_the_line = {179, 30, {46800, 5200, 3200, 2200, 1800, 800, 0}, 0};

static void add_wins(form_games *games, int count, ms_level level, time_budget budget)
{
    for (int i = 0; i < count; i++) {
        digest d = {.zini = 117, .budget = budget};
        listed_game row = {.size = ms_level_size(level), .bbbv = 172};
        d.budget.parts_ms[PART_BASE] += i % 2 * 200 - 100;
        for (int part = 0; part < PART_COUNT; part++) {
            row.time_ms += d.budget.parts_ms[part];
        }
        form_add_game(games, &row, &d);
    }
}

static void add_losses(form_games *games, int count, ms_verdict_kind verdict, ms_pattern pattern)
{
    for (int i = 0; i < count; i++) {
        form_add_game(games, &(listed_game){.outcome = ENDED_LOST, .verdict = (uint8_t)verdict},
                      &(digest){.fatal_pattern = (uint8_t)pattern});
    }
}

static time_budget with_more(time_part part, int32_t more_ms)
{
    time_budget budget = on_the_line;

    budget.parts_ms[part] += more_ms;
    return budget;
}

static advice advice_for(int wins, time_budget budget)
{
    form_games games = {0};

    add_wins(&games, wins, MS_EXPERT, budget);
    return advice_on_expert(&games);
}

TEST(the_delay_furthest_behind_players_a_step_faster_is_named_with_its_evidence)
{
    for (time_part part = PART_RELOCATING; part <= PART_GUESSING; part++) {
        const advice a = advice_for(10, with_more(part, 1500));
        assert_string_equal(advice_word(&a), budget_part_word(part));
    }
    const advice a = advice_for(12, with_more(PART_RELOCATING, 3000));
    assert_string_equal(
        advice_reason(text_english, &a).text,
        "It costs you 8.20 s a game. Players a step faster take 5.69 s. From 12 wins.");
}

TEST(moves_and_pace_are_advised_only_where_no_delay_is_behind_and_compared_only_within_a_style)
{
    time_budget many = on_the_line;

    assert_int_equal(advice_for(10, on_the_line).figure, FORM_PACE);
    many.moves = 220;
    const advice flagger = advice_for(10, many);
    assert_string_equal(advice_word(&flagger), "moves");
    assert_holds(advice_reason(text_english, &flagger).text,
                 "220 moves a game. Players a step faster take 179.");

    many.flag_moves = 66;
    const advice between = advice_for(10, many);
    assert_true(between.figure == FORM_PACE && !between.with.same_style);
    assert_null(strstr(advice_reason(text_english, &between).text, "faster"));
}

TEST(with_few_wins_the_advice_is_about_the_losses_and_with_few_games_there_is_none)
{
    form_games games = {0};

    add_wins(&games, 2, MS_EXPERT, on_the_line);
    add_losses(&games, 7, MS_VERDICT_FORCED_GUESS, MS_PATTERN_NONE);
    advice a = advice_on_expert(&games);
    assert_true(a.kind == ADVISE_NOTHING && a.with.against == AGAINST_OWN_BEST);

    add_losses(&games, 1, MS_VERDICT_FORCED_GUESS, MS_PATTERN_NONE);
    a = advice_on_expert(&games);
    assert_string_equal(advice_word(&a), "errors");
    assert_holds(advice_reason(text_english, &a).text,
                 "8 losses all came on guesses that had to be made.");
    assert_string_equal(advice_title(text_english, &a).text, "Keep playing");

    add_losses(&games, 3, MS_VERDICT_PROVABLE_MINE, MS_PATTERN_1_2_1);
    a = advice_on_expert(&games);
    assert_holds(advice_reason(text_english, &a).text, "11 losses, 3 could have been avoided");
    assert_int_equal(a.costliest_gap, MS_PATTERN_1_2_1);
}

TEST(outside_the_data_the_yardstick_is_the_players_own_best_games)
{
    static const struct {
        ms_level level;
        int32_t more_ms;
        data_fit fit;
    } cases[] = {
        {MS_EXPERT, -35000, TOO_FAST}, {MS_EXPERT, 90000, TOO_SLOW}, {MS_BEGINNER, 0, OTHER_BOARD}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        form_games games = {0};
        time_budget budget = with_more(PART_BASE, cases[i].more_ms);
        add_wins(&games, 4, cases[i].level, budget);
        budget.parts_ms[PART_OPENINGS] += 6000;
        add_wins(&games, 12, cases[i].level, budget);
        const advice a = advice_of(ms_level_size(cases[i].level), &games);
        assert_true(a.fit == cases[i].fit && a.with.against == AGAINST_OWN_BEST);
        assert_holds(advice_reason(text_english, &a).text,
                     "6.30 s a game. In your best games it is 1.80 s.");
        assert_string_not_equal(advice_limit(text_english, &a), "");
    }
}

TEST(a_figure_for_players_faster_than_any_measured_is_called_an_estimate)
{
    const advice a = advice_for(10, with_more(PART_BASE, -23500));

    assert_int_equal(a.fit, AT_ITS_EDGE);
    assert_holds(advice_reason(text_english, &a).text, "The trend of other players suggests");
    assert_holds(advice_limit(text_english, &a), "estimate");
}

TEST(one_interrupted_win_moves_neither_the_level_nor_the_advice)
{
    form_games games = {0};

    add_wins(&games, 10, MS_EXPERT, with_more(PART_REACTING, 2000));
    add_wins(&games, 1, MS_EXPERT, with_more(PART_GUESSING, 600000));
    const advice a = advice_on_expert(&games);
    assert_string_equal(advice_word(&a), "reacting");
    assert_near(a.own.mean[FORM_LEVEL], 62000);
}

TEST(wins_from_another_level_of_skill_are_dropped)
{
    form_games games = {0};

    add_wins(&games, 20, MS_EXPERT, on_the_line);
    form_drop_outdated(&games, ADVICE_FEWEST_GAMES);
    assert_int_equal(games.win_count, 20);
    add_wins(&games, 20, MS_EXPERT, with_more(PART_BASE, 20000));
    form_drop_outdated(&games, ADVICE_FEWEST_GAMES);
    assert_near(form_of(&games).mean[FORM_LEVEL], 60000);
}

TEST(wins_that_await_analysis_are_not_called_too_few)
{
    form_games games = {0};

    add_losses(&games, 10, MS_VERDICT_PROVABLE_MINE, MS_PATTERN_NONE);
    for (int i = 0; i < 10; i++) {
        form_add_game(&games, &(listed_game){.file_bytes = 1}, &(digest){.versions_behind = 1});
    }
    assert_int_equal(advice_on_expert(&games).kind, ADVISE_LATER);
}

typedef struct {
    ms_solver *solver;
    form early;
    form late;
    int planted;
} trial_of_players;

static void try_player(const real_player *player, void *context)
{
    trial_of_players *t = context;
    form_games games = {0};

    for (int i = 0; i < player->count && player->name[0] == 'l'; i++) {
        add_delayed_win(t->solver, &player->games[i], PART_BASE, 0, &games);
        *(strcmp(player->name, "learner-late") == 0 ? &t->late : &t->early) = form_of(&games);
    }
    /* bench_advice takes them all. */
    for (time_part part = PART_RELOCATING;
         part <= PART_GUESSING && strstr("player-03 player-15 player-22", player->name) != NULL;
         part++) {
        games = (form_games){0};
        for (int i = 0; i < ADVICE_FEWEST_GAMES; i++) {
            add_delayed_win(t->solver, &player->games[i], part, 8000, &games);
        }
        assert_int_equal(advice_on_expert(&games).figure, part);
        t->planted++;
    }
}

TEST(in_real_games_a_planted_delay_is_named_and_the_learner_is_seen_to_improve)
{
    trial_of_players t = {.solver = ms_solver_create(NULL)};
    const int players = for_each_real_player(try_player, &t);

    ms_solver_destroy(t.solver);
    if (players == 0) {
        skip();
    }
    assert_int_equal(t.planted, 15);
    assert_string_equal(change_of_level(text_english, &t.early, &t.late).text, "17.31 s faster");
    assert_holds(change_of_parts(text_english, &t.early, &t.late).text,
                 "Reacting to a new number: 2.67 s faster");
    assert_string_equal(change_of_level(text_english, &t.late, &t.late).text, "No clear change");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_delay_furthest_behind_players_a_step_faster_is_named_with_its_evidence),
        cmocka_unit_test(
            moves_and_pace_are_advised_only_where_no_delay_is_behind_and_compared_only_within_a_style),
        cmocka_unit_test(
            with_few_wins_the_advice_is_about_the_losses_and_with_few_games_there_is_none),
        cmocka_unit_test(outside_the_data_the_yardstick_is_the_players_own_best_games),
        cmocka_unit_test(a_figure_for_players_faster_than_any_measured_is_called_an_estimate),
        cmocka_unit_test(one_interrupted_win_moves_neither_the_level_nor_the_advice),
        cmocka_unit_test(wins_from_another_level_of_skill_are_dropped),
        cmocka_unit_test(wins_that_await_analysis_are_not_called_too_few),
        cmocka_unit_test(in_real_games_a_planted_delay_is_named_and_the_learner_is_seen_to_improve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
