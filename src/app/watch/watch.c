#include "app/watch/watch.h"

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/games.h"
#include "app/watch/playback.h"
#include "app/watch/viewer.h"
#include "minesweeper/metrics.h"

enum { FRAME_MS = 15 };

typedef struct {
    task base;
    ms_replay replay;
    ms_review review;
} review_task;

static const ms_game *board_now(const viewer *v)
{
    return &v->playback.line.play.game;
}

static const ms_view *helpable_view(const viewer *v)
{
    return board_now(v)->phase < MS_WON ? &board_now(v)->view : NULL;
}

static void follow_pointer(viewer *v)
{
    const timeline *line = &v->playback.line;

    if (line->position > 0) {
        const int cell = ms_event_cell(board_now(v)->view.size,
                                       v->playback.record.replay.events[line->position - 1]);
        reveal_cells(v->base.app, cell, cell);
        v->base.cursor = cell != MS_NO_CELL ? cell : v->base.cursor;
    }
}

static void after_seek(viewer *v)
{
    v->jump_direction = 0;
    v->finding = NULL;
    clear_remark(v->base.app);
    coach_start_over(&v->coach, helpable_view(v));
    follow_pointer(v);
}

static void jump_to(viewer *v, const ms_finding *finding)
{
    app *a = v->base.app;
    const int cell = finding->verdict.move.cell;

    playback_seek_event(&v->playback, finding->event_index);
    after_seek(v);
    v->finding = finding;
    v->base.cursor = cell;
    reveal_cells(a, cell, cell);
    announce(a, viewer_finding_place(v).text);
    coach_judge(&v->coach, &board_now(v)->view, finding->verdict.move, finding->fatal,
                finding->hunting);
}

/* The nearest finding that way, going round at the end. Opening clicks only if nothing else. */
static void jump_along(viewer *v, int direction, bool skip_hunting)
{
    const ms_review *review = &v->review;
    const ms_finding *first = NULL;

    for (int i = 0; i < review->count; i++) {
        const ms_finding *f = &review->findings[direction > 0 ? i : review->count - 1 - i];
        if (skip_hunting && f->hunting) {
            continue;
        }
        if ((f->event_index - v->playback.line.position) * direction > 0) {
            first = f;
            break;
        }
        first = first != NULL ? first : f;
    }
    if (first != NULL) {
        jump_to(v, first);
    }
}

void watch_show_review(activity *self, int direction)
{
    viewer *v = (viewer *)self;

    playback_seek_event(&v->playback, v->playback.record.replay.event_count);
    after_seek(v);
    v->jump_direction = v->reviewed ? 0 : direction;
    jump_along(v, direction, direction > 0);
}

static void go_to_event(activity *self, int event_index)
{
    playback_seek_event(&((viewer *)self)->playback, event_index);
    after_seek((viewer *)self);
}

void watch_point_at_move(activity *self, int event_index, int cell)
{
    viewer *v = (viewer *)self;

    go_to_event(self, event_index);
    v->pointed_event = event_index;
    v->pointed_cell = self->cursor = cell;
    reveal_cells(self->app, cell, cell);
}

static ms_status run_review(task *t, ms_solver *solver)
{
    review_task *r = (review_task *)t;
    return ms_review_game(solver, &r->replay, &r->review);
}

static void finish_review(task *t)
{
    viewer *v = t->owner;

    if (t->status != MS_OK) {
        notify_failure(v->base.app, t->status);
        return;
    }
    v->review = ((review_task *)t)->review;
    v->reviewed = true;
    ((review_task *)t)->review = (ms_review){0};
    announce(v->base.app, viewer_review_line(v).text);
    if (v->jump_direction != 0) {
        watch_show_review(&v->base, v->jump_direction);
    }
}

static void release_review(task *t)
{
    ms_replay_free(&((review_task *)t)->replay);
    ms_review_free(&((review_task *)t)->review);
}

static void start_review(viewer *v)
{
    static const task_kind kind = {TASK_INSTANT, run_review, finish_review, release_review};
    review_task *r = task_create(&kind, sizeof *r, v);

    if (r != NULL && ms_replay_copy(&r->replay, &v->playback.record.replay) != MS_OK) {
        task_destroy(&r->base);
        r = NULL;
    }
    start_task(v->base.app, r, &v->review_task);
}

static shown_board board_of(const activity *self)
{
    const viewer *v = (const viewer *)self;
    return shown_record(&v->playback.record, &board_now(v)->view, v->summary.first_cell,
                        v->summary.phase);
}

/* The position becomes the new game's set-up, so the moves that led there are not the player's. */
static void play_on(viewer *v)
{
    app *a = v->base.app;
    game_record record;

    if (board_now(v)->phase >= MS_WON) {
        go_to_event(&v->base, v->playback.line.position - 1);
    }
    const shown_board shown = board_of(&v->base);
    if (!games_known_record(a, shown.mines, shown.start_cell, ORIGIN_PLAY_ON, &record)) {
        return;
    }
    if (board_now(v)->phase == MS_PLAYING &&
        ms_replay_set_up(&record.replay, shown.view) != MS_OK) {
        record_free(&record);
        notify_failure(a, MS_NO_MEMORY);
        return;
    }
    games_push(a, &record);
}

static bool can(const activity *self, action_id id)
{
    const viewer *v = (const viewer *)self;

    if (id == ACTION_PREVIOUS_FINDING || id == ACTION_NEXT_FINDING) {
        return v->review.count > 0;
    }
    if (id == ACTION_HINT && board_now(v)->phase == MS_LOST) {
        return v->review.count > 0;
    }
    if (id == ACTION_PLAY_ON) {
        return v->playback.line.position > 0 || board_now(v)->phase < MS_WON;
    }
    return action_table[id].scope == SCOPE_REPLAY ||
           (id == ACTION_CLOSE_PANEL && v->finding != NULL) ||
           coach_can(&v->coach, helpable_view(v), id);
}

