/* First Steps on screen. */
#include "app/care/logbook.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/classroom.h"
#include "app/ui/sheets.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "training/first_steps.h"

typedef struct {
    activity base;
    first_steps steps;
    ms_gesture gesture;
    int last_cell;
    first_steps_prompt prompt;
    marked_cells marked;
    uint8_t shading[MARKED_BOARD_CELLS];
    bool shaded;
    input_device told_for;
    bool untold; /* the player has done something since the prompt was spoken */
} tutorial;

static first_steps_prompt prompt_of(const tutorial *t)
{
    static const input_wording wordings[] = {[DEVICE_MOUSE] = WORDING_MOUSE,
                                             [DEVICE_TOUCH] = WORDING_TOUCH,
                                             [DEVICE_KEYBOARD] = WORDING_KEYBOARD};
    const app *a = t->base.app;
    const phrase open = action_key_name(a, ACTION_OPEN_CELL);
    const phrase flag = action_key_name(a, ACTION_FLAG_CELL);

    return first_steps_describe(&t->steps, app_language(a), wordings[app_device(a)],
                                &(key_names){open.text, flag.text, open.text});
}

static phrase spoken(const tutorial *t)
{
    return marked_cells_speak(&t->marked, t->base.app, &t->steps.game.view,
                              t->prompt.sentence.text);
}

/* The cells around a number are shaded, since dots would lie on top of their own numbers. */
static void mark_board(tutorial *t)
{
    marked_cells_set(&t->marked, t->prompt.marks, t->prompt.mark_count);
    t->shaded = false;
    for (int cell = 0; cell < MARKED_BOARD_CELLS; cell++) {
        const bool around = t->marked.highlights[cell] == HIGHLIGHT_SHARED;
        t->shaded = t->shaded || around;
        t->shading[cell] = around ? MAX_HEAT / 2 : 0;
        t->marked.highlights[cell] = around ? HIGHLIGHT_NONE : t->marked.highlights[cell];
    }
}

static void stop_offering(app *a, progress_kind why)
{
    settings_set(app_change_settings(a), SETTING_OFFER_FIRST_STEPS, 0);
    logbook_add(a, (progress_entry){.kind = why});
}

static void keep_place(app *a, int step)
{
    settings_set(app_change_settings(a), SETTING_FIRST_STEPS_REACHED, (uint32_t)step);
}

static void update(activity *self)
{
    tutorial *t = (tutorial *)self;
    app *a = self->app;
    const int step_before = t->prompt.step;

    t->prompt = prompt_of(t);
    mark_board(t);
    if (t->prompt.step != step_before && t->prompt.cursor != MS_NO_CELL) {
        self->cursor = t->prompt.cursor;
    }
    if (t->prompt.step != step_before) {
        keep_place(a, t->prompt.finished ? 0 : t->steps.step);
    }
    if (t->prompt.step != step_before && t->prompt.finished) {
        stop_offering(a, PROGRESS_FIRST_STEPS_DONE);
    }
    if (t->untold || t->told_for != app_device(a)) {
        announce(a, text_sentences(app_language(a), t->prompt.slip.text, spoken(t).text).text);
    }
    t->untold = false;
    t->told_for = app_device(a);
}

static void take_reply(tutorial *t, first_steps_reply reply)
{
    if (reply == FIRST_STEPS_NO_MEMORY) {
        notify_failure(t->base.app, MS_NO_MEMORY);
    } else if (reply == FIRST_STEPS_NEW_BOARD) {
        t->last_cell = MS_NO_CELL;
        stack_renew(&t->base);
    }
    if (reply != FIRST_STEPS_IGNORED) {
        t->untold = true;
        t->gesture = (ms_gesture){0};
        clear_remark(t->base.app);
    }
}

static void feed(activity *self, ms_event event)
{
    tutorial *t = (tutorial *)self;
    const ms_move move = ms_gesture_feed(&t->gesture, &t->steps.game.view, event);

    if (move.kind != MS_MOVE_NONE && !t->prompt.wants_next) {
        t->last_cell = move.cell;
        take_reply(t, first_steps_move(&t->steps, move));
        if (move.kind == MS_MOVE_MARK && t->steps.slip != NULL && app_flag_mode(self->app)) {
            remark(self->app,
                   TR(app_language(self->app), "Flag Mode is on. The flag button turns it off."));
        }
    }
}

