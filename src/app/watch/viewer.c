#include "app/watch/viewer.h"

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/dispatch.h"
#include "app/ui/game_words.h"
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
        line = n[i] > 0 ? text_fields(language, line.text, parts[i].text) : line;
    }
    return line;
}

static void describe_seek_bar(const viewer *v, int32_t time_ms, scene *s)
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
        marks[i].action = ACTION_PICK;
        marks[i].value = PICK_FINDING + index;
    }
    scene_add(s, ZONE_STRIP,
              (item){.kind = ITEM_SLIDER,
                     .text = TR(app_language(v->base.app), "Place in the replay"),
                     .amount = (float)time_ms / duration_ms,
                     .parts = marks,
                     .part_count = count,
                     .action = ACTION_SEEK});
}

static void describe_transport(const viewer *v, scene *s)
{
    const app *a = v->base.app;

    add_button(a, s, ZONE_STRIP, ACTION_PLAY_PAUSE, v->playback.running ? ICON_PAUSE : ICON_PLAY,
               NULL);
    add_button(a, s, ZONE_STRIP, ACTION_STEP_BACK, ICON_PREVIOUS, NULL);
    add_button(a, s, ZONE_STRIP, ACTION_STEP_FORWARD, ICON_NEXT, NULL);
    add_button(a, s, ZONE_STRIP, ACTION_NEXT_FINDING, ICON_NEXT_MARK, NULL);
    add_pick(s, ZONE_STRIP, PICK_SPEED,
             SAY(app_language(a), "{0}×", playback_speed_name(&v->playback)).text)
        ->tip = TR(app_language(a), "Speed");
    add_text(s, ZONE_STRIP, FONT_SMALL, TONE_FAINT, "")->share = SHARE_REST;
    if (v->summary.phase == MS_WON && action_enabled(a, ACTION_RACE)) {
        add_button(a, s, ZONE_STRIP, ACTION_RACE, ICON_NONE,
                   TR_IN(app_language(a), "verb", "Race"));
    }
    add_button(a, s, ZONE_STRIP, ACTION_PLAY_ON, ICON_NONE, TR(app_language(a), "Play on"));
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

    s->board.outlined_cell = verdict->move.cell;
    add_panel_title(s, ZONE_PANEL,
                    explain_verdict_title(app_language(a), verdict, v->finding->hunting).text);
    if (coach_can(c, NULL, ACTION_HINT)) {
        add_button(a, s, ZONE_PANEL, ACTION_HINT, ICON_NONE, TR(app_language(a), "Why?"));
    }
    item *close = add_button(a, s, ZONE_PANEL, ACTION_CLOSE_PANEL, ICON_CLOSE, NULL);
    close->text = close->tip = TR(app_language(a), "Close");
    const phrase words = text_sentences(app_language(a), reason.text, better.text);
    add_text(s, ZONE_PANEL, FONT_BODY, TONE_PLAIN, words.text)->spoken = scene_keep(
        s, text_sentences(app_language(a), viewer_finding_place(v).text, words.text).text);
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

void viewer_describe(const viewer *v, scene *s)
{
    const app *a = v->base.app;
    const playback *p = &v->playback;
    const int32_t time_ms = playback_time_ms(p, app_now_ms(a));
    const phrase place =
        playback_is_at_end(p)
            ? name_figures(app_language(a), v->summary.time_ms, v->summary.measures,
                           ms_clicks_total(v->summary.clicks))
            : SAY(app_language(a), "Replay: {0} of {1} s", text_seconds(time_ms, 2).text,
                  text_seconds(playback_duration_ms(p), 2).text);

    scene_show_game(s, &p->line.play.game);
    s->board.seconds = time_ms / 1000;
    if (v->pointed_event > 0 && v->pointed_event == p->line.position) {
        s->board.outlined_cell = v->pointed_cell;
    }
    describe_pointer(v, s);
    describe_seek_bar(v, time_ms, s);
    describe_transport(v, s);

    add_status(a, s, text_fields(app_language(a), place.text, p->record.replay.player).text,
               coach_status(&v->coach, viewer_review_line(v).text));

    add_tools(a, s);
    if (v->finding != NULL && !v->coach.told.open) {
        describe_finding(v, s);
    }
    coach_describe(&v->coach, s);
    counters_describe(&v->counters, a, time_ms, false, s);
}
