/* One game as it is kept: a set-up, rules and events. A game in progress, a replay, a shared board
 * and a position to play from are all this one thing. */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include "minesweeper/generator.h"
#include "minesweeper/replay.h"

/* Whether a game can rank. It only ever rises in value. These values are stored. */
typedef enum { STANDING_RANKED, STANDING_KNOWN_BOARD, STANDING_ASSISTED } game_standing;

/* Where the board came from; mode.h says what follows from that. These values are stored. */
typedef enum {
    ORIGIN_DEALT,
    ORIGIN_REPEAT,   /* the same board again */
    ORIGIN_SHARED,   /* a file or a code */
    ORIGIN_PLAY_ON,  /* from the middle of a replay */
    ORIGIN_IMPORTED, /* a game played in another program */
    ORIGIN_DAILY,
    ORIGIN_RACE,
    ORIGIN_ORDERED,  /* dealt to need a pattern, for training */
    ORIGIN_TRAINING, /* a lesson or drill */
    /* No record has these: they are best times without a game. */
    ORIGIN_TIME_ALONE,
    ORIGIN_WINMINE,
    ORIGIN_IMPORTED_TIME,
    ORIGIN_COUNT
} game_origin;

/* Mines that a Fair or Strict game moved just before an event. Toggling the cells in the layout
 * undoes it. */
typedef struct {
    int event_index;
    int cell_count;
    uint16_t *cells;
    bool spared; /* the move survived by it; otherwise it lost by it */
} redraw;

typedef struct {
    uint64_t id;   /* for good, through undo and resuming */
    uint64_t seed; /* lays the mines if they are not dealt yet, and feeds the redraws */
    ms_rule rule;
    bool rule_unknown; /* a shared board or an import that does not say */
    ms_logic logic;
    int pattern; /* an ms_pattern, for ORIGIN_ORDERED */
    int day;     /* days since 1970-01-01, for ORIGIN_DAILY */
    game_origin origin;
    game_standing standing;
    bool auto_flags; /* played with the option that flags for the player */
    bool had_pause;
    bool lost_rank;  /* it was ranked while its clock ran, and no longer is */
    bool end_stands; /* an end that it reached while ranked was undone */
    uint32_t ends_undone;
    bool dealt;
    int start_cell; /* where a known board is meant to be started, or MS_NO_CELL */
    int32_t elapsed_ms;
    ms_replay replay; /* with the mines as they are now, which fit every earlier event too */
    redraw *redraws;
    int redraw_count;
} game_record;

/* A ranked, undealt game with no event. Set the other fields afterwards. */
ms_status record_init(game_record *record, ms_size size);

ms_status record_copy(game_record *copy, const game_record *record);

/* Accepts a zeroed record and leaves one. */
void record_free(game_record *record);

/* Moves the mines and notes it. Takes over the redraw's cells, also on failure. */
ms_status record_add_redraw(game_record *record, redraw moved);

/* Drops the later events, and moves back the mines that were redrawn for them. */
void record_cut(game_record *record, int event_count);

/* How many guesses survived only by a redraw. */
int record_luck_lent(const game_record *record);

/* Whether the mines are these, or were before some redraw. */
bool record_had_mines(const game_record *record, const ms_layout *mines);

/* Never raises it. `under_way` says whether the clock has started. Returns whether it changed. */
bool record_lower_standing(game_record *record, game_standing standing, bool under_way);

#endif
