/* What any part may ask of the application, whose own state is private. */
#ifndef APP_CONTEXT_H
#define APP_CONTEXT_H

#include "app/core/guidance_state.h"
#include "app/core/platform.h"
#include "app/core/settings.h"

const platform *app_host(const app *a);
text_language app_language(const app *a);
library *app_library(const app *a);

const settings *app_settings(const app *a);
uint32_t app_setting(const app *a, setting which);

/* Each change is stored at once. Call app_restyle after one to the theme or the language. */
settings *app_change_settings(app *a);
void app_restyle(app *a);

/* After a restore has replaced them, and the keys. */
void app_reload_settings(app *a);

/* The latest that the player used. */
input_device app_device(const app *a);

/* By a finger, a pen or a screen reader, which have no right button. It stays true, so that a
 * button that shows for them does not vanish under the mouse. */
bool app_has_been_tapped(const app *a);

bool app_flag_mode(const app *a);
void app_set_flag_mode(app *a, bool on);

/* Set while the latest survey of the library could not read everything. */
bool *app_owes_a_survey(app *a);

guidance *app_guidance(app *a);
next_step app_next_step(const app *a);

/* Something has changed that the step may depend on. This costs nothing. */
void app_outdate_next_step(app *a);

int64_t app_now_ms(const app *a);
wall_time app_wall_time(const app *a);

/* Days since 1970-01-01, by the local clock. */
int app_local_day(const app *a);
phrase app_date(const app *a, int day, date_style style);

uint64_t app_fresh_seed(const app *a);

#endif
