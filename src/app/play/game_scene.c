#include "app/play/game_scene.h"

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/ending.h"
#include "app/play/game.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "text/errors.h"
#include "text/explain_verdict.h"
#include "text/pattern_guide.h"

static void describe_companion(const game *g, scene *s)
{
    if (g->companion->describe != NULL) {
        g->companion->describe(g, s);
    }
}

static phrase status_line(const game *g)
{
    const app *a = g->base.app;
    const game_record *record = match_record(g->match);
    /* A newcomer need not hear of the usual rule. */
    const bool tell_rule = record->rule != MS_RULE_OPENING && game_mode_of(g)->fresh_deal;
    const char *pattern = pattern_title(app_language(a), (ms_pattern)record->pattern);
    const phrase name = g->companion->title != NULL
                            ? g->companion->title(g)
                            : name_size(app_language(a), game_board(g)->view.size);
    const phrase line = text_fields(
        app_language(a), name.text,
        tell_rule ? words_rule(app_language(a), record->rule, record->logic).text : pattern);

    return text_fields(app_language(a), line.text,
                       record->standing != STANDING_RANKED ? TR(app_language(a), "unranked") : "");
}

static phrase status_message(const game *g, const scene *s)
{
    const app *a = g->base.app;
    const int64_t dealing_ms = g->deal != NULL ? app_now_ms(a) - g->dealing_since_ms : 0;

    if (s->board.hidden) {
        return SAY(app_language(a), "Click or press {0} to go on.",
                   action_key_name(a, ACTION_PAUSE).text);
    }
    if (dealing_ms >= DEALING_TICK_MS) {
        return SAY(app_language(a), "Dealing… {0} s. {1} cancels.",
                   text_int(dealing_ms / 1000).text, action_key_name(a, ACTION_BACK).text);
    }
    if (s->board.start_cell != MS_NO_CELL) {
        return text_copy(TR(app_language(a), "Start at the marked cell."));
    }
    const bool spared = match_last_luck(g->match) == LUCK_SPARED;
    return text_copy(
        coach_status(&g->coach, spared ? explain_luck(app_language(a), LUCK_SPARED).text : ""));
}

static void describe_no_board(const app *a, scene *s)
{
    add_panel_title(s, ZONE_PANEL, TR(app_language(a), "None found"));
    item *ordinary =
        add_pick(s, ZONE_PANEL, PICK_ORDINARY_BOARD, TR(app_language(a), "Ordinary board"));
    ordinary->primary = ordinary->takes_enter = true;
    add_text(s, ZONE_PANEL, FONT_BODY, TONE_PLAIN,
             text_sentences(
                 app_language(a), explain_status(app_language(a), MS_NO_SUCH_BOARD).text,
                 TR(app_language(a),
                    "Click a cell to try again, or take an ordinary board, which may need one."))
                 .text);
}

static phrase loss_reason(const game *g)
{
    const text_language language = app_language(g->base.app);
    const coach *c = &g->coach;
    const luck_outcome luck = match_last_luck(g->match);

    if (ending_ignored_start(g)) {
        return text_copy(TR(language, "The marked cell was the safe place to start."));
    }
    const phrase reason =
        c->judged ? text_sentences(language, coach_verdict_words(c).text,
                                   explain_better_move(language, c->before.size, &c->verdict).text)
                  : text_copy("");
    return text_sentences(language, reason.text, explain_luck(language, luck).text);
}

static void describe_outcome(const game *g, scene *s)
{
    const app *a = g->base.app;
    const bool won = game_board(g)->phase == MS_WON;
    const bool best = g->result.rank == 1;
    const int lent = record_luck_lent(match_record(g->match));

    tone ink = best ? TONE_ACCENT : (won ? TONE_GOOD : TONE_PLAIN);
    const phrase own =
        won && g->companion->headline != NULL ? g->companion->headline(g, &ink) : text_copy("");
    item *headline = add_text(s, ZONE_BAR, best ? FONT_HEADING : FONT_STRONG, ink,
                              own.text[0] != '\0' ? own.text : ending_headline(g).text);
    phrase more = won ? ending_streak_note(g) : loss_reason(g);

    headline->share = SHARE_REST;
    headline->icon = best ? ICON_STAR : ICON_NONE;
    if (match_record(g->match)->rule >= MS_RULE_FAIR) {
        more = text_sentences(
            app_language(a), more.text,
            lent == 0 ? TR(app_language(a), "No luck was lent: no mine was moved for you.")
                      : SAY_COUNT(app_language(a), lent, "Luck was lent {0} time.",
                                  "Luck was lent {0} times.", text_int(lent).text)
                            .text);
    }
    more = current_remark(a)[0] != '\0' ? text_copy(current_remark(a)) : more;
    if (more.text[0] != '\0') {
        add_text(s, ZONE_BAR, FONT_SMALL, TONE_PLAIN, more.text)->below = true;
    }
    const game_result *r = &g->result;
    item *figures = add_result_figures(a, s, r->time_ms, r->measures, r->clicks);
    if (won) { /* The headline has the time. */
        figures->text =
            scene_keep(s, name_work(app_language(a), r->time_ms, r->measures, r->clicks).text);
    }
}

