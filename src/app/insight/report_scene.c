#include "app/insight/report_scene.h"

#include "app/core/context.h"
#include "app/input/cursor.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"
#include "text/errors.h"
#include "text/pattern_guide.h"

#include <stdlib.h>

/* A pace within this of the usual one is no news. */
enum { SAME_PACE_PERCENT = 10, PACE_CHART_DIP = 140 };
enum { CARD_DIP = 200, HALF_DIP = 300 };

static void add_header(const report_page *p, scene *s)
{
    const app *a = p->base.app;
    const text_language language = app_language(a);
    const ms_metrics *m = &p->report.metrics;
    const ms_phase end = p->end.game.phase;
    const char *lost = end == MS_LOST ? N_("Lost") : N_("Given up");
    phrase about = text_fields(language, TR(language, end == MS_WON ? N_("Won") : lost),
                               name_size(language, p->end.game.view.size).text);

    about = text_fields(language, about.text,
                        p->record.rule_unknown ? "" : name_rule(language, p->record.rule));
    about = text_fields(language, about.text,
                        p->heat != NULL ? seconds_phrase(language, m->time_ms).text : "");
    about = text_fields(language, about.text, p->is_own ? "" : p->record.replay.player);
    begin_header(&p->base, s, TR(language, "Report"), about.text);
    add_action(a, s, ACTION_PRACTISE, ICON_NONE, TR(language, "Practise"));
    add_action(a, s, ACTION_REVIEW, ICON_NONE, TR(language, "Guesses and mistakes"))->look =
        LOOK_MAIN;
    if (begin_chooser(s, TR(language, "More"), NULL, NULL, 0)) {
        add_action_option(a, s, ACTION_WATCH_LAST);
        add_action_option(a, s, ACTION_RACE);
        add_action_option(a, s, ACTION_COPY_CHALLENGE);
        add_action_option(a, s, ACTION_SAVE_REPLAY);
        end_chooser(s);
    }
    scene_end(s);
}

static void add_luck(const report_page *p, text_language language, scene *s)
{
    const report *r = &p->report;
    const int guesses = r->played[PLAYED_HUNT] + r->played[PLAYED_TOSS] + r->played[PLAYED_FORCED] +
                        r->played[PLAYED_GUESSED];
    const bool bends_luck = p->record.rule == MS_RULE_FAIR || p->record.rule == MS_RULE_STRICT;
    phrase detail = SAY_COUNT(language, guesses, "The chance of surviving {0} guess.",
                              "The chance of surviving all {0} guesses.", text_int(guesses).text);

    if (guesses == 0) {
        detail = text_copy(r->lost_to_luck ? "" : TR(language, "Luck played no part."));
    } else if (bends_luck) {
        detail = text_sentences(language, detail.text,
                                TR(language, "That is as if the rule had moved no mine."));
    }
    add_figure(s, TR(language, "Luck"),
               guesses > 0 ? text_chance(language, r->luck, r->luck_exact).text
                           : TR(language, "No guesses"),
               text_sentences(language, detail.text,
                              r->lost_to_luck ? TR(language, "Bad luck ended this game.") : "")
                   .text);
}

/* The gravest kind of fault is the figure, and the others follow it. */
static void add_logic(const report *r, text_language language, scene *s)
{
    const int counts[] = {r->played[PLAYED_ERROR], r->played[PLAYED_GUESSED], r->wrong_flags};
    const phrase faults[] = {
        SAY_COUNT(language, counts[0], "{0} mistake", "{0} mistakes", text_int(counts[0]).text),
        SAY_COUNT(language, counts[1], "{0} needless guess", "{0} needless guesses",
                  text_int(counts[1]).text),
        SAY_COUNT(language, counts[2], "{0} wrong flag", "{0} wrong flags",
                  text_int(counts[2]).text)};
    phrase detail = SAY_COUNT(language, r->wasted_clicks, "{0} wasted click", "{0} wasted clicks",
                              text_int(r->wasted_clicks).text);
    int gravest = 0;

    while (gravest < 3 && counts[gravest] == 0) {
        gravest++;
    }
    for (int i = 2; i > gravest; i--) {
        detail = text_fields(language, counts[i] > 0 ? faults[i].text : "", detail.text);
    }
    item *card =
        add_figure(s, TR(language, "Logic"),
                   gravest < 3 ? faults[gravest].text : TR(language, "No mistakes"), detail.text);
    card->tone = gravest == 3 ? TONE_GOOD : (gravest == 0 ? TONE_BAD : TONE_WARNING);
    s->items[card->parent].tip =
        TR(language, "A mistake opens a provable mine, or chords on a wrong flag. A wasted "
                     "click changes nothing.");
}

