#include "support/desk.h"

#include "app/core/dispatch.h"
#include "app/input/scrolling.h"
#include "app/play/games.h"
#include "library/index/game_index.h"
#include "support/desk_platform.h"
#include "view/roles.h"
#include "view/speech.h"

#include <stdio.h>

static void launch(desk *d)
{
    const platform host = desk_platform(d);

    d->app = app_create(&host, d->storage);
    assert_non_null(d->app);
    app_set_system(d->app, &d->system);
    desk_refresh(d);
}

static desk *open_on(storage *s, uint64_t seed)
{
    desk *d = calloc(1, sizeof *d);

    assert_non_null(d);
    d->storage = s;
    d->system = (system_settings){.dpi = 96,
                                  .text_percent = 100,
                                  .accent = 0x0078D4,
                                  .double_click_ms = 500,
                                  .language = "en-US"};
    d->window = (window_state){.client = {100, 100, 356, 356}, .room = {0, 50, 1920, 1040}};
    d->random = ms_random_from_seed(seed);
    d->now_ms = 1000000;
    d->epoch_s = 1800000000;
    launch(d);
    return d;
}

desk *desk_open(void)
{
    return open_on(memory_storage_create(), 1);
}

desk *desk_beside(const desk *other)
{
    return open_on(memory_storage_share(other->storage), other->random.state + 1);
}

void desk_play_picture(desk *d, const char *picture)
{
    ms_game shown = game_from_picture(picture);
    game_record record;

    assert_true(games_new_record(d->app, shown.view.size, &record));
    memcpy(record.replay.layout.mines, shown.layout.mines, (size_t)ms_cell_count(shown.view.size));
    record.dealt = true;
    assert_non_null(games_replace(d->app, &record));
    desk_refresh(d);
    for (int i = 0; i < 2 * ms_cell_count(shown.view.size); i++) {
        const int cell = i % ms_cell_count(shown.view.size);
        const int state = shown.view.cells[cell];
        if ((i == cell ? state == MS_FLAG : ms_is_open(state)) &&
            desk_game(d)->view.cells[cell] == MS_COVERED) {
            desk_input(
                d, (input_event){i == cell ? INPUT_FLAG_CELL : INPUT_INVOKE_CELL, .index = cell});
        }
    }
    d->app->cursor_shown = false;
    stack_top(d->app)->cursor = 0;
    desk_refresh(d);
    ms_game_free(&shown);
}

desk *desk_from_picture(const char *picture)
{
    desk *d = desk_open();

    desk_play_picture(d, picture);
    return d;
}

static void quit(desk *d)
{
    for (int i = 0; i < d->waiting_count; i++) {
        d->waiting[i]->cancelled = true;
        task_finish(d->waiting[i]);
    }
    d->waiting_count = 0;
    app_destroy(d->app);
}

void desk_close(desk *d)
{
    quit(d);
    memory_storage_destroy(d->storage);
    ms_buffer_free(&d->clipboard);
    free(d->mirror.pixels);
    free(d);
}

void desk_restart(desk *d, bool killed)
{
    storage *next = memory_storage_share(d->storage);

    if (killed) {
        memory_storage_kill(d->storage);
    } else {
        desk_run_tasks(d);
        app_save_everything(d->app);
    }
    quit(d);
    memory_storage_destroy(d->storage);
    d->storage = next;
    d->announced.text[0] = '\0';
    launch(d);
}

void desk_refresh(desk *d)
{
    rect area;

    app_refresh(d->app);
    library_await_commit(app_library(d->app));
    if (app_scene(d->app)->overflowed) {
        fail_msg("The scene ran out of room: %.500s", desk_words(d));
    }
    while (app_take_damage(d->app, &area)) {
        if (d->mirror.pixels != NULL) {
            desk_paint_area(d, d->mirror, rect_overlap(area, app_layout(d->app)->client));
        }
        d->damage = rect_span(d->damage, area);
    }
    const request asked = app_take_request(d->app);
    d->request = asked.kind != REQUEST_NONE ? asked : d->request;
}

