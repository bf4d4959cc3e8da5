/* Walks through every screen, in whatever language the desk has. */
#ifndef SUPPORT_TOUR_H
#define SUPPORT_TOUR_H

#include "support/desk.h"

/* It may move the focus and scroll, but must leave the screen open. */
typedef void (*tour_visitor)(desk *d, const char *screen);

/* The pages of a new install. */
void tour_empty(desk *d, tour_visitor visit);

/* Plays, imports and trains on its way, so that every screen has all that it can show. */
void tour_full(desk *d, tour_visitor visit);

#endif
