/* The clicks of a game that could have been spared. */
#include "analysis/click_review.h"
#include "coach/clicks/chords.h"
#include "minesweeper/generator.h"
#include "minesweeper/metrics.h"
#include "support/boards.h"
#include "support/real_players.h"
#include "support/recorded_games.h"

static ms_solver *solver;

/* Cell 0 opens two rows. The 1 at cell 11 touches the mine at 10, and 12, 15, 16 and 17. */
#define CORNER "...../...../*..*./...*."

/* A script like "o0 f10 c11". */
static ms_replay replay_of(const char *picture, const char *script)
{
    ms_replay replay = {layout_from_picture(picture), .stated_time_ms = MS_NO_TIME};

    for (char *end = NULL; *script != '\0'; script = end + (*end == ' ')) {
        const ms_event_kind kind = *script == 'o'   ? MS_EVENT_OPEN
                                   : *script == 'f' ? MS_EVENT_MARK
                                                    : MS_EVENT_CHORD;
        const int cell = (int)strtol(script + 1, &end, 10);
        assert_ok(ms_replay_append(&replay, ms_event_on_cell(replay.layout.size, kind, cell, 0)));
    }
    return replay;
}

static void assert_wastes(const char *picture, const char *script, int idle, int flags, int chords)
{
    ms_replay replay = replay_of(picture, script);
    waste found;

    assert_ok(waste_of(solver, &replay, false, &found));
    assert_int_equal(found.clicks[WASTE_IDLE], idle);
    assert_int_equal(found.clicks[WASTE_UNUSED_FLAG], flags);
    assert_int_equal(found.clicks[WASTE_MISSED_CHORD], chords);
    waste_free(&found);
    ms_replay_free(&replay);
}

#define START "o0 o11 "
#define END " o14 o19"

TEST(the_best_play_wastes_nothing)
{
    assert_wastes(CORNER, START "f10 c11" END, 0, 0, 0);
}

TEST(clicks_that_change_nothing_are_counted)
{
    assert_wastes(CORNER, START "o0 c11 f10 o10 c11 c11 c19" END, 5, 0, 0);
}

TEST(a_flag_is_unused_unless_a_chord_needed_it)
{
    assert_wastes(CORNER, START "f13 f10 c11" END, 0, 1, 0);
    assert_wastes(CORNER, START "f14 f14 f10 f10 f10 c11" END, 0, 4, 0);
}

TEST(a_game_cut_short_is_not_blamed_for_a_flag_that_could_still_serve)
{
    assert_wastes(CORNER, START "f10 f19", 0, 1, 0);
}

TEST(a_missed_chord_counts_its_flags_and_makes_a_placed_flag_a_used_one)
{
    assert_wastes(CORNER, START "o12 o15 o16 o17" END, 0, 0, 2);
    assert_wastes(CORNER, START "f10 o12 o15 o16 o17" END, 0, 0, 3);
}

TEST(a_chord_whose_mine_could_not_be_known_was_not_missed)
{
    /* Until the last of these clicks, the mine could be on any cell still covered. */
    assert_wastes("*../.../...", "o4 o1 o3 o8", 0, 0, 0);
    assert_wastes("*.*/.../*.*", "o4 o1 o3 o5 o7", 0, 0, 0);
}

/* Plays the game without its waste: each flag just before the chord that needs it, and each missed
 * chord in place of its clicks. Returns the clicks that it took to win. */
static int play_without(const ms_replay *replay, const waste *found)
{
    ms_play player;
    ms_play better;
    int clicks = 0;

    assert_ok(ms_replay_begin(replay, &player));
    assert_ok(ms_replay_begin(replay, &better));
    for (int i = 0, next = 0; i < replay->event_count; i++) {
        ms_move move = ms_play_feed(&player, replay->events[i]);
        for (; next < found->count && found->marks[next].event_index <= i; next++) {
            if (found->marks[next].kind == WASTE_MISSED_CHORD) {
                move = (ms_move){MS_MOVE_CHORD, found->marks[next].chord.cell};
            }
        }
        if (player.game.changed_count == 0 ||
            (move.kind != MS_MOVE_OPEN && move.kind != MS_MOVE_CHORD)) {
            continue;
        }
        const ms_chord chord = chord_on_mines(&better.game.view, &replay->layout, move.cell);
        for (int f = 0; f < chord.flag_count && move.kind == MS_MOVE_CHORD; f++, clicks++) {
            assert_ok(ms_game_apply(&better.game, (ms_move){MS_MOVE_FLAG, chord.flags[f]}));
        }
        assert_ok(ms_game_apply(&better.game, move));
        clicks += better.game.changed_count > 0;
    }
    assert_int_equal(better.game.phase, MS_WON);
    ms_game_free(&player.game);
    ms_game_free(&better.game);
    return clicks;
}

