#include "app/records/browser_filters.h"

#include "app/core/context.h"
#include "app/ui/field.h"
#include "app/ui/game_words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VIEW_VERSION = 2 };

/* The names on imported games follow these two choices, those with the most games first. */
enum { PLAYER_MINE = 1, FIRST_NAME_CHOICE, MOST_NAMES = 200 };

static const struct {
    const char *name;
    const char *any;
} filters[FILTER_COUNT] = {{N_("Level"), N_("Any level")},     {N_("Rule"), N_("Any rule")},
                           {N_("Result"), N_("Any result")},   {N_("Date"), N_("All time")},
                           {N_("Flags"), N_("Flags or none")}, {N_("Kind"), N_("Any kind")},
                           {N_("Star"), N_("Starred or not")}, {N_("Player"), N_("Any player")}};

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
                                             2,
                                             FIRST_NAME_CHOICE};
    const int years =
        filter == FILTER_DATE && view->oldest_s > 0
            ? year_of(view, now_of(view).unix_s) - max_int(1970, year_of(view, view->oldest_s))
            : -1;

    return counts[filter] + max_int(0, years + 1) +
           (filter == FILTER_PLAYER ? min_int(view->players.count, MOST_NAMES) : 0);
}

const char *browser_filter_name(const browser_view *view, browser_filter filter)
{
    return TR(app_language(view->app), filters[filter].name);
}

static phrase name_player(const browser_view *view, int choice)
{
    const char *name = view->players.players[choice - FIRST_NAME_CHOICE].name;
    return text_copy(name[0] != '\0' ? name : TR(app_language(view->app), "Anonymous"));
}

phrase browser_choice_name(const browser_view *view, browser_filter filter, int choice)
{
    text_language language = app_language(view->app);

    if (choice == 0) {
        return text_copy(TR(language, filters[filter].any));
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
    case FILTER_STARRED:
        return SAY(language, "Starred only");
    case FILTER_PLAYER:
        return choice == PLAYER_MINE ? SAY(language, "My games") : name_player(view, choice);
    default:
        return words_group(language, (game_group)(choice - 1));
    }
}

void browser_choose(browser_view *view, browser_filter filter, int choice)
{
    view->choices[filter] = choice;
    if (filter == FILTER_PLAYER && choice >= FIRST_NAME_CHOICE) {
        memcpy(view->player, view->players.players[choice - FIRST_NAME_CHOICE].name,
               sizeof view->player);
    }
}

void browser_find_player(browser_view *view)
{
    int choice = browser_choice_count(view, FILTER_PLAYER) - 1;

    while (choice >= FIRST_NAME_CHOICE &&
           strcmp(view->players.players[choice - FIRST_NAME_CHOICE].name, view->player) != 0) {
        choice--;
    }
    if (view->choices[FILTER_PLAYER] >= FIRST_NAME_CHOICE) {
        view->choices[FILTER_PLAYER] = choice >= FIRST_NAME_CHOICE ? choice : 0;
    }
}

void browser_clear_filters(browser_view *view)
{
    memset(view->choices, 0, sizeof view->choices);
    memset(view->bbbv, 0, sizeof view->bbbv);
}

int browser_bbbv(const browser_view *view, int end)
{
    int value = 0;
    const field_fault fault = field_parse(view->bbbv[end], 1, MOST_BBBV, &value);

    return fault == FIELD_OK || fault == FIELD_EMPTY ? value : -1;
}

