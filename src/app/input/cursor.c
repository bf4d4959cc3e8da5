#include "app/input/cursor.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/focus.h"
#include "view/speech.h"

enum { FAR = MS_MAX_SIDE, PAGE_LINE_DIP = 60 };

void cursor_go_to(app *a, int cell)
{
    if (cell < 0 || cell >= ms_cell_count(scene_size(&a->scene))) {
        return;
    }
    a->focus = (item_name){a->scene.is_page, ITEM_BOARD, ACTION_NONE, 0, 0};
    a->cursor_shown = true;
    stack_top(a)->cursor = cell;
    reveal_cells(a, cell, cell);
}

void feed_board(app *a, ms_event event)
{
    activity *top = stack_top(a);

    if (top->kind->feed != NULL && top->screen == a->scene.screen) {
        top->kind->feed(top, event);
    }
}

void move_on_cell(app *a, ms_event_kind kind, int cell)
{
    const ms_view *view = scene_view(&a->scene);

    if (a->scene.board.hidden) {
        action_run(a, ACTION_PAUSE, 0);
    } else if (a->scene.board.takes_moves) {
        const bool chords = kind == MS_EVENT_OPEN && ms_is_open(view->cells[cell]);
        feed_board(a, ms_event_on_cell(view->size, chords ? MS_EVENT_CHORD : kind, cell, 0));
    } else if (a->scene.board.click_action != ACTION_NONE) {
        action_run(a, (action_id)a->scene.board.click_action, a->scene.board.click_value + cell);
    } else {
        remark(a, TR(a->language, "This board takes no moves now."));
    }
}

static void move_on_page(app *a, cursor_step step, point by)
{
    const layout *l = &a->display.layout;
    const int line = ruler_px(&a->display.ruler, PAGE_LINE_DIP);
    point *scroll = &stack_top(a)->scroll;
    const int before = scroll->y;

    if (step >= CURSOR_ROW_START) {
        scroll->y = by.x < 0 ? 0 : l->scroll_limit.y;
    } else if (step >= CURSOR_PAGE_UP) {
        scroll->y += (by.y < 0 ? -1 : 1) * (rect_height(l->client) - line);
    } else if (a->scene.focused == NO_ITEM) {
        action_run(a, ACTION_NEXT_BUTTON, 1);
        return;
    } else if (focus_towards(a, by)) {
        return;
    } else {
        scroll->y += by.y * line;
    }
    if (clamp_int(scroll->y, 0, l->scroll_limit.y) == before) {
        announce(a, TR(a->language, "Edge of the page."));
    }
}

static void step_cursor(app *a, int step)
{
    const layout *l = &a->display.layout;
    const ms_size size = l->size;
    const int page = max_int(1, rect_height(l->viewport) / l->cell_px);
    const point steps[] = {{-1, 0},   {1, 0},   {0, -1},      {0, 1},     {-1, -1},
                           {1, -1},   {-1, 1},  {1, 1},       {0, -page}, {0, page},
                           {-FAR, 0}, {FAR, 0}, {-FAR, -FAR}, {FAR, FAR}};
    const int from = stack_top(a)->cursor;

    if (a->scene.is_page && a->scene.board.cursor == MS_NO_CELL) {
        move_on_page(a, (cursor_step)step, steps[step]);
        return;
    }
    const int to = ms_cell_at(size, clamp_int(from % size.width + steps[step].x, 0, size.width - 1),
                              clamp_int(from / size.width + steps[step].y, 0, size.height - 1));
    if (a->scene.board.hidden) {
        announce(a, TR(a->language, "Paused"));
        return;
    }
    if (to == from && a->cursor_shown && !a->focus.set) {
        announce(a, TR(a->language, "Edge of the board."));
    }
    cursor_go_to(a, to);
}

static bool has_board(const app *a)
{
    return scene_view(&a->scene) != NULL;
}

const action_handler move_cursor = {.choose = step_cursor, .board = BOARD_STEP};

static void act_at_cursor(app *a, int kind)
{
    const scene_board *b = &a->scene.board;
    const bool pointed =
        app_setting(a, SETTING_KEYS_FOLLOW_POINTER) && b->hovered_cell != MS_NO_CELL;
    const int cell = pointed ? b->hovered_cell : stack_top(a)->cursor;
    /* A stray key must not open a cell under a cursor that the player cannot see. */
    const bool aimed =
        pointed || a->cursor_shown || b->hidden || (b->game != NULL && !b->game->dealt);

    if (b->hidden && kind == MS_EVENT_MARK) {
        announce(a, TR(a->language, "Paused"));
        return;
    }
    if (a->scene.is_page && b->cursor == MS_NO_CELL) {
        cursor_go_to(a, cell);
        return;
    }
    if (!pointed && !b->hidden) {
        cursor_go_to(a, cell);
    }
    if (aimed) {
        move_on_cell(a, (ms_event_kind)kind, cell);
    }
}

const action_handler act_on_cell = {
    .choose = act_at_cursor, .board = BOARD_ACT, .enabled = has_board};

static void ask_cell(app *a)
{
    ask_dialog(a, "go_to");
}

const action_handler go_to_cell = {.run = ask_cell, .enabled = has_board};

static void speak_counters(app *a)
{
    announce(a, speech_counters(&a->scene, a->language).text);
}

static bool has_counters(const app *a)
{
    return has_board(a) && !a->scene.is_page;
}

const action_handler say_counters = {.run = speak_counters, .enabled = has_counters};
