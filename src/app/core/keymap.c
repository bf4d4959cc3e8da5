#include "app/core/keymap.h"

#include "app/core/settings.h"
#include "formats/bytes.h"

#include <stdlib.h>
#include <string.h>

/* The stored text is like "1;HINT=73,584;ODDS=0": a version, then actions with their keystrokes. */
#define VERSION "1"
enum { MAX_STORED_BYTES = 4096 };

void keymap_reset(keymap *map)
{
    for (int id = 0; id < ACTION_COUNT; id++) {
        memcpy(map->keys[id], action_table[id].keys, sizeof map->keys[id]);
    }
}

action_id keymap_find(const keymap *map, keystroke key, key_scope scope)
{
    for (action_id id = 0; id < ACTION_COUNT && key != 0; id++) {
        for (int i = 0; i < KEYS_PER_ACTION; i++) {
            if (map->keys[id][i] == key && action_table[id].scope == scope) {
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

    keymap_unbind(map, keymap_find(map, key, action_table[id].scope), key);
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
}

void keymap_assign(keymap *map, action_id id, const keystroke keys[KEYS_PER_ACTION])
{
    memset(map->keys[id], 0, sizeof map->keys[id]);
    for (int i = KEYS_PER_ACTION - 1; i >= 0; i--) {
        if (keys[i] != 0) {
            keymap_bind(map, id, keys[i]);
        }
    }
}

/* False unless the text up to the next semicolon is a list of keys, in which 0 stands for none. */
static bool read_keys(const char *text, keystroke keys[KEYS_PER_ACTION])
{
    for (int i = 0; i < KEYS_PER_ACTION && *text >= '0' && *text <= '9'; i++) {
        char *end = NULL;
        const unsigned long key = strtoul(text, &end, 10);
        if (key != 0 && (key > UINT16_MAX || !keystroke_is_usable((keystroke)key))) {
            return false;
        }
        keys[i] = (keystroke)key;
        if (*end != ',') {
            return *end == ';' || *end == '\0';
        }
        text = end + 1;
    }
    return false;
}

/* `entry` is just past a semicolon. */
static void load_entry(keymap *map, const char *entry)
{
    const size_t length = strcspn(entry, "=;");
    keystroke keys[KEYS_PER_ACTION] = {0};

    if (entry[length] != '=' || !read_keys(entry + length + 1, keys)) {
        return;
    }
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const action *row = &action_table[id];
        if (row->label != NULL && strncmp(row->name, entry, length) == 0 &&
            row->name[length] == '\0') {
            keymap_assign(map, id, keys);
        }
    }
}

void keymap_parse(keymap *map, const char *text)
{
    if (strncmp(text, VERSION ";", strlen(VERSION ";")) == 0) {
        for (const char *at = strchr(text, ';'); at != NULL; at = strchr(at + 1, ';')) {
            load_entry(map, at + 1);
        }
    }
}

void keymap_write(const keymap *map, ms_buffer *text)
{
    write_text(text, VERSION);
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const keystroke *keys = map->keys[id];
        if (memcmp(keys, action_table[id].keys, sizeof map->keys[id]) == 0) {
            continue;
        }
        write_format(text, ";%s=%d", action_table[id].name, keys[0]);
        for (int i = 1; i < KEYS_PER_ACTION && keys[i] != 0; i++) {
            write_format(text, ",%d", keys[i]);
        }
    }
    write_u8(text, 0);
}

void keymap_load(keymap *map, library *lib)
{
    char text[MAX_STORED_BYTES] = "";

    if (library_load_text(lib, KEYS_NAME, text, sizeof text)) {
        keymap_parse(map, text);
    }
}

bool keymap_store(const keymap *map, library *lib)
{
    ms_buffer text = {0};

    keymap_write(map, &text);
    const bool fits = !text.failed && text.size <= MAX_STORED_BYTES;
    if (fits) {
        library_store_text(lib, KEYS_NAME, (const char *)text.data);
    }
    ms_buffer_free(&text);
    return fits;
}
