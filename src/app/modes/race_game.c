#include "app/modes/race_game.h"

#include "app/core/services.h"
#include "app/modes/race.h"
#include "app/modes/race_page.h"
#include "app/play/game.h"
#include "app/ui/game_words.h"
#include "app/ui/widgets.h"

enum { METER_TICK_MS = 100 };

typedef struct {
    race race;
    int safe_left; /* when the board was last measured */
    bool announced;
} race_state;

void race_game_set_ghost(game *g, const ghost *rival)
{
    ((race_state *)g->companion_state)->race.ghost = *rival;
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
    if (g->ended && !state->announced) {
        announce(g->base.app, race_verdict(&state->race, app_language(g->base.app)).text);
    }
    state->announced = g->ended;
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

    scene_add(s, ZONE_STRIP,
              (item){.kind = ITEM_METER,
                     .text = name,
                     .figure = percent.text,
                     .amount = (float)share,
                     .tone = ink});
}

static void describe_lanes(const game *g, const race *r, scene *s)
{
    const app *a = g->base.app;
    const ms_pace *pace = &r->ghost.pace;
    const bool started = match_has_started(g->match);
    const int32_t lead_ms = ms_pace_lead_ms(pace, r->solved_bbbv, time_of(g));
    phrase lead = started && !g->ended ? race_name_lead(app_language(a), lead_ms) : text_copy("");

    if (r->marks == RACE_MARKS) {
        lead = SAY(app_language(a), "{0} s", text_seconds(time_of(g), 2).text);
    }
    add_lane(a, s, text_fields(app_language(a), TR(app_language(a), "You"), lead.text).text,
             (double)r->solved_bbbv / pace->bbbv, TONE_ACCENT);
    add_lane(a, s, race_name_ghost(r, app_language(a)).text,
             started ? ms_pace_share(pace, time_of(g)) : 0, TONE_FAINT);
}

/* "You won" would be untrue of a board cleared after the ghost. */
static phrase headline(const game *g, tone *ink)
{
    const race *r = race_of(g);

    if (r == NULL) {
        return text_copy("");
    }
    *ink = race_is_won(r) ? TONE_GOOD : TONE_PLAIN;
    return race_verdict(r, app_language(g->base.app));
}

static void describe(const game *g, scene *s)
{
    const app *a = g->base.app;
    const race *r = race_of(g);

    if (r == NULL) {
        return;
    }
    if (game_board(g)->phase == MS_LOST) {
        add_text(s, ZONE_BAR, FONT_SMALL, TONE_PLAIN, race_verdict(r, app_language(a)).text)
            ->below = true;
    }
    if (g->ended) {
        add_button(a, s, ZONE_BAR, ACTION_RACE, ICON_NONE, TR(app_language(a), "Race again"));
        add_pick(s, ZONE_BAR, PICK_COMPANION, TR(app_language(a), "Compare pace"));
    }
    describe_lanes(g, r, s);
}

static void pick(game *g, int value)
{
    (void)value;
    race_page_open(g->base.app, race_of(g));
}

static int due_ms(const game *g)
{
    return race_of(g) != NULL ? METER_TICK_MS - time_of(g) % METER_TICK_MS : NEVER;
}

const companion_kind race_companion = {.state_size = sizeof(race_state),
                                       .update = update,
                                       .title = title,
                                       .headline = headline,
                                       .describe = describe,
                                       .pick = pick,
                                       .due_ms = due_ms};