static void describe_result(const game *g, scene *s)
{
    const app *a = g->base.app;
    const bool lost = game_board(g)->phase == MS_LOST;

    describe_outcome(g, s);
    describe_companion(g, s);
    if (g->naming) {
        add_text(s, ZONE_BAR, FONT_BODY, TONE_FAINT, TR(app_language(a), "Name:"))->share = 0;
        scene_add(s, ZONE_BAR,
                  (item){.kind = ITEM_FIELD,
                         .text = TR(app_language(a), "Your name"),

                         .detail = app_settings(a)->name})
            ->share = 0;
    }
    add_button(a, s, ZONE_BAR, ACTION_NEW_GAME, ICON_NONE,
               TR(app_language(a), game_mode_of(g)->fresh_deal ? N_("Play again") : N_("New game")))
        ->primary = !g->coach.told.open; /* Enter belongs to a proof that is being read. */
    if (lost && !ending_ignored_start(g)) {
        add_pick(s, ZONE_BAR, PICK_WHY, TR(app_language(a), "Why?"))->tip =
            TR(app_language(a), "See the move again, explained");
    }
    add_button(a, s, ZONE_BAR, ACTION_REPORT, ICON_NONE, TR(app_language(a), "Report"));
    if (lost) {
        add_button(a, s, ZONE_BAR, ACTION_UNDO, ICON_UNDO, NULL);
    }
    if (stack_depth(a) > 1) {
        add_way_back(a, s);
    }
}

static bool offers_first_steps(const game *g)
{
    const app *a = g->base.app;

    return app_setting(a, SETTING_OFFER_FIRST_STEPS) && !game_board(g)->dealt && g->deal == NULL &&
           game_mode_of(g)->fresh_deal && current_remark(a)[0] == '\0';
}

void game_describe(const game *g, scene *s)
{
    const app *a = g->base.app;
    const ms_game *board = game_board(g);
    const game_record *record = match_record(g->match);
    const int32_t time_ms = match_time_ms(g->match, app_now_ms(a));

    scene_show_game(s, board);
    s->board.gesture = &match_play(g->match)->gesture;
    s->board.takes_moves = game_takes_moves(g);
    s->board.hidden = match_is_paused(g->match);
    s->board.seconds = time_ms / 1000;
    s->board.last_cell = match_last_cell(g->match);
    s->board.start_cell =
        board->phase == MS_READY || ending_ignored_start(g) ? record->start_cell : MS_NO_CELL;
    s->board.mood = s->board.hidden ? FACE_ASLEEP : s->board.mood;
    s->hidden_text = TR(app_language(a), "Paused");
    if (g->deal != NULL) {
        s->board.sink = MS_SINK_CELL;
        s->board.sunk_cell = ms_event_cell(board->view.size, g->held_event);
    }
    if (board->phase >= MS_WON) {
        describe_result(g, s);
    } else if (offers_first_steps(g)) {
        add_status(a, s, "", TR(app_language(a), "New here?"));
        add_button(a, s, ZONE_BAR, ACTION_FIRST_STEPS, ICON_NONE,
                   TR(app_language(a), "Learn to play"));
        item *decline = add_button(a, s, ZONE_BAR, ACTION_DECLINE_FIRST_STEPS, ICON_CLOSE, NULL);
        decline->text = decline->tip = TR(app_language(a), "No, thanks");
    } else {
        add_status(a, s, status_line(g).text, status_message(g, s).text);
        describe_companion(g, s);
        add_tools(a, s);
    }
    if (g->no_board) {
        describe_no_board(a, s);
    }
    coach_describe(&g->coach, s);
    counters_describe(&g->counters, a, time_ms,
                      board->phase < MS_WON && record->standing == STANDING_RANKED, s);
}
