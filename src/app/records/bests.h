/* Best Times as the player sees it: every decision and word of its dialog. */
#ifndef APP_BESTS_H
#define APP_BESTS_H

#include "app/core/activity.h"
#include "formats/best_time.h"
#include "library/index/selection.h"

/* A reset clears only the first. */
typedef enum {
    BESTS_BY_TIME,
    BESTS_WITHOUT_FLAGS,
    BESTS_BY_SPEED,
    BESTS_FOR_EACH_BBBV,
    BESTS_VIEW_COUNT
} bests_view;

typedef enum { BEST_RANK, BEST_NAME, BEST_TIME, BEST_BBBV, BEST_SPEED, BEST_DATE } bests_column;

/* The date of a moment, in the time zone that the player had then. */
typedef phrase (*date_writer)(int64_t unix_s);

/* A dialog may read all of it. */
typedef struct {
    app *app;
    date_writer local_date;
    game_kinds kinds;
    int kind; /* among them */
    bests_view view;
    int count;
    best_table table;
    const game_index *index; /* held */
    game_selection wins;
} bests;

/* On the kind being played. False for lack of memory; close it either way. */
bool bests_open(bests *b, app *a, date_writer local_date);
void bests_close(bests *b);

void bests_choose(bests *b, int kind, bests_view view);

phrase bests_kind_name(const bests *b, int kind);
phrase bests_view_name(const bests *b, bests_view view);
phrase bests_cell(const bests *b, int row, bests_column column);

/* Explains a mark, an empty list or where the list comes from. May be empty. */
phrase bests_note(const bests *b);

/* The row to select: that of the latest win, or -1. */
int bests_latest_row(const bests *b);

/* False if there is no such row, or it has no replay. */
bool bests_watchable(const bests *b, int row, uint64_t *id);

bool bests_can_reset(const bests *b);
phrase bests_reset_question(const bests *b);
void bests_reset(bests *b);

#endif
