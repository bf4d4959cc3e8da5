#include "app/insight/usual.h"

#include "analysis/profile.h"
#include "library/index/selection.h"
#include "view/geometry.h"

typedef struct {
    double sorted[USUAL_GAMES];
    int count;
} sample;

static void offer(sample *s, double value)
{
    if (s->count == USUAL_GAMES || value <= 0) {
        return;
    }
    int at = s->count++;
    for (; at > 0 && s->sorted[at - 1] > value; at--) {
        s->sorted[at] = s->sorted[at - 1];
    }
    s->sorted[at] = value;
}

static double median_of(const sample *s)
{
    return s->count < PROFILE_FEWEST_GAMES
               ? 0
               : (s->sorted[(s->count - 1) / 2] + s->sorted[s->count / 2]) / 2;
}

usual_play usual_beside(const game_index *index, uint64_t id, ms_size size)
{
    game_selection games = {0};
    sample paces = {0};
    sample speeds = {0};

    (void)selection_make(index, &(game_filter){.groups = UNAIDED_GROUPS}, COLUMN_DATE, true,
                         &games);
    for (int i = 0; i < games.count && min_int(paces.count, speeds.count) < USUAL_GAMES; i++) {
        const listed_game *game = games.games[i];
        digest d;
        if (game->id == id || !ms_size_equal(game->size, size)) {
            continue;
        }
        offer(&speeds, game->outcome == ENDED_WON ? speed_of(game) : 0);
        if (paces.count < USUAL_GAMES && game_index_digest(index, game, &d) &&
            d.easy_moves >= FEWEST_EASY_MOVES) {
            offer(&paces, d.easy_median_ms);
        }
    }
    selection_free(&games);
    return (usual_play){(int32_t)median_of(&paces), median_of(&speeds)};
}
