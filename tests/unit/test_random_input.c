/* Random input of every kind through every activity, with the promises checked after each event. */
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "support/desk.h"
#include "view/speech.h"

enum { MAX_KINDS = 32 };

typedef struct {
    desk *desk;
    ms_random random;
    point at;
    const activity_kind *kinds[MAX_KINDS];
    int kind_count;
} monkey;

static int roll(monkey *m, int bound)
{
    return ms_random_below(&m->random, max_int(1, bound));
}

static point random_point(monkey *m)
{
    const layout *l = app_layout(m->desk->app);
    const rect area =
        roll(m, 4) == 0 || rect_is_empty(l->viewport) ? rect_inset(l->client, -20) : l->viewport;

    m->at = (point){area.left + roll(m, rect_width(area)), area.top + roll(m, rect_height(area))};
    return m->at;
}

static void do_something_rare(monkey *m)
{
    static const char *const names[] = {"game.avf", "board.mine", "board.mbf"};
    desk *d = m->desk;
    const ms_size size = {3 + roll(m, 12), 3 + roll(m, 8), 0};

    switch (roll(m, 8)) {
    case 0:
    case 1:
        app_choose_size(d->app,
                        (ms_size){size.width, size.height, roll(m, ms_cell_count(size) / 5)});
        desk_refresh(d);
        break;
    case 2:
        desk_resize(d, (point){244 + roll(m, 600), 230 + roll(m, 500)}, roll(m, 3) == 0);
        break;
    case 3:
        desk_restart(d, roll(m, 2));
        break;
    case 4:
        d->system.animations = roll(m, 2);
        d->epoch_s += (roll(m, 5) - 1) * 86400;
        app_set_system(d->app, &d->system);
        desk_refresh(d);
        break;
    case 5:
        desk_input(d, (input_event){.kind = roll(m, 2) ? INPUT_AWAY : INPUT_DIALOG_OPENED});
        desk_input(d, (input_event){.kind = INPUT_DIALOG_CLOSED});
        break;
    default:
        desk_open_sample(d, names[roll(m, COUNT_OF(names))]);
        break;
    }
}

static void choose_from_menu(monkey *m)
{
    desk *d = m->desk;
    menu_entry entry;
    int count = 0;

    while (app_menu_entry(d->app, count, &entry)) {
        count++;
    }
    desk_input(d, (input_event){INPUT_MENU, .index = roll(m, count)});
    if (d->request.kind == REQUEST_OPEN_FILE || d->request.kind == REQUEST_SAVE_FILE) {
        desk_choose_file(d, roll(m, 2) ? "saved.mine" : "saved.rawvf");
    }
    d->request.kind = REQUEST_NONE;
    /* Large boards and searches that fail would only make the run slow. */
    if (app_setting(d->app, SETTING_BOARD) >> 24 > 14) {
        app_choose_size(d->app, (ms_size){9, 9, 10});
    }
    settings_set(app_change_settings(d->app), SETTING_LOGIC, MS_LOGIC_ANY);
    desk_refresh(d);
}

/* A deal that is still searching stays unanswered, as on a slow machine. */
static void run_quick_tasks(desk *d)
{
    for (int i = 0; i < d->waiting_count; i++) {
        if (d->waiting[i]->kind->urgency == TASK_AWAITED &&
            app_scene(d->app)->board.sunk_cell != MS_NO_CELL && desk_game(d) != NULL &&
            !desk_game(d)->dealt) {
            desk_key(d, KEY_ESCAPE);
        }
    }
    desk_run_tasks(d);
}

static void do_something(monkey *m)
{
    static const keystroke common[] = {'H',        'H',       WITH_CONTROL | 'Z',
                                       KEY_ESCAPE, KEY_ENTER, KEY_TAB};
    desk *d = m->desk;
    const int die = roll(m, 200);
    const mouse_button button = roll(m, 5) % 3;

    if (die < 35) {
        desk_input(d, (input_event){INPUT_PRESS, random_point(m), button,
                                    .key = (keystroke)(roll(m, 8) == 0 ? roll(m, 4) << 8 : 0)});
    } else if (die < 95) {
        desk_input(d, (input_event){INPUT_RELEASE, roll(m, 2) ? m->at : random_point(m),
                                    .button = button});
    } else if (die < 105) {
        desk_input(d, (input_event){roll(m, 5) ? INPUT_MOVE : INPUT_WHEEL, .at = random_point(m)});
    } else if (die < 125) {
        desk_key(d, d->app->keymap.keys[roll(m, ACTION_COUNT)][roll(m, 2)]);
    } else if (die < 137) {
        desk_input(d, (input_event){INPUT_TOUCH_DOWN + min_int(2, roll(m, 5)), random_point(m),
                                    .finger = roll(m, 3)});
    } else if (die < 155) {
        desk_input(d, (input_event){INPUT_FOCUS_CELL + min_int(4, roll(m, 9)),
                                    .index = roll(m, app_scene(d->app)->item_count + 2)});
    } else if (die < 165) {
        desk_wait(d, roll(m, 20) == 0 ? 20000 : roll(m, 700));
    } else if (die < 180 || d->waiting_count > MAX_WAITING_TASKS / 2) {
        run_quick_tasks(d);
    } else if (die < 189) {
        desk_key(d, common[roll(m, COUNT_OF(common))]);
    } else if (die < 198) {
        choose_from_menu(m);
    } else {
        do_something_rare(m);
    }
}

