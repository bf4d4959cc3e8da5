#include "library/index/columns.h"

#include "minesweeper/metrics.h"

#include <assert.h>

#define UNKNOWN (-1.0)

static_assert(COLUMN_COUNT <= 32, "a set of columns fits in 32 bits");

/* A count at the top of its type may have been stopped there. */
static double below(uint32_t count, uint32_t top)
{
    return count < top ? count : UNKNOWN;
}

static double since(int version, const digest *d, int count)
{
    return digest_version(d) >= version ? count : UNKNOWN;
}

static bool is_of_time(game_column column)
{
    return column == COLUMN_RQP || column == COLUMN_STNB || column == COLUMN_ESTIMATED_TIME;
}

/* The clock of a game that was given up ran on past the end of its replay. */
static bool row_suffices(const listed_game *game, game_column column)
{
    return is_of_time(column) && game->outcome != ENDED_ABANDONED;
}

static ms_rates rates_of(const listed_game *game, int32_t time_ms, int effective_clicks)
{
    return ms_rates_of(game->size, time_ms,
                       (ms_measures){.bbbv = game->bbbv, .solved_bbbv = game->solved_bbbv},
                       game->clicks, effective_clicks);
}

static double figure_of_time(const listed_game *game, int32_t time_ms, game_column column)
{
    const ms_rates rates = rates_of(game, time_ms, 0);

    if (column == COLUMN_ESTIMATED_TIME) {
        return rates.estimated_ms / 1000;
    }
    return column == COLUMN_RQP ? rates.rqp : rates.stnb;
}

static double figure_of_clicks(const listed_game *game, const digest *d, game_column column)
{
    if (d->effective_clicks == UINT16_MAX) {
        return UNKNOWN;
    }
    const ms_rates rates = rates_of(game, 0, d->effective_clicks);
    return column == COLUMN_THROUGHPUT ? rates.throughput : rates.correctness;
}

static double figure_of_digest(const listed_game *game, const digest *d, game_column column)
{
    switch (column) {
    case COLUMN_USEFUL_CLICKS:
        return below(d->effective_clicks, UINT16_MAX);
    case COLUMN_LEFT_CLICKS:
        return since(DIGEST_WITH_BUTTONS, d, d->left_clicks);
    case COLUMN_RIGHT_CLICKS:
        return since(DIGEST_WITH_BUTTONS, d, d->right_clicks);
    case COLUMN_CHORDS:
        return since(DIGEST_WITH_BUTTONS, d, d->chords);
    case COLUMN_PATH:
        return below(d->path_px, UINT32_MAX);
    case COLUMN_ZINI:
        return below(d->zini, UINT16_MAX);
    case COLUMN_HUMAN_ZINI:
        return below(d->human_zini, UINT16_MAX);
    case COLUMN_OPENINGS:
        return since(DIGEST_WITH_BUTTONS, d, d->openings);
    case COLUMN_ISLANDS:
        return since(DIGEST_WITH_BUTTONS, d, d->islands);
    case COLUMN_THROUGHPUT:
    case COLUMN_CORRECTNESS:
        return figure_of_clicks(game, d, column);
    case COLUMN_RQP:
    case COLUMN_STNB:
    case COLUMN_ESTIMATED_TIME:
        return figure_of_time(game, d->time_ms, column);
    case COLUMN_LUCK:
        return d->luck;
    default:
        return UNKNOWN;
    }
}

/* `d` is NULL if the game has no digest. */
static double figure_of(const listed_game *game, const digest *d, game_column column)
{
    if (row_suffices(game, column)) {
        return figure_of_time(game, game->time_ms, column);
    }
    return d != NULL ? figure_of_digest(game, d, column) : UNKNOWN;
}

bool game_figure(const game_index *index, const listed_game *game, game_column column,
                 double *value)
{
    digest d;
    const bool digested = !row_suffices(game, column) && game_index_figures(index, game, &d);
    const double found = figure_of(game, digested ? &d : NULL, column);

    if (found >= 0) {
        *value = found;
    }
    return found >= 0;
}

bool game_figure_to_show(const game_index *index, const listed_game *game, game_column column,
                         double *value)
{
    digest d;

    return (column != COLUMN_PATH || (game_index_figures(index, game, &d) && d.traced)) &&
           game_figure(index, game, column, value);
}

void game_figures(const game_index *index, const listed_game *game, double values[COLUMN_COUNT])
{
    digest d;
    const bool digested = game_index_figures(index, game, &d);

    for (game_column column = 0; column < COLUMN_COUNT; column++) {
        values[column] = figure_of(game, digested ? &d : NULL, column);
    }
}
