#include "text/pattern_guide.h"

#include <stddef.h>

static const char *const titles[MS_PATTERN_COUNT] = {
    [MS_PATTERN_NONE] = "",
    [MS_PATTERN_ALL_MINES] = N_("A number that needs every cell"),
    [MS_PATTERN_ALL_SAFE] = N_("A number that has its mines"),
    [MS_PATTERN_1_1] = N_("Two numbers that share a mine"),
    [MS_PATTERN_1_1_PLUS] = N_("A shared mine frees several cells"),
    [MS_PATTERN_1_2] = N_("A 2 beside a 1"),
    [MS_PATTERN_1_2_PLUS] = N_("A high number beside a 1"),
    [MS_PATTERN_1_2C] = N_("A mine and a safe cell at once"),
    [MS_PATTERN_1_2C_PLUS] = N_("Several mines and a safe cell"),
    [MS_PATTERN_1_2_1] = N_("A 2 between two 1s"),
    [MS_PATTERN_1_2_2_1] = N_("Two 2s between two 1s"),
    [MS_PATTERN_1_1R] = N_("A shared mine in disguise"),
    [MS_PATTERN_1_2R] = N_("A 2 beside a 1 in disguise"),
    [MS_PATTERN_1_2_1R] = N_("A 2 between 1s in disguise"),
    [MS_PATTERN_1_2_2_1R] = N_("Two 2s between 1s in disguise"),
    [MS_PATTERN_HOLE] = N_("A number in a gap"),
    [MS_PATTERN_TRIANGLE] = N_("Three or more shared cells"),
    [MS_PATTERN_1_3_1_CORNER] = N_("A 3 on a corner"),
    [MS_PATTERN_2_2_2_CORNER] = N_("Three 2s round a corner"),
    [MS_PATTERN_1_2_1_APART] = N_("Two groups fill one number"),
    [MS_PATTERN_CHAIN] = N_("A chain of numbers"),
    [MS_PATTERN_MINE_COUNT] = N_("Counting the mines left"),
    [MS_PATTERN_OTHER] = N_("Trial and error")};

/* A name that is not given is the pattern's own, which players use in every language. */
static const struct {
    const char *name;
    const char *picture;
    const char *idea;
} guide[MS_PATTERN_COUNT] = {
    [MS_PATTERN_NONE] = {"", "", ""},
    [MS_PATTERN_ALL_MINES] =
        {N_("All mines"), "MMx/x2x",
         N_("When a number has just as many covered cells as it needs mines, they are all mines.")},
    [MS_PATTERN_ALL_SAFE] =
        {N_("All safe"), "FSS/x1x",
         N_("When a number already touches all its mines, its other cells are safe.")},
    [MS_PATTERN_1_1] = {NULL, "..S/11x",
                        N_("When one 1 must have its mine in cells that a second 1 also touches, "
                           "the second 1's other cell is safe.")},
    [MS_PATTERN_1_1_PLUS] = {NULL, "..S/11S/xxS",
                             N_("When one 1 must have its mine in cells that a second 1 also "
                                "touches, all the second 1's other cells are safe.")},
    [MS_PATTERN_1_2] = {NULL, "..M/12x",
                        N_("The cells that a 2 shares with a 1 hold only one mine, so the 2's last "
                           "cell is a mine.")},
    [MS_PATTERN_1_2_PLUS] = {NULL, "..M/14M/xxM",
                             N_("The cells that a high number shares with a 1 hold only one mine, "
                                "so it may need all its other cells for the rest.")},
    [MS_PATTERN_1_2C] =
        {NULL, "S..M/x12x",
         N_("A 2 beside a 1 on a straight edge has one mine in the cells they share, so the cell "
            "past the 2 is a mine and the cell past the 1 is safe.")},
    [MS_PATTERN_1_2C_PLUS] = {NULL, "S..M/x14M/xxxM",
                              N_("When a high number needs all its own cells and one that it "
                                 "shares with a 1, its own cells are mines and the 1's are safe.")},
    [MS_PATTERN_1_2_1] =
        {NULL, "SMSMS/x121x",
         N_("On a straight edge, a 2 between two 1s has its mines in front of the 1s, and the "
            "other cells are safe.")},
    [MS_PATTERN_1_2_2_1] =
        {NULL, "SSMMSS/x1221x",
         N_("On a straight edge, two 2s between two 1s have their mines in front of the 2s, and "
            "the other cells are safe.")},
    [MS_PATTERN_1_1R] =
        {NULL, "..S/22x/Fxx",
         N_("Subtract the flagged mines from each number, and two 1s that share a mine appear.")},
    [MS_PATTERN_1_2R] =
        {NULL, "..M/23x/Fxx",
         N_("Subtract the flagged mines from each number, and a 2 beside a 1 appears.")},
    [MS_PATTERN_1_2_1R] =
        {NULL, "SMSMS/x232x/xxFxx",
         N_("Subtract the flagged mines from each number, and a 2 between two 1s appears.")},
    [MS_PATTERN_1_2_2_1R] =
        {NULL, "SSMMSS/x2321x/xFxxxx",
         N_("Subtract the flagged mines from each number, and two 2s between two 1s appear.")},
    [MS_PATTERN_HOLE] = {N_("Hole"), "SSS/.1./x1x",
                         N_("When a number in a gap gets its mine from the number in front of the "
                            "gap, the cells behind it are safe.")},
    [MS_PATTERN_TRIANGLE] = {N_("Triangle"), "..S/22S/.xS",
                             N_("When two numbers share three cells or more, the mines that one "
                                "puts there can settle the other's remaining cells.")},
    [MS_PATTERN_1_3_1_CORNER] = {N_("1-3-1 corner"), "S..M/x13./xx1./xxxS",
                                 N_("Each 1 gives the 3 one mine at most, so the corner cell is a "
                                    "mine and the cells past the 1s are safe.")},
    [MS_PATTERN_2_2_2_CORNER] =
        {N_("2-2-2 corner"), "M..S/x22./xx2./xxxM",
         N_("Each outer 2 gives the middle 2 one mine at least, so the corner cell is safe and the "
            "cells past the outer 2s are mines.")},
    [MS_PATTERN_1_2_1_APART] = {N_("1-2-1 apart"), "x.S.x/1x2x1/x.x.x",
                                N_("When two separate groups of cells hold all of a number's "
                                   "mines, its other cells are safe.")},
    [MS_PATTERN_CHAIN] = {N_("Chain"), "x.x.S/1x2x1/x.x.S",
                          N_("Each number tells the next how many mines the cells they share can "
                             "hold, until one of them settles a cell.")},
    [MS_PATTERN_MINE_COUNT] = {N_("Mine count"), "1.S/..S",
                               N_("Comparing the mines that the numbers need with the mines that "
                                  "are left can settle the other cells.")},
    [MS_PATTERN_OTHER] = {N_("Trial and error"), "",
                          N_("When no pattern helps, try the opposite in your head and see whether "
                             "some number goes wrong.")}};

