/* The state of the review, which its parts share. */
#ifndef APP_REVIEW_STATE_H
#define APP_REVIEW_STATE_H

#include "analysis/click_review.h"
#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/review/findings.h"
#include "app/review/playback.h"

typedef enum { SHOW_BOARD, SHOW_TRAIL, SHOW_TIME, SHOW_ODDS, SHOW_COUNT } board_layer;
typedef enum {
    REVIEW_TAB_MOMENTS,
    REVIEW_TAB_TIME,
    REVIEW_TAB_CLICKS,
    REVIEW_TAB_COUNT
} review_tab;

/* What the Clicks tab shows, which is worked out when it is first chosen. */
typedef struct {
    task *seeking;
    bool is_in;
    ms_status failure;
    click_review found;
    unsigned hidden_kinds;  /* a bit for each waste_kind */
    const waste_mark *mark; /* that the replay stands just before, or NULL */
} review_clicks;

typedef struct {
    activity base;
    playback playback;
    ms_summary summary;
    listed_game row; /* the library's, or one that stands for it; with the record's name */
    coach coach;
    counters counters;

    task *seeking;
    findings *found;   /* NULL until they are in */
    ms_status failure; /* of seeking them */
    bool awaits_start;
    review_start start;

    review_clicks clicks;

    review_tab tab;
    board_layer layer; /* SHOW_ODDS is the coach's to say */
    bool lists_all;
    const moment *moment;    /* that the replay stands just before, or NULL */
    const report_move *move; /* likewise, for any move that was asked for */
} review;

/* What a button called Hint gives. */
static inline action_id review_hint_action(const review *v)
{
    return v->tab == REVIEW_TAB_CLICKS ? ACTION_EFFICIENT_HINT : ACTION_HINT;
}

/* What the review's own controls do. */
typedef struct {
    item_handler seek;
    item_handler change_speed;
    item_handler show_moment; /* a place among all */
    item_handler show_cell;
    item_handler show_quarter;
    item_handler choose_layer;
    item_handler explain;
    item_handler choose_tab;
    item_handler show_mark; /* a place among all marks of waste */
    item_handler watch_plan;
} review_handlers;

#endif
