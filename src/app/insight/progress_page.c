/* The Progress page: the choice of level, rule, span and tab. */
#include "app/care/logbook.h"
#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/core/stack.h"
#include "app/insight/bests.h"
#include "app/insight/progress_tabs.h"
#include "app/insight/trend_chart.h"
#include "app/ui/game_words.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "formats/hash.h"
#include "formats/name.h"
#include "text/errors.h"

/* So many games are gone through sooner than a page that says so could be seen. */
enum { MOST_GAMES_AT_ONCE = 2000 };

/* A chooser lists no more custom boards. The one being played is always there. */
enum { MOST_LEVELS = 200 };

typedef struct {
    task base;
    const game_index *index;
    recap_request asked;
    recap figures;
} reading_task;

static ms_status run_reading(task *t, ms_solver *solver)
{
    reading_task *r = (reading_task *)t;

    (void)solver;
    return recap_take(r->index, &r->asked, &r->figures);
}

static void finish_reading(task *t)
{
    progress_page *p = t->owner;

    p->status = t->status;
    p->figures = ((reading_task *)t)->figures;
    p->has_figures = true;
}

static void release_reading(task *t)
{
    game_index_release(((reading_task *)t)->index);
}

static void take_figures(progress_page *p)
{
    static const task_kind kind = {TASK_AWAITED, run_reading, finish_reading, release_reading};
    const activity *self = &p->base;
    int count = 0;

    if (p->tab == TAB_BEST_TIMES || p->has_figures || p->reading != NULL || p->status != MS_OK) {
        return;
    }
    reading_task *r = task_create(&kind, sizeof *r, p);
    if (r == NULL) {
        p->status = MS_NO_MEMORY;
        return;
    }
    r->index = game_index_hold(p->index);
    r->asked = p->asked;
    r->asked.now = app_wall_time(self->app);
    game_index_rows(p->index, &count);
    if (count > MOST_GAMES_AT_ONCE) {
        start_task(self->app, r, &p->reading);
    } else {
        task_run(&r->base);
        task_finish(&r->base);
    }
}

static void start_over(progress_page *p)
{
    task_cancel(&p->reading);
    p->has_figures = false;
    p->chosen_dot = 0;
    if (p->tab == TAB_BEST_TIMES) {
        bests_find(&p->bests, p->index, &p->asked.board);
    }
    rows_select_only(&p->base.rows, p->tab == TAB_BEST_TIMES ? bests_latest_row(&p->bests) : 0);
}

static void read_library(progress_page *p)
{
    library *lib = app_library(p->base.app);
    const game_index *old = p->index;

    p->index = game_index_hold(library_index(lib));
    kinds_played_free(&p->played);
    p->status = library_index_status(lib);
    p->status = p->status == MS_OK ? kinds_played(p->index, &p->played) : p->status;
    game_index_release(old);

    progress_log log = {0};
    logbook_read(p->base.app, &log);
    for (int i = 0; i < DRILLED_FIGURES; i++) {
        p->asked.drills[i] = drill_record_of(&log, drilled_figure(i));
    }
    progress_log_free(&log);
}

static ms_size playing_size(const progress_page *p)
{
    return settings_unpack_size(app_setting(p->base.app, SETTING_BOARD));
}

static ms_size most_played(const progress_page *p)
{
    return kinds_played_most(&p->played, playing_size(p));
}

static void choose_level(activity *self, int packed)
{
    progress_page *p = (progress_page *)self;

    p->asked.board = (game_filter){.size = settings_unpack_size((uint32_t)packed)};
    start_over(p);
}

/* With -1, all of them. */
static void choose_rule(activity *self, int place)
{
    progress_page *p = (progress_page *)self;

    p->asked.board.kind = place >= 0 ? p->played.kinds[place].kind : (game_kind){0};
    start_over(p);
}

static void choose_span(activity *self, int span)
{
    ((progress_page *)self)->asked.span = (day_span)span;
    start_over((progress_page *)self);
}

static void choose_yardstick(activity *self, int choice)
{
    progress_page *p = (progress_page *)self;

    p->asked.wish = (yardstick)min_int(choice, AGAINST_RIVAL);
    if (choice >= AGAINST_RIVAL) {
        name_copy(p->asked.rival, sizeof p->asked.rival, p->figures.rivals[choice - AGAINST_RIVAL]);
    }
    start_over(p);
}

