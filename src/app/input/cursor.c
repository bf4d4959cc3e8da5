#include "app/input/cursor.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/focus.h"
#include "app/input/scrolling.h"
#include "view/speech.h"

enum { FAR = MS_MAX_SIDE, LIST_PAGE_OPTIONS = 10, PAGE_LINE_DIP = 60 };

void cursor_go_to(app *a, int cell)
{
    if (cell < 0 || cell >= ms_cell_count(scene_size(&a->scene))) {
        return;
    }
    focus_item(a, a->scene.board_item);
    stack_top(a)->cursor = cell;
    reveal_cells(a, cell, cell);
}

int explored_cell(const app *a)
{
    if (a->pointed_cell != MS_NO_CELL &&
        (a->device == DEVICE_MOUSE || (a->device == DEVICE_TOUCH && a->pen_hovers))) {
        return a->pointed_cell;
    }
    return a->cursor_shown ? stack_top(a)->cursor : MS_NO_CELL;
}

ms_size cursor_board_size(const app *a)
{
    return scene_size(&a->scene);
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
    } else if (a->scene.board.click != NULL) {
        a->scene.board.click(stack_top(a), cell);
    } else {
        remark(a, TR(a->language, "This board takes no moves now."));
    }
}

/* By so many options, or to the end. */
static void move_in_list(app *a, int sign, int options)
{
    const scene *s = &a->scene;
    const int list = s->layers[LAYER_LIST];

    for (int i = s->focused + sign; options > 0 && i > list && i < s->items[list].end; i += sign) {
        if (item_takes_focus(&s->items[i])) {
            focus_item(a, i);
            options--;
        }
    }
}

static void move_on_page(app *a, cursor_step step, point by)
{
    const scene *s = &a->scene;
    const int line = ruler_px(&a->display.ruler, PAGE_LINE_DIP);
    const bool on_text = s->focused != NO_ITEM && s->items[s->focused].scrolls;
    const int sign = clamp_int(step >= CURSOR_ROW_START ? by.x : by.y, -1, 1);
    int distance = line;

    if (step >= CURSOR_PAGE_UP && s->layers[LAYER_LIST] != NO_ITEM) {
        move_in_list(a, sign, step >= CURSOR_ROW_START ? MAX_ITEMS : LIST_PAGE_OPTIONS);
        return;
    }
    if (step >= CURSOR_PAGE_UP) {
        const scroller *sc = scrolling_around(a, s->focused);
        distance = sc == NULL
                       ? 0
                       : (step >= CURSOR_ROW_START ? sc->limit.y : rect_height(sc->view) * 7 / 8);
    } else if (s->focused == NO_ITEM) {
        action_run(a, ACTION_NEXT_BUTTON, 1);
        return;
    } else if (!on_text && focus_towards(a, by)) {
        return;
    }
    if (!scrolling_by(a, s->focused, (point){0, sign * distance})) {
        announce(a, TR(a->language, "Edge of the page."));
    }
}

bool moves_among_items(const scene *s)
{
    const item *it = &s->items[max_int(ROOT_ITEM, s->focused)];

    return !focus_is_on_board(s) && (s->kind == SCREEN_PAGE || scene_front(s) != ROOT_ITEM ||
                                     it->scrolls || it->look == LOOK_PLACE);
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

    if (moves_among_items(&a->scene)) {
        move_on_page(a, (cursor_step)step, steps[step]);
        return;
    }
    const int to = ms_cell_at(size, clamp_int(from % size.width + steps[step].x, 0, size.width - 1),
                              clamp_int(from / size.width + steps[step].y, 0, size.height - 1));
    if (a->scene.board.hidden) {
        announce(a, TR(a->language, "Paused"));
        return;
    }
    if (to == from && a->cursor_shown && a->focus == 0) {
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
    if (a->scene.kind == SCREEN_PAGE && b->cursor == MS_NO_CELL) {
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

static void speak_counters(app *a)
{
    const scene *s = &a->scene;

    /* A reader gives a row or column only when that changes, so this is how to hear both. */
    announce(a, text_sentences(a->language, speech_counters(s, a->language).text,
                               s->board.cursor != MS_NO_CELL
                                   ? speech_cell(s, a->language, s->board.cursor).text
                                   : "")
                    .text);
}

static bool has_counters(const app *a)
{
    return has_board(a) && a->scene.kind != SCREEN_PAGE;
}

const action_handler say_counters = {.run = speak_counters, .enabled = has_counters};
