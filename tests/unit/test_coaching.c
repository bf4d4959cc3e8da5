/* Hints, odds and verdicts, as the player meets them. */
#include "formats/bytes.h"
#include "support/desk.h"
#include "training/picture.h"
#include "view/speech.h"

#define ONE_ONE "11..*/*..../..*.."

static void ask_hint(desk *d)
{
    desk_key(d, 'H');
    desk_run_tasks(d);
}

static cell_look look_at(const desk *d, int cell)
{
    return scene_cell(app_scene(d->app), cell);
}

static bool has_picture_beside(const desk *d, int index)
{
    const item *items = app_scene(d->app)->items;

    return index > ROOT_ITEM && items[index - 1].kind == ITEM_PICTURE &&
           items[index - 1].detail[0] != '\0';
}

static void open_position(desk *d, ms_view view)
{
    const ms_document position = {
        MS_DOCUMENT_POSITION, {.layout = {view.size, NULL}}, view, .start_cell = MS_NO_CELL};
    ms_buffer text = {0};

    assert_ok(ms_document_write(&position, MS_FORMAT_MINE, &text));
    desk_put_file("position.mine", buffer_bytes(&text));
    app_open_file(d->app, "position.mine");
    desk_refresh(d);
    ms_buffer_free(&text);
    ms_view_free(&view);
}

TEST(hint_shows_numbers_and_then_the_reason)
{
    desk *d = desk_from_picture(ONE_ONE);
    const rect board = app_layout(d->app)->viewport;

    ask_hint(d);
    ask_hint(d);
    assert_holds(desk_words(d), "Look at the numbers");
    assert_true(rect_equal(board, app_layout(d->app)->viewport));
    assert_true(desk_has(d, LAYER_PANEL));
    assert_false(
        rect_meets(board, app_layout(d->app)->items[app_scene(d->app)->layers[LAYER_PANEL]]));
    assert_int_equal(look_at(d, 0).highlight, HIGHLIGHT_CLUE);
    assert_int_equal(look_at(d, 2).highlight, HIGHLIGHT_NONE);
    desk_press(d, "Next");
    assert_int_equal(look_at(d, 2).highlight, HIGHLIGHT_NONE);
    assert_int_equal(look_at(d, 5).highlight, HIGHLIGHT_SHARED);
    assert_holds(d->announced.text, "at row 1, column 1");
    desk_press(d, "Next");
    assert_int_equal(look_at(d, 2).highlight, HIGHLIGHT_SAFE);
    assert_holds(desk_words(d), "This is called \"1-1+\"");
    assert_true(has_picture_beside(d, desk_find(d, "A shared mine frees several cells")));
    desk_press(d, "Back");
    assert_int_equal(look_at(d, 2).highlight, HIGHLIGHT_NONE);
    desk_close(d);
}

TEST(hint_covers_neither_board_nor_buttons_in_a_low_snapped_window)
{
    desk *d = desk_from_picture(ONE_ONE);
    const layout *l = app_layout(d->app);

    for (int height = 400; height >= 230; height -= 10) {
        desk_resize(d, (point){480, height}, true);
        ask_hint(d);
        if (height == 400) {
            ask_hint(d); /* the first press only said what it costs */
        }
        const rect panel = l->items[app_scene(d->app)->layers[LAYER_PANEL]];
        const int button = desk_find(d, "Flag Mode");
        if (rect_meets(panel, rect_overlap(l->viewport, l->clips[app_scene(d->app)->board_item])) ||
            rect_meets(panel, rect_overlap(l->items[button], l->clips[button]))) {
            fail_msg("The hint covers the game at a height of %d", height);
        }
        desk_key(d, KEY_ESCAPE);
    }
    desk_close(d);
}

TEST(hint_carries_on_when_the_player_acts_on_a_step)
{
    desk *d = desk_from_picture("1*1..*.");

    for (int i = 0; i < 3; i++) {
        ask_hint(d);
    }
    assert_holds(desk_words(d), "Step 1 of 2");
    assert_int_equal(look_at(d, 1).highlight, HIGHLIGHT_MINE);
    desk_mouse(d, "R1 r");
    assert_holds(desk_words(d), "Step 2 of 2");
    assert_int_equal(look_at(d, 3).highlight, HIGHLIGHT_SAFE);
    desk_click(d, 3);
    assert_false(desk_has(d, LAYER_PANEL));
    desk_close(d);
}

