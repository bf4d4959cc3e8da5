#include "library/library.h"

#include "formats/name.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/describe.h"
#include "library/replays.h"
#include "library/unfinished.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_KEY "Settings"
#define VERSION_NAME "FormatVersion"
enum { SETTINGS_VERSION = 1, LAST_PLAUSIBLE_VERSION = 255 };

/* A game given up within so many clicks is not worth being called the last game. */
enum { IDLE_CLICKS = 2 };

library *library_open(storage *s)
{
    library *lib = calloc(1, sizeof *lib);

    if (lib != NULL) {
        lib->store = s;
    }
    return lib;
}

void library_close(library *lib)
{
    if (lib != NULL) {
        unfinished_close(lib);
        free(lib);
    }
}

void library_flush(library *lib)
{
    lib->store->flush(lib->store);
}

library_trouble library_take_trouble(library *lib)
{
    const storage_health health = lib->store->health(lib->store);
    const write_health *parts[] = {&health.files, &health.values};
    library_trouble trouble = {.kind = TROUBLE_NONE};

    if (lib->damage != MS_OK) {
        trouble = (library_trouble){.kind = TROUBLE_DAMAGE, .status = lib->damage};
        name_copy(trouble.detail, sizeof trouble.detail, lib->damaged_name.text);
        lib->damage = MS_OK;
    }
    for (int i = 0; i < 2 && trouble.kind == TROUBLE_NONE; i++) {
        if (parts[i]->alarms != lib->alarms_told[i]) {
            lib->alarms_told[i] = parts[i]->alarms;
            trouble.kind = i == 0 ? TROUBLE_FILES : TROUBLE_VALUES;
            name_copy(trouble.detail, sizeof trouble.detail, parts[i]->detail);
        }
    }
    return trouble;
}

bool library_load_number(library *lib, const char *name, uint32_t *value)
{
    return storage_get_number(lib->store, SETTINGS_KEY, name, value);
}

bool library_load_text(library *lib, const char *name, char *text, size_t capacity)
{
    return storage_get_text(lib->store, SETTINGS_KEY, name, text, capacity);
}

/* A newer version's settings are read where they make sense, and never changed. */
static bool may_store_settings(library *lib)
{
    uint32_t version = 0;

    library_load_number(lib, VERSION_NAME, &version);
    if (version == 0 || version > LAST_PLAUSIBLE_VERSION) {
        return storage_set_number(lib->store, SETTINGS_KEY, VERSION_NAME, SETTINGS_VERSION);
    }
    return version == SETTINGS_VERSION;
}

void library_store_number(library *lib, const char *name, uint32_t value)
{
    if (may_store_settings(lib)) {
        storage_set_number(lib->store, SETTINGS_KEY, name, value);
    }
}

void library_store_text(library *lib, const char *name, const char *text)
{
    if (may_store_settings(lib)) {
        storage_set_text(lib->store, SETTINGS_KEY, name, text);
    }
}

static void note_something(void *context, const char *name, int64_t written)
{
    (void)name;
    (void)written;
    *(bool *)context = true;
}

bool library_is_new(library *lib)
{
    storage *s = lib->store;
    bool used = false;

    s->list_values(s, SETTINGS_KEY, note_something, &used);
    if (!used) {
        s->list_files(s, "unfinished", note_something, &used);
    }
    return !used && !storage_has_content(s, HISTORY_PATH);
}

void library_save(library *lib, const match *m, int64_t now_ms)
{
    if (match_has_started(m)) {
        daily_note(lib, match_record(m), DAILY_UNDER_WAY);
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
    if (record->origin == ORIGIN_TRAINING || record->end_stands) {
        return false;
    }
    if (record->origin == ORIGIN_PLAY_ON && match_play(m)->game.phase < MS_WON) {
        return false;
    }
    return match_has_started(m) || (record->lost_rank && record->ends_undone == 0);
}

static void rank_game(library *lib, const listed_game *game, game_result *result)
{
    const best_table before = best_times_of(lib, kind_of(game));

    result->best_ms = before.count > 0 ? before.best[0].time_ms : MS_NO_TIME;
    result->ranked = result->listed && listed_is_ranked(game);
    if (result->ranked && game->outcome == ENDED_WON) {
        result->rank = best_times_add(lib, &before, game);
        lib->last_win = *game;
        lib->last_win.player = "";
    }
}

game_result library_end_game(library *lib, const match *m, const char *player, int64_t now_ms,
                             wall_time when)
{
    static const daily_state daily_states[] = {DAILY_WON, DAILY_LOST, DAILY_GIVEN_UP};
    game_record record = unfinished_snapshot(lib, m, now_ms);
    game_result result = {.listed = is_to_be_listed(&record, m),
                          .best_ms = MS_NO_TIME,
                          .ending = record.ends_undone + 1,
                          .time_ms = record.elapsed_ms};

    if (record.dealt) {
        name_clean(name_bytes(player), record.replay.player);
        record.replay.started_at_s = when.unix_s - record.elapsed_ms / 1000;
        listed_game game = describe_game(&record, match_timeline(m), &result.measures);
        game.ended_at_s = when.unix_s;
        game.utc_offset_min = (int16_t)when.utc_offset_min;
        result.clicks = game.clicks;
        if (lib->last_win.ending == 0 || lib->last_win.id != game.id) {
            rank_game(lib, &game, &result);
        }
        if (result.listed) {
            daily_note(lib, &record, daily_states[game.outcome]);
            keeper_list(lib, LISTING_END, &game);
            replays_write(lib, &record);
        }
        if (result.listed && (game.outcome != ENDED_ABANDONED || game.clicks > IDLE_CLICKS)) {
            replays_set_last(lib, game.id);
        }
    }
    unfinished_retire(lib, &record);
    return result;
}

void library_set_player(library *lib, uint64_t id, uint32_t ending, const char *player)
{
    char name[MS_NAME_BYTES];
    game_record record = {0};

    name_clean(name_bytes(player), name);
    if (lib->last_win.id == id && lib->last_win.ending == ending) {
        best_times_rename(lib, &lib->last_win, name);
    }
    keeper_list(lib, LISTING_PLAYER, &(listed_game){.id = id, .ending = ending, .player = name});
    if (library_load_game(lib, id, &record) == MS_OK && record.ends_undone + 1 == ending) {
        memcpy(record.replay.player, name, sizeof name);
        replays_write(lib, &record);
    }
    record_free(&record);
}

bool library_has_last_game(library *lib)
{
    return replays_have_last(lib);
}

ms_status library_load_last_game(library *lib, game_record *record)
{
    return replays_load_last(lib, record);
}

ms_status library_load_game(library *lib, uint64_t id, game_record *record)
{
    return replays_load(lib, id, record);
}
