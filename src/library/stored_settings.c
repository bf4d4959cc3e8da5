#include "library/stored_settings.h"

#include "library/state.h"

#define VERSION_NAME "FormatVersion"
enum { SETTINGS_VERSION = 1, LAST_PLAUSIBLE_VERSION = 255 };

bool library_load_number(library *lib, const char *name, uint32_t *value)
{
    return storage_get_number(lib->store, SETTINGS_KEY, name, value);
}

bool library_load_text(library *lib, const char *name, char *text, size_t capacity)
{
    return storage_get_text(lib->store, SETTINGS_KEY, name, text, capacity);
}

static bool may_store_settings(library *lib)
{
    uint32_t version = 0;

    library_load_number(lib, VERSION_NAME, &version);
    if (version == 0 || version > LAST_PLAUSIBLE_VERSION) {
        return storage_set_number(lib->store, SETTINGS_KEY, VERSION_NAME, SETTINGS_VERSION);
    }
    return version == SETTINGS_VERSION;
}

void library_store_number(library *lib, const char *name, uint32_t value)
{
    if (may_store_settings(lib)) {
        storage_set_number(lib->store, SETTINGS_KEY, name, value);
    }
}

void library_store_text(library *lib, const char *name, const char *text)
{
    if (may_store_settings(lib)) {
        storage_set_text(lib->store, SETTINGS_KEY, name, text);
    }
}

void library_store_setting(library *lib, const char *name, const stored_value *value)
{
    if (may_store_settings(lib)) {
        storage_set(lib->store, SETTINGS_KEY, name, value);
    }
}