static void choose_tab(activity *self, int tab)
{
    progress_page *p = (progress_page *)self;
    const bool had_figures = p->has_figures;

    p->tab = (progress_tab)tab;
    start_over(p);
    p->has_figures = had_figures;
}

static void add_level(const progress_page *p, ms_size size, scene *s)
{
    add_option(s, name_size(app_language(p->base.app), size).text,
               ms_size_equal(size, p->asked.board.size), choose_level,
               (int)settings_pack_size(size));
}

static void describe_levels(const progress_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);

    if (!begin_chooser(s, TR(language, "Level"), name_size(language, p->asked.board.size).text,
                       choose_level, 0)) {
        return;
    }
    for (board_preset preset = 0; preset < PRESET_CUSTOM; preset++) {
        add_level(p, preset_size(preset), s);
    }
    if (preset_of(playing_size(p)) == PRESET_CUSTOM) {
        add_level(p, playing_size(p), s);
    }
    const ms_size most = most_played(p);
    for (int i = 0, listed = 0; i < p->played.count; i++) {
        const ms_size size = p->played.kinds[i].kind.size;
        const bool is_new = i == 0 || !ms_size_equal(size, p->played.kinds[i - 1].kind.size);
        if (is_new && preset_of(size) == PRESET_CUSTOM && !ms_size_equal(size, playing_size(p)) &&
            (listed < MOST_LEVELS || ms_size_equal(size, most))) {
            add_level(p, size, s);
            listed++;
        }
    }
    end_chooser(s);
}

static void describe_rules(const progress_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);
    const bool all = p->asked.board.kind.size.width == 0;
    const char *any = TR(language, "Any rule");

    if (!begin_chooser(s, TR(language, "Rule"),
                       all ? any : words_rules_of(language, p->asked.board.kind).text, choose_rule,
                       -2)) {
        return;
    }
    add_option(s, any, all, choose_rule, -1);
    for (int i = 0; i < p->played.count; i++) {
        const game_kind kind = p->played.kinds[i].kind;
        if (ms_size_equal(kind.size, p->asked.board.size)) {
            add_option(s, words_rules_of(language, kind).text,
                       kind_equal(kind, p->asked.board.kind), choose_rule, i);
        }
    }
    end_chooser(s);
}

/* Like "6 games: Ranked (4) · Daily (2)". */
static phrase say_total(const recap *figures, text_language language)
{
    phrase parts = text_copy("");

    for (game_group group = 0; (int)group < RECAP_GROUPS; group++) {
        const int played = figures->groups[group].played;
        parts = text_fields(
            language, parts.text,
            played > 0 ? text_pair(language, N_("{0} ({1})"), words_group(language, group).text,
                                   played < figures->all.played ? text_int(played).text : "")
                             .text
                       : "");
    }
    return text_pair(language, N_("{0}: {1}"),
                     SAY_COUNT(language, figures->all.played, "{0} game", "{0} games",
                               text_int(figures->all.played).text)
                         .text,
                     figures->all.played > figures->groups[GROUP_RANKED].played ? parts.text : "");
}

/* Which games the figures take. */
static void describe_count(const progress_page *p, text_language language, scene *s)
{
    const recap *figures = &p->figures;
    const bool leaves_some_out =
        p->tab != TAB_TOTALS && figures->all.played > figures->groups[GROUP_RANKED].played;

    begin_column(s, GAP_LINES);
    add_text(s, FONT_SMALL, TONE_PLAIN, say_total(figures, language).text);
    if (figures->all.forfeited > 0 && p->tab != TAB_PATTERNS && p->tab != TAB_EFFICIENCY) {
        add_text(
            s, FONT_SMALL, TONE_FAINT,
            TR(language,
               "A game that began ranked and took help counts as not won in the ranked win rate."));
    }
    if (leaves_some_out) {
        add_text(s, FONT_SMALL, TONE_FAINT,
                 TR(language, "These figures leave out daily, repeated and training games, and "
                              "wins with help. Imported games count, except in the win rate."));
    }
    scene_end(s);
}

