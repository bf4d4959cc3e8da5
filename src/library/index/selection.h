/* Choosing and ordering the games of an index. */
#ifndef LIBRARY_SELECTION_H
#define LIBRARY_SELECTION_H

#include "library/index/board_kind.h"
#include "library/index/columns.h"
#include "library/index/game_index.h"

typedef enum { FLAGS_EITHER, FLAGS_USED, FLAGS_NONE } flag_use;

/* Zeroed, it lets every game through. A set has the bit `1 << value` for each value wanted, or is
 * empty for any. */
typedef struct {
    unsigned presets;  /* of board_preset */
    unsigned rules;    /* of ms_rule and RULE_UNKNOWN */
    unsigned outcomes; /* of game_end */
    unsigned groups;   /* of game_group */
    game_kind kind;    /* exactly this one, unless its width is 0 */
    ms_size size;      /* exactly this one under any rule, unless its width is 0 */
    flag_use flags;    /* the first release did not say, so its games pass only FLAGS_EITHER */
    bool only_starred;
    const char *player; /* this name, letter for letter, unless it is NULL; not owned */
    int least_bbbv;     /* the whole board's 3BV is at least this, */
    int most_bbbv;      /* and at most this, unless it is 0 */
    int64_t from_s;     /* ended then or later, */
    int64_t before_s;   /* and before this, unless it is 0 */
} game_filter;

/* Good for as long as its index. */
typedef struct {
    const listed_game **games;
    int count;
} game_selection;

/* The games that listed_sets_times, as a filter's `groups`. */
#define UNAIDED_GROUPS (1U << GROUP_RANKED | 1U << GROUP_IMPORTED)

game_group group_of(const listed_game *game);

/* Solved 3BV per second and per click; 0 if the game took no time, or no click. */
double speed_of(const listed_game *game);
double efficiency_of(const listed_game *game);

/* Pays no heed to whether lists show the game. */
bool filter_passes(const game_filter *filter, const listed_game *game);

/* When the last `days` days began, today being the first, for a filter's `from_s`. */
int64_t filter_days_back(int64_t now_s, int utc_offset_min, int days);

/* Games with no game_figure_to_show for the column come last in both directions. Ties go by date,
 * in the same direction. Fails only for lack of memory. Free after MS_OK. */
ms_status selection_make(const game_index *index, const game_filter *filter, game_column column,
                         bool descending, game_selection *selection);

void selection_free(game_selection *selection);

/* Appends a line of titles and a line for each game, as docs/files.md describes: UTF-8 with a byte
 * order mark, which is how Excel knows it. `separator` is the user's list separator; there are no
 * decimal marks to clash with it. Fails only for lack of memory. */
ms_status selection_write_csv(const game_index *index, const game_selection *selection,
                              char separator, ms_buffer *out);

#endif
