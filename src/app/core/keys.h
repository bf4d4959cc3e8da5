/* Keys, by Windows's virtual-key codes. These values are stored. Letters and digits are their
 * capital ASCII codes. */
#ifndef APP_KEYS_H
#define APP_KEYS_H

#include "text/text.h"

/* A key with its modifiers; 0 for none. */
typedef uint16_t keystroke;

enum { WITH_SHIFT = 0x100, WITH_CONTROL = 0x200 };

/* Only in an input, and never stored: this Home, arrow or the like is the keypad's, with Num Lock
 * off. */
enum { FROM_KEYPAD = 0x400 };

enum {
    KEY_BACKSPACE = 0x08,
    KEY_TAB = 0x09,
    KEY_CLEAR = 0x0C, /* the keypad's 5, when that is no digit */
    KEY_ENTER = 0x0D,
    KEY_PAUSE = 0x13,
    KEY_ESCAPE = 0x1B,
    KEY_SPACE = 0x20,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_END,
    KEY_HOME,
    KEY_LEFT,
    KEY_UP,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_INSERT = 0x2D,
    KEY_DELETE,
    KEY_PAD_0 = 0x60,
    KEY_PAD_ADD = 0x6B,
    KEY_PAD_SUBTRACT = 0x6D,
    KEY_F1 = 0x70,
    KEY_FIRST_MARK = 0xBA, /* what the keys from here on bear depends on the layout */
    KEY_PLUS = 0xBB,
    KEY_MINUS = 0xBD,
    KEY_LAST_MARK = 0xE2
};

#define KEY_F(number) (KEY_F1 - 1 + (number))
#define KEY_PAD(digit) (KEY_PAD_0 + (digit))

/* The characters of the keys that zoom. */
#define KEY_SIGNS "+-0"

enum { KEY_SIGN_COUNT = 3, KEY_PLACE_COUNT = 0x28 };

/* The keyboard's layout. Whatever it lacks is 0. */
typedef struct {
    uint8_t at[KEY_PLACE_COUNT];     /* the key at each scan code, as far as the home row */
    keystroke signs[KEY_SIGN_COUNT]; /* what types each of KEY_SIGNS, with Shift at most */
    char marks[KEY_LAST_MARK - KEY_FIRST_MARK + 1][4]; /* what each bears, in UTF-8 */
} key_layout;

/* False for what Windows keeps or never sends as a key: modifiers, locks, F10, an IME's keys. */
bool keystroke_is_usable(keystroke key);

/* What Num Lock would make of the key, with its modifiers; or 0 if it would make no difference. */
keystroke keystroke_with_num_lock(keystroke key);

/* Like "Ctrl+Z". Empty for none. Letters have their Latin names on every layout. */
phrase keystroke_name(const key_layout *keyboard, text_language language, keystroke key);

#endif
