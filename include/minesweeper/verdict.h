/* Judges moves on what the player could know before making them. */
#ifndef MINESWEEPER_VERDICT_H
#define MINESWEEPER_VERDICT_H

#include "minesweeper/hint.h"
#include "minesweeper/replay.h"

/* These values are stored. */
typedef enum {
    MS_VERDICT_NONE, /* provably safe, or not judged */
    MS_VERDICT_PROVABLE_MINE,
    MS_VERDICT_WRONG_FLAG, /* a chord that lost */
    MS_VERDICT_NEEDLESS_GUESS,
    MS_VERDICT_FORCED_GUESS /* nothing was provably safe, or it was a coin toss */
} ms_verdict_kind;

typedef struct {
    ms_verdict_kind kind;
    ms_move move;
    double safety;      /* that everything the move opened was safe */
    double best_safety; /* of the safest cell */
    int safest_cell;
    bool exact; /* false past the solver's budget, where the chances are estimates */
    /* Every unproved cell that the move opened is in a group with exactly two arrangements, which
     * no later play can tell apart. A chord that loses so is still MS_VERDICT_WRONG_FLAG. */
    bool coin_toss;
    /* The chance of winning that a forced guess gave away against the best guess, in points of the
     * whole. It is known for a coin toss, where it is 0, and where the endgame was searched. */
    bool given_away_known;
    double given_away;
    /* If the endgame was searched: a best guess, and the chance of winning with it. Otherwise
     * MS_NO_CELL and 0. */
    int best_cell;
    double best_win_chance;
} ms_verdict;

typedef struct {
    int event_index; /* the event that made the move */
    int32_t time_ms;
    bool fatal;
    ms_verdict verdict;
    /* One of the quick, blind clicks with which a player begins, hunting for an opening. It is a
     * guess by choice and no error. docs/luck.md has the definition. */
    bool hunting;
} ms_finding;

typedef struct {
    ms_finding *findings;
    int count;
} ms_review;

/* `move` opens a cell or chords, and `fatal` says whether it lost. `proof` may be NULL; otherwise
 * it receives the proof of the mine, the proof of a safe cell after a needless guess, or nothing,
 * and must be freed after MS_OK. */
ms_status ms_judge(ms_solver *solver, const ms_view *before, ms_move move, bool fatal,
                   ms_verdict *verdict, ms_proof *proof);

/* Finds every move after the first click that was not provably safe. A game with a set-up has no
 * first click, so all its moves are judged. */
ms_status ms_review_game(ms_solver *solver, const ms_replay *replay, ms_review *review);

void ms_review_free(ms_review *review);

#endif
