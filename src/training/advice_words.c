#include "training/advice_words.h"

#include "text/pattern_guide.h"

#include <math.h>
#include <stddef.h>

static const struct {
    const char *title;
    const char *advice;
    const char *meaning;
} words[FORM_FIGURES] = {
    [PART_BASE] = {N_("Plain moves"), NULL,
                   N_("What the game would take if every move came at your pace on plain ones.")},
    [PART_RELOCATING] = {N_("Finding the next place"), N_("Work on finding the next place to play"),
                         N_("Extra time on moves after the easy cells nearby ran out, or far from "
                            "the move before.")},
    [PART_REACTING] = {N_("Reacting to a new number"), N_("Work on reacting to a new number"),
                       N_("Extra time on moves that the move before had just made easy.")},
    [PART_PATTERNS] = {N_("Patterns"), N_("Work on seeing patterns sooner"),
                       N_("Extra time on moves that needed several numbers.")},
    [PART_OPENINGS] = {N_("Reading an opening"), N_("Work on reading a fresh opening"),
                       N_("Extra time on the move after more than eight cells opened at once.")},
    [PART_GUESSING] = {N_("Guessing"), N_("Work on choosing a guess sooner"),
                       N_("Extra time on moves that were not sure to be safe.")},
    [PART_HUNTING] = {N_("Looking for an opening"), NULL, NULL},
    [FORM_LAST_CELLS] = {N_("Finding the last cells"), NULL, NULL},
    [FORM_MOVES] = {N_("Moves a game"), N_("Work on needing fewer moves"), NULL},
    [FORM_PACE] = {N_("Time per plain move"), N_("Work on your pace on plain moves"), NULL}};

const char *figure_title(text_language language, form_figure figure)
{
    return TR(language, words[figure].title);
}

const char *part_meaning(text_language language, time_part part)
{
    return TR(language, words[part].meaning);
}

phrase signed_seconds(text_language language, double time_ms)
{
    const phrase number =
        SAY(text_english, time_ms <= -5 ? "−{0}" : "{0}", text_decimal(fabs(time_ms) / 1000).text);

    return SAY(language, "{0} s", number.text);
}

phrase figure_amount(text_language language, form_figure figure, double value)
{
    return figure == FORM_MOVES ? text_copy(text_int(llround(value)).text)
                                : signed_seconds(language, value);
}

phrase advice_title(text_language language, const advice *a)
{
    if (a->kind <= ADVISE_LATER) {
        return SAY(language,
                   a->kind == ADVISE_LATER ? N_("No advice yet") : N_("Too few games for advice"));
    }
    if (a->kind == ADVISE_LOSSES) {
        const char *unavoidable =
            a->poor_guesses > 0 ? N_("Work on choosing the safest guess") : N_("Keep playing");
        return SAY(language, a->avoidable_losses > 0 ? N_("Work on the losses that you can avoid")
                                                     : unavoidable);
    }
    return SAY(language, words[a->figure].advice);
}

static phrase reason_of_losses(text_language language, const advice *a)
{
    const numeral losses = text_int(a->losses);
    const phrase gap =
        /* TRANSLATORS: {0} is 2 or more, and {1} a pattern's name. */
        SAY(language, "{0} of them came from missing one idea: {1}.", text_int(a->gap_losses).text,
            pattern_full_title(language, a->costliest_gap).text);

    if (a->losses == 1) {
        return SAY(language, a->avoidable_losses > 0
                                 ? N_("Your one loss could have been avoided.")
                                 : N_("Your one loss came on a guess that had to be made."));
    }
    if (a->avoidable_losses == 0) {
        const phrase poor = SAY(language, "In {0} of them, another guess was better.",
                                text_int(a->poor_guesses).text);
        return text_sentences(
            language,
            SAY_COUNT(language, a->losses,
                      "Your last {0} loss came on a guess that had to be made.",
                      "Your last {0} losses all came on guesses that had to be made.", losses.text)
                .text,
            a->poor_guesses > 0 ? poor.text : "");
    }
    return text_sentences(language,
                          SAY_COUNT(language, a->losses,
                                    "Of your last {0} loss, {1} could have been avoided.",
                                    "Of your last {0} losses, {1} could have been avoided.",
                                    losses.text, text_int(a->avoidable_losses).text)
                              .text,
                          a->gap_losses > 0 ? gap.text : "");
}

