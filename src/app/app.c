#include "app/app.h"

#include "app/care/upkeep.h"
#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/files/opening.h"
#include "app/input/focus.h"
#include "app/input/pointer.h"
#include "app/input/scrolling.h"
#include "app/input/touch.h"
#include "app/narration.h"
#include "app/play/games.h"
#include "app/ui/sheets.h"
#include "app/ui/shell.h"
#include "app/window/fit.h"
#include "text/errors.h"
#include "view/arrange.h"
#include "view/paint.h"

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
    app_reload_settings(a);
    a->restyle = false;
    if (!games_start(a)) {
        app_destroy(a);
        return NULL;
    }
    return a;
}

void app_destroy(app *a)
{
    stack_leave_until(a, 0);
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
    if (a->settings.is_new && old_dpi == 0) {
        settings_set(&a->settings, SETTING_CELL_DIP,
                     (uint32_t)(ROOMY_CELL_DIP * max_int(100, system->text_percent) / 100));
    }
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

static point room_dip(const app *a)
{
    const int px = max_int(1, ruler_text_px(&a->display.ruler, 100));
    return (point){a->display.request.client.x * 100 / px, a->display.request.client.y * 100 / px};
}

static void describe(app *a)
{
    const activity *top = stack_top(a);
    scene *s = &a->scene;

    scene_clear(s);
    s->screen = top->screen;
    s->kind = top->kind->screen;
    s->room_dip = room_dip(a);
    s->open_list = a->open_list;
    shell_describe(top, s);
    if (a->sheet_count > 0) {
        shell_describe_sheet(stack_front(a), s);
    }
    focus_describe(a, s);
}

/* A scene depends on the window's size and on the rows in view, which depend on it in turn. */
static void compose(app *a)
{
    enum { MOST_ROUNDS = 6 };
    display *d = &a->display;

    for (int round = 0; round < MOST_ROUNDS; round++) {
        describe(a);
        fit_to_scene(a);
        arrange_scene(&d->layout, &a->scene, &d->ruler, &d->request);
        if (point_equal(a->scene.room_dip, room_dip(a)) && !scrolling_settle(a)) {
            return;
        }
    }
}

static void update(activity *self)
{
    if (self->kind->update != NULL) {
        self->kind->update(self);
    }
}

void app_refresh(app *a)
{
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
    if (stack_front(a)->screen != a->narrated.front) {
        touch_cancel(a);
    }
    update(stack_top(a));
    compose(a);
    pointer_describe(a, s);
    touch_describe(a, s);
    if (s->board.sunk_cell != MS_NO_CELL && s->board.mood == FACE_SMILE) {
        s->board.mood = FACE_TENSE;
    }
    display_update(&a->display, s, app_now_ms(a));
    narrate(a);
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
    const activity *top = stack_front(a);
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

point app_smallest_size(const app *a)
{
    return a->scene.screen != 0 ? fit_smallest_size(a) : (point){0, 0};
}

point app_size_at_dpi(const app *a, int dpi)
{
    const layout *l = &a->display.layout;
    const int old_dpi = a->system.dpi;
    const int cell_px = dip_to_px((l->cell_px * 96 + old_dpi / 2) / old_dpi, dpi);
    const scroller *board =
        a->scene.kind == SCREEN_GAME ? layout_scroller(l, a->scene.board_item) : NULL;
    const point whole = {board != NULL && board->limit.x == 0 ? l->size.width : 0,
                         board != NULL && board->limit.y == 0 ? l->size.height : 0};

    return (point){(l->client.right - whole.x * l->cell_px) * dpi / old_dpi + whole.x * cell_px,
                   (l->client.bottom - whole.y * l->cell_px) * dpi / old_dpi + whole.y * cell_px};
}

point app_window_displacement(const app *a)
{
    return a->fit->displacement;
}

void app_open_file(app *a, const char *path)
{
    opening_file(a, path);
}

void app_warn(app *a, const char *text)
{
    warn(a, text);
}

void app_start_upkeep(app *a)
{
    upkeep_start(a);
}
