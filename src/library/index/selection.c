#include "library/index/selection.h"

#include "formats/calendar.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t key;
    const listed_game *game;
} keyed_game;

game_group group_of(const listed_game *game)
{
    const game_mode *mode = mode_of(game->origin);

    if (!game->mine) {
        return GROUP_OTHERS;
    }
    return game->standing == STANDING_RANKED ? mode->group : mode->helped_group;
}

double speed_of(const listed_game *game)
{
    return game->time_ms > 0 ? game->solved_bbbv * 1000.0 / game->time_ms : 0;
}

double efficiency_of(const listed_game *game)
{
    return game->clicks > 0 ? (double)game->solved_bbbv / game->clicks : 0;
}

static bool in_set(unsigned set, int value)
{
    return set == 0 || (set >> value & 1);
}

static flag_use flag_use_of(const listed_game *game)
{
    const flag_use known = game->no_flags ? FLAGS_NONE : FLAGS_USED;
    return game->ending == 0 ? FLAGS_EITHER : known;
}

bool filter_passes(const game_filter *filter, const listed_game *game)
{
    return game->ended_at_s >= filter->from_s &&
           (filter->before_s == 0 || game->ended_at_s < filter->before_s) &&
           in_set(filter->rules, game->rule) && in_set(filter->outcomes, game->outcome) &&
           in_set(filter->groups, (int)group_of(game)) &&
           (game->starred || !filter->only_starred) &&
           (filter->flags == FLAGS_EITHER || filter->flags == flag_use_of(game)) &&
           game->bbbv >= filter->least_bbbv &&
           (filter->most_bbbv == 0 || game->bbbv <= filter->most_bbbv) &&
           (filter->size.width == 0 || ms_size_equal(filter->size, game->size)) &&
           (filter->player == NULL || strcmp(filter->player, game->player) == 0) &&
           (filter->presets == 0 || in_set(filter->presets, (int)preset_of(game->size))) &&
           (filter->kind.size.width == 0 || kind_equal(filter->kind, kind_of(game)));
}

int64_t filter_days_back(int64_t now_s, int utc_offset_min, int days)
{
    return calendar_day_start(calendar_local_day(now_s, utc_offset_min) - days + 1, utc_offset_min);
}

static uint64_t key_of(const listed_game *game, game_column column)
{
    enum { PARTS = 1 << 20 };
    const game_kind kind = kind_of(game);

    switch (column) {
    case COLUMN_LEVEL:
        return kind_order((game_kind){.size = game->size});
    case COLUMN_RULE:
        return (uint64_t)kind.rule << 4 | kind.logic;
    case COLUMN_RESULT:
        return (uint64_t)game->outcome << 4 | game->verdict;
    case COLUMN_TIME:
        return (uint64_t)game->time_ms;
    case COLUMN_BBBV:
        return game->bbbv;
    case COLUMN_SPEED:
        return (uint64_t)(speed_of(game) * PARTS);
    case COLUMN_EFFICIENCY:
        return (uint64_t)(efficiency_of(game) * PARTS);
    case COLUMN_CLICKS:
        return (uint64_t)game->clicks;
    case COLUMN_FLAGS:
        return flag_use_of(game);
    case COLUMN_GROUP:
        return group_of(game);
    case COLUMN_PLAYER:
        return (uint64_t)game_index_player_order(game);
    case COLUMN_STAR:
        return game->starred;
    default:
        return (uint64_t)game->ended_at_s;
    }
}

/* The bits of a double that is not negative rise with it. A descending list is read backwards. */
static uint64_t key_of_figure(const game_index *index, const listed_game *game, game_column column,
                              bool descending)
{
    double value = 0;
    uint64_t bits = 0;

    if (!game_figure_to_show(index, game, column, &value)) {
        return descending ? 0 : UINT64_MAX;
    }
    memcpy(&bits, &value, sizeof bits);
    return descending ? bits | UINT64_C(1) << 63 : bits;
}

static void set_figure_keys(const game_index *index, keyed_game *games, int count,
                            game_column column, bool descending)
{
    enum { BATCH = 32 };
    const listed_game *batch[BATCH];

    for (int first = 0; first < count; first += BATCH) {
        const int size = count - first < BATCH ? count - first : BATCH;
        for (int i = 0; i < size; i++) {
            batch[i] = games[first + i].game;
        }
        game_index_expect_digests(index, batch, size);
        for (int i = 0; i < size; i++) {
            games[first + i].key = key_of_figure(index, batch[i], column, descending);
        }
    }
}

static void set_keys(keyed_game *games, int count, game_column column)
{
    for (int i = 0; i < count; i++) {
        games[i].key = key_of(games[i].game, column);
    }
}

/* A stable radix sort between two arrays, which passes over the bytes in which no keys differ. The
 * result is in `arrays[0]`. */
static void sort_by_keys(keyed_game *arrays[2], int count)
{
    uint64_t differing = 0;
    bool sorted = true;

    for (int i = 0; i < count; i++) {
        differing |= arrays[0][i].key ^ arrays[0][0].key;
        sorted = sorted && (i == 0 || arrays[0][i - 1].key <= arrays[0][i].key);
    }
    for (int shift = 0; shift < 64 && !sorted; shift += 8) {
        keyed_game *from = arrays[0];
        int starts[257] = {0};
        if ((differing >> shift & 0xFF) == 0) {
            continue;
        }
        for (int i = 0; i < count; i++) {
            starts[(from[i].key >> shift & 0xFF) + 1]++;
        }
        for (int byte = 1; byte < 256; byte++) {
            starts[byte] += starts[byte - 1];
        }
        for (int i = 0; i < count; i++) {
            arrays[1][starts[from[i].key >> shift & 0xFF]++] = from[i];
        }
        arrays[0] = arrays[1];
        arrays[1] = from;
    }
}

ms_status selection_make(const game_index *index, const game_filter *filter, game_column column,
                         bool descending, game_selection *selection)
{
    int total = 0;
    const listed_game *rows = game_index_rows(index, &total);
    keyed_game *both = calloc((size_t)total * 2 + 1, sizeof *both);
    const listed_game **games =
        (const listed_game **)calloc((size_t)total + 1, sizeof(listed_game *));
    int count = 0;

    if (both == NULL || games == NULL) {
        free(both);
        free((void *)games);
        return MS_NO_MEMORY;
    }
    for (int i = 0; i < total; i++) {
        if (listed_is_shown(&rows[i]) && filter_passes(filter, &rows[i])) {
            both[count++].game = &rows[i];
        }
    }
    keyed_game *arrays[2] = {both, both + count};
    set_keys(arrays[0], count, COLUMN_DATE);
    sort_by_keys(arrays, count);
    if (column >= FIRST_FIGURE_COLUMN) {
        set_figure_keys(index, arrays[0], count, column, descending);
        sort_by_keys(arrays, count);
    } else if (column != COLUMN_DATE) {
        set_keys(arrays[0], count, column);
        sort_by_keys(arrays, count);
    }
    for (int i = 0; i < count; i++) {
        games[descending ? count - 1 - i : i] = arrays[0][i].game;
    }
    free(both);
    *selection = (game_selection){games, count};
    return MS_OK;
}

void selection_free(game_selection *selection)
{
    free((void *)selection->games);
    *selection = (game_selection){0};
}
