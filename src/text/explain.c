#include "text/explain.h"

enum { MAX_PLACES = 8 };

/* Cells of one kind. Only the first few are ever named. */
typedef struct {
    int cells[MAX_PLACES];
    int count;
} group;

static void group_add(group *g, int cell)
{
    if (g->count < MAX_PLACES) {
        g->cells[g->count] = cell;
    }
    g->count++;
}

static phrase places(const narrator *n, const group *g)
{
    const int named = g->count <= MAX_PLACES ? g->count : MAX_PLACES - 2;
    const int width = n->view->size.width;
    phrase list = {""};

    for (int i = 0; i < named; i++) {
        const phrase place =
            SAY(n->language,
                n->pointing == POINT_BY_CONSOLE ? N_("{1},{0}") : N_("row {0}, column {1}"),
                text_int(g->cells[i] / width + 1).text, text_int(g->cells[i] % width + 1).text);
        list = text_pair(n->language, i + 1 == g->count ? N_("{0} and {1}") : N_("{0}; {1}"),
                         list.text, place.text);
    }
    return named == g->count
               ? list
               : SAY(n->language, "{0} and {1} more", list.text, text_int(g->count - named).text);
}

typedef enum { BLUE, GREEN, RED, OUTLINED } cell_highlight;

static phrase name_cells(const narrator *n, const group *g, cell_highlight highlight)
{
    static const char *const names[][2] = {
        {N_("the blue dotted cell"), N_("the blue dotted cells")},
        {N_("the green ticked cell"), N_("the green ticked cells")},
        {N_("the red crossed cell"), N_("the red crossed cells")},
        {N_("the outlined cell"), N_("the outlined cell")}};

    if (n->pointing == POINT_BY_HIGHLIGHT) {
        return SAY(n->language, names[highlight][g->count > 1]);
    }
    return SAY(n->language, g->count > 1 ? N_("the cells at {0}") : N_("the cell at {0}"),
               places(n, g).text);
}

static phrase name_clues(const narrator *n, const group *g, const char *highlight)
{
    const bool by_place = n->pointing != POINT_BY_HIGHLIGHT;

    if (g->count != 1) {
        return SAY(n->language, by_place ? N_("the numbers at {0}") : N_("the circled numbers"),
                   places(n, g).text);
    }
    return SAY(n->language, by_place ? N_("the {0} at {1}") : highlight,
               text_int(n->view->cells[g->cells[0]]).text, places(n, g).text);
}

static phrase claim(const narrator *n, const group *g, bool mines, cell_highlight highlight)
{
    static const char *const claims[][2] = {{N_("{0} is safe"), N_("{0} are safe")},
                                            {N_("{0} is a mine"), N_("{0} are mines")}};

    return SAY(n->language, claims[mines][g->count > 1], name_cells(n, g, highlight).text);
}

static phrase count_mines(const narrator *n, int count, bool more)
{
    const numeral number = text_int(count);

    return more ? SAY_COUNT(n->language, count, "one more mine", "{0} more mines", number.text)
                : SAY_COUNT(n->language, count, "one mine", "{0} mines", number.text);
}

/* What a clue still needs; "more" if it touches known mines already. */
static phrase count_need(const narrator *n, const group *clue, int need)
{
    return count_mines(n, need, need < n->view->cells[clue->cells[0]]);
}

phrase explain_where(const narrator *n, const ms_proof *proof)
{
    group clues = {0};

    for (int i = 0; i < proof->clue_count; i++) {
        group_add(&clues, proof->clues[i]);
    }
    const char *with_total = clues.count > 0 ? N_("Look at {0}, and at how many mines are left.")
                                             : N_("Look at how many mines are left.");
    return SAY(n->language, proof->uses_total ? with_total : N_("Look at {0}."),
               name_clues(n, &clues, N_("the circled {0}")).text);
}

/* The pieces that a step's sentence is made of. */
typedef struct {
    group groups[MS_ROLE_MINE + 1];
    phrase clues;
    phrase shared;
    phrase safe;       /* "... is safe" */
    phrase mines;      /* "... is a mine" */
    phrase conclusion; /* the proof's own claim */
} pieces;

