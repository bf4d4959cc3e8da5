/* What both the game and the console tool need from the system. Paths and text are UTF-8. */
#ifndef OS_OS_H
#define OS_OS_H

#include "minesweeper/formats.h"
#include "text/text.h"

/* The system's own error code, or one of these. */
typedef int os_error;
enum { OS_OK = 0, OS_TOO_LARGE = -1 };

/* A sentence, in the system's language. */
phrase os_describe(os_error error);

/* Sets the cause only for a failure. */
static inline bool os_worked(os_error error, phrase *cause)
{
    if (error != OS_OK) {
        *cause = os_describe(error);
    }
    return error == OS_OK;
}

/* An ms_decoder. */
bool os_decode(int code_page, ms_bytes text, char *utf8, size_t capacity);

/* The system's decoder and code page, which is MS_CODE_PAGE_WESTERN where it has none. */
ms_read_options os_read_options(void);

uint64_t os_fresh_seed(void);

void os_pause(int ms);

int os_processor_count(void);

/* Calls `work` on up to `count` threads, this one among them, and waits for them all. */
enum { OS_MAX_THREADS = 64 };
void os_run_parallel(int count, void (*work)(void *context), void *context);

#endif
