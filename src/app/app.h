/* The whole game without Windows, as its host sees it. The host gives it one input, calls
 * app_refresh, repaints the damage, and then takes any request. Between an input and app_refresh,
 * the scene must not be read. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/core/context.h"
#include "app/input/event.h"
#include "view/layout.h"

/* Loads the settings and continues an unfinished game. The storage stays the caller's. NULL for
 * lack of memory. Nothing shows until app_set_system and app_refresh. */
app *app_create(const platform *host, storage *s);

/* Every task must have ended. */
void app_destroy(app *a);

/* Call at the start, and whenever any of it changes. */
void app_set_system(app *a, const system_settings *system);

/* Input. */

/* Returns false for a key that means nothing here. */
bool app_input(app *a, const input_event *event);

/* What the focused field holds, whenever that changes. */
void app_set_typed(app *a, const char *text);

/* Says why something that the player asked for failed. */
void app_warn(app *a, const char *text);

/* Checks the records in the background. Call it once the window shows. */
void app_start_upkeep(app *a);

/* A dropped file, or one from the command line. */
void app_open_file(app *a, const char *path);

/* Pauses, and waits within a limit until all is stored. */
void app_save_everything(app *a);

/* Output. */

/* Describes the scene again, fits the window to it, and finds what needs painting. */
void app_refresh(app *a);

/* Each area once. */
bool app_take_damage(app *a, rect *area);

/* REQUEST_NONE if there is none. Give a chosen path to app_answer_request. */
request app_take_request(app *a);
void app_answer_request(app *a, const request *r, const char *path);

/* Paints every pixel of the canvas, and has the labels that touch it drawn. */
void app_paint(app *a, canvas c, label_drawer draw_label, void *context);

/* How long until INPUT_TICK is due, or -1 if nothing is waiting. */
int app_next_tick_ms(const app *a);

/* Whether a mouse button is held, so that the host should have the capture. */
bool app_holds_pointer(const app *a);

const scene *app_scene(const app *a);
const layout *app_layout(const app *a);
const theme *app_theme(const app *a);

/* The smallest client that the player may drag the window to. */
point app_smallest_size(const app *a);

/* The client's size at another DPI, for cells of whole pixels. */
point app_size_at_dpi(const app *a, int dpi);

/* How far the window stands from where the player left it, for the sake of a panel or page. */
point app_window_displacement(const app *a);

/* The menu bar, as a list in which each menu is followed by its entries. */
typedef enum { ENTRY_MENU, ENTRY_SEPARATOR, ENTRY_COMMAND } entry_kind;

typedef struct {
    entry_kind kind;
    int action;
    bool is_choice; /* one of several, as opposed to a switch */
    phrase label;   /* with & before its access key, and its shortcut after a tab */
} menu_entry;

/* False past the last. The list changes only at a restyle. */
bool app_menu_entry(const app *a, int index, menu_entry *entry);
bool app_menu_enabled(const app *a, const menu_entry *entry);
bool app_menu_ticked(const app *a, const menu_entry *entry);

#endif
