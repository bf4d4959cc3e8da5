#include "app/records/browser.h"

#include "app/core/services.h"
#include "app/insight/report_page.h"
#include "app/records/browser_filters.h"
#include "app/ui/game_words.h"
#include "app/watch/watch.h"
#include "game/grow.h"
#include "library/id_map.h"
#include "text/errors.h"

#include <string.h>

typedef struct {
    task base;
    game_record record;
    ms_metrics metrics;
} figures_task;

static void ask_library(app *a)
{
    ask_dialog(a, "library");
}

const action_handler show_library = {.run = ask_library};

static ms_status measure(task *t, ms_solver *solver)
{
    figures_task *f = (figures_task *)t;

    (void)solver;
    return ms_metrics_of(&f->record.replay, &f->metrics);
}

static void take_figures(task *t)
{
    browser *b = t->owner;

    if (t->status == MS_OK) {
        b->figures = words_metrics(app_language(b->app), &((figures_task *)t)->metrics);
        b->told.changed(b->told.context);
    }
}

static void release_figures(task *t)
{
    record_free(&((figures_task *)t)->record);
}

const listed_game *browser_selected_game(const browser *b, int nth)
{
    return b->shown.games[b->selected[nth]];
}

bool browser_load(const app *a, const listed_game *game, game_record *record, phrase *problem)
{
    const ms_status status = library_load_game(app_library(a), game->id, record);

    *problem = status == MS_MISSING ? SAY(app_language(a), "This game's replay was not kept.")
                                    : explain_status(app_language(a), status);
    return status == MS_OK;
}

static void follow_selection(browser *b)
{
    static const task_kind kind = {TASK_AWAITED, measure, take_figures, release_figures};
    figures_task *f = b->selected_count == 1 ? task_create(&kind, sizeof *f, b) : NULL;

    task_cancel(&b->measuring);
    b->news.text[0] = '\0';
    b->has_replay =
        f != NULL && browser_load(b->app, browser_selected_game(b, 0), &f->record, &b->figures);
    if (f == NULL || b->has_replay) {
        b->figures.text[0] = '\0';
    }
    if (b->has_replay) {
        start_task(b->app, f, &b->measuring);
    } else {
        task_destroy((task *)f);
    }
}

static void add_selected(browser *b, int row)
{
    int *rows = grow(b->selected, &b->selected_capacity, b->selected_count + 1, sizeof *rows);

    if (rows != NULL) {
        b->selected = rows;
        rows[b->selected_count++] = row;
    }
}

void browser_select(browser *b, int (*next_row)(void *context, int after), void *context)
{
    const int alone = b->selected_count == 1 ? b->selected[0] : -1;

    b->selected_count = 0;
    for (int row = next_row(context, -1); row >= 0 && row < b->shown.count;
         row = next_row(context, row)) {
        add_selected(b, row);
    }
    if (b->selected_count != 1 || b->selected[0] != alone) {
        b->picked = true;
        follow_selection(b);
    }
}

static remembered_games remember(const browser *b)
{
    remembered_games games = {.count =
                                  b->selected_count > MAX_REMEMBERED_GAMES ? 1 : b->selected_count};

    games.count = b->picked ? games.count : 0;
    for (int i = 0; i < games.count; i++) {
        games.ids[i] = browser_selected_game(b, i)->id;
    }
    return games;
}

static void make_rows(browser *b, const remembered_games *selected, int spare_row)
{
    const game_filter filter = browser_filter_of(&b->view);
    id_map wanted = {0};

    selection_free(&b->shown);
    if (selection_make(b->index, &filter, b->view.column, b->view.descending, &b->shown) != MS_OK) {
        b->status = MS_NO_MEMORY;
    }
    for (int i = 0; i < selected->count; i++) {
        id_map_put(&wanted, selected->ids[i], 0);
    }
    b->selected_count = 0;
    for (int row = 0; row < b->shown.count && b->selected_count < wanted.count; row++) {
        if (id_map_get(&wanted, b->shown.games[row]->id) >= 0) {
            add_selected(b, row);
        }
    }
    id_map_free(&wanted);
    b->picked = b->selected_count > 0 || spare_row > 0;
    if (b->selected_count == 0 && b->shown.count > 0) {
        add_selected(b, min_int(spare_row, b->shown.count - 1));
    }
    follow_selection(b);
}

static void remake_rows(browser *b)
{
    const remembered_games selected = remember(b);
    make_rows(b, &selected, 0);
}

/* Rows that were made before point into the index that this gives back, to be released. */
static const game_index *read_list(browser *b)
{
    const game_index *old = b->index;
    int count = 0;

    b->index = game_index_hold(library_index(app_library(b->app)));
    b->status = library_index_status(app_library(b->app));
    const listed_game *rows = game_index_rows(b->index, &count);
    b->total = 0;
    for (const listed_game *game = rows; count > 0; game++, count--) {
        b->total += listed_is_shown(game);
        if (listed_is_shown(game) && game->ended_at_s > 0 &&
            (b->view.oldest_s == 0 || game->ended_at_s < b->view.oldest_s)) {
            b->view.oldest_s = game->ended_at_s;
        }
    }
    return old;
}

