#include "app/play/game_scene.h"

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/ending.h"
#include "app/play/game.h"
#include "app/play/moves.h"
#include "app/play/price.h"
#include "app/play/suggestion.h"
#include "app/play/verdict.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "text/errors.h"
#include "text/explain_verdict.h"
#include "text/pattern_guide.h"

#include <string.h>

/* The strip's words have room for a strong line and three small ones. */
enum { STRIP_DIP = 116, STRIP_GAP_DIP = 4, LONGEST_SHOWN_NAME = 10, NAME_LINK_DIP = 80 };

static phrase level_line(const game *g)
{
    const text_language language = app_language(g->base.app);
    const game_record *record = match_record(g->match);
    const ms_size size = game_board(g)->view.size;
    const bool fresh = game_mode_of(g)->fresh_deal;
    phrase line = g->companion->title != NULL ? g->companion->title(g) : name_size(language, size);

    if (fresh) {
        line = SAY_COUNT(language, size.mines, "{0}×{1}, {2} mine", "{0}×{1}, {2} mines",
                         text_int(size.width).text, text_int(size.height).text,
                         text_int(size.mines).text);
    }
    /* A newcomer need not hear of the usual rule. */
    line = text_fields(language, line.text,
                       fresh && record->rule != MS_RULE_OPENING
                           ? words_rule(language, record->rule, record->logic).text
                           : pattern_title(language, (ms_pattern)record->pattern));
    line = text_fields(language, line.text,
                       game_counts_clicks(g) ? TR(language, "fewest clicks") : "");
    return text_fields(language, line.text, price_label(g));
}

static phrase status_message(const game *g, const scene *s)
{
    const app *a = g->base.app;
    const text_language language = app_language(a);
    const int64_t dealing_ms = g->deal != NULL ? app_now_ms(a) - g->dealing_since_ms : 0;

    if (s->board.hidden) {
        return SAY(language, "Click or press {0} to go on.", action_key_name(a, ACTION_PAUSE).text);
    }
    if (dealing_ms >= DEALING_TICK_MS) {
        return SAY(language, "Dealing… {0} s. {1} cancels.", text_int(dealing_ms / 1000).text,
                   action_key_name(a, ACTION_BACK).text);
    }
    if (s->board.start_cell != MS_NO_CELL) {
        return text_copy(TR(language, "Start at the marked cell."));
    }
    const bool spared = match_last_luck(g->match) == LUCK_SPARED;
    return coach_status(&g->coach, s, spared ? explain_luck(language, LUCK_SPARED).text : "");
}

static void describe_status(const game *g, scene *s)
{
    const app *a = g->base.app;
    const bool remarks = current_remark(a)[0] != '\0';

    if (price_add_words(g, s)) {
        return;
    }
    if (!game_board(g)->dealt && g->deal == NULL && game_mode_of(g)->fresh_deal && !remarks &&
        suggestion_add_before_game(
            g, s, match_record(g->match)->rule != MS_RULE_OPENING ? level_line(g).text : NULL)) {
        return;
    }
    add_text(s, FONT_SMALL, TONE_PLAIN, remarks ? current_remark(a) : status_message(g, s).text);
    if (remarks && s->board.risk != NULL) {
        add_text(s, FONT_SMALL, TONE_PLAIN, status_message(g, s).text);
    } else {
        add_text(s, FONT_SMALL, TONE_FAINT, level_line(g).text);
    }
}

static void add_name_link(const app *a, scene *s)
{
    const text_language language = app_language(a);
    const char *given = app_settings(a)->name;
    const bool fits = given[0] != '\0' && strlen(given) <= LONGEST_SHOWN_NAME;
    item *name = add_button(s, fits ? given : TR(language, "Name…"), ending_ask_name, 0);

    name->look = LOOK_LINK;
    name->font = FONT_SMALL;
    name->spoken = name->tip =
        scene_keep(s, text_pair(language, N_("{0}: {1}"), TR(language, "Your name"), given).text);
}

