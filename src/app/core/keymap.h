/* Which keys mean which action. Only what differs from the defaults is stored. */
#ifndef APP_KEYMAP_H
#define APP_KEYMAP_H

#include "app/core/action.h"

typedef struct {
    keystroke keys[ACTION_COUNT][KEYS_PER_ACTION]; /* each list ends at its first 0 */
} keymap;

void keymap_reset(keymap *map);

/* After keymap_reset. What they cannot understand keeps its default. */
void keymap_parse(keymap *map, const char *text);
void keymap_load(keymap *map, library *lib);

/* Appends what keymap_parse reads, with its terminator. */
void keymap_write(const keymap *map, ms_buffer *text);

/* False, with nothing stored, if the changes are too many to keep. */
bool keymap_store(const keymap *map, library *lib);

/* The action that has the key in exactly this scope, or ACTION_NONE. */
action_id keymap_find(const keymap *map, keystroke key, key_scope scope);

/* Makes this the action's first key, taking it from any other action of its scope. A full list
 * drops its last. */
void keymap_bind(keymap *map, action_id id, keystroke key);

/* Gives the action just these keys, each as keymap_bind would. */
void keymap_assign(keymap *map, action_id id, const keystroke keys[KEYS_PER_ACTION]);

void keymap_unbind(keymap *map, action_id id, keystroke key);

#endif
