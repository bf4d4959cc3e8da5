#include "app/records/browser_filters.h"

#include "app/core/context.h"
#include "app/ui/game_words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { VIEW_VERSION = 1 };

/* The years that have games follow these, the latest first. */
static const struct {
    const char *name;
    int days;
} spans[] = {{N_("Today"), 1}, {N_("7 days"), 7}, {N_("30 days"), 30}};
enum { FIRST_YEAR_CHOICE = 1 + sizeof spans / sizeof *spans };

static wall_time now_of(const browser_view *view)
{
    return app_wall_time(view->app);
}

static int year_of(const browser_view *view, int64_t unix_s)
{
    return (int)strtol(timestamp_format(unix_s + now_of(view).utc_offset_min * INT64_C(60)).text,
                       NULL, 10);
}

static int year_of_choice(const browser_view *view, int choice)
{
    return year_of(view, now_of(view).unix_s) - (choice - FIRST_YEAR_CHOICE);
}

int browser_choice_count(const browser_view *view, browser_filter filter)
{
    static const int counts[FILTER_COUNT] = {PRESET_CUSTOM + 2,
                                             RULE_UNKNOWN + 1,
                                             ENDED_ABANDONED + 2,
                                             FIRST_YEAR_CHOICE,
                                             FLAGS_NONE + 1,
                                             GROUP_COUNT + 1,
                                             2};
    const int years =
        filter == FILTER_DATE && view->oldest_s > 0
            ? year_of(view, now_of(view).unix_s) - max_int(1970, year_of(view, view->oldest_s))
            : -1;

    return counts[filter] + max_int(0, years + 1);
}

phrase browser_choice_name(const browser_view *view, browser_filter filter, int choice)
{
    text_language language = app_language(view->app);

    if (choice == 0) {
        /* TRANSLATORS: in a filter; it stands for all levels, all dates and so on. */
        return SAY_IN(language, "filter", "All");
    }
    switch (filter) {
    case FILTER_LEVEL:
        return choice - 1 == PRESET_CUSTOM
                   ? SAY(language, "Custom")
                   : name_size(language, preset_size((board_preset)(choice - 1)));
    case FILTER_RULE:
        return text_capitalise(text_copy(name_rule(language, (ms_rule)(choice - 1))));
    case FILTER_RESULT:
        return SAY(language, words_outcome((game_end)(choice - 1)));
    case FILTER_DATE:
        return choice < FIRST_YEAR_CHOICE ? SAY(language, spans[choice - 1].name)
                                          : text_copy(text_int(year_of_choice(view, choice)).text);
    case FILTER_FLAGS:
        return SAY(language, choice == FLAGS_USED ? N_("With flags") : N_("Without flags"));
    default:
        return words_group(language, (game_group)(choice - 1));
    }
}

bool browser_is_filtered(const browser_view *view)
{
    int any = 0;

    for (int i = 0; i < FILTER_COUNT; i++) {
        any |= view->choices[i];
    }
    return any != 0;
}

static unsigned set_of(int choice)
{
    return 1U << choice >> 1;
}

static int64_t start_of_year(const browser_view *view, int year)
{
    const int64_t start_s = timestamp_of((const int[TIMESTAMP_FIELDS]){year, 1, 1}) -
                            now_of(view).utc_offset_min * INT64_C(60);
    /* A game with no date has 0, and is in no year. */
    return start_s > 0 ? start_s : 1;
}

game_filter browser_filter_of(const browser_view *view)
{
    const int date = view->choices[FILTER_DATE];
    game_filter filter = {.presets = set_of(view->choices[FILTER_LEVEL]),
                          .rules = set_of(view->choices[FILTER_RULE]),
                          .outcomes = set_of(view->choices[FILTER_RESULT]),
                          .groups = set_of(view->choices[FILTER_GROUP]),
                          .flags = (flag_use)view->choices[FILTER_FLAGS],
                          .only_starred = view->choices[FILTER_STARRED]};

    if (date >= FIRST_YEAR_CHOICE) {
        filter.from_s = start_of_year(view, year_of_choice(view, date));
        filter.before_s = start_of_year(view, year_of_choice(view, date) + 1);
    } else if (date > 0) {
        const wall_time now = now_of(view);
        filter.from_s = filter_days_back(now.unix_s, now.utc_offset_min, spans[date - 1].days);
    }
    return filter;
}

static int next_below(char **text, int limit)
{
    const uint64_t value = strtoull(*text, text, 16);
    return value < (uint64_t)limit ? (int)value : 0;
}

void browser_load_view(browser_view *view, remembered_games *selected)
{
    char text[MAX_VALUE_BYTES] = "";
    char *at = text;

    library_load_text(app_library(view->app), LIBRARY_VIEW_NAME, text, sizeof text);
    if (next_below(&at, VIEW_VERSION + 1) != VIEW_VERSION) {
        return;
    }
    view->column = (game_column)next_below(&at, FIRST_FIGURE_COLUMN);
    view->descending = next_below(&at, 2);
    for (browser_filter f = 0; f < FILTER_COUNT; f++) {
        view->choices[f] = next_below(&at, browser_choice_count(view, f));
    }
    while (*at != '\0' && selected->count < MAX_REMEMBERED_GAMES) {
        selected->ids[selected->count++] = strtoull(at, &at, 16);
    }
}

void browser_store_view(const browser_view *view, const remembered_games *selected)
{
    ms_buffer text = {0};

    write_format(&text, "%x %x %x", (unsigned)VIEW_VERSION, (unsigned)view->column,
                 (unsigned)view->descending);
    for (int i = 0; i < FILTER_COUNT + selected->count; i++) {
        write_format(&text, " %" PRIx64,
                     i < FILTER_COUNT ? (uint64_t)view->choices[i]
                                      : selected->ids[i - FILTER_COUNT]);
    }
    write_u8(&text, 0);
    if (!text.failed) {
        library_store_text(app_library(view->app), LIBRARY_VIEW_NAME, (const char *)text.data);
    }
    ms_buffer_free(&text);
}