static void forget_output(desk *d)
{
    d->announced.text[0] = '\0';
    d->damage = (rect){0};
}

bool desk_input(desk *d, input_event event)
{
    forget_output(d);
    const bool used = app_input(d->app, &event);
    desk_refresh(d);
    return used;
}

void desk_key(desk *d, keystroke key)
{
    desk_input(d, (input_event){INPUT_KEY, .key = key});
}

void desk_act(desk *d, action_id id)
{
    forget_output(d);
    action_run(d->app, id, action_table[id].value);
    desk_refresh(d);
}

/* The window is woken when writing starts or stops failing. */
static void let_time_pass(desk *d)
{
    const write_health before = storage_file_health(d->storage);

    memory_storage_work(d->storage);
    const write_health after = storage_file_health(d->storage);
    if (after.alarms != before.alarms || after.failing != before.failing) {
        desk_refresh(d);
    }
}

void desk_run_task(desk *d)
{
    assert_true(d->waiting_count > 0);
    task *t = d->waiting[0];
    memmove(d->waiting, d->waiting + 1, (size_t)--d->waiting_count * sizeof(task *));
    task_run(t);
    task_finish(t);
    desk_refresh(d);
}

void desk_run_tasks(desk *d)
{
    for (int rounds_left = 100000; d->waiting_count > 0; rounds_left--) {
        assert_true(rounds_left > 0);
        desk_run_task(d);
    }
    let_time_pass(d);
}

void desk_wait(desk *d, int ms)
{
    for (int due_ms = app_next_tick_ms(d->app); due_ms >= 0 && max_int(due_ms, 1) <= ms;
         due_ms = app_next_tick_ms(d->app)) {
        d->now_ms += max_int(due_ms, 1);
        ms -= max_int(due_ms, 1);
        app_input(d->app, &(input_event){.kind = INPUT_TICK});
        memory_storage_work(d->storage);
        desk_refresh(d);
    }
    d->now_ms += ms;
}

void desk_resize(desk *d, point client, bool fixed)
{
    d->window.client = rect_sized(d->window.client.left, d->window.client.top, client.x, client.y);
    d->window.fixed = fixed;
    desk_input(d, (input_event){.kind = INPUT_WINDOW_CHANGED});
}

