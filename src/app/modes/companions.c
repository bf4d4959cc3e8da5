#include "app/modes/daily_game.h"
#include "app/modes/race_game.h"
#include "app/play/game.h"

const companion_kind *companion_of(game_origin origin)
{
    static const companion_kind nobody = {0};
    static const companion_kind *const by_origin[ORIGIN_COUNT] = {
        [ORIGIN_DAILY] = &daily_companion, [ORIGIN_RACE] = &race_companion};

    return by_origin[origin] != NULL ? by_origin[origin] : &nobody;
}
