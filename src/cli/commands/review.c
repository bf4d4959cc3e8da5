#include "cli/cli.h"
#include "minesweeper/verdict.h"

#include <stdio.h>

static ms_status print_review(const ms_replay *replay)
{
    static const char *const verdicts[] = {"", "mistake", "mistake", "needless-guess",
                                           "forced-guess"};
    ms_solver *solver = ms_solver_create(NULL);
    ms_review review = {0};
    const ms_status status =
        solver != NULL ? ms_review_game(solver, replay, &review) : MS_NO_MEMORY;

    if (status == MS_OK) {
        puts("time_ms\tcell\tverdict\tsafety\tbest_safety");
    }
    for (int i = 0; i < review.count; i++) {
        const ms_verdict *verdict = &review.findings[i].verdict;
        printf("%d\t", review.findings[i].time_ms);
        print_cell(replay->layout.size, verdict->move.cell);
        printf("\t%s\t%.6f\t%.6f\n", verdicts[verdict->kind], verdict->safety,
               verdict->best_safety);
    }
    ms_review_free(&review);
    ms_solver_destroy(solver);
    return status;
}

static exit_status use(const char *name, const ms_document *document, void *unused)
{
    (void)unused;
    return report_status(
        name, document->kind == MS_DOCUMENT_REPLAY ? print_review(&document->replay) : MS_NO_MOVES);
}

static exit_status run(arguments args)
{
    return parse_arguments(&args, NULL, 0, 1, 1) ? for_each_single_document(args, use, NULL)
                                                 : EXIT_WRONG_USAGE;
}

const command command_review = {"review", run, "FILE",
                                "The moves of a replay that were not provably safe."};
