#include "training/first_steps.h"

#include "coach/surroundings.h"
#include "training/picture.h"

#include <stddef.h>

typedef enum { GOAL_READ, GOAL_OPEN, GOAL_FLAG, GOAL_CHORD, GOAL_WIN_GUIDED, GOAL_WIN } step_goal;

typedef struct {
    const char *board;
    const char *words[WORDING_COUNT];
    step_goal goal;
    int cell;
    int clue;
    bool unmarked; /* the cell is pointed at only after a wrong move */
} step;

static const step steps[] = {
#include "training/first_steps.def"
};

enum { STEP_COUNT = sizeof steps / sizeof *steps };

static ms_status set_board(first_steps *f, const char *picture)
{
    ms_layout layout;
    ms_view view;
    ms_game game;
    ms_status status = picture_read(picture, &layout, &view);

    if (status == MS_OK) {
        status = ms_game_init(&game, layout.size, MS_RULE_SAFE, 0);
    }
    if (status == MS_OK) {
        ms_game_set_layout(&game, &layout);
        ms_game_set_up(&game, view.cells);
        ms_game_free(&f->game);
        f->game = game;
    }
    ms_layout_free(&layout);
    ms_view_free(&view);
    return status;
}

/* Leaves the board as the step would. */
static void play_step(ms_game *game, const step *now)
{
    if (now->goal == GOAL_OPEN || now->goal == GOAL_FLAG) {
        ms_game_apply(game,
                      (ms_move){now->goal == GOAL_OPEN ? MS_MOVE_OPEN : MS_MOVE_FLAG, now->cell});
    }
    for (int cell = 0; now->goal >= GOAL_CHORD && cell < ms_cell_count(game->view.size); cell++) {
        if (!game->layout.mines[cell] && game->view.cells[cell] == MS_COVERED) {
            ms_game_apply(game, (ms_move){MS_MOVE_OPEN, cell});
        }
    }
}

ms_status first_steps_start(first_steps *f, int at_step)
{
    *f = (first_steps){.step = at_step > 0 && at_step < STEP_COUNT ? at_step : 0};
    int first = f->step;

    while (steps[first].board == NULL) {
        first--;
    }
    const ms_status status = set_board(f, steps[first].board);
    for (int i = first; i < f->step && status == MS_OK; i++) {
        play_step(&f->game, &steps[i]);
    }
    f->game.changed_count = 0;
    return status;
}

void first_steps_free(first_steps *f)
{
    ms_game_free(&f->game);
}

/* A number that settles its covered cells. Safe cells come first, since only they win. */
static int telling_number(const ms_view *view)
{
    int found = MS_NO_CELL;

    for (int cell = ms_cell_count(view->size) - 1; cell >= 0; cell--) {
        const surroundings s = look_around(view, cell);
        if (s.covered_count > 0 && view->cells[cell] == s.flags) {
            return cell;
        }
        if (s.covered_count > 0 && view->cells[cell] == s.flags + s.covered_count) {
            found = cell;
        }
    }
    return found;
}

static void point_at_cells(const first_steps *f, first_steps_prompt *prompt)
{
    const step *now = &steps[f->step];
    const bool guided = now->goal == GOAL_WIN_GUIDED || (now->goal == GOAL_WIN && f->slip != NULL);
    const int clue = guided ? telling_number(&f->game.view) : now->clue;
    const bool shows_cell = !now->unmarked || f->slip != NULL;

    if (clue != MS_NO_CELL) {
        int around[8];
        const int count =
            now->goal == GOAL_READ ? ms_neighbours(f->game.view.size, clue, around) : 0;
        prompt->marks[prompt->mark_count++] = (ms_mark){clue, MS_ROLE_CLUE};
        for (int i = 0; i < count; i++) {
            prompt->marks[prompt->mark_count++] = (ms_mark){around[i], MS_ROLE_SHARED};
        }
    }
    if (f->shows_cells && clue != MS_NO_CELL) {
        const surroundings s = look_around(&f->game.view, clue);
        const ms_role role = s.flags == f->game.view.cells[clue] ? MS_ROLE_SAFE : MS_ROLE_MINE;
        for (int i = 0; i < s.covered_count; i++) {
            prompt->marks[prompt->mark_count++] = (ms_mark){s.covered[i], role};
        }
    }
    if (shows_cell && (now->goal == GOAL_OPEN || now->goal == GOAL_FLAG)) {
        prompt->marks[prompt->mark_count++] =
            (ms_mark){now->cell, now->goal == GOAL_OPEN ? MS_ROLE_SAFE : MS_ROLE_MINE};
    }
    prompt->cursor = clue;
}

