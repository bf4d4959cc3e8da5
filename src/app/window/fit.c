#include "app/window/fit.h"

#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/input/touch.h"

/* A board that scrolls goes on scrolling until the window has room for cells this large. */
enum { COMFORTABLE_CELL_DIP = 16 };

static setting zoom_setting(ms_size size)
{
    static const setting levels[] = {SETTING_BEGINNER_CELL_DIP, SETTING_INTERMEDIATE_CELL_DIP,
                                     SETTING_EXPERT_CELL_DIP, SETTING_CELL_DIP};
    return levels[ms_level_of(size)];
}

static int chosen_cell_px(const app *a)
{
    const int own = (int)app_setting(a, zoom_setting(a->fit->size));
    const int dip = own >= MIN_CELL_DIP ? own : (int)app_setting(a, SETTING_CELL_DIP);

    return ruler_px(&a->display.ruler, a->scene.board.cell_dip > 0 ? a->scene.board.cell_dip : dip);
}

static void remember_zoom(app *a, int cell_px)
{
    a->fit->zoomed = true;
    if (a->scene.board.cell_dip == 0) {
        /* The other levels keep the zoom that they have shared with custom boards so far. */
        for (setting s = SETTING_BEGINNER_CELL_DIP; s <= SETTING_EXPERT_CELL_DIP; s++) {
            if (ms_level_of(a->fit->size) == MS_CUSTOM && app_setting(a, s) == 0) {
                settings_set(&a->settings, s, app_setting(a, SETTING_CELL_DIP));
            }
        }
        settings_set(&a->settings, zoom_setting(a->fit->size),
                     (uint32_t)((cell_px * 96 + a->system.dpi / 2) / a->system.dpi));
    }
    a->fit->hand_zoom_px = cell_px;
}

static int fitting_cell(app *a, point client, bool with_panel)
{
    layout_request wish = a->display.request;

    wish.client = client;
    return layout_fitting_cell(&a->scene, &a->display.ruler, &wish, with_panel);
}

static point panel_size(app *a, int width)
{
    return layout_panel_size(&a->scene, &a->display.ruler, &a->display.request, width);
}

static void fit_cells_to_fixed_window(app *a)
{
    layout_request *wish = &a->display.request;
    int best = 0;

    wish->client = rect_size(a->fit->window.client);
    if (!a->display.request.least_panel_px) {
        wish->panel_side = PANEL_RIGHT;
        best = fitting_cell(a, wish->client, true);
        wish->panel_side = PANEL_BELOW;
        wish->panel_side = best > fitting_cell(a, wish->client, true) ? PANEL_RIGHT : PANEL_BELOW;
    }
    best = fitting_cell(a, wish->client, true);
    wish->cell_px =
        a->fit->fixed_zoom_px > 0 ? a->fit->fixed_zoom_px : (best > 0 ? best : chosen_cell_px(a));
}

/* `game` is the client without the panel. Below is best, if the screen has room there. */
static panel_side choose_panel_side(app *a, rect game)
{
    layout_request *wish = &a->display.request;
    const rect room = a->fit->window.room;

    wish->panel_side = PANEL_BELOW;
    const int height = panel_size(a, rect_width(game)).y;
    if (game.bottom + height + height / 2 <= room.bottom) {
        return PANEL_BELOW;
    }
    wish->panel_side = PANEL_RIGHT;
    const int width = panel_size(a, rect_width(game)).x;
    if (game.right + width <= room.right) {
        return PANEL_RIGHT;
    }
    return game.left - width >= room.left ? PANEL_LEFT : PANEL_BELOW;
}

static rect kept_within(rect r, rect room)
{
    const point size = {min_int(rect_width(r), rect_width(room)),
                        min_int(rect_height(r), rect_height(room))};
    return rect_sized(clamp_int(r.left, room.left, room.right - size.x),
                      clamp_int(r.top, room.top, room.bottom - size.y), size.x, size.y);
}

/* Also chooses the cells: the player's zoom, or less if that lets the board fit the screen. */
static point game_size(app *a)
{
    const window_fit *f = a->fit;
    const point room = rect_size(f->window.room);
    const uint32_t kept = app_setting(a, SETTING_SCROLLING_WINDOW);
    const int fitting = fitting_cell(a, room, false);
    layout_request *wish = &a->display.request;

    wish->cell_px = f->zoomed ? f->hand_zoom_px : chosen_cell_px(a);
    if (fitting > 0 && !f->zoomed) {
        wish->cell_px = min_int(wish->cell_px, fitting);
    }
    const point wanted = layout_wanted_size(&a->scene, &a->display.ruler, wish);
    if (kept != 0 && (fitting == 0 || f->scrolls_by_choice)) {
        const point least = layout_smallest_size(&a->scene, &a->display.ruler, wish);
        return (point){
            clamp_int(dip_to_px((int)(kept >> 16), a->system.dpi), least.x, wanted.x),
            clamp_int(dip_to_px((int)(kept & 0xFFFF), a->system.dpi), least.y, wanted.y)};
    }
    return (point){wanted.x + f->slack.x, wanted.y + f->slack.y};
}

