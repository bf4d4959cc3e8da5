#include "app/learn/weak_spots.h"

#include "app/core/services.h"
#include "app/learn/logbook.h"
#include "library/digests.h"
#include "library/id_map.h"

#include <stdlib.h>

/* Older games count only if a puzzle of theirs is still on the schedule. The very latest are
 * analysed here if they have no digest yet, as just after they end. */
enum { RECENT_GAMES = 200, MOST_GAMES = 1000, LATEST_GAMES = 3 };

typedef struct {
    task base;
    plan_taker take;
    progress_log log;
    int today;
    uint64_t seed;
    int count;
    practise_game games[MOST_GAMES];
    digest digests[MOST_GAMES];
    game_record unanalysed[LATEST_GAMES]; /* by place in `games`; or zeroed */
    practise_plan plan;
} planning;

static ms_status run(task *t, ms_solver *solver)
{
    planning *p = (planning *)t;
    const int recent_count = min_int(p->count, RECENT_GAMES);
    const digest *recent[RECENT_GAMES];
    profile skills;
    ms_status status = MS_OK;

    for (int i = 0; i < recent_count && status == MS_OK; i++) {
        recent[i] = &p->digests[i];
        if (i < LATEST_GAMES && p->unanalysed[i].dealt) {
            status = digest_of(solver, &p->unanalysed[i].replay, &p->digests[i]);
        }
    }
    status = status == MS_OK ? profile_of(recent, recent_count, &skills) : status;
    if (status == MS_OK) {
        p->plan = practise_choose(
            &(practise_sources){p->games, p->count, &skills, &p->log, p->today}, p->seed);
    }
    return status;
}

static void finish(task *t)
{
    ((planning *)t)->take(t->owner, t->status, &((planning *)t)->plan);
}

static void release(task *t)
{
    planning *p = (planning *)t;

    progress_log_free(&p->log);
    for (int i = 0; i < LATEST_GAMES; i++) {
        record_free(&p->unanalysed[i]);
    }
}

static void take_games(planning *p, library *lib, const game_index *index,
                       const digest_table *digests)
{
    id_map scheduled = {0};
    int row_count = 0;
    const listed_game *rows = game_index_rows(index, &row_count);

    for (int i = 0; i < p->log.count; i++) {
        if (p->log.entries[i].kind == PROGRESS_PUZZLE) {
            (void)id_map_put(&scheduled, p->log.entries[i].puzzle.id.game_id, 0);
        }
    }
    for (int i = row_count - 1, seen = 0; i >= 0 && p->count < MOST_GAMES; i--) {
        const listed_game *row = &rows[i];
        if (row->deleted || row->origin == ORIGIN_IMPORTED ||
            (p->count >= RECENT_GAMES && id_map_get(&scheduled, row->id) < 0)) {
            continue;
        }
        if (digests_find(digests, row, &p->digests[p->count]) ||
            (seen < LATEST_GAMES &&
             library_load_game(lib, row->id, &p->unanalysed[p->count]) == MS_OK)) {
            p->games[p->count] = (practise_game){row->id, &p->digests[p->count]};
            p->count++;
        }
        seen++;
    }
    id_map_free(&scheduled);
}

void weak_spots_plan(app *a, plan_taker take, void *owner, task **handle)
{
    static const task_kind kind = {TASK_AWAITED, run, finish, release};
    planning *p = task_create(&kind, sizeof *p, owner);
    game_index *index = game_index_open(a->library);
    digest_table *digests = digests_open(a->library);

    if (p != NULL) {
        p->take = take;
        p->today = local_day(a);
        p->seed = app_fresh_seed(a);
        logbook_read(a, &p->log);
    }
    if (p != NULL && index != NULL && digests != NULL) {
        (void)game_index_refresh(index);
        (void)digests_refresh(digests);
        take_games(p, a->library, index, digests);
    }
    digests_close(digests);
    game_index_close(index);
    start_task(a, p, handle);
}
