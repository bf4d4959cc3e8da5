#include "training/daily.h"

#include "formats/calendar.h"

/* Keeps the days' seeds apart from the small ones that people type. */
#define DAILY_SALT UINT64_C(0x4461696C79000000)

/* The start is this far from every edge, so that the opening has room. */
enum { START_MARGIN = 2 };

daily_kind daily_kind_of(int day)
{
    static const struct {
        ms_level level;
        ms_logic logic;
    } week[CALENDAR_WEEK] = {{MS_BEGINNER, MS_LOGIC_EASY},       {MS_INTERMEDIATE, MS_LOGIC_EASY},
                             {MS_INTERMEDIATE, MS_LOGIC_MEDIUM}, {MS_INTERMEDIATE, MS_LOGIC_HARD},
                             {MS_EXPERT, MS_LOGIC_MEDIUM},       {MS_EXPERT, MS_LOGIC_HARD},
                             {MS_EXPERT, MS_LOGIC_FIENDISH}};
    const int weekday = calendar_weekday(day);

    return (daily_kind){ms_level_size(week[weekday].level), week[weekday].logic};
}

ms_status daily_board(ms_solver *solver, int day, ms_layout *layout, int *start)
{
    if (day < DAILY_FIRST_DAY || day > DAILY_LAST_DAY) {
        return MS_BAD_NUMBER;
    }
    const daily_kind kind = daily_kind_of(day);
    ms_random random = ms_random_from_seed(DAILY_SALT + (uint64_t)day);
    const int column = START_MARGIN + ms_random_below(&random, kind.size.width - 2 * START_MARGIN);
    const int row = START_MARGIN + ms_random_below(&random, kind.size.height - 2 * START_MARGIN);
    ms_deal deal = {
        .start = ms_cell_at(kind.size, column, row), .logic = kind.logic, .effort = INT32_MAX};
    ms_layout dealt = {0};
    ms_status status = ms_layout_init(&dealt, kind.size);

    /* The effort is hundreds of times what a board takes; the loop makes "always" exact. */
    for (bool again = status == MS_OK; again; again = status == MS_NO_SUCH_BOARD) {
        deal.seed = ms_random_next(&random);
        status = ms_generate(solver, &deal, &dealt);
    }
    if (status != MS_OK) {
        ms_layout_free(&dealt);
        return status;
    }
    *layout = dealt;
    *start = deal.start;
    return MS_OK;
}
