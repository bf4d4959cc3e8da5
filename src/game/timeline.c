#include "game/timeline.h"

#include "game/grow.h"

#include <string.h>

enum { NO_STEP = -1 };

/* How things stood before an event. Pointer movement changes nothing, and so has no step. */
typedef struct {
    int event_index;
    int change_count;
    int latest_move; /* the step that last changed a cell */
    int last_cell;
    int first_cell;
    int flags;
    ms_gesture gesture;
    uint8_t phase;
    bool marks;
} step;

typedef struct {
    uint16_t cell;
    uint8_t was;
} cell_change;

struct timeline_past {
    step *steps;
    int step_count;
    int step_capacity;
    cell_change *changes;
    int change_count;
    int change_capacity;
    int latest_move;
    bool incomplete; /* memory ran out, so going back means starting over */
    uint8_t cells[]; /* the view, one event behind while an event is played */
};

static void start_over(timeline *t, const ms_replay *replay)
{
    timeline_past *past = t->past;

    ms_replay_seek(replay, 0, &t->play);
    memcpy(past->cells, t->play.game.view.cells, (size_t)ms_cell_count(replay->layout.size));
    past->step_count = past->change_count = 0;
    past->latest_move = NO_STEP;
    past->incomplete = false;
    t->position = 0;
    t->last_cell = MS_NO_CELL;
}

static ms_status begin(timeline *t, const ms_replay *replay, ms_rule rule, const uint64_t *seed)
{
    const ms_size size = replay->layout.size;
    timeline fresh = {.past = calloc(1, sizeof *fresh.past + (size_t)ms_cell_count(size))};
    const ms_status status =
        fresh.past == NULL ? MS_NO_MEMORY
                           : ms_game_init(&fresh.play.game, size, rule, seed != NULL ? *seed : 0);

    if (status != MS_OK) {
        free(fresh.past);
        return status;
    }
    if (seed == NULL) {
        ms_game_set_layout(&fresh.play.game, &replay->layout);
    }
    start_over(&fresh, replay);
    *t = fresh;
    return MS_OK;
}

ms_status timeline_open(timeline *t, const ms_replay *replay)
{
    return begin(t, replay, MS_RULE_SAFE, NULL);
}

ms_status timeline_open_undealt(timeline *t, const ms_replay *replay, ms_rule rule, uint64_t seed)
{
    return begin(t, replay, rule, &seed);
}

void timeline_close(timeline *t)
{
    if (t->past != NULL) {
        free(t->past->steps);
        free(t->past->changes);
        free(t->past);
    }
    ms_game_free(&t->play.game);
    *t = (timeline){0};
}

static void remember(timeline_past *past, const step *before, const ms_game *game)
{
    step *steps = grow(past->steps, &past->step_capacity, past->step_count + 1, sizeof *steps);
    cell_change *changes = grow(past->changes, &past->change_capacity,
                                past->change_count + game->changed_count, sizeof *changes);

    past->steps = steps != NULL ? steps : past->steps;
    past->changes = changes != NULL ? changes : past->changes;
    if (steps == NULL || changes == NULL) {
        past->incomplete = true;
        return;
    }
    for (int i = 0; i < game->changed_count; i++) {
        const uint16_t cell = game->changed[i];
        changes[past->change_count++] = (cell_change){cell, past->cells[cell]};
        past->cells[cell] = game->view.cells[cell];
    }
    past->latest_move = game->changed_count > 0 ? past->step_count : past->latest_move;
    steps[past->step_count++] = *before;
}

ms_move timeline_step(timeline *t, const ms_replay *replay)
{
    const ms_game *game = &t->play.game;
    const ms_event event = replay->events[t->position];
    const step before = {.event_index = t->position++,
                         .change_count = t->past->change_count,
                         .latest_move = t->past->latest_move,
                         .last_cell = t->last_cell,
                         .first_cell = game->first_cell,
                         .flags = game->flags,
                         .gesture = t->play.gesture,
                         .phase = (uint8_t)game->phase,
                         .marks = game->marks};
    const ms_move move = ms_play_feed(&t->play, event);

    if (event.kind != MS_EVENT_MOVE) {
        remember(t->past, &before, game);
        t->last_cell = game->changed_count > 0 ? move.cell : t->last_cell;
    }
    return move;
}

static void take_back(timeline *t)
{
    timeline_past *past = t->past;
    const step *before = &past->steps[--past->step_count];
    ms_game *game = &t->play.game;

    while (past->change_count > before->change_count) {
        const cell_change change = past->changes[--past->change_count];
        game->safe_left += ms_is_open(game->view.cells[change.cell]);
        game->view.cells[change.cell] = past->cells[change.cell] = change.was;
    }
    game->first_cell = before->first_cell;
    game->flags = before->flags;
    game->phase = (ms_phase)before->phase;
    game->marks = before->marks;
    t->play.gesture = before->gesture;
    t->last_cell = before->last_cell;
    past->latest_move = before->latest_move;
}

void timeline_seek(timeline *t, const ms_replay *replay, int position)
{
    const timeline_past *past = t->past;

    position = position < 0 ? 0 : position;
    if (position < t->position && past->incomplete) {
        start_over(t, replay);
    } else if (position < t->position) {
        /* One too far, so that the changed cells are those of the last event played. */
        t->position = position > 0 ? position - 1 : 0;
        while (past->step_count > 0 &&
               past->steps[past->step_count - 1].event_index >= t->position) {
            take_back(t);
        }
        t->play.game.changed_count = 0;
    }
    while (t->position < position && t->position < replay->event_count) {
        timeline_step(t, replay);
    }
}

bool timeline_used_flags(const timeline *t)
{
    int flags_after = t->play.game.flags;

    for (int i = t->past->step_count - 1; i >= 0; i--) {
        if (t->past->steps[i].flags < flags_after) {
            return true;
        }
        flags_after = t->past->steps[i].flags;
    }
    return false;
}

int timeline_latest_move(const timeline *t, int skipped)
{
    int at = t->past->latest_move;

    for (; skipped > 0 && at != NO_STEP; skipped--) {
        at = t->past->steps[at].latest_move;
    }
    return at == NO_STEP ? -1 : t->past->steps[at].event_index;
}
