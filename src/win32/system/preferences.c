#include "win32/system/preferences.h"

#include "os/wide.h"
#include "win32/system/gdi.h"
#include "win32/system/keyboard_layout.h"

#include <string.h>

enum { USUAL_ACCENT = 0x0078D4, MOST_TEXT_PERCENT = 225 };

/* Windows documents these three settings only through WinRT's UISettings, which would load a dozen
 * DLLs before the first paint. The Settings app keeps them here. */
static DWORD read_number(const wchar_t *key, const wchar_t *name, DWORD usual)
{
    DWORD value = 0;
    DWORD size = sizeof value;

    return RegGetValueW(HKEY_CURRENT_USER, key, name, RRF_RT_REG_DWORD, NULL, &value, &size) ==
                   ERROR_SUCCESS
               ? value
               : usual;
}

static int text_percent(void)
{
    return clamp_int(
        (int)read_number(L"Software\\Microsoft\\Accessibility", L"TextScaleFactor", 100), 100,
        MOST_TEXT_PERCENT);
}

static bool prefers_dark(void)
{
    return !read_number(L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                        L"AppsUseLightTheme", 1);
}

static colour accent_colour(void)
{
    return to_colorref(read_number(L"Software\\Microsoft\\Windows\\DWM", L"AccentColor",
                                   to_colorref(USUAL_ACCENT)));
}

phrase preferences_language(void)
{
    wchar_t tag[LOCALE_NAME_MAX_LENGTH] = L"";

    LCIDToLocaleName(GetUserDefaultUILanguage(), tag, ARRAYSIZE(tag), 0);
    return narrow(tag);
}

system_settings preferences_read(int dpi)
{
    HIGHCONTRASTW contrast = {.cbSize = sizeof contrast};
    BOOL animations = TRUE;

    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animations, 0);
    system_settings s = {.dpi = dpi,
                         .text_percent = text_percent(),
                         .dark = prefers_dark(),
                         .animations = animations,
                         .accent = accent_colour(),
                         .high_contrast = contrast.dwFlags & HCF_HIGHCONTRASTON,
                         .contrast_window = to_colorref(GetSysColor(COLOR_WINDOW)),
                         .contrast_text = to_colorref(GetSysColor(COLOR_WINDOWTEXT)),
                         .contrast_highlight = to_colorref(GetSysColor(COLOR_HIGHLIGHT)),
                         .double_click_ms = (int)GetDoubleClickTime()};
    lstrcpynA(s.language, preferences_language().text, sizeof s.language);
    keyboard_layout_read(&s.keyboard);
    return s;
}

bool preferences_equal(const system_settings *a, const system_settings *b)
{
    return a->dpi == b->dpi && a->text_percent == b->text_percent && a->dark == b->dark &&
           a->animations == b->animations && a->accent == b->accent &&
           a->high_contrast == b->high_contrast && a->contrast_window == b->contrast_window &&
           a->contrast_text == b->contrast_text && a->contrast_highlight == b->contrast_highlight &&
           a->double_click_ms == b->double_click_ms && strcmp(a->language, b->language) == 0 &&
           memcmp(&a->keyboard, &b->keyboard, sizeof a->keyboard) == 0;
}
