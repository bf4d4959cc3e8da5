/* The handlers of the switches and the looks. */
#include "app/core/services.h"
#include "app/core/stack.h"

static void flip_setting(app *a, int which)
{
    settings_set(app_change_settings(a), (setting)which, !app_setting(a, (setting)which));
}

static bool setting_is_on(const app *a, int which)
{
    return app_setting(a, (setting)which);
}

const action_handler toggle_setting = {.choose = flip_setting, .ticked = setting_is_on};

static void flip_flag_mode(app *a)
{
    app_set_flag_mode(a, !app_flag_mode(a));
    remark(a, TR(app_language(a), app_flag_mode(a) ? N_("Flag mode: a click places a flag.")
                                                   : N_("A click opens a cell again.")));
}

static bool in_flag_mode(const app *a, int value)
{
    (void)value;
    return app_flag_mode(a);
}

static bool shows_board(const app *a)
{
    return stack_top(a)->kind->screen != SCREEN_PAGE;
}

const action_handler toggle_flag_mode = {
    .run = flip_flag_mode, .enabled = shows_board, .ticked = in_flag_mode};

static void set_style(app *a, int modern)
{
    settings_set(app_change_settings(a), SETTING_MODERN, (uint32_t)modern);
    app_restyle(a);
}

static bool has_style(const app *a, int modern)
{
    return app_setting(a, SETTING_MODERN) == (uint32_t)modern;
}

const action_handler choose_style = {.choose = set_style, .ticked = has_style};

static void set_shade(app *a, int shade)
{
    settings_set(app_change_settings(a), SETTING_SHADE, (uint32_t)shade);
    app_restyle(a);
}

static bool has_shade(const app *a, int shade)
{
    return app_setting(a, SETTING_SHADE) == (uint32_t)shade;
}

const action_handler choose_shade = {.choose = set_shade, .ticked = has_shade};
