#include "cli/cli.h"

#include <limits.h>
#include <stdio.h>

static ms_status print_odds(ms_solver *solver, const ms_view *view, ms_odds *odds)
{
    const ms_status status = ms_solve(solver, view, odds);

    if (status != MS_OK) {
        return status;
    }
    if (!odds->exact) {
        puts("# estimate");
    }
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (ms_is_open(view->cells[cell])) {
            putchar('-');
        } else {
            printf("%.9f", odds->risk[cell]);
        }
        putchar((cell + 1) % view->size.width == 0 ? '\n' : ' ');
    }
    return MS_OK;
}

static exit_status run(arguments args)
{
    return parse_arguments(&args, NULL, 0, 1, INT_MAX) ? for_each_position_of_sets(args, print_odds)
                                                       : EXIT_WRONG_USAGE;
}

const command command_odds = {"odds", run, "FILE...", "Each covered cell's chance of a mine."};
