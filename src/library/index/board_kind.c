#include "library/index/board_kind.h"

#include "game/grow.h"

#include <string.h>

ms_size preset_size(board_preset preset)
{
    return preset == PRESET_BEGINNER_8X8 ? (ms_size){8, 8, 10}
                                         : ms_level_size((ms_level)(preset - PRESET_BEGINNER));
}

board_preset preset_of(ms_size size)
{
    return ms_size_equal(size, preset_size(PRESET_BEGINNER_8X8))
               ? PRESET_BEGINNER_8X8
               : (board_preset)(PRESET_BEGINNER + ms_level_of(size));
}

game_kind kind_of(const listed_game *game)
{
    return (game_kind){game->size, game->rule,
                       game->rule == MS_RULE_NO_GUESS ? (ms_logic)game->logic : MS_LOGIC_ANY,
                       game->auto_flags};
}

bool kind_equal(game_kind a, game_kind b)
{
    return a.rule == b.rule && a.logic == b.logic && a.auto_flags == b.auto_flags &&
           ms_size_equal(a.size, b.size);
}

uint64_t kind_order(game_kind kind)
{
    return (uint64_t)preset_of(kind.size) << 48 | (uint64_t)kind.size.width << 40 |
           (uint64_t)kind.size.height << 32 | (uint64_t)kind.size.mines << 16 |
           (uint64_t)kind.rule << 8 | (uint64_t)kind.logic << 1 | kind.auto_flags;
}

/* Where it is, or would go. */
static int place_of(const game_kinds *list, game_kind kind)
{
    const uint64_t order = kind_order(kind);
    int low = 0;

    for (int high = list->count; low < high;) {
        const int middle = (low + high) / 2;
        const uint64_t there = kind_order(list->kinds[middle]);
        low = there < order ? middle + 1 : low;
        high = there < order ? high : middle;
    }
    return low;
}

int game_kinds_find(const game_kinds *list, game_kind kind)
{
    const int place = place_of(list, kind);
    return place < list->count && kind_equal(list->kinds[place], kind) ? place : -1;
}

bool game_kinds_add(game_kinds *list, game_kind kind)
{
    if (game_kinds_find(list, kind) >= 0) {
        return true;
    }
    const int low = place_of(list, kind);
    game_kind *kinds = grow(list->kinds, &list->capacity, list->count + 1, sizeof kind);
    if (kinds != NULL) {
        memmove(&kinds[low + 1], &kinds[low], (size_t)(list->count++ - low) * sizeof kind);
        kinds[low] = kind;
        list->kinds = kinds;
    }
    return kinds != NULL;
}

void game_kinds_free(game_kinds *list)
{
    free(list->kinds);
    *list = (game_kinds){0};
}
