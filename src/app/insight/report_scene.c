#include "app/insight/report_scene.h"

#include "app/coach/counters.h"
#include "app/core/context.h"
#include "app/input/cursor.h"
#include "app/insight/rows.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "text/errors.h"
#include "text/pattern_guide.h"

#include <stdlib.h>

#define THIRD (1.0F / 3)
#define BOARD_SHARE 0.62F

/* A pace within this of the usual one is no news. */
enum { SAME_PACE_PERCENT = 10, PACE_CHART_DIP = 140 };

static void add_headline(const report_page *p, scene *s)
{
    const app *a = p->base.app;
    const ms_metrics *m = &p->report.metrics;
    const char *lost = m->phase == MS_LOST ? N_("Lost") : N_("Given up");
    const phrase board =
        text_fields(app_language(a), name_size(app_language(a), p->end.game.view.size).text,
                    p->record.rule_unknown ? "" : name_rule(app_language(a), p->record.rule));

    add_text(s, ZONE_PAGE, FONT_STRONG, TONE_PLAIN,
             text_fields(app_language(a),
                         TR(app_language(a), m->phase == MS_WON ? N_("Won") : lost), board.text)
                 .text);
    add_result_figures(a, s, m->time_ms, m->measures, ms_clicks_total(m->counter.clicks))->zone =
        ZONE_PAGE;
}

static item *add_verdict(scene *s, const char *title, const char *figure, const char *detail)
{
    return scene_add(
        s, ZONE_PAGE,
        (item){
            .kind = ITEM_CARD, .share = THIRD, .text = title, .figure = figure, .detail = detail});
}

static void add_luck(const report_page *p, text_language language, scene *s)
{
    const report *r = &p->report;
    const int guesses = r->played[PLAYED_HUNT] + r->played[PLAYED_TOSS] + r->played[PLAYED_FORCED] +
                        r->played[PLAYED_GUESSED];
    const bool bends_luck = p->record.rule == MS_RULE_FAIR || p->record.rule == MS_RULE_STRICT;
    phrase detail =
        SAY_COUNT(language, guesses, "The chance of surviving your {0} guess.",
                  "The chance of surviving all your {0} guesses.", text_int(guesses).text);

    if (guesses == 0) {
        detail = text_copy(r->lost_to_luck ? "" : TR(language, "Luck played no part."));
    } else if (bends_luck) {
        detail = text_sentences(language, detail.text,
                                TR(language, "That is as if the rule had moved no mine."));
    }
    add_verdict(s, TR(language, "Luck"),
                guesses > 0 ? text_chance(language, r->luck, r->luck_exact).text
                            : TR(language, "No guesses"),
                text_sentences(language, detail.text,
                               r->lost_to_luck ? TR(language, "Bad luck ended this game.") : "")
                    .text)
        ->starts_row = true;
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
        add_verdict(s, TR(language, "Logic"),
                    gravest < 3 ? faults[gravest].text : TR(language, "No mistakes"), detail.text);
    card->tone = gravest == 3 ? TONE_GOOD : (gravest == 0 ? TONE_BAD : TONE_WARNING);
    card->tip = TR(language, "A mistake opens a provable mine, or chords on a wrong flag. A wasted "
                             "click changes nothing.");
}

static void add_speed(const report_page *p, text_language language, scene *s)
{
    const char *title = TR(language, "Speed");
    const int32_t own_ms = p->report.easy.median_ms;
    const int32_t usual_ms = p->usual.easy_ms;

    if (p->report.easy.count < FEWEST_EASY_MOVES) {
        add_verdict(s, title, NO_FIGURE, TR(language, "Too few moves to tell."));
        return;
    }
    const phrase own = seconds_phrase(language, own_ms);
    const bool same = llabs((int64_t)own_ms - usual_ms) * 100 < usual_ms * SAME_PACE_PERCENT;
    const char *unusual = own_ms < usual_ms ? N_("Faster than usual") : N_("Slower than usual");
    item *card =
        usual_ms == 0
            ? add_verdict(s, title, own.text,
                          TR(language, "Per easy move. Too few games yet to know your usual pace."))
            : add_verdict(s, title, TR(language, same ? N_("Your usual pace") : unusual),
                          SAY(language, "{0} s per easy move, against your usual {1} s.",
                              text_seconds(own_ms, 2).text, text_seconds(usual_ms, 2).text)
                              .text);
    card->tone = !same && own_ms < usual_ms ? TONE_GOOD : TONE_PLAIN;
    card->tip = TR(language, "An easy move is one that a single number settles.");
}

