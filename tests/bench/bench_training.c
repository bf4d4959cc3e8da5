/* Times drills, and Expert boards that are fiendish or need a pattern. Prints a name and the mean
 * milliseconds per line. An argument keeps only the names that contain it. */
#include "bench/clock.h"
#include "minesweeper/generator.h"
#include "support/check.h"
#include "training/drill.h"

#include <stdio.h>

enum { DRILLS = 200, BOARDS = 20 };

static void time_drills(ms_solver *solver, ms_pattern pattern, const char *name)
{
    const double start = cpu_ms();

    for (uint64_t seed = 0; seed < DRILLS; seed++) {
        exercise drill;
        assert_ok(drill_make(solver, (drill_order){pattern, .side = DRILL_SIDE}, seed, &drill));
        exercise_free(&drill);
    }
    printf("%s\t%f\n", name, (cpu_ms() - start) / DRILLS);
}

static void time_boards(ms_solver *solver, ms_pattern pattern, const char *name)
{
    ms_layout layout;

    assert_ok(ms_layout_init(&layout, ms_level_size(MS_EXPERT)));
    ms_deal deal = {.start = ms_cell_at(layout.size, 15, 8),
                    .logic = MS_LOGIC_FIENDISH,
                    .effort = MS_EFFORT_FULL};
    const double start = cpu_ms();
    for (; deal.seed < BOARDS; deal.seed++) {
        assert_ok(ms_generate_needing(solver, &deal, pattern, &layout));
    }
    printf("%s\t%f\n", name, (cpu_ms() - start) / BOARDS);
    ms_layout_free(&layout);
}

int main(int count, char **words)
{
    ms_solver *solver = ms_solver_create(NULL);
    const char *filter = count > 1 ? words[1] : "";

    for (int i = 0; i <= drill_pattern_count(); i++) {
        const ms_pattern pattern = ms_pattern_in_order(i);
        char name[40];
        snprintf(name, sizeof name, "drill %s", i == 0 ? "mix" : ms_pattern_name(pattern));
        if (strstr(name, filter) != NULL) {
            time_drills(solver, pattern, name);
        }
        snprintf(name, sizeof name, "expert %s", i == 0 ? "fiendish" : ms_pattern_name(pattern));
        if (strstr(name, filter) != NULL) {
            time_boards(solver, pattern, name);
        }
        fflush(stdout);
    }
    ms_solver_destroy(solver);
    return 0;
}
