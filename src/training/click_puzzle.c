#include "training/click_puzzle.h"

#include "coach/clicks/chords.h"
#include "coach/surroundings.h"
#include "minesweeper/measure.h"
#include "training/picture.h"

#include <string.h>

enum { MOST_TRIES = 20000, MINES_PERCENT = 18, MOST_CELLS = CLICK_PUZZLE_SIDE * CLICK_PUZZLE_SIDE };

static const struct {
    uint8_t side;
    uint8_t covered; /* safe cells, at the most */
} levels[CLICK_PUZZLE_LEVELS] = {{5, 6},  {6, 8},  {6, 10}, {7, 12}, {7, 15},
                                 {8, 18}, {8, 21}, {9, 25}, {9, 30}, {9, 36}};

/* What a plan is made of. */
typedef struct {
    int saving;             /* against plain clicks */
    int best_single_saving; /* of any one chord that is on offer at the start */
    int chords;
    int chords_on_new_numbers;
    int plain_clicks;
    int openings;
    bool reuses_flag[2]; /* by a chord on a number that was open at the start, and on a new one */
} plan_traits;

void click_puzzle_free(click_puzzle *puzzle)
{
    ms_layout_free(&puzzle->layout);
    ms_view_free(&puzzle->view);
    ms_plan_free(&puzzle->plan);
}

static ms_status find_plan(click_puzzle *puzzle)
{
    ms_plan_free(&puzzle->plan);
    return ms_fewest_clicks(&puzzle->layout, puzzle->view.cells, MS_FEWEST_STEPS, NULL,
                            &puzzle->plan);
}

ms_status click_puzzle_of_lesson(const lesson *l, click_puzzle *puzzle)
{
    *puzzle = (click_puzzle){0};
    const ms_status status = picture_read(l->picture, &puzzle->layout, &puzzle->view);

    return status == MS_OK ? find_plan(puzzle) : status;
}

/* Opens the board from one side, as a game would, until few enough cells are left. */
static void deal(ms_game *game, ms_layout *mines, int covered, ms_random *random)
{
    const int cells = ms_cell_count(game->view.size);
    const int width = game->view.size.width;
    const int start = ms_random_below(random, cells);

    ms_game_restart(game, false);
    ms_layout_deal(mines, MS_RULE_OPENING, start, random);
    ms_game_set_layout(game, mines);
    for (int next = start; next != MS_NO_CELL && game->safe_left > covered;) {
        int nearest = INT32_MAX;
        (void)ms_game_apply(game, (ms_move){MS_MOVE_OPEN, next});
        next = MS_NO_CELL;
        for (int cell = 0; cell < cells; cell++) {
            const int across = cell % width - start % width;
            const int down = cell / width - start / width;
            if (!game->layout.mines[cell] && !ms_is_open(game->view.cells[cell]) &&
                across * across + down * down < nearest &&
                view_touches_open_cell(&game->view, cell)) {
                nearest = across * across + down * down;
                next = cell;
            }
        }
    }
}

static ms_status describe_plan(const click_puzzle *puzzle, const uint8_t *numbers, plan_traits *t)
{
    ms_measures measures;
    const ms_status status = ms_measure(&puzzle->layout, &puzzle->view, &measures);
    uint8_t uses[MOST_CELLS] = {0};

    *t = (plan_traits){
        .saving = status == MS_OK ? measures.bbbv - measures.solved_bbbv - puzzle->plan.count : 0};
    for (int cell = 0; cell < ms_cell_count(puzzle->view.size); cell++) {
        const ms_chord chord = chord_on_mines(&puzzle->view, &puzzle->layout, cell);
        if (ms_is_open(puzzle->view.cells[cell]) && chord_saving(&chord) > t->best_single_saving) {
            t->best_single_saving = chord_saving(&chord);
        }
        t->openings += numbers[cell] == 0 && !ms_is_open(puzzle->view.cells[cell]);
    }
    for (const ms_move *move = puzzle->plan.moves; move < puzzle->plan.moves + puzzle->plan.count;
         move++) {
        const ms_chord chord = chord_on_mines(&puzzle->view, &puzzle->layout, move->cell);
        const bool is_new = !ms_is_open(puzzle->view.cells[move->cell]);
        t->plain_clicks += move->kind == MS_MOVE_OPEN;
        t->chords += move->kind == MS_MOVE_CHORD;
        t->chords_on_new_numbers += move->kind == MS_MOVE_CHORD && is_new;
        for (int i = 0; i < chord.flag_count && move->kind == MS_MOVE_CHORD; i++) {
            t->reuses_flag[is_new] |= uses[chord.flags[i]]++ > 0;
        }
    }
    return status;
}

static bool teaches(int topic, const plan_traits *t)
{
    const bool takes_several = t->saving > t->best_single_saving;

    switch (topic) {
    case TOPIC_PAYING_FLAG:
        return t->openings == 0 && t->saving > 0 && t->chords == 1 &&
               t->chords_on_new_numbers == 0 && t->plain_clicks > 0;
    case TOPIC_SHARED_FLAG:
        return t->openings == 0 && takes_several && t->reuses_flag[false] &&
               t->chords - t->chords_on_new_numbers > 1;
    case TOPIC_CHORD_CHAIN:
        return t->openings == 0 && takes_several && t->reuses_flag[true];
    case TOPIC_FREE_OPENING:
        return t->openings > 0 && t->plain_clicks > 1;
    default:
        return takes_several;
    }
}

ms_status click_puzzle_make(int topic, int level, uint64_t seed, click_puzzle *puzzle)
{
    const int side = levels[level].side;
    const ms_size size = {side, side, (side * side * MINES_PERCENT + 50) / 100};
    /* An opening takes room of its own. */
    const int covered = levels[level].covered + (topic == TOPIC_FREE_OPENING ? side : 0);
    ms_random random = ms_random_from_seed(seed);
    ms_game game = {0};
    ms_status status = ms_game_init(&game, size, MS_RULE_OPENING, 0);
    bool found = false;

    *puzzle = (click_puzzle){0};
    status = status == MS_OK ? ms_layout_init(&puzzle->layout, size) : status;
    status = status == MS_OK ? ms_view_init(&puzzle->view, size) : status;
    for (int tries = 0; status == MS_OK && !found; tries++) {
        plan_traits traits = {0};
        deal(&game, &puzzle->layout, covered, &random);
        memcpy(puzzle->view.cells, game.view.cells, (size_t)ms_cell_count(size));
        status = tries < MOST_TRIES ? find_plan(puzzle) : MS_NO_SUCH_BOARD;
        status = status == MS_OK ? describe_plan(puzzle, game.numbers, &traits) : status;
        found = status == MS_OK && 4 * game.safe_left >= 3 * covered && teaches(topic, &traits);
    }
    ms_game_free(&game);
    return status;
}

click_puzzle_record click_puzzle_record_of(const progress_log *log)
{
    click_puzzle_record record = {0};

    for (int i = 0; i < log->count; i++) {
        const progress_entry *entry = &log->entries[i];
        if (entry->kind == PROGRESS_ROUND && entry->round.topic == TOPIC_CLICK_PUZZLES) {
            const int level = record.level + (entry->round.right > 0 ? 1 : -1);
            record.solved += entry->round.right;
            record.level = level >= 0 && level < CLICK_PUZZLE_LEVELS ? level : record.level;
        }
    }
    return record;
}

progress_entry click_puzzle_entry(bool solved)
{
    return (progress_entry){PROGRESS_ROUND,
                            .round = {TOPIC_CLICK_PUZZLES, .answered = 1, .right = solved}};
}
