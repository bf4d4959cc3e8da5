/* The keyboard's place among the scene's items, and pressing them. */
#ifndef APP_FOCUS_H
#define APP_FOCUS_H

#include "app/core/state.h"

/* NO_ITEM gives the focus back to the board. */
void focus_item(app *a, int index);

/* To the nearest item that way. False if there is none. */
bool focus_towards(app *a, point direction);

bool focus_is_on_board(const scene *s);

/* Tells a new scene where the focus and the board's cursor are. */
void focus_describe(app *a, scene *s);

/* Does what a click on the item would. */
void press_item(app *a, int index);

/* False if no chooser's list was open. */
bool close_list(app *a);

#endif
