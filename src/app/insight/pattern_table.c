#include "analysis/sighting.h"
#include "app/insight/rows.h"
#include "app/insight/statistics_tabs.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "text/pattern_guide.h"
#include "training/drill.h"

/* Less would be shown as 0.00 s. */
#define LEAST_COST_S 0.005

static bool has_drill(ms_pattern pattern)
{
    for (int i = 0; i < drill_pattern_count(); i++) {
        if (drill_pattern_at(i) == pattern) {
            return true;
        }
    }
    return false;
}

static void add_costliest(const profile *p, int first_pick, text_language language, scene *s)
{
    for (int i = 0; i < p->pattern_count; i++) {
        const ms_pattern pattern = p->by_cost[i];
        const profile_pattern *met = &p->patterns[pattern];
        if (met->enough && met->cost_s_per_game >= LEAST_COST_S && has_drill(pattern)) {
            const char *title = pattern_title(language, pattern);
            scene_add(s, ZONE_PAGE,
                      (item){.kind = ITEM_CARD,
                             .share = 0.75F,
                             .starts_row = true,
                             .picture = pattern_picture(pattern),
                             .text = SAY(language, "{0} costs you {1} s a game", title,
                                         text_decimal(met->cost_s_per_game).text)
                                         .text,
                             .detail = pattern_idea(language, pattern)});
            item *drill = add_pick(s, ZONE_PAGE, first_pick + (int)pattern,
                                   TR(language, "Drill this pattern"));
            drill->share = 0.25F;
            drill->primary = true;
            return;
        }
    }
}

static void add_pattern(const recap *figures, ms_pattern pattern, int first_pick,
                        text_language language, scene *s)
{
    static const char *const changes[] = {[TREND_TOO_FEW] = NO_FIGURE,
                                          [TREND_NO_CLEAR_CHANGE] = N_("No clear change"),
                                          [TREND_FASTER] = N_IN("trend", "Faster"),
                                          [TREND_SLOWER] = N_IN("trend", "Slower")};
    const profile_pattern *met = &figures->patterns.patterns[pattern];
    const phrase cost = SAY(language, "{0} s", text_decimal(met->cost_s_per_game).text);
    item *row = ADD_ROW(
        s, FONT_BODY, pattern_title(language, pattern), text_decimal(met->met_per_game).text,
        met->enough ? seconds_phrase(language, met->median_ms).text : NO_FIGURE,
        SAY(language, "{0} of {1}", text_int(met->missed).text, text_int(met->met).text).text,
        met->enough && !pattern_is_single(pattern) ? cost.text : NO_FIGURE,
        TR(language, met->enough ? changes[figures->changes[pattern]] : N_("Too few to tell")));

    row->tone = met->enough ? TONE_PLAIN : TONE_FAINT;
    row->tip = pattern_idea(language, pattern);
    row->action = has_drill(pattern) ? ACTION_PICK : ACTION_NONE;
    row->value = first_pick + (int)pattern;
}

void pattern_table_describe(const recap *figures, day_span span, int first_pick,
                            text_language language, scene *s)
{
    static const char *const comparisons[SPAN_COUNT] = {
        N_("Since yesterday"), N_("Since the week before"), N_("Since the month before"),
        /* TRANSLATORS: the later half of the games against the earlier half. */
        N_("Lately")};
    const profile *p = &figures->patterns;

    if (!p->enough || p->pattern_count == 0) {
        add_text(s, ZONE_PAGE, FONT_HEADING, TONE_PLAIN, TR(language, "Too few games to tell."));
        add_text(s, ZONE_PAGE, FONT_BODY, TONE_FAINT,
                 TR(language, "After a few more, this shows which patterns cost you time."));
        return;
    }
    add_costliest(p, first_pick, language, s);
    add_text(s, ZONE_PAGE, FONT_SMALL, TONE_FAINT,
             SAY_COUNT(language, p->games,
                       "From your latest {0} game. Cost is the time beyond your pace on easy "
                       "moves. Click a pattern to drill it.",
                       "From your latest {0} games. Cost is the time beyond your pace on easy "
                       "moves. Click a pattern to drill it.",
                       text_int(p->games).text)
                 .text);
    ADD_ROW(s, FONT_STRONG, TR(language, "Pattern"), TR(language, "Times a game"),
            TR(language, "Time to see"), TR(language, "Missed"), TR(language, "Cost a game"),
            TR(language, comparisons[span]));
    for (int i = 0; i < p->pattern_count; i++) {
        add_pattern(figures, p->by_cost[i], first_pick, language, s);
    }
}
