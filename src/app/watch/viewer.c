#include "app/watch/viewer.h"

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/dispatch.h"
#include "app/ui/game_words.h"
#include "app/ui/glossary.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "app/watch/playback.h"
#include "text/explain_verdict.h"

enum { MAX_MARKS = 200 };

typedef enum { SORT_HUNTING, SORT_FORCED, SORT_NEEDLESS, SORT_MISTAKE, SORT_COUNT } finding_sort;

static finding_sort sort_of(const ms_finding *f)
{
    if (f->hunting) {
        return SORT_HUNTING;
    }
    if (f->verdict.kind == MS_VERDICT_FORCED_GUESS) {
        return SORT_FORCED;
    }
    return f->verdict.kind == MS_VERDICT_NEEDLESS_GUESS ? SORT_NEEDLESS : SORT_MISTAKE;
}

phrase viewer_review_line(const viewer *v)
{
    const text_language language = app_language(v->base.app);
    int n[SORT_COUNT] = {0};

    if (v->reviewed && v->review.count == 0 && v->summary.phase == MS_LOST) {
        return text_copy(TR(language, "You hit a mine."));
    }
    if (!v->reviewed || v->review.count == 0) {
        return text_copy(v->reviewed ? TR(language, "Every move was provably safe.")
                                     : TR(language, "Reviewing…"));
    }
    for (int i = 0; i < v->review.count; i++) {
        n[sort_of(&v->review.findings[i])]++;
    }
    const phrase parts[SORT_COUNT] = {
        SAY_COUNT(language, n[0], "○ {0} opening click", "○ {0} opening clicks",
                  text_int(n[0]).text),
        SAY_COUNT(language, n[1], "● {0} forced guess", "● {0} forced guesses",
                  text_int(n[1]).text),
        SAY_COUNT(language, n[2], "▲ {0} needless guess", "▲ {0} needless guesses",
                  text_int(n[2]).text),
        SAY_COUNT(language, n[3], "■ {0} mistake", "■ {0} mistakes", text_int(n[3]).text)};
    phrase line = text_copy("");
    for (int i = SORT_COUNT - 1; i >= 0; i--) {
        line = n[i] > 0 ? text_pair(text_english, "{0}\n{1}", line.text, parts[i].text) : line;
    }
    return line;
}

static void describe_seek_bar(const viewer *v, const viewer_handlers *on, int32_t time_ms, scene *s)
{
    static const item_part looks[SORT_COUNT] = {{.tone = TONE_FAINT, .icon = ICON_RING},
                                                {.tone = TONE_ACCENT, .icon = ICON_DISC},
                                                {.tone = TONE_WARNING, .icon = ICON_TRIANGLE},
                                                {.tone = TONE_BAD, .icon = ICON_SQUARE}};
    const float duration_ms = (float)max_int(1, playback_duration_ms(&v->playback));
    const int count = min_int(v->review.count, MAX_MARKS);
    item_part marks[MAX_MARKS];

    for (int i = 0; i < count; i++) {
        /* Too many to tell apart are thinned out, but the last always shows. */
        const int index = (int)((int64_t)(i + 1) * v->review.count / count) - 1;
        marks[i] = looks[sort_of(&v->review.findings[index])];
        marks[i].amount = (float)v->review.findings[index].time_ms / duration_ms;
        marks[i].press = on->jump;
        marks[i].value = index;
    }
    scene_add(s, (item){.kind = ITEM_SLIDER,
                        .text = TR(app_language(v->base.app), "Place in the replay"),
                        .amount = (float)time_ms / duration_ms,
                        .parts = marks,
                        .part_count = count,
                        .press = on->seek});
}

static void describe_transport(const viewer *v, const viewer_handlers *on, const char *place,
                               scene *s)
{
    const app *a = v->base.app;

    begin_row(s, GAP_CONTROLS);
    add_action(a, s, ACTION_PLAY_PAUSE, v->playback.running ? ICON_PAUSE : ICON_PLAY, NULL)->look =
        LOOK_USUAL;
    add_action(a, s, ACTION_STEP_BACK, ICON_PREVIOUS, NULL)->look = LOOK_USUAL;
    add_action(a, s, ACTION_STEP_FORWARD, ICON_NEXT, NULL)->look = LOOK_USUAL;
    item *speed =
        add_button(s, SAY(app_language(a), "{0}×", playback_speed_name(&v->playback)).text,
                   on->change_speed, 0);
    speed->tip = TR(app_language(a), "Speed");
    speed->width.least_dip = 64;
    add_space(s);
    coach_add_odds_switch(&v->coach, s);
    add_action(a, s, ACTION_HINT, ICON_HINT, NULL)->look = LOOK_USUAL;
    scene_end(s);
    add_status(a, s, place, coach_status(&v->coach, s, "").text);
}

phrase viewer_finding_place(const viewer *v)
{
    const int cell = v->finding->verdict.move.cell;
    const int width = v->playback.record.replay.layout.size.width;

    return SAY(app_language(v->base.app), "{0} s, row {1}, column {2}.",
               text_seconds(v->finding->time_ms, 2).text, text_int(cell / width + 1).text,
               text_int(cell % width + 1).text);
}

