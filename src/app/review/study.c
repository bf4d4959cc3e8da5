#include "app/review/study.h"

#include "app/coach/coach.h"
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"

typedef struct {
    activity base;
    ms_view view;
    coach coach;
} study;

static void describe(const activity *self, scene *out)
{
    const study *s = (const study *)self;
    const app *a = self->app;
    const phrase help =
        SAY(app_language(a), "The mines are unknown. {0} gives a hint, and {1} the odds.",
            action_key_name(a, ACTION_HINT).text, action_key_name(a, ACTION_ODDS).text);

    scene_show_view(out, &s->view);
    coach_mark_board(&s->coach, out);
    begin_header(self, out, TR(app_language(a), "Position"),
                 name_size(app_language(a), s->view.size).text);
    scene_end(out);
    begin_stage(out);
    add_frame(a, out);
    add_status(a, out, NULL, coach_status(&s->coach, out, "").text);
    begin_side(out);
    if (coach_has_panel(&s->coach)) {
        coach_describe(&s->coach, out);
        return;
    }
    begin_panel(a, out, TR(app_language(a), "Position"), ACTION_NONE);
    add_text(out, panel_font(out), TONE_PLAIN, help.text);
    begin_panel_buttons(out);
    coach_add_odds_switch(&s->coach, out);
    add_space(out);
    add_action(a, out, ACTION_HINT, ICON_NONE, TR(app_language(a), "Hint"))->look = LOOK_MAIN;
}

static bool can(const activity *self, action_id id)
{
    const study *s = (const study *)self;
    return coach_can(&s->coach, &s->view, id);
}

static bool ticked(const activity *self, action_id id)
{
    return id == ACTION_ODDS && ((const study *)self)->coach.shows_odds;
}

static void act(activity *self, action_id id)
{
    study *s = (study *)self;

    coach_act(&s->coach, &s->view, MS_NO_CELL, id);
}

static bool back(activity *self)
{
    return coach_back(&((study *)self)->coach);
}

static shown_board board_of(const activity *self)
{
    return (shown_board){.view = &((const study *)self)->view, .start_cell = MS_NO_CELL};
}

static void leave(activity *self)
{
    coach_free(&((study *)self)->coach);
    ms_view_free(&((study *)self)->view);
}

activity *study_open(app *a, ms_view *view)
{
    static const activity_kind studying = {SCREEN_BOARD, ACTION_LIBRARY,    .describe = describe,
                                           .can = can,   .ticked = ticked,  .act = act,
                                           .back = back, .board = board_of, .leave = leave};
    study *s = activity_create(a, &studying, sizeof *s);

    if (s == NULL) {
        ms_view_free(view);
        return NULL;
    }
    s->view = *view;
    *view = (ms_view){0};
    s->coach.owner = &s->base;
    stack_push(&s->base);
    return &s->base;
}
