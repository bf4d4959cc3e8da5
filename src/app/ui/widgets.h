/* The pieces that scenes are made of, so that all screens look alike. Texts are already translated.
 * Each returns its item, to be adjusted. What is begun holds all that follows until scene_end. */
#ifndef APP_WIDGETS_H
#define APP_WIDGETS_H

#include "app/core/activity.h"

/* Between lines of one thought, between controls, between cards, within a card, and between tabs.
 */
enum { GAP_LINES = 2, GAP_CONTROLS = 8, GAP_CARDS = 12, PAD_CARD = 16, GAP_TABS = 24 };

item *begin_column(scene *s, int gap_dip);
item *begin_row(scene *s, int gap_dip);

/* At most `count` columns, or with 0 as many as fit. */
item *begin_grid(scene *s, int least_column_dip, int count);

/* `kind` is a column or a row. The second can be pressed. */
item *begin_card(scene *s, item_kind kind);
item *begin_tile(scene *s, item_kind kind, item_handler press, int value);

/* Takes what the others in a row leave. */
void add_space(scene *s);

/* An empty text adds nothing. */
item *add_text(scene *s, font f, tone ink, const char *text);

/* A text with a quiet one under it, which take what the others in a row leave. */
item *add_captioned(scene *s, font f, const char *text, const char *caption);

item *add_picture(scene *s, const char *picture, int cell_dip);

item *add_button(scene *s, const char *text, item_handler press, int value);
item *add_icon_button(scene *s, icon picture, const char *name, item_handler press, int value);

/* For an action, with its tooltip and state. With no text, the icon stands alone. */
item *add_action(const app *a, scene *s, action_id id, icon picture, const char *text);

/* For an action that turns a setting on and off: its label and a switch. */
void add_setting_switch(const app *a, scene *s, action_id id);

/* Tabs stand in a row of their own, after the header. */
void begin_tabs(scene *s);
item *add_tab(scene *s, const char *text, bool chosen, item_handler press, int value);

/* A button that shows what is chosen, of `what`; or with no choice, a menu's. Returns true while
 * its list is open: add the options then, and call end_chooser. `press` and `value` name it. */
bool begin_chooser(scene *s, const char *what, const char *choice, item_handler press, int value);
void end_chooser(scene *s);
item *add_option(scene *s, const char *text, bool chosen, item_handler press, int value);
item *add_action_option(const app *a, scene *s, action_id id);

/* A whole chooser of these English names. `press` gets the place of one. */
void add_choices(const app *a, scene *s, const char *what, const char *const *names, int count,
                 int chosen, item_handler press);

/* `press` answers Enter, and may be NULL. The activity's `type` gets the value. */
item *add_field(scene *s, const char *name, const char *content, item_handler press, int value);

/* A card with a large figure. Returns the figure. */
item *add_figure(scene *s, const char *title, const char *figure, const char *detail);

/* A bar with its name and figure. `mark` is a second amount to compare with, or negative. */
item *add_marked_meter(scene *s, const char *name, const char *figure, double amount, double mark);

/* In a card. Its title may be NULL. */
void add_chart(scene *s, const char *title, const chart *c, const char *spoken, int height_dip);

/* A quiet name with its figure at the right. */
item *add_named_figure(scene *s, const char *name, const char *figure);

#endif
