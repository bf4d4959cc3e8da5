#include "support/check.h"

int rounds(int usual)
{
    const char *scale = getenv("MINESWEEPER_TEST_SCALE");
    return usual * (scale != NULL ? (int)strtol(scale, NULL, 10) : 1);
}

void check_between(int64_t value, int64_t least, int64_t most, const char *file, int line)
{
    if (value < least || value > most) {
        /* As doubles, since cmocka may have been built for either of MinGW's two printfs. */
        fail_msg("%s:%d: %.0f is not from %.0f to %.0f", file, line, (double)value, (double)least,
                 (double)most);
    }
}
