#include "text/explain_verdict.h"

static bool is_guess(const ms_verdict *verdict)
{
    return verdict->kind == MS_VERDICT_NEEDLESS_GUESS || verdict->kind == MS_VERDICT_FORCED_GUESS;
}

static const char *title_of(const ms_verdict *verdict, guess_excuse excuse)
{
    static const char *const titles[] = {[MS_VERDICT_PROVABLE_MINE] = N_("Provable mine"),
                                         [MS_VERDICT_WRONG_FLAG] = N_("Wrong flag"),
                                         [MS_VERDICT_NEEDLESS_GUESS] = N_("Needless guess"),
                                         [MS_VERDICT_FORCED_GUESS] = N_("Forced guess")};

    if (verdict->coin_toss) {
        return N_("Coin toss");
    }
    if (excuse == EXCUSE_HUNTING && is_guess(verdict)) {
        /* TRANSLATORS: an opening is the blank area that one click can clear. */
        return N_("Looking for an opening");
    }
    if (excuse == EXCUSE_UNSETTLED) {
        return N_("Guess");
    }
    /* Past the budget, a safe cell may have gone unfound. */
    return verdict->kind == MS_VERDICT_FORCED_GUESS && !verdict->exact ? N_("Guess")
                                                                       : titles[verdict->kind];
}

phrase explain_verdict_title(text_language language, const ms_verdict *verdict, guess_excuse excuse)
{
    return text_copy(verdict->kind == MS_VERDICT_NONE ? ""
                                                      : TR(language, title_of(verdict, excuse)));
}

static bool looks_the_same(double chance, double other)
{
    return text_whole_percent(chance) == text_whole_percent(other);
}

static phrase compare_with_best(text_language language, const ms_verdict *verdict)
{
    const double best = verdict->best_win_chance;
    const double kept = best - verdict->given_away;

    if (!verdict->given_away_known) {
        return looks_the_same(verdict->safety, verdict->best_safety)
                   ? text_copy("")
                   : SAY(language, "The safest cell was {0} safe.",
                         text_chance(language, verdict->best_safety, true).text);
    }
    if (verdict->given_away == 0) {
        return SAY(language, "No guess had a better chance of winning.");
    }
    if (looks_the_same(kept, best)) {
        return SAY(language, "It was almost as good as the best guess.");
    }
    return SAY(language, "The chance of winning was {0}; the best guess had {1}.",
               text_chance(language, kept, true).text, text_chance(language, best, true).text);
}

static phrase explain_forced(text_language language, const ms_verdict *verdict, const char *safety)
{
    if (!verdict->exact) {
        return SAY(language,
                   "This move was {0} safe. The board was too tangled to tell whether a safe cell "
                   "existed.",
                   safety);
    }
    return text_sentences(
        language,
        SAY(language, "No cell was sure to be safe. This move was {0} safe.", safety).text,
        compare_with_best(language, verdict).text);
}

phrase explain_verdict_reason(text_language language, const ms_verdict *verdict,
                              guess_excuse excuse)
{
    const phrase safety = text_chance(language, verdict->safety, verdict->exact);

    if (verdict->coin_toss) {
        return SAY(language, "Nothing on the board could ever settle this 50/50, so taking it was "
                             "no mistake.");
    }
    if (excuse == EXCUSE_HUNTING && is_guess(verdict)) {
        return SAY(language, "A quick click to get started, {0} safe.", safety.text);
    }
    if (excuse == EXCUSE_UNSETTLED) {
        return SAY(
            language,
            "This move was {0} safe. Playing on would not have settled it, so a guess had to come.",
            safety.text);
    }
    switch (verdict->kind) {
    case MS_VERDICT_PROVABLE_MINE:
        return SAY(language, "The board already proved that this cell was a mine.");
    case MS_VERDICT_WRONG_FLAG:
        return SAY(language,
                   "You opened the cells around a number, but one of its flags was not on a mine.");
    case MS_VERDICT_NEEDLESS_GUESS:
        return SAY(language,
                   "This move was {0} safe, but a cell that was sure to be safe remained.",
                   safety.text);
    case MS_VERDICT_FORCED_GUESS:
        return explain_forced(language, verdict, safety.text);
    case MS_VERDICT_NONE:
        break;
    }
    return text_copy("");
}

int verdict_better_cell(const ms_verdict *verdict)
{
    if (verdict->kind == MS_VERDICT_NEEDLESS_GUESS) {
        return verdict->safest_cell;
    }
    /* The safest cell is not always the better move, so only a searched endgame names one. */
    return verdict->given_away > 0 ? verdict->best_cell : MS_NO_CELL;
}

phrase explain_better_move(text_language language, ms_size size, const ms_verdict *verdict)
{
    const int cell = verdict_better_cell(verdict);

    if (cell == MS_NO_CELL) {
        return text_copy("");
    }
    return SAY(language,
               verdict->kind == MS_VERDICT_NEEDLESS_GUESS
                   ? N_("Row {0}, column {1} was safe.")
                   : N_("The best guess was row {0}, column {1}."),
               text_int(cell / size.width + 1).text, text_int(cell % size.width + 1).text);
}

phrase explain_luck(text_language language, luck_outcome outcome)
{
    /* TRANSLATORS: Fair and Strict are the names of two rules. */
    static const char *const words[] = {
        [LUCK_REAL_CHANCES] = N_("Fair protects only the guesses that you cannot avoid."),
        [LUCK_OWED_SAFE] = N_("You had to guess, and it was safe anyway."),
        [LUCK_SPARED] = N_("You had to guess, so the mine was moved away."),
        [LUCK_CONDEMNED] =
            N_("Under Strict a needless guess always loses, so a mine was moved here."),
        [LUCK_UNOWED_MINE] =
            N_("Under Strict a needless guess always loses. This one hit a mine anyway."),
        [LUCK_PAST_BUDGET] =
            N_("The board was too tangled to judge this guess, so no mine was moved.")};

    return text_copy(outcome == LUCK_NO_GUESS ? "" : TR(language, words[outcome]));
}