void browser_open(browser *b, app *a, listener told)
{
    remembered_games selected = {0};

    *b = (browser){a, told, .view = {a, .descending = true}};
    (void)read_list(b);
    browser_load_view(&b->view, &selected);
    make_rows(b, &selected, 0);
}

void browser_close(browser *b)
{
    const remembered_games selected = remember(b);

    browser_store_view(&b->view, &selected);
    task_cancel(&b->measuring);
    selection_free(&b->shown);
    game_index_release(b->index);
    free(b->selected);
}

void browser_tell(browser *b, const char *news, bool changed)
{
    const remembered_games selected = remember(b);

    if (changed) {
        game_index_release(read_list(b));
        make_rows(b, &selected, 0);
    }
    b->news = text_copy(news);
}

void browser_choose(browser *b, browser_filter filter, int choice)
{
    b->view.choices[filter] = choice;
    remake_rows(b);
}

void browser_show_all(browser *b)
{
    memset(b->view.choices, 0, sizeof b->view.choices);
    remake_rows(b);
}

/* A column starts with what a player looks for: the latest, the fastest, the starred. */
void browser_sort(browser *b, game_column column)
{
    b->view.descending = column == b->view.column
                             ? !b->view.descending
                             : column == COLUMN_DATE || column == COLUMN_SPEED ||
                                   column == COLUMN_EFFICIENCY || column == COLUMN_STAR;
    b->view.column = column;
    remake_rows(b);
}

phrase browser_summary(const browser *b)
{
    text_language language = app_language(b->app);
    const numeral total = text_int(b->total);

    if (b->status != MS_OK) {
        return SAY(language, "The list of games cannot be read just now.");
    }
    if (b->total == 0) {
        return SAY(language, "None yet. Every game that you finish is kept here.");
    }
    const phrase count = b->shown.count == b->total
                             ? SAY_COUNT(language, b->total, "{0} game", "{0} games", total.text)
                             : SAY_COUNT(language, b->total, "{1} of {0} game", "{1} of {0} games",
                                         total.text, text_int(b->shown.count).text);
    /* TRANSLATORS: a number of games. */
    const phrase selected = SAY(language, "{0} selected", text_int(b->selected_count).text);
    return text_fields(language, count.text, b->selected_count > 1 ? selected.text : "");
}

phrase browser_details(const browser *b)
{
    const bool paused = b->selected_count == 1 && browser_selected_game(b, 0)->had_pause;

    if (b->news.text[0] != '\0') {
        return b->news;
    }
    return text_fields(app_language(b->app), b->figures.text,
                       paused ? words_pause_note(app_language(b->app)).text : "");
}

static int count_starred(const browser *b)
{
    int count = 0;

    for (int i = 0; i < b->selected_count; i++) {
        count += browser_selected_game(b, i)->starred;
    }
    return count;
}

bool browser_would_unstar(const browser *b)
{
    return b->selected_count > 0 && count_starred(b) == b->selected_count;
}

/* The caller frees them. NULL for lack of memory. */
static uint64_t *selected_ids(const browser *b)
{
    uint64_t *ids = calloc((size_t)b->selected_count + 1, sizeof *ids);

    for (int i = 0; ids != NULL && i < b->selected_count; i++) {
        ids[i] = browser_selected_game(b, i)->id;
    }
    return ids;
}

void browser_star(browser *b)
{
    uint64_t *ids = selected_ids(b);

    library_star(app_library(b->app), ids, ids != NULL ? b->selected_count : 0,
                 !browser_would_unstar(b));
    free(ids);
    const game_index *old = read_list(b);
    for (int row = 0; row < b->shown.count; row++) {
        b->shown.games[row] = game_index_row(b->index, b->shown.games[row]->id);
        if (b->shown.games[row] == NULL) {
            /* A survey has found it gone meanwhile. */
            make_rows(b, &(remembered_games){0}, 0);
            break;
        }
    }
    game_index_release(old);
}

phrase browser_delete_question(const browser *b)
{
    text_language language = app_language(b->app);
    const int starred = count_starred(b);
    const phrase question =
        SAY_COUNT(language, b->selected_count,
                  "Delete {0} game, with its replay and any best time? This cannot be undone.",
                  "Delete {0} games, with their replays and any best times? This cannot be undone.",
                  text_int(b->selected_count).text);
    const phrase warning = SAY_COUNT(language, starred, "{0} starred game is selected.",
                                     "{0} starred games are selected.", text_int(starred).text);

    return text_sentences(language, starred > 0 ? warning.text : "", question.text);
}

void browser_delete(browser *b)
{
    uint64_t *ids = selected_ids(b);

    library_delete(app_library(b->app), ids, ids != NULL ? b->selected_count : 0);
    free(ids);
    game_index_release(read_list(b));
    make_rows(b, &(remembered_games){0}, b->selected_count > 0 ? b->selected[0] : 0);
}

bool browser_can_show(const browser *b)
{
    return b->has_replay;
}

bool browser_can_export(const browser *b)
{
    return b->has_replay || b->selected_count > 1;
}

void browser_show(app *a, game_record *record, game_showing how)
{
    activity *shown = how == SHOW_REPORT ? report_open(a, record) : watch_open(a, record);

    if (shown == NULL) {
        return;
    }
    shown->opened_from = ACTION_LIBRARY;
    if (how == SHOW_REVIEW) {
        watch_show_review(shown, 1);
    }
}
