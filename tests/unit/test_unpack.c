/* tests/scripts/test_catalogs.py checks the decoder against the packer. */
#include "minesweeper/random.h"
#include "support/check.h"
#include "text/unpack.h"

enum { LONGEST = 3000, UNWRITTEN = 0x55 };

TEST(any_bytes_unpack_within_both_buffers)
{
    static char text[LONGEST + 1];
    ms_random random = ms_random_from_seed(1);

    for (int round = 0; round < 300; round++) {
        const size_t packed_size = 1 + (size_t)ms_random_below(&random, LONGEST);
        const uint32_t text_size = (uint32_t)ms_random_below(&random, LONGEST + 1);
        uint8_t *packed = malloc(packed_size);

        assert_non_null(packed);
        for (size_t i = 0; i < packed_size; i++) {
            packed[i] = (uint8_t)(round == 0 ? 0xFF : ms_random_below(&random, round) & 0xFF);
        }
        memset(text, UNWRITTEN, sizeof text);
        assert_true(text_unpack(packed, packed_size, text, text_size));
        assert_int_equal(text[text_size], UNWRITTEN);
        free(packed);
    }
}

TEST(text_too_long_for_the_coder_is_refused)
{
    assert_false(text_unpack(NULL, 0, NULL, (1 << 23) + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_unpack_within_both_buffers),
        cmocka_unit_test(text_too_long_for_the_coder_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
