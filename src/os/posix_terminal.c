#include "os/terminal.h"

#include <unistd.h>

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void os_print(const char *utf8, FILE *stream)
{
    fputs(utf8, stream);
}
