#include "app/care/guidance.h"

#include "app/care/logbook.h"
#include "library/daily_results.h"

#include <string.h>

/* A board that they have seen before says little of what they know. */
static bool is_watched(const listed_game *row)
{
    const game_mode *mode = mode_of(row->origin);
    return row->outcome != ENDED_ABANDONED && (mode->fresh_deal || mode->one_try);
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
        const unsigned level = 1U << ms_level_of(row->size);
        who->levels_played |= level;
        who->levels_won |= row->outcome == ENDED_WON ? level : 0;
        if (who->game_count < WATCHED_GAMES && is_watched(row)) {
            watched_game *game = &who->games[who->game_count++];
            game->row = *row;
            game->row.player = "";
            (void)game_index_digest(index, row, &game->digest);
        }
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
    who->daily_tried = daily_day_is_tried(index, who->today);
    who->daily_streak = daily_streak(index, who->today);
}

void guidance_outdate(app *a)
{
    app_guidance(a)->is_current = false;
}

void guidance_update(app *a, bool needed_now)
{
    guidance *g = app_guidance(a);
    learner who;

    if (!needed_now && (!g->surveyed || g->games_awaited > 0)) {
        g->step = (next_step){.kind = app_setting(a, SETTING_OFFER_FIRST_STEPS) ? NEXT_FIRST_STEPS
                                                                                : NEXT_UNKNOWN};
        g->is_current = false;
    } else if (!g->is_current || g->day != app_local_day(a)) {
        guidance_read(a, &who);
        g->step = next_step_of(&who);
        g->day = who.today;
        g->is_current = true;
        progress_log_free(&who.log);
    }
}
