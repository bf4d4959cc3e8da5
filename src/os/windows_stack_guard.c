/* The stack protector's run-time half. Those of libssp and of newer MinGW-w64 take their canary
 * from DLLs that Windows looks for beside the program. */
#include "os/os.h"

#include <windows.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose these names. */
uintptr_t __stack_chk_guard;
_Noreturn void __stack_chk_fail(void);

/* __fastfail, which older MinGW-w64 lacks. It ends the process without running any handler that
 * the overrun may have reached. */
_Noreturn void __stack_chk_fail(void)
{
#ifdef __aarch64__
    register uintptr_t reason __asm__("x0") = FAST_FAIL_STACK_COOKIE_CHECK_FAILURE;
    __asm__ volatile("brk #0xF003" : : "r"(reason));
#else
    __asm__ volatile("int $0x29" : : "c"(FAST_FAIL_STACK_COOKIE_CHECK_FAILURE));
#endif
    __builtin_unreachable();
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Carries no canary, since it changes it. */
__attribute__((constructor, no_stack_protector)) static void choose_canary(void)
{
    /* A zero byte first, at which an overrunning string copy or read stops. */
    __stack_chk_guard = os_fresh_seed() << 8;
}
