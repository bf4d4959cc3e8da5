/* Every screen, in every language, size and scale. */
#include "app/window/fit_state.h"
#include "support/tour.h"
#include "view/speech.h"

#include <stdio.h>

typedef enum { SIZE_USUAL, SIZE_LEAST, SIZE_MAXIMISED, SIZE_COUNT } window_size;

static const struct {
    int dpi;
    int text_percent;
} scales[] = {{96, 100}, {192, 100}, {96, 200}};

static char where[256];
static int faults;

static void complain(const desk *d, int index, const char *fault, const char *text)
{
    const phrase words = speech_item(app_scene(d->app), app_language(d->app), index);

    if (faults++ < 2000) {
        print_error("%s: item %d %s: %.100s\n", where, index, fault,
                    text != NULL ? text : words.text);
    }
}

static bool encloses(rect outer, rect inner)
{
    return rect_is_empty(inner) || rect_equal(rect_overlap(outer, inner), inner);
}

typedef struct {
    desk *desk;
    int index;
    rect inks[64];
    int count;
} label_check;

static void check_label(void *context, const label *l, rect clip)
{
    label_check *check = context;
    desk *d = check->desk;
    const item *it = &app_scene(d->app)->items[check->index];
    const bool wraps = l->style == LABEL_WRAPPED;
    const point size =
        ruler_measure(&d->app->display.ruler, l->font, l->text, wraps ? rect_width(l->box) : 0);
    const int slack = rect_width(l->box) - size.x;
    const rect ink = rect_sized(
        l->box.left + (l->style == LABEL_RIGHT ? slack : slack / 2 * (l->style == LABEL_CENTRED)),
        l->box.top + !wraps * (rect_height(l->box) - size.y) / 2, size.x, size.y);
    /* A field scrolls its text, and a table its columns. */
    const bool scrolls = it->kind == ITEM_FIELD || it->kind == ITEM_TABLE_ROW;

    if (slack < 0 || size.y > rect_height(l->box) + 1 || (!scrolls && !encloses(clip, ink))) {
        complain(d, check->index, "clips", l->text);
    }
    for (int i = 0; i < check->count; i++) {
        if (rect_meets(rect_inset(ink, 1), check->inks[i])) {
            complain(d, check->index, "writes over itself", l->text);
        }
    }
    check->inks[check->count] = ink;
    check->count += check->count < COUNT_OF(check->inks) - 1;
}

/* Also those that are scrolled out of sight. */
static void check_labels(desk *d, int index)
{
    const rect everywhere = {-100000, -100000, 100000, 100000};
    rect *clip = &d->app->display.layout.clips[index];
    const rect real_clip = *clip;
    uint64_t trace = 0;

    *clip = everywhere;
    display_draw_step(&d->app->display, app_scene(d->app), index,
                      (easel){{.area = everywhere, .trace = &trace},
                              .draw_label = check_label,
                              .context = &(label_check){d, .index = index}});
    *clip = real_clip;
}

static void check_box(desk *d, int index)
{
    const scene *s = app_scene(d->app);
    const layout *l = app_layout(d->app);
    const item *it = &s->items[index];
    const item *holder = &s->items[it->parent];
    const rect box = l->items[index];
    rect room = it->layer != LAYER_FLOW ? l->client : l->items[it->parent];

    if (it->layer == LAYER_FLOW && (holder->scrolls || holder->kind == ITEM_TABLE)) {
        room = rect_span(room, (rect){holder->scrolls ? room.left : box.left, box.top,
                                      holder->scrolls ? room.right : box.right, box.bottom});
    }
    if (!encloses(room, box)) {
        complain(d, index, "sticks out", NULL);
    }
    for (int i = it->end; it->layer < LAYER_VEIL && i < holder->end; i = s->items[i].end) {
        if (s->items[i].layer < LAYER_VEIL && rect_meets(box, l->items[i])) {
            complain(d, index, "overlaps another", NULL);
        }
    }
    if (item_takes_focus(it) && it->kind != ITEM_BOARD &&
        (rect_is_empty(box) || speech_item(s, app_language(d->app), index).text[0] == '\0')) {
        complain(d, index, "has no name or size", NULL);
    }
}

/* Nothing in the strip may need scrolling, nor a status line, and its buttons keep to one line. */
static void check_fixed_parts(desk *d)
{
    const scene *s = app_scene(d->app);
    const layout *l = app_layout(d->app);

    for (const scroller *sc = l->scrollers; sc < l->scrollers + l->scroller_count; sc++) {
        const item *it = &s->items[sc->item];
        const bool in_strip = s->kind == SCREEN_GAME && it->scrolls && it->layer == LAYER_FLOW &&
                              s->items[it->parent].lines_up;
        if ((in_strip || (it->scrolls && it->height.most_dip > 0)) && sc->limit.y > 0) {
            complain(d, sc->item, "hides text", desk_words(d));
        }
        if (in_strip &&
            rect_height(l->items[it->end]) > ruler_text_px(&d->app->display.ruler, 32)) {
            complain(d, it->end, "wraps its buttons", desk_words(d));
        }
    }
}

static void check_layout(desk *d)
{
    const scene *s = app_scene(d->app);

    if (app_layout(d->app)->crowded != NO_ITEM) {
        complain(d, app_layout(d->app)->crowded, "is crowded", desk_words(d));
    }
    if (!encloses(d->window.room, d->window.client)) {
        complain(d, ROOT_ITEM, "is off the screen", NULL);
    }
    for (int i = 1; i < s->item_count; i++) {
        check_box(d, i);
        check_labels(d, i);
    }
    check_fixed_parts(d);
}

