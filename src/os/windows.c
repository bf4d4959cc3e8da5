#include "os/os.h"
#include "os/wide.h"
#include "os/windows_dlls.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <bcrypt.h>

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
    wchar_t *wide = calloc(text.size + 1, sizeof *wide);
    int length = (int)(text.size / sizeof *wide);

    if (wide == NULL) {
        length = 0;
    } else if (code_page == MS_CODE_PAGE_UTF16_LE) {
        memcpy(wide, text.data, text.size);
    } else if (code_page == MS_CODE_PAGE_UTF16_BE) {
        _swab((char *)text.data, (char *)wide, 2 * length);
    } else {
        length = MultiByteToWideChar((UINT)code_page, MB_ERR_INVALID_CHARS, (const char *)text.data,
                                     (int)text.size, wide, (int)text.size);
    }
    length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, length, utf8,
                                 (int)capacity - 1, NULL, NULL);
    utf8[length] = '\0';
    free(wide);
    return length > 0;
}

ms_read_options os_read_options(void)
{
    return (ms_read_options){os_decode, .system_code_page = (int)GetACP()};
}

uint64_t os_fresh_seed(void)
{
    /* The first call is the stack guard's, before there is a second thread. */
    static __typeof__(&BCryptGenRandom) fill;
    uint64_t seed = 0;
    LARGE_INTEGER now;

    if (fill == NULL) {
        fill = DLL_FUNCTION(L"bcrypt.dll", BCryptGenRandom);
    }
    if (fill != NULL &&
        BCRYPT_SUCCESS(fill(NULL, (UCHAR *)&seed, sizeof seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG))) {
        return seed;
    }
    QueryPerformanceCounter(&now);
    return (uint64_t)now.QuadPart ^ (uint64_t)GetCurrentProcessId() << 40;
}

void os_pause(int ms)
{
    Sleep((DWORD)ms);
}

int os_processor_count(void)
{
    SYSTEM_INFO info;

    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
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
