#include "win32/accessibility/screen_readers.h"

#include "win32/accessibility/uia_provider.h"
#include "win32/system/clocks.h"
#include "win32/system/system_calls.h"

#include <stdlib.h>
#include <string.h>

static bool make_holder(screen_readers *r)
{
    if (r->holder == NULL && (r->holder = malloc(sizeof *r->holder)) != NULL) {
        *r->holder = (link_holder){r->link, 1};
    }
    return r->holder != NULL;
}

static LRESULT give_root(screen_readers *r, WPARAM flags, LPARAM object_id)
{
    com_face *root = uia_library()->return_provider != NULL && system_start_com()
                         ? uia_provider_create(r->holder, WHOLE_WINDOW)
                         : NULL;

    if (root == NULL) {
        return 0;
    }
    r->automated = true;
    const LRESULT answer = uia_library()->return_provider(r->link->window, flags, object_id, root);
    uia_release(root);
    return answer;
}

LRESULT screen_readers_get_object(screen_readers *r, WPARAM flags, LPARAM object_id)
{
    const LONG id = (LONG)(DWORD)object_id;

    if (id == UIA_ROOT_OBJECT) {
        return make_holder(r) ? give_root(r, flags, object_id) : 0;
    }
    if ((id != OBJID_CLIENT && id != ANNOUNCER_ID && id != ITEMS_ID) || !make_holder(r)) {
        return 0;
    }
    if (r->msaa == NULL) {
        r->msaa = msaa_create(r->holder, &r->said);
    }
    return r->msaa != NULL ? msaa_get_object(r->msaa, flags, id) : 0;
}

void screen_readers_announce(screen_readers *r, const char *text)
{
    r->said.texts[r->said.count++ % KEPT_ANNOUNCEMENTS] = text_copy(text);
}

void screen_readers_on_focus(screen_readers *r, HWND from)
{
    r->focused = (element){0};
    if (!IsChild(r->link->window, from)) {
        r->quiet_until_ms = clocks_steady_ms(NULL) + READER_ARRIVAL_MS;
    }
}

int screen_readers_due_ms(const screen_readers *r)
{
    HWND window = r->link->window;

    if (r->raised == r->said.count || (GetFocus() != window && !IsChild(window, GetFocus()))) {
        return -1;
    }
    const int64_t left_ms = r->quiet_until_ms - clocks_steady_ms(NULL);
    return left_ms > 0 ? (int)left_ms : 0;
}

/* NULL unless a UI Automation client may be listening. */
static com_face *source_of_event(const screen_readers *r, element e)
{
    return r->automated &&
                   (uia_library()->clients_listen == NULL || uia_library()->clients_listen())
               ? uia_provider_create(r->holder, e)
               : NULL;
}

static void free_string(BSTR text)
{
    __typeof__(&SysFreeString) free_it = SYSTEM_FUNCTION(L"oleaut32.dll", SysFreeString);

    if (free_it != NULL) {
        free_it(text);
    }
}

static void raise_event(const screen_readers *r, element e, DWORD msaa_event, int uia_event)
{
    com_face *source = source_of_event(r, e);

    msaa_notify(r->link->window, msaa_event, e);
    if (source == NULL) {
        return;
    }
    if (msaa_event == EVENT_OBJECT_REORDER && uia_library()->raise_structure != NULL) {
        uia_library()->raise_structure(source, uia_event, NULL, 0);
    } else if (msaa_event != EVENT_OBJECT_REORDER && uia_library()->raise_event != NULL) {
        uia_library()->raise_event(source, uia_event);
    }
    uia_release(source);
}

static VARIANT value_of(int property, float amount)
{
    if (property == PROPERTY_IS_SELECTED) {
        return (VARIANT){.vt = VT_BOOL, .boolVal = amount > 0 ? VARIANT_TRUE : VARIANT_FALSE};
    }
    return property == PROPERTY_RANGE_VALUE ? (VARIANT){.vt = VT_R8, .dblVal = 100.0 * amount}
                                            : (VARIANT){.vt = VT_I4, .lVal = amount > 0};
}

