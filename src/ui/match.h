/* One game being played, with its clock and its recording. The recording is the truth: saving,
 * resuming and undoing all go through it. */
#ifndef UI_MATCH_H
#define UI_MATCH_H

#define match_open old_match_open
#define match_close old_match_close
#define match_feed old_match_feed
#define match_needs_deal old_match_needs_deal
#define match_release_buttons old_match_release_buttons
#define match_set_layout old_match_set_layout
#define match_set_marks old_match_set_marks
#define match_set_paused old_match_set_paused
#define match_undo old_match_undo
#define match_is_unfinished old_match_is_unfinished

#include "formats/saved_game.h"
#include "ui/stopwatch.h"

typedef struct match {
    saved_game record;
    ms_play play;
    stopwatch clock;
    bool paused;
    bool touched; /* a cell has changed at some time, so a save of it may exist */
    bool unsaved;
    int last_cell;
    uint64_t logged_id; /* of a history entry that this game's end will replace, or 0 */
    struct match *next; /* on the shelf of games put aside */
} match;

/* Takes over the record's replay, also on failure, and plays through it. A game under way comes
 * back paused. NULL for lack of memory. */
match *match_open(saved_game *record);

void match_close(match *m);

/* Stamps, records and plays an event. */
ms_move match_feed(match *m, ms_event event, int64_t now_ms);

/* Whether the event would open the first cell of a no-guess board that is not dealt yet. */
bool match_needs_deal(const match *m, ms_event event);

/* Forgets any held buttons, without a move. */
void match_release_buttons(match *m, int64_t now_ms);

void match_set_layout(match *m, const ms_layout *mines);

void match_set_marks(match *m, bool marks, int64_t now_ms);

void match_set_paused(match *m, bool paused, int64_t now_ms);

/* Takes back the latest move that changed a cell. Returns whether there was one. */
bool match_undo(match *m, int64_t now_ms);

/* Whether closing the window now would lose anything. */
bool match_is_unfinished(const match *m);

/* The record, with its clock brought up to date. */
const saved_game *match_snapshot(match *m, int64_t now_ms);

#endif
