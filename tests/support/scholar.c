#include "support/scholar.h"

#include "minesweeper/generator.h"
#include "support/check.h"

void scholar_learn_rules(scholar *who)
{
    who->knows[MS_PATTERN_ALL_MINES] = who->knows[MS_PATTERN_ALL_SAFE] = true;
}

static int mines_left(const ms_view *view)
{
    int left = view->size.mines;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        left -= view->cells[cell] == MS_FLAG;
    }
    return left;
}

static int sure_moves(scholar *who, const ms_view *view, ms_move *moves)
{
    const bool sees_last_mine = who->knows[TOPIC_LAST_MINE] && mines_left(view) <= 1;
    ms_pattern_table table;
    int count = 0;

    assert_ok(ms_patterns_find(who->solver, view, &table));
    for (const ms_pattern_row *row = table.rows; row < table.rows + table.count; row++) {
        if (who->knows[row->pattern] || (row->pattern == MS_PATTERN_MINE_COUNT && sees_last_mine)) {
            moves[count++] = (ms_move){row->is_mine ? MS_MOVE_FLAG : MS_MOVE_OPEN, row->cell};
        }
    }
    ms_pattern_table_free(&table);
    return count;
}

/* The mines that they find are flagged only in their head. */
static ms_move find_safe_cell(scholar *who, const ms_view *view)
{
    ms_move moves[SCHOLAR_MOST_MOVES];
    ms_move found = {MS_MOVE_NONE, MS_NO_CELL};
    ms_view pictured;

    assert_ok(ms_view_copy(&pictured, view));
    for (int count = 1; count > 0 && found.kind == MS_MOVE_NONE;) {
        count = sure_moves(who, &pictured, moves);
        for (int i = 0; i < count; i++) {
            found = moves[i].kind == MS_MOVE_OPEN ? moves[i] : found;
            pictured.cells[moves[i].cell] = MS_FLAG;
        }
    }
    ms_view_free(&pictured);
    return found;
}

static ms_move best_guess(scholar *who, const ms_view *view, exercise_question question)
{
    double risk[SCHOLAR_MOST_MOVES];
    guess_ruling ruling;

    assert_ok(ms_solve(who->solver, view, &(ms_odds){.risk = risk}));
    assert_ok(guess_judge(who->solver, view, risk, question, 0, text_english, &ruling));
    return (ms_move){MS_MOVE_OPEN, ruling.best_cells[0]};
}

ms_move scholar_answer(scholar *who, const ms_view *view, exercise_question question)
{
    ms_move moves[SCHOLAR_MOST_MOVES] = {{MS_MOVE_NONE, MS_NO_CELL}};

    if (question == ASK_PROOF) {
        sure_moves(who, view, moves);
    } else if (question == ASK_SAFE_CELL) {
        return who->knows[TOPIC_NO_FLAGS + MS_PATTERN_ALL_SAFE] ? find_safe_cell(who, view)
                                                                : moves[0];
    } else if (!who->knows[TOPIC_CHORD + question - ASK_CHORD]) {
        return moves[0];
    } else if (question != ASK_CHORD) {
        return best_guess(who, view, question);
    }
    for (int cell = 0; question == ASK_CHORD && cell < ms_cell_count(view->size); cell++) {
        moves[0] = exercise_chord_opens(view, cell) > 0 ? (ms_move){MS_MOVE_CHORD, cell} : moves[0];
    }
    return moves[0];
}

int scholar_moves(scholar *who, const ms_view *view, ms_move moves[SCHOLAR_MOST_MOVES])
{
    const int count = sure_moves(who, view, moves);

    if (count == 0 && who->knows[TOPIC_SAFEST_CELL]) {
        moves[0] = best_guess(who, view, ASK_SAFEST_CELL);
    } else if (count == 0) {
        do {
            moves[0] =
                (ms_move){MS_MOVE_OPEN, ms_random_below(&who->random, ms_cell_count(view->size))};
        } while (view->cells[moves[0].cell] != MS_COVERED);
    }
    return count > 0 ? count : 1;
}

bool scholar_wins(scholar *who, ms_level level, uint64_t seed)
{
    const ms_size size = ms_level_size(level);
    const ms_deal deal = {ms_cell_at(size, size.width / 2, size.height / 2), MS_LOGIC_ANY, seed,
                          MS_EFFORT_FULL};
    ms_move moves[SCHOLAR_MOST_MOVES] = {{MS_MOVE_OPEN, deal.start}};
    ms_layout layout;
    ms_game game;

    assert_ok(ms_layout_init(&layout, size));
    assert_ok(ms_generate(who->solver, &deal, &layout));
    assert_ok(ms_game_init(&game, size, MS_RULE_NO_GUESS, 0));
    ms_game_set_layout(&game, &layout);
    for (int count = 1; game.phase < MS_WON;) {
        for (int i = 0; i < count; i++) {
            ms_game_apply(&game, moves[i]);
        }
        count = game.phase < MS_WON ? scholar_moves(who, &game.view, moves) : 0;
    }
    const bool won = game.phase == MS_WON;
    ms_game_free(&game);
    ms_layout_free(&layout);
    return won;
}
