/* The files of unfinished games. Values mark what must hold even if a file cannot be written. */
#ifndef LIBRARY_JOURNALS_H
#define LIBRARY_JOURNALS_H

#include "formats/game_file.h"
#include "library/storage/storage.h"
#include "library/stored_names.h"

#define UNRANKED_KEY "Unranked" /* a game's standing */
#define FINISHED_KEY "Finished" /* versions 1 and 2 set the number of its latest end */

typedef struct {
    uint64_t id;
    int64_t written_us;
    bool renamed; /* its name says that it is unranked, since no value could */
} journal;

typedef struct {
    journal *journals; /* the newest first; the caller frees them */
    int count;
    int capacity;
} journal_list;

journal_list journals_list(storage *s);

stored_name journals_path(uint64_t id, bool renamed);

/* `end` may be NULL. After MS_OK, free the record. */
ms_status journals_read(storage *s, journal j, game_record *record, journal_end *end);

/* Whether a failure to read one says that it never can be. */
bool journals_is_damage(ms_status status);

/* Gives its new name. */
stored_name journals_set_aside(storage *s, journal j);

typedef enum { JOURNAL_LIVE, JOURNAL_OUTLIVED, JOURNAL_IN_DOUBT } journal_state;

/* Whether the end that the record has yet to reach is committed already. */
journal_state journals_state(storage *s, const game_record *record);

/* Whether the game has a journal that is live. */
bool journals_has(storage *s, uint64_t id);

/* 0 if there is none. */
uint32_t journals_mark(storage *s, const char *key, uint64_t id);

/* The worst that the marks and the file's name say. */
game_standing journals_marked_standing(storage *s, journal j);

#endif