static void add_time_split(const report *r, text_language language, scene *s)
{
    const time_split *t = &r->time;
    const phrase words[] = {SAY(language, "Thinking {0} s", text_seconds(t->thinking_ms, 2).text),
                            SAY(language, "Moving {0} s", text_seconds(t->moving_ms, 2).text),
                            SAY(language, "Clicking {0} s", text_seconds(t->clicking_ms, 2).text)};
    const item_part parts[] = {
        {words[0].text, (float)t->thinking_ms, TONE_WARNING, ICON_DISC, 0, 0},
        {words[1].text, (float)t->moving_ms, TONE_ACCENT, ICON_TRIANGLE, 0, 0},
        {words[2].text, (float)t->clicking_ms, TONE_FAINT, ICON_SQUARE, 0, 0}};

    add_text(s, ZONE_PAGE, FONT_HEADING, TONE_PLAIN, TR(language, "Where the time went"));
    if (t->traced) {
        scene_add(s, ZONE_PAGE, (item){.kind = ITEM_SHARES, .parts = parts, .part_count = 3})->tip =
            TR(language, "Thinking is the time in which the mouse rested. You also think while it "
                         "moves.");
    } else {
        add_text(s, ZONE_PAGE, FONT_BODY, TONE_FAINT,
                 TR(language, "This game has no mouse trace to tell thinking from moving."));
    }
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
                       pattern_title(language, m->pattern));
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

static void add_board(const report_page *p, text_language language, scene *s)
{
    const phrase note = note_cell(p, explored_cell(p->base.app));

    scene_show_game(s, &p->end.game);
    s->board.heat = p->heat;
    s->board.note = note_cell;
    s->board.note_context = p;
    s->board.click_action = ACTION_PICK;
    s->board.click_value = PICK_CELL;
    scene_add(s, ZONE_PAGE,
              (item){.kind = ITEM_BOARD,
                     .text = TR(language, "The board, shaded by waiting time"),
                     .share = BOARD_SHARE,
                     .starts_row = true});
    add_text(s, ZONE_PAGE, FONT_SMALL, TONE_FAINT,
             note.text[0] != '\0'
                 ? note.text
                 : TR(language, "Shaded cells kept you waiting. Click one to see that moment."))
        ->below = true;
}

static void add_slowest(const report *r, text_language language, scene *s)
{
    ADD_ROW(s, FONT_STRONG, TR(language, "Slowest moments"),
            /* TRANSLATORS: a column of times on the game's clock. */
            TR(language, "At"), TR(language, "Wait"))
        ->share = 1 - BOARD_SHARE;
    for (int i = 0; i < r->slowest_count; i++) {
        const report_move *m = &r->moves[r->slowest[i]];
        item *row = ADD_ROW(s, FONT_BODY, name_move(language, m).text,
                            seconds_phrase(language, m->time_ms).text,
                            seconds_phrase(language, m->wait_ms).text);
        row->below = true;
        row->tip = scene_keep(s, text_sentences(language, pattern_idea(language, m->pattern),
                                                TR(language, "Click to see it in the replay."))
                                     .text);
        row->action = ACTION_PICK;
        row->value = PICK_MOMENT + i;
    }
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
    scene_add(s, ZONE_PAGE,
              (item){.kind = ITEM_CHART,
                     .below = true,
                     .height_dip = PACE_CHART_DIP,
                     .chart = &pace,
                     .spoken = spoken.text});
}

void report_describe(const report_page *p, scene *s)
{
    const app *a = p->base.app;
    const text_language language = app_language(a);

    add_page_title(a, s, TR(language, "Report"));
    add_button(a, s, ZONE_PAGE, ACTION_REVIEW, ICON_NONE,
               TR(language, "Review guesses and mistakes"));
    add_button(a, s, ZONE_PAGE, ACTION_PRACTISE, ICON_NONE, TR(language, "Practise"))->primary =
        true;
    if (p->heat == NULL) {
        add_text(s, ZONE_PAGE, FONT_BODY, TONE_FAINT,
                 p->failure != MS_OK ? explain_status(language, p->failure).text
                                     : TR(language, "Analysing…"));
        return;
    }
    add_headline(p, s);
    add_luck(p, language, s);
    add_logic(&p->report, language, s);
    add_speed(p, language, s);
    if (p->report.slowest_count == 0) {
        add_text(s, ZONE_PAGE, FONT_BODY, TONE_FAINT,
                 TR(language, "This game was too short to show where the time went."));
        return;
    }
    add_time_split(&p->report, language, s);
    add_board(p, language, s);
    add_slowest(&p->report, language, s);
    add_pace(p, language, s);
}
