/* The two sounds, synthesised as WAV files. */
#ifndef APP_SOUND_H
#define APP_SOUND_H

#include "minesweeper/formats.h"

/* A rising chime for a win, and a low rumble for a loss. */
ms_status sound_write(bool won, ms_buffer *out);

#endif
