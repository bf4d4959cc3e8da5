#include "app/core/settings.h"

#include "formats/name.h"
#include "library/stored_settings.h"
#include "view/layout.h"

#include <stdio.h>

static const struct {
    const char *name;
    uint32_t fallback;
    uint32_t least;
    uint32_t most;
} specs[SETTING_COUNT] = {
#define SETTING(id, ...) {__VA_ARGS__},
#include "app/core/settings.def"
#undef SETTING
};

#define NAME_NAME "PlayerName"
#define LANGUAGE_NAME "LanguageTag"
#define OLD_LANGUAGE_NAME "Language"

/* A first launch stores the look and the offer itself, and the window's sizes and place are stored
 * as it is moved about. */
#define IS_AUTOMATIC(id)                                                                           \
    ((id) == SETTING_MODERN || (id) == SETTING_OFFER_FIRST_STEPS ||                                \
     ((id) >= SETTING_CELL_DIP && (id) <= SETTING_MAXIMISED))

const setting_name settings_names[] = {
#define SETTING(id, name, ...) {name, IS_AUTOMATIC(SETTING_##id)},
#include "app/core/settings.def"
#undef SETTING
    {NAME_NAME, false}, {LANGUAGE_NAME, false},    {OLD_LANGUAGE_NAME, false},
    {KEYS_NAME, false}, {LIBRARY_VIEW_NAME, true}, {NULL, false}};

/* Versions 1 and 2 had a number for two of the languages. */
static void load_language(settings *s)
{
    static const char *const numbered[] = {"", "en", "zh-CN"};
    uint32_t number = 0;

    library_load_text(s->library, LANGUAGE_NAME, s->language, sizeof s->language);
    if (s->language[0] == '\0' && library_load_number(s->library, OLD_LANGUAGE_NAME, &number) &&
        number < sizeof numbered / sizeof *numbered) {
        snprintf(s->language, sizeof s->language, "%s", numbered[number]);
    }
}

static bool is_allowed(setting which, uint32_t value)
{
    const bool is_size = which == SETTING_BOARD || which == SETTING_CUSTOM_BOARD;

    return value >= specs[which].least && value <= specs[which].most &&
           (!is_size || ms_size_check(settings_unpack_size(value)) == MS_OK);
}

void settings_load(settings *s, library *lib)
{
    const bool is_new = library_is_new(lib);
    char name[MS_NAME_BYTES] = "";

    *s = (settings){.library = lib};
    for (setting which = 0; which < SETTING_COUNT; which++) {
        uint32_t value = 0;
        const bool kept = !is_new && library_load_number(lib, specs[which].name, &value);
        s->values[which] = kept && is_allowed(which, value) ? value : specs[which].fallback;
    }
    s->is_new = is_new;
    if (is_new) {
        settings_set(s, SETTING_MODERN, 1);
        settings_set(s, SETTING_OFFER_FIRST_STEPS, 1);
        return;
    }
    library_load_text(lib, NAME_NAME, name, sizeof name);
    name_clean(name_bytes(name), s->name);
    load_language(s);
}

bool settings_set(settings *s, setting which, uint32_t value)
{
    if (!is_allowed(which, value)) {
        return false;
    }
    if (s->values[which] != value) {
        s->values[which] = value;
        library_store_number(s->library, specs[which].name, value);
    }
    return true;
}

void settings_set_name(settings *s, const char *name)
{
    name_clean(name_bytes(name), s->name);
    library_store_text(s->library, NAME_NAME, s->name);
}

void settings_set_language(settings *s, const char *tag)
{
    snprintf(s->language, sizeof s->language, "%s", tag);
    library_store_text(s->library, LANGUAGE_NAME, s->language);
    library_store_setting(s->library, OLD_LANGUAGE_NAME, NULL);
}

setting settings_zoom_of(ms_size size)
{
    static const setting levels[] = {SETTING_BEGINNER_CELL_DIP, SETTING_INTERMEDIATE_CELL_DIP,
                                     SETTING_EXPERT_CELL_DIP, SETTING_CELL_DIP};
    return levels[ms_level_of(size)];
}

int settings_cell_dip(const settings *s, ms_size size)
{
    const uint32_t own = s->values[settings_zoom_of(size)];
    return (int)(own >= MIN_CELL_DIP ? own : s->values[SETTING_CELL_DIP]);
}

uint32_t settings_pack_size(ms_size size)
{
    return (uint32_t)size.width << 24 | (uint32_t)size.height << 16 | (uint32_t)size.mines;
}

ms_size settings_unpack_size(uint32_t value)
{
    return (ms_size){(int)(value >> 24), (int)(value >> 16 & 0xFF), (int)(value & 0xFFFF)};
}