/* Returns how many cells are marked as only supposed. */
static int assert_marks_are_proved(const desk *d, const double *risk)
{
    int supposed = 0;

    for (int cell = 0; cell < ms_cell_count(app_layout(d->app)->size); cell++) {
        const int mark = look_at(d, cell).highlight;
        assert_true(!(mark == HIGHLIGHT_SAFE || mark == HIGHLIGHT_KNOWN_SAFE) || risk[cell] == 0);
        assert_true(!(mark == HIGHLIGHT_MINE || mark == HIGHLIGHT_KNOWN_MINE) || risk[cell] == 1);
        supposed += mark == HIGHLIGHT_SUPPOSED_SAFE || mark == HIGHLIGHT_SUPPOSED_MINE;
    }
    return supposed;
}

TEST(no_step_marks_what_is_not_proved_or_resizes_the_window)
{
    ms_random random = ms_random_from_seed(5);
    ms_solver *solver = ms_solver_create(NULL);
    desk *d = desk_open();
    double risk[42];
    int supposed = 0;
    int steps = 0;

    for (int round = 0; round < rounds(2400); round++) {
        open_position(d, random_position(&random, (ms_size){7, 6, 13}, 22));
        assert_ok(ms_solve(solver, scene_view(app_scene(d->app)), &(ms_odds){.risk = risk}));
        ask_hint(d);
        const rect window = d->window.client;
        for (int next = desk_find(d, "Next");
             next != NO_ITEM && !app_scene(d->app)->items[next].disabled;
             next = desk_find(d, "Next"), steps++) {
            ask_hint(d);
            supposed += assert_marks_are_proved(d, risk);
            assert_true(rect_equal(window, d->window.client));
        }
    }
    assert_true(steps > 2000 && supposed > 0);
    ms_solver_destroy(solver);
    desk_close(d);
}

TEST(stale_answers_are_never_shown)
{
    desk *d = desk_from_picture(ONE_ONE);

    desk_key(d, 'H');
    desk_key(d, 'H');
    desk_key(d, 'O');
    desk_click(d, 2);
    assert_int_equal(look_at(d, 10).risk_percent, NO_RISK);
    desk_run_tasks(d);
    assert_false(desk_has(d, LAYER_PANEL));
    assert_int_equal(look_at(d, 5).risk_percent, 100);
    desk_close(d);
}

TEST(odds_write_the_far_cells_number_once)
{
    desk *d = desk_from_picture(ONE_ONE);

    desk_key(d, 'O');
    desk_key(d, 'O');
    desk_run_tasks(d);
    assert_int_equal(look_at(d, 2).risk_percent, 0);
    assert_true(look_at(d, 5).risk_percent == 50 && !look_at(d, 5).unlabelled);
    assert_true(look_at(d, 14).unlabelled);
    assert_holds(desk_words(d), "Unmarked cells: 22%");
    assert_holds(speech_cell_detail(app_scene(d->app), text_english, 14).text, "22%");
    assert_int_equal(text_whole_percent(1e-12), 1);
    assert_int_equal(text_whole_percent(0.99999), 99);
    assert_int_equal(text_whole_percent(0.125) + text_whole_percent(0.875), 100);
    desk_close(d);
}

TEST(loss_is_explained_on_the_position_that_the_player_saw)
{
    desk *d = desk_from_picture(ONE_ONE);
    listed_game last;

    desk_wait(d, 20000);
    desk_click(d, 4);
    assert_holds(speech_cell_detail(app_scene(d->app), text_english, 4).text, "went off");
    assert_string_equal(speech_cell_detail(app_scene(d->app), text_english, 5).text, "");
    assert_string_equal(speech_cell(app_scene(d->app), text_english, 4).text,
                        "Row 1, column 5: mine");
    desk_run_tasks(d);
    assert_holds(desk_words(d), "That was a guess. | The ticked cell was sure to be safe.");
    assert_holds(d->announced.text, "eedless guess");
    assert_holds(d->announced.text, "Row 1, column 3 was safe.");
    assert_int_equal(look_at(d, 2).highlight, HIGHLIGHT_SAFE);
    desk_press(d, "Why?");
    assert_true(look_at(d, 2).outlined);
    desk_press(d, "Next");
    assert_holds(desk_words(d), "1-1");
    assert_int_equal(look_at(d, 2).highlight, HIGHLIGHT_SAFE);
    assert_int_equal(look_at(d, 12).state, MS_COVERED);
    desk_key(d, KEY_ESCAPE);
    assert_int_equal(look_at(d, 12).state, MS_MINE);
    desk_listed(d, &last);
    assert_true(last.verdict == MS_VERDICT_NEEDLESS_GUESS && last.standing == STANDING_RANKED);
    desk_press(d, "Undo");
    assert_shows(desk_game(d), "11.../...../.....");
    desk_close(d);
}