static point middle_of(rect box)
{
    return (point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

point desk_point(const desk *d, int cell)
{
    return middle_of(layout_cell(app_layout(d->app), cell));
}

static void use_button(desk *d, char verb, point at)
{
    static const char verbs[] = "LRMSClrm";
    const int index = (int)(strchr(verbs, verb) - verbs);
    const int button = index < 5 ? index * (index < 3) : index - 5;

    desk_input(d,
               (input_event){index < 5 ? INPUT_PRESS : INPUT_RELEASE, at, (mouse_button)button,
                             .key = verb == 'S' ? WITH_SHIFT : (verb == 'C' ? WITH_CONTROL : 0)});
}

void desk_mouse(desk *d, const char *script)
{
    static point at;

    for (const char *c = script; *c != '\0'; c += strspn(c, " ")) {
        const char verb = *c++;
        const point before = at;
        char *end = NULL;
        if (*c >= '0' && *c <= '9') {
            at = desk_point(d, (int)strtol(c, &end, 10));
            c = end;
        } else if (*c == 'f' || *c == '-') {
            at = *c++ == 'f'
                     ? middle_of(app_layout(d->app)->items[app_scene(d->app)->board_item - 2])
                     : (point){2, 2};
        }
        if (verb == '>' || !point_equal(before, at)) {
            desk_input(d, (input_event){INPUT_MOVE, .at = at});
        }
        if (verb != '>') {
            use_button(d, verb, at);
        }
    }
}

void desk_click(desk *d, int cell)
{
    use_button(d, 'L', desk_point(d, cell));
    use_button(d, 'l', desk_point(d, cell));
}

void desk_clear_board(desk *d)
{
    const ms_game *board = desk_game(d);

    for (int cell = 0; cell < ms_cell_count(board->view.size) && board->phase < MS_WON; cell++) {
        if (!board->layout.mines[cell] && board->view.cells[cell] == MS_COVERED) {
            desk_click(d, cell);
        }
    }
}

static int find(const desk *d, const char *text, bool pressable)
{
    const scene *s = app_scene(d->app);
    const int front = pressable ? scene_front(s) : ROOT_ITEM;

    /* Exactly these words come before any that only hold them. */
    for (int exact = 1; exact >= 0; exact--) {
        for (int i = front; i < s->items[front].end; i++) {
            const item *it = &s->items[i];
            const phrase spoken = speech_item(s, app_language(d->app), i);
            const char *shown = it->text != NULL ? it->text : "";
            const bool says =
                exact ? strcmp(shown, text) == 0 || strcmp(spoken.text, text) == 0
                      : strstr(shown, text) != NULL || strstr(spoken.text, text) != NULL;
            const bool takes =
                (item_can_be_pressed(it) && it->kind != ITEM_TABLE && it->look != LOOK_PLACE) ||
                it->kind == ITEM_TABLE_ROW || it->kind == ITEM_FIELD;
            if (says && (pressable ? takes : it->look != LOOK_PLACE)) {
                return i;
            }
        }
    }
    return NO_ITEM;
}

int desk_find(const desk *d, const char *text)
{
    return find(d, text, false);
}

const item *desk_control(const desk *d, const char *text)
{
    const int index = find(d, text, true);

    if (index == NO_ITEM) {
        fail_msg("Nothing to press says \"%s\" in: %s", text, desk_words(d));
    }
    return &app_scene(d->app)->items[max_int(ROOT_ITEM, index)];
}

void desk_click_item(desk *d, const item *it, keystroke modifiers)
{
    const scene *s = app_scene(d->app);
    const layout *l = app_layout(d->app);
    const item_id id = it->id;

    for (int tries = 0;
         tries < 4 && scrolling_show(d->app, scene_find(s, id), l->items[scene_find(s, id)]);
         tries++) {
        desk_refresh(d);
    }
    const point at =
        middle_of(rect_overlap(l->items[scene_find(s, id)], l->clips[scene_find(s, id)]));
    desk_input(d, (input_event){INPUT_PRESS, at, MOUSE_LEFT, .key = modifiers});
    desk_input(d, (input_event){INPUT_RELEASE, at, MOUSE_LEFT, .key = modifiers});
}

void desk_press(desk *d, const char *text)
{
    desk_click_item(d, desk_control(d, text), 0);
}

void desk_choose(desk *d, const char *chooser, const char *option)
{
    const scene *s = app_scene(d->app);

    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        if (it->look == LOOK_CHOOSER &&
            strcmp(it->detail != NULL ? it->detail : it->text, chooser) == 0) {
            desk_click_item(d, it, 0);
            desk_press(d, option);
            return;
        }
    }
    fail_msg("There is no chooser of \"%s\" in: %s", chooser, desk_words(d));
}

void desk_go(desk *d, action_id place)
{
    const scene *s = app_scene(d->app);

    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        if (it->look == LOOK_PLACE && it->action == (int)place) {
            desk_click_item(d, it, 0);
            return;
        }
    }
    fail_msg("There is no rail in: %s", desk_words(d));
}

const item *desk_focused(const desk *d)
{
    const scene *s = app_scene(d->app);
    return &s->items[max_int(ROOT_ITEM, s->focused_row != NO_ITEM ? s->focused_row : s->focused)];
}

void desk_type(desk *d, const char *text)
{
    assert_int_equal(desk_focused(d)->kind, ITEM_FIELD);
    forget_output(d);
    app_set_typed(d->app, text);
    desk_refresh(d);
}

