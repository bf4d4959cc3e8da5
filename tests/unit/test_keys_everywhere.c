/* Every key on every screen. */
#include "app/core/dispatch.h"
#include "support/desk.h"

/* Steps that are no action. */
enum { LOSE = ACTION_COUNT, WIN };

typedef struct {
    const char *name;
    int steps[4]; /* from a game under way */
    bool has_board;
} screen;

static const screen screens[] = {
    {"game", {0}, true},
    {"new game", {ACTION_NEW_GAME}, true},
    {"pause", {ACTION_PAUSE}, false},
    {"what help costs", {ACTION_HINT}, true},
    {"hint", {ACTION_HINT, ACTION_HINT}, true},
    {"loss", {LOSE}, true},
    {"win", {WIN}, true},
    {"race", {WIN, ACTION_RACE}, true},
    {"replay's start", {LOSE, ACTION_WATCH_LAST, ACTION_TO_START}, true},
    {"replay's end", {LOSE, ACTION_WATCH_LAST, ACTION_TO_END}, true},
    {"review", {LOSE, ACTION_REVIEW}, true},
    {"report", {LOSE, ACTION_REPORT}, true},
    {"first steps", {ACTION_FIRST_STEPS}, true},
    {"lessons", {ACTION_LESSONS}, false},
    {"lesson", {ACTION_LESSON}, true},
    {"exercise", {ACTION_LESSON, ACTION_CLOSE_PANEL}, true},
    {"ladder", {ACTION_LADDER}, true},
    {"placement", {ACTION_PLACEMENT}, true},
    {"drill", {ACTION_DRILLS}, true},
    {"practise", {ACTION_PRACTISE}, true},
    {"statistics", {WIN, ACTION_STATISTICS}, false},
    {"calendar", {ACTION_DAILY}, false},
    {"games", {WIN, ACTION_LIBRARY}, false},
    {"settings", {ACTION_SETTINGS}, false},
    {"help", {ACTION_HOW_TO_PLAY}, false}};

enum { SCREEN_COUNT = sizeof screens / sizeof *screens };

static desk *reach(const screen *wanted)
{
    desk *d = desk_from_picture("0...F.../.......*/.....*../.......*");

    for (const int *step = wanted->steps; *step != 0; step++) {
        desk_wait(d, 1000);
        if (*step == LOSE) {
            desk_click(d, 21);
        } else if (*step == WIN) {
            desk_clear_board(d);
        } else {
            assert_true(action_enabled(d->app, (action_id)*step));
            desk_act(d, (action_id)*step);
        }
        desk_run_tasks(d);
    }
    desk_wait(d, 1000);
    return d;
}

/* What a key might change without a word or a pixel. */
static uint64_t outward_state(const desk *d)
{
    const scene *s = app_scene(d->app);
    const int numbers[] = {s->focused, s->board.cursor, (int)s->screen};

    return hash_text(hash_bytes(1, numbers, sizeof numbers), desk_words(d));
}

static bool is_silent(desk *d, keystroke key)
{
    /* A quiz takes an instant answer for half of a double click. */
    desk_wait(d, 300);
    const uint64_t before = outward_state(d);
    d->request.kind = REQUEST_NONE;
    const bool used = desk_input(d, (input_event){INPUT_KEY, .key = key});
    desk_run_tasks(d);
    return used && d->announced.text[0] == '\0' && rect_is_empty(d->damage) &&
           d->request.kind == REQUEST_NONE && outward_state(d) == before;
}

static bool is_silent_once_or_again(desk *d, keystroke key)
{
    const bool first = is_silent(d, key);
    return is_silent(d, key) || first;
}

TEST(key_that_does_nothing_says_why)
{
    int silent = 0;

    for (int i = 0; i < SCREEN_COUNT; i++) {
        desk *d = reach(&screens[i]);
        for (action_id id = 0; id < ACTION_COUNT; id++) {
            const keystroke key = action_table[id].keys[0];
            const uint64_t before = outward_state(d);
            if (key != 0 && is_silent_once_or_again(d, key)) {
                print_error("%s is silent in: %s\n", action_name_of_key(d->app, key).text,
                            screens[i].name);
                silent++;
            }
            if (outward_state(d) != before) {
                desk_close(d);
                d = reach(&screens[i]);
            }
        }
        desk_close(d);
    }
    assert_int_equal(silent, 0);
}

TEST(every_board_can_be_read_and_explored)
{
    for (int i = 0; i < SCREEN_COUNT; i++) {
        desk *d = reach(&screens[i]);
        desk_key(d, 'R');
        if ((strncmp(d->announced.text, "Row ", 4) == 0) != screens[i].has_board) {
            fail_msg("R says \"%s\" in: %s", d->announced.text, screens[i].name);
        }
        if (screens[i].has_board) {
            desk_key(d, WITH_CONTROL | KEY_HOME);
            desk_key(d, WITH_SHIFT | KEY_RIGHT);
            desk_key(d, KEY_PAD(2));
            assert_int_equal(app_scene(d->app)->board.cursor,
                             scene_size(app_scene(d->app)).width + 1);
        }
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(key_that_does_nothing_says_why),
        cmocka_unit_test(every_board_can_be_read_and_explored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
