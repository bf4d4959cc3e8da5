#include "support/graded_waits.h"

#include "analysis/report.h"
#include "support/boards.h"
#include "support/real_players.h"

/* The last counts every longer wait too. */
enum { LONGEST_MS = 5000 };

typedef struct {
    ms_solver *solver;
    graded_waits *out;
    int by_ms[GRADE_COUNT][LONGEST_MS + 1];
} tally;

static void add_game(tally *t, const ms_replay *game)
{
    report r;

    assert_ok(report_of(t->solver, game, MS_RULE_SAFE, &r));
    for (const report_move *m = r.moves; m < r.moves + r.move_count; m++) {
        if (m->kind == PLAYED_SEEN) {
            const ladder_grade grade = ladder_grade_of_proof(m->pattern, 0);
            t->by_ms[grade][m->wait_ms < LONGEST_MS ? m->wait_ms : LONGEST_MS]++;
            t->out->counts[grade]++;
        }
    }
    t->out->games++;
    report_free(&r);
}

static void add_player(const real_player *player, void *context)
{
    for (int i = 0; i < player->count; i++) {
        add_game(context, &player->games[i]);
    }
}

bool graded_waits_of_players(ms_solver *solver, graded_waits *waits)
{
    static tally t;

    memset(&t, 0, sizeof t);
    t.solver = solver;
    t.out = waits;
    *waits = (graded_waits){0};
    for_each_real_player(add_player, &t);
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        for (int below = 0, ms = 0; 2 * below < waits->counts[grade];
             below += t.by_ms[grade][ms++]) {
            waits->median_ms[grade] = ms;
        }
    }
    return waits->games > 0;
}
