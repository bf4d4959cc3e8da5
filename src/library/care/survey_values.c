/* Best times, daily results and settings, beside the index. */
#include "formats/calendar.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "library/best_times.h"
#include "library/care/survey_parts.h"
#include "library/daily_results.h"
#include "library/journals.h"
#include "library/replays.h"
#include "library/storage/values.h"
#include "library/stored_times.h"
#include "training/daily.h"

#include <stdio.h>

/* Version 2 kept each day's result as a value. */
#define OLD_DAILY_KEY "Daily"
#define OLD_DAILY_TAG "MSWD"

static void note_value(survey *s, finding_kind kind, const char *key, const char *name, int count)
{
    finding f = {kind, .count = count, .lost = kind == FOUND_DAMAGED_SETTING};

    if (snprintf(f.place.text, sizeof f.place.text, "%s%s%s", key, name[0] != '\0' ? "/" : "",
                 name) < (int)sizeof f.place.text) {
        survey_note(s, f);
    }
}

typedef struct {
    const game_index *index;
    best_table table;
    int64_t earliest_s;
    bool tells_nothing;
} old_table;

static void collect_old_time(void *context, const char *name, const best_time *t)
{
    old_table *old = context;

    (void)name;
    /* A time with no row shows that the values were not kept with this list. */
    old->tells_nothing |= t == NULL || t->from_winmine || game_index_row(old->index, t->id) == NULL;
    if (t != NULL) {
        best_table_insert(&old->table, t);
        old->earliest_s = t->won_at_s < old->earliest_s ? t->won_at_s : old->earliest_s;
    }
}

static bool is_earlier_old_win(const listed_game *row, game_kind kind, const old_table *old)
{
    return row->revision == 0 && row->outcome == ENDED_WON && listed_is_ranked(row) &&
           row->ended_at_s < old->earliest_s && kind_equal(kind_of(row), kind);
}

/* A reset left its key behind, and took the times of all the wins before it. So one shows as a win
 * that is older than every stored time, and would be among them. */
static void find_old_reset(const survey *s, game_kind kind, ms_buffer *entries)
{
    const game_index *index = s->found.index;
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);
    old_table old = {index, .earliest_s = INT64_MAX};
    bool was_reset = false;

    if (!stored_times_visit(s->store, kind, collect_old_time, &old) || old.tells_nothing) {
        return;
    }
    best_table ever = old.table;
    for (int i = 0; i < count; i++) {
        const listed_game *row = &rows[i];
        if (is_earlier_old_win(row, kind, &old) ||
            (row->deleted && row->outcome == ENDED_WON && listed_is_ranked(row) &&
             kind_equal(kind_of(row), kind))) {
            const best_time t = best_time_of_row(row);
            best_table_insert(&ever, &t);
        }
    }
    for (int i = 0; i < ever.count; i++) {
        const listed_game *row = game_index_find(index, ever.best[i].id);
        bool stored = false;
        for (int k = 0; k < old.table.count; k++) {
            stored |= old.table.best[k].id == ever.best[i].id;
        }
        was_reset |= row != NULL && !stored;
    }
    for (int i = 0; i < count && was_reset; i++) {
        if (is_earlier_old_win(&rows[i], kind, &old) && !rows[i].deleted) {
            ledger_write_change(index, (fact){FACT_TIME_RESET, rows[i].id, .value = 1}, entries);
        }
    }
}

/* Versions 1 and 2 kept no word of a reset. */
void survey_old_resets(survey *s)
{
    int count = 0;
    const listed_game *rows = game_index_rows(s->found.index, &count);
    game_kinds kinds = {0};
    ms_buffer entries = {0};

    while (count > 0 && rows[count - 1].revision > 0) {
        count--;
    }
    if (count > 0) {
        stored_times_list_kinds(s->store, &kinds);
    }
    for (int i = 0; i < kinds.count; i++) {
        find_old_reset(s, kinds.kinds[i], &entries);
    }
    game_kinds_free(&kinds);
    survey_take_entries(s, &entries);
}

typedef struct {
    survey *survey;
    game_kind kind;
} time_walk;

/* A time is never given up because its game is gone. */
static void adopt_time(void *context, const char *name, const best_time *t)
{
    const time_walk *walk = context;
    survey *s = walk->survey;

    (void)name;
    if (t == NULL) {
        return;
    }
    const listed_game row = stored_times_row(walk->kind, t);
    if (game_index_row(s->found.index, row.id) != NULL ||
        (!t->from_winmine && (journals_has(s->store, row.id) ||
                              storage_has_content(s->store, replays_path(row.id).text)))) {
        return;
    }
    survey_take_row(s, &row);
    const fact own_name = {FACT_OWN_NAME, game_index_name_key(t->name), 1, 1, name_bytes(t->name)};
    /* It was a best time, so its name was the player's. */
    if (mode_of(row.origin)->imported &&
        !game_index_fact(s->found.index, own_name.kind, own_name.key, NULL)) {
        ms_buffer entry = {0};
        listing_write_fact(&own_name, &entry);
        survey_take_entries(s, &entry);
    }
    if (!t->from_winmine) {
        survey_note(
            s, (finding){FOUND_MISSING_REPLAY, replays_path(row.id), .lost = true, .id = row.id});
    }
}

