#include "app/learn/flow_screen.h"

#include "app/care/logbook.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/classroom.h"
#include "app/learn/results.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/pointing.h"
#include "training/drill.h"
#include "training/flow.h"

/* A click this soon after a board appears was meant for the one before. */
enum { SECOND_MS = 1000, QUICKEST_MOVE_MS = 150 };

/* Its boards are plain, so making and judging them takes less than a frame. */
typedef struct {
    activity base;
    ms_solver *solver;
    flow_run run;
    ms_gesture gesture;
    round_score score; /* its time is up to `since_ms` */
    int64_t since_ms;
    int64_t shown_ms;
    bool begun;
    bool paused;
    int last_cell;
    int shown_cell;  /* by Show me, or MS_NO_CELL */
    int missed_cell; /* likewise by the latest move */
    flow_answer answer;
} flow_screen;

static int32_t round_ms(const flow_screen *f)
{
    const bool runs = !f->paused && f->run.start_cell == MS_NO_CELL;
    const int64_t ms = f->score.time_ms + (runs ? app_now_ms(f->base.app) - f->since_ms : 0);

    return ms < DRILL_ROUND_MS ? (int32_t)ms : DRILL_ROUND_MS;
}

/* Call it before anything that starts or stops the clock. */
static void note_time(flow_screen *f)
{
    f->score.time_ms = round_ms(f);
    f->since_ms = app_now_ms(f->base.app);
}

static bool is_over(const flow_screen *f)
{
    return round_ms(f) == DRILL_ROUND_MS && f->score.answered > 0;
}

static bool next_board(flow_screen *f)
{
    app *a = f->base.app;
    flow_run next;
    const ms_status status = flow_begin(f->score.topic, app_fresh_seed(a), &next);

    if (status != MS_OK) {
        notify_failure(a, status);
        return false;
    }
    flow_free(&f->run);
    f->run = next;
    f->gesture = (ms_gesture){0};
    f->shown_ms = app_now_ms(a);
    f->shown_cell = f->missed_cell = MS_NO_CELL;
    f->last_cell = f->base.cursor = next.start_cell != MS_NO_CELL ? next.start_cell : f->last_cell;
    return true;
}

static const char *say_miss(const flow_screen *f)
{
    const char *miss = f->answer == FLOW_MINE
                           ? N_("The numbers show a mine there.")
                           : N_("Nothing proves that move safe, so it was not played.");

    return f->missed_cell != MS_NO_CELL ? TR(app_language(f->base.app), miss) : "";
}

static void feed(activity *self, ms_event event)
{
    flow_screen *f = (flow_screen *)self;
    app *a = self->app;
    const ms_move move = ms_gesture_feed(&f->gesture, &f->run.game.view, event);
    flow_answer answer = FLOW_IGNORED;

    if (move.kind == MS_MOVE_NONE || f->paused || is_over(f) ||
        app_now_ms(a) - f->shown_ms < QUICKEST_MOVE_MS) {
        return;
    }
    note_time(f);
    const ms_status status = flow_play(f->solver, &f->run, move, &answer);
    if (status != MS_OK) {
        notify_failure(a, status);
    }
    if (answer == FLOW_IGNORED || f->score.answered == ROUND_MOST_ANSWERS) {
        return;
    }
    f->answer = answer;
    f->score.answered++;
    f->score.right += answer == FLOW_RIGHT && f->shown_cell == MS_NO_CELL;
    f->missed_cell = answer != FLOW_RIGHT ? move.cell : MS_NO_CELL;
    announce(a, say_miss(f));
    if (answer == FLOW_RIGHT) {
        f->shown_cell = MS_NO_CELL;
        f->last_cell = move.cell;
    }
    if (flow_next_cell(&f->run, f->last_cell) == MS_NO_CELL && next_board(f)) {
        announce(a, TR(app_language(a), "Next position."));
    }
}

static void tick(activity *self)
{
    flow_screen *f = (flow_screen *)self;
    progress_log earlier = {0};

    if (is_over(f)) {
        note_time(f);
        logbook_read(self->app, &earlier);
        logbook_add(self->app, (progress_entry){.kind = PROGRESS_ROUND, .round = f->score});
        results_open(self->app, &earlier, f->score, flow_screen_start);
        progress_log_free(&earlier);
    }
}

static int due_ms(const activity *self)
{
    const flow_screen *f = (const flow_screen *)self;

    if (f->paused) {
        return NEVER;
    }
    if (round_ms(f) == DRILL_ROUND_MS) {
        return is_over(f) ? 0 : NEVER;
    }
    return f->run.start_cell == MS_NO_CELL ? SECOND_MS - round_ms(f) % SECOND_MS : NEVER;
}

static void start_again(activity *self, int unused)
{
    (void)unused;
    flow_screen_start(self->app, ((const flow_screen *)self)->score.topic);
}

