#include "app/records/bests.h"

#include "app/core/context.h"
#include "app/ui/game_words.h"
#include "library/best_times.h"
#include "library/replays.h"
#include "library/index/totals.h"

static game_kind current_kind(const app *a)
{
    const int rule = (int)app_setting(a, SETTING_RULE);

    return (game_kind){settings_unpack_size(app_setting(a, SETTING_BOARD)), rule,
                       rule == MS_RULE_NO_GUESS ? (ms_logic)app_setting(a, SETTING_LOGIC)
                                                : MS_LOGIC_ANY,
                       app_setting(a, SETTING_AUTO_FLAGS)};
}

/* With no times of the current kind, this size opens under a kind that has some, such as the
 * original game's. */
static game_kind first_kind(const game_kinds *with_times, game_kind current)
{
    game_kind first = current;

    for (int i = with_times->count - 1; i >= 0; i--) {
        if (kind_equal(with_times->kinds[i], current)) {
            return current;
        }
        first =
            ms_size_equal(with_times->kinds[i].size, current.size) ? with_times->kinds[i] : first;
    }
    return first;
}

bool bests_open(bests *b, app *a, date_writer local_date)
{
    game_kind kind = current_kind(a);
    all_best_times all = {0};

    *b = (bests){a, local_date, .index = game_index_hold(library_index(app_library(a)))};
    (void)best_times_of_all(b->index, &all);
    b->kinds = all.kinds;
    all.kinds = (game_kinds){0};
    best_times_free_all(&all);
    const game_kind first = first_kind(&b->kinds, kind);
    game_kinds_add(&b->kinds, kind);
    for (board_preset preset = 0; preset < PRESET_CUSTOM; preset++) {
        kind.size = preset_size(preset);
        game_kinds_add(&b->kinds, kind);
    }
    for (int i = 0; i < b->kinds.count; i++) {
        if (kind_equal(b->kinds.kinds[i], first)) {
            bests_choose(b, i, BESTS_BY_TIME);
            return true;
        }
    }
    return false;
}

void bests_close(bests *b)
{
    selection_free(&b->wins);
    game_index_release(b->index);
    game_kinds_free(&b->kinds);
}

static void find_wins(bests *b, game_kind kind)
{
    const bool by_speed = b->view == BESTS_BY_SPEED;
    const game_filter wins = {.kind = kind,
                              .outcomes = 1 << ENDED_WON,
                              .groups = UNAIDED_GROUPS,
                              .flags = by_speed ? FLAGS_EITHER : FLAGS_NONE};
    other_bests others = {0};

    if (b->view == BESTS_FOR_EACH_BBBV) {
        (void)totals_other_bests(b->index, &(game_filter){.kind = kind}, &others);
        b->wins = others.by_bbbv;
    } else {
        (void)selection_make(b->index, &wins, by_speed ? COLUMN_SPEED : COLUMN_TIME, by_speed,
                             &b->wins);
        b->wins.count = min_int(b->wins.count, BEST_TIMES_KEPT);
    }
}

void bests_choose(bests *b, int kind, bests_view view)
{
    b->kind = kind;
    b->view = view;
    selection_free(&b->wins);
    if (view == BESTS_BY_TIME) {
        b->table = best_times_of(b->index, b->kinds.kinds[kind]);
    } else {
        find_wins(b, b->kinds.kinds[kind]);
    }
    b->count = view == BESTS_BY_TIME ? b->table.count : b->wins.count;
}

phrase bests_kind_name(const bests *b, int kind)
{
    return words_kind(app_language(b->app), b->kinds.kinds[kind]);
}

phrase bests_view_name(const bests *b, bests_view view)
{
    static const char *const names[] = {N_("Fastest"), N_("Fastest without flags"),
                                        N_("Highest 3BV/s"), N_("Fastest for each 3BV")};
    return SAY(app_language(b->app), names[view]);
}

static best_time time_at(const bests *b, int row)
{
    return b->view == BESTS_BY_TIME ? b->table.best[row] : best_time_of_row(b->wins.games[row]);
}

phrase bests_cell(const bests *b, int row, bests_column column)
{
    const app *a = b->app;
    const best_time t = time_at(b, row);

    switch (column) {
    case BEST_RANK:
        return text_copy(b->view == BESTS_FOR_EACH_BBBV ? "" : text_int(row + 1).text);
    case BEST_NAME:
        return text_copy(t.name[0] != '\0' ? t.name : TR(app_language(a), "Anonymous"));
    case BEST_TIME:
        return t.from_winmine ? text_copy(text_int(t.time_ms / 1000).text)
                              : words_time(t.time_ms, t.had_pause);
    case BEST_BBBV:
        return text_copy(t.from_winmine ? "" : text_int(t.bbbv).text);
    case BEST_SPEED:
        return t.from_winmine ? text_copy("") : words_speed(t.bbbv, t.time_ms);
    default:
        return text_fields(app_language(a), t.won_at_s > 0 ? b->local_date(t.won_at_s).text : "",
                           t.imported ? TR(app_language(a), "imported") : "");
    }
}

phrase bests_note(const bests *b)
{
    text_language language = app_language(b->app);

    for (int row = 0; row < b->count; row++) {
        if (time_at(b, row).had_pause) {
            return words_pause_note(language);
        }
    }
    if (b->count == 0) {
        return SAY(language, b->view == BESTS_WITHOUT_FLAGS
                                 ? N_("Win on this board with no flag and no help to set a time.")
                                 : N_("Win on this board with no help to set a time."));
    }
    return b->view == BESTS_BY_TIME ? text_copy("")
                                    : SAY(language, "From your unaided wins in the Library.");
}

int bests_latest_row(const bests *b)
{
    int latest = b->count > 0 ? 0 : -1;

    for (int row = 1; row < b->count; row++) {
        latest = time_at(b, row).won_at_s > time_at(b, latest).won_at_s ? row : latest;
    }
    return latest;
}

bool bests_watchable(const bests *b, int row, uint64_t *id)
{
    if (row < 0 || row >= b->count) {
        return false;
    }
    *id = time_at(b, row).id;
    return replays_find(library_storage(app_library(b->app)), *id).text[0] != '\0';
}

bool bests_can_reset(const bests *b)
{
    return b->view == BESTS_BY_TIME && b->count > 0;
}

phrase bests_reset_question(const bests *b)
{
    return SAY(app_language(b->app), "Erase the best times for {0}? This cannot be undone.",
               bests_kind_name(b, b->kind).text);
}

void bests_reset(bests *b)
{
    best_times_reset(app_library(b->app), b->kinds.kinds[b->kind]);
    game_index_release(b->index);
    b->index = game_index_hold(library_index(app_library(b->app)));
    bests_choose(b, b->kind, b->view);
}
