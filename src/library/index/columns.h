/* What a list can show of a game, and the numbers of the columns that a row does not hold. */
#ifndef LIBRARY_COLUMNS_H
#define LIBRARY_COLUMNS_H

#include "library/index/game_index.h"

/* These values are stored. */
typedef enum {
    COLUMN_DATE,
    COLUMN_LEVEL,
    COLUMN_RULE,
    COLUMN_RESULT,
    COLUMN_TIME,
    COLUMN_BBBV,
    COLUMN_SPEED,
    COLUMN_EFFICIENCY,
    COLUMN_CLICKS,
    COLUMN_FLAGS,
    COLUMN_GROUP,
    COLUMN_PLAYER,
    COLUMN_STAR,
    COLUMN_USEFUL_CLICKS,
    COLUMN_LEFT_CLICKS,
    COLUMN_RIGHT_CLICKS,
    COLUMN_CHORDS,
    COLUMN_PATH, /* in whole pixels */
    COLUMN_ZINI,
    COLUMN_HUMAN_ZINI,
    COLUMN_OPENINGS,
    COLUMN_ISLANDS,
    COLUMN_THROUGHPUT,
    COLUMN_CORRECTNESS,
    COLUMN_RQP,
    COLUMN_STNB,
    COLUMN_ESTIMATED_TIME, /* in seconds; for a win, its time */
    COLUMN_LUCK,           /* the chance of surviving the game's guesses, from 0 to 1 */
    COLUMN_COUNT
} game_column;

/* This column and those after it are figures. */
#define FIRST_FIGURE_COLUMN COLUMN_USEFUL_CLICKS

/* A figure as ms_metrics_of gives it for the game's replay, so the rates of a game that was given
 * up stop at its last event. False, with `*value` untouched, if it is unknown or does not apply,
 * or if the column is not a figure. */
bool game_figure(const game_index *index, const listed_game *game, game_column column,
                 double *value);

/* The same, but a game whose pointer was not recorded has no path. Files keep the straight lines
 * between its clicks. */
bool game_figure_to_show(const game_index *index, const listed_game *game, game_column column,
                         double *value);

/* All of them at once, by column; negative where game_figure is false. */
void game_figures(const game_index *index, const listed_game *game, double values[COLUMN_COUNT]);

#endif
