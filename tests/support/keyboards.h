/* Keyboard layouts, as Windows describes them. */
#ifndef SUPPORT_KEYBOARDS_H
#define SUPPORT_KEYBOARDS_H

#include "app/core/keys.h"

extern const key_layout us_keyboard, french_keyboard, german_keyboard, swiss_keyboard,
    czech_keyboard, spanish_keyboard, russian_keyboard, japanese_keyboard, dvorak_keyboard;

#endif
