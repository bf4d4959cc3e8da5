/* Tells a person at a terminal from a program that reads the output. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>

bool os_stdout_is_terminal(void);

#endif
