#include "app/review/findings.h"

#include "app/core/services.h"
#include "formats/name.h"
#include "library/index/habits.h"

#include <math.h>
#include <stdlib.h>

/* A game with no real pause gets no dark cell. */
enum { LEAST_FULL_HEAT_MS = 1500, FEWEST_EASY_MOVES = 5 };

typedef struct {
    task base;
    findings_taker take;
    game_record record;
    game_record second;
    listed_game row;
    const game_index *index;
    findings *found;
} seeking;

void findings_free(findings *f)
{
    if (f != NULL) {
        report_free(&f->report);
        free(f->heat);
        free(f);
    }
}

/* Only what a cell took beyond the game's own pace shades it. */
static ms_status shade(findings *f)
{
    const report *r = &f->report;
    const int cells = ms_cell_count(r->size);
    const int32_t pace_ms = r->easy.count >= FEWEST_EASY_MOVES ? r->easy.median_ms : 0;
    int32_t full_ms = LEAST_FULL_HEAT_MS;

    f->heat = calloc((size_t)cells, 1);
    for (int cell = 0; cell < cells; cell++) {
        full_ms = max_int(full_ms, r->hesitation_ms[cell] - pace_ms);
    }
    for (int cell = 0; cell < cells && f->heat != NULL; cell++) {
        const double beyond_ms = max_int(0, r->hesitation_ms[cell] - pace_ms);
        f->heat[cell] = (uint8_t)(MAX_HEAT * pow(beyond_ms / full_ms, 0.7));
    }
    return f->heat != NULL ? MS_OK : MS_NO_MEMORY;
}

static double adjusted_ms_of(const report *r)
{
    return budget_adjusted_ms(r->size, r->metrics.time_ms, r->metrics.measures.bbbv,
                              r->metrics.zini.zini);
}

static ms_status place_among_wins(const seeking *s, findings *f)
{
    const double own_ms = adjusted_ms_of(&f->report);
    game_selection games = {0};
    const ms_status status = habits_select(s->index, s->row.size, &games);
    int others = 0;

    f->place = (game_place){1, 1, true};
    for (int i = 0; i < games.count; i++) {
        const listed_game *game = games.games[i];
        digest d = {0};
        if (game->outcome != ENDED_WON || game->id == s->row.id) {
            continue;
        }
        if (budget_adjusts(game->size)) {
            (void)game_index_figures(s->index, game, &d);
        }
        games.games[others++] = game;
        f->place.wins++;
        f->place.place +=
            budget_adjusted_ms(game->size, game->time_ms, game->bbbv, d.zini) <= own_ms;
        f->place.is_best_time = f->place.is_best_time && game->time_ms > s->row.time_ms;
    }
    form_games latest;
    habits_take_form(s->index, habits_slice(&games, 0, others), &latest);
    f->usual = latest.win_count >= FORM_FEWEST_TO_COMPARE ? form_of(&latest) : (form){0};
    selection_free(&games);
    return status;
}

/* Ends the line where it leaves the chart. */
static void extend_other_curve(findings *f, vec to)
{
    const vec from = f->other_count > 0 ? f->other_curve[f->other_count - 1] : to;

    if (from.x < 1) {
        f->other_curve[f->other_count++] =
            to.x <= 1 ? to : (vec){1, from.y + (to.y - from.y) * (1 - from.x) / (to.x - from.x)};
    }
}

