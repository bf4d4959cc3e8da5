#include "app/core/context.h"

#include "app/core/state.h"
#include "formats/calendar.h"

const platform *app_host(const app *a)
{
    return &a->host;
}

text_language app_language(const app *a)
{
    return a->language;
}

library *app_library(const app *a)
{
    return a->library;
}

const settings *app_settings(const app *a)
{
    return &a->settings;
}

uint32_t app_setting(const app *a, setting which)
{
    return a->settings.values[which];
}

settings *app_change_settings(app *a)
{
    return &a->settings;
}

void app_restyle(app *a)
{
    a->restyle = true;
}

void app_reload_settings(app *a)
{
    settings_load(&a->settings, a->library);
    keymap_reset(&a->keymap);
    keymap_load(&a->keymap, a->library);
    a->restyle = true;
}

input_device app_device(const app *a)
{
    return a->device;
}

bool app_has_been_tapped(const app *a)
{
    return a->has_been_tapped;
}

bool app_flag_mode(const app *a)
{
    return a->flag_mode;
}

void app_set_flag_mode(app *a, bool on)
{
    a->flag_mode = on;
}

bool *app_owes_a_survey(app *a)
{
    return &a->owes_a_survey;
}

guidance *app_guidance(app *a)
{
    return &a->guidance;
}

next_step app_next_step(const app *a)
{
    return a->guidance.step;
}

void app_outdate_next_step(app *a)
{
    a->guidance.is_current = false;
}

int64_t app_now_ms(const app *a)
{
    return a->host.clock_ms(a->host.context);
}

wall_time app_wall_time(const app *a)
{
    return a->host.wall_clock(a->host.context);
}

int app_local_day(const app *a)
{
    const wall_time now = app_wall_time(a);
    return calendar_local_day(now.unix_s, now.utc_offset_min);
}

phrase app_date(const app *a, int day, date_style style)
{
    return a->host.format_date(a->host.context, a->language, day, style);
}

uint64_t app_fresh_seed(const app *a)
{
    return a->host.fresh_seed(a->host.context);
}
