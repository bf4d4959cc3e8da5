/* Lets a program print UTF-8 to a console without changing the console's code page, which would
 * outlive an interrupted program. Output that is redirected stays UTF-8 bytes. */
#ifndef OS_WINDOWS_CONSOLE_H
#define OS_WINDOWS_CONSOLE_H

#include <stdbool.h>

typedef struct {
    void *console;
    void *thread;
    int pipe;
    bool relayed[2]; /* standard output and standard error */
} console_relay;

/* Call before any output. `relay` must stay in place until it is finished. */
void console_relay_start(console_relay *relay);

/* Flushes, and waits until all is shown. Nothing can be printed afterwards. */
void console_relay_finish(console_relay *relay);

#endif
