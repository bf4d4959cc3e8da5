#include "formats/foreign/modes.h"

#include "formats/lines.h"

enum { MODE_KNOWN_BOARD = 1, MODE_HELPED = 2, MODE_DENSITY = 3, FIRST_CASCADING_MODE = 11 };

/* Mode 8 spares a forced guess; mode 7 also punishes a needless one. */
static const struct {
    uint8_t mode;
    char name[9];
} rules[] = {[MS_RULE_SAFE] = {0, "Safe"},
             [MS_RULE_OPENING] = {4, "Opening"},
             [MS_RULE_NO_GUESS] = {5, "No-guess"},
             [MS_RULE_FAIR] = {8, "Fair"},
             [MS_RULE_STRICT] = {7, "Strict"}};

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
    document->dealing = mode == MODE_DENSITY ? MS_DEALING_DENSITY : MS_DEALING_USUAL;
    return MS_OK;
}

static bool counts_as_known(const ms_document *document)
{
    return document->known_board || document->replay.setup != NULL;
}

/* A rule says more than that. */
static bool is_density(const ms_document *document)
{
    return document->dealing == MS_DEALING_DENSITY && document->rule == MS_RULE_SAFE;
}

/* A file has one mode, and that a game must never count says more than its rule does. */
int mode_number(const ms_document *document)
{
    if (document->helped) {
        return MODE_HELPED;
    }
    if (counts_as_known(document)) {
        return MODE_KNOWN_BOARD;
    }
    return is_density(document) ? MODE_DENSITY : rules[document->rule].mode;
}

/* Writers differ in their spaces and hyphens. */
static bool is_named(ms_bytes text, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        (void)scan_word(&text, "-");
        if (!scan_word(&text, (const char[]){*letters, '\0'})) {
            return false;
        }
    }
    return text.size == 0;
}

ms_status mode_read_name(ms_bytes name, ms_document *document)
{
    enum { KNOWN = 1, HELPED = 2 };
    /* Hints leave the rules alone; any other cheat may not. */
    static const struct {
        char letters[14];
        uint8_t rule;
        uint8_t marks;
        uint8_t dealing;
    } modes[] = {{.letters = ""},
                 {.letters = "classic"},
                 {.letters = "normal"},
                 {.letters = "standard"},
                 {.letters = "safe"},
                 {"opening", .rule = MS_RULE_OPENING},
                 {"noguess", .rule = MS_RULE_NO_GUESS},
                 {"ng", .rule = MS_RULE_NO_GUESS},
                 {"classicng", .rule = MS_RULE_NO_GUESS},
                 {"fair", .rule = MS_RULE_FAIR},
                 {"strict", .rule = MS_RULE_STRICT},
                 {"density", .dealing = MS_DEALING_DENSITY},
                 {"effboards", .marks = KNOWN, .dealing = MS_DEALING_CHOSEN},
                 {"upk", .marks = KNOWN},
                 {"cheat(hinted)", .marks = HELPED}};

    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (is_named(name, modes[i].letters)) {
            document->rule = modes[i].rule > document->rule ? modes[i].rule : document->rule;
            document->known_board |= modes[i].marks == KNOWN;
            document->helped |= modes[i].marks == HELPED;
            document->dealing =
                modes[i].dealing != MS_DEALING_USUAL ? modes[i].dealing : document->dealing;
            return MS_OK;
        }
    }
    return scan_word(&name, "practice") ? MS_PRACTICE_SET : MS_UNSUPPORTED_MODE;
}

const char *mode_name(const ms_document *document)
{
    if (document->helped) {
        return "Cheat (hinted)";
    }
    if (counts_as_known(document)) {
        return document->dealing == MS_DEALING_CHOSEN ? "Eff Boards" : "UPK";
    }
    if (is_density(document)) {
        return "Density";
    }
    return document->rule >= MS_RULE_NO_GUESS ? mode_rule_name(document->rule) : "Classic";
}

const char *mode_rule_name(ms_rule rule)
{
    return rules[rule].name;
}

const char *mode_level_name(ms_size size)
{
    static const char levels[][13] = {"Custom", "Intermediate", "Expert", "Custom"};

    return ms_size_equal(size, (ms_size){8, 8, 10}) ? "Beginner" : levels[ms_level_of(size)];
}
