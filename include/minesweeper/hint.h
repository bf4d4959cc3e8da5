/* Hints: the simplest proof on the board, or the best guess. */
#ifndef MINESWEEPER_HINT_H
#define MINESWEEPER_HINT_H

#include "minesweeper/guess.h"
#include "minesweeper/patterns.h"

typedef enum {
    MS_STEP_SATISFIED, /* a number has all its mines */
    MS_STEP_FULL,      /* a number has as many cells left as it needs mines: amounts[0] */
    MS_STEP_PAIR,      /* the first number needs amounts[0], the second amounts[1] */
    MS_STEP_PINNED,    /* several full numbers at once, which pin down amounts[0] mines */
    MS_STEP_SUPPOSE,   /* the opposite of the claim, to be refuted by one of the next two */
    MS_STEP_TOO_MANY,
    MS_STEP_TOO_FEW,
    MS_STEP_CASES,          /* every arrangement around the numbers agrees */
    MS_STEP_TOTAL_FOUND,    /* no mine is left */
    MS_STEP_TOTAL_USED,     /* the numbers use up all amounts[0] mines that are left */
    MS_STEP_TOTAL_TOO_MANY, /* the opposite would take amounts[1] mines; amounts[0] are left */
    MS_STEP_TOTAL_TOO_FEW,  /* the opposite would leave room for only amounts[1] */
    MS_STEP_TOTAL_CASES     /* every arrangement of the amounts[0] mines left agrees */
} ms_step_kind;

typedef enum {
    MS_ROLE_CLUE,
    MS_ROLE_SECOND_CLUE,
    MS_ROLE_SHARED, /* cells that are reasoned about as a group */
    MS_ROLE_SAFE,
    MS_ROLE_MINE
} ms_role;

typedef struct {
    int cell;
    ms_role role;
} ms_mark;

typedef struct {
    ms_step_kind kind;
    ms_pattern pattern;
    int amounts[2];
    int first_mark; /* index into the proof's marks */
    int mark_count;
} ms_step;

/* The clues and known mines, with the total if `uses_total`, prove the claim about `cell`, and
 * no clue can be dropped. Known mines are flagged cells that are provably mines. */
typedef struct {
    int cell;
    bool is_mine;
    bool uses_total;
    int *clues;
    int clue_count;
    int *known_mines;
    int known_mine_count;
    ms_step *steps;
    int step_count;
    ms_mark *marks;
    int mark_count;
} ms_proof;

typedef enum { MS_HINT_SAFE, MS_HINT_WRONG_FLAG, MS_HINT_GUESS } ms_hint_kind;

typedef struct {
    ms_hint_kind kind;
    ms_proof proof; /* empty for a guess */
    ms_guess guess; /* only for a guess */
} ms_hint;

/* Among equally simple proofs, takes the one nearest to `near_cell`, which may be MS_NO_CELL.
 * A flag on a provably safe cell comes first. After MS_OK, free the hint's proof. */
ms_status ms_hint_find(ms_solver *solver, const ms_view *view, int near_cell, ms_hint *hint);

void ms_proof_free(ms_proof *proof);

#endif
