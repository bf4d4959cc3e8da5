#include "app/core/context.h"
#include "app/insight/progress_tabs.h"
#include "app/ui/game_words.h"
#include "app/ui/table.h"

typedef enum {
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

/* That of ranked games is the overview's, and shows its sum where the rows above do not give it. */
static phrase rate_of(const recap *figures, const game_totals *t, game_group group,
                      text_language language)
{
    const int tries = group == GROUP_RANKED ? figures->ranked_tries : t->played;

    /* A collection often holds only wins. */
    if (tries == 0 || group >= GROUP_IMPORTED) {
        return text_copy(NO_FIGURE);
    }
    return text_pair(language, N_("{0} ({1})"),
                     text_chance(language, (double)t->won / tries, true).text,
                     tries > t->played ? name_part(language, t->won, tries).text : "");
}

static phrase figure_of(const recap *figures, game_group group, totals_row row,
                        text_language language)
{
    const game_totals *t = group == GROUP_COUNT ? &figures->all : &figures->groups[group];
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
    case ROW_RATE:
        return rate_of(figures, t, group, language);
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

/* The group of each column after the names, with GROUP_COUNT for all together. Returns their count.
 */
static int list_groups(const recap *figures, game_group *groups)
{
    int count = 1;

    groups[0] = GROUP_COUNT;
    for (game_group group = 0; (int)group < RECAP_GROUPS; group++) {
        if (figures->groups[group].played > 0) {
            groups[count++] = group;
        }
    }
    groups[0] = count == 2 ? groups[1] : groups[0];
    return count == 2 ? 1 : count;
}

static phrase cell(const activity *self, int row, int column, tone *ink)
{
    static const char *const names[ROW_COUNT] = {N_("Played"),
                                                 (N_IN("count", "Won")),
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
                                                 N_("Lost on an unavoidable guess"),
                                                 (N_IN("count", "Given up"))};
    const recap *figures = &((const progress_page *)self)->figures;
    game_group groups[RECAP_GROUPS + 1];

    *ink = TONE_PLAIN;
    list_groups(figures, groups);
    const game_group group = groups[max_int(0, column - 1)];
    return column == 0 ? text_copy(TR(app_language(self->app), names[row]))
                       : figure_of(figures, group, (totals_row)row, app_language(self->app));
}

void totals_table_describe(const progress_page *p, scene *s)
{
    const text_language language = app_language(p->base.app);
    game_group groups[RECAP_GROUPS + 1];
    const int count = list_groups(&p->figures, groups);
    table_column columns[RECAP_GROUPS + 2] = {{.title = TR(language, "Figure")}};

    for (int i = 0; i < count; i++) {
        const phrase title = groups[i] == GROUP_COUNT ? SAY(language, "All games")
                                                      : words_group(language, groups[i]);
        columns[i + 1] = (table_column){scene_keep(s, title.text), .at_end = true};
    }
    add_table(&p->base, s,
              &(table){TR(language, "All figures"), columns, count + 1, ROW_COUNT, .cell = cell,
                       .value = count});
}
