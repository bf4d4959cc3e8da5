#include "game/match.h"

#include "game/grow.h"
#include "game/mode.h"

#include <string.h>

/* Pointer movement stops being recorded here, which leaves room for every click. */
enum { MAX_EVENTS_WITH_MOVEMENT = MS_MAX_EVENTS - 1000000 };

struct match {
    game_record record; /* its elapsed time is the clock's at `clock_read_ms` */
    timeline line;
    int64_t clock_read_ms;
    bool running;
    bool paused;
    luck_outcome last_luck;
    ms_solver *solver; /* made for the first move that luck has a say in */
    int *cuts;         /* the events that each undo left */
    int cut_count;
    int cut_capacity;
};

bool match_has_started(const match *m)
{
    return m->line.play.game.phase != MS_READY &&
           (m->record.replay.setup == NULL || m->line.last_cell != MS_NO_CELL);
}

static bool is_under_way(const match *m)
{
    return match_has_started(m) && m->line.play.game.phase == MS_PLAYING;
}

int32_t match_time_ms(const match *m, int64_t now_ms)
{
    const int64_t since = m->running && now_ms > m->clock_read_ms ? now_ms - m->clock_read_ms : 0;
    const int64_t total = m->record.elapsed_ms + since;

    return total < INT32_MAX ? (int32_t)total : INT32_MAX;
}

static void update_clock(match *m, int64_t now_ms)
{
    m->record.elapsed_ms = match_has_started(m) ? match_time_ms(m, now_ms) : 0;
    m->clock_read_ms = m->running && now_ms < m->clock_read_ms ? m->clock_read_ms : now_ms;
    m->paused = m->paused && is_under_way(m);
    m->running = is_under_way(m) && !m->paused;
}

static void keep_layout(match *m)
{
    const ms_layout *mines = &m->line.play.game.layout;

    if (m->line.play.game.dealt && !m->record.dealt) {
        memcpy(m->record.replay.layout.mines, mines->mines, (size_t)ms_cell_count(mines->size));
        m->record.dealt = true;
    }
}

static void play_through(match *m)
{
    ms_replay *replay = &m->record.replay;

    while (m->line.position < replay->event_count && m->line.play.game.phase < MS_WON) {
        ms_event *event = &replay->events[m->line.position];
        /* Whatever a file says, the clock has not started yet. */
        event->time_ms = match_has_started(m) ? event->time_ms : 0;
        if (event->time_ms > m->record.elapsed_ms) {
            m->record.elapsed_ms = event->time_ms;
        }
        timeline_step(&m->line, replay);
    }
    replay->event_count = m->line.position;
}

match *match_open(game_record *record)
{
    match *m = calloc(1, sizeof *m);

    if (m == NULL || (record->dealt ? timeline_open(&m->line, &record->replay)
                                    : timeline_open_undealt(&m->line, &record->replay, record->rule,
                                                            record->seed)) != MS_OK) {
        record_free(record);
        free(m);
        return NULL;
    }
    m->record = *record;
    *record = (game_record){0};
    m->record.replay.stated_time_ms = MS_NO_TIME;
    m->line.play.game.rule = m->record.rule;
    play_through(m);
    keep_layout(m);
    match_set_paused(m, true, 0);
    match_release_buttons(m, 0);
    return m;
}

void match_close(match *m)
{
    if (m != NULL) {
        timeline_close(&m->line);
        record_free(&m->record);
        ms_solver_destroy(m->solver);
        free(m->cuts);
        free(m);
    }
}

const game_record *match_record(const match *m)
{
    return &m->record;
}

const ms_play *match_play(const match *m)
{
    return &m->line.play;
}

const timeline *match_timeline(const match *m)
{
    return &m->line;
}

luck_outcome match_last_luck(const match *m)
{
    return m->last_luck;
}

int match_last_cell(const match *m)
{
    return m->line.last_cell;
}

static ms_move move_of(const match *m, ms_event event)
{
    ms_gesture gesture = m->line.play.gesture;
    return ms_gesture_feed(&gesture, &m->line.play.game.view, event);
}

static bool move_mines(match *m, const luck_decision *decision)
{
    const int cells = ms_cell_count(decision->layout.size);
    redraw moved = {.event_index = m->line.position,
                    .cells = malloc((size_t)cells * sizeof *moved.cells),
                    .spared = decision->outcome == LUCK_SPARED};

    if (moved.cells == NULL) {
        return false;
    }
    for (int cell = 0; cell < cells; cell++) {
        if (decision->layout.mines[cell] != m->record.replay.layout.mines[cell]) {
            moved.cells[moved.cell_count++] = (uint16_t)cell;
        }
    }
    if (record_add_redraw(&m->record, moved) != MS_OK) {
        return false;
    }
    ms_game_toggle_mines(&m->line.play.game, moved.cells, moved.cell_count);
    return true;
}

static luck_outcome consult_luck(match *m, ms_event event)
{
    const ms_move move = move_of(m, event);
    luck_decision decision = {.outcome = LUCK_PAST_BUDGET};

    if (m->record.rule < MS_RULE_FAIR || m->line.play.game.phase != MS_PLAYING ||
        move.cell == MS_NO_CELL || (move.kind != MS_MOVE_OPEN && move.kind != MS_MOVE_CHORD)) {
        return LUCK_NO_GUESS;
    }
    ms_random random = ms_random_from_seed(m->record.seed + 1 + (uint64_t)m->record.redraw_count);
    m->solver = m->solver != NULL ? m->solver : ms_solver_create(NULL);
    if (m->solver != NULL) {
        (void)luck_decide(m->solver, m->record.rule, &m->line.play.game, move, &random, &decision);
    }
    if (luck_redraws(decision.outcome) && !move_mines(m, &decision)) {
        decision.outcome = LUCK_PAST_BUDGET;
    }
    ms_layout_free(&decision.layout);
    return decision.outcome;
}

