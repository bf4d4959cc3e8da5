#include "app/window/fit.h"

#include "app/core/context.h"
#include "app/input/touch.h"
#include "app/window/game_boxes.h"
#include "view/arrange.h"
#include "view/frame.h"

/* A board that scrolls goes on scrolling until the window has room for cells this large. */
enum { COMFORTABLE_CELL_DIP = 16, LEAST_SHEET_DIP = 244 };

static const point usual_large_dip = {1040, 700};
static const point least_large_dip = {740, 500};

static uint32_t to_dip(const app *a, int px)
{
    return (uint32_t)((px * 96 + a->system.dpi / 2) / a->system.dpi);
}

void fit_remember_zoom(app *a, int cell_px)
{
    /* The other levels keep the zoom that they have shared with custom boards so far. */
    for (setting s = SETTING_BEGINNER_CELL_DIP; s <= SETTING_EXPERT_CELL_DIP; s++) {
        if (ms_level_of(a->fit->size) == MS_CUSTOM && app_setting(a, s) == 0) {
            settings_set(&a->settings, s, app_setting(a, SETTING_CELL_DIP));
        }
    }
    settings_set(&a->settings, settings_zoom_of(a->fit->size), to_dip(a, cell_px));
    a->fit->zoom_px = cell_px;
    a->fit->slack = (point){0, 0};
}

static point kept_size(const app *a, setting which)
{
    const uint32_t kept = app_setting(a, which);
    return (point){dip_to_px((int)(kept >> 16), a->system.dpi),
                   dip_to_px((int)(kept & 0xFFFF), a->system.dpi)};
}

static void keep_size(app *a, setting which, point size)
{
    settings_set(&a->settings, which, to_dip(a, size.x) << 16 | to_dip(a, size.y));
}

static point text_size(const app *a, point dip)
{
    return (point){ruler_text_px(&a->display.ruler, dip.x),
                   ruler_text_px(&a->display.ruler, dip.y)};
}

static point least_game_size(const app *a)
{
    return game_boxes_size(a, frame_smallest_size(&a->display.ruler, a->fit->size, true));
}

point fit_smallest_size(const app *a)
{
    const point room = rect_size(a->fit->window.room);
    const point least =
        a->scene.kind == SCREEN_GAME ? least_game_size(a) : text_size(a, least_large_dip);
    const int beside = a->scene.kind == SCREEN_GAME ? a->fit->extras.x : 0;

    return (point){min_int(least.x + beside, room.x), min_int(least.y, room.y)};
}

static rect kept_within(rect r, rect room)
{
    const point size = {min_int(rect_width(r), rect_width(room)),
                        min_int(rect_height(r), rect_height(room))};
    return rect_sized(clamp_int(r.left, room.left, room.right - size.x),
                      clamp_int(r.top, room.top, room.bottom - size.y), size.x, size.y);
}

static int fitting_cell(const app *a, point game)
{
    const point added = game_boxes_additions(a);
    return frame_fitting_cell(&a->display.ruler, a->fit->size,
                              (point){game.x - added.x, game.y - added.y});
}

static point hugging_size(const app *a, int cell_px)
{
    return game_boxes_size(a, frame_size(&a->display.ruler, cell_px, a->fit->size));
}

/* Also chooses the cells: the player's zoom, or less if that lets the board fit the screen. */
static point game_size(app *a)
{
    const window_fit *f = a->fit;
    const int fitting = fitting_cell(a, rect_size(f->window.room));
    const int chosen =
        fitting > 0 ? min_int(fitting, game_boxes_chosen_cell_px(a)) : game_boxes_chosen_cell_px(a);

    a->display.request.cell_px = f->zoom_px > 0 ? f->zoom_px : chosen;
    const point wanted = hugging_size(a, a->display.request.cell_px);
    const point kept = kept_size(a, SETTING_SCROLLING_WINDOW);
    if (kept.x > 0 && (fitting == 0 || f->scrolls_by_choice)) {
        const point least = least_game_size(a);
        return (point){clamp_int(kept.x, least.x, wanted.x), clamp_int(kept.y, least.y, wanted.y)};
    }
    return (point){wanted.x + f->slack.x, wanted.y + f->slack.y};
}

