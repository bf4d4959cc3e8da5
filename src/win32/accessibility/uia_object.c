#include "win32/accessibility/uia_object.h"

#include "win32/system/system_calls.h"

#include <stdlib.h>

typedef struct provider provider;

typedef struct {
    com_face face; /* first, so that COM's pointer is ours; with no methods if it is not offered */
    provider *owner;
} provider_face;

struct provider {
    provider_face faces[FACE_COUNT]; /* COM lets no object change its interfaces */
    face_finder methods_of;
    link_holder *holder;
    element element;
    uint32_t identity;
    LONG references;
};

static const struct {
    IID id;
    int pattern;
} interfaces[FACE_COUNT] = {
    [AS_SIMPLE] = {{0xd6dd68d1, 0x86fd, 0x4332, {0x86, 0x66, 0x9a, 0xbe, 0xde, 0xa2, 0xd2, 0x4c}},
                   0},
    [AS_FRAGMENT] = {{0xf7063da8, 0x8359, 0x439c, {0x92, 0x97, 0xbb, 0xc5, 0x29, 0x9a, 0x7d, 0x87}},
                     0},
    [AS_ROOT] = {{0x620ce2a5, 0xab8f, 0x40a9, {0x86, 0xcb, 0xde, 0x3c, 0x75, 0x59, 0x9b, 0x58}}, 0},
    [AS_INVOKE] = {{0x54fcb24b, 0xe18e, 0x47a2, {0xb4, 0xd3, 0xec, 0xcb, 0xe7, 0x75, 0x99, 0xa2}},
                   PATTERN_INVOKE},
    [AS_TOGGLE] = {{0x56d00bd0, 0xc4f4, 0x433c, {0xa8, 0x36, 0x1a, 0x52, 0xa5, 0x7e, 0x08, 0x92}},
                   PATTERN_TOGGLE},
    [AS_EXPAND] = {{0xd847d3a5, 0xcab0, 0x4a98, {0x8c, 0x32, 0xec, 0xb4, 0x5c, 0x59, 0xad, 0x24}},
                   PATTERN_EXPAND_COLLAPSE},
    [AS_VALUE] = {{0xc7935180, 0x6fb3, 0x4201, {0xb1, 0x74, 0x7d, 0xf7, 0x3a, 0xdb, 0xf6, 0x4a}},
                  PATTERN_VALUE},
    [AS_RANGE] = {{0x36dc7aef, 0x33e6, 0x4691, {0xaf, 0xe1, 0x2b, 0xe7, 0x27, 0x4b, 0x3d, 0x33}},
                  PATTERN_RANGE_VALUE},
    [AS_GRID] = {{0xb17d6187, 0x0907, 0x464b, {0xa1, 0x68, 0x0e, 0xf1, 0x7a, 0x15, 0x72, 0xb1}},
                 PATTERN_GRID},
    [AS_GRID_ITEM] =
        {{0xd02541f1, 0xfb81, 0x4d64, {0xae, 0x32, 0xf5, 0x20, 0xf8, 0xa6, 0xdb, 0xd1}},
         PATTERN_GRID_ITEM},
    [AS_TABLE] = {{0x9c860395, 0x97b3, 0x490a, {0xb5, 0x2a, 0x85, 0x8c, 0xc2, 0x2a, 0xf1, 0x66}},
                  PATTERN_TABLE},
    [AS_TABLE_ITEM] =
        {{0xb9734fa6, 0x771f, 0x4d78, {0x9c, 0x90, 0x25, 0x17, 0x99, 0x93, 0x49, 0xcd}},
         PATTERN_TABLE_ITEM},
    [AS_SCROLL_ITEM] =
        {{0x2360c714, 0x4bf1, 0x4b26, {0xba, 0x65, 0x9b, 0x21, 0x31, 0x61, 0x27, 0xeb}},
         PATTERN_SCROLL_ITEM},
    [AS_SELECTION] =
        {{0xfb8b03af, 0x3bdf, 0x48d4, {0xbd, 0x36, 0x1a, 0x65, 0x79, 0x3b, 0xe1, 0x68}},
         PATTERN_SELECTION},
    [AS_SELECTION_ITEM] = {
        {0x2acad808, 0xb2d4, 0x452d, {0xa4, 0x07, 0x91, 0xff, 0x1a, 0xd1, 0x67, 0xb2}},
        PATTERN_SELECTION_ITEM}};

uia_functions *uia_library(void)
{
    static uia_functions functions;
    static bool loaded;

#define LOAD(member, name)                                                                         \
    functions.member = (__typeof__(functions.member))system_function(L"uiautomationcore.dll", name)
    if (!loaded) {
        loaded = true;
        LOAD(return_provider, "UiaReturnRawElementProvider");
        LOAD(host_provider, "UiaHostProviderFromHwnd");
        LOAD(clients_listen, "UiaClientsAreListening");
        LOAD(raise_event, "UiaRaiseAutomationEvent");
        LOAD(raise_property, "UiaRaiseAutomationPropertyChangedEvent");
        LOAD(raise_structure, "UiaRaiseStructureChangedEvent");
        LOAD(raise_notification, "UiaRaiseNotificationEvent");
        LOAD(disconnect_all, "UiaDisconnectAllProviders");
    }
    return &functions;
}

