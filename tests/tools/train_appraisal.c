/* Trains the efficient hint's network by self-play, and prints src/coach/clicks/appraisal.def.
 *
 * Usage: train_appraisal ROUNDS > FILE
 *
 * Each board is played several times, with moves drawn by their scores. A move is made likelier if
 * its game spent fewer clicks near it than the other games did. */
#include "coach/clicks/appraisal.h"
#include "minesweeper/game.h"
#include "minesweeper/generator.h"
#include "minesweeper/measure.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { CELLS = 30 * 16, GAMES = 6, BOARDS_PER_ROUND = 8, REPORT_EVERY = 100 };

static const float SHARPNESS = 4;
static const float FIRST_RATE = 0.003F;
static const float NEAR_CELLS = 3.5F;
static const float FAR_CELLS = 7.5F;

typedef struct {
    int cell;
    appraisal_weights slope; /* of the logarithm of its chance */
} decision;

typedef struct {
    decision decisions[CELLS];
    int decision_count;
    float clicks[CELLS];
} episode;

typedef struct {
    ms_solver *solver;
    ms_random random;
    appraisal_weights weights;
    appraisal_weights slope;
    appraisal_weights mean_slope;
    appraisal_weights mean_square;
    episode episodes[GAMES];
    prospect moves[CELLS];
    appraisal_trace traces[CELLS];
    double efficiency; /* summed since the last report, on Expert */
    int games;
} trainer;

static float uniform(ms_random *random)
{
    return (float)(ms_random_next(random) >> 40) / (1 << 24);
}

static void add_row(float *restrict row, const float *restrict units, float factor)
{
    for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
        row[unit] += units[unit] * factor;
    }
}

static void add_slope(const appraisal_weights *w, const prospect *move,
                      const appraisal_trace *trace, float factor, appraisal_weights *slope)
{
    float second[APPRAISAL_UNITS];
    float inputs[APPRAISAL_INPUTS] = {0};

    add_row(slope->rows[APPRAISAL_LAST_ROW], trace->second, factor);
    for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
        second[unit] = trace->second[unit] > 0 ? w->rows[APPRAISAL_LAST_ROW][unit] * factor : 0;
    }
    for (int i = 0; i < APPRAISAL_INPUTS; i++) {
        add_row(slope->rows[APPRAISAL_SECOND_ROW + i], second, trace->inputs[i]);
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            inputs[i] += w->rows[APPRAISAL_SECOND_ROW + i][unit] * second[unit];
        }
    }
    for (int n = 0; n < move->neighbour_count; n++) {
        float first[APPRAISAL_UNITS];
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            const float seen = trace->first[n][unit];
            const float as_most =
                seen == trace->inputs[APPRAISAL_MOSTS + unit] ? inputs[APPRAISAL_MOSTS + unit] : 0;
            first[unit] =
                seen > 0 ? inputs[APPRAISAL_SUMS + unit] * APPRAISAL_SUM_SHARE + as_most : 0;
        }
        for (int i = 0; i < NEIGHBOUR_TRAITS; i++) {
            add_row(slope->rows[i], first, move->neighbours[n][i]);
        }
    }
}

static int score_moves(trainer *t, const ms_view *view, float *chances)
{
    double risk[CELLS];
    float best = -INFINITY;
    float total = 0;
    int count = 0;

    assert_ok(ms_solve(t->solver, view, &(ms_odds){.risk = risk}));
    prospects *all = prospects_of(view, risk);
    assert_non_null(all);
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (prospects_describe(all, cell, &t->moves[count])) {
            chances[count] = SHARPNESS * appraise(&t->weights, &t->moves[count], &t->traces[count]);
            best = fmaxf(best, chances[count++]);
        }
    }
    free(all);
    for (int i = 0; i < count; i++) {
        total += chances[i] = expf(chances[i] - best);
    }
    for (int i = 0; i < count; i++) {
        chances[i] /= total;
    }
    return count;
}

static const prospect *decide(trainer *t, const ms_view *view, episode *e)
{
    float chances[CELLS];
    const int count = score_moves(t, view, chances);
    float drawn = uniform(&t->random);
    int chosen = 0;

    while (chosen < count - 1 && drawn >= chances[chosen]) {
        drawn -= chances[chosen++];
    }
    decision *d = &e->decisions[e->decision_count++];
    *d = (decision){.cell = t->moves[chosen].cell};
    for (int i = 0; i < count; i++) {
        const float factor = (float)(i == chosen) - chances[i];
        if (fabsf(factor) > 0.003F) {
            add_slope(&t->weights, &t->moves[i], &t->traces[i], factor, &d->slope);
        }
    }
    return &t->moves[chosen];
}

/* Returns the clicks. */
static int play(trainer *t, ms_game *game, int start, episode *e)
{
    int clicks = 1;

    e->decision_count = 0;
    memset(e->clicks, 0, sizeof e->clicks);
    ms_game_restart(game, false);
    assert_ok(ms_game_apply(game, (ms_move){MS_MOVE_OPEN, start}));
    while (game->phase == MS_PLAYING) {
        const prospect *move = decide(t, &game->view, e);
        for (int i = 0; i < move->flag_count; i++) {
            assert_ok(ms_game_apply(game, (ms_move){MS_MOVE_MARK, move->flags[i]}));
            e->clicks[move->flags[i]]++;
        }
        assert_ok(ms_game_apply(
            game, (ms_move){move->is_chord ? MS_MOVE_CHORD : MS_MOVE_OPEN, move->cell}));
        e->clicks[move->cell]++;
        clicks += 1 + move->flag_count;
    }
    return clicks;
}

