/* The calendar of daily boards. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/modes/daily_start.h"
#include "app/modes/daily_words.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "formats/calendar.h"
#include "training/daily.h"

enum { LONGEST_MONTH = 31, DAY_DIP = 48 };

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

static void play(activity *self, int unused)
{
    calendar_page *c = (calendar_page *)self;
    app *a = self->app;
    const daily_result first = daily_result_of(library_index(app_library(a)), c->chosen);

    (void)unused;
    if (first.state != DAILY_UNDER_WAY || c->attempt_missing) {
        daily_start(a, c->chosen, &c->deal);
    } else if (!daily_continue(a, first.id)) {
        c->chosen_result = first;
        c->attempt_missing = true;
        announce(a, TR(app_language(a), "This attempt may be open in another window."));
    }
}

static void share(activity *self, int unused)
{
    calendar_page *c = (calendar_page *)self;

    (void)unused;
    c->copied = daily_share(self->app, c->chosen);
}

static void turn_month(activity *self, int direction)
{
    calendar_page *c = (calendar_page *)self;

    show_month_of(c, c->month_start + (direction > 0 ? c->month_length : -1));
    announce(self->app, date_of(c, c->month_start, DATE_MONTH_AND_YEAR).text);
}

static void pick_day(activity *self, int day)
{
    calendar_page *c = (calendar_page *)self;

    if (day == c->chosen) {
        play(self, 0);
    } else {
        choose_day(c, day);
        announce(self->app, daily_name_board(app_language(self->app), day).text);
    }
}

static void describe_chosen(const calendar_page *c, scene *s)
{
    const text_language language = app_language(c->base.app);
    const daily_state state = c->chosen_result.state;
    const bool over = daily_is_over(c->chosen_result);
    const phrase board = daily_name_board(language, c->chosen);
    const char *verb = state == DAILY_UNTRIED ? N_("Play") : N_("Continue");
    const char *detail =
        state == DAILY_UNTRIED
            ? TR(language, "The same for everyone, with no guessing. Your first attempt counts.")
            : board.text;

    begin_card(s, ITEM_ROW)->look = LOOK_NOTE;
    scene_begin(s, (item){ITEM_COLUMN, .width = GROW, .gap_dip = GAP_LINES, .is_whole = true});
    add_text(s, FONT_SMALL, TONE_FAINT, name_day(c, c->chosen).text);
    add_text(s, FONT_HEADING, looks[state].tone,
             state == DAILY_UNTRIED ? board.text
                                    : daily_name_result(language, c->chosen_result).text);
    add_text(s, FONT_BODY, TONE_FAINT,
             c->attempt_missing ? TR(language, "This attempt may be open in another window.")
                                : detail);
    scene_end(s);
    if (over) {
        add_daily_share(c->base.app, s, share, c->copied);
    }
    add_button(s, TR(language, over || c->attempt_missing ? N_("Practise") : verb), play, 0)->look =
        LOOK_MAIN;
    scene_end(s);
}

static void describe_weekday(const calendar_page *c, int day, scene *s)
{
    const text_language language = app_language(c->base.app);
    const bool has_room = s->room_dip.x >= 760;

    scene_begin(s, (item){ITEM_COLUMN, .pad_dip = {0, 4},
                          .tip = daily_name_board(language, day).text, .is_whole = true});
    add_text(s, FONT_STRONG, TONE_PLAIN, date_of(c, day, DATE_WEEKDAY).text)->centred = true;
    add_text(s, FONT_SMALL, TONE_FAINT,
             has_room ? name_size(language, daily_kind_of(day).size).text : NULL)
        ->centred = true;
    add_text(s, FONT_SMALL, TONE_FAINT, has_room ? daily_name_logic(language, day) : NULL)
        ->centred = true;
    scene_end(s);
}

static void describe_day(const calendar_page *c, int place, scene *s)
{
    const text_language language = app_language(c->base.app);
    const int day = c->month_start + place;
    const daily_result result = c->results[place];
    const bool won = result.state == DAILY_WON || result.state == DAILY_WON_WITH_HELP;
    const phrase spoken =
        text_fields(language, name_day(c, day).text, daily_name_result(language, result).text);
    const phrase time =
        text_copy(won && s->room_dip.x >= 760 ? seconds_phrase(language, result.time_ms).text : "");

    scene_begin(s,
                (item){ITEM_COLUMN, LOOK_QUIET, .height = {DAY_DIP, 0, 1},
                       .pad_dip = {0, GAP_CONTROLS}, .spoken = spoken.text,
                       .tip = result.state != DAILY_UNTRIED ? spoken.text : NULL, .press = pick_day,
                       .value = day, .ticked = day == c->chosen, .disabled = day > c->today});
    add_text(s, day == c->today ? FONT_STRONG : FONT_BODY,
             day > c->today ? TONE_FAINT : (day == c->today ? TONE_ACCENT : TONE_PLAIN),
             text_int(place + 1).text)
        ->centred = true;
    scene_add(s, (item){ITEM_TEXT, .text = won ? time.text : NULL, .font = FONT_SMALL,
                        .tone = looks[result.state].tone, .icon = looks[result.state].icon,
                        .centred = true});
    scene_end(s);
}

static void describe_month(const calendar_page *c, scene *s)
{
    const app *a = c->base.app;
    const int blanks = (calendar_weekday(c->month_start) + CALENDAR_WEEK -
                        app_host(a)->first_weekday(app_host(a)->context)) %
                       CALENDAR_WEEK;

    begin_card(s, ITEM_COLUMN)->height = GROW;
    begin_row(s, 4);
    add_text(s, FONT_STRONG, TONE_PLAIN,
             text_capitalise(date_of(c, c->month_start, DATE_MONTH_AND_YEAR)).text)
        ->width = GROW;
    add_icon_button(s, ICON_PREVIOUS, TR(app_language(a), "Previous month"), turn_month, -1)
        ->disabled = c->month_start <= DAILY_FIRST_DAY;
    add_icon_button(s, ICON_NEXT, TR(app_language(a), "Next month"), turn_month, 1)->disabled =
        c->month_start + c->month_length > c->today;
    scene_end(s);
    item *days = begin_grid(s, 0, CALENDAR_WEEK);
    days->gap_dip = 4;
    days->height = GROW;
    for (int i = 0; i < CALENDAR_WEEK; i++) {
        describe_weekday(c, c->month_start - blanks + CALENDAR_WEEK + i, s);
    }
    for (int place = -blanks; place < c->month_length; place++) {
        if (place < 0) {
            add_space(s);
        } else {
            describe_day(c, place, s);
        }
    }
}

static void describe(const activity *self, scene *s)
{
    const calendar_page *c = (const calendar_page *)self;
    const text_language language = app_language(self->app);

    begin_header(self, s, TR(language, "Daily board"), NULL);
    item *streak = add_text(s, FONT_STRONG, c->streak > 0 ? TONE_ACCENT : TONE_FAINT,
                            text_pair(language, N_("{0}: {1}"), TR(language, "Streak"),
                                      daily_name_days(language, c->streak).text)
                                .text);
    streak->icon = c->streak > 0 ? ICON_STAR : ICON_NONE;
    streak->tip = TR(language, "Won in a row, unaided");
    scene_end(s);
    describe_chosen(c, s);
    describe_month(c, s);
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

static void open_calendar(app *a, int afresh)
{
    static const activity_kind kind = {
        SCREEN_PAGE,          ACTION_DAILY,         .is_place = true, .update = update,
        .describe = describe, .due_ms = due_ms,     .tick = update,   .cover = stop_dealing,
        .uncover = uncover,   .leave = stop_dealing};
    calendar_page *c = activity_create(a, &kind, sizeof *c);

    if (c != NULL) {
        c->today = DAILY_FIRST_DAY - 1;
        stack_push_place(&c->base, afresh);
        update(&c->base);
    }
}

const action_handler show_daily_calendar = {.choose = open_calendar};
