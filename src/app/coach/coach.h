/* Hints, odds and verdicts, for any activity that shows a position. Every answer is about the
 * position that is on screen: a move drops the ones that it outdates. */
#ifndef APP_COACH_H
#define APP_COACH_H

#include "app/coach/click_tip.h"
#include "app/coach/telling.h"
#include "text/explain_verdict.h"

typedef struct {
    activity *owner;
    /* Called just before help is shown. May be NULL. */
    void (*before_help)(activity *owner);
    task *hint_task;
    task *odds_task;
    task *verdict_task;
    telling told;
    click_tip tip; /* never open together with `told` */

    bool shows_odds;
    ms_odds odds; /* `risk` is NULL until they are in */

    bool judged;
    guess_excuse excuse;
    bool flag_misleads; /* a wrong one stands near the move that lost */
    ms_verdict verdict;
    ms_view before; /* the judged move */
    ms_proof evidence;
} coach;

void coach_free(coach *c);

static inline bool coach_has_panel(const coach *c)
{
    return c->told.open || c->tip.open;
}

/* After a move, which `opened` cells or only changed a mark. A hint carries on if it can. The view
 * is NULL if the game is over. */
void coach_follow(coach *c, const ms_view *view, bool opened);

/* For a jump to another position. */
void coach_start_over(coach *c, const ms_view *view);

/* For a move that lost on the record's mines. If it `ends_record`, the events before it tell
 * whether it was only an opening click. */
void coach_judge_loss(coach *c, const ms_view *before, ms_move move, const game_record *record,
                      bool ends_record);

/* Tells the proof of a cell, or of what a number's chord opens; or a hint, if there is none. */
void coach_explain(coach *c, const ms_view *view, int cell);

/* The coach's own actions: the two hints and their buttons, and the odds. `view` is NULL where no
 * new help can be given. */
bool coach_can(const coach *c, const ms_view *view, action_id id);
void coach_act(coach *c, const ms_view *view, int near_cell, action_id id);

/* Closes the panel, and says whether it was open. */
bool coach_back(coach *c);

/* Adds the odds and the marks to a scene that has its board. */
void coach_mark_board(const coach *c, scene *s);

/* "Thinking…" while a hint is awaited, the legend of the odds, or else `message`. */
phrase coach_status(const coach *c, const scene *s, const char *message);

void coach_add_odds_switch(const coach *c, scene *s);

/* The panel, if it is open. */
void coach_describe(const coach *c, scene *s);

#endif