static bool worth_recording(const match *m, ms_event event)
{
    const ms_replay *replay = &m->record.replay;

    if (event.kind != MS_EVENT_MOVE) {
        return m->line.play.game.phase < MS_WON;
    }
    return is_under_way(m) && replay->event_count < MAX_EVENTS_WITH_MOVEMENT &&
           (replay->events[replay->event_count - 1].x != event.x ||
            replay->events[replay->event_count - 1].y != event.y);
}

ms_move match_feed(match *m, ms_event event, int64_t now_ms)
{
    update_clock(m, now_ms);
    event.time_ms = m->record.elapsed_ms;
    if (!worth_recording(m, event) || ms_replay_append(&m->record.replay, event) != MS_OK) {
        event.kind = MS_EVENT_MOVE;
        return ms_play_feed(&m->line.play, event);
    }
    const luck_outcome luck = consult_luck(m, event);
    const ms_move move = timeline_step(&m->line, &m->record.replay);
    if (m->line.play.game.changed_count > 0) {
        m->last_luck = luck;
        keep_layout(m);
        update_clock(m, now_ms);
    }
    return move;
}

bool match_needs_deal(const match *m, ms_event event)
{
    const ms_game *game = &m->line.play.game;
    const ms_move move = move_of(m, event);

    return !game->dealt && game->rule == MS_RULE_NO_GUESS && move.kind == MS_MOVE_OPEN &&
           move.cell != MS_NO_CELL && game->view.cells[move.cell] != MS_FLAG;
}

void match_set_layout(match *m, const ms_layout *mines)
{
    ms_game_set_layout(&m->line.play.game, mines);
    m->record.dealt = false;
    keep_layout(m);
}

void match_set_rule(match *m, ms_rule rule, uint64_t seed)
{
    m->line.play.game.rule = m->record.rule = rule;
    m->line.play.game.seed = m->record.seed = seed;
}

void match_release_buttons(match *m, int64_t now_ms)
{
    if (ms_gesture_held(&m->line.play.gesture)) {
        match_feed(m, (ms_event){.kind = MS_EVENT_CANCEL, .x = -1, .y = -1}, now_ms);
    }
}

void match_set_marks(match *m, bool marks, int64_t now_ms)
{
    if (m->line.play.game.marks == marks) {
        return;
    }
    if (m->record.replay.event_count == 0) {
        m->line.play.game.marks = m->record.replay.marks = marks;
    } else {
        match_feed(m, (ms_event){.kind = MS_EVENT_SWITCH_MARKS, .x = -1, .y = -1}, now_ms);
    }
}

void match_set_paused(match *m, bool paused, int64_t now_ms)
{
    m->paused = paused;
    update_clock(m, now_ms);
    m->record.had_pause = m->record.had_pause || m->paused;
}

bool match_is_paused(const match *m)
{
    return m->paused;
}

bool match_clock_runs(const match *m)
{
    return m->running;
}

static void cut_at(match *m, int event_count)
{
    timeline_seek(&m->line, &m->record.replay, event_count);
    for (int i = m->record.redraw_count - 1;
         i >= 0 && m->record.redraws[i].event_index >= event_count; i--) {
        const redraw *moved = &m->record.redraws[i];
        ms_game_toggle_mines(&m->line.play.game, moved->cells, moved->cell_count);
    }
    record_cut(&m->record, event_count);
    m->cuts[m->cut_count++] = event_count;
}

bool match_undo(match *m, int64_t now_ms)
{
    const ms_game before = m->line.play.game;
    const int latest = timeline_latest_move(&m->line, 0);
    int *cuts = latest < 0 ? NULL : grow(m->cuts, &m->cut_capacity, m->cut_count + 1, sizeof *cuts);

    if (cuts == NULL) {
        return false;
    }
    m->cuts = cuts;
    if (before.phase >= MS_WON) {
        m->record.ends_undone++;
        m->record.end_stands |=
            m->record.standing == STANDING_RANKED && mode_of(m->record.origin)->loss_stands;
    }
    /* Taking back a flag before the first click shows nothing. */
    if (match_has_started(m)) {
        match_lower_standing(m, STANDING_ASSISTED);
    }
    cut_at(m, latest);
    if (m->line.play.game.phase == MS_READY && before.first_cell != MS_NO_CELL &&
        !m->record.replay.layout.mines[before.first_cell]) {
        m->record.start_cell = before.first_cell;
    }
    m->last_luck = LUCK_NO_GUESS;
    update_clock(m, now_ms);
    match_release_buttons(m, now_ms);
    match_set_marks(m, before.marks, now_ms);
    return true;
}

int match_undo_count(const match *m)
{
    return m->cut_count;
}

int match_events_kept(const match *m, int undo_count)
{
    int kept = m->record.replay.event_count;

    for (int i = undo_count; i < m->cut_count; i++) {
        kept = m->cuts[i] < kept ? m->cuts[i] : kept;
    }
    return kept;
}

bool match_lower_standing(match *m, game_standing standing)
{
    return record_lower_standing(&m->record, standing, match_has_started(m));
}

void match_note_auto_flags(match *m)
{
    m->record.auto_flags = true;
}

bool match_is_unfinished(const match *m)
{
    const ms_game *game = &m->line.play.game;
    /* Undoing every move is no way out of being listed. */
    const bool owes_an_end = m->record.lost_rank && m->record.ends_undone == 0;

    return game->phase < MS_WON && (match_has_started(m) || owes_an_end ||
                                    (m->line.last_cell != MS_NO_CELL && game->flags > 0));
}
