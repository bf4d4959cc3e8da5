#include "os/terminal.h"

#include <unistd.h>

bool os_stdout_is_terminal(void)
{
    return isatty(STDOUT_FILENO);
}
