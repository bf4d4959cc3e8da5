#include "library/daily_results.h"

#include "library/describe.h"
#include "library/state.h"
#include "training/daily.h"

enum { LATEST_GAMES = 100 };

static daily_result result_of_try(const game_index *index, const fact *attempt)
{
    static const daily_state states[] = {DAILY_WON, DAILY_LOST, DAILY_GIVEN_UP};
    const listed_game *row = game_index_row(index, attempt->key);
    daily_result result = {DAILY_UNDER_WAY, .id = attempt->key};

    if (row != NULL) {
        const bool helped = row->outcome == ENDED_WON && row->standing != STANDING_RANKED;
        result.state = helped ? DAILY_WON_WITH_HELP : states[row->outcome];
        result.time_ms = row->time_ms;
    } else if (attempt->kind == FACT_OLD_DAILY_TRY) {
        reader in = {.bytes = attempt->bytes};
        read_u24(&in);
        const daily_state state = (daily_state)read_u8(&in);
        result.state = state > DAILY_UNTRIED && state <= DAILY_WON_WITH_HELP ? state : result.state;
        result.time_ms = (int32_t)(read_uint(&in, 4) & INT32_MAX);
    }
    result.solved = result.state == DAILY_WON || result.state == DAILY_WON_WITH_HELP;
    return result;
}

static bool was_won(const game_index *index, int day, ms_level level, bool in_time)
{
    const uint64_t key = listing_daily_key(day, level, in_time);

    return game_index_lists_daily_win(index, key) ||
           game_index_fact(index, FACT_DAILY_WIN, key, NULL);
}

daily_result daily_result_of(const game_index *index, int day, ms_level level)
{
    fact first;
    daily_result result = game_index_first_try(index, day, level, &first)
                              ? result_of_try(index, &first)
                              : (daily_result){0};

    result.solved |= was_won(index, day, level, true) || was_won(index, day, level, false);
    return result;
}

bool daily_day_is_tried(const game_index *index, int day)
{
    bool tried = false;

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        tried |= daily_result_of(index, day, level).state != DAILY_UNTRIED;
    }
    return tried;
}

bool daily_day_is_kept(const game_index *index, int day)
{
    bool kept = false;
    fact old;

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        kept |= was_won(index, day, level, true);
    }
    return kept ||
           (game_index_old_try(index, day, &old) && result_of_try(index, &old).state == DAILY_WON);
}

static int days_kept_up_to(const game_index *index, int last)
{
    int days = 0;

    while (daily_day_is_kept(index, last - days)) {
        days++;
    }
    return days;
}

int daily_streak(const game_index *index, int today)
{
    return days_kept_up_to(index, daily_day_is_kept(index, today) ? today : today - 1);
}

/* Every day that is kept has a try, so those are the days on which a streak can end. */
int daily_longest_streak(const game_index *index)
{
    int longest = 0;

    for (int i = 0; i < game_index_fact_count(index); i++) {
        const fact f = game_index_fact_at(index, i);
        const int day = read_u24(&(reader){.bytes = f.bytes});
        if (fact_is_daily_try(&f) && !daily_day_is_kept(index, day + 1)) {
            const int days = days_kept_up_to(index, day);
            longest = days > longest ? days : longest;
        }
    }
    return longest;
}

ms_level daily_suited_level(const game_index *index)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    ms_level suited = MS_BEGINNER;

    for (int seen = 0; count-- > 0 && seen < LATEST_GAMES;) {
        const listed_game *row = &rows[count];
        if (row->mine && listed_is_shown(row)) {
            const ms_level level = ms_level_of(row->size);
            const bool won = row->outcome == ENDED_WON && row->standing == STANDING_RANKED;
            suited = won && level != MS_CUSTOM && level > suited ? level : suited;
            seen++;
        }
    }
    return suited;
}

bool daily_board_is_known(const game_index *index, const ms_layout *mines, uint64_t except_id)
{
    const uint64_t board = describe_board(mines);
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    while (count > 0 && (rows[count - 1].board != board || rows[count - 1].id == except_id)) {
        count--;
    }
    return count > 0 || game_index_fact(index, FACT_BOARD_SEEN, board, NULL);
}

/* Frees the bytes. */
static void write_try(fact_kind kind, uint64_t id, int64_t began_at_s, ms_buffer *bytes,
                      ms_buffer *entries)
{
    if (!bytes->failed) {
        listing_write_fact(
            &(fact){kind, id, 1, began_at_s > 0 ? began_at_s : 0, buffer_bytes(bytes)}, entries);
    }
    ms_buffer_free(bytes);
}

void daily_write_old_try(int day, int64_t began_at_s, daily_result so_far, ms_buffer *entries)
{
    ms_buffer bytes = {0};

    write_uint(&bytes, (uint64_t)day, 3);
    write_u8(&bytes, (int)so_far.state);
    write_uint(&bytes, (uint64_t)so_far.time_ms, 4);
    write_try(FACT_OLD_DAILY_TRY, so_far.id, began_at_s, &bytes, entries);
}

void daily_write_try(int day, ms_level level, int64_t began_at_s, uint64_t id, ms_buffer *entries)
{
    ms_buffer bytes = {0};

    write_uint(&bytes, (uint64_t)day, 3);
    write_u8(&bytes, (int)level);
    write_try(FACT_DAILY_TRY, id, began_at_s, &bytes, entries);
}

/* A try of version 2 has no date, and only a survey knows whether another came before it. */
void daily_note_try(library *lib, const game_record *record)
{
    const int day = record->day;
    const ms_level level = daily_level_of(day, record->replay.layout.size);
    ms_buffer entry = {0};

    if (mode_of(record->origin)->one_try && (record->replay.started_at_s != 0 || lib->surveyed) &&
        /* A tried board stays so, which saves reading the logs at every save. */
        daily_result_of(lib->ledger.index, day, level).state == DAILY_UNTRIED &&
        daily_result_of(library_index(lib), day, level).state == DAILY_UNTRIED) {
        daily_write_try(day, level, record->replay.started_at_s, record->id, &entry);
        ledger_add_facts(&lib->ledger, lib->store, &entry, false);
    }
}

void daily_note_unlisted_end(library *lib, const listed_game *end)
{
    ms_buffer entry = {0};

    if (listed_is_daily_win(end)) {
        ledger_write_change(library_index(lib),
                            (fact){FACT_DAILY_WIN, game_index_daily_key(end), .value = 1}, &entry);
        ledger_add_facts(&lib->ledger, lib->store, &entry, false);
    }
}

/* Any board of a standard level could be some day's. */
void daily_note_seen(library *lib, const ms_layout *mines)
{
    ms_buffer entry = {0};

    if (ms_level_of(mines->size) != MS_CUSTOM &&
        !daily_board_is_known(library_index(lib), mines, 0)) {
        listing_write_fact(&(fact){FACT_BOARD_SEEN, describe_board(mines), .serial = 1}, &entry);
        ledger_add_facts(&lib->ledger, lib->store, &entry, false);
    }
}
