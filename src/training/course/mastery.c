#include "training/course/mastery.h"

#include "formats/calendar.h"

enum { USES_THAT_SHOW = 3, LOSSES_THAT_SLIP = 2, USES_PER_SLIP_OF_THE_HAND = 20 };

/* An entry of version 1 has only its day. */
static bool is_after(const listed_game *game, const progress_entry *entry)
{
    if (entry == NULL) {
        return true;
    }
    return entry->at_s != 0
               ? game->ended_at_s > entry->at_s
               : calendar_local_day(game->ended_at_s, game->utc_offset_min) > entry->day;
}

/* How many of the latest games, up to `most`, came after the lesson was done. */
static int count_since(const learner *who, const lesson *l, int most)
{
    const progress_entry *done = progress_of_lesson(&who->log, l->name);
    int count = 0;

    while (count < most && count < who->game_count && is_after(&who->games[count].row, done)) {
        count++;
    }
    return count;
}

static int uses_in(const watched_game *game, int topic)
{
    if (game->row.standing != STANDING_RANKED) {
        return 0;
    }
    if (topic < MS_PATTERN_COUNT) {
        /* Whoever opens what a mine makes safe has seen that mine, flag or no flag. */
        return game->digest.patterns[topic].seen +
               (topic == MS_PATTERN_ALL_MINES ? game->digest.patterns[MS_PATTERN_ALL_SAFE].seen
                                              : 0);
    }
    if (topic == TOPIC_CHORD) {
        return game->digest.chorded;
    }
    return topic == TOPIC_NO_FLAGS + MS_PATTERN_ALL_SAFE && game->row.no_flags &&
           game->row.outcome == ENDED_WON;
}

static int count_uses(const learner *who, const lesson *l, int most_games)
{
    int uses = 0;

    for (int i = count_since(who, l, most_games) - 1; i >= 0; i--) {
        uses += uses_in(&who->games[i], l->topic);
    }
    return uses;
}

static bool was_lost_for_want_of(const digest *d, int topic)
{
    return d->fatal_pattern == topic ||
           (topic == TOPIC_SAFEST_CELL && d->fatal_guess == GUESS_TOO_RISKY) ||
           (topic == TOPIC_USEFUL_GUESS && d->fatal_guess == GUESS_TOLD_LESS);
}

int mastery_losses(const learner *who, int index)
{
    const lesson *l = lesson_at(index);
    int losses = 0;

    for (int i = count_since(who, l, LATEST_GAMES) - 1; i >= 0; i--) {
        losses += was_lost_for_want_of(&who->games[i].digest, l->topic);
    }
    return count_uses(who, l, LATEST_GAMES) < USES_PER_SLIP_OF_THE_HAND * losses ? losses : 0;
}

int mastery_games(const learner *who, int index)
{
    return count_since(who, lesson_at(index), LATEST_GAMES);
}

mastery mastery_of(const learner *who, int index)
{
    const progress_entry *done = progress_of_lesson(&who->log, lesson_at(index)->name);

    if (done == NULL) {
        return MASTERY_NOT_YET;
    }
    if (mastery_losses(who, index) >= LOSSES_THAT_SLIP) {
        return MASTERY_SLIPPING;
    }
    if (count_uses(who, lesson_at(index), WATCHED_GAMES) >= USES_THAT_SHOW) {
        return MASTERY_SHOWN;
    }
    return done->kind == PROGRESS_LESSON_DONE ? MASTERY_PASSED : MASTERY_SKIPPED;
}

bool mastery_is_known(const learner *who, int index)
{
    return lesson_is_done(&who->log, index) ||
           count_uses(who, lesson_at(index), WATCHED_GAMES) >= USES_THAT_SHOW;
}