/* Nothing if there is none. It takes the game's width, unless that is too little. */
static point sheet_size(app *a, int width)
{
    display *d = &a->display;

    return a->scene.layers[LAYER_SHEET] == NO_ITEM
               ? (point){0, 0}
               : arrange_sheet_size(&d->layout, &a->scene, &d->ruler,
                                    max_int(width, ruler_text_px(&d->ruler, LEAST_SHEET_DIP)));
}

static rect game_window(app *a, point home)
{
    const rect room = a->fit->window.room;
    const point size = game_size(a);
    const rect game = kept_within(rect_sized(home.x, home.y, size.x, size.y), room);
    rect client = game_boxes_around(a, game, room);
    const point sheet = sheet_size(a, rect_width(client));

    client =
        kept_within(rect_span(client, rect_sized(client.left, client.top, sheet.x, sheet.y)), room);
    a->fit->extras =
        (point){rect_width(client) - rect_width(game), rect_height(client) - rect_height(game)};
    return client;
}

static rect large_window(const app *a, point home)
{
    const point kept = kept_size(a, SETTING_LARGE_WINDOW);
    const point size = kept.x > 0 ? kept : text_size(a, usual_large_dip);
    const point least = fit_smallest_size(a);

    return kept_within(
        rect_sized(home.x, home.y, max_int(size.x, least.x), max_int(size.y, least.y)),
        a->fit->window.room);
}

static void move_to_wanted_place(app *a)
{
    window_fit *f = a->fit;
    const point home = {f->window.client.left - f->displacement.x,
                        f->window.client.top - f->displacement.y};
    const rect wanted = a->scene.kind == SCREEN_GAME ? game_window(a, home) : large_window(a, home);

    if (!f->window.busy && !rect_equal(wanted, f->window.client)) {
        a->host.place_window(a->host.context, wanted);
        f->window = a->host.window(a->host.context);
        f->displacement = (point){f->window.client.left - home.x, f->window.client.top - home.y};
    }
}

static void follow_board(app *a)
{
    window_fit *f = a->fit;
    const ms_size size = scene_room(&a->scene);

    if (size.width != f->passing_size.width || size.height != f->passing_size.height) {
        f->passing_zoom_px = 0;
    }
    f->passing_size = size;
    const bool set_anew = f->zoom_px > 0 && !f->scrolls_by_choice &&
                          (int)to_dip(a, f->zoom_px) != settings_cell_dip(&a->settings, size);
    if (a->scene.kind == SCREEN_GAME &&
        (set_anew || size.width != f->size.width || size.height != f->size.height)) {
        f->zoom_px = 0;
        f->scrolls_by_choice = false;
        f->slack = (point){0, 0};
    }
    f->size = a->scene.kind == SCREEN_GAME ? size : f->size;
}

/* All in a scene that could call for another size. */
static uint64_t shape_of(app *a)
{
    const scene *s = &a->scene;
    const bool is_game = s->kind == SCREEN_GAME;
    const point parts[] = {is_game ? game_boxes_additions(a) : (point){0, 0},
                           is_game ? sheet_size(a, a->display.request.client.x) : (point){0, 0},
                           {s->layers[LAYER_PANEL] != NO_ITEM, s->kind},
                           {scene_room(s).width, scene_room(s).height}};

    return hash_bytes(s->screen, parts, sizeof parts);
}

