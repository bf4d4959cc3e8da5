#include "cli/cli.h"
#include "formats/lines.h"
#include "formats/name.h"
#include "text/errors.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_option(const char *word, const option *o)
{
    const size_t length = strcspn(word, "=");

    return strlen(o->name) == length && strncmp(word, o->name, length) == 0;
}

static bool take_value(const arguments *args, int *at, option *o)
{
    const char *word = args->words[*at];
    const char *rest = word + strlen(o->name);

    if (o->is_switch) {
        o->value = "";
        return *rest == '\0' || complain("%s takes no value", o->name);
    }
    if (*rest == '\0' && *at + 1 == args->count) {
        return complain("%s needs a value", word);
    }
    o->value = *rest == '=' ? rest + 1 : args->words[++*at];
    return o->all == NULL || text_list_add(o->all, o->value) ||
           report_status(word, MS_NO_MEMORY) == EXIT_DONE;
}

static bool take_option(const arguments *args, int *at, option *options, int option_count)
{
    option encoding = {.name = "--encoding"};

    for (int i = 0; i < option_count; i++) {
        if (is_option(args->words[*at], &options[i])) {
            return take_value(args, at, &options[i]);
        }
    }
    if (is_option(args->words[*at], &encoding)) {
        return take_value(args, at, &encoding) && choose_encoding(encoding.value);
    }
    return complain("unknown option '%s'", args->words[*at]);
}

bool parse_arguments(arguments *args, option *options, int option_count, int fewest, int most)
{
    bool options_ended = false;
    int kept = 0;

    for (int at = 0; at < args->count; at++) {
        if (options_ended || strncmp(args->words[at], "--", 2) != 0) {
            args->words[kept++] = args->words[at];
        } else if (args->words[at][2] == '\0') {
            options_ended = true;
        } else if (!take_option(args, &at, options, option_count)) {
            return false;
        }
    }
    args->count = kept;
    if (kept > most) {
        return complain("unexpected argument '%s'", args->words[most]);
    }
    return kept >= fewest || complain("an argument is missing");
}

bool parse_size(const char *text, ms_size *size)
{
    static const char *const levels[] = {"beginner", "intermediate", "expert"};

    for (ms_level level = MS_BEGINNER; level < MS_CUSTOM; level++) {
        if (scan_equals(name_bytes(text), levels[level])) {
            *size = ms_level_size(level);
            return true;
        }
    }
    if (!scan_size(name_bytes(text), size)) {
        return complain("'%s' is not a size: use beginner, intermediate, expert, or like 30x16x99",
                        text);
    }
    const ms_status status = ms_size_check(*size);
    return status == MS_OK || complain("%s: %s", text, explain_status(text_english, status).text);
}

bool parse_cell(const option *o, ms_size size, int *cell)
{
    int column = 0;
    int row = 0;

    if (o->value == NULL) {
        return true;
    }
    ms_bytes rest = name_bytes(o->value);
    if (!scan_number(&rest, &column) || !scan_word(&rest, ",") || !scan_number(&rest, &row) ||
        rest.size > 0) {
        return complain("%s takes COLUMN,ROW, not '%s'", o->name, o->value);
    }
    *cell = ms_cell_at(size, column - 1, row - 1);
    return *cell != MS_NO_CELL || complain("%s %s is off the board, which runs from 1,1 to %d,%d",
                                           o->name, o->value, size.width, size.height);
}

bool parse_number(const option *o, uint64_t least, uint64_t most, uint64_t *value)
{
    char *end = NULL;

    if (o->value == NULL) {
        return true;
    }
    errno = 0;
    *value = strtoull(o->value, &end, 10);
    if (!scan_is_digit(o->value[0]) || *end != '\0' || errno != 0 || *value < least ||
        *value > most) {
        return complain("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                        o->name, least, most, o->value);
    }
    return true;
}

bool parse_choice(const option *o, const char *choices, int *index)
{
    const char *choice = choices;

    for (int i = 0; o->value != NULL; i++) {
        const size_t length = strcspn(choice, "|");
        if (strlen(o->value) == length && strncmp(o->value, choice, length) == 0) {
            *index = i;
            break;
        }
        if (choice[length] == '\0') {
            return complain("%s takes %s, not '%s'", o->name, choices, o->value);
        }
        choice += length + 1;
    }
    return true;
}
