/* The state of the activity in which a game is played, which its parts share. */
#ifndef APP_GAME_H
#define APP_GAME_H

#include "app/coach/coach.h"
#include "app/coach/counters.h"
#include "app/core/context.h"

typedef struct game game;

/* What the strip says of a game that is over. */
typedef struct {
    phrase headline;
    tone ink;
    phrase line;
    bool matters; /* the line is news, which figures must not displace */
    bool earns_star;
    bool beats_a_time;
} game_verdict;

/* What a game of some origin adds to the plain one, such as a ghost to race. Any function may be
 * NULL. */
typedef struct {
    size_t state_size; /* of the game's `companion_state`, which starts zeroed */
    void (*update)(game *g);
    /* A name for the strip, in place of the level's. */
    phrase (*title)(const game *g);
    /* Changes the verdict of a game that is over. */
    void (*judge)(const game *g, game_verdict *verdict);
    /* Adds what lies above the strip's words, and returns its height in dips. */
    int (*describe_lanes)(const game *g, scene *s);
    /* Adds the main action after the game, and a second; or returns false for the usual two. */
    bool (*describe_actions)(const game *g, scene *s);
    int (*due_ms)(const game *g);
    void (*release)(game *g);
} companion_kind;

/* Never NULL. The modes define it, so that play need not know them. */
const companion_kind *companion_of(game_origin origin);

struct game {
    activity base;
    match *match;
    coach coach;
    counters counters;
    bool unsaved;
    int64_t saved_at_ms;
    bool paused_by_cover;
    bool rank_news; /* it lost its rank while it was covered */

    action_id priced; /* the player has been told what it would cost; or ACTION_NONE */
    int streak_at_stake;

    task *deal;
    ms_event held_event; /* the first click, while its board is being dealt */
    int64_t dealing_since_ms;
    bool no_board; /* none was found */

    bool ended; /* and the library knows */
    game_result result;
    double best_efficiency; /* before a win that counted clicks and sets records; else negative */
    bool naming;            /* the field for a name shows, and has the keys */
    char name[MS_NAME_BYTES];

    const companion_kind *companion; /* never NULL */
    void *companion_state;
};

static inline const ms_game *game_board(const game *g)
{
    return &match_play(g->match)->game;
}

static inline const game_mode *game_mode_of(const game *g)
{
    return mode_of(match_record(g->match)->origin);
}

/* A game with a verdict of its own is played for time. */
static inline bool game_counts_clicks(const game *g)
{
    return app_setting(g->base.app, SETTING_COUNT_CLICKS) && g->companion->judge == NULL;
}

/* Whether the board takes input: the game is not over, paused or being dealt. */
static inline bool game_takes_moves(const game *g)
{
    return !match_is_paused(g->match) && game_board(g)->phase < MS_WON && g->deal == NULL;
}

#endif
