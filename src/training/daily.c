#include "training/daily.h"

#include "formats/calendar.h"

/* Keeps the days' seeds apart from the small ones that people type. */
#define DAILY_SALT UINT64_C(0x4461696C79000000)

/* The start is this far from every edge, so that the opening has room. */
enum { START_MARGIN = 2 };

daily_kind daily_kind_of(int day, ms_level level)
{
    enum { EASY = MS_LOGIC_EASY, MEDIUM, HARD, FIENDISH };
    static const uint8_t logics[DAILY_LEVELS][CALENDAR_WEEK] = {
        [MS_BEGINNER] = {EASY, EASY, EASY, EASY, EASY, EASY, EASY},
        [MS_INTERMEDIATE] = {EASY, EASY, MEDIUM, HARD, HARD, HARD, FIENDISH},
        [MS_EXPERT] = {EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, FIENDISH}};

    return (daily_kind){ms_level_size(level), (ms_logic)logics[level][calendar_weekday(day)]};
}

ms_level daily_original_level(int day)
{
    /* Monday; Tuesday to Thursday; Friday to Sunday. */
    return (ms_level)((calendar_weekday(day) + 2) / 3);
}

ms_level daily_level_of(int day, ms_size size)
{
    return ms_level_of(size) != MS_CUSTOM ? ms_level_of(size) : daily_original_level(day);
}

static uint64_t seed_of(int day, ms_level level)
{
    const uint64_t apart = level == daily_original_level(day) ? 0 : (uint64_t)(level + 1) << 32;

    return DAILY_SALT + apart + (uint64_t)day;
}

ms_status daily_board(ms_solver *solver, int day, ms_level level, ms_layout *layout, int *start)
{
    if (day < DAILY_FIRST_DAY || day > DAILY_LAST_DAY || (unsigned)level >= DAILY_LEVELS) {
        return MS_BAD_NUMBER;
    }
    const daily_kind kind = daily_kind_of(day, level);
    ms_random random = ms_random_from_seed(seed_of(day, level));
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
