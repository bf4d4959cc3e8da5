/* stdio writes into a pipe, and a thread hands what arrives to WriteConsoleW. Both streams share
 * the pipe, which keeps their order. */
#include "os/windows_console.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { CHUNK = 4096 };

/* Leaves out a last character whose other bytes have yet to come. */
static int whole_characters(const char *text, int size)
{
    for (int back = 1; back <= 3 && back <= size; back++) {
        const unsigned char byte = (unsigned char)text[size - back];
        if (byte >= 0xC0) {
            const int length = 2 + (byte >= 0xE0) + (byte >= 0xF0);
            return back < length ? size - back : size;
        }
    }
    return size;
}

static DWORD WINAPI show_output(void *argument)
{
    const console_relay *relay = argument;
    char bytes[CHUNK];
    wchar_t wide[CHUNK];
    int held = 0;

    for (int count; (count = _read(relay->pipe, bytes + held, (unsigned)(CHUNK - held))) > 0;) {
        const int whole = whole_characters(bytes, held + count);
        const int length = MultiByteToWideChar(CP_UTF8, 0, bytes, whole, wide, CHUNK);
        DWORD written = 0;
        WriteConsoleW(relay->console, wide, (DWORD)length, &written, NULL);
        held += count - whole;
        memmove(bytes, bytes + whole, (size_t)held);
    }
    return 0;
}

void console_relay_start(console_relay *relay)
{
    static const DWORD streams[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    HANDLE self = GetCurrentProcess();
    int ends[2];

    *relay = (console_relay){0};
    for (int i = 0; i < 2; i++) {
        DWORD mode = 0;
        relay->relayed[i] = GetConsoleMode(GetStdHandle(streams[i]), &mode);
        if (relay->relayed[i] && relay->console == NULL) {
            /* A copy, since _dup2 closes the original. */
            DuplicateHandle(self, GetStdHandle(streams[i]), self, &relay->console, 0, FALSE,
                            DUPLICATE_SAME_ACCESS);
        }
    }
    if (relay->console == NULL || _pipe(ends, CHUNK, _O_BINARY | _O_NOINHERIT) != 0) {
        return;
    }
    relay->pipe = ends[0];
    relay->thread = CreateThread(NULL, 0, show_output, relay, 0, NULL);
    for (int i = 0; i < 2 && relay->thread != NULL; i++) {
        if (relay->relayed[i] && _dup2(ends[1], i + 1) == 0) {
            /* So that GetConsoleMode still tells that the stream goes to a terminal. */
            SetStdHandle(streams[i], relay->console);
        }
    }
    _close(ends[1]);
}

void console_relay_finish(console_relay *relay)
{
    fflush(NULL);
    if (relay->thread == NULL) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        if (relay->relayed[i]) {
            _close(i + 1);
        }
    }
    /* As long as a direct write would take: the user may have paused the console. */
    WaitForSingleObject(relay->thread, INFINITE);
    CloseHandle(relay->thread);
}
