#include "library/daily_results.h"

#include "formats/envelope.h"
#include "library/keeper.h"

#include <stdio.h>

#define DAILY_KEY "Daily"
#define DAILY_TAG "MSWD"
enum { FORMAT_VERSION = 1 };

static stored_name name_of(int day)
{
    stored_name name;

    snprintf(name.text, sizeof name.text, "%d", day);
    return name;
}

daily_result daily_result_of(library *lib, int day)
{
    stored_value value;
    reader in;
    daily_result result = {0};

    if (!storage_get_bytes(lib->store, DAILY_KEY, name_of(day).text, &value)) {
        return result;
    }
    reader outer = {.bytes = value_bytes(&value)};
    const ms_status status = envelope_open(&outer, DAILY_TAG, FORMAT_VERSION, MAX_VALUE_BYTES, &in);
    if (status != MS_OK) {
        /* A newer version's result is an attempt that must not be written over. */
        return (daily_result){.state =
                                  status == MS_NEWER_VERSION ? DAILY_UNDER_WAY : DAILY_UNTRIED};
    }
    result.id = read_uint(&in, 8);
    result.state = (daily_state)read_u8(&in);
    result.time_ms = (int32_t)(read_uint(&in, 4) & INT32_MAX);
    return in.truncated || result.state > DAILY_WON_WITH_HELP ? (daily_result){0} : result;
}

int daily_streak(library *lib, int today)
{
    const int last = daily_result_of(lib, today).state <= DAILY_UNDER_WAY ? today - 1 : today;
    int days = 0;

    while (daily_result_of(lib, last - days).state == DAILY_WON) {
        days++;
    }
    return days;
}

void daily_note(library *lib, const game_record *record, daily_state state)
{
    if (record->origin != ORIGIN_DAILY || record->end_stands) {
        return;
    }
    const daily_result first = daily_result_of(lib, record->day);
    if (first.state != DAILY_UNTRIED && (first.id != record->id || state == DAILY_UNDER_WAY)) {
        return;
    }
    ms_buffer bytes = {0};
    const size_t start = envelope_begin(&bytes, DAILY_TAG, FORMAT_VERSION);
    const bool helped = state == DAILY_WON && record->standing != STANDING_RANKED;
    write_uint(&bytes, record->id, 8);
    write_u8(&bytes, (int)(helped ? DAILY_WON_WITH_HELP : state));
    write_uint(&bytes, (uint64_t)record->elapsed_ms, 4);
    envelope_close(&bytes, start);
    storage_set_bytes(lib->store, DAILY_KEY, name_of(record->day).text, &bytes);
}
