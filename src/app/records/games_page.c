/* The Games page: its filters, its table and its menu. */
#include "app/core/dispatch.h"
#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/records/browser.h"
#include "app/records/browser_filters.h"
#include "app/records/game_card.h"
#include "app/records/transfer.h"
#include "app/ui/game_words.h"
#include "app/ui/glossary.h"
#include "app/ui/sheets.h"
#include "app/ui/shell.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"

#include "formats/bytes.h"
#include "text/errors.h"

#include <stdio.h>

enum { LEAST_TABLE_DIP = 200, RANGE_FIELD_DIP = 56, BESIDE_TABLE_DIP = 480, COLUMN_DIP = 110 };

/* A filter's option has both of these in its value. */
enum { FILTER_BITS = 4 };

static void choose(activity *self, int value)
{
    browser *b = (browser *)self;

    browser_choose(&b->view, (browser_filter)(value & ((1 << FILTER_BITS) - 1)),
                   value >> FILTER_BITS);
    browser_remake(b);
    announce(self->app, browser_summary(b).text);
}

static void type_range(activity *self, int end, const char *text)
{
    browser *b = (browser *)self;

    snprintf(b->view.bbbv[end], sizeof b->view.bbbv[end], "%s", text);
    browser_remake(b);
}

static void show_all(activity *self, int unused)
{
    (void)unused;
    browser_clear_filters(&((browser *)self)->view);
    browser_remake((browser *)self);
}

static void show_filters(activity *self, int unused)
{
    (void)unused;
    ((browser *)self)->shows_all_filters ^= true;
}

/* A column starts with what a player looks for: the latest, the fastest, the starred. */
static void sort(activity *self, int column)
{
    const uint32_t best_when_high =
        1U << COLUMN_DATE | 1U << COLUMN_SPEED | 1U << COLUMN_EFFICIENCY | 1U << COLUMN_STAR |
        1U << COLUMN_THROUGHPUT | 1U << COLUMN_CORRECTNESS | 1U << COLUMN_STNB;
    browser_view *view = &((browser *)self)->view;

    view->descending =
        column == (int)view->column ? !view->descending : best_when_high >> column & 1;
    view->column = (game_column)column;
    browser_remake((browser *)self);
}

static void toggle_column(activity *self, int column)
{
    browser *b = (browser *)self;

    b->view.columns ^= 1U << column;
    if (column == (int)b->view.column) {
        sort(self, COLUMN_DATE);
    }
    reveal_cursor_row(self->app);
}

static void open_game(activity *self, int row)
{
    browser *b = (browser *)self;

    rows_select_only(&self->rows, row);
    browser_follow_selection(b);
    if (b->has_replay) {
        action_run(self->app, ACTION_REPORT, REVIEW_LEADING);
    } else {
        warn(self->app, b->problem.text);
    }
}

static void write_table(app *a, const char *path)
{
    const browser *b = (const browser *)stack_top(a);
    const platform *host = app_host(a);
    ms_buffer csv = {0};
    phrase problem;

    if (!b->base.kind->lists_games) {
        return;
    }
    const ms_status status =
        selection_write_csv(b->index, &b->shown, host->list_separator(host->context), &csv);
    if (status != MS_OK) {
        warn(a, explain_status(app_language(a), status).text);
    } else if (!host->save_bytes(path, app_language(a), buffer_bytes(&csv), &problem)) {
        warn(a, problem.text);
    } else {
        remark(a, SAY_COUNT(app_language(a), b->shown.count, "{0} game exported.",
                            "{0} games exported.", text_int(b->shown.count).text)
                      .text);
    }
    ms_buffer_free(&csv);
}

static void export_table(activity *self, int unused)
{
    static const file_type types[] = {{N_("CSV table"), "*.csv"}, {NULL, NULL}};

    (void)unused;
    ask_file(self->app, types, "minesweeper-history", write_table);
}

