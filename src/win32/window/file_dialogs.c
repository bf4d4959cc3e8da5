#define COBJMACROS
#include "win32/window/file_dialogs.h"

#include "os/os.h"
#include "os/wide.h"
#include "win32/system/system_calls.h"

#include <shobjidl.h>
#include <stdlib.h>

enum { MAX_TYPES = 8 };

static void set_types(IFileDialog *box, text_language language, const file_type *types, bool saving)
{
    wide_phrase texts[MAX_TYPES][2];
    COMDLG_FILTERSPEC filters[MAX_TYPES];
    UINT count = 0;

    for (; types != NULL && count < MAX_TYPES && types[count].label != NULL; count++) {
        texts[count][0] = widen(TR(language, types[count].label));
        texts[count][1] = widen(types[count].patterns);
        filters[count] = (COMDLG_FILTERSPEC){texts[count][0].text, texts[count][1].text};
    }
    if (count > 0) {
        IFileDialog_SetFileTypes(box, count, filters);
    }
    if (count > 0 && saving) {
        /* Once there is a default, it follows the type that the player chooses. */
        wchar_t *first = texts[0][1].text;
        first[wcscspn(first, L";")] = L'\0';
        IFileDialog_SetDefaultExtension(box, first + wcsspn(first, L"*."));
    }
}

static char *chosen_path(IFileDialog *box)
{
    __typeof__(&CoTaskMemFree) free_it = SYSTEM_FUNCTION(L"ole32.dll", CoTaskMemFree);
    IShellItem *chosen = NULL;
    wchar_t *wide = NULL;
    char *path = NULL;

    if (free_it != NULL && SUCCEEDED(IFileDialog_GetResult(box, &chosen))) {
        if (SUCCEEDED(IShellItem_GetDisplayName(chosen, SIGDN_FILESYSPATH, &wide))) {
            path = narrow_all(wide);
            free_it(wide);
        }
        IShellItem_Release(chosen);
    }
    return path;
}

static char *choose(app_link *link, IFileDialog *box, const request *r)
{
    static const DWORD options[] = {[REQUEST_FOLDER] = FOS_PICKFOLDERS,
                                    [REQUEST_OPEN_FILE] = FOS_FILEMUSTEXIST,
                                    [REQUEST_SAVE_FILE] = FOS_OVERWRITEPROMPT};
    DWORD usual = 0;

    IFileDialog_GetOptions(box, &usual);
    IFileDialog_SetOptions(box, usual | options[r->kind] | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    set_types(box, app_language(link->app), r->types, r->kind == REQUEST_SAVE_FILE);
    if (r->kind == REQUEST_SAVE_FILE) {
        IFileDialog_SetFileName(box, widen(r->text.text).text);
    }
    link_input(link, (input_event){.kind = INPUT_DIALOG_OPENED});
    char *path = SUCCEEDED(IFileDialog_Show(box, link->window)) ? chosen_path(box) : NULL;
    IFileDialog_Release(box);
    /* Shell extensions change the folder whatever the options say. */
    system_leave_folder();
    link_input(link, (input_event){.kind = INPUT_DIALOG_CLOSED});
    return path;
}

void file_dialog_run(app_link *link, const request *r)
{
    __typeof__(&CoCreateInstance) create = SYSTEM_FUNCTION(L"ole32.dll", CoCreateInstance);
    IFileDialog *box = NULL;
    const HRESULT made =
        create != NULL && system_start_com()
            ? create(r->kind == REQUEST_SAVE_FILE ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog,
                     NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog, (void **)&box)
            : E_FAIL;
    char *path = SUCCEEDED(made) ? choose(link, box, r) : NULL;

    if ((path != NULL || FAILED(made)) && link_begin(link)) {
        if (path != NULL) {
            app_answer_request(link->app, r, path);
        } else {
            app_warn(link->app, os_describe(made).text);
        }
        link_end(link);
    }
    free(path);
}
