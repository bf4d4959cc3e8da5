#include "formats/foreign/modes.h"

#include "formats/lines.h"

enum { MODE_KNOWN_BOARD = 1, FIRST_CASCADING_MODE = 11 };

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
    return MS_OK;
}

/* A file has one mode, and a rule that changes the luck says more than a known board does. */
static bool counts_as_known(const ms_document *document)
{
    return document->rule < MS_RULE_NO_GUESS &&
           (document->known_board || document->replay.setup != NULL);
}

int mode_number(const ms_document *document)
{
    return counts_as_known(document) ? MODE_KNOWN_BOARD : rules[document->rule].mode;
}

void mode_read_name(ms_bytes name, ms_document *document)
{
    document->known_board = document->known_board || scan_equals(name, "upk");
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        document->rule = scan_equals(name, rules[i].lower_case) ? (ms_rule)i : document->rule;
    }
}

const char *mode_name(const ms_document *document)
{
    if (document->rule >= MS_RULE_NO_GUESS) {
        return mode_rule_name(document->rule);
    }
    return counts_as_known(document) ? "UPK" : "Classic";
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
