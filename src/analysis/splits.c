#include "analysis/splits.h"

#include "analysis/solved.h"

#include <math.h>

enum { QUARTER = SPLIT_MARKS / SPLIT_QUARTERS };

int splits_bbbv_at(const splits *s, int mark)
{
    return (mark * s->bbbv + SPLIT_MARKS - 1) / SPLIT_MARKS;
}

void splits_note(splits *s, int solved_bbbv, int32_t time_ms)
{
    while (solved_bbbv < splits_bbbv_at(s, s->marks)) {
        s->marks--;
    }
    while (s->marks < SPLIT_MARKS && solved_bbbv >= splits_bbbv_at(s, s->marks + 1)) {
        s->at_ms[++s->marks] = time_ms;
    }
}

splits splits_of_pace(const ms_pace *pace)
{
    splits s = {.bbbv = pace->bbbv, .marks = SPLIT_MARKS};

    for (int mark = 1; mark <= SPLIT_MARKS; mark++) {
        s.at_ms[mark] = ms_pace_time_ms(pace, splits_bbbv_at(&s, mark));
    }
    return s;
}

ms_status splits_of_replay(const ms_replay *replay, splits *result)
{
    ms_play play = {0};
    solved_work work = {0};
    ms_status status = ms_replay_begin(replay, &play);

    status = status == MS_OK ? solved_begin(&work, &play.game) : status;
    *result = (splits){.bbbv = work.bbbv};
    for (int i = 0; i < replay->event_count && status == MS_OK && play.game.phase < MS_WON; i++) {
        ms_play_feed(&play, replay->events[i]);
        solved_note(&work, &play.game);
        splits_note(result, work.solved_bbbv, replay->events[i].time_ms);
    }
    solved_free(&work);
    ms_game_free(&play.game);
    return status;
}

int32_t splits_gain_ms(const splits *own, const splits *other, int from, int to)
{
    return other->at_ms[to] - other->at_ms[from] - (own->at_ms[to] - own->at_ms[from]);
}

bool splits_quarter_gain(const splits *own, const splits *other, int quarter, int32_t *gain_ms)
{
    const int to = (quarter + 1) * QUARTER;
    const bool reached = to <= own->marks && to <= other->marks;

    *gain_ms = reached ? splits_gain_ms(own, other, to - QUARTER, to) : 0;
    return reached;
}

int splits_deciding_quarter(const splits *own, const splits *other)
{
    const double margin_ms = splits_gain_ms(own, other, 0, SPLIT_MARKS);
    const double both_ms = (double)own->at_ms[SPLIT_MARKS] + other->at_ms[SPLIT_MARKS];
    double most = 0;
    int best = NO_QUARTER;

    if (own->marks < SPLIT_MARKS || other->marks < SPLIT_MARKS || margin_ms == 0) {
        return NO_QUARTER;
    }
    for (int from = 0; from < SPLIT_MARKS; from += QUARTER) {
        const int to = from + QUARTER;
        const double of_margin = splits_gain_ms(own, other, from, to) / margin_ms;
        /* At an even pace, a quarter that takes longer also gains more. */
        const double of_time =
            ((double)own->at_ms[to] - own->at_ms[from] + other->at_ms[to] - other->at_ms[from]) /
            both_ms;
        if (of_margin >= fmax(0.5, of_time + 0.25) && of_margin > most) {
            most = of_margin;
            best = from / QUARTER;
        }
    }
    return best;
}