static bool ticked(const activity *self, action_id id)
{
    return id == ACTION_ODDS && ((const viewer *)self)->coach.shows_odds;
}

static bool back(activity *self)
{
    viewer *v = (viewer *)self;

    if (coach_back(&v->coach)) {
        return true;
    }
    const bool explaining = v->finding != NULL;
    after_seek(v);
    return explaining;
}

/* Returns whether the action moves through the replay. */
static bool move(viewer *v, action_id id)
{
    playback *p = &v->playback;

    if (id == ACTION_PLAY_PAUSE) {
        playback_set_running(p, !p->running, app_now_ms(v->base.app));
    } else if (id == ACTION_STEP_BACK || id == ACTION_STEP_FORWARD) {
        playback_step(p, id == ACTION_STEP_BACK ? -1 : 1);
    } else if (id == ACTION_TO_START || id == ACTION_TO_END) {
        playback_seek_event(p, id == ACTION_TO_END ? p->record.replay.event_count : 0);
    } else {
        return false;
    }
    after_seek(v);
    return true;
}

static void seek(activity *self, int place)
{
    playback *p = &((viewer *)self)->playback;
    const bool running = p->running;

    playback_seek_time(p, (int32_t)((int64_t)place * playback_duration_ms(p) / SLIDER_RANGE));
    playback_set_running(p, running && !playback_is_at_end(p), app_now_ms(self->app));
    after_seek((viewer *)self);
}

/* With 0, it goes round the speeds. */
static void change_speed(activity *self, int direction)
{
    playback *p = &((viewer *)self)->playback;

    playback_change_speed(p, direction < 0 ? -1 : 1, direction == 0, app_now_ms(self->app));
    announce(self->app, SAY(app_language(self->app), "{0}×", playback_speed_name(p)).text);
}

static void jump(activity *self, int finding)
{
    jump_to((viewer *)self, &((viewer *)self)->review.findings[finding]);
}

static void act(activity *self, action_id id)
{
    viewer *v = (viewer *)self;
    app *a = self->app;

    if (move(v, id)) {
        if (!v->playback.running) {
            announce(a, SAY(app_language(a), "{0} s",
                            text_seconds(playback_time_ms(&v->playback, 0), 2).text)
                            .text);
        }
    } else if (id == ACTION_FASTER || id == ACTION_SLOWER) {
        change_speed(self, id == ACTION_SLOWER ? -1 : 1);
    } else if (id == ACTION_NEXT_FINDING || id == ACTION_PREVIOUS_FINDING ||
               (id == ACTION_HINT && board_now(v)->phase == MS_LOST)) {
        jump_along(v, id == ACTION_NEXT_FINDING ? 1 : -1, false);
    } else if (id == ACTION_PLAY_ON) {
        play_on(v);
    } else if (id == ACTION_CLOSE_PANEL) {
        back(self);
    } else {
        playback_set_running(&v->playback, v->playback.running && id == ACTION_ODDS, app_now_ms(a));
        coach_act(&v->coach, helpable_view(v), v->playback.line.last_cell, id);
    }
}

static void update(activity *self)
{
    viewer *v = (viewer *)self;
    counters_follow(&v->counters, self->app, &v->playback.record, v->playback.line.position);
}

static void describe(const activity *self, scene *out)
{
    viewer_describe((const viewer *)self, &(viewer_handlers){seek, change_speed, jump}, out);
}

static int due_ms(const activity *self)
{
    return ((const viewer *)self)->playback.running ? FRAME_MS : NEVER;
}

static void tick(activity *self)
{
    viewer *v = (viewer *)self;

    if (v->playback.running) {
        if (playback_advance(&v->playback, app_now_ms(self->app))) {
            coach_start_over(&v->coach, helpable_view(v));
        }
        follow_pointer(v);
    }
}

static void cover(activity *self)
{
    playback_set_running(&((viewer *)self)->playback, false, app_now_ms(self->app));
}

static void leave(activity *self)
{
    viewer *v = (viewer *)self;

    task_cancel(&v->review_task);
    coach_free(&v->coach);
    counters_free(&v->counters);
    ms_review_free(&v->review);
    playback_close(&v->playback);
}

static const activity_kind watching = {
    SCREEN_BOARD,         ACTION_LIBRARY, .scope = SCOPE_REPLAY, .update = update,
    .describe = describe, .can = can,     .ticked = ticked,      .act = act,
    .due_ms = due_ms,     .tick = tick,   .cover = cover,        .back = back,
    .board = board_of,    .leave = leave};

bool watch_is(const activity *self)
{
    return self->kind == &watching;
}

activity *watch_open(app *a, game_record *record)
{
    viewer *v = activity_create(a, &watching, sizeof *v);

    if (v == NULL) {
        record_free(record);
        return NULL;
    }
    v->coach.owner = &v->base;
    const ms_replay *replay = &v->playback.record.replay;
    if (playback_open(&v->playback, record) != MS_OK ||
        ms_replay_summarise(replay, &v->summary) != MS_OK) {
        activity_destroy(&v->base);
        notify_failure(a, MS_NO_MEMORY);
        return NULL;
    }
    ms_metrics metrics;
    if (replay->setup != NULL && ms_metrics_of(replay, &metrics) == MS_OK) {
        v->summary.measures = metrics.measures;
    }
    stack_replace(&v->base, stack_depth(a) - watch_is(stack_top(a)));
    games_note_mines_shown(a, &replay->layout);
    start_review(v);
    playback_set_running(&v->playback, true, app_now_ms(a));
    return &v->base;
}
