#include "app/core/context.h"
#include "app/insight/trend_chart.h"
#include "app/ui/budget_bars.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "training/advice_words.h"
#include "training/course/lesson.h"

#include <math.h>
#include <string.h>

enum { FIGURE_DIP = 150, CARD_DIP = 300, ADVICE_DIP = 200 };

static const char *no_wins(const recap *figures, text_language language)
{
    return TR(language, figures->all.won > 0 ? N_("No ranked wins yet") : N_("No wins yet"));
}

static void add_figures(const recap *figures, text_language language, scene *s)
{
    const game_totals *t = &figures->totals;
    const int wins = figures->groups[GROUP_RANKED].won;
    const int tries = figures->ranked_tries;
    const char *share =
        figures->all.forfeited > 0 ? N_("Won {0} of {1} without help") : N_("Won {0} of {1}");
    const bool won = t->won > 0;
    const bool timed = t->timed_wins > 0;
    const char *none = no_wins(figures, language);

    add_figure(s, TR(language, "Win rate"),
               tries > 0 ? text_chance(language, (double)wins / tries, true).text : NO_FIGURE,
               SAY(language, tries > 0 ? share : N_("No ranked games yet"), text_int(wins).text,
                   text_int(tries).text)
                   .text);
    add_figure(
        s, TR(language, "Best time"), won ? seconds_phrase(language, t->best_ms).text : NO_FIGURE,
        won ? SAY(language, "Average {0}", seconds_phrase(language, t->won_ms / t->won).text).text
            : none);
    add_figure(
        s, TR(language, "Best 3BV/s"), timed ? speed_numeral(t->best_speed).text : NO_FIGURE,
        timed
            ? SAY(language, "Average {0}", speed_numeral(t->total_speed / t->timed_wins).text).text
            : NULL);
    add_figure(s, TR(language, "Winning streak"), text_int(t->streak).text,
               SAY(language, "Longest {0}", text_int(t->best_streak).text).text);
}

static item practice_for(const recap *figures, text_language language)
{
    const advice *a = &figures->advice;
    const int course_place = a->gap_losses > 0 ? lesson_of_pattern(a->costliest_gap) : NO_LESSON;
    const int topic = a->kind == ADVISE_FIGURE
                          ? drill_topic_for(a->figure, profile_costliest(&figures->patterns))
                          : TOPIC_SAFEST_CELL;

    if (a->kind <= ADVISE_LATER ||
        (a->kind == ADVISE_LOSSES && a->avoidable_losses + a->poor_guesses == 0)) {
        return (item){ITEM_BUTTON, LOOK_MAIN, .text = TR(language, "Play"), .action = ACTION_PLAY,
                      .value = 1};
    }
    if (a->kind == ADVISE_LOSSES && course_place != NO_LESSON) {
        return (item){ITEM_BUTTON, LOOK_MAIN, .text = TR(language, "Take the lesson"),
                      .action = ACTION_LESSON, .value = course_place};
    }
    if (a->kind == ADVISE_LOSSES && a->avoidable_losses > 0) {
        return (item){ITEM_BUTTON, LOOK_MAIN, .text = TR(language, "Practise"),
                      .action = ACTION_PRACTISE};
    }
    return (item){ITEM_BUTTON,
                  LOOK_MAIN,
                  .text = TR(language, "Drill it"),
                  .tip = topic_title(language, topic),
                  .action = ACTION_DRILL,
                  .value = topic};
}

static const char *name_rival(const char *name, text_language language)
{
    return name[0] != '\0' ? name : TR(language, "Anonymous");
}

static void add_advice(const progress_page *p, text_language language, scene *s)
{
    const advice *a = &p->figures.advice;

    begin_card(s, ITEM_ROW)->look = LOOK_NOTE;
    begin_column(s, GAP_LINES)->width = (extent){ADVICE_DIP, 0, 1};
    add_text(s, FONT_HEADING, TONE_PLAIN, advice_title(language, a).text);
    add_text(s, FONT_BODY, TONE_FAINT, advice_reason(language, a).text);
    if (a->kind == ADVISE_FIGURE) {
        add_text(s, FONT_SMALL, TONE_FAINT,
                 drills_tab_say_effect(p, drilled_index(a->figure)).text);
    }
    scene_end(s);
    scene_add(s, practice_for(&p->figures, language));
    scene_end(s);
}