static rect game_window(app *a, point home)
{
    layout_request *wish = &a->display.request;
    const point size = game_size(a);
    rect r = kept_within(rect_sized(home.x, home.y, size.x, size.y), a->fit->window.room);

    if (wish->least_panel_px == 0) {
        wish->panel_side = choose_panel_side(a, r);
    }
    const point panel = panel_size(a, rect_width(r));
    r.left -= wish->panel_side == PANEL_LEFT ? panel.x : 0;
    r.right += wish->panel_side == PANEL_LEFT ? 0 : panel.x;
    r.bottom += panel.y;
    if (panel.x == 0) {
        return r;
    }
    const int top = r.top;
    wish->beside_height_px = rect_height(r);
    r.bottom = max_int(r.bottom, top + layout_panel_beside_height(&a->scene, &a->display.ruler));
    r = kept_within(r, a->fit->window.room);
    wish->beside_top_px = top - r.top;
    return r;
}

/* A page's window never shrinks while it is open, so that its buttons stay where they are. */
static rect page_window(app *a, point home)
{
    window_fit *f = a->fit;
    const layout_request wish = {.client = rect_size(f->window.room)};
    const point wanted = layout_wanted_size(&a->scene, &a->display.ruler, &wish);

    if (!f->page_sized) {
        f->page_size = (point){wanted.x, max_int(f->page_size.y, wanted.y)};
    }
    return rect_sized(home.x, home.y, f->page_size.x, f->page_size.y);
}

static void move_to_wanted_place(app *a)
{
    window_fit *f = a->fit;
    const point home = {f->window.client.left - f->displacement.x,
                        f->window.client.top - f->displacement.y};
    const rect wanted =
        kept_within(a->scene.is_page ? page_window(a, home) : game_window(a, home), f->window.room);

    if (!f->window.busy && !rect_equal(wanted, f->window.client)) {
        a->host.place_window(a->host.context, wanted);
        f->window = a->host.window(a->host.context);
        f->displacement = (point){f->window.client.left - home.x, f->window.client.top - home.y};
    }
}

static void place_free_window(app *a)
{
    window_fit *f = a->fit;
    const rect room = f->window.room;

    move_to_wanted_place(a);
    /* At its new width the menu bar may take more or fewer lines of the room. */
    if (!rect_equal(room, f->window.room)) {
        move_to_wanted_place(a);
    }
    a->display.request.client = rect_size(f->window.client);
    /* Where the screen has no room for the panel, smaller cells are better than hidden ones. */
    if (!f->zoomed && !a->scene.is_page && scene_has_zone(&a->scene, ZONE_PANEL)) {
        const int fitting = fitting_cell(a, a->display.request.client, true);
        a->display.request.cell_px =
            fitting > 0 ? min_int(fitting, a->display.request.cell_px) : a->display.request.cell_px;
    }
}

static void follow_board(app *a)
{
    window_fit *f = a->fit;
    const ms_size size = scene_room(&a->scene);

    if (a->scene.is_page && f->page != a->scene.screen) {
        f->page_size = (point){0, 0};
        f->page_sized = false;
    } else if (!a->scene.is_page &&
               (size.width != f->size.width || size.height != f->size.height)) {
        f->zoomed = f->scrolls_by_choice = false;
        f->fixed_zoom_px = 0;
        f->slack = (point){0, 0};
    }
    f->page = a->scene.screen;
    f->size = a->scene.is_page ? f->size : size;
}

/* All in a scene that could call for another size. */
static uint64_t shape_of(app *a)
{
    layout_request wish = a->display.request;

    wish.client = rect_size(a->fit->window.room);
    wish.cell_px = max_int(1, wish.cell_px);
    const point wanted = layout_wanted_size(&a->scene, &a->display.ruler, &wish);
    const point panel = panel_size(a, a->display.request.client.x);
    const int numbers[] = {wanted.x,
                           wanted.y,
                           panel.x,
                           panel.y,
                           a->scene.board.cell_dip,
                           panel.x > 0 ? layout_panel_beside_height(&a->scene, &a->display.ruler)
                                       : 0};
    return hash_bytes(a->scene.screen, numbers, sizeof numbers);
}

