/* The layout of the keyboard, which the player may change at any moment. */
#ifndef WIN32_KEYBOARD_LAYOUT_H
#define WIN32_KEYBOARD_LAYOUT_H

#include "app/app.h"

/* That of this thread. `keyboard` must be all zero. */
void keyboard_layout_read(key_layout *keyboard);

#endif