static void note_focus(desk *d, item_id *unreached, int count)
{
    const scene *s = app_scene(d->app);
    const int index = s->focused != NO_ITEM || s->kind == SCREEN_PAGE ? s->focused : s->board_item;

    for (int i = 0; i < count && index != NO_ITEM; i++) {
        unreached[i] = unreached[i] == s->items[index].id ? 0 : unreached[i];
    }
    if (index != NO_ITEM &&
        !rect_meets(app_layout(d->app)->items[index], app_layout(d->app)->clips[index])) {
        complain(d, index, "has the focus out of sight", NULL);
    }
}

/* Tab goes round, and the arrows along a table's titles. */
static void check_keyboard(desk *d)
{
    const scene *s = app_scene(d->app);
    item_id unreached[MAX_ITEMS];
    int count = 0;

    for (int i = scene_front(s); i < s->items[scene_front(s)].end; i++) {
        unreached[count] = s->items[i].id;
        count += item_takes_focus(&s->items[i]);
    }
    note_focus(d, unreached, count);
    for (int presses = 0; presses < count + MAX_SCROLLERS; presses++) {
        desk_key(d, KEY_TAB);
        note_focus(d, unreached, count);
        while (desk_focused(d)->look == LOOK_TITLE && s->items[s->focused + 1].look == LOOK_TITLE) {
            const int before = s->focused;
            desk_key(d, KEY_RIGHT);
            assert_int_equal(s->focused, before + 1);
            note_focus(d, unreached, count);
        }
    }
    for (int i = 0; i < count; i++) {
        if (scene_find(s, unreached[i]) != NO_ITEM) {
            complain(d, scene_find(s, unreached[i]), "is out of the keyboard's reach", NULL);
        }
    }
}

static void set_scale(desk *d, int scale)
{
    const int dpi = scales[scale].dpi;

    d->system.dpi = dpi;
    d->system.text_percent = scales[scale].text_percent;
    d->window = (window_state){rect_sized(100, 100, 300, 300),
                               {0, dip_to_px(50, dpi), dip_to_px(1920, dpi), dip_to_px(1040, dpi)},
                               0,
                               false,
                               false};
    app_set_system(d->app, &d->system);
    desk_refresh(d);
}

static void visit(desk *d, const char *screen)
{
    static int turn;
    const settings chosen = d->app->settings;
    const int keyboard_turn = turn++ % (COUNT_OF(scales) * SIZE_COUNT);

    /* The keyboard comes last, since it may close a field. */
    for (int i = 0; i < COUNT_OF(scales) * SIZE_COUNT; i++) {
        const int combination = (keyboard_turn + 1 + i) % (COUNT_OF(scales) * SIZE_COUNT);
        const window_size size = combination % SIZE_COUNT;
        set_scale(d, combination / SIZE_COUNT);
        if (size == SIZE_MAXIMISED) {
            d->window.client = rect_moved(d->window.client, -d->window.client.left,
                                          d->window.room.top - d->window.client.top);
        }
        if (size != SIZE_USUAL) {
            desk_resize(d,
                        size == SIZE_LEAST ? app_smallest_size(d->app) : rect_size(d->window.room),
                        size == SIZE_MAXIMISED);
        }
        snprintf(where, sizeof where, "%s, %s, %d DPI, %d%%, size %d", screen,
                 text_language_tag(app_language(d->app)), d->system.dpi, d->system.text_percent,
                 (int)size);
        check_layout(d);
        if (combination == keyboard_turn) {
            check_keyboard(d);
        }
        d->app->settings = chosen;
        *d->app->fit = (window_fit){.stale = true};
    }
    set_scale(d, 0);
    if (!desk_has(d, LAYER_SHEET) && !desk_has(d, LAYER_LIST)) {
        d->app->focus = 0;
        desk_refresh(d);
    }
}

static void check_tour(void (*tour)(desk *, tour_visitor))
{
    faults = 0;
    for (int i = 0; i < text_language_count(); i++) {
        desk *d = desk_open();
        snprintf(d->system.language, sizeof d->system.language, "%s",
                 text_language_tag(text_language_at(i)));
        set_scale(d, 0);
        tour(d, visit);
        desk_close(d);
    }
    assert_int_equal(faults, 0);
}

TEST(every_empty_screen_is_whole_named_and_reachable)
{
    check_tour(tour_empty);
}

TEST(every_full_screen_is_whole_named_and_reachable)
{
    check_tour(tour_full);
}

TEST(scene_that_runs_out_of_room_says_so)
{
    static scene s;

    scene_clear(&s);
    for (int i = 1; i < MAX_ITEMS; i++) {
        scene_begin(&s, (item){.kind = ITEM_COLUMN});
    }
    assert_false(s.overflowed);
    scene_add(&s, (item){.kind = ITEM_TEXT});
    assert_true(s.overflowed);
    scene_clear(&s);
    assert_null(scene_take(&s, SCENE_BYTES + 1));
    assert_true(s.overflowed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_empty_screen_is_whole_named_and_reachable),
        cmocka_unit_test(every_full_screen_is_whole_named_and_reachable),
        cmocka_unit_test(scene_that_runs_out_of_room_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
