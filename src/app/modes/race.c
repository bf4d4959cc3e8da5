#include "app/modes/race.h"

#include <stdlib.h>
#include <string.h>

void race_begin(race *r, const ghost *rival)
{
    *r = (race){*rival, .own.bbbv = rival->pace.bbbv, .rival = splits_of_pace(&rival->pace)};
}

void race_note(race *r, int solved_bbbv, int32_t time_ms)
{
    r->solved_bbbv = solved_bbbv;
    splits_note(&r->own, solved_bbbv, time_ms);
}

phrase race_name_ghost(const race *r, text_language language)
{
    const phrase time = SAY(language, "{0} s", text_seconds(r->rival.at_ms[SPLIT_MARKS], 2).text);

    /* TRANSLATORS: the recorded game that the player races, as in a racing game. */
    return text_fields(language, text_fields(language, TR(language, "Ghost"), time.text).text,
                       r->ghost.name);
}

phrase race_name_lead(text_language language, int32_t lead_ms)
{
    numeral tenths = text_seconds(abs(lead_ms), 2);

    tenths.text[strlen(tenths.text) - 1] = '\0';
    if (abs(lead_ms) < 100) {
        /* TRANSLATORS: in a race, neither ahead nor behind. */
        return text_copy(TR(language, "tied"));
    }
    return SAY(language, lead_ms > 0 ? N_("{0} s ahead") : N_("{0} s behind"), tenths.text);
}

bool race_is_won(const race *r)
{
    return race_is_finished(r) && splits_gain_ms(&r->own, &r->rival, 0, SPLIT_MARKS) > 0;
}

phrase race_verdict(const race *r, text_language language)
{
    const int32_t gain_ms = splits_gain_ms(&r->own, &r->rival, 0, r->own.marks);

    if (!race_is_finished(r)) {
        return SAY(language, "The ghost won. You got through {0}% of the board.",
                   text_int(r->solved_bbbv * 100 / r->ghost.pace.bbbv).text);
    }
    if (gain_ms == 0) {
        return text_copy(TR(language, "You tied with the ghost."));
    }
    /* The margin agrees with the two times as they are shown, which is in hundredths. */
    const int32_t shown_ms =
        10 * abs(r->rival.at_ms[SPLIT_MARKS] / 10 - r->own.at_ms[SPLIT_MARKS] / 10);
    return SAY(language,
               gain_ms > 0 ? N_("You beat the ghost by {0} s!") : N_("The ghost won by {0} s."),
               (shown_ms > 0 ? text_seconds(shown_ms, 2) : text_seconds(abs(gain_ms), 3)).text);
}