/* The property now holds the text, or with NULL has gone from one amount to the other. */
static void raise_change(const screen_readers *r, element e, DWORD msaa_event, int property,
                         const char *text, const float amounts[2])
{
    com_face *source = source_of_event(r, e);

    msaa_notify(r->link->window, msaa_event, e);
    if (source == NULL) {
        return;
    }
    BSTR string = text != NULL ? element_string(text) : NULL;
    if (uia_library()->raise_property != NULL) {
        uia_library()->raise_property(source, property,
                                      text != NULL ? (VARIANT){0} : value_of(property, amounts[0]),
                                      text != NULL ? (VARIANT){.vt = VT_BSTR, .bstrVal = string}
                                                   : value_of(property, amounts[1]));
    }
    free_string(string);
    uia_release(source);
}

/* Each has a topic of its own, since NVDA drops one that waits if the next has the same. */
static void raise_announcement(const screen_readers *r, int number)
{
    const int slot = number % KEPT_ANNOUNCEMENTS;
    com_face *source = source_of_event(r, WHOLE_WINDOW);

    NotifyWinEvent(EVENT_SYSTEM_ALERT, r->link->window, ANNOUNCER_ID, slot + 1);
    if (source == NULL) {
        return;
    }
    BSTR text = element_string(r->said.texts[slot].text);
    BSTR topic = element_string(
        text_pair(text_english, "{0}.{1}", "Minesweeper", text_int(number).text).text);
    if (uia_library()->raise_notification != NULL) {
        uia_library()->raise_notification(source, UIA_NOTIFICATION_OTHER, UIA_PROCESS_ALL, text,
                                          topic);
    }
    free_string(text);
    free_string(topic);
    uia_release(source);
}

static void follow_structure(screen_readers *r, const scene *s)
{
    uint64_t structure = hash_bytes(0, &s->screen, sizeof s->screen);

    for (int i = 0; i < s->item_count; i++) {
        structure = hash_bytes(structure, &s->items[i].id, sizeof s->items[i].id);
    }
    if (structure != r->structure) {
        r->structure = structure;
        raise_event(r, WHOLE_WINDOW, EVENT_OBJECT_REORDER, UIA_CHILDREN_INVALIDATED);
    }
}

/* Notes the text, and tells whether it is a new one. */
static bool differs(uint64_t *noted, const char *text)
{
    const uint64_t before = *noted;

    *noted = hash_text(0, text);
    return *noted != before;
}

static void follow_focus(screen_readers *r)
{
    const element e = element_focused(r->link);
    const phrase name = element_bare_name(r->link, e);
    const phrase detail = element_detail(r->link, e);
    const uint32_t identity = element_identity(r->link, e);
    const bool moved = e.kind != r->focused.kind || identity != r->focused_identity ||
                       (e.kind == ELEMENT_CELL && e.index != r->focused.index);
    const bool stayed = !moved && e.kind != ELEMENT_WINDOW;
    /* Windows itself announces a window that has just got the focus. */
    const bool told = r->focused.kind == ELEMENT_NONE && e.kind == ELEMENT_WINDOW;

    r->focused = e;
    r->focused_identity = identity;
    if (moved && !told) {
        raise_event(r, e, EVENT_OBJECT_FOCUS, UIA_FOCUS_CHANGED);
    }
    if (differs(&r->focused_name, name.text) && stayed) {
        raise_change(r, e, EVENT_OBJECT_NAMECHANGE, PROPERTY_NAME, name.text, NULL);
    }
    if (differs(&r->focused_detail, detail.text) && stayed) {
        raise_change(r, e, EVENT_OBJECT_DESCRIPTIONCHANGE, PROPERTY_HELP_TEXT, detail.text, NULL);
    }
}

/* NVDA hears of a selection only by these events. A row that the cursor has just left raises none,
 * or each step would start with "not selected". */