static void add_speed(const report_page *p, text_language language, scene *s)
{
    const char *title = TR(language, "Speed");
    const int32_t own_ms = p->report.easy.median_ms;
    const int32_t usual_ms = p->usual.easy_ms;

    if (p->report.easy.count < FEWEST_EASY_MOVES) {
        add_figure(s, title, NO_FIGURE, TR(language, "Too few moves to tell."));
        return;
    }
    const phrase own = seconds_phrase(language, own_ms);
    const bool same = llabs((int64_t)own_ms - usual_ms) * 100 < usual_ms * SAME_PACE_PERCENT;
    const char *unusual = own_ms < usual_ms ? N_("Faster than usual") : N_("Slower than usual");
    item *card =
        usual_ms == 0
            ? add_figure(
                  s, title, own.text,
                  TR(language, p->is_own
                                   ? N_("Per easy move. Too few games yet to know your usual pace.")
                                   : N_("Per easy move.")))
            : add_figure(s, title, TR(language, same ? N_("Your usual pace") : unusual),
                         SAY(language, "{0} s per easy move, against your usual {1} s.",
                             text_seconds(own_ms, 2).text, text_seconds(usual_ms, 2).text)
                             .text);
    card->tone = !same && own_ms < usual_ms ? TONE_GOOD : TONE_PLAIN;
    s->items[card->parent].tip = TR(language, "An easy move is one that a single number settles.");
}

static void add_time_split(const report *r, text_language language, scene *s)
{
    static const char *const names[] = {N_("Thinking {0} s"), N_("Moving {0} s"),
                                        N_("Clicking {0} s")};
    const int32_t parts_ms[] = {r->time.thinking_ms, r->time.moving_ms, r->time.clicking_ms};

    begin_card(s, ITEM_COLUMN);
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Where the time went"));
    for (int i = 0; i < 3 && r->time.traced; i++) {
        scene_add(s, (item){ITEM_METER,
                            .text = SAY(language, names[i], text_seconds(parts_ms[i], 2).text).text,
                            .amount = (float)parts_ms[i] / (float)max_int(1, r->metrics.time_ms)});
    }
    add_text(s, FONT_SMALL, TONE_FAINT,
             TR(language, r->time.traced
                              ? N_("Thinking is the time in which the mouse rested. You also think "
                                   "while it moves.")
                              : N_("This game has no mouse trace to tell thinking from moving.")));
    scene_end(s);
}

const report_move *report_move_on(const report *r, int cell)
{
    const report_move *longest = NULL;

    for (int i = 0; i < r->move_count; i++) {
        const report_move *m = &r->moves[i];
        if (m->cell == cell && (longest == NULL || m->wait_ms > longest->wait_ms)) {
            longest = m;
        }
    }
    return longest;
}

/* What the move was, and the pattern that was waiting. */
static phrase name_move(text_language language, const report_move *m)
{
    static const char *const kinds[PLAYED_KINDS] = {[PLAYED_START] = N_("First move"),
                                                    [PLAYED_MARK] = N_("Flag"),
                                                    [PLAYED_HUNT] = N_("Looking for an opening"),
                                                    [PLAYED_TOSS] = N_("Coin toss"),
                                                    [PLAYED_FORCED] = N_("Forced guess"),
                                                    [PLAYED_GUESSED] = N_("Needless guess"),
                                                    [PLAYED_ERROR] = N_("Mistake")};

    return text_fields(language, kinds[m->kind] != NULL ? TR(language, kinds[m->kind]) : "",
                       pattern_full_title(language, m->pattern).text);
}

phrase report_name_wait(text_language language, const report_move *m, int32_t wait_ms)
{
    const phrase wait = SAY(language, "Waited {0} s", text_seconds(wait_ms, 2).text);

    return text_fields(language, m->kind == PLAYED_START ? "" : wait.text,
                       name_move(language, m).text);
}

static phrase note_cell(const void *context, int cell)
{
    const report_page *p = context;
    const report_move *m = report_move_on(&p->report, cell);

    return m != NULL ? report_name_wait(app_language(p->base.app), m, p->report.hesitation_ms[cell])
                     : text_copy("");
}

