/* Small games, played through a match, in a window that has a library of its own. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "library/care/survey.h"
#include "library/index/board_kind.h"
#include "library/stored_settings.h"
#include "support/boards.h"
#include "support/memory_storage.h"

/* Opening FIRST_CELL shows 001../0012./0001.; two more openings win, and MINE_CELL loses. */
#define SMALL_BOARD "...*./...../....*"
enum { FIRST_CELL = 5, MINE_CELL = 3, SAFE_CELL = 4, LAST_CELL = 9, NOON_S = 1798027200 };

#define SMALL_KEY "BestTimes/5x3x2 opening"
static const game_kind small_kind = {.size = {5, 3, 2}, .rule = MS_RULE_OPENING};

typedef struct {
    storage *store;
    library *lib;
} game_window;

game_window window_first(void);
game_window window_beside(game_window other);

/* With a copy of a sample data folder, values and all. */
game_window window_on_sample(const char *folder);

void window_close(game_window w);

/* Kills the window, and opens another on what it left. */
void window_restart(game_window *w);

/* Surveys and repairs, as a launch or `check --repair` does, and waits for the writes. */
typedef struct {
    int found[FOUND_KINDS];
    int count;
    int lost;
} repair_summary;
repair_summary window_repair(game_window w, survey_depth depth);

/* Good until the next call into the library. */
const game_index *index_of(game_window w);

/* How many kinds have a best time. */
int kinds_with_times(library *lib);

void store_digest(library *lib, uint64_t id, uint32_t ending, digest d);

/* Appends to a log and waits for that. Takes over the bytes. */
void append_to_log(storage *s, const char *path, ms_buffer *bytes);

/* Puts rows into the list as they are, after whatever is there. */
void list_rows(storage *s, const listed_game *rows, int count);

/* Ranked, on SMALL_BOARD. */
game_record small_record(uint64_t id);
match *small_match(uint64_t id);

void open_cell_at(match *m, int cell, int64_t now_ms);

/* Each starts the game at time 0 if it has not started. */
void win_at(match *m, int64_t now_ms);
void lose_at(match *m, int64_t now_ms);

/* Ends it as "Zoe", `now_ms` after NOON_S. */
game_result end_at(game_window w, const match *m, int64_t now_ms);

/* Plays, ends and closes a whole game of the record's. */
game_result play_whole(game_window w, game_record record, bool wins, int32_t time_ms);

#endif
