/* What a daily board adds to the plain game. */
#ifndef APP_DAILY_GAME_H
#define APP_DAILY_GAME_H

#include "app/play/game.h"

extern const companion_kind daily_companion;

#endif
