#include "win32/dialogs/modal.h"

#include "os/wide.h"

/* A hook has no argument of its own. */
static modal_host *hooked;

/* A dialog's own loop would swallow the key. A control that asks for all keys still gets it. */
static LRESULT CALLBACK watch_for_f2(int code, WPARAM wparam, LPARAM lparam)
{
    const MSG *message = (const MSG *)lparam;

    if (code != MSGF_DIALOGBOX || message->message != WM_KEYDOWN || message->wParam != VK_F2 ||
        hooked->passes_f2 ||
        SendMessageW(message->hwnd, WM_GETDLGCODE, VK_F2, lparam) & DLGC_WANTALLKEYS) {
        return CallNextHookEx(NULL, code, wparam, lparam);
    }
    hooked->f2_pressed = true;
    for (HWND open = GetAncestor(message->hwnd, GA_ROOT);
         open != NULL && open != hooked->link->window; open = GetWindow(open, GW_OWNER)) {
        EndDialog(open, IDCANCEL);
    }
    return TRUE;
}

HWND modal_begin(modal_host *host)
{
    if (host->depth++ == 0) {
        hooked = host;
        host->hook = SetWindowsHookExW(WH_MSGFILTER, watch_for_f2, NULL, GetCurrentThreadId());
        link_input(host->link, (input_event){.kind = INPUT_DIALOG_OPENED});
    }
    return host->top != NULL ? host->top : host->link->window;
}

void modal_end(modal_host *host)
{
    if (--host->depth > 0) {
        return;
    }
    if (host->hook != NULL) {
        UnhookWindowsHookEx(host->hook);
    }
    link_input(host->link, (input_event){.kind = INPUT_DIALOG_CLOSED});
    if (host->f2_pressed) {
        host->f2_pressed = false;
        link_input(host->link, (input_event){.kind = INPUT_KEY, .key = KEY_F(2)});
    }
}

static int show_box(modal_host *host, const char *text, UINT style)
{
    const wide_phrase title = widen(TR(app_language(host->link->app), "Minesweeper"));
    const int answer = MessageBoxW(modal_begin(host), widen(text).text, title.text, style);

    modal_end(host);
    return answer;
}

void modal_warn(modal_host *host, const char *text)
{
    show_box(host, text, MB_ICONWARNING);
}

bool modal_ask(modal_host *host, const char *question)
{
    return show_box(host, question, MB_YESNO | MB_ICONWARNING | MB_DEFBUTTON2) == IDYES;
}

void modal_announce(modal_host *host, const char *text)
{
    screen_readers_announce(host->readers, text);
    link_settle(host->link);
}
