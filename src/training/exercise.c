#include "training/exercise.h"

#include "coach/proof/walkthrough.h"
#include "coach/surroundings.h"
#include "coach/survey.h"

#include <stdlib.h>
#include <string.h>

enum { TURN_ACROSS = 1, TURN_DOWN = 2, TURN_SWAP = 4, LONGEST_TURNED_SIDE = 16 };

void exercise_free(exercise *e)
{
    ms_layout_free(&e->layout);
    ms_view_free(&e->view);
    *e = (exercise){0};
}

ms_status exercise_copy(exercise *copy, const exercise *e)
{
    *copy = (exercise){.question = e->question, .pattern = e->pattern, .key_cell = e->key_cell};
    if (ms_layout_copy(&copy->layout, &e->layout) != MS_OK ||
        ms_view_copy(&copy->view, &e->view) != MS_OK) {
        exercise_free(copy);
        return MS_NO_MEMORY;
    }
    return MS_OK;
}

const char *exercise_task(text_language language, const exercise *e)
{
    static const char *const tasks[] = {
        [ASK_PROOF] = N_("Open a cell that must be safe, or flag one that must be a mine."),
        [ASK_SAFE_CELL] = N_("Open a cell that must be safe."),
        [ASK_CHORD] = N_("Find a number that has all its flags, and open around it in one move."),
        [ASK_COIN_TOSS] = N_("Find the coin toss, and open one of its cells."),
        [ASK_SAFEST_CELL] = N_("No cell is certain. Open the safest one."),
        [ASK_USEFUL_GUESS] = N_("No cell is certain. Open the one that wins most often.")};

    return TR(language, tasks[e->question]);
}

ms_status exercise_begin(const exercise *e, ms_game *game)
{
    const ms_status status = ms_game_init(game, e->view.size, MS_RULE_SAFE, 0);

    if (status == MS_OK) {
        ms_game_set_layout(game, &e->layout);
        ms_game_set_up(game, e->view.cells);
    }
    return status;
}

void exercise_remove_flags(exercise *e)
{
    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        e->view.cells[cell] = ms_is_open(e->view.cells[cell]) ? e->view.cells[cell] : MS_COVERED;
    }
}

void exercise_flag_obvious_mines(exercise *e)
{
    uint8_t *cells = e->view.cells;

    for (int cell = 0; cell < ms_cell_count(e->view.size); cell++) {
        const surroundings s = look_around(&e->view, cell);
        for (int i = 0; i < s.covered_count && s.flags + s.covered_count == cells[cell]; i++) {
            cells[s.covered[i]] = MS_FLAG;
        }
    }
}

int exercise_chord_opens(const ms_view *view, int cell)
{
    const surroundings s = look_around(view, cell);

    return ms_is_open(view->cells[cell]) && view->cells[cell] == s.flags ? s.covered_count : 0;
}

static ms_status judge_claim(survey *s, const exercise *e, ms_move move, text_language language,
                             judgement *result)
{
    const bool says_mine = move.kind == MS_MOVE_FLAG;
    const double risk = s->odds.risk[move.cell];

    if (risk == (says_mine ? 1 : 0)) {
        result->grade = ANSWER_RIGHT;
        result->remark = SAY(language, "Right.");
        return MS_OK;
    }
    if (risk == (says_mine ? 0 : 1)) {
        result->grade = ANSWER_WRONG;
        result->remark = SAY(language, says_mine ? N_("That cell must be safe. Here is why.")
                                                 : N_("That cell must be a mine. Here is why."));
        return walkthrough_prove_cell(s, move.cell, &result->proof);
    }
    const bool lucky = e->layout.mines[move.cell] == says_mine;
    result->grade = lucky ? ANSWER_LUCKY : ANSWER_WRONG;
    result->remark =
        SAY(language, lucky ? N_("That was luck: nothing proves it. Here is a sure move.")
                            : N_("That was a guess, and it missed. Here is a sure move."));
    return walkthrough_prove_cell(s, e->key_cell, &result->proof);
}

static ms_status judge_guess(survey *s, const exercise *e, int cell, text_language language,
                             judgement *result)
{
    guess_ruling ruling;
    const ms_status status =
        guess_judge(s->solver, &e->view, s->odds.risk, e->question, cell, language, &ruling);

    result->grade = ruling.right ? ANSWER_RIGHT : ANSWER_WRONG;
    result->remark = ruling.remark;
    for (; result->mark_count < ruling.best_count; result->mark_count++) {
        result->marks[result->mark_count] =
            (ms_mark){ruling.best_cells[result->mark_count], MS_ROLE_SHARED};
    }
    return status;
}

