#include "app/modes/daily_words.h"

#include "app/core/services.h"
#include "app/ui/game_words.h"
#include "app/ui/sharing.h"
#include "app/ui/widgets.h"
#include "formats/calendar.h"

static const struct {
    icon icon;
    tone tone;
    const char *name;
    const char *square;
} marks[MARK_COUNT] = {[MARK_OPEN] = {ICON_RING, TONE_FAINT, N_("Not solved"), "⬜"},
                       [MARK_SOLVED] = {ICON_DISC, TONE_GOOD, N_("Solved"), "✅"},
                       [MARK_STAR] = {ICON_STAR, TONE_WARNING, N_("First try, no help"), "⭐"}};

daily_mark daily_mark_of(daily_result result)
{
    return result.state == DAILY_WON ? MARK_STAR : (result.solved ? MARK_SOLVED : MARK_OPEN);
}

item *add_daily_mark(scene *s, daily_mark mark, const char *text)
{
    return scene_add(
        s, (item){ITEM_TEXT, .text = text, .tone = marks[mark].tone, .icon = marks[mark].icon});
}

const char *daily_name_mark(text_language language, daily_mark mark)
{
    return TR(language, marks[mark].name);
}

phrase daily_name_level(text_language language, ms_level level)
{
    return name_size(language, ms_level_size(level));
}

phrase daily_name_result(text_language language, daily_result result)
{
    if (result.state == DAILY_WON) {
        return SAY(language, "First try: {0} s", text_seconds(result.time_ms, 2).text);
    }
    if (result.solved || result.state > DAILY_UNDER_WAY) {
        return text_copy(daily_name_mark(language, daily_mark_of(result)));
    }
    return SAY(language, result.state == DAILY_UNTRIED ? N_("Not played") : N_("Unfinished"));
}

phrase daily_name_days(text_language language, int days)
{
    return SAY_COUNT(language, days, "{0} day", "{0} days", text_int(days).text);
}

phrase daily_name_streak(const app *a, int day)
{
    const game_index *index = library_index(app_library(a));
    const int today = app_local_day(a);
    const int days = daily_streak(index, today);
    const bool is_latest = day == (daily_day_is_kept(index, today) ? today : today - 1);

    return days > 0 && is_latest
               ? SAY(app_language(a), "Streak: {0}", daily_name_days(app_language(a), days).text)
               : text_copy("");
}

item *add_daily_share(const app *a, scene *s, item_handler press, int value, bool copied)
{
    item *it =
        add_button(s, TR(app_language(a), copied ? N_("Copied") : N_("Copy result")), press, value);

    it->icon = copied ? ICON_TICK : ICON_COPY;
    it->tip = TR(app_language(a), "Copy a few lines to share. They give nothing away.");
    return it;
}

static void write_week(const app *a, int last_day, ms_buffer *out)
{
    const game_index *index = library_index(app_library(a));

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        write_u8(out, '\n');
        for (int day = last_day - CALENDAR_WEEK + 1; day <= last_day; day++) {
            write_format(out, "%s",
                         marks[daily_mark_of(daily_result_of(index, day, level))].square);
        }
        write_format(out, " %s", daily_name_level(app_language(a), level).text);
    }
}

bool daily_share(app *a, int day, ms_level level)
{
    const text_language language = app_language(a);
    const daily_result result = daily_result_of(library_index(app_library(a)), day, level);
    phrase line = text_fields(language, daily_name_level(language, level).text,
                              daily_name_result(language, result).text);
    ms_buffer text = {0};

    line = text_fields(language, line.text, daily_name_streak(a, day).text);
    write_format(&text, "%s\n%s",
                 /* TRANSLATORS: begins a text that is sent to friends. {0} is a date. */
                 SAY(language, "Minesweeper daily board {0}", calendar_iso(day).text).text,
                 line.text);
    write_week(a, day, &text);
    write_u8(&text, 0);
    if (text.failed) {
        notify_failure(a, MS_NO_MEMORY);
    }
    const bool copied = !text.failed && sharing_copy(a, (const char *)text.data);
    ms_buffer_free(&text);
    announce(a, copied ? TR(language, "Copied") : "");
    return copied;
}
