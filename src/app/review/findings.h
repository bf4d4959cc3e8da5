/* All that the review says of a game, which a task works out. */
#ifndef APP_FINDINGS_H
#define APP_FINDINGS_H

#include "analysis/form.h"
#include "analysis/moments.h"
#include "analysis/splits.h"
#include "app/core/activity.h"

enum { CURVE_POINTS = 240 };

/* Among the player's unaided wins on the size, the game itself included. */
typedef struct {
    int place; /* from 1, by adjusted time */
    int wins;  /* 0 if the game is not such a win */
    bool is_best_time;
} game_place;

typedef struct {
    report report;
    moments moments;
    uint8_t *heat;
    game_place place;
    form usual; /* of the player's other latest wins; only if the game is a win of theirs */

    bool has_second; /* game of the same board, which is the one that went furthest and fastest */
    listed_game second;
    char second_player[MS_NAME_BYTES];
    splits own_splits;
    splits second_splits;

    /* The share of the 3BV against the share of the time: this game's, and the second game's or the
     * usual pace. */
    vec curve[CURVE_POINTS];
    int curve_count;
    vec other_curve[SPLIT_MARKS + 1];
    int other_count;
} findings;

/* Gets the findings, which are then the owner's; or NULL and the reason. */
typedef void (*findings_taker)(void *owner, findings *found, ms_status status);

/* `row` is the game's, or stands for one. Calls `take` later, unless the task is cancelled. */
void findings_seek(app *a, const game_record *record, const listed_game *row, findings_taker take,
                   void *owner, task **handle);

/* Accepts NULL. */
void findings_free(findings *f);

#endif
