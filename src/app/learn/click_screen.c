#include "app/learn/click_screen.h"

#include "app/care/guidance.h"
#include "app/care/logbook.h"
#include "app/coach/plan_walk.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/learn/classroom.h"
#include "app/learn/next_step_card.h"
#include "app/ui/game_words.h"
#include "app/ui/glossary.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/explain_clicks.h"
#include "training/click_puzzle.h"
#include "training/drill.h"

enum { MOST_MOVES = 999 };

typedef enum { SHOWS_EXAMPLE, TAKES_MOVES, SHOWS_ANSWER } click_stage;

/* Its boards are small, so making and judging them takes about a frame at the most. */
typedef struct {
    activity base;
    const lesson *lesson;       /* or NULL */
    click_puzzle_record record; /* in a lesson, both count its exercises */
    click_stage stage;
    click_puzzle puzzle;
    plan_walk walk; /* its game is also the one that is played */
    ms_gesture gesture;
    ms_move moves[MOST_MOVES];
    int clicks;     /* that changed something */
    int least_left; /* from the position on screen */
} click_screen;

static int target(const click_screen *c)
{
    return c->puzzle.plan.count;
}

static bool is_solved(const click_screen *c)
{
    return c->stage == TAKES_MOVES && c->walk.game.phase == MS_WON && c->clicks == target(c);
}

static bool has_missed(const click_screen *c)
{
    return c->walk.game.phase == MS_LOST || c->clicks + c->least_left > target(c);
}

static bool is_passed(const click_screen *c)
{
    return c->lesson != NULL && is_solved(c) &&
           c->record.solved == lesson_exercise_count(c->lesson);
}

static phrase say_task(const click_screen *c, text_language language)
{
    return SAY_COUNT(language, target(c), "Clear this board in {0} click.",
                     "Clear this board in {0} clicks.", text_int(target(c)).text);
}

/* Empty while the target is in reach. */
static phrase say_outcome(const click_screen *c, text_language language)
{
    const phrase least = explain_click_count(language, c->clicks + c->least_left);

    if (c->walk.game.phase == MS_LOST) {
        return SAY(language, "You hit a mine.");
    }
    if (has_missed(c)) {
        return SAY(language,
                   c->least_left > 0 ? N_("That way takes at least {0}.") : N_("That took {0}."),
                   least.text);
    }
    return is_solved(c) ? SAY(language, "Cleared in {0}. No way takes fewer.", least.text)
                        : text_copy("");
}

static void begin_stage_on_puzzle(click_screen *c, click_stage stage)
{
    app *a = c->base.app;

    c->stage = stage;
    c->gesture = (ms_gesture){0};
    c->clicks = 0;
    c->least_left = target(c);
    plan_walk_rewind(&c->walk);
    clear_remark(a);
    if (stage == TAKES_MOVES) {
        announce(a, say_task(c, app_language(a)).text);
    } else {
        plan_walk_announce(&c->walk, a);
    }
}

/* False, with the player told, if it cannot be made. */
static bool take_puzzle(click_screen *c, click_stage stage)
{
    app *a = c->base.app;
    const int topic = c->lesson != NULL ? c->lesson->topic : TOPIC_CLICK_PUZZLES;
    click_puzzle made;
    plan_walk walk;
    ms_status status = stage == SHOWS_EXAMPLE
                           ? click_puzzle_of_lesson(c->lesson, &made)
                           : click_puzzle_make(topic, c->record.level, app_fresh_seed(a), &made);

    status = status == MS_OK
                 ? plan_walk_begin(&walk, &made.layout, made.view.cells, &c->puzzle.plan)
                 : status;
    if (status != MS_OK) {
        click_puzzle_free(&made);
        notify_failure(a, status);
        return false;
    }
    plan_walk_free(&c->walk);
    click_puzzle_free(&c->puzzle);
    c->puzzle = made;
    c->walk = walk;
    c->base.cursor = 0;
    begin_stage_on_puzzle(c, stage);
    return true;
}

static void read_record(click_screen *c)
{
    progress_log log = {0};

    logbook_read(c->base.app, &log);
    if (c->lesson != NULL) {
        const progress_entry *begun = progress_in_lesson(&log, c->lesson->name);
        const int done = begun != NULL
                             ? min_int(begun->exercises_done, lesson_exercise_count(c->lesson) - 1)
                             : 0;
        c->record = (click_puzzle_record){done, done};
    } else {
        c->record = click_puzzle_record_of(&log);
    }
    progress_log_free(&log);
}

static void note_answer(click_screen *c, bool solved)
{
    app *a = c->base.app;

    if (c->lesson == NULL) {
        logbook_add(a, click_puzzle_entry(solved));
        read_record(c);
        return;
    }
    c->record.level = c->record.solved += solved;
    progress_entry entry =
        lesson_entry(c->lesson, is_passed(c) ? PROGRESS_LESSON_DONE : PROGRESS_EXERCISE);
    entry.exercises_done = c->record.solved;
    logbook_add(a, entry);
    announce(a, is_passed(c) ? TR(app_language(a), "Lesson passed") : "");
}

