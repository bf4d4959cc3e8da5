#include "text/explain.h"

phrase explain_where(const narrator *n, const ms_proof *proof)
{
    cell_group clues = {0};

    for (int i = 0; i < proof->clue_count; i++) {
        cell_group_add(&clues, proof->clues[i]);
    }
    const char *with_total = clues.count > 0 ? N_("Look at {0}, and at how many mines are left.")
                                             : N_("Look at how many mines are left.");
    return SAY(n->language, proof->uses_total ? with_total : N_("Look at {0}."),
               point_at(n, &clues, MS_ROLE_CLUE).text);
}

int explain_hint_step_count(const ms_hint *hint)
{
    return hint->kind == MS_HINT_GUESS ? 1 : hint->proof.step_count;
}

phrase explain_wrong_flags(const narrator *n, const ms_proof *proof, int index)
{
    cell_group flags = {0};

    for (int i = 0; i < proof->steps[index].mark_count; i++) {
        const ms_mark mark = proof->marks[proof->steps[index].first_mark + i];
        if (mark.role == MS_ROLE_SAFE && n->view->cells[mark.cell] == MS_FLAG) {
            cell_group_add(&flags, mark.cell);
        }
    }
    return flags.count == 0 ? text_copy("")
                            : SAY(n->language,
                                  flags.count == 1 ? N_("The flag on {0} is wrong: remove it.")
                                                   : N_("The flags on {0} are wrong: remove them."),
                                  point_at(n, &flags, MS_ROLE_SAFE).text);
}

phrase explain_hint_step(const narrator *n, const ms_hint *hint, int index)
{
    return hint->kind == MS_HINT_GUESS
               ? explain_guess(n, &hint->guess)
               : text_sentences(n->language, explain_step(n, &hint->proof, index).text,
                                explain_wrong_flags(n, &hint->proof, index).text);
}

phrase explain_outlook(text_language language, const ms_hint *hint)
{
    const char *text = hint->kind == MS_HINT_SAFE ? N_("There is a safe move. You need not guess.")
                                                  : N_("One of your flags must be wrong.");

    if (hint->kind == MS_HINT_GUESS) {
        text =
            hint->guess.reason == MS_GUESS_ESTIMATED
                ? N_("This position is too tangled to count in full, and no safe cell was found.")
                : N_("No cell is provably safe. You must guess.");
    }
    return SAY(language, text);
}

phrase explain_guess(const narrator *n, const ms_guess *guess)
{
    const bool exact = guess->reason != MS_GUESS_ESTIMATED;
    const phrase advice =
        SAY(n->language, "Try {0}: it is {1} safe.", point_at_outlined(n, guess->cell).text,
            text_chance(n->language, guess->safety, exact).text);
    phrase reason = {""};

    if (guess->reason == MS_GUESS_ENDGAME) {
        reason = SAY(n->language, "With best play from there, you win {0} of the time.",
                     text_chance(n->language, guess->win_chance, true).text);
    } else if (guess->reason == MS_GUESS_UNAVOIDABLE) {
        reason = SAY(n->language, "Nothing elsewhere can settle this spot, so take the risk now.");
    } else if (guess->reason == MS_GUESS_LOOK_AHEAD) {
        const bool safest =
            text_whole_percent(guess->safety) == text_whole_percent(guess->best_safety);
        reason = SAY(
            n->language,
            safest ? N_("It gives the best chance of surviving this move and the next.")
                   : N_("Another cell is {0} safe, but this one gives a better chance of winning."),
            text_chance(n->language, guess->best_safety, true).text);
    }
    return text_sentences(n->language, advice.text, reason.text);
}

phrase explain_solver_failure(const narrator *n, ms_status status, int conflict)
{
    if (status != MS_IMPOSSIBLE || conflict == MS_NO_CELL) {
        return explain_status(n->language, status);
    }
    return SAY(n->language, "This position is impossible: {0} cannot be met.",
               point_at(n, &(cell_group){{conflict}, 1}, MS_ROLE_CLUE).text);
}
