#include "analysis/waste.h"

#include "coach/clicks/chords.h"
#include "coach/clicks/efficient.h"
#include "coach/clicks/growing.h"

/* Cells that may be solved in all. Past that, only chords that had their flags are found. */
enum { MOST_SOLVED_CELLS = 20000000 };

typedef struct {
    int marks;       /* clicks that changed its mark */
    int first_mark;  /* the event */
    bool was_given;  /* as a flag, by the set-up */
    bool is_used;    /* its flag, by a chord that was made or missed */
    bool is_clicked; /* open, by a click of its own that no missed chord has claimed */
} cell_story;

typedef struct {
    ms_solver *solver;
    const ms_replay *replay;
    bool auto_flags;
    ms_play play;
    cell_story *cells;
    ms_view before;
    ms_odds odds;
    int solved_cells;
    growing marks;
    waste found;
} search;

static ms_status add_mark(search *s, waste_mark mark)
{
    if (!growing_reserve(&s->marks, s->found.count + 1, sizeof mark)) {
        return MS_NO_MEMORY;
    }
    s->found.marks = s->marks.items;
    s->found.marks[s->found.count++] = mark;
    s->found.clicks[mark.kind] += mark.clicks;
    return MS_OK;
}

static void use_flags_around(const search *s, const ms_view *view, int cell)
{
    int around[8];

    for (int i = ms_neighbours(view->size, cell, around); i-- > 0;) {
        s->cells[around[i]].is_used |= view->cells[around[i]] == MS_FLAG;
    }
}

/* Automatic flags are recorded as moves of their own, straight after the click that placed them. */
static bool sets_off_flags(const search *s, int index)
{
    enum { AT_ONCE_MS = 20 };
    const ms_event *event = &s->replay->events[index];

    return s->auto_flags && s->play.game.changed_count == 0 && index + 1 < s->replay->event_count &&
           event[1].kind == MS_EVENT_MARK && event[1].time_ms - event->time_ms < AT_ONCE_MS;
}

static ms_status follow_clicks(search *s)
{
    const ms_game *game = &s->play.game;
    ms_status status = MS_OK;
    /* One that hits nothing is counted at its release, which may be on another cell. */
    waste_mark right_press = {0};
    int idle_click = -1; /* the number of the latest plain click that changed nothing */

    for (int cell = 0; cell < ms_cell_count(game->view.size); cell++) {
        s->cells[cell].was_given = game->view.cells[cell] == MS_FLAG;
    }
    for (int i = 0; i < s->replay->event_count && status == MS_OK; i++) {
        const int clicks = ms_clicks_total(s->play.gesture.clicks);
        const bool was_owed = s->play.gesture.owed;
        const ms_move move = ms_play_feed(&s->play, s->replay->events[i]);
        if (s->play.gesture.owed && !was_owed) {
            right_press = (waste_mark){WASTE_IDLE, i, {MS_MOVE_MARK, move.cell}, .clicks = 1};
        }
        if (ms_clicks_total(s->play.gesture.clicks) == clicks || sets_off_flags(s, i)) {
            continue;
        }
        if (move.kind == MS_MOVE_NONE) {
            status = add_mark(s, right_press);
        } else if (game->changed_count == 0) {
            status = add_mark(s, (waste_mark){WASTE_IDLE, i, move, .clicks = 1});
            idle_click = move.kind == MS_MOVE_OPEN ? clicks + 1 : -1;
        } else if (move.kind == MS_MOVE_CHORD) {
            use_flags_around(s, &game->view, move.cell);
            if (idle_click == clicks && s->found.count > 0 &&
                s->found.marks[s->found.count - 1].move.cell == move.cell) {
                s->found.marks[s->found.count - 1].before_chord = true;
            }
        } else if (move.kind == MS_MOVE_OPEN) {
            s->cells[move.cell].is_clicked = true;
        } else if (s->cells[move.cell].marks++ == 0) {
            s->cells[move.cell].first_mark = i;
        }
    }
    return status;
}

/* In a game that was cut short, a right flag may have been meant for a chord still to come. */
static void excuse_waiting_flags(const search *s)
{
    const ms_game *game = &s->play.game;

    for (int cell = 0; cell < ms_cell_count(game->view.size) && game->phase != MS_WON; cell++) {
        int around[8];
        const bool has_work = !game->layout.mines[cell] &&
                              chord_on_mines(&game->view, &game->layout, cell).opened_count > 0;
        for (int i = has_work ? ms_neighbours(game->view.size, cell, around) : 0; i-- > 0;) {
            s->cells[around[i]].is_used |=
                game->view.cells[around[i]] == MS_FLAG && game->layout.mines[around[i]];
        }
    }
}

/* Saves nothing if a wrong flag is in its way, or if doing without its flags would save more. */
static ms_chord chord_in_place_of_clicks(const search *s, int number)
{
    ms_chord chord = chord_on_mines(&s->before, &s->replay->layout, number);
    int around[8];
    int idle_flags = 0;
    bool blocked = false;

    chord.opened_count = 0;
    for (int i = ms_neighbours(s->before.size, number, around); i-- > 0;) {
        const cell_story *story = &s->cells[around[i]];
        if (s->before.cells[around[i]] == MS_FLAG) {
            blocked = blocked || !s->replay->layout.mines[around[i]];
            idle_flags += !story->is_used && !story->was_given;
        } else if (story->is_clicked && !s->replay->layout.mines[around[i]] &&
                   !ms_is_open(s->before.cells[around[i]])) {
            chord.opened[chord.opened_count++] = around[i];
        }
    }
    chord.opened_count = blocked || chord_saving(&chord) < idle_flags ? 0 : chord.opened_count;
    return chord;
}

