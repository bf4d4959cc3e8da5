/* Times what importing a game costs, and ZiNi on the largest board. Prints a name and a value per
 * line: milliseconds of CPU, bytes or a share. */
#include "analysis/digest.h"
#include "bench/clock.h"
#include "formats/packed_events.h"
#include "minesweeper/metrics.h"
#include "minesweeper/verdict.h"
#include "support/boards.h"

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
    assert_ok(digest_of(t->solver, &game.replay, &d));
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

int main(void)
{
    totals t = {.solver = ms_solver_create(NULL)};
    int games = 0;

    time_zini();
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
    }
    ms_solver_destroy(t.solver);
    return 0;
}
