#include "os/disk.h"

#include "formats/bytes.h"
#include "os/wide.h"
#include "os/windows_dlls.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <shlobj.h>

static os_error outcome(BOOL done)
{
    return done ? OS_OK : (os_error)GetLastError();
}

bool disk_is_missing(os_error error)
{
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

bool disk_is_taken(os_error error)
{
    return error == ERROR_FILE_EXISTS || error == ERROR_ALREADY_EXISTS;
}

bool disk_is_busy(os_error error)
{
    return error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
}

static os_error open_file(const char *path, DWORD access, DWORD sharing, DWORD disposition,
                          HANDLE *file)
{
    wchar_t *wide = widen_all(path);

    if (wide == NULL) {
        return ERROR_NOT_ENOUGH_MEMORY;
    }
    *file = CreateFileW(wide, access, sharing, NULL, disposition, FILE_FLAG_SEQUENTIAL_SCAN, NULL);
    const os_error error = outcome(*file != INVALID_HANDLE_VALUE);
    free(wide);
    return error;
}

static os_error read_up_to(HANDLE file, size_t most, ms_buffer *out)
{
    enum { PIECE_BYTES = 1 << 20 };

    for (DWORD count = 1; most > 0 && count > 0; most -= count) {
        const DWORD wanted = most < PIECE_BYTES ? (DWORD)most : PIECE_BYTES;
        if (!buffer_reserve(out, wanted)) {
            return ERROR_NOT_ENOUGH_MEMORY;
        }
        if (!ReadFile(file, out->data + out->size, wanted, &count, NULL)) {
            return outcome(GetLastError() == ERROR_BROKEN_PIPE);
        }
        out->size += count;
    }
    return OS_OK;
}

static os_error read_span(HANDLE file, disk_span span, ms_buffer *out)
{
    const size_t before = out->size;
    LARGE_INTEGER size;

    if (GetFileType(file) == FILE_TYPE_PIPE) {
        const os_error error = read_up_to(file, span.limit + !span.cut, out);
        return out->size - before > span.limit ? OS_TOO_LARGE : error;
    }
    if (!GetFileSizeEx(file, &size)) {
        return outcome(FALSE);
    }
    const uint64_t end = (uint64_t)size.QuadPart;
    const uint64_t left = end > span.offset ? end - span.offset : 0;
    const size_t wanted = left < span.limit ? (size_t)left : span.limit;
    if (wanted < left && !span.cut) {
        return OS_TOO_LARGE;
    }
    if (!buffer_reserve(out, wanted)) {
        return ERROR_NOT_ENOUGH_MEMORY;
    }
    const LARGE_INTEGER start = {.QuadPart = (LONGLONG)span.offset};
    return span.offset == 0 || SetFilePointerEx(file, start, NULL, FILE_BEGIN)
               ? read_up_to(file, wanted, out)
               : outcome(FALSE);
}

os_error disk_read(const char *path, disk_span span, ms_buffer *out)
{
    HANDLE file = NULL;
    os_error error =
        open_file(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  OPEN_EXISTING, &file);

    if (error == OS_OK) {
        error = read_span(file, span, out);
        CloseHandle(file);
    }
    return error;
}

/* Not sharing the right to write makes processes take turns. */
os_error disk_write(const char *path, disk_writing how, ms_bytes bytes, bool flush)
{
    HANDLE file = NULL;
    LARGE_INTEGER end = {0};
    DWORD written = 0;
    os_error error = open_file(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                               how == DISK_APPEND ? OPEN_ALWAYS : CREATE_NEW, &file);

    if (error != OS_OK) {
        return error;
    }
    error = outcome(
        SetFilePointerEx(file, end, &end, FILE_END) &&
        (bytes.size == 0 || WriteFile(file, bytes.data, (DWORD)bytes.size, &written, NULL)) &&
        (!flush || FlushFileBuffers(file)));
    error = error == OS_OK && written != bytes.size ? ERROR_DISK_FULL : error;
    if (error != OS_OK && written > 0 && SetFilePointerEx(file, end, NULL, FILE_BEGIN)) {
        SetEndOfFile(file);
    }
    CloseHandle(file);
    if (error != OS_OK && how == DISK_CREATE) {
        disk_remove(path);
    }
    return error;
}

os_error disk_rename(const char *path, const char *new_path, bool flush)
{
    wchar_t *from = widen_all(path);
    wchar_t *to = widen_all(new_path);
    const DWORD how = MOVEFILE_REPLACE_EXISTING | (flush ? MOVEFILE_WRITE_THROUGH : 0);
    const os_error error =
        from != NULL && to != NULL ? outcome(MoveFileExW(from, to, how)) : ERROR_NOT_ENOUGH_MEMORY;

    free(from);
    free(to);
    return error;
}

os_error disk_remove(const char *path)
{
    wchar_t *wide = widen_all(path);
    const os_error error = wide != NULL ? outcome(DeleteFileW(wide)) : ERROR_NOT_ENOUGH_MEMORY;

    free(wide);
    return error;
}

bool disk_is_folder(const char *path)
{
    const DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

/* The variable saves loading the shell, which would slow the game's start. */
static bool find_local_data(wchar_t folder[MAX_PATH])
{
    const DWORD length = GetEnvironmentVariableW(L"LOCALAPPDATA", folder, MAX_PATH);

    if (length > 0 && length < MAX_PATH) {
        return true;
    }
    __typeof__(&SHGetFolderPathW) find = DLL_FUNCTION(L"shell32.dll", SHGetFolderPathW);
    return find != NULL &&
           SUCCEEDED(find(NULL, CSIDL_LOCAL_APPDATA, NULL, SHGFP_TYPE_CURRENT, folder));
}

phrase disk_usual_folder(bool *portable)
{
    wchar_t folder[MAX_PATH + 32] = L"";
    wchar_t *slash =
        GetModuleFileNameW(NULL, folder, MAX_PATH) < MAX_PATH ? wcsrchr(folder, L'\\') : NULL;

    *portable =
        slash != NULL && lstrcpyW(slash, L"\\data") != NULL && disk_is_folder(narrow(folder).text);
    if (*portable) {
        return narrow(folder);
    }
    if (!find_local_data(folder)) {
        /* A name that Windows refuses, so that writing fails and the player is told. */
        return text_copy("?");
    }
    return narrow(lstrcatW(folder, L"\\NativeMinesweeper"));
}

void disk_make_folder(const char *path)
{
    CreateDirectoryW(widen(path).text, NULL);
}

os_error disk_list(const char *folder, name_visitor visit, void *context)
{
    const int64_t unix_epoch = INT64_C(116444736000000000);
    char pattern[sizeof(phrase) + 2];
    WIN32_FIND_DATAW found;

    snprintf(pattern, sizeof pattern, "%s/*", folder);
    HANDLE search = FindFirstFileExW(widen(pattern).text, FindExInfoBasic, &found,
                                     FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE) {
        /* An empty drive has not even the dots to find. */
        return outcome(GetLastError() == ERROR_FILE_NOT_FOUND);
    }
    do {
        const FILETIME at = found.ftLastWriteTime;
        const uint64_t ticks = (uint64_t)at.dwHighDateTime << 32 | at.dwLowDateTime;
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0) {
            const phrase name = narrow(found.cFileName);
            visit(context,
                  &(found_name){name.text, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                                ((int64_t)(ticks & INT64_MAX) - unix_epoch) / 10,
                                (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow});
        }
    } while (FindNextFileW(search, &found));
    const os_error error = outcome(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return error;
}

storage_claim disk_claim(const char *name, const char *path)
{
    char full_name[128];

    (void)path;
    snprintf(full_name, sizeof full_name, "Global\\NativeMinesweeper.%s", name);
    HANDLE mutex = CreateMutexW(NULL, FALSE, widen(full_name).text);
    if (mutex != NULL && GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(mutex);
        return 0;
    }
    return (storage_claim)mutex;
}

void disk_release(storage_claim claim, const char *path)
{
    (void)path;
    CloseHandle((HANDLE)claim); /* NOLINT(performance-no-int-to-ptr): it began as a handle */
}

bool disk_claims_need_files(void)
{
    return false;
}
