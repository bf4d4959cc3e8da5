/* Answers screen readers, and tells them what has changed, through MSAA and UI Automation. */
#ifndef WIN32_SCREEN_READERS_H
#define WIN32_SCREEN_READERS_H

#include "win32/accessibility/msaa.h"

typedef struct {
    item_id id;
    float amount; /* of a range; otherwise 1 while it is on, and 0 while it is off */
} item_state;

/* A reader stops talking when another window comes to the front, and drops what a program says
 * until it has found the focus there. This is how long it gets for that. */
enum { READER_ARRIVAL_MS = 500 };

/* Starts zeroed but for the link. Nothing is loaded until a reader asks. */
typedef struct {
    app_link *link;
    link_holder *holder;
    msaa *msaa;
    bool automated; /* a UI Automation client has asked */
    announcements said;
    int raised;
    int synced; /* how many had been said at the latest sync */
    uint64_t screen;
    int64_t quiet_until_ms;
    /* What readers were last told. */
    uint64_t structure;
    element focused;
    uint32_t focused_identity;
    uint64_t focused_name;
    uint64_t focused_detail;
    item_state states[MAX_ITEMS];
    int state_count;
} screen_readers;

/* For WM_GETOBJECT. 0 if the object is not ours. */
LRESULT screen_readers_get_object(screen_readers *r, WPARAM flags, LPARAM object_id);

/* Nothing is raised until screen_readers_sync, since a listener may call back at once. It also
 * waits while the window lacks the keyboard, or has only just got it. */
void screen_readers_announce(screen_readers *r, const char *text);

/* Raises the events for what changed. The link must be showing. */
void screen_readers_sync(screen_readers *r);

/* How long until a sync is wanted for announcements that wait, or -1. */
int screen_readers_due_ms(const screen_readers *r);

/* The window got the keyboard from that one, which may be NULL. The next sync names the focus
 * again. */
void screen_readers_on_focus(screen_readers *r, HWND from);

/* For WM_DESTROY. Readers may still hold objects, which from now on only fail. */
void screen_readers_disconnect(screen_readers *r);

/* After that, and outside any message. */
void screen_readers_finish(const screen_readers *r);

#endif
