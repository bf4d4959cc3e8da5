/* The stack protector's run-time half. GCC's own, libssp, takes its canary from the old crypto API,
 * which loads cryptsp.dll at every start. The top CMakeLists.txt links this in its place. */
#include <stdint.h>
#include <windows.h>

#include <ntsecapi.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose these names. */
uintptr_t __stack_chk_guard;
_Noreturn void __stack_chk_fail(void);

_Noreturn void __stack_chk_fail(void)
{
    /* __fastfail, which older MinGW-w64 lacks. It ends the process without running any handler
     * that the overrun may have reached. */
    __asm__ volatile("int $0x29" : : "c"(FAST_FAIL_STACK_COOKIE_CHECK_FAILURE));
    __builtin_unreachable();
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Has no local variable, so that it carries no canary while it changes it. */
__attribute__((constructor)) static void choose_canary(void)
{
    if (!RtlGenRandom(&__stack_chk_guard, sizeof __stack_chk_guard)) {
        __stack_chk_guard = (uintptr_t)&__stack_chk_guard ^ __builtin_ia32_rdtsc();
    }
    /* A zero byte first, at which an overrunning string copy or read stops. */
    __stack_chk_guard &= ~(uintptr_t)0xFF;
}
