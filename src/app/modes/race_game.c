#include "app/modes/race_game.h"

#include "app/core/context.h"
#include "app/modes/race.h"
#include "app/modes/race_page.h"
#include "app/play/game.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

enum { METER_TICK_MS = 100, LANE_DIP = 26, LANES_DIP = 64 };

typedef struct {
    race race;
    int safe_left; /* when the board was last measured */
} race_state;

void race_game_set_ghost(game *g, const ghost *rival)
{
    race_begin(&((race_state *)g->companion_state)->race, rival);
}

const race *race_of(const game *g)
{
    const race_state *state =
        g != NULL && g->companion == &race_companion ? g->companion_state : NULL;
    return state != NULL && race_has_ghost(&state->race) ? &state->race : NULL;
}

static int32_t time_of(const game *g)
{
    return match_time_ms(g->match, app_now_ms(g->base.app));
}

static void update(game *g)
{
    race_state *state = g->companion_state;
    const ms_game *board = game_board(g);
    ms_measures measures;

    if (race_of(g) == NULL) {
        return;
    }
    if (state->safe_left != board->safe_left &&
        ms_measure(&board->layout, &board->view, &measures) == MS_OK) {
        state->safe_left = board->safe_left;
        race_note(&state->race, measures.solved_bbbv, time_of(g));
    }
}

static phrase title(const game *g)
{
    const text_language language = app_language(g->base.app);

    return race_of(g) != NULL ? text_copy(TR(language, "Race"))
                              : name_size(language, game_board(g)->view.size);
}

static void add_lane(const app *a, scene *s, const char *name, double share, tone ink)
{
    const phrase percent = SAY(app_language(a), "{0}%", text_int(text_whole_percent(share)).text);

    scene_add(s, (item){ITEM_METER, .height = fixed(LANE_DIP), .text = name, .detail = percent.text,
                        .amount = (float)share, .tone = ink});
}

static int describe_lanes(const game *g, scene *s)
{
    const app *a = g->base.app;
    const race *r = race_of(g);

    if (r == NULL) {
        return 0;
    }
    const ms_pace *pace = &r->ghost.pace;
    const bool started = match_has_started(g->match);
    const int32_t lead_ms = ms_pace_lead_ms(pace, r->solved_bbbv, time_of(g));
    phrase lead = started && !g->ended ? race_name_lead(app_language(a), lead_ms) : text_copy("");

    if (race_is_finished(r)) {
        lead = SAY(app_language(a), "{0} s", text_seconds(time_of(g), 2).text);
    }
    add_lane(a, s, text_fields(app_language(a), TR(app_language(a), "You"), lead.text).text,
             (double)r->solved_bbbv / pace->bbbv, TONE_ACCENT);
    add_lane(a, s, race_name_ghost(r, app_language(a)).text,
             started ? ms_pace_share(pace, time_of(g)) : 0, TONE_FAINT);
    return LANES_DIP;
}

/* "You won" would be untrue of a board cleared after the ghost. */
static void judge(const game *g, game_verdict *verdict)
{
    const race *r = race_of(g);

    if (r != NULL && game_board(g)->phase == MS_WON) {
        *verdict = (game_verdict){race_verdict(r, app_language(g->base.app)),
                                  .ink = race_is_won(r) ? TONE_GOOD : TONE_PLAIN};
    } else if (r != NULL) {
        verdict->line = race_verdict(r, app_language(g->base.app));
    }
}

static void compare(activity *self, int unused)
{
    (void)unused;
    race_page_open(self->app, race_of((const game *)self));
}

static bool describe_actions(const game *g, scene *s)
{
    const app *a = g->base.app;

    if (race_of(g) != NULL) {
        add_action(a, s, ACTION_RACE, ICON_NONE, TR(app_language(a), "Race again"));
        item *pace = add_button(s, TR(app_language(a), "Compare pace"), compare, 0);
        pace->tip = pace->text;
        pace->icon = ICON_CHART;
        pace->folds = true;
    }
    return race_of(g) != NULL;
}

static int due_ms(const game *g)
{
    return race_of(g) != NULL ? METER_TICK_MS - time_of(g) % METER_TICK_MS : NEVER;
}

const companion_kind race_companion = {.state_size = sizeof(race_state),
                                       .update = update,
                                       .title = title,
                                       .judge = judge,
                                       .describe_lanes = describe_lanes,
                                       .describe_actions = describe_actions,
                                       .due_ms = due_ms};