static void describe_panel(const flow_screen *f, scene *s)
{
    const app *a = f->base.app;
    const text_language language = app_language(a);
    const char *waiting = f->begun ? N_("Paused") : N_("One minute");

    begin_panel(a, s, TR(language, f->paused ? waiting : N_("Your turn")), ACTION_NONE);
    add_text(s, classroom_font(s), TONE_PLAIN, flow_task(language, f->score.topic));
    if (!f->paused && topic_with_flags(f->score.topic) != TOPIC_REACTING) {
        add_text(
            s, FONT_BODY, TONE_FAINT,
            SAY(language, "Still to go on this board: {0}", text_int(f->run.moves_left).text).text);
    }
    add_text(s, FONT_BODY, TONE_WARNING, f->paused ? NULL : say_miss(f));
    add_text(s, FONT_BODY, TONE_FAINT,
             f->begun ? NULL : TR(language, "Then the next board follows at once."));
    begin_panel_buttons(s);
    if (f->paused) {
        classroom_next(s, TR(language, f->begun ? N_("Continue") : N_("Start")), NULL,
                       ACTION_PAUSE);
    } else {
        add_action(a, s, ACTION_HINT, ICON_NONE, TR(language, "Show me"));
    }
}

static void describe(const activity *self, scene *s)
{
    const flow_screen *f = (const flow_screen *)self;
    const text_language language = app_language(self->app);
    const int seconds = round_ms(f) / SECOND_MS;
    const phrase count = SAY(language, "{0} of {1} right", text_int(f->score.right).text,
                             text_int(f->score.answered).text);

    scene_show_game(s, &f->run.game);
    s->board.gesture = &f->gesture;
    s->board.takes_moves = !f->paused;
    s->board.hidden = f->paused;
    s->board.mood = f->paused ? FACE_ASLEEP : s->board.mood;
    s->board.seconds = DRILL_ROUND_MS / SECOND_MS - seconds;
    s->board.start_cell = f->run.start_cell;
    s->board.safe_cell = f->shown_cell;
    s->board.outlined_cell = f->missed_cell;
    s->hidden_text = TR(language, f->begun ? N_("Paused") : N_("Click to start"));
    classroom_stage(self, s,
                    &(classroom_words){
                        results_title(language, f->score.topic).text,
                        f->score.answered > 0 ? count.text : TR(language, "Each safe move counts."),
                        (float)(seconds * SECOND_MS) / DRILL_ROUND_MS, false},
                    start_again);
    describe_panel(f, s);
}

static void pause_round(activity *self)
{
    note_time((flow_screen *)self);
    ((flow_screen *)self)->paused = true;
}

static bool can(const activity *self, action_id id)
{
    return id == ACTION_PAUSE || (id == ACTION_HINT && !((const flow_screen *)self)->paused);
}

static bool ticked(const activity *self, action_id id)
{
    return id == ACTION_PAUSE && ((const flow_screen *)self)->paused;
}

static void act(activity *self, action_id id)
{
    flow_screen *f = (flow_screen *)self;
    const text_language language = app_language(self->app);

    if (id == ACTION_PAUSE) {
        note_time(f);
        f->paused = !f->paused;
        f->begun = true;
        announce(self->app, TR(language, f->paused ? N_("Paused") : N_("Your turn")));
        return;
    }
    const int cell = flow_next_cell(&f->run, f->last_cell);
    if (cell != MS_NO_CELL) {
        f->shown_cell = cell != f->run.start_cell ? cell : MS_NO_CELL;
        f->missed_cell = MS_NO_CELL;
        if (f->run.game.view.cells[cell] == MS_FLAG) {
            (void)ms_game_apply(&f->run.game, (ms_move){MS_MOVE_MARK, cell});
        }
        announce(self->app, say_marked_cell(language, f->run.game.view.size, cell).text);
    }
}

static void leave(activity *self)
{
    flow_free(&((flow_screen *)self)->run);
    ms_solver_destroy(((flow_screen *)self)->solver);
}

void flow_screen_start(app *a, int topic)
{
    static const activity_kind kind = {SCREEN_BOARD,         ACTION_LESSONS,   .describe = describe,
                                       .can = can,           .ticked = ticked, .act = act,
                                       .feed = feed,         .due_ms = due_ms, .tick = tick,
                                       .cover = pause_round, .leave = leave};
    flow_screen *f = activity_create(a, &kind, sizeof *f);

    if (f == NULL) {
        return;
    }
    f->score.topic = topic;
    f->paused = true;
    f->solver = ms_solver_create(NULL);
    if (f->solver == NULL) {
        notify_failure(a, MS_NO_MEMORY);
    }
    if (f->solver == NULL || !next_board(f)) {
        activity_destroy(&f->base);
        return;
    }
    classroom_enter(&f->base);
    announce(a, SAY(app_language(a), "{0}. {1}", results_title(app_language(a), topic).text,
                    flow_task(app_language(a), topic))
                    .text);
}
