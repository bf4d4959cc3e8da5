/* How the advice fares on the reference data's players. Prints a name and a figure per line. */
#include "analysis/moments.h"
#include "support/boards.h"
#include "support/real_players.h"

#include <stdio.h>
#include <string.h>

enum { HALVINGS = 200, DELAYS = 3 };

static const int32_t delays_ms[DELAYS] = {2000, 5000, 20000};

typedef struct {
    ms_solver *solver;
    ms_random random;
    int named[PART_HUNTING][DELAYS];
    int halvings;
    int agreements;
    int wins;
    int with_needless_guess;
    int led_by_a_guess;
} tally;

static void halve(tally *t, form_games all)
{
    static form_games halves[2];

    for (int i = all.win_count - 1; i > 0; i--) {
        const int other = ms_random_below(&t->random, i + 1);
        const form_win moved = all.wins[i];
        all.wins[i] = all.wins[other];
        all.wins[other] = moved;
    }
    for (int half = 0; half < 2; half++) {
        halves[half].win_count = all.win_count / 2;
        memcpy(halves[half].wins, all.wins + half * (all.win_count / 2),
               (size_t)(all.win_count / 2) * sizeof *all.wins);
    }
    t->halvings++;
    t->agreements += advice_on_expert(&halves[0]).figure == advice_on_expert(&halves[1]).figure;
}

static void count_guesses(tally *t, const ms_replay *game)
{
    report r;
    moments list;
    bool leads = false;

    assert_ok(report_of(t->solver, game, MS_RULE_SAFE, &r));
    assert_ok(moments_of(t->solver, &r, game, &list));
    for (int i = 0; i < list.leading_count; i++) {
        const moment *m = &list.all[list.leading[i]];
        leads = leads || (m->move->kind == PLAYED_GUESSED && m->cell != MS_NO_CELL);
    }
    t->wins++;
    t->with_needless_guess += r.played[PLAYED_GUESSED] + r.played[PLAYED_EARLY] > 0;
    t->led_by_a_guess += leads;
    report_free(&r);
}

static form_games delayed_games(const tally *t, const real_player *player, time_part part,
                                int32_t delay_ms)
{
    form_games games = {0};

    for (int i = 0; i < player->count; i++) {
        add_delayed_win(t->solver, &player->games[i], part, delay_ms, &games);
    }
    return games;
}

static void try_player(const real_player *player, void *context)
{
    tally *t = context;
    const form_games as_played = delayed_games(t, player, PART_BASE, 0);

    for (int i = 0; i < HALVINGS && player->count >= 2 * ADVICE_FEWEST_GAMES; i++) {
        halve(t, as_played);
    }
    for (int i = 0; i < player->count; i++) {
        count_guesses(t, &player->games[i]);
    }
    for (int i = 0; i < PART_HUNTING * DELAYS; i++) {
        const time_part part = (time_part)(i / DELAYS);
        const form_games games = delayed_games(t, player, part, delays_ms[i % DELAYS]);
        const form_figure advised = advice_on_expert(&games).figure;
        t->named[part][i % DELAYS] +=
            advised == (part == PART_BASE ? FORM_PACE : (form_figure)part);
    }
}

int main(void)
{
    tally t = {ms_solver_create(NULL), .random = ms_random_from_seed(1)};
    const int players = for_each_real_player(try_player, &t);

    for (int i = 0; i < PART_HUNTING * DELAYS && players > 0; i++) {
        const int named = t.named[i / DELAYS][i % DELAYS];
        printf("advice_names_%s_of_%d_ms_percent\t%.0f\n",
               budget_part_word((time_part)(i / DELAYS)), delays_ms[i % DELAYS],
               100.0 * named / players);
    }
    if (players > 0) {
        printf("advice_halves_agree_percent\t%.0f\n", 100.0 * t.agreements / t.halvings);
        printf("wins\t%d\nwins_with_a_guess_while_a_cell_was_safe\t%d\nwins_whose_main_moments_"
               "mark_a_guess\t%d\n",
               t.wins, t.with_needless_guess, t.led_by_a_guess);
    }
    ms_solver_destroy(t.solver);
    return 0;
}
