/* Finds the listed games that lack a digest. Two stored marks say how far the logs are known to
 * agree, so the cost is that of what was added since, whatever the library's size. */
#ifndef LIBRARY_BACKLOG_H
#define LIBRARY_BACKLOG_H

#include "library/library.h"
#include "minesweeper/formats.h"

typedef struct {
    uint64_t id;
    uint32_t ending;
} lacking_game;

typedef struct {
    uint32_t mark;
    ms_buffer bytes; /* from the mark on */
} log_tail;

/* Start from zero. */
typedef struct {
    log_tail list;
    log_tail digests;
    lacking_game *games; /* the oldest first */
    int count;
    int capacity;
} backlog;

/* False if nothing has been listed since the marks, or the logs cannot be read. */
bool backlog_read(library *lib, backlog *b);

/* Fills `games` in. Any thread may call it. Fails only for lack of memory. */
ms_status backlog_survey(backlog *b);

/* After a survey that found nothing lacking: none of this is read again. */
void backlog_store_marks(library *lib, const backlog *b);

/* Accepts a zeroed backlog and leaves one. */
void backlog_free(backlog *b);

#endif
