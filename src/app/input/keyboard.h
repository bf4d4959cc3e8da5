/* From a key to its action. */
#ifndef APP_KEYBOARD_H
#define APP_KEYBOARD_H

#include "app/core/state.h"

/* False if the key means nothing here. One whose action is disabled says why. */
bool keyboard_press(app *a, keystroke pressed, bool repeated);

#endif
