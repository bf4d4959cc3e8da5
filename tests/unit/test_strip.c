/* The strip under the board, the name for a best time, and what looks like the main action. */
#include "support/desk_words.h"
#include "support/tour.h"

/* A click on cell 2 and one on cell 4 win it. */
#define SHORT_GAME "*1.*."

static void win_in(desk *d, int ms)
{
    desk_play_picture(d, SHORT_GAME);
    desk_wait(d, ms);
    desk_clear_board(d);
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->phase, MS_WON);
}

static desk *desk_after_a_best_time(void)
{
    desk *d = desk_open();

    win_in(d, 5000);
    return d;
}

static const item *field_of(const desk *d)
{
    const scene *s = app_scene(d->app);

    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        if (it->kind == ITEM_FIELD) {
            return it;
        }
    }
    return NULL;
}

static void assert_named(const desk *d, const char *name)
{
    listed_game last;

    assert_true(desk_listed(d, &last) > 0);
    assert_string_equal(last.player, name);
    assert_string_equal(app_settings(d->app)->name, name);
}

static void give_name(desk *d, const char *name)
{
    desk_type(d, name);
    desk_key(d, KEY_ENTER);
    assert_null(field_of(d));
    assert_named(d, name);
}

/* Of what takes input. */
static int main_action_count(const desk *d)
{
    const scene *s = app_scene(d->app);
    int count = 0;

    for (int i = scene_front(s); i < s->items[scene_front(s)].end; i++) {
        count += s->items[i].look == LOOK_MAIN;
    }
    return count;
}

/* The window gives the letters to a field exactly while that has the focus. */
TEST(name_field_has_the_keys_whenever_it_shows)
{
    static const input_event events[] = {{INPUT_KEY, .key = KEY_TAB},
                                         {INPUT_KEY, .key = WITH_SHIFT | KEY_TAB},
                                         {INPUT_KEY, .key = KEY_UP},
                                         {INPUT_KEY, .key = KEY_F(1)},
                                         {INPUT_KEY, .key = WITH_CONTROL | 'G'},
                                         {INPUT_PRESS, .at = {2, 2}},
                                         {INPUT_PRESS, {40, 100}, .button = MOUSE_RIGHT},
                                         {INPUT_TOUCH_DOWN, .at = {40, 100}},
                                         {INPUT_MOVE, .at = {40, 100}},
                                         {.kind = INPUT_CANCEL},
                                         {.kind = INPUT_AWAY},
                                         {.kind = INPUT_DIALOG_OPENED},
                                         {.kind = INPUT_WINDOW_CHANGED},
                                         {.kind = INPUT_TICK},
                                         {.kind = INPUT_FOCUS_CELL}};

    for (int i = 0; i < COUNT_OF(events); i++) {
        desk *d = desk_after_a_best_time();
        assert_ptr_equal(field_of(d), desk_focused(d));
        desk_input(d, events[i]);
        if (desk_has(d, LAYER_SHEET) || stack_depth(d->app) > 1) {
            desk_key(d, KEY_ESCAPE);
        }
        if (field_of(d) != NULL && field_of(d) != desk_focused(d)) {
            fail_msg("After event %d, the field shows without the keys", i);
        }
        desk_close(d);
    }
}

TEST(name_with_an_m_is_kept_on_enter_and_flag_mode_stays_off)
{
    desk *d = desk_after_a_best_time();

    desk_type(d, "M");
    desk_type(d, "Mo");
    give_name(d, "Mom");
    assert_int_equal(desk_game(d)->phase, MS_WON);
    desk_key(d, KEY_ENTER);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    assert_false(app_flag_mode(d->app));
    desk_restart(d, true);
    assert_named(d, "Mom");
    desk_close(d);
}

TEST(f2_starts_a_game_from_the_name_field_and_keeps_the_name)
{
    desk *d = desk_after_a_best_time();

    desk_type(d, "Mia");
    desk_key(d, KEY_F(2));
    assert_int_equal(desk_game(d)->phase, MS_READY);
    assert_null(field_of(d));
    assert_named(d, "Mia");
    desk_close(d);
}

