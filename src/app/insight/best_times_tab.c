#include "app/core/row_selection.h"
#include "app/core/services.h"
#include "app/insight/bests.h"
#include "app/insight/progress_tabs.h"
#include "app/ui/game_words.h"
#include "app/ui/glossary.h"
#include "app/ui/sheets.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"
#include "app/review/latest.h"
#include "library/best_times.h"

enum { BEST_RANK, BEST_NAME, BEST_TIME, BEST_BBBV, BEST_SPEED, BEST_RULE, BEST_DATE, BEST_COLUMNS };

enum { TABLE_DIP = 372 };

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    const progress_page *p = (const progress_page *)self;
    const text_language language = app_language(self->app);
    const best_time t = bests_at(&p->bests, row);
    const listed_game *game = game_index_row(p->index, t.id);

    *ink = column == BEST_NAME || column == BEST_TIME ? TONE_PLAIN : TONE_FAINT;
    switch (column) {
    case BEST_RANK:
        return text_copy(p->bests.view == BESTS_FOR_EACH_BBBV ? "" : text_int(row + 1).text);
    case BEST_NAME:
        return text_copy(t.name[0] != '\0' ? t.name : TR(language, "Anonymous"));
    case BEST_TIME:
        return t.from_winmine ? text_copy(text_int(t.time_ms / 1000).text)
                              : words_time(t.time_ms, t.had_pause);
    case BEST_BBBV:
        return text_copy(t.from_winmine ? "" : text_int(t.bbbv).text);
    case BEST_SPEED:
        return t.from_winmine ? text_copy("") : words_speed(t.bbbv, t.time_ms);
    case BEST_RULE:
        return game != NULL ? words_rules_of(language, kind_of(game)) : text_copy("");
    default:
        return text_fields(language,
                           t.won_at_s > 0 ? app_host(self->app)->local_date(t.won_at_s).text : "",
                           t.imported ? TR(language, "imported") : "");
    }
}

static bool has_replay(const progress_page *p, int row)
{
    const listed_game *game =
        row < p->bests.count ? game_index_find(p->index, bests_at(&p->bests, row).id) : NULL;
    return game != NULL && game->file_bytes > 0;
}

static void watch(activity *self, int unused)
{
    const progress_page *p = (const progress_page *)self;

    (void)unused;
    if (has_replay(p, self->rows.cursor)) {
        review_stored_game(self->app, bests_at(&p->bests, self->rows.cursor).id, REVIEW_PLAYING);
    } else {
        remark(self->app, TR(app_language(self->app), "This game's replay was not kept."));
    }
}

static void choose_view(activity *self, int view)
{
    progress_page *p = (progress_page *)self;

    p->bests.view = (bests_view)view;
    bests_find(&p->bests, p->index, &p->asked.board);
    rows_select_only(&self->rows, bests_latest_row(&p->bests));
    reveal_cursor_row(self->app);
}

static void reset(activity *self, int unused)
{
    const progress_page *p = (const progress_page *)self;

    (void)unused;
    for (const played_kind *k = p->played.kinds; k < p->played.kinds + p->played.count; k++) {
        if (p->asked.board.kind.size.width > 0 ? kind_equal(k->kind, p->asked.board.kind)
                                               : ms_size_equal(k->kind.size, p->asked.board.size)) {
            best_times_reset(app_library(self->app), k->kind);
        }
    }
    self->kind->uncover(self, true);
}

static void ask_reset(activity *self, int unused)
{
    const progress_page *p = (const progress_page *)self;
    const text_language language = app_language(self->app);
    const phrase rule = p->asked.board.kind.size.width > 0
                            ? words_rules_of(language, p->asked.board.kind)
                            : SAY(language, "Any rule");

    (void)unused;
    confirm(
        self,
        SAY(language, "Erase the best times for {0}? This cannot be undone.",
            text_fields(language, name_size(language, p->asked.board.size).text, rule.text).text)
            .text,
        TR(language, "Erase"), reset, 0);
}

/* Explains a mark, an empty list or where the list comes from. */
static phrase note_of(const bests *b, text_language language)
{
    for (int row = 0; row < b->count; row++) {
        if (bests_at(b, row).had_pause) {
            return words_pause_note(language);
        }
    }
    if (b->count == 0) {
        return SAY(language, b->view == BESTS_WITHOUT_FLAGS
                                 ? N_("Win at this level with no flag and no help to set a time.")
                                 : N_("Win at this level with no help to set a time."));
    }
    return b->view == BESTS_BY_TIME ? text_copy("")
                                    : SAY(language, "From your unaided wins in Games.");
}

void best_times_tab_describe(const progress_page *p, scene *s)
{
    static const char *const views[] = {N_("Fastest"), N_("Fastest without flags"),
                                        N_("Highest 3BV/s"), N_("Fastest for each 3BV")};
    const text_language language = app_language(p->base.app);
    const bests *b = &p->bests;
    const table_column columns[BEST_COLUMNS] = {
        {.title = TR(language, "No.")},
        {.title = TR(language, "Name")},
        {TR(language, "Time (s)"), .at_end = true},
        {"3BV", .at_end = true},
        {"3BV/s", true, .tip = words_column_tip(language, COLUMN_SPEED)},
        {.title = TR(language, "Rule")},
        {.title = TR(language, "Date")}};

    begin_row(s, GAP_CONTROLS);
    add_choices(p->base.app, s, N_("List"), views, BESTS_VIEW_COUNT, (int)b->view, choose_view);
    add_space(s);
    if (b->count > 0 && b->view == BESTS_BY_TIME) {
        add_button(s, TR(language, "Reset…"), ask_reset, 0);
    }
    if (b->count > 0) {
        item *button = add_button(s, TR(language, "Watch"), watch, 0);
        button->look = LOOK_MAIN;
        button->disabled = !has_replay(p, p->base.rows.cursor);
    }
    scene_end(s);
    if (b->count > 0) {
        s->later_terms = 1U << TERM_OPENING;
        add_table(&p->base, s,
                  &(table){TR(language, "Best times"),
                           columns,
                           BEST_COLUMNS,
                           b->count,
                           cell,
                           {0, TABLE_DIP, 0},
                           .value = (int)(settings_pack_size(p->asked.board.size) + b->view),
                           .press = watch});
    }
    add_text(s, b->count > 0 ? FONT_SMALL : FONT_BODY, TONE_FAINT, note_of(b, language).text);
}
