/* Puts files, codes and kept games on screen. A game in progress is only ever covered. Each
 * reports its own failure, and then has changed nothing. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/core/state.h"

void opening_file(app *a, const char *path);

/* NULL on failure. */
activity *opening_stored_game(app *a, uint64_t id);

/* The replay or finished game on screen, or else the last game. Free the record after true. */
bool opening_load_latest(app *a, game_record *record);
bool opening_has_latest(const app *a);

#endif
