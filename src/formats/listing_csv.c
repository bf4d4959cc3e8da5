#include "formats/lines.h"
#include "formats/listing.h"
#include "formats/name.h"

#include <string.h>

/* Every number, date, time and sum of money has a digit, in whatever language a spreadsheet reads
 * it; every formula and error starts with a sign. */
static bool needs_guard(const char *name)
{
    static const char *const truths[] = {"true", "false", "verdadero", "falso", "wahr",   "falsch",
                                         "vrai", "faux",  "ИСТИНА",    "ЛОЖЬ",  "истина", "ложь"};
    const ms_bytes bytes = name_bytes(name);
    const uint8_t *at = bytes.data;

    for (size_t i = 0; i < sizeof truths / sizeof *truths; i++) {
        if (scan_equals(bytes, truths[i]) || strcmp(name, truths[i]) == 0) {
            return true;
        }
    }
    for (size_t i = 0; i < bytes.size; i++) {
        /* U+FF00 to U+FF20 are the full-width digits and signs. */
        if (scan_is_digit(at[i]) || (at[i] == 0xEF && at[i + 1] == 0xBC && at[i + 2] <= 0xA0)) {
            return true;
        }
    }
    return name[0] != '\0' && strchr("=+-@.$(#'", name[0]) != NULL;
}

static void write_name(ms_buffer *out, const char *name)
{
    write_text(out, needs_guard(name) ? "\"'" : "\"");
    for (; *name != '\0'; name++) {
        write_bytes(out, name, 1);
        write_text(out, *name == '"' ? "\"" : "");
    }
    write_text(out, "\"");
}

static void write_row(ms_buffer *out, const listed_game *e, char separator)
{
    static const char *const verdicts[LISTING_VERDICTS] = {"", "provable-mine", "wrong-flag",
                                                           "needless-guess", "forced-guess"};
    const int numbers[] = {e->size.width, e->size.height, e->size.mines, e->time_ms,
                           e->bbbv,       e->solved_bbbv, e->clicks};
    const char *const words[] = {listing_rule_word(e->rule), listing_outcome_word(e->outcome),
                                 verdicts[e->verdict],
                                 e->standing != STANDING_RANKED ? "yes" : "no"};
    timestamp_text date = listing_local_time(e);

    date.text[TIMESTAMP_DATE_LENGTH] = date.text[0] != '\0' ? ' ' : '\0';
    write_text(out, date.text);
    write_u8(out, separator);
    write_name(out, e->player);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        write_format(out, "%c%d", separator, numbers[i]);
    }
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        write_format(out, "%c%s", separator, words[i]);
    }
    write_text(out, "\r\n");
}

ms_status listing_write_csv(const listed_game *const *games, int count, char separator,
                            ms_buffer *out)
{
    const char *header = "date,player,width,height,mines,time_ms,bbbv,solved_bbbv,clicks,rule,"
                         "outcome,verdict,assisted\r\n";

    write_text(out, "\xEF\xBB\xBF");
    for (; *header != '\0'; header++) {
        write_u8(out, *header == ',' ? separator : *header);
    }
    for (int i = 0; i < count; i++) {
        write_row(out, games[i], separator);
    }
    return buffer_status(out);
}
