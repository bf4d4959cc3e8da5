#include "cli/cli.h"
#include "cli/pattern_option.h"
#include "minesweeper/generator.h"

#include <stdio.h>

enum { START, RULE, LOGIC, PATTERN, SEED, COUNT, OPTION_COUNT };

static ms_status print_boards(ms_size size, ms_rule rule, ms_deal deal, ms_pattern pattern,
                              uint64_t count)
{
    ms_random seeds = ms_random_from_seed(deal.seed);
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout layout = {0};
    ms_status status = solver != NULL ? ms_layout_init(&layout, size) : MS_NO_MEMORY;

    for (uint64_t i = 0; i < count && status == MS_OK && !ferror(stdout); i++) {
        show_progress(i, count);
        deal.seed = ms_random_next(&seeds);
        if (rule == MS_RULE_NO_GUESS) {
            status = ms_generate_needing(solver, &deal, pattern, &layout);
        } else {
            ms_random random = ms_random_from_seed(deal.seed);
            ms_layout_deal(&layout, rule, deal.start, &random);
        }
        if (status == MS_OK) {
            print_layout(&layout);
            putchar('\n');
        }
    }
    show_progress(count, count);
    ms_layout_free(&layout);
    ms_solver_destroy(solver);
    return status;
}

static exit_status run(arguments args)
{
    option options[OPTION_COUNT] = {{.name = "--start"},   {.name = "--rule"}, {.name = "--logic"},
                                    {.name = "--pattern"}, {.name = "--seed"}, {.name = "--count"}};
    ms_deal deal = {.seed = os_fresh_seed(), .effort = MS_EFFORT_FULL};
    int rule = MS_RULE_NO_GUESS;
    int logic = MS_LOGIC_ANY;
    ms_pattern pattern = MS_PATTERN_NONE;
    uint64_t count = 1;
    ms_size size;

    if (!parse_arguments(&args, options, OPTION_COUNT, 1, 1) || !parse_size(args.words[0], &size)) {
        return EXIT_WRONG_USAGE;
    }
    deal.start = ms_cell_at(size, size.width / 2, size.height / 2);
    if (!parse_cell(&options[START], size, &deal.start) ||
        !parse_choice(&options[RULE], "safe|opening|no-guess", &rule) ||
        !parse_choice(&options[LOGIC], "any|easy|medium|hard|fiendish", &logic) ||
        !parse_pattern(options[PATTERN].value, &pattern) ||
        !parse_number(&options[SEED], 0, UINT64_MAX, &deal.seed) ||
        !parse_number(&options[COUNT], 1, INT32_MAX, &count)) {
        return EXIT_WRONG_USAGE;
    }
    if (logic != MS_LOGIC_ANY && rule != MS_RULE_NO_GUESS) {
        complain("--logic goes only with --rule no-guess");
        return EXIT_WRONG_USAGE;
    }
    if (pattern != MS_PATTERN_NONE && (logic != MS_LOGIC_ANY || rule != MS_RULE_NO_GUESS)) {
        complain("--pattern goes only with --rule no-guess, and without --logic");
        return EXIT_WRONG_USAGE;
    }
    deal.logic = (ms_logic)logic;
    return report_status(args.words[0], print_boards(size, (ms_rule)rule, deal, pattern, count));
}

const command command_generate = {
    "generate", run,
    "SIZE [--start C,R] [--rule safe|opening|no-guess]\n"
    "           [--logic any|easy|medium|hard|fiendish] [--pattern PATTERN] [--seed N] [--count N]",
    "Mine layouts, one per line. By default they need no guess from the centre.\n"
    "      With --pattern they are built around it, though some orders of play get round it."};