TEST(click_elsewhere_closes_the_name_field_and_keeps_the_name)
{
    static const char *const clicks[] = {"L- l", "L1 l"};

    for (int i = 0; i < COUNT_OF(clicks); i++) {
        desk *d = desk_after_a_best_time();
        desk_type(d, "Mia");
        desk_press(d, "Your name");
        assert_ptr_equal(field_of(d), desk_focused(d));
        desk_mouse(d, clicks[i]);
        assert_null(field_of(d));
        assert_named(d, "Mia");
        desk_close(d);
    }
}

TEST(one_click_plays_again_from_the_name_field)
{
    desk *d = desk_after_a_best_time();

    desk_press(d, "Play again");
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(escape_closes_the_name_field_and_drops_the_name)
{
    for (int strip = 1; strip >= 0; strip--) {
        desk *d = desk_open();
        if (!strip) {
            desk_act(d, ACTION_BUTTONS);
        }
        win_in(d, 5000);
        desk_type(d, "Mia");
        desk_key(d, KEY_ESCAPE);
        assert_null(field_of(d));
        assert_named(d, "");
        assert_int_equal(desk_game(d)->phase, MS_WON);
        desk_close(d);
    }
}

static void assert_name_waits_to_be_asked_for(desk *d)
{
    give_name(d, "Mia");
    win_in(d, 4000);
    assert_null(field_of(d));
    assert_named(d, "Mia");
    desk_press(d, "Your name: Mia");
    assert_ptr_equal(field_of(d), desk_focused(d));
    assert_string_equal(desk_focused(d)->detail, "Mia");
    give_name(d, "Max");
}

TEST(remembered_name_shows_no_field_until_it_is_asked_for)
{
    desk *d = desk_after_a_best_time();

    assert_name_waits_to_be_asked_for(d);
    desk_close(d);
}

TEST(best_time_can_be_renamed_with_the_counters_on)
{
    desk *d = desk_after_a_best_time();

    desk_act(d, ACTION_COUNTERS);
    assert_name_waits_to_be_asked_for(d);
    desk_close(d);
}

TEST(with_the_strip_off_a_best_time_gets_a_sheet)
{
    desk *d = desk_open();

    desk_act(d, ACTION_BUTTONS);
    win_in(d, 5000);
    assert_true(desk_has(d, LAYER_SHEET));
    assert_says(d, "You won in 5.00 s.");
    give_name(d, "Mia");
    assert_false(desk_has(d, LAYER_SHEET));
    win_in(d, 6000);
    assert_false(desk_has(d, LAYER_SHEET));
    win_in(d, 4000);
    desk_type(d, "Max");
    desk_key(d, KEY_F(2));
    assert_true(!desk_has(d, LAYER_SHEET) && desk_game(d)->phase == MS_READY);
    assert_named(d, "Max");
    desk_close(d);
}

static void assert_verdict(const desk *d, const char *words)
{
    const layout *l = app_layout(d->app);

    assert_false(desk_has(d, LAYER_SHEET) || desk_has(d, LAYER_PANEL));
    assert_false(rect_meets(l->viewport, l->items[desk_find(d, "Play again")]));
    assert_says(d, words);
    assert_null(strstr(desk_words(d), "3BV"));
    assert_null(strstr(desk_words(d), "fficiency"));
    assert_int_equal(main_action_count(d), 1);
    assert_int_equal(desk_control(d, "Play again")->look, LOOK_MAIN);
}

TEST(each_kind_of_loss_has_a_plain_verdict_and_one_main_action)
{
    static const struct {
        action_id rule;
        int wait_ms;
        const char *picture;
        const char *moves;
        const char *words;
    } losses[] = {
        {ACTION_RULE_OPENING, 20000, "1*.*.", "L1 l",
         "That mine was avoidable. | The numbers showed where it was."},
        {ACTION_RULE_OPENING, 20000, "1*.*./.....", "R5 r M0 m",
         "A flag was wrong. | So opening around the number hit a mine."},
        {ACTION_RULE_OPENING, 20000, "11..*/*..../..*..", "L4 l",
         "That was a guess. | The ticked cell was sure to be safe."},
        {ACTION_RULE_OPENING, 20000, "01*/01.", "L2 l",
         "That was a coin toss. | Nothing could have settled it."},
        {ACTION_RULE_OPENING, 20000, "1*..*...*/........./*..*...*.", "L4 l",
         "You had to guess. | It was 78% safe."},
        {ACTION_RULE_OPENING, 200, "1*..*...*/........./*..*...*.", "L4 l",
         "An unlucky start. | It was 78% safe."},
        {ACTION_RULE_STRICT, 20000, "01..*/01*../01...", "L3 l", "so a mine was moved here"}};

    for (int i = 0; i < COUNT_OF(losses); i++) {
        desk *d = desk_open();
        desk_act(d, losses[i].rule);
        desk_play_picture(d, losses[i].picture);
        desk_wait(d, losses[i].wait_ms);
        desk_mouse(d, losses[i].moves);
        assert_verdict(d, "You hit a mine.");
        desk_run_tasks(d);
        assert_verdict(d, losses[i].words);
        desk_close(d);
    }
}

TEST(each_kind_of_win_has_a_plain_verdict_and_one_main_action)
{
    desk *d = desk_after_a_best_time();

    assert_verdict(d, "You won in 5.00 s.");
    give_name(d, "Mia");
    assert_verdict(d, "You won in 5.00 s. | Your first best time at this level.");
    win_in(d, 3500);
    assert_verdict(d, "New best: 3.50 s | 1.50 s faster than before.");
    for (int i = 0; i < 8; i++) {
        win_in(d, 6000 + i);
    }
    assert_verdict(d, "You won in 6.00 s. | Number 10 of your best times.");
    win_in(d, 9000);
    assert_verdict(d, "You won in 9.00 s. | Your best is 3.50 s.");
    desk_play_picture(d, SHORT_GAME);
    desk_act(d, ACTION_COPY_CODE);
    desk_act(d, ACTION_COPY_CODE);
    desk_clear_board(d);
    assert_verdict(d, "You won in 0.00 s. | It does not count as a win in your records.");
    desk_act(d, ACTION_RULE_FAIR);
    win_in(d, 9000);
    assert_verdict(d,
                   "New best: 9.00 s | Your first under these rules. No mine was moved for you.");
    desk_close(d);
}

TEST(result_gives_3bv_only_with_the_counters_on)
{
    desk *d = desk_after_a_best_time();

    give_name(d, "Mia");
    assert_null(strstr(desk_words(d), "3BV"));
    desk_act(d, ACTION_COUNTERS);
    const scene *s = app_scene(d->app);
    assert_true(scene_holds(s, s->layers[LAYER_MAIN],
                            desk_find(d, "3BV 3 · 0.60 3BV/s · efficiency 100%")));
    desk_act(d, ACTION_COUNTERS);
    assert_null(strstr(desk_words(d), "3BV"));
    desk_close(d);
}

/* Of two cells, the pixels that differ in greyscale. */
static int pixels_apart(const desk *d, canvas c, int first, int second)
{
    const rect a = layout_cell(app_layout(d->app), first);
    const rect b = layout_cell(app_layout(d->app), second);
    int count = 0;

    for (int y = 0; y < rect_height(a); y++) {
        for (int x = 0; x < rect_width(a); x++) {
            count += colour_contrast(c.pixels[(a.top + y) * c.stride + a.left + x],
                                     c.pixels[(b.top + y) * c.stride + b.left + x]) >= 1.5;
        }
    }
    return count;
}

static int green_pixels(const desk *d, canvas c, int cell)
{
    const rect box = layout_cell(app_layout(d->app), cell);
    int count = 0;

    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            count += c.pixels[y * c.stride + x] == app_theme(d->app)->safe_tint;
        }
    }
    return count;
}

