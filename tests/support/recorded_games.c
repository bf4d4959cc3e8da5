#include "support/recorded_games.h"

#include "minesweeper/guess.h"
#include "support/check.h"

typedef struct {
    ms_replay replay;
    ms_play play;
    ms_random random;
} recorder;

static void record(recorder *r, ms_event_kind kind, int cell)
{
    const ms_event event =
        ms_event_on_cell(r->replay.layout.size, kind, cell, r->replay.event_count * 100);

    assert_ok(ms_replay_append(&r->replay, event));
    ms_play_feed(&r->play, event);
}

static recorder begin(ms_size size, uint64_t seed)
{
    recorder r = {.random = ms_random_from_seed(seed)};
    const int start = ms_first_move(size, MS_RULE_OPENING);

    assert_ok(ms_replay_init(&r.replay, size));
    ms_layout_deal(&r.replay.layout, MS_RULE_OPENING, start, &r.random);
    assert_ok(ms_replay_begin(&r.replay, &r.play));
    record(&r, MS_EVENT_OPEN, start);
    return r;
}

static ms_replay finish(recorder *r)
{
    ms_game_free(&r->play.game);
    return r->replay;
}

static int any_cell(recorder *r)
{
    return ms_random_below(&r->random, ms_cell_count(r->replay.layout.size));
}

static int any_covered_safe_cell(recorder *r)
{
    int cell = any_cell(r);

    while (r->replay.layout.mines[cell] || r->play.game.view.cells[cell] != MS_COVERED) {
        cell = any_cell(r);
    }
    return cell;
}

ms_replay recorded_logician(ms_solver *solver, ms_size size, uint64_t seed, bool lucky)
{
    recorder r = begin(size, seed);
    const ms_view *view = &r.play.game.view;
    int *cells = malloc((size_t)ms_cell_count(size) * sizeof *cells);

    while (r.play.game.phase == MS_PLAYING) {
        int count = 0;
        assert_ok(ms_find_safe(solver, view, cells, &count));
        if (count == 0) {
            ms_guess guess;
            assert_ok(ms_best_guess(solver, view, &guess));
            const bool dodges = lucky && r.replay.layout.mines[guess.cell];
            cells[count++] = dodges ? any_covered_safe_cell(&r) : guess.cell;
        }
        for (int i = 0; i < count; i++) {
            if (!ms_is_open(view->cells[cells[i]])) {
                record(&r, MS_EVENT_OPEN, cells[i]);
            }
        }
    }
    free(cells);
    return finish(&r);
}

ms_replay recorded_scatter(ms_size size, int clicks, uint64_t seed)
{
    recorder r = begin(size, seed);

    while (r.replay.event_count < clicks && r.play.game.phase == MS_PLAYING) {
        record(&r, MS_EVENT_OPEN, any_covered_safe_cell(&r));
    }
    return finish(&r);
}

static void flag_and_chord(recorder *r, int cell)
{
    int around[8];

    for (int i = ms_neighbours(r->replay.layout.size, cell, around) - 1; i >= 0; i--) {
        if (r->replay.layout.mines[around[i]] && r->play.game.view.cells[around[i]] != MS_FLAG) {
            record(r, MS_EVENT_MARK, around[i]);
        }
    }
    record(r, MS_EVENT_CHORD, cell);
}

ms_replay recorded_gambler(ms_size size, int moves, uint64_t seed)
{
    recorder r = begin(size, seed);

    for (int i = 0; i < moves && r.play.game.phase == MS_PLAYING; i++) {
        const int cell = any_cell(&r);
        if (ms_is_open(r.play.game.view.cells[cell])) {
            flag_and_chord(&r, cell);
        } else {
            record(&r, MS_EVENT_OPEN, any_covered_safe_cell(&r));
        }
    }
    for (int i = 0; i < moves && r.play.game.phase == MS_PLAYING; i++) {
        record(&r, (ms_event_kind)(MS_EVENT_OPEN + ms_random_below(&r.random, 3)), any_cell(&r));
    }
    return finish(&r);
}
