/* Times what importing a game costs, and ZiNi on the largest board. Prints a name and a value per
 * line: milliseconds of CPU, bytes or a share. */
#include "analysis/profile.h"
#include "bench/clock.h"
#include "formats/packed_events.h"
#include "minesweeper/metrics.h"
#include "minesweeper/verdict.h"
#include "support/made_up_games.h"

#include <stdio.h>

enum { ROUNDS = 5, HEADER_BYTES = 60 };

typedef struct {
    ms_solver *solver;
    double import_ms;
    double review_ms;
    size_t file_bytes;
    size_t packed_bytes;
    double worst_share;
    size_t largest_digest;
    digest largest;
} totals;

static void import_game(const char *folder, const char *name, void *context)
{
    totals *t = context;
    ms_buffer packed = {0};
    ms_buffer summary = {0};
    ms_review review;
    digest d;

    const double start = cpu_ms();
    ms_document game = load_whole(folder, name);
    assert_ok(digest_of(t->solver, &game.replay, MS_RULE_SAFE, &d));
    digest_write(&d, &summary);
    write_mine_bitmap(&packed, &game.replay.layout);
    packed_events_write(game.replay.events, game.replay.event_count, &packed);
    const double imported = cpu_ms();
    assert_ok(ms_review_game(t->solver, &game.replay, &review));
    t->review_ms += cpu_ms() - imported;
    t->import_ms += imported - start;

    ms_buffer file = read_whole(folder, name);
    const double share = (double)(packed.size + HEADER_BYTES) / (double)file.size;
    t->file_bytes += file.size;
    t->packed_bytes += packed.size + HEADER_BYTES;
    t->worst_share = share > t->worst_share ? share : t->worst_share;
    t->largest = summary.size > t->largest_digest ? d : t->largest;
    t->largest_digest = summary.size > t->largest_digest ? summary.size : t->largest_digest;
    ms_review_free(&review);
    ms_document_free(&game);
    ms_buffer_free(&file);
    ms_buffer_free(&packed);
    ms_buffer_free(&summary);
}

static void time_zini(void)
{
    ms_random random = ms_random_from_seed(1);
    ms_layout layout;
    ms_zini zini;

    assert_ok(ms_layout_init(&layout, (ms_size){255, 255, 13400}));
    ms_layout_deal(&layout, MS_RULE_SAFE, 0, &random);
    const double start = cpu_ms();
    for (int i = 0; i < ROUNDS; i++) {
        assert_ok(ms_zini_of(&layout, NULL, &zini));
    }
    printf("zini-255x255\t%f\n", (cpu_ms() - start) / ROUNDS);
    ms_layout_free(&layout);
}

static void time_profile(const digest *typical)
{
    enum { GAMES = 100000 };
    static digest games[GAMES];
    static const digest *chosen[GAMES];
    profile p;

    for (int i = 0; i < GAMES; i++) {
        games[i] = *typical;
        chosen[i] = &games[i];
    }
    const double start = cpu_ms();
    assert_ok(profile_of(chosen, GAMES, &p));
    printf("profile-100000\t%f\n", cpu_ms() - start);
}

/* A huge board, played for as long as the solver finds safe cells. */
static void time_largest_report(ms_solver *solver)
{
    static int safe[MS_MAX_SIDE * MS_MAX_SIDE];
    ms_random random = ms_random_from_seed(1);
    ms_replay game;
    ms_play play;
    digest d;

    assert_ok(ms_replay_init(&game, (ms_size){255, 255, 10000}));
    ms_layout_deal(&game.layout, MS_RULE_OPENING, 0, &random);
    assert_ok(ms_replay_begin(&game, &play));
    for (int count = 1; count > 0 && play.game.phase < MS_WON;) {
        for (int i = 0; i < count; i++) {
            made_up_event(&game, game.event_count * 200, MS_EVENT_OPEN, safe[i]);
            ms_play_feed(&play, game.events[game.event_count - 1]);
        }
        assert_ok(ms_find_safe(solver, &play.game.view, safe, &count));
    }
    const double start = cpu_ms();
    assert_ok(digest_of(solver, &game, MS_RULE_SAFE, &d));
    printf("digest-255x255\t%f\n", cpu_ms() - start);
    printf("digest-255x255-moves\t%d\n", d.effective_clicks);
    ms_game_free(&play.game);
    ms_replay_free(&game);
}

int main(void)
{
    totals t = {.solver = ms_solver_create(NULL)};
    int games = 0;

    time_zini();
    time_largest_report(t.solver);
    for (int i = 0; i < ROUNDS; i++) {
        games += for_each_shared("arbiter", ".avf", import_game, &t);
    }
    if (games == 0) {
        fputs("skipped the imports: MINESWEEPER_SHARED is not set\n", stderr);
    } else {
        printf("import-game\t%f\n", t.import_ms / games);
        printf("import-game-review\t%f\n", t.review_ms / games);
        printf("packed-share\t%f\n", (double)t.packed_bytes / (double)t.file_bytes);
        printf("packed-share-worst\t%f\n", t.worst_share);
        printf("digest-bytes-most\t%d\n", (int)t.largest_digest);
        printf("digest-bytes-in-memory\t%d\n", (int)sizeof(digest));
        time_profile(&t.largest);
    }
    ms_solver_destroy(t.solver);
    return 0;
}
