/* How to Play, and About. */
#include "formats/bytes.h"
#include "win32/dialog.h"
#include "win32/dialogs.h"

#include <stdlib.h>

static void show_help_text(const dialog *d)
{
    const int tab_stop = 68;
    ms_buffer lines = {0};

    for (const char *c = OLD_GET(d->app->strings, TXT_HELP_TEXT); *c != '\0'; c++) {
        write_text(&lines, *c == '\n' ? "\r" : "");
        write_bytes(&lines, c, 1);
    }
    write_u8(&lines, 0);
    wchar_t *wide = lines.failed ? NULL : widen_all((const char *)lines.data);
    SendDlgItemMessageW(d->window, ID_TEXT, EM_SETTABSTOPS, 1, (LPARAM)&tab_stop);
    SetDlgItemTextW(d->window, ID_TEXT, wide != NULL ? wide : L"");
    free(wide);
    ms_buffer_free(&lines);
}

static INT_PTR handle(dialog *d, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_INITDIALOG && d->title_id == TXT_HELP_TITLE) {
        show_help_text(d);
    } else if (message == WM_INITDIALOG) {
        dialog_set_text(d, ID_TEXT, OLD_SAY(d->app->strings, TXT_ABOUT_TEXT, MINESWEEPER_VERSION).text);
    } else if (message == WM_COMMAND && wparam == MAKEWPARAM(ID_TEXT, EN_SETFOCUS)) {
        /* A dialog selects all of an edit control's text when it gives it the focus. */
        SendMessageW((HWND)lparam, EM_SETSEL, 0, 0);
    }
    return FALSE;
}

void dialog_how_to_play(app_state *app)
{
    dialog_run(&(dialog){.app = app, .handle = handle}, TXT_HELP_TITLE);
}

void dialog_about(app_state *app)
{
    dialog_run(&(dialog){.app = app, .handle = handle}, TXT_ABOUT_TITLE);
}
