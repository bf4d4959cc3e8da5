#include "support/games.h"

#include "library/best_times.h"
#include "library/import_search.h"
#include "os/data_folder.h"

game_window window_first(void)
{
    storage *store = memory_storage_create();
    return (game_window){store, library_open(store)};
}

game_window window_beside(game_window other)
{
    storage *store = memory_storage_share(other.store);
    return (game_window){store, library_open(store)};
}

typedef struct {
    medium *from;
    storage *to;
    phrase place;
} sample_copy;

static void copy_value(void *context, const found_name *found)
{
    sample_copy copy = *(sample_copy *)context;
    stored_value value;

    if (found->is_folder) {
        copy.place = file_path(copy.place.text, found->name);
        assert_ok(copy.from->list_values(copy.from, copy.place.text, copy_value, &copy));
    } else {
        assert_ok(copy.from->get(copy.from, copy.place.text, found->name, &value));
        assert_true(storage_set(copy.to, copy.place.text, found->name, &value));
    }
}

static void copy_file(void *context, const found_name *found)
{
    sample_copy copy = *(sample_copy *)context;
    ms_buffer file = {0};

    copy.place = file_path(copy.place.text, found->name);
    if (!found->is_folder) {
        assert_ok(copy.from->read(copy.from, copy.place.text, 0, MS_MAX_FILE_BYTES, &file));
        memory_storage_put(copy.to, copy.place.text, &file);
    } else if (strcmp(found->name, "values") != 0) {
        assert_ok(copy.from->list_files(copy.from, copy.place.text, copy_file, &copy));
    }
}

game_window window_on_sample(const char *folder)
{
    const game_window w = window_first();
    sample_copy copy = {data_folder_open(folder, NULL), .to = w.store};

    assert_ok(copy.from->list_files(copy.from, "", copy_file, &copy));
    assert_ok(copy.from->list_values(copy.from, "", copy_value, &copy));
    free(copy.from);
    return w;
}

void window_close(game_window w)
{
    library_close(w.lib);
    memory_storage_destroy(w.store);
}

void window_restart(game_window *w)
{
    const game_window next = window_beside(*w);

    memory_storage_kill(w->store);
    window_close(*w);
    *w = next;
}

game_record small_record(uint64_t id)
{
    return (game_record){
        .id = id,
        .rule = MS_RULE_OPENING,
        .dealt = true,
        .start_cell = MS_NO_CELL,
        .replay = {.layout = layout_from_picture(SMALL_BOARD), .stated_time_ms = MS_NO_TIME}};
}

match *small_match(uint64_t id)
{
    game_record record = small_record(id);
    return match_open(&record);
}

void open_cell_at(match *m, int cell, int64_t now_ms)
{
    match_set_paused(m, false, now_ms);
    match_feed(m, ms_event_on_cell(match_play(m)->game.view.size, MS_EVENT_OPEN, cell, 0), now_ms);
}

static void start(match *m)
{
    if (!match_has_started(m)) {
        open_cell_at(m, FIRST_CELL, 0);
    }
}

void win_at(match *m, int64_t now_ms)
{
    start(m);
    open_cell_at(m, SAFE_CELL, now_ms);
    open_cell_at(m, LAST_CELL, now_ms);
    assert_int_equal(match_play(m)->game.phase, MS_WON);
}

void lose_at(match *m, int64_t now_ms)
{
    start(m);
    open_cell_at(m, MINE_CELL, now_ms);
    assert_int_equal(match_play(m)->game.phase, MS_LOST);
}

game_result end_at(game_window w, const match *m, int64_t now_ms)
{
    return library_end_game(w.lib, m, "Zoe", now_ms, (wall_time){NOON_S + now_ms / 1000, 0});
}

game_result play_whole(game_window w, game_record record, bool wins, int32_t time_ms)
{
    match *m = match_open(&record);

    (wins ? win_at : lose_at)(m, time_ms);
    const game_result result = end_at(w, m, time_ms);
    match_close(m);
    return result;
}

repair_summary window_repair(game_window w, survey_depth depth)
{
    survey *s = survey_create(w.lib, depth);
    repair_summary summary = {0};

    assert_ok(survey_run(s, NULL));
    survey_repair(s);
    const finding *findings = survey_findings(s, &summary.count);
    for (int i = 0; i < summary.count; i++) {
        summary.found[findings[i].kind]++;
        summary.lost += findings[i].lost;
    }
    survey_destroy(s);
    library_flush(w.lib);
    return summary;
}

const game_index *index_of(game_window w)
{
    const game_index *index = library_index(w.lib);

    assert_ok(library_index_status(w.lib));
    return index;
}

int kinds_with_times(library *lib)
{
    all_best_times all = {0};

    assert_ok(best_times_of_all(library_index(lib), &all));
    const int count = all.kinds.count;
    best_times_free_all(&all);
    return count;
}

void store_digest(library *lib, uint64_t id, uint32_t ending, digest d)
{
    library_store_digests(lib, &(made_digest){id, ending, d}, 1);
}

void append_to_log(storage *s, const char *path, ms_buffer *bytes)
{
    assert_true(storage_change(
        s, &(file_order){.change = {CHANGE_APPEND, path, NULL, buffer_bytes(bytes), true}}));
    assert_true(storage_wait(s, EVERY_PATH, STORAGE_LONGEST_WAIT_MS));
    ms_buffer_free(bytes);
}

void list_rows(storage *s, const listed_game *rows, int count)
{
    ms_buffer entries = {0};

    for (int i = 0; i < count; i++) {
        listing_write_row(&rows[i], &entries);
    }
    append_to_log(s, HISTORY_PATH, &entries);
}
