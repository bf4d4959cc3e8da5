/* cmocka, with the headers that it needs first. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define assert_ok(status) assert_int_equal(status, MS_OK)
#define assert_near(a, b) assert_true((a) - (b) < 1e-9 && (b) - (a) < 1e-9)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define assert_holds(text, part)                                                                   \
    do {                                                                                           \
        if (strstr(text, part) == NULL) {                                                          \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                       \
        }                                                                                          \
    } while (0)

/* Both ends count. No macro for this is in cmocka 1.1 and still undeprecated in 2.0. */
#define assert_between(value, least, most)                                                         \
    check_between((int64_t)(value), (int64_t)(least), (int64_t)(most), __FILE__, __LINE__)
void check_between(int64_t value, int64_t least, int64_t most, const char *file, int line);

/* The usual count, times MINESWEEPER_TEST_SCALE for a long run. */
int rounds(int usual);

#endif
