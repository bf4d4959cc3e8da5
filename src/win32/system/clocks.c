#include "win32/system/clocks.h"

#include "formats/calendar.h"
#include "os/wide.h"

#include <time.h>
#include <windows.h>

int64_t clocks_steady_ms(void *context)
{
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;

    (void)context;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return count.QuadPart / frequency.QuadPart * 1000 +
           count.QuadPart % frequency.QuadPart * 1000 / frequency.QuadPart;
}

wall_time clocks_wall(void *context)
{
    TIME_ZONE_INFORMATION local;
    const DWORD season = GetTimeZoneInformation(&local);
    wall_time now = {.unix_s = time(NULL)};

    (void)context;
    if (season != TIME_ZONE_ID_INVALID) {
        now.utc_offset_min = -local.Bias - (season == TIME_ZONE_ID_DAYLIGHT ? local.DaylightBias
                                                                            : local.StandardBias);
    }
    return now;
}

static bool to_system_time(int64_t unix_s, SYSTEMTIME *out)
{
    const uint64_t ticks = ((uint64_t)unix_s + UINT64_C(11644473600)) * 10000000;

    return FileTimeToSystemTime(&(FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)}, out);
}

static phrase format(const wchar_t *locale, const SYSTEMTIME *date, date_style style)
{
    static const DWORD flags[] = {[DATE_SHORT] = DATE_SHORTDATE,
                                  [DATE_LONG] = DATE_LONGDATE,
                                  [DATE_MONTH_AND_YEAR] = DATE_YEARMONTH,
                                  [DATE_WEEKDAY] = 0};
    wchar_t text[128];

    if (!GetDateFormatEx(locale, flags[style], date, style == DATE_WEEKDAY ? L"ddd" : NULL, text,
                         ARRAYSIZE(text), NULL)) {
        return text_copy("");
    }
    /* Some fonts lack the narrow no-break space. */
    for (wchar_t *c = text; *c != L'\0'; c++) {
        *c = *c == L'\x202F' ? L'\xA0' : *c;
    }
    return narrow(text);
}

/* The player's own formats serve, unless their words would be in another language. */
static bool region_speaks(text_language language)
{
    wchar_t region[LOCALE_NAME_MAX_LENGTH] = L"";
    const wide_phrase tag = widen(text_language_tag(language));
    const size_t length = wcscspn(tag.text, L"-_");

    GetUserDefaultLocaleName(region, ARRAYSIZE(region));
    return wcscspn(region, L"-") == length && wcsncmp(region, tag.text, length) == 0;
}

phrase clocks_format_date(void *context, text_language language, int day, date_style style)
{
    SYSTEMTIME date;

    (void)context;
    if (!to_system_time(calendar_day_start(day, 0), &date)) {
        return text_copy("");
    }
    if (style != DATE_SHORT && !region_speaks(language)) {
        const phrase text = format(widen(text_language_tag(language)).text, &date, style);
        if (text.text[0] != '\0') {
            return text;
        }
    }
    return format(LOCALE_NAME_USER_DEFAULT, &date, style);
}

phrase clocks_local_date(int64_t unix_s)
{
    SYSTEMTIME utc;
    SYSTEMTIME local;

    return to_system_time(unix_s, &utc) && SystemTimeToTzSpecificLocalTime(NULL, &utc, &local)
               ? format(LOCALE_NAME_USER_DEFAULT, &local, DATE_SHORT)
               : text_copy("");
}

static wchar_t locale_letter(LCTYPE which)
{
    wchar_t text[8] = L"";

    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, which, text, ARRAYSIZE(text));
    return text[0];
}

int clocks_first_weekday(void *context)
{
    (void)context;
    return clamp_int(locale_letter(LOCALE_IFIRSTDAYOFWEEK) - L'0', 0, 6);
}

char clocks_list_separator(void *context)
{
    (void)context;
    return locale_letter(LOCALE_SLIST) == L';' ? ';' : ',';
}
