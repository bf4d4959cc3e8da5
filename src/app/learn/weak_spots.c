#include "app/learn/weak_spots.h"

#include "app/care/logbook.h"
#include "app/core/services.h"
#include "library/id_map.h"
#include "library/index/habits.h"

/* Older games count only if a puzzle of theirs has been asked. */
enum { RECENT_GAMES = 200, MOST_GAMES = 1000 };

typedef struct {
    task base;
    plan_taker take;
    const game_index *index;
    game_record last_game; /* which may have ended too lately to have a digest; or zeroed */
    progress_log log;
    int today;
    uint64_t seed;
    int count;
    practise_game games[MOST_GAMES];
    digest digests[MOST_GAMES];
    practise_plan plan;
} planning;

static ms_status find_games(planning *p, ms_solver *solver)
{
    const game_filter own = {.groups = ~(1U << GROUP_OTHERS | 1U << GROUP_IMPORTED_UNRANKED)};
    id_map asked = {0};
    game_selection games = {0};
    bool fits = selection_make(p->index, &own, COLUMN_DATE, true, &games) == MS_OK;

    for (int i = 0; i < p->log.count && fits; i++) {
        const progress_entry *entry = &p->log.entries[i];
        fits = entry->kind != PROGRESS_PUZZLE || id_map_put(&asked, entry->puzzle.id.game_id, 0);
    }
    for (int i = 0; i < games.count && p->count < MOST_GAMES; i++) {
        const listed_game *row = games.games[i];
        digest *summary = &p->digests[p->count];
        if (p->count >= RECENT_GAMES && id_map_get(&asked, row->id) < 0) {
            continue;
        }
        if (game_index_digest(p->index, row, summary) ||
            (p->last_game.dealt && row->id == p->last_game.id &&
             digest_of(solver, &p->last_game.replay, p->last_game.rule, summary) == MS_OK)) {
            p->games[p->count++] = (practise_game){row->id, summary};
        }
    }
    selection_free(&games);
    id_map_free(&asked);
    return fits ? MS_OK : MS_NO_MEMORY;
}

/* The profile that Progress opens with; or while that names no pattern, that of any latest games.
 */
static ms_status find_skills(const planning *p, profile *skills)
{
    const digest *recent[RECENT_GAMES];
    ms_size size;
    game_selection games = {0};
    ms_status status = habits_select_most_played(p->index, &size, &games);

    status = status == MS_OK ? habits_profile(p->index, games, skills) : status;
    selection_free(&games);
    if (status != MS_OK || profile_costliest(skills) != MS_PATTERN_NONE) {
        return status;
    }
    for (int i = 0; i < min_int(p->count, RECENT_GAMES); i++) {
        recent[i] = &p->digests[i];
    }
    return profile_of(recent, min_int(p->count, RECENT_GAMES), skills);
}

static ms_status run(task *t, ms_solver *solver)
{
    planning *p = (planning *)t;
    profile skills;
    ms_status status = find_games(p, solver);

    status = status == MS_OK ? find_skills(p, &skills) : status;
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

    game_index_release(p->index);
    record_free(&p->last_game);
    progress_log_free(&p->log);
}

void weak_spots_plan(app *a, plan_taker take, void *owner, task **handle)
{
    static const task_kind kind = {TASK_AWAITED, run, finish, release};
    planning *p = task_create(&kind, sizeof *p, owner);

    if (p != NULL) {
        p->take = take;
        p->today = app_local_day(a);
        p->seed = app_fresh_seed(a);
        logbook_read(a, &p->log);
        p->index = game_index_hold(library_index(app_library(a)));
        (void)library_load_last_game(app_library(a), &p->last_game);
    }
    start_task(a, p, handle);
}
