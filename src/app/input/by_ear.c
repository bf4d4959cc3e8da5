/* The keys that read the board and jump about it. They know only the scene, so they work in every
 * activity, and tell no more than the picture does. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/core/state.h"
#include "app/input/cursor.h"
#include "app/input/reading.h"
#include "view/speech.h"

#include <stdlib.h>

typedef bool (*cell_test)(const app *a, int cell);

static bool shows_board(const app *a)
{
    return scene_view(&a->scene) != NULL;
}

/* Says so if it is. */
static bool is_paused(const app *a)
{
    announce(a, a->scene.board.hidden ? TR(a->language, "Paused") : "");
    return a->scene.board.hidden;
}

static void speak_neighbours(app *a)
{
    if (!is_paused(a)) {
        cursor_go_to(a, stack_top(a)->cursor);
        announce(a, reading_neighbours(&a->scene, a->language, stack_top(a)->cursor).text);
    }
}

const action_handler read_neighbours = {
    .board = BOARD_FIND, .run = speak_neighbours, .enabled = shows_board};

static void speak_line(app *a, int column)
{
    if (!is_paused(a)) {
        cursor_go_to(a, stack_top(a)->cursor);
        announce(a, reading_line(&a->scene, a->language, stack_top(a)->cursor, column).text);
    }
}

const action_handler read_line = {
    .board = BOARD_FIND, .choose = speak_line, .enabled = shows_board};

/* In reading order and round the ends, with `from` itself last. MS_NO_CELL if none passes. */
static int find_cell(const app *a, int from, int direction, cell_test passes)
{
    const int count = ms_cell_count(scene_size(&a->scene));

    for (int step = 1; step <= count; step++) {
        const int cell = (from + step * direction + count) % count;
        if (passes(a, cell)) {
            return cell;
        }
    }
    return MS_NO_CELL;
}

/* A screen reader names the cell that gains the focus, but not one that has it already. */
static void jump(app *a, int cell, const char *more)
{
    const bool stays = cell == a->scene.board.cursor;

    a->remark.text[0] = '\0';
    cursor_go_to(a, cell);
    announce(a, text_fields(a->language,
                            stays ? speech_cell(&a->scene, a->language, cell).text : "", more)
                    .text);
}

/* A cursor that does not show yet has not visited its own cell. */
static int search_start(const app *a, int cell, int direction)
{
    return a->scene.board.cursor == MS_NO_CELL ? cell - direction : cell;
}

static bool touch(const app *a, int cell, int other)
{
    const int width = scene_size(&a->scene).width;
    return abs(cell % width - other % width) <= 1 && abs(cell / width - other / width) <= 1;
}

/* The number under the cursor, or else the one that it is going round, or MS_NO_CELL. */
static int number_in_hand(const app *a)
{
    const activity *top = stack_top(a);

    if (reading_is_number(&a->scene, top->cursor)) {
        return top->cursor;
    }
    return top->anchor < ms_cell_count(scene_size(&a->scene)) &&
                   reading_is_number(&a->scene, top->anchor) && touch(a, top->anchor, top->cursor)
               ? top->anchor
               : MS_NO_CELL;
}

static bool is_unfinished(const app *a, int cell)
{
    return reading_is_unfinished(&a->scene, cell);
}

static bool is_covered(const app *a, int cell)
{
    return reading_is_covered(&a->scene, cell);
}

static void go_to_number(app *a, int direction)
{
    if (is_paused(a)) {
        return;
    }
    const int cursor = stack_top(a)->cursor;
    const int from = number_in_hand(a) != MS_NO_CELL ? number_in_hand(a) : cursor;
    const int number = find_cell(a, search_start(a, from, direction), direction, is_unfinished);
    if (number != MS_NO_CELL) {
        stack_top(a)->anchor = number;
        jump(a, number, reading_needs(&a->scene, a->language, number).text);
        return;
    }
    /* What is left, if anything, is walled in by flags. */
    const int covered = find_cell(a, search_start(a, cursor, direction), direction, is_covered);
    if (covered != MS_NO_CELL) {
        jump(a, covered, "");
    }
    remark(a, TR(a->language, "No number is unfinished."));
}

const action_handler jump_to_number = {
    .board = BOARD_FIND, .choose = go_to_number, .enabled = shows_board};

static bool is_covered_neighbour(const app *a, int cell)
{
    return touch(a, stack_top(a)->anchor, cell) && is_covered(a, cell);
}

/* From the number itself it starts with the first that reading_needs names, or else the last. */
static void go_to_covered(app *a, int direction)
{
    if (is_paused(a)) {
        return;
    }
    activity *top = stack_top(a);
    const int number = number_in_hand(a);
    if (number == MS_NO_CELL) {
        remark(a, TR(a->language, "Go to a number first."));
        return;
    }
    top->anchor = number;
    const int edge = direction > 0 ? -1 : ms_cell_count(scene_size(&a->scene));
    const int cell =
        find_cell(a, top->cursor == number ? edge : top->cursor, direction, is_covered_neighbour);
    if (cell != MS_NO_CELL) {
        jump(a, cell, "");
    } else {
        remark(a, TR(a->language, "This number has no covered cell left."));
    }
}

const action_handler jump_to_covered = {
    .board = BOARD_FIND, .choose = go_to_covered, .enabled = shows_board};

static bool is_marked(const app *a, int cell)
{
    const cell_look look = scene_cell(&a->scene, cell);
    return look.outlined || look.highlight != HIGHLIGHT_NONE;
}

static void go_to_marked(app *a, int direction)
{
    if (is_paused(a)) {
        return;
    }
    const int cell =
        find_cell(a, search_start(a, stack_top(a)->cursor, direction), direction, is_marked);
    if (cell != MS_NO_CELL) {
        /* A screen reader may be set not to read a cell's description. */
        jump(a, cell, speech_cell_detail(&a->scene, a->language, cell).text);
    } else {
        remark(a, TR(a->language, "No cell is marked."));
    }
}

const action_handler jump_to_marked = {
    .board = BOARD_FIND, .choose = go_to_marked, .enabled = shows_board};
