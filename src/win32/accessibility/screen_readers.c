#include "win32/accessibility/screen_readers.h"

#include "win32/accessibility/uia_provider.h"
#include "win32/system/system_calls.h"

#include <stdlib.h>
#include <string.h>

static const element whole_window = {ELEMENT_WINDOW, 0};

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
                         ? uia_provider_create(r->holder, whole_window)
                         : NULL;

    if (root == NULL) {
        return 0;
    }
    r->automated = true;
    const LRESULT answer = uia_library()->return_provider(r->link->window, flags, object_id, root);
    uia_provider_release(root);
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

void screen_readers_on_focus(screen_readers *r)
{
    r->focused = (element){0};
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

static VARIANT state_of(bool on, bool as_truth)
{
    return as_truth ? (VARIANT){.vt = VT_BOOL, .boolVal = on ? VARIANT_TRUE : VARIANT_FALSE}
                    : (VARIANT){.vt = VT_I4, .lVal = on};
}

/* `event` is MSAA's, and `text` the new name or the announcement. */
static void raise_automation(const screen_readers *r, DWORD event, element e, const char *text)
{
    com_face *source = source_of_event(r, e);

    if (source == NULL) {
        return;
    }
    const uia_functions *uia = uia_library();
    BSTR string = element_string(text);
    BSTR topic = element_string("Minesweeper");
    if (event == EVENT_OBJECT_FOCUS && uia->raise_event != NULL) {
        uia->raise_event(source, UIA_FOCUS_CHANGED);
    } else if (event == EVENT_OBJECT_NAMECHANGE && uia->raise_property != NULL) {
        uia->raise_property(source, PROPERTY_NAME, (VARIANT){0},
                            (VARIANT){.vt = VT_BSTR, .bstrVal = string});
    } else if (event == EVENT_OBJECT_STATECHANGE && uia->raise_property != NULL) {
        const bool ticked = element_item(r->link, e)->ticked;
        const bool selects = element_is_selectable(r->link, e);
        uia->raise_property(source, selects ? PROPERTY_IS_SELECTED : PROPERTY_TOGGLE_STATE,
                            state_of(!ticked, selects), state_of(ticked, selects));
    } else if (event == EVENT_OBJECT_SELECTION && uia->raise_event != NULL) {
        uia->raise_event(source, UIA_ELEMENT_SELECTED);
    } else if (event == EVENT_OBJECT_REORDER && uia->raise_structure != NULL) {
        uia->raise_structure(source, UIA_CHILDREN_INVALIDATED, NULL, 0);
    } else if (event == EVENT_SYSTEM_ALERT && uia->raise_notification != NULL) {
        uia->raise_notification(source, UIA_NOTIFICATION_OTHER, UIA_PROCESS_ALL, string, topic);
    }
    free_string(string);
    free_string(topic);
    uia_provider_release(source);
}

static void raise_both(const screen_readers *r, DWORD event, element e, const char *text)
{
    msaa_notify(r->link->window, event, e);
    raise_automation(r, event, e, text);
}

static void follow_structure(screen_readers *r, const scene *s)
{
    uint64_t structure = hash_bytes(0, &s->screen, sizeof s->screen);

    for (int i = 0; i < s->item_count; i++) {
        structure = hash_bytes(structure, &s->items[i].id, sizeof s->items[i].id);
    }
    if (structure != r->structure) {
        r->structure = structure;
        raise_both(r, EVENT_OBJECT_REORDER, whole_window, "");
    }
}

static void follow_focus(screen_readers *r)
{
    const element e = element_focused(r->link);
    const item *it = element_item(r->link, e);
    const phrase name = element_name(r->link, e);
    const uint32_t identity = element_identity(r->link, e);
    const bool moved = e.kind != r->focused.kind || identity != r->focused_identity ||
                       (e.kind == ELEMENT_CELL && e.index != r->focused.index);
    const bool renamed = hash_text(0, name.text) != r->focused_name;
    /* Windows itself announces a window that has just got the focus. */
    const bool told = r->focused.kind == ELEMENT_NONE && e.kind == ELEMENT_WINDOW;

    r->focused = e;
    r->focused_identity = identity;
    r->focused_name = hash_text(0, name.text);
    if (moved && !told) {
        raise_both(r, EVENT_OBJECT_FOCUS, e, "");
    }
    if (!moved && renamed && e.kind != ELEMENT_WINDOW && (it == NULL || it->kind != ITEM_SLIDER)) {
        raise_both(r, EVENT_OBJECT_NAMECHANGE, e, name.text);
    }
}

/* A reader can press a toggle that does not have the focus. */
static void follow_toggles(screen_readers *r, const scene *s)
{
    uint32_t now[MAX_ITEMS];
    int count = 0;

    for (int i = ROOT_ITEM + 1; i < s->item_count; i++) {
        const element e = {ELEMENT_ITEM, i};
        const item *it = &s->items[i];
        if (!it->toggles && !element_is_selectable(r->link, e)) {
            continue;
        }
        now[count++] = it->id << 1 | it->ticked;
        for (int was = 0; was < r->toggle_count; was++) {
            if ((r->toggles[was] ^ now[count - 1]) == 1 && element_exists(r->link, e)) {
                raise_both(r, EVENT_OBJECT_STATECHANGE, e, "");
                if (it->ticked && (it->look == LOOK_TAB || it->look == LOOK_PLACE)) {
                    raise_both(r, EVENT_OBJECT_SELECTION, e, "");
                }
            }
        }
    }
    memcpy(r->toggles, now, (size_t)count * sizeof *now);
    r->toggle_count = count;
}

void screen_readers_sync(screen_readers *r)
{
    follow_structure(r, link_scene(r->link));
    follow_toggles(r, link_scene(r->link));
    if (GetFocus() == r->link->window) {
        follow_focus(r);
    }
    r->raised = max_int(r->raised, r->said.count - KEPT_ANNOUNCEMENTS);
    while (r->raised < r->said.count) {
        const int slot = r->raised++ % KEPT_ANNOUNCEMENTS;
        NotifyWinEvent(EVENT_SYSTEM_ALERT, r->link->window, ANNOUNCER_ID, slot + 1);
        raise_automation(r, EVENT_SYSTEM_ALERT, whole_window, r->said.texts[slot].text);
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
    *r = (screen_readers){.link = r->link};
}
