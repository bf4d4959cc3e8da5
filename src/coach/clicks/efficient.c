#include "coach/clicks/efficient.h"

#include "coach/clicks/appraisal.h"
#include "coach/clicks/chords.h"
#include "coach/survey.h"

#include <stdlib.h>

/* A rarer hope is no reason that a player could use. */
static const double LEAST_HOPE = 0.15;

static int best_appraised(const prospects *all, int cells)
{
    appraisal_weights weights;
    appraisal_trace trace;
    prospect move;
    float best = 0;
    int chosen = MS_NO_CELL;

    appraisal_load(&weights);
    for (int cell = 0; cell < cells; cell++) {
        if (prospects_describe(all, cell, &move)) {
            const float score = appraise(&weights, &move, &trace);
            if (chosen == MS_NO_CELL || score > best) {
                best = score;
                chosen = cell;
            }
        }
    }
    return chosen;
}

ms_status efficient_choose(const ms_view *view, const double *risk, ms_efficient_hint *hint)
{
    /* It has to go some time, and until then it is in the way. */
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        if (view->cells[cell] == MS_FLAG && risk[cell] == 0) {
            *hint = (ms_efficient_hint){MS_EFFICIENT_WRONG_FLAG, .move = {MS_MOVE_MARK, cell}};
            return MS_OK;
        }
    }
    prospects *all = prospects_of(view, risk);
    if (all == NULL) {
        return MS_NO_MEMORY;
    }
    const int cell = best_appraised(all, ms_cell_count(view->size));
    free(all);
    *hint = (ms_efficient_hint){cell == MS_NO_CELL ? MS_EFFICIENT_GUESS : MS_EFFICIENT_OPEN,
                                .move = {MS_MOVE_OPEN, cell}};
    if (cell != MS_NO_CELL && ms_is_open(view->cells[cell])) {
        chord_on_proved_mines(view, risk, cell, &hint->chord);
        hint->kind = MS_EFFICIENT_CHORD;
        hint->move = hint->chord.flag_count > 0 ? (ms_move){MS_MOVE_MARK, hint->chord.flags[0]}
                                                : (ms_move){MS_MOVE_CHORD, cell};
    }
    return MS_OK;
}

ms_status efficient_prefers_click(const ms_view *view, const double *risk, int cell, int number,
                                  bool *prefers)
{
    prospects *all = prospects_of(view, risk);
    appraisal_weights weights;
    appraisal_trace trace;
    prospect click;
    prospect chord;

    if (all == NULL) {
        return MS_NO_MEMORY;
    }
    appraisal_load(&weights);
    *prefers = prospects_describe(all, cell, &click) && prospects_describe(all, number, &chord) &&
               appraise(&weights, &click, &trace) >= appraise(&weights, &chord, &trace);
    free(all);
    return MS_OK;
}

static int count_beyond(const ms_chord *other, const ms_chord *chord)
{
    int count = 0;

    for (int i = 0; i < other->opened_count; i++) {
        bool shared = false;
        for (int k = 0; k < chord->opened_count; k++) {
            shared = shared || other->opened[i] == chord->opened[k];
        }
        count += !shared;
    }
    return count;
}

/* Of the cells beside its new flags, the one whose chord has most left to open once this is made.
 * One that is sure comes first. */
static void explain_chord(const survey *s, ms_efficient_hint *hint)
{
    enum { SURE = 8 };
    int best = 0;

    hint->reason = chord_saving(&hint->chord) > 0 ? MS_BECAUSE_IT_SAVES : MS_BECAUSE_APPRAISED;
    for (int f = 0; f < hint->chord.flag_count && hint->reason != MS_BECAUSE_IT_SAVES; f++) {
        int around[8];
        for (int i = ms_neighbours(s->view->size, hint->chord.flags[f], around); i-- > 0;) {
            ms_chord other;
            const bool can_chord =
                s->odds.risk[around[i]] < 1 &&
                chord_on_proved_mines(s->view, s->odds.risk, around[i], &other) >= 0;
            const int left = can_chord ? count_beyond(&other, &hint->chord) : 0;
            const bool is_sure = left > 1 && ms_is_open(s->view->cells[around[i]]) &&
                                 chord_is_safe(&other, s->odds.risk);
            if (left > 1 && left + is_sure * SURE > best) {
                best = left + is_sure * SURE;
                hint->reason = is_sure ? MS_BECAUSE_FLAG_IS_SHARED : MS_BECAUSE_FLAG_MAY_SERVE;
                hint->other_cell = around[i];
            }
        }
    }
}

