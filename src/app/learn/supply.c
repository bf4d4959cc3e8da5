#include "app/learn/supply.h"

#include "app/core/services.h"
#include "app/learn/weak_spots.h"
#include "training/drill.h"
#include "training/puzzle.h"

#include <string.h>

enum { DRILLS_AT_ONCE = 4 };

_Static_assert(2 * DRILLS_AT_ONCE <= PRACTISE_ITEMS, "a batch fits behind the one before it");

typedef struct {
    task base;
    supplied made[PRACTISE_ITEMS];
    game_record games[PRACTISE_ITEMS]; /* of the items that are `from_game` */
    int count;
    int topic;
    bool without_flags; /* for Practise, whose topic does not say */
} batch;

static ms_status run_batch(task *t, ms_solver *solver)
{
    batch *b = (batch *)t;
    ms_status status = MS_OK;

    for (int i = 0; i < b->count && status == MS_OK; i++) {
        supplied *one = &b->made[i];
        one->from_game =
            one->from_game && puzzle_make(solver, &b->games[i].replay, one->item.moment,
                                          one->item.seed, &one->exercise) == MS_OK;
        if (one->from_game && b->without_flags &&
            puzzle_drop_flags(solver, &one->exercise) != MS_OK) {
            exercise_free(&one->exercise);
            one->from_game = false;
        }
        if (!one->from_game) {
            const int topic = b->topic == TOPIC_PRACTISE ? (int)one->item.pattern : b->topic;
            status = topic_make(solver, b->without_flags ? topic_without_flags(topic) : topic,
                                DRILL_SIDE, one->item.seed, &one->exercise);
        }
    }
    return status;
}

static void fail(supply *s, ms_status status)
{
    s->failed = true;
    notify_failure(s->app, status);
}

static void finish_batch(task *t)
{
    batch *b = (batch *)t;
    supply *s = t->owner;

    if (t->status != MS_OK) {
        fail(s, t->status);
        return;
    }
    for (int i = 0; i < b->count; i++) {
        s->ready[s->ready_count++] = b->made[i];
        b->made[i].exercise = (exercise){0};
    }
}

static void release_batch(task *t)
{
    for (int i = 0; i < PRACTISE_ITEMS; i++) {
        exercise_free(&((batch *)t)->made[i].exercise);
        record_free(&((batch *)t)->games[i]);
    }
}

static void order(supply *s, const practise_item *items, int count)
{
    static const task_kind kind = {TASK_AWAITED, run_batch, finish_batch, release_batch};
    batch *b = task_create(&kind, sizeof *b, s);

    for (; b != NULL && b->count < count; b->count++) {
        const practise_item *asked = &items[b->count];
        b->made[b->count].item = *asked;
        b->made[b->count].from_game =
            asked->is_puzzle &&
            library_load_game(app_library(s->app), asked->id.game_id, &b->games[b->count]) == MS_OK;
    }
    if (b != NULL) {
        b->topic = s->topic;
        b->without_flags =
            s->topic == TOPIC_PRACTISE && app_setting(s->app, SETTING_DRILLS_WITHOUT_FLAGS);
    }
    s->failed = b == NULL;
    start_task(s->app, b, &s->making);
}

static void order_drills(supply *s)
{
    practise_item items[DRILLS_AT_ONCE];

    for (int i = 0; i < DRILLS_AT_ONCE; i++) {
        items[i] = (practise_item){.seed = app_fresh_seed(s->app)};
    }
    order(s, items, DRILLS_AT_ONCE);
}

static void order_plan(void *owner, ms_status status, const practise_plan *plan)
{
    if (status == MS_OK) {
        order(owner, plan->items, PRACTISE_ITEMS);
    } else {
        fail(owner, status);
    }
}

void supply_start(supply *s, app *a, int topic)
{
    s->app = a;
    s->topic = topic;
    if (topic == TOPIC_PRACTISE) {
        weak_spots_plan(a, order_plan, s, &s->making);
    } else {
        order_drills(s);
    }
}

bool supply_take(supply *s, supplied *next)
{
    if (s->ready_count == 0) {
        return false;
    }
    *next = s->ready[0];
    memmove(s->ready, s->ready + 1, (size_t)--s->ready_count * sizeof *s->ready);
    if (s->topic != TOPIC_PRACTISE && s->making == NULL && s->ready_count <= DRILLS_AT_ONCE) {
        order_drills(s);
    }
    return true;
}

void supply_free(supply *s)
{
    task_cancel(&s->making);
    while (s->ready_count > 0) {
        exercise_free(&s->ready[--s->ready_count].exercise);
    }
}
