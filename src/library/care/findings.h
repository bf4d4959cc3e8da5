/* What a survey looks at, and what it may find. */
#ifndef LIBRARY_FINDINGS_H
#define LIBRARY_FINDINGS_H

#include "library/stored_names.h"

#include <stdbool.h>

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

#endif
