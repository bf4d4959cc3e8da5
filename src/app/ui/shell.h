/* What screens share: the rail, a page's header, a board's frame, and the panel beside it. */
#ifndef APP_SHELL_H
#define APP_SHELL_H

#include "app/core/activity.h"

/* Each has the activity describe itself, within all that its kind of screen has around it, and
 * explains the terms of the glossary that it uses. */
void shell_describe(const activity *top, scene *s);
void shell_describe_sheet(const activity *sheet, scene *s);

/* Back and the title, in a row that stays open for the page's buttons. `about` may be NULL. */
void begin_header(const activity *self, scene *s, const char *title, const char *about);

/* The scene's board, with its counters. Returns the face, which starts a new game. */
item *add_frame(const app *a, scene *s);

/* In the large window: first the board and what lies under it, and then what stands beside it. */
void begin_stage(scene *s);
void begin_side(scene *s);

/* Under a board, and always two lines high: the current remark, or else these two. */
void add_status(const app *a, scene *s, const char *line, const char *message);

/* A card beside the board. Its text follows, and scrolls if it must. `close` may be ACTION_NONE.
 * Returns the title. In the game's window nothing can follow it but the counters. */
item *begin_panel(const app *a, scene *s, const char *title, action_id close);

/* Ends its text. The buttons stay at its foot, whatever the text's length. */
void begin_panel_buttons(scene *s);
void end_panel(scene *s);

/* Larger in a large window. */
font panel_font(const scene *s);

void add_flag_switch(const app *a, scene *s);

/* Leaves the activity. Unlike the key, it does not stop at a panel on the way. */
item *add_way_back(const app *a, scene *s);

#endif
