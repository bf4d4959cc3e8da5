#include "view/scene.h"

#include "coach/surroundings.h"
#include "view/ruler.h"

#include <stdlib.h>
#include <string.h>

void scene_clear(scene *s)
{
    /* The items and their memory stay untouched, and so cost nothing until they are used. */
    memset(s, 0, offsetof(scene, items));
    s->board_item = s->focused = s->focused_row = s->hovered = s->pushed = NO_ITEM;
    for (int i = 0; i < LAYER_COUNT; i++) {
        s->layers[i] = NO_ITEM;
    }
    s->items[s->item_count++] = (item){.id = 1, .parent = NO_ITEM, .end = 1};
    s->board.safe_cell = MS_NO_CELL;
    s->board.outlined_cell = s->board.start_cell = s->board.last_cell = s->board.sunk_cell =
        s->board.cursor = s->board.hovered_cell = MS_NO_CELL;
}

void scene_show_game(scene *s, const ms_game *game)
{
    s->board.game = game;
    s->board.mines_left = ms_game_mines_left(game);
    if (game->phase >= MS_WON) {
        s->board.mood = game->phase == MS_WON ? FACE_COOL : FACE_DEAD;
    }
}

void scene_show_view(scene *s, const ms_view *view)
{
    s->board.view = view;
    s->board.mines_left = view->size.mines;
    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        s->board.mines_left -= view->cells[cell] == MS_FLAG;
    }
}

void *scene_take(scene *s, size_t size)
{
    char *taken = s->memory + s->used;

    if (size > SCENE_BYTES - s->used) {
        s->overflowed = true;
        return NULL;
    }
    s->used += (size + 7) / 8 * 8;
    return taken;
}

static void *keep_bytes(scene *s, const void *bytes, size_t size)
{
    void *copy = scene_take(s, size);
    return copy != NULL ? memcpy(copy, bytes, size) : NULL;
}

uint8_t *scene_take_highlights(scene *s)
{
    const size_t cells = (size_t)ms_cell_count(scene_size(s));
    uint8_t *highlights = scene_take(s, cells);

    s->board.highlights = highlights != NULL ? memset(highlights, HIGHLIGHT_NONE, cells) : NULL;
    return highlights;
}

const char *scene_keep(scene *s, const char *text)
{
    const char *copy = text != NULL ? keep_bytes(s, text, strlen(text) + 1) : NULL;
    return copy != NULL || text == NULL ? copy : "";
}

static void keep_parts(scene *s, item *it)
{
    item_part *parts = keep_bytes(s, it->parts, (size_t)it->part_count * sizeof *parts);

    it->parts = parts;
    it->part_count = parts != NULL ? it->part_count : 0;
    for (int i = 0; i < it->part_count; i++) {
        parts[i].text = scene_keep(s, parts[i].text);
    }
}

static const chart *keep_chart(scene *s, const chart *original)
{
    static const chart nothing = {.empty = ""};
    chart *c = keep_bytes(s, original, sizeof *c);

    if (c == NULL) {
        return &nothing;
    }
    const char **texts[] = {&c->x_title,     &c->y_title,     &c->x_labels[0],
                            &c->x_labels[1], &c->x_labels[2], &c->empty};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        *texts[i] = scene_keep(s, *texts[i]);
    }
    for (int i = 0; i < MAX_SERIES; i++) {
        c->series[i].name = scene_keep(s, c->series[i].name);
    }
    return c;
}

int scene_find(const scene *s, item_id id)
{
    int index = id != 0 ? s->item_count - 1 : NO_ITEM;

    while (index != NO_ITEM && s->items[index].id != id) {
        index--;
    }
    return index;
}

/* A control is known by what it does, wherever it stands. Anything else is known by its value or
 * else its place, within what holds it. */
static item_id id_for(const scene *s, const item *it, int index)
{
    const bool is_control = item_can_be_pressed(it) || it->kind == ITEM_FIELD;
    const bool is_named = is_control || it->value != 0 || it->kind == ITEM_TABLE_ROW;
    const int holder = is_control && it->kind != ITEM_TABLE
                           ? max_int(ROOT_ITEM, s->layers[LAYER_SHEET])
                           : s->holder;
    uint64_t traits[] = {s->items[holder].id,
                         it->kind | it->layer << 8,
                         (uintptr_t)it->press,
                         (uint64_t)it->action,
                         it->kind != ITEM_TABLE ? (uint64_t)it->value : 0,
                         0};
    item_id id = 0;

    for (int i = holder + 1; !is_named && it->layer == LAYER_FLOW && i < index;
         i = s->items[i].end) {
        traits[5]++;
    }
    do {
        id = (item_id)(hash_bytes(0, traits, sizeof traits) >> 24);
        traits[5]++;
    } while (id == 0 || (is_control && scene_find(s, id) != NO_ITEM));
    return id;
}

