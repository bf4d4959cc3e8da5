/* What the course teaches a simulated learner, and how the ladder's grades and speed hold up. */
#include "bench/clock.h"
#include "support/graded_waits.h"
#include "support/pupil.h"
#include "support/scholar.h"

#include <stdio.h>

enum { BOARDS = 500, PUZZLES = 50, ANSWERS = 200 };

static void measure_win_rates(ms_solver *solver)
{
    scholar who = {solver, .random = ms_random_from_seed(1)};

    for (chapter c = 0; c < CHAPTER_COUNT; c++) {
        for (int i = chapter_first_lesson(c); i < chapter_first_lesson(c + 1); i++) {
            who.knows[lesson_at(i)->topic] = true;
        }
        printf("wins_after_chapter_%d_percent\t", (int)c + 1);
        for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
            int wins = 0;
            for (uint64_t seed = 0; seed < BOARDS; seed++) {
                wins += scholar_wins(&who, level, seed);
            }
            printf("%.1f%s", 100.0 * wins / BOARDS, level < MS_EXPERT ? ", " : "\n");
        }
    }
}

static void measure_waits(ms_solver *solver)
{
    graded_waits waits;

    if (!graded_waits_of_players(solver, &waits)) {
        puts("waits\tskipped, since MINESWEEPER_SHARED is not set");
        return;
    }
    for (int grade = 0; grade < GRADE_BEST_GUESS; grade++) {
        printf("wait_at_grade_%d_ms\t%d in %d moves of %d games\n", grade + 1,
               waits.median_ms[grade], waits.counts[grade], waits.games);
    }
}

static void measure_making(ms_solver *solver)
{
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        double total = 0;
        double worst = 0;
        for (int i = 0; i < PUZZLES; i++) {
            const double start = cpu_ms();
            exercise e;
            assert_ok(ladder_make(solver,
                                  grade * LADDER_STEPS_PER_GRADE + 1 + i % LADDER_STEPS_PER_GRADE,
                                  false, (uint64_t)i, &e));
            const double spent = cpu_ms() - start;
            total += spent;
            worst = spent > worst ? spent : worst;
            exercise_free(&e);
        }
        printf("making_grade_%d_ms\t%.2f, at worst %.1f\n", grade + 1, total / PUZZLES, worst);
    }
}

/* From the judge's start to the next puzzle's pixels, without their text. */
static void measure_next_puzzle(void)
{
    desk *d = desk_open();
    double worst = 0;

    desk_act(d, ACTION_LADDER);
    for (int i = 0; i < ANSWERS; i++) {
        desk_run_tasks(d);
        if (pupil_question(d) != ASK_PROOF) {
            pupil_knows_the_answer(d);
            pupil_reads_on(d);
            continue;
        }
        assert_true(pupil_move(d, PUPIL_RIGHT, 250));
        const double start = cpu_ms();
        desk_run_task(d);
        free(desk_paint(d).pixels);
        const double spent = cpu_ms() - start;
        worst = spent > worst ? spent : worst;
        assert_true(app_scene(d->app)->board.takes_moves);
    }
    printf("next_puzzle_worst_ms\t%.2f\n", worst);
    desk_close(d);
}

int main(void)
{
    ms_solver *solver = ms_solver_create(NULL);

    measure_next_puzzle();
    measure_making(solver);
    measure_waits(solver);
    measure_win_rates(solver);
    ms_solver_destroy(solver);
    return 0;
}
