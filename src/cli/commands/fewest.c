#include "cli/cli.h"
#include "minesweeper/clicks.h"

#include <stdio.h>

static ms_status print_plan(const ms_layout *layout)
{
    ms_plan plan;
    const ms_status status = ms_fewest_clicks(layout, NULL, MS_FEWEST_STEPS, NULL, &plan);

    if (status == MS_OK) {
        printf("clicks: %d\nexact: %s\n", plan.count, plan.exact ? "yes" : "no");
        for (int i = 0; i < plan.count; i++) {
            print_move(layout->size, plan.moves[i]);
            putchar('\n');
        }
        ms_plan_free(&plan);
    }
    return status;
}

static exit_status run(arguments args)
{
    ms_document document;

    if (!parse_arguments(&args, NULL, 0, 1, 1)) {
        return EXIT_WRONG_USAGE;
    }
    if (!load_document(args.words[0], &document)) {
        return EXIT_INPUT_FAILED;
    }
    const ms_status status =
        document.kind == MS_DOCUMENT_POSITION ? MS_NO_LAYOUT : print_plan(&document.replay.layout);
    ms_document_free(&document);
    return report_status(args.words[0], status);
}

const command command_fewest = {
    "fewest", run, "FILE",
    "The fewest clicks that clear a board whose mines are known, and the moves."};
