#include "support/check.h"

#include <string.h>
#include <windows.h>

extern uintptr_t __stack_chk_guard; /* NOLINT(bugprone-reserved-identifier) */

static DWORD exit_code_of_self(const wchar_t *argument)
{
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    wchar_t program[1024];
    wchar_t line[32] = L"self ";
    DWORD code = 0;

    GetModuleFileNameW(NULL, program, ARRAYSIZE(program));
    lstrcatW(line, argument);
    assert_true(CreateProcessW(program, line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child));
    if (WaitForSingleObject(child.hProcess, 60000) != WAIT_OBJECT_0) {
        TerminateProcess(child.hProcess, 1);
        fail_msg("gave up waiting for the child process to end");
    }
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return code;
}

/* Fails the check as an overrun would, without the undefined behaviour of one. */
__attribute__((noinline)) static int return_with_wrong_canary(void)
{
    volatile char protected_array[16] = {0};

    *(volatile uintptr_t *)&__stack_chk_guard ^= 0x100;
    return protected_array[0];
}

TEST(canary_differs_from_run_to_run)
{
    assert_int_not_equal(exit_code_of_self(L"canary"), exit_code_of_self(L"canary"));
}

/* The runtime's own canary has no such byte, so this also shows that ours was linked. */
TEST(canary_starts_with_a_zero_byte)
{
    assert_int_not_equal(__stack_chk_guard, 0);
    assert_int_equal(__stack_chk_guard & 0xFF, 0);
}

TEST(wrong_canary_ends_the_process)
{
    assert_int_equal(exit_code_of_self(L"wrong"), STATUS_STACK_BUFFER_OVERRUN);
}

int main(int count, char **words)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(canary_differs_from_run_to_run),
                                       cmocka_unit_test(canary_starts_with_a_zero_byte),
                                       cmocka_unit_test(wrong_canary_ends_the_process)};

    if (count > 1) {
        SetErrorMode(SEM_NOGPFAULTERRORBOX);
        ExitProcess(strcmp(words[1], "canary") == 0 ? (UINT)(__stack_chk_guard >> 33)
                                                    : (UINT)return_with_wrong_canary());
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
