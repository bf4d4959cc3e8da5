#include "app/insight/report_page.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/insight/report_scene.h"
#include "app/insight/usual.h"
#include "app/play/games.h"
#include "app/watch/latest.h"
#include "app/watch/watch.h"
#include "library/index/selection.h"
#include "text/errors.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A game with no real pause gets no dark cell. */
enum { LEAST_FULL_HEAT_MS = 1500 };

typedef struct {
    task base;
    ms_replay replay;
    uint64_t id;
    bool is_own;
    const game_index *index;
    report report;
    usual_play usual;
} report_task;

/* Only what a cell took beyond the game's own pace shades it. */
static void shade(report_page *p)
{
    const report *r = &p->report;
    const int cells = ms_cell_count(p->record.replay.layout.size);
    const int32_t pace_ms = r->easy.count >= FEWEST_EASY_MOVES ? r->easy.median_ms : 0;
    int32_t full_ms = LEAST_FULL_HEAT_MS;

    for (int cell = 0; cell < cells; cell++) {
        full_ms = max_int(full_ms, r->hesitation_ms[cell] - pace_ms);
    }
    for (int cell = 0; cell < cells; cell++) {
        const double beyond_ms = max_int(0, r->hesitation_ms[cell] - pace_ms);
        p->heat[cell] = (uint8_t)(MAX_HEAT * pow(beyond_ms / full_ms, 0.7));
    }
}

static void trace_pace(report_page *p)
{
    const report *r = &p->report;
    const float seconds = (float)r->metrics.time_ms / 1000;
    const int steps = r->metrics.time_ms > 0 ? min_int(r->move_count, CURVE_POINTS / 2) : 0;

    /* In steps, so that a wait shows as a flat stretch. */
    for (int i = 0; i < steps; i++) {
        const int move = (int)((int64_t)i * (r->move_count - 1) / max_int(1, steps - 1));
        const float at = (float)r->moves[move].time_ms / 1000;
        p->curve[p->curve_count++] =
            (vec){at, move > 0 ? (float)r->moves[move - 1].solved_bbbv : 0};
        p->curve[p->curve_count++] = (vec){at, (float)r->moves[move].solved_bbbv};
    }
    if (p->usual.speed > 0) {
        const float speed = (float)p->usual.speed;
        const float until = fminf(seconds, (float)r->metrics.measures.bbbv / speed);
        p->usual_line[1] = (vec){until, until * speed};
    }
}

static ms_status run_analysis(task *t, ms_solver *solver)
{
    report_task *r = (report_task *)t;

    if (r->is_own) {
        r->usual = usual_beside(r->index, r->id, r->replay.layout.size);
    }
    return report_of(solver, &r->replay, &r->report);
}

static void finish_analysis(task *t)
{
    report_page *p = t->owner;
    app *a = p->base.app;

    if (t->status == MS_OK) {
        p->heat = calloc((size_t)ms_cell_count(p->record.replay.layout.size), 1);
    }
    if (p->heat == NULL) {
        p->failure = t->status != MS_OK ? t->status : MS_NO_MEMORY;
        announce(a, explain_status(app_language(a), p->failure).text);
        return;
    }
    p->report = ((report_task *)t)->report;
    ((report_task *)t)->report = (report){0};
    p->usual = ((report_task *)t)->usual;
    shade(p);
    trace_pace(p);
    if (p->report.slowest_count > 0) {
        p->base.cursor = p->report.moves[p->report.slowest[0]].cell;
    }
}

static void release_analysis(task *t)
{
    ms_replay_free(&((report_task *)t)->replay);
    report_free(&((report_task *)t)->report);
    game_index_release(((report_task *)t)->index);
}

/* A file that was only opened is the player's own if it has their name, or none. */
static bool is_own_game(const app *a, const game_record *record)
{
    const listed_game *row = game_index_row(library_index(app_library(a)), record->id);
    const char *player = record->replay.player;

    return row != NULL ? group_of(row) != GROUP_OTHERS
                       : player[0] == '\0' || strcmp(player, app_settings(a)->name) == 0;
}

static void start_analysis(report_page *p)
{
    static const task_kind kind = {TASK_INSTANT, run_analysis, finish_analysis, release_analysis};
    report_task *r = task_create(&kind, sizeof *r, p);

    if (r == NULL || ms_replay_copy(&r->replay, &p->record.replay) != MS_OK) {
        task_destroy((task *)r);
        p->failure = MS_NO_MEMORY;
        return;
    }
    r->id = p->record.id;
    r->is_own = p->is_own = is_own_game(p->base.app, &p->record);
    r->index = game_index_hold(library_index(app_library(p->base.app)));
    start_task(p->base.app, r, &p->analysis);
}

static void show_move(activity *self, const report_move *move)
{
    const report_page *p = (const report_page *)self;
    game_record copy;

    if (move == NULL) {
        announce(self->app, TR(app_language(self->app), "No move was made here."));
    } else if (record_copy(&copy, &p->record) != MS_OK) {
        notify_failure(self->app, MS_NO_MEMORY);
    } else {
        const report_move chosen = *move;
        app *a = self->app;
        const phrase words = report_name_wait(app_language(a), move, move->wait_ms);
        activity *replay = watch_open(a, &copy);
        if (replay != NULL) {
            watch_point_at_move(replay, chosen.event_index, chosen.cell);
            remark(a, words.text);
        }
    }
}

static void show_cell(activity *self, int cell)
{
    show_move(self, report_move_on(&((const report_page *)self)->report, cell));
}

static void show_moment(activity *self, int place)
{
    const report *r = &((const report_page *)self)->report;
    show_move(self, &r->moves[r->slowest[place]]);
}

static void describe(const activity *self, scene *out)
{
    report_describe((const report_page *)self, show_cell, show_moment, out);
}

static shown_board board_of(const activity *self)
{
    const report_page *p = (const report_page *)self;
    return shown_record(&p->record, &p->end.game.view, p->end.game.first_cell, p->end.game.phase);
}

static void leave(activity *self)
{
    report_page *p = (report_page *)self;

    task_cancel(&p->analysis);
    free(p->heat);
    report_free(&p->report);
    ms_game_free(&p->end.game);
    record_free(&p->record);
}

activity *report_open(app *a, game_record *record)
{
    static const activity_kind kind = {SCREEN_PAGE, ACTION_LIBRARY, .describe = describe,
                                       .board = board_of, .leave = leave};
    report_page *p = activity_create(a, &kind, sizeof *p);

    if (p == NULL) {
        record_free(record);
        return NULL;
    }
    p->record = *record;
    *record = (game_record){0};
    if (ms_replay_begin(&p->record.replay, &p->end) != MS_OK) {
        activity_destroy(&p->base);
        notify_failure(a, MS_NO_MEMORY);
        return NULL;
    }
    ms_replay_seek(&p->record.replay, p->record.replay.event_count, &p->end);
    stack_push(&p->base);
    games_note_mines_shown(a, &p->record.replay.layout);
    start_analysis(p);
    return &p->base;
}

static void report_latest(app *a)
{
    game_record record;

    if (latest_load(a, &record)) {
        report_open(a, &record);
    }
}

const action_handler show_report = {
    .run = report_latest, .enabled = latest_exists, .is_of_a_game = true};
