/* The rules: one board, the moves on it, and winning and losing. */
#ifndef MINESWEEPER_GAME_H
#define MINESWEEPER_GAME_H

#include "minesweeper/board.h"

typedef enum { MS_READY, MS_PLAYING, MS_WON, MS_LOST } ms_phase;

typedef enum {
    MS_MOVE_NONE,
    MS_MOVE_OPEN,
    MS_MOVE_MARK, /* flag, then question mark if those are on, then plain */
    MS_MOVE_CHORD,
    MS_MOVE_FLAG,        /* flag, whatever mark the cell has */
    MS_MOVE_SWITCH_MARKS /* question marks on or off; takes no cell */
} ms_move_kind;

typedef struct {
    ms_move_kind kind;
    int cell;
} ms_move;

/* Read the fields freely; change them only through the functions below. */
typedef struct {
    ms_view view;
    ms_layout layout; /* meaningful once `dealt` */
    bool dealt;
    bool marks;
    ms_phase phase;
    ms_rule rule;
    uint64_t seed;
    int flags;
    int safe_left;
    int first_cell;    /* the first cell opened, or MS_NO_CELL */
    uint16_t *changed; /* the cells of `view` that the latest move changed */
    int changed_count;
    uint8_t *numbers;
} ms_game;

/* The mines are laid from `seed` when the first cell is opened. A game under MS_RULE_NO_GUESS
 * needs ms_game_set_layout before that. */
ms_status ms_game_init(ms_game *game, ms_size size, ms_rule rule, uint64_t seed);

void ms_game_free(ms_game *game);

/* Fixes the mines of a game that has no open cell. The sizes must be equal. */
void ms_game_set_layout(ms_game *game, const ms_layout *layout);

/* Lays or lifts a mine on each of these covered cells of a dealt game. The caller sees to it that
 * the total and every number shown stay true. */
void ms_game_toggle_mines(ms_game *game, const uint16_t *cells, int count);

/* Covers every cell again and keeps the mines. */
void ms_game_restart(ms_game *game, bool marks);

/* Opens and flags exactly the cells that are so in `cells`, without spreading, in a game that is
 * dealt and has no open cell. Mines stay covered. */
void ms_game_set_up(ms_game *game, const uint8_t *cells);

/* Returns MS_OFF_BOARD or MS_NOT_DEALT and changes nothing, or else MS_OK, also when the rules
 * make the move do nothing. A finished game ignores moves. */
ms_status ms_game_apply(ms_game *game, ms_move move);

/* What to draw: the view, plus the mines and wrong flags after a loss and all flags after a win. */
ms_cell_state ms_game_shown(const ms_game *game, int cell);

/* Mines minus flags, and 0 after a win. */
int ms_game_mines_left(const ms_game *game);

/* Writes the position as it was before the latest move, which must have been an opening or a
 * chord, into a view of the same size. Question marks that the move opened are not restored. */
void ms_game_view_before_move(const ms_game *game, ms_view *before);

#endif
