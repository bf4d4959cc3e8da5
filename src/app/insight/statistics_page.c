/* The statistics page: the choice of board, span and tab, and exporting. */
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/insight/recap.h"
#include "app/insight/statistics_tabs.h"
#include "app/learn/drills.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "formats/bytes.h"
#include "text/errors.h"

typedef enum { TAB_OVERVIEW, TAB_PATTERNS, TAB_TOTALS, TAB_COUNT } statistics_tab;

/* The page's buttons. The last four have their choice added. */
enum {
    PICK_EXPORT,
    PICK_CHOOSER,
    PICK_EARLIER_BOARDS,
    PICK_LATER_BOARDS,
    PICK_SPAN,
    PICK_TAB = PICK_SPAN + SPAN_COUNT,
    PICK_PATTERN = PICK_TAB + TAB_COUNT,
    PICK_BOARD = PICK_PATTERN + MS_PATTERN_COUNT
};

enum { BOARD_BUTTONS = 3, BOARDS_PER_SHEET = 21 };

typedef struct {
    activity base;
    recap_source source;
    ms_status status;
    game_kind kind;
    int board; /* the kind's place in the source */
    day_span span;
    statistics_tab tab;
    bool choosing; /* the list of all boards is shown instead */
    int sheet;
    recap figures;
    task *reading; /* until it is done, the earlier figures stand */
} statistics_page;

typedef struct {
    task base;
    wall_time now;
    game_kind kind; /* the wanted one, and then the one that was found */
    day_span span;
    recap_source source;
    recap figures;
} reading_task;

/* So many games are gone through sooner than a page that says so could be seen. */
enum { MOST_GAMES_AT_ONCE = 2000 };

static void take_recap(statistics_page *p)
{
    const platform *host = app_host(p->base.app);

    if (p->source.board_count > 0) {
        p->kind = p->source.boards[p->board].kind;
        p->status =
            recap_take(&p->source, p->kind, p->span, host->wall_clock(host->context), &p->figures);
    }
}

/* With no kind chosen, that of the latest game played here. Failing either, the most played. */
static int place_of(const recap_source *source, game_kind kind)
{
    const game_kind wanted = kind.size.width > 0 ? kind : source->latest;
    int place = max_int(0, source->board_count - 1);

    while (place > 0 && !kind_equal(source->boards[place].kind, wanted)) {
        place--;
    }
    return place;
}

static ms_status run_reading(task *t, ms_solver *solver)
{
    reading_task *r = (reading_task *)t;
    const ms_status status = recap_read(&r->source);

    (void)solver;
    if (r->source.board_count == 0) {
        return status;
    }
    r->kind = r->source.boards[place_of(&r->source, r->kind)].kind;
    return recap_take(&r->source, r->kind, r->span, r->now, &r->figures);
}

static void finish_reading(task *t)
{
    reading_task *r = (reading_task *)t;
    statistics_page *p = t->owner;

    recap_close(&p->source);
    p->source = r->source;
    r->source = (recap_source){0};
    p->status = t->status;
    p->figures = r->figures;
    p->board = place_of(&p->source, p->kind);
    p->sheet = p->board / BOARDS_PER_SHEET;
    if (p->source.board_count > 0) {
        p->kind = p->source.boards[p->board].kind;
    }
    /* The player may have chosen anew meanwhile. */
    if (p->span != r->span || !kind_equal(p->kind, r->kind)) {
        take_recap(p);
    }
}

static void release_reading(task *t)
{
    recap_close(&((reading_task *)t)->source);
}

static void read_library(statistics_page *p)
{
    static const task_kind kind = {TASK_AWAITED, run_reading, finish_reading, release_reading};
    app *a = p->base.app;
    reading_task *r = task_create(&kind, sizeof *r, p);
    const game_index *index = library_index(app_library(a));
    int count = 0;

    task_cancel(&p->reading);
    p->status = r != NULL ? library_index_status(app_library(a)) : MS_NO_MEMORY;
    if (r == NULL || p->status != MS_OK) {
        task_destroy((task *)r);
        return;
    }
    r->now = app_wall_time(a);
    r->kind = p->kind;
    r->span = p->span;
    r->source.index = game_index_hold(index);
    game_index_rows(index, &count);
    if (count > MOST_GAMES_AT_ONCE) {
        start_task(a, r, &p->reading);
    } else {
        task_run(&r->base);
        task_finish(&r->base);
    }
}

static item *add_choice(scene *s, int pick, bool chosen, const char *text)
{
    item *it = add_pick(s, ZONE_PAGE, pick, text);

    it->toggles = true;
    it->ticked = chosen;
    return it;
}

