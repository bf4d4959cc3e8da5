#include "win32/accessibility/element.h"

#include "os/wide.h"
#include "view/speech.h"
#include "win32/system/gdi.h"
#include "win32/system/system_calls.h"

#include <oleacc.h>
#include <stdlib.h>

/* UI Automation's control types, which MinGW's headers lack. */
enum {
    CONTROL_BUTTON = 50000,
    CONTROL_IMAGE = 50006,
    CONTROL_PROGRESS_BAR = 50012,
    CONTROL_SLIDER = 50015,
    CONTROL_TEXT = 50020,
    CONTROL_DATA_GRID = 50028,
    CONTROL_DATA_ITEM = 50029,
    CONTROL_PANE = 50033
};

/* The window's children by their place in reading order. The items follow these. */
enum { PLACE_COUNTERS, PLACE_FACE, PLACE_BOARD, PLACE_ITEMS };

static const scene *scene_of(const app_link *link)
{
    return app_scene(link->app);
}

static int cell_count(const scene *s)
{
    return ms_cell_count(scene_size(s));
}

/* A field is a window of its own, which Windows describes. */
static bool item_exists(const app_link *link, int index)
{
    const scene *s = scene_of(link);

    if (index != FACE_ITEM && (index < 0 || index >= s->item_count)) {
        return false;
    }
    const item *it = scene_item(s, index);
    return !rect_is_empty(layout_item(app_layout(link->app), index)) && it->zone != ZONE_RESERVE &&
           it->kind != ITEM_FIELD && it->kind != ITEM_BOARD &&
           speech_item(s, app_language(link->app), index).text[0] != '\0';
}

bool element_exists(const app_link *link, element e)
{
    const scene *s = scene_of(link);

    switch (e.kind) {
    case ELEMENT_COUNTERS:
        return !s->is_page && cell_count(s) > 0;
    case ELEMENT_BOARD:
    case ELEMENT_CELL:
        return e.index >= 0 && e.index < cell_count(s);
    case ELEMENT_ITEM:
        return item_exists(link, e.index);
    default:
        return e.kind == ELEMENT_WINDOW;
    }
}

const item *element_item(const app_link *link, element e)
{
    return e.kind == ELEMENT_ITEM ? scene_item(scene_of(link), e.index) : NULL;
}

uint32_t element_identity(const app_link *link, element e)
{
    const item *it = element_item(link, e);
    const scene *s = scene_of(link);

    if (it == NULL) {
        return e.kind == ELEMENT_CELL ? (uint32_t)scene_size(s).width : 0;
    }
    const uint64_t traits[] = {it->kind, (uint64_t)it->action, (uint64_t)it->value,
                               s->is_page ? s->screen : 0};
    return (uint32_t)hash_bytes(0, traits, sizeof traits);
}

static element_role item_role(const item *it)
{
    if (it->kind == ITEM_SLIDER) {
        return (element_role){ROLE_SYSTEM_SLIDER, CONTROL_SLIDER};
    }
    if (it->action != 0 || it->kind == ITEM_BUTTON) {
        return (element_role){it->toggles ? ROLE_SYSTEM_CHECKBUTTON : ROLE_SYSTEM_PUSHBUTTON,
                              CONTROL_BUTTON};
    }
    switch (it->kind) {
    case ITEM_METER:
        return (element_role){ROLE_SYSTEM_PROGRESSBAR, CONTROL_PROGRESS_BAR};
    case ITEM_SHARES:
    case ITEM_CHART:
        return (element_role){ROLE_SYSTEM_CHART, CONTROL_IMAGE};
    case ITEM_PICTURE:
        return (element_role){ROLE_SYSTEM_GRAPHIC, CONTROL_IMAGE};
    default:
        return (element_role){ROLE_SYSTEM_STATICTEXT, CONTROL_TEXT};
    }
}