static const char *translate(text_language language, const char *text)
{
    return text[0] == '\0' ? text : TR(language, text);
}

const char *pattern_title(text_language language, ms_pattern pattern)
{
    return translate(language, titles[pattern]);
}

const char *pattern_usual_name(text_language language, ms_pattern pattern)
{
    const char *name = guide[pattern].name;
    return name == NULL ? ms_pattern_name(pattern) : translate(language, name);
}

phrase pattern_full_title(text_language language, ms_pattern pattern)
{
    return text_pair(language, N_("{0} ({1})"), pattern_title(language, pattern),
                     guide[pattern].name == NULL ? ms_pattern_name(pattern) : "");
}

static const char *key_to_name(ms_pattern pattern)
{
    switch (pattern) {
    case MS_PATTERN_1_1_PLUS:
        return N_("Also called \"{0}\": + means several cells.");
    case MS_PATTERN_1_2_PLUS:
        return N_("Also called \"{0}\": + means a higher number in place of the 2.");
    case MS_PATTERN_1_2C_PLUS:
        return N_("Also called \"{0}\": C means that the 1 has cells of its own, and + a higher "
                  "number in place of the 2.");
    case MS_PATTERN_1_2C:
        return N_("Also called \"{0}\": C means that the 1 has cells of its own.");
    case MS_PATTERN_1_1R:
    case MS_PATTERN_1_2R:
    case MS_PATTERN_1_2_1R:
    case MS_PATTERN_1_2_2_1R:
        return N_("Also called \"{0}\": R means that known mines are subtracted first.");
    default:
        return N_("Also called \"{0}\".");
    }
}

phrase pattern_also_called(text_language language, ms_pattern pattern)
{
    return pattern == MS_PATTERN_NONE || pattern == MS_PATTERN_OTHER
               ? text_copy("")
               : SAY(language, key_to_name(pattern), pattern_usual_name(language, pattern));
}

const char *pattern_idea(text_language language, ms_pattern pattern)
{
    return translate(language, guide[pattern].idea);
}

const char *pattern_picture(ms_pattern pattern)
{
    return guide[pattern].picture;
}