void fit_to_scene(app *a)
{
    window_fit *f = a->fit;
    layout_request *wish = &a->display.request;

    if (!f->stale && f->shape == shape_of(a)) {
        return;
    }
    follow_board(a);
    f->window = a->host.window(a->host.context);
    /* Minimised, the scene keeps its old place until the window is back. */
    if (!rect_is_empty(f->window.client) && !f->window.fixed) {
        const rect room = f->window.room;
        move_to_wanted_place(a);
        /* At its new width the menu bar may take more or fewer lines of the room. */
        if (!rect_equal(room, f->window.room)) {
            move_to_wanted_place(a);
        }
    }
    wish->client = rect_is_empty(f->window.client) ? wish->client : rect_size(f->window.client);
    if (a->scene.kind != SCREEN_GAME) {
        wish->layers[LAYER_MAIN] = (rect){0, 0, wish->client.x, wish->client.y};
        wish->cell_px = f->passing_zoom_px;
    } else if (f->window.fixed || rect_is_empty(f->window.client)) {
        game_boxes_in_fixed(a, wish->client);
    }
    f->stale = false;
    f->shape = shape_of(a);
}

static void take_players_size(app *a, point client)
{
    window_fit *f = a->fit;
    const scroller *board = layout_scroller(&a->display.layout, a->scene.board_item);
    const bool scrolled = board != NULL && (board->limit.x > 0 || board->limit.y > 0);
    /* A panel beside the game takes whatever height it gets. */
    const point game = {client.x - f->extras.x, client.y - (f->extras.x > 0 ? 0 : f->extras.y)};
    const int cell_px = fitting_cell(a, game);

    f->scrolls_by_choice =
        cell_px == 0 || (scrolled && cell_px < ruler_px(&a->display.ruler, COMFORTABLE_CELL_DIP));
    if (f->scrolls_by_choice) {
        f->zoom_px = a->display.request.cell_px;
        f->slack = (point){0, 0};
        keep_size(a, SETTING_SCROLLING_WINDOW, game);
        return;
    }
    fit_remember_zoom(a, cell_px);
    const point wanted = hugging_size(a, cell_px);
    f->slack = (point){max_int(0, game.x - wanted.x), max_int(0, game.y - wanted.y)};
}

/* A window can take its new size before it says that it is maximised, or after it is restored. */
static bool is_players_size(const window_fit *f, window_state now)
{
    const point size = rect_size(now.client);

    return !point_equal(size, f->not_chosen[0]) && !point_equal(size, f->not_chosen[1]) &&
           (size.x < rect_width(now.room) || size.y < rect_height(now.room));
}

void fit_window_changed(app *a)
{
    window_fit *f = a->fit;
    const window_state was = f->window;
    const window_state now = a->host.window(a->host.context);
    const bool resized = !point_equal(rect_size(was.client), rect_size(now.client));

    f->stale = true;
    if (rect_is_empty(now.client) || rect_is_empty(was.client) || f->shape == 0) {
        return;
    }
    if (resized) {
        touch_cancel(a);
    }
    if (now.fixed != was.fixed) {
        f->not_chosen[was.fixed] = rect_size(was.client);
        f->passing_zoom_px = 0;
        f->panel_side = PANEL_UNPLACED;
    }
    /* Only a free window that stays free was sized or moved by the player. */
    if (now.fixed || was.fixed || rect_equal(now.client, was.client) ||
        (resized && !is_players_size(f, now))) {
        return;
    }
    const bool is_game = a->scene.kind == SCREEN_GAME;
    f->displacement = (point){is_game && f->panel_side == PANEL_LEFT ? -f->extras.x : 0, 0};
    if (resized) {
        f->not_chosen[0] = f->not_chosen[1] = (point){0, 0};
    }
    if (resized && !is_game) {
        keep_size(a, SETTING_LARGE_WINDOW, rect_size(now.client));
    } else if (resized) {
        take_players_size(a, rect_size(now.client));
    }
}

void fit_dpi_changed(app *a, int old_dpi)
{
    window_fit *f = a->fit;

    /* Forgetting the window keeps its new size from being taken for the player's. */
    *f = (window_fit){.stale = true,
                      .size = f->size,
                      .scrolls_by_choice = f->scrolls_by_choice,
                      .zoom_px = f->zoom_px * a->system.dpi / max_int(1, old_dpi)};
}