static void describe_verdict(const game *g, scene *s)
{
    const app *a = g->base.app;
    const text_language language = app_language(a);
    const game_result *r = &g->result;
    const game_verdict verdict = verdict_of(g);
    const bool remarks = current_remark(a)[0] != '\0';
    /* A star after a count of clicks would be taken for a record of efficiency. */
    const bool shines = (r->rank == 1 && !game_counts_clicks(g)) || verdict.earns_star;
    item *headline =
        add_text(s, shines ? FONT_HEADING : FONT_STRONG, verdict.ink, verdict.headline.text);

    headline->icon = shines ? ICON_STAR : ICON_NONE;
    if (g->naming) {
        ending_add_name_field(a, s, g->name, ending_confirm_name);
        return;
    }
    phrase line = remarks ? text_copy(current_remark(a)) : verdict.line;
    if (app_setting(a, SETTING_COUNTERS) && !remarks && !verdict.matters) {
        line = name_work(language, r->time_ms, r->measures, r->clicks);
    }
    const bool has_name = r->rank > 0 && !remarks;
    begin_row(s, GAP_CONTROLS);
    add_text(s, FONT_SMALL, remarks ? TONE_PLAIN : TONE_FAINT, line.text)->width = GROW;
    if (has_name) {
        add_name_link(a, s);
    }
    scene_end(s);
    /* A daily board's loss and a race have a next step of their own. */
    if (!remarks && (game_mode_of(g)->fresh_deal || game_board(g)->phase == MS_WON) &&
        g->companion->describe_lanes == NULL) {
        suggestion_add_after_game(
            g, s,
            text_height_dip(a, headline->font, headline->text, STRIP_WORDS_WIDTH_DIP) +
                text_height_dip(a, FONT_SMALL, line.text,
                                STRIP_WORDS_WIDTH_DIP - has_name * NAME_LINK_DIP));
    }
}

static void explain_loss(activity *self, int unused)
{
    coach *c = &((game *)self)->coach;

    (void)unused;
    if (coach_can(c, NULL, ACTION_HINT)) {
        coach_act(c, NULL, MS_NO_CELL, ACTION_HINT);
    } else {
        /* With no proof to tell, the review shows the position and its odds. */
        action_run(self->app, ACTION_REPORT, REVIEW_LAST_GUESS);
    }
}

void game_add_second_action(const game *g, scene *s)
{
    const app *a = g->base.app;
    const bool explains = game_board(g)->phase == MS_LOST && !verdict_ignored_start(g);
    item *it = explains
                   ? add_button(s, TR(app_language(a), "Why?"), explain_loss, 0)
                   : add_action(a, s, ACTION_REPORT, ICON_CHART, TR(app_language(a), "Review"));

    it->tip = explains ? TR(app_language(a), "See the move again, explained") : it->tip;
    it->icon = explains ? ICON_HINT : ICON_CHART;
    it->folds = true;
}

static void describe_actions(const game *g, scene *s)
{
    const app *a = g->base.app;
    const int first = s->item_count;

    if (g->companion->describe_actions == NULL || !g->companion->describe_actions(g, s)) {
        add_action(
            a, s, ACTION_NEW_GAME, ICON_NONE,
            TR(app_language(a), game_mode_of(g)->fresh_deal ? N_("Play again") : N_("New game")));
        game_add_second_action(g, s);
    }
    /* Enter belongs to a proof that is being read. */
    s->items[first].look = coach_has_panel(&g->coach) ? LOOK_USUAL : LOOK_MAIN;
}

static void describe_level(const game *g, scene *s)
{
    const app *a = g->base.app;
    const ms_size size = game_board(g)->view.size;
    const phrase name = preset_of(size) != PRESET_CUSTOM ? name_size(app_language(a), size)
                                                         : SAY(app_language(a), "Custom");

    if (begin_chooser(s, TR(app_language(a), "Level"), name.text, NULL, 0)) {
        for (action_id id = ACTION_BEGINNER; id <= ACTION_CUSTOM; id++) {
            add_action_option(a, s, id);
        }
        end_chooser(s);
    }
}

static void describe_tools(const game *g, scene *s)
{
    const app *a = g->base.app;

    begin_row(s, 0)->width = (extent){0, 0, 1};
    add_space(s);
    if (game_board(g)->phase == MS_LOST) {
        add_action(a, s, ACTION_UNDO, ICON_UNDO, NULL);
    } else if (game_board(g)->phase < MS_WON) {
        const action_id hint = game_counts_clicks(g) ? ACTION_EFFICIENT_HINT : ACTION_HINT;
        /* A double click on it must not agree to a price unread. */
        add_action(a, s, hint, ICON_HINT, NULL)->disabled |= g->priced == hint;
        add_flag_switch(a, s);
    }
    if (stack_depth(a) > 1) {
        add_way_back(a, s);
    } else {
        item *more = add_action(a, s, ACTION_LATEST_PLACE, ICON_MENU, NULL);
        more->text = more->tip = TR(app_language(a), "Daily board, lessons, progress and settings");
    }
    scene_end(s);
}

