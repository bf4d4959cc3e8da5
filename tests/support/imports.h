/* Importing games that a test has made. */
#ifndef SUPPORT_IMPORTS_H
#define SUPPORT_IMPORTS_H

#include "library/importing.h"
#include "support/games.h"

/* A win on SMALL_BOARD as a RAWVF file, with this `Mode:`. Free it. */
ms_buffer small_win_file(const char *player, int32_t time_ms, const char *mode);

/* Takes over the file. */
prepared_game prepare_bytes(ms_buffer file, ms_format format);

/* Takes over the file, and says whether it was added. */
bool import_bytes(library *lib, ms_buffer file, ms_format format);

/* Gives its id. */
uint64_t import_small_win(library *lib, const char *player, int32_t time_ms);

/* A listed game as the Library exports it. Free it. */
ms_buffer export_game(library *lib, uint64_t id, ms_format format);

void say_name(library *lib, const char *name, bool mine);

#endif
