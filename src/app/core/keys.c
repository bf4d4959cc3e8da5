#include "app/core/keys.h"

#include <string.h>

bool keystroke_is_usable(keystroke key)
{
    /* The last three are punctuation. */
    static const uint8_t ranges[][2] = {{KEY_BACKSPACE, KEY_TAB},
                                        {KEY_ENTER, KEY_ENTER},
                                        {KEY_PAUSE, KEY_PAUSE},
                                        {KEY_ESCAPE, KEY_ESCAPE},
                                        {KEY_SPACE, KEY_DOWN},
                                        {KEY_INSERT, KEY_DELETE},
                                        {'0', '9'},
                                        {'A', 'Z'},
                                        {KEY_PAD_0, KEY_F(9)},
                                        {KEY_F(11), KEY_F(24)},
                                        {KEY_FIRST_MARK, 0xC1},
                                        {0xDB, 0xDF},
                                        {KEY_LAST_MARK, KEY_LAST_MARK}};
    const int bare = key & ~(WITH_SHIFT | WITH_CONTROL);

    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (bare >= ranges[i][0] && bare <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

keystroke keystroke_with_num_lock(keystroke key)
{
    /* In the order of Num 0 to Num 9; the last is the decimal point. */
    static const uint8_t unlocked[] = {KEY_INSERT, KEY_END,     KEY_DOWN,  KEY_PAGE_DOWN,
                                       KEY_LEFT,   KEY_CLEAR,   KEY_RIGHT, KEY_HOME,
                                       KEY_UP,     KEY_PAGE_UP, 0,         0,
                                       0,          0,           KEY_DELETE};
    const uint8_t *found = memchr(unlocked, key & 0xFF, sizeof unlocked);

    if (found == NULL || *found == 0 || !(key & FROM_KEYPAD || *found == KEY_CLEAR)) {
        return 0;
    }
    return (keystroke)(KEY_PAD(found - unlocked) | (key & (WITH_SHIFT | WITH_CONTROL)));
}

static phrase usual_name(text_language language, int key)
{
    static const struct {
        uint8_t key;
        const char *name;
    } named[] = {{KEY_BACKSPACE, N_IN("key", "Backspace")},
                 {KEY_TAB, N_IN("key", "Tab")},
                 {KEY_ENTER, N_IN("key", "Enter")},
                 {KEY_PAUSE, N_IN("key", "Pause")},
                 {KEY_ESCAPE, N_IN("key", "Esc")},
                 {KEY_SPACE, N_IN("key", "Space")},
                 {KEY_PAGE_UP, N_IN("key", "PgUp")},
                 {KEY_PAGE_DOWN, N_IN("key", "PgDn")},
                 {KEY_END, N_IN("key", "End")},
                 {KEY_HOME, N_IN("key", "Home")},
                 {KEY_LEFT, N_IN("key", "Left")},
                 {KEY_UP, N_IN("key", "Up")},
                 {KEY_RIGHT, N_IN("key", "Right")},
                 {KEY_DOWN, N_IN("key", "Down")},
                 {KEY_INSERT, N_IN("key", "Ins")},
                 {KEY_DELETE, N_IN("key", "Del")},
                 {KEY_PLUS, "+"},
                 {KEY_MINUS, "-"}};

    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (named[i].key == key) {
            return text_copy(TR(language, named[i].name));
        }
    }
    if ((key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z')) {
        return text_copy((char[]){(char)key, '\0'});
    }
    if (key >= KEY_PAD_0 && key < KEY_F1) {
        /* TRANSLATORS: a key of the numeric keypad. */
        return SAY(language, "Num {0}", (char[]){"0123456789*+,-./"[key - KEY_PAD_0], '\0'});
    }
    if (key >= KEY_F1 && key <= KEY_F(24)) {
        phrase name = {"F"};
        const numeral number = text_int(key - KEY_F1 + 1);
        name.text[1] = number.text[0];
        name.text[2] = number.text[1];
        return name;
    }
    /* Punctuation that was chosen on another layout. */
    return SAY(language, "Key {0}", text_int(key).text);
}

/* With Ctrl, plus and minus keep those names, whatever else their keys bear. */
static const char *mark_of(const key_layout *keyboard, keystroke key)
{
    const int bare = key & 0xFF;
    const bool is_sign = key & WITH_CONTROL && (bare == KEY_PLUS || bare == KEY_MINUS);

    return bare >= KEY_FIRST_MARK && bare <= KEY_LAST_MARK && !is_sign
               ? keyboard->marks[bare - KEY_FIRST_MARK]
               : "";
}

phrase keystroke_name(const key_layout *keyboard, text_language language, keystroke key)
{
    const char *mark = mark_of(keyboard, key);
    phrase name = key != 0 && *mark == '\0' ? usual_name(language, key & 0xFF) : text_copy(mark);

    name = key & WITH_SHIFT ? SAY(language, "Shift+{0}", name.text) : name;
    return key & WITH_CONTROL ? SAY(language, "Ctrl+{0}", name.text) : name;
}
