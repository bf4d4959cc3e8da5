#include "training/drill.h"
#include "cli/cli.h"
#include "cli/pattern_option.h"

#include <stdio.h>
#include <string.h>

enum { SEED, COUNT, NO_FLAGS, OPTION_COUNT };

static ms_status print_drill(ms_solver *solver, drill_order order, uint64_t seed)
{
    exercise drill = {0};
    ms_buffer text = {0};
    ms_status status = drill_make(solver, order, seed, &drill);

    if (status == MS_OK) {
        const ms_document position = {.kind = MS_DOCUMENT_POSITION,
                                      .replay.layout.size = drill.view.size,
                                      .view = drill.view};
        status = ms_document_write(&position, MS_FORMAT_MINE, &text);
    }
    if (status == MS_OK) {
        fwrite(text.data, 1, text.size, stdout);
    }
    ms_buffer_free(&text);
    exercise_free(&drill);
    return status;
}

static exit_status run(arguments args)
{
    option options[OPTION_COUNT] = {
        {.name = "--seed"}, {.name = "--count"}, {.name = "--no-flags", .is_switch = true}};
    ms_pattern pattern = MS_PATTERN_NONE;
    uint64_t seed = os_fresh_seed();
    uint64_t count = 1;

    if (!parse_arguments(&args, options, OPTION_COUNT, 1, 1) ||
        (strcmp(args.words[0], "mix") != 0 && !parse_pattern(args.words[0], &pattern)) ||
        !parse_number(&options[SEED], 0, UINT64_MAX, &seed) ||
        !parse_number(&options[COUNT], 1, INT32_MAX, &count)) {
        return EXIT_WRONG_USAGE;
    }
    const drill_order order = {pattern, options[NO_FLAGS].value != NULL ? ASK_SAFE_CELL : ASK_PROOF,
                               .side = DRILL_SIDE};
    ms_random seeds = ms_random_from_seed(seed);
    ms_solver *solver = ms_solver_create(NULL);
    ms_status status = solver != NULL ? MS_OK : MS_NO_MEMORY;
    for (uint64_t i = 0; i < count && status == MS_OK && !ferror(stdout); i++) {
        show_progress(i, count);
        fputs(i > 0 ? "\n" : "", stdout);
        status = print_drill(solver, order, ms_random_next(&seeds));
    }
    show_progress(count, count);
    ms_solver_destroy(solver);
    return report_status(args.words[0], status);
}

const command command_drill = {"drill", run, "PATTERN|mix [--seed N] [--count N] [--no-flags]",
                               "Small positions that need the pattern next, such as 1-2-1."};