element_role element_role_of(const app_link *link, element e)
{
    static const element_role roles[] = {
        [ELEMENT_WINDOW] = {ROLE_SYSTEM_PANE, CONTROL_PANE},
        [ELEMENT_COUNTERS] = {ROLE_SYSTEM_STATICTEXT, CONTROL_TEXT},
        [ELEMENT_BOARD] = {ROLE_SYSTEM_TABLE, CONTROL_DATA_GRID},
        [ELEMENT_CELL] = {ROLE_SYSTEM_CELL, CONTROL_DATA_ITEM}};

    return e.kind == ELEMENT_ITEM ? item_role(element_item(link, e)) : roles[e.kind];
}

phrase element_name(const app_link *link, element e)
{
    const scene *s = scene_of(link);
    text_language language = app_language(link->app);

    switch (e.kind) {
    case ELEMENT_COUNTERS:
        return speech_counters(s, language);
    case ELEMENT_CELL:
        return speech_cell(s, language, e.index);
    case ELEMENT_ITEM:
        return speech_item(s, language, e.index);
    default:
        return speech_screen_name(s, language);
    }
}

phrase element_detail(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    if (e.kind == ELEMENT_CELL) {
        return speech_cell_detail(scene_of(link), app_language(link->app), e.index);
    }
    return text_copy(it != NULL && it->tip != NULL ? it->tip : "");
}

/* Invoking stands for a tap, and is all that a reader without a keyboard can do to a cell. */
static bool invoking_flags(const app_link *link, element e)
{
    const scene *s = scene_of(link);

    return e.kind == ELEMENT_CELL && app_flag_mode(link->app) && s->board.takes_moves &&
           !s->board.hidden && !ms_is_open(scene_cell(s, e.index).state);
}

phrase element_action(const app_link *link, element e)
{
    const item *it = element_item(link, e);
    text_language language = app_language(link->app);

    if (invoking_flags(link, e)) {
        return text_copy(TR(language, "Change mark"));
    }
    if (e.kind == ELEMENT_CELL) {
        return speech_cell_action(scene_of(link), language, e.index);
    }
    const bool pressed = it != NULL && it->action != 0 && it->kind != ITEM_SLIDER;
    /* TRANSLATORS: what a screen reader calls the action of a button. */
    return text_copy(pressed ? TR(language, "Press") : "");
}

static rect client_box(const app_link *link, element e)
{
    const layout *l = app_layout(link->app);

    switch (e.kind) {
    case ELEMENT_COUNTERS:
        return l->header;
    case ELEMENT_BOARD:
        return l->viewport;
    case ELEMENT_CELL:
        return layout_cell(l, e.index);
    case ELEMENT_ITEM:
        return layout_item(l, e.index);
    default:
        return l->client;
    }
}

rect element_box(const app_link *link, element e)
{
    return gdi_to_screen(link->window, client_box(link, e));
}

bool element_is_offscreen(const app_link *link, element e)
{
    const layout *l = app_layout(link->app);

    return IsIconic(link->window) ||
           !rect_meets(client_box(link, e),
                       e.kind == ELEMENT_CELL ? rect_overlap(l->viewport, l->client) : l->client);
}

bool element_is_enabled(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    return IsWindowEnabled(link->window) && (it == NULL || !it->disabled);
}

bool element_takes_focus(const app_link *link, element e)
{
    const item *it = element_item(link, e);

    return it != NULL ? item_takes_focus(it) : e.kind != ELEMENT_COUNTERS;
}

element element_focused(const app_link *link)
{
    const scene *s = scene_of(link);
    const element found = s->focused != NO_ITEM ? (element){ELEMENT_ITEM, s->focused}
                                                : (element){ELEMENT_CELL, s->board.cursor};

    return element_exists(link, found) ? found : (element){ELEMENT_WINDOW, 0};
}

bool element_has_focus(const app_link *link, element e)
{
    return GetFocus() == link->window && element_equal(e, element_focused(link));
}

