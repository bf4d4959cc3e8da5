#include "os/terminal.h"

#include <windows.h>

bool os_stdout_is_terminal(void)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode);
}
