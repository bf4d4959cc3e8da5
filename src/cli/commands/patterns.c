#include "minesweeper/proof.h"
#include "cli/cli.h"

#include <stdio.h>

static void print_column(ms_size size, const int *cells, int count)
{
    for (int i = 0; i < count; i++) {
        putchar(i == 0 ? '\t' : ' ');
        print_cell(size, cells[i]);
    }
    if (count == 0) {
        fputs("\t-", stdout);
    }
}

static ms_status print_patterns(ms_solver *solver, const ms_view *view, ms_odds *odds)
{
    ms_pattern_table table;
    const ms_status status = ms_patterns_find(solver, view, &table);

    if (status != MS_OK) {
        /* Solving finds the number to blame. */
        return status == MS_IMPOSSIBLE ? ms_solve(solver, view, odds) : status;
    }
    puts("cell\tis\tpattern\tclues\tknown_mines\tuses_total");
    for (int i = 0; i < table.count; i++) {
        const ms_pattern_row *row = &table.rows[i];
        print_cell(view->size, row->cell);
        printf("\t%s\t%s", row->is_mine ? "mine" : "safe", ms_pattern_name(row->pattern));
        print_column(view->size, row->clues, row->clue_count);
        print_column(view->size, row->known_mines, row->known_mine_count);
        puts(row->uses_total ? "\tyes" : "\tno");
    }
    ms_pattern_table_free(&table);
    return MS_OK;
}

static exit_status run(arguments args)
{
    return parse_arguments(&args, NULL, 0, 1, 1) ? for_each_position(args, print_patterns)
                                                 : EXIT_WRONG_USAGE;
}

const command command_patterns = {"patterns", run, "FILE",
                                  "Each cell that one step settles, with its pattern."};
