/* A list of the player's best games on a board. */
#ifndef APP_BESTS_H
#define APP_BESTS_H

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

/* Start from zero, and set the view. Good for as long as its index. */
typedef struct {
    bests_view view;
    int count;
    best_table table;
    game_selection wins;
} bests;

/* `board` has a size, and perhaps a kind. */
void bests_find(bests *b, const game_index *index, const game_filter *board);
void bests_free(bests *b);

best_time bests_at(const bests *b, int row);

/* That of the latest win, or 0. */
int bests_latest_row(const bests *b);

#endif
