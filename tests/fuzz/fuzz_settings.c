/* Stored settings and the view of the Games page; and names of code pages, dates and a set's games.
 */
#include "app/core/state.h"
#include "app/records/browser_filters.h"
#include "flat_medium.h"
#include "formats/calendar.h"
#include "formats/code_page.h"
#include "formats/name.h"
#include "library/file_reader.h"
#include "library/storage/values.h"

static ms_status get_text(medium *m, const char *key, const char *name, stored_value *value)
{
    flat_get(m, key, name, value);
    value->type = VALUE_TEXT;
    return MS_OK;
}

static ms_status get_any_type(medium *m, const char *key, const char *name, stored_value *value)
{
    reader in = {.bytes = ((flat_medium *)m)->bytes};

    (void)key, (void)name;
    in.bytes.size = in.bytes.size <= MAX_VALUE_BYTES ? in.bytes.size : MAX_VALUE_BYTES + 1;
    value_read(&in, value);
    return MS_OK;
}

static wall_time wall_clock(void *context)
{
    (void)context;
    return (wall_time){.unix_s = 1800000000};
}

static void check_view(library *lib)
{
    static app a = {.host.wall_clock = wall_clock, .language = text_english};
    found_player players[] = {{.name = "Zoe"}, {.name = ""}};
    browser_view view = {&a, 1700000000, .players = {players, 2, 2}};
    uint64_t ids[MAX_STORED_SELECTION];

    a.library = lib;
    const int count = browser_load_view(&view, ids);
    require(view.column < COLUMN_COUNT && view.columns >> COLUMN_COUNT == 0);
    for (browser_filter f = 0; f < FILTER_COUNT; f++) {
        require(view.choices[f] >= 0 && view.choices[f] < browser_choice_count(&view, f));
        require(browser_choice_name(&view, f, view.choices[f]).text[0] != '\0');
    }
    require(browser_bbbv(&view, 0) >= 0 && browser_bbbv(&view, 1) >= 0);
    const game_filter filter = browser_filter_of(&view);
    require(filter.player == NULL || name_is_utf8(name_bytes(filter.player)));
    browser_store_view(&view, ids, count);
}

static void check_stored(ms_bytes bytes, bool as_text)
{
    flat_medium input;
    storage *s = flat_storage(&input, bytes);
    settings loaded;

    input.verbs.get = as_text ? get_text : get_any_type;
    library *lib = library_open(s);
    settings_load(&loaded, lib);
    require(ms_size_check(settings_unpack_size(loaded.values[SETTING_BOARD])) == MS_OK);
    require(name_is_utf8(name_bytes(loaded.name)) && text_language_for(loaded.language) != NULL);
    check_view(lib);
    library_close(lib);
    storage_close(s);
}

static ms_status read_nothing(const char *path, size_t limit, ms_buffer *out, phrase *cause)
{
    (void)path, (void)limit, (void)out, (void)cause;
    return MS_OK;
}

static void check_typed(const char *text)
{
    const file_place place = {&(player_files){.read = read_nothing}, .language = text_english};
    const int code_page = code_page_of_name(text);
    file_reader file = {0};
    phrase problem;
    int day = 0;

    require(code_page == 0 || code_page_of_name(code_page_name(code_page).text) == code_page);
    require(!calendar_parse(text, &day) || strcmp(calendar_iso(day).text, text) == 0);
    require(file_reader_fetch(&file, &place, text, &problem));
    require((file.options.game != 0) == (*file_game_suffix(text) != '\0'));
    file_reader_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ms_buffer text = {0};

    write_bytes(&text, data, size);
    write_u8(&text, 0);
    check_stored((ms_bytes){text.data, size}, true);
    check_stored((ms_bytes){text.data, size}, false);
    check_typed((const char *)text.data);
    ms_buffer_free(&text);
    return 0;
}
