/* How lists name a game's kind and figures. */
#ifndef APP_GAME_WORDS_H
#define APP_GAME_WORDS_H

#include "app/core/state.h"
#include "library/index/selection.h"
#include "minesweeper/metrics.h"

/* English, for TR. */
const char *words_outcome(game_end outcome);

phrase words_group(text_language language, game_group group);

/* Like "Expert · no guessing · hard". */
phrase words_rule(text_language language, int rule, ms_logic logic);
phrase words_kind(text_language language, game_kind kind);

/* Cut as Arbiter cuts it; empty for a game that took no time. */
phrase words_speed(int solved_bbbv, int32_t time_ms);

/* With PAUSE_MARK before it if the game had a pause, so that the digits still line up. */
#define PAUSE_MARK "* "
phrase words_time(int32_t time_ms, bool had_pause);
phrase words_pause_note(text_language language);

phrase words_cell(const app *a, const listed_game *game, game_column column);

/* The figures that have no column, leaving out those that do not apply. */
phrase words_metrics(text_language language, const ms_metrics *m);

#endif
