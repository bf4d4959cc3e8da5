/* What makes games comparable: best times and statistics are kept apart for each kind. */
#ifndef LIBRARY_BOARD_KIND_H
#define LIBRARY_BOARD_KIND_H

#include "formats/listing.h"

typedef struct {
    ms_size size;
    int rule;       /* an ms_rule or RULE_UNKNOWN */
    ms_logic logic; /* MS_LOGIC_ANY unless the rule is no guessing */
    bool auto_flags;
} game_kind;

/* The sizes that have a name. ms_level_of calls the 8x8 Beginner custom, since seeds depend on it.
 */
typedef enum {
    PRESET_BEGINNER_8X8,
    PRESET_BEGINNER,
    PRESET_INTERMEDIATE,
    PRESET_EXPERT,
    PRESET_CUSTOM
} board_preset;

/* Start from zero. In the order of a list: presets first, then by size. */
typedef struct {
    game_kind *kinds;
    int count;
    int capacity;
} game_kinds;

board_preset preset_of(ms_size size);

/* The preset must not be PRESET_CUSTOM. */
ms_size preset_size(board_preset preset);

game_kind kind_of(const listed_game *game);

bool kind_equal(game_kind a, game_kind b);

/* Equal for equal kinds, and in the order of a list. */
uint64_t kind_order(game_kind kind);

/* Its place, or -1. */
int game_kinds_find(const game_kinds *list, game_kind kind);

/* Adds the kind if it is new. False for lack of memory. */
bool game_kinds_add(game_kinds *list, game_kind kind);

void game_kinds_free(game_kinds *list);

#endif
