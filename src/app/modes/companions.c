#include "app/modes/companions.h"

const companion_kind *companion_of(game_origin origin)
{
    static const companion_kind nobody = {0};
    static const companion_kind *const by_origin[ORIGIN_TRAINING + 1] = {NULL};

    return by_origin[origin] != NULL ? by_origin[origin] : &nobody;
}
