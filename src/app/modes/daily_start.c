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
    ms_layout mines;
    int start_cell;
} daily_deal;

static ms_status run_deal(task *t, ms_solver *solver)
{
    daily_deal *d = (daily_deal *)t;
    return daily_board(solver, d->day, &d->mines, &d->start_cell);
}

static void finish_deal(task *t)
{
    const daily_deal *d = (const daily_deal *)t;
    app *a = t->owner;
    game_record record;

    if (t->status != MS_OK) {
        notify_failure(a, t->status);
    } else if (games_known_record(a, &d->mines, d->start_cell, ORIGIN_DAILY, &record)) {
        record.day = d->day;
        record.rule = MS_RULE_NO_GUESS;
        record.rule_unknown = false;
        record.logic = daily_kind_of(d->day).logic;
        record.replay.started_at_s = app_wall_time(a).unix_s;
        const game_index *index = library_index(app_library(a));
        const bool untried = daily_result_of(index, d->day).state == DAILY_UNTRIED;
        const bool seen = daily_board_is_known(index, &d->mines, record.id);
        record.standing = untried && !seen ? STANDING_RANKED : STANDING_KNOWN_BOARD;
        if (!untried) {
            games_note_mines_shown(a, &d->mines);
        }
        game *g = games_push(a, &record);
        if (g != NULL) {
            g->base.cursor = d->start_cell;
        }
        if (g != NULL && untried && seen) {
            remark(a, TR(app_language(a),
                         "This board was opened or imported before, so a win counts as helped."));
        }
    }
}

static void release_deal(task *t)
{
    ms_layout_free(&((daily_deal *)t)->mines);
}

void daily_start(app *a, int day, task **handle)
{
    static const task_kind kind = {TASK_INSTANT, run_deal, finish_deal, release_deal};
    daily_deal *d = task_create(&kind, sizeof *d, a);

    if (d != NULL) {
        d->day = day;
    }
    start_task(a, d, handle);
}

/* The library hands out unfinished games newest first, so the newer ones are held meanwhile. */
static match *resume_by_id(app *a, uint64_t id)
{
    match *passed[MAX_GAMES_PASSED];
    match *m = library_resume(app_library(a));
    int count = 0;

    while (m != NULL && match_record(m)->id != id) {
        passed[count++] = m;
        m = count < MAX_GAMES_PASSED ? library_resume(app_library(a)) : NULL;
    }
    while (count-- > 0) {
        library_put_aside(app_library(a), passed[count], app_now_ms(a));
        match_close(passed[count]);
    }
    return m;
}

bool daily_continue(app *a, uint64_t id)
{
    for (int depth = 1; depth <= stack_depth(a); depth++) {
        const game *open = play_of(stack_at(a, depth - 1));
        if (open != NULL && match_record(open->match)->id == id) {
            stack_return(a, depth);
            return true;
        }
    }
    match *m = resume_by_id(a, id);
    game *g = m != NULL ? play_create(a, m) : NULL;
    if (g != NULL) {
        stack_push(&g->base);
    }
    return g != NULL;
}