static void describe_header(const browser *b, scene *s)
{
    const app *a = b->base.app;
    const text_language language = app_language(a);

    begin_header(&b->base, s, action_title(&action_table[ACTION_LIBRARY], language).text, NULL);
    item *import = add_button(s, TR(language, "Import…"), import_folder_ask, 0);
    import->tip = TR(language, "Add a folder of replays from this or another program.");
    import->look = b->total == 0 ? LOOK_MAIN : LOOK_USUAL;
    if (b->total > 0 &&
        begin_chooser(s, TR(language, "Columns"), TR(language, "Columns"), toggle_column, 0)) {
        for (game_column c = COLUMN_LEVEL; c < COLUMN_COUNT; c++) {
            item *option =
                add_option(s, c == COLUMN_STAR ? TR(language, "Star") : words_column(language, c),
                           b->view.columns >> c & 1, toggle_column, (int)c);
            option->tip = words_column_tip(language, c);
            option->toggles = true;
        }
        end_chooser(s);
    }
    if (b->shown.count + b->view.players.count > 0 &&
        begin_chooser(s, TR(language, "More"), NULL, export_table, 0)) {
        add_option(s, TR(language, "Export this list to CSV…"), false, export_table, 1)->disabled =
            b->shown.count == 0;
        item *names = add_option(s, TR(language, "Your names…"), false, NULL, 0);
        names->action = ACTION_ASK_NAMES;
        names->disabled = b->view.players.count == 0;
        end_chooser(s);
    }
    scene_end(s);
}

static void add_filter(const browser *b, browser_filter f, scene *s)
{
    const int chosen = b->view.choices[f];

    if (begin_chooser(s, browser_filter_name(&b->view, f),
                      browser_choice_name(&b->view, f, chosen).text, choose, -1 - (int)f)) {
        for (int i = 0; i < browser_choice_count(&b->view, f); i++) {
            add_option(s, browser_choice_name(&b->view, f, i).text, i == chosen, choose,
                       i << FILTER_BITS | (int)f);
        }
        end_chooser(s);
    }
}

static void add_range(const browser *b, scene *s)
{
    const text_language language = app_language(b->base.app);

    begin_row(s, 0);
    for (int end = 0; end < 2; end++) {
        begin_row(s, 0)->pad_dip.x = 4;
        /* TRANSLATORS: these two stand before the fields of a range of numbers. */
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(language, end == 0 ? N_("3BV from") : N_IN("range", "to")));
        scene_end(s);
        item *field = add_field(s, TR(language, end == 0 ? N_("Least 3BV") : N_("Most 3BV")),
                                b->view.bbbv[end], NULL, end);
        field->width = fixed(RANGE_FIELD_DIP);
        field->tone = browser_bbbv(&b->view, end) < 0 ? TONE_BAD : TONE_PLAIN;
    }
    scene_end(s);
    if (min_int(browser_bbbv(&b->view, 0), browser_bbbv(&b->view, 1)) < 0) {
        add_text(s, FONT_SMALL, TONE_BAD,
                 SAY(language, "Use digits only: {0} to {1}.", "1", text_int(MOST_BBBV).text).text);
    }
}

static void describe_filters(const browser *b, scene *s)
{
    const text_language language = app_language(b->base.app);

    begin_row(s, GAP_CONTROLS);
    add_filter(b, FILTER_PLAYER, s);
    add_filter(b, FILTER_LEVEL, s);
    add_filter(b, FILTER_RESULT, s);
    add_button(s, TR(language, b->shows_all_filters ? N_("Fewer filters") : N_("More filters")),
               show_filters, 0)
        ->look = LOOK_LINK;
    add_space(s);
    add_text(s, FONT_BODY, TONE_FAINT, browser_summary(b).text);
    if (browser_is_filtered(&b->view, false)) {
        add_button(s, TR(language, "Show all"), show_all, 0)->look = LOOK_LINK;
    }
    scene_end(s);
    if (b->shows_all_filters) {
        begin_row(s, GAP_CONTROLS)->value = 1;
        add_filter(b, FILTER_RULE, s);
        for (browser_filter f = FILTER_DATE; f <= FILTER_STARRED; f++) {
            add_filter(b, f, s);
        }
        add_range(b, s);
        scene_end(s);
    }
}

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    const browser *b = (const browser *)self;
    const listed_game *game = b->shown.games[row];

    if (column == COLUMN_RESULT) {
        *ink = game->outcome == ENDED_WON ? TONE_GOOD : TONE_FAINT;
    }
    return words_cell(self->app, b->index, game, (game_column)column);
}