static phrase say_change(const progress_page *p, text_language language)
{
    static const char *const spans[SPAN_ALL] = {N_("Since yesterday"), N_("Since the week before"),
                                                N_("Since the month before")};
    const recap *r = &p->figures;
    const phrase change = change_of_level(language, &r->earlier, &r->later);
    const int each = max_int(r->earlier.wins, r->later.wins);
    const phrase since =
        p->asked.span != SPAN_ALL
            ? SAY(language, spans[p->asked.span])
            : SAY_COUNT(language, each, "From your first {0} win to your latest",
                        "From your first {0} wins to your latest {0}", text_int(each).text);

    return change.text[0] != '\0' ? text_pair(language, N_("{0}: {1}"), since.text, change.text)
                                  : change;
}

static void add_level(const progress_page *p, text_language language, scene *s)
{
    const recap *r = &p->figures;
    const bool is_better = form_clear_gain(&r->earlier, &r->later, FORM_LEVEL) > 0;

    begin_card(s, ITEM_COLUMN)->gap_dip = 4;
    begin_row(s, GAP_CONTROLS)->is_whole = true;
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Your typical time"))->width = GROW;
    add_text(s, FONT_TITLE, TONE_PLAIN,
             r->advice.own.wins > 0
                 ? seconds_phrase(language, llround(r->advice.own.mean[FORM_LEVEL])).text
                 : NO_FIGURE);
    scene_end(s);
    add_text(s, FONT_BODY, is_better ? TONE_GOOD : TONE_FAINT, say_change(p, language).text);
    add_text(s, FONT_SMALL, TONE_FAINT, change_of_parts(language, &r->earlier, &r->later).text);
    trend_chart_add(p, TREND_OF_LEVEL, s);
    add_text(s, FONT_SMALL, TONE_FAINT,
             text_sentences(language, words_adjustment(language, p->asked.board.size),
                            TR(language, "Click a dot to review its game."))
                 .text);
    scene_end(s);
}

static const char *name_yardstick(const progress_page *p, yardstick against, text_language language)
{
    if (against == AGAINST_RIVAL) {
        return name_rival(p->asked.rival, language);
    }
    return TR(language,
              against == AGAINST_FASTER ? N_("Players a step faster") : N_("Your best games"));
}

static void add_yardsticks(const progress_page *p, item_handler compare, text_language language,
                           scene *s)
{
    const recap *r = &p->figures;
    const yardstick against = r->marks.against;

    if (!begin_chooser(s, TR(language, "Compare with"), name_yardstick(p, against, language),
                       compare, -1)) {
        return;
    }
    for (yardstick y = 0; y < AGAINST_RIVAL; y++) {
        add_option(s, name_yardstick(p, y, language), y == against, compare, (int)y)->disabled =
            y == AGAINST_FASTER && r->advice.fit > AT_ITS_EDGE;
    }
    for (int i = 0; i < r->rival_count; i++) {
        add_option(s, name_rival(r->rivals[i], language),
                   against == AGAINST_RIVAL && strcmp(r->rivals[i], p->asked.rival) == 0, compare,
                   AGAINST_RIVAL + i);
    }
    end_chooser(s);
}

static void add_budget(const progress_page *p, item_handler compare, text_language language,
                       scene *s)
{
    const advice *a = &p->figures.advice;
    const comparison *marks = &p->figures.marks;
    const bool compares = marks->against != AGAINST_NOBODY;

    begin_card(s, ITEM_COLUMN);
    begin_row(s, GAP_CONTROLS);
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Where a win's time goes"))->width = GROW;
    if (compares) {
        add_yardsticks(p, compare, language, s);
    }
    scene_end(s);
    if (a->own.wins == 0) {
        add_text(s, FONT_BODY, TONE_FAINT, TR(language, "Too few games to tell."));
    } else {
        add_budget_bars(language, s,
                        &(budget_bars){&a->own, compares ? &marks->other : NULL,
                                       name_yardstick(p, marks->against, language),
                                       marks->same_style, false});
        add_text(s, FONT_SMALL, TONE_FAINT,
                 text_sentences(
                     language, marks->against == a->with.against ? advice_limit(language, a) : "",
                     compares && !marks->same_style
                         ? TR(language, "Moves and pace compare only where flags are used alike.")
                         : "")
                     .text);
    }
    scene_end(s);
}

void overview_describe(const progress_page *p, item_handler compare, scene *s)
{
    const text_language language = app_language(p->base.app);
    const recap *figures = &p->figures;
    const bool losses_lead = figures->advice.kind == ADVISE_LOSSES || figures->totals.won == 0;

    add_advice(p, language, s);
    if (losses_lead) {
        losses_tab_describe(p, s);
    }
    if (figures->totals.won > 0) {
        begin_grid(s, CARD_DIP, 2);
        add_level(p, language, s);
        add_budget(p, compare, language, s);
        scene_end(s);
    }
    begin_grid(s, FIGURE_DIP, 4);
    add_figures(figures, language, s);
    scene_end(s);
}
