#include "win32/files.h"

#include "formats/bytes.h"
#include "os/document_file.h"
#include "text/explain.h"
#include "ui/session.h"
#include "ui/watching.h"

#include <commdlg.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PATH_UNITS = 32768 };

typedef struct {
    int text_id;
    const char *patterns;
} file_type;

void files_sync_title(app_state *app)
{
    const bool from_file = app->source_screen == app->ui.screens_entered;
    const phrase title =
        OLD_SAY(app->strings, from_file ? TXT_TITLE : TXT_APP_NAME, app->source_name.text);

    if (strcmp(title.text, app->title.text) != 0) {
        app->title = title;
        SetWindowTextW(app->window, widen(title.text).text);
    }
}

static bool load(app_state *app, const char *path, ms_document *document)
{
    phrase problem;

    if (document_load(path, app->strings, document, &problem)) {
        return true;
    }
    app_message(app, problem.text, MB_ICONWARNING);
    return false;
}

bool files_open(app_state *app, const char *path, bool name_in_title)
{
    ms_document document;
    const char *name = path + strlen(path);

    if (!load(app, path, &document)) {
        return false;
    }
    session_open(app_input(app), &document);
    while (name > path && name[-1] != '\\' && name[-1] != '/') {
        name--;
    }
    if (name_in_title) {
        app->source_name = text_copy(name);
        app->source_screen = app->ui.screens_entered;
    }
    return true;
}

/* Appends UTF-16 with its terminator, as the filter list wants it. */
static void write_wide(ms_buffer *out, const char *text)
{
    const wide_phrase wide = widen(text);
    write_bytes(out, wide.text, (wcslen(wide.text) + 1) * sizeof(wchar_t));
}

/* Saves if a name is suggested. The caller frees the path, which is NULL if none was chosen. */
static char *choose_path(app_state *app, const file_type *types, int type_count,
                         const wchar_t *suggestion)
{
    __typeof__(&GetOpenFileNameW) ask = suggestion != NULL
                                            ? SYSTEM_FUNCTION(L"comdlg32.dll", GetSaveFileNameW)
                                            : SYSTEM_FUNCTION(L"comdlg32.dll", GetOpenFileNameW);
    const wide_phrase extension = widen(types[0].patterns + strlen("*."));
    wchar_t *path = calloc(MAX_PATH_UNITS, sizeof *path);
    ms_buffer filter = {0};
    char *chosen = NULL;

    for (int i = 0; i < type_count; i++) {
        write_wide(&filter, OLD_GET(app->strings, types[i].text_id));
        write_wide(&filter, types[i].patterns);
    }
    write_wide(&filter, "");
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = app->dialog != NULL ? app->dialog : app->window,
                             .lpstrFilter = (const wchar_t *)filter.data,
                             .lpstrFile = path,
                             .nMaxFile = MAX_PATH_UNITS,
                             .lpstrDefExt = suggestion != NULL ? extension.text : NULL,
                             .Flags =
                                 OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                                 (suggestion != NULL ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST)};
    if (ask != NULL && path != NULL && !filter.failed) {
        lstrcpynW(path, suggestion != NULL ? suggestion : L"", MAX_PATH_UNITS);
        app_start_com(app);
        chosen = ask(&request) ? narrow_all(path) : NULL;
    }
    ms_buffer_free(&filter);
    free(path);
    return chosen;
}

void files_choose_and_open(app_state *app)
{
    static const file_type types[] = {
        {TXT_FILTER_ALL_KNOWN, "*.avf;*.rmv;*.mvf;*.evf;*.rawvf;*.msr;*.mbf;*.abf;*.mine"},
        {TXT_FILTER_ANY, "*.*"}};
    char *path = choose_path(app, types, ARRAYSIZE(types), NULL);

    if (path != NULL) {
        files_open(app, path, true);
    }
    free(path);
}

