#include "os/disk.h"

#include "formats/bytes.h"
#include "os/wide.h"

#include <stdio.h>
#include <windows.h>

#include <shlobj.h>

/* A virus scanner or another window may hold a file for a moment. */
enum { SHARING_TRIES = 100, SHARING_WAIT_MS = 20 };

static os_error outcome(BOOL done)
{
    return done ? OS_OK : (os_error)GetLastError();
}

static bool worth_another_try(os_error error, int *tries)
{
    const bool again = (error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED) &&
                       ++*tries < SHARING_TRIES;

    if (again) {
        Sleep(SHARING_WAIT_MS);
    }
    return again;
}

bool disk_is_missing(os_error error)
{
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

static os_error read_from(HANDLE file, size_t offset, size_t limit, ms_buffer *out)
{
    LARGE_INTEGER size;
    DWORD count = 0;

    if (!GetFileSizeEx(file, &size)) {
        return outcome(FALSE);
    }
    const size_t left = (size_t)size.QuadPart > offset ? (size_t)size.QuadPart - offset : 0;
    if (left > limit || left > MAXDWORD) {
        return OS_TOO_LARGE;
    }
    if (!buffer_reserve(out, left)) {
        return ERROR_NOT_ENOUGH_MEMORY;
    }
    const os_error error =
        outcome(left == 0 || (SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = (LONGLONG)offset},
                                               NULL, FILE_BEGIN) &&
                              ReadFile(file, out->data + out->size, (DWORD)left, &count, NULL)));
    out->size += count;
    return error;
}

os_error disk_read(const char *path, size_t offset, size_t limit, ms_buffer *out)
{
    HANDLE file = CreateFileW(widen(path).text, GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, NULL);

    if (file == INVALID_HANDLE_VALUE) {
        return outcome(FALSE);
    }
    const os_error error = read_from(file, offset, limit, out);
    CloseHandle(file);
    return error;
}

/* Not sharing the right to write makes processes take turns. */
os_error disk_append(const char *path, ms_bytes bytes, bool flush)
{
    HANDLE file = INVALID_HANDLE_VALUE;
    os_error error = OS_OK;
    DWORD written = 0;
    int tries = 0;

    do {
        file = CreateFileW(widen(path).text, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                           NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        error = outcome(file != INVALID_HANDLE_VALUE);
    } while (error == ERROR_SHARING_VIOLATION && worth_another_try(error, &tries));
    if (error != OS_OK) {
        return error;
    }
    error = outcome(
        SetFilePointerEx(file, (LARGE_INTEGER){0}, NULL, FILE_END) &&
        (bytes.size == 0 || WriteFile(file, bytes.data, (DWORD)bytes.size, &written, NULL)) &&
        (!flush || FlushFileBuffers(file)));
    CloseHandle(file);
    return error == OS_OK && written != bytes.size ? ERROR_DISK_FULL : error;
}

os_error disk_rename(const char *path, const char *new_path)
{
    os_error error = OS_OK;
    int tries = 0;

    do {
        error =
            outcome(MoveFileExW(widen(path).text, widen(new_path).text, MOVEFILE_REPLACE_EXISTING));
    } while (worth_another_try(error, &tries));
    return error;
}

os_error disk_remove(const char *path)
{
    return outcome(DeleteFileW(widen(path).text));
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
    HMODULE shell = LoadLibraryExW(L"shell32.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    void (*found)(void) =
        shell != NULL ? (void (*)(void))GetProcAddress(shell, "SHGetFolderPathW") : NULL;
    return found != NULL && SUCCEEDED(((__typeof__(&SHGetFolderPathW))found)(
                                NULL, CSIDL_LOCAL_APPDATA, NULL, SHGFP_TYPE_CURRENT, folder));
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
        return (phrase){"?"};
    }
    return narrow(lstrcatW(folder, L"\\NativeMinesweeper"));
}

void disk_make_folder(const char *path)
{
    CreateDirectoryW(widen(path).text, NULL);
}

os_error disk_list(const char *folder, bool folders, name_visitor visit, void *context)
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
        if (found.cFileName[0] != L'.' &&
            ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) == folders) {
            visit(context, narrow(found.cFileName).text,
                  ((int64_t)(ticks & INT64_MAX) - unix_epoch) / 10);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return OS_OK;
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
