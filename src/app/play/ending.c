#include "app/play/ending.h"

#include "app/care/upkeep.h"
#include "app/coach/coach.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/game.h"
#include "app/play/verdict.h"
#include "app/ui/sheets.h"
#include "app/ui/widgets.h"

#include "formats/name.h"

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

static void judge_loss(game *g, ms_move move)
{
    const game_result *r = &g->result;
    app *a = g->base.app;
    ms_view before;

    if (app_setting(a, SETTING_RESTART_EARLY_LOSS) && game_mode_of(g)->fresh_deal &&
        r->time_ms < EARLY_LOSS_MS &&
        r->measures.solved_bbbv * 100 < EARLY_LOSS_PERCENT * r->measures.bbbv) {
        action_queue(a, ACTION_NEW_GAME);
    } else if (!verdict_ignored_start(g) && ms_view_copy(&before, &game_board(g)->view) == MS_OK) {
        ms_game_view_before_move(game_board(g), &before);
        coach_judge_loss(&g->coach, &before, move, &match_record(g->match)->replay);
        ms_view_free(&before);
    }
}

static void give_name(game *g, const char *name)
{
    app *a = g->base.app;

    if (name[0] != '\0' && strcmp(name, app_settings(a)->name) != 0) {
        settings_set_name(app_change_settings(a), name);
        library_set_player(app_library(a), match_record(g->match)->id, g->result.ending,
                           app_settings(a)->name);
    }
}

void ending_take_name(game *g, bool confirmed)
{
    if (g->naming && (confirmed || strlen(g->name) > 1)) {
        give_name(g, g->name);
    }
    g->naming = false;
}

void ending_type_name(activity *self, int field, const char *text)
{
    (void)field;
    /* A sheet asks on behalf of the game under it. */
    name_clean(name_bytes(text), ((game *)stack_top(self->app))->name);
}

void ending_confirm_name(activity *self, int unused)
{
    app *a = self->app;
    game *g = (game *)stack_top(a);

    (void)unused;
    ending_take_name(g, true);
    sheet_close(a);
}

static void describe_celebration(const activity *self, scene *s)
{
    const game *g = (const game *)stack_top(self->app);
    const text_language language = app_language(self->app);
    const game_verdict verdict = verdict_of(g);

    add_sheet_title(s, verdict.headline.text);
    add_text(s, FONT_BODY, TONE_FAINT, verdict.line.text);
    begin_row(s, GAP_CONTROLS);
    add_text(s, FONT_BODY, TONE_PLAIN, TR(language, "Your name"));
    add_field(s, TR(language, "Your name"), g->name, ending_confirm_name, 0)->width =
        (extent){80, 0, 1};
    scene_end(s);
    begin_sheet_buttons(s);
    add_button(s, TR(language, "OK"), ending_confirm_name, 0)->look = LOOK_MAIN;
}

/* With no strip to say it in, a best time gets a sheet. */
static void celebrate(game *g)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe_celebration,
                                       .type = ending_type_name};
    activity *sheet = activity_create(g->base.app, &kind, sizeof *sheet);

    if (sheet != NULL) {
        sheet_open(sheet);
        ending_ask_name(&g->base, 0);
    }
}

void ending_ask_name(activity *self, int unused)
{
    game *g = (game *)self;

    (void)unused;
    memcpy(g->name, app_settings(self->app)->name, sizeof g->name);
    g->naming = true;
    focus_on(self->app, ITEM_FIELD, ending_confirm_name, 0);
}

static void tell_result(game *g)
{
    app *a = g->base.app;
    const game_verdict verdict = verdict_of(g);

    /* With a name remembered, the keys stay the game's: a stray one must not replace it. */
    if (g->result.rank > 0 && app_setting(a, SETTING_STRIP) && app_settings(a)->name[0] == '\0') {
        ending_ask_name(&g->base, 0);
    }
    if (g->result.rank == 1 && !app_setting(a, SETTING_STRIP) && stack_front(a) == &g->base) {
        celebrate(g);
    } else {
        announce(a, text_sentences(app_language(a), verdict.headline.text, verdict.line.text).text);
    }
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
    if (g->companion->update != NULL) {
        g->companion->update(g);
    }
    play_tune(a, won);
    tell_result(g);
    if (won) {
        settings_set(app_change_settings(a), SETTING_OFFER_FIRST_STEPS, 0);
    } else {
        judge_loss(g, move);
    }
}
