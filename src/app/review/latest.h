/* The game that Review, Watch and Save are about: the one on screen if it is over, and else
 * the last that ended. */
#ifndef APP_LATEST_H
#define APP_LATEST_H

#include "app/core/activity.h"

bool latest_exists(const app *a);

/* Tells the player of a failure. After true, free the record. */
bool latest_load(app *a, game_record *record);

/* NULL, with the player told, if its replay cannot be read. */
activity *review_stored_game(app *a, uint64_t id, review_start start);

#endif
