#include "app/core/settings.h"

#include "formats/name.h"
#include "view/layout.h"

#include <stdio.h>
#include <string.h>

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

/* By their values in SETTING_OLD_LANGUAGE. */
static const char *const released_languages[] = {"", "en", "zh-CN"};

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
    if (is_new) {
        settings_set(s, SETTING_MODERN, 1);
        settings_set(s, SETTING_OFFER_FIRST_STEPS, 1);
        return;
    }
    library_load_text(lib, "PlayerName", name, sizeof name);
    name_clean(name_bytes(name), s->name);
    snprintf(s->language, sizeof s->language, "%s",
             released_languages[s->values[SETTING_OLD_LANGUAGE]]);
    if (s->language[0] == '\0') {
        library_load_text(lib, "LanguageTag", s->language, sizeof s->language);
    }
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
    library_store_text(s->library, "PlayerName", s->name);
}

void settings_set_language(settings *s, const char *tag)
{
    uint32_t released = 0;

    for (uint32_t i = 0; i < sizeof released_languages / sizeof *released_languages; i++) {
        released = strcmp(tag, released_languages[i]) == 0 ? i : released;
    }
    snprintf(s->language, sizeof s->language, "%s", tag);
    settings_set(s, SETTING_OLD_LANGUAGE, released);
    library_store_text(s->library, "LanguageTag", released == 0 ? s->language : "");
}

uint32_t settings_pack_size(ms_size size)
{
    return (uint32_t)size.width << 24 | (uint32_t)size.height << 16 | (uint32_t)size.mines;
}

ms_size settings_unpack_size(uint32_t value)
{
    return (ms_size){(int)(value >> 24), (int)(value >> 16 & 0xFF), (int)(value & 0xFFFF)};
}
