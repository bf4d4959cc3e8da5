#include "app/learn/round.h"

#include "app/care/logbook.h"
#include "app/coach/telling.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/classroom.h"
#include "app/learn/quiz.h"
#include "app/learn/results.h"
#include "app/learn/supply.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/pattern_guide.h"
#include "training/drill.h"

enum { SECOND_MS = 1000, LONGEST_ANSWER_MS = 600000 };

typedef struct {
    quiz quiz;
    supply supply;
    practise_item item;
    bool from_game;
    round_score score;
    progress_log earlier; /* read when the round ends */
    int32_t spent_ms;     /* on this position, before the latest pause */
    bool paused;
    bool follows_right; /* the answer before this position was right */
} round_screen;

static bool is_practise(const round_screen *r)
{
    return r->score.topic == TOPIC_PRACTISE;
}

static bool is_over(const round_screen *r)
{
    return is_practise(r) ? r->score.answered == PRACTISE_ITEMS
                          : r->score.time_ms >= DRILL_ROUND_MS;
}

static bool is_unanswered(const round_screen *r)
{
    return r->quiz.state == QUIZ_ASKING || r->quiz.state == QUIZ_JUDGING;
}

static int32_t position_ms(const round_screen *r)
{
    const int64_t ms =
        r->spent_ms + (r->paused ? 0 : app_now_ms(r->quiz.base.app) - r->quiz.asked_ms);
    return ms < LONGEST_ANSWER_MS ? (int32_t)ms : LONGEST_ANSWER_MS;
}

static int32_t round_ms(const round_screen *r)
{
    return r->score.time_ms + (is_unanswered(r) ? position_ms(r) : 0);
}

static const char *origin_words(const round_screen *r)
{
    static const char *const moments[] = {
        [PUZZLE_STALLED] = N_("From one of your games: this took you a while."),
        [PUZZLE_GUESSED] = N_("From one of your games: you guessed, but there was a sure move."),
        [PUZZLE_ERRED] = N_("From one of your games: you went wrong here.")};

    return r->from_game ? TR(app_language(r->quiz.base.app), moments[r->item.moment.kind]) : "";
}

/* The next position shows in the same paint as the answer to the last. */
static void update(activity *self)
{
    round_screen *r = (round_screen *)self;
    const app *a = self->app;
    supplied next;

    if (r->quiz.state != QUIZ_WAITING || r->paused || is_over(r) ||
        !supply_take(&r->supply, &next) || !quiz_ask(&r->quiz, &next.exercise)) {
        return;
    }
    r->item = next.item;
    r->from_game = next.from_game;
    r->spent_ms = 0;
    announce(a, text_sentences(app_language(a), origin_words(r),
                               r->score.answered == 0
                                   ? exercise_task(app_language(a), &r->quiz.exercise)
                                   : TR(app_language(a), "Next position."))
                    .text);
}

static void judged(quiz *q)
{
    round_screen *r = (round_screen *)q;
    app *a = q->base.app;

    r->follows_right = quiz_passed(q);
    r->score.time_ms += position_ms(r);
    r->score.answered++;
    r->score.right += r->follows_right;
    r->paused = r->paused && r->follows_right && !is_over(r);
    /* A drill that stands in for a puzzle has its pattern, and moves it along the schedule. */
    if (r->item.is_puzzle) {
        logbook_add(
            a, (progress_entry){.kind = PROGRESS_PUZZLE, .puzzle = {r->item.id, r->follows_right}});
    }
    if (is_over(r)) {
        logbook_read(a, &r->earlier);
        logbook_add(a, (progress_entry){.kind = PROGRESS_ROUND, .round = r->score});
    }
    if (r->follows_right) {
        quiz_wait(q);
    }
}

static bool awaits_results(const round_screen *r)
{
    return r->quiz.state == QUIZ_WAITING && is_over(r);
}

static void tick(activity *self)
{
    round_screen *r = (round_screen *)self;

    if (awaits_results(r)) {
        results_open(self->app, &r->earlier, r->score, round_start);
    }
}

static void moves_on(quiz *q)
{
    quiz_wait(q);
    tick(&q->base);
}

static int due_ms(const activity *self)
{
    const round_screen *r = (const round_screen *)self;

    if (awaits_results(r)) {
        return 0;
    }
    if (!is_unanswered(r) || r->paused) {
        return NEVER;
    }
    return sooner(SECOND_MS - round_ms(r) % SECOND_MS, quiz_due_ms(self));
}

