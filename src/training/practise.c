#include "training/practise.h"

#include "generator/stall.h"
#include "training/course/lesson.h"

enum { COSTLIEST = 3 };

typedef struct {
    practise_item items[PRACTISE_MOST_PUZZLES];
    int urgencies[PRACTISE_MOST_PUZZLES];
    int count;
} shortlist;

/* Keeps the most urgent; among equals, the first offered. */
static void offer(shortlist *list, practise_item item, int urgency)
{
    int at = list->count;

    list->count += list->count < PRACTISE_MOST_PUZZLES;
    for (; at > 0 && list->urgencies[at - 1] < urgency; at--) {
        if (at < PRACTISE_MOST_PUZZLES) {
            list->items[at] = list->items[at - 1];
            list->urgencies[at] = list->urgencies[at - 1];
        }
    }
    if (at < PRACTISE_MOST_PUZZLES) {
        list->items[at] = item;
        list->urgencies[at] = urgency;
    }
}

static int list_due(const practise_sources *sources, shortlist *list)
{
    int due = 0;

    for (int i = 0; i < sources->game_count; i++) {
        const practise_game *game = &sources->games[i];
        for (int m = 0; m < game->digest->moment_count; m++) {
            const digest_moment moment = game->digest->moments[m];
            const puzzle_id id = {game->id, moment.event_index};
            const schedule_card card = progress_card(sources->log, id);
            const int overdue = schedule_overdue(card, sources->today);
            const ms_pattern pattern =
                stall_can_ask_for(moment.pattern) ? moment.pattern : MS_PATTERN_NONE;
            if (overdue >= 0) {
                due++;
                offer(list, (practise_item){true, id, moment, pattern, 0, true},
                      card.box == 0 ? -1 : overdue);
            }
        }
    }
    return due;
}

static int list_weak_spots(const profile *p, ms_pattern *patterns)
{
    int count = 0;

    for (int i = 0; p != NULL && i < p->pattern_count && count < COSTLIEST; i++) {
        const profile_pattern *figures = &p->patterns[p->by_cost[i]];
        if (stall_can_ask_for(p->by_cost[i]) &&
            (figures->cost_s_per_game > 0 || figures->missed > 0)) {
            patterns[count++] = p->by_cost[i];
        }
    }
    return count;
}

static int list_stand_ins(const practise_sources *sources, ms_pattern *patterns)
{
    enum { BASICS = 4 };
    static const ms_pattern basics[BASICS] = {MS_PATTERN_ALL_MINES, MS_PATTERN_ALL_SAFE,
                                              MS_PATTERN_1_1, MS_PATTERN_1_2};
    int count = 0;

    for (int i = lesson_count() - 1; i >= 0 && count < PRACTISE_ITEMS; i--) {
        const lesson *l = lesson_at(i);
        if (l->topic < MS_PATTERN_COUNT && lesson_is_done(sources->log, i)) {
            patterns[count++] = (ms_pattern)l->topic;
        }
    }
    if (count == 0 && sources->game_count > 0) {
        patterns[count++] = MS_PATTERN_NONE;
    }
    for (const bool newcomer = count == 0; newcomer && count < BASICS; count++) {
        patterns[count] = basics[count];
    }
    return count;
}

practise_plan practise_choose(const practise_sources *sources, uint64_t seed)
{
    ms_random random = ms_random_from_seed(seed);
    ms_pattern patterns[PRACTISE_ITEMS];
    const int weak_spots = list_weak_spots(sources->profile, patterns);
    const int pattern_count = weak_spots > 0 ? weak_spots : list_stand_ins(sources, patterns);
    shortlist due = {0};
    practise_plan plan = {.due = list_due(sources, &due)};
    int drills = 0;

    for (int i = 0; i < PRACTISE_ITEMS; i++) {
        if (i % 2 == 0 && i / 2 < due.count) {
            plan.items[i] = due.items[i / 2];
        } else {
            plan.items[i].pattern = patterns[drills++ % pattern_count];
            plan.items[i].is_weak_spot = weak_spots > 0;
        }
        plan.items[i].seed = ms_random_next(&random);
    }
    return plan;
}