static void assert_game_adds_up(const ms_game *game)
{
    int flags = 0;
    int open = 0;

    for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
        flags += game->view.cells[cell] == MS_FLAG;
        open += ms_is_open(game->view.cells[cell]);
        assert_true(!ms_is_open(game->view.cells[cell]) || !game->layout.mines[cell]);
    }
    assert_int_equal(flags, game->flags);
    assert_int_equal(open + game->safe_left + game->view.size.mines,
                     ms_cell_count(game->view.size));
}

static void assert_promises(const desk *d)
{
    const app *a = d->app;
    const scene *s = app_scene(a);
    const match *shown = activity_board(stack_top(a)).match;

    for (int i = 0; i < a->depth; i++) {
        const match *m = activity_board(a->stack[i]).match;
        if (m != NULL) {
            assert_game_adds_up(&match_play(m)->game);
            assert_true(m == shown || !match_clock_runs(m));
        }
    }
    if (shown != NULL && match_play(shown)->game.phase < MS_WON) {
        assert_true((s->board.risk == NULL && s->board.highlights == NULL) ||
                    match_record(shown)->standing == STANDING_ASSISTED);
        assert_true(app_holds_pointer(a) || !s->board.takes_moves ||
                    !ms_gesture_held(&match_play(shown)->gesture));
    }
    assert_true(s->item_count < MAX_ITEMS && s->used < SCENE_BYTES - sizeof(phrase));
    assert_true(s->board.cursor < ms_cell_count(scene_size(s)));
    assert_true(!rect_meets(app_layout(a)->viewport, app_layout(a)->zones[ZONE_PANEL]) ||
                rect_height(app_layout(a)->viewport) == 1);
    assert_true(point_equal(rect_size(app_layout(a)->client), rect_size(d->window.client)));
}

static void assert_record_is_the_game(const desk *d)
{
    const match *m = activity_board(stack_top(d->app)).match;
    game_record copy;

    if (m != NULL) {
        assert_ok(record_copy(&copy, match_record(m)));
        match *again = match_open(&copy);
        assert_memory_equal(match_play(again)->game.view.cells, match_play(m)->game.view.cells,
                            ms_cell_count(match_play(m)->game.view.size));
        match_close(again);
    }
}

static void assert_damage_covers_every_change(monkey *m, const input_event *event)
{
    desk *d = m->desk;
    const canvas before = desk_paint(d);
    rect areas[MAX_DAMAGE + 1];
    int count = 0;

    d->now_ms += roll(m, 60);
    app_input(d->app, event);
    app_refresh(d->app);
    while (app_take_damage(d->app, &areas[count])) {
        count++;
    }
    const canvas now = desk_paint(d);
    for (int i = 0; i < count; i++) {
        canvas_copy(canvas_clip(before, areas[i]), (point){0, 0}, now);
    }
    for (int i = 0; rect_equal(now.area, before.area) && i < now.stride * now.area.bottom; i++) {
        if (before.pixels[i] != now.pixels[i]) {
            fail_msg("%d, %d changed without damage in: %s", i % now.stride, i / now.stride,
                     desk_words(d));
        }
    }
    free(before.pixels);
    free(now.pixels);
}

static void note_activity(monkey *m)
{
    const activity_kind *kind = stack_top(m->desk->app)->kind;
    int at = 0;

    while (at < m->kind_count && m->kinds[at] != kind) {
        at++;
    }
    m->kinds[at] = kind;
    m->kind_count = max_int(m->kind_count, at + 1);
}

static void run_monkey(uint64_t seed)
{
    static const input_kind painted[] = {INPUT_PRESS, INPUT_RELEASE, INPUT_MOVE, INPUT_KEY,
                                         INPUT_TICK};
    monkey m = {.desk = desk_open(), .random = ms_random_from_seed(seed)};
    listed_game last;

    for (int i = 0; i < 40000; i++) {
        do_something(&m);
        assert_promises(m.desk);
        note_activity(&m);
        if (i % 16 == 0) {
            assert_record_is_the_game(m.desk);
            speech_description(app_scene(m.desk->app), app_language(m.desk->app));
        }
        /* Painting is slow, so it is checked now and then. */
        if (i % 100 == 0) {
            assert_damage_covers_every_change(
                &m,
                &(input_event){painted[roll(&m, COUNT_OF(painted))], random_point(&m), MOUSE_LEFT,
                               .key = m.desk->app->keymap.keys[roll(&m, ACTION_COUNT)][0]});
        }
    }
    print_message("%d games, %d kinds of activity\n", desk_listed(m.desk, &last), m.kind_count);
    assert_true(desk_listed(m.desk, &last) > 100 && m.kind_count >= 11);
    desk_close(m.desk);
}

/* A long run starts afresh now and then, since unfinished games pile up as no player's do. */
TEST(promises_hold_under_random_input)
{
    for (int seed = 1; seed <= rounds(1); seed++) {
        run_monkey((uint64_t)seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(promises_hold_under_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
