#include "os/terminal.h"

#include "os/wide.h"

#include <io.h>
#include <stdlib.h>
#include <windows.h>

static HANDLE handle_of(FILE *stream)
{
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool os_is_terminal(FILE *stream)
{
    DWORD mode = 0;

    /* The first needs no call to the system, but holds for NUL too. */
    return _isatty(_fileno(stream)) && GetConsoleMode(handle_of(stream), &mode);
}

void os_print(const char *utf8, FILE *stream)
{
    wchar_t *wide = os_is_terminal(stream) ? widen_all(utf8) : NULL;
    DWORD written = 0;

    if (wide == NULL) {
        fputs(utf8, stream);
        return;
    }
    fflush(stream);
    WriteConsoleW(handle_of(stream), wide, (DWORD)wcslen(wide), &written, NULL);
    free(wide);
}
