/* The clicks of a game that could have been spared by what the player saw. docs/efficiency.md
 * defines them. No click is counted twice, so all of them could have been spared together. */
#ifndef ANALYSIS_WASTE_H
#define ANALYSIS_WASTE_H

#include "minesweeper/clicks.h"
#include "minesweeper/replay.h"

typedef enum { WASTE_IDLE, WASTE_UNUSED_FLAG, WASTE_MISSED_CHORD, WASTE_KINDS } waste_kind;

typedef struct {
    waste_kind kind;
    int event_index;
    ms_move move;      /* its cell is MS_NO_CELL off the board */
    int clicks;        /* that could have been spared */
    bool before_chord; /* of an idle click: a chord on its cell came next */
    bool taken_off;    /* of an unused flag: it was, at some time */
    /* That was missed. It lists as opened only the cells that then took a click each. */
    ms_chord chord;
} waste_mark;

typedef struct {
    waste_mark *marks; /* in the game's order */
    int count;
    int clicks[WASTE_KINDS];
} waste;

/* `auto_flags` is as a game_record has it. After MS_OK, free the waste. */
ms_status waste_of(ms_solver *solver, const ms_replay *replay, bool auto_flags, waste *found);

void waste_free(waste *found);

static inline int waste_cell(const waste_mark *mark)
{
    return mark->kind == WASTE_MISSED_CHORD ? mark->chord.cell : mark->move.cell;
}

#endif
