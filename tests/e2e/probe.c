/* The tests' eyes and hands inside Windows. Reads one request a line, with tabs between its
 * words, and answers each with one line. It knows the game only as any other program could.
 * A call into a hung program can block for ever, so desktop.py times each request and ends the
 * probe, which ends all that it launched. */
#define COBJMACROS
#include "os/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <oleacc.h>
#include <shlobj.h>

enum { MAX_WORDS = 8, MAX_EVENTS = 256, ITEMS_OBJECT = 2 };

typedef struct {
    DWORD kind;
    HWND window;
    LONG object;
    LONG child;
} heard_event;

static heard_event events[MAX_EVENTS];
static int event_count;
static HANDLE launched; /* a job */

static long long number(const char *word)
{
    return strtoll(word, NULL, 0);
}

static HWND window_of(const char *word)
{
    return (HWND)(INT_PTR)number(word);
}

static VARIANT child_id(long id)
{
    return (VARIANT){.vt = VT_I4, .lVal = id};
}

static void print_text(const wchar_t *text)
{
    char *utf8 = narrow_all(text != NULL ? text : L"");

    for (const char *c = utf8; *c != '\0'; c++) {
        putchar((unsigned char)*c < ' ' ? ' ' : *c);
    }
    putchar('\t');
    free(utf8);
}

static void print_and_free(BSTR text)
{
    print_text(text);
    SysFreeString(text);
}

static IAccessible *object_of(HWND window, LONG id)
{
    IAccessible *object = NULL;

    AccessibleObjectFromWindow(window, (DWORD)id, &IID_IAccessible, (void **)&object);
    return object;
}

static void print_name(IAccessible *object, long child)
{
    BSTR text = NULL;

    IAccessible_get_accName(object, child_id(child), &text);
    print_and_free(text);
}

static void describe(IAccessible *board, long child)
{
    BSTR texts[3] = {NULL};
    VARIANT focus = {0};
    VARIANT hit = {0};
    VARIANT role = {0};
    VARIANT state = {0};
    long box[4] = {0};

    print_name(board, child);
    IAccessible_get_accValue(board, child_id(child), &texts[0]);
    IAccessible_get_accDescription(board, child_id(child), &texts[1]);
    IAccessible_get_accDefaultAction(board, child_id(child), &texts[2]);
    for (int i = 0; i < 3; i++) {
        print_and_free(texts[i]);
    }
    IAccessible_accLocation(board, &box[0], &box[1], &box[2], &box[3], child_id(child));
    IAccessible_accHitTest(board, box[0] + 1, box[1] + 1, &hit);
    IAccessible_get_accFocus(board, &focus);
    printf("%ld\t%ld\t%ld\t%ld\t%ld\t%ld\t", box[0], box[1], box[2], box[3], hit.lVal, focus.lVal);
    IAccessible_get_accRole(board, child_id(child), &role);
    IAccessible_get_accState(board, child_id(child), &state);
    printf("%ld\t%ld\t", role.lVal, state.lVal);
}

/* The client has the cells as its children, and the other object the rest of the screen. */
static void ask_board(char **words)
{
    const LONG id = strcmp(words[0], "items") == 0 ? ITEMS_OBJECT : OBJID_CLIENT;
    IAccessible *board = object_of(window_of(words[1]), id);
    long count = 0;

    if (board == NULL || words[2] == NULL) {
        return;
    }
    if (strcmp(words[2], "names") == 0) {
        IAccessible_get_accChildCount(board, &count);
        for (long child = 1; child <= count; child++) {
            print_name(board, child);
        }
    } else if (strcmp(words[2], "act") == 0) {
        printf("%ld\t", IAccessible_accDoDefaultAction(board, child_id((long)number(words[3]))));
    } else {
        describe(board, (long)number(words[3]));
    }
    IAccessible_Release(board);
}

static void CALLBACK hear(HWINEVENTHOOK hook, DWORD kind, HWND window, LONG object, LONG child,
                          DWORD thread, DWORD time)
{
    (void)hook, (void)thread, (void)time;
    if ((kind == EVENT_SYSTEM_ALERT || kind == EVENT_OBJECT_FOCUS) && child > 0 &&
        event_count < MAX_EVENTS) {
        events[event_count++] = (heard_event){kind, window, object, child};
    }
}