static void describe_question(const round_screen *r, scene *s)
{
    const app *a = r->quiz.base.app;
    const bool is_last =
        is_practise(r) ? r->score.answered == PRACTISE_ITEMS - 1 : round_ms(r) >= DRILL_ROUND_MS;

    quiz_begin_question(
        &r->quiz, s, TR(app_language(a), is_last ? N_("Last one") : N_("Your turn")),
        r->follows_right && r->spent_ms == 0, exercise_task(app_language(a), &r->quiz.exercise));
    if (r->from_game) {
        add_text(s, panel_font(s), TONE_ACCENT, origin_words(r));
    } else if (is_practise(r)) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(app_language(a),
                    r->item.is_weak_spot
                        ? N_("This pattern has cost you time or a mistake in your games.")
                        : N_("Your games show no weak spot yet, so this is general practice.")));
    } else if (topic_pattern(r->score.topic) != MS_PATTERN_NONE && r->score.topic != TOPIC_CHORD) {
        telling_add_pattern(a, s, topic_pattern(r->score.topic));
    }
    begin_panel_buttons(s);
    add_action(a, s, ACTION_HINT, ICON_NONE, TR(app_language(a), "Show me"));
}

static void start_again(activity *self, int unused)
{
    (void)unused;
    round_start(self->app, ((const round_screen *)self)->score.topic);
}

static void describe_panel(const round_screen *r, scene *s)
{
    const app *a = r->quiz.base.app;
    const text_language language = app_language(a);

    if (r->quiz.state == QUIZ_ANSWERED && !r->paused) {
        quiz_describe_answer(&r->quiz, s, NULL, TR(language, "Continue"));
    } else if (r->quiz.state != QUIZ_WAITING && !r->paused) {
        describe_question(r, s);
    } else {
        begin_panel(a, s, TR(language, r->paused ? N_("Paused") : N_("One moment…")), ACTION_NONE);
        begin_panel_buttons(s);
        if (r->paused) {
            classroom_next(s, TR(language, "Continue"), NULL, ACTION_PAUSE);
        } else if (r->supply.failed) {
            classroom_next(s, TR(language, "Start again"), start_again, ACTION_NONE);
        }
    }
}

static void describe(const activity *self, scene *out)
{
    const round_screen *r = (const round_screen *)self;
    const app *a = self->app;
    const int32_t ms = is_practise(r) ? round_ms(r) : min_int(round_ms(r), DRILL_ROUND_MS);
    const phrase count = SAY(app_language(a), "{0} of {1} right", text_int(r->score.right).text,
                             text_int(r->score.answered).text);

    quiz_describe_board(&r->quiz, out);
    out->board.seconds =
        is_practise(r) ? ms / SECOND_MS : DRILL_ROUND_MS / SECOND_MS - ms / SECOND_MS;
    if (r->paused) {
        out->board.hidden = true;
        out->board.takes_moves = false;
        out->board.mood = FACE_ASLEEP;
        out->hidden_text = TR(app_language(a), "Paused");
    }
    const float done = is_practise(r) ? (float)r->score.answered / PRACTISE_ITEMS
                                      : (float)(ms - ms % SECOND_MS) / DRILL_ROUND_MS;
    classroom_stage(self, out,
                    &(classroom_words){results_title(app_language(a), r->score.topic).text,
                                       r->score.answered > 0
                                           ? count.text
                                           : TR(app_language(a), "Each position takes one move."),
                                       done, quiz_takes_flags(&r->quiz)},
                    start_again);
    describe_panel(r, out);
}

static void pause_round(activity *self)
{
    round_screen *r = (round_screen *)self;

    if (r->quiz.state != QUIZ_ANSWERED && !is_over(r)) {
        r->spent_ms = position_ms(r);
        r->paused = true;
    }
}

static void resume_round(activity *self, bool at_once)
{
    round_screen *r = (round_screen *)self;

    if (at_once && r->paused) {
        r->quiz.asked_ms = app_now_ms(self->app);
        r->paused = false;
    }
}

static bool can(const activity *self, action_id id)
{
    const round_screen *r = (const round_screen *)self;
    return id == ACTION_PAUSE ? r->paused || is_unanswered(r) : !r->paused && quiz_can(self, id);
}

static bool ticked(const activity *self, action_id id)
{
    return id == ACTION_PAUSE && ((const round_screen *)self)->paused;
}

static void act(activity *self, action_id id)
{
    const round_screen *r = (const round_screen *)self;

    if (id != ACTION_PAUSE) {
        quiz_act(self, id);
    } else if (r->paused) {
        resume_round(self, true);
    } else {
        pause_round(self);
        announce(self->app, TR(app_language(self->app), "Paused"));
    }
}

static void leave(activity *self)
{
    round_screen *r = (round_screen *)self;

    supply_free(&r->supply);
    progress_log_free(&r->earlier);
    quiz_leave(self);
}

void round_start(app *a, int topic)
{
    static const activity_kind kind = {
        SCREEN_BOARD,     ACTION_LESSONS,   .update = update,     .describe = describe,
        .can = can,       .ticked = ticked, .act = act,           .feed = quiz_feed,
        .due_ms = due_ms, .tick = tick,     .cover = pause_round, .uncover = resume_round,
        .leave = leave};
    round_screen *r = quiz_open(a, &kind, sizeof *r, judged, moves_on);

    if (r != NULL) {
        r->score.topic = topic;
        supply_start(&r->supply, a, topic);
    }
}

static void start_practise(app *a)
{
    round_start(a, TOPIC_PRACTISE);
}

const action_handler open_practise = {.run = start_practise};