first_steps_prompt first_steps_describe(const first_steps *f, text_language language,
                                        input_wording wording, const key_names *keys)
{
    const step *now = &steps[f->step];
    const char *words = now->words[wording] != NULL ? now->words[wording] : now->words[0];
    const char *key = now->goal == GOAL_FLAG    ? keys->flag
                      : now->goal == GOAL_CHORD ? keys->chord
                                                : keys->open;
    first_steps_prompt prompt = {.sentence = SAY(language, words, key),
                                 .finished = f->step == STEP_COUNT - 1,
                                 .step = f->step + 1,
                                 .step_count = STEP_COUNT};

    prompt.offers_help = now->goal >= GOAL_WIN_GUIDED;
    prompt.wants_next = now->goal == GOAL_READ && !prompt.finished;
    if (f->slip != NULL) {
        prompt.slip = text_copy(TR(language, f->slip));
    }
    point_at_cells(f, &prompt);
    return prompt;
}

first_steps_reply first_steps_next(first_steps *f)
{
    if (steps[f->step].goal != GOAL_READ || f->step == STEP_COUNT - 1) {
        return FIRST_STEPS_IGNORED;
    }
    const char *board = steps[f->step + 1].board;
    if (board != NULL && set_board(f, board) != MS_OK) {
        return FIRST_STEPS_NO_MEMORY;
    }
    f->game.changed_count = 0;
    f->step++;
    return board != NULL ? FIRST_STEPS_NEW_BOARD : FIRST_STEPS_MOVED;
}

void first_steps_help(first_steps *f)
{
    const ms_view *view = &f->game.view;
    const int clue = telling_number(view);

    if (steps[f->step].goal >= GOAL_WIN_GUIDED && clue != MS_NO_CELL) {
        f->shows_cells = true;
        f->slip = look_around(view, clue).flags == view->cells[clue]
                      ? N_("The circled number has all its mines flagged. Open each ticked cell.")
                      : N_("The circled number needs every covered cell it touches. Flag each "
                           "crossed cell.");
    }
}

/* Whether it is flagged, or a number beside it needs every covered cell that it touches. */
static bool is_plain_mine(const ms_view *view, int cell)
{
    int around[8];
    bool plain = view->cells[cell] == MS_FLAG;

    for (int i = ms_neighbours(view->size, cell, around) - 1; i >= 0; i--) {
        const surroundings s = look_around(view, around[i]);
        plain = plain || (view->cells[cell] == MS_COVERED && ms_is_open(view->cells[around[i]]) &&
                          view->cells[around[i]] == s.flags + s.covered_count);
    }
    return plain;
}

/* By the two rules that have been taught. A mine that is plain to see need not have its flag. */
static bool is_settled(const ms_view *view, int cell)
{
    int numbers[8];
    bool settled = is_plain_mine(view, cell);

    for (int n = ms_neighbours(view->size, cell, numbers) - 1; n >= 0; n--) {
        int around[8];
        int mines = 0;
        for (int i = ms_neighbours(view->size, numbers[n], around) - 1; i >= 0; i--) {
            mines += is_plain_mine(view, around[i]);
        }
        settled = settled || view->cells[numbers[n]] == mines;
    }
    return settled;
}