static void describe_strip(const game *g, scene *s)
{
    const bool over = game_board(g)->phase >= MS_WON;
    item *strip = scene_begin(s, (item){ITEM_COLUMN, .height = fixed(STRIP_DIP),
                                        .gap_dip = STRIP_GAP_DIP, .lines_up = true});

    if (g->companion->describe_lanes != NULL) {
        strip->height = fixed(STRIP_DIP + g->companion->describe_lanes(g, s));
    }
    scene_begin(s, (item){ITEM_COLUMN, .height = GROW, .scrolls = true, .at_end = true});
    (over ? describe_verdict : describe_status)(g, s);
    scene_end(s);
    begin_row(s, GAP_CONTROLS);
    if (over) {
        describe_actions(g, s);
    } else if (!price_add_button(g, s) && game_mode_of(g)->fresh_deal) {
        describe_level(g, s);
    }
    describe_tools(g, s);
    scene_end(s);
    scene_add(s, (item){ITEM_COLUMN, .height = fixed(2 * STRIP_GAP_DIP)});
    scene_end(s);
}

static void take_ordinary_board(activity *self, int unused)
{
    (void)unused;
    moves_accept_ordinary_board((game *)self);
}

static void describe_no_board(const app *a, scene *s)
{
    const text_language language = app_language(a);

    begin_panel(a, s, TR(language, "None found"), ACTION_NONE);
    add_text(s, panel_font(s), TONE_PLAIN,
             text_sentences(
                 language, explain_status(language, MS_NO_SUCH_BOARD).text,
                 TR(language,
                    "Click a cell to try again, or take an ordinary board, which may need one."))
                 .text);
    begin_panel_buttons(s);
    item *ordinary = add_button(s, TR(language, "Ordinary board"), take_ordinary_board, 0);
    ordinary->look = LOOK_MAIN;
    ordinary->takes_enter = true;
    end_panel(s);
}

static void describe_board(const game *g, int32_t time_ms, scene *s)
{
    const ms_game *board = game_board(g);

    scene_show_game(s, board);
    s->board.gesture = &match_play(g->match)->gesture;
    s->board.takes_moves = game_takes_moves(g);
    s->board.hidden = match_is_paused(g->match);
    s->board.seconds = time_ms / 1000;
    if (game_counts_clicks(g)) {
        scene_show_clicks(s, ms_clicks_total(match_play(g->match)->gesture.clicks));
    }
    s->board.last_cell = match_last_cell(g->match);
    s->board.start_cell = board->phase == MS_READY || verdict_ignored_start(g)
                              ? match_record(g->match)->start_cell
                              : MS_NO_CELL;
    s->board.mood = s->board.hidden ? FACE_ASLEEP : s->board.mood;
    s->hidden_text = TR(app_language(g->base.app), "Paused");
    if (g->deal != NULL) {
        s->board.sink = MS_SINK_CELL;
        s->board.sunk_cell = ms_event_cell(board->view.size, g->held_event);
    }
    coach_mark_board(&g->coach, s);
}

/* No mark is left without its words, and the title bar takes the remarks. */
static void do_without_strip(const game *g, scene *s)
{
    const app *a = g->base.app;
    const phrase news =
        text_capitalise(text_fields(app_language(a), price_label(g), current_remark(a)));

    s->board.has_far_risk = false;
    if (!coach_has_panel(&g->coach)) {
        s->board.safe_cell = s->board.outlined_cell = MS_NO_CELL;
    }
    s->title =
        s->title == NULL || current_remark(a)[0] != '\0' ? scene_keep(s, news.text) : s->title;
}

void game_describe(const game *g, scene *s)
{
    const app *a = g->base.app;
    const int32_t time_ms = match_time_ms(g->match, app_now_ms(a));

    describe_board(g, time_ms, s);
    add_frame(a, s);
    if (app_setting(a, SETTING_STRIP) || g->companion->title != NULL) {
        describe_strip(g, s);
    } else {
        do_without_strip(g, s);
        price_describe_panel(g, s);
    }
    if (g->no_board) {
        describe_no_board(a, s);
    } else {
        coach_describe(&g->coach, s);
    }
    const bool is_at_stake =
        game_board(g)->phase < MS_WON && match_record(g->match)->standing == STANDING_RANKED;
    counters_describe(&g->counters, a, time_ms, is_at_stake ? BLANK_SECRETS : BLANK_NOTHING, s);
}
