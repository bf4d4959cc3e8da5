/* Changes to the keys. Each is proposed with all that it would displace, in words. */
#ifndef APP_KEY_CHANGES_H
#define APP_KEY_CHANGES_H

#include "app/core/keymap.h"

typedef struct {
    keymap keys;     /* as they would be */
    phrase conflict; /* empty if nothing else is touched */
} key_change;

typedef enum { PRESET_WASD, PRESET_HJKL, PRESET_COUNT } key_preset;

/* The actions that can have keys. Returns their count. */
int key_changes_list(action_id ids[ACTION_COUNT]);

/* Like "Replay: Step back". */
phrase key_changes_title(text_language language, action_id id);

/* Like "Space, Enter". */
phrase key_changes_keys(const keymap *map, text_language language, action_id id);

/* The key must be usable. */
key_change key_change_add(const keymap *map, text_language language, action_id id, keystroke key);

key_change key_change_reset(const keymap *map, text_language language, action_id id);

/* Adds four letters that move the cursor, in place of the other preset's. An action that loses its
 * only key gets a free one. */
key_change key_change_preset(const keymap *map, text_language language, key_preset preset);

#endif
