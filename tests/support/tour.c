#include "support/tour.h"

#include "app/core/services.h"
#include "app/learn/drills.h"
#include "app/records/transfer.h"
#include "library/importing.h"
#include "support/made_up_games.h"
#include "support/pupil.h"

#include <stdio.h>

/* The nth in front, or NULL. */
static const item *nth_look(const desk *d, item_look look, int nth)
{
    const scene *s = app_scene(d->app);

    for (int i = scene_front(s); i < s->items[scene_front(s)].end; i++) {
        if (s->items[i].look == look && item_takes_focus(&s->items[i]) && nth-- == 0) {
            return &s->items[i];
        }
    }
    return NULL;
}

static void press_look(desk *d, item_look look, int nth)
{
    assert_non_null(nth_look(d, look, nth));
    desk_click_item(d, nth_look(d, look, nth), 0);
    desk_run_tasks(d);
}

static void press(desk *d, const char *english)
{
    desk_press(d, TR(app_language(d->app), english));
    desk_run_tasks(d);
}

static void go(desk *d, action_id id, tour_visitor visit, const char *screen)
{
    desk_act(d, id);
    desk_run_tasks(d);
    visit(d, screen);
}

static void visit_lists(desk *d, tour_visitor visit, const char *screen)
{
    for (int i = 0; nth_look(d, LOOK_CHOOSER, i) != NULL; i++) {
        press_look(d, LOOK_CHOOSER, i);
        visit(d, screen);
        desk_key(d, KEY_ESCAPE);
    }
}

static void visit_tabs(desk *d, tour_visitor visit, const char *screen)
{
    for (int i = 1; nth_look(d, LOOK_TAB, i) != NULL; i++) {
        press_look(d, LOOK_TAB, i);
        visit(d, screen);
    }
}

static void visit_pages(desk *d, tour_visitor visit)
{
    go(d, ACTION_DAILY, visit, "daily");
    go(d, ACTION_LESSONS, visit, "learn");
    for (chapter c = 0; c < CHAPTER_COUNT; c++) {
        desk_press(d, SAY_IN(app_language(d->app), "numbered title", "{0}. {1}",
                             text_int(c + 1).text, chapter_title(app_language(d->app), c))
                          .text);
        visit(d, "a chapter");
    }
    go(d, ACTION_STATISTICS, visit, "progress");
    visit_tabs(d, visit, "a tab of progress");
    go(d, ACTION_LIBRARY, visit, "games");
}

static void visit_sheets(desk *d, tour_visitor visit)
{
    go(d, ACTION_CUSTOM, visit, "custom board");
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_CUSTOM);
    desk_type(d, "x");
    desk_key(d, KEY_ENTER);
    visit(d, "custom board with a fault");
    desk_key(d, KEY_ESCAPE);
    go(d, ACTION_GO_TO, visit, "go to a cell");
    desk_key(d, KEY_ESCAPE);
    go(d, ACTION_ABOUT, visit, "about");
    desk_key(d, KEY_ESCAPE);
    go(d, ACTION_PASTE, visit, "error");
    desk_key(d, KEY_ESCAPE);
}

void tour_empty(desk *d, tour_visitor visit)
{
    visit(d, "first launch");
    visit_lists(d, visit, "levels");
    visit_sheets(d, visit);
    visit_pages(d, visit);
    go(d, ACTION_HOW_TO_PLAY, visit, "how to play");
    desk_act(d, ACTION_RULE_NO_GUESS);
    go(d, ACTION_SETTINGS, visit, "settings");
    visit_lists(d, visit, "a list of settings");
    press(d, "Add a key…");
    visit(d, "add a key");
    desk_key(d, 'H');
    visit(d, "keys in conflict");
    desk_key(d, KEY_ESCAPE);
    press(d, "Back up…");
    desk_choose_file(d, "tour backup");
    visit(d, "backup");
    desk_key(d, KEY_ESCAPE);
    go(d, ACTION_SMALL_BEGINNER, visit, "the longest level's name");
    go(d, ACTION_EXPERT, visit, "expert");
}

static void lose(desk *d)
{
    for (int cell = 0; desk_game(d)->phase != MS_LOST; cell++) {
        if (desk_game(d)->layout.mines[cell] && desk_game(d)->view.cells[cell] == MS_COVERED) {
            desk_click(d, cell);
        }
    }
    desk_run_tasks(d);
}

static void win_slowly(desk *d, int ms_per_move)
{
    for (int cell = 0; desk_game(d)->phase < MS_WON; cell++) {
        if (!desk_game(d)->layout.mines[cell] && desk_game(d)->view.cells[cell] == MS_COVERED) {
            desk_wait(d, ms_per_move);
            desk_click(d, cell);
        }
    }
    desk_run_tasks(d);
}

static void start(desk *d, action_id level)
{
    desk_act(d, level);
    desk_click(d, 40);
    desk_run_tasks(d);
}

