#include "win32/appearance.h"

#include "formats/bytes.h"
#include "win32/painter.h"

#include <dwmapi.h>
#include <stdlib.h>
#include <string.h>
#include <uxtheme.h>

enum { DARK_TITLE = 20, DARK_TITLE_BEFORE_2004 = 19 };

static LANGID resolve_language(language_choice choice)
{
    const bool chinese = choice == LANGUAGE_FOLLOW_WINDOWS
                             ? PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE
                             : choice == LANGUAGE_CHINESE;
    return chinese ? MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_SIMPLIFIED)
                   : MAKELANGID(LANG_ENGLISH, SUBLANG_ENGLISH_US);
}

bool appearance_load_strings(app_state *app, language_choice choice)
{
    app->chinese = PRIMARYLANGID(resolve_language(choice)) == LANG_CHINESE;
    app->strings = text_language_for(app->chinese ? "zh" : "en");
    return true;
}

void appearance_free(app_state *app)
{
    (void)app;
}

static colour system_colour(int index)
{
    /* Swapping red and blue is its own inverse. */
    return to_colorref(GetSysColor(index));
}

static theme resolve_theme(theme_choice choice)
{
    HIGHCONTRASTW contrast = {.cbSize = sizeof contrast};
    uint32_t light = choice != THEME_DARK;

    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
        contrast.dwFlags & HCF_HIGHCONTRASTON) {
        return theme_high_contrast(system_colour(COLOR_WINDOW), system_colour(COLOR_WINDOWTEXT),
                                   system_colour(COLOR_HIGHLIGHT));
    }
    if (choice == THEME_FOLLOW_WINDOWS) {
        registry_get_number("Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                            "AppsUseLightTheme", &light);
    }
    return light ? theme_classic : theme_dark;
}

bool appearance_is_dark(const app_state *app)
{
    return app->ui.theme.dark && !app->ui.theme.plain;
}

void appearance_style_title(const app_state *app, HWND window)
{
    __typeof__(&DwmSetWindowAttribute) set = SYSTEM_FUNCTION(L"dwmapi.dll", DwmSetWindowAttribute);
    const BOOL dark = appearance_is_dark(app);

    if (set != NULL && FAILED(set(window, DARK_TITLE, &dark, sizeof dark))) {
        set(window, DARK_TITLE_BEFORE_2004, &dark, sizeof dark);
    }
    if (GetActiveWindow() == window && IsWindowVisible(window)) {
        /* Windows 10 repaints a title bar only when its activation changes. */
        SendMessageW(window, WM_NCACTIVATE, FALSE, 0);
        SendMessageW(window, WM_NCACTIVATE, TRUE, 0);
    }
}

void appearance_style_control(const app_state *app, HWND control, const wchar_t *dark_style)
{
    __typeof__(&SetWindowTheme) set =
        control != NULL ? SYSTEM_FUNCTION(L"uxtheme.dll", SetWindowTheme) : NULL;

    if (set != NULL) {
        set(control, appearance_is_dark(app) ? dark_style : NULL, NULL);
    }
}

HBRUSH appearance_control_brush(const app_state *app, UINT message, HDC dc)
{
    const bool field = message == WM_CTLCOLOREDIT || message == WM_CTLCOLORLISTBOX ||
                       message == WM_CTLCOLORSCROLLBAR;

    if (!appearance_is_dark(app)) {
        return NULL;
    }
    SetTextColor(dc, to_colorref(app->ui.theme.text));
    SetBkColor(dc, to_colorref(field ? app->ui.theme.frame : app->ui.theme.panel));
    return field ? app->tools.field_brush : app->tools.panel_brush;
}

bool appearance_apply(app_state *app)
{
    const bool was_dark = appearance_is_dark(app);
    const theme chosen = resolve_theme((theme_choice)app->ui.settings.values[SETTING_THEME]);

    appearance_load_strings(app, (language_choice)app->ui.settings.values[SETTING_LANGUAGE]);
    ui_set_theme(&app->ui, &chosen);
    if (!painter_prepare(app)) {
        return false;
    }
    if (was_dark != appearance_is_dark(app)) {
        appearance_style_title(app, app->window);
        appearance_style_control(app, app->scroll_bars[0], L"DarkMode_Explorer");
        appearance_style_control(app, app->scroll_bars[1], L"DarkMode_Explorer");
    }
    app->menu_stale = true;
    return true;
}