static void describe_finding(const viewer *v, scene *s)
{
    const app *a = v->base.app;
    const coach *c = &v->coach;
    const ms_verdict *verdict = c->judged ? &c->verdict : &v->finding->verdict;
    const phrase reason = explain_verdict_reason(app_language(a), verdict, v->finding->hunting);
    const phrase better = explain_better_move(app_language(a), scene_size(s), verdict);
    const phrase words = text_sentences(app_language(a), reason.text, better.text);

    begin_panel(a, s, explain_verdict_title(app_language(a), verdict, v->finding->hunting).text,
                ACTION_CLOSE_PANEL);
    add_text(s, panel_font(s), TONE_PLAIN, words.text)->spoken = scene_keep(
        s, text_sentences(app_language(a), viewer_finding_place(v).text, words.text).text);
}

static void describe_review(const viewer *v, scene *s)
{
    const app *a = v->base.app;

    if (v->finding != NULL) {
        describe_finding(v, s);
    } else {
        begin_panel(a, s, TR(app_language(a), "Guesses and mistakes"), ACTION_NONE);
        add_text(s, panel_font(s), TONE_PLAIN, viewer_review_line(v).text);
    }
    begin_panel_buttons(s);
    if (v->finding != NULL && coach_can(&v->coach, NULL, ACTION_HINT)) {
        add_action(a, s, ACTION_HINT, ICON_NONE, TR(app_language(a), "Why?"));
    }
    add_space(s);
    if (v->review.count > 0) {
        add_action(a, s, ACTION_PREVIOUS_FINDING, ICON_PREVIOUS, NULL)->look = LOOK_USUAL;
        add_action(a, s, ACTION_NEXT_FINDING, ICON_NONE, TR(app_language(a), "Next"));
    }
    end_panel(s);
}

static void describe_pointer(const viewer *v, scene *s)
{
    const timeline *line = &v->playback.line;
    const ms_event *event =
        line->position > 0 ? &v->playback.record.replay.events[line->position - 1] : NULL;
    const int cell = event != NULL ? ms_event_cell(scene_size(s), *event) : MS_NO_CELL;

    /* A finding's explanation needs the cells as they were before the press. */
    if (cell == MS_NO_CELL || v->finding != NULL) {
        return;
    }
    s->board.has_pointer = true;
    s->board.pointer = (point){event->x, event->y};
    s->board.sink = ms_gesture_sink(&line->play.gesture);
    s->board.sunk_cell =
        s->board.sink != MS_SINK_NOTHING && line->play.game.phase < MS_WON ? cell : MS_NO_CELL;
}

static void describe_header(const viewer *v, scene *s)
{
    const app *a = v->base.app;
    const text_language language = app_language(a);

    begin_header(&v->base, s, TR(language, "Replay"),
                 text_fields(language, name_size(language, scene_size(s)).text,
                             v->playback.record.replay.player)
                     .text);
    if (v->summary.phase == MS_WON && action_enabled(a, ACTION_RACE)) {
        add_action(a, s, ACTION_RACE, ICON_NONE, TR_IN(language, "verb", "Race"));
    }
    add_action(a, s, ACTION_REPORT, ICON_NONE, TR(language, "Report"));
    add_action(a, s, ACTION_PLAY_ON, ICON_NONE, TR(language, "Play on"));
    scene_end(s);
}

/* Those that the counters and the findings use. */
static uint32_t terms_of(const viewer *v)
{
    const uint32_t counted = 1U << TERM_BBBV | 1U << TERM_EFFICIENCY | 1U << TERM_OPENING;
    uint32_t set = app_setting(v->base.app, SETTING_COUNTERS) ? counted : 0;

    for (int i = 0; v->reviewed && i < v->review.count; i++) {
        set |= (uint32_t)v->review.findings[i].hunting << TERM_OPENING |
               (uint32_t)v->review.findings[i].verdict.coin_toss << TERM_COIN_TOSS;
    }
    return set;
}

void viewer_describe(const viewer *v, const viewer_handlers *on, scene *s)
{
    const app *a = v->base.app;
    const playback *p = &v->playback;
    const int32_t time_ms = playback_time_ms(p, app_now_ms(a));
    const phrase place = playback_is_at_end(p) && app_setting(a, SETTING_COUNTERS)
                             ? name_figures(app_language(a), v->summary.time_ms,
                                            v->summary.measures, ms_clicks_total(v->summary.clicks))
                             : SAY(app_language(a), "{0} of {1} s", text_seconds(time_ms, 2).text,
                                   text_seconds(playback_duration_ms(p), 2).text);

    scene_show_game(s, &p->line.play.game);
    s->board.seconds = time_ms / 1000;
    if (v->pointed_event > 0 && v->pointed_event == p->line.position) {
        s->board.outlined_cell = v->pointed_cell;
    }
    describe_pointer(v, s);
    s->board.outlined_cell = v->finding != NULL && !v->coach.told.open
                                 ? v->finding->verdict.move.cell
                                 : s->board.outlined_cell;
    coach_mark_board(&v->coach, s);
    s->later_terms = terms_of(v);
    describe_header(v, s);
    begin_stage(s);
    add_frame(a, s);
    describe_seek_bar(v, on, time_ms, s);
    describe_transport(v, on, place.text, s);
    begin_side(s);
    if (v->coach.told.open) {
        coach_describe(&v->coach, s);
    } else {
        describe_review(v, s);
    }
    counters_describe(&v->counters, a, time_ms, false, s);
}
