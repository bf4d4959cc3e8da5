/* Random input of every kind through every activity, with the promises checked after each event. */
#include "app/core/dispatch.h"
#include "app/core/stack.h"
#include "app/play/games.h"
#include "support/desk.h"
#include "view/speech.h"

enum { MAX_KINDS = 48 };

/* What a run must have used. */
typedef enum {
    MET_RAIL,
    MET_OPTION,
    MET_SHEET,
    MET_FIELD,
    MET_TABLE_ROW,
    MET_BAR,
    MET_SMALL_WINDOW,
    MET_LARGE_WINDOW,
    MET_FIXED_WINDOW,
    MET_COUNT
} feature;

typedef struct {
    desk *desk;
    ms_random random;
    point at;
    const activity_kind *kinds[MAX_KINDS];
    int kind_count;
    int met[MET_COUNT];
} monkey;

static int roll(monkey *m, int bound)
{
    return ms_random_below(&m->random, max_int(1, bound));
}

static point point_in(monkey *m, rect area)
{
    m->at = (point){area.left + roll(m, rect_width(area)), area.top + roll(m, rect_height(area))};
    return m->at;
}

static point random_point(monkey *m)
{
    const layout *l = app_layout(m->desk->app);
    const rect area =
        roll(m, 4) == 0 || rect_is_empty(l->viewport) ? rect_inset(l->client, -20) : l->viewport;

    return point_in(m, area);
}

static void resize(monkey *m)
{
    desk *d = m->desk;
    const point least = app_smallest_size(d->app);
    const bool fixed = roll(m, 3) == 0;

    m->met[fixed
               ? MET_FIXED_WINDOW
               : (app_scene(d->app)->kind == SCREEN_GAME ? MET_SMALL_WINDOW : MET_LARGE_WINDOW)]++;
    desk_resize(d, (point){least.x + roll(m, 600), least.y + roll(m, 500)}, fixed);
}

