#include "text/explain_clicks.h"

#include "coach/clicks/chords.h"
#include "text/explain.h"

static phrase point_at_one(const narrator *n, int cell, ms_role role)
{
    return point_at(n, &(cell_group){{cell}, 1}, role);
}

phrase explain_click_count(text_language language, int clicks)
{
    return SAY_COUNT(language, clicks, "{0} click", "{0} clicks", text_int(clicks).text);
}

static phrase point_at_all(const narrator *n, const int *cells, int count, ms_role role)
{
    cell_group group = {0};

    for (int i = 0; i < count; i++) {
        cell_group_add(&group, cells[i]);
    }
    return point_at(n, &group, role);
}

phrase explain_chord_move(const narrator *n, const ms_chord *chord)
{
    return SAY(n->language,
               chord->flag_count > 0 ? N_("Flag {1}, then chord on {0}.") : N_("Chord on {0}."),
               point_at_one(n, chord->cell, MS_ROLE_CLUE).text,
               point_at_all(n, chord->flags, chord->flag_count, MS_ROLE_MINE).text);
}

phrase explain_missed_chord(const narrator *n, const ms_chord *chord)
{
    const phrase clicked =
        SAY(n->language, "It took a click each to open {0}.",
            point_at_all(n, chord->opened, chord->opened_count, MS_ROLE_SAFE).text);
    const phrase missed =
        SAY(n->language,
            chord->flag_count > 0 ? N_("Flagging {2} and chording on {0} would have saved {1}.")
                                  : N_("Chording on {0} would have saved {1}."),
            point_at_one(n, chord->cell, MS_ROLE_CLUE).text,
            explain_click_count(n->language, chord_saving(chord)).text,
            point_at_all(n, chord->flags, chord->flag_count, MS_ROLE_MINE).text);

    return text_sentences(n->language, clicked.text, missed.text);
}

phrase explain_chord_yield(text_language language, const ms_chord *chord)
{
    const numeral cells = text_int(chord->opened_count);

    if (chord->flag_count == 0) {
        return SAY_COUNT(language, chord->opened_count, "A chord opens {0} cell, with no new flag.",
                         "A chord opens {0} cells, with no new flag.", cells.text);
    }
    return chord->flag_count == 1
               ? SAY_COUNT(language, chord->opened_count, "One flag and a chord open {0} cell.",
                           "One flag and a chord open {0} cells.", cells.text)
               /* TRANSLATORS: {1} is from 2 to 7. */
               : SAY_COUNT(language, chord->opened_count, "With {1} flags, a chord opens {0} cell.",
                           "With {1} flags, a chord opens {0} cells.", cells.text,
                           text_int(chord->flag_count).text);
}

phrase explain_plain_click(const narrator *n, ms_move move)
{
    return SAY(n->language,
               move.kind == MS_MOVE_OPEN ? N_("Open {0}.")
                                         : N_("The flag on {0} is wrong: remove it."),
               point_at_one(n, move.cell, MS_ROLE_SAFE).text);
}

phrase explain_efficient_move(const narrator *n, const ms_efficient_hint *hint)
{
    if (hint->kind == MS_EFFICIENT_CHORD) {
        return explain_chord_move(n, &hint->chord);
    }
    if (hint->kind == MS_EFFICIENT_GUESS) {
        return explain_outlook(n->language, &(ms_hint){MS_HINT_GUESS, .guess = hint->guess});
    }
    return explain_plain_click(n, hint->move);
}

static phrase reason_for_chord(const narrator *n, const ms_efficient_hint *hint)
{
    const char *later = hint->reason == MS_BECAUSE_FLAG_IS_SHARED
                            ? N_("That does not pay yet, but it also sets up a chord on {0}.")
                            : N_("That does not pay yet, but a later chord may use the same flag.");
    const bool pays_later =
        hint->reason == MS_BECAUSE_FLAG_IS_SHARED || hint->reason == MS_BECAUSE_FLAG_MAY_SERVE;

    return text_sentences(
        n->language, explain_chord_yield(n->language, &hint->chord).text,
        pays_later
            ? SAY(n->language, later, point_at_one(n, hint->other_cell, MS_ROLE_SECOND_CLUE).text)
                  .text
            : "");
}

phrase explain_efficient_reason(const narrator *n, const ms_efficient_hint *hint)
{
    static const char *const for_click[] = {
        [MS_BECAUSE_APPRAISED] = N_("A chord could open it, but its number may show a better way."),
        [MS_BECAUSE_BLANK] = N_("No mine touches it, so one click opens all around it."),
        [MS_BECAUSE_MAYBE_BLANK] = N_("It may be empty, and then one click opens all around it."),
        [MS_BECAUSE_MAYBE_CHORD] = N_("If it shows a {0}, you can chord on it."),
        [MS_BECAUSE_NO_CHORD_SAVES] = N_("No chord on offer would open it and save a click.")};

    switch (hint->kind) {
    case MS_EFFICIENT_CHORD:
        return reason_for_chord(n, hint);
    case MS_EFFICIENT_OPEN:
        return text_sentences(
            n->language,
            SAY(n->language, for_click[hint->reason], text_int(hint->hoped_number).text).text,
            hint->reason == MS_BECAUSE_MAYBE_CHORD
                ? explain_chord_yield(n->language, &hint->chord).text
                : "");
    case MS_EFFICIENT_GUESS:
        return text_sentences(
            n->language, explain_guess(n, &hint->guess).text,
            hint->move.kind == MS_MOVE_MARK ? TR(n->language, "Take its flag off first.") : "");
    case MS_EFFICIENT_WRONG_FLAG:
        break;
    }
    return text_copy("");
}

phrase explain_efficient_hint(const narrator *n, const ms_efficient_hint *hint)
{
    return text_sentences(n->language, explain_efficient_move(n, hint).text,
                          explain_efficient_reason(n, hint).text);
}
