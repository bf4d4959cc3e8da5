#include "app/review/review_tabs.h"

#include "app/core/context.h"
#include "app/review/clicks_tab.h"
#include "app/review/moment_words.h"
#include "app/ui/budget_bars.h"
#include "app/ui/game_words.h"
#include "app/ui/glossary.h"
#include "app/ui/lead_words.h"
#include "app/ui/widgets.h"
#include "analysis/advice.h"

#include <math.h>

enum { LEAST_TAB_DIP = 96, TAB_PAD_DIP = 2 };

int review_listed_count(const review *v)
{
    if (v->found == NULL) {
        return 0;
    }
    return v->lists_all ? v->found->moments.count : v->found->moments.leading_count;
}

int review_listed_at(const review *v, int nth)
{
    return v->lists_all ? nth : v->found->moments.leading[nth];
}

static void list_all(activity *self, int unused)
{
    (void)unused;
    ((review *)self)->lists_all ^= true;
}

static void add_moment(const review *v, const review_handlers *on, int place, scene *s)
{
    const text_language language = app_language(v->base.app);
    const moment *m = &v->found->moments.all[place];
    const item_part mark = moment_mark(m);
    item *tile = begin_tile(s, ITEM_COLUMN, on->show_moment, place);

    tile->ticked = tile->is_unfolded = m == v->moment;
    tile->pad_dip = (point){GAP_CARDS, GAP_CONTROLS};
    tile->gap_dip = GAP_LINES;
    add_text(s, FONT_STRONG, TONE_PLAIN, moment_title(language, m).text);
    begin_row(s, 4);
    scene_add(s, (item){ITEM_TEXT, .font = FONT_SMALL, .tone = mark.tone, .icon = mark.icon});
    add_text(s, FONT_SMALL, TONE_FAINT, moment_caption(language, m).text)->width =
        (extent){1, 0, 1};
    scene_end(s);
    scene_end(s);
}

static void describe_moments(const review *v, const review_handlers *on, scene *s)
{
    const text_language language = app_language(v->base.app);
    const moments *list = &v->found->moments;
    const report *r = &v->found->report;

    for (int i = 0; i < review_listed_count(v); i++) {
        add_moment(v, on, review_listed_at(v, i), s);
    }
    if (list->count > list->leading_count) {
        const phrase all = SAY_COUNT(language, list->count, "All {0} moment", "All {0} moments",
                                     text_int(list->count).text);
        add_button(s, v->lists_all ? TR(language, "Only the main ones") : all.text, list_all, 0)
            ->look = LOOK_LINK;
    }
    if (r->review.count == 0 && r->move_count > 0) {
        add_text(s, FONT_SMALL, TONE_FAINT,
                 TR(language, r->lost_to_luck ? N_("The first click hit a mine.")
                                              : N_("Every move was provably safe.")));
    }
}

static void describe_budget(const review *v, text_language language, scene *s)
{
    const report *r = &v->found->report;
    const form *usual = &v->found->usual;
    form own = {.mean[FORM_MOVES] = r->budget.moves,
                .mean[FORM_FLAG_SHARE] = r->budget.flag_moves / fmax(r->budget.moves, 1)};

    for (int part = 0; part < PART_COUNT; part++) {
        own.mean[part] = r->budget.parts_ms[part];
    }
    begin_card(s, ITEM_COLUMN)->pad_dip.x = GAP_CARDS;
    add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Where the time went"));
    if (r->budget.moves == 0) {
        add_text(s, FONT_SMALL, TONE_FAINT,
                 TR(language, "This game was too short to show where the time went."));
    } else {
        add_budget_bars(
            language, s,
            &(budget_bars){&own, usual->wins > 0 ? usual : NULL, TR(language, "Your recent wins"),
                           advice_same_style(&own, usual), r->played[PLAYED_ERROR] > 0});
    }
    scene_end(s);
}

