#include "app/insight/rows.h"
#include "app/insight/statistics_tabs.h"
#include "app/ui/game_words.h"

typedef enum {
    ROW_HEADING,
    ROW_PLAYED,
    ROW_WON,
    ROW_RATE,
    ROW_STREAK,
    ROW_BEST_STREAK,
    ROW_BEST_TIME,
    ROW_AVERAGE_TIME,
    ROW_BEST_SPEED,
    ROW_AVERAGE_SPEED,
    ROW_PROVABLE_MINE,
    ROW_WRONG_FLAG,
    ROW_NEEDLESS_GUESS,
    ROW_FORCED_GUESS,
    ROW_ABANDONED,
    ROW_COUNT
} totals_row;

static phrase figure_of(const game_totals *t, game_group group, totals_row row,
                        text_language language)
{
    const int counts[ROW_COUNT] = {[ROW_PLAYED] = t->played,
                                   [ROW_WON] = t->won,
                                   [ROW_STREAK] = t->streak,
                                   [ROW_BEST_STREAK] = t->best_streak,
                                   [ROW_PROVABLE_MINE] = t->lost_by[MS_VERDICT_PROVABLE_MINE],
                                   [ROW_WRONG_FLAG] = t->lost_by[MS_VERDICT_WRONG_FLAG],
                                   [ROW_NEEDLESS_GUESS] = t->lost_by[MS_VERDICT_NEEDLESS_GUESS],
                                   [ROW_FORCED_GUESS] = t->lost_by[MS_VERDICT_FORCED_GUESS],
                                   [ROW_ABANDONED] = t->abandoned};

    switch (row) {
    case ROW_HEADING:
        return words_group(language, group);
    case ROW_RATE:
        /* A collection often holds only wins. */
        return t->played > 0 && group != GROUP_IMPORTED
                   ? text_chance(language, (double)t->won / t->played, true)
                   : text_copy(NO_FIGURE);
    case ROW_STREAK:
    case ROW_BEST_STREAK:
        return text_copy(group == GROUP_RANKED ? text_int(counts[row]).text : NO_FIGURE);
    case ROW_BEST_TIME:
        return text_copy(t->won > 0 ? text_seconds(t->best_ms, 2).text : NO_FIGURE);
    case ROW_AVERAGE_TIME:
        return text_copy(t->won > 0 ? text_seconds(t->won_ms / t->won, 2).text : NO_FIGURE);
    case ROW_BEST_SPEED:
        return text_copy(t->timed_wins > 0 ? speed_numeral(t->best_speed).text : NO_FIGURE);
    case ROW_AVERAGE_SPEED:
        return text_copy(t->timed_wins > 0 ? speed_numeral(t->total_speed / t->timed_wins).text
                                           : NO_FIGURE);
    default:
        return text_copy(text_int(counts[row]).text);
    }
}

void totals_table_describe(const recap *figures, text_language language, scene *s)
{
    static const char *const names[ROW_COUNT] = {N_("Figure"),
                                                 N_("Played"),
                                                 N_("Won"),
                                                 N_("Win rate"),
                                                 N_("Current winning streak"),
                                                 N_("Longest winning streak"),
                                                 N_("Best time (s)"),
                                                 N_("Average time (s)"),
                                                 N_("Best 3BV/s"),
                                                 N_("Average 3BV/s"),
                                                 N_("Lost on a provable mine"),
                                                 N_("Lost on a wrong flag"),
                                                 N_("Lost on a needless guess"),
                                                 N_("Lost on a forced guess"),
                                                 N_("Given up")};

    for (totals_row row = 0; row < ROW_COUNT; row++) {
        phrase cells[RECAP_GROUPS];
        const char *texts[RECAP_GROUPS + 1] = {TR(language, names[row])};
        int count = 1;
        for (int group = 0; group < RECAP_GROUPS; group++) {
            const game_totals *t = &figures->groups[group];
            if (group <= GROUP_UNRANKED || t->played > 0) {
                cells[group] = figure_of(t, (game_group)group, row, language);
                texts[count++] = cells[group].text;
            }
        }
        add_row(s, row == ROW_HEADING ? FONT_STRONG : FONT_BODY, texts, count);
    }
}
