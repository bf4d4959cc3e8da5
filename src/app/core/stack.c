#include "app/core/stack.h"

#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/core/state.h"

#include <stdlib.h>
#include <string.h>

activity *stack_at(const app *a, int index)
{
    return a->stack[index];
}

activity *stack_top(const app *a)
{
    return a->stack[a->depth - 1];
}

int stack_depth(const app *a)
{
    return a->depth;
}

void *activity_create(app *a, const activity_kind *kind, size_t size)
{
    activity *self = calloc(1, size);

    if (self == NULL) {
        notify_failure(a, MS_NO_MEMORY);
        return NULL;
    }
    self->kind = kind;
    self->app = a;
    return self;
}

void activity_destroy(activity *self)
{
    if (self->kind->leave != NULL) {
        self->kind->leave(self);
    }
    rows_select_only(&self->rows, 0);
    free(self);
}

static void change_screen(app *a)
{
    a->remark.text[0] = '\0';
    clear_focus(a);
    a->pointed_cell = MS_NO_CELL;
    reveal_cells(a, MS_NO_CELL, MS_NO_CELL);
}

void stack_renew(activity *self)
{
    self->screen = ++self->app->screens;
    change_screen(self->app);
}

activity *stack_front(const app *a)
{
    return a->sheet_count > 0 ? a->sheets[a->sheet_count - 1] : stack_top(a);
}

void stack_cover(app *a, bool briefly)
{
    activity *top = stack_top(a);

    a->dialog_screen = briefly ? top->screen : 0;
    if (top->kind->cover != NULL) {
        top->kind->cover(top);
    }
}

void stack_uncover(app *a)
{
    activity *top = stack_top(a);

    if (top->kind->uncover != NULL) {
        top->kind->uncover(top, a->dialog_screen == top->screen);
    }
}

void sheet_open(activity *self)
{
    app *a = self->app;

    if (a->sheet_count == 0) {
        stack_cover(a, true);
    } else if (a->sheet_count == MAX_SHEETS) {
        sheet_close(a);
    }
    self->screen = ++a->screens;
    self->focus_before = a->open_list != 0 ? a->focus_before_list : a->focus;
    clear_focus(a);
    a->sheets[a->sheet_count++] = self;
}

void sheet_close(app *a)
{
    if (a->sheet_count > 0) {
        clear_focus(a);
        a->focus = stack_front(a)->focus_before;
        activity_destroy(a->sheets[--a->sheet_count]);
        if (a->sheet_count == 0) {
            stack_uncover(a);
        }
    }
}

void stack_leave_until(app *a, int depth)
{
    while (a->sheet_count > 0) {
        activity_destroy(a->sheets[--a->sheet_count]);
    }
    while (a->depth > depth) {
        activity_destroy(a->stack[--a->depth]);
    }
}

static void forget(app *a, int index)
{
    do {
        activity_destroy(a->stack[index]);
        memmove(&a->stack[index], &a->stack[index + 1],
                (size_t)(--a->depth - index) * sizeof(activity *));
    } while (index < a->depth && a->stack[index]->kind->needs_the_one_below);
}

void stack_replace(activity *self, int depth)
{
    app *a = self->app;

    if (depth > 0 && a->depth <= depth && stack_top(a)->kind->cover != NULL) {
        stack_top(a)->kind->cover(stack_top(a));
    }
    stack_leave_until(a, depth);
    if (a->depth == MAX_ACTIVITIES) {
        /* The way back forgets its oldest step. */
        forget(a, 1);
    }
    a->stack[a->depth++] = self;
    stack_renew(self);
}

static bool is_game_under_way(const activity *self)
{
    const shown_board shown = activity_board(self);
    return shown.match != NULL && shown.end == MS_PLAYING;
}

void stack_push(activity *self)
{
    app *a = self->app;

    for (int i = 1; i < a->depth && self->kind->screen == SCREEN_PAGE; i++) {
        if (a->stack[i]->kind == self->kind) {
            const bool holds_game = i < a->depth - 1 && is_game_under_way(stack_top(a));
            if (!holds_game) {
                stack_replace(self, i);
                return;
            }
            forget(a, i);
            break;
        }
    }
    stack_replace(self, a->depth);
}

int stack_depth_of_game(const app *a)
{
    int depth = a->depth;

    while (a->stack[depth - 1]->kind->screen != SCREEN_GAME) {
        depth--;
    }
    return depth;
}

void stack_push_place(activity *self, bool afresh)
{
    app *a = self->app;

    if (afresh) {
        stack_leave_until(a, stack_depth_of_game(a));
    }
    a->latest_place = self->kind->place;
    stack_push(self);
}

void stack_return(app *a, int depth)
{
    if (depth < 1 || a->depth <= depth) {
        return;
    }
    stack_leave_until(a, depth);
    change_screen(a);
    if (stack_top(a)->kind->uncover != NULL) {
        stack_top(a)->kind->uncover(stack_top(a), false);
    }
}

void stack_pop(app *a)
{
    stack_return(a, a->depth - 1);
}

shown_board shown_record(const game_record *record, const ms_view *view, int first_cell,
                         ms_phase end)
{
    const ms_layout *mines = &record->replay.layout;
    const bool opened_safely = first_cell != MS_NO_CELL && !mines->mines[first_cell];

    return (shown_board){view,   mines, opened_safely ? first_cell : record->start_cell,
                         record, end,   NULL};
}

shown_board activity_board(const activity *self)
{
    return self->kind->board != NULL ? self->kind->board(self)
                                     : (shown_board){.start_cell = MS_NO_CELL};
}