static void find_least_left(click_screen *c)
{
    const ms_game *game = &c->walk.game;
    ms_plan rest = {0};
    const ms_status status =
        ms_fewest_clicks(&game->layout, game->view.cells, MS_FEWEST_STEPS, NULL, &rest);

    c->least_left = rest.count;
    ms_plan_free(&rest);
    clear_remark(c->base.app);
    if (status != MS_OK) {
        notify_failure(c->base.app, status);
    }
}

static void feed(activity *self, ms_event event)
{
    click_screen *c = (click_screen *)self;
    ms_game *game = &c->walk.game;
    const ms_move move = ms_gesture_feed(&c->gesture, &game->view, event);
    const bool had_missed = has_missed(c);

    if (c->stage != TAKES_MOVES || c->clicks == MOST_MOVES || ms_game_apply(game, move) != MS_OK ||
        game->changed_count == 0) {
        return;
    }
    c->moves[c->clicks++] = move;
    find_least_left(c);
    if (!had_missed || game->phase >= MS_WON) {
        announce(self->app, say_outcome(c, app_language(self->app)).text);
    }
    if (is_solved(c)) {
        note_answer(c, true);
    }
}

static void undo(click_screen *c)
{
    plan_walk_rewind(&c->walk);
    c->clicks--;
    for (int i = 0; i < c->clicks; i++) {
        (void)ms_game_apply(&c->walk.game, c->moves[i]);
    }
    find_least_left(c);
    announce(c->base.app, TR(app_language(c->base.app), "Move taken back."));
}

static void start_again(activity *self, int unused)
{
    click_screen *c = (click_screen *)self;

    (void)unused;
    if (!is_solved(c)) {
        begin_stage_on_puzzle(c, c->stage);
    }
}

static void move_on(click_screen *c)
{
    if (is_passed(c)) {
        click_screen_open(c->base.app, NULL);
    } else {
        take_puzzle(c, TAKES_MOVES);
    }
}

static bool can(const activity *self, action_id id)
{
    const click_screen *c = (const click_screen *)self;

    if (is_solved(c)) {
        return id == ACTION_HINT_NEXT;
    }
    if (id == ACTION_HINT || id == ACTION_EFFICIENT_HINT) {
        return true;
    }
    if (c->stage == TAKES_MOVES) {
        return id == ACTION_UNDO && c->clicks > 0;
    }
    return id == ACTION_HINT_BACK ? c->walk.done > 0
                                  : id == ACTION_HINT_NEXT || id == ACTION_CLOSE_PANEL;
}

static void act(activity *self, action_id id)
{
    click_screen *c = (click_screen *)self;

    if (id == ACTION_UNDO) {
        undo(c);
    } else if (c->stage == TAKES_MOVES && !is_solved(c)) {
        begin_stage_on_puzzle(c, SHOWS_ANSWER);
        note_answer(c, false);
    } else if (c->stage == TAKES_MOVES || id == ACTION_CLOSE_PANEL ||
               (id != ACTION_HINT_BACK && plan_walk_is_over(&c->walk))) {
        move_on(c);
    } else {
        plan_walk_seek(&c->walk, c->walk.done + (id == ACTION_HINT_BACK ? -1 : 1));
        plan_walk_announce(&c->walk, self->app);
    }
}

static void step_on_click(activity *self, int cell)
{
    (void)cell;
    if (!plan_walk_is_over(&((click_screen *)self)->walk)) {
        act(self, ACTION_HINT_NEXT);
    }
}

static void add_idea(const click_screen *c, text_language language, scene *s)
{
    if (c->lesson != NULL) {
        classroom_add_reminder(s, NULL, lesson_idea(language, c->lesson));
    }
}

static void describe_walk(const click_screen *c, text_language language, scene *s)
{
    const app *a = c->base.app;
    const bool over = plan_walk_is_over(&c->walk);
    const char *onward = c->stage == SHOWS_EXAMPLE ? N_("Try it") : N_("Try another");

    begin_panel(a, s, plan_walk_title(&c->walk, language).text, ACTION_NONE);
    plan_walk_add_words(&c->walk, language, s, classroom_font(s));
    add_idea(c, language, s);
    begin_panel_buttons(s);
    if (c->walk.done > 0) {
        add_action(a, s, ACTION_HINT_BACK, ICON_PREVIOUS, NULL);
    }
    if (!over) {
        add_action(a, s, ACTION_CLOSE_PANEL, ICON_NONE, TR(language, "Skip"));
    }
    classroom_next(s, TR(language, over ? onward : N_("Next step")), NULL, ACTION_HINT_NEXT);
}