static void add_choices(const statistics_page *p, text_language language, scene *s)
{
    static const char *const spans[SPAN_COUNT] = {N_("Today"), N_("7 days"), N_("30 days"),
                                                  N_("All time")};
    static const char *const tabs[TAB_COUNT] = {N_("Overview"), N_("Patterns"), N_("All figures")};
    const int count = p->source.board_count;

    for (int i = 0; i < min_int(count, BOARD_BUTTONS); i++) {
        const int board = i == BOARD_BUTTONS - 1 ? max_int(i, p->board) : i;
        add_choice(s, PICK_BOARD + board, board == p->board,
                   words_kind(language, p->source.boards[board].kind).text)
            ->starts_row = i == 0;
    }
    if (count > BOARD_BUTTONS) {
        add_pick(s, ZONE_PAGE, PICK_CHOOSER, TR(language, "More boards…"));
    }
    for (int i = 0; i < TAB_COUNT; i++) {
        add_choice(s, PICK_TAB + i, i == (int)p->tab, TR(language, tabs[i]))->starts_row = i == 0;
    }
    add_text(s, ZONE_PAGE, FONT_BODY, TONE_PLAIN, "")->share = SHARE_REST;
    for (int i = 0; i < SPAN_COUNT; i++) {
        add_choice(s, PICK_SPAN + i, i == (int)p->span, TR(language, spans[i]));
    }
}

static int last_sheet(const statistics_page *p)
{
    return (p->source.board_count - 1) / BOARDS_PER_SHEET;
}

static void add_sheet_turner(const statistics_page *p, text_language language, scene *s)
{
    for (int later = 0; later < 2; later++) {
        item *turn = add_pick(s, ZONE_PAGE, PICK_EARLIER_BOARDS + later,
                              TR(language, later ? N_("Next") : N_("Previous")));
        turn->starts_row = !later;
        turn->disabled = p->sheet == (later ? last_sheet(p) : 0);
    }
    scene_add(s, ZONE_PAGE,
              (item){.kind = ITEM_SLIDER,
                     .share = SHARE_REST,
                     .action = ACTION_SEEK,
                     .amount = (float)p->sheet / (float)last_sheet(p),
                     .text = SAY(language, "{0} of {1}", text_int(p->sheet + 1).text,
                                 text_int(last_sheet(p) + 1).text)
                                 .text});
}

static void add_chooser(const statistics_page *p, text_language language, scene *s)
{
    const int first = p->sheet * BOARDS_PER_SHEET;

    if (last_sheet(p) > 0) {
        add_sheet_turner(p, language, s);
    }
    for (int i = first; i < min_int(first + BOARDS_PER_SHEET, p->source.board_count); i++) {
        const played_board *board = &p->source.boards[i];
        scene_add(s, ZONE_PAGE,
                  (item){.kind = ITEM_CARD,
                         .share = 1.0F / 3,
                         .starts_row = i == first,
                         .text = words_kind(language, board->kind).text,
                         .detail = SAY_COUNT(language, board->played, "{0} game", "{0} games",
                                             text_int(board->played).text)
                                       .text,
                         .ticked = i == p->board,
                         .action = ACTION_PICK,
                         .value = PICK_BOARD + i});
    }
}

/* Says which games the overview and the patterns are of, if that is not simply all. */
static phrase say_scope(const recap *figures, text_language language)
{
    const int imported = figures->groups[GROUP_IMPORTED].played;
    const int apart = figures->groups[GROUP_UNRANKED].played + figures->groups[GROUP_DAILY].played +
                      figures->groups[GROUP_PRACTICE].played;
    const phrase with = SAY_COUNT(
        language, imported, "Includes {0} imported game, except in the win rate and streak.",
        "Includes {0} imported games, except in the win rate and streak.", text_int(imported).text);
    const phrase without =
        SAY_COUNT(language, apart, "{0} unranked game is counted only under All figures.",
                  "{0} unranked games are counted only under All figures.", text_int(apart).text);

    return text_sentences(language, imported > 0 ? with.text : "", apart > 0 ? without.text : "");
}

static void add_tab(const statistics_page *p, text_language language, scene *s)
{
    const phrase scope = say_scope(&p->figures, language);

    if (p->tab == TAB_TOTALS) {
        totals_table_describe(&p->figures, language, s);
        return;
    }
    if (p->figures.totals.played == 0) {
        add_text(s, ZONE_PAGE, FONT_HEADING, TONE_PLAIN,
                 TR(language, "No ranked games on this board in this time."));
    } else if (p->tab == TAB_OVERVIEW) {
        overview_describe(&p->figures, language, s);
    } else {
        pattern_table_describe(&p->figures, p->span, PICK_PATTERN, language, s);
    }
    if (scope.text[0] != '\0') {
        add_text(s, ZONE_PAGE, FONT_SMALL, TONE_FAINT, scope.text);
    }
}

