/* Changes to the keys. Each is proposed with all that it would displace, in words. */
#ifndef APP_KEY_CHANGES_H
#define APP_KEY_CHANGES_H

#include "app/core/keymap.h"

typedef struct {
    keymap keys;     /* as they would be */
    phrase conflict; /* empty if nothing else is touched */
} key_change;

/* Each is the keys in the places that these letters have on a US keyboard. */
typedef enum { PRESET_WASD, PRESET_HJKL, PRESET_COUNT } key_preset;

/* The actions that can have keys. Returns their count. */
int key_changes_list(action_id ids[ACTION_COUNT]);

/* Like "Replay: Step back". */
phrase key_changes_title(text_language language, action_id id);

/* Like "Space, Enter". */
phrase key_changes_keys(const keymap *map, const key_layout *keyboard, text_language language,
                        action_id id);

/* The key must be usable. */
key_change key_change_add(const keymap *map, const key_layout *keyboard, text_language language,
                          action_id id, keystroke key);

key_change key_change_reset(const keymap *map, const key_layout *keyboard, text_language language,
                            action_id id);

/* Like "ZQSD". */
phrase key_changes_preset_name(const key_layout *keyboard, key_preset preset);

/* Adds four keys that move the cursor, in place of the letters and punctuation that did. An action
 * that loses its only key gets a free one. */
key_change key_change_preset(const keymap *map, const key_layout *keyboard, text_language language,
                             key_preset preset);

#endif
