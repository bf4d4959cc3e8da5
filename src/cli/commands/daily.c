#include "training/daily.h"
#include "cli/cli.h"
#include "formats/calendar.h"

#include <stdio.h>
#include <time.h>

static ms_status print_code(int day, ms_level level)
{
    ms_solver *solver = ms_solver_create(NULL);
    ms_layout layout = {0};
    ms_buffer code = {0};
    int start = MS_NO_CELL;
    ms_status status =
        solver != NULL ? daily_board(solver, day, level, &layout, &start) : MS_NO_MEMORY;

    if (status == MS_OK) {
        status = ms_board_code_write(&layout, start, &code);
    }
    if (status == MS_OK) {
        printf("%.*s\n", (int)code.size, (const char *)code.data);
    }
    ms_buffer_free(&code);
    ms_layout_free(&layout);
    ms_solver_destroy(solver);
    return status;
}

/* Before the first daily board if the system cannot tell. */
static int today(void)
{
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);

    if (local == NULL) {
        return DAILY_FIRST_DAY - 1;
    }
    return calendar_day((civil_date){local->tm_year + 1900, local->tm_mon + 1, local->tm_mday});
}

static exit_status run(arguments args)
{
    option options[] = {{.name = "--date"}, {.name = "--level"}};
    int day = today();
    int level = -1;

    if (!parse_arguments(&args, options, 2, 0, 0) ||
        !parse_choice(&options[1], "beginner|intermediate|expert", &level)) {
        return EXIT_WRONG_USAGE;
    }
    const char *date = options[0].value;
    if (date != NULL && !calendar_parse(date, &day)) {
        complain("--date takes a real date as YYYY-MM-DD, not '%s'", date);
        return EXIT_WRONG_USAGE;
    }
    if (day < DAILY_FIRST_DAY || day > DAILY_LAST_DAY) {
        complain("daily boards run from %s to %s", calendar_iso(DAILY_FIRST_DAY).text,
                 calendar_iso(DAILY_LAST_DAY).text);
        return EXIT_WRONG_USAGE;
    }
    return report_status(calendar_iso(day).text,
                         print_code(day, level >= 0 ? (ms_level)level : daily_original_level(day)));
}

const command command_daily = {"daily", run,
                               "[--date YYYY-MM-DD] [--level beginner|intermediate|expert]",
                               "The board code of a daily board, by default one of today's."};
