#include "app/ui/lead_words.h"

#include "app/ui/game_words.h"

#include <stdlib.h>

static phrase name_quarter(text_language language, int64_t quarter)
{
    /* TRANSLATORS: a stretch of a race, as shares of the board. */
    return SAY(language, "{0}% to {1}%", text_int(quarter * 100 / SPLIT_QUARTERS).text,
               text_int((quarter + 1) * 100 / SPLIT_QUARTERS).text);
}

quarter_words lead_of_quarter(text_language language, const splits *own, const splits *other,
                              int quarter)
{
    quarter_words words = {name_quarter(language, quarter), text_copy(NO_FIGURE), TONE_FAINT};
    int32_t gain_ms = 0;

    if (splits_quarter_gain(own, other, quarter, &gain_ms)) {
        const char *change = gain_ms > 0 ? N_("{0} s gained") : N_("{0} s lost");
        const tone ink = gain_ms > 0 ? TONE_GOOD : TONE_BAD;
        words.change = SAY(language, abs(gain_ms) < 10 ? N_("tied") : change,
                           text_seconds(abs(gain_ms), 2).text);
        words.ink = abs(gain_ms) < 10 ? TONE_FAINT : ink;
    }
    return words;
}

phrase lead_decided(text_language language, const splits *own, const splits *other)
{
    const int quarter = splits_deciding_quarter(own, other);

    if (quarter != NO_QUARTER) {
        return SAY(language, "The stretch from {0} decided it.",
                   name_quarter(language, quarter).text);
    }
    return own->marks == SPLIT_MARKS && other->marks == SPLIT_MARKS &&
                   splits_gain_ms(own, other, 0, SPLIT_MARKS) != 0
               ? SAY(language, "No one stretch decided it.")
               : text_copy("");
}
