/* Standard output and error, where a person may be reading them. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool os_is_terminal(FILE *stream);

/* As fputs, but a Windows console shows the text rightly whatever its code page, which is left
 * alone. Redirected output gets the UTF-8 as it is. */
void os_print(const char *utf8, FILE *stream);

#endif