static void do_something_rare(monkey *m)
{
    static const char *const names[] = {"game.avf", "board.mine", "board.mbf"};
    desk *d = m->desk;
    const ms_size size = {3 + roll(m, 12), 3 + roll(m, 8), 0};

    switch (roll(m, 8)) {
    case 0:
    case 1:
        games_choose_size(d->app,
                          (ms_size){size.width, size.height, roll(m, ms_cell_count(size) / 5)});
        desk_refresh(d);
        break;
    case 2:
        resize(m);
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
}

/* What lies several clicks deep in Settings or Learn, which chance alone would seldom reach. */
static void take_short_cut(monkey *m)
{
    if (scene_front(app_scene(m->desk->app)) == ROOT_ITEM) {
        desk_act(
            m->desk,
            (action_id)(roll(m, 4) == 0
                            ? ACTION_FIRST_STEPS + roll(m, ACTION_KEYS + 1 - ACTION_FIRST_STEPS)
                            : ACTION_RULE_SAFE + roll(m, ACTION_COUNT - ACTION_RULE_SAFE)));
    }
}

static void click_control(monkey *m)
{
    desk *d = m->desk;
    const scene *s = app_scene(d->app);
    const item *chosen = NULL;
    int count = 0;

    for (int i = scene_front(s); i < s->items[scene_front(s)].end; i++) {
        const item *it = &s->items[i];
        if ((item_takes_focus(it) || it->kind == ITEM_TABLE_ROW) && roll(m, ++count) == 0) {
            chosen = it;
        }
    }
    if (chosen != NULL) {
        m->met[MET_RAIL] += chosen->look == LOOK_PLACE;
        m->met[MET_OPTION] += chosen->look == LOOK_OPTION;
        m->met[MET_TABLE_ROW] += chosen->kind == ITEM_TABLE_ROW;
        m->met[MET_SHEET] += desk_has(d, LAYER_SHEET);
        desk_click_item(d, chosen, (keystroke)(roll(m, 4) == 0 ? roll(m, 4) << 8 : 0));
    }
}

static void type_in_field(monkey *m)
{
    static const char *const texts[] = {
        "",
        "0",
        "1",
        "5",
        "9",
        "-3",
        "256",
        "99999999999",
        "７",
        "M",
        "Zoë",
        " \t\"a,b\" ",
        "Имя длиннее всего, что можно сохранить, и ещё вдвое длиннее"};

    m->met[MET_FIELD]++;
    desk_type(m->desk, texts[roll(m, COUNT_OF(texts))]);
}

/* Its release is left to chance. */
static void drag_bar(monkey *m)
{
    desk *d = m->desk;
    const layout *l = app_layout(d->app);
    const scroller *sc = &l->scrollers[roll(m, l->scroller_count)];
    const bool vertical = !rect_is_empty(sc->bars[1]) && (rect_is_empty(sc->bars[0]) || roll(m, 2));

    if (l->scroller_count == 0 || rect_is_empty(sc->bars[vertical])) {
        return;
    }
    const scroll_place before = sc->place;
    desk_input(
        d, (input_event){INPUT_PRESS,
                         point_in(m, roll(m, 2) ? layout_thumb(sc, vertical) : sc->bars[vertical]),
                         .button = MOUSE_LEFT});
    desk_input(d, (input_event){INPUT_MOVE, .at = random_point(m)});
    sc = layout_scroller(l, scene_find(app_scene(d->app), before.id));
    m->met[MET_BAR] += sc != NULL && !point_equal(sc->place.at, before.at);
}

static void use_controls(monkey *m)
{
    desk *d = m->desk;
    const int die = roll(m, 20);

    if (desk_focused(d)->kind == ITEM_FIELD && roll(m, 2)) {
        type_in_field(m);
    } else if (die < 4) {
        drag_bar(m);
    } else if (die < 13) {
        click_control(m);
    } else if (die < 16) {
        take_short_cut(m);
    } else {
        choose_from_menu(m);
    }
    /* The desk has no folders, so that picker is cancelled. */
    if (d->request.kind > REQUEST_FOLDER) {
        desk_choose_file(d, roll(m, 2) ? "saved.mine" : "saved.rawvf");
    }
    d->request.kind = REQUEST_NONE;
    /* Large boards and searches that fail would only make the run slow. */
    if (app_setting(d->app, SETTING_BOARD) >> 24 > 14) {
        games_choose_size(d->app, (ms_size){9, 9, 10});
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
    const int die = roll(m, 230);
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
        desk_input(d, (input_event){INPUT_FOCUS_CELL + min_int(5, roll(m, 10)),
                                    .index = roll(m, app_scene(d->app)->item_count + 2)});
    } else if (die < 165) {
        desk_wait(d, roll(m, 20) == 0 ? 20000 : roll(m, 700));
    } else if (die < 180 || d->waiting_count > MAX_WAITING_TASKS / 2) {
        run_quick_tasks(d);
    } else if (die < 189) {
        desk_key(d, common[roll(m, COUNT_OF(common))]);
    } else if (die < 227) {
        use_controls(m);
    } else {
        do_something_rare(m);
    }
}

static void assert_game_adds_up(const ms_game *board)
{
    int flags = 0;
    int open = 0;

    for (int cell = 0; cell < ms_cell_count(board->view.size); cell++) {
        flags += board->view.cells[cell] == MS_FLAG;
        open += ms_is_open(board->view.cells[cell]);
        assert_true(!ms_is_open(board->view.cells[cell]) || !board->layout.mines[cell]);
    }
    assert_int_equal(flags, board->flags);
    assert_int_equal(open + board->safe_left + board->view.size.mines,
                     ms_cell_count(board->view.size));
}

static void assert_panel_is_clear_of_the_board(const desk *d)
{
    const layout *l = app_layout(d->app);
    const int panel = app_scene(d->app)->layers[LAYER_PANEL];

    if (panel != NO_ITEM &&
        rect_meets(rect_overlap(l->viewport, l->clips[app_scene(d->app)->board_item]),
                   l->items[panel]) &&
        rect_height(l->viewport) > 1) {
        fail_msg("The panel covers the board at %d by %d in: %s", l->client.right, l->client.bottom,
                 desk_words(d));
    }
}

static void assert_promises(const desk *d)
{
    const app *a = d->app;
    const scene *s = app_scene(a);
    const match *shown = activity_board(stack_top(a)).match;

    for (int i = 0; i < stack_depth(a); i++) {
        const match *m = activity_board(stack_at(a, i)).match;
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
    for (int i = scene_front(s); i > ROOT_ITEM && i < s->items[scene_front(s)].end; i++) {
        assert_true(!item_takes_focus(&s->items[i]) || scene_holds(s, scene_front(s), s->focused));
    }
    assert_true(shown == NULL || !desk_has(d, LAYER_SHEET) || !match_clock_runs(shown));
    assert_panel_is_clear_of_the_board(d);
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
    const activity_kind *kind = stack_front(m->desk->app)->kind;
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

    for (int i = 0; i < 46000; i++) {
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
    assert_true(desk_listed(m.desk, &last) > 100 && m.kind_count >= 17);
    for (int i = 0; i < MET_COUNT; i++) {
        if (m.met[i] < 10) {
            fail_msg("Feature %d was used only %d times", i, m.met[i]);
        }
    }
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
