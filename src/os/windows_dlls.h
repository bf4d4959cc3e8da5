/* A DLL that lies beside a program, as in a folder of downloads, must never run. So the programs
 * import only what Windows maps without a search, and load the rest from System32. */
#ifndef OS_WINDOWS_DLLS_H
#define OS_WINDOWS_DLLS_H

#include <wchar.h>

typedef void (*any_function)(void);

/* NULL if it is missing. The DLL stays loaded. */
any_function dll_function(const wchar_t *dll, const char *name);
#define DLL_FUNCTION(dll, name) ((__typeof__(&(name)))dll_function(dll, #name))

#endif
