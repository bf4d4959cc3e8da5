#include "os/disk.h"
#include "os/os.h"
#include "os/registry.h"
#include "os/wide.h"
#include "win32/storage/windows_storage.h"
#include "win32/system/preferences.h"
#include "win32/system/system_calls.h"
#include "win32/window/command_line.h"
#include "win32/window/main_window.h"
#include "win32/window/messages.h"

#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static int refuse(text_language language, const char *problem, int status)
{
    MessageBoxW(NULL, widen(problem).text, widen(TR(language, "Minesweeper")).text, MB_ICONERROR);
    return status;
}

static int play(const command_line *line, text_language language, int show)
{
    bool portable = line->data_folder != NULL;
    char *folder =
        portable ? narrow_all(line->data_folder) : _strdup(disk_usual_folder(&portable).text);
    main_window *w =
        folder != NULL ? main_window_create(portable ? NULL : REGISTRY_USUAL_KEY, folder) : NULL;

    if (w == NULL) {
        free(folder);
        return refuse(language, os_describe(ERROR_NOT_ENOUGH_MEMORY).text, EXIT_FAILURE);
    }
    main_window_show(w, show);
    if (!portable) {
        windows_storage_import_old_times(app_library(w->link.app), "Software\\Microsoft\\WinMine");
    }
    if (line->file != NULL) {
        messages_open_file(w, line->file);
    }
    if (link_begin(&w->link)) {
        app_start_upkeep(w->link.app);
        link_end(&w->link);
    }
    main_window_run();
    main_window_free(w);
    free(folder);
    return EXIT_SUCCESS;
}

/* NOLINTNEXTLINE(readability-*): the signature is Windows's. */
int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *arguments, int show)
{
    text_language language = text_language_for(preferences_language().text);
    command_line line = command_line_read(__argc, __wargv, language);

    (void)instance, (void)previous, (void)arguments;
    system_leave_folder();
    const int status = line.problem.text[0] != '\0'
                           ? refuse(language, line.problem.text, EXIT_USAGE)
                           : play(&line, language, show);
    command_line_free(&line);
    return status;
}