element element_at(const app_link *link, point on_screen)
{
    const layout *l = app_layout(link->app);
    const point at = gdi_from_screen(link->window, on_screen);
    const element candidates[] = {
        {ELEMENT_CELL, cell_count(scene_of(link)) > 0 ? layout_cell_at(l, at) : MS_NO_CELL},
        {ELEMENT_ITEM, layout_item_at(l, scene_of(link), at)},
        {ELEMENT_COUNTERS, 0},
        {ELEMENT_WINDOW, 0}};

    for (size_t i = 0; i < ARRAYSIZE(candidates); i++) {
        if (element_exists(link, candidates[i]) &&
            rect_holds(client_box(link, candidates[i]), at)) {
            return candidates[i];
        }
    }
    return (element){0};
}

static element at_place(const scene *s, int place)
{
    if (place >= PLACE_ITEMS) {
        return s->items[place - PLACE_ITEMS].kind == ITEM_BOARD
                   ? (element){ELEMENT_BOARD, 0}
                   : (element){ELEMENT_ITEM, place - PLACE_ITEMS};
    }
    if (s->is_page) {
        return (element){0};
    }
    return place == PLACE_FACE
               ? (element){ELEMENT_ITEM, FACE_ITEM}
               : (element){place == PLACE_BOARD ? ELEMENT_BOARD : ELEMENT_COUNTERS, 0};
}

static element first_from(const app_link *link, int place, int step)
{
    const scene *s = scene_of(link);

    for (; place >= 0 && place < PLACE_ITEMS + s->item_count; place += step) {
        if (element_exists(link, at_place(s, place))) {
            return at_place(s, place);
        }
    }
    return (element){0};
}

element element_parent(element e)
{
    if (e.kind == ELEMENT_WINDOW) {
        return (element){0};
    }
    return (element){e.kind == ELEMENT_CELL ? ELEMENT_BOARD : ELEMENT_WINDOW, 0};
}

element element_end_child(const app_link *link, element e, int step)
{
    const scene *s = scene_of(link);

    if (e.kind == ELEMENT_WINDOW) {
        return first_from(link, step > 0 ? 0 : PLACE_ITEMS + s->item_count - 1, step);
    }
    return e.kind == ELEMENT_BOARD ? (element){ELEMENT_CELL, step > 0 ? 0 : cell_count(s) - 1}
                                   : (element){0};
}

element element_sibling(const app_link *link, element e, int step)
{
    const scene *s = scene_of(link);
    const element next_cell = {ELEMENT_CELL, e.index + step};

    if (e.kind == ELEMENT_CELL) {
        return element_exists(link, next_cell) ? next_cell : (element){0};
    }
    for (int place = 0; place < PLACE_ITEMS + s->item_count; place++) {
        if (element_equal(e, at_place(s, place))) {
            return first_from(link, place + step, step);
        }
    }
    return (element){0};
}

void element_focus(app_link *link, element e)
{
    if (e.kind == ELEMENT_BOARD) {
        e = (element){ELEMENT_CELL, app_cursor(link->app)};
    }
    if (e.kind >= ELEMENT_CELL && element_exists(link, e)) {
        link_input(link, (input_event){.kind = e.kind == ELEMENT_CELL ? INPUT_FOCUS_CELL
                                                                      : INPUT_FOCUS_ITEM,
                                       .index = e.index});
    }
}

void element_invoke(app_link *link, element e)
{
    const input_kind on_cell = invoking_flags(link, e) ? INPUT_FLAG_CELL : INPUT_INVOKE_CELL;

    link_input(link, (input_event){.kind = e.kind == ELEMENT_CELL ? on_cell : INPUT_INVOKE_ITEM,
                                   .index = e.index});
}

BSTR element_string(const char *text)
{
    __typeof__(&SysAllocString) allocate = SYSTEM_FUNCTION(L"oleaut32.dll", SysAllocString);

    return allocate != NULL ? allocate(widen(text).text) : NULL;
}

void link_holder_release(link_holder *holder)
{
    if (InterlockedDecrement(&holder->references) == 0) {
        free(holder);
    }
}
