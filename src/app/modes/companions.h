/* Which games have more to them than the plain one. */
#ifndef APP_COMPANIONS_H
#define APP_COMPANIONS_H

#include "app/play/game.h"

/* Never NULL. */
const companion_kind *companion_of(game_origin origin);

#endif
