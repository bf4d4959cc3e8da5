#include "app/modes/daily_game.h"

#include "app/core/context.h"
#include "app/modes/daily_words.h"
#include "app/play/game.h"
#include "app/play/game_scene.h"
#include "app/ui/widgets.h"

typedef struct {
    int stage; /* of the game, when the rest was read from the library; 0 before that */
    text_language language;
    daily_result first;
    phrase streak;
    bool copied;
} daily_attempt;

static void update(game *g)
{
    daily_attempt *d = g->companion_state;
    app *a = g->base.app;
    const int day = match_record(g->match)->day;
    const int stage = 1 + match_has_started(g->match) + 2 * g->ended;

    if (stage == d->stage && d->language == app_language(a)) {
        return;
    }
    /* The first click claims the day at once, and not with the next regular save. */
    if (!g->ended) {
        library_save(app_library(a), g->match, app_now_ms(a));
    }
    *d =
        (daily_attempt){stage, app_language(a), daily_result_of(library_index(app_library(a)), day),
                        daily_name_streak(a, day), false};
    /* Another window has the attempt that counts, and this one could show it the way. */
    if (d->first.state == DAILY_UNDER_WAY && d->first.id != match_record(g->match)->id &&
        match_has_started(g->match)) {
        library_note_mines_shown(app_library(a), &game_board(g)->layout);
    }
}

static bool counts(const game *g)
{
    const daily_attempt *d = g->companion_state;
    const game_record *record = match_record(g->match);

    return d->first.state == DAILY_UNTRIED || (d->first.id == record->id && !record->end_stands);
}

static phrase title(const game *g)
{
    const app *a = g->base.app;
    const phrase date = app_date(a, match_record(g->match)->day, DATE_SHORT);

    /* TRANSLATORS: {0} is a date. */
    return SAY(app_language(a), counts(g) ? N_("Daily board {0}") : N_("Practice for {0}"),
               date.text);
}

static void judge(const game *g, game_verdict *verdict)
{
    const daily_attempt *d = g->companion_state;
    const text_language language = app_language(g->base.app);
    const phrase result = daily_name_result(language, d->first);

    if (game_board(g)->phase == MS_WON) {
        const phrase more = d->first.state == DAILY_WON ? d->streak : result;
        verdict->line = text_fields(
            language, title(g).text,
            counts(g) ? more.text : SAY(language, "First attempt: {0}", result.text).text);
        verdict->matters = true;
    }
}

static void share(activity *self, int unused)
{
    const game *g = (const game *)self;

    (void)unused;
    ((daily_attempt *)g->companion_state)->copied =
        daily_share(self->app, match_record(g->match)->day);
}

static bool describe_actions(const game *g, scene *s)
{
    const app *a = g->base.app;

    add_action(a, s, ACTION_DAILY, ICON_NONE, TR(app_language(a), "Calendar"));
    if (counts(g) && game_board(g)->phase == MS_WON) {
        add_daily_share(a, s, share, ((const daily_attempt *)g->companion_state)->copied)->folds =
            true;
    } else {
        game_add_second_action(g, s);
    }
    return true;
}

const companion_kind daily_companion = {.state_size = sizeof(daily_attempt),
                                        .update = update,
                                        .title = title,
                                        .judge = judge,
                                        .describe_actions = describe_actions};
