#include "app/play/suggestion.h"

#include "app/core/services.h"
#include "app/ui/widgets.h"

enum { CLOSE_BUTTON_DIP = 40 };

static bool has_suggestion(const game *g)
{
    const app *a = g->base.app;
    const next_step step = app_next_step(a);
    const bool is_here =
        step.kind == NEXT_GAME ||
        (step.kind == NEXT_LEVEL && step.level == ms_level_of(game_board(g)->view.size));

    return app_setting(a, SETTING_SUGGESTIONS) && step.kind != NEXT_UNKNOWN && !is_here &&
           !step.is_unwelcome;
}

/* The same before a game and after it, so that it is news only once. */
static phrase plain_title(const app *a)
{
    const text_language language = app_language(a);

    return app_next_step(a).kind == NEXT_FIRST_STEPS
               ? text_sentences(language, TR(language, "New here?"), TR(language, "Learn to play"))
               : next_step_title(language, app_next_step(a));
}

static phrase title_of(const game *g)
{
    const app *a = g->base.app;
    const text_language language = app_language(a);

    /* Under a loss, a plain "Lesson" would be taken for the lesson of that loss. */
    if (g->ended && app_next_step(a).kind == NEXT_LESSON) {
        return SAY(language, "Next lesson: {0}",
                   lesson_title(language, lesson_at(app_next_step(a).lesson)));
    }
    return plain_title(a);
}

static item *add_link(const game *g, scene *s)
{
    const app *a = g->base.app;
    const phrase title = title_of(g);
    const phrase reason = next_step_reason(app_language(a), app_next_step(a));

    s->news = scene_keep(s, plain_title(a).text);
    return scene_add(s, (item){ITEM_BUTTON, LOOK_LINK, .text = title.text, .tip = reason.text,
                               .font = FONT_SMALL, .action = ACTION_NEXT_STEP});
}

static void turn_off(activity *self, int unused)
{
    (void)unused;
    settings_set(app_change_settings(self->app), SETTING_SUGGESTIONS, 0);
    remark(self->app, TR(app_language(self->app), "Suggestions are off. Settings turns them on."));
}

static void add_offer_of_first_steps(const app *a, scene *s)
{
    add_text(s, FONT_BODY, TONE_PLAIN, TR(app_language(a), "New here?"));
    add_action(a, s, ACTION_FIRST_STEPS, ICON_NONE, TR(app_language(a), "Learn to play"))->look =
        LOOK_LINK;
    add_space(s);
    item *decline = add_action(a, s, ACTION_DECLINE_FIRST_STEPS, ICON_CLOSE, NULL);
    decline->text = decline->tip = TR(app_language(a), "No, thanks");
}

/* Takes the text's height from the room, if it fits. */
static bool fits(const app *a, const char *text, int width_dip, int *room_dip)
{
    *room_dip -= text_height_dip(a, FONT_SMALL, text, width_dip);
    return *room_dip >= 0;
}

bool suggestion_add_before_game(const game *g, scene *s, const char *line)
{
    const app *a = g->base.app;
    const int width_dip = STRIP_WORDS_WIDTH_DIP - CLOSE_BUTTON_DIP;
    int room_dip = STRIP_WORDS_HEIGHT_DIP;

    if (!has_suggestion(g)) {
        return false;
    }
    begin_row(s, GAP_CONTROLS);
    if (app_next_step(a).kind == NEXT_FIRST_STEPS) {
        s->news = scene_keep(s, plain_title(a).text);
        add_offer_of_first_steps(a, s);
    } else {
        const phrase reason = next_step_reason(app_language(a), app_next_step(a));
        begin_column(s, 0)->width = (extent){1, 0, 1};
        item *link = add_link(g, s);
        if (fits(a, link->text, width_dip, &room_dip) &&
            fits(a, reason.text, width_dip, &room_dip)) {
            add_text(s, FONT_SMALL, TONE_FAINT, reason.text);
            link->tip = NULL;
        }
        add_text(s, FONT_SMALL, TONE_FAINT, fits(a, line, width_dip, &room_dip) ? line : NULL);
        scene_end(s);
        add_icon_button(s, ICON_CLOSE, TR(app_language(a), "Turn suggestions off"), turn_off, 0);
    }
    scene_end(s);
    return true;
}

void suggestion_add_after_game(const game *g, scene *s, int used_dip)
{
    const app *a = g->base.app;
    int room_dip = STRIP_WORDS_HEIGHT_DIP - used_dip;

    /* An open proof leads to a lesson of its own. */
    if (has_suggestion(g) && !g->coach.told.open &&
        fits(a, title_of(g).text, STRIP_WORDS_WIDTH_DIP, &room_dip)) {
        add_link(g, s);
    }
}
