#include "minesweeper/pace.h"

#include "analysis/solved.h"

#include <stddef.h>

/* The 3BV that the first `steps` shares come to. */
static int bbbv_of_steps(const ms_pace *pace, int steps)
{
    return (steps * pace->bbbv + pace->steps - 1) / pace->steps;
}

static ms_status follow(const ms_replay *replay, ms_play *play, ms_pace *pace)
{
    solved_work p;
    const ms_status status = solved_begin(&p, &play->game);
    int done = 0;

    if (status != MS_OK) {
        return status;
    }
    *pace = (ms_pace){.bbbv = p.bbbv, .steps = p.bbbv < MS_PACE_STEPS ? p.bbbv : MS_PACE_STEPS};
    for (int i = 0; i < replay->event_count && play->game.phase < MS_WON; i++) {
        ms_play_feed(play, replay->events[i]);
        solved_note(&p, &play->game);
        while (done < pace->steps && p.solved_bbbv >= bbbv_of_steps(pace, done + 1)) {
            pace->at_ms[done++] = replay->events[i].time_ms;
        }
    }
    for (int i = 0; i < done && replay->stated_time_ms != MS_NO_TIME; i++) {
        if (i == done - 1 || pace->at_ms[i] > replay->stated_time_ms) {
            pace->at_ms[i] = replay->stated_time_ms;
        }
    }
    solved_free(&p);
    return play->game.phase == MS_WON ? MS_OK : MS_NO_MOVES;
}

ms_status ms_pace_of(const ms_replay *replay, ms_pace *pace)
{
    ms_play play;
    ms_pace found;
    ms_status status = replay->setup != NULL ? MS_UNSUPPORTED_MODE : ms_replay_begin(replay, &play);

    if (status != MS_OK) {
        return status;
    }
    status = follow(replay, &play, &found);
    if (status == MS_OK) {
        *pace = found;
    }
    ms_game_free(&play.game);
    return status;
}

int32_t ms_pace_time_ms(const ms_pace *pace, int solved_bbbv)
{
    if (solved_bbbv <= 0 || solved_bbbv >= pace->bbbv) {
        return solved_bbbv <= 0 ? 0 : pace->at_ms[pace->steps - 1];
    }
    const int step = solved_bbbv * pace->steps / pace->bbbv;
    const int from = bbbv_of_steps(pace, step);
    const int64_t from_ms = step > 0 ? pace->at_ms[step - 1] : 0;

    return (int32_t)(from_ms + (pace->at_ms[step] - from_ms) * (solved_bbbv - from) /
                                   (bbbv_of_steps(pace, step + 1) - from));
}

double ms_pace_share(const ms_pace *pace, int32_t time_ms)
{
    int least = 0;
    int most = pace->bbbv;

    while (least < most) {
        const int middle = (least + most + 1) / 2;
        if (ms_pace_time_ms(pace, middle) <= time_ms) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return (double)least / pace->bbbv;
}

int32_t ms_pace_lead_ms(const ms_pace *pace, int solved_bbbv, int32_t time_ms)
{
    const int32_t arrives_ms = ms_pace_time_ms(pace, solved_bbbv);
    const int32_t leaves_ms = ms_pace_time_ms(pace, solved_bbbv + 1);

    if (time_ms < arrives_ms) {
        return arrives_ms - time_ms;
    }
    return time_ms > leaves_ms ? leaves_ms - time_ms : 0;
}
