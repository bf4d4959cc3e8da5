#include "app/play/ending.h"

#include "app/care/upkeep.h"
#include "app/coach/coach.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/play/game.h"

#include <string.h>

/* A loss this soon, with this little of the board done, is hardly a game. */
enum { EARLY_LOSS_MS = 5000, EARLY_LOSS_PERCENT = 15 };

void ending_record(game *g)
{
    app *a = g->base.app;

    if (g->ended) {
        return;
    }
    g->ended = true;
    /* The result on screen must know what the library does. */
    (void)library_check_rank(app_library(a), g->match);
    g->result = library_end_game(app_library(a), g->match, app_settings(a)->name, app_now_ms(a),
                                 app_wall_time(a));
    if (g->result.listed) {
        upkeep_game_ended(a, match_record(g->match), g->result.ending);
    }
}

bool ending_ignored_start(const game *g)
{
    const ms_game *board = game_board(g);

    return board->phase == MS_LOST && match_record(g->match)->start_cell != MS_NO_CELL &&
           match_record(g->match)->replay.setup == NULL &&
           board->safe_left == ms_cell_count(board->view.size) - board->view.size.mines;
}

static void judge_loss(game *g, ms_move move)
{
    const game_result *r = &g->result;
    app *a = g->base.app;
    ms_view before;

    if (app_setting(a, SETTING_RESTART_EARLY_LOSS) && game_mode_of(g)->fresh_deal &&
        r->time_ms < EARLY_LOSS_MS &&
        r->measures.solved_bbbv * 100 < EARLY_LOSS_PERCENT * r->measures.bbbv) {
        action_queue(a, ACTION_NEW_GAME);
    } else if (!ending_ignored_start(g) && ms_view_copy(&before, &game_board(g)->view) == MS_OK) {
        ms_game_view_before_move(game_board(g), &before);
        coach_judge_loss(&g->coach, &before, move, &match_record(g->match)->replay);
        ms_view_free(&before);
    }
}

static void tell_result(game *g)
{
    app *a = g->base.app;

    g->naming = g->result.rank > 0;
    memcpy(app_typed(a), app_settings(a)->name, MS_NAME_BYTES);
    /* With a name remembered, keys stay the game's: a stray one must not replace it. */
    if (g->naming && app_settings(a)->name[0] == '\0') {
        focus_on(a, ITEM_FIELD, ACTION_NONE, 0);
    }
    announce(
        a,
        text_sentences(app_language(a), ending_headline(g).text, ending_streak_note(g).text).text);
}

void ending_catch_up(game *g)
{
    if (g->ended &&
        library_settle_rank(app_library(g->base.app), match_record(g->match)->id, &g->result) &&
        g->result.rank > 0) {
        tell_result(g);
    }
}

void ending_by_move(game *g, ms_move move)
{
    app *a = g->base.app;
    const bool won = game_board(g)->phase == MS_WON;

    ending_record(g);
    play_tune(a, won);
    tell_result(g);
    if (won) {
        settings_set(app_change_settings(a), SETTING_OFFER_FIRST_STEPS, 0);
    } else {
        judge_loss(g, move);
    }
}

void ending_take_name(game *g, bool confirmed)
{
    app *a = g->base.app;
    const bool meant = app_typed(a)[0] != '\0' && (confirmed || app_typed(a)[1] != '\0');

    if (g->naming && meant && strcmp(app_typed(a), app_settings(a)->name) != 0) {
        settings_set_name(app_change_settings(a), app_typed(a));
        library_set_player(app_library(a), match_record(g->match)->id, g->result.ending,
                           app_settings(a)->name);
    }
    g->naming = false;
}

phrase ending_streak_note(const game *g)
{
    return g->result.out_of_turn ? SAY(app_language(g->base.app),
                                       "This win adds nothing to your streak, since another "
                                       "game of this size is unfinished.")
                                 : text_copy("");
}

phrase ending_headline(const game *g)
{
    const text_language language = app_language(g->base.app);
    const game_result *r = &g->result;
    const numeral time = text_seconds(r->time_ms, 2);

    if (game_board(g)->phase == MS_LOST) {
        return text_copy(TR(language, "You hit a mine."));
    }
    if (r->rank == 1 && r->best_ms != MS_NO_TIME) {
        return SAY(
            language, "New best time: {0} s, faster by {1} s!", time.text,
            text_seconds(r->best_ms - r->time_ms, r->best_ms - r->time_ms < 10 ? 3 : 2).text);
    }
    if (r->rank == 1) {
        return SAY(language,
                   r->first_of_size ? N_("You won in {0} s: your first best time!")
                                    : N_("You won in {0} s: your best under these rules!"),
                   time.text);
    }
    if (r->rank > 1) {
        return SAY(language, "You won in {0} s: best time no. {1}.", time.text,
                   text_int(r->rank).text);
    }
    return SAY(language,
               match_record(g->match)->standing == STANDING_RANKED
                   ? N_("You won in {0} s.")
                   : N_("You won in {0} s. This game is unranked."),
               time.text);
}
