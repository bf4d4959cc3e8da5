#include "support/keyboards.h"

/* Only the places and marks that the tests ask for. */
#define PLACES(w, a, s, d, h, j, k, l)                                                             \
    {                                                                                              \
        [0x11] = (w), [0x1E] = (a), (s), (d), [0x23] = (h), (j), (k), (l)                          \
    }
#define MARK(key) [(key)-KEY_FIRST_MARK]

const key_layout us_keyboard = {PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'),
                                {WITH_SHIFT | KEY_PLUS, KEY_MINUS, '0'},
                                {MARK(0xBA) = ";", MARK(0xBB) = "=", MARK(0xBC) = ","}};

const key_layout french_keyboard = {PLACES('Z', 'Q', 'S', 'D', 'H', 'J', 'K', 'L'),
                                    {WITH_SHIFT | KEY_PLUS, '6', WITH_SHIFT | '0'},
                                    {MARK(0xBA) = "$", MARK(0xDD) = "^"}};

const key_layout german_keyboard = {
    PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'), {KEY_PLUS, KEY_MINUS, '0'}, {MARK(0xBA) = "Ü"}};

const key_layout swiss_keyboard = {PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'),
                                   {WITH_SHIFT | '1', KEY_MINUS, '0'},
                                   {MARK(0xBA) = "Ü"}};

const key_layout czech_keyboard = {PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'),
                                   {'1', KEY_MINUS, WITH_SHIFT | '0'},
                                   {MARK(0xBA) = "Ů"}};

const key_layout spanish_keyboard = {PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'),
                                     {KEY_PLUS, KEY_MINUS, '0'},
                                     {MARK(0xBA) = "`", MARK(0xC0) = "Ñ"}};

const key_layout russian_keyboard = {PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'),
                                     {WITH_SHIFT | KEY_PLUS, KEY_MINUS, '0'},
                                     {MARK(0xBA) = "Ж", MARK(0xBC) = "Б"}};

const key_layout japanese_keyboard = {PLACES('W', 'A', 'S', 'D', 'H', 'J', 'K', 'L'),
                                      {WITH_SHIFT | KEY_PLUS, KEY_MINUS, '0'},
                                      {MARK(0xBA) = ":"}};

const key_layout dvorak_keyboard = {PLACES(0xBC, 'A', 'O', 'E', 'D', 'H', 'T', 'N'),
                                    {WITH_SHIFT | KEY_PLUS, KEY_MINUS, '0'},
                                    {MARK(0xBA) = ";", MARK(0xBC) = ","}};
