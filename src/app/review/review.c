#include "app/review/review.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/games.h"
#include "app/review/click_marks.h"
#include "app/review/clicks_tab.h"
#include "app/review/moment_words.h"
#include "app/review/plan_screen.h"
#include "app/review/review_board.h"
#include "app/review/review_row.h"
#include "app/review/review_scene.h"
#include "app/review/trying.h"

enum { FRAME_MS = 15 };

static const ms_game *board_now(const review *v)
{
    return &v->playback.line.play.game;
}

static const ms_view *helpable_view(const review *v)
{
    return board_now(v)->phase < MS_WON ? &board_now(v)->view : NULL;
}

static void follow_pointer(review *v)
{
    const timeline *line = &v->playback.line;

    if (line->position > 0) {
        const int cell = ms_event_cell(board_now(v)->view.size,
                                       v->playback.record.replay.events[line->position - 1]);
        reveal_cells(v->base.app, cell, cell);
        v->base.cursor = cell != MS_NO_CELL ? cell : v->base.cursor;
    }
}

static void after_seek(review *v)
{
    v->awaits_start = false;
    v->moment = NULL;
    v->move = NULL;
    v->clicks.mark = NULL;
    clear_remark(v->base.app);
    coach_start_over(&v->coach, helpable_view(v));
    follow_pointer(v);
}

static void go_to_event(review *v, int position)
{
    playback_seek_event(&v->playback, position);
    after_seek(v);
}

static void go_to_move(review *v, const report_move *move, int cell)
{
    playback_seek_before(&v->playback, move->event_index);
    after_seek(v);
    v->move = move;
    v->base.cursor = cell;
    reveal_cells(v->base.app, cell, cell);
}

static void show_moment(activity *self, int place)
{
    review *v = (review *)self;
    const text_language language = app_language(self->app);
    const moments *list = &v->found->moments;
    const moment *m = &list->all[place];
    const int cell = m->marked_cell;
    bool leads = false;

    for (int i = 0; i < list->leading_count; i++) {
        leads = leads || list->leading[i] == place;
    }
    go_to_move(v, m->move, cell);
    v->moment = m;
    v->lists_all = v->lists_all || !leads;
    reveal_unfolded(self->app);

    const phrase words =
        text_fields(language, moment_title(language, m).text, moment_caption(language, m).text);
    announce(self->app, SAY(language, "{0}. {1}", words.text,
                            moment_spoken_story(language, &v->found->report, m).text)
                            .text);
}

static void show_mark(activity *self, int place)
{
    review *v = (review *)self;
    const waste_mark *mark = &v->clicks.found.waste.marks[place];

    playback_seek_before(&v->playback, mark->event_index);
    after_seek(v);
    v->clicks.mark = mark;
    if (waste_cell(mark) != MS_NO_CELL) {
        self->cursor = waste_cell(mark);
        reveal_cells(self->app, self->cursor, self->cursor);
    }
    announce(self->app, SAY(app_language(self->app), "{0}. {1}", click_mark_title(v),
                            click_mark_story(v, POINT_BY_SPEECH).text)
                            .text);
}

static void show_cell(activity *self, int cell)
{
    review *v = (review *)self;
    const report_move *move = review_move_on(v, cell);

    if (click_marks_on_cell(v, cell) >= 0) {
        show_mark(self, click_marks_on_cell(v, cell));
        return;
    }
    if (move == NULL) {
        remark(self->app, TR(app_language(self->app), "No move was made here."));
        return;
    }
    for (int i = 0; i < v->found->moments.count; i++) {
        if (v->found->moments.all[i].move == move) {
            show_moment(self, i);
            return;
        }
    }
    go_to_move(v, move, cell);
    announce(self->app, move_words(app_language(self->app), move, move->wait_ms).text);
}

static int moment_count(const review *v)
{
    return v->found != NULL ? v->found->moments.count : 0;
}

/* The nearest moment that way, going round at the end. Returns whether there was one. */
static bool jump_along(review *v, int direction, bool judged_only)
{
    const int count = moment_count(v);
    int chosen = -1;

    for (int i = 0; i < count; i++) {
        const int place = direction > 0 ? i : count - 1 - i;
        const moment *m = &v->found->moments.all[place];
        if (judged_only && m->kind != MOMENT_JUDGED) {
            continue;
        }
        if ((m->move->event_index - v->playback.line.position) * direction > 0) {
            chosen = place;
            break;
        }
        chosen = chosen >= 0 ? chosen : place;
    }
    if (chosen >= 0) {
        show_moment(&v->base, chosen);
    }
    return chosen >= 0;
}