static void describe_figures(const progress_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);

    if (p->tab == TAB_DRILLS) {
        drills_tab_describe(p, s);
        return;
    }
    if (p->figures.all.played == 0) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(language, p->played.count == 0
                                  ? N_("Finish a game, and your statistics start here.")
                                  : N_("No games match these choices.")));
        return;
    }
    if (p->tab == TAB_OVERVIEW) {
        overview_describe(p, choose_yardstick, s);
    } else if (p->tab == TAB_EFFICIENCY) {
        efficiency_tab_describe(p, s);
    } else if (p->tab == TAB_TOTALS) {
        totals_table_describe(p, s);
        begin_card(s, ITEM_COLUMN);
        trend_chart_add(p, TREND_OF_SPEED, s);
        scene_end(s);
    } else {
        (p->tab == TAB_LOSSES ? losses_tab_describe : pattern_table_describe)(p, s);
    }
    describe_count(p, language, s);
}

static void describe(const activity *self, scene *s)
{
    static const char *const spans[SPAN_COUNT] = {N_("Today"), N_("7 days"), N_("30 days"),
                                                  N_("All time")};
    static const char *const tabs[TAB_COUNT] = {
        N_("Overview"),   N_("Best times"), (N_IN("term", "Efficiency")),
        N_("Patterns"),   N_("Losses"),     N_("Drills"),
        N_("All figures")};
    const progress_page *p = (const progress_page *)self;
    const text_language language = app_language(self->app);

    begin_header(self, s, action_title(&action_table[ACTION_STATISTICS], language).text, NULL);
    describe_levels(p, s);
    describe_rules(p, s);
    if (p->tab != TAB_BEST_TIMES) {
        add_choices(self->app, s, N_("Date"), spans, SPAN_COUNT, (int)p->asked.span, choose_span);
    }
    scene_end(s);
    for (const item *it = s->items; it < s->items + s->item_count; it++) {
        s->tab_subject = hash_text(s->tab_subject, it->look == LOOK_CHOOSER ? it->text : "");
    }
    begin_tabs(s);
    for (progress_tab tab = 0; tab < TAB_COUNT; tab++) {
        add_tab(s, TR(language, tabs[tab]), tab == p->tab, choose_tab, (int)tab);
    }
    scene_end(s);
    if (p->status != MS_OK) {
        add_text(s, FONT_BODY, TONE_FAINT, explain_status(language, p->status).text);
    } else if (p->tab == TAB_BEST_TIMES) {
        best_times_tab_describe(p, s);
    } else if (!p->has_figures) {
        s->tab_waits = true;
        add_text(s, FONT_BODY, TONE_FAINT, TR(language, "Analysing…"));
    } else {
        describe_figures(p, s);
    }
}

/* Games may have been played, or times reset, meanwhile. */
static void uncover(activity *self, bool briefly)
{
    progress_page *p = (progress_page *)self;

    (void)briefly;
    if (library_index(app_library(self->app)) != p->index) {
        const int row = self->rows.cursor;
        read_library(p);
        start_over(p);
        if (p->tab == TAB_BEST_TIMES && row < p->bests.count) {
            rows_select_only(&self->rows, row);
        }
    }
}

static void update(activity *self)
{
    progress_page *p = (progress_page *)self;

    if (p->has_figures && p->figures.awaits_analysis) {
        uncover(self, true);
    }
    take_figures(p);
}

static void leave(activity *self)
{
    progress_page *p = (progress_page *)self;

    task_cancel(&p->reading);
    bests_free(&p->bests);
    kinds_played_free(&p->played);
    game_index_release(p->index);
}

static void open_page(app *a, bool afresh, progress_tab tab)
{
    static const activity_kind kind = {
        SCREEN_PAGE,          ACTION_STATISTICS,      .is_place = true,   .update = update,
        .describe = describe, .key = trend_chart_key, .uncover = uncover, .leave = leave};
    progress_page *p = activity_create(a, &kind, sizeof *p);

    if (p != NULL) {
        p->asked.span = SPAN_ALL;
        p->tab = tab;
        read_library(p);
        p->asked.board.size = tab == TAB_BEST_TIMES ? playing_size(p) : most_played(p);
        start_over(p);
        stack_push_place(&p->base, afresh);
    }
}

static void open_overview(app *a, int afresh)
{
    open_page(a, afresh, TAB_OVERVIEW);
}

const action_handler show_progress = {.choose = open_overview};

static void open_drills_tab(app *a)
{
    open_page(a, false, TAB_DRILLS);
}

const action_handler show_speed_drills = {.run = open_drills_tab};

static void open_best_times(app *a, int afresh)
{
    open_page(a, afresh, TAB_BEST_TIMES);
}

const action_handler show_best_times = {.choose = open_best_times};