static void visit_games(desk *d, tour_visitor visit)
{
    start(d, ACTION_BEGINNER);
    go(d, ACTION_PAUSE, visit, "paused");
    desk_act(d, ACTION_PAUSE);
    go(d, ACTION_ODDS, visit, "what help costs");
    go(d, ACTION_ODDS, visit, "odds");
    for (int stage = 0; stage < 3; stage++) {
        go(d, ACTION_HINT, visit, "hint");
    }
    lose(d);
    visit(d, "loss");
    go(d, ACTION_HINT, visit, "proof");
    go(d, ACTION_NEW_GAME, visit, "a suggestion");
    desk_click(d, 40);
    lose(d);
    go(d, ACTION_HINT, visit, "proof");
    start(d, ACTION_BEGINNER);
    win_slowly(d, 9000);
    visit(d, "best time with a name to type");
    desk_act(d, ACTION_RULE_FAIR);
    for (int i = 0; i < 3; i++) {
        start(d, ACTION_BEGINNER);
        win_slowly(d, i == 1 ? 100 : 8000);
        desk_key(d, KEY_ESCAPE);
        visit(d, "win under Fair");
    }
    desk_act(d, ACTION_RULE_STRICT);
    start(d, ACTION_BEGINNER);
    lose(d);
    visit(d, "loss under Strict");
    desk_act(d, ACTION_RULE_OPENING);
    desk_act(d, ACTION_COUNTERS);
    start(d, ACTION_EXPERT);
    go(d, ACTION_UNDO, visit, "what an undo costs");
    desk_act(d, ACTION_HINT);
    go(d, ACTION_HINT, visit, "counters and a hint");
    notify(d->app, TR(app_language(d->app),
                      "Your records were damaged, and have been rebuilt as far as possible."));
    desk_refresh(d);
    visit(d, "notice");
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_BUTTONS);
    start(d, ACTION_BEGINNER);
    win_slowly(d, 10);
    visit(d, "best time with no strip");
    desk_key(d, KEY_ESCAPE);
    go(d, ACTION_BUTTONS, visit, "result with figures");
}

static void visit_reviews(desk *d, tour_visitor visit)
{
    go(d, ACTION_REVIEW, visit, "review with counters");
    desk_act(d, ACTION_COUNTERS);
    go(d, ACTION_REPORT, visit, "review");
    visit_lists(d, visit, "a list of the review");
    visit_tabs(d, visit, "a tab of the review");
    go(d, ACTION_HINT, visit, "review with a proof");
    go(d, ACTION_PLAY_ON, visit, "trying");
    go(d, ACTION_HINT, visit, "trying with a hint");
    desk_act(d, ACTION_LEAVE);
    go(d, ACTION_RACE, visit, "race");
    desk_click(d, desk_record(d)->start_cell);
    win_slowly(d, 700);
    visit(d, "race lost on time");
    press(d, "Compare pace");
    visit(d, "pace");
    go(d, ACTION_REPORT, visit, "review of a race");
    visit_tabs(d, visit, "review with a second game");
    desk_open_sample(d, "game.avf");
    visit(d, "replay of a file");
    go(d, ACTION_REPORT, visit, "review of a file");
    desk_open_sample(d, "board.mine");
    visit(d, "position");
    desk_act(d, ACTION_DAILY);
    press_look(d, LOOK_MAIN, 0);
    visit(d, "daily board");
    desk_click(d, desk_record(d)->start_cell);
    win_slowly(d, 200);
    visit(d, "daily board won");
}

static void visit_clicks(desk *d, tour_visitor visit)
{
    desk_act(d, ACTION_COUNT_CLICKS);
    start(d, ACTION_INTERMEDIATE);
    go(d, ACTION_EFFICIENT_HINT, visit, "what the efficient move costs");
    go(d, ACTION_EFFICIENT_HINT, visit, "the efficient move");
    start(d, ACTION_BEGINNER);
    desk_mouse(d, "R0 r R r");
    win_slowly(d, 1);
    visit(d, "a win in clicks");
    desk_key(d, KEY_ESCAPE);
    go(d, ACTION_REPORT, visit, "the review's clicks");
    for (int i = 0; i < 3; i++) {
        go(d, ACTION_NEXT_FINDING, visit, "a mark of waste");
    }
    press(d, "Watch the plan");
    for (int i = 0; i < 4; i++) {
        go(d, i < 3 ? ACTION_STEP_FORWARD : ACTION_TO_END, visit, "the plan");
    }
    desk_act(d, ACTION_COUNT_CLICKS);
    pupil_opens_lesson(d, "shared-flag");
    go(d, ACTION_HINT_NEXT, visit, "a lesson on clicks");
    for (int i = 0; i < 4; i++) {
        go(d, i == 0 ? ACTION_CLOSE_PANEL : ACTION_HINT_NEXT, visit, "an exercise on clicks");
        pupil_clears_in_least_clicks(d);
        visit(d, "solved");
    }
    go(d, ACTION_CLICK_PUZZLES, visit, "a click puzzle");
    desk_click(d, pupil_sees(d, HIGHLIGHT_KNOWN_MINE));
    visit(d, "a click puzzle missed");
}

