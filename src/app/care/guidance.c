#include "app/care/guidance.h"

#include "app/care/logbook.h"
#include "library/daily_results.h"
#include "training/daily.h"

#include <string.h>

/* A board that they have seen before says little of what they know. */
static bool is_watched(const game_index *index, const listed_game *row)
{
    const game_mode *mode = mode_of(row->origin);

    return mode->fresh_deal ||
           (mode->one_try &&
            daily_result_of(index, row->day, daily_level_of(row->day, row->size)).id == row->id);
}

static void read_games(const game_index *index, learner *who)
{
    int count = 0;
    const listed_game *rows = game_index_rows(index, &count);

    while (count-- > 0) {
        const listed_game *row = &rows[count];
        if (!row->mine || !listed_is_shown(row) || row->outcome == ENDED_ABANDONED) {
            continue;
        }
        who->has_played = true;
        who->levels_won |= row->outcome == ENDED_WON ? 1U << ms_level_of(row->size) : 0;
        if (who->game_count < WATCHED_GAMES && is_watched(index, row)) {
            watched_game *game = &who->games[who->game_count++];
            game->row = *row;
            game->row.player = "";
            (void)game_index_digest(index, row, &game->digest);
        }
        who->played_since =
            who->played_since || (who->game_count == 0 && !mode_of(row->origin)->imported);
    }
}

void guidance_read(app *a, learner *who)
{
    memset(who, 0, sizeof *who);
    logbook_read(a, &who->log);
    const game_index *index = library_index(app_library(a));
    read_games(index, who);
    who->today = app_local_day(a);
    who->is_new = app_setting(a, SETTING_OFFER_FIRST_STEPS);
    who->has_guesses = app_setting(a, SETTING_RULE) < MS_RULE_NO_GUESS;
    who->counts_clicks = app_setting(a, SETTING_COUNT_CLICKS);
    who->daily_streak = daily_streak(index, who->today);
    who->daily_waits =
        !(who->daily_streak > 0 ? daily_day_is_kept : daily_day_is_tried)(index, who->today);
    /* After the clock was set back, a time that is still to come says nothing. */
    const int64_t now_s = app_wall_time(a).unix_s;
    for (progress_entry *entry = who->log.entries;
         entry != NULL && entry < who->log.entries + who->log.count; entry++) {
        entry->at_s = entry->at_s <= now_s ? entry->at_s : 0;
    }
}

void guidance_update_keeping(app *a, learner *who)
{
    guidance *g = app_guidance(a);

    if (!g->is_current || g->day != app_local_day(a)) {
        progress_log_free(&who->log);
        guidance_read(a, who);
        g->step = next_step_of(who);
        g->day = who->today;
        g->is_current = true;
    }
}

void guidance_update(app *a, bool needed_now)
{
    guidance *g = app_guidance(a);

    if (needed_now || (g->surveyed && g->games_awaited <= 0)) {
        learner who;
        who.log = (progress_log){0};
        guidance_update_keeping(a, &who);
        progress_log_free(&who.log);
        return;
    }
    const bool is_new = !g->surveyed && app_setting(a, SETTING_OFFER_FIRST_STEPS);
    /* A game that is being analysed cannot put an end to that step, unless it was won. */
    const bool stays =
        g->step.kind == NEXT_FIRST_STEPS && app_setting(a, SETTING_OFFER_FIRST_STEPS);
    g->step = (next_step){.kind = is_new || stays ? NEXT_FIRST_STEPS : NEXT_UNKNOWN};
    g->is_current = false;
}