static float saved_near(ms_size size, int centre, const float *saved)
{
    float total = 0;

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const int across = cell % size.width - centre % size.width;
        const int down = cell / size.width - centre / size.width;
        const float apart = sqrtf((float)(across * across + down * down));
        total += saved[cell] * fminf(1, fmaxf(0, (FAR_CELLS - apart) / (FAR_CELLS - NEAR_CELLS)));
    }
    return total;
}

static void learn_from(trainer *t, ms_size size, const episode *e)
{
    float saved[CELLS] = {0};

    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        for (int game = 0; game < GAMES; game++) {
            saved[cell] += (t->episodes[game].clicks[cell] - e->clicks[cell]) / GAMES;
        }
    }
    for (int i = 0; i < e->decision_count; i++) {
        const float credit = saved_near(size, e->decisions[i].cell, saved);
        for (int row = 0; row < APPRAISAL_ROWS; row++) {
            add_row(t->slope.rows[row], e->decisions[i].slope.rows[row], credit);
        }
    }
}

static void train_on_board(trainer *t, ms_level level)
{
    const ms_size size = ms_level_size(level);
    const ms_deal deal = {ms_random_below(&t->random, ms_cell_count(size)), MS_LOGIC_ANY,
                          ms_random_next(&t->random), MS_EFFORT_FULL};
    ms_layout layout;
    ms_measures measures;
    ms_game game;

    assert_ok(ms_layout_init(&layout, size));
    assert_ok(ms_generate(t->solver, &deal, &layout));
    assert_ok(ms_measure(&layout, NULL, &measures));
    assert_ok(ms_game_init(&game, size, MS_RULE_SAFE, 0));
    ms_game_set_layout(&game, &layout);
    for (int i = 0; i < GAMES; i++) {
        const int clicks = play(t, &game, deal.start, &t->episodes[i]);
        t->efficiency += level == MS_EXPERT ? (double)measures.bbbv / clicks : 0;
        t->games += level == MS_EXPERT;
    }
    for (int i = 0; i < GAMES; i++) {
        learn_from(t, size, &t->episodes[i]);
    }
    ms_game_free(&game);
    ms_layout_free(&layout);
}

/* One step of Adam. */
static void climb(trainer *t, int round, float rate)
{
    const float settled = 1 - powf(0.99F, (float)round + 1);

    for (int row = 0; row < APPRAISAL_ROWS; row++) {
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            const float slope = t->slope.rows[row][unit];
            float *mean = &t->mean_slope.rows[row][unit];
            float *square = &t->mean_square.rows[row][unit];
            *mean += 0.1F * (slope - *mean);
            *square += 0.01F * (slope * slope - *square);
            t->weights.rows[row][unit] += rate * *mean / (sqrtf(*square / settled) + 1e-6F);
        }
    }
    memset(&t->slope, 0, sizeof t->slope);
}

static void print_weights(const appraisal_weights *weights)
{
    puts("/* Printed by tests/tools/train_appraisal.c. */\n// clang-format off");
    for (int row = 0; row < APPRAISAL_ROWS; row++) {
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            printf("%s%ld",
                   unit == 0        ? "{"
                   : unit % 16 == 0 ? ",\n "
                                    : ", ",
                   lroundf(weights->rows[row][unit] * APPRAISAL_WEIGHT_SCALE));
        }
        puts("},");
    }
}

int main(int argc, char **argv)
{
    static trainer t;
    const long round_count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;

    if (round_count <= 0) {
        fputs("Usage: train_appraisal ROUNDS > FILE\n", stderr);
        return 2;
    }
    t.solver = ms_solver_create(NULL);
    t.random = ms_random_from_seed(1);
    for (int row = 0; row < APPRAISAL_ROWS; row++) {
        for (int unit = 0; unit < APPRAISAL_UNITS; unit++) {
            t.weights.rows[row][unit] =
                (uniform(&t.random) - 0.5F) * (row < APPRAISAL_SECOND_ROW ? 0.8F
                                               : row < APPRAISAL_LAST_ROW ? 0.4F
                                                                          : 0.1F);
        }
    }
    for (int round = 0; round < round_count; round++) {
        for (int board = 0; board < BOARDS_PER_ROUND; board++) {
            train_on_board(&t, board < 2 ? (ms_level)board : MS_EXPERT);
        }
        climb(&t, round, FIRST_RATE * (1 - (float)round / (float)round_count));
        if ((round + 1) % REPORT_EVERY == 0) {
            fprintf(stderr, "%d\t%.4f\n", round + 1, t.efficiency / t.games);
            t.efficiency = t.games = 0;
        }
    }
    print_weights(&t.weights);
    ms_solver_destroy(t.solver);
    return 0;
}
