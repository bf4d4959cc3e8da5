#include "app/settings/key_changes.h"

#include <string.h>

enum { MOVE_COUNT = 4 };

static const struct {
    uint8_t move;
    uint8_t place; /* a scan code */
    uint8_t usual; /* for a layout that has no key there */
} presets[PRESET_COUNT][MOVE_COUNT] = {{{ACTION_UP, 0x11, 'W'},
                                        {ACTION_LEFT, 0x1E, 'A'},
                                        {ACTION_DOWN, 0x1F, 'S'},
                                        {ACTION_RIGHT, 0x20, 'D'}},
                                       {{ACTION_LEFT, 0x23, 'H'},
                                        {ACTION_DOWN, 0x24, 'J'},
                                        {ACTION_UP, 0x25, 'K'},
                                        {ACTION_RIGHT, 0x26, 'L'}}};

int key_changes_list(action_id ids[ACTION_COUNT])
{
    int count = 0;

    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        if (action_table[id].label != NULL) {
            ids[count++] = id;
        }
    }
    return count;
}

phrase key_changes_title(text_language language, action_id id)
{
    const action *row = &action_table[id];
    const char *group = row->scope == SCOPE_REPLAY
                            ? N_("Replay")
                            : (id >= ACTION_RULE_SAFE ? N_IN("page", "&Settings") : NULL);

    return text_pair(language, N_("{0}: {1}"),
                     action_title(&(action){.label = group}, language).text,
                     action_title(row, language).text);
}

static bool holds(const keystroke keys[KEYS_PER_ACTION], keystroke key)
{
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        if (keys[i] == key) {
            return true;
        }
    }
    return false;
}

/* The names of `keys` that are not among `others`. */
static phrase name_keys(const key_layout *keyboard, text_language language, const keystroke *keys,
                        const keystroke *others)
{
    phrase all = text_copy("");

    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        if (others == NULL || !holds(others, keys[i])) {
            all = text_pair(language, N_("{0}, {1}"), all.text,
                            keystroke_name(keyboard, language, keys[i]).text);
        }
    }
    return all;
}

phrase key_changes_keys(const keymap *map, const key_layout *keyboard, text_language language,
                        action_id id)
{
    return name_keys(keyboard, language, map->keys[id], NULL);
}

static phrase name_loss(const keymap *before, const keymap *after, const key_layout *keyboard,
                        text_language language, action_id id)
{
    const phrase lost = name_keys(keyboard, language, before->keys[id], after->keys[id]);
    const phrase gained = name_keys(keyboard, language, after->keys[id], before->keys[id]);
    const char *sentence = after->keys[id][0] == 0 ? N_("“{0}” would lose {1}, and have no key.")
                                                   : N_("“{0}” would lose {1}.");

    if (lost.text[0] == '\0') {
        return lost;
    }
    return SAY(language,
               gained.text[0] != '\0' ? N_("“{0}” would get {2} in place of {1}.") : sentence,
               key_changes_title(language, id).text, lost.text, gained.text);
}

/* Of a replay's action: each key that would newly hide another action there. */
static phrase name_shadows(const keymap *before, const keymap *after, const key_layout *keyboard,
                           text_language language, action_id id)
{
    phrase all = text_copy("");

    for (int i = 0; i < KEYS_PER_ACTION && action_table[id].scope == SCOPE_REPLAY; i++) {
        const keystroke key = after->keys[id][i];
        const action_id hidden = keymap_find(after, key, SCOPE_ANYWHERE);
        const bool old = holds(before->keys[id], key) && holds(before->keys[hidden], key);
        const bool usual =
            holds(action_table[id].keys, key) && holds(action_table[hidden].keys, key);
        if (hidden != ACTION_NONE && !old && !usual) {
            all = text_sentences(language, all.text,
                                 SAY(language, "In a replay, {0} would mean “{1}”, not “{2}”.",
                                     keystroke_name(keyboard, language, key).text,
                                     action_title(&action_table[id], language).text,
                                     key_changes_title(language, hidden).text)
                                     .text);
        }
    }
    return all;
}

/* What `meant` loses is what the player asked for. */
static void name_conflicts(key_change *change, const keymap *before, const key_layout *keyboard,
                           text_language language, action_id meant)
{
    change->conflict = text_copy("");
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const phrase own = text_sentences(
            language,
            id != meant ? name_loss(before, &change->keys, keyboard, language, id).text : "",
            name_shadows(before, &change->keys, keyboard, language, id).text);
        change->conflict = text_sentences(language, change->conflict.text, own.text);
    }
}

