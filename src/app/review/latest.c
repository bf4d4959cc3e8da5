#include "app/review/latest.h"

#include "app/core/stack.h"
#include "app/ui/sheets.h"
#include "app/review/review.h"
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

activity *review_stored_game(app *a, uint64_t id, review_start start)
{
    game_record record;

    return loaded(a, library_load_game(app_library(a), id, &record))
               ? review_open(a, &record, start)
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

static void review_latest(app *a, int start)
{
    activity *shown = review_in_view(a);
    game_record record;

    if (shown != NULL) {
        stack_return(a, stack_depth(a) - (shown != stack_top(a)));
        review_go_to_start(shown, (review_start)start);
    } else if (latest_load(a, &record)) {
        review_open(a, &record, (review_start)start);
    }
}

const action_handler review_game = {
    .choose = review_latest, .enabled = latest_exists, .is_of_a_game = true};
