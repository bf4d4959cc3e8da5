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
#include "library/index/totals.h"

#include <string.h>

/* A loss this soon, with this little of the board done, is hardly a game. */
enum { EARLY_LOSS_MS = 5000, EARLY_LOSS_PERCENT = 15 };

static double efficiency_to_beat(const game *g)
{
    const game_filter level = {.groups = UNAIDED_GROUPS, .size = game_board(g)->view.size};

    return game_counts_clicks(g) && game_board(g)->phase == MS_WON && game_mode_of(g)->sets_times &&
                   match_record(g->match)->standing == STANDING_RANKED
               ? totals_of(library_index(app_library(g->base.app)), &level).best_efficiency
               : -1;
}

void ending_record(game *g)
{
    app *a = g->base.app;

    if (g->ended) {
        return;
    }
    g->ended = true;
    /* The result on screen must know what the library does. */
    (void)library_check_rank(app_library(a), g->match);
    g->best_efficiency = efficiency_to_beat(g);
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
        coach_judge_loss(&g->coach, &before, move, match_record(g->match), true);
        ms_view_free(&before);
    }
}

static void give_name(game *g, const char *name, bool confirmed)
{
    app *a = g->base.app;

    if (strlen(name) > (confirmed ? 0 : 1) && strcmp(name, app_settings(a)->name) != 0) {
        settings_set_name(app_change_settings(a), name);
        library_set_player(app_library(a), match_record(g->match)->id, g->result.ending,
                           app_settings(a)->name);
    }
}

void ending_take_name(game *g, bool confirmed)
{
    if (g->naming) {
        give_name(g, g->name, confirmed);
    }
    g->naming = false;
}

void ending_type_name(activity *self, int field, const char *text)
{
    (void)field;
    name_clean(name_bytes(text), ((game *)self)->name);
}

void ending_confirm_name(activity *self, int unused)
{
    (void)unused;
    ending_take_name((game *)self, true);
}

void ending_ask_name(activity *self, int unused)
{
    game *g = (game *)self;

    (void)unused;
    memcpy(g->name, app_settings(self->app)->name, sizeof g->name);
    g->naming = true;
    focus_on(self->app, ITEM_FIELD, ending_confirm_name, 0);
}

void ending_add_name_field(const app *a, scene *s, const char *name, item_handler confirm_it)
{
    begin_row(s, GAP_CONTROLS);
    add_text(s, FONT_SMALL, TONE_FAINT, TR(app_language(a), "Your name"));
    add_field(s, TR(app_language(a), "Your name"), name, confirm_it, 0)->width = (extent){80, 0, 1};
    scene_end(s);
}

/* With no strip to say it in, a best time gets a sheet over its game. */
typedef struct {
    activity base;
    char name[MS_NAME_BYTES];
    bool confirmed;
} celebration;

static void type_on_sheet(activity *self, int field, const char *text)
{
    (void)field;
    name_clean(name_bytes(text), ((celebration *)self)->name);
}

static void confirm_on_sheet(activity *self, int unused)
{
    (void)unused;
    ((celebration *)self)->confirmed = true;
    sheet_close(self->app);
}

static bool drop_name(activity *self)
{
    ((celebration *)self)->name[0] = '\0';
    return false;
}

static void leave_sheet(activity *self)
{
    const celebration *c = (const celebration *)self;
    give_name((game *)stack_top(self->app), c->name, c->confirmed);
}

static void describe_celebration(const activity *self, scene *s)
{
    const game_verdict verdict = verdict_of((const game *)stack_top(self->app));

    add_sheet_title(s, verdict.headline.text);
    add_text(s, FONT_BODY, TONE_FAINT, verdict.line.text);
    ending_add_name_field(self->app, s, ((const celebration *)self)->name, confirm_on_sheet);
    begin_sheet_buttons(s);
    add_button(s, TR(app_language(self->app), "OK"), confirm_on_sheet, 0)->look = LOOK_MAIN;
}

static void celebrate(app *a)
{
    static const activity_kind kind = {SCREEN_SHEET, .describe = describe_celebration,
                                       .type = type_on_sheet, .back = drop_name,
                                       .leave = leave_sheet};
    celebration *c = activity_create(a, &kind, sizeof *c);

    if (c != NULL) {
        memcpy(c->name, app_settings(a)->name, sizeof c->name);
        sheet_open(&c->base);
    }
}

static void tell_result(game *g)
{
    app *a = g->base.app;
    const game_verdict verdict = verdict_of(g);

    /* With a name remembered, the keys stay the game's: a stray one must not replace it. */
    if (g->result.rank == 1 && app_setting(a, SETTING_STRIP) && app_settings(a)->name[0] == '\0') {
        ending_ask_name(&g->base, 0);
    }
    if (g->result.rank == 1 && !app_setting(a, SETTING_STRIP) && stack_front(a) == &g->base) {
        celebrate(a);
    } else {
        /* A best time's headline has no full stop. */
        const phrase both =
            verdict.beats_a_time || verdict.earns_star
                ? SAY(app_language(a), "{0}. {1}", verdict.headline.text, verdict.line.text)
                : text_sentences(app_language(a), verdict.headline.text, verdict.line.text);
        announce(a, both.text);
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
