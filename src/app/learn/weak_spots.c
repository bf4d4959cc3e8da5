#include "app/learn/weak_spots.h"

#include "app/core/services.h"
#include "app/learn/logbook.h"
#include "library/digests.h"
#include "library/id_map.h"
#include "library/snapshot.h"

/* Older games count only if a puzzle of theirs has been asked. */
enum { RECENT_GAMES = 200, MOST_GAMES = 1000 };

typedef struct {
    task base;
    plan_taker take;
    snapshot kept;
    game_record last_game; /* which may have ended too lately to have a digest; or zeroed */
    progress_log log;
    int today;
    uint64_t seed;
    int count;
    practise_game games[MOST_GAMES];
    digest digests[MOST_GAMES];
    practise_plan plan;
} planning;

static ms_status take_games(planning *p, ms_solver *solver, const game_index *index,
                            const digest_table *digests)
{
    id_map asked = {0};
    int row_count = 0;
    const listed_game *rows = game_index_rows(index, &row_count);
    bool fits = true;

    for (int i = 0; i < p->log.count && fits; i++) {
        const progress_entry *entry = &p->log.entries[i];
        fits = entry->kind != PROGRESS_PUZZLE || id_map_put(&asked, entry->puzzle.id.game_id, 0);
    }
    for (int i = row_count - 1; i >= 0 && p->count < MOST_GAMES; i--) {
        const listed_game *row = &rows[i];
        digest *summary = &p->digests[p->count];
        if (row->deleted || row->origin == ORIGIN_IMPORTED ||
            (p->count >= RECENT_GAMES && id_map_get(&asked, row->id) < 0)) {
            continue;
        }
        if (digests_find(digests, row, summary) ||
            (p->last_game.dealt && row->id == p->last_game.id &&
             digest_of(solver, &p->last_game.replay, summary) == MS_OK)) {
            p->games[p->count++] = (practise_game){row->id, summary};
        }
    }
    id_map_free(&asked);
    return fits ? MS_OK : MS_NO_MEMORY;
}

static ms_status find_games(planning *p, ms_solver *solver)
{
    game_index *index = game_index_open(&p->kept.copy);
    digest_table *digests = digests_open(&p->kept.copy);
    ms_status status = index != NULL && digests != NULL ? game_index_refresh(index) : MS_NO_MEMORY;

    status = status == MS_OK ? digests_refresh(digests) : status;
    status = status == MS_OK ? take_games(p, solver, index, digests) : status;
    digests_close(digests);
    game_index_close(index);
    snapshot_free(&p->kept);
    return status;
}

static ms_status run(task *t, ms_solver *solver)
{
    planning *p = (planning *)t;
    ms_status status = find_games(p, solver);
    const int recent_count = min_int(p->count, RECENT_GAMES);
    const digest *recent[RECENT_GAMES];
    profile skills;

    for (int i = 0; i < recent_count; i++) {
        recent[i] = &p->digests[i];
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

    snapshot_free(&p->kept);
    record_free(&p->last_game);
    progress_log_free(&p->log);
}

void weak_spots_plan(app *a, plan_taker take, void *owner, task **handle)
{
    static const task_kind kind = {TASK_AWAITED, run, finish, release};
    planning *p = task_create(&kind, sizeof *p, owner);

    if (p != NULL) {
        p->take = take;
        p->today = local_day(a);
        p->seed = app_fresh_seed(a);
        logbook_read(a, &p->log);
        if (snapshot_take(&p->kept, a->library) != MS_OK) {
            snapshot_free(&p->kept);
        }
        (void)library_load_last_game(a->library, &p->last_game);
    }
    start_task(a, p, handle);
}
