/* MSAA. The client object has one child per cell, or with no board per item, the counters as its
 * value, and the texts around the board as its description. Two more objects have ids of their own:
 * the announcer, and one whose children are the scene's items. */
#ifndef WIN32_MSAA_H
#define WIN32_MSAA_H

#include "win32/accessibility/element.h"

enum { ANNOUNCER_ID = 1, ITEMS_ID = 2 };

/* A reader fetches an announcement some time after its event, so the latest few are kept, as the
 * announcer's children. */
enum { KEPT_ANNOUNCEMENTS = 8 };

typedef struct {
    phrase texts[KEPT_ANNOUNCEMENTS];
    int count; /* of all there ever were */
} announcements;

typedef struct msaa msaa;

/* `said` must last as long as the holder has its link. NULL for lack of memory. */
msaa *msaa_create(link_holder *holder, const announcements *said);

/* For WM_GETOBJECT, with one of the three ids. */
LRESULT msaa_get_object(msaa *m, WPARAM flags, LONG id);

/* Readers may still hold the objects. */
void msaa_release(msaa *m);

/* Raises an event for a cell or an item, and otherwise for the client. */
void msaa_notify(HWND window, DWORD event, element e);

#endif
