#include "app/review/plan_screen.h"

#include "app/coach/plan_walk.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/review/review_scene.h"
#include "app/ui/glossary.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/explain_clicks.h"

enum { CLICK_MS = 700 };

typedef struct {
    activity base;
    const review *review;
    plan_walk walk;
    bool running;
    int64_t stepped_ms;
} plan_screen;

static void go_to(plan_screen *p, int done, bool running)
{
    plan_walk_seek(&p->walk, max_int(0, done));
    p->running = running && !plan_walk_is_over(&p->walk);
    p->stepped_ms = app_now_ms(p->base.app);
    p->base.cursor = plan_walk_cell(&p->walk);
    reveal_cells(p->base.app, p->base.cursor, p->base.cursor);
    if (!p->running) {
        plan_walk_announce(&p->walk, p->base.app);
    }
}

static void seek(activity *self, int place)
{
    plan_screen *p = (plan_screen *)self;

    go_to(p, (int)(((int64_t)place * p->walk.plan->count + SLIDER_RANGE / 2) / SLIDER_RANGE),
          false);
}

static bool can(const activity *self, action_id id)
{
    (void)self;
    return id >= ACTION_PLAY_PAUSE && id <= ACTION_TO_END;
}

static void act(activity *self, action_id id)
{
    plan_screen *p = (plan_screen *)self;

    if (id == ACTION_PLAY_PAUSE) {
        go_to(p, plan_walk_is_over(&p->walk) ? 0 : p->walk.done, !p->running);
    } else if (id == ACTION_STEP_BACK || id == ACTION_STEP_FORWARD) {
        go_to(p, p->walk.done + (id == ACTION_STEP_BACK ? -1 : 1), false);
    } else {
        go_to(p, id == ACTION_TO_END ? p->walk.plan->count : 0, false);
    }
}

static int due_ms(const activity *self)
{
    const plan_screen *p = (const plan_screen *)self;
    const int64_t waited_ms = app_now_ms(self->app) - p->stepped_ms;

    if (!p->running) {
        return NEVER;
    }
    return waited_ms < CLICK_MS ? CLICK_MS - (int)waited_ms : 0;
}

static void tick(activity *self)
{
    if (due_ms(self) == 0) {
        go_to((plan_screen *)self, ((plan_screen *)self)->walk.done + 1, true);
    }
}

static void cover(activity *self)
{
    ((plan_screen *)self)->running = false;
}

static void describe_foot(const plan_screen *p, text_language language, scene *s)
{
    const app *a = p->base.app;

    scene_add(s, (item){ITEM_SLIDER, .text = TR(language, "Place in the plan"),
                        .amount = (float)p->walk.done / (float)max_int(1, p->walk.plan->count),
                        .count = p->walk.plan->count, .press = seek});
    begin_row(s, 4);
    review_add_step_buttons(a, p->running, s);
    scene_end(s);
    review_begin_card(s, p->walk.done)->look = LOOK_NOTE;
    add_text(s, FONT_STRONG, TONE_PLAIN, plan_walk_title(&p->walk, language).text);
    plan_walk_add_words(&p->walk, language, s, FONT_BODY);
    scene_end(s);
    begin_row(s, GAP_CONTROLS);
    scene_add(s, (item){ITEM_BUTTON, .text = TR(language, "Back to the review"),
                        .action = ACTION_LEAVE, .value = 1});
    scene_end(s);
    scene_end(s);
}

static void describe(const activity *self, scene *s)
{
    const plan_screen *p = (const plan_screen *)self;
    const text_language language = app_language(self->app);
    const ms_plan *plan = p->walk.plan;

    scene_show_game(s, &p->walk.game);
    scene_show_clicks(s, p->walk.done);
    plan_walk_mark(&p->walk, scene_take_highlights(s));
    review_begin_header(p->review, self, s);
    scene_end(s);
    begin_stage(s);
    add_frame(self->app, s);
    review_begin_foot(s);
    describe_foot(p, language, s);
    scene_end(s);
    begin_side(s);
    begin_card(s, ITEM_COLUMN);
    add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "The plan"));
    add_captioned(
        s, FONT_HEADING, explain_click_count(language, plan->count).text,
        TR(language,
           plan->exact
               ? N_("No way to clear this board takes fewer.")
               : N_("This is the best that was found. The board is too large to prove it least.")));
    add_text(s, FONT_SMALL, TONE_FAINT,
             TR(language, "The plan knows every mine from the start, which no player does."));
    scene_end(s);
    glossary_describe(self->app, 1U << TERM_CHORD, s);
}

static shown_board board_of(const activity *self)
{
    const plan_screen *p = (const plan_screen *)self;
    shown_board shown = activity_board(&p->review->base);

    shown.view = &p->walk.game.view;
    return shown;
}

static void leave(activity *self)
{
    plan_walk_free(&((plan_screen *)self)->walk);
}

void plan_screen_open(const review *v)
{
    static const activity_kind kind = {SCREEN_BOARD,
                                       ACTION_LIBRARY,
                                       .needs_the_one_below = true,
                                       .scope = SCOPE_REPLAY,
                                       .describe = describe,
                                       .can = can,
                                       .act = act,
                                       .due_ms = due_ms,
                                       .tick = tick,
                                       .cover = cover,
                                       .board = board_of,
                                       .leave = leave};
    const ms_replay *replay = &v->playback.record.replay;
    plan_screen *p = activity_create(v->base.app, &kind, sizeof *p);

    if (p == NULL) {
        return;
    }
    p->review = v;
    if (plan_walk_begin(&p->walk, &replay->layout, replay->setup, &v->clicks.found.plan) != MS_OK) {
        activity_destroy(&p->base);
        notify_failure(v->base.app, MS_NO_MEMORY);
        return;
    }
    stack_push(&p->base);
    go_to(p, 0, false);
}
