#include "app/insight/bests.h"

#include "library/best_times.h"
#include "library/index/totals.h"

void bests_free(bests *b)
{
    selection_free(&b->wins);
}

void bests_find(bests *b, const game_index *index, const game_filter *board)
{
    const bool by_speed = b->view == BESTS_BY_SPEED;
    game_filter wins = *board;
    other_bests others = {0};

    bests_free(b);
    wins.outcomes = 1 << ENDED_WON;
    wins.groups = UNAIDED_GROUPS;
    wins.flags = b->view == BESTS_WITHOUT_FLAGS ? FLAGS_NONE : FLAGS_EITHER;
    if (b->view == BESTS_BY_TIME) {
        b->table = board->kind.size.width > 0 ? best_times_of(index, board->kind)
                                              : best_times_of_size(index, board->size);
        b->count = b->table.count;
    } else if (b->view == BESTS_FOR_EACH_BBBV) {
        (void)totals_other_bests(index, board, &others);
        b->wins = others.by_bbbv;
        b->count = b->wins.count;
    } else {
        (void)selection_make(index, &wins, by_speed ? COLUMN_SPEED : COLUMN_TIME, by_speed,
                             &b->wins);
        b->count = b->wins.count < BEST_TIMES_KEPT ? b->wins.count : BEST_TIMES_KEPT;
    }
}

best_time bests_at(const bests *b, int row)
{
    return b->view == BESTS_BY_TIME ? b->table.best[row] : best_time_of_row(b->wins.games[row]);
}

int bests_latest_row(const bests *b)
{
    int latest = 0;

    for (int row = 1; row < b->count; row++) {
        latest = bests_at(b, row).won_at_s > bests_at(b, latest).won_at_s ? row : latest;
    }
    return latest;
}
