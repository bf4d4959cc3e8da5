#include "app/review/clicks_tab.h"

#include "app/core/services.h"
#include "app/review/click_marks.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"
#include "text/errors.h"

typedef struct {
    task base;
    ms_replay replay;
    bool auto_flags;
    click_review found;
} counting;

static ms_status run(task *t, ms_solver *solver)
{
    counting *c = (counting *)t;

    return click_review_of(solver, &t->cancelled, &c->replay, c->auto_flags, &c->found);
}

static void finish(task *t)
{
    review_clicks *clicks = t->owner;

    clicks->failure = t->status;
    clicks->is_in = t->status == MS_OK;
    clicks->found = ((counting *)t)->found;
    ((counting *)t)->found = (click_review){0};
}

static void release(task *t)
{
    ms_replay_free(&((counting *)t)->replay);
    click_review_free(&((counting *)t)->found);
}

void clicks_tab_prepare(review *v)
{
    static const task_kind kind = {TASK_INSTANT, run, finish, release};

    if (v->clicks.is_in || v->clicks.seeking != NULL || v->clicks.failure != MS_OK) {
        return;
    }
    counting *c = task_create(&kind, sizeof *c, &v->clicks);
    if (c == NULL || ms_replay_copy(&c->replay, &v->playback.record.replay) != MS_OK) {
        task_destroy((task *)c);
        v->clicks.failure = MS_NO_MEMORY;
    } else {
        c->auto_flags = v->playback.record.auto_flags;
        start_task(v->base.app, c, &v->clicks.seeking);
    }
}

void clicks_tab_free(review_clicks *clicks)
{
    task_cancel(&clicks->seeking);
    click_review_free(&clicks->found);
}

static item *add_count(const click_review *r, text_language language, scene *s, const char *name,
                       int clicks, tone ink)
{
    const int most = max_int(1, max_int(max_int(r->clicks, r->hinted), r->plan.count));
    const phrase efficiency = name_efficiency(language, (double)r->bbbv / max_int(1, clicks));
    item *meter = add_marked_meter(
        s, TR(language, name), text_fields(language, text_int(clicks).text, efficiency.text).text,
        (double)clicks / most, -1);

    meter->tone = ink;
    return meter;
}

static void describe_counts(const review *v, const review_handlers *on, text_language language,
                            scene *s)
{
    const click_review *r = &v->clicks.found;
    const char *least =
        r->plan.exact ? N_("Least, knowing the mines") : N_("Best found, knowing the mines");

    begin_card(s, ITEM_COLUMN)->pad_dip.x = GAP_CARDS;
    if (r->won) {
        add_text(s, FONT_STRONG, TONE_PLAIN, TR(language, "Clicks and efficiency"));
        add_count(r, language, s, N_("This game"), r->clicks, TONE_ACCENT);
        if (r->hinted > 0) {
            add_count(r, language, s, N_("By the efficient hint"), r->hinted, TONE_FAINT)->tip =
                TR(language, "It sees only what a player sees. It gets this game's first click, "
                             "and its guesses.");
        }
        add_count(r, language, s, least, r->plan.count, TONE_GOOD);
    } else {
        add_named_figure(s, TR(language, "This game"), text_int(r->clicks).text);
        add_named_figure(s, TR(language, least), text_int(r->plan.count).text);
        add_text(s, FONT_SMALL, TONE_FAINT,
                 TR(language, "That is for a win, so the two do not compare."));
    }
    add_text(s, FONT_SMALL, TONE_FAINT,
             v->playback.record.auto_flags ? TR(language, "Each automatic flag counts as a click.")
                                           : NULL);
    add_button(s, TR(language, "Watch the plan"), on->watch_plan, 0);
    scene_end(s);
}

/* Shows that kind alone, or if it is alone already, all again. */
static void single_out(activity *self, int kind)
{
    review_clicks *clicks = &((review *)self)->clicks;
    const unsigned others = ~(1U << kind);

    clicks->hidden_kinds = clicks->hidden_kinds == others ? 0 : others;
}

static void begin_tight_card(scene *s)
{
    item *card = begin_card(s, ITEM_COLUMN);

    card->pad_dip.x = GAP_CARDS;
    card->gap_dip = 4;
}

static void add_share(scene *s, const char *name, int clicks)
{
    begin_row(s, GAP_CONTROLS)->is_whole = true;
    add_text(s, FONT_STRONG, TONE_PLAIN, name)->width = (extent){0, 0, 1};
    add_text(s, FONT_STRONG, TONE_PLAIN, text_int(clicks).text);
    scene_end(s);
}

static void add_kind(const review *v, waste_kind kind, text_language language, scene *s)
{
    const item_part look = click_mark_look(kind);
    const int clicks = v->clicks.found.waste.clicks[kind];
    const bool alone = v->clicks.hidden_kinds == ~(1U << kind);

    scene_begin(s, (item){ITEM_ROW, LOOK_QUIET, .pad_dip = {0, 4}, .gap_dip = 4,
                          .tip = clicks > 0 ? TR(language, "Show only these") : NULL,
                          .press = clicks > 0 ? single_out : NULL, .value = (int)kind,
                          .toggles = clicks > 0, .ticked = alone, .is_whole = true});
    scene_add(s, (item){ITEM_TEXT, .font = FONT_SMALL, .tone = look.tone, .icon = look.icon});
    add_text(s, FONT_SMALL, TONE_PLAIN, TR(language, look.text))->width = (extent){0, 0, 1};
    add_text(s, FONT_SMALL, TONE_PLAIN, text_int(clicks).text);
    scene_end(s);
}

static void describe_savings(const review *v, text_language language, scene *s)
{
    const click_review *r = &v->clicks.found;

    begin_tight_card(s);
    add_share(s, TR(language, "Could have been saved"), r->in_sight);
    add_text(s, FONT_SMALL, TONE_FAINT, TR(language, "Clicks, by what the board showed"));
    begin_column(s, 0);
    for (waste_kind kind = 0; kind < WASTE_KINDS; kind++) {
        add_kind(v, kind, language, s);
    }
    scene_end(s);
    if (r->other_moves > 0) {
        add_named_figure(s, TR(language, "Better choices of move"), text_int(r->other_moves).text)
            ->tip = TR(language, "The efficient hint saves these on top of the marks.");
    }
    scene_end(s);
    if (r->won) {
        begin_tight_card(s);
        add_share(s, TR(language, r->hinted > 0 ? N_("Saved only by hindsight") : N_("The rest")),
                  r->in_hindsight);
        add_text(s, FONT_SMALL, TONE_FAINT,
                 TR(language,
                    r->hinted > 0
                        ? N_("The plan knows every mine from the start, which no player does.")
                        : N_("The board is too large to tell how much of it takes hindsight.")));
        scene_end(s);
    }
}

void clicks_tab_describe(const review *v, const review_handlers *on, scene *s)
{
    const text_language language = app_language(v->base.app);

    if (!v->clicks.is_in) {
        add_text(s, FONT_BODY, TONE_FAINT,
                 v->clicks.failure != MS_OK ? explain_status(language, v->clicks.failure).text
                                            : TR(language, "Analysing…"));
        return;
    }
    describe_counts(v, on, language, s);
    describe_savings(v, language, s);
}