/* What a screen reader would have said since the last time. */
static void heard(char **words)
{
    MSG message;

    while (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
        DispatchMessageW(&message);
    }
    for (int i = 0; i < event_count; i++) {
        IAccessible *object = events[i].window == window_of(words[1])
                                  ? object_of(events[i].window, events[i].object)
                                  : NULL;
        if (object != NULL) {
            print_name(object, events[i].child);
            IAccessible_Release(object);
        }
    }
    event_count = 0;
}

static BOOL CALLBACK print_window(HWND window, LPARAM unused)
{
    wchar_t text[4096] = L"";
    DWORD process = 0;
    DWORD_PTR length = 0;
    RECT r;

    (void)unused;
    if (IsWindowVisible(window) && GetWindowRect(window, &r) &&
        GetClassNameW(window, text, ARRAYSIZE(text))) {
        GetWindowThreadProcessId(window, &process);
        printf("%lld\t%lu\t%d\t%ld\t%ld\t%ld\t%ld\t", (long long)(INT_PTR)window, process,
               GetDlgCtrlID(window), r.left, r.top, r.right, r.bottom);
        print_text(text);
        text[0] = L'\0';
        SendMessageTimeoutW(window, WM_GETTEXT, ARRAYSIZE(text), (LPARAM)text, SMTO_NORMAL, 5000,
                            &length);
        print_text(text);
    }
    return TRUE;
}

static void list_windows(char **words)
{
    if (window_of(words[1]) == NULL) {
        EnumWindows(print_window, 0);
    } else {
        EnumChildWindows(window_of(words[1]), print_window, 0);
    }
}

static void send_message(char **words)
{
    DWORD_PTR answer = 0;
    const LRESULT done =
        SendMessageTimeoutW(window_of(words[1]), (UINT)number(words[2]), (WPARAM)number(words[3]),
                            number(words[4]), SMTO_NORMAL, 5000, &answer);
    printf("%d\t%lld\t", done != 0, (long long)answer);
}

static void post_message(char **words)
{
    PostMessageW(window_of(words[1]), (UINT)number(words[2]), (WPARAM)number(words[3]),
                 number(words[4]));
}

static void move_window(char **words)
{
    MoveWindow(window_of(words[1]), (int)number(words[2]), (int)number(words[3]),
               (int)number(words[4]), (int)number(words[5]), TRUE);
}

static PROCESS_INFORMATION start(const char *command_line)
{
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process = {0};
    wide_phrase line = widen(command_line);

    if (CreateProcessW(NULL, line.text, NULL, NULL, FALSE, CREATE_SUSPENDED, NULL, NULL, &startup,
                       &process)) {
        AssignProcessToJobObject(launched, process.hProcess);
        ResumeThread(process.hThread);
        CloseHandle(process.hThread);
    }
    return process;
}

static void launch(char **words)
{
    const PROCESS_INFORMATION process = start(words[1]);
    printf("%lld\t%lu\t", (long long)(INT_PTR)process.hProcess, process.dwProcessId);
}

/* Milliseconds until the program has a visible window of the class with nothing left to paint. */
static void time_launch(char **words)
{
    const wide_phrase class_name = widen(words[2]);
    LARGE_INTEGER times[3];
    HWND window = NULL;

    QueryPerformanceFrequency(&times[2]);
    QueryPerformanceCounter(&times[0]);
    launch(words);
    while (!IsWindowVisible(window) || GetUpdateRect(window, NULL, FALSE)) {
        Sleep(1);
        window = FindWindowW(class_name.text, NULL);
    }
    SendMessageW(window, WM_NULL, 0, 0);
    QueryPerformanceCounter(&times[1]);
    printf("%.2f\t",
           (double)(times[1].QuadPart - times[0].QuadPart) * 1000 / (double)times[2].QuadPart);
}

static void wait_for_exit(char **words)
{
    DWORD code = 0;

    WaitForSingleObject(window_of(words[1]), (DWORD)number(words[2]));
    GetExitCodeProcess(window_of(words[1]), &code);
    printf("%lu\t", code);
}

static void kill_process(char **words)
{
    if (TerminateProcess(window_of(words[1]), 9)) {
        WaitForSingleObject(window_of(words[1]), INFINITE);
    }
}

static bool is_ours(HWND window)
{
    DWORD id = 0;
    BOOL inside = FALSE;

    GetWindowThreadProcessId(window, &id);
    HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, id);
    if (process != NULL) {
        IsProcessInJob(process, launched, &inside);
        CloseHandle(process);
    }
    return inside;
}

