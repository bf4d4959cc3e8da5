#include "library/daily_results.h"

#include "library/describe.h"
#include "library/state.h"

daily_result daily_result_of(const game_index *index, int day)
{
    static const daily_state states[] = {DAILY_WON, DAILY_LOST, DAILY_GIVEN_UP};
    fact first;

    if (!game_index_first_try(index, day, &first)) {
        return (daily_result){0};
    }
    const listed_game *row = game_index_row(index, first.key);
    if (row != NULL) {
        const bool helped = row->outcome == ENDED_WON && row->standing != STANDING_RANKED;
        return (daily_result){helped ? DAILY_WON_WITH_HELP : states[row->outcome], row->id,
                              row->time_ms};
    }
    reader in = {.bytes = first.bytes};
    read_u24(&in);
    const daily_state state = (daily_state)read_u8(&in);
    return (daily_result){state > DAILY_UNTRIED && state <= DAILY_WON_WITH_HELP ? state
                                                                                : DAILY_UNDER_WAY,
                          first.key, (int32_t)(read_uint(&in, 4) & INT32_MAX)};
}

int daily_streak(const game_index *index, int today)
{
    const int last = daily_result_of(index, today).state <= DAILY_UNDER_WAY ? today - 1 : today;
    int days = 0;

    while (daily_result_of(index, last - days).state == DAILY_WON) {
        days++;
    }
    return days;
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

void daily_write_try(int day, int64_t began_at_s, daily_result so_far, ms_buffer *entries)
{
    ms_buffer bytes = {0};

    write_uint(&bytes, (uint64_t)day, 3);
    write_u8(&bytes, (int)so_far.state);
    write_uint(&bytes, (uint64_t)so_far.time_ms, 4);
    if (!bytes.failed) {
        listing_write_fact(&(fact){FACT_DAILY_TRY, so_far.id, 1, began_at_s > 0 ? began_at_s : 0,
                                   buffer_bytes(&bytes)},
                           entries);
    }
    ms_buffer_free(&bytes);
}

/* An attempt of version 2 has no date, and only a survey knows whether another came before it. */
void daily_note_try(library *lib, const game_record *record)
{
    ms_buffer entry = {0};

    if (mode_of(record->origin)->one_try && (record->replay.started_at_s != 0 || lib->surveyed) &&
        /* A tried day stays so, which saves reading the logs at every save. */
        daily_result_of(lib->ledger.index, record->day).state == DAILY_UNTRIED &&
        daily_result_of(library_index(lib), record->day).state == DAILY_UNTRIED) {
        daily_write_try(record->day, record->replay.started_at_s,
                        (daily_result){DAILY_UNDER_WAY, record->id, 0}, &entry);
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
