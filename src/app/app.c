#include "app/app.h"

#include "app/core/action_table.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/files/opening.h"
#include "app/input/focus.h"
#include "app/input/pointer.h"
#include "app/input/touch.h"
#include "app/play/games.h"
#include "app/ui/widgets.h"
#include "app/watch/latest.h"
#include "app/window/fit.h"
#include "text/errors.h"
#include "view/paint.h"
#include "view/speech.h"

#include <stdlib.h>

enum { FRAME_MS = 15 };

typedef struct {
    app shared;
    pointer_state pointer;
    touch_state touch;
    window_fit fit;
} whole_app;

app *app_create(const platform *host, storage *s)
{
    whole_app *whole = calloc(1, sizeof *whole);
    library *lib = whole != NULL ? library_open(s) : NULL;

    if (lib == NULL) {
        free(whole);
        return NULL;
    }
    app *a = &whole->shared;
    a->host = *host;
    a->library = lib;
    a->language = text_english;
    a->pointer = &whole->pointer;
    a->pointer->clicked_cell = MS_NO_CELL;
    a->touch = &whole->touch;
    a->fit = &whole->fit;
    a->display.ruler.measure = host->measure_text;
    a->display.ruler.context = host->context;
    scene_clear(&a->scene);
    settings_load(&a->settings, lib);
    keymap_reset(&a->keymap, action_table);
    keymap_load(&a->keymap, lib);
    if (!games_start(a)) {
        app_destroy(a);
        return NULL;
    }
    return a;
}

void app_destroy(app *a)
{
    while (a->depth > 0) {
        activity_destroy(a->stack[--a->depth]);
    }
    library_close(a->library);
    display_free(&a->display);
    ms_buffer_free(&a->sounds[0]);
    ms_buffer_free(&a->sounds[1]);
    free(a);
}

static theme choose_theme(const app *a)
{
    const system_settings *system = &a->system;
    const uint32_t shade = app_setting(a, SETTING_SHADE);
    const bool dark = shade == SHADE_FOLLOW_WINDOWS ? system->dark : shade == SHADE_DARK;

    if (system->high_contrast) {
        return theme_high_contrast(system->contrast_window, system->contrast_text,
                                   system->contrast_highlight);
    }
    return app_setting(a, SETTING_MODERN) ? theme_modern(dark, system->accent)
                                          : theme_classic(dark);
}

static void restyle(app *a)
{
    const theme chosen = choose_theme(a);
    const text_language before = a->language;

    a->restyle = false;
    a->language = text_language_for(a->settings.language[0] != '\0' ? a->settings.language
                                                                    : a->system.language);
    if (a->language != before) {
        a->remark.text[0] = '\0';
    }
    a->display.ruler.dpi = a->system.dpi;
    a->display.ruler.text_percent = max_int(100, a->system.text_percent);
    display_set_theme(&a->display, &chosen, a->system.animations);
    a->host.restyle(a->host.context);
    a->fit->stale = true;
}

void app_set_system(app *a, const system_settings *system)
{
    const int old_dpi = a->system.dpi;

    a->system = *system;
    a->restyle = true;
    if (system->dpi != old_dpi) {
        touch_cancel(a);
        fit_dpi_changed(a, old_dpi);
    }
}

static void tell_of_trouble(app *a)
{
    const library_trouble trouble = library_take_trouble(a->library);
    const ms_error error = {.status = trouble.status};

    if (trouble.kind == TROUBLE_FILES) {
        notify(a, SAY(a->language,
                      "Some of your games or records cannot be saved just now: {0} You can play "
                      "on, and saving is tried again.",
                      trouble.detail)
                      .text);
        a->outage_notice = hash_text(0, a->notice.text);
    } else if (trouble.kind == TROUBLE_OVER && a->outage_notice == hash_text(0, a->notice.text)) {
        notify(a, TR(a->language, "Everything is saved now."));
    } else if (trouble.kind == TROUBLE_VALUES) {
        notify(a, SAY(a->language, "Settings and best times cannot be saved: {0} You can play on.",
                      trouble.detail)
                      .text);
    } else if (trouble.kind == TROUBLE_DAMAGE) {
        notify(a, SAY(a->language, "An unfinished game could not be continued. {0}",
                      explain_file_error(a->language, trouble.detail, &error).text)
                      .text);
    }
}

static void describe(app *a)
{
    activity *top = stack_top(a);
    const zone where = top->kind->is_page ? ZONE_PAGE : ZONE_PANEL;
    scene *s = &a->scene;

    if (top->kind->update != NULL) {
        top->kind->update(top);
    }
    scene_clear(s);
    s->screen = top->screen;
    s->is_page = top->kind->is_page;
    s->title = top->source[0] != '\0' ? top->source : NULL;
    s->face = (item){.kind = ITEM_BUTTON,
                     .action = ACTION_NEW_GAME,
                     .text = TR(a->language, "New game"),
                     .tip = scene_keep(s, action_tip(a, ACTION_NEW_GAME).text)};
    top->kind->describe(top, s);
    if (a->notice.text[0] != '\0') {
        add_panel_title(s, where, TR(a->language, "Notice"))->tone = TONE_WARNING;
        add_button(a, s, where, ACTION_CLOSE_NOTICE, ICON_CLOSE, NULL)->text =
            TR(a->language, "Close");
        add_text(s, where, FONT_BODY, TONE_PLAIN, a->notice.text);
    }
    if (s->is_page && a->remark.text[0] != '\0') {
        add_text(s, ZONE_PAGE, FONT_SMALL, TONE_FAINT, a->remark.text);
    }
}

