/* What anything may ask of a library. */
#ifndef LIBRARY_LOOKUP_H
#define LIBRARY_LOOKUP_H

#include "library/index/game_index.h"

typedef struct library library;
typedef struct storage storage;

storage *library_storage(const library *lib);

/* The index, with what any window has added. It is good until the next call into the library,
 * unless it is held. */
const game_index *library_index(library *lib);

/* Why the index may lack games, as of that call; or MS_OK. */
ms_status library_index_status(const library *lib);

#endif