bool browser_is_filtered(const browser_view *view, bool only_further)
{
    int any = view->bbbv[0][0] | view->bbbv[1][0];

    for (browser_filter f = 0; f < FILTER_COUNT; f++) {
        const bool shows_always = f == FILTER_PLAYER || f == FILTER_LEVEL || f == FILTER_RESULT;
        any |= only_further && shows_always ? 0 : view->choices[f];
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
                          .only_starred = view->choices[FILTER_STARRED],
                          .player = view->choices[FILTER_PLAYER] >= FIRST_NAME_CHOICE ? view->player
                                                                                      : NULL,
                          .least_bbbv = max_int(0, browser_bbbv(view, 0)),
                          .most_bbbv = max_int(0, browser_bbbv(view, 1))};

    if (view->choices[FILTER_PLAYER] == PLAYER_MINE) {
        /* No game is in the group past the last, and an empty set would let all through. */
        filter.groups = ((filter.groups != 0 ? filter.groups : ~0U) & ~(1U << GROUP_OTHERS)) |
                        1U << GROUP_COUNT;
    }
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

/* Version 1 had no player, range or choice of columns. */
static void load_additions(browser_view *view, char **at)
{
    const char *name = strchr(*at, ';');

    view->choices[FILTER_PLAYER] = next_below(at, FIRST_NAME_CHOICE + 1);
    for (int end = 0; end < 2; end++) {
        const int bbbv = next_below(at, MOST_BBBV + 1);
        snprintf(view->bbbv[end], sizeof view->bbbv[end], "%.8s",
                 bbbv > 0 ? text_int(bbbv).text : "");
    }
    view->columns = (uint32_t)next_below(at, 1 << COLUMN_COUNT) | 1U << COLUMN_DATE;
    snprintf(view->player, sizeof view->player, "%s", name != NULL ? name + 1 : "");
    browser_find_player(view);
}

int browser_load_view(browser_view *view, uint64_t *ids)
{
    char text[MAX_VALUE_BYTES] = "";
    char *at = text;
    int count = 0;

    library_load_text(app_library(view->app), LIBRARY_VIEW_NAME, text, sizeof text);
    view->descending = true;
    view->columns = 1U << COLUMN_DATE | 1U << COLUMN_LEVEL | 1U << COLUMN_RESULT |
                    1U << COLUMN_TIME | 1U << COLUMN_STAR |
                    (view->players.count > 0 ? 1U << COLUMN_PLAYER : 0);
    const int version = next_below(&at, VIEW_VERSION + 1);
    if (version == 0) {
        return 0;
    }
    view->column = (game_column)next_below(&at, COLUMN_COUNT);
    view->descending = next_below(&at, 2);
    for (browser_filter f = 0; f < FILTER_PLAYER; f++) {
        view->choices[f] = next_below(&at, browser_choice_count(view, f));
    }
    if (version >= 2) {
        load_additions(view, &at);
    }
    view->columns |= 1U << view->column;
    while (ids != NULL && *at == ' ' && count < MAX_STORED_SELECTION) {
        ids[count++] = strtoull(at, &at, 16);
    }
    return count;
}

void browser_store_view(const browser_view *view, const uint64_t *ids, int count)
{
    const bool named = view->choices[FILTER_PLAYER] >= FIRST_NAME_CHOICE;
    ms_buffer text = {0};

    write_format(&text, "%x %x %x", (unsigned)VIEW_VERSION, (unsigned)view->column,
                 (unsigned)view->descending);
    for (browser_filter f = 0; f < FILTER_COUNT; f++) {
        write_format(
            &text, " %x",
            (unsigned)(f == FILTER_PLAYER && named ? FIRST_NAME_CHOICE : view->choices[f]));
    }
    write_format(&text, " %x %x %x", (unsigned)max_int(0, browser_bbbv(view, 0)),
                 (unsigned)max_int(0, browser_bbbv(view, 1)), (unsigned)view->columns);
    for (int i = 0; i < count; i++) {
        write_format(&text, " %" PRIx64, ids[i]);
    }
    write_format(&text, ";%s", named ? view->player : "");
    write_u8(&text, 0);
    if (!text.failed) {
        library_store_text(app_library(view->app), LIBRARY_VIEW_NAME, (const char *)text.data);
    }
    ms_buffer_free(&text);
}
