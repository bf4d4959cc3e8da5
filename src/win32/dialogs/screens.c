#include "win32/dialogs/screens.h"

#include <string.h>

bool screens_run(modal_host *host, const char *name)
{
    static const struct {
        const char *name;
        void (*run)(modal_host *host);
    } screens[] = {
#define SCREEN(name) {#name, screen_##name},
#include "screen_list.h"
    };

    for (size_t i = 0; i < ARRAYSIZE(screens); i++) {
        if (strcmp(screens[i].name, name) == 0) {
            screens[i].run(host);
            return true;
        }
    }
    return false;
}
