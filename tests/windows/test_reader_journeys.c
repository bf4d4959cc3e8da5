/* Whole tasks done through UI Automation alone: nothing here reads the scene, or sends a key or a
 * click. */
#include "windows/reader.h"

#include "minesweeper/solver.h"

enum { MOST_CELLS = 256, MOST_STEPS = 300 };

static main_window *window;

static void press(simple *e)
{
    assert_int_equal(invoke(e), S_OK);
    harness_wait_until(window->workers.running == NULL);
}

static bool press_if_there(const char *name)
{
    simple *button = search(root, BUTTON, name);

    if (button != NULL) {
        press(button);
    }
    return button != NULL;
}

static ms_size grid_size(void)
{
    com_face *grid = pattern_of(find(DATA_GRID, ""), PATTERN_GRID);

    return (ms_size){ask_number(grid, METHODS(grid_methods, grid)->columns),
                     ask_number(grid, METHODS(grid_methods, grid)->rows), 0};
}

static simple *nth_cell(int cell)
{
    return cell_at(cell / grid_size().width, cell % grid_size().width);
}

static void set_flag_mode(bool on)
{
    com_face *face = pattern_of(find(BUTTON, "Flag Mode"), PATTERN_TOGGLE);

    if (ask_number(face, METHODS(toggle_methods, face)->state) != on) {
        assert_int_equal(METHODS(toggle_methods, face)->toggle(face), S_OK);
    }
}

/* Works it out from the names of the cells and the counter. */
static void open_a_safe_cell(void)
{
    const phrase counter = text_of(find(TEXT_TYPE, "Mines left: "), PROPERTY_NAME);
    ms_size size = grid_size();
    uint8_t cells[MOST_CELLS];
    int safe[MOST_CELLS];
    int count = 0;

    assert_between(ms_cell_count(size), 1, MOST_CELLS);
    size.mines = (int)strtol(counter.text + strlen("Mines left: "), NULL, 10);
    for (int cell = 0; cell < ms_cell_count(size); cell++) {
        const char first = text_of(nth_cell(cell), PROPERTY_NAME).text[0];
        size.mines += first == 'f';
        cells[cell] =
            first == 'c' || first == 'f' ? MS_COVERED : (uint8_t)(first == 'e' ? 0 : first - '0');
    }
    ms_solver *solver = ms_solver_create(NULL);
    assert_ok(ms_find_safe(solver, &(ms_view){.size = size, .cells = cells}, safe, &count));
    ms_solver_destroy(solver);
    assert_true(count > 0);
    press(nth_cell(safe[0]));
}

static void start(void)
{
    window = harness_open();
    attach_reader(window);
    window->readers.quiet_until_ms = 0;
}

static bool has_heard(const char *words)
{
    const bool has = strstr(heard, words) != NULL;

    heard[0] = '\0';
    return has;
}

static void go_to_page(const char *name)
{
    press(find(BUTTON, "Daily board, lessons, progress and settings"));
    press(find(TAB_ITEM, name));
}

TEST(game_is_won)
{
    start();
    go_to_page("Settings");
    press(find(BUTTON, "Rule: "));
    press(find(MENU_ITEM, "No guessing"));
    press(find(TAB_ITEM, "Play"));
    press(cell_at(4, 4));
    for (int step = 0; !has_heard("say You won in "); step++) {
        assert_true(step < MOST_STEPS);
        open_a_safe_cell();
    }
    find(TEXT_TYPE, "Mines left: 0.");
    close_with_reader(window);
}

TEST(lesson_is_passed)
{
    start();
    go_to_page("Learn");
    press(find(BUTTON, "3. Along a wall"));
    press(find(BUTTON, "A 2 between two 1s"));
    for (int step = 0; !has_heard("say Lesson passed"); step++) {
        assert_true(step < MOST_STEPS);
        if (!press_if_there("Next") && !press_if_there("Try it")) {
            open_a_safe_cell();
        }
    }
    press(find(TAB_ITEM, "Learn"));
    find(BUTTON, "3. Along a wall · 1 of 2");
    close_with_reader(window);
}

/* False if the help text of no such cell has these words. */
static bool invoke_marked(const char *name, const char *mark, bool flags)
{
    for (int cell = 0; cell < ms_cell_count(grid_size()); cell++) {
        if (strstr(text_of(nth_cell(cell), PROPERTY_NAME).text, name) != NULL &&
            strstr(text_of(nth_cell(cell), PROPERTY_HELP_TEXT).text, mark) != NULL) {
            IRawElementProviderFragment_SetFocus(fragment_of(nth_cell(cell)));
            set_flag_mode(flags);
            press(nth_cell(cell));
            return true;
        }
    }
    return false;
}

TEST(first_steps_are_taken_flags_and_chords_too)
{
    start();
    press(find(HYPERLINK, "Learn to play"));
    for (int step = 0; search(root, BUTTON, "Play a game") == NULL; step++) {
        assert_true(step < MOST_STEPS);
        assert_true(press_if_there("Next") ||
                    invoke_marked("covered", "Proved to be a mine", true) ||
                    invoke_marked("covered", "Proved safe", false) || press_if_there("Show me") ||
                    invoke_marked("", "Circled", false));
    }
    close_with_reader(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_is_won),
        cmocka_unit_test(lesson_is_passed),
        cmocka_unit_test(first_steps_are_taken_flags_and_chords_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
