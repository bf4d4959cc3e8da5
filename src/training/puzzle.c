#include "training/puzzle.h"

#include "generator/stall.h"

#include <stdlib.h>

/* A piece is tried at this many places, up to SHIFT cells off centre. */
enum { PLACES = 6, SHIFT = 1, NEAR = 2 };

static ms_status take_position(const ms_game *game, exercise *e)
{
    const ms_status status = ms_layout_copy(&e->layout, &game->layout);

    return status == MS_OK ? ms_view_copy(&e->view, &game->view) : status;
}

/* Takes away every mark but the provable flags. The key cell's flag goes too. */
static ms_status keep_proved_flags(ms_solver *solver, exercise *e, bool *key_is_certain)
{
    const int cells = ms_cell_count(e->view.size);
    double *risk = malloc((size_t)cells * sizeof *risk);
    const ms_status status =
        risk != NULL ? ms_solve(solver, &e->view, &(ms_odds){.risk = risk}) : MS_NO_MEMORY;

    for (int cell = 0; cell < cells && status == MS_OK; cell++) {
        uint8_t *shown = &e->view.cells[cell];
        if (!ms_is_open(*shown) && (*shown != MS_FLAG || risk[cell] != 1 || cell == e->key_cell)) {
            *shown = MS_COVERED;
        }
    }
    *key_is_certain = status == MS_OK && e->view.cells[e->key_cell] == MS_COVERED &&
                      (risk[e->key_cell] == 0 || risk[e->key_cell] == 1);
    free(risk);
    return status;
}

/* Makes the moves that a number allows by itself: only a zero's, or all. */
static bool play_number(ms_game *game, int cell, bool only_zeros)
{
    const int number = game->view.cells[cell];
    int around[8];
    const int count = ms_neighbours(game->view.size, cell, around);
    int unopened = 0;
    bool moved = false;

    if (!ms_is_open(number) || (only_zeros && number > 0)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        unopened += !ms_is_open(game->view.cells[around[i]]);
    }
    for (int i = 0; i < count && unopened == number; i++) {
        ms_game_apply(game, (ms_move){MS_MOVE_FLAG, around[i]});
        moved = moved || game->changed_count > 0;
    }
    ms_game_apply(game, (ms_move){MS_MOVE_CHORD, cell});
    return moved || game->changed_count > 0;
}

static ms_status play_out(exercise *e, bool only_zeros)
{
    const int cells = ms_cell_count(e->view.size);
    ms_game game;
    const ms_status status = exercise_begin(e, &game);

    if (status != MS_OK) {
        return status;
    }
    for (bool moved = true; moved;) {
        moved = false;
        for (int cell = 0; cell < cells; cell++) {
            moved = play_number(&game, cell, only_zeros) || moved;
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        e->view.cells[cell] = game.view.cells[cell];
    }
    ms_game_free(&game);
    return MS_OK;
}

static int place_side(int length, int key, ms_random *random, int *side)
{
    const int first = key - PUZZLE_SIDE / 2 - SHIFT + ms_random_below(random, 2 * SHIFT + 2);

    *side = length < PUZZLE_SIDE ? length : PUZZLE_SIDE;
    return first < 0 ? 0 : first > length - *side ? length - *side : first;
}

/* The numbers along the cut are stale until play_out counts them again. */
static ms_status cut(const exercise *whole, ms_random *random, exercise *piece)
{
    const ms_size from = whole->view.size;
    const int key_x = whole->key_cell % from.width;
    const int key_y = whole->key_cell / from.width;
    ms_size size = {0};
    const int left = place_side(from.width, key_x, random, &size.width);
    const int top = place_side(from.height, key_y, random, &size.height);
    ms_status status = ms_layout_init(&piece->layout, size);

    status = status == MS_OK ? ms_view_init(&piece->view, size) : status;
    for (int cell = 0; cell < ms_cell_count(size) && status == MS_OK; cell++) {
        const int source = ms_cell_at(from, left + cell % size.width, top + cell / size.width);
        piece->layout.mines[cell] = whole->layout.mines[source];
        piece->view.cells[cell] = whole->view.cells[source];
        size.mines += whole->layout.mines[source];
    }
    piece->layout.size = piece->view.size = size;
    piece->pattern = whole->pattern;
    piece->key_cell = ms_cell_at(size, key_x - left, key_y - top);
    return status == MS_OK && ms_size_check(size) != MS_OK ? MS_NO_SUCH_BOARD : status;
}

/* Moves the key to the nearest cell that has the pattern, if one is near. */
static ms_status find_pattern(ms_solver *solver, exercise *e, bool *found)
{
    const int width = e->view.size.width;
    const int key = e->key_cell;
    ms_pattern_table table;
    const ms_status status = ms_patterns_find(solver, &e->view, &table);
    int nearest = 2 * NEAR + 1;

    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < table.count; i++) {
        const int cell = table.rows[i].cell;
        const int distance = abs(cell % width - key % width) + abs(cell / width - key / width);
        if (table.rows[i].pattern == e->pattern && distance < nearest) {
            nearest = distance;
            e->key_cell = cell;
            *found = true;
        }
    }
    ms_pattern_table_free(&table);
    return MS_OK;
}