static void raise_selection(const screen_readers *r, const scene *s, int index)
{
    const item *it = &s->items[index];
    int selected = 0;

    for (int i = it->parent + 1; it->kind == ITEM_TABLE_ROW && i < s->items[it->parent].end; i++) {
        selected += role_is_on(s, &s->items[i]);
    }
    if (selected > 1 && it->ticked) {
        raise_event(r, item_element(index), EVENT_OBJECT_SELECTIONADD, UIA_ELEMENT_ADDED);
    } else if (it->ticked) {
        raise_event(r, item_element(index), EVENT_OBJECT_SELECTION, UIA_ELEMENT_SELECTED);
    } else if (index == s->focused_row) {
        raise_event(r, item_element(index), EVENT_OBJECT_SELECTIONREMOVE, UIA_ELEMENT_REMOVED);
    }
}

static void raise_state(const screen_readers *r, const scene *s, int index, const float amounts[2])
{
    const element e = item_element(index);
    const item *it = &s->items[index];

    if (role_has_range(s, it)) {
        raise_change(r, e, EVENT_OBJECT_VALUECHANGE, PROPERTY_RANGE_VALUE, NULL, amounts);
        return;
    }
    const int property = role_unfolds(it) ? PROPERTY_EXPANDED_STATE : PROPERTY_IS_SELECTED;
    raise_change(r, e, EVENT_OBJECT_STATECHANGE, it->toggles ? PROPERTY_TOGGLE_STATE : property,
                 NULL, amounts);
    if (role_is_selectable(s, it)) {
        raise_selection(r, s, index);
    }
}

/* Of every item, since a reader can change one that does not have the focus. A range that follows a
 * clock would be read out or beeped all the way, so only where it stops is told. A sheet's is a
 * job's. */
static void follow_states(screen_readers *r, const scene *s)
{
    const bool is_playing =
        app_next_tick_ms(r->link->app) >= 0 && s->layers[LAYER_SHEET] == NO_ITEM;
    item_state now[MAX_ITEMS];
    int count = 0;

    for (int i = ROOT_ITEM + 1; i < s->item_count; i++) {
        const item *it = &s->items[i];
        const bool ranges = role_has_range(s, it);
        if (!ranges && !item_can_be_pressed(it) && it->kind != ITEM_TABLE_ROW) {
            continue;
        }
        item_state *state = &now[count++];
        *state = (item_state){it->id, ranges ? it->amount : (float)role_is_on(s, it)};
        for (const item_state *was = r->states; was < r->states + r->state_count; was++) {
            if (was->id == it->id && ranges && is_playing) {
                *state = *was;
            } else if (was->id == it->id && was->amount != state->amount &&
                       element_exists(r->link, item_element(i))) {
                raise_state(r, s, i, (float[]){was->amount, state->amount});
            }
        }
    }
    memcpy(r->states, now, (size_t)count * sizeof *now);
    r->state_count = count;
}

void screen_readers_sync(screen_readers *r)
{
    follow_structure(r, link_scene(r->link));
    follow_states(r, link_scene(r->link));
    if (GetFocus() == r->link->window) {
        follow_focus(r);
    }
    /* What still waits from before is about the screen that has gone. */
    r->raised = link_scene(r->link)->screen != r->screen ? r->synced : r->raised;
    r->raised = max_int(r->raised, r->said.count - KEPT_ANNOUNCEMENTS);
    r->screen = link_scene(r->link)->screen;
    r->synced = r->said.count;
    while (screen_readers_due_ms(r) == 0) {
        raise_announcement(r, r->raised++);
    }
}

void screen_readers_disconnect(screen_readers *r)
{
    if (r->holder == NULL) {
        return;
    }
    r->holder->link = NULL;
    if (r->automated) {
        uia_library()->return_provider(r->link->window, 0, 0, NULL);
    }
    if (r->msaa != NULL) {
        msaa_release(r->msaa);
    }
    link_holder_release(r->holder);
    *r = (screen_readers){.link = r->link, .automated = r->automated};
}

void screen_readers_finish(const screen_readers *r)
{
    if (r->automated && uia_library()->disconnect_all != NULL) {
        uia_library()->disconnect_all();
    }
}
