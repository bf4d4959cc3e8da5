#include "training/flow.h"

#include "analysis/budget.h"
#include "coach/judge/stake.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BOARDS = 1000, HIDDEN_APART = 6 };
enum { FEWEST_IN_OPENING = 20, MOST_IN_OPENING = 90, CHAIN_STEPS = 4, ALL_STEPS = INT16_MAX };

typedef struct {
    flow_run *run;
    ms_random random;
    ms_view saved;
    ms_status status;
} maker;

/* Both are as dense as Expert. */
static const ms_size large = {30, 16, 99};
static const ms_size square = {16, 16, 53};

static void apply(flow_run *run, ms_move_kind kind, int cell)
{
    (void)ms_game_apply(&run->game, (ms_move){kind, cell});
    easy_note(&run->easy, &run->game);
}

static void save(maker *m)
{
    memcpy(m->saved.cells, m->run->game.view.cells, (size_t)ms_cell_count(m->saved.size));
}

static bool restore(maker *m)
{
    ms_game_restart(&m->run->game, false);
    ms_game_set_up(&m->run->game, m->saved.cells);
    easy_free(&m->run->easy);
    m->status = easy_begin(&m->run->easy, &m->run->game);
    return m->status == MS_OK;
}

static int open_percent(const ms_game *game)
{
    return 100 - 100 * game->safe_left / (ms_cell_count(game->view.size) - game->view.size.mines);
}

typedef struct {
    int moves;
    int steps; /* each takes all that was easy after the one before */
} cascade;

static cascade play_easy_cells(flow_run *run, int most_steps)
{
    const int count = ms_cell_count(run->game.view.size);
    cascade played = {0};

    for (bool moved = true; moved && played.steps < most_steps; played.steps += moved) {
        bool is_easy[30 * 16];
        moved = false;
        for (int cell = 0; cell < count; cell++) {
            is_easy[cell] = easy_is_safe(&run->easy, &run->game, cell);
        }
        for (int cell = 0; cell < count; cell++) {
            if (is_easy[cell] && run->game.view.cells[cell] == MS_COVERED) {
                apply(run, MS_MOVE_OPEN, cell);
                played.moves++;
                moved = true;
            }
        }
    }
    return played;
}

typedef bool (*cell_test)(const ms_game *game, int cell);

static bool touches(const ms_game *game, int cell, cell_test test)
{
    int around[8];

    for (int i = ms_neighbours(game->view.size, cell, around); i-- > 0;) {
        if (test(game, around[i])) {
            return true;
        }
    }
    return false;
}

static bool is_open(const ms_game *game, int cell)
{
    return ms_is_open(game->view.cells[cell]);
}

static bool is_covered(const ms_game *game, int cell)
{
    return !is_open(game, cell);
}

static bool is_zero(const ms_game *game, int cell)
{
    return game->numbers[cell] == 0;
}

static bool is_safe_on_the_edge(const ms_game *game, int cell)
{
    return !game->layout.mines[cell] && is_covered(game, cell) && touches(game, cell, is_open);
}

/* A hole in open ground would be seen at once. */
static bool can_hide(const ms_game *game, int cell)
{
    return is_open(game, cell) && !is_zero(game, cell) && !touches(game, cell, is_zero) &&
           touches(game, cell, is_covered);
}

/* Any of the cells that pass, or MS_NO_CELL. */
static int pick(maker *m, cell_test test)
{
    int chosen = MS_NO_CELL;

    for (int cell = 0, seen = 0; cell < ms_cell_count(m->saved.size); cell++) {
        if (test(&m->run->game, cell) && ms_random_below(&m->random, ++seen) == 0) {
            chosen = cell;
        }
    }
    return chosen;
}

/* Plays until so much is open and no easy cell is left, with a safe cell by luck where it sticks.
 */
static void play_until_stuck(maker *m, int percent)
{
    for (int cell = pick(m, is_zero); cell != MS_NO_CELL && open_percent(&m->run->game) < percent;
         cell = pick(m, is_safe_on_the_edge)) {
        apply(m->run, MS_MOVE_OPEN, cell);
        play_easy_cells(m->run, ALL_STEPS);
    }
}