bool desk_has(const desk *d, item_layer layer)
{
    return app_scene(d->app)->layers[layer] != NO_ITEM;
}

const char *desk_words(const desk *d)
{
    static char all[SCENE_BYTES];
    const scene *s = app_scene(d->app);
    size_t used = 0;

    all[0] = '\0';
    for (int i = 0; i < s->item_count && used + sizeof(phrase) + 4 < sizeof all; i++) {
        const phrase words = speech_item(s, app_language(d->app), i);
        if (words.text[0] != '\0' && s->items[i].look != LOOK_PLACE &&
            role_of(s, &s->items[i]) != ROLE_TABS && s->items[i].kind < ITEM_COUNTER) {
            used += (size_t)snprintf(all + used, sizeof all - used, "%s | ", words.text);
        }
    }
    return all;
}

void desk_choose_file(desk *d, const char *name)
{
    const request asked = d->request;

    assert_true(asked.kind >= REQUEST_FOLDER);
    d->request.kind = REQUEST_NONE;
    desk_input(d, (input_event){.kind = INPUT_DIALOG_OPENED});
    desk_input(d, (input_event){.kind = INPUT_DIALOG_CLOSED});
    app_answer_request(d->app, &asked, name);
    desk_refresh(d);
}

typedef struct {
    desk *desk;
    canvas canvas;
} label_target;

/* A stripe as large as the text, in a colour that any change to it would change. */
static void draw_label(void *context, const label *l, rect clip)
{
    const label_target *target = context;
    const bool wraps = l->style == LABEL_WRAPPED;
    const point size = target->desk->app->host.measure_text(target->desk, l->font, l->text,
                                                            wraps ? rect_width(l->box) : 0);
    const int slack = rect_width(l->box) - size.x;

    if (size.y > rect_height(l->box) + 1 || slack < 0) {
        fail_msg("\"%s\" does not fit its label in: %s", l->text, desk_words(target->desk));
    }
    canvas_fill(
        canvas_clip(target->canvas, clip),
        rect_sized(l->box.left +
                       (l->style == LABEL_RIGHT ? slack : slack / 2 * (l->style == LABEL_CENTRED)),
                   l->box.top + !wraps * (rect_height(l->box) - size.y) / 2, size.x, size.y - 1),
        (colour)hash_text(l->ink + l->font, l->text) & 0xFFFFFF);
}

void desk_paint_area(desk *d, canvas whole, rect area)
{
    label_target target = {d, canvas_clip(whole, area)};

    if (!rect_is_empty(target.canvas.area)) {
        app_paint(d->app, target.canvas, draw_label, &target);
    }
}

canvas desk_paint(desk *d)
{
    const rect client = app_layout(d->app)->client;
    const canvas c = {calloc((size_t)client.right * (size_t)client.bottom + 1, sizeof(colour)),
                      client.right, client, NULL};

    assert_non_null(c.pixels);
    desk_paint_area(d, c, client);
    return c;
}

void desk_open_sample(desk *d, const char *name)
{
    ms_buffer bytes = read_whole(FIXTURES "/samples", name);

    desk_put_file(name, buffer_bytes(&bytes));
    ms_buffer_free(&bytes);
    app_open_file(d->app, name);
    desk_refresh(d);
    desk_run_tasks(d);
}

int desk_listed(const desk *d, listed_game *last)
{
    static char player[MS_NAME_BYTES];
    const game_index *index = library_index(app_library(d->app));
    int count = 0;

    const listed_game *rows = game_index_rows(index, &count);
    *last = count > 0 ? rows[count - 1] : (listed_game){.player = ""};
    snprintf(player, sizeof player, "%s", last->player);
    last->player = player;
    return count;
}

const game_record *desk_record(const desk *d)
{
    return activity_board(stack_top(d->app)).record;
}

const ms_game *desk_game(const desk *d)
{
    const match *m = activity_board(stack_top(d->app)).match;
    return m != NULL ? &match_play(m)->game : app_scene(d->app)->board.game;
}
