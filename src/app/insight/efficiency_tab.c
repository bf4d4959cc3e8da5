#include "app/core/context.h"
#include "app/insight/trend_chart.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

enum { WORDS_DIP = 200 };

static void review_best(activity *self, int unused)
{
    const progress_page *p = (const progress_page *)self;

    (void)unused;
    trend_chart_review(p, p->figures.most_efficient);
}

static void add_best(const recap *figures, text_language language, scene *s)
{
    const listed_game *best = figures->most_efficient;
    const game_totals *t = &figures->totals;
    const phrase average =
        SAY(language, "Average {0}", name_efficiency(language, t->total_efficiency / t->won).text);

    begin_card(s, ITEM_ROW)->look = LOOK_NOTE;
    begin_column(s, GAP_LINES)->width = (extent){WORDS_DIP, 0, 1};
    add_text(s, FONT_HEADING, TONE_PLAIN,
             SAY(language, "Your best efficiency is {0}.",
                 name_efficiency(language, efficiency_of(best)).text)
                 .text);
    add_text(s, FONT_BODY, TONE_FAINT,
             text_fields(language, words_clicks_on_board(language, best).text, average.text).text);
    scene_end(s);
    add_button(s, TR(language, "Review that game"), review_best, 0)->look = LOOK_MAIN;
    scene_end(s);
}

void efficiency_tab_describe(const progress_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);

    if (p->figures.most_efficient == NULL) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 TR(language, "Win at this level with no help, and your efficiency shows here."));
    } else {
        add_best(&p->figures, language, s);
        begin_card(s, ITEM_COLUMN)->gap_dip = 4;
        trend_chart_add(p, TREND_OF_EFFICIENCY, s);
        add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "Click a dot to review its game."));
        scene_end(s);
    }
    begin_row(s, GAP_TABS);
    add_setting_switch(p->base.app, s, ACTION_COUNT_CLICKS);
    add_action(p->base.app, s, ACTION_CLICK_PUZZLES, ICON_NONE, TR(language, "Click puzzles"))
        ->look = LOOK_LINK;
    scene_end(s);
}
