#include "analysis/time_parts.h"

#include "analysis/sighting.h"
#include "coach/judge/stake.h"

#include <math.h>
#include <stddef.h>

/* Reaches are in cells, between the pointer's exact places. */
#define FAR_REACH 4.0
#define ONE_GESTURE_REACH 1.8
enum { MOST_CELLS_OF_NO_OPENING = 8 };

static bool takes_what_is_new(const ms_game *game, const easy_cells *easy, const report_move *move)
{
    if (report_move_is_mark(move)) {
        return game->layout.mines[move->cell] && easy_is_new(easy, game, move->cell);
    }
    const stake opened = stake_of_move(&game->view, (ms_move){move->action, move->cell});
    for (int i = 0; i < opened.count; i++) {
        if (!game->layout.mines[opened.cells[i]] && easy_is_new(easy, game, opened.cells[i])) {
            return true;
        }
    }
    return false;
}

void time_parts_place(const ms_replay *replay, const ms_game *game, const easy_cells *easy,
                      const report_move *before, report_move *move)
{
    const ms_event from = replay->events[before->event_index];
    const ms_event to = replay->events[move->event_index];
    const double reach = hypot(to.x - from.x, to.y - from.y) / MS_CELL_UNITS;
    const bool ends_a_gesture = move->action == MS_MOVE_CHORD && report_move_is_mark(before) &&
                                reach < ONE_GESTURE_REACH && move->idle_clicks == 0;

    move->is_far = reach > FAR_REACH;
    move->easy_cell = easy_nearest(easy, game, before->cell, EASY_NEAR);
    if (move->finding != NULL) {
        move->part = move->kind == PLAYED_HUNT ? PART_HUNTING : PART_GUESSING;
    } else if (move->pattern != MS_PATTERN_NONE && !pattern_is_single(move->pattern)) {
        move->part = PART_PATTERNS;
    } else if (before->opened > MOST_CELLS_OF_NO_OPENING) {
        move->part = PART_OPENINGS;
    } else if (move->is_far || move->easy_cell == MS_NO_CELL) {
        move->part = PART_RELOCATING;
    } else if (!ends_a_gesture && takes_what_is_new(game, easy, move)) {
        move->part = PART_REACTING;
    }
}

int time_parts_sum(const report_move *moves, int count, int32_t time_ms, time_budget *b)
{
    /* The last of each is for the last cells. */
    double waits_ms[PART_COUNT + 1] = {0};
    int counts[PART_COUNT + 1] = {0};

    for (const report_move *m = moves + 1; m < moves + count; m++) {
        const bool is_last = m->part == PART_RELOCATING && m->safe_left <= LAST_CELLS;
        waits_ms[m->part] += m->wait_ms;
        counts[m->part]++;
        waits_ms[PART_COUNT] += is_last * m->wait_ms;
        counts[PART_COUNT] += is_last;
        b->moves++;
        b->flag_moves += report_move_is_mark(m);
    }
    const double pace_ms = counts[PART_BASE] > 0 ? waits_ms[PART_BASE] / counts[PART_BASE] : 0;
    /* Only a replay that runs for weeks can pass the limit. */
    const double most_ms = INT32_MAX / (PART_COUNT + 1.0);
    int64_t base_ms = time_ms;
    for (int part = PART_BASE + 1; part <= PART_COUNT; part++) {
        const int32_t cost_ms =
            (int32_t)lround(fmax(waits_ms[part] - pace_ms * counts[part], -most_ms));
        *(part < PART_COUNT ? &b->parts_ms[part] : &b->last_cells_ms) = cost_ms;
        base_ms -= part < PART_COUNT ? cost_ms : 0;
    }
    b->parts_ms[PART_BASE] = base_ms < INT32_MAX ? (int32_t)base_ms : INT32_MAX;
    return counts[PART_BASE];
}
