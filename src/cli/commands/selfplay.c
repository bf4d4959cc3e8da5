#include "cli/cli.h"
#include "minesweeper/guess.h"

#include <math.h>
#include <stdio.h>

enum { RULE, GAMES, SEED, THREADS, OPTION_COUNT };

/* Each game's seed follows from its number, so the thread count changes no result. */
typedef struct {
    ms_size size;
    ms_rule rule;
    uint64_t first_seed;
    uint64_t games;
    atomic_uint_fast64_t next_game;
    atomic_int wins;
    atomic_int status;
    atomic_flag reporter_chosen;
} tournament;

static void play_games(void *context)
{
    tournament *t = context;
    const bool reports = !atomic_flag_test_and_set(&t->reporter_chosen);
    ms_solver *solver = ms_solver_create(NULL);

    for (uint64_t game; t->status == MS_OK && (game = t->next_game++) < t->games;) {
        bool won = false;
        const ms_status status =
            solver != NULL ? ms_selfplay(solver, t->size, t->rule, t->first_seed + game, &won)
                           : MS_NO_MEMORY;
        t->wins += won;
        if (status != MS_OK) {
            t->status = (int)status;
        }
        if (reports) {
            show_progress(game, t->games);
        }
    }
    ms_solver_destroy(solver);
}

/* Wilson's interval, which stays sensible for few games and extreme rates. */
static void print_rate(double games, int wins)
{
    const double z = 1.959964;
    const double rate = wins / games;
    const double centre = rate + z * z / (2 * games);
    const double margin = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games));
    const double scale = 100 / (1 + z * z / games);

    printf("games: %.0f\nwins: %d\nrate: %.2f%% (95%% interval %.2f%% to %.2f%%)\n", games, wins,
           100 * rate, fabs(centre - margin) * scale, (centre + margin) * scale);
}

static exit_status run(arguments args)
{
    option options[OPTION_COUNT] = {
        {.name = "--rule"}, {.name = "--games"}, {.name = "--seed"}, {.name = "--threads"}};
    tournament t = {.games = 1000, .reporter_chosen = ATOMIC_FLAG_INIT};
    uint64_t seed = os_fresh_seed();
    uint64_t threads = (uint64_t)os_processor_count();
    int rule = MS_RULE_SAFE;

    if (!parse_arguments(&args, options, OPTION_COUNT, 1, 1) ||
        !parse_size(args.words[0], &t.size) ||
        !parse_choice(&options[RULE], "safe|opening", &rule) ||
        !parse_number(&options[GAMES], 1, INT32_MAX, &t.games) ||
        !parse_number(&options[SEED], 0, UINT64_MAX, &seed) ||
        !parse_number(&options[THREADS], 1, OS_MAX_THREADS, &threads)) {
        return EXIT_WRONG_USAGE;
    }
    t.rule = (ms_rule)rule;
    t.first_seed = ms_random_from_seed(seed).state;
    os_run_parallel((int)threads, play_games, &t);
    show_progress(t.games, t.games);
    if (t.status == MS_OK) {
        print_rate((double)t.games, t.wins);
    }
    return report_status(args.words[0], (ms_status)t.status);
}

const command command_selfplay = {"selfplay", run,
                                  "SIZE [--rule safe|opening] [--games N] [--seed N] [--threads N]",
                                  "How often the coach's advice wins."};
