#include "app/records/browser.h"

#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/records/browser_filters.h"
#include "library/id_map.h"
#include "text/errors.h"

#include <stdlib.h>

int browser_selected_count(const browser *b)
{
    return rows_count(&b->base.rows, b->shown.count);
}

static game_ids selected_ids(const browser *b)
{
    game_ids games = {calloc((size_t)browser_selected_count(b) + 1, sizeof *games.ids), 0};

    for (int row = -1;
         games.ids != NULL && (row = rows_next(&b->base.rows, b->shown.count, row)) >= 0;) {
        games.ids[games.count++] = b->shown.games[row]->id;
    }
    return games;
}

static game_ids picked_ids(const browser *b)
{
    return b->base.rows.changes != b->own_change ? selected_ids(b) : (game_ids){0};
}

bool browser_load(const app *a, const listed_game *game, game_record *record, phrase *problem)
{
    const ms_status status = library_load_game(app_library(a), game->id, record);

    *problem = status == MS_MISSING ? SAY(app_language(a), "This game's replay was not kept.")
                                    : explain_status(app_language(a), status);
    return status == MS_OK;
}

static void forget_game(browser *b)
{
    if (b->has_replay) {
        ms_game_free(&b->end.game);
        record_free(&b->record);
    }
    b->has_replay = false;
    b->game = NULL;
}

void browser_follow_selection(browser *b)
{
    const listed_game *game = browser_selected_count(b) == 1
                                  ? b->shown.games[rows_next(&b->base.rows, b->shown.count, -1)]
                                  : NULL;

    if (game == b->game) {
        return;
    }
    forget_game(b);
    b->game = game;
    if (game == NULL || !browser_load(b->base.app, game, &b->record, &b->problem)) {
        return;
    }
    b->has_replay = ms_replay_begin(&b->record.replay, &b->end) == MS_OK;
    if (b->has_replay) {
        ms_replay_seek(&b->record.replay, b->record.replay.event_count, &b->end);
    } else {
        b->problem = explain_status(app_language(b->base.app), MS_NO_MEMORY);
        record_free(&b->record);
    }
}

/* Frees the ids. */
static void make_rows(browser *b, game_ids selected, int spare_row)
{
    const game_filter filter = browser_filter_of(&b->view);
    row_selection *rows = &b->base.rows;
    id_map wanted = {0};
    int found = 0;

    forget_game(b);
    selection_free(&b->shown);
    if (selection_make(b->index, &filter, b->view.column, b->view.descending, &b->shown) != MS_OK) {
        b->status = MS_NO_MEMORY;
    }
    for (int i = 0; i < selected.count; i++) {
        id_map_put(&wanted, selected.ids[i], 0);
    }
    rows_select_only(rows, clamp_int(spare_row, 0, b->shown.count - 1));
    /* Backwards, so that the cursor ends on the first. */
    for (int row = b->shown.count - 1; row >= 0 && found < wanted.count; row--) {
        const bool is_wanted = id_map_get(&wanted, b->shown.games[row]->id) >= 0;
        if (is_wanted && found++ == 0) {
            rows_select_only(rows, row);
        } else if (is_wanted) {
            rows_toggle(rows, b->shown.count, row);
        }
    }
    b->own_change = rows->changes - (found > 0 || spare_row > 0);
    id_map_free(&wanted);
    free(selected.ids);
}

void browser_remake(browser *b)
{
    make_rows(b, picked_ids(b), 0);
    reveal_cursor_row(b->base.app);
}

/* Rows that were made before point into the index that this gives back, to be released. */
static const game_index *read_list(browser *b)
{
    const game_index *old = b->index;
    int count = 0;

    b->index = game_index_hold(library_index(app_library(b->base.app)));
    b->status = library_index_status(app_library(b->base.app));
    const listed_game *rows = game_index_rows(b->index, &count);
    b->total = 0;
    for (const listed_game *game = rows; count > 0; game++, count--) {
        b->total += listed_is_shown(game);
        if (listed_is_shown(game) && game->ended_at_s > 0 &&
            (b->view.oldest_s == 0 || game->ended_at_s < b->view.oldest_s)) {
            b->view.oldest_s = game->ended_at_s;
        }
    }
    players_free(&b->view.players);
    (void)players_find(b->index, &b->view.players);
    browser_find_player(&b->view);
    return old;
}

void browser_catch_up(browser *b)
{
    if (library_index(app_library(b->base.app)) != b->index) {
        const bool picked = b->base.rows.changes != b->own_change;
        const game_ids selected = selected_ids(b);
        const bool had_names = b->view.players.count > 0;
        game_index_release(read_list(b));
        if (!had_names && b->view.players.count > 0) {
            b->view.columns |= 1U << COLUMN_PLAYER;
        }
        make_rows(b, selected, 0);
        b->own_change = picked ? b->own_change : b->base.rows.changes;
    }
}

void browser_open(browser *b)
{
    game_ids selected = {calloc(MAX_STORED_SELECTION, sizeof *selected.ids), 0};

    b->view.app = b->base.app;
    (void)read_list(b);
    selected.count = browser_load_view(&b->view, selected.ids);
    b->shows_all_filters = browser_is_filtered(&b->view, true);
    make_rows(b, selected, 0);
    reveal_cursor_row(b->base.app);
}

void browser_close(browser *b)
{
    const game_ids picked = picked_ids(b);

    browser_store_view(&b->view, picked.ids,
                       picked.count > MAX_STORED_SELECTION ? 1 : picked.count);
    free(picked.ids);
    free(b->doomed.ids);
    forget_game(b);
    players_free(&b->view.players);
    selection_free(&b->shown);
    game_index_release(b->index);
}

phrase browser_summary(const browser *b)
{
    text_language language = app_language(b->base.app);
    const numeral total = text_int(b->total);

    return b->shown.count == b->total
               ? SAY_COUNT(language, b->total, "{0} game", "{0} games", total.text)
               : SAY_COUNT(language, b->total, "{1} of {0} game", "{1} of {0} games", total.text,
                           text_int(b->shown.count).text);
}

int browser_starred_count(const browser *b)
{
    int count = 0;

    for (int row = -1; (row = rows_next(&b->base.rows, b->shown.count, row)) >= 0;) {
        count += b->shown.games[row]->starred;
    }
    return count;
}

void browser_star(browser *b)
{
    const game_ids games = selected_ids(b);

    library_star(app_library(b->base.app), games.ids, games.count,
                 browser_starred_count(b) < games.count);
    free(games.ids);
    forget_game(b);
    const game_index *old = read_list(b);
    for (int row = 0; row < b->shown.count; row++) {
        b->shown.games[row] = game_index_row(b->index, b->shown.games[row]->id);
        if (b->shown.games[row] == NULL) {
            /* A survey has found it gone meanwhile. */
            make_rows(b, (game_ids){0}, 0);
            break;
        }
    }
    game_index_release(old);
}

void browser_prepare_deletion(browser *b)
{
    free(b->doomed.ids);
    b->doomed = selected_ids(b);
}

void browser_delete(browser *b)
{
    const int first = rows_next(&b->base.rows, b->shown.count, -1);

    library_delete(app_library(b->base.app), b->doomed.ids, b->doomed.count);
    game_index_release(read_list(b));
    make_rows(b, (game_ids){0}, first);
}
