/* minesweeper.exe [--data FOLDER] [FILE] */
#ifndef WIN32_COMMAND_LINE_H
#define WIN32_COMMAND_LINE_H

#include "text/text.h"

#include <wchar.h>

/* Paths are absolute, so that the current folder may change. */
typedef struct {
    wchar_t *data_folder; /* may be NULL */
    wchar_t *file;        /* may be NULL */
    phrase problem;       /* empty if there is none */
} command_line;

/* `words` starts with the program's name. Of several files, as Explorer may give, the first opens.
 */
command_line command_line_read(int count, wchar_t *const *words, text_language language);

void command_line_free(command_line *line);

#endif
