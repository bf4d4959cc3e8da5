#include "os/windows_dlls.h"

#include <windows.h>

/* Covers what Windows's own DLLs load later. It runs before the other constructors. */
__attribute__((constructor(101))) static void search_only_system32(void)
{
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32);
}

any_function dll_function(const wchar_t *dll, const char *name)
{
    HMODULE module = LoadLibraryExW(dll, NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);

    return module != NULL ? (any_function)GetProcAddress(module, name) : NULL;
}
