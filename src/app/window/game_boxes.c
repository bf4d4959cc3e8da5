#include "app/window/game_boxes.h"

#include "view/frame.h"

enum { STRIP_WIDTH_DIP = 288, COUNTERS_DIP = 184, COUNTERS_HEIGHT_DIP = 320 };

/* The panel's usual and least sizes, beside the game and below it. */
enum {
    BESIDE_DIP = 300,
    LEAST_BESIDE_DIP = 224,
    WIDEST_DIP = 480,
    SHORTEST_DIP = 380,
    TALLEST_DIP = 600
};
enum { BELOW_DIP = 220, LEAST_BELOW_DIP = 160 };

/* A window that grows right up to the screen's edge may be pushed back, board and all. */
enum { EDGE_DIP = 8 };

static int px(const app *a, int dip)
{
    return ruler_text_px(&a->display.ruler, dip);
}

int game_boxes_chosen_cell_px(const app *a)
{
    return ruler_px(&a->display.ruler, settings_cell_dip(&a->settings, a->fit->size));
}

point game_boxes_additions(const app *a)
{
    const scene *s = &a->scene;
    const int strip = s->items[s->items[s->board_item].parent].end;

    return (point){
        s->layers[LAYER_COUNTERS] != NO_ITEM ? px(a, COUNTERS_DIP) : 0,
        scene_holds(s, s->layers[LAYER_MAIN], strip) ? px(a, s->items[strip].height.least_dip) : 0};
}

static point main_size(const app *a, point frame)
{
    const int strip = game_boxes_additions(a).y;
    return (point){max_int(frame.x, strip > 0 ? px(a, STRIP_WIDTH_DIP) : 0), frame.y + strip};
}

point game_boxes_size(const app *a, point frame)
{
    const point size = main_size(a, frame);

    return (point){max_int(size.x + game_boxes_additions(a).x, a->fit->window.menu_width_px),
                   size.y};
}

/* The counters take the top or the left of the room that is kept for the panel. */
static void share_panel(app *a, bool beside)
{
    rect *panel = &a->display.request.layers[LAYER_PANEL];
    rect *counters = &a->display.request.layers[LAYER_COUNTERS];

    *counters = *panel;
    if (beside) {
        counters->bottom = panel->top +=
            min_int(px(a, COUNTERS_HEIGHT_DIP), rect_height(*panel) / 2);
    } else {
        counters->right = panel->left += rect_width(*panel) * 2 / 5;
    }
}

void game_boxes_in_fixed(app *a, point client)
{
    const ruler *r = &a->display.ruler;
    const ms_size board = scene_room(&a->scene);
    const point added = game_boxes_additions(a);
    const point kept = {clamp_int(client.x / 5, px(a, BESIDE_DIP), px(a, WIDEST_DIP)),
                        px(a, LEAST_BELOW_DIP)};
    const int cells[] = {
        frame_fitting_cell(r, board, (point){client.x, client.y - added.y - kept.y}),
        frame_fitting_cell(r, board, (point){client.x - kept.x, client.y - added.y})};
    const bool beside = cells[1] >= cells[0] && client.x - kept.x >= px(a, STRIP_WIDTH_DIP);
    const point room = {client.x - beside * kept.x,
                        max_int(client.y / 2, client.y - !beside * kept.y)};
    layout_request *wish = &a->display.request;

    wish->cell_px = a->fit->passing_zoom_px > 0 ? a->fit->passing_zoom_px : cells[beside];
    wish->cell_px = wish->cell_px > 0 ? wish->cell_px : game_boxes_chosen_cell_px(a);
    const point wanted = main_size(a, frame_size(r, wish->cell_px, board));
    const point size = {min_int(wanted.x, room.x), min_int(wanted.y, room.y)};
    const rect game = wish->layers[LAYER_MAIN] =
        rect_sized(min_int((client.x - size.x) / 2, room.x - size.x),
                   min_int((client.y - size.y) / 2, room.y - size.y), size.x, size.y);
    const rect level = rect_centred(game, 0,
                                    min_int(client.y, clamp_int(size.y, px(a, SHORTEST_DIP),
                                                                px(a, TALLEST_DIP) + added.x * 2)));

    wish->layers[LAYER_PANEL] =
        beside ? (rect){game.right, level.top, min_int(client.x, game.right + px(a, WIDEST_DIP)),
                        level.bottom}
               : (rect){0, game.bottom, client.x,
                        min_int(client.y, game.bottom + px(a, SHORTEST_DIP))};
    wish->layers[LAYER_COUNTERS] = (rect){game.left - added.x, level.top, game.left, level.bottom};
    if (added.x > game.left) {
        share_panel(a, beside);
    }
}

static panel_side choose_side(const app *a, rect game, rect room)
{
    if (room.right - game.right >= px(a, LEAST_BESIDE_DIP)) {
        return PANEL_RIGHT;
    }
    return game.left - room.left >= px(a, LEAST_BESIDE_DIP) ? PANEL_LEFT : PANEL_BELOW;
}

/* With no room anywhere, it lies below all the same, and the game gives way. */
static rect panel_box(const app *a, rect game, rect room)
{
    const int width = px(a, BESIDE_DIP);
    const int lowest = max_int(game.bottom, room.bottom - px(a, EDGE_DIP));
    const int bottom = clamp_int(game.top + px(a, SHORTEST_DIP), game.bottom, lowest);
    const int under = min_int(lowest, game.bottom + px(a, BELOW_DIP));

    switch (a->fit->panel_side) {
    case PANEL_RIGHT:
        return (rect){game.right, game.top, min_int(game.right + width, room.right), bottom};
    case PANEL_LEFT:
        return (rect){max_int(game.left - width, room.left), game.top, game.left, bottom};
    case PANEL_BELOW:
        return (rect){game.left, min_int(game.bottom, under - px(a, LEAST_BELOW_DIP)), game.right,
                      under};
    default:
        return (rect){0};
    }
}

rect game_boxes_around(app *a, rect game, rect room)
{
    window_fit *f = a->fit;
    rect *layers = a->display.request.layers;
    const int counters = game_boxes_additions(a).x;
    const rect snug =
        rect_centred(game, rect_width(game) - f->slack.x, rect_height(game) - f->slack.y);

    if (a->scene.layers[LAYER_PANEL] == NO_ITEM) {
        f->panel_side = PANEL_UNPLACED;
    } else if (f->panel_side == PANEL_UNPLACED) {
        f->panel_side = choose_side(a, game, room);
    }
    const rect panel = layers[LAYER_PANEL] = panel_box(a, game, room);
    const int bottom = f->panel_side == PANEL_BELOW ? min_int(snug.bottom, panel.top) : snug.bottom;
    layers[LAYER_MAIN] = (rect){snug.left, snug.top, snug.right - counters, bottom};
    layers[LAYER_COUNTERS] = (rect){snug.right - counters, snug.top, snug.right, bottom};

    const rect client = rect_span(game, panel);
    for (item_layer which = LAYER_MAIN; which <= LAYER_PANEL; which++) {
        layers[which] = rect_moved(layers[which], -client.left, -client.top);
    }
    return client;
}
