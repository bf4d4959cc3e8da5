#include "app/insight/trend.h"

#include "analysis/form.h"
#include "library/index/totals.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_FOR_A_LINE = 5, LEAST_RATE_WINDOW = 10, WINDOWS = 8, LEAST_REACH = 4 };

/* An adjusted time needs the game's digest. */
static bool counts(const game_index *index, const listed_game *game, trend_kind kind)
{
    if (kind == TREND_OF_WINS) {
        return listed_is_ranked(game) || totals_is_forfeit(game);
    }
    if (kind == TREND_OF_EFFICIENCY) {
        return game->outcome == ENDED_WON && game->clicks > 0;
    }
    return game->outcome == ENDED_WON &&
           (kind == TREND_OF_SPEED
                ? game->time_ms > 0
                : !budget_adjusts(game->size) || game_index_digest(index, game, NULL));
}

static float value_of(const game_index *index, const listed_game *game, trend_kind kind)
{
    digest d = {0};

    if (kind != TREND_OF_LEVEL) {
        return (float)(kind == TREND_OF_SPEED ? speed_of(game) : 100 * efficiency_of(game));
    }
    (void)game_index_figures(index, game, &d);
    return (float)budget_adjusted_ms(game->size, game->time_ms, game->bbbv, d.zini) / 1000;
}

/* The place of the nth of `count` points that are spread over `total` games. */
static int spread(int nth, int count, int total)
{
    return (int)((int64_t)nth * (total - 1) / max_int(1, count - 1));
}

/* The mean of the middle half, which one wild game cannot move. */
static float middle_of(const vec *dots, int count, float *spread_out)
{
    const int quarter = count / 4;
    float values[TREND_POINTS];
    float sum = 0;

    for (int i = 0; i < count; i++) {
        values[i] = dots[i].y;
    }
    (void)form_median(values, count);
    for (int i = quarter; i < count - quarter; i++) {
        sum += values[i];
    }
    *spread_out = values[count - 1 - quarter] - values[quarter];
    return sum / (float)(count - 2 * quarter);
}

/* The line does not average across a long absence. */
static bool follows_on(const trend *t, int dot)
{
    const int64_t longest_gap_s = 90 * INT64_C(86400);

    return t->shown[dot]->ended_at_s - t->shown[dot - 1]->ended_at_s <= longest_gap_s;
}

static void draw_through_dots(trend *t)
{
    const int reach = max_int(LEAST_REACH, t->count / WINDOWS);
    float width = 0;

    t->line_count = t->count >= FEWEST_FOR_A_LINE ? t->count : 0;
    for (int i = 0; i < t->line_count; i++) {
        int first = i;
        int last = i;
        while (first > max_int(0, i - reach) && follows_on(t, first)) {
            first--;
        }
        while (last < min_int(t->count - 1, i + reach) &&
               (follows_on(t, last + 1) || last < FEWEST_FOR_A_LINE - 1)) {
            last++;
        }
        /* A few games by themselves could be all outliers. */
        first = max_int(0, min_int(first, last - FEWEST_FOR_A_LINE + 1));
        const float middle = middle_of(t->dots + first, last - first + 1, &width);
        t->line[i] = (vec){t->dots[i].x, middle};
        t->ceiling = fmaxf(t->ceiling, fmaxf(1.2F * middle, middle + 3 * width));
    }
}

static float percent_won(const listed_game *game)
{
    return listed_is_ranked(game) && game->outcome == ENDED_WON ? 100 : 0;
}

static void draw_win_rate(const listed_game *const *games, trend *t)
{
    t->window = max_int(LEAST_RATE_WINDOW, t->games / WINDOWS);
    const int points = t->games - t->window + 1;
    const int count = points > 1 ? min_int(points, TREND_POINTS) : 0;
    float sum = 0;

    for (int i = 0; i < t->games && t->line_count < count; i++) {
        sum += percent_won(games[i]) - (i >= t->window ? percent_won(games[i - t->window]) : 0);
        if (i == t->window - 1 + spread(t->line_count, count, points)) {
            t->shown[t->line_count] = games[i];
            t->line[t->line_count++] = (vec){(float)i + 1, sum / (float)t->window};
        }
    }
}

ms_status trend_of(const game_index *index, game_selection games, trend_kind kind, trend *result)
{
    *result = (trend){0};
    if (games.count <= 0) {
        return MS_OK;
    }
    const size_t bytes = (size_t)games.count * sizeof(listed_game *);
    const listed_game **counted = (const listed_game **)malloc(bytes);
    if (counted == NULL) {
        return MS_NO_MEMORY;
    }
    memcpy((void *)counted, (const void *)games.games, bytes);
    for (int i = 0; i < games.count; i++) {
        if (counts(index, counted[i], kind)) {
            counted[result->games++] = counted[i];
        }
    }
    result->count = kind == TREND_OF_WINS ? 0 : min_int(result->games, TREND_POINTS);
    for (int i = 0; i < result->count; i++) {
        const int place = spread(i, result->count, result->games);
        result->shown[i] = counted[place];
        result->dots[i] = (vec){(float)place + 1, value_of(index, counted[place], kind)};
    }
    if (kind == TREND_OF_WINS) {
        draw_win_rate(counted, result);
    } else {
        draw_through_dots(result);
    }
    free((void *)counted);
    return MS_OK;
}
