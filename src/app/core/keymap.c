#include "app/core/keymap.h"

#include "formats/bytes.h"

#include <stdlib.h>
#include <string.h>

/* The stored text is like "1;HINT=72,0,0;FLAG=69,0,0". */
#define SETTING_NAME "Keys"
#define VERSION "1"
enum { MAX_STORED_BYTES = 4096, LAST_KEYSTROKE = WITH_CONTROL | WITH_SHIFT | 0xFF };

void keymap_reset(keymap *map, const action *actions)
{
    map->actions = actions;
    for (int id = 0; id < ACTION_COUNT; id++) {
        memcpy(map->keys[id], actions[id].keys, sizeof map->keys[id]);
    }
}

action_id keymap_find(const keymap *map, keystroke key, key_scope scope)
{
    for (action_id id = 0; id < ACTION_COUNT && key != 0; id++) {
        for (int i = 0; i < KEYS_PER_ACTION; i++) {
            if (map->keys[id][i] == key && map->actions[id].scope == scope) {
                return id;
            }
        }
    }
    return ACTION_NONE;
}

void keymap_unbind(keymap *map, action_id id, keystroke key)
{
    keystroke *keys = map->keys[id];
    int kept = 0;

    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        const keystroke held = keys[i];
        keys[i] = 0;
        if (held != key) {
            keys[kept++] = held;
        }
    }
}

void keymap_bind(keymap *map, action_id id, keystroke key)
{
    keystroke *keys = map->keys[id];

    keymap_unbind(map, keymap_find(map, key, map->actions[id].scope), key);
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
}

/* `entry` is just past a semicolon. */
static void load_entry(keymap *map, const char *entry)
{
    const size_t length = strcspn(entry, "=;");
    unsigned long keys[KEYS_PER_ACTION] = {0};
    const char *rest = entry + length;

    for (int i = 0; i < KEYS_PER_ACTION && (*rest == '=' || *rest == ','); i++) {
        char *end = NULL;
        keys[i] = strtoul(rest + 1, &end, 10);
        rest = end;
    }
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT && entry[length] == '='; id++) {
        if (strncmp(map->actions[id].name, entry, length) != 0 ||
            map->actions[id].name[length] != '\0') {
            continue;
        }
        memset(map->keys[id], 0, sizeof map->keys[id]);
        for (int i = KEYS_PER_ACTION - 1; i >= 0; i--) {
            if ((keys[i] & 0xFF) != 0 && keys[i] <= LAST_KEYSTROKE) {
                keymap_bind(map, id, (keystroke)keys[i]);
            }
        }
    }
}

void keymap_load(keymap *map, library *lib)
{
    char text[MAX_STORED_BYTES] = "";

    if (library_load_text(lib, SETTING_NAME, text, sizeof text) &&
        strncmp(text, VERSION ";", strlen(VERSION ";")) == 0) {
        for (const char *at = strchr(text, ';'); at != NULL; at = strchr(at + 1, ';')) {
            load_entry(map, at + 1);
        }
    }
}

void keymap_store(const keymap *map, library *lib)
{
    ms_buffer text = {0};

    write_text(&text, VERSION);
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const keystroke *keys = map->keys[id];
        if (memcmp(keys, map->actions[id].keys, sizeof map->keys[id]) != 0) {
            write_format(&text, ";%s=%d,%d,%d", map->actions[id].name, keys[0], keys[1], keys[2]);
        }
    }
    write_u8(&text, 0);
    if (!text.failed) {
        library_store_text(lib, SETTING_NAME, (const char *)text.data);
    }
    ms_buffer_free(&text);
}