static void scroll_to_show(app *a, activity *top)
{
    display *d = &a->display;
    const int cells = ms_cell_count(scene_size(&a->scene));

    d->request.scroll = top->scroll;
    layout_compute(&d->next, &a->scene, &d->ruler, &d->request);
    if (a->reveal_focus && a->scene.is_page && a->scene.focused != NO_ITEM) {
        d->request.scroll =
            layout_scroll_to_show(&d->next, rect_inset(layout_item(&d->next, a->scene.focused),
                                                       -ruler_px(&d->ruler, 16)));
    } else if (min_int(a->reveal[0], a->reveal[1]) >= 0 &&
               max_int(a->reveal[0], a->reveal[1]) < cells) {
        d->request.scroll =
            layout_scroll_to_show(&d->next, rect_span(layout_cell(&d->next, a->reveal[0]),
                                                      layout_cell(&d->next, a->reveal[1])));
    }
    if (!point_equal(d->request.scroll, top->scroll)) {
        layout_compute(&d->next, &a->scene, &d->ruler, &d->request);
    }
    top->scroll = d->next.scroll;
    a->reveal_focus = false;
    reveal_cells(a, MS_NO_CELL, MS_NO_CELL);
}

static void add_keyboard(app *a, activity *top)
{
    scene *s = &a->scene;

    s->focused = item_named(s, a->focus);
    a->focus.set = s->focused != NO_ITEM;
    top->cursor = clamp_int(top->cursor, 0, ms_cell_count(scene_size(s)) - 1);
    const bool on_board = s->is_page ? a->focus.set && a->focus.kind == ITEM_BOARD : !a->focus.set;
    if (a->cursor_shown && on_board && scene_view(s) != NULL) {
        s->board.cursor = top->cursor;
    }
}

void app_refresh(app *a)
{
    const uint64_t old_screen = a->scene.screen;
    scene *s = &a->scene;

    if (a->restyle) {
        restyle(a);
    }
    if (a->queued != ACTION_NONE) {
        const action_id id = a->queued;
        a->queued = ACTION_NONE;
        action_run(a, id, action_table[id].value);
    }
    tell_of_trouble(a);
    if (stack_top(a)->screen != old_screen) {
        touch_cancel(a);
    }
    describe(a);
    add_keyboard(a, stack_top(a));
    fit_to_scene(a);
    scroll_to_show(a, stack_top(a));
    display_take_layout(&a->display);
    pointer_describe(a, s);
    touch_describe(a, s);
    if (s->board.sunk_cell != MS_NO_CELL && s->board.mood == FACE_SMILE) {
        s->board.mood = FACE_TENSE;
    }
    display_update(&a->display, s, app_now_ms(a));
    if (s->is_page && s->screen != old_screen) {
        announce(a, speech_description(s, a->language).text);
    }
}

bool app_take_damage(app *a, rect *area)
{
    if (a->display.damage_count == 0) {
        return false;
    }
    *area = a->display.damage[--a->display.damage_count];
    return true;
}

request app_take_request(app *a)
{
    const request taken = a->request;

    a->request.kind = REQUEST_NONE;
    return taken;
}

void app_answer_request(app *a, const request *r, const char *path)
{
    r->chosen(a, path);
}

void app_paint(app *a, canvas c, label_drawer draw_label, void *context)
{
    paint_scene(&a->display, &a->scene, c, draw_label, context);
}

int app_next_tick_ms(const app *a)
{
    const activity *top = stack_top(a);
    const int own = top->kind->due_ms != NULL ? top->kind->due_ms(top) : NEVER;

    return sooner(sooner(own, touch_due_ms(a)), display_is_moving(&a->display) ? FRAME_MS : NEVER);
}

bool app_holds_pointer(const app *a)
{
    return a->pointer->held != 0;
}

const scene *app_scene(const app *a)
{
    return &a->scene;
}

const layout *app_layout(const app *a)
{
    return &a->display.layout;
}

const theme *app_theme(const app *a)
{
    return &a->display.theme;
}

point app_smallest_size(app *a)
{
    display *d = &a->display;

    if (a->scene.screen == 0) {
        return (point){0, 0};
    }
    const point least = layout_smallest_size(&a->scene, &d->ruler, &d->request);
    return (point){least.x + layout_panel_size(&a->scene, &d->ruler, &d->request, least.x).x,
                   least.y};
}

point app_size_at_dpi(const app *a, int dpi)
{
    const layout *l = &a->display.layout;
    const int old_dpi = a->system.dpi;
    const int cell_px =
        a->scene.is_page ? 0 : dip_to_px((l->cell_px * 96 + old_dpi / 2) / old_dpi, dpi);
    const point whole = {l->scroll_limit.x == 0 && cell_px > 0 ? l->size.width : 0,
                         l->scroll_limit.y == 0 && cell_px > 0 ? l->size.height : 0};

    return (point){(l->client.right - whole.x * l->cell_px) * dpi / old_dpi + whole.x * cell_px,
                   (l->client.bottom - whole.y * l->cell_px) * dpi / old_dpi + whole.y * cell_px};
}

point app_window_displacement(const app *a)
{
    return a->fit->displacement;
}

int app_cursor(const app *a)
{
    return stack_top(a)->cursor;
}

void app_choose_size(app *a, ms_size size)
{
    games_choose_size(a, size);
}

void app_open_file(app *a, const char *path)
{
    opening_file(a, path);
}

void app_watch_game(app *a, uint64_t id)
{
    watch_stored_game(a, id);
}
