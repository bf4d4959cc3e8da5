/* The calendar of daily boards. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/ui/widgets.h"
#include "app/modes/daily_start.h"
#include "app/modes/daily_words.h"
#include "app/ui/game_words.h"
#include "formats/calendar.h"
#include "training/daily.h"

/* A day gives PICK_DAY plus its place in the month. */
enum { PICK_PLAY, PICK_SHARE, PICK_EARLIER, PICK_LATER, PICK_DAY };

enum { LONGEST_MONTH = 31, DAY_DIP = 50 };

#define COLUMN (1.0F / CALENDAR_WEEK)

typedef struct {
    activity base;
    int today;
    int streak;
    int chosen;
    daily_result chosen_result;
    int month_start;
    int month_length;
    daily_result results[LONGEST_MONTH];
    bool copied;
    bool attempt_missing; /* the chosen day's is unfinished, but could not be continued */
    task *deal;
} calendar_page;

static void show_month_of(calendar_page *c, int day)
{
    const game_index *index = library_index(app_library(c->base.app));
    const civil_date date = calendar_date(day);

    c->month_start = day - date.day + 1;
    c->month_length = calendar_month_length(date.year, date.month);
    for (int i = 0; i < c->month_length; i++) {
        c->results[i] = daily_result_of(index, c->month_start + i);
    }
}

static void choose_day(calendar_page *c, int day)
{
    const game_index *index = library_index(app_library(c->base.app));

    task_cancel(&c->deal);
    c->chosen = day;
    c->chosen_result = daily_result_of(index, day);
    c->streak = daily_streak(index, c->today);
    c->copied = c->attempt_missing = false;
    show_month_of(c, day);
}

static void update(activity *self)
{
    calendar_page *c = (calendar_page *)self;
    const int today = clamp_int(app_local_day(self->app), DAILY_FIRST_DAY, DAILY_LAST_DAY);

    if (today != c->today) {
        c->today = today;
        choose_day(c, today);
    }
}

static phrase date_of(const calendar_page *c, int day, date_style style)
{
    const app *a = c->base.app;
    return app_date(a, day, style);
}

static phrase name_day(const calendar_page *c, int day)
{
    const text_language language = app_language(c->base.app);

    return text_fields(language, day == c->today ? TR(language, "Today") : "",
                       date_of(c, day, DATE_LONG).text);
}

/* No two results differ by their colour alone. */
static const struct {
    icon icon;
    tone tone;
} looks[] = {[DAILY_UNDER_WAY] = {ICON_PAUSE, TONE_ACCENT},
             [DAILY_WON] = {ICON_TICK, TONE_GOOD},
             [DAILY_LOST] = {ICON_CLOSE, TONE_BAD},
             [DAILY_GIVEN_UP] = {ICON_CLOSE, TONE_FAINT},
             [DAILY_WON_WITH_HELP] = {ICON_HINT, TONE_WARNING}};

static void describe_buttons(const calendar_page *c, scene *s)
{
    const app *a = c->base.app;
    const bool over = daily_is_over(c->chosen_result);
    const char *verb = c->chosen_result.state == DAILY_UNTRIED ? N_("Play") : N_("Continue");
    item *play = add_pick(s, ZONE_PAGE, PICK_PLAY,
                          TR(app_language(a), over || c->attempt_missing ? N_("Practise") : verb));
    item *share = add_daily_share(a, s, ZONE_PAGE, PICK_SHARE, c->copied);

    play->icon = ICON_PLAY;
    play->primary = true;
    play->share = share->share = 1.5F * COLUMN;
    share->below = true;
    share->disabled = !over;
}

static void describe_chosen(const calendar_page *c, scene *s)
{
    const text_language language = app_language(c->base.app);
    const daily_state state = c->chosen_result.state;
    const phrase board = daily_name_board(language, c->chosen);
    const phrase result = daily_name_result(language, c->chosen_result);
    const phrase name = name_day(c, c->chosen);
    const phrase days = daily_name_days(language, c->streak);
    const char *detail =
        state == DAILY_UNTRIED
            ? TR(language, "The same for everyone, with no guessing. Your first attempt counts.")
            : board.text;

    scene_add(s, ZONE_PAGE,
              (item){.kind = ITEM_CARD,
                     .share = 4 * COLUMN,
                     .starts_row = true,
                     .text = name.text,
                     .figure = state == DAILY_UNTRIED ? board.text : result.text,
                     .detail = c->attempt_missing
                                   ? TR(language, "This attempt may be open in another window.")
                                   : detail,
                     .tone = looks[state].tone});
    scene_add(s, ZONE_PAGE,
              (item){.kind = ITEM_CARD,
                     .share = 1.5F * COLUMN,
                     .text = TR(language, "Streak"),
                     .figure = days.text,
                     .detail = TR(language, "Won in a row, unaided"),
                     .icon = c->streak > 0 ? ICON_STAR : ICON_NONE,
                     .tone = c->streak > 0 ? TONE_ACCENT : TONE_PLAIN});
    describe_buttons(c, s);
}

static void add_turn(scene *s, int value, icon picture, const char *name, bool possible)
{
    item *it = add_pick(s, ZONE_PAGE, value, name);

    it->icon = picture;
    it->icon_only = true;
    it->tip = name;
    it->disabled = !possible;
}