void fit_to_scene(app *a)
{
    window_fit *f = a->fit;
    layout_request *wish = &a->display.request;
    const bool has_panel = scene_has_zone(&a->scene, ZONE_PANEL);

    wish->least_panel_px = has_panel ? wish->least_panel_px : 0;
    if (!f->stale && f->shape == shape_of(a)) {
        return;
    }
    follow_board(a);
    f->window = a->host.window(a->host.context);
    wish->least_width_px = f->window.menu_width_px;
    wish->beside_height_px = 0;
    if (rect_is_empty(f->window.client)) {
        /* Minimised: the scene keeps its old place until the window is back. */
        wish->cell_px = max_int(wish->cell_px, 1);
    } else if (f->window.fixed) {
        fit_cells_to_fixed_window(a);
    } else {
        place_free_window(a);
    }
    /* An open panel keeps its side and never shrinks. */
    wish->least_panel_px = has_panel ? max_int(1, panel_size(a, wish->client.x).y) : 0;
    wish->cell_px = max_int(wish->cell_px, 1);
    f->stale = false;
    f->shape = shape_of(a);
}

static void take_players_size(app *a, point client)
{
    window_fit *f = a->fit;
    layout_request *wish = &a->display.request;
    const layout *l = &a->display.layout;
    const bool scrolled = l->scroll_limit.x > 0 || l->scroll_limit.y > 0;
    const int cell_px = fitting_cell(a, client, true);
    const point panel = panel_size(a, client.x);
    const point game = {client.x - panel.x, client.y - panel.y};

    f->scrolls_by_choice =
        cell_px == 0 || (scrolled && cell_px < ruler_px(&a->display.ruler, COMFORTABLE_CELL_DIP));
    if (f->scrolls_by_choice) {
        f->zoomed = true;
        f->hand_zoom_px = wish->cell_px;
        settings_set(&a->settings, SETTING_SCROLLING_WINDOW,
                     (uint32_t)(game.x * 96 / a->system.dpi) << 16 |
                         (uint32_t)(game.y * 96 / a->system.dpi));
        return;
    }
    remember_zoom(a, cell_px);
    wish->cell_px = cell_px;
    const point wanted = layout_wanted_size(&a->scene, &a->display.ruler, wish);
    f->slack = (point){game.x - wanted.x, game.y - wanted.y};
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
        f->fixed_zoom_px = 0;
        a->display.request.least_panel_px = 0;
    }
    /* Only a free window that stays free was sized or moved by the player. */
    if (now.fixed || was.fixed || rect_equal(now.client, was.client)) {
        return;
    }
    f->displacement =
        (point){a->display.request.panel_side == PANEL_LEFT ? -panel_size(a, 0).x : 0, 0};
    if (resized && a->scene.is_page) {
        f->page_size = rect_size(now.client);
        f->page_sized = true;
    } else if (resized) {
        take_players_size(a, rect_size(now.client));
    }
}

static void change_zoom(app *a, int direction)
{
    static const int stops[] = {MIN_CELL_DIP, 14, 16, 20, DEFAULT_CELL_DIP, 28, 32,
                                40,           48, 64, 80, MAX_CELL_DIP};
    const int count = sizeof stops / sizeof *stops;
    const layout *l = &a->display.layout;
    const point half = {rect_width(l->viewport) / 2, rect_height(l->viewport) / 2};
    int cell_px = ruler_px(&a->display.ruler, DEFAULT_CELL_DIP);

    for (int i = 0; i < count && direction != 0; i++) {
        cell_px = ruler_px(&a->display.ruler, stops[direction > 0 ? i : count - 1 - i]);
        if ((cell_px - l->cell_px) * direction > 0) {
            break;
        }
    }
    touch_cancel(a);
    announce(a, SAY(a->language, "Zoom: {0}%",
                    text_int(100 * cell_px / ruler_px(&a->display.ruler, DEFAULT_CELL_DIP)).text)
                    .text);
    if (a->fit->window.fixed) {
        a->fit->fixed_zoom_px = direction != 0 ? cell_px : 0;
    } else {
        remember_zoom(a, cell_px);
    }
    a->fit->slack = (point){0, 0};
    a->fit->stale = true;
    /* A scrolled board zooms about the middle of the view. */
    stack_top(a)->scroll =
        (point){l->scroll.x > 0 ? (l->scroll.x + half.x) * cell_px / l->cell_px - half.x : 0,
                l->scroll.y > 0 ? (l->scroll.y + half.y) * cell_px / l->cell_px - half.y : 0};
}

static bool shows_board(const app *a)
{
    return !stack_top(a)->kind->is_page;
}

const action_handler zoom = {.choose = change_zoom, .enabled = shows_board};

void fit_dpi_changed(app *a, int old_dpi)
{
    window_fit *f = a->fit;
    const window_fit old = *f;

    /* Forgetting the window keeps its new size from being taken for the player's. */
    *f = (window_fit){.stale = true,
                      .size = old.size,
                      .zoomed = old.zoomed,
                      .scrolls_by_choice = old.scrolls_by_choice,
                      .hand_zoom_px = old.hand_zoom_px * a->system.dpi / max_int(1, old_dpi)};
    a->display.request.least_panel_px = 0;
}
