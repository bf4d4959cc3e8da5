#include "app/play/price.h"

#include "app/core/dispatch.h"
#include "app/core/services.h"
#include "app/ui/shell.h"
#include "app/ui/widgets.h"
#include "library/index/totals.h"

static bool has_rank_to_lose(const game *g)
{
    return !g->ended && game_board(g)->phase == MS_PLAYING &&
           match_record(g->match)->standing == STANDING_RANKED &&
           (game_mode_of(g)->ranks || game_mode_of(g)->one_try);
}

/* The level's under all rules, as Progress first shows it. */
static int streak_of(const game *g)
{
    const game_filter level = {.groups = 1U << GROUP_RANKED, .size = game_board(g)->view.size};

    return totals_of(library_index(app_library(g->base.app)), &level).streak;
}

static phrase cost(const game *g)
{
    const text_language language = app_language(g->base.app);
    const phrase asked = action_title(&action_table[g->priced], language);

    if (game_mode_of(g)->one_try) {
        /* TRANSLATORS: {0} is a command, such as Hint or Undo. */
        return SAY(language,
                   "{0}? This board then earns no star or time. Your daily streak is safe.",
                   asked.text);
    }
    const phrase streak =
        SAY(language, "Your winning streak of {0} will end.", text_int(g->streak_at_stake).text);
    return text_sentences(
        language,
        SAY(language, "{0}? This game then counts as not won in your records.", asked.text).text,
        g->streak_at_stake > 0 ? streak.text : "");
}

static phrase way_on(const game *g)
{
    const app *a = g->base.app;

    return action_keys(a)->keys[g->priced][0] != 0
               ? SAY(app_language(a), "Press {0} again for yes.",
                     action_key_name(a, g->priced).text)
               : text_copy("");
}

bool price_accepted(game *g, action_id id)
{
    if (g == NULL) {
        return true;
    }
    /* Help that is on its way has been agreed to. */
    if (!has_rank_to_lose(g) || g->priced == id || g->coach.hint_task != NULL ||
        g->coach.odds_task != NULL) {
        price_drop(g);
        return true;
    }
    g->priced = id;
    g->streak_at_stake = streak_of(g);
    announce(g->base.app,
             text_sentences(app_language(g->base.app), cost(g).text, way_on(g).text).text);
    return false;
}

bool price_drop(game *g)
{
    const bool was_open = g->priced != ACTION_NONE;

    g->priced = ACTION_NONE;
    return was_open;
}

static void decline(activity *self, int unused)
{
    (void)unused;
    price_drop((game *)self);
}

bool price_add_words(const game *g, scene *s)
{
    if (g->priced != ACTION_NONE) {
        add_text(s, FONT_SMALL, TONE_WARNING, cost(g).text);
    }
    return g->priced != ACTION_NONE;
}

bool price_add_button(const game *g, scene *s)
{
    const app *a = g->base.app;
    const text_language language = app_language(a);

    if (g->priced != ACTION_NONE) {
        add_action(a, s, g->priced, ICON_NONE,
                   action_with_key(a, g->priced, TR(language, "Yes")).text)
            ->look = LOOK_MAIN;
        add_button(s, TR(language, "No"), decline, 0);
    }
    return g->priced != ACTION_NONE;
}

void price_describe_panel(const game *g, scene *s)
{
    const app *a = g->base.app;
    const text_language language = app_language(a);

    if (g->priced == ACTION_NONE) {
        return;
    }
    begin_panel(a, s, action_title(&action_table[g->priced], language).text, ACTION_NONE);
    add_text(s, panel_font(s), TONE_PLAIN, cost(g).text);
    begin_panel_buttons(s);
    add_space(s);
    price_add_button(g, s);
    end_panel(s);
}

phrase price_paid(const game *g)
{
    const char *why = match_record(g->match)->standing == STANDING_ASSISTED
                          ? N_("With help, this game cannot count as a win.")
                          : N_("With its mines shown, this game cannot count as a win.");

    return SAY(app_language(g->base.app),
               game_mode_of(g)->one_try ? N_("This try now earns no star or time.") : why);
}

const char *price_label(const game *g)
{
    const char *other =
        match_record(g->match)->lost_rank ? N_("counts as not won") : N_("not counted");
    const char *words = game_mode_of(g)->one_try ? N_("no star for this try") : other;

    return match_record(g->match)->standing != STANDING_RANKED
               ? TR(app_language(g->base.app), words)
               : "";
}