/* Whether some layout of the mines gives the cell that number. */
static ms_status can_show(const survey *s, int cell, int number, bool *possible)
{
    ms_view supposed;
    survey after = {0};
    ms_status status = ms_view_copy(&supposed, s->view);

    if (status == MS_OK) {
        supposed.cells[cell] = (uint8_t)number;
        status = survey_take(&after, s->solver, &supposed);
        ms_view_free(&supposed);
    }
    *possible = status == MS_OK && after.odds.exact;
    survey_free(&after);
    return status == MS_IMPOSSIBLE ? MS_OK : status;
}

static bool some_chord_saves(const survey *s, int cell)
{
    int around[8];
    bool saves = false;

    for (int i = ms_neighbours(s->view->size, cell, around); i-- > 0 && !saves;) {
        ms_chord chord;
        saves = ms_is_open(s->view->cells[around[i]]) &&
                chord_on_proved_mines(s->view, s->odds.risk, around[i], &chord) >= 0 &&
                chord_is_safe(&chord, s->odds.risk) && chord_saving(&chord) > 0;
    }
    return saves;
}

static ms_status explain_click(const survey *s, ms_efficient_hint *hint)
{
    const int cell = hint->move.cell;
    ms_chord chord;
    const int mines = chord_on_proved_mines(s->view, s->odds.risk, cell, &chord);
    ms_status status = MS_OK;
    bool possible = false;
    double hope = 1;

    for (int i = 0; i < chord.opened_count; i++) {
        hope *= 1 - s->odds.risk[chord.opened[i]];
    }
    if (mines >= 0 && hope >= LEAST_HOPE && chord.opened_count > 0 &&
        (mines == 0 || chord_saving(&chord) > 0)) {
        status = can_show(s, cell, mines, &possible);
    }
    if (!possible) {
        hint->reason = some_chord_saves(s, cell) ? MS_BECAUSE_APPRAISED : MS_BECAUSE_NO_CHORD_SAVES;
    } else if (mines == 0) {
        hint->reason =
            chord_is_safe(&chord, s->odds.risk) ? MS_BECAUSE_BLANK : MS_BECAUSE_MAYBE_BLANK;
    } else {
        hint->reason = MS_BECAUSE_MAYBE_CHORD;
        hint->hoped_number = mines;
        hint->chord = chord;
    }
    return status;
}

static ms_status find_guess(const survey *s, ms_efficient_hint *hint)
{
    const ms_status status = ms_best_guess(s->solver, s->view, &hint->guess);

    if (status == MS_OK) {
        const bool flagged = s->view->cells[hint->guess.cell] == MS_FLAG;
        hint->move = (ms_move){flagged ? MS_MOVE_MARK : MS_MOVE_OPEN, hint->guess.cell};
    }
    return status;
}

ms_status ms_efficient_hint_find(ms_solver *solver, const ms_view *view, ms_efficient_hint *hint)
{
    survey s;
    ms_efficient_hint result;
    ms_status status = survey_take(&s, solver, view);

    status = status == MS_OK ? efficient_choose(view, s.odds.risk, &result) : status;
    if (status == MS_OK && result.kind == MS_EFFICIENT_CHORD) {
        explain_chord(&s, &result);
    } else if (status == MS_OK && result.kind != MS_EFFICIENT_WRONG_FLAG) {
        status = (result.kind == MS_EFFICIENT_OPEN ? explain_click : find_guess)(&s, &result);
    }
    if (status == MS_OK) {
        *hint = result;
    }
    survey_free(&s);
    return status;
}
