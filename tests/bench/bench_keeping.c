/* Fills a data folder for report.py to repair, back up and launch with: bench_keeping FOLDER GAMES.
 * The games are Arbiter's, over and over, and without them made-up wins on every level. */
#include "library/best_times.h"
#include "library/replays.h"
#include "library/state.h"
#include "os/data_folder.h"
#include "support/imports.h"
#include "support/made_up_games.h"

enum { MOST_ORIGINALS = 64, BATCH = 256 };

static prepared_game originals[MOST_ORIGINALS];
static int original_count;
static bool (*change_for_real)(medium *m, const file_change *change, phrase *cause);

static bool change_without_flushing(medium *m, const file_change *change, phrase *cause)
{
    file_change quick = *change;

    quick.unflushed = true;
    return change_for_real(m, &quick, cause);
}

static void take_original(const char *folder, const char *name, void *context)
{
    (void)context;
    assert_true(original_count < MOST_ORIGINALS);
    originals[original_count++] = prepare_bytes(read_whole(folder, name), MS_FORMAT_AVF);
}

static void make_up_originals(ms_random *random)
{
    for (; original_count < MOST_ORIGINALS; original_count++) {
        ms_document game = {
            MS_DOCUMENT_REPLAY,
            made_up_win(random, ms_level_size((ms_level)(original_count % MS_CUSTOM))),
            .start_cell = MS_NO_CELL};
        ms_buffer file = {0};
        assert_ok(ms_document_write(&game, MS_FORMAT_EVF, &file));
        originals[original_count] = prepare_bytes(file, MS_FORMAT_EVF);
        ms_document_free(&game);
    }
}

int main(int count, char **words)
{
    ms_random random = ms_random_from_seed(1);
    ms_buffer entries = {0};

    assert_int_equal(count, 3);
    storage *store = data_folder_open_storage(words[1], NULL);
    library *lib = library_open(store);
    change_for_real = storage_medium(store)->change;
    storage_medium(store)->change = change_without_flushing;
    if (for_each_shared("arbiter", ".avf", take_original, NULL) == 0) {
        make_up_originals(&random);
    }
    for (long i = 0, games = strtol(words[2], NULL, 10); i < games; i++) {
        const prepared_game *game = &originals[i % original_count];
        listed_game row = game->row;
        row.identity = row.board = row.id = ms_random_next(&random);
        row.origin = ORIGIN_DEALT;
        row.player = "Alexander";
        row.ended_at_s = 1700000000 + i * 300;
        row.turn = row.ended_at_s * 1000;
        replays_commit(store, NULL, row, buffer_bytes(&game->file), WORTH_KEEPING, &entries);
        library_store_digests(lib, &(made_digest){row.id, row.ending, game->summary}, 1);
        if (i % BATCH == 0 || i == games - 1) {
            ledger_add_derived(&lib->ledger, store, LOG_LIST, &entries);
            assert_true(library_flush(lib));
        }
    }
    best_times_store_all(lib);
    library_close(lib);
    data_folder_close_storage(store);
    return 0;
}
