/* The stack of activities. The lowest is always a game, and Back never takes it off. Sheets lie
 * over it, and close when it changes. */
#ifndef APP_STACK_H
#define APP_STACK_H

#include "app/core/activity.h"
#include "app/core/context.h"

/* From 0 to stack_depth - 1. */
activity *stack_at(const app *a, int index);
activity *stack_top(const app *a);
int stack_depth(const app *a);

/* Of the highest game. */
int stack_depth_of_game(const app *a);

/* The sheet that shows, or else the top activity. */
activity *stack_front(const app *a);

/* `size` is that of the kind's struct, which starts zeroed. NULL, with the player told, for lack
 * of memory. */
void *activity_create(app *a, const activity_kind *kind, size_t size);

/* For one that is not on the stack. */
void activity_destroy(activity *self);

/* Covers the top activity with this one. If a page of its kind is on the stack already, that and
 * all above it are left first, so that pages never pile up. */
void stack_push(activity *self);

/* Likewise for a page of the rail. With `afresh`, Back leads from it to the game. */
void stack_push_place(activity *self, bool afresh);

/* Tells nothing to what remains. */
void stack_leave_until(app *a, int depth);

/* Leaves activities until `depth` remain, and then pushes this one. */
void stack_replace(activity *self, int depth);

/* Leaves activities until `depth`, at least 1, remain. */
void stack_return(app *a, int depth);

/* Leaves the top activity, unless it is the last. */
void stack_pop(app *a);

/* Something hides the top activity. If it does so only `briefly`, clocks go on afterwards. */
void stack_cover(app *a, bool briefly);
void stack_uncover(app *a);

void sheet_open(activity *self);

/* Frees the one that shows, if any. */
void sheet_close(app *a);

/* The top activity now shows another board or page: held buttons, the scroll position and the
 * focus are forgotten. */
void stack_renew(activity *self);

/* For a dealt record, shown at `view`, whose first opening was on `first_cell` if it has one. */
shown_board shown_record(const game_record *record, const ms_view *view, int first_cell,
                         ms_phase end);

/* All zero, with no start cell, if the activity has no board. */
shown_board activity_board(const activity *self);

#endif
