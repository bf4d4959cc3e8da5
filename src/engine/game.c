#include "minesweeper/game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

ms_status ms_game_init(ms_game *game, ms_size size, ms_rule rule, uint64_t seed)
{
    ms_game fresh = {.rule = rule, .seed = seed};
    ms_status status = ms_view_init(&fresh.view, size);

    if (status == MS_OK) {
        status = ms_layout_init(&fresh.layout, size);
    }
    if (status == MS_OK) {
        fresh.numbers = malloc((size_t)ms_cell_count(size));
        fresh.changed = malloc((size_t)ms_cell_count(size) * sizeof *fresh.changed);
        status = fresh.numbers != NULL && fresh.changed != NULL ? MS_OK : MS_NO_MEMORY;
    }
    if (status != MS_OK) {
        ms_game_free(&fresh);
        return status;
    }
    ms_game_restart(&fresh, false);
    *game = fresh;
    return MS_OK;
}

void ms_game_free(ms_game *game)
{
    ms_view_free(&game->view);
    ms_layout_free(&game->layout);
    free(game->numbers);
    free(game->changed);
    *game = (ms_game){0};
}

static void finish_dealing(ms_game *game)
{
    ms_layout_numbers(&game->layout, game->numbers);
    game->dealt = true;
}

void ms_game_set_layout(ms_game *game, const ms_layout *layout)
{
    assert(game->phase == MS_READY && ms_size_equal(game->view.size, layout->size));
    memcpy(game->layout.mines, layout->mines, (size_t)ms_cell_count(layout->size));
    finish_dealing(game);
}

void ms_game_toggle_mines(ms_game *game, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++) {
        game->layout.mines[cells[i]] ^= 1;
    }
    finish_dealing(game);
}

void ms_game_restart(ms_game *game, bool marks)
{
    const int cells = ms_cell_count(game->view.size);

    memset(game->view.cells, MS_COVERED, (size_t)cells);
    game->marks = marks;
    game->phase = MS_READY;
    game->flags = 0;
    game->safe_left = cells - game->view.size.mines;
    game->first_cell = MS_NO_CELL;
    game->changed_count = 0;
}

static void change(ms_game *game, int cell, uint8_t state)
{
    game->flags += (state == MS_FLAG) - (game->view.cells[cell] == MS_FLAG);
    game->view.cells[cell] = state;
    game->changed[game->changed_count++] = (uint16_t)cell;
}

static bool can_open(const ms_game *game, int cell)
{
    return game->view.cells[cell] == MS_COVERED || game->view.cells[cell] == MS_QUESTION;
}

static void uncover(ms_game *game, int cell)
{
    if (!can_open(game, cell)) {
        return;
    }
    if (game->numbers[cell] == MS_MINE) {
        change(game, cell, MS_EXPLODED);
        game->phase = MS_LOST;
    } else {
        change(game, cell, game->numbers[cell]);
        game->safe_left--;
    }
}

void ms_game_set_up(ms_game *game, const uint8_t *cells)
{
    assert(game->dealt && game->phase == MS_READY);
    for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
        if (cells[cell] == MS_FLAG) {
            change(game, cell, MS_FLAG);
        } else if (ms_is_open(cells[cell]) && game->numbers[cell] != MS_MINE) {
            uncover(game, cell);
            game->phase = game->safe_left == 0 ? MS_WON : MS_PLAYING;
        }
    }
    game->changed_count = 0;
}

static void uncover_neighbours(ms_game *game, int cell)
{
    int around[8];
    const int count = ms_neighbours(game->view.size, cell, around);
    for (int i = 0; i < count; i++) {
        uncover(game, around[i]);
    }
}

/* The list of changed cells doubles as the flood fill's queue. */
static void spread_from_zeros(ms_game *game)
{
    for (int next = 0; next < game->changed_count; next++) {
        if (game->view.cells[game->changed[next]] == 0) {
            uncover_neighbours(game, game->changed[next]);
        }
    }
    if (game->phase != MS_LOST && game->safe_left == 0) {
        game->phase = MS_WON;
    }
}

static ms_status open_cell(ms_game *game, int cell)
{
    if (!can_open(game, cell)) {
        return MS_OK;
    }
    if (!game->dealt) {
        if (game->rule == MS_RULE_NO_GUESS) {
            return MS_NOT_DEALT;
        }
        ms_random random = ms_random_from_seed(game->seed);
        ms_layout_deal(&game->layout, game->rule, cell, &random);
        finish_dealing(game);
    }
    if (game->phase == MS_READY) {
        game->phase = MS_PLAYING;
        game->first_cell = cell;
    }
    uncover(game, cell);
    spread_from_zeros(game);
    return MS_OK;
}

static void chord(ms_game *game, int cell)
{
    const int number = game->view.cells[cell];
    int around[8];
    const int count = ms_neighbours(game->view.size, cell, around);
    int flags = 0;

    for (int i = 0; i < count; i++) {
        flags += game->view.cells[around[i]] == MS_FLAG;
    }
    if (number == 0 || number == flags) {
        uncover_neighbours(game, cell);
        spread_from_zeros(game);
    }
}

static void mark(ms_game *game, int cell)
{
    const uint8_t state = game->view.cells[cell];

    if (state == MS_COVERED) {
        change(game, cell, MS_FLAG);
    } else if (state == MS_FLAG && game->marks) {
        change(game, cell, MS_QUESTION);
    } else if (!ms_is_open(state)) {
        change(game, cell, MS_COVERED);
    }
}

ms_status ms_game_apply(ms_game *game, ms_move move)
{
    const bool takes_cell = move.kind != MS_MOVE_NONE && move.kind != MS_MOVE_SWITCH_MARKS;

    game->changed_count = 0;
    if (takes_cell && (move.cell < 0 || move.cell >= ms_cell_count(game->view.size))) {
        return MS_OFF_BOARD;
    }
    if (game->phase >= MS_WON) {
        return MS_OK;
    }
    switch (move.kind) {
    case MS_MOVE_OPEN:
        return open_cell(game, move.cell);
    case MS_MOVE_MARK:
        mark(game, move.cell);
        break;
    case MS_MOVE_CHORD:
        chord(game, move.cell);
        break;
    case MS_MOVE_FLAG:
        if (can_open(game, move.cell)) {
            change(game, move.cell, MS_FLAG);
        }
        break;
    case MS_MOVE_SWITCH_MARKS:
        game->marks = !game->marks;
        break;
    case MS_MOVE_NONE:
        break;
    }
    return MS_OK;
}

ms_cell_state ms_game_shown(const ms_game *game, int cell)
{
    const ms_cell_state state = game->view.cells[cell];

    if (game->phase < MS_WON || ms_is_open(state) || state == MS_EXPLODED) {
        return state;
    }
    if (game->phase == MS_WON) {
        return MS_FLAG;
    }
    if (game->layout.mines[cell]) {
        return state == MS_FLAG ? MS_FLAG : MS_MINE;
    }
    return state == MS_FLAG ? MS_WRONG_FLAG : state;
}

int ms_game_mines_left(const ms_game *game)
{
    return game->phase == MS_WON ? 0 : game->view.size.mines - game->flags;
}

void ms_game_view_before_move(const ms_game *game, ms_view *before)
{
    memcpy(before->cells, game->view.cells, (size_t)ms_cell_count(game->view.size));
    for (int i = 0; i < game->changed_count; i++) {
        before->cells[game->changed[i]] = MS_COVERED;
    }
}