TEST(proof_of_a_loss_says_when_a_flag_beside_it_was_wrong)
{
    static const struct {
        const char *flagging;
        bool warns;
    } cases[] = {{"R8 r", true}, {"R12 r", false}, {"R10 r", false}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        desk *d = desk_from_picture(ONE_ONE);
        desk_wait(d, 20000);
        desk_mouse(d, cases[i].flagging);
        desk_click(d, 4);
        desk_run_tasks(d);
        desk_press(d, "Why?");
        assert_int_equal(strstr(desk_words(d), "A flag nearby was wrong.") != NULL, cases[i].warns);
        desk_close(d);
    }
}

TEST(hint_takes_a_plain_pair_before_a_nearer_one_with_flags)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout mines;
    ms_view view;
    ms_hint hint;

    assert_ok(picture_read("01*./23../FF2*/23../01*./01../01../01*.", &mines, &view));
    assert_ok(ms_hint_find(solver, &view, 18, &hint));
    assert_int_equal(hint.proof.pattern, MS_PATTERN_1_1);
    ms_proof_free(&hint.proof);
    ms_layout_free(&mines);
    ms_view_free(&view);
    ms_solver_destroy(solver);
}

TEST(first_click_away_from_a_marked_start_is_not_called_forced)
{
    desk *d = desk_from_picture(ONE_ONE);

    desk_key(d, KEY_F(3));
    desk_click(d, 4);
    desk_run_tasks(d);
    assert_holds(desk_words(d), "The marked cell was the safe place to start.");
    assert_null(strstr(desk_words(d), "guess"));
    assert_null(strstr(d->announced.text, "orced"));
    assert_int_equal(look_at(d, 0).highlight, HIGHLIGHT_START);
    desk_act(d, ACTION_REVIEW);
    desk_run_tasks(d);
    assert_null(strstr(desk_words(d), "provably safe"));
    desk_key(d, KEY_ESCAPE);
    desk_act(d, ACTION_UNDO);
    assert_int_equal(app_scene(d->app)->board.start_cell, 0);
    desk_close(d);
}

TEST(position_gives_hints_and_odds_but_cannot_be_played)
{
    desk *d = desk_open();

    open_position(d, view_from_picture(3, "11.../...../....."));
    desk_click(d, 2);
    assert_int_equal(look_at(d, 2).state, MS_COVERED);
    ask_hint(d);
    assert_holds(desk_words(d), "Look at the numbers");
    open_position(d, view_from_picture(3, "14.../...../....."));
    ask_hint(d);
    assert_holds(desk_words(d), "impossible");
    desk_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hint_shows_numbers_and_then_the_reason),
        cmocka_unit_test(hint_covers_neither_board_nor_buttons_in_a_low_snapped_window),
        cmocka_unit_test(hint_carries_on_when_the_player_acts_on_a_step),
        cmocka_unit_test(no_step_marks_what_is_not_proved_or_resizes_the_window),
        cmocka_unit_test(stale_answers_are_never_shown),
        cmocka_unit_test(odds_write_the_far_cells_number_once),
        cmocka_unit_test(loss_is_explained_on_the_position_that_the_player_saw),
        cmocka_unit_test(proof_of_a_loss_says_when_a_flag_beside_it_was_wrong),
        cmocka_unit_test(hint_takes_a_plain_pair_before_a_nearer_one_with_flags),
        cmocka_unit_test(first_click_away_from_a_marked_start_is_not_called_forced),
        cmocka_unit_test(position_gives_hints_and_odds_but_cannot_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
