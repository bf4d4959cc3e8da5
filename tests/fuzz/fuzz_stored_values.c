/* The list, digests, logs, best times and daily results, on a storage whose every file and value
 * is the input. */
#include "frames.h"
#include "formats/name.h"
#include "library/best_times.h"
#include "library/daily_results.h"
#include "library/digests.h"
#include "library/library.h"
#include "library/named_log.h"
#include "library/storage.h"
#include "library/totals.h"

typedef struct {
    storage verbs;
    ms_bytes bytes;
} input_storage;

static bool get_value(storage *s, const char *key, const char *name, stored_value *value)
{
    const ms_bytes bytes = ((input_storage *)s)->bytes;

    (void)key;
    (void)name;
    value->type = VALUE_BYTES;
    value->size = bytes.size < MAX_VALUE_BYTES ? bytes.size : MAX_VALUE_BYTES;
    memcpy(value->data, bytes.data, value->size);
    return true;
}

static read_result read_file(storage *s, const char *path, size_t offset, size_t limit,
                             ms_buffer *out)
{
    const ms_bytes bytes = ((input_storage *)s)->bytes;

    (void)path;
    (void)limit;
    write_bytes(out, bytes.data + offset, bytes.size - offset);
    return READ_DONE;
}

static void use_list(library *lib)
{
    game_index *index = game_index_open(lib);
    digest_table *table = digests_open(lib);
    game_selection all;
    ms_buffer csv = {0};
    digest found;

    require(game_index_refresh(index) == MS_OK && digests_refresh(table) == MS_OK);
    digests_find(table, &(listed_game){.id = 2, .ending = 1}, &found);
    for (game_column column = 0; column < COLUMN_COUNT; column++) {
        require(selection_make(index, &(game_filter){0}, column, false, &all) == MS_OK);
        require(column > 0 || listing_write_csv(all.games, all.count, ',', &csv) == MS_OK);
        require(totals_of(index, &(game_filter){0}).played == all.count);
        selection_free(&all);
    }
    require(name_is_utf8(buffer_bytes(&csv)));
    ms_buffer_free(&csv);
    digests_close(table);
    game_index_close(index);
}

static void use_all(ms_bytes bytes)
{
    input_storage input = {{.get = get_value, .read = read_file}, bytes};
    library *lib = library_open(&input.verbs);
    ms_buffer pieces = {0};
    best_time t = {0};

    use_list(lib);
    best_time_read(bytes, &t);
    require(t.time_ms >= 0 && name_is_utf8(name_bytes(t.name)));
    require(daily_result_of(lib, 1).state <= DAILY_WON_WITH_HELP);
    require(named_log_read(lib, "any", &pieces) == MS_OK && pieces.size < bytes.size);
    ms_buffer_free(&pieces);
    library_close(lib);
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
