/* The one owner of all that is kept, and the only judge of what counts. Several windows may use
 * the same data at once. No call waits for a write, unless it says so. */
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "game/match.h"
#include "library/lookup.h"

#include <stddef.h>

typedef struct {
    int64_t unix_s;
    int utc_offset_min;
} wall_time;

/* What ending a game came to. */
typedef struct {
    bool listed; /* false for a game that never started, or one that follows a loss that stands */
    bool ranked;
    bool out_of_turn;   /* a win that adds nothing to the streak, since another game waits */
    bool rank_owed;     /* the next two wait for a survey; see library_settle_rank */
    int rank;           /* among the best times, from 1; or 0 */
    int32_t best_ms;    /* for a win, the best other time of its kind, or MS_NO_TIME */
    bool first_of_size; /* the player has no other time on this size, under any rule */
    uint32_t ending;    /* tells this end from the game's others, which an undo can cause */
    int32_t time_ms;
    ms_measures measures; /* without what a set-up had solved */
    int clicks;
} game_result;

typedef enum {
    TROUBLE_NONE,
    TROUBLE_FILES,  /* games cannot be saved just now */
    TROUBLE_OVER,   /* and now they are */
    TROUBLE_VALUES, /* settings and best times cannot be saved */
    TROUBLE_DAMAGE  /* an unfinished game could not be read, and was set aside */
} trouble_kind;

typedef struct {
    trouble_kind kind;
    ms_status status; /* for TROUBLE_DAMAGE */
    char detail[512]; /* the system's sentence, or the damaged file's name */
} library_trouble;

/* Reads nothing yet. NULL for lack of memory. */
library *library_open(storage *s);

/* Lets go of unfinished games. The storage stays the caller's. */
void library_close(library *lib);

/* Waits, within a limit, until all is written. False if it is not. */
bool library_flush(library *lib);

/* Once a result is on screen: waits for its commit, for less than a player takes to react. */
void library_await_commit(library *lib);

/* The next thing to tell the player. A failure is told again once writing has worked in between,
 * and for every finished game that has to wait. */
library_trouble library_take_trouble(library *lib);

/* Whether any release has kept anything here. */
bool library_is_new(library *lib);

/* Keeps an unfinished game safe from a crash, at the cost of what is new since the last call: its
 * events, an undo, its standing, its clock. Does nothing if nothing is new. */
void library_save(library *lib, const match *m, int64_t now_ms);

/* Lowers a game's standing for good, even if saving fails. Returns whether it was ranked. */
bool library_unrank(library *lib, match *m, game_standing standing, int64_t now_ms);

/* The window shows or gives out these mines: no stored unfinished game on them may rank, and nor
 * may a daily board that has them. */
void library_note_mines_shown(library *lib, const ms_layout *mines);

/* Lowers the standing if the game's mines were shown, in any window. Returns whether it was ranked
 * until now. Call it after noting mines and with each save, to tell the player. */
bool library_check_rank(library *lib, match *m);

/* Whether there is an unfinished game that no window holds. It changes nothing and goes by names,
 * so a file that turns out to be unreadable counts. */
bool library_has_unfinished(library *lib);

/* Takes the newest such game, or gives NULL. */
match *library_resume(library *lib);

/* Saves the game and lets any window resume it. The match is still the caller's to close. */
void library_put_aside(library *lib, const match *m, int64_t now_ms);

/* Ends a game that is won, lost or given up: commits it once, and ranks it. */
game_result library_end_game(library *lib, const match *m, const char *player, int64_t now_ms,
                             wall_time when);

/* Fills in a rank that is owed, if it can be told by now. Returns whether it did. */
bool library_settle_rank(library *lib, uint64_t id, game_result *result);

/* Brings a rank that was told up to date with the games added or deleted since, its own too. */
void library_renew_rank(library *lib, uint64_t id, game_result *result);

/* Changes nothing if the game has ended again since. */
void library_set_player(library *lib, uint64_t id, uint32_t ending, const char *player);

typedef struct {
    uint64_t id;
    uint32_t ending;
    digest digest;
} made_digest;

/* Keeps each for that end of its game, with the verdict on a loss. */
void library_store_digests(library *lib, const made_digest *made, int count);

/* These pass over an unknown id. Deleting takes a game's replay and best time too. */
void library_star(library *lib, const uint64_t *ids, int count, bool starred);
void library_delete(library *lib, const uint64_t *ids, int count);

bool library_has_last_game(library *lib);

/* MS_MISSING if there is no replay. After MS_OK, free the record. */
ms_status library_load_last_game(library *lib, game_record *record);
ms_status library_load_game(library *lib, uint64_t id, game_record *record);

/* The trainer's log. Adding is false for a piece above MAX_FACT_BYTES, or for lack of memory.
 * Reading appends every piece, oldest first and with nothing between them. */
bool library_add_training(library *lib, ms_bytes piece);
ms_status library_read_training(library *lib, ms_buffer *pieces);

#endif
