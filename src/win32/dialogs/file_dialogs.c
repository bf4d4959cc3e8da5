#define COBJMACROS
#include "win32/dialogs/file_dialogs.h"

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

/* Saves if there is a name. */
static char *choose(modal_host *host, const file_type *types, const char *name, DWORD options)
{
    __typeof__(&CoCreateInstance) create = SYSTEM_FUNCTION(L"ole32.dll", CoCreateInstance);
    IFileDialog *box = NULL;
    DWORD usual = 0;
    const HRESULT made = create != NULL && system_start_com()
                             ? create(name != NULL ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog,
                                      NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog, (void **)&box)
                             : E_FAIL;

    if (FAILED(made)) {
        modal_warn(host, os_describe(made).text);
        return NULL;
    }
    IFileDialog_GetOptions(box, &usual);
    IFileDialog_SetOptions(box, usual | options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    set_types(box, app_language(host->link->app), types, name != NULL);
    if (name != NULL) {
        IFileDialog_SetFileName(box, widen(name).text);
    }
    host->passes_f2 = true;
    char *path = SUCCEEDED(IFileDialog_Show(box, modal_begin(host))) ? chosen_path(box) : NULL;
    host->passes_f2 = false;
    IFileDialog_Release(box);
    /* Shell extensions change the folder whatever the options say. */
    system_leave_folder();
    modal_end(host);
    return path;
}

char *file_dialog_open(modal_host *host, const file_type *types)
{
    return choose(host, types, NULL, FOS_FILEMUSTEXIST);
}

char *file_dialog_save(modal_host *host, const file_type *types, const char *name)
{
    return choose(host, types, name, FOS_OVERWRITEPROMPT);
}

char *file_dialog_pick_folder(modal_host *host)
{
    return choose(host, NULL, NULL, FOS_PICKFOLDERS);
}