static void describe_solved(const click_screen *c, text_language language, scene *s)
{
    const app *a = c->base.app;
    item *title = begin_panel(a, s, TR(language, is_passed(c) ? N_("Lesson passed") : N_("Solved")),
                              ACTION_NONE);

    title->tone = TONE_GOOD;
    title->icon = ICON_TICK;
    add_text(s, classroom_font(s), TONE_PLAIN, say_outcome(c, language).text);
    if (is_passed(c)) {
        add_text(s, FONT_BODY, TONE_FAINT, TR(language, "Or go straight on:"));
        add_next_step_link(a, s);
    }
    begin_panel_buttons(s);
    classroom_next(s, TR(language, is_passed(c) ? N_("Click puzzles") : N_("Next")), NULL,
                   ACTION_HINT_NEXT);
}

static void describe_question(const click_screen *c, text_language language, scene *s)
{
    const app *a = c->base.app;
    const phrase title = c->lesson != NULL ? SAY(language, "Exercise {0} of {1}",
                                                 text_int(c->record.solved + 1).text,
                                                 text_int(lesson_exercise_count(c->lesson)).text)
                                           : SAY(language, "Your turn");

    begin_panel(a, s, title.text, ACTION_NONE);
    add_text(s, classroom_font(s), TONE_PLAIN, say_task(c, language).text);
    add_text(s, classroom_font(s), TONE_WARNING, say_outcome(c, language).text);
    add_text(s, FONT_BODY, TONE_FAINT,
             TR(language, "Crosses show the mines. A flag and a chord each count as a click."));
    add_text(s, FONT_BODY, TONE_FAINT, words_chord_reminder(a).text);
    add_idea(c, language, s);
    begin_panel_buttons(s);
    add_action(a, s, ACTION_HINT, ICON_NONE, TR(language, "Show me"));
    if (has_missed(c)) {
        classroom_next(s, TR(language, "Start again"), start_again, ACTION_NONE);
    }
}

static void describe_board(const click_screen *c, scene *s)
{
    const ms_game *game = &c->walk.game;

    scene_show_game(s, game);
    scene_show_clicks(s, c->stage == TAKES_MOVES ? c->clicks : c->walk.done);
    s->board.room = (ms_size){max_int(DRILL_SIDE, game->view.size.width),
                              max_int(DRILL_SIDE, game->view.size.height), 0};
    s->board.gesture = &c->gesture;
    s->board.takes_moves = c->stage == TAKES_MOVES && game->phase < MS_WON;
    uint8_t *highlights = scene_take_highlights(s);
    for (int cell = 0; cell < ms_cell_count(game->view.size) && highlights != NULL; cell++) {
        const bool unmarked = game->layout.mines[cell] && ms_game_shown(game, cell) == MS_COVERED;
        highlights[cell] = unmarked ? HIGHLIGHT_KNOWN_MINE : HIGHLIGHT_NONE;
    }
    if (c->stage != TAKES_MOVES) {
        s->board.click = step_on_click;
        plan_walk_mark(&c->walk, highlights);
    }
}

static void describe(const activity *self, scene *s)
{
    const click_screen *c = (const click_screen *)self;
    const text_language language = app_language(self->app);
    const lesson *l = c->lesson;
    const phrase place =
        l != NULL ? classroom_chapter(language, l)
                  : SAY(language, "Level {0} of {1}. Solved so far: {2}.",
                        text_int(c->record.level + 1).text, text_int(CLICK_PUZZLE_LEVELS).text,
                        text_int(c->record.solved).text);
    const int levels = l != NULL ? lesson_exercise_count(l) : CLICK_PUZZLE_LEVELS - 1;

    s->later_terms = 1U << TERM_CHORD;
    describe_board(c, s);
    classroom_stage(
        self, s,
        &(classroom_words){topic_title(language, l != NULL ? l->topic : TOPIC_CLICK_PUZZLES),
                           place.text, (float)c->record.level / (float)levels,
                           app_has_been_tapped(self->app)},
        start_again);
    if (c->stage != TAKES_MOVES) {
        describe_walk(c, language, s);
    } else {
        (is_solved(c) ? describe_solved : describe_question)(c, language, s);
    }
}

static void update(activity *self)
{
    if (is_passed((click_screen *)self)) {
        guidance_update(self->app, true);
    }
}

static void leave(activity *self)
{
    plan_walk_free(&((click_screen *)self)->walk);
    click_puzzle_free(&((click_screen *)self)->puzzle);
}

void click_screen_open(app *a, const lesson *l)
{
    static const activity_kind kind = {SCREEN_BOARD,         ACTION_LESSONS, .update = update,
                                       .describe = describe, .can = can,     .act = act,
                                       .feed = feed,         .leave = leave};
    click_screen *c = activity_create(a, &kind, sizeof *c);

    if (c == NULL) {
        return;
    }
    c->lesson = l;
    read_record(c);
    if (take_puzzle(c, l != NULL ? SHOWS_EXAMPLE : TAKES_MOVES)) {
        classroom_enter(&c->base);
    } else {
        activity_destroy(&c->base);
    }
}

static void open_puzzles(app *a)
{
    click_screen_open(a, NULL);
}

const action_handler open_click_puzzles = {.run = open_puzzles};