static void trace_curves(findings *f, float duration_ms)
{
    const report *r = &f->report;
    const float bbbv = (float)max_int(1, r->metrics.measures.bbbv);
    const int steps = min_int(r->move_count, CURVE_POINTS / 2);

    /* In steps, so that a wait shows as a flat stretch. */
    for (int i = 0; i < steps; i++) {
        const int move = (int)((int64_t)i * (r->move_count - 1) / max_int(1, steps - 1));
        const float at = fminf(1, (float)r->moves[move].time_ms / duration_ms);
        f->curve[f->curve_count++] =
            (vec){at, move > 0 ? (float)r->moves[move - 1].solved_bbbv / bbbv : 0};
        f->curve[f->curve_count++] = (vec){at, (float)r->moves[move].solved_bbbv / bbbv};
    }
    for (int mark = 0; f->has_second && mark <= f->second_splits.marks; mark++) {
        extend_other_curve(f, (vec){(float)f->second_splits.at_ms[mark] / duration_ms,
                                    (float)splits_bbbv_at(&f->second_splits, mark) / bbbv});
    }
    if (!f->has_second && f->usual.wins > 0 && r->metrics.time_ms > 0) {
        extend_other_curve(f, (vec){0, 0});
        extend_other_curve(f, (vec){(float)(f->usual.mean[FORM_LEVEL] / adjusted_ms_of(r)), 1});
    }
}

static ms_status run(task *t, ms_solver *solver)
{
    seeking *s = (seeking *)t;
    findings *f = s->found;
    const ms_replay *replay = &s->record.replay;
    ms_status status = report_of(solver, replay, s->record.rule, &f->report);

    status = status == MS_OK ? moments_of(solver, &f->report, replay, &f->moments) : status;
    status = status == MS_OK ? shade(f) : status;
    if (status == MS_OK && s->row.outcome == ENDED_WON && listed_sets_times(&s->row)) {
        status = place_among_wins(s, f);
    }
    if (status == MS_OK && f->has_second) {
        status = splits_of_replay(replay, &f->own_splits);
        status = status == MS_OK ? splits_of_replay(&s->second.replay, &f->second_splits) : status;
    }
    if (status == MS_OK && replay->event_count > 0) {
        trace_curves(f, (float)max_int(1, replay->events[replay->event_count - 1].time_ms));
    }
    return status;
}

static void finish(task *t)
{
    seeking *s = (seeking *)t;

    s->take(t->owner, t->status == MS_OK ? s->found : NULL, t->status);
    s->found = t->status == MS_OK ? NULL : s->found;
}

static void release(task *t)
{
    seeking *s = (seeking *)t;

    findings_free(s->found);
    record_free(&s->record);
    record_free(&s->second);
    game_index_release(s->index);
}

static bool went_further(const listed_game *game, const listed_game *other)
{
    return other == NULL || game->solved_bbbv > other->solved_bbbv ||
           (game->solved_bbbv == other->solved_bbbv && game->time_ms < other->time_ms);
}

/* Both must have got through a quarter of the same work. */
static void load_second(app *a, seeking *s)
{
    const listed_game *own = &s->row;
    const listed_game *best = NULL;
    int count = 0;

    for (const listed_game *game = game_index_rows(s->index, &count); count > 0; game++, count--) {
        if (game->board == own->board && game->id != own->id && game->bbbv == own->bbbv &&
            game->file_bytes > 0 && listed_is_shown(game) && went_further(game, best)) {
            best = game;
        }
    }
    if (best != NULL &&
        SPLIT_QUARTERS * min_int(best->solved_bbbv, own->solved_bbbv) >= own->bbbv &&
        library_load_game(app_library(a), best->id, &s->second) == MS_OK) {
        s->found->has_second = true;
        s->found->second = *best;
        s->found->second.player = s->found->second_player;
        name_copy(s->found->second_player, MS_NAME_BYTES, best->player);
    }
}

void findings_seek(app *a, const game_record *record, const listed_game *row, findings_taker take,
                   void *owner, task **handle)
{
    static const task_kind kind = {TASK_INSTANT, run, finish, release};
    seeking *s = task_create(&kind, sizeof *s, owner);

    if (s == NULL || (s->found = calloc(1, sizeof *s->found)) == NULL ||
        record_copy(&s->record, record) != MS_OK) {
        task_destroy((task *)s);
        take(owner, NULL, MS_NO_MEMORY);
        return;
    }
    s->take = take;
    s->row = *row;
    s->index = game_index_hold(library_index(app_library(a)));
    load_second(a, s);
    start_task(a, s, handle);
}
