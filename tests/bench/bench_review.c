/* Times reviews, and the decisions of the Fair and Strict rules. Prints a name and milliseconds
 * per line. */
#include "bench/clock.h"
#include "coach/luck.h"
#include "minesweeper/verdict.h"
#include "support/boards.h"
#include "support/recorded_games.h"

#include <math.h>
#include <stdio.h>

enum { EXPERT_GAMES = 500 };
static const ms_size largest = {255, 255, 13005};

/* With a new solver, as the window's background task has. Frees the replay. */
static double time_review(ms_replay replay)
{
    const double start = cpu_ms();
    ms_solver *solver = ms_solver_create(NULL);
    ms_review review;

    assert_ok(ms_review_game(solver, &replay, &review));
    ms_solver_destroy(solver);
    const double elapsed = cpu_ms() - start;
    ms_review_free(&review);
    ms_replay_free(&replay);
    return elapsed;
}

static void time_expert_reviews(ms_solver *solver)
{
    double sum = 0;
    double worst = 0;

    for (uint64_t seed = 0; seed < EXPERT_GAMES; seed++) {
        const double time =
            time_review(recorded_logician(solver, ms_level_size(MS_EXPERT), seed, true));
        sum += time;
        worst = fmax(worst, time);
    }
    printf("review-expert\t%f\nreview-expert-worst\t%f\n", sum / EXPERT_GAMES, worst);
}

/* Each opening of a safe cell is decided under Strict, which redraws unless it is owed. Frees the
 * replay. */
static double time_worst_decision(ms_solver *solver, ms_replay replay)
{
    ms_random random = ms_random_from_seed(1);
    ms_play play = {0};
    double worst = 0;

    assert_ok(ms_replay_begin(&replay, &play));
    for (int i = 0; i < replay.event_count; i++) {
        const ms_event event = replay.events[i];
        const ms_move move = {event.kind == MS_EVENT_CHORD ? MS_MOVE_CHORD : MS_MOVE_OPEN,
                              ms_event_cell(replay.layout.size, event)};
        luck_decision decision;
        const double start = cpu_ms();
        assert_ok(luck_decide(solver, MS_RULE_STRICT, &play.game, move, &random, &decision));
        worst = fmax(worst, cpu_ms() - start);
        assert_int_not_equal(decision.outcome, LUCK_PAST_BUDGET);
        ms_layout_free(&decision.layout);
        ms_play_feed(&play, event);
    }
    ms_game_free(&play.game);
    ms_replay_free(&replay);
    return worst;
}

/* Numbers on every other cell of every other row are the hardest to count. Then come a few clicks
 * between them. */
static ms_replay recorded_lattice(ms_size size, uint64_t seed)
{
    ms_replay replay = recorded_scatter(size, 1, seed);

    for (int pass = 0; pass < 2; pass++) {
        for (int cell = 0; cell < ms_cell_count(size); cell++) {
            const bool on_lattice = cell % 2 == 1 && cell / size.width % 2 == 1;
            if (!replay.layout.mines[cell] && (pass == 0 ? on_lattice : cell % 37 == 0)) {
                assert_ok(
                    ms_replay_append(&replay, ms_event_on_cell(size, MS_EVENT_OPEN, cell, 0)));
            }
        }
    }
    return replay;
}

static void time_decisions(ms_solver *solver)
{
    const ms_size size = ms_level_size(MS_EXPERT);
    double played = 0;
    double scattered = 0;
    double lattice = 0;

    for (uint64_t seed = 0; seed < EXPERT_GAMES; seed++) {
        played =
            fmax(played, time_worst_decision(solver, recorded_logician(solver, size, seed, true)));
        scattered = fmax(scattered, time_worst_decision(solver, recorded_gambler(size, 300, seed)));
        lattice = fmax(lattice, time_worst_decision(solver, recorded_lattice(size, seed)));
    }
    printf("luck-worst-played\t%f\nluck-worst-scattered\t%f\nluck-worst-lattice\t%f\n", played,
           scattered, lattice);
}

int main(void)
{
    ms_solver *solver = ms_solver_create(NULL);

    time_expert_reviews(solver);
    printf("review-played-255\t%f\n", time_review(recorded_logician(solver, largest, 1, true)));
    printf("review-scattered-255\t%f\n", time_review(recorded_scatter(largest, 10000, 1)));
    time_decisions(solver);
    ms_solver_destroy(solver);
    return 0;
}
