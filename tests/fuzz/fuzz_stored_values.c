/* The list, facts, digests, training, replays, best times and daily results, through a survey and
 * its repair. */
#include "flat_medium.h"
#include "formats/name.h"
#include "frames.h"
#include "library/best_times.h"
#include "library/care/survey.h"
#include "library/daily_results.h"
#include "library/index/totals.h"
#include "library/players.h"

static void use_index(const game_index *index)
{
    game_selection all;
    all_best_times times = {0};
    ms_buffer csv = {0};
    digest found;

    game_index_digest(index, &(listed_game){.id = 2, .ending = 1}, &found);
    for (game_column column = 0; column < COLUMN_COUNT; column++) {
        require(selection_make(index, &(game_filter){0}, column, false, &all) == MS_OK);
        require(column > 0 || selection_write_csv(index, &all, ',', &csv) == MS_OK);
        require(totals_of(index, &(game_filter){0}).played == all.count);
        selection_free(&all);
    }
    require(name_is_utf8(buffer_bytes(&csv)));
    for (ms_level level = MS_BEGINNER; level <= MS_EXPERT; level++) {
        const daily_result daily = daily_result_of(index, 20810, level);
        require(daily.state <= DAILY_WON_WITH_HELP && (daily.state != DAILY_WON || daily.solved));
    }
    require(!daily_day_is_kept(index, 20810) || daily_streak(index, 20810) > 0);
    (void)daily_longest_streak(index);
    require(best_times_of_all(index, &times) == MS_OK);
    (void)players_need_asking(index);
    best_times_free_all(&times);
    ms_buffer_free(&csv);
}

static size_t training_bytes(library *lib)
{
    ms_buffer pieces = {0};

    require(library_read_training(lib, &pieces) == MS_OK);
    const size_t size = pieces.size;
    ms_buffer_free(&pieces);
    return size;
}

static void use_all(ms_bytes bytes)
{
    flat_medium input;
    storage *s = flat_storage(&input, bytes);
    library *lib = library_open(s);
    best_time t = {0};

    use_index(library_index(lib));
    /* The input serves as the list and as the training log, and a frame of the one can lie inside a
     * frame of the other. */
    const size_t trained = training_bytes(lib);
    require(trained < 2 * bytes.size);
    survey *look = survey_create(lib, SURVEY_THOROUGH);
    require(survey_run(look, NULL) == MS_OK && survey_repair(look));
    survey_destroy(look);
    use_index(library_index(lib));
    best_time_read(bytes, &t);
    require(t.time_ms >= 0 && name_is_utf8(name_bytes(t.name)));
    require(training_bytes(lib) == trained);
    require(library_flush(lib));
    library_close(lib);
    storage_close(s);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ms_buffer sealed = reseal_frames(data, size);

    if (sealed.size > 0) {
        use_all((ms_bytes){data, size});
        use_all(buffer_bytes(&sealed));
    }
    ms_buffer_free(&sealed);
    return 0;
}
