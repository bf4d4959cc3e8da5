#include "training/course/next_step.h"

#include "formats/calendar.h"
#include "training/ladder.h"

enum { LEVEL_GAMES = 10, LEVEL_WINS = 3 };

static bool is_of_today(const learner *who, const watched_game *game)
{
    return calendar_local_day(game->row.ended_at_s, game->row.utc_offset_min) == who->today;
}

static const progress_entry *latest_training_today(const learner *who)
{
    const progress_entry *last = who->log.count > 0 ? &who->log.entries[who->log.count - 1] : NULL;
    return last != NULL && last->day == who->today ? last : NULL;
}

/* The game that is the last thing that they did today, or NULL. */
static const watched_game *game_just_played(const learner *who)
{
    const progress_entry *trained = latest_training_today(who);

    return who->game_count > 0 && !who->played_since && is_of_today(who, &who->games[0]) &&
                   (trained == NULL || who->games[0].row.ended_at_s >= trained->at_s)
               ? &who->games[0]
               : NULL;
}

static next_step first_steps(const learner *who)
{
    const bool begun_elsewhere = progress_has(&who->log, PROGRESS_LESSON_DONE) ||
                                 progress_has(&who->log, PROGRESS_PLACEMENT) ||
                                 who->levels_won != 0;

    return (next_step){.kind = who->is_new && !begun_elsewhere ? NEXT_FIRST_STEPS : NEXT_UNKNOWN};
}

static next_step other_rules(const learner *who)
{
    const watched_game *last = game_just_played(who);
    const bool tossed = last != NULL && last->digest.lost_to_toss && who->has_guesses;

    return (next_step){.kind = tossed ? NEXT_RULES : NEXT_UNKNOWN};
}

static next_step next_level(const learner *who)
{
    const watched_game *last = game_just_played(who);
    const ms_level level = last != NULL ? ms_level_of(last->row.size) : MS_CUSTOM;
    next_step step = {.level = level + 1};

    if (level >= MS_EXPERT || last->row.outcome != ENDED_WON ||
        (who->levels_won & ~(1U << MS_CUSTOM)) >> step.level != 0) {
        return (next_step){0};
    }
    for (int i = 0; i < who->game_count && step.of < LEVEL_GAMES; i++) {
        const listed_game *game = &who->games[i].row;
        if (ms_level_of(game->size) == step.level && mode_of(game->origin)->fresh_deal) {
            return (next_step){0};
        }
        if (ms_level_of(game->size) == level) {
            step.of++;
            step.count += game->outcome == ENDED_WON && game->standing == STANDING_RANKED;
        }
    }
    step.kind = step.count >= LEVEL_WINS && 2 * step.count >= step.of ? NEXT_LEVEL : NEXT_UNKNOWN;
    return step;
}

/* It is offered as a day begins and at its first win; and after any game if a streak is at stake.
 */
static next_step daily_board(const learner *who)
{
    const watched_game *last = game_just_played(who);
    int wins_today = 0;

    for (int i = 0; i < who->game_count && is_of_today(who, &who->games[i]); i++) {
        wins_today += who->games[i].row.outcome == ENDED_WON;
    }
    const bool fits =
        last != NULL ? who->daily_streak > 0 || (last->row.outcome == ENDED_WON && wins_today == 1)
                     : latest_training_today(who) == NULL;
    return (next_step){fits && who->levels_won != 0 && who->daily_waits ? NEXT_DAILY : NEXT_UNKNOWN,
                       .count = who->daily_streak};
}

static bool is_within_reach(const learner *who, int index)
{
    const char *base = lesson_at(index)->builds_on;
    return base == NULL || mastery_is_known(who, lesson_named(base));
}

static next_step lesson_step(const learner *who, int index)
{
    return (next_step){lesson_is_done(&who->log, index) ? NEXT_LESSON_AGAIN : NEXT_LESSON, index,
                       .count = mastery_losses(who, index), .of = mastery_games(who, index)};
}

static next_step costliest_lesson(const learner *who)
{
    next_step best = {0};

    for (int index = 0; index < lesson_count(); index++) {
        const next_step step = lesson_step(who, index);
        if (step.count > best.count &&
            (step.kind == NEXT_LESSON ? is_within_reach(who, index)
                                      : mastery_of(who, index) == MASTERY_SLIPPING)) {
            best = step;
        }
    }
    return best;
}

/* What First Steps or a whole chapter taught today is tried in a game before more is piled on. */
static next_step real_game(const learner *who)
{
    for (int i = who->log.count - 1; i >= 0 && who->log.entries[i].day == who->today; i--) {
        const progress_entry *entry = &who->log.entries[i];
        if (entry->kind != PROGRESS_LESSON_DONE && entry->kind != PROGRESS_FIRST_STEPS_DONE) {
            continue;
        }
        const int index =
            entry->kind == PROGRESS_LESSON_DONE ? lesson_named(entry->lesson) : NO_LESSON;
        const bool ends_a_part =
            index == NO_LESSON || index + 1 == chapter_first_lesson(lesson_at(index)->chapter + 1);
        const bool played = who->game_count > 0 && who->games[0].row.ended_at_s >= entry->at_s;
        return (next_step){.kind = ends_a_part && !played ? NEXT_GAME : NEXT_UNKNOWN};
    }
    return (next_step){0};
}

static next_step lesson_on_clicks(const learner *who)
{
    for (int index = chapter_first_lesson(CHAPTER_FEWER_CLICKS);
         index < chapter_first_lesson(CHAPTER_FEWER_CLICKS + 1); index++) {
        if (who->counts_clicks && !lesson_is_done(&who->log, index)) {
            return lesson_step(who, index);
        }
    }
    return (next_step){0};
}

static next_step placement(const learner *who)
{
    const bool experienced = (who->levels_won & (1U << MS_INTERMEDIATE | 1U << MS_EXPERT)) != 0 ||
                             progress_has(&who->log, PROGRESS_FIRST_STEPS_DECLINED);
    const bool begun = progress_has(&who->log, PROGRESS_LESSON_DONE) ||
                       progress_has(&who->log, PROGRESS_PLACEMENT);

    return (next_step){experienced && !begun ? NEXT_PLACEMENT : NEXT_UNKNOWN,
                       .is_unwelcome = !who->has_played};
}

static next_step course_in_order(const learner *who)
{
    const int index = lesson_first_not_done(&who->log);
    return index != NO_LESSON ? lesson_step(who, index) : (next_step){0};
}

static next_step mistakes(const learner *who)
{
    for (const watched_game *game = who->games; game < who->games + who->game_count; game++) {
        for (int i = 0; i < game->digest.moment_count; i++) {
            const puzzle_id id = {game->row.id, game->digest.moments[i].event_index};
            if (schedule_overdue(progress_card(&who->log, id), who->today) >= 0) {
                return (next_step){.kind = NEXT_MISTAKES};
            }
        }
    }
    return (next_step){0};
}

next_step next_step_of(const learner *who)
{
    static next_step (*const by_urgency[])(const learner *) = {
        first_steps, other_rules,      daily_board, next_level,      costliest_lesson,
        real_game,   lesson_on_clicks, placement,   course_in_order, mistakes};

    for (size_t i = 0; i < sizeof by_urgency / sizeof *by_urgency; i++) {
        const next_step step = by_urgency[i](who);
        if (step.kind != NEXT_UNKNOWN) {
            return step;
        }
    }
    return (next_step){NEXT_LADDER, .count = ladder_place_of(&who->log).step};
}