static void visit_lesson(desk *d, tour_visitor visit)
{
    pupil_opens_lesson(d, "1-2C+");
    visit(d, "lesson");
    for (int thought = 0; thought < 4; thought++) {
        go(d, ACTION_HINT, visit, "a lesson's idea");
    }
    go(d, ACTION_HINT, visit, "exercise");
    go(d, ACTION_HINT, visit, "lesson with a proof");
    for (int i = 0; i < lesson_exercise_count(lesson_at(lesson_named("1-2C+"))); i++) {
        go(d, ACTION_CLOSE_PANEL, visit, "exercise");
        pupil_answers(d, PUPIL_RIGHT, 500);
    }
    visit(d, "lesson passed");
}

static void visit_training(desk *d, tour_visitor visit)
{
    go(d, ACTION_FIRST_STEPS, visit, "first steps");
    visit_lesson(d, visit);
    pupil_opens_lesson(d, "useful-guess");
    visit(d, "lesson on guessing");
    go(d, ACTION_HINT, visit, "a way");
    go(d, ACTION_LADDER, visit, "ladder");
    go(d, ACTION_HINT, visit, "ladder with a proof");
    go(d, ACTION_PLACEMENT, visit, "placement");
    go(d, ACTION_HINT, visit, "placement with a proof");
    go(d, ACTION_CLOSE_PANEL, visit, "place found");
    for (int round = 0; round < 2; round++) {
        drills_start(d->app, MS_PATTERN_1_2_2_1R);
        desk_run_tasks(d);
        visit(d, "round");
        pupil_answers(d, PUPIL_RIGHT, 61000);
        desk_wait(d, 10);
        visit(d, "results");
    }
    visit_lists(d, visit, "whole boards");
    drills_start(d->app, TOPIC_NEXT_PLACE);
    desk_refresh(d);
    visit(d, "a drill of flow, waiting");
    go(d, ACTION_PAUSE, visit, "a drill of flow");
    go(d, ACTION_PRACTISE, visit, "practise");
    go(d, ACTION_PAUSE, visit, "practise paused");
}

static void import_wins(desk *d)
{
    static const char *const names[] = {"Ann", "", "A name of all the 32 letters...."};
    ms_solver *solver = ms_solver_create(NULL);
    ms_random random = ms_random_from_seed(5);

    for (int i = 0; i < 30; i++) {
        ms_document document = {MS_DOCUMENT_REPLAY,
                                .replay = made_up_win(&random, ms_level_size(MS_BEGINNER))};
        prepared_game game;
        ms_buffer file = {0};
        ms_error error;
        int added = 0;
        snprintf(document.replay.player, sizeof document.replay.player, "%s",
                 names[i < 26 ? 0 : i % 3]);
        assert_int_equal(ms_document_write(&document, MS_FORMAT_RAWVF, &file), MS_OK);
        assert_int_equal(
            importing_prepare(solver, buffer_bytes(&file), MS_FORMAT_RAWVF, NULL, &game, &error),
            MS_OK);
        assert_int_equal(importing_add(app_library(d->app), &game, 1, &added), MS_OK);
        importing_free(&game);
        ms_buffer_free(&file);
        ms_document_free(&document);
    }
    importing_finish(app_library(d->app));
    ms_solver_destroy(solver);
}

static void visit_records(desk *d, tour_visitor visit)
{
    import_wins(d);
    desk_act(d, ACTION_ASK_NAMES);
    desk_key(d, KEY_SPACE);
    visit(d, "names");
    press_look(d, LOOK_MAIN, 0);
    visit_pages(d, visit);
    press(d, "All figures");
    press(d, "More filters");
    visit(d, "games with all filters and figures");
    visit_lists(d, visit, "a list of games");
    desk_press(d, TR(app_language(d->app), "Won"));
    desk_key(d, WITH_CONTROL | 'A');
    visit(d, "games all selected");
    desk_key(d, KEY_DELETE);
    visit(d, "delete");
    desk_key(d, KEY_ESCAPE);
}

static void visit_foreign_files(desk *d, tour_visitor visit)
{
    app_open_file(d->app, FIXTURES "/samples/set.evfs");
    desk_refresh(d);
    visit(d, "a set's games");
    desk_key(d, KEY_ESCAPE);
    import_file(d->app, FIXTURES "/samples", "western.avf");
    for (int step = 0; step < 4; step++) {
        desk_run_tasks(d);
        desk_wait(d, 10);
    }
    visit(d, "an import's names");
    press_look(d, LOOK_CHOOSER, 0);
    visit(d, "code pages");
}

void tour_full(desk *d, tour_visitor visit)
{
    app_start_upkeep(d->app);
    visit_games(d, visit);
    visit_reviews(d, visit);
    visit_training(d, visit);
    visit_clicks(d, visit);
    visit_records(d, visit);
    visit_foreign_files(d, visit);
}
