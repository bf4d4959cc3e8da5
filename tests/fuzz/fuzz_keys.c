/* The stored text of changed keys. */
#include "app/core/keymap.h"
#include "fuzz.h"

static keymap parsed(const ms_buffer *text)
{
    keymap map;

    keymap_reset(&map);
    keymap_parse(&map, (const char *)text->data);
    return map;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ms_buffer text = {0};
    ms_buffer again = {0};

    /* Most inputs get the version, or nothing would get past it. */
    write_text(&text, size > 0 && data[0] != '1' ? "1;" : "");
    write_bytes(&text, data, size);
    write_u8(&text, 0);
    const keymap map = parsed(&text);
    for (action_id id = 0; id < ACTION_COUNT; id++) {
        for (int i = 0; i < KEYS_PER_ACTION; i++) {
            const keystroke key = map.keys[id][i];
            require(key == 0 || (keystroke_is_usable(key) && (i == 0 || map.keys[id][i - 1] != 0) &&
                                 keymap_find(&map, key, action_table[id].scope) == id));
        }
    }
    keymap_write(&map, &again);
    const keymap same = parsed(&again);
    require(memcmp(same.keys, map.keys, sizeof map.keys) == 0);
    ms_buffer_free(&text);
    ms_buffer_free(&again);
    return 0;
}