static void describe_weekdays(const calendar_page *c, int week_start, scene *s)
{
    const text_language language = app_language(c->base.app);

    for (int day = week_start; day < week_start + CALENDAR_WEEK; day++) {
        item *name =
            add_text(s, ZONE_PAGE, FONT_STRONG, TONE_PLAIN, date_of(c, day, DATE_WEEKDAY).text);
        name->share = COLUMN;
        name->starts_row = day == week_start;
        add_text(s, ZONE_PAGE, FONT_SMALL, TONE_FAINT,
                 text_pair(text_english, "{0}\n{1}",
                           name_size(language, daily_kind_of(day).size).text,
                           daily_name_logic(language, day))
                     .text)
            ->below = true;
    }
}

static item *add_day(const calendar_page *c, int place, scene *s)
{
    const text_language language = app_language(c->base.app);
    const int day = c->month_start + place;
    const daily_result result = c->results[place];
    const bool won = result.state == DAILY_WON || result.state == DAILY_WON_WITH_HELP;
    const bool untried = result.state == DAILY_UNTRIED;
    const phrase outcome = daily_name_result(language, result);
    const phrase spoken = text_fields(language, name_day(c, day).text, outcome.text);
    const numeral number = text_int(place + 1);
    phrase detail = won ? SAY(language, "{0} s", text_seconds(result.time_ms, 2).text) : outcome;

    if (untried) {
        detail = text_copy(day == c->today ? TR(language, "Today") : "");
    }
    return scene_add(
        s, ZONE_PAGE,
        (item){.kind = ITEM_CARD,
               .share = COLUMN,
               .height_dip = DAY_DIP,
               .text = number.text,
               .detail = detail.text,
               .spoken = spoken.text,
               .icon = untried && day == c->today ? ICON_DISC : looks[result.state].icon,
               .tone = untried ? TONE_ACCENT : looks[result.state].tone,
               .action = ACTION_PICK,
               .value = PICK_DAY + place,
               .ticked = day == c->chosen,
               .disabled = day > c->today});
}

static void describe(const activity *self, scene *s)
{
    const calendar_page *c = (const calendar_page *)self;
    const app *a = self->app;
    const int blanks = (calendar_weekday(c->month_start) + CALENDAR_WEEK -
                        app_host(a)->first_weekday(app_host(a)->context)) %
                       CALENDAR_WEEK;

    add_page_title(a, s, TR(app_language(a), "Daily board"));
    describe_chosen(c, s);
    add_panel_title(s, ZONE_PAGE,
                    text_capitalise(date_of(c, c->month_start, DATE_MONTH_AND_YEAR)).text)
        ->font = FONT_HEADING;
    add_turn(s, PICK_EARLIER, ICON_PREVIOUS, TR(app_language(a), "Previous month"),
             c->month_start > DAILY_FIRST_DAY);
    add_turn(s, PICK_LATER, ICON_NEXT, TR(app_language(a), "Next month"),
             c->month_start + c->month_length <= c->today);
    describe_weekdays(c, c->month_start - blanks + CALENDAR_WEEK, s);
    for (int place = -blanks; place < c->month_length; place++) {
        item *it =
            place < 0 ? add_text(s, ZONE_PAGE, FONT_SMALL, TONE_FAINT, "") : add_day(c, place, s);
        it->share = COLUMN;
        it->starts_row = (place + blanks) % CALENDAR_WEEK == 0;
    }
}

static void play(calendar_page *c)
{
    app *a = c->base.app;
    const daily_result first = daily_result_of(library_index(app_library(a)), c->chosen);

    if (first.state != DAILY_UNDER_WAY || c->attempt_missing) {
        daily_start(a, c->chosen, &c->deal);
    } else if (!daily_continue(a, first.id)) {
        c->chosen_result = first;
        c->attempt_missing = true;
        announce(a, TR(app_language(a), "This attempt may be open in another window."));
    }
}

static void act(activity *self, action_id id, int value)
{
    calendar_page *c = (calendar_page *)self;
    const int day = c->month_start + value - PICK_DAY;

    (void)id;
    if (value == PICK_SHARE) {
        c->copied = daily_share(self->app, c->chosen);
    } else if (value == PICK_EARLIER || value == PICK_LATER) {
        show_month_of(c, c->month_start + (value == PICK_LATER ? c->month_length : -1));
        announce(self->app, date_of(c, c->month_start, DATE_MONTH_AND_YEAR).text);
    } else if (value == PICK_PLAY || day == c->chosen) {
        play(c);
    } else {
        choose_day(c, day);
        announce(self->app, daily_name_board(app_language(self->app), day).text);
    }
}

static int due_ms(const activity *self)
{
    const wall_time now = app_wall_time(self->app);
    const int tomorrow = calendar_local_day(now.unix_s, now.utc_offset_min) + 1;

    return (int)(calendar_day_start(tomorrow, now.utc_offset_min) - now.unix_s) * 1000;
}

static void stop_dealing(activity *self)
{
    task_cancel(&((calendar_page *)self)->deal);
}

static void uncover(activity *self, bool briefly)
{
    calendar_page *c = (calendar_page *)self;
    const int month_start = c->month_start;

    (void)briefly;
    choose_day(c, c->chosen);
    show_month_of(c, month_start);
}

static void open_calendar(app *a)
{
    static const activity_kind kind = {.is_page = true,
                                       .update = update,
                                       .describe = describe,
                                       .act = act,
                                       .due_ms = due_ms,
                                       .tick = update,
                                       .cover = stop_dealing,
                                       .uncover = uncover,
                                       .leave = stop_dealing};
    calendar_page *c = activity_create(a, &kind, sizeof *c);

    if (c != NULL) {
        c->today = DAILY_FIRST_DAY - 1;
        stack_push(&c->base);
        update(&c->base);
    }
}

const action_handler show_daily_calendar = {.run = open_calendar};
