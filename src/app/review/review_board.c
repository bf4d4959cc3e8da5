#include "app/review/review_board.h"

#include "app/core/context.h"
#include "app/review/click_marks.h"
#include "app/review/moment_words.h"

enum { TRAIL_MS = 1500, TRAIL_POINTS = 96, TRAIL_MOVES = 4 };

const report_move *review_move_on(const review *v, int cell)
{
    const report_move *longest = NULL;

    for (int i = 0; v->found != NULL && i < v->found->report.move_count; i++) {
        const report_move *m = &v->found->report.moves[i];
        if (m->cell == cell && (longest == NULL || m->wait_ms > longest->wait_ms)) {
            longest = m;
        }
    }
    return longest;
}

phrase review_note_cell(const void *context, int cell)
{
    const review *v = context;
    const report_move *m = review_move_on(v, cell);

    return m != NULL
               ? move_words(app_language(v->base.app), m, v->found->report.hesitation_ms[cell])
               : text_copy("");
}

static void show_pointer(const review *v, scene *s)
{
    const timeline *line = &v->playback.line;
    const ms_event *event =
        line->position > 0 ? &v->playback.record.replay.events[line->position - 1] : NULL;
    const int cell = event != NULL ? ms_event_cell(scene_size(s), *event) : MS_NO_CELL;

    /* A move's explanation needs the cells as they were before the press. */
    if (cell == MS_NO_CELL || v->move != NULL || v->clicks.mark != NULL) {
        return;
    }
    /* Without a trace, the pointer's place is known only at a click. */
    s->board.has_pointer = v->found != NULL && v->found->report.traced;
    s->board.pointer = (point){event->x, event->y};
    s->board.sink = ms_gesture_sink(&line->play.gesture);
    s->board.sunk_cell =
        s->board.sink != MS_SINK_NOTHING && line->play.game.phase < MS_WON ? cell : MS_NO_CELL;
}

/* How many of the report's moves are among the first `position` events. */
static int moves_before(const report *r, int position)
{
    int low = 0;

    for (int high = r->move_count; low < high;) {
        const int middle = (low + high) / 2;
        if (r->moves[middle].event_index < position) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* For a chosen move, the way from the move before; otherwise the latest stretch. */
static int trace_pointer(const review *v, int32_t time_ms, point *trail)
{
    const ms_event *events = v->playback.record.replay.events;
    const int last = v->move != NULL ? v->move->event_index : v->playback.line.position - 1;
    int first =
        v->move != NULL && v->move > v->found->report.moves ? v->move[-1].event_index : last;
    int count = 0;

    while (v->move == NULL && first > 0 && events[first - 1].time_ms >= time_ms - TRAIL_MS) {
        first--;
    }
    const int points = min_int(last - first + 1, TRAIL_POINTS);
    for (int i = 0; i < points && last >= 0; i++) {
        const ms_event e = events[first + (int64_t)i * (last - first) / max_int(1, points - 1)];
        if (e.kind != MS_EVENT_CANCEL && e.kind != MS_EVENT_SWITCH_MARKS &&
            ms_event_cell(v->row.size, e) != MS_NO_CELL) {
            trail[count++] = (point){e.x, e.y};
        }
    }
    return count;
}

static int trace_moves(const review *v, point *trail)
{
    const report *r = &v->found->report;
    const int end = moves_before(r, v->playback.line.position) + (v->move != NULL);
    int count = 0;

    for (int i = max_int(0, end - (v->move != NULL ? 2 : TRAIL_MOVES)); i < end; i++) {
        const ms_event middle = ms_event_on_cell(r->size, MS_EVENT_MOVE, r->moves[i].cell, 0);
        trail[count++] = (point){middle.x, middle.y};
    }
    return count;
}

static void show_trail(const review *v, int32_t time_ms, scene *s)
{
    point *trail = scene_take(s, TRAIL_POINTS * sizeof *trail);

    if (trail != NULL) {
        s->board.trail = trail;
        s->board.trail_jumps = !v->found->report.traced;
        s->board.trail_count =
            s->board.trail_jumps ? trace_moves(v, trail) : trace_pointer(v, time_ms, trail);
    }
}

static void show_clues(const moment *m, scene *s)
{
    uint8_t *highlights = m->clue_count > 0 ? scene_take_highlights(s) : NULL;

    for (int i = 0; i < m->clue_count && highlights != NULL; i++) {
        highlights[m->clues[i]] = HIGHLIGHT_CLUE;
    }
}

void review_show_board(const review *v, int32_t time_ms, scene *s)
{
    const bool has_layer = v->found != NULL && !v->coach.shows_odds && !coach_has_panel(&v->coach);

    scene_show_game(s, &v->playback.line.play.game);
    s->board.seconds = time_ms / 1000;
    if (v->tab == REVIEW_TAB_CLICKS) {
        scene_show_clicks(s, ms_clicks_total(v->playback.line.play.gesture.clicks));
    }
    show_pointer(v, s);
    if (click_marks_show(v) && v->move == NULL && !v->coach.shows_odds &&
        !coach_has_panel(&v->coach)) {
        click_marks_show_on_board(v, s);
    }
    if (v->move != NULL) {
        s->board.outlined_cell = v->moment != NULL ? v->moment->marked_cell : v->move->cell;
        s->board.safe_cell = v->move->kind == PLAYED_GUESSED ? v->move->pattern_cell : MS_NO_CELL;
    }
    if (v->moment != NULL && has_layer) {
        show_clues(v->moment, s);
    }
    if (has_layer && v->layer == SHOW_TRAIL && v->clicks.mark == NULL &&
        !playback_is_at_end(&v->playback)) {
        show_trail(v, time_ms, s);
    } else if (has_layer && v->layer == SHOW_TIME) {
        s->board.heat = v->found->heat;
        s->board.note = review_note_cell;
        s->board.note_context = v;
    }
    coach_mark_board(&v->coach, s);
}
