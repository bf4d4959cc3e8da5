/* A proof about one cell, told as steps that a person can follow. */
#ifndef MINESWEEPER_PROOF_H
#define MINESWEEPER_PROOF_H

#include "minesweeper/patterns.h"

typedef enum {
    MS_STEP_SATISFIED, /* a number has all its mines */
    MS_STEP_FULL,      /* a number has as many cells left as it needs mines: amounts[0] */
    MS_STEP_PAIR,      /* the first number needs amounts[0], the second amounts[1] */
    MS_STEP_PINNED,    /* several full numbers at once, which pin down amounts[0] mines */
    MS_STEP_SUPPOSE,   /* the opposite of the claim, to be refuted by a TOO_MANY or TOO_FEW */
    MS_STEP_TOO_MANY,
    MS_STEP_TOO_FEW,
    MS_STEP_CASES,          /* every arrangement around the numbers agrees */
    MS_STEP_TOTAL_FOUND,    /* no mine is left */
    MS_STEP_TOTAL_USED,     /* the numbers use up all amounts[0] mines that are left */
    MS_STEP_TOTAL_TOO_MANY, /* the opposite would take amounts[1] mines; amounts[0] are left */
    MS_STEP_TOTAL_TOO_FEW,  /* the opposite would leave room for only amounts[1] */
    MS_STEP_TOTAL_CASES,    /* every arrangement of the amounts[0] mines left agrees */
    /* The shared cells hold at least, or at most, amounts[0] mines. If one number says so, it
     * needs amounts[1]. */
    MS_STEP_AT_LEAST,
    MS_STEP_AT_MOST,
    MS_STEP_CHAIN_END, /* a number needs amounts[0], so the counted cells settle its others */
    /* amounts[0] mines are left to find. Marks the mines that earlier steps found, and as shared
     * cells the flags that are not proved. */
    MS_STEP_COUNTER,
    MS_STEP_TOTAL_FILLED, /* the amounts[0] mines left need every cell outside the counted ones */
    MS_STEP_REFUTED       /* the supposition failed, which proves the claim */
} ms_step_kind;

typedef enum {
    MS_ROLE_CLUE,
    MS_ROLE_SECOND_CLUE,
    MS_ROLE_SHARED,        /* cells that are reasoned about as a group */
    MS_ROLE_SAFE,          /* proved */
    MS_ROLE_MINE,          /* proved */
    MS_ROLE_SUPPOSED_SAFE, /* only under a supposition, which will turn out false */
    MS_ROLE_SUPPOSED_MINE,
    MS_ROLE_COUNTED /* groups whose mines earlier steps have counted */
} ms_role;

typedef struct {
    int cell;
    ms_role role;
} ms_mark;

/* A step marks no cell twice. The supposed marks of earlier steps stand only while `supposed`. */
typedef struct {
    ms_step_kind kind;
    ms_pattern pattern;
    int amounts[2];
    int first_mark; /* index into the proof's marks */
    int mark_count;
    int counted;   /* the least or the most mines that the counted cells hold */
    bool supposed; /* the step holds only under the supposition */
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
    ms_pattern pattern; /* the hardest of its steps' */
} ms_proof;

void ms_proof_free(ms_proof *proof);

/* Whether the proof can still be told on a later view of the same game. It cannot once its cell is
 * open, or flagged as the mine that it is; nor once a known mine has lost its flag, or a cell that
 * is still to be reasoned about is open. If it can, `*next_step` is the first step not yet acted
 * on, by opening its safe cells and flagging its mines. */
bool ms_proof_follow(const ms_proof *proof, const ms_view *view, int *next_step);

#endif