static phrase explain_pair(const narrator *n, const ms_step *step, const pieces *p)
{
    static const char *const patterns[] = {"", "1-1", "1-2", "1-2-1", "1-2-2-1"};
    const group *second_clue = &p->groups[MS_ROLE_SECOND_CLUE];
    const phrase second = name_clues(n, second_clue, N_("the boxed {0}"));
    const phrase limit = count_mines(n, step->amounts[0], false);
    const bool both = p->groups[MS_ROLE_SAFE].count > 0 && p->groups[MS_ROLE_MINE].count > 0;
    phrase out;

    if (p->groups[MS_ROLE_MINE].count == 0 &&
        n->view->cells[p->groups[MS_ROLE_CLUE].cells[0]] == 1) {
        out = SAY(n->language, "{0} has its mine in one of {1}. That also satisfies {2}, so {3}.",
                  p->clues.text, p->shared.text, second.text, p->safe.text);
    } else if (p->groups[MS_ROLE_MINE].count == 0) {
        out = SAY(n->language, "{0} has {1} in {2}. That also satisfies {3}, so {4}.",
                  p->clues.text, count_need(n, &p->groups[MS_ROLE_CLUE], step->amounts[0]).text,
                  p->shared.text, second.text, p->safe.text);
    } else {
        out = SAY(n->language,
                  both ? N_("{0} allows at most {1} in {2}. But {3} needs {4}, so {5}.")
                       : N_("{0} has exactly {1} in {2}. But {3} needs {4}, so {5}."),
                  p->clues.text, limit.text, p->shared.text, second.text,
                  count_need(n, second_clue, step->amounts[1]).text, p->mines.text);
    }
    if (both) {
        out =
            text_sentences(n->language, out.text,
                           SAY(n->language, "That leaves {0} for {1}, which satisfies {2}, so {3}.",
                               limit.text, p->shared.text, p->clues.text, p->safe.text)
                               .text);
    }
    if (step->pattern != MS_PATTERN_NONE) {
        out = text_sentences(
            n->language, out.text,
            SAY(n->language, "This is the {0} pattern.", patterns[step->pattern]).text);
    }
    return out;
}

static phrase explain_total(const narrator *n, const ms_step *step, const pieces *p)
{
    const phrase left = count_mines(n, step->amounts[0], false);
    const numeral bound = text_int(step->amounts[1]);
    const char *conclusion = p->conclusion.text;

    switch (step->kind) {
    case MS_STEP_TOTAL_FOUND:
        return SAY(n->language, "Every mine on the board is accounted for, so {0}.", conclusion);
    case MS_STEP_TOTAL_USED:
        return SAY(
            n->language,
            "With only {0} left, all must lie in {1} to satisfy {2}. None is left over, so {3}.",
            left.text, p->shared.text, p->clues.text, conclusion);
    case MS_STEP_TOTAL_TOO_MANY:
        return SAY(n->language,
                   "Count: {0} left. It would take at least {1} to satisfy {2}, unless {3}.",
                   left.text, bound.text, p->clues.text, conclusion);
    case MS_STEP_TOTAL_TOO_FEW:
        return SAY(n->language, "Count: {0} left. There is room for at most {1}, unless {2}.",
                   left.text, bound.text, conclusion);
    default:
        return SAY(n->language, "Count: {0} left. However they are arranged to satisfy {1}, {2}.",
                   left.text, p->clues.text, conclusion);
    }
}

