#include "app/insight/recap.h"

#include "app/insight/trend.h"
#include <stdlib.h>
#include <string.h>

/* The list's verdict cannot tell a coin toss or a search for an opening, which the digest excuses
 * as the report does. */
static loss_cause cause_of(const game_index *index, const listed_game *game)
{
    static const loss_cause causes[LISTING_VERDICTS] = {[MS_VERDICT_NONE] = LOSS_UNJUDGED,
                                                        [MS_VERDICT_PROVABLE_MINE] = LOSS_ERROR,
                                                        [MS_VERDICT_WRONG_FLAG] = LOSS_ERROR,
                                                        [MS_VERDICT_NEEDLESS_GUESS] = LOSS_GUESS,
                                                        [MS_VERDICT_FORCED_GUESS] = LOSS_LUCK};
    const loss_cause cause = causes[game->verdict];
    digest d;

    const bool in_doubt = cause != LOSS_LUCK && game->verdict != MS_VERDICT_PROVABLE_MINE;
    return in_doubt && game_index_digest(index, game, &d) && d.lost_to_luck ? LOSS_LUCK : cause;
}

/* The digests of a span's latest games, the newest first. */
typedef struct {
    digest kept[PROFILE_MOST_GAMES];
    const digest *each[PROFILE_MOST_GAMES];
    int count;
} digest_run;

static void gather(const game_index *index, const game_selection *games, digest_run *run)
{
    run->count = 0;
    for (int i = games->count - 1; i >= 0 && run->count < PROFILE_MOST_GAMES; i--) {
        run->each[run->count] = &run->kept[run->count];
        run->count += game_index_digest(index, games->games[i], &run->kept[run->count]);
    }
}

/* With no `before`, the games are compared among themselves. */
static ms_status take_patterns(const game_index *index, const game_selection *games,
                               const game_selection *before, recap *result)
{
    digest_run *run = malloc(sizeof *run);
    profile earlier;

    if (run == NULL) {
        return MS_NO_MEMORY;
    }
    gather(index, games, run);
    ms_status status = profile_of(run->each, run->count, &result->patterns);
    profile later = result->patterns;
    const int half = before == NULL ? run->count / 2 : 0;
    if (before != NULL) {
        gather(index, before, run);
    } else if (status == MS_OK) {
        status = profile_of(run->each, half, &later);
    }
    status = status == MS_OK ? profile_of(run->each + half, run->count - half, &earlier) : status;
    for (int i = 0; i < MS_PATTERN_COUNT && status == MS_OK; i++) {
        result->changes[i] = profile_compare(&earlier, &later, (ms_pattern)i);
    }
    free(run);
    return status;
}

static void keep_unaided(game_selection *games, bool and_forfeits)
{
    int kept = 0;

    for (int i = 0; i < games->count; i++) {
        const listed_game *game = games->games[i];
        if (UNAIDED_GROUPS >> group_of(game) & 1 || (and_forfeits && totals_is_forfeit(game))) {
            games->games[kept++] = game;
        }
    }
    games->count = kept;
}

/* Thins `games` as it goes. */
static ms_status take_games(const game_index *index, game_selection *games,
                            const game_selection *before, recap *result)
{
    keep_unaided(games, true);
    for (int i = 0; i < games->count; i++) {
        if (games->games[i]->outcome == ENDED_LOST) {
            result->losses[cause_of(index, games->games[i])]++;
        }
    }
    ms_status status = trend_of(games, TREND_OF_WINS, &result->trends[TREND_OF_WINS]);
    keep_unaided(games, false);
    for (trend_kind kind = 0; kind < TREND_OF_WINS && status == MS_OK; kind++) {
        status = trend_of(games, kind, &result->trends[kind]);
    }
    return status == MS_OK ? take_patterns(index, games, before, result) : status;
}

ms_status recap_take(const game_index *index, game_filter board, day_span span, wall_time now,
                     recap *result)
{
    static const int days[SPAN_COUNT] = {1, 7, 30};
    game_filter filter = board;
    game_selection games = {0};
    game_selection before = {0};

    memset(result, 0, sizeof *result);
    if (span != SPAN_ALL) {
        filter.from_s = filter_days_back(now.unix_s, now.utc_offset_min, days[span]);
    }
    filter.groups = (1U << RECAP_GROUPS) - 1;
    result->all = totals_of(index, &filter);
    for (int group = 0, left = result->all.played; group < RECAP_GROUPS && left > 0; group++) {
        filter.groups = 1U << group;
        result->groups[group] = totals_of(index, &filter);
        left -= result->groups[group].played;
    }
    result->ranked_tries = result->groups[GROUP_RANKED].played + result->all.forfeited;
    filter.groups = UNAIDED_GROUPS;
    result->totals = result->groups[GROUP_IMPORTED].played > 0 ? totals_of(index, &filter)
                                                               : result->groups[GROUP_RANKED];
    filter.groups |= 1U << GROUP_UNRANKED;
    ms_status status = selection_make(index, &filter, COLUMN_DATE, false, &games);
    if (status == MS_OK && span != SPAN_ALL) {
        filter.groups = UNAIDED_GROUPS;
        filter.before_s = filter.from_s;
        filter.from_s = filter_days_back(now.unix_s, now.utc_offset_min, 2 * days[span]);
        status = selection_make(index, &filter, COLUMN_DATE, false, &before);
    }
    if (status == MS_OK) {
        status = take_games(index, &games, span != SPAN_ALL ? &before : NULL, result);
    }
    selection_free(&games);
    selection_free(&before);
    return status;
}
