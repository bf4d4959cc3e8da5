/* Buttons in all their looks, switches and fields. */
#ifndef VIEW_CONTROLS_H
#define VIEW_CONTROLS_H

#include "view/items/easel.h"

enum { CONTROL_DIP = 32, SWITCH_DIP = 40, FIELD_PAD_DIP = 8 };

/* Folded, if it may be; and else with its whole text. */
int button_width(const item *it, ruler *r, bool folded);

/* Each lays its item out in `box`, draws it if the easel does, and returns the height it needs. */
int button_show(const easel *e, const item *it, rect box);
int switch_show(const easel *e, const item *it, rect box);
int field_show(const easel *e, const item *it, rect box);

#endif
