#include "support/games.h"

game_window window_first(void)
{
    storage *store = memory_storage_create();
    return (game_window){store, library_open(store)};
}

game_window window_beside(game_window other)
{
    storage *store = memory_storage_share(other.store);
    return (game_window){store, library_open(store)};
}

void window_close(game_window w)
{
    library_close(w.lib);
    memory_storage_destroy(w.store);
}

void window_restart(game_window *w)
{
    const game_window next = window_beside(*w);

    memory_storage_kill(w->store);
    window_close(*w);
    *w = next;
}

game_record small_record(uint64_t id)
{
    return (game_record){
        .id = id,
        .rule = MS_RULE_OPENING,
        .dealt = true,
        .start_cell = MS_NO_CELL,
        .replay = {.layout = layout_from_picture(SMALL_BOARD), .stated_time_ms = MS_NO_TIME}};
}

match *small_match(uint64_t id)
{
    game_record record = small_record(id);
    return match_open(&record);
}

void open_cell_at(match *m, int cell, int64_t now_ms)
{
    match_set_paused(m, false, now_ms);
    match_feed(m, ms_event_on_cell(match_play(m)->game.view.size, MS_EVENT_OPEN, cell, 0), now_ms);
}

static void start(match *m)
{
    if (!match_has_started(m)) {
        open_cell_at(m, FIRST_CELL, 0);
    }
}

void win_at(match *m, int64_t now_ms)
{
    start(m);
    open_cell_at(m, SAFE_CELL, now_ms);
    open_cell_at(m, LAST_CELL, now_ms);
    assert_int_equal(match_play(m)->game.phase, MS_WON);
}

void lose_at(match *m, int64_t now_ms)
{
    start(m);
    open_cell_at(m, MINE_CELL, now_ms);
    assert_int_equal(match_play(m)->game.phase, MS_LOST);
}

game_result end_at(game_window w, const match *m, int64_t now_ms)
{
    return library_end_game(w.lib, m, "Zoe", now_ms, (wall_time){NOON_S + now_ms / 1000, 0});
}

game_result play_whole(game_window w, game_record record, bool wins, int32_t time_ms)
{
    match *m = match_open(&record);

    (wins ? win_at : lose_at)(m, time_ms);
    const game_result result = end_at(w, m, time_ms);
    match_close(m);
    return result;
}

game_index *index_of(game_window w)
{
    game_index *index = game_index_open(w.lib);

    assert_ok(game_index_refresh(index));
    return index;
}
