/* The player's choices. Each is stored by itself as soon as it changes, so that a damaged one
 * costs only itself and two windows do not undo each other's. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "library/library.h"
#include "library/stored_settings.h"

typedef enum {
#define SETTING(id, ...) SETTING_##id,
#include "app/core/settings.def"
#undef SETTING
    SETTING_COUNT
} setting;

/* These values are stored. */
typedef enum { SHADE_FOLLOW_WINDOWS, SHADE_LIGHT, SHADE_DARK } shade_choice;

/* SETTING_POSITION holds the window's signed x and y in its two halves, or this. */
#define NO_POSITION UINT32_C(0x80008000)

enum { LANGUAGE_TAG_BYTES = 16 };

/* Read the fields freely. */
typedef struct {
    library *library;
    uint32_t values[SETTING_COUNT];
    char name[MS_NAME_BYTES];
    char language[LANGUAGE_TAG_BYTES]; /* empty to follow Windows */
    bool is_new;                       /* nothing was ever kept */
} settings;

/* Texts that their own parts store. */
#define KEYS_NAME "Keys"
#define LIBRARY_VIEW_NAME "LibraryView"

/* Of all that is stored. */
extern const setting_name settings_names[];

/* Where nothing was ever kept, the defaults are a newcomer's. */
void settings_load(settings *s, library *lib);

/* Changes nothing and returns false if the value is not one that the setting can have. */
bool settings_set(settings *s, setting which, uint32_t value);

void settings_set_name(settings *s, const char *name);
void settings_set_language(settings *s, const char *tag);

/* The setting that holds the zoom for this board, and what that comes to. */
setting settings_zoom_of(ms_size size);
int settings_cell_dip(const settings *s, ms_size size);

uint32_t settings_pack_size(ms_size size);
ms_size settings_unpack_size(uint32_t value);

#endif
