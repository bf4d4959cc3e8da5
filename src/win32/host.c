#include "win32/host.h"

#include "text/explain.h"
#include "ui/sound.h"
#include "win32/accessible.h"
#include "win32/workers.h"

#include <mmsystem.h>
#include <string.h>
#include <time.h>

static uint64_t fresh_seed(void *context)
{
    (void)context;
    return os_fresh_seed();
}

static void save_game(void *context, const saved_game *game)
{
    store_save_unfinished(&((app_state *)context)->store, game);
}

static int utc_offset_min(void)
{
    TIME_ZONE_INFORMATION zone;
    const DWORD season = GetTimeZoneInformation(&zone);

    if (season == TIME_ZONE_ID_INVALID) {
        return 0;
    }
    return -zone.Bias - (season == TIME_ZONE_ID_DAYLIGHT ? zone.DaylightBias : zone.StandardBias);
}

/* NULL stops the sound, after which its memory may go. */
static void play_sound(const uint8_t *wave)
{
    __typeof__(&PlaySoundW) play = SYSTEM_FUNCTION(L"winmm.dll", PlaySoundW);

    if (play != NULL) {
        play((const wchar_t *)wave, NULL,
             wave != NULL ? SND_MEMORY | SND_ASYNC | SND_NODEFAULT : 0);
    }
}

static void sound_result(app_state *app, bool won)
{
    ms_buffer *wave = &app->sounds[won];

    if (app->ui.settings.values[SETTING_SOUND] && !wave->failed &&
        (wave->size > 0 || sound_write(won, wave) == MS_OK)) {
        play_sound(wave->data);
    }
}

static board_kind last_kind(const app_state *app)
{
    return (board_kind){app->last_entry.size, app->last_entry.rule};
}

static int rank_win(app_state *app)
{
    const history_entry *entry = &app->last_entry;
    int rank = 0;

    app->last_record = (record){.id = entry->id,
                                .won_at_s = entry->ended_at_s,
                                .time_ms = entry->time_ms,
                                .bbbv = entry->bbbv};
    memcpy(app->last_record.name, entry->name, MS_NAME_BYTES);
    app_report_registry(app,
                        store_add_record(&app->store, last_kind(app), &app->last_record, &rank));
    return rank;
}

static void write_replays(app_state *app, const saved_game *game, bool ranked)
{
    if (ranked) {
        store_write_game(&app->store, store_replay_path(&app->store, game->id).text, game);
    }
    store_write_game(&app->store, store_last_game_path(&app->store).text, game);
}

static int end_game(void *context, const saved_game *game, history_entry *entry)
{
    app_state *app = context;
    saved_game dated = *game;

    store_retire(&app->store, game->id);
    if (entry == NULL) {
        return 0;
    }
    entry->ended_at_s = time(NULL);
    entry->utc_offset_min = utc_offset_min();
    dated.replay.started_at_s = entry->ended_at_s - entry->time_ms / 1000;
    app->last_entry = *entry;
    const int rank = entry->outcome == OUTCOME_WON && !entry->assisted ? rank_win(app) : 0;
    store_append_history(&app->store, entry);
    write_replays(app, &dated, rank > 0);

    ms_replay_free(&app->last_game.replay);
    app->last_game = dated;
    if (ms_replay_copy(&app->last_game.replay, &dated.replay) != MS_OK) {
        app->last_game = (saved_game){0};
    }
    if (entry->outcome != OUTCOME_ABANDONED) {
        sound_result(app, entry->outcome == OUTCOME_WON);
    }
    return rank;
}

static void amend_history(void *context, const history_entry *entry)
{
    store_append_history(&((app_state *)context)->store, entry);
}

void host_rename_winner(app_state *app)
{
    const char *name = app->ui.settings.name;

    memcpy(app->last_record.name, name, MS_NAME_BYTES);
    memcpy(app->last_entry.name, name, MS_NAME_BYTES);
    memcpy(app->last_game.replay.player, name, MS_NAME_BYTES);
    app->last_entry.amends = true;
    app_report_registry(app, store_put_record(&app->store, last_kind(app), &app->last_record));
    amend_history(app, &app->last_entry);
    if (app->last_game.dealt) {
        write_replays(app, &app->last_game, true);
    }
}

static bool claim_game(void *context, saved_game *game)
{
    app_state *app = context;
    ms_error error = {0};
    phrase path;
    const bool found = store_claim_unfinished(&app->store, game, &path, &error.status);

    if (error.status != MS_OK) {
        app->damage_notice =
            OLD_SAY(app->strings, TXT_CANNOT_RESUME,
                explain_file_error(app->strings, strrchr(path.text, '\\') + 1, &error).text);
    }
    return found;
}

ui_host host_for(app_state *app)
{
    return (ui_host){app,      fresh_seed,    workers_start, save_game,
                     end_game, amend_history, claim_game,    accessible_announce};
}

void host_free(app_state *app)
{
    if (app->sounds[0].size > 0 || app->sounds[1].size > 0) {
        play_sound(NULL);
    }
    ms_buffer_free(&app->sounds[0]);
    ms_buffer_free(&app->sounds[1]);
    ms_replay_free(&app->last_game.replay);
}
