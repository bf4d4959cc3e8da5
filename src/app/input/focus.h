/* The keyboard's place among the scene's items. */
#ifndef APP_FOCUS_H
#define APP_FOCUS_H

#include "app/core/state.h"

item_name item_name_of(const scene *s, int index);

/* NO_ITEM if it is not in this scene. */
int item_named(const scene *s, item_name name);

/* NO_ITEM gives the focus back to the board. */
void focus_item(app *a, int index);

/* To the nearest item that way. False if there is none. */
bool focus_towards(app *a, point direction);

/* Does what a click on the item would. */
void press_item(app *a, int index);

#endif
