/* The page of daily boards: a day's three, the streak and the calendar. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/modes/daily_calendar.h"
#include "app/modes/daily_start.h"
#include "app/modes/daily_words.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "formats/calendar.h"

enum { NO_LEVEL = -1, LEAST_CARD_DIP = 168 };

typedef struct {
    activity base;
    int today;
    bool today_is_kept;
    int streak;
    int longest_streak;
    int chosen;
    daily_result results[DAILY_LEVELS]; /* the chosen day's */
    ms_level main_level;
    daily_month month;
    int copied_level;
    int missing_level; /* its first try is unfinished, but could not be continued */
    task *deal;
} daily_page;

/* One that is begun; or else the hardest unsolved one that is not beyond the player. */
static ms_level main_level_of(const daily_result *results, ms_level suited)
{
    for (int level = MS_EXPERT; level >= MS_BEGINNER; level--) {
        if (results[level].state == DAILY_UNDER_WAY) {
            return (ms_level)level;
        }
    }
    for (int level = (int)suited; level >= MS_BEGINNER; level--) {
        if (!results[level].solved) {
            return (ms_level)level;
        }
    }
    return suited;
}

static void choose_day(daily_page *p, int day)
{
    const game_index *index = library_index(app_library(p->base.app));

    task_cancel(&p->deal);
    p->chosen = day;
    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        p->results[level] = daily_result_of(index, day, level);
    }
    p->main_level = main_level_of(p->results, daily_suited_level(index));
    p->today_is_kept = daily_day_is_kept(index, p->today);
    p->streak = daily_streak(index, p->today);
    p->longest_streak = daily_longest_streak(index);
    p->copied_level = p->missing_level = NO_LEVEL;
    daily_month_read(&p->month, index, day);
}

static void show_month_of(daily_page *p, int day)
{
    daily_month_read(&p->month, library_index(app_library(p->base.app)), day);
}

static void update(activity *self)
{
    daily_page *p = (daily_page *)self;
    const int today = clamp_int(app_local_day(self->app), DAILY_FIRST_DAY, DAILY_LAST_DAY);

    if (today != p->today) {
        p->today = today;
        choose_day(p, today);
    }
}

static void play(activity *self, int level)
{
    daily_page *p = (daily_page *)self;
    app *a = self->app;
    const daily_result result =
        daily_result_of(library_index(app_library(a)), p->chosen, (ms_level)level);

    if (result.state != DAILY_UNTRIED && daily_continue(a, p->chosen, (ms_level)level)) {
        return;
    }
    if (result.state != DAILY_UNDER_WAY || p->missing_level == level) {
        daily_start(a, p->chosen, (ms_level)level, &p->deal);
    } else {
        p->results[level] = result;
        p->missing_level = level;
        announce(a, TR(app_language(a), "This attempt may be open in another window."));
    }
}

static void share(activity *self, int level)
{
    daily_page *p = (daily_page *)self;

    p->copied_level = daily_share(self->app, p->chosen, (ms_level)level) ? level : NO_LEVEL;
}

static void turn_month(activity *self, int direction)
{
    daily_page *p = (daily_page *)self;

    show_month_of(p, p->month.start + (direction > 0 ? p->month.length : -1));
    announce(self->app, app_date(self->app, p->month.start, DATE_MONTH_AND_YEAR).text);
}

static phrase heading_of(const daily_page *p)
{
    const app *a = p->base.app;

    return p->chosen == p->today ? SAY(app_language(a), "Today's boards")
                                 : text_capitalise(app_date(a, p->chosen, DATE_LONG));
}

static void pick_day(activity *self, int day)
{
    daily_page *p = (daily_page *)self;

    if (day == p->chosen) {
        play(self, (int)p->main_level);
    } else {
        choose_day(p, day);
        announce(self->app, heading_of(p).text);
    }
}

static void describe_buttons(const daily_page *p, ms_level level, scene *s)
{
    const text_language language = app_language(p->base.app);
    const daily_result result = p->results[level];
    const bool waits = result.state == DAILY_UNDER_WAY && p->missing_level != (int)level;
    const char *again = result.solved ? N_("Play again") : N_("Try again");
    const char *verb = result.state == DAILY_UNTRIED ? N_("Play") : again;

    begin_row(s, GAP_CONTROLS);
    const int first = s->item_count;
    if (result.solved) {
        add_daily_share(p->base.app, s, share, (int)level, p->copied_level == (int)level);
    }
    add_button(s, TR(language, waits ? N_("Continue") : verb), play, (int)level)->look =
        result.solved ? LOOK_LINK : LOOK_USUAL;
    scene_end(s);
    for (int i = first; i < s->item_count; i++) {
        item *button = &s->items[i];
        button->look = i == first && level == p->main_level ? LOOK_MAIN : button->look;
        button->spoken = scene_keep(
            s, text_fields(language, button->text, daily_name_level(language, level).text).text);
    }
}

