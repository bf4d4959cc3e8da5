#include "app/insight/trend.h"

#include "library/index/totals.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_WINDOW = 5, LEAST_RATE_WINDOW = 10, WINDOWS = 8 };

/* Negative if the game does not count. */
static double value_of(const listed_game *game, trend_kind kind)
{
    if (kind == TREND_OF_WINS) {
        if (listed_is_ranked(game)) {
            return 100 * (game->outcome == ENDED_WON);
        }
        return totals_is_forfeit(game) ? 0 : -1;
    }
    if (game->outcome != ENDED_WON) {
        return -1;
    }
    const double speed = game->time_ms > 0 ? speed_of(game) : -1;
    return kind == TREND_OF_TIME ? game->time_ms / 1000.0 : speed;
}

/* The place of the nth of `count` points that are spread over `total` games. */
static int spread(int nth, int count, int total)
{
    return (int)((int64_t)nth * (total - 1) / max_int(1, count - 1));
}

static void thin(const double *values, trend_kind kind, trend *t)
{
    const int averaged = t->games - t->window + 1;
    double best = values[0];
    double sum = 0;

    t->count = min_int(t->games, TREND_POINTS);
    t->average_count = averaged > 1 ? min_int(averaged, TREND_POINTS) : 0;
    for (int i = 0, shown = 0, averages = 0; i < t->games; i++) {
        const float x = (float)i + 1;
        best = kind == TREND_OF_TIME ? fmin(best, values[i]) : fmax(best, values[i]);
        sum += values[i] - (i >= t->window ? values[i - t->window] : 0);
        if (i == spread(shown, t->count, t->games)) {
            t->values[shown] = (vec){x, (float)values[i]};
            t->bests[shown++] = (vec){x, (float)best};
        }
        if (averages < t->average_count &&
            i == t->window - 1 + spread(averages, t->average_count, averaged)) {
            t->averages[averages++] = (vec){x, (float)fmax(sum / t->window, 0)};
        }
    }
}

ms_status trend_of(const game_selection *games, trend_kind kind, trend *result)
{
    double *values = calloc((size_t)games->count + 1, sizeof *values);

    if (values == NULL) {
        return MS_NO_MEMORY;
    }
    *result = (trend){0};
    for (int i = 0; i < games->count; i++) {
        values[result->games] = value_of(games->games[i], kind);
        result->games += values[result->games] >= 0;
    }
    result->window =
        max_int(kind == TREND_OF_WINS ? LEAST_RATE_WINDOW : LEAST_WINDOW, result->games / WINDOWS);
    thin(values, kind, result);
    free(values);
    return MS_OK;
}
