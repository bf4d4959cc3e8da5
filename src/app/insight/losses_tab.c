#include "app/core/context.h"
#include "app/insight/trend_chart.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

enum { CARD_DIP = 300 };

static void add_causes(const int *lost_by, text_language language, scene *s)
{
    static const struct {
        ms_verdict_kind verdict;
        tone tone;
        const char *tip;
    } causes[LISTING_VERDICTS] = {
        {MS_VERDICT_FORCED_GUESS, TONE_ACCENT,
         N_("A guess that had to come, or a search for the first opening.")},
        {MS_VERDICT_NEEDLESS_GUESS, TONE_WARNING, N_("A guess that playing on would have spared.")},
        {MS_VERDICT_PROVABLE_MINE, TONE_BAD, NULL},
        {MS_VERDICT_WRONG_FLAG, TONE_BAD, NULL},
        {MS_VERDICT_NONE, TONE_FAINT, NULL}};
    int lost = 0;

    for (int i = 0; i < LISTING_VERDICTS; i++) {
        lost += lost_by[i];
    }
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Why games were lost"));
    add_text(s, FONT_BODY, TONE_FAINT, lost == 0 ? TR(language, "No ranked game was lost.") : NULL);
    for (int i = 0; lost > 0 && i < LISTING_VERDICTS - (lost_by[MS_VERDICT_NONE] == 0); i++) {
        const int count = lost_by[causes[i].verdict];
        const phrase name = causes[i].verdict == MS_VERDICT_NONE
                                ? SAY(language, "Not analysed")
                                : words_loss(language, causes[i].verdict);
        const phrase figure = SAY(language, "{0} ({1})", text_int(count).text,
                                  text_chance(language, (double)count / lost, true).text);
        item *bar = add_marked_meter(s, name.text, figure.text, (double)count / lost, -1);
        bar->tone = causes[i].tone;
        bar->tip = causes[i].tip != NULL ? TR(language, causes[i].tip) : NULL;
    }
}

void losses_tab_describe(const progress_page *p, scene *s)
{
    begin_grid(s, CARD_DIP, 2);
    begin_card(s, ITEM_COLUMN);
    add_causes(p->figures.lost_by, app_language(p->base.app), s);
    scene_end(s);
    begin_card(s, ITEM_COLUMN);
    trend_chart_add(p, TREND_OF_WINS, s);
    scene_end(s);
    scene_end(s);
}
