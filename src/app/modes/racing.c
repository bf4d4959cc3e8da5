/* Racing a won game, and challenging a friend to. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/modes/race_game.h"
#include "app/modes/race_page.h"
#include "app/modes/race_start.h"
#include "app/play/games.h"
#include "app/play/play.h"
#include "app/ui/sharing.h"
#include "app/review/latest.h"

#include <string.h>

/* A race's page stands for the game under it. */
static int depth_in_view(const app *a)
{
    return stack_depth(a) - race_page_is(stack_top(a));
}

static const activity *in_view(const app *a)
{
    return stack_at(a, depth_in_view(a) - 1);
}

/* A game that began from a position has no first cell to start from. */
static bool has_pace(const game_record *record, ms_phase phase)
{
    return phase == MS_WON && record->replay.setup == NULL;
}

static bool has_won_game(const app *a)
{
    const shown_board shown = activity_board(in_view(a));

    if (shown.record != NULL && (shown.match == NULL || shown.end >= MS_WON)) {
        return has_pace(shown.record, shown.end);
    }
    /* Whether that one was won shows only when it is read, which a menu cannot wait for. */
    return latest_exists(a);
}

static bool can_race(const app *a)
{
    return race_of(play_of(in_view(a))) != NULL || has_won_game(a);
}

typedef void (*ghost_user)(app *a, const ms_layout *mines, int start_cell, const ghost *rival);

static void use_replay(app *a, const ms_replay *replay, ghost_user use)
{
    ghost rival;
    ms_summary summary;
    ms_status status = ms_replay_summarise(replay, &summary);

    if (status == MS_OK && (summary.phase != MS_WON || replay->setup != NULL)) {
        remark(a, TR(app_language(a), action_table[ACTION_RACE].why_not));
        return;
    }
    status = status == MS_OK ? ms_pace_of(replay, &rival.pace) : status;
    if (status != MS_OK) {
        notify_failure(a, status);
        return;
    }
    memcpy(rival.name, replay->player, sizeof rival.name);
    use(a, &replay->layout, summary.first_cell, &rival);
}

static void use_won_game(app *a, ghost_user use)
{
    game_record record;

    if (race_page_is(stack_top(a))) {
        use_replay(a, &activity_board(in_view(a)).record->replay, use);
    } else if (latest_load(a, &record)) {
        use_replay(a, &record.replay, use);
        record_free(&record);
    }
}

static void start(app *a, const ms_layout *mines, int start_cell, const ghost *rival)
{
    race_start(a, mines, start_cell, rival);
}

static void start_race(app *a)
{
    if (race_of(play_of(in_view(a))) != NULL) {
        race_restart(a, depth_in_view(a));
    } else {
        use_won_game(a, start);
    }
}

const action_handler race_won_game = {.run = start_race, .enabled = can_race, .is_of_a_game = true};

static void copy(app *a, const ms_layout *mines, int start_cell, const ghost *rival)
{
    ms_buffer code = {0};
    const ms_status status = ms_challenge_code_write(mines, start_cell, &rival->pace, &code);

    if (status != MS_OK) {
        ms_buffer_free(&code);
        notify_failure(a, status);
    } else if (sharing_copy_code(
                   a, &code,
                   TR(app_language(a),
                      "Challenge copied. A friend can paste it into the game to race."))) {
        games_note_mines_shown(a, mines);
    }
}

static void copy_challenge_code(app *a)
{
    use_won_game(a, copy);
}

const action_handler copy_challenge = {
    .run = copy_challenge_code, .enabled = has_won_game, .is_of_a_game = true};
