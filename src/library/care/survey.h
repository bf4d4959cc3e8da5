/* Comparing all that is stored with itself, and mending what does not agree. */
#ifndef LIBRARY_SURVEY_H
#define LIBRARY_SURVEY_H

#include "library/library.h"
#include "library/stored_names.h"

#include <stdatomic.h>

typedef enum {
    SURVEY_QUICK,   /* opens only the replays that the list does not account for */
    SURVEY_THOROUGH /* opens every file and value */
} survey_depth;

typedef enum {
    FOUND_UNREADABLE,  /* just now, so nothing is known of it */
    FOUND_DAMAGED_LOG, /* `count` bytes */
    FOUND_EMPTY_LOG,
    FOUND_LACKING_LOG,  /* `count` entries */
    FOUND_UNSAVED_GAME, /* it ended, and waits for its place */
    FOUND_LEFTOVER,     /* the replay of a deleted game */
    FOUND_DAMAGED_ROW,  /* in a replay that is otherwise whole */
    FOUND_DAMAGED_REPLAY,
    FOUND_MISSING_REPLAY,
    FOUND_DAMAGED_JOURNAL,
    FOUND_WRONG_TIMES, /* `count` values */
    FOUND_DAMAGED_DAILY,
    FOUND_DAMAGED_SETTING,
    FOUND_RECORDS_GONE, /* `count` rows and facts, of which there is no trace */
    FOUND_KINDS
} finding_kind;

typedef struct {
    finding_kind kind;
    stored_name place; /* a path, or a value's key and name */
    int count;
    bool lost;   /* no repair brings it all back */
    uint64_t id; /* of the game that it is about */
} finding;

typedef struct survey survey;

/* NULL for lack of memory. Until the survey is destroyed, the library tells no ranks. */
survey *survey_create(library *lib, survey_depth depth);

/* On any thread; it only reads. `cancelled` may be NULL. Fails if cancelled, or for lack of memory.
 */
ms_status survey_run(survey *s, const atomic_bool *cancelled);

/* The rest is for the library's thread, after MS_OK. */

/* The library's index becomes what a repair would make it. Nothing is written. False if a log or a
 * folder is unreadable, so that games may be lacking. */
bool survey_adopt(survey *s);

/* Adopts it and, after true, has asked for the writes. */
bool survey_repair(survey *s);

const finding *survey_findings(const survey *s, int *count);

/* Accepts NULL. */
void survey_destroy(survey *s);

#endif
