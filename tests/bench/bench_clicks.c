/* The least clicks beside an annealing, and the efficient hint, on the boards of
 * `generate expert --start 9,5 --seed 7000000 --count 1000`. Prints a name and a value per line;
 * times are milliseconds of CPU. */
#include "analysis/click_review.h"
#include "bench/annealing.h"
#include "bench/clock.h"
#include "minesweeper/generator.h"
#include "support/check.h"

#include <stdio.h>

enum { BOARDS = 1000, ANNEAL_EVERY = 25, ANNEALING_STEPS = 5000000 };

typedef struct {
    double total;
    double worst;
    int count;
} tally;

static void note(tally *t, double value)
{
    t->total += value;
    t->worst = value > t->worst ? value : t->worst;
    t->count++;
}

static void print(const char *name, tally t, bool with_worst)
{
    printf("%s\t%.4f\n", name, t.total / t.count);
    if (with_worst) {
        printf("%s-worst\t%.4f\n", name, t.worst);
    }
}

/* Plays the replay's board by the hint. */
static void follow_hints(ms_solver *solver, ms_replay *replay, int start, tally *hint_ms)
{
    ms_efficient_hint hint = {.move = {MS_MOVE_OPEN, start}};
    ms_play play;

    replay->event_count = 0;
    assert_ok(ms_replay_begin(replay, &play));
    for (;;) {
        const ms_event event = ms_event_on_cell(
            replay->layout.size, MS_EVENT_OPEN + hint.move.kind - MS_MOVE_OPEN, hint.move.cell, 0);
        assert_ok(ms_replay_append(replay, event));
        ms_play_feed(&play, event);
        if (play.game.phase != MS_PLAYING) {
            break;
        }
        const double began_ms = cpu_ms();
        assert_ok(ms_efficient_hint_find(solver, &play.game.view, &hint));
        note(hint_ms, cpu_ms() - began_ms);
    }
    assert_int_equal(play.game.phase, MS_WON);
    ms_game_free(&play.game);
}

static int time_fewest(const ms_layout *layout, tally *ms, tally *exact)
{
    const double began_ms = cpu_ms();
    ms_plan plan;

    assert_ok(ms_fewest_clicks(layout, NULL, MS_FEWEST_STEPS, NULL, &plan));
    note(ms, cpu_ms() - began_ms);
    note(exact, plan.exact);
    const int clicks = plan.count;
    ms_plan_free(&plan);
    return clicks;
}

static void time_review(ms_solver *solver, const ms_replay *replay, tally *ms)
{
    const double began_ms = cpu_ms();
    click_review review;

    assert_ok(click_review_of(solver, NULL, replay, false, &review));
    note(ms, cpu_ms() - began_ms);
    click_review_free(&review);
}

int main(void)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_random seeds = ms_random_from_seed(7000000);
    const ms_size size = ms_level_size(MS_EXPERT);
    const int start = ms_cell_at(size, 8, 4);
    struct {
        tally fewest_ms, exact, best, annealing_ms, annealing_excess, hint_ms, hinted, review_ms;
    } t = {0};
    ms_replay replay;

    assert_ok(ms_replay_init(&replay, size));
    for (int i = 0; i < BOARDS; i++) {
        const ms_deal deal = {start, MS_LOGIC_ANY, ms_random_next(&seeds), MS_EFFORT_FULL};
        ms_measures measures;
        assert_ok(ms_generate(solver, &deal, &replay.layout));
        assert_ok(ms_measure(&replay.layout, NULL, &measures));
        const int least = time_fewest(&replay.layout, &t.fewest_ms, &t.exact);
        note(&t.best, (double)measures.bbbv / least);
        follow_hints(solver, &replay, start, &t.hint_ms);
        note(&t.hinted, (double)measures.bbbv / replay.event_count);
        if (i % ANNEAL_EVERY == 0) {
            time_review(solver, &replay, &t.review_ms);
            const double began_ms = cpu_ms();
            const int annealed = anneal(&replay.layout, ANNEALING_STEPS);
            note(&t.annealing_ms, cpu_ms() - began_ms);
            assert_true(annealed >= least);
            note(&t.annealing_excess, annealed - least);
        }
    }
    print("fewest-ms", t.fewest_ms, true);
    print("fewest-proved-share", t.exact, false);
    print("fewest-efficiency", t.best, false);
    print("annealing-ms", t.annealing_ms, false);
    print("annealing-clicks-over", t.annealing_excess, false);
    printf("annealing-to-fewest\t%.1f\n",
           t.annealing_ms.total / t.annealing_ms.count / (t.fewest_ms.total / BOARDS));
    print("hint-ms", t.hint_ms, true);
    print("hint-efficiency", t.hinted, false);
    print("clicks-tab-ms", t.review_ms, true);
    ms_replay_free(&replay);
    ms_solver_destroy(solver);
    return 0;
}
