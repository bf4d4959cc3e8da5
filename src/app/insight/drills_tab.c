#include "app/core/context.h"
#include "app/insight/progress_tabs.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "training/advice_words.h"

enum { CARD_DIP = 340, CHART_DIP = 110 };

static phrase say_real_games(const progress_page *p, int index, text_language language)
{
    const drill_effect *e = &p->figures.effects[index];
    const form_figure figure = drilled_figure(index);
    const phrase before = figure_amount(language, figure, e->before.mean[figure]);
    const phrase since = figure_amount(language, figure, e->since.mean[figure]);

    if (e->before.wins < FORM_FEWEST_TO_COMPARE) {
        return SAY(language,
                   "You had too few wins before drilling to tell whether your games have changed.");
    }
    if (e->since.wins < FORM_FEWEST_TO_COMPARE) {
        const int more = FORM_FEWEST_TO_COMPARE - e->since.wins;
        return SAY_COUNT(
            language, more, "Win {0} more game to see whether your games have changed.",
            "Win {0} more games to see whether your games have changed.", text_int(more).text);
    }
    if (figure >= FORM_MOVES && !advice_same_style(&e->before, &e->since)) {
        return SAY(language, "You now use flags differently, so your games do not compare.");
    }
    return SAY(language,
               form_clear_gain(&e->before, &e->since, figure) != 0
                   ? N_("Since you began drilling, it has gone from {0} to {1} in real games.")
                   : N_("No clear change in real games: {0} before drilling, {1} since."),
               before.text, since.text);
}

phrase drills_tab_say_effect(const progress_page *p, int index)
{
    const text_language language = app_language(p->base.app);
    const drill_record *r = &p->asked.drills[index];
    const phrase rounds = SAY_COUNT(language, r->rounds, "{0} round drilled.",
                                    "{0} rounds drilled.", text_int(r->rounds).text);

    return r->rounds == 0
               ? text_copy("")
               : text_sentences(language, rounds.text, say_real_games(p, index, language).text);
}

static void add_rounds(const drill_record *r, text_language language, scene *s)
{
    vec *points = r->pace_count > 1 ? scene_take(s, sizeof(vec[RECORDED_ROUNDS])) : NULL;
    const chart c = {{{NULL, SERIES_LINE, TONE_ACCENT, points, r->pace_count},
                      {NULL, SERIES_DOTS, TONE_ACCENT, points, r->pace_count}},
                     .y_title = TR(language, "Time per right answer"),
                     .x_labels = {TR(language, "Earlier rounds"), NULL, TR(language, "Latest")}};
    phrase values = text_copy("");

    if (points == NULL) {
        return;
    }
    for (int i = 0; i < r->pace_count; i++) {
        const int32_t pace_ms = r->paces_ms[r->pace_count - 1 - i];
        points[i] = (vec){(float)i + 1, (float)pace_ms / 1000};
        values = text_pair(language, N_("{0}; {1}"), values.text,
                           seconds_phrase(language, pace_ms).text);
    }
    scene_add(s,
              (item){ITEM_CHART, .height = fixed(CHART_DIP), .chart = &c,
                     .spoken = text_pair(language, N_("{0}: {1}"), c.y_title, values.text).text});
}

static void add_drill(const progress_page *p, int index, scene *s)
{
    const text_language language = app_language(p->base.app);
    const form_figure figure = drilled_figure(index);
    const form *own = &p->figures.advice.own;
    const advice *advised = &p->figures.advice;
    const int topic = drill_topic_for(figure, profile_costliest(&p->figures.patterns));
    const char *title = topic_title(language, topic);

    begin_card(s, ITEM_COLUMN)->gap_dip = 4;
    begin_row(s, GAP_CONTROLS);
    const item *words = add_captioned(
        s, FONT_STRONG, title,
        text_pair(language, N_("{0}: {1}"),
                  (int)figure == PART_PATTERNS ? TR(language, "All patterns")
                                               : figure_title(language, figure),
                  own->wins > 0 ? figure_amount(language, figure, own->mean[figure]).text : "")
            .text);
    s->items[words->parent].width.least_dip = CARD_DIP / 3;
    scene_add(
        s,
        (item){ITEM_BUTTON,
               advised->kind == ADVISE_FIGURE && advised->figure == figure ? LOOK_MAIN : LOOK_USUAL,
               .text = TR(language, "Drill"),
               .spoken = text_pair(language, N_("{0}: {1}"), title, TR(language, "Drill")).text,
               .action = ACTION_DRILL, .value = topic});
    scene_end(s);
    add_text(s, FONT_SMALL, TONE_PLAIN, drills_tab_say_effect(p, index).text);
    add_rounds(&p->asked.drills[index], language, s);
    scene_end(s);
}

void drills_tab_describe(const progress_page *p, scene *s)
{
    add_text(s, FONT_BODY, TONE_FAINT,
             TR(app_language(p->base.app),
                "Each drill takes a minute, and trains one part of a game. After some more wins, "
                "you can see here whether that part has changed."));
    begin_grid(s, CARD_DIP, 2);
    for (int i = 0; i < DRILLED_FIGURES; i++) {
        add_drill(p, i, s);
    }
    scene_end(s);
}
