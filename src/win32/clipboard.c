#include "win32/files.h"

#include "formats/bytes.h"
#include "text/explain.h"
#include "ui/session.h"

#include <string.h>

enum { OPEN_TRIES = 5, OPEN_WAIT_MS = 20 };

static bool open_clipboard(app_state *app)
{
    for (int tries = 0; tries < OPEN_TRIES; tries++) {
        if (OpenClipboard(app->window)) {
            return true;
        }
        Sleep(OPEN_WAIT_MS);
    }
    app_message(app, OLD_GET(app->strings, TXT_ERR_CLIPBOARD), MB_ICONWARNING);
    return false;
}

/* The clipboard must be open. */
static bool put_ascii(ms_bytes text)
{
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE | GMEM_ZEROINIT, (text.size + 1) * sizeof(wchar_t));
    wchar_t *wide = memory != NULL ? GlobalLock(memory) : NULL;

    if (wide != NULL) {
        for (size_t i = 0; i < text.size; i++) {
            wide[i] = text.data[i];
        }
        GlobalUnlock(memory);
        if (EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, memory) != NULL) {
            return true;
        }
    }
    GlobalFree(memory);
    return false;
}

void clipboard_copy_code(app_state *app)
{
    ms_buffer code = {0};

    if (!open_clipboard(app)) {
        return;
    }
    const ms_document board = session_borrow_board(app_input(app), true);
    const bool copied =
        ms_board_code_write(&board.replay.layout, board.start_cell, &code) == MS_OK &&
        put_ascii(buffer_bytes(&code));
    CloseClipboard();
    ms_buffer_free(&code);
    if (copied) {
        ui_remark(&app->ui, TXT_STATUS_CODE_COPIED);
    } else {
        app_message(app, explain_status(app->strings, MS_NO_MEMORY).text, MB_ICONWARNING);
    }
}

void clipboard_paste(app_state *app)
{
    ms_error error = {.status = MS_NO_CODE};
    ms_buffer text = {0};
    ms_document document;

    if (!open_clipboard(app)) {
        return;
    }
    HGLOBAL memory = GetClipboardData(CF_UNICODETEXT);
    const wchar_t *wide = memory != NULL ? GlobalLock(memory) : NULL;
    if (wide != NULL) {
        /* With its mark, this is a text file like any other. */
        const size_t units = GlobalSize(memory) / sizeof *wide;
        write_text(&text, "\xFF\xFE");
        write_bytes(&text, wide,
                    wcsnlen(wide, units < MS_MAX_FILE_BYTES / 2 ? units : MS_MAX_FILE_BYTES / 2) *
                        sizeof *wide);
        GlobalUnlock(memory);
        ms_document_read(buffer_bytes(&text), MS_FORMAT_UNKNOWN, os_decode, &document, &error);
    }
    CloseClipboard();
    ms_buffer_free(&text);
    if (error.status == MS_OK) {
        session_open(app_input(app), &document);
        return;
    }
    error.status = error.status == MS_UNKNOWN_FORMAT ? MS_NO_CODE : error.status;
    app_message(
        app, explain_file_error(app->strings, OLD_GET(app->strings, TXT_CLIPBOARD), &error).text,
        MB_ICONWARNING);
}