static void assert_adds_up(const ms_replay *replay)
{
    click_review r;
    ms_metrics m;

    assert_ok(click_review_of(solver, NULL, replay, false, &r));
    assert_ok(ms_metrics_of(replay, &m));
    assert_int_equal(r.waste.clicks[WASTE_IDLE],
                     r.clicks - ms_clicks_total(m.counter.effective) - m.counter.other_changes);
    if (r.won) {
        assert_true(play_without(replay, &r.waste) <= r.clicks - r.in_sight + r.other_moves);
        assert_true(r.hinted >= r.plan.count);
    }
    assert_int_equal(r.in_hindsight, r.won ? r.clicks - r.in_sight - r.plan.count : 0);
    click_review_free(&r);
}

TEST(all_the_waste_of_a_game_could_have_been_spared_together)
{
    for (int seed = 0; seed < rounds(60); seed++) {
        const ms_size size = ms_level_size(seed % 2);
        ms_replay replay = seed % 3 == 0
                               ? recorded_logician(solver, size, seed, true)
                               : recorded_gambler(size, seed % 3 == 1 ? 100000 : 30, seed);
        assert_adds_up(&replay);
        ms_replay_free(&replay);
    }
}

static void check_first_games(const real_player *player, void *unused)
{
    (void)unused;
    for (int i = 0; i < rounds(2) && i < player->count; i++) {
        assert_adds_up(&player->games[i]);
    }
}

TEST(so_could_that_of_real_players)
{
    if (for_each_real_player(check_first_games, NULL) == 0) {
        skip();
    }
}

TEST(an_idle_right_click_is_marked_where_it_was_pressed)
{
    ms_replay replay = replay_of(CORNER, "o0");
    waste found;

    assert_ok(
        ms_replay_append(&replay, ms_event_on_cell(replay.layout.size, MS_EVENT_RIGHT_DOWN, 6, 5)));
    assert_ok(
        ms_replay_append(&replay, ms_event_on_cell(replay.layout.size, MS_EVENT_RIGHT_UP, 11, 9)));
    assert_ok(waste_of(solver, &replay, false, &found));
    assert_true(found.count == 1 && found.marks[0].event_index == 1 &&
                found.marks[0].move.cell == 6);
    waste_free(&found);
    ms_replay_free(&replay);
}

TEST(a_click_that_placed_automatic_flags_did_not_change_nothing)
{
    ms_replay replay = replay_of(CORNER, START "o5 f10 c11 o0" END);
    waste found;

    assert_ok(waste_of(solver, &replay, true, &found));
    assert_true(found.count == 1 && found.marks[0].move.cell == 0);
    waste_free(&found);
    ms_replay_free(&replay);
}

TEST(a_game_played_by_the_hint_missed_no_chord)
{
    for (int seed = 0; seed < rounds(12); seed++) {
        const ms_size size = ms_level_size(MS_EXPERT);
        ms_efficient_hint hint = {.move = {MS_MOVE_OPEN, 128}};
        ms_replay replay;
        ms_play play;
        click_review r;
        assert_ok(ms_replay_init(&replay, size));
        assert_ok(ms_generate(solver, &(ms_deal){128, MS_LOGIC_ANY, seed, MS_EFFORT_FULL},
                              &replay.layout));
        assert_ok(ms_replay_begin(&replay, &play));
        do {
            const ms_event event = ms_event_on_cell(
                size, MS_EVENT_OPEN + hint.move.kind - MS_MOVE_OPEN, hint.move.cell, 0);
            assert_ok(ms_replay_append(&replay, event));
            ms_play_feed(&play, event);
        } while (play.game.phase == MS_PLAYING &&
                 ms_efficient_hint_find(solver, &play.game.view, &hint) == MS_OK);
        assert_ok(click_review_of(solver, NULL, &replay, false, &r));
        assert_true(r.won && r.hinted == r.clicks);
        assert_int_equal(r.waste.clicks[WASTE_MISSED_CHORD], 0);
        click_review_free(&r);
        ms_game_free(&play.game);
        ms_replay_free(&replay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_play_wastes_nothing),
        cmocka_unit_test(clicks_that_change_nothing_are_counted),
        cmocka_unit_test(a_flag_is_unused_unless_a_chord_needed_it),
        cmocka_unit_test(a_game_cut_short_is_not_blamed_for_a_flag_that_could_still_serve),
        cmocka_unit_test(a_missed_chord_counts_its_flags_and_makes_a_placed_flag_a_used_one),
        cmocka_unit_test(a_chord_whose_mine_could_not_be_known_was_not_missed),
        cmocka_unit_test(all_the_waste_of_a_game_could_have_been_spared_together),
        cmocka_unit_test(so_could_that_of_real_players),
        cmocka_unit_test(an_idle_right_click_is_marked_where_it_was_pressed),
        cmocka_unit_test(a_click_that_placed_automatic_flags_did_not_change_nothing),
        cmocka_unit_test(a_game_played_by_the_hint_missed_no_chord),
    };
    solver = ms_solver_create(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