TEST(flag_on_a_safe_cell_does_not_look_right_under_the_odds)
{
    enum { PROVED_MINE = 1, FLAGGED_SAFE = 3, BARE_SAFE = 4, HIGH_CONTRAST = 4 };

    for (int look = 0; look <= HIGH_CONTRAST; look++) {
        desk *d = desk_from_picture("1*1..1*1");
        d->system.high_contrast = look == HIGH_CONTRAST;
        d->system.contrast_text = 0xFFFFFF;
        d->system.contrast_highlight = 0x1AEBFF;
        app_set_system(d->app, &d->system);
        desk_act(d, look % 2 ? ACTION_CLASSIC : ACTION_MODERN);
        desk_act(d, look / 2 ? ACTION_DARK : ACTION_LIGHT);
        desk_mouse(d, "R1 r R3 r >-");
        desk_key(d, 'O');
        desk_key(d, 'O');
        desk_run_tasks(d);
        const scene *s = app_scene(d->app);
        assert_true(scene_cell(s, PROVED_MINE).state == MS_FLAG &&
                    scene_cell(s, PROVED_MINE).risk_percent == 100);
        assert_true(scene_cell(s, FLAGGED_SAFE).state == MS_FLAG &&
                    scene_cell(s, FLAGGED_SAFE).risk_percent == 0);
        const canvas c = desk_paint(d);
        /* High contrast has no green. */
        if (look != HIGH_CONTRAST) {
            assert_true(green_pixels(d, c, BARE_SAFE) > 100);
            assert_int_equal(green_pixels(d, c, FLAGGED_SAFE), 0);
        }
        assert_true(pixels_apart(d, c, PROVED_MINE, FLAGGED_SAFE) >= 50);
        free(c.pixels);
        desk_close(d);
    }
}