/* Covers cells again that lie well apart and are then easy. Opening them leads to no more. */
static bool hide_cells(maker *m, int count)
{
    const ms_game *game = &m->run->game;
    int hidden[LAST_CELLS];
    int found = 0;

    save(m);
    for (int tries = 0; tries < 10 * count && found < count; tries++) {
        const int cell = hidden[found] = pick(m, can_hide);
        bool fits = cell != MS_NO_CELL;
        for (int i = 0; i < found && fits; i++) {
            fits = cells_apart_squared(large, cell, hidden[i]) >= HIDDEN_APART * HIDDEN_APART;
        }
        if (!fits) {
            continue;
        }
        m->saved.cells[cell] = MS_COVERED;
        if (!restore(m)) {
            return false;
        }
        found += easy_is_safe(&m->run->easy, game, cell);
        m->saved.cells[cell] =
            found > 0 && hidden[found - 1] == cell ? MS_COVERED : game->numbers[cell];
    }
    m->run->moves_left = count;
    return found == count;
}

static bool make_next_place(maker *m)
{
    play_until_stuck(m, 45);
    return open_percent(&m->run->game) >= 45 && open_percent(&m->run->game) <= 70 &&
           hide_cells(m, LAST_CELLS);
}

static bool make_last_cells(maker *m)
{
    for (int cell = 0; cell < ms_cell_count(large); cell++) {
        m->saved.cells[cell] =
            m->run->game.layout.mines[cell] ? MS_COVERED : m->run->game.numbers[cell];
    }
    return restore(m) && hide_cells(m, 3);
}

/* One new number sets off a chain, in which each easy cell comes from the one before. */
static bool make_reacting(maker *m)
{
    flow_run *run = m->run;

    play_until_stuck(m, 10);
    while (open_percent(&run->game) < 85 &&
           (run->start_cell = pick(m, is_safe_on_the_edge)) != MS_NO_CELL) {
        const int safe_left = run->game.safe_left;
        save(m);
        apply(run, MS_MOVE_OPEN, run->start_cell);
        const cascade chain = play_easy_cells(run, CHAIN_STEPS);
        run->moves_left = chain.moves;
        if (chain.steps == CHAIN_STEPS && chain.moves <= 3 * CHAIN_STEPS &&
            safe_left - run->game.safe_left == chain.moves + 1) {
            return true;
        }
        play_easy_cells(run, ALL_STEPS);
    }
    return false;
}

static bool make_opening(maker *m)
{
    flow_run *run = m->run;
    const int safe_cells = run->game.safe_left;

    save(m);
    run->start_cell = pick(m, is_zero);
    run->moves_left = 4;
    if (run->start_cell == MS_NO_CELL) {
        return false;
    }
    apply(run, MS_MOVE_OPEN, run->start_cell);
    const int opened = safe_cells - run->game.safe_left;
    return opened >= FEWEST_IN_OPENING && opened <= MOST_IN_OPENING &&
           play_easy_cells(run, ALL_STEPS).moves >= 2 * run->moves_left;
}

static bool make_pace(maker *m)
{
    const int zero = pick(m, is_zero);

    if (zero == MS_NO_CELL) {
        return false;
    }
    apply(m->run, MS_MOVE_OPEN, zero);
    play_easy_cells(m->run, 3);
    save(m);
    m->run->moves_left = 20;
    return play_easy_cells(m->run, ALL_STEPS).moves >= 2 * m->run->moves_left;
}

/* Even those who flag leave about half of the mines without one. */
static void flag_some_mines(maker *m)
{
    for (int cell = 0; cell < ms_cell_count(m->saved.size); cell++) {
        if (easy_is_mine(&m->run->easy, cell) && ms_random_below(&m->random, 2) == 0) {
            apply(m->run, MS_MOVE_FLAG, cell);
        }
    }
}

static bool deal(maker *m, ms_layout *layout)
{
    ms_layout_deal(layout, MS_RULE_OPENING,
                   ms_random_below(&m->random, ms_cell_count(layout->size)), &m->random);
    ms_game_restart(&m->run->game, false);
    ms_game_set_layout(&m->run->game, layout);
    save(m);
    return restore(m);
}