void review_go_to_start(activity *self, review_start start)
{
    review *v = (review *)self;
    const bool seeks_a_guess = start == REVIEW_FIRST_GUESS || start == REVIEW_LAST_GUESS;

    go_to_event(v, start == REVIEW_PLAYING ? 0 : v->playback.record.replay.event_count);
    v->start = start;
    if (start == REVIEW_CLICKS || (start == REVIEW_LEADING && v->summary.phase == MS_WON &&
                                   app_setting(self->app, SETTING_COUNT_CLICKS))) {
        v->tab = REVIEW_TAB_CLICKS;
        return;
    }
    v->awaits_start = v->found == NULL && start != REVIEW_PLAYING;
    if (start == REVIEW_PLAYING) {
        playback_set_running(&v->playback, true, app_now_ms(self->app));
        return;
    }
    v->tab = REVIEW_TAB_MOMENTS;
    if (moment_count(v) > 0 &&
        !(seeks_a_guess && jump_along(v, start == REVIEW_FIRST_GUESS ? 1 : -1, true))) {
        show_moment(self, v->found->moments.leading_count > 0 ? v->found->moments.leading[0] : 0);
    }
}

static void take_findings(void *owner, findings *found, ms_status status)
{
    review *v = owner;

    v->found = found;
    v->failure = status;
    if (found != NULL && v->awaits_start) {
        const review_tab tab = v->tab;
        review_go_to_start(&v->base, v->start);
        v->tab = tab;
    }
}

static shown_board board_of(const activity *self)
{
    const review *v = (const review *)self;
    return shown_record(&v->playback.record, &board_now(v)->view, v->summary.first_cell,
                        v->summary.phase);
}

static void step_back_from_the_end(review *v)
{
    if (board_now(v)->phase >= MS_WON) {
        go_to_event(v, timeline_latest_move(&v->playback.line, 0));
    }
}

/* The position becomes the new game's set-up, so the moves that led there are not the player's. */
static void play_on(review *v)
{
    app *a = v->base.app;
    game_record record;

    step_back_from_the_end(v);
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

static bool steps_through_marks(const review *v, action_id id)
{
    return v->tab == REVIEW_TAB_CLICKS &&
           (id == ACTION_PREVIOUS_FINDING || id == ACTION_NEXT_FINDING);
}

static bool can(const activity *self, action_id id)
{
    const review *v = (const review *)self;

    if (steps_through_marks(v, id)) {
        return click_marks_next(v, 1) >= 0;
    }
    if (id == ACTION_PREVIOUS_FINDING || id == ACTION_NEXT_FINDING ||
        (id == ACTION_HINT && board_now(v)->phase == MS_LOST)) {
        return moment_count(v) > 0;
    }
    if (id == ACTION_PLAY_AS_GAME || id == ACTION_PLAY_ON) {
        return v->playback.line.position > 0 || board_now(v)->phase < MS_WON;
    }
    return action_table[id].scope == SCOPE_REPLAY || coach_can(&v->coach, helpable_view(v), id);
}

static bool ticked(const activity *self, action_id id)
{
    return id == ACTION_ODDS && ((const review *)self)->coach.shows_odds;
}

static bool back(activity *self)
{
    return coach_back(&((review *)self)->coach);
}

/* Returns whether the action moves through the replay. */
static bool move(review *v, action_id id)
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
    playback *p = &((review *)self)->playback;
    const bool running = p->running;

    playback_seek_time(
        p, (int32_t)(((int64_t)place * playback_duration_ms(p) + SLIDER_RANGE / 2) / SLIDER_RANGE));
    playback_set_running(p, running && !playback_is_at_end(p), app_now_ms(self->app));
    after_seek((review *)self);
}

/* With 0, it goes round the speeds. */
static void change_speed(activity *self, int direction)
{
    playback *p = &((review *)self)->playback;

    playback_change_speed(p, direction < 0 ? -1 : 1, direction == 0, app_now_ms(self->app));
    announce(self->app, SAY(app_language(self->app), "{0}×", playback_speed_name(p)).text);
}

static void show_quarter(activity *self, int quarter)
{
    review *v = (review *)self;
    const splits *own = &v->found->own_splits;

    playback_seek_time(&v->playback,
                       own->at_ms[min_int(quarter * SPLIT_MARKS / SPLIT_QUARTERS, own->marks)]);
    after_seek(v);
}

static void choose_layer(activity *self, int layer)
{
    review *v = (review *)self;

    if (v->coach.shows_odds != (layer == SHOW_ODDS)) {
        coach_act(&v->coach, helpable_view(v), MS_NO_CELL, ACTION_ODDS);
    }
    v->layer = layer != SHOW_ODDS ? (board_layer)layer : v->layer;
}

/* The marks of the Clicks tab all show at the end. */
static void choose_tab(activity *self, int tab)
{
    review *v = (review *)self;

    if (tab == REVIEW_TAB_CLICKS && !v->playback.running) {
        go_to_event(v, v->playback.record.replay.event_count);
    }
    v->tab = (review_tab)tab;
    v->clicks.mark = NULL;
}

static void watch_plan(activity *self, int unused)
{
    (void)unused;
    plan_screen_open((const review *)self);
}

