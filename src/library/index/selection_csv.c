#include "formats/lines.h"
#include "formats/name.h"
#include "library/index/selection.h"

#include <assert.h>
#include <string.h>

/* A decimal mark would depend on the reader's language, so fractions are scaled to whole numbers.
 */
static const struct {
    game_column column;
    int scale;
    char title[20];
} figures[] = {{COLUMN_USEFUL_CLICKS, 1, "effective_clicks"},
               {COLUMN_LEFT_CLICKS, 1, "left"},
               {COLUMN_RIGHT_CLICKS, 1, "right"},
               {COLUMN_CHORDS, 1, "chord"},
               {COLUMN_PATH, 1, "path_px"},
               {COLUMN_ZINI, 1, "zini"},
               {COLUMN_HUMAN_ZINI, 1, "human_zini"},
               {COLUMN_OPENINGS, 1, "openings"},
               {COLUMN_ISLANDS, 1, "islands"},
               {COLUMN_THROUGHPUT, 1000, "throughput_x1000"},
               {COLUMN_CORRECTNESS, 1000, "correctness_x1000"},
               {COLUMN_RQP, 1000, "rqp_x1000"},
               {COLUMN_STNB, 1000, "stnb_x1000"},
               {COLUMN_ESTIMATED_TIME, 1000, "estimated_ms"},
               {COLUMN_LUCK, 1000000, "luck_ppm"}};

enum { FIGURE_COUNT = sizeof figures / sizeof *figures };

static_assert(FIGURE_COUNT == COLUMN_COUNT - FIRST_FIGURE_COLUMN, "every figure is exported");

/* Every number, date, time and sum of money has a digit, in whatever language a spreadsheet reads
 * it; every formula and error starts with a sign. */
static bool needs_guard(const char *name)
{
    static const char truths[][13] = {"true", "false", "verdadero", "falso", "wahr",   "falsch",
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

/* A separator, and the number unless it is negative. printf would take most of an export's time. */
static void write_number(ms_buffer *out, char separator, int64_t number)
{
    char text[24];
    char *at = text + sizeof text;

    for (int64_t rest = number; rest >= 0; rest = rest >= 10 ? rest / 10 : -1) {
        *--at = (char)('0' + rest % 10);
    }
    *--at = separator;
    write_bytes(out, at, (size_t)(text + sizeof text - at));
}

static int64_t scaled(double value, int scale)
{
    return value >= 0 ? (int64_t)(value * scale + 0.5) : -1;
}

static void write_figures(ms_buffer *out, const game_index *index, const listed_game *game,
                          char separator)
{
    double values[COLUMN_COUNT];

    /* Cut off, as it is wherever it is shown. */
    write_number(out, separator,
                 game->time_ms > 0 ? game->solved_bbbv * INT64_C(1000000) / game->time_ms : -1);
    write_number(out, separator, game->clicks > 0 ? scaled(efficiency_of(game), 1000) : -1);
    game_figures(index, game, values);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        write_number(out, separator, scaled(values[figures[i].column], figures[i].scale));
    }
}

static void write_row(ms_buffer *out, const listed_game *e, char separator)
{
    static const char verdicts[LISTING_VERDICTS][15] = {"", "provable-mine", "wrong-flag",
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
        write_number(out, separator, numbers[i]);
    }
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        write_u8(out, separator);
        write_text(out, words[i]);
    }
}

ms_status selection_write_csv(const game_index *index, const game_selection *selection,
                              char separator, ms_buffer *out)
{
    const char *header = "date,player,width,height,mines,time_ms,bbbv,solved_bbbv,clicks,rule,"
                         "outcome,verdict,assisted,bbbv_per_s_x1000,ioe_x1000";

    write_text(out, "\xEF\xBB\xBF");
    for (; *header != '\0'; header++) {
        write_u8(out, *header == ',' ? separator : *header);
    }
    for (int i = 0; i < FIGURE_COUNT; i++) {
        write_format(out, "%c%s", separator, figures[i].title);
    }
    write_text(out, "\r\n");
    for (int i = 0; i < selection->count; i++) {
        write_row(out, selection->games[i], separator);
        write_figures(out, index, selection->games[i], separator);
        write_text(out, "\r\n");
    }
    return buffer_status(out);
}