static void assert_one_main_action_at_most(desk *d, const char *screen)
{
    if (main_action_count(d) > 1) {
        fail_msg("%d main actions in %s: %s", main_action_count(d), screen, desk_words(d));
    }
}

TEST(no_screen_has_two_main_actions)
{
    for (int full = 0; full < 2; full++) {
        desk *d = desk_open();
        (full ? tour_full : tour_empty)(d, assert_one_main_action_at_most);
        desk_close(d);
    }
}

TEST(name_on_the_sheet_outlasts_minimising_and_the_window_keeps_its_size)
{
    desk *d = desk_open();

    desk_act(d, ACTION_CLASSIC);
    desk_act(d, ACTION_BUTTONS);
    desk_act(d, ACTION_BEGINNER);
    desk_click(d, 0);
    desk_wait(d, 5000);
    d->placements = 0;
    desk_clear_board(d);
    assert_true(desk_has(d, LAYER_SHEET));
    assert_int_equal(d->placements, 0);
    desk_input(d, (input_event){.kind = INPUT_AWAY});
    give_name(d, "Mia");
    desk_close(d);
}

TEST(best_time_is_announced_in_two_sentences)
{
    desk *d = desk_open();

    desk_play_picture(d, SHORT_GAME);
    desk_wait(d, 5000);
    desk_clear_board(d);
    assert_holds(d->announced.text, "You won in 5.00 s. Your first best time at this level.");
    win_in(d, 3500);
    assert_holds(d->announced.text, "New best: 3.50 s. 1.50 s faster than before.");
    desk_close(d);
}

