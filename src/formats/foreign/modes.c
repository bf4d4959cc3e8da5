#include "formats/foreign/modes.h"

#include "formats/lines.h"

enum { MODE_KNOWN_BOARD = 1, MODE_HELPED = 2, FIRST_CASCADING_MODE = 11 };

/* Mode 8 spares a forced guess; mode 7 also punishes a needless one. */
static const struct {
    uint8_t mode;
    char name[9];
    char lower_case[9];
} rules[] = {[MS_RULE_SAFE] = {0, "Safe", "safe"},
             [MS_RULE_OPENING] = {4, "Opening", "opening"},
             [MS_RULE_NO_GUESS] = {5, "No-guess", "no-guess"},
             [MS_RULE_FAIR] = {8, "Fair", "fair"},
             [MS_RULE_STRICT] = {7, "Strict", "strict"}};

ms_status mode_read_number(int mode, ms_document *document)
{
    /* Modes 6, 9 and 10 have no equal here, and take the nearest rule that is not classic. */
    static const uint8_t nearest[FIRST_CASCADING_MODE] = {
        [4] = MS_RULE_OPENING, [5] = MS_RULE_NO_GUESS, [6] = MS_RULE_NO_GUESS, [7] = MS_RULE_STRICT,
        [8] = MS_RULE_FAIR,    [9] = MS_RULE_FAIR,     [10] = MS_RULE_FAIR};

    if (mode >= FIRST_CASCADING_MODE) {
        return MS_UNSUPPORTED_MODE;
    }
    document->rule = nearest[mode];
    document->known_board = mode == MODE_KNOWN_BOARD;
    document->helped = mode == MODE_HELPED;
    return MS_OK;
}

static bool counts_as_known(const ms_document *document)
{
    return document->known_board || document->replay.setup != NULL;
}

/* A file has one mode, and that a game must never count says more than its rule does. */
int mode_number(const ms_document *document)
{
    if (document->helped) {
        return MODE_HELPED;
    }
    return counts_as_known(document) ? MODE_KNOWN_BOARD : rules[document->rule].mode;
}

ms_status mode_read_name(ms_bytes name, ms_document *document)
{
    if (scan_word(&name, "cheat")) {
        /* Hints leave the rules alone; any other cheat may not. */
        document->helped = true;
        return scan_equals(scan_trim(name), "(hinted)") ? MS_OK : MS_UNSUPPORTED_MODE;
    }
    document->known_board = document->known_board || scan_equals(name, "upk");
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        document->rule = scan_equals(name, rules[i].lower_case) ? (ms_rule)i : document->rule;
    }
    return scan_equals(name, "marathon") ? MS_UNSUPPORTED_MODE : MS_OK;
}

const char *mode_name(const ms_document *document)
{
    if (document->helped) {
        return "Cheat (hinted)";
    }
    if (counts_as_known(document)) {
        return "UPK";
    }
    return document->rule >= MS_RULE_NO_GUESS ? mode_rule_name(document->rule) : "Classic";
}

const char *mode_rule_name(ms_rule rule)
{
    return rules[rule].name;
}

const char *mode_level_name(ms_size size)
{
    static const char *const levels[] = {"Custom", "Intermediate", "Expert", "Custom"};

    return ms_size_equal(size, (ms_size){8, 8, 10}) ? "Beginner" : levels[ms_level_of(size)];
}
