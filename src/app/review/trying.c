#include "app/review/trying.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/review/click_marks.h"
#include "app/review/moment_words.h"
#include "app/review/review_scene.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/explain_verdict.h"

/* As tall as the review's row of controls. */
enum { ROW_DIP = 32 };

typedef struct {
    activity base;
    const review *review;
    ms_play play;
    coach coach;
    int from_cell; /* the game's last move, until the first one here */
    int64_t began_ms;
    int32_t first_move_ms; /* or MS_NO_TIME */
    task *judging;
    bool took_back_wrong_flag; /* of the moment, with the latest move */
    bool has_verdict;          /* on the latest move that opened a cell */
    ms_verdict verdict;
} trying;

typedef struct {
    task base;
    ms_view before;
    ms_move move;
    ms_verdict verdict;
} judging;

static const ms_view *helpable_view(const trying *t)
{
    return t->play.game.phase == MS_PLAYING ? &t->play.game.view : NULL;
}

static phrase say_verdict(const trying *t, text_language language)
{
    if (t->play.game.phase == MS_LOST) {
        return t->coach.judged
                   ? explain_verdict_reason(language, &t->coach.verdict, t->coach.excuse)
                   : text_copy("");
    }
    if (!t->has_verdict) {
        return t->took_back_wrong_flag
                   ? SAY(language, "That flag was wrong, so it is right to take it back.")
                   : text_copy("");
    }
    return t->verdict.kind == MS_VERDICT_NONE
               ? SAY(language, "That was sure to be safe.")
               : SAY(language, "That was a guess, {0} safe.",
                     text_chance(language, t->verdict.safety, t->verdict.exact).text);
}

static ms_status run_judging(task *t, ms_solver *solver)
{
    judging *j = (judging *)t;

    return ms_judge(solver, &j->before, j->move, false, &j->verdict, NULL);
}

static void finish_judging(task *done)
{
    trying *t = done->owner;

    t->has_verdict = done->status == MS_OK;
    t->verdict = ((judging *)done)->verdict;
    announce(t->base.app, say_verdict(t, app_language(t->base.app)).text);
}

static void release_judging(task *t)
{
    ms_view_free(&((judging *)t)->before);
}

static void judge(trying *t, ms_move move)
{
    static const task_kind kind = {TASK_INSTANT, run_judging, finish_judging, release_judging};
    judging *j = task_create(&kind, sizeof *j, t);

    task_cancel(&t->judging);
    t->has_verdict = false;
    if (j == NULL || ms_view_copy(&j->before, &t->play.game.view) != MS_OK) {
        task_destroy((task *)j);
        return;
    }
    ms_game_view_before_move(&t->play.game, &j->before);
    j->move = move;
    if (t->play.game.phase == MS_LOST) {
        coach_judge_loss(&t->coach, &j->before, move, &t->review->playback.record, false);
        task_destroy(&j->base);
    } else {
        start_task(t->base.app, j, &t->judging);
    }
}

static void feed(activity *self, ms_event event)
{
    trying *t = (trying *)self;
    const ms_phase phase = t->play.game.phase;
    const ms_move move = ms_play_feed(&t->play, event);
    const bool opened = move.kind == MS_MOVE_OPEN || move.kind == MS_MOVE_CHORD;

    if (move.kind == MS_MOVE_NONE || t->play.game.changed_count == 0) {
        return;
    }
    if (t->first_move_ms == MS_NO_TIME) {
        t->first_move_ms = (int32_t)((app_now_ms(self->app) - t->began_ms) & INT32_MAX);
    }
    const moment *m = t->review->moment;
    t->took_back_wrong_flag = !opened && m != NULL && move.cell == m->marked_cell &&
                              t->review->playback.line.play.game.view.cells[move.cell] == MS_FLAG &&
                              t->play.game.view.cells[move.cell] != MS_FLAG &&
                              !t->play.game.layout.mines[move.cell];
    t->has_verdict = t->has_verdict && !t->took_back_wrong_flag;
    clear_remark(self->app);
    coach_follow(&t->coach, helpable_view(t), opened);
    if (opened && phase == MS_PLAYING) {
        judge(t, move);
    }
}

static void start_again(activity *self, int unused)
{
    trying *t = (trying *)self;
    const review *v = t->review;

    (void)unused;
    ms_replay_seek(&v->playback.record.replay, v->playback.line.position, &t->play);
    t->play.gesture = (ms_gesture){0};
    t->from_cell = v->playback.line.last_cell;
    t->began_ms = app_now_ms(self->app);
    t->first_move_ms = MS_NO_TIME;
    t->has_verdict = false;
    task_cancel(&t->judging);
    coach_start_over(&t->coach, helpable_view(t));
    self->cursor = t->from_cell != MS_NO_CELL ? t->from_cell : max_int(0, v->summary.first_cell);
}

static phrase say_state(const trying *t, const review *v, text_language language)
{
    if (t->first_move_ms == MS_NO_TIME) {
        return SAY(language,
                   t->from_cell != MS_NO_CELL
                       ? N_("The move before this position is marked. Play on from there.")
                       : N_("Play on from here."));
    }
    const phrase times = SAY(language, "Your first move took {0}, against {1} in the game.",
                             seconds_phrase(language, t->first_move_ms).text,
                             seconds_phrase(language, v->move != NULL ? v->move->wait_ms : 0).text);
    return text_sentences(
        language, say_verdict(t, language).text,
        v->moment != NULL && v->moment->is_slow && t->play.game.phase != MS_LOST ? times.text : "");
}

