#include "app/core/stack.h"

#include "app/core/services.h"

#include <stdlib.h>
#include <string.h>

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

void stack_replace(activity *self, int depth)
{
    app *a = self->app;

    if (depth > 0 && a->depth <= depth && app_top(a)->kind->cover != NULL) {
        app_top(a)->kind->cover(app_top(a));
    }
    leave_until(a, depth);
    if (a->depth == MAX_ACTIVITIES) {
        /* The way back forgets its oldest step. */
        activity_destroy(a->stack[1]);
        memmove(&a->stack[1], &a->stack[2], (size_t)(--a->depth - 1) * sizeof(activity *));
    }
    a->stack[a->depth++] = self;
    stack_renew(self);
}

void stack_push(activity *self)
{
    const app *a = self->app;
    int depth = 0;

    while (depth < a->depth && !(self->kind->is_page && a->stack[depth]->kind == self->kind)) {
        depth++;
    }
    stack_replace(self, depth);
}

void stack_return(app *a, int depth)
{
    if (depth < 1 || a->depth <= depth) {
        return;
    }
    leave_until(a, depth);
    change_screen(a);
    if (app_top(a)->kind->uncover != NULL) {
        app_top(a)->kind->uncover(app_top(a), false);
    }
}

void stack_pop(app *a)
{
    stack_return(a, a->depth - 1);
}

shown_board activity_board(const activity *self)
{
    return self->kind->board != NULL ? self->kind->board(self)
                                     : (shown_board){.start_cell = MS_NO_CELL};
}
