/* What most games never need is loaded on first use, so that the start does not pay for it. All of
 * this is for the window's thread. */
#ifndef WIN32_SYSTEM_CALLS_H
#define WIN32_SYSTEM_CALLS_H

#include "os/windows_dlls.h"

#include <stdbool.h>
#include <windows.h>

/* NULL if it is missing. Only the first call for a name takes the loader's lock. `name` must be a
 * literal. */
any_function system_function(const wchar_t *dll, const char *name);
#define SYSTEM_FUNCTION(dll, name) ((__typeof__(&(name)))system_function(dll, #name))

/* Makes this thread a single-threaded apartment. */
bool system_start_com(void);

/* Registers the tooltip's class. */
void system_start_controls(void);

/* Windows locks a process's current folder, so ours is one that nobody removes. */
void system_leave_folder(void);

#endif