static void describe_board(const daily_page *p, ms_level level, scene *s)
{
    static const char *const logics[][2] = {
        [MS_LOGIC_EASY] = {N_("easy logic"), N_("Each move follows from one number.")},
        [MS_LOGIC_MEDIUM] = {N_("medium logic"), N_("Some moves take two numbers.")},
        [MS_LOGIC_HARD] = {N_("hard logic"), N_("Some moves take more than two numbers.")},
        [MS_LOGIC_FIENDISH] = {N_("fiendish logic"),
                               N_("Again and again, two numbers are not enough.")}};
    const text_language language = app_language(p->base.app);
    const daily_kind kind = daily_kind_of(p->chosen, level);
    const daily_result result = p->results[level];
    const phrase size = text_pair(language, "{0}×{1}", text_int(kind.size.width).text,
                                  text_int(kind.size.height).text);

    begin_card(s, ITEM_COLUMN);
    scene_begin(s, (item){ITEM_COLUMN, .height = GROW, .gap_dip = GAP_LINES, .is_whole = true});
    add_text(s, FONT_HEADING, TONE_PLAIN, daily_name_level(language, level).text);
    add_text(s, FONT_BODY, TONE_FAINT,
             text_fields(language, size.text, TR(language, logics[kind.logic][0])).text);
    add_text(s, FONT_SMALL, TONE_FAINT, TR(language, logics[kind.logic][1]));
    scene_end(s);
    add_daily_mark(s, daily_mark_of(result),
                   p->missing_level == (int)level
                       ? TR(language, "This attempt may be open in another window.")
                       : daily_name_result(language, result).text)
        ->font = result.solved ? FONT_STRONG : FONT_BODY;
    describe_buttons(p, level, s);
    scene_end(s);
}

static phrase say_what_counts(const daily_page *p)
{
    const text_language language = app_language(p->base.app);
    const char *to_do = p->streak > 0 ? N_("Solve any one today to keep your streak.")
                                      : N_("Solve any one today to start a streak.");

    if (p->chosen != p->today) {
        to_do = N_("A past day fills the calendar, but not the streak.");
    } else if (p->today_is_kept) {
        to_do = N_("Today counts for your streak. New boards come at midnight.");
    }
    return text_sentences(language, TR(language, "The same for everyone, and none needs a guess."),
                          TR(language, to_do));
}

static void describe_streak(const daily_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);

    scene_begin(s, (item){ITEM_COLUMN, .is_whole = true,
                          .tip = TR(language, "Days in a row with a board solved on its day")});
    add_text(s, FONT_STRONG, p->streak > 0 ? TONE_ACCENT : TONE_FAINT,
             SAY(language, "Streak: {0}", daily_name_days(language, p->streak).text).text);
    if (p->longest_streak > 0) {
        add_text(
            s, FONT_SMALL, TONE_FAINT,
            SAY(language, "Longest: {0}", daily_name_days(language, p->longest_streak).text).text);
    }
    scene_end(s);
}

static void describe(const activity *self, scene *s)
{
    const daily_page *p = (const daily_page *)self;

    s->title = TR(app_language(self->app), "Daily board");
    begin_header(self, s, heading_of(p).text, NULL);
    describe_streak(p, s);
    scene_end(s);
    add_text(s, FONT_BODY, TONE_FAINT, say_what_counts(p).text);
    begin_grid(s, LEAST_CARD_DIP, DAILY_LEVELS);
    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        describe_board(p, level, s);
    }
    scene_end(s);
    add_daily_calendar(self->app, s,
                       &(daily_calendar){&p->month, p->today, p->chosen, pick_day, turn_month});
}

static int due_ms(const activity *self)
{
    const wall_time now = app_wall_time(self->app);
    const int tomorrow = calendar_local_day(now.unix_s, now.utc_offset_min) + 1;

    return (int)(calendar_day_start(tomorrow, now.utc_offset_min) - now.unix_s) * 1000;
}

static void stop_dealing(activity *self)
{
    task_cancel(&((daily_page *)self)->deal);
}

static void uncover(activity *self, bool briefly)
{
    daily_page *p = (daily_page *)self;
    const int month_start = p->month.start;

    (void)briefly;
    choose_day(p, p->chosen);
    show_month_of(p, month_start);
}

static void open_page(app *a, int afresh)
{
    static const activity_kind kind = {
        SCREEN_PAGE,          ACTION_DAILY,         .is_place = true, .update = update,
        .describe = describe, .due_ms = due_ms,     .tick = update,   .cover = stop_dealing,
        .uncover = uncover,   .leave = stop_dealing};
    daily_page *p = activity_create(a, &kind, sizeof *p);

    if (p != NULL) {
        p->today = DAILY_FIRST_DAY - 1;
        stack_push_place(&p->base, afresh);
        update(&p->base);
    }
}

const action_handler show_daily_calendar = {.choose = open_page};
