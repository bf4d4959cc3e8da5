#include "support/made_up_games.h"

ms_replay made_up_game(const char *picture)
{
    ms_replay replay = {.layout = layout_from_picture(picture), .stated_time_ms = MS_NO_TIME};

    if (strpbrk(picture, "012345678") != NULL) {
        replay.setup = view_from_picture(replay.layout.size.mines, picture).cells;
    }
    return replay;
}

void made_up_event(ms_replay *replay, int32_t time_ms, ms_event_kind kind, int cell)
{
    assert_ok(ms_replay_append(replay, ms_event_on_cell(replay->layout.size, kind, cell, time_ms)));
}

static ms_replay dealt(ms_random *random, ms_size size)
{
    ms_replay replay;

    assert_ok(ms_replay_init(&replay, size));
    ms_layout_deal(&replay.layout, MS_RULE_OPENING, 0, random);
    return replay;
}

ms_replay made_up_win(ms_random *random, ms_size size)
{
    ms_replay replay = dealt(random, size);
    ms_play play;
    int32_t time_ms = 0;

    assert_ok(ms_replay_begin(&replay, &play));
    for (int cell = 0; play.game.phase != MS_WON;
         cell = ms_random_below(random, ms_cell_count(size))) {
        ms_event_kind kind = replay.layout.mines[cell] ? MS_EVENT_MARK : MS_EVENT_OPEN;
        if (play.game.view.cells[cell] != MS_COVERED) {
            kind = ms_random_below(random, 4) == 0 ? MS_EVENT_CHORD : MS_EVENT_MOVE;
        }
        made_up_event(&replay, time_ms, kind, cell);
        ms_play_feed(&play, replay.events[replay.event_count - 1]);
        time_ms += 1 + ms_random_below(random, 60);
    }
    ms_game_free(&play.game);
    return replay;
}

ms_replay made_up_scramble(ms_random *random, ms_size size, int count)
{
    ms_replay replay = dealt(random, size);
    ms_event event = {0};

    replay.marks = ms_random_below(random, 2);
    for (int i = 0; i < count; i++) {
        event.time_ms += ms_random_below(random, 400);
        event.x = (int16_t)(ms_random_below(random, size.width * MS_CELL_UNITS + 10) - 5);
        event.y = (int16_t)(ms_random_below(random, size.height * MS_CELL_UNITS + 10) - 5);
        event.kind = (uint8_t)ms_random_below(random, MS_EVENT_CHORD + 1);
        assert_ok(ms_replay_append(&replay, event));
    }
    assert_ok(ms_replay_normalise(&replay));
    return replay;
}
