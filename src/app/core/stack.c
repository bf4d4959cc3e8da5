#include "app/core/stack.h"

#include "app/core/state.h"
#include "app/core/services.h"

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
    free(self);
}

static void change_screen(app *a)
{
    a->remark.text[0] = '\0';
    a->focus.set = false;
    reveal_cells(a, MS_NO_CELL, MS_NO_CELL);
}

void stack_renew(activity *self)
{
    self->screen = ++self->app->screens;
    self->scroll = (point){0, 0};
    change_screen(self->app);
}

static void leave_until(app *a, int depth)
{
    while (a->depth > depth) {
        activity_destroy(a->stack[--a->depth]);
    }
}

static void forget(app *a, int index)
{
    activity_destroy(a->stack[index]);
    memmove(&a->stack[index], &a->stack[index + 1],
            (size_t)(--a->depth - index) * sizeof(activity *));
}

void stack_replace(activity *self, int depth)
{
    app *a = self->app;

    if (depth > 0 && a->depth <= depth && stack_top(a)->kind->cover != NULL) {
        stack_top(a)->kind->cover(stack_top(a));
    }
    leave_until(a, depth);
    if (a->depth == MAX_ACTIVITIES) {
        /* The way back forgets its oldest step. */
        forget(a, 1);
    }
    a->stack[a->depth++] = self;
    stack_renew(self);
}

static bool is_unkept_game(const activity *self)
{
    const shown_board shown = activity_board(self);
    return shown.match != NULL && shown.end == MS_PLAYING &&
           !mode_of(shown.record->origin)->resumes;
}

void stack_push(activity *self)
{
    app *a = self->app;

    for (int i = 1; i < a->depth && self->kind->is_page; i++) {
        if (a->stack[i]->kind == self->kind) {
            /* Any other game is put aside in the library when it is left. */
            const bool holds_game = i < a->depth - 1 && is_unkept_game(stack_top(a));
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

void stack_return(app *a, int depth)
{
    if (depth < 1 || a->depth <= depth) {
        return;
    }
    leave_until(a, depth);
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