/* Prints whether the window's program has the keyboard, and asks for it if not. */
static void bring_to_front(char **words)
{
    HWND window = window_of(words[1]);
    const bool has_it = GetWindowThreadProcessId(GetForegroundWindow(), NULL) ==
                        GetWindowThreadProcessId(window, NULL);

    if (!has_it) {
        /* Windows grants this to whoever sent the last input. */
        SendInput(1, &(INPUT){.type = INPUT_MOUSE, .mi.dwFlags = MOUSEEVENTF_MOVE}, sizeof(INPUT));
        SetForegroundWindow(GetLastActivePopup(window));
    }
    printf("%d\t", has_it);
}

/* Takes a virtual key, or a character with KEYEVENTF_UNICODE, and the flags. On somebody's own
 * desktop a stray press could do harm, so this and send_mouse press only on what was launched. */
static void send_key(char **words)
{
    const WORD code = (WORD)number(words[1]);
    INPUT input = {.type = INPUT_KEYBOARD,
                   .ki = {.wScan = code, .dwFlags = (DWORD)number(words[2])}};

    if (!(input.ki.dwFlags & KEYEVENTF_UNICODE)) {
        input.ki.wVk = code;
        input.ki.wScan = (WORD)MapVirtualKeyW(code, MAPVK_VK_TO_VSC);
    }
    const bool allowed = input.ki.dwFlags & KEYEVENTF_KEYUP || is_ours(GetForegroundWindow());
    printf("%d\t", allowed && SendInput(1, &input, sizeof input) == 1);
}

/* The middle of a pixel, on SendInput's scale of 65536 across all screens. */
static LONG normalise(LONG pixel, int origin_metric, int size_metric)
{
    return MulDiv(2 * (pixel - GetSystemMetrics(origin_metric)) + 1, 32768,
                  GetSystemMetrics(size_metric));
}

/* Takes x, y, the flags and the wheel's turn. */
static void send_mouse(char **words)
{
    const DWORD left = MOUSEEVENTF_LEFTDOWN | MOUSEEVENTF_LEFTUP;
    const DWORD right = MOUSEEVENTF_RIGHTDOWN | MOUSEEVENTF_RIGHTUP;
    const DWORD presses =
        MOUSEEVENTF_LEFTDOWN | MOUSEEVENTF_RIGHTDOWN | MOUSEEVENTF_MIDDLEDOWN | MOUSEEVENTF_WHEEL;
    const POINT at = {(LONG)number(words[1]), (LONG)number(words[2])};
    DWORD flags = (DWORD)number(words[3]);

    if (GetSystemMetrics(SM_SWAPBUTTON)) {
        flags = (flags & ~(left | right)) | (flags & left) << 2 | (flags & right) >> 2;
    }
    INPUT input = {.type = INPUT_MOUSE,
                   .mi = {.dx = normalise(at.x, SM_XVIRTUALSCREEN, SM_CXVIRTUALSCREEN),
                          .dy = normalise(at.y, SM_YVIRTUALSCREEN, SM_CYVIRTUALSCREEN),
                          .mouseData = (DWORD)number(words[4]),
                          .dwFlags = flags | MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE |
                                     MOUSEEVENTF_VIRTUALDESK}};
    const bool allowed = !(flags & presses) || is_ours(WindowFromPoint(at));
    printf("%d\t", allowed && SendInput(1, &input, sizeof input) == 1);
}

static void work_area(char **words)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};

    GetMonitorInfoW(MonitorFromWindow(window_of(words[1]), MONITOR_DEFAULTTOPRIMARY), &monitor);
    printf("%ld\t%ld\t%ld\t%ld\t", monitor.rcWork.left, monitor.rcWork.top, monitor.rcWork.right,
           monitor.rcWork.bottom);
}

/* Each value's name, type and bytes in hexadecimal. */
static void read_key(char **words)
{
    HKEY key = NULL;

    RegOpenKeyExW(HKEY_CURRENT_USER, widen(words[1]).text, 0, KEY_READ, &key);
    for (DWORD i = 0;; i++) {
        wchar_t name[256];
        BYTE data[4096];
        DWORD sizes[2] = {ARRAYSIZE(name), sizeof data};
        DWORD type = 0;
        if (RegEnumValueW(key, i, name, &sizes[0], NULL, &type, data, &sizes[1]) != ERROR_SUCCESS) {
            break;
        }
        print_text(name);
        printf("%lu\t", type);
        for (DWORD at = 0; at < sizes[1]; at++) {
            printf("%02x", data[at]);
        }
        putchar('\t');
    }
    RegCloseKey(key);
}