static void describe_foot(const trying *t, const review *v, scene *s)
{
    static const char *const titles[] = {[MS_READY] = N_("Your turn"),
                                         [MS_PLAYING] = N_("Your turn"),
                                         [MS_WON] = N_("You cleared the board."),
                                         [MS_LOST] = N_("You hit a mine.")};
    const app *a = t->base.app;
    const text_language language = app_language(a);

    review_add_seek_bar(v, NULL, playback_time_ms(&v->playback, 0), s);
    scene_begin(s, (item){ITEM_ROW, .height = fixed(ROW_DIP), .scrolls = true});
    add_text(s, FONT_SMALL, TONE_FAINT,
             SAY(language, "Nothing that you play here is kept. {0} returns to the review.",
                 action_key_name(a, ACTION_BACK).text)
                 .text);
    scene_end(s);
    review_begin_card(s, 0)->look = LOOK_NOTE;
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, titles[t->play.game.phase]));
    add_text(s, FONT_BODY, TONE_PLAIN, current_remark(a));
    add_text(s, FONT_BODY, TONE_PLAIN,
             coach_status(&t->coach, s, say_state(t, v, language).text).text);
    scene_end(s);
    begin_row(s, GAP_CONTROLS);
    scene_add(s, (item){ITEM_BUTTON, coach_has_panel(&t->coach) ? LOOK_USUAL : LOOK_MAIN,
                        .text = TR(language, "Back to the review"), .action = ACTION_LEAVE,
                        .value = 1});
    item *again = add_button(s, TR(language, "Start again"), start_again, 0);
    again->tip = again->text;
    again->icon = ICON_UNDO;
    again->folds = true;
    add_action(a, s, t->play.game.phase == MS_LOST ? ACTION_HINT : review_hint_action(v), ICON_NONE,
               TR(language, t->play.game.phase == MS_LOST ? N_("Why?") : N_("Hint")));
    if (app_flag_mode(a) || app_device(a) == DEVICE_TOUCH) {
        add_flag_switch(a, s);
    }
    scene_end(s);
    scene_end(s);
}

static void describe(const activity *self, scene *s)
{
    const trying *t = (const trying *)self;
    const review *v = t->review;
    const text_language language = app_language(self->app);

    scene_show_game(s, &t->play.game);
    s->board.gesture = &t->play.gesture;
    s->board.takes_moves = t->play.game.phase < MS_WON;
    s->board.seconds = playback_time_ms(&v->playback, 0) / 1000;
    if (v->tab == REVIEW_TAB_CLICKS) {
        scene_show_clicks(s, ms_clicks_total(v->playback.line.play.gesture.clicks) +
                                 ms_clicks_total(t->play.gesture.clicks));
    }
    s->board.outlined_cell = t->first_move_ms == MS_NO_TIME ? t->from_cell : MS_NO_CELL;
    s->board.start_cell =
        t->play.game.phase == MS_READY ? activity_board(&v->base).start_cell : MS_NO_CELL;
    coach_mark_board(&t->coach, s);
    review_begin_header(v, self, s);
    scene_end(s);
    begin_stage(s);
    item *face = add_frame(self->app, s);
    face->press = start_again;
    face->value = 1;
    face->text = face->tip = TR(language, "Start again");
    review_begin_foot(s);
    describe_foot(t, v, s);
    scene_end(s);
    begin_side(s);
    if (coach_has_panel(&t->coach)) {
        coach_describe(&t->coach, s);
    } else if (v->clicks.mark != NULL) {
        begin_card(s, ITEM_COLUMN);
        add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "In the game"));
        add_text(s, FONT_STRONG, TONE_PLAIN, click_mark_title(v));
    } else if (v->moment != NULL) {
        begin_card(s, ITEM_COLUMN);
        add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "In the game"));
        add_captioned(s, FONT_STRONG, moment_title(language, v->moment).text,
                      moment_caption(language, v->moment).text);
    }
}

static bool can(const activity *self, action_id id)
{
    const trying *t = (const trying *)self;

    return coach_can(&t->coach, helpable_view(t), id);
}

static bool ticked(const activity *self, action_id id)
{
    return id == ACTION_ODDS && ((const trying *)self)->coach.shows_odds;
}

static void act(activity *self, action_id id)
{
    trying *t = (trying *)self;

    coach_act(&t->coach, helpable_view(t), t->from_cell, id);
}

static bool back(activity *self)
{
    return coach_back(&((trying *)self)->coach);
}

static shown_board board_of(const activity *self)
{
    shown_board shown = activity_board(&((const trying *)self)->review->base);

    shown.view = &((const trying *)self)->play.game.view;
    return shown;
}

static void leave(activity *self)
{
    trying *t = (trying *)self;

    task_cancel(&t->judging);
    coach_free(&t->coach);
    ms_game_free(&t->play.game);
}

static const activity_kind kind_of_trying = {
    SCREEN_BOARD,         ACTION_LIBRARY, .needs_the_one_below = true,
    .describe = describe, .can = can,     .ticked = ticked,
    .act = act,           .feed = feed,   .back = back,
    .board = board_of,    .leave = leave};

void trying_open(const review *v)
{
    app *a = v->base.app;
    trying *t = activity_create(a, &kind_of_trying, sizeof *t);

    if (t == NULL) {
        return;
    }
    t->review = v;
    t->coach.owner = &t->base;
    if (ms_replay_begin(&v->playback.record.replay, &t->play) != MS_OK) {
        activity_destroy(&t->base);
        notify_failure(a, MS_NO_MEMORY);
        return;
    }
    stack_push(&t->base);
    start_again(&t->base, 0);
    reveal_cells(a, t->base.cursor, t->base.cursor);
    announce(a, say_state(t, v, app_language(a)).text);
}