ms_status flow_begin(int topic, uint64_t seed, flow_run *run)
{
    static bool (*const makers[])(maker *) = {make_next_place, make_reacting, make_opening,
                                              make_last_cells, make_pace};
    const int plain = topic_with_flags(topic);
    const ms_size size = plain == TOPIC_NEXT_PLACE || plain == TOPIC_LAST_CELLS ? large : square;
    flow_run made = {.start_cell = MS_NO_CELL};
    maker m = {&made, ms_random_from_seed(seed),
               .status = ms_game_init(&made.game, size, MS_RULE_SAFE, 0)};
    ms_layout layout = {0};

    m.status = m.status == MS_OK ? ms_view_init(&m.saved, size) : m.status;
    m.status = m.status == MS_OK ? ms_layout_init(&layout, size) : m.status;
    for (int boards = 1;
         m.status == MS_OK && !(deal(&m, &layout) && makers[plain - TOPIC_NEXT_PLACE](&m));
         boards++) {
        m.status = m.status == MS_OK && boards == MOST_BOARDS ? MS_NO_SUCH_BOARD : m.status;
    }
    if (m.status == MS_OK && restore(&m) && topic == plain) {
        flag_some_mines(&m);
    }
    ms_view_free(&m.saved);
    ms_layout_free(&layout);
    if (m.status == MS_OK) {
        *run = made;
    } else {
        flow_free(&made);
    }
    return m.status;
}

void flow_free(flow_run *run)
{
    ms_game_free(&run->game);
    easy_free(&run->easy);
    *run = (flow_run){0};
}

static bool opens_something(const ms_view *view, ms_move move)
{
    return move.kind == MS_MOVE_CHORD
               ? exercise_chord_opens(view, move.cell) > 0
               : move.kind == MS_MOVE_OPEN && view->cells[move.cell] == MS_COVERED;
}

static ms_status judge(ms_solver *solver, const ms_view *view, ms_move move, flow_answer *answer)
{
    const stake opened = stake_of_move(view, move);
    double *risk = malloc((size_t)ms_cell_count(view->size) * sizeof *risk);
    const ms_status status =
        risk != NULL ? ms_solve(solver, view, &(ms_odds){.risk = risk}) : MS_NO_MEMORY;

    *answer = status == MS_OK ? FLOW_RIGHT : FLOW_IGNORED;
    for (int i = 0; i < opened.count && status == MS_OK; i++) {
        const flow_answer its = risk[opened.cells[i]] == 1 ? FLOW_MINE : FLOW_UNPROVED;
        *answer = risk[opened.cells[i]] > 0 && its > *answer ? its : *answer;
    }
    free(risk);
    return status;
}

ms_status flow_play(ms_solver *solver, flow_run *run, ms_move move, flow_answer *answer)
{
    *answer = FLOW_IGNORED;
    if (move.cell == MS_NO_CELL) {
        return MS_OK;
    }
    if (run->start_cell != MS_NO_CELL) {
        if (move.kind == MS_MOVE_OPEN && move.cell == run->start_cell) {
            apply(run, MS_MOVE_OPEN, move.cell);
            run->start_cell = MS_NO_CELL;
        }
        return MS_OK;
    }
    if (move.kind == MS_MOVE_MARK || move.kind == MS_MOVE_FLAG) {
        /* The easy cells must not hear of it, or a lucky flag would count as knowledge. */
        return ms_game_apply(&run->game, move);
    }
    const ms_status status = opens_something(&run->game.view, move)
                                 ? judge(solver, &run->game.view, move, answer)
                                 : MS_OK;
    if (*answer == FLOW_RIGHT) {
        apply(run, move.kind, move.cell);
        run->moves_left--;
    }
    return status;
}

int flow_next_cell(const flow_run *run, int near_cell)
{
    if (run->start_cell != MS_NO_CELL || run->moves_left <= 0) {
        return run->start_cell;
    }
    return easy_nearest(&run->easy, &run->game, near_cell, large.width + large.height);
}

const char *flow_task(text_language language, int topic)
{
    static const char next_place[] = N_("Five safe cells lie far apart on this board, and one "
                                        "number shows each. Find and open them.");
    static const char *const tasks[] = {
        next_place,
        N_("Open the marked cell. Each new number then shows another safe cell: follow them."),
        N_("Open the marked cell, and then make four safe moves around the empty area."),
        N_("Three safe cells are left on this board. Find and open them."),
        N_("Make twenty safe moves, one after another. One number is always enough.")};

    return TR(language, tasks[topic_with_flags(topic) - TOPIC_NEXT_PLACE]);
}
