#include "analysis/sighting.h"
#include "app/core/services.h"
#include "app/insight/progress_tabs.h"
#include "app/learn/drills.h"
#include "app/ui/game_words.h"
#include "app/ui/table.h"
#include "app/ui/widgets.h"
#include "text/pattern_guide.h"
#include "training/drill.h"

static void drill(activity *self, int pattern)
{
    if (drills_exist_for((ms_pattern)pattern)) {
        drills_start(self->app, pattern);
    } else {
        remark(self->app, pattern_idea(app_language(self->app), (ms_pattern)pattern));
    }
}

static void drill_row(activity *self, int row)
{
    drill(self, (int)((const progress_page *)self)->figures.patterns.by_cost[row]);
}

static void add_costliest(const profile *p, text_language language, scene *s)
{
    const ms_pattern pattern = profile_costliest(p);

    if (pattern == MS_PATTERN_NONE) {
        return;
    }
    begin_card(s, ITEM_ROW)->look = LOOK_NOTE;
    add_picture(s, pattern_picture(pattern), 0);
    add_captioned(s, FONT_HEADING,
                  SAY(language, "{0} costs you {1} s a game",
                      pattern_full_title(language, pattern).text,
                      text_decimal(p->patterns[pattern].cost_s_per_game).text)
                      .text,
                  pattern_idea(language, pattern));
    add_button(s, TR(language, "Drill this pattern"), drill, (int)pattern)->look = LOOK_MAIN;
    scene_end(s);
}

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    static const char *const changes[] = {[TREND_TOO_FEW] = NO_FIGURE,
                                          [TREND_NO_CLEAR_CHANGE] = N_("No clear change"),
                                          [TREND_FASTER] = N_IN("trend", "Faster"),
                                          [TREND_SLOWER] = N_IN("trend", "Slower")};
    const recap *figures = &((const progress_page *)self)->figures;
    const text_language language = app_language(self->app);
    const ms_pattern pattern = figures->patterns.by_cost[row];
    const profile_pattern *met = &figures->patterns.patterns[pattern];

    *ink = met->enough ? TONE_PLAIN : TONE_FAINT;
    switch (column) {
    case 0:
        return pattern_full_title(language, pattern);
    case 1:
        return text_copy(text_decimal(met->met_per_game).text);
    case 2:
        return met->enough ? seconds_phrase(language, met->median_ms) : text_copy(NO_FIGURE);
    case 3:
        return SAY(language, "{0} of {1}", text_int(met->missed).text, text_int(met->met).text);
    case 4:
        return met->enough && !pattern_is_single(pattern)
                   ? SAY(language, "{0} s", text_decimal(met->cost_s_per_game).text)
                   : text_copy(NO_FIGURE);
    default:
        return SAY(language,
                   met->enough ? changes[figures->changes[pattern]] : N_("Too few to tell"));
    }
}

void pattern_table_describe(const progress_page *page, scene *s)
{
    static const char *const comparisons[SPAN_COUNT] = {
        N_("Since yesterday"), N_("Since the week before"), N_("Since the month before"),
        /* TRANSLATORS: the later half of the games against the earlier half. */
        N_("Lately")};
    const text_language language = app_language(page->base.app);
    const profile *p = &page->figures.patterns;
    const table_column columns[] = {{.title = TR(language, "Pattern")},
                                    {TR(language, "Times a game"), .at_end = true},
                                    {TR(language, "Time to see"), .at_end = true},
                                    {TR(language, "Missed"), .at_end = true},
                                    {TR(language, "Cost a game"), .at_end = true},
                                    {.title = TR(language, comparisons[page->asked.span])}};

    if (!p->enough || p->pattern_count == 0) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 text_sentences(
                     language, TR(language, "Too few games to tell."),
                     TR(language, "After a few more, this shows which patterns cost you time."))
                     .text);
        return;
    }
    add_costliest(p, language, s);
    add_text(s, FONT_SMALL, TONE_FAINT,
             SAY_COUNT(language, p->games,
                       "From your latest {0} game. Cost is the time beyond your pace on easy "
                       "moves. Click a pattern to drill it.",
                       "From your latest {0} games. Cost is the time beyond your pace on easy "
                       "moves. Click a pattern to drill it.",
                       text_int(p->games).text)
                 .text);
    add_table(&page->base, s,
              &(table){TR(language, "Patterns"), columns, sizeof columns / sizeof *columns,
                       p->pattern_count, cell, .press = drill_row, .presses_at_once = true});
}
