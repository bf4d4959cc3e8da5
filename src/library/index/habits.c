#include "library/index/habits.h"

#include "analysis/advice.h"
#include "library/kinds_played.h"

#include <stdlib.h>
#include <string.h>

ms_status habits_select(const game_index *index, ms_size size, game_selection *games)
{
    return selection_make(index, &(game_filter){.groups = UNAIDED_GROUPS, .size = size},
                          COLUMN_DATE, false, games);
}

ms_status habits_select_most_played(const game_index *index, ms_size *size, game_selection *games)
{
    played_kinds played = {0};
    const ms_status status = kinds_played(index, &played);

    *size = kinds_played_most(&played, ms_level_size(MS_BEGINNER));
    kinds_played_free(&played);
    return status == MS_OK ? habits_select(index, *size, games) : status;
}

static void take_form(const game_index *index, game_selection games, form_games *result)
{
    memset(result, 0, sizeof *result);
    for (int i = games.count - 1; i >= 0; i--) {
        const listed_game *game = games.games[i];
        digest d;
        const bool has_digest =
            form_wants_digest(result, game) && game_index_digest(index, game, &d);
        form_add_game(result, game, has_digest ? &d : NULL);
    }
}

void habits_take_form(const game_index *index, game_selection games, form_games *result)
{
    take_form(index, games, result);
    form_drop_outdated(result, ADVICE_FEWEST_GAMES);
}

form habits_form(const game_index *index, game_selection games)
{
    form_games taken;

    take_form(index, games, &taken);
    return form_of(&taken);
}

/* The place just after so many wins. */
static int place_after_wins(game_selection games, int wins)
{
    int place = 0;

    for (; wins > 0; place++) {
        wins -= games.games[place]->outcome == ENDED_WON;
    }
    return place;
}

void habits_first_and_latest(const game_index *index, game_selection games, form *first,
                             form *latest)
{
    int wins = 0;

    for (int i = 0; i < games.count; i++) {
        wins += games.games[i]->outcome == ENDED_WON;
    }
    const int each = wins / 2 < FORM_GAMES ? wins / 2 : FORM_GAMES;
    *first = habits_form(index, habits_slice(&games, 0, place_after_wins(games, each)));
    *latest =
        habits_form(index, habits_slice(&games, place_after_wins(games, wins - each), games.count));
}

ms_status habits_profile(const game_index *index, game_selection games, profile *result)
{
    struct {
        digest kept[PROFILE_MOST_GAMES];
        const digest *each[PROFILE_MOST_GAMES];
    } *run = malloc(sizeof *run);
    int count = 0;

    if (run == NULL) {
        return MS_NO_MEMORY;
    }
    for (int i = games.count - 1; i >= 0 && count < PROFILE_MOST_GAMES; i--) {
        run->each[count] = &run->kept[count];
        count += game_index_digest(index, games.games[i], &run->kept[count]);
    }
    const ms_status status = profile_of(run->each, count, result);
    free(run);
    return status;
}
