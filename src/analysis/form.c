#include "analysis/form.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A win held an interruption if one part ran over its median by this share of the median time. */
#define INTERRUPTION_SHARE 0.4F

bool form_wants_digest(const form_games *games, const listed_game *game)
{
    return game->outcome == ENDED_WON
               ? games->win_count < FORM_GAMES
               : game->outcome == ENDED_LOST && games->loss_count < FORM_GAMES;
}

static form_win win_of(const listed_game *game, const digest *d)
{
    const time_budget *b = &d->budget;
    const float moves = b->moves > 0 ? (float)b->moves : 1;
    form_win win = {
        {[FORM_LAST_CELLS] = (float)b->last_cells_ms,
         [FORM_LEVEL] = (float)budget_adjusted_ms(game->size, game->time_ms, game->bbbv, d->zini),
         [FORM_MOVES] = (float)b->moves,
         [FORM_PACE] = (float)(b->parts_ms[PART_BASE] + b->parts_ms[PART_HUNTING]) / moves,
         [FORM_FLAG_SHARE] = (float)b->flag_moves / moves}};

    for (int part = 0; part < PART_COUNT; part++) {
        win.figures[part] = (float)b->parts_ms[part];
    }
    return win;
}

void form_add_game(form_games *games, const listed_game *game, const digest *d)
{
    games->games += game->outcome != ENDED_ABANDONED;
    if (!form_wants_digest(games, game)) {
        return;
    }
    if (game->outcome == ENDED_WON && d != NULL && digest_version(d) >= DIGEST_WITH_BUDGET) {
        games->wins[games->win_count++] = win_of(game, d);
    } else if (game->outcome == ENDED_WON) {
        games->waiting_wins += game->file_bytes > 0;
    } else if (game->verdict != MS_VERDICT_NONE) {
        games->loss_count++;
        games->lost_by[game->verdict]++;
        games->poor_guesses += d != NULL && d->fatal_guess != GUESS_NO_FAULT;
        games->lost_for[d != NULL ? d->fatal_pattern : MS_PATTERN_NONE]++;
    }
}

static int by_value(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

float form_median(float *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static float median_of(const form_games *games, int figure)
{
    float values[FORM_GAMES];

    for (int i = 0; i < games->win_count; i++) {
        values[i] = games->wins[i].figures[figure];
    }
    return form_median(values, games->win_count);
}

/* Of the wins whose mark is at most the limit. */
static form mean_of(const form_games *games, const float *marks, float limit)
{
    form f = {0};

    for (int i = 0; i < games->win_count; i++) {
        f.wins += marks[i] <= limit;
        for (int k = 0; k < FORM_FIGURES && marks[i] <= limit; k++) {
            const double value = games->wins[i].figures[k];
            f.mean[k] += value;
            f.error[k] += value * value;
        }
    }
    for (int k = 0; k < FORM_FIGURES && f.wins > 0; k++) {
        f.mean[k] /= f.wins;
        f.error[k] =
            sqrt(fmax(f.error[k] / f.wins - f.mean[k] * f.mean[k], 0) / fmax(f.wins - 1, 1));
    }
    /* So that the moves and their pace multiply to the time that is shown beside them. */
    f.mean[FORM_PACE] = (f.mean[PART_BASE] + f.mean[PART_HUNTING]) / fmax(f.mean[FORM_MOVES], 1);
    return f;
}

/* The mark that has `place` others below it. */
static float mark_at(const float *marks, int count, int place)
{
    float sorted[FORM_GAMES];

    memcpy(sorted, marks, (size_t)count * sizeof *sorted);
    (void)form_median(sorted, count);
    return sorted[place];
}

form form_of(const form_games *games)
{
    const int count = games->win_count;
    float overruns[FORM_GAMES] = {0};

    if (count == 0) {
        return (form){0};
    }
    for (int part = 0; part < PART_COUNT; part++) {
        const float median = median_of(games, part);
        for (int i = 0; i < count; i++) {
            overruns[i] = fmaxf(overruns[i], games->wins[i].figures[part] - median);
        }
    }
    return mean_of(games, overruns,
                   fmaxf(INTERRUPTION_SHARE * median_of(games, FORM_LEVEL),
                         mark_at(overruns, count, count - 1 - (count + 5) / 10)));
}

form form_of_best(const form_games *games)
{
    float levels[FORM_GAMES];

    for (int i = 0; i < games->win_count; i++) {
        levels[i] = games->wins[i].figures[FORM_LEVEL];
    }
    return games->win_count == 0
               ? (form){0}
               : mean_of(games, levels,
                         mark_at(levels, games->win_count, (games->win_count - 1) / 4));
}

void form_drop_outdated(form_games *games, int fewest)
{
    while (games->win_count / 2 >= fewest) {
        form_games half = {.win_count = games->win_count / 2};
        memcpy(half.wins, games->wins, (size_t)half.win_count * sizeof *half.wins);
        const form later = form_of(&half);
        memcpy(half.wins, games->wins + games->win_count - half.win_count,
               (size_t)half.win_count * sizeof *half.wins);
        const form earlier = form_of(&half);
        if (form_clear_gain(&earlier, &later, FORM_LEVEL) == 0) {
            return;
        }
        games->win_count = half.win_count;
    }
}

double form_clear_gain(const form *earlier, const form *later, form_figure figure)
{
    const int fewest = earlier->wins < later->wins ? earlier->wins : later->wins;
    const double gain = earlier->mean[figure] - later->mean[figure];
    /* Near Student's t for a chance of one in twenty, which the six parts must share. */
    const double errors = figure == FORM_LEVEL ? 2 + 4.0 / fewest : 2.6 + 6.0 / fewest;

    return fewest >= FORM_FEWEST_TO_COMPARE &&
                   fabs(gain) > errors * hypot(earlier->error[figure], later->error[figure])
               ? gain
               : 0;
}
