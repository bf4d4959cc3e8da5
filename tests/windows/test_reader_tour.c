/* Every screen, through the real UI Automation provider, against what each control type requires.
 */
#include "windows/reader.h"

#include "support/tour.h"

static const char *screen_name;
static int met[HEADER_ITEM - BUTTON + 1];
static int heading_level;
static phrase previous_text;

#define require(e, condition)                                                                      \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: \"%s\" fails %s", screen_name, text_of(e, PROPERTY_NAME).text,           \
                     #condition);                                                                  \
        }                                                                                          \
    } while (0)

static bool has(simple *e, int pattern)
{
    return pattern_of(e, pattern) != NULL;
}

static int type_of(simple *e)
{
    return property_of(e, PROPERTY_CONTROL_TYPE).lVal;
}

static void check_tabs(simple *e)
{
    com_face *face = pattern_of(e, PATTERN_SELECTION);
    SAFEARRAY *selected = NULL;
    simple *tab = NULL;

    assert_int_equal(METHODS(selection_methods, face)->selection(face, &selected), S_OK);
    require(e, take_elements(selected, &tab) == 1 && type_of(tab) == TAB_ITEM);
}

static void check_table(simple *e)
{
    com_face *grid = pattern_of(e, PATTERN_GRID);
    com_face *table = pattern_of(e, PATTERN_TABLE);
    const int columns = ask_number(grid, METHODS(grid_methods, grid)->columns);
    SAFEARRAY *titles = NULL;
    simple *title = NULL;

    assert_int_equal(METHODS(table_methods, table)->column_titles(table, &titles), S_OK);
    require(e, take_elements(titles, &title) == columns && type_of(title) == HEADER_ITEM);
    for (simple *row = title; row != NULL; row = go(row, NavigateDirection_NextSibling)) {
        require(row, type_of(row) == HEADER_ITEM || walk(row) == columns);
    }
}

/* Levels go down one at a time, from a single title. */
static void check_text(simple *e)
{
    const int level = property_of(e, PROPERTY_HEADING_LEVEL).lVal - UIA_NO_HEADING;

    require(e, level <= heading_level + 1 && (level != 1 || heading_level == 0));
    heading_level = level > 0 ? level : heading_level;
}

static void check_element(simple *e, simple *parent)
{
    const phrase name = text_of(e, PROPERTY_NAME);
    const int type = type_of(e);

    met[type - BUTTON]++;
    require(e, name.text[0] != '\0' && has(e, PATTERN_SCROLL_ITEM));
    if (type == BUTTON || type == HYPERLINK || type == MENU_ITEM) {
        require(e, has(e, PATTERN_INVOKE) != has(e, PATTERN_TOGGLE));
    } else if (type == TAB_ITEM) {
        require(e, has(e, PATTERN_SELECTION_ITEM) && type_of(parent) == TAB);
    } else if (type == SLIDER || type == PROGRESS_BAR) {
        require(e, has(e, PATTERN_RANGE_VALUE));
    } else if (type == EDIT) {
        require(e, has(e, PATTERN_VALUE));
    } else if (type == IMAGE) {
        /* A chart's name gives its figures, or says that there are none. */
        require(e,
                strpbrk(name.text, "0123456789") != NULL || strstr(name.text, "Too few") != NULL);
        require(e, strcmp(name.text, previous_text.text) != 0);
    } else if (type == DATA_GRID) {
        require(e, has(item_of_grid(e, 0, 0), PATTERN_GRID_ITEM));
    } else if (type == TAB) {
        check_tabs(e);
    } else if (type == LIST) {
        check_table(e);
    } else if (type == TEXT_TYPE) {
        check_text(e);
        previous_text = name;
    }
}

static void check_children(simple *parent)
{
    for (simple *e = go(parent, NavigateDirection_FirstChild); e != NULL;
         e = go(e, NavigateDirection_NextSibling)) {
        check_element(e, parent);
        if (type_of(e) != DATA_GRID && type_of(e) != LIST_ITEM) {
            check_children(e);
        }
    }
}

/* What shows only as a picture must still be an element. */
static void check_pictures(const app_link *link)
{
    const scene *s = link_scene(link);

    for (int i = max_int(ROOT_ITEM, s->layers[LAYER_SHEET]); i < s->item_count; i++) {
        const item_kind kind = s->items[i].kind;
        if ((kind == ITEM_METER || kind == ITEM_CHART || kind == ITEM_SLIDER ||
             kind == ITEM_TABLE) &&
            !scene_is_within_whole(s, &s->items[i]) && !element_exists(link, item_element(i))) {
            fail_msg("%s: item %d has no words", screen_name, i);
        }
    }
}

static void visit(desk *d, const char *screen)
{
    app_link link = {.app = d->app,
                     .window = GetDesktopWindow(),
                     .thread = GetCurrentThreadId(),
                     .phase = LINK_IDLE};
    link_holder holder = {&link, 1};

    screen_name = screen;
    heading_level = 0;
    root = (simple *)uia_provider_create(&holder, WHOLE_WINDOW);
    check_children(root);
    check_pictures(&link);
    if (app_scene(d->app)->kind != SCREEN_GAME && heading_level == 0) {
        fail_msg("%s has no title", screen);
    }
}

TEST(every_element_of_every_screen_has_its_role_patterns_and_words)
{
    static const int types[] = {BUTTON,    EDIT,      HYPERLINK,    IMAGE,      LIST_ITEM, LIST,
                                MENU,      MENU_ITEM, PROGRESS_BAR, SLIDER,     TAB,       TAB_ITEM,
                                TEXT_TYPE, DATA_GRID, PANE,         HEADER_ITEM};

    for (int full = 0; full < 2; full++) {
        desk *d = desk_open();
        (full ? tour_full : tour_empty)(d, visit);
        desk_close(d);
    }
    for (int i = 0; i < COUNT_OF(types); i++) {
        assert_true(met[types[i] - BUTTON] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_element_of_every_screen_has_its_role_patterns_and_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
