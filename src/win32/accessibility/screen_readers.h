/* Answers screen readers, and tells them what has changed, through MSAA and UI Automation. */
#ifndef WIN32_SCREEN_READERS_H
#define WIN32_SCREEN_READERS_H

#include "win32/accessibility/msaa.h"

/* Starts zeroed but for the link. Nothing is loaded until a reader asks. */
typedef struct {
    app_link *link;
    link_holder *holder;
    msaa *msaa;
    bool automated; /* a UI Automation client has asked */
    announcements said;
    int raised;
    /* What readers were last told. */
    uint64_t structure;
    element focused;
    uint32_t focused_identity;
    uint64_t focused_name;
    uint32_t toggles[MAX_ITEMS]; /* each one's id, with its tick as the lowest bit */
    int toggle_count;
} screen_readers;

/* For WM_GETOBJECT. 0 if the object is not ours. */
LRESULT screen_readers_get_object(screen_readers *r, WPARAM flags, LPARAM object_id);

/* Nothing is raised until screen_readers_sync, since a listener may call back at once. */
void screen_readers_announce(screen_readers *r, const char *text);

/* Raises the events for what changed. The link must be showing. */
void screen_readers_sync(screen_readers *r);

/* The window got the keyboard, so the next sync names the focus again. */
void screen_readers_on_focus(screen_readers *r);

/* Readers may still hold objects, which from now on only fail. */
void screen_readers_disconnect(screen_readers *r);

#endif
