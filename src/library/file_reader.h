/* Reading the player's own files by name, on any thread. A game of a set goes by the set's name and
 * its number from 1, as "monday.evfs#3". */
#ifndef LIBRARY_FILE_READER_H
#define LIBRARY_FILE_READER_H

#include "library/storage/medium.h"
#include "text/text.h"
#include "text/text_list.h"

typedef enum { FILE_WRITTEN, FILE_NAME_TAKEN, FILE_REFUSED } write_result;

/* The system's calls. A `cause` is a sentence, which reading gives with MS_UNREADABLE. */
typedef struct {
    bool (*list)(const char *folder, name_visitor visit, void *context, phrase *cause);
    ms_status (*read)(const char *path, size_t limit, ms_buffer *out, phrase *cause);
    write_result (*write_new)(const char *path, ms_bytes bytes, phrase *cause);
    int (*processor_count)(void);
} player_files;

/* Where files are, and how to speak of them. */
typedef struct {
    const player_files *files;
    text_language language;
    ms_read_options options;
    phrase folder; /* what names are relative to; may be empty */
} file_place;

/* Empty if it is too long. */
phrase file_path(const char *folder, const char *name);

/* Start from zero. It keeps a set, so that the file is read once for all its games. */
typedef struct {
    ms_buffer bytes; /* these three are of the latest name that was fetched */
    ms_format format;
    ms_read_options options;
    phrase set; /* the path of the set that is kept, or empty */
} file_reader;

/* Where the number of a set's game begins, at its "#"; or else the name's end. */
const char *file_game_suffix(const char *name);

/* After false, `problem` names the file and the cause. */
bool file_reader_fetch(file_reader *file, const file_place *place, const char *name,
                       phrase *problem);
bool file_reader_load(file_reader *file, const file_place *place, const char *name,
                      ms_document *document, phrase *problem);

/* Adds the name of each game of a set, or else the name itself, so that loading it tells of any
 * fault. False for lack of memory. */
bool file_reader_list(file_reader *file, const file_place *place, const char *name,
                      text_list *names);

void file_reader_free(file_reader *file);

#endif
