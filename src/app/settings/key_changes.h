/* What the Keys dialog decides. Each change is proposed first, with all that it would displace in
 * words, and nothing counts until key_changes_keep. */
#ifndef APP_KEY_CHANGES_H
#define APP_KEY_CHANGES_H

#include "app/core/keymap.h"

typedef struct {
    keymap keys;     /* as they would be */
    phrase conflict; /* empty if nothing else is touched */
} key_change;

typedef enum { PRESET_WASD, PRESET_HJKL, PRESET_COUNT } key_preset;

/* The actions that can have keys: those of the board, and then the menus'. Returns their count. */
int key_changes_list(const keymap *map, action_id ids[ACTION_COUNT]);

/* With its menu, like "Replay: Step Back". */
phrase key_changes_title(const keymap *map, text_language language, action_id id);

/* Like "Space, Enter". */
phrase key_changes_keys(const keymap *map, text_language language, action_id id);

/* The key must be usable. */
key_change key_change_add(const keymap *map, text_language language, action_id id, keystroke key);

key_change key_change_reset(const keymap *map, text_language language, action_id id);

/* Adds four letters that move the cursor, in place of the other preset's. An action that loses its
 * only key gets a free one. */
key_change key_change_preset(const keymap *map, text_language language, key_preset preset);

const keymap *key_changes_current(const app *a);

/* An input. The keys are stored, and all that names them follows. */
void key_changes_keep(app *a, const keymap *map);

#endif
