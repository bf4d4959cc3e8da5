#include "win32/system/clipboard.h"

#include "formats/bytes.h"
#include "os/wide.h"

#include <stdlib.h>

enum { OPEN_TRIES = 5, OPEN_WAIT_MS = 20 };

static bool open_clipboard(HWND owner)
{
    for (int tries = 0; tries < OPEN_TRIES; tries++) {
        if (OpenClipboard(owner)) {
            return true;
        }
        Sleep(OPEN_WAIT_MS);
    }
    return false;
}

/* Windows's text has a carriage return before each line feed. */
static HGLOBAL global_text(const wchar_t *text)
{
    HGLOBAL memory = GlobalAlloc(GHND, (2 * wcslen(text) + 1) * sizeof *text);
    wchar_t *out = memory != NULL ? GlobalLock(memory) : NULL;

    if (out != NULL) {
        for (const wchar_t *c = text; *c != L'\0'; c++) {
            if (*c == L'\n' && (c == text || c[-1] != L'\r')) {
                *out++ = L'\r';
            }
            *out++ = *c;
        }
        GlobalUnlock(memory);
    }
    return memory;
}

bool clipboard_copy(HWND owner, const char *text)
{
    wchar_t *wide = widen_all(text);
    HGLOBAL memory = wide != NULL ? global_text(wide) : NULL;
    bool copied = false;

    free(wide);
    if (memory != NULL && open_clipboard(owner)) {
        copied = EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, memory) != NULL;
        CloseClipboard();
    }
    if (!copied) {
        GlobalFree(memory);
    }
    return copied;
}

bool clipboard_paste(HWND owner, ms_buffer *text)
{
    if (!open_clipboard(owner)) {
        return false;
    }
    HGLOBAL memory = GetClipboardData(CF_UNICODETEXT);
    const wchar_t *wide = memory != NULL ? GlobalLock(memory) : NULL;
    if (wide != NULL) {
        const size_t size = GlobalSize(memory);
        const size_t units =
            wcsnlen(wide, (size < MS_MAX_FILE_BYTES ? size : MS_MAX_FILE_BYTES) / sizeof *wide);
        write_text(text, units > 0 ? "\xFF\xFE" : "");
        write_bytes(text, wide, units * sizeof *wide);
        GlobalUnlock(memory);
    }
    CloseClipboard();
    return true;
}