static void look_at_times(survey *s)
{
    game_kinds kinds = {0};

    stored_times_list_kinds(s->store, &kinds);
    for (int i = 0; i < kinds.count; i++) {
        stored_times_visit(s->store, kinds.kinds[i], adopt_time, &(time_walk){s, kinds.kinds[i]});
    }
    game_kinds_free(&kinds);
    const int wrong =
        survey_settle(s) ? best_times_compare_all(s->store, s->found.index, TIMES_COUNT) : 0;
    s->status = wrong < 0 ? MS_NO_MEMORY : s->status;
    if (wrong > 0) {
        note_value(s, FOUND_WRONG_TIMES, TIMES_KEY, "", wrong);
    }
}

/* A try whose fact is gone may have been made under the old rule for streaks, if it is at the
 * original level. It gets the benefit of the doubt. */
static void add_try(survey *s, int day, ms_level level, daily_result result)
{
    const listed_game *row = game_index_row(s->found.index, result.id);
    /* Without a game to tell when it began, the start of its day will do. */
    const int64_t began_at_s =
        row != NULL ? row->ended_at_s - row->time_ms / 1000 : calendar_day_start(day, 0);
    ms_buffer entry = {0};

    if (level == daily_original_level(day)) {
        daily_write_old_try(day, began_at_s, result, &entry);
    } else {
        daily_write_try(day, level, began_at_s, result.id, &entry);
    }
    survey_take_entries(s, &entry);
}

static bool is_untried(const survey *s, int day, ms_level level)
{
    return daily_result_of(s->found.index, day, level).state == DAILY_UNTRIED;
}

static ms_status read_old_daily(storage *store, const char *name, daily_result *result)
{
    stored_value value;
    reader in;
    ms_status status = storage_get_bytes(store, OLD_DAILY_KEY, name, &value);

    if (status == MS_OK) {
        reader outer = {.bytes = value_bytes(&value)};
        status = envelope_open(&outer, OLD_DAILY_TAG, 1, MAX_VALUE_BYTES, &in);
    }
    if (status == MS_OK) {
        result->id = read_uint(&in, 8);
        result->state = (daily_state)read_u8(&in);
        result->time_ms = (int32_t)(read_uint(&in, 4) & INT32_MAX);
        status = in.truncated || result->state > DAILY_WON_WITH_HELP ? MS_DAMAGED : MS_OK;
    }
    return status == MS_TRUNCATED ? MS_DAMAGED : status;
}

static void adopt_daily(void *context, const found_name *found)
{
    enum { DAY_LIMIT = 1 << 24 };
    survey *s = context;
    ms_bytes rest = name_bytes(found->name);
    daily_result result = {0};
    int day = 0;

    if (found->is_folder || !scan_number(&rest, &day) || rest.size > 0 || day >= DAY_LIMIT) {
        return;
    }
    const ms_status status = read_old_daily(s->store, found->name, &result);
    if (status == MS_DAMAGED) {
        note_value(s, FOUND_DAMAGED_DAILY, OLD_DAILY_KEY, found->name, day);
    } else if (status == MS_OK &&
               !game_index_fact(s->found.index, FACT_OLD_DAILY_TRY, result.id, NULL)) {
        add_try(s, day, daily_original_level(day), result);
    }
}

/* With no word of which attempt came first, it was one that began unaided, if there is one. */
static void look_at_dailies(survey *s)
{
    int count = 0;
    const listed_game *rows = game_index_rows(s->found.index, &count);

    (void)storage_list_values(s->store, OLD_DAILY_KEY, adopt_daily, s);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            const listed_game *row = &rows[i];
            if (!mode_of(row->origin)->one_try || row->board == 0) {
                continue;
            }
            const ms_level level = daily_level_of(row->day, row->size);
            if ((pass > 0 || row->standing == STANDING_RANKED || row->lost_rank) &&
                is_untried(s, row->day, level)) {
                add_try(s, row->day, level, (daily_result){DAILY_UNDER_WAY, .id = row->id});
            }
        }
    }
    for (int i = 0; i < s->finding_count; i++) {
        finding *f = &s->findings[i];
        f->lost |= f->kind == FOUND_DAMAGED_DAILY &&
                   is_untried(s, f->count, daily_original_level(f->count));
    }
}

static void look_at_setting(void *context, const found_name *found)
{
    survey *s = context;
    stored_value value;

    if (!found->is_folder &&
        storage_get(s->store, SETTINGS_KEY, found->name, &value) == MS_DAMAGED) {
        note_value(s, FOUND_DAMAGED_SETTING, SETTINGS_KEY, found->name, 0);
    }
}

void survey_values(survey *s)
{
    look_at_dailies(s);
    look_at_times(s);
    if (s->depth == SURVEY_THOROUGH) {
        (void)storage_list_values(s->store, SETTINGS_KEY, look_at_setting, s);
    }
}