key_change key_change_add(const keymap *map, const key_layout *keyboard, text_language language,
                          action_id id, keystroke key)
{
    key_change change = {.keys = *map};

    keymap_bind(&change.keys, id, key);
    name_conflicts(&change, map, keyboard, language, ACTION_NONE);
    return change;
}

key_change key_change_reset(const keymap *map, const key_layout *keyboard, text_language language,
                            action_id id)
{
    key_change change = {.keys = *map};

    keymap_assign(&change.keys, id, action_table[id].keys);
    /* A key that it lets go returns to the action that usually has it. */
    for (action_id other = ACTION_NONE + 1; other < ACTION_COUNT; other++) {
        for (int i = 0; i < KEYS_PER_ACTION; i++) {
            const keystroke key = action_table[other].keys[i];
            if (other != id && keymap_find(map, key, action_table[other].scope) == id) {
                keymap_bind(&change.keys, other, key);
            }
        }
    }
    name_conflicts(&change, map, keyboard, language, id);
    return change;
}

static bool is_free(const keymap *map, keystroke key)
{
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        if (holds(map->keys[id], key) || holds(map->keys[id], key | WITH_SHIFT)) {
            return false;
        }
    }
    return true;
}

static keystroke preset_key(const key_layout *keyboard, int preset, int i)
{
    const keystroke key = keyboard->at[presets[preset][i].place];

    return keystroke_is_usable(key) ? key : presets[preset][i].usual;
}

static bool is_in_a_preset(const key_layout *keyboard, keystroke key)
{
    for (int i = 0; i < PRESET_COUNT * MOVE_COUNT; i++) {
        if (preset_key(keyboard, i / MOVE_COUNT, i % MOVE_COUNT) == key) {
            return true;
        }
    }
    return false;
}

/* A key that is free with and without Shift, and in no preset; or 0. */
static keystroke spare_key(const keymap *map, const key_layout *keyboard)
{
    static const char spares[] = "IUYQZVBCEFGMNOPRTX4567890";

    for (int modifier = 0; modifier <= WITH_CONTROL; modifier += WITH_CONTROL) {
        for (const char *c = spares; *c != '\0'; c++) {
            const keystroke key = (keystroke)(modifier | *c);
            if (is_free(map, key) && !is_in_a_preset(keyboard, key)) {
                return key;
            }
        }
    }
    return 0;
}

/* What had the key with Shift goes along, so that a pair such as the hint's stays one. */
static void displace(keymap *map, const key_layout *keyboard, keystroke key, key_scope scope)
{
    const action_id id = keymap_find(map, key, scope);
    const action_id partner = keymap_find(map, key | WITH_SHIFT, scope);
    const keystroke spare = spare_key(map, keyboard);

    keymap_unbind(map, id, key);
    if (id == ACTION_NONE || map->keys[id][0] != 0 || spare == 0) {
        return;
    }
    keymap_bind(map, id, spare);
    if (partner != ACTION_NONE) {
        keymap_unbind(map, partner, key | WITH_SHIFT);
        keymap_bind(map, partner, spare | WITH_SHIFT);
    }
}

phrase key_changes_preset_name(const key_layout *keyboard, key_preset preset)
{
    phrase all = text_copy("");

    for (int i = 0; i < MOVE_COUNT; i++) {
        all =
            text_pair(text_english, "{0}{1}", all.text,
                      keystroke_name(keyboard, text_english, preset_key(keyboard, preset, i)).text);
    }
    return all;
}

static bool is_letter_or_mark(keystroke key)
{
    return (key >= 'A' && key <= 'Z') || (key >= KEY_FIRST_MARK && key <= KEY_LAST_MARK);
}

key_change key_change_preset(const keymap *map, const key_layout *keyboard, text_language language,
                             key_preset preset)
{
    key_change change = {.keys = *map};

    /* An earlier preset may have been chosen on any layout. */
    for (int i = 0; i < MOVE_COUNT * KEYS_PER_ACTION; i++) {
        const action_id move = presets[preset][i / KEYS_PER_ACTION].move;
        const keystroke held = map->keys[move][i % KEYS_PER_ACTION];
        if (is_letter_or_mark(held)) {
            keymap_unbind(&change.keys, move, held);
        }
    }
    for (int i = 0; i < MOVE_COUNT; i++) {
        const keystroke key = preset_key(keyboard, preset, i);
        displace(&change.keys, keyboard, key, SCOPE_ANYWHERE);
        displace(&change.keys, keyboard, key, SCOPE_REPLAY);
        keymap_bind(&change.keys, presets[preset][i].move, key);
    }
    name_conflicts(&change, map, keyboard, language, ACTION_NONE);
    return change;
}
