#include "support/real_players.h"

#include "support/boards.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    void (*visit)(const real_player *player, void *context);
    void *context;
    int count;
} visiting;

static void take_game(const char *folder, const char *name, void *context)
{
    real_player *player = context;
    ms_document game = load_whole(folder, name);
    const int place = (name[0] - '0') * 10 + name[1] - '0' - 1;

    assert_between(place, 0, MOST_GAMES_OF_A_PLAYER - 1);
    assert_ok(ms_replay_copy(&player->games[place], &game.replay));
    ms_document_free(&game);
}

static void take_player(const char *folder, const char *name, void *context)
{
    visiting *v = context;
    real_player player = {.name = name};
    char own_folder[64];

    (void)folder;
    if (strchr(name, '.') == NULL) {
        snprintf(own_folder, sizeof own_folder, "players/%s", name);
        player.count = for_each_shared(own_folder, ".rawvf", take_game, &player);
        v->visit(&player, v->context);
        v->count++;
    }
    for (int i = 0; i < player.count; i++) {
        ms_replay_free(&player.games[i]);
    }
}

int for_each_real_player(void (*visit)(const real_player *player, void *context), void *context)
{
    visiting v = {visit, context, 0};

    for_each_shared("players", "", take_player, &v);
    return v.count;
}

static void plant_delay(ms_solver *solver, ms_replay *game, time_part part, int32_t delay_ms)
{
    report r;
    int moves = 0;

    assert_ok(report_of(solver, game, MS_RULE_SAFE, &r));
    for (int i = 1; i < r.move_count; i++) {
        moves += part == PART_BASE || r.moves[i].part == part;
    }
    for (int i = 1; i < r.move_count && moves > 0; i++) {
        const int32_t more_ms = part == PART_BASE || r.moves[i].part == part ? delay_ms / moves : 0;
        for (int k = r.moves[i].event_index; k < game->event_count && more_ms > 0; k++) {
            game->events[k].time_ms += more_ms;
        }
    }
    game->stated_time_ms = MS_NO_TIME;
    report_free(&r);
}

void add_delayed_win(ms_solver *solver, const ms_replay *game, time_part part, int32_t delay_ms,
                     form_games *games)
{
    ms_replay copy;
    ms_measures measures;
    digest d;

    assert_ok(ms_replay_copy(&copy, game));
    if (delay_ms > 0) {
        plant_delay(solver, &copy, part, delay_ms);
    }
    assert_ok(digest_of(solver, &copy, MS_RULE_SAFE, &d));
    assert_ok(ms_measure(&copy.layout, NULL, &measures));
    form_add_game(games,
                  &(listed_game){.size = copy.layout.size,
                                 .time_ms = d.time_ms,
                                 .bbbv = (uint16_t)measures.bbbv},
                  &d);
    ms_replay_free(&copy);
}

advice advice_on_expert(const form_games *games)
{
    return advice_of(ms_level_size(MS_EXPERT), games);
}