/* `tidy` also plays what single numbers settle, so that the piece offers no easier answer. */
static ms_status try_piece(ms_solver *solver, const exercise *whole, bool tidy, ms_random *random,
                           exercise *piece, bool *found)
{
    bool certain = false;
    ms_status status = cut(whole, random, piece);

    status = status == MS_OK ? play_out(piece, true) : status;
    status = status == MS_OK ? keep_proved_flags(solver, piece, &certain) : status;
    if (status == MS_OK && certain && tidy) {
        status = play_out(piece, false);
    }
    if (status == MS_OK && certain) {
        status = find_pattern(solver, piece, found);
    }
    if (!*found) {
        exercise_free(piece);
    }
    return status == MS_NO_SUCH_BOARD ? MS_OK : status;
}

static ms_status take_moment(ms_solver *solver, const ms_replay *replay, digest_moment moment,
                             exercise *whole)
{
    ms_play play;
    bool certain = false;

    if (moment.event_index < 0 || moment.event_index > replay->event_count ||
        moment.cell >= ms_cell_count(replay->layout.size)) {
        return MS_NO_SUCH_BOARD;
    }
    ms_status status = ms_replay_begin(replay, &play);
    if (status != MS_OK) {
        return status;
    }
    ms_replay_seek(replay, moment.event_index, &play);
    whole->key_cell = moment.cell;
    whole->pattern = moment.pattern < MS_PATTERN_COUNT ? moment.pattern : MS_PATTERN_OTHER;
    status = play.game.phase == MS_PLAYING ? take_position(&play.game, whole) : MS_NO_SUCH_BOARD;
    ms_game_free(&play.game);
    status = status == MS_OK ? keep_proved_flags(solver, whole, &certain) : status;
    return status == MS_OK && !certain ? MS_NO_SUCH_BOARD : status;
}

ms_status puzzle_make(ms_solver *solver, const ms_replay *replay, digest_moment moment,
                      uint64_t seed, exercise *puzzle)
{
    ms_random random = ms_random_from_seed(seed);
    exercise whole = {0};
    exercise piece = {0};
    bool found = false;
    ms_status status = take_moment(solver, replay, moment, &whole);

    for (int i = stall_is_single(whole.pattern) ? PLACES : 0;
         i < 2 * PLACES && status == MS_OK && !found; i++) {
        status = try_piece(solver, &whole, i < PLACES, &random, &piece, &found);
    }
    if (found) {
        exercise_free(&whole);
        whole = piece;
    }
    status = status == MS_OK ? exercise_turn(&whole, ms_random_below(&random, 8)) : status;
    if (status != MS_OK) {
        exercise_free(&whole);
        return status;
    }
    *puzzle = whole;
    return MS_OK;
}

ms_status puzzle_drop_flags(ms_solver *solver, exercise *puzzle)
{
    const int width = puzzle->view.size.width;
    const int cells = ms_cell_count(puzzle->view.size);
    const int key = puzzle->key_cell;
    double *risk = malloc((size_t)cells * sizeof *risk);
    const ms_status status =
        risk != NULL ? ms_solve(solver, &puzzle->view, &(ms_odds){.risk = risk}) : MS_NO_MEMORY;
    int nearest = 2 * NEAR + 1;

    for (int cell = 0; cell < cells && status == MS_OK; cell++) {
        const int distance = abs(cell % width - key % width) + abs(cell / width - key / width);
        if (puzzle->view.cells[cell] == MS_COVERED && risk[cell] == 0 && distance < nearest) {
            nearest = distance;
            puzzle->key_cell = cell;
        }
    }
    free(risk);
    if (nearest > 2 * NEAR) {
        return status == MS_OK ? MS_NO_SUCH_BOARD : status;
    }
    exercise_remove_flags(puzzle);
    puzzle->question = ASK_SAFE_CELL;
    return MS_OK;
}
