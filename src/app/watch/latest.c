#include "app/watch/latest.h"

#include "app/core/stack.h"
#include "app/ui/sheets.h"
#include "app/watch/watch.h"
#include "text/errors.h"

static bool loaded(app *a, ms_status status)
{
    if (status != MS_OK) {
        warn(a, explain_in_file(app_language(a), TR(app_language(a), "The replay"),
                                explain_status(app_language(a), status).text)
                    .text);
    }
    return status == MS_OK;
}

activity *watch_stored_game(app *a, uint64_t id)
{
    game_record record;
    return loaded(a, library_load_game(app_library(a), id, &record)) ? watch_open(a, &record)
                                                                     : NULL;
}

static const game_record *record_on_screen(const app *a)
{
    const shown_board shown = activity_board(stack_top(a));
    return shown.match == NULL || match_play(shown.match)->game.phase >= MS_WON ? shown.record
                                                                                : NULL;
}

bool latest_exists(const app *a)
{
    return record_on_screen(a) != NULL ||
           (!stack_top(a)->kind->lists_games && library_has_last_game(app_library(a)));
}

bool latest_load(app *a, game_record *record)
{
    const shown_board shown = activity_board(stack_top(a));
    const game_record *own = record_on_screen(a);

    /* The kept copy of a game just played has its date and its player's name. */
    if (own != NULL && shown.match != NULL &&
        library_load_game(app_library(a), own->id, record) == MS_OK) {
        if (record->replay.event_count == own->replay.event_count) {
            return true;
        }
        record_free(record);
    }
    return loaded(a, own != NULL ? record_copy(record, own)
                                 : library_load_last_game(app_library(a), record));
}

static activity *watch_latest(app *a)
{
    game_record record;
    return latest_load(a, &record) ? watch_open(a, &record) : NULL;
}

static void watch_last(app *a)
{
    game_record record;

    if (!watch_is(stack_top(a))) {
        watch_latest(a);
    } else if (library_has_last_game(app_library(a)) &&
               loaded(a, library_load_last_game(app_library(a), &record))) {
        watch_open(a, &record);
    }
}

const action_handler watch_last_game = {
    .run = watch_last, .enabled = latest_exists, .is_of_a_game = true};

static void review(app *a, int direction)
{
    activity *shown = watch_is(stack_top(a)) ? stack_top(a) : watch_latest(a);

    if (shown != NULL) {
        watch_show_review(shown, direction);
    }
}

const action_handler review_game = {
    .choose = review, .enabled = latest_exists, .is_of_a_game = true};
