/* Settings, by their released names. A newer version's are read where they make sense, and never
 * changed. */
#ifndef LIBRARY_STORED_SETTINGS_H
#define LIBRARY_STORED_SETTINGS_H

#include "library/lookup.h"
#include "library/storage/medium.h"

/* A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    bool automatic; /* the program may store it without the player choosing anything */
} setting_name;

/* Loading leaves the value alone if there is none. Text is cut at 4,096 bytes. */
bool library_load_number(library *lib, const char *name, uint32_t *value);
bool library_load_text(library *lib, const char *name, char *text, size_t capacity);
void library_store_number(library *lib, const char *name, uint32_t value);
void library_store_text(library *lib, const char *name, const char *text);

/* Of any type. NULL removes the setting. */
void library_store_setting(library *lib, const char *name, const stored_value *value);

#endif
