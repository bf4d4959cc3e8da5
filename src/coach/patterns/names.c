#include "minesweeper/patterns.h"

#include <string.h>

static const struct {
    uint8_t pattern;
    char name[15];
} by_difficulty[MS_PATTERN_COUNT] = {{MS_PATTERN_NONE, "-"},
                                     {MS_PATTERN_ALL_MINES, "all-mines"},
                                     {MS_PATTERN_ALL_SAFE, "all-safe"},
                                     {MS_PATTERN_1_1, "1-1"},
                                     {MS_PATTERN_1_1_PLUS, "1-1+"},
                                     {MS_PATTERN_1_2, "1-2"},
                                     {MS_PATTERN_1_2_PLUS, "1-2+"},
                                     {MS_PATTERN_1_2C, "1-2C"},
                                     {MS_PATTERN_1_2C_PLUS, "1-2C+"},
                                     {MS_PATTERN_1_2_1, "1-2-1"},
                                     {MS_PATTERN_1_2_2_1, "1-2-2-1"},
                                     {MS_PATTERN_1_1R, "1-1R"},
                                     {MS_PATTERN_1_2R, "1-2R"},
                                     {MS_PATTERN_1_2_1R, "1-2-1R"},
                                     {MS_PATTERN_1_2_2_1R, "1-2-2-1R"},
                                     {MS_PATTERN_HOLE, "hole"},
                                     {MS_PATTERN_TRIANGLE, "triangle"},
                                     {MS_PATTERN_1_3_1_CORNER, "1-3-1-corner"},
                                     {MS_PATTERN_2_2_2_CORNER, "2-2-2-corner"},
                                     {MS_PATTERN_1_2_1_APART, "1-2-1-apart"},
                                     {MS_PATTERN_CHAIN, "chain"},
                                     {MS_PATTERN_MINE_COUNT, "mine-count"},
                                     {MS_PATTERN_OTHER, "other"}};

/* A value from a later version's records counts as MS_PATTERN_NONE. */
static int index_of(ms_pattern pattern)
{
    int index = MS_PATTERN_COUNT - 1;

    while (index > 0 && by_difficulty[index].pattern != pattern) {
        index--;
    }
    return index;
}

const char *ms_pattern_name(ms_pattern pattern)
{
    return by_difficulty[index_of(pattern)].name;
}

ms_pattern ms_pattern_from_name(const char *name)
{
    int index = MS_PATTERN_COUNT - 1;

    while (index > 0 && strcmp(by_difficulty[index].name, name) != 0) {
        index--;
    }
    return ms_pattern_in_order(index);
}

ms_pattern ms_pattern_in_order(int index)
{
    return (ms_pattern)by_difficulty[index].pattern;
}

ms_pattern ms_pattern_harder(ms_pattern a, ms_pattern b)
{
    return index_of(a) > index_of(b) ? a : b;
}