static void explain(activity *self, int unused)
{
    review *v = (review *)self;

    (void)unused;
    coach_back(&v->coach);
    if (v->moment->cell != MS_NO_CELL) {
        coach_explain(&v->coach, helpable_view(v), v->moment->cell);
    } else {
        /* With nothing to prove, the odds are the reason. */
        coach_act(&v->coach, helpable_view(v), MS_NO_CELL, ACTION_ODDS);
    }
}

static void act(activity *self, action_id id)
{
    review *v = (review *)self;
    app *a = self->app;

    if (move(v, id)) {
        if (!v->playback.running) {
            announce(a, SAY(app_language(a), "{0} s",
                            text_seconds(playback_time_ms(&v->playback, 0), 2).text)
                            .text);
        }
    } else if (id == ACTION_FASTER || id == ACTION_SLOWER) {
        change_speed(self, id == ACTION_SLOWER ? -1 : 1);
    } else if (steps_through_marks(v, id)) {
        show_mark(self, click_marks_next(v, id == ACTION_NEXT_FINDING ? 1 : -1));
    } else if (id == ACTION_NEXT_FINDING || id == ACTION_PREVIOUS_FINDING ||
               (id == ACTION_HINT && board_now(v)->phase == MS_LOST)) {
        jump_along(v, id == ACTION_NEXT_FINDING ? 1 : -1, false);
    } else if (id == ACTION_PLAY_AS_GAME) {
        play_on(v);
    } else if (id == ACTION_PLAY_ON) {
        v->awaits_start = false;
        step_back_from_the_end(v);
        coach_back(&v->coach);
        trying_open(v);
    } else if (id == ACTION_HINT && v->moment != NULL && v->moment->cell != MS_NO_CELL &&
               !coach_has_panel(&v->coach)) {
        explain(self, 0);
    } else {
        playback_set_running(&v->playback, v->playback.running && id == ACTION_ODDS, app_now_ms(a));
        coach_act(&v->coach, helpable_view(v), v->playback.line.last_cell, id);
    }
}

static void update(activity *self)
{
    review *v = (review *)self;

    if (v->tab == REVIEW_TAB_CLICKS) {
        clicks_tab_prepare(v);
    }
    counters_follow(&v->counters, self->app, &v->playback.record, v->playback.line.position);
}

static void describe(const activity *self, scene *out)
{
    static const review_handlers handlers = {seek,         change_speed, show_moment, show_cell,
                                             show_quarter, choose_layer, explain,     choose_tab,
                                             show_mark,    watch_plan};

    review_describe((const review *)self, &handlers, out);
}

static int due_ms(const activity *self)
{
    return ((const review *)self)->playback.running ? FRAME_MS : NEVER;
}

static void tick(activity *self)
{
    review *v = (review *)self;

    if (v->playback.running) {
        if (playback_advance(&v->playback, app_now_ms(self->app))) {
            coach_start_over(&v->coach, helpable_view(v));
        }
        follow_pointer(v);
    }
}

static void cover(activity *self)
{
    playback_set_running(&((review *)self)->playback, false, app_now_ms(self->app));
}

static void leave(activity *self)
{
    review *v = (review *)self;

    task_cancel(&v->seeking);
    coach_free(&v->coach);
    counters_free(&v->counters);
    findings_free(v->found);
    clicks_tab_free(&v->clicks);
    playback_close(&v->playback);
}

static const activity_kind reviewing = {
    SCREEN_BOARD,         ACTION_LIBRARY, .scope = SCOPE_REPLAY, .update = update,
    .describe = describe, .can = can,     .ticked = ticked,      .act = act,
    .due_ms = due_ms,     .tick = tick,   .cover = cover,        .back = back,
    .board = board_of,    .leave = leave};

bool review_is(const activity *self)
{
    return self->kind == &reviewing;
}

/* Whether the screen on top keeps the board of a review below it. */
static bool lies_on_review(const app *a)
{
    return stack_top(a)->kind->needs_the_one_below;
}

activity *review_in_view(const app *a)
{
    activity *shown = stack_at(a, stack_depth(a) - 1 - lies_on_review(a));

    return review_is(shown) ? shown : NULL;
}

activity *review_open(app *a, game_record *record, review_start start)
{
    review *v = activity_create(a, &reviewing, sizeof *v);

    if (v == NULL) {
        record_free(record);
        return NULL;
    }
    v->coach.owner = &v->base;
    v->layer = SHOW_TRAIL;
    const ms_replay *replay = &v->playback.record.replay;
    if (playback_open(&v->playback, record) != MS_OK ||
        ms_replay_summarise(replay, &v->summary) != MS_OK || review_find_row(v) != MS_OK) {
        activity_destroy(&v->base);
        notify_failure(a, MS_NO_MEMORY);
        return NULL;
    }
    stack_replace(&v->base, stack_depth(a) - (review_in_view(a) != NULL) - lies_on_review(a));
    games_note_mines_shown(a, &replay->layout);
    announce(a, review_heading(v).text);
    review_go_to_start(&v->base, start);
    findings_seek(a, &v->playback.record, &v->row, take_findings, v, &v->seeking);
    return &v->base;
}