static void write_value(char **words)
{
    BYTE data[4096];
    const size_t size = strlen(words[4]) / 2;

    for (size_t i = 0; i < size; i++) {
        data[i] = (BYTE)strtol((char[]){words[4][2 * i], words[4][2 * i + 1], '\0'}, NULL, 16);
    }
    RegSetKeyValueW(HKEY_CURRENT_USER, widen(words[1]).text, widen(words[2]).text,
                    (DWORD)number(words[3]), data, (DWORD)size);
}

static void delete_key(char **words)
{
    RegDeleteTreeW(HKEY_CURRENT_USER, widen(words[1]).text);
    RegDeleteKeyW(HKEY_CURRENT_USER, widen(words[1]).text);
}

/* Windows refuses to create an ordinary key under a volatile one. */
static void make_volatile_key(char **words)
{
    HKEY key = NULL;

    RegCreateKeyExW(HKEY_CURRENT_USER, widen(words[1]).text, 0, NULL, REG_OPTION_VOLATILE, KEY_READ,
                    NULL, &key, NULL);
    RegCloseKey(key);
}

/* Opens a file as a backup program might, so that nobody can write to it. */
static void hold_file(char **words)
{
    HANDLE file = CreateFileW(widen(words[1]).text, GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);

    printf("%lld\t", (long long)(INT_PTR)file);
}

static void let_go(char **words)
{
    CloseHandle(window_of(words[1]));
}

/* Replaces the text if some is given, and prints it. */
static void clipboard(char **words)
{
    while (!OpenClipboard(GetDesktopWindow())) {
        Sleep(10);
    }
    if (words[1] != NULL) {
        const wide_phrase text = widen(words[1]);
        HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, sizeof text);
        memcpy(GlobalLock(memory), &text, sizeof text);
        GlobalUnlock(memory);
        EmptyClipboard();
        SetClipboardData(CF_UNICODETEXT, memory);
    }
    HGLOBAL held = GetClipboardData(CF_UNICODETEXT);
    print_text(GlobalLock(held));
    GlobalUnlock(held);
    CloseClipboard();
}

static void folders(char **words)
{
    static const int ids[] = {CSIDL_LOCAL_APPDATA, CSIDL_PROGRAMS, CSIDL_DESKTOPDIRECTORY};

    (void)words;
    for (size_t i = 0; i < ARRAYSIZE(ids); i++) {
        wchar_t path[MAX_PATH] = L"";
        SHGetFolderPathW(NULL, ids[i] | CSIDL_FLAG_CREATE, NULL, 0, path);
        print_text(path);
    }
}

int main(void)
{
    static const struct {
        const char *name;
        void (*run)(char **words);
    } requests[] = {{"board", ask_board},       {"heard", heard},
                    {"windows", list_windows},  {"send", send_message},
                    {"post", post_message},     {"move", move_window},
                    {"launch", launch},         {"time-launch", time_launch},
                    {"wait", wait_for_exit},    {"kill", kill_process},
                    {"read-key", read_key},     {"write-value", write_value},
                    {"delete-key", delete_key}, {"volatile-key", make_volatile_key},
                    {"clipboard", clipboard},   {"folders", folders},
                    {"front", bring_to_front},  {"key", send_key},
                    {"mouse", send_mouse},      {"work-area", work_area},
                    {"hold", hold_file},        {"let-go", let_go},
                    {"items", ask_board}};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    char line[8192];

    launched = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(launched, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    _setmode(_fileno(stdout), _O_BINARY);
    SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE);
    CoInitialize(NULL);
    SetWinEventHook(EVENT_SYSTEM_ALERT, EVENT_OBJECT_FOCUS, NULL, hear, 0, 0,
                    WINEVENT_OUTOFCONTEXT);
    while (fgets(line, sizeof line, stdin) != NULL) {
        char *words[MAX_WORDS] = {line};
        line[strcspn(line, "\n")] = '\0';
        for (int i = 1; i < MAX_WORDS && (words[i] = strchr(words[i - 1], '\t')) != NULL; i++) {
            *words[i]++ = '\0';
        }
        for (size_t i = 0; i < ARRAYSIZE(requests); i++) {
            if (strcmp(words[0], requests[i].name) == 0) {
                requests[i].run(words);
            }
        }
        putchar('\n');
        fflush(stdout);
    }
    return 0;
}