static bool can(const activity *self, action_id id)
{
    return id == ACTION_HINT && ((const tutorial *)self)->prompt.offers_help;
}

static void act(activity *self, action_id id)
{
    tutorial *t = (tutorial *)self;

    (void)id;
    first_steps_help(&t->steps);
    t->untold = true;
    clear_focus(self->app);
}

static void go_on(activity *self, int unused)
{
    (void)unused;
    take_reply((tutorial *)self, first_steps_next(&((tutorial *)self)->steps));
}

static void play(activity *self, int unused)
{
    app *a = self->app;

    (void)unused;
    action_run(a, ACTION_NEW_GAME, 0);
    remark(a, TR(app_language(a), "Open any cell to begin. The face starts a new game."));
}

static void start_over(activity *self, int unused)
{
    (void)unused;
    keep_place(self->app, 0);
    action_run(self->app, ACTION_FIRST_STEPS, 0);
}

/* In a game the face only deals another board, so nobody expects it to cost every step. */
static void start_again(activity *self, int unused)
{
    const text_language language = app_language(self->app);

    if (app_setting(self->app, SETTING_FIRST_STEPS_REACHED) == 0) {
        start_over(self, unused);
    } else {
        confirm(self, TR(language, "Go back to step 1?"), TR(language, "Start again"), start_over,
                0);
    }
}

static void describe(const activity *self, scene *out)
{
    const tutorial *t = (const tutorial *)self;
    const first_steps_prompt *p = &t->prompt;
    const app *a = self->app;
    const text_language language = app_language(a);
    const phrase step =
        SAY(language, "Step {0} of {1}", text_int(p->step).text, text_int(p->step_count).text);

    classroom_board(out, &t->steps.game, &t->marked, (ms_size){7, 6, 0});
    /* A stray click must not skip a sentence that is there to be read. */
    out->board.takes_moves = !p->wants_next && !p->finished;
    out->board.gesture = &t->gesture;
    out->board.last_cell = t->last_cell;
    out->board.heat = t->shaded ? t->shading : NULL;
    classroom_stage(self, out,
                    &(classroom_words){TR(language, "First steps"), NULL,
                                       (float)(p->step - 1) / (float)(p->step_count - 1),
                                       app_has_been_tapped(a)},
                    start_again);
    begin_panel(a, out, step.text, ACTION_NONE);
    add_text(out, FONT_LEAD, TONE_PLAIN, p->sentence.text)->spoken =
        scene_keep(out, spoken(t).text);
    add_text(out, FONT_STRONG, TONE_WARNING, p->slip.text);
    begin_panel_buttons(out);
    if (p->finished) {
        add_action(a, out, ACTION_LESSONS, ICON_NONE, TR(language, "Lessons"));
        classroom_next(out, TR(language, "Play a game"), play, ACTION_NONE);
    } else if (p->wants_next) {
        classroom_next(out, TR(language, "Next"), go_on, ACTION_NONE);
    } else if (p->offers_help) {
        add_action(a, out, ACTION_HINT, ICON_NONE, TR(language, "Show me"));
    }
}

static void leave(activity *self)
{
    first_steps_free(&((tutorial *)self)->steps);
}

static void start(app *a)
{
    static const activity_kind kind = {SCREEN_BOARD,         ACTION_LESSONS, .update = update,
                                       .describe = describe, .can = can,     .act = act,
                                       .feed = feed,         .leave = leave};
    tutorial *t = activity_create(a, &kind, sizeof *t);

    if (t == NULL) {
        return;
    }
    if (first_steps_start(&t->steps, (int)app_setting(a, SETTING_FIRST_STEPS_REACHED)) != MS_OK) {
        activity_destroy(&t->base);
        notify_failure(a, MS_NO_MEMORY);
        return;
    }

    /* The sentences say that a click opens. */
    app_set_flag_mode(a, false);
    t->last_cell = MS_NO_CELL;
    t->untold = true;
    classroom_enter(&t->base);
}

const action_handler open_first_steps = {.run = start};

static void decline(app *a)
{
    stop_offering(a, PROGRESS_FIRST_STEPS_DECLINED);
}

const action_handler decline_first_steps = {.run = decline};
