#include "app/insight/recap.h"

#include "app/insight/trend.h"
#include "game/grow.h"
#include "library/id_map.h"

#include <string.h>

static int compare_boards(const void *first, const void *second)
{
    const played_board *a = first;
    const played_board *b = second;

    if (a->played != b->played) {
        return b->played - a->played;
    }
    return (kind_order(a->kind) > kind_order(b->kind)) -
           (kind_order(a->kind) < kind_order(b->kind));
}

static bool count_game(recap_source *source, id_map *places, int *capacity, game_kind kind)
{
    const int place = id_map_get(places, kind_order(kind));

    if (place >= 0 && place < source->board_count) {
        source->boards[place].played++;
        return true;
    }
    played_board *boards = grow(source->boards, capacity, source->board_count + 1, sizeof *boards);
    if (boards == NULL) {
        return false;
    }
    source->boards = boards;
    boards[source->board_count] = (played_board){kind, 1};
    return id_map_put(places, kind_order(kind), source->board_count++);
}

static ms_status list_boards(recap_source *source)
{
    int count = 0;
    const listed_game *rows = game_index_rows(source->index, &count);
    int64_t latest_s = INT64_MIN;
    id_map places = {0};
    int capacity = 0;
    bool counted = true;

    for (int i = 0; i < count && counted; i++) {
        if (!listed_is_shown(&rows[i]) || (int)group_of(&rows[i]) >= RECAP_GROUPS) {
            continue;
        }
        source->groups |= 1U << group_of(&rows[i]);
        counted = count_game(source, &places, &capacity, kind_of(&rows[i]));
        if (rows[i].ended_at_s >= latest_s && !mode_of(rows[i].origin)->imported) {
            latest_s = rows[i].ended_at_s;
            source->latest = kind_of(&rows[i]);
        }
    }
    id_map_free(&places);
    source->board_count = counted ? source->board_count : 0;
    if (source->board_count > 0) {
        qsort(source->boards, (size_t)source->board_count, sizeof *source->boards, compare_boards);
    }
    return counted ? MS_OK : MS_NO_MEMORY;
}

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

/* Once for all choices of board and span, since it may take reading a digest. */
static ms_status find_causes(recap_source *source)
{
    int count = 0;
    const listed_game *rows = game_index_rows(source->index, &count);

    source->causes = calloc((size_t)count + 1, 1);
    for (int i = 0; i < count && source->causes != NULL; i++) {
        if (rows[i].outcome == ENDED_LOST) {
            source->causes[i] = (uint8_t)cause_of(source->index, &rows[i]);
        }
    }
    return source->causes != NULL ? MS_OK : MS_NO_MEMORY;
}

ms_status recap_read(recap_source *source)
{
    const ms_status status = find_causes(source);
    return status == MS_OK ? list_boards(source) : status;
}

void recap_close(recap_source *source)
{
    free(source->boards);
    free(source->causes);
    game_index_release(source->index);
    *source = (recap_source){0};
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

static ms_status take_games(const recap_source *source, const game_selection *games,
                            const game_selection *before, recap *result)
{
    int count = 0;
    const listed_game *rows = game_index_rows(source->index, &count);
    ms_status status = MS_OK;

    for (int i = 0; i < games->count; i++) {
        if (games->games[i]->outcome == ENDED_LOST) {
            result->losses[source->causes[games->games[i] - rows]]++;
        }
    }
    for (trend_kind kind = 0; kind < TREND_KINDS && status == MS_OK; kind++) {
        status = trend_of(games, kind, &result->trends[kind]);
    }
    return status == MS_OK ? take_patterns(source->index, games, before, result) : status;
}

ms_status recap_take(const recap_source *source, game_kind kind, day_span span, wall_time now,
                     recap *result)
{
    static const int days[SPAN_COUNT] = {1, 7, 30};
    game_filter filter = {.kind = kind};
    game_selection games = {0};
    game_selection before = {0};

    memset(result, 0, sizeof *result);
    if (span != SPAN_ALL) {
        filter.from_s = filter_days_back(now.unix_s, now.utc_offset_min, days[span]);
    }
    for (int group = 0; group < RECAP_GROUPS; group++) {
        filter.groups = 1U << group;
        if (source->groups & filter.groups) {
            result->groups[group] = totals_of(source->index, &filter);
        }
    }
    filter.groups = UNAIDED_GROUPS;
    result->totals = result->groups[GROUP_IMPORTED].played > 0 ? totals_of(source->index, &filter)
                                                               : result->groups[GROUP_RANKED];
    ms_status status = selection_make(source->index, &filter, COLUMN_DATE, false, &games);
    if (status == MS_OK && span != SPAN_ALL) {
        filter.before_s = filter.from_s;
        filter.from_s = filter_days_back(now.unix_s, now.utc_offset_min, 2 * days[span]);
        status = selection_make(source->index, &filter, COLUMN_DATE, false, &before);
    }
    if (status == MS_OK) {
        status = take_games(source, &games, span != SPAN_ALL ? &before : NULL, result);
    }
    selection_free(&games);
    selection_free(&before);
    return status;
}
