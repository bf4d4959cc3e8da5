/* One game being played, with its clock and its record. The record is the truth: saving, resuming
 * and undoing all go through it. Times are readings of any steady clock. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "coach/luck.h"
#include "game/record.h"
#include "game/timeline.h"

typedef struct match match;

/* Takes over the record, also on failure, and plays through it. A game whose clock has run comes
 * back paused. NULL for lack of memory. */
match *match_open(game_record *record);

void match_close(match *m);

const game_record *match_record(const match *m);
const ms_play *match_play(const match *m);
const timeline *match_timeline(const match *m);

/* What luck did on the latest move that changed a cell. LUCK_NO_GUESS after resuming or undoing. */
luck_outcome match_last_luck(const match *m);

/* Of the latest move that changed a cell, or MS_NO_CELL. */
int match_last_cell(const match *m);

/* Stamps, records and plays an event, redrawing the mines first if the rule says so. The clock
 * starts with the first opening, or with the first move of a game that has a set-up. */
ms_move match_feed(match *m, ms_event event, int64_t now_ms);

/* Whether the event would open the first cell of a no-guess board that is not dealt yet. */
bool match_needs_deal(const match *m, ms_event event);

void match_set_layout(match *m, const ms_layout *mines);

/* For a game that is not dealt yet. */
void match_set_rule(match *m, ms_rule rule, uint64_t seed);

/* Forgets any held buttons, without a move. */
void match_release_buttons(match *m, int64_t now_ms);

void match_set_marks(match *m, bool marks, int64_t now_ms);

/* Only a game whose clock has started can be paused. */
void match_set_paused(match *m, bool paused, int64_t now_ms);
bool match_is_paused(const match *m);

bool match_has_started(const match *m);
bool match_clock_runs(const match *m);
int32_t match_time_ms(const match *m, int64_t now_ms);

/* Takes back the latest move that changed a cell, with its redraw, and makes a started game
 * assisted. Returns whether there was one. */
bool match_undo(match *m, int64_t now_ms);

int match_undo_count(const match *m);

/* How many of the first events no undo has touched since match_undo_count was `undo_count`. */
int match_events_kept(const match *m, int undo_count);

/* Returns whether that lowered it. */
bool match_lower_standing(match *m, game_standing standing);

void match_note_auto_flags(match *m);

/* Whether closing the window now would lose anything that the player did. */
bool match_is_unfinished(const match *m);

#endif
