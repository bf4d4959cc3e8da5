#include "win32/system/keyboard_layout.h"

#include <windows.h>

/* Unlike ToUnicode, these calls neither see nor disturb a dead key that waits for its letter. */
void keyboard_layout_read(key_layout *keyboard)
{
    for (UINT place = 1; place < KEY_PLACE_COUNT; place++) {
        keyboard->at[place] = (uint8_t)MapVirtualKeyW(place, MAPVK_VSC_TO_VK);
    }
    for (int i = 0; i < KEY_SIGN_COUNT; i++) {
        /* Its bit for Shift is ours. The higher ones are for AltGr, or for no key at all. */
        const keystroke key = (keystroke)VkKeyScanW((wchar_t)KEY_SIGNS[i]);
        keyboard->signs[i] = key < WITH_CONTROL ? key : 0;
    }
    for (UINT key = KEY_FIRST_MARK; key <= KEY_LAST_MARK; key++) {
        /* The high word only marks a dead key. */
        wchar_t mark = LOWORD(MapVirtualKeyW(key, MAPVK_VK_TO_CHAR));
        CharUpperBuffW(&mark, 1);
        WideCharToMultiByte(CP_UTF8, 0, &mark, 1, keyboard->marks[key - KEY_FIRST_MARK],
                            sizeof *keyboard->marks - 1, NULL, NULL);
    }
}