/* The flags are right, so a chord that fires opens only cells that its number proves safe. */
static ms_status judge_chord(survey *s, const exercise *e, int cell, text_language language,
                             judgement *result)
{
    const bool fires = exercise_chord_opens(&e->view, cell) > 0;

    result->grade = fires ? ANSWER_RIGHT : ANSWER_WRONG;
    result->remark = SAY(language, fires ? N_("Right.")
                                         : N_("That number still lacks a flag. Here is one that "
                                              "has them all."));
    return fires ? MS_OK : walkthrough_prove_cell(s, e->key_cell, &result->proof);
}

static ms_status judge(ms_solver *solver, const exercise *e, ms_move move, text_language language,
                       bool reveal, judgement *result)
{
    const bool is_guess = question_is_guess(e->question);
    survey s;
    ms_status status = survey_take(&s, solver, &e->view);

    if (status == MS_OK) {
        status = is_guess                     ? judge_guess(&s, e, move.cell, language, result)
                 : move.kind == MS_MOVE_CHORD ? judge_chord(&s, e, move.cell, language, result)
                                              : judge_claim(&s, e, move, language, result);
    }
    if (status == MS_OK && reveal) {
        result->remark =
            SAY(language, is_guess ? N_("Any dotted cell is right.") : N_("Here is a sure move."));
        status = is_guess ? MS_OK : walkthrough_prove_cell(&s, move.cell, &result->proof);
    }
    if (result->grade == ANSWER_RIGHT &&
        (move.kind == MS_MOVE_FLAG) == e->layout.mines[move.cell]) {
        result->shown = move;
    }
    survey_free(&s);
    return status;
}

/* Why the move is no answer, in English, or NULL if it is one. */
static const char *objection_to(const exercise *e, ms_move move)
{
    const int shown = e->view.cells[move.cell];

    if (shown == MS_FLAG) {
        return N_("That flag is right. Leave it there.");
    }
    if (e->question == ASK_CHORD) {
        if (move.kind != MS_MOVE_CHORD || !ms_is_open(shown)) {
            return N_("Answer by opening around a number.");
        }
        return look_around(&e->view, move.cell).covered_count > 0
                   ? NULL
                   : N_("Nothing is left to open around this cell.");
    }
    if (move.kind == MS_MOVE_CHORD && exercise_chord_opens(&e->view, move.cell) > 0) {
        return NULL;
    }
    if (ms_is_open(shown)) {
        return N_("This cell is open.");
    }
    return move.kind == MS_MOVE_OPEN || (move.kind == MS_MOVE_FLAG && e->question == ASK_PROOF)
               ? NULL
               : N_("No flags here: answer by opening a cell.");
}

ms_status exercise_judge(ms_solver *solver, const exercise *e, ms_move move, text_language language,
                         judgement *result)
{
    *result = (judgement){.grade = ANSWER_IGNORED};
    if (move.cell < 0 || move.cell >= ms_cell_count(e->view.size)) {
        return MS_OK;
    }
    move.kind = move.kind == MS_MOVE_MARK ? MS_MOVE_FLAG : move.kind;
    const char *objection = objection_to(e, move);
    if (objection != NULL) {
        result->remark = SAY(language, objection);
        return MS_OK;
    }
    return judge(solver, e, move, language, false, result);
}

ms_status exercise_reveal(ms_solver *solver, const exercise *e, text_language language,
                          judgement *result)
{
    const bool flags = e->question == ASK_PROOF && e->layout.mines[e->key_cell];
    const ms_move_kind kind = e->question == ASK_CHORD ? MS_MOVE_CHORD : MS_MOVE_OPEN;

    *result = (judgement){.grade = ANSWER_IGNORED};
    return judge(solver, e, (ms_move){flags ? MS_MOVE_FLAG : kind, e->key_cell}, language, true,
                 result);
}

static int turned_cell(ms_size size, int way, int cell)
{
    const int x = way & TURN_ACROSS ? size.width - 1 - cell % size.width : cell % size.width;
    const int y = way & TURN_DOWN ? size.height - 1 - cell / size.width : cell / size.width;

    return way & TURN_SWAP ? x * size.height + y : y * size.width + x;
}

ms_status exercise_turn(exercise *e, int way)
{
    const ms_size size = e->view.size;
    const size_t cells = (size_t)ms_cell_count(size);
    uint8_t *before = malloc(2 * cells);

    if (before == NULL) {
        return MS_NO_MEMORY;
    }
    if (size.width > LONGEST_TURNED_SIDE && size.width > size.height) {
        way &= ~TURN_SWAP;
    }
    memcpy(before, e->view.cells, cells);
    memcpy(before + cells, e->layout.mines, cells);
    for (size_t cell = 0; cell < cells; cell++) {
        const int to = turned_cell(size, way, (int)cell);
        e->view.cells[to] = before[cell];
        e->layout.mines[to] = before[cells + cell];
    }
    e->key_cell = turned_cell(size, way, e->key_cell);
    if (way & TURN_SWAP) {
        e->view.size = e->layout.size = (ms_size){size.height, size.width, size.mines};
    }
    free(before);
    return MS_OK;
}
