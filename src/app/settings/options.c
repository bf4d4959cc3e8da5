/* The handlers that belong to no feature: options, dialogs and the way back. */
#include "app/core/services.h"

#include <string.h>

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

const action_handler toggle_flag_mode = {.run = flip_flag_mode, .ticked = in_flag_mode};

static void set_style(app *a, int modern)
{
    settings_set(app_change_settings(a), SETTING_MODERN, (uint32_t)modern);
    app_restyle(a);
}

static bool has_style(const app *a, int modern)
{
    return app_setting(a, SETTING_MODERN) == (uint32_t)modern;
}

const action_handler choose_style = {.choose = set_style, .ticked = has_style, .is_choice = true};

static void set_shade(app *a, int shade)
{
    settings_set(app_change_settings(a), SETTING_SHADE, (uint32_t)shade);
    app_restyle(a);
}

static bool has_shade(const app *a, int shade)
{
    return app_setting(a, SETTING_SHADE) == (uint32_t)shade;
}

const action_handler choose_shade = {.choose = set_shade, .ticked = has_shade, .is_choice = true};

/* The first choice follows Windows. */
static const char *tag_of(int choice)
{
    return choice > 0 ? text_language_tag(text_language_at(choice - 1)) : "";
}

static void set_language(app *a, int choice)
{
    settings_set_language(app_change_settings(a), tag_of(choice));
    app_restyle(a);
}

static bool has_language(const app *a, int choice)
{
    return strcmp(app_settings(a)->language, tag_of(choice)) == 0;
}

static int count_languages(void)
{
    return text_language_count() + 1;
}

static phrase name_language(text_language language, int choice)
{
    return text_copy(choice > 0 ? text_language_name(text_language_at(choice - 1))
                                : TR(language, "Follow &Windows"));
}

const action_handler choose_language = {.choose = set_language,
                                        .ticked = has_language,
                                        .is_choice = true,
                                        .count = count_languages,
                                        .label = name_language};

static void ask_best_times(app *a)
{
    ask_dialog(a, "best_times");
}

const action_handler show_best_times = {.run = ask_best_times};

static void ask_about(app *a)
{
    ask_dialog(a, "about");
}

const action_handler show_about = {.run = ask_about};
