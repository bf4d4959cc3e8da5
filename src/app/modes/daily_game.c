#include "app/modes/daily_game.h"

#include "app/core/context.h"
#include "app/modes/daily_start.h"
#include "app/modes/daily_words.h"
#include "app/play/game.h"
#include "app/play/game_scene.h"
#include "app/ui/widgets.h"
#include "training/daily.h"

typedef struct {
    int stage; /* of the game, when the rest was read from the library; 0 before that */
    text_language language;
    daily_result result;
    phrase streak;
    bool day_is_kept;
    bool has_streak;
    bool copied;
} daily_try;

static ms_level level_of(const game *g)
{
    return daily_level_of(match_record(g->match)->day, game_board(g)->view.size);
}

static void update(game *g)
{
    daily_try *d = g->companion_state;
    app *a = g->base.app;
    const int day = match_record(g->match)->day;
    const int stage = 1 + match_has_started(g->match) + 2 * g->ended;

    if (stage == d->stage && d->language == app_language(a)) {
        return;
    }
    /* The first click claims the first try at once, and not with the next regular save. */
    if (!g->ended) {
        library_save(app_library(a), g->match, app_now_ms(a));
    }
    const phrase streak = daily_name_streak(a, day);
    const game_index *index = library_index(app_library(a));
    *d = (daily_try){stage,
                     app_language(a),
                     daily_result_of(index, day, level_of(g)),
                     streak,
                     daily_day_is_kept(index, day),
                     daily_streak(index, day) > 0,
                     false};
    /* Another window has the first try, and this one could show it the way. */
    if (d->result.state == DAILY_UNDER_WAY && d->result.id != match_record(g->match)->id &&
        match_has_started(g->match)) {
        library_note_mines_shown(app_library(a), &game_board(g)->layout);
    }
}

static phrase title(const game *g)
{
    const app *a = g->base.app;

    /* TRANSLATORS: {0} is a date. */
    return SAY(app_language(a), "Daily board {0}",
               app_date(a, match_record(g->match)->day, DATE_SHORT).text);
}

static bool earned_star(const game *g)
{
    const daily_try *d = g->companion_state;

    return d->result.state == DAILY_WON && d->result.id == match_record(g->match)->id;
}

static void judge(const game *g, game_verdict *verdict)
{
    const daily_try *d = g->companion_state;
    const app *a = g->base.app;
    const text_language language = app_language(a);

    if (game_board(g)->phase == MS_WON) {
        verdict->headline =
            earned_star(g) ? daily_name_result(language, d->result) : SAY(language, "Solved!");
        const bool just_late =
            !d->day_is_kept && match_record(g->match)->day == app_local_day(a) - 1;
        verdict->line =
            text_fields(language, title(g).text,
                        just_late ? TR(language, "too late for the streak") : d->streak.text);
        verdict->matters = true;
        verdict->earns_star = earned_star(g);
    } else if (!d->day_is_kept && match_record(g->match)->day == app_local_day(a)) {
        const char *hope = d->has_streak ? N_("You can still keep your streak.")
                                         : N_("You can still start a streak today.");
        verdict->line = text_sentences(language, verdict->line.text, TR(language, hope));
        verdict->matters = true;
    }
}

static void share(activity *self, int unused)
{
    const game *g = (const game *)self;

    (void)unused;
    ((daily_try *)g->companion_state)->copied =
        daily_share(self->app, match_record(g->match)->day, level_of(g));
}

static void try_again(activity *self, int unused)
{
    (void)unused;
    daily_start_again((game *)self);
}

static bool describe_actions(const game *g, scene *s)
{
    const daily_try *d = g->companion_state;
    const app *a = g->base.app;

    if (game_board(g)->phase == MS_WON) {
        add_action(a, s, ACTION_DAILY, ICON_NONE, TR(app_language(a), "Calendar"));
        add_daily_share(a, s, share, 0, d->copied)->folds = true;
    } else {
        add_button(s, TR(app_language(a), "Try again"), try_again, 0);
        game_add_second_action(g, s);
    }
    return true;
}

const companion_kind daily_companion = {.state_size = sizeof(daily_try),
                                        .update = update,
                                        .title = title,
                                        .judge = judge,
                                        .describe_actions = describe_actions};