static void add_board(const report_page *p, item_handler show_cell, scene *s)
{
    const text_language language = app_language(p->base.app);
    const phrase note = note_cell(p, explored_cell(p->base.app));
    const ms_metrics *m = &p->report.metrics;

    scene_show_game(s, &p->end.game);
    s->board.heat = p->heat;
    s->board.note = note_cell;
    s->board.note_context = p;
    s->board.click = show_cell;
    item *card = begin_card(s, ITEM_COLUMN);
    card->width = (extent){HALF_DIP, 0, scene_size(s).width > scene_size(s).height ? 9 : 1};
    card->height = GROW;
    scene_add(s, (item){ITEM_BOARD, .text = TR(language, "The board, shaded by waiting time")});
    add_text(s, FONT_SMALL, TONE_FAINT,
             note.text[0] != '\0'
                 ? note.text
                 : TR(language, "Shaded cells took longer. Click one to see that moment."))
        ->height.least_dip = 32;
    add_text(s, FONT_SMALL, TONE_FAINT,
             name_work(language, m->time_ms, m->measures, ms_clicks_total(m->counter.clicks)).text);
    scene_end(s);
}

static phrase moment_cell(const activity *self, int row, int column, tone *ink)
{
    const report *r = &((const report_page *)self)->report;
    const report_move *m = &r->moves[r->slowest[row]];
    const text_language language = app_language(self->app);

    *ink = column == 1 ? TONE_FAINT : TONE_PLAIN;
    return column == 0 ? name_move(language, m)
                       : seconds_phrase(language, column == 1 ? m->time_ms : m->wait_ms);
}

static void add_slowest(const report_page *p, item_handler show_moment, scene *s)
{
    const text_language language = app_language(p->base.app);
    const table_column columns[] = {{.title = TR(language, "Slowest moments")},
                                    /* TRANSLATORS: a column of times on the game's clock. */
                                    {TR(language, "At"), .at_end = true},
                                    {TR(language, "Wait"), .at_end = true}};

    add_table(&p->base, s,
              &(table){columns[0].title, columns, 3, p->report.slowest_count, moment_cell,
                       .press = show_moment, .presses_at_once = true})
        ->tip = TR(language, "Click to see it in the replay.");
}

static void add_pace(const report_page *p, text_language language, scene *s)
{
    enum { SPOKEN_POINTS = 5 };
    const chart pace = {.series = {{TR(language, "Your usual"), SERIES_DASHED, TONE_FAINT,
                                    p->usual_line, p->usual.speed > 0 ? 2 : 0},
                                   {p->usual.speed > 0 ? TR(language, "This game") : NULL,
                                    SERIES_LINE, TONE_ACCENT, p->curve, p->curve_count}},
                        .x_title = TR(language, "Time (s)"),
                        .y_title = TR(language, "3BV solved")};
    const int count = min_int(SPOKEN_POINTS, p->curve_count / 2);
    phrase spoken = text_copy(pace.y_title);

    for (int i = 1; i <= count; i++) {
        const vec at = p->curve[p->curve_count / 2 * i / count * 2 - 1];
        spoken = text_fields(
            language, spoken.text,
            SAY(language, "{0} after {1} s", text_int((int)at.y).text, text_decimal(at.x).text)
                .text);
    }
    add_chart(s, NULL, &pace, spoken.text, PACE_CHART_DIP);
}

void report_describe(const report_page *p, item_handler show_cell, item_handler show_moment,
                     scene *s)
{
    const text_language language = app_language(p->base.app);

    add_header(p, s);
    if (p->heat == NULL) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 p->failure != MS_OK ? explain_status(language, p->failure).text
                                     : TR(language, "Analysing…"));
        return;
    }
    begin_grid(s, CARD_DIP, 3);
    add_luck(p, language, s);
    add_logic(&p->report, language, s);
    add_speed(p, language, s);
    scene_end(s);
    if (p->report.slowest_count == 0) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(language, "This game was too short to show where the time went."));
        return;
    }
    begin_row(s, GAP_CARDS);
    add_board(p, show_cell, s);
    scene_begin(
        s, (item){ITEM_COLUMN, .width = {HALF_DIP, 0, 1}, .height = GROW, .gap_dip = GAP_CARDS});
    add_slowest(p, show_moment, s);
    add_pace(p, language, s);
    scene_end(s);
    scene_end(s);
    add_time_split(&p->report, language, s);
}
