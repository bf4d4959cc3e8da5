#include "formats/export.h"

/* Works one gesture at a time, from all buttons up to all buttons up. Each is first written as
 * the clicks that it amounts to, then replaced by the original if that turns out to be plain. */
typedef struct {
    const ms_replay *source;
    ms_replay *out;
    ms_play play;
    int gesture_start; /* in the source */
    int output_start;
    bool plain;
    bool keep_marks;
    ms_status status;
} exporter;

static void emit(exporter *e, ms_event event, ms_event_kind kind)
{
    const ms_size size = e->source->layout.size;

    if (ms_event_cell(size, event) == MS_NO_CELL) {
        event.x = (int16_t)(size.width * MS_CELL_UNITS);
        event.y = (int16_t)(size.height * MS_CELL_UNITS);
    }
    event.kind = (uint8_t)kind;
    if (e->status == MS_OK) {
        e->status = ms_replay_append(e->out, event);
    }
}

static void emit_click(exporter *e, ms_event event, ms_event_kind press)
{
    emit(e, event, press);
    emit(e, event, press + 1);
}

static bool is_plain(const ms_gesture *before, ms_event event, bool on_board)
{
    switch (event.kind) {
    case MS_EVENT_MOVE:
        return true;
    case MS_EVENT_LEFT_DOWN:
    case MS_EVENT_LEFT_UP:
        return before->left == (event.kind == MS_EVENT_LEFT_UP);
    case MS_EVENT_RIGHT_DOWN:
    case MS_EVENT_RIGHT_UP:
        return before->right == (event.kind == MS_EVENT_RIGHT_UP);
    case MS_EVENT_MIDDLE_DOWN:
        return !before->middle;
    case MS_EVENT_MIDDLE_UP:
        return before->middle && on_board;
    default:
        return false;
    }
}

static void restate_event(exporter *e, ms_event event)
{
    const ms_gesture before = e->play.gesture;
    const int cell = ms_event_cell(e->source->layout.size, event);
    const bool on_question = cell != MS_NO_CELL && e->play.game.view.cells[cell] == MS_QUESTION;
    const ms_move move = ms_play_feed(&e->play, event);

    e->plain = e->plain && is_plain(&before, event, cell != MS_NO_CELL);
    if (move.kind == MS_MOVE_MARK && on_question && !e->out->marks) {
        e->plain = false;
        if (e->keep_marks) {
            emit_click(e, (ms_event){event.time_ms, -1, -1, 0}, MS_EVENT_RIGHT_DOWN);
        }
    } else if (move.kind == MS_MOVE_OPEN) {
        emit_click(e, event, MS_EVENT_LEFT_DOWN);
    } else if (move.kind == MS_MOVE_CHORD && cell != MS_NO_CELL) {
        emit_click(e, event, MS_EVENT_MIDDLE_DOWN);
    } else if (move.kind == MS_MOVE_CHORD) {
        emit(e, event, MS_EVENT_LEFT_DOWN);
        emit_click(e, event, MS_EVENT_RIGHT_DOWN);
        emit(e, event, MS_EVENT_LEFT_UP);
    } else if (e->play.gesture.clicks.right > before.clicks.right) {
        /* A click that changed nothing still counts; off the board it is sure to stay idle. */
        event.x = (int16_t)(e->play.game.changed_count > 0 ? event.x : -1);
        emit_click(e, event, MS_EVENT_RIGHT_DOWN);
    } else if (event.kind == MS_EVENT_MOVE) {
        emit(e, event, MS_EVENT_MOVE);
    }
}

static void finish_gesture(exporter *e, int end)
{
    if (e->plain) {
        e->out->event_count = e->output_start;
        for (int i = e->gesture_start; i < end; i++) {
            emit(e, e->source->events[i], e->source->events[i].kind);
        }
    }
    e->gesture_start = end;
    e->output_start = e->out->event_count;
    e->plain = true;
}

static ms_status restate_events(const ms_replay *replay, bool keep_marks, ms_replay *plain,
                                ms_summary *summary)
{
    exporter e = {.source = replay, .out = plain, .plain = true, .keep_marks = keep_marks};

    e.status = ms_replay_summarise(replay, summary);
    if (e.status != MS_OK || summary->phase == MS_READY) {
        return e.status != MS_OK ? e.status : MS_NO_MOVES;
    }
    e.status = ms_replay_copy(plain, replay);
    if (e.status != MS_OK) {
        return e.status;
    }
    plain->event_count = 0;
    plain->marks = replay->marks && keep_marks;
    for (int i = 0; i < summary->event_count; i++) {
        const int kind = replay->events[i].kind;
        plain->marks = plain->marks && kind != MS_EVENT_SWITCH_MARKS && kind != MS_EVENT_PRE_FLAG;
    }
    e.status = ms_replay_begin(replay, &e.play);
    for (int i = 0; i < summary->event_count && e.status == MS_OK; i++) {
        restate_event(&e, replay->events[i]);
        if (!ms_gesture_held(&e.play.gesture) || i + 1 == summary->event_count) {
            finish_gesture(&e, i + 1);
        }
    }
    ms_game_free(&e.play.game);
    if (e.status != MS_OK) {
        ms_replay_free(plain);
    }
    return e.status;
}

/* Flags go first, since they stop an opening from spreading, and then zeros, which save clicks. */
static ms_status click_set_up(const ms_replay *replay, ms_replay *clicked)
{
    enum { FLAGS, ZEROS, NUMBERS };
    const ms_size size = replay->layout.size;
    ms_play play;
    ms_status status = ms_replay_begin(clicked, &play);

    if (status != MS_OK) {
        return status;
    }
    for (int pass = FLAGS; pass <= NUMBERS; pass++) {
        for (int cell = 0; cell < ms_cell_count(size) && status == MS_OK; cell++) {
            const bool open = ms_is_open(replay->setup[cell]) && !replay->layout.mines[cell];
            const bool due = pass == FLAGS
                                 ? replay->setup[cell] == MS_FLAG
                                 : open && (pass == NUMBERS || play.game.numbers[cell] == 0);
            if (due && play.game.view.cells[cell] == MS_COVERED) {
                const ms_event click =
                    ms_event_on_cell(size, pass == FLAGS ? MS_EVENT_MARK : MS_EVENT_OPEN, cell, 0);
                ms_play_feed(&play, click);
                status = ms_replay_append(clicked, click);
            }
        }
    }
    ms_game_free(&play.game);
    return status;
}

ms_status export_plain_events(const ms_replay *replay, bool keep_marks, ms_replay *plain,
                              ms_summary *summary)
{
    ms_replay bare = *replay;
    ms_replay clicked = {0};

    if (replay->setup == NULL) {
        return restate_events(replay, keep_marks, plain, summary);
    }
    bare.setup = NULL;
    bare.event_count = 0;
    ms_status status = ms_replay_copy(&clicked, &bare);
    if (status == MS_OK) {
        status = click_set_up(replay, &clicked);
    }
    for (int i = 0; i < replay->event_count && status == MS_OK; i++) {
        status = ms_replay_append(&clicked, replay->events[i]);
    }
    if (status == MS_OK) {
        status = restate_events(&clicked, keep_marks, plain, summary);
    }
    ms_replay_free(&clicked);
    return status;
}
