#include "formats/bytes.h"
#include "os/os.h"
#include "os/wide.h"

#include <stdlib.h>
#include <windows.h>

#include <ntsecapi.h>

/* A virus scanner or another window may hold the target for a moment. */
enum { RENAME_TRIES = 100, RENAME_WAIT_MS = 20 };

static os_error read_all(HANDLE file, size_t limit, ms_buffer *out)
{
    LARGE_INTEGER size;
    DWORD count = 1;

    if (GetFileSizeEx(file, &size) && (uint64_t)size.QuadPart > limit) {
        return OS_TOO_LARGE;
    }
    while (count > 0 && !out->failed) {
        uint8_t chunk[1 << 16];
        if (!ReadFile(file, chunk, sizeof chunk, &count, NULL)) {
            return (os_error)GetLastError();
        }
        write_bytes(out, chunk, count);
        if (out->size > limit) {
            return OS_TOO_LARGE;
        }
    }
    return out->failed ? ERROR_NOT_ENOUGH_MEMORY : OS_OK;
}

os_error os_read_file(const char *path, size_t limit, ms_buffer *out)
{
    wchar_t *wide = widen_all(path);
    if (wide == NULL) {
        return ERROR_NOT_ENOUGH_MEMORY;
    }
    HANDLE file =
        CreateFileW(wide, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, NULL);
    const os_error error =
        file == INVALID_HANDLE_VALUE ? (os_error)GetLastError() : read_all(file, limit, out);

    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    free(wide);
    return error;
}

static os_error write_whole(const wchar_t *path, DWORD disposition, ms_bytes bytes)
{
    HANDLE file =
        CreateFileW(path, GENERIC_WRITE, 0, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD written = 0;
    DWORD error = ERROR_SUCCESS;

    if (file == INVALID_HANDLE_VALUE) {
        return (os_error)GetLastError();
    }
    if (!WriteFile(file, bytes.data, (DWORD)bytes.size, &written, NULL) ||
        !FlushFileBuffers(file)) {
        error = GetLastError();
    } else if (written != bytes.size) {
        error = ERROR_DISK_FULL;
    }
    CloseHandle(file);
    if (error != ERROR_SUCCESS) {
        DeleteFileW(path);
    }
    return (os_error)error;
}

static os_error write_and_rename(const wchar_t *sibling, const wchar_t *target, ms_bytes bytes)
{
    DWORD error = (DWORD)write_whole(sibling, CREATE_ALWAYS, bytes);

    for (int tries = 1; error == ERROR_SUCCESS; tries++) {
        if (MoveFileExW(sibling, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return OS_OK;
        }
        const DWORD cause = GetLastError();
        const bool may_pass = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        error = may_pass && tries < RENAME_TRIES ? ERROR_SUCCESS : cause;
        Sleep(RENAME_WAIT_MS);
    }
    DeleteFileW(sibling);
    return (os_error)error;
}

os_error os_replace_file(const char *path, ms_bytes bytes)
{
    ms_buffer name = {0};

    write_text(&name, path);
    write_format(&name, ".%lu.tmp", GetCurrentProcessId());
    write_u8(&name, 0);
    wchar_t *sibling = name.failed ? NULL : widen_all((const char *)name.data);
    wchar_t *target = widen_all(path);
    const os_error error = sibling != NULL && target != NULL
                               ? write_and_rename(sibling, target, bytes)
                               : ERROR_NOT_ENOUGH_MEMORY;
    ms_buffer_free(&name);
    free(sibling);
    free(target);
    return error;
}

os_error os_write_new_file(const char *path, ms_bytes bytes)
{
    wchar_t *wide = widen_all(path);
    const os_error error =
        wide != NULL ? write_whole(wide, CREATE_NEW, bytes) : ERROR_NOT_ENOUGH_MEMORY;

    free(wide);
    return error;
}

bool os_means_missing(os_error error)
{
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

bool os_means_taken(os_error error)
{
    return error == ERROR_FILE_EXISTS || error == ERROR_ALREADY_EXISTS;
}

phrase os_describe(os_error error)
{
    wchar_t message[300];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, (DWORD)error, 0, message, ARRAYSIZE(message), NULL);

    while (length > 0 && message[length - 1] <= L' ') {
        length--;
    }
    message[length] = L'\0';
    return length > 0 ? narrow(message) : text_copy(text_int(error).text);
}

bool os_decode(int code_page, ms_bytes text, char *utf8, size_t capacity)
{
    wchar_t wide[512];
    const int length =
        MultiByteToWideChar((UINT)code_page, MB_ERR_INVALID_CHARS, (const char *)text.data,
                            (int)text.size, wide, ARRAYSIZE(wide));

    /* Windows maps what GBK leaves undefined to private-use characters. */
    for (int i = 0; i < length; i++) {
        if (wide[i] >= 0xE000 && wide[i] <= 0xF8FF) {
            return false;
        }
    }
    utf8[WideCharToMultiByte(CP_UTF8, 0, wide, length, utf8, (int)capacity - 1, NULL, NULL)] = '\0';
    return length > 0;
}

uint64_t os_fresh_seed(void)
{
    uint64_t seed = 0;
    LARGE_INTEGER now;

    if (RtlGenRandom(&seed, sizeof seed)) {
        return seed;
    }
    QueryPerformanceCounter(&now);
    return (uint64_t)now.QuadPart ^ (uint64_t)GetCurrentProcessId() << 40;
}

int os_processor_count(void)
{
    SYSTEM_INFO info;

    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

bool os_stderr_is_terminal(void)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

typedef struct {
    void (*work)(void *context);
    void *context;
} task;

static DWORD WINAPI run_task(void *argument)
{
    const task *t = argument;

    t->work(t->context);
    return 0;
}

void os_run_parallel(int count, void (*work)(void *context), void *context)
{
    HANDLE threads[OS_MAX_THREADS];
    task t = {work, context};
    int started = 0;

    for (int i = 1; i < count && i < OS_MAX_THREADS; i++) {
        threads[started] = CreateThread(NULL, 0, run_task, &t, 0, NULL);
        started += threads[started] != NULL;
    }
    work(context);
    while (started > 0) {
        WaitForSingleObject(threads[--started], INFINITE);
        CloseHandle(threads[started]);
    }
}
