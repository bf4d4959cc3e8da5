/* The pieces that most scenes are made of, so that all screens look alike. Texts are already
 * translated. Each returns its item, to be adjusted. */
#ifndef APP_WIDGETS_H
#define APP_WIDGETS_H

#include "app/core/activity.h"

item *add_text(scene *s, zone where, font f, tone ink, const char *text);

/* For an action, with its tooltip and state. With no text, the icon stands alone. */
item *add_button(const app *a, scene *s, zone where, action_id id, icon picture, const char *text);

/* One of the activity's own buttons, which gives it ACTION_PICK with this value. */
item *add_pick(scene *s, zone where, int value, const char *text);

/* The start of the bar under a board: a quiet line and under it a message, or else the current
 * remark. Either may be empty. Buttons that follow stand at its right. */
void add_status(const app *a, scene *s, const char *line, const char *message);

item *add_way_back(const app *a, scene *s);

/* The end of the bar: Hint and Flag Mode where they apply, and Back, unless the player hid them. */
void add_tools(const app *a, scene *s);

/* The top of the panel. Buttons that follow stand at its right. */
item *add_panel_title(scene *s, zone where, const char *title);

/* The top of a page: Back and the title. Buttons that follow stand at its right. */
void add_page_title(const app *a, scene *s, const char *title);

#endif