com_face *uia_object_create(link_holder *holder, element e, face_finder methods_of)
{
    provider *p = malloc(sizeof *p);

    if (p == NULL) {
        return NULL;
    }
    *p = (provider){.methods_of = methods_of,
                    .holder = holder,
                    .element = e,
                    .identity = element_identity(holder->link, e),
                    .references = 1};
    InterlockedIncrement(&holder->references);
    for (face_kind kind = 0; kind < FACE_COUNT; kind++) {
        p->faces[kind] = (provider_face){{methods_of(holder->link, e, kind)}, p};
    }
    return &p->faces[AS_SIMPLE].face;
}

static provider *owner_of(com_face *self)
{
    return ((provider_face *)self)->owner;
}

app_link *uia_link(com_face *self)
{
    provider *p = owner_of(self);
    app_link *link = p->holder->link;

    if (link == NULL || link_scene(link) == NULL) {
        return NULL;
    }
    if (p->element.kind >= ELEMENT_ITEM) {
        p->element.index = scene_find(link_scene(link), p->identity);
    }
    return element_exists(link, p->element) && element_identity(link, p->element) == p->identity
               ? link
               : NULL;
}

const app_link *uia_window_link(com_face *self)
{
    return owner_of(self)->holder->link;
}

element uia_element(com_face *self)
{
    return owner_of(self)->element;
}

uint32_t uia_identity(com_face *self)
{
    return owner_of(self)->identity;
}

com_face *uia_simple(com_face *self)
{
    return &owner_of(self)->faces[AS_SIMPLE].face;
}

/* Windows may ask for the root in the middle of a change, and must not be told that it is gone. */
HRESULT uia_presence(com_face *self)
{
    const app_link *link =
        uia_element(self).kind == ELEMENT_WINDOW ? uia_window_link(self) : uia_link(self);

    return link != NULL ? S_OK : UIA_NOT_AVAILABLE;
}

ULONG STDMETHODCALLTYPE uia_add_reference(com_face *self)
{
    return (ULONG)InterlockedIncrement(&owner_of(self)->references);
}

ULONG STDMETHODCALLTYPE uia_release(com_face *self)
{
    provider *p = owner_of(self);
    const LONG left = InterlockedDecrement(&p->references);

    if (left == 0) {
        link_holder_release(p->holder);
        free(p);
    }
    return (ULONG)left;
}

static com_face *share(com_face *self, face_kind kind)
{
    provider *p = owner_of(self);

    if (kind == FACE_COUNT || p->faces[kind].face.methods == NULL) {
        return NULL;
    }
    uia_add_reference(self);
    return &p->faces[kind].face;
}

HRESULT STDMETHODCALLTYPE uia_query_interface(com_face *self, REFIID id, void **out)
{
    face_kind kind = AS_SIMPLE;

    while (kind < FACE_COUNT && !IsEqualIID(id, &IID_IUnknown) &&
           !IsEqualIID(id, &interfaces[kind].id)) {
        kind++;
    }
    *out = share(self, kind);
    return *out != NULL ? S_OK : E_NOINTERFACE;
}

HRESULT STDMETHODCALLTYPE uia_get_pattern(com_face *self, int pattern, com_face **out)
{
    face_kind kind = AS_INVOKE;

    while (kind < FACE_COUNT && interfaces[kind].pattern != pattern) {
        kind++;
    }
    *out = uia_link(self) != NULL ? share(self, kind) : NULL;
    return uia_presence(self);
}

HRESULT uia_give(com_face *self, element e, face_kind kind, com_face **out)
{
    *out = NULL;
    if (uia_presence(self) != S_OK || e.kind == ELEMENT_NONE) {
        return uia_presence(self);
    }
    com_face *made = uia_object_create(owner_of(self)->holder, e, owner_of(self)->methods_of);
    *out = made != NULL ? &owner_of(made)->faces[kind].face : NULL;
    return made != NULL ? S_OK : E_OUTOFMEMORY;
}

HRESULT uia_readiness(com_face *self)
{
    const app_link *link = uia_link(self);

    if (link == NULL) {
        return UIA_NOT_AVAILABLE;
    }
    return element_takes_input(link, uia_element(self)) ? S_OK : UIA_NOT_ENABLED;
}

HRESULT uia_act(com_face *self, void (*input)(app_link *, element))
{
    const HRESULT result = uia_readiness(self);

    if (result == S_OK) {
        input(owner_of(self)->holder->link, uia_element(self));
    }
    return result;
}

SAFEARRAY *uia_array(VARTYPE type, int count)
{
    __typeof__(&SafeArrayCreateVector) create =
        SYSTEM_FUNCTION(L"oleaut32.dll", SafeArrayCreateVector);

    return create != NULL ? create(type, 0, (ULONG)count) : NULL;
}