static void describe(const activity *self, scene *out)
{
    const statistics_page *p = (const statistics_page *)self;
    const text_language language = app_language(self->app);

    add_page_title(self->app, out,
                   TR(language, p->choosing ? N_("Choose a board") : N_("Statistics")));
    if (p->reading != NULL && p->source.board_count == 0) {
        add_text(out, ZONE_PAGE, FONT_BODY, TONE_FAINT, TR(language, "Analysing…"));
    } else if (p->status != MS_OK || p->source.board_count == 0) {
        add_text(out, ZONE_PAGE, FONT_BODY, TONE_FAINT,
                 p->status != MS_OK
                     ? explain_status(language, p->status).text
                     : TR(language, "Finish a game, and your statistics start here."));
    } else if (p->choosing) {
        add_chooser(p, language, out);
    } else {
        add_pick(out, ZONE_PAGE, PICK_EXPORT, TR(language, "Export all to CSV…"));
        add_choices(p, language, out);
        add_tab(p, language, out);
    }
}

static void export_to(app *a, const char *path)
{
    const game_index *index = library_index(app_library(a));
    game_selection all = {0};
    ms_buffer csv = {0};
    phrase problem;
    ms_status status = library_index_status(app_library(a));

    if (status == MS_OK) {
        status = selection_make(index, &(game_filter){0}, COLUMN_DATE, false, &all);
    }
    if (status == MS_OK) {
        status = selection_write_csv(index, &all, app_host(a)->list_separator(app_host(a)->context),
                                     &csv);
    }
    if (status != MS_OK) {
        warn(a, explain_status(app_language(a), status).text);
    } else if (!app_host(a)->save_bytes(path, app_language(a), buffer_bytes(&csv), &problem)) {
        warn(a, problem.text);
    }
    ms_buffer_free(&csv);
    selection_free(&all);
}

static void show_chooser(statistics_page *p, bool shown)
{
    p->choosing = shown;
    p->sheet = p->board / BOARDS_PER_SHEET;
    stack_renew(&p->base);
    if (app_device(p->base.app) == DEVICE_KEYBOARD) {
        focus_on(p->base.app, shown ? ITEM_CARD : ITEM_BUTTON, ACTION_PICK, PICK_BOARD + p->board);
    }
}

static void pick(statistics_page *p, int value)
{
    static const file_type types[] = {{N_("CSV table"), "*.csv"}, {NULL, NULL}};

    if (value >= PICK_BOARD) {
        p->board = value - PICK_BOARD;
        take_recap(p);
        if (p->choosing) {
            show_chooser(p, false);
        }
    } else if (value >= PICK_PATTERN) {
        drills_start(p->base.app, (ms_pattern)(value - PICK_PATTERN));
    } else if (value >= PICK_TAB) {
        p->tab = (statistics_tab)(value - PICK_TAB);
    } else if (value >= PICK_SPAN) {
        p->span = (day_span)(value - PICK_SPAN);
        take_recap(p);
    } else if (value >= PICK_EARLIER_BOARDS) {
        p->sheet += value == PICK_LATER_BOARDS ? 1 : -1;
    } else if (value == PICK_CHOOSER) {
        show_chooser(p, true);
    } else {
        ask_file(p->base.app, types, "minesweeper-history", export_to);
    }
}

static bool can(const activity *self, action_id id)
{
    return id == ACTION_SEEK && ((const statistics_page *)self)->choosing;
}

static void act(activity *self, action_id id, int value)
{
    statistics_page *p = (statistics_page *)self;

    if (id == ACTION_SEEK) {
        p->sheet = (int)(((int64_t)value * last_sheet(p) + SLIDER_RANGE / 2) / SLIDER_RANGE);
    } else {
        pick(p, value);
    }
}

static bool back(activity *self)
{
    statistics_page *p = (statistics_page *)self;
    const bool was_choosing = p->choosing;

    if (was_choosing) {
        show_chooser(p, false);
    }
    return was_choosing;
}

/* Games may have been played, imported or deleted meanwhile. */
static void uncover(activity *self, bool briefly)
{
    (void)briefly;
    if (!((statistics_page *)self)->choosing) {
        read_library((statistics_page *)self);
    }
}

static void leave(activity *self)
{
    task_cancel(&((statistics_page *)self)->reading);
    recap_close(&((statistics_page *)self)->source);
}

static void open_statistics(app *a)
{
    static const activity_kind kind = {.is_page = true,
                                       .describe = describe,
                                       .can = can,
                                       .act = act,
                                       .uncover = uncover,
                                       .back = back,
                                       .leave = leave};
    statistics_page *p = activity_create(a, &kind, sizeof *p);

    if (p != NULL) {
        p->span = SPAN_ALL;
        read_library(p);
        stack_push(&p->base);
    }
}

const action_handler show_statistics = {.run = open_statistics};