/* What is wrong with a move whatever the step asks, or NULL. Every flag on the board is right. */
static const char *fault_of(const ms_game *game, ms_move move)
{
    const int shown = game->view.cells[move.cell];
    const bool mine = game->layout.mines[move.cell];

    if (shown == MS_FLAG) {
        return N_("That flag is right. Leave it there.");
    }
    if (ms_is_open(shown) && move.kind == MS_MOVE_CHORD) {
        return look_around(&game->view, move.cell).flags == shown
                   ? NULL
                   : N_("That number does not have all its flags yet.");
    }
    if (ms_is_open(shown)) {
        return N_("That cell is already open.");
    }
    /* Right or wrong, a guess gets the same answer, so it finds nothing out. */
    if (!is_settled(&game->view, move.cell)) {
        return N_("No single number settles that cell yet. There is no need to guess: start from "
                  "the circled number.");
    }
    if (move.kind == MS_MOVE_OPEN && mine) {
        return N_("That is a mine, and opening it would lose the game. Flag it instead.");
    }
    return move.kind == MS_MOVE_FLAG && !mine ? N_("There is no mine there.") : NULL;
}

static const char *slip_of(const first_steps *f, ms_move move)
{
    static const ms_move_kind asked[] = {
        [GOAL_OPEN] = MS_MOVE_OPEN, [GOAL_FLAG] = MS_MOVE_FLAG, [GOAL_CHORD] = MS_MOVE_CHORD};
    const step *now = &steps[f->step];
    const char *fault = fault_of(&f->game, move);

    if (now->goal >= GOAL_WIN_GUIDED) {
        return fault;
    }
    if (now->goal == GOAL_CHORD && move.kind == MS_MOVE_OPEN && move.cell == now->cell) {
        return N_("Hold Shift as you click it, or just open the cells one by one.");
    }
    if (now->goal == GOAL_CHORD) {
        return move.kind == MS_MOVE_CHORD && move.cell == now->cell
                   ? NULL
                   : N_("Try it on the circled number, or just open the cells one by one.");
    }
    if (move.cell != now->cell) {
        return N_("Not that one. Try the marked cell.");
    }
    /* The first cell has only its mark to vouch for it. */
    return move.kind == asked[now->goal]
               ? NULL
               : (now->clue == MS_NO_CELL ? N_("There is no mine there.") : fault);
}

/* With a touchpad or a stiff button, the chord may be out of reach: opening by hand will do. */
static bool stands_in_for_chord(const first_steps *f, ms_move move)
{
    return steps[f->step].goal == GOAL_CHORD && f->slip != NULL && move.kind == MS_MOVE_OPEN &&
           fault_of(&f->game, move) == NULL;
}

first_steps_reply first_steps_move(first_steps *f, ms_move move)
{
    const step_goal goal = steps[f->step].goal;

    move.kind = move.kind == MS_MOVE_MARK ? MS_MOVE_FLAG : move.kind;
    if (move.kind == MS_MOVE_NONE || move.kind == MS_MOVE_SWITCH_MARKS || move.cell < 0 ||
        move.cell >= ms_cell_count(f->game.view.size) || f->game.phase == MS_WON ||
        (move.kind == MS_MOVE_CHORD && !ms_is_open(f->game.view.cells[move.cell]))) {
        return FIRST_STEPS_IGNORED;
    }
    if (goal == GOAL_READ) {
        return first_steps_next(f);
    }
    const bool by_hand = stands_in_for_chord(f, move);
    f->slip = by_hand ? f->slip : slip_of(f, move);
    if (f->slip != NULL && !by_hand) {
        return FIRST_STEPS_REFUSED;
    }
    ms_game_apply(&f->game, move);
    f->shows_cells = false;
    f->slip = f->game.phase == MS_WON ? NULL : f->slip;
    f->step += goal == GOAL_OPEN || goal == GOAL_FLAG || f->game.phase == MS_WON;
    return FIRST_STEPS_MOVED;
}