TEST(with_the_strip_off_no_mark_goes_unexplained_and_a_daily_board_keeps_its_words)
{
    desk *d = desk_open();

    desk_act(d, ACTION_BUTTONS);
    desk_play_picture(d, "11..*/*..../..*..");
    desk_wait(d, 20000);
    desk_click(d, 4);
    desk_run_tasks(d);
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    assert_int_equal(app_scene(d->app)->board.safe_cell, MS_NO_CELL);
    desk_key(d, WITH_CONTROL | 'Z');
    assert_int_equal(
        strncmp(app_scene(d->app)->title, "Counts as not won", strlen("Counts as not won")), 0);
    desk_act(d, ACTION_DAILY);
    desk_key(d, KEY_ENTER);
    desk_run_tasks(d);
    assert_says(d, "Start at the marked cell. | Daily board");
    desk_close(d);
}

TEST(enter_reads_a_proof_to_its_end_and_closes_it_before_it_starts_a_game)
{
    desk *d = desk_from_picture("1*.*.");

    desk_wait(d, 20000);
    desk_click(d, 1);
    desk_run_tasks(d);
    desk_press(d, "Why?");
    for (int steps = 0; desk_has(d, LAYER_PANEL); steps++) {
        assert_true(steps < 5 && desk_game(d)->phase == MS_LOST);
        desk_key(d, KEY_ENTER);
    }
    assert_int_equal(desk_game(d)->phase, MS_LOST);
    desk_key(d, KEY_ENTER);
    assert_int_equal(desk_game(d)->phase, MS_READY);
    desk_close(d);
}

TEST(result_claims_no_best_time_that_has_been_deleted_since)
{
    for (int ms = 4000; ms <= 6000; ms += 2000) {
        desk *d = desk_after_a_best_time();
        give_name(d, "Max");
        win_in(d, ms);
        const phrase before = text_copy(desk_words(d));
        desk_act(d, ACTION_LIBRARY);
        desk_go(d, ACTION_PLAY);
        assert_string_equal(desk_words(d), before.text);
        assert_says(d, ms < 5000 ? "New best" : "Number 2 of your best times.");
        desk_act(d, ACTION_LIBRARY);
        desk_key(d, KEY_DELETE);
        desk_press(d, "Delete");
        desk_go(d, ACTION_PLAY);
        assert_says(d, "You won in");
        assert_null(strstr(desk_words(d), "best"));
        assert_null(strstr(desk_words(d), "Max"));
        desk_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(name_field_has_the_keys_whenever_it_shows),
        cmocka_unit_test(name_with_an_m_is_kept_on_enter_and_flag_mode_stays_off),
        cmocka_unit_test(f2_starts_a_game_from_the_name_field_and_keeps_the_name),
        cmocka_unit_test(click_elsewhere_closes_the_name_field_and_keeps_the_name),
        cmocka_unit_test(one_click_plays_again_from_the_name_field),
        cmocka_unit_test(escape_closes_the_name_field_and_drops_the_name),
        cmocka_unit_test(remembered_name_shows_no_field_until_it_is_asked_for),
        cmocka_unit_test(best_time_can_be_renamed_with_the_counters_on),
        cmocka_unit_test(with_the_strip_off_a_best_time_gets_a_sheet),
        cmocka_unit_test(each_kind_of_loss_has_a_plain_verdict_and_one_main_action),
        cmocka_unit_test(each_kind_of_win_has_a_plain_verdict_and_one_main_action),
        cmocka_unit_test(result_gives_3bv_only_with_the_counters_on),
        cmocka_unit_test(flag_on_a_safe_cell_does_not_look_right_under_the_odds),
        cmocka_unit_test(no_screen_has_two_main_actions),
        cmocka_unit_test(name_on_the_sheet_outlasts_minimising_and_the_window_keeps_its_size),
        cmocka_unit_test(best_time_is_announced_in_two_sentences),
        cmocka_unit_test(
            with_the_strip_off_no_mark_goes_unexplained_and_a_daily_board_keeps_its_words),
        cmocka_unit_test(enter_reads_a_proof_to_its_end_and_closes_it_before_it_starts_a_game),
        cmocka_unit_test(result_claims_no_best_time_that_has_been_deleted_since),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