item *scene_add(scene *s, item new_item)
{
    const int index = s->item_count;

    if (index == MAX_ITEMS) {
        s->overflowed = true;
        s->spare = new_item;
        return &s->spare;
    }
    item *it = &s->items[index];
    const char **texts[] = {&it->text, &it->detail, &it->spoken, &it->tip};
    *it = new_item;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        *texts[i] = scene_keep(s, *texts[i]);
    }
    if (it->part_count > 0) {
        keep_parts(s, it);
    } else {
        it->parts = NULL;
    }
    it->chart = it->chart != NULL ? keep_chart(s, it->chart) : NULL;
    it->id = id_for(s, it, index);
    it->parent = s->holder;
    s->item_count++;
    for (int i = index; i != NO_ITEM; i = s->items[i].parent) {
        s->items[i].end = s->item_count;
    }
    s->layers[it->layer] = index;
    s->board_item = it->kind == ITEM_BOARD ? index : s->board_item;
    return it;
}

item *scene_begin(scene *s, item new_item)
{
    item *it = scene_add(s, new_item);

    s->lost_holders += it == &s->spare;
    s->holder = it == &s->spare ? s->holder : s->item_count - 1;
    return it;
}

void scene_end(scene *s)
{
    if (s->lost_holders > 0) {
        s->lost_holders--;
    } else {
        s->holder = max_int(ROOT_ITEM, s->items[s->holder].parent);
    }
}

void scene_end_all(scene *s)
{
    s->lost_holders = 0;
    s->holder = ROOT_ITEM;
}

int scene_front(const scene *s)
{
    return s->layers[LAYER_LIST] != NO_ITEM ? s->layers[LAYER_LIST]
                                            : max_int(ROOT_ITEM, s->layers[LAYER_SHEET]);
}

const ms_view *scene_view(const scene *s)
{
    return s->board.game != NULL ? &s->board.game->view : s->board.view;
}

ms_size scene_size(const scene *s)
{
    return scene_view(s) != NULL ? scene_view(s)->size : (ms_size){0};
}

ms_size scene_room(const scene *s)
{
    return s->board.room.width > 0 ? s->board.room : scene_size(s);
}

static bool is_sunk(const scene_board *b, int width, int cell)
{
    const int reach = b->sink == MS_SINK_BLOCK;
    const int dx = cell % width - b->sunk_cell % width;
    const int dy = cell / width - b->sunk_cell / width;

    return dx >= -reach && dx <= reach && dy >= -reach && dy <= reach;
}

cell_look scene_cell(const scene *s, int cell)
{
    const scene_board *b = &s->board;
    const ms_view *view = scene_view(s);
    cell_look look = {.state = MS_COVERED, .risk_percent = NO_RISK};

    if (b->hidden) {
        return look;
    }
    look.state = b->game != NULL ? (uint8_t)ms_game_shown(b->game, cell) : view->cells[cell];
    look.cursor = cell == b->cursor;
    look.outlined = cell == b->outlined_cell;
    look.highlight = b->highlights != NULL ? b->highlights[cell] : HIGHLIGHT_NONE;
    look.heat = (b->heat != NULL ? b->heat[cell] : 0U) & 0xFU;
    look.muted = b->muted || b->heat != NULL;
    if (look.state == MS_COVERED || look.state == MS_QUESTION) {
        look.sunk = b->sunk_cell != MS_NO_CELL && is_sunk(b, view->size.width, cell);
        look.hovered = cell == b->hovered_cell;
        look.highlight = cell == b->start_cell ? HIGHLIGHT_START : look.highlight;
        look.highlight = cell == b->safe_cell ? HIGHLIGHT_SAFE : look.highlight;
    }
    if (b->risk != NULL && !ms_is_open(look.state) && !look.sunk &&
        look.highlight == HIGHLIGHT_NONE) {
        const double risk = b->risk[cell];
        look.risk_percent = (int8_t)text_whole_percent(risk);
        look.estimated = b->risk_estimated && risk > 0 && risk < 1;
        look.unlabelled = b->has_far_risk && !view_touches_open_cell(view, cell);
    }
    return look;
}

bool scene_row_is_bare(const scene *s, int row)
{
    const scene_board *b = &s->board;
    const int width = max_int(1, scene_size(s).width);
    const int special[] = {b->cursor,     b->outlined_cell, b->sunk_cell,
                           b->start_cell, b->safe_cell,     b->hovered_cell};

    for (size_t i = 0; i < sizeof special / sizeof *special; i++) {
        /* A chord sinks the rows on either side too. */
        if (special[i] != MS_NO_CELL && abs(special[i] / width - row) <= 1) {
            return false;
        }
    }
    return !b->hidden && b->highlights == NULL && b->heat == NULL && !b->muted && b->risk == NULL &&
           (b->game == NULL || b->game->phase < MS_WON);
}

bool scene_is_within_whole(const scene *s, const item *it)
{
    int index = it->parent;

    while (index > ROOT_ITEM && !item_is_whole(&s->items[index])) {
        index = s->items[index].parent;
    }
    return index > ROOT_ITEM;
}

bool item_takes_focus(const item *it)
{
    return !it->disabled &&
           (item_can_be_pressed(it) || it->kind == ITEM_FIELD || it->kind == ITEM_CHART ||
            it->kind == ITEM_TABLE || it->kind == ITEM_BOARD);
}
