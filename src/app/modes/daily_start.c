#include "app/modes/daily_start.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/play/games.h"
#include "app/play/play.h"
#include "library/daily_results.h"
#include "training/daily.h"

enum { MAX_GAMES_PASSED = 256 };

typedef struct {
    task base;
    int day;
    ms_level level;
    ms_layout mines;
    int start_cell;
} daily_deal;

static ms_status run_deal(task *t, ms_solver *solver)
{
    daily_deal *d = (daily_deal *)t;
    return daily_board(solver, d->day, d->level, &d->mines, &d->start_cell);
}

/* Only the first try, on mines that were never seen here, can earn the star. */
static bool make_record(app *a, int day, const ms_layout *mines, int start_cell,
                        game_record *record)
{
    const ms_level level = daily_level_of(day, mines->size);

    if (!games_known_record(a, mines, start_cell, ORIGIN_DAILY, record)) {
        return false;
    }
    record->day = day;
    record->rule = MS_RULE_NO_GUESS;
    record->rule_unknown = false;
    record->logic = daily_kind_of(day, level).logic;
    record->replay.started_at_s = app_wall_time(a).unix_s;
    const game_index *index = library_index(app_library(a));
    if (daily_result_of(index, day, level).state != DAILY_UNTRIED) {
        games_note_mines_shown(a, mines);
    } else if (!daily_board_is_known(index, mines, record->id)) {
        record->standing = STANDING_RANKED;
    }
    return true;
}

static void finish_deal(task *t)
{
    const daily_deal *d = (const daily_deal *)t;
    app *a = t->owner;
    game_record record;

    if (t->status != MS_OK) {
        notify_failure(a, t->status);
    } else if (make_record(a, d->day, &d->mines, d->start_cell, &record)) {
        const bool seen =
            record.standing != STANDING_RANKED &&
            daily_result_of(library_index(app_library(a)), d->day, d->level).state == DAILY_UNTRIED;
        game *g = games_push(a, &record);
        if (g != NULL) {
            g->base.cursor = d->start_cell;
        }
        if (g != NULL && seen) {
            remark(a, TR(app_language(a),
                         "This board was opened or imported before, so a win counts as helped."));
        }
    }
}

static void release_deal(task *t)
{
    ms_layout_free(&((daily_deal *)t)->mines);
}

void daily_start(app *a, int day, ms_level level, task **handle)
{
    static const task_kind kind = {TASK_INSTANT, run_deal, finish_deal, release_deal};
    daily_deal *d = task_create(&kind, sizeof *d, a);

    if (d != NULL) {
        d->day = day;
        d->level = level;
    }
    start_task(a, d, handle);
}

void daily_start_again(game *g)
{
    app *a = g->base.app;
    const game_record *ended = match_record(g->match);
    game_record record;
    game *next = make_record(a, ended->day, &ended->replay.layout, ended->start_cell, &record)
                     ? play_create(a, match_open(&record))
                     : NULL;

    if (next != NULL) {
        stack_replace(&next->base, stack_depth(a) - 1);
        next->base.cursor = match_record(next->match)->start_cell;
        announce(a, TR(app_language(a), "Start at the marked cell."));
    }
}

typedef struct {
    int day;
    ms_level level;
    daily_result result;
} wanted_try;

static bool is_wanted(const match *m, const wanted_try *wanted)
{
    const game_record *record = match_record(m);

    if (wanted->result.state == DAILY_UNDER_WAY) {
        return record->id == wanted->result.id;
    }
    return mode_of(record->origin)->one_try && record->day == wanted->day &&
           daily_level_of(record->day, record->replay.layout.size) == wanted->level &&
           match_is_unfinished(m);
}

/* The library hands out unfinished games newest first, so the newer ones are held meanwhile. */
static match *resume(app *a, const wanted_try *wanted)
{
    match *passed[MAX_GAMES_PASSED];
    match *m = library_resume(app_library(a));
    int count = 0;

    while (m != NULL && !is_wanted(m, wanted)) {
        passed[count++] = m;
        m = count < MAX_GAMES_PASSED ? library_resume(app_library(a)) : NULL;
    }
    while (count-- > 0) {
        library_put_aside(app_library(a), passed[count], app_now_ms(a));
        match_close(passed[count]);
    }
    return m;
}

bool daily_continue(app *a, int day, ms_level level)
{
    const wanted_try wanted = {day, level,
                               daily_result_of(library_index(app_library(a)), day, level)};

    for (int depth = 1; depth <= stack_depth(a); depth++) {
        const game *open = play_of(stack_at(a, depth - 1));
        if (open != NULL && is_wanted(open->match, &wanted)) {
            stack_return(a, depth);
            return true;
        }
    }
    match *m = resume(a, &wanted);
    game *g = m != NULL ? play_create(a, m) : NULL;
    if (g != NULL) {
        stack_push(&g->base);
    }
    return g != NULL;
}