static phrase reason_of_figure(text_language language, const advice *a)
{
    const form_figure figure = a->figure;
    const bool is_delay = figure < FORM_LAST_CELLS;
    const char *own =
        figure == FORM_MOVES ? N_("You take {0} moves a game.") : N_("A plain move takes you {0}.");
    /* TRANSLATORS: {0} is a time or a count of moves. */
    const char *faster = a->fit == AT_ITS_EDGE ? N_("The trend of other players suggests {0}.")
                                               : N_("Players a step faster take {0}.");
    const phrase yours = SAY(language, is_delay ? N_("It costs you {0} a game.") : own,
                             figure_amount(language, figure, a->own.mean[figure]).text);
    const phrase theirs = SAY(
        language, a->with.against == AGAINST_FASTER ? faster : N_("In your best games it is {0}."),
        figure_amount(language, figure, a->with.other.mean[figure]).text);
    const bool is_behind =
        (is_delay || a->with.same_style) && a->with.other.mean[figure] < a->own.mean[figure];
    const phrase both = text_sentences(language, yours.text, is_behind ? theirs.text : "");

    return text_sentences(language, is_delay ? "" : TR(language, "No delay stands out."),
                          both.text);
}

phrase advice_reason(text_language language, const advice *a)
{
    if (a->kind == ADVISE_NOTHING) {
        return SAY(language,
                   "It takes {0} games on one level, finished without help. You have {1}.",
                   text_int(ADVICE_FEWEST_GAMES).text, text_int(a->games).text);
    }
    if (a->kind == ADVISE_LATER) {
        return SAY(language, "Your wins are still being analysed.");
    }
    if (a->kind == ADVISE_LOSSES) {
        return reason_of_losses(language, a);
    }
    return text_sentences(language, reason_of_figure(language, a).text,
                          SAY_COUNT(language, a->own.wins, "From {0} win.", "From {0} wins.",
                                    text_int(a->own.wins).text)
                              .text);
}

const char *advice_limit(text_language language, const advice *a)
{
    static const char *const limits[] = {
        [AT_ITS_EDGE] =
            N_("Nobody who was measured is a step faster than you, so that is an estimate."),
        [TOO_FEW_WINS] = N_("You have too few wins to compare with other players."),
        [OTHER_BOARD] = N_("Other players were measured only on Expert."),
        [TOO_FAST] = N_("You are faster than the players who were measured."),
        [TOO_SLOW] = N_("The players who were measured win in under two minutes.")};

    return a->fit == FITS_THE_DATA ? "" : TR(language, limits[a->fit]);
}

static phrase say_gain(text_language language, double gain_ms)
{
    return SAY(language, gain_ms > 0 ? N_("{0} faster") : N_("{0} slower"),
               signed_seconds(language, fabs(gain_ms)).text);
}

phrase change_of_level(text_language language, const form *earlier, const form *later)
{
    const double gain_ms = form_clear_gain(earlier, later, FORM_LEVEL);

    if (earlier->wins < FORM_FEWEST_TO_COMPARE || later->wins < FORM_FEWEST_TO_COMPARE) {
        return text_copy("");
    }
    return gain_ms != 0 ? say_gain(language, gain_ms) : SAY(language, "No clear change");
}

phrase change_of_parts(text_language language, const form *earlier, const form *later)
{
    enum { MOST_PARTS = 3 };
    double gains_ms[PART_HUNTING];
    phrase all = text_copy("");

    for (int part = 0; part < PART_HUNTING; part++) {
        gains_ms[part] = form_clear_gain(earlier, later, (form_figure)part);
    }
    for (int told = 0; told < MOST_PARTS; told++) {
        int most = 0;
        for (int part = 1; part < PART_HUNTING; part++) {
            most = fabs(gains_ms[part]) > fabs(gains_ms[most]) ? part : most;
        }
        if (gains_ms[most] != 0) {
            all = text_fields(language, all.text,
                              text_pair(language, N_("{0}: {1}"),
                                        figure_title(language, (form_figure)most),
                                        say_gain(language, gains_ms[most]).text)
                                  .text);
        }
        gains_ms[most] = 0;
    }
    return all;
}
