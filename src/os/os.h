/* What both the game and the console tool need from the system. Paths and text are UTF-8. */
#ifndef OS_OS_H
#define OS_OS_H

#include "minesweeper/formats.h"
#include "text/text.h"

/* The system's own error code, or one of these. */
typedef int os_error;
enum { OS_OK = 0, OS_TOO_LARGE = -1 };

/* Appends the file to `out`. Refuses one past `limit` without reading it. */
os_error os_read_file(const char *path, size_t limit, ms_buffer *out);

/* Writes a sibling file, flushes it and renames it, so that a failure leaves the old file. */
os_error os_replace_file(const char *path, ms_bytes bytes);

/* Never touches a file that is there already, and leaves nothing behind if it fails. */
os_error os_write_new_file(const char *path, ms_bytes bytes);

/* Whether the error says that there is no such file, or that the name is in use. */
bool os_means_missing(os_error error);
bool os_means_taken(os_error error);

/* A sentence, in the system's language. */
phrase os_describe(os_error error);

/* An ms_decoder. */
bool os_decode(int code_page, ms_bytes text, char *utf8, size_t capacity);

uint64_t os_fresh_seed(void);

int os_processor_count(void);

bool os_stderr_is_terminal(void);

/* Calls `work` on up to `count` threads, this one among them, and waits for them all. */
enum { OS_MAX_THREADS = 64 };
void os_run_parallel(int count, void (*work)(void *context), void *context);

#endif
