/* A game's way through the library, from its first save to its commit. */
#include "formats/game_file.h"
#include "formats/name.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/describe.h"
#include "library/library.h"
#include "library/replays.h"
#include "library/state.h"
#include "library/unfinished.h"

#include <string.h>

void library_save(library *lib, const match *m, int64_t now_ms)
{
    if (match_has_started(m)) {
        daily_note_try(lib, match_record(m));
    }
    unfinished_save(lib, m, now_ms);
}

bool library_unrank(library *lib, match *m, game_standing standing, int64_t now_ms)
{
    const bool was_ranked = match_record(m)->standing == STANDING_RANKED;

    if (match_play(m)->game.phase >= MS_WON || !match_lower_standing(m, standing)) {
        return false;
    }
    library_save(lib, m, now_ms);
    return was_ranked;
}

void library_note_mines_shown(library *lib, const ms_layout *mines)
{
    ranked_games at_stake = unfinished_read_ranked(lib);

    unfinished_note_shown(lib, &at_stake, mines);
    unfinished_free_ranked(&at_stake);
    daily_note_seen(lib, mines);
}

bool library_check_rank(library *lib, match *m)
{
    return match_play(m)->game.phase < MS_WON &&
           match_lower_standing(m, unfinished_snapshot(lib, m, 0).standing);
}

bool library_has_unfinished(library *lib)
{
    return unfinished_any_waits(lib);
}

match *library_resume(library *lib)
{
    return unfinished_take(lib);
}

void library_put_aside(library *lib, const match *m, int64_t now_ms)
{
    library_save(lib, m, now_ms);
    unfinished_put_aside(lib, m);
}

static bool is_to_be_listed(const game_record *record, const match *m)
{
    const listing_rule rule = mode_of(record->origin)->listed;

    if (rule == LISTED_NEVER || record->end_stands ||
        (rule == LISTED_IF_FINISHED && match_play(m)->game.phase < MS_WON)) {
        return false;
    }
    return match_has_started(m) || (record->lost_rank && record->ends_undone == 0);
}

static void commit_record(library *lib, const game_record *record, listed_game row)
{
    ms_buffer game = {0};
    ms_buffer entry = {0};

    if (game_file_write(record, &game) == MS_OK) {
        replays_commit(lib->store, game_index_row(lib->ledger.index, row.id), row,
                       buffer_bytes(&game), WORTH_A_GAME, &entry);
    }
    ledger_add_derived(&lib->ledger, lib->store, LOG_LIST, &entry);
    ms_buffer_free(&game);
}

static void commit_end(library *lib, const game_record *record, listed_game row)
{
    const bool wins = listed_is_ranked(&row) && row.outcome == ENDED_WON;
    const game_index *index = library_index(lib);
    const listed_game *known = game_index_row(index, row.id);

    row.revivals = known != NULL ? known->revivals : 0;
    if (!game_index_lacks_row(index, &row)) {
        return;
    }
    row.turn = game_index_next_turn(index, row.ended_at_s);
    row.out_of_turn = wins && unfinished_other_ranks(lib, record);
    commit_record(lib, record, row);
    if (replays_could_be_last(&row)) {
        replays_set_last(lib->store, row.id);
    }
    if (wins) {
        best_times_store(lib, kind_of(&row));
    }
    lib->owes_a_wait = row.outcome != ENDED_ABANDONED;
}

bool library_settle_rank(library *lib, uint64_t id, game_result *result)
{
    const listed_game *win = game_index_find(lib->ledger.index, id);

    if (!result->rank_owed || lib->surveying || win == NULL) {
        return false;
    }
    const best_table table = best_times_of(lib->ledger.index, kind_of(win));
    for (int i = table.count - 1; i >= 0; i--) {
        result->rank = table.best[i].id == id ? i + 1 : result->rank;
        result->best_ms = table.best[i].id != id ? table.best[i].time_ms : result->best_ms;
    }
    result->first_of_size =
        result->best_ms == MS_NO_TIME && !best_times_has_another(lib->ledger.index, win);
    result->rank_owed = false;
    return true;
}

void library_renew_rank(library *lib, uint64_t id, game_result *result)
{
    const listed_game *win = game_index_find(lib->ledger.index, id);

    if (result->ranked && !result->rank_owed && !lib->surveying) {
        result->rank = 0;
        result->best_ms = MS_NO_TIME;
        result->rank_owed = win != NULL && win->outcome == ENDED_WON;
        library_settle_rank(lib, id, result);
    }
}

game_result library_end_game(library *lib, const match *m, const char *player, int64_t now_ms,
                             wall_time when)
{
    game_record record = unfinished_snapshot(lib, m, now_ms);
    game_result result = {.listed = record.dealt && is_to_be_listed(&record, m),
                          .best_ms = MS_NO_TIME,
                          .ending = record.ends_undone + 1,
                          .time_ms = record.elapsed_ms};

    if (result.listed) {
        daily_note_try(lib, &record);
    }
    if (record.dealt) {
        name_clean(name_bytes(player), record.replay.player);
        record.replay.started_at_s = when.unix_s - record.elapsed_ms / 1000;
        listed_game row = describe_game(&record, match_timeline(m), &result.measures);
        row.ended_at_s = when.unix_s;
        row.utc_offset_min = (int16_t)when.utc_offset_min;
        result.clicks = row.clicks;
        if (result.listed) {
            commit_end(lib, &record, row);
        } else {
            daily_note_unlisted_end(lib, &row);
        }
    }
    const listed_game *listed =
        result.listed ? game_index_find(lib->ledger.index, record.id) : NULL;
    if (listed != NULL) {
        result.ranked = listed_is_ranked(listed);
        result.out_of_turn = listed->out_of_turn;
        result.rank_owed = result.ranked && listed->outcome == ENDED_WON;
        library_settle_rank(lib, record.id, &result);
    }
    unfinished_retire(lib, &record, match_play(m)->game.phase == MS_LOST);
    return result;
}

void library_set_player(library *lib, uint64_t id, uint32_t ending, const char *player)
{
    const listed_game *known = game_index_find(library_index(lib), id);
    game_record record = {0};
    char name[MS_NAME_BYTES];

    if (known == NULL || known->ending != ending) {
        return;
    }
    listed_game row = *known;
    name_clean(name_bytes(player), name);
    row.player = name;
    if (replays_load(lib->store, id, &record) == MS_OK) {
        name_copy(record.replay.player, sizeof record.replay.player, name);
        commit_record(lib, &record, row);
    } else {
        ms_buffer entry = {0};
        row.in_replay = false;
        row.revision++;
        listing_write_row(&row, &entry);
        ledger_add_facts(&lib->ledger, lib->store, &entry, true);
    }
    best_times_store(lib, kind_of(&row));
    record_free(&record);
}
