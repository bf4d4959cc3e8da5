#include "win32/system/system_calls.h"

#include <commctrl.h>
#include <objbase.h>
#include <string.h>

enum { KEPT_FUNCTIONS = 48 };

any_function system_function(const wchar_t *dll, const char *name)
{
    static struct {
        const char *name;
        any_function function;
    } kept[KEPT_FUNCTIONS];
    static int count;

    for (int i = 0; i < count; i++) {
        if (strcmp(kept[i].name, name) == 0) {
            return kept[i].function;
        }
    }
    const any_function found = dll_function(dll, name);
    if (count < KEPT_FUNCTIONS) {
        kept[count].name = name;
        kept[count++].function = found;
    }
    return found;
}

bool system_start_com(void)
{
    static bool started;

    if (!started) {
        __typeof__(&CoInitializeEx) start = SYSTEM_FUNCTION(L"ole32.dll", CoInitializeEx);
        started = start != NULL &&
                  SUCCEEDED(start(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    }
    return started;
}

void system_start_controls(void)
{
    const INITCOMMONCONTROLSEX classes = {sizeof classes, ICC_BAR_CLASSES};
    __typeof__(&InitCommonControlsEx) start =
        SYSTEM_FUNCTION(L"comctl32.dll", InitCommonControlsEx);

    if (start != NULL) {
        start(&classes);
    }
}

void system_leave_folder(void)
{
    wchar_t folder[MAX_PATH];

    if (GetSystemDirectoryW(folder, ARRAYSIZE(folder)) != 0) {
        SetCurrentDirectoryW(folder);
    }
}
