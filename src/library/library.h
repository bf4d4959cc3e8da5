/* The one owner of all that is kept, and the only judge of what counts. Several windows may use
 * the same storage at once. No call waits for the disk unless it reads. */
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "game/match.h"
#include "minesweeper/verdict.h"

#include <stddef.h>

typedef struct library library;
typedef struct storage storage;

typedef struct {
    int64_t unix_s;
    int utc_offset_min;
} wall_time;

/* What ending a game came to. */
typedef struct {
    bool listed; /* false for a game that never started, or one that follows a loss that stands */
    bool ranked;
    int rank;        /* among the best times, from 1; or 0 */
    int32_t best_ms; /* the best time of this kind before the game, or MS_NO_TIME */
    uint32_t ending; /* tells this end from the game's others, which an undo can cause */
    int32_t time_ms;
    ms_measures measures; /* without what a set-up had solved */
    int clicks;
} game_result;

typedef enum {
    TROUBLE_NONE,
    TROUBLE_FILES,  /* games cannot be saved */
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

/* Waits, within a limit, until all is written. */
void library_flush(library *lib);

/* The next thing to tell the player. A failure is told again once writing has worked in between,
 * and whenever a finished game could not be kept. */
library_trouble library_take_trouble(library *lib);

/* Settings, by their released names. Loading leaves the value alone if there is none. Text is
 * cut at 4,096 bytes. */
bool library_load_number(library *lib, const char *name, uint32_t *value);
bool library_load_text(library *lib, const char *name, char *text, size_t capacity);
void library_store_number(library *lib, const char *name, uint32_t value);
void library_store_text(library *lib, const char *name, const char *text);

/* Whether any release has kept anything here. */
bool library_is_new(library *lib);

/* Keeps an unfinished game safe from a crash, at the cost of what is new since the last call: its
 * events, an undo, its standing, its clock. Does nothing if nothing is new. */
void library_save(library *lib, const match *m, int64_t now_ms);

/* Lowers a game's standing for good, even if saving fails. Returns whether it was ranked. */
bool library_unrank(library *lib, match *m, game_standing standing, int64_t now_ms);

/* The window shows or gives out these mines: no stored unfinished game on them may rank. */
void library_note_mines_shown(library *lib, const ms_layout *mines);

/* Lowers the standing if the game's mines were shown meanwhile, in any window. Returns whether it
 * was ranked until now. Call it after noting mines and with each save, to tell the player. */
bool library_check_rank(library *lib, match *m);

/* Whether there is an unfinished game that no window holds. It changes nothing and goes by names,
 * so a file that turns out to be unreadable counts. */
bool library_has_unfinished(library *lib);

/* Takes the newest such game, or gives NULL. */
match *library_resume(library *lib);

/* Saves the game and lets any window resume it. The match is still the caller's to close. */
void library_put_aside(library *lib, const match *m, int64_t now_ms);

/* Ends a game that is won, lost or given up: ranks it, lists it once, and keeps its replay. */
game_result library_end_game(library *lib, const match *m, const char *player, int64_t now_ms,
                             wall_time when);

/* Changes nothing if the game has ended again since. */
void library_set_player(library *lib, uint64_t id, uint32_t ending, const char *player);

bool library_has_last_game(library *lib);

/* After MS_OK, free the record. */
ms_status library_load_last_game(library *lib, game_record *record);
ms_status library_load_game(library *lib, uint64_t id, game_record *record);

#endif