static void describe_second_game(const review *v, const review_handlers *on, text_language language,
                                 scene *s)
{
    const findings *f = v->found;
    const phrase result =
        f->second.outcome == ENDED_WON
            ? SAY(language, "Won in {0} s", text_seconds(f->second.time_ms, 2).text)
            : words_result(language, &f->second);

    begin_card(s, ITEM_COLUMN)->pad_dip.x = GAP_CARDS;
    add_captioned(
        s, FONT_STRONG, TR(language, "Against another game of this board"),
        text_fields(language, result.text, words_player_and_date(v->base.app, &f->second).text)
            .text);
    begin_column(s, 0);
    for (int quarter = 0; quarter < SPLIT_QUARTERS; quarter++) {
        const quarter_words words =
            lead_of_quarter(language, &f->own_splits, &f->second_splits, quarter);
        item *row = add_named_figure(s, words.name.text, words.change.text);
        s->items[s->item_count - 1].tone = words.ink;
        row->look = LOOK_QUIET;
        row->pad_dip.y = 4;
        row->press = on->show_quarter;
        row->value = quarter;
    }
    scene_end(s);
    add_text(s, FONT_SMALL, TONE_PLAIN,
             lead_decided(language, &f->own_splits, &f->second_splits).text);
    scene_end(s);
}

static void describe_figures(const review *v, text_language language, scene *s)
{
    const report *r = &v->found->report;
    const ms_metrics *m = &r->metrics;
    const ms_rule rule = v->playback.record.rule;

    begin_card(s, ITEM_COLUMN)->pad_dip.x = GAP_CARDS;
    add_text(s, FONT_SMALL, TONE_PLAIN,
             name_work(language, m->time_ms, m->measures, ms_clicks_total(m->counter.clicks)).text);
    if (m->phase == MS_WON && v->playback.record.replay.setup == NULL && budget_adjusts(r->size)) {
        const double adjusted_ms =
            budget_adjusted_ms(r->size, m->time_ms, m->measures.bbbv, m->zini.zini);
        add_named_figure(s, TR(language, "On an average board"),
                         seconds_phrase(language, llround(adjusted_ms)).text)
            ->tip = words_adjustment(language, r->size);
    }
    if (m->phase == MS_WON && !budget_adjusts(r->size)) {
        add_text(s, FONT_SMALL, TONE_FAINT, words_adjustment(language, r->size));
    }
    add_named_figure(s, TR(language, "Chance of surviving the guesses"),
                     r->luck < 1 ? text_chance(language, r->luck, r->luck_exact).text
                                 : TR(language, "No guesses"))
        ->tip =
        scene_keep(s, text_pair(text_english, "{0}\n{1}", words_column_tip(language, COLUMN_LUCK),
                                rule >= MS_RULE_FAIR
                                    ? TR(language, "That is as if the rule had moved no mine.")
                                    : "")
                          .text);
    if (!v->playback.record.rule_unknown) {
        add_named_figure(s, words_column(language, COLUMN_RULE),
                         text_capitalise(text_copy(name_rule(language, rule))).text);
    }
    scene_end(s);
}

void review_describe_tabs(const review *v, const review_handlers *on, scene *s)
{
    static const char *const names[REVIEW_TAB_COUNT] = {N_("Moments"), N_IN("tab", "Time"),
                                                        N_("Clicks")};
    const text_language language = app_language(v->base.app);

    begin_tabs(s);
    for (review_tab tab = 0; tab < REVIEW_TAB_COUNT; tab++) {
        add_tab(s, TR(language, names[tab]), tab == v->tab, on->choose_tab, (int)tab);
    }
    scene_end(s);
    scene_begin(s, (item){ITEM_COLUMN, .height = {LEAST_TAB_DIP, 0, 2},
                          .pad_dip = {TAB_PAD_DIP, TAB_PAD_DIP}, .gap_dip = GAP_CONTROLS,
                          .value = 1 + 2 * (int)v->tab + v->lists_all, .scrolls = true});
    s->tab_waits = v->tab == REVIEW_TAB_CLICKS ? !v->clicks.is_in
                                               : v->tab != REVIEW_TAB_MOMENTS && v->found == NULL;
    if (v->tab == REVIEW_TAB_CLICKS) {
        clicks_tab_describe(v, on, s);
    } else if (v->found != NULL && v->tab == REVIEW_TAB_MOMENTS) {
        describe_moments(v, on, s);
    } else if (v->found != NULL) {
        if (v->found->has_second) {
            describe_second_game(v, on, language, s);
        }
        describe_budget(v, language, s);
        describe_figures(v, language, s);
    }
    glossary_describe(v->base.app, glossary_mark(language, s, ROOT_ITEM + 1, s->item_count), s);
    scene_end(s);
}