static phrase compose_step(const narrator *n, const ms_step *step, const pieces *p, bool is_mine)
{
    static const char *const satisfied[] = {N_("{0} touches no mine, so {1}."),
                                            N_("{0} already touches its mine, so {1}."),
                                            N_("{0} already touches all its mines, so {1}.")};
    const group *clues = &p->groups[MS_ROLE_CLUE];
    const int number = n->view->cells[clues->cells[0]];

    switch (step->kind) {
    case MS_STEP_SATISFIED:
        return SAY(n->language, satisfied[number < 2 ? number : 2], p->clues.text, p->safe.text);
    case MS_STEP_FULL:
        return SAY(n->language,
                   step->amounts[0] == 1
                       ? N_("{0} needs {1} and has only one cell left for it, so {2}.")
                       : N_("{0} needs {1} and has only that many cells left, so {2}."),
                   p->clues.text, count_need(n, clues, step->amounts[0]).text, p->mines.text);
    case MS_STEP_PAIR:
        return explain_pair(n, step, p);
    case MS_STEP_PINNED:
        return SAY(n->language,
                   "Each of {0} has only as many cells left as it needs mines, so {1}.",
                   p->clues.text, p->mines.text);
    case MS_STEP_SUPPOSE:
        return SAY(n->language, "Suppose that {0}.", is_mine ? p->safe.text : p->mines.text);
    case MS_STEP_TOO_MANY:
        return SAY(n->language,
                   "Then {0} would touch too many mines. The supposition was wrong: {1}.",
                   p->clues.text, p->conclusion.text);
    case MS_STEP_TOO_FEW:
        return SAY(n->language,
                   "Then {0} would have no room for its mines. The supposition was wrong: {1}.",
                   p->clues.text, p->conclusion.text);
    case MS_STEP_CASES:
        return SAY(n->language, "However the mines are arranged to satisfy {0}, {1}.",
                   p->clues.text, p->conclusion.text);
    default:
        return explain_total(n, step, p);
    }
}

phrase explain_step(const narrator *n, const ms_proof *proof, int index)
{
    const ms_step *step = &proof->steps[index];
    pieces p = {0};

    for (int i = 0; i < step->mark_count; i++) {
        const ms_mark mark = proof->marks[step->first_mark + i];
        group_add(&p.groups[mark.role], mark.cell);
    }
    p.clues = name_clues(n, &p.groups[MS_ROLE_CLUE], N_("the circled {0}"));
    p.shared = name_cells(n, &p.groups[MS_ROLE_SHARED], BLUE);
    p.safe = claim(n, &p.groups[MS_ROLE_SAFE], false, GREEN);
    p.mines = claim(n, &p.groups[MS_ROLE_MINE], true, RED);
    p.conclusion = claim(n, &(group){{proof->cell}, 1}, proof->is_mine, OUTLINED);
    return text_capitalise(compose_step(n, step, &p, proof->is_mine));
}

phrase explain_cell(const narrator *n, const char *text, int cell)
{
    return text_capitalise(
        SAY(n->language, text, name_cells(n, &(group){{cell}, 1}, OUTLINED).text));
}

phrase explain_outlook(text_language language, const ms_hint *hint)
{
    const char *text = hint->kind == MS_HINT_SAFE ? N_("There is a safe move. You need not guess.")
                                                  : N_("One of your flags is provably wrong.");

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
    const phrase advice = SAY(n->language, "Try {0}: it is {1} safe.",
                              name_cells(n, &(group){{guess->cell}, 1}, OUTLINED).text,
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

phrase explain_verdict(const narrator *n, const ms_verdict *verdict)
{
    switch (verdict->kind) {
    case MS_VERDICT_PROVABLE_MINE:
        return SAY(n->language, "That was a provable mine. H shows why.");
    case MS_VERDICT_WRONG_FLAG:
        return SAY(n->language, "You chorded on a wrong flag.");
    case MS_VERDICT_NEEDLESS_GUESS:
        return SAY(n->language, "A needless guess: {0} was safe. H shows why.",
                   name_cells(n, &(group){{verdict->safest_cell}, 1}, GREEN).text);
    case MS_VERDICT_FORCED_GUESS:
        return SAY(n->language, "A forced guess, {0} safe. The best there was: {1}.",
                   text_chance(n->language, verdict->safety, verdict->exact).text,
                   text_chance(n->language, verdict->best_safety, verdict->exact).text);
    case MS_VERDICT_NONE:
        break;
    }
    return text_copy("");
}

phrase explain_solver_failure(const narrator *n, ms_status status, int conflict)
{
    if (status != MS_IMPOSSIBLE || conflict == MS_NO_CELL) {
        return explain_status(n->language, status);
    }
    return SAY(n->language, "This position is impossible: {0} cannot be met.",
               name_clues(n, &(group){{conflict}, 1}, N_("the circled {0}")).text);
}
