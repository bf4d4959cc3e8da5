/* Turns the messages of the mouse, fingers, pens and keys into inputs. */
#ifndef WIN32_INPUT_MESSAGES_H
#define WIN32_INPUT_MESSAGES_H

#include "win32/system/app_link.h"

enum { MAX_POINTERS = 12 };

/* A finger or pen whose messages are ours. */
typedef struct {
    enum { POINTER_GONE, POINTER_NEAR, POINTER_TOUCHING } state;
    uint32_t id;
} own_pointer;

typedef struct {
    app_link *link;
    bool captured; /* by a press of ours; Windows also captures, for its own drags */
    bool tracking; /* WM_MOUSELEAVE has been asked for */
    bool guarding;
    DWORD guarded_time;
    bool pen_hovers; /* and was the latest to move */
    LPARAM mouse_place;
    own_pointer pointers[MAX_POINTERS];
} input_state;

/* False for a message that is left to DefWindowProc. */
bool input_handle(input_state *in, UINT message, WPARAM wparam, LPARAM lparam);

/* A press that has already happened closed a menu or activated the window, and does no more. */
void input_spend_press(input_state *in);

/* Holds the capture for as long as the application holds a button. */
void input_sync(input_state *in);

/* Wine sends only the request, and has then changed the layout already. */
static inline bool is_change_of_layout(UINT message)
{
    return message == WM_INPUTLANGCHANGE || message == WM_INPUTLANGCHANGEREQUEST;
}

/* For a WM_KEYDOWN. Returns whether the key meant anything. */
bool input_key(app_link *link, WPARAM key, LPARAM lparam);

#endif
