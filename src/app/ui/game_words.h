/* How lists name a game's kind and figures. */
#ifndef APP_GAME_WORDS_H
#define APP_GAME_WORDS_H

#include "app/core/activity.h"
#include "library/index/selection.h"
#include "minesweeper/metrics.h"

#define NO_FIGURE "–"

/* Like "Expert" or "20×20/60". */
phrase name_size(text_language language, ms_size size);

/* Like "no guessing". */
const char *name_rule(text_language language, ms_rule rule);

/* 3BV/s, cut as Arbiter cuts it. */
numeral name_speed(int solved_bbbv, int32_t time_ms);

/* Like "1.25 s". */
phrase seconds_phrase(text_language language, int64_t time_ms);

/* Like "3/14", or "14" for the whole. */
phrase name_part(text_language language, int part, int whole);

/* With the device that the player last used. The second starts with the word itself. */
phrase words_how_to_chord(const app *a);
phrase words_chord_reminder(const app *a);

/* Like "112%". */
phrase name_efficiency(text_language language, double efficiency);

/* Like "3BV 165 in 140 clicks". */
phrase words_clicks_on_board(text_language language, const listed_game *game);

/* The 3BV, the speed and the efficiency. */
phrase name_work(text_language language, int32_t time_ms, ms_measures measures, int clicks);

/* English, for TR. */
const char *words_outcome(game_end outcome);

phrase words_group(text_language language, game_group group);

/* Like "no guessing · hard"; and as a title, with all that sets the kind apart but its size. */
phrase words_rule(text_language language, int rule, ms_logic logic);
phrase words_rules_of(text_language language, game_kind kind);

/* Cut as Arbiter cuts it; empty for a game that took no time. */
phrase words_speed(int solved_bbbv, int32_t time_ms);

/* With PAUSE_MARK before it if the game had a pause, so that the digits still line up. */
#define PAUSE_MARK "* "
phrase words_time(int32_t time_ms, bool had_pause);
phrase words_pause_note(text_language language);

/* Whose game it was, and when if that is known. */
phrase words_player_and_date(const app *a, const listed_game *game);

/* Whether times on that size are adjusted for the board. */
const char *words_adjustment(text_language language, ms_size size);

/* Like "Won" or "Lost on a wrong flag". */
phrase words_result(text_language language, const listed_game *game);
phrase words_loss(text_language language, ms_verdict_kind verdict);

/* A column's title, what it means or NULL if that is plain or in the glossary, and whether it holds
 * numbers. */
const char *words_column(text_language language, game_column column);
const char *words_column_tip(text_language language, game_column column);
bool words_column_is_figure(game_column column);

/* Empty where it is unknown. */
phrase words_cell(const app *a, const game_index *index, const listed_game *game,
                  game_column column);

/* Cut to two places, as a game's own 3BV/s is everywhere. */
numeral speed_numeral(double speed);

#endif