/* Whether the mines that it would flag could be known, and the click did not look better. */
static ms_status is_in_sight(search *s, const ms_chord *chord, int clicked, bool *solved,
                             bool *seen)
{
    ms_status status = MS_OK;
    bool click_looked_better = false;

    if (!*solved && s->solved_cells < MOST_SOLVED_CELLS) {
        s->solved_cells += ms_cell_count(s->before.size);
        status = ms_solve(s->solver, &s->before, &s->odds);
        *solved = status == MS_OK;
    }
    *seen = true;
    for (int i = 0; i < chord->flag_count; i++) {
        *seen = *seen && *solved && s->odds.risk[chord->flags[i]] == 1;
    }
    if (*seen && *solved) {
        status = efficient_prefers_click(&s->before, s->odds.risk, clicked, chord->cell,
                                         &click_looked_better);
    }
    *seen = *seen && !click_looked_better;
    return status;
}

static ms_status look_for_chord(search *s, int event_index, ms_move move)
{
    waste_mark best = {WASTE_MISSED_CHORD, event_index, move, .clicks = 0};
    ms_status status = MS_OK;
    bool solved = false;
    int around[8];

    for (int i = ms_neighbours(s->before.size, move.cell, around); i-- > 0 && status == MS_OK;) {
        const ms_chord chord = chord_in_place_of_clicks(s, around[i]);
        bool seen = false;
        if (ms_is_open(s->before.cells[around[i]]) && chord_saving(&chord) > best.clicks) {
            status = is_in_sight(s, &chord, move.cell, &solved, &seen);
        }
        if (seen) {
            best.chord = chord;
            best.clicks = chord_saving(&chord);
        }
    }
    if (status != MS_OK || best.clicks == 0) {
        return status;
    }
    use_flags_around(s, &s->before, best.chord.cell);
    for (int i = 0; i < best.chord.opened_count; i++) {
        s->cells[best.chord.opened[i]].is_clicked = false;
    }
    return add_mark(s, best);
}

static ms_status find_missed_chords(search *s)
{
    const ms_game *game = &s->play.game;
    ms_replay_seek(s->replay, 0, &s->play);
    ms_status status = ms_view_copy(&s->before, &game->view);

    for (int i = 0; i < s->replay->event_count && status == MS_OK; i++) {
        const ms_move move = ms_play_feed(&s->play, s->replay->events[i]);
        if (move.kind == MS_MOVE_OPEN && game->changed_count > 0 && game->phase != MS_LOST &&
            s->cells[move.cell].is_clicked) {
            status = look_for_chord(s, i, move);
        }
        for (int k = 0; k < game->changed_count; k++) {
            s->before.cells[game->changed[k]] = game->view.cells[game->changed[k]];
        }
    }
    return status;
}

static ms_status find_unused_flags(search *s)
{
    ms_status status = MS_OK;

    for (int cell = 0; cell < ms_cell_count(s->before.size) && status == MS_OK; cell++) {
        const cell_story *story = &s->cells[cell];
        const bool needs_one = story->was_given ? !s->replay->layout.mines[cell] : story->is_used;
        if (story->marks > needs_one) {
            status = add_mark(s, (waste_mark){WASTE_UNUSED_FLAG,
                                              story->first_mark,
                                              {MS_MOVE_MARK, cell},
                                              .clicks = story->marks - needs_one,
                                              .taken_off = story->marks + story->was_given > 1});
        }
    }
    return status;
}

static int by_event(const void *a, const void *b)
{
    return ((const waste_mark *)a)->event_index - ((const waste_mark *)b)->event_index;
}

ms_status waste_of(ms_solver *solver, const ms_replay *replay, bool auto_flags, waste *found)
{
    const size_t cells = (size_t)ms_cell_count(replay->layout.size);
    search s = {solver, replay, auto_flags, .cells = calloc(cells, sizeof(cell_story)),
                .odds.risk = malloc(cells * sizeof(double))};
    ms_status status =
        s.cells != NULL && s.odds.risk != NULL ? ms_replay_begin(replay, &s.play) : MS_NO_MEMORY;

    status = status == MS_OK ? follow_clicks(&s) : status;
    if (status == MS_OK) {
        excuse_waiting_flags(&s);
        status = find_missed_chords(&s);
    }
    status = status == MS_OK ? find_unused_flags(&s) : status;
    if (status == MS_OK && s.found.count > 0) {
        qsort(s.found.marks, (size_t)s.found.count, sizeof *s.found.marks, by_event);
    }
    if (status == MS_OK) {
        *found = s.found;
    } else {
        waste_free(&s.found);
    }
    ms_game_free(&s.play.game);
    ms_view_free(&s.before);
    free(s.cells);
    free(s.odds.risk);
    return status;
}

void waste_free(waste *found)
{
    free(found->marks);
    *found = (waste){0};
}