/* The card still says how a game was lost. */
static phrase terse_cell(const activity *self, int row, int column, tone *ink)
{
    const phrase whole = cell(self, row, column, ink);
    const game_end outcome = ((const browser *)self)->shown.games[row]->outcome;

    return column == COLUMN_RESULT ? SAY(app_language(self->app), words_outcome(outcome)) : whole;
}

static void describe_table(const browser *b, scene *s)
{
    const text_language language = app_language(b->base.app);
    const phrase pauses = words_pause_note(language);
    table_column columns[COLUMN_COUNT];
    int count = 0;

    for (int place = 0; place < COLUMN_COUNT; place++) {
        /* The star comes last. */
        const game_column c =
            place == COLUMN_COUNT - 1 ? COLUMN_STAR : (game_column)(place + (place >= COLUMN_STAR));
        if (b->view.columns >> c & 1) {
            columns[count++] =
                (table_column){words_column(language, c), words_column_is_figure(c),
                               c == COLUMN_TIME ? pauses.text : words_column_tip(language, c),
                               (int)c, c == COLUMN_STAR ? TR(language, "Starred") : NULL};
        }
    }
    const bool terse = s->room_dip.x < BESIDE_TABLE_DIP + count * COLUMN_DIP;
    add_table(&b->base, s,
              &(table){TR(language, "Games"),
                       columns,
                       count,
                       b->shown.count,
                       terse ? terse_cell : cell,
                       {LEAST_TABLE_DIP, 0, 1},
                       (int)(b->view.columns << 1 | terse),
                       .press = open_game,
                       .selects_many = true,
                       .sort = sort,
                       .sorted_by = (int)b->view.column,
                       .descending = b->view.descending})
        ->width.grow = 3;
}

static void describe(const activity *self, scene *s)
{
    const browser *b = (const browser *)self;
    const text_language language = app_language(self->app);

    describe_header(b, s);
    if (b->status != MS_OK || b->total == 0) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(language, b->status != MS_OK
                                  ? N_("The list of games cannot be read just now.")
                                  : N_("None yet. Every game that you finish is kept here.")));
        return;
    }
    /* Rows and the selected game's card may use these. */
    s->later_terms = 1U << TERM_OPENING | 1U << TERM_BBBV | 1U << TERM_RANKED |
                     (uint32_t)b->shows_all_figures << TERM_CHORD;
    describe_filters(b, s);
    if (b->shown.count == 0) {
        add_text(s, FONT_BODY, TONE_FAINT, TR(language, "No game passes these filters."));
        return;
    }
    scene_begin(s, (item){ITEM_ROW, .height = GROW, .gap_dip = GAP_CARDS, .value = 2});
    describe_table(b, s);
    game_card_describe(b, s);
}

static bool take_key(activity *self, keystroke key)
{
    if (key == KEY_DELETE) {
        game_card_delete(self, 0);
    }
    return key == KEY_DELETE;
}

/* So the keys that watch, race or save a game are about the selected one. */
static shown_board board_of(const activity *self)
{
    const browser *b = (const browser *)self;

    return b->has_replay ? shown_record(&b->record, &b->end.game.view, b->end.game.first_cell,
                                        b->end.game.phase)
                         : (shown_board){.start_cell = MS_NO_CELL};
}

static void update(activity *self)
{
    browser_follow_selection((browser *)self);
}

static void uncover(activity *self, bool briefly)
{
    browser_catch_up((browser *)self);
    if (!briefly) {
        focus_on(self->app, ITEM_TABLE, open_game, 0);
    }
}

static void leave(activity *self)
{
    browser_close((browser *)self);
}

static void open_page(app *a, int afresh)
{
    static const activity_kind kind = {SCREEN_PAGE,         ACTION_LIBRARY,   .is_place = true,
                                       .lists_games = true, .update = update, .describe = describe,
                                       .type = type_range,  .key = take_key,  .uncover = uncover,
                                       .board = board_of,   .leave = leave};
    browser *b = activity_create(a, &kind, sizeof *b);

    if (b != NULL) {
        /* An earlier page stores its view as it leaves. */
        stack_push_place(&b->base, afresh);
        browser_open(b);
        focus_on(a, ITEM_TABLE, open_game, 0);
    }
}

const action_handler show_games = {.choose = open_page};
