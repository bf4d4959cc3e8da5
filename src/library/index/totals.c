#include "library/index/totals.h"

static void add_win(game_totals *t, const listed_game *game)
{
    t->best_ms = t->won == 0 || game->time_ms < t->best_ms ? game->time_ms : t->best_ms;
    t->worst_ms = game->time_ms > t->worst_ms ? game->time_ms : t->worst_ms;
    t->won_ms += game->time_ms;
    t->won++;
    t->timed_wins += game->time_ms > 0;
    t->best_speed = speed_of(game) > t->best_speed ? speed_of(game) : t->best_speed;
    t->total_speed += speed_of(game);
    t->best_efficiency =
        efficiency_of(game) > t->best_efficiency ? efficiency_of(game) : t->best_efficiency;
    t->total_efficiency += efficiency_of(game);
    t->streak += listed_is_ranked(game) && !game->out_of_turn;
    t->best_streak = t->streak > t->best_streak ? t->streak : t->best_streak;
}

bool totals_is_forfeit(const listed_game *game)
{
    return game->lost_rank && mode_of(game->origin)->ranks;
}

static bool ends_streak(const listed_game *game)
{
    return totals_is_forfeit(game) || (listed_is_ranked(game) && game->outcome != ENDED_WON);
}

static void add_game(game_totals *t, const game_filter *filter, const listed_game *game)
{
    if (t->streak > 0 && ends_streak(game)) {
        game_filter wider = *filter;
        wider.groups = wider.outcomes = 0;
        wider.only_starred = false;
        /* A win may be given another name afterwards, while the losses around it keep theirs. */
        wider.player = NULL;
        t->streak = filter_passes(&wider, game) ? 0 : t->streak;
    }
    if (!listed_is_shown(game) || !filter_passes(filter, game)) {
        return;
    }
    t->played++;
    t->abandoned += game->outcome == ENDED_ABANDONED;
    t->forfeited += totals_is_forfeit(game);
    t->lost_by[game->verdict] += game->outcome == ENDED_LOST;
    if (game->outcome == ENDED_WON) {
        add_win(t, game);
    }
}

game_totals totals_of(const game_index *index, const game_filter *filter)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    game_totals all = {0};

    for (int i = 0; i < count; i++) {
        add_game(&all, filter, &rows[i]);
    }
    return all;
}

static bool is_faster(const listed_game *game, const listed_game *best)
{
    return best == NULL || game->time_ms < best->time_ms ||
           (game->time_ms == best->time_ms && game < best);
}

ms_status totals_other_bests(const game_index *index, const game_filter *filter, other_bests *bests)
{
    game_filter wins = *filter;
    other_bests found = {0};

    wins.outcomes = 1 << ENDED_WON;
    wins.groups = UNAIDED_GROUPS;
    const ms_status status = selection_make(index, &wins, COLUMN_BBBV, false, &found.by_bbbv);
    const listed_game **games = found.by_bbbv.games;
    int kept = 0;
    if (status != MS_OK) {
        return status;
    }
    for (int i = 0; i < found.by_bbbv.count; i++) {
        const listed_game *game = games[i];
        const double to_beat = found.by_speed != NULL ? speed_of(found.by_speed) : 0;
        if (game->no_flags && is_faster(game, found.without_flags)) {
            found.without_flags = game;
        }
        if (speed_of(game) > to_beat ||
            (found.by_speed != NULL && speed_of(game) == to_beat && game < found.by_speed)) {
            found.by_speed = game;
        }
        if (kept == 0 || games[kept - 1]->bbbv != game->bbbv) {
            games[kept++] = game;
        } else if (is_faster(game, games[kept - 1])) {
            games[kept - 1] = game;
        }
    }
    found.by_bbbv.count = kept;
    *bests = found;
    return MS_OK;
}
