#include "app/modes/daily_words.h"

#include "app/core/services.h"
#include "app/ui/widgets.h"
#include "app/ui/sharing.h"
#include "app/ui/game_words.h"
#include "formats/calendar.h"
#include "training/daily.h"

const char *daily_name_logic(text_language language, int day)
{
    static const char *const names[] = {[MS_LOGIC_EASY] = N_("easy logic"),
                                        [MS_LOGIC_MEDIUM] = N_("medium logic"),
                                        [MS_LOGIC_HARD] = N_("hard logic"),
                                        [MS_LOGIC_FIENDISH] = N_("fiendish logic")};
    return TR(language, names[daily_kind_of(day).logic]);
}

phrase daily_name_board(text_language language, int day)
{
    return text_fields(language, name_size(language, daily_kind_of(day).size).text,
                       daily_name_logic(language, day));
}

phrase daily_name_result(text_language language, daily_result result)
{
    static const char *const names[] = {
        [DAILY_UNTRIED] = N_("Not played"), [DAILY_UNDER_WAY] = N_("Unfinished"),
        [DAILY_WON] = N_("Won in {0} s"),   [DAILY_LOST] = N_("Lost"),
        [DAILY_GIVEN_UP] = N_("Given up"),  [DAILY_WON_WITH_HELP] = N_("Won with help in {0} s")};
    return SAY(language, names[result.state], text_seconds(result.time_ms, 2).text);
}

phrase daily_name_days(text_language language, int days)
{
    return SAY_COUNT(language, days, "{0} day", "{0} days", text_int(days).text);
}

phrase daily_name_streak(const app *a, int day)
{
    const int days = day == app_local_day(a) ? daily_streak(library_index(app_library(a)), day) : 0;

    return days > 0
               ? SAY(app_language(a), "Streak: {0}", daily_name_days(app_language(a), days).text)
               : text_copy("");
}

item *add_daily_share(const app *a, scene *s, item_handler press, bool copied)
{
    item *it =
        add_button(s, TR(app_language(a), copied ? N_("Copied") : N_("Copy result")), press, 0);

    it->icon = copied ? ICON_TICK : ICON_COPY;
    it->tip = TR(app_language(a), "Copy a line to share. It gives nothing away.");
    return it;
}

bool daily_share(app *a, int day)
{
    const text_language language = app_language(a);
    /* TRANSLATORS: begins a line that is sent to friends. {0} is a date. */
    phrase line = SAY(language, "Minesweeper daily board {0}", calendar_iso(day).text);

    line = text_fields(language, line.text, daily_name_board(language, day).text);
    line = text_fields(
        language, line.text,
        daily_name_result(language, daily_result_of(library_index(app_library(a)), day)).text);
    line = text_fields(language, line.text, daily_name_streak(a, day).text);
    const bool copied = sharing_copy(a, line.text);
    announce(a, copied ? TR(language, "Copied") : "");
    return copied;
}
