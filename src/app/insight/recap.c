#include "app/insight/recap.h"

#include "library/index/habits.h"

#include <string.h>

/* The place of the first game that ended then or later. */
static int place_from(const game_selection *games, int64_t from_s)
{
    int place = games->count;

    while (place > 0 && games->games[place - 1]->ended_at_s >= from_s) {
        place--;
    }
    return place;
}

static game_selection games_from(const game_selection *games, int64_t from_s)
{
    return habits_slice(games, place_from(games, from_s), games->count);
}

static ms_status compare_patterns(const game_index *index, game_selection before,
                                  game_selection after, recap *result)
{
    profile earlier;
    profile later;
    ms_status status = habits_profile(index, before, &earlier);

    status = status == MS_OK ? habits_profile(index, after, &later) : status;
    for (int i = 0; i < MS_PATTERN_COUNT && status == MS_OK; i++) {
        result->changes[i] = profile_compare(&earlier, &later, (ms_pattern)i);
    }
    return status;
}

static int64_t span_start(const recap_request *request, int spans_back)
{
    static const int days[SPAN_COUNT] = {1, 7, 30};

    return request->span == SPAN_ALL
               ? 0
               : filter_days_back(request->now.unix_s, request->now.utc_offset_min,
                                  spans_back * days[request->span]);
}

static ms_status take_changes(const game_index *index, const game_selection *games,
                              const recap_request *request, recap *result)
{
    const int taken = min_int(games->count, PROFILE_MOST_GAMES);
    const bool of_all = request->span == SPAN_ALL;
    const int middle =
        of_all ? games->count - taken / 2 : place_from(games, span_start(request, 1));
    const game_selection before = habits_slice(
        games, of_all ? games->count - taken : place_from(games, span_start(request, 2)), middle);
    const game_selection after = habits_slice(games, middle, games->count);

    if (of_all) {
        habits_first_and_latest(index, *games, &result->earlier, &result->later);
    } else {
        result->earlier = habits_form(index, before);
        result->later = habits_form(index, after);
    }
    for (int i = 0; i < DRILLED_FIGURES; i++) {
        if (request->drills[i].rounds > 0) {
            const int place = place_from(games, request->drills[i].since_s);
            result->effects[i] =
                (drill_effect){habits_form(index, habits_slice(games, 0, place)),
                               habits_form(index, habits_slice(games, place, games->count))};
        }
    }
    return compare_patterns(index, before, after, result);
}

/* Lists the rivals, and takes the form of the one that is asked for. */
static ms_status take_rivals(const game_index *index, const recap_request *request, recap *result,
                             form_games *rival)
{
    const game_filter wins = {
        .outcomes = 1 << ENDED_WON, .groups = 1 << GROUP_OTHERS, .size = request->board.size};
    game_selection all = {0};
    const ms_status status = selection_make(index, &wins, COLUMN_PLAYER, false, &all);
    int kept = 0;

    for (int i = 0; i < all.count; i++) {
        all.games[kept] = all.games[i];
        kept += all.games[i]->standing == STANDING_RANKED;
    }
    for (int first = 0, end = 0; first < kept && result->rival_count < MOST_RIVALS; first = end) {
        const char *name = all.games[first]->player;
        while (end < kept && all.games[end]->player == name) {
            end++;
        }
        if (end - first >= RIVAL_FEWEST_WINS) {
            result->rivals[result->rival_count++] = name;
        }
        if (request->wish == AGAINST_RIVAL && strcmp(name, request->rival) == 0) {
            habits_take_form(index, habits_slice(&all, first, end), rival);
        }
    }
    selection_free(&all);
    return status;
}

static ms_status take_advice(const game_index *index, game_selection games,
                             const recap_request *request, recap *result)
{
    form_games own;
    form_games rival = {0};
    const ms_status status = take_rivals(index, request, result, &rival);

    habits_take_form(index, games, &own);
    result->advice = advice_of(request->board.size, &own);
    result->marks = advice_compare(&result->advice, &own, request->wish, &rival);
    result->awaits_analysis = own.waiting_wins > 0;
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

/* Thins `games`, which are of all time, as it goes. */
static ms_status take_games(const game_index *index, game_selection *games,
                            const recap_request *request, recap *result)
{
    keep_unaided(games, true);
    game_selection span = games_from(games, span_start(request, 1));
    for (int i = 0; i < span.count; i++) {
        result->lost_by[span.games[i]->verdict] += span.games[i]->outcome == ENDED_LOST;
    }
    ms_status status = trend_of(index, span, TREND_OF_WINS, &result->trends[TREND_OF_WINS]);

    keep_unaided(games, false);
    span = games_from(games, span_start(request, 1));
    for (int i = span.count - 1; i >= 0; i--) {
        const listed_game *game = span.games[i];
        if (game->outcome == ENDED_WON && efficiency_of(game) >= result->totals.best_efficiency) {
            result->most_efficient = game;
        }
    }
    for (trend_kind kind = 0; kind < TREND_OF_WINS && status == MS_OK; kind++) {
        status = trend_of(index, span, kind, &result->trends[kind]);
    }
    status = status == MS_OK ? habits_profile(index, span, &result->patterns) : status;
    status = status == MS_OK ? take_advice(index, span, request, result) : status;
    return status == MS_OK ? take_changes(index, games, request, result) : status;
}

static void take_totals(const game_index *index, game_filter filter, recap *result)
{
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
}

ms_status recap_take(const game_index *index, const recap_request *request, recap *result)
{
    game_filter filter = request->board;
    game_selection games = {0};

    memset(result, 0, sizeof *result);
    filter.from_s = span_start(request, 1);
    take_totals(index, filter, result);
    filter.from_s = 0;
    filter.groups = UNAIDED_GROUPS | 1U << GROUP_UNRANKED;
    ms_status status = selection_make(index, &filter, COLUMN_DATE, false, &games);
    status = status == MS_OK ? take_games(index, &games, request, result) : status;
    selection_free(&games);
    return status;
}