void files_on_drop(app_state *app, WPARAM drop)
{
    const UINT units = DragQueryFileW((HDROP)drop, 0, NULL, 0) + 1;
    wchar_t *wide = calloc(units, sizeof *wide);
    char *path =
        wide != NULL && DragQueryFileW((HDROP)drop, 0, wide, units) ? narrow_all(wide) : NULL;

    DragFinish((HDROP)drop);
    if (path != NULL && IsWindowEnabled(app->window)) {
        SetForegroundWindow(app->window);
        files_open(app, path, true);
    }
    free(wide);
    free(path);
}

bool files_has_last_game(const app_state *app)
{
    return app->last_game.dealt ||
           GetFileAttributesW(widen(store_last_game_path(&app->store).text).text) !=
               INVALID_FILE_ATTRIBUTES;
}

static bool copy_replay(app_state *app, const ms_replay *replay, ms_document *document)
{
    *document = (ms_document){.kind = MS_DOCUMENT_REPLAY, .start_cell = MS_NO_CELL};
    if (ms_replay_copy(&document->replay, replay) == MS_OK) {
        return true;
    }
    app_message(app, explain_status(app->strings, MS_NO_MEMORY).text, MB_ICONWARNING);
    return false;
}

static bool load_last_game(app_state *app, ms_document *document)
{
    return app->last_game.dealt ? copy_replay(app, &app->last_game.replay, document)
                                : load(app, store_last_game_path(&app->store).text, document);
}

static bool open_last_game(app_state *app)
{
    ms_document document;

    if (!load_last_game(app, &document)) {
        return false;
    }
    session_open(app_input(app), &document);
    return app->ui.viewer != NULL;
}

void files_watch_last(app_state *app)
{
    open_last_game(app);
}

void files_review(app_state *app)
{
    if (app->ui.viewer != NULL || open_last_game(app)) {
        watching_show_review(&app->ui);
    }
}

static void save(app_state *app, const char *path, const ms_document *document)
{
    phrase problem;

    if (!document_save(path, app->strings, document, &problem)) {
        app_message(app, problem.text, MB_ICONWARNING);
    }
}

void files_save_replay(app_state *app)
{
    static const file_type types[] = {{TXT_FILTER_RAWVF, "*.rawvf"}, {TXT_FILTER_EVF, "*.evf"}};
    ms_document document;

    if (app->ui.viewer != NULL ? copy_replay(app, &app->ui.viewer->replay, &document)
                               : load_last_game(app, &document)) {
        char *path = choose_path(app, types, ARRAYSIZE(types), L"replay");
        if (path != NULL) {
            save(app, path, &document);
        }
        free(path);
        ms_document_free(&document);
    }
}

void files_save_board(app_state *app)
{
    static const file_type types[] = {{TXT_FILTER_MINE, "*.mine"}, {TXT_FILTER_MBF, "*.mbf"}};
    char *path = choose_path(app, types, session_has_layout(&app->ui) ? 2 : 1, L"board");

    if (path != NULL) {
        const bool with_mines =
            ms_format_of_name(path) == MS_FORMAT_MBF && session_has_layout(&app->ui);
        const ms_document board = session_borrow_board(app_input(app), with_mines);
        /* Even the position alone could be opened here and solved. */
        session_unrank(&app->ui, STANDING_ASSISTED);
        save(app, path, &board);
    }
    free(path);
}

void files_export_history(app_state *app, const history *log)
{
    static const file_type types[] = {{TXT_FILTER_CSV, "*.csv"}};
    char *path = choose_path(app, types, ARRAYSIZE(types), L"minesweeper-history");
    wchar_t separator[8] = L"";
    ms_buffer csv = {0};

    if (path == NULL) {
        return;
    }
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SLIST, separator, ARRAYSIZE(separator));
    const os_error error = history_write_csv(log, separator[0] == L';' ? ';' : ',', &csv) == MS_OK
                               ? os_replace_file(path, buffer_bytes(&csv))
                               : ERROR_NOT_ENOUGH_MEMORY;
    if (error != OS_OK) {
        app_message(app, OLD_SAY(app->strings, TXT_ERR_IN_FILE, path, os_describe(error).text).text,
                    MB_ICONWARNING);
    }
    ms_buffer_free(&csv);
    free(path);
}
