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

static exit_status use(const char *name, const ms_document *document, void *unused)
{
    (void)unused;
    return report_status(name, document->kind == MS_DOCUMENT_POSITION
                                   ? MS_NO_LAYOUT
                                   : print_plan(&document->replay.layout));
}

static exit_status run(arguments args)
{
    return parse_arguments(&args, NULL, 0, 1, 1) ? for_each_single_document(args, use, NULL)
                                                 : EXIT_WRONG_USAGE;
}

const command command_fewest = {
    "fewest", run, "FILE",
    "The fewest clicks that clear a board whose mines are known, and the moves."};
