#include "app/modes/daily_calendar.h"

#include "app/core/services.h"
#include "app/modes/daily_words.h"
#include "app/ui/widgets.h"
#include "formats/calendar.h"

enum { DAY_DIP = 44, MARKS_DIP = 20, ROOMY_DIP = 760 };

void daily_month_read(daily_month *month, const game_index *index, int day)
{
    const civil_date date = calendar_date(day);

    month->start = day - date.day + 1;
    month->length = calendar_month_length(date.year, date.month);
    month->solved = 0;
    for (int i = 0; i < month->length; i++) {
        for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
            month->results[i][level] = daily_result_of(index, month->start + i, level);
            month->solved += month->results[i][level].solved;
        }
    }
}

/* Only the boards that were begun, so that a screen reader gets through a month quickly. */
static phrase name_results(text_language language, const daily_result *results)
{
    phrase all = text_copy("");

    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        if (results[level].state != DAILY_UNTRIED) {
            const phrase one =
                text_pair(language, N_("{0}: {1}"), daily_name_level(language, level).text,
                          daily_name_result(language, results[level]).text);
            all = text_fields(language, all.text, one.text);
        }
    }
    return all;
}

static void describe_day(const app *a, const daily_calendar *c, int place, scene *s)
{
    const text_language language = app_language(a);
    const int day = c->month->start + place;
    const daily_result *results = c->month->results[place];
    const phrase played = name_results(language, results);
    const bool tried = played.text[0] != '\0';
    phrase spoken = text_fields(language, day == c->today ? TR(language, "Today") : "",
                                app_date(a, day, DATE_LONG).text);

    spoken = text_fields(language, spoken.text, tried ? played.text : TR(language, "Not played"));
    scene_begin(s, (item){ITEM_COLUMN, LOOK_QUIET, .height = {DAY_DIP, 0, 1},
                          .pad_dip = {0, GAP_LINES}, .spoken = spoken.text,
                          .tip = tried ? played.text : NULL, .press = c->pick, .value = day,
                          .ticked = day == c->chosen, .disabled = day > c->today});
    scene_add(s, (item){ITEM_COLUMN, .height = GROW});
    add_text(s, day == c->today ? FONT_STRONG : FONT_BODY,
             day > c->today ? TONE_FAINT : (day == c->today ? TONE_ACCENT : TONE_PLAIN),
             text_int(place + 1).text)
        ->centred = true;
    begin_row(s, 0)->height = (extent){MARKS_DIP, 0, 0};
    add_space(s);
    for (int level = 0; level < DAILY_LEVELS && (tried || day == c->today); level++) {
        add_daily_mark(s, daily_mark_of(results[level]), NULL)->font =
            s->room_dip.x >= ROOMY_DIP ? FONT_BODY : FONT_SMALL;
    }
    add_space(s);
    scene_end(s);
    scene_add(s, (item){ITEM_COLUMN, .height = GROW});
    scene_end(s);
}

static void describe_title(const app *a, const daily_calendar *c, scene *s)
{
    const text_language language = app_language(a);
    const daily_month *m = c->month;

    begin_row(s, GAP_CARDS);
    add_text(s, FONT_STRONG, TONE_PLAIN,
             text_capitalise(app_date(a, m->start, DATE_MONTH_AND_YEAR)).text);
    add_text(s, FONT_BODY, TONE_FAINT,
             SAY_COUNT(language, m->solved, "{0} board solved", "{0} boards solved",
                       text_int(m->solved).text)
                 .text)
        ->width = GROW;
    begin_row(s, 0);
    add_icon_button(s, ICON_PREVIOUS, TR(language, "Previous month"), c->turn, -1)->disabled =
        m->start <= DAILY_FIRST_DAY;
    add_icon_button(s, ICON_NEXT, TR(language, "Next month"), c->turn, 1)->disabled =
        m->start + m->length > c->today;
    scene_end(s);
    scene_end(s);
}

void add_daily_calendar(const app *a, scene *s, const daily_calendar *c)
{
    const daily_month *m = c->month;
    const int blanks = (calendar_weekday(m->start) + CALENDAR_WEEK -
                        app_host(a)->first_weekday(app_host(a)->context)) %
                       CALENDAR_WEEK;
    item *card = begin_card(s, ITEM_COLUMN);

    card->height = GROW;
    card->gap_dip = 4;
    describe_title(a, c, s);
    item *days = begin_grid(s, 0, CALENDAR_WEEK);
    days->gap_dip = GAP_LINES;
    days->height = GROW;
    for (int i = 0; i < CALENDAR_WEEK; i++) {
        const int day = m->start - blanks + CALENDAR_WEEK + i;
        add_text(s, FONT_SMALL, TONE_FAINT, app_date(a, day, DATE_WEEKDAY).text)->centred = true;
    }
    for (int place = -blanks; place < m->length; place++) {
        if (place < 0) {
            add_space(s);
        } else {
            describe_day(a, c, place, s);
        }
    }
    scene_end(s);
    begin_row(s, PAD_CARD)->is_whole = true;
    for (int mark = MARK_COUNT - 1; mark >= 0; mark--) {
        add_daily_mark(s, (daily_mark)mark, daily_name_mark(app_language(a), (daily_mark)mark))
            ->font = FONT_SMALL;
    }
    scene_end(s);
    scene_end(s);
}
