#include "text/step_wording.h"

#include "text/pattern_guide.h"

#include <stddef.h>

enum { ROLE_COUNT = MS_ROLE_COUNTED + 1, MAX_TERMS = 12 };

typedef struct {
    const narrator *n;
    text_language language;
    const ms_proof *proof;
    const ms_step *step;
    int thought;
    cell_group groups[ROLE_COUNT];
    phrase clue;
    phrase shared;
    phrase counted;
    phrase outcome; /* "... is a mine" if the step finds one, or else "... is safe" */
} scene;

static ms_role settled_role(const scene *s, bool mines)
{
    if (s->step->supposed) {
        return mines ? MS_ROLE_SUPPOSED_MINE : MS_ROLE_SUPPOSED_SAFE;
    }
    return mines ? MS_ROLE_MINE : MS_ROLE_SAFE;
}

static int settled_count(const scene *s, bool mines)
{
    return s->groups[settled_role(s, mines)].count;
}

static phrase name_role(const scene *s, ms_role role)
{
    return point_at(s->n, &s->groups[role], role);
}

static phrase outcome(const scene *s, bool mines)
{
    /* TRANSLATORS: These end sentences, after "so". {0} is like "the green ticked cell". */
    static const char *const claims[2][2][2] = {
        {{N_("{0} is safe"), N_("{0} are safe")}, {N_("{0} is a mine"), N_("{0} are mines")}},
        {{N_("{0} would be safe"), N_("{0} would all be safe")},
         {N_("{0} would be a mine"), N_("{0} would be mines")}}};

    return SAY(s->language, claims[s->step->supposed][mines][settled_count(s, mines) > 1],
               name_role(s, settled_role(s, mines)).text);
}

static phrase count_mines(const scene *s, int count)
{
    return SAY_COUNT(s->language, count, "{0} mine", "{0} mines", text_int(count).text);
}

/* What a clue still needs; "more" if it touches known mines already. */
static phrase count_need(const scene *s, ms_role role, int need)
{
    return need < s->n->view->cells[s->groups[role].cells[0]]
               ? SAY_COUNT(s->language, need, "{0} more mine", "{0} more mines",
                           text_int(need).text)
               : count_mines(s, need);
}

static phrase then(const scene *s, phrase first, phrase second)
{
    return text_sentences(s->language, first.text, text_capitalise(second).text);
}

static phrase word_single(const scene *s)
{
    static const char *const satisfied[] = {N_("{0} touches no mine, so {1}."),
                                            N_("{0} already touches its mine, so {1}."),
                                            N_("{0} already touches all its mines, so {1}.")};
    const int number = s->n->view->cells[s->groups[MS_ROLE_CLUE].cells[0]];
    const int need = s->step->amounts[0];

    if (s->step->kind == MS_STEP_SATISFIED) {
        return SAY(s->language, satisfied[number < 2 ? number : 2], s->clue.text, s->outcome.text);
    }
    return SAY(s->language,
               need == 1 ? N_("{0} needs {1} and has only one cell left for it, so {2}.")
                         : N_("{0} needs {1} and has only that many cells left, so {2}."),
               s->clue.text, count_need(s, MS_ROLE_CLUE, need).text, s->outcome.text);
}

/* The shared cells hold exactly what the clue needs, or at most that. */
static phrase word_limit(const scene *s, int need, bool exact)
{
    if (exact && s->n->view->cells[s->groups[MS_ROLE_CLUE].cells[0]] == 1) {
        return SAY(s->language, "{0} has its mine in one of {1}.", s->clue.text, s->shared.text);
    }
    /* TRANSLATORS: In these hints a number is like "the circled 2", what it needs is like "1 more
     * mine", cells are like "the blue dotted cells", and a bare figure counts mines. */
    return SAY(s->language,
               exact ? N_("{0} needs {1}, which can only be in {2}.")
                     : N_("{0} needs only {1}, so {2} hold at most {3}."),
               s->clue.text, count_need(s, MS_ROLE_CLUE, need).text, s->shared.text,
               text_int(need).text);
}

static phrase word_pair(const scene *s)
{
    const phrase second = name_role(s, MS_ROLE_SECOND_CLUE);
    const int *needs = s->step->amounts;
    const bool both = settled_count(s, true) > 0 && settled_count(s, false) > 0;

    if (s->thought == 0) {
        return word_limit(s, needs[0], !both);
    }
    if (settled_count(s, true) == 0) {
        return SAY(s->language, "{0} touches those cells too and also needs only {1}, so {2}.",
                   second.text, count_need(s, MS_ROLE_SECOND_CLUE, needs[1]).text, s->outcome.text);
    }
    if (s->thought == 1) {
        return SAY(s->language, "{0} needs {1} and can get only {2} from there, so {3}.",
                   second.text, count_need(s, MS_ROLE_SECOND_CLUE, needs[1]).text,
                   text_int(needs[0]).text, s->outcome.text);
    }
    return SAY(s->language,
               "{0} must still get {1} from the cells they share. That is all {2} needs, so {3}.",
               second.text, text_int(needs[0]).text, s->clue.text, outcome(s, false).text);
}

static phrase word_bound(const scene *s)
{
    const bool at_most = s->step->kind == MS_STEP_AT_MOST;
    const int bound = s->step->amounts[0];
    const int need = s->step->amounts[1];
    const int outside = need - bound;
    const char *text = NULL;

    if (s->groups[MS_ROLE_CLUE].count > 1) {
        return SAY(s->language,
                   at_most ? N_("However {0} get their mines, {1} hold at most {2}.")
                           : N_("However {0} get their mines, {1} hold at least {2}."),
                   s->clue.text, s->shared.text, count_mines(s, bound).text);
    }
    if (s->groups[MS_ROLE_COUNTED].count == 0) {
        if (outside == 0) {
            return word_limit(s, need, !at_most);
        }
        text =
            N_("{0} needs {1} and has room for only {4} outside {2}, so those hold at least {3}.");
    } else if (at_most) {
        text = N_("{0} needs {1}, and we saw that {5} hold at least {4}. So {2} hold at most {3}.");
    } else if (outside == s->step->counted) {
        text = N_("{0} needs {1}, and we saw that {5} hold at most {4}. So {2} hold at least {3}.");
    } else {
        text = N_("{0} needs {1}, and we saw that {5} hold at most {6}. That leaves room for only "
                  "{4} outside {2}, so those hold at least {3}.");
    }
    return SAY(s->language, text, s->clue.text, count_need(s, MS_ROLE_CLUE, need).text,
               s->shared.text, text_int(bound).text, text_int(outside).text, s->counted.text,
               text_int(s->step->counted).text);
}

static bool is_group(const ms_step *step)
{
    return step->kind == MS_STEP_AT_LEAST || step->kind == MS_STEP_AT_MOST;
}

/* Groups that are added up, unlike the links of a chain, keep a running total. */
static phrase word_group(const scene *s)
{
    const ms_step *first = s->step;
    const ms_step *end = s->step;
    int sum = first->amounts[0];

    while (is_group(end)) {
        end++;
    }
    while (first > s->proof->steps && is_group(first - 1)) {
        sum += (--first)->amounts[0];
    }
    if (end->kind == MS_STEP_CHAIN_END || first == s->step) {
        return word_bound(s);
    }
    return then(s, word_bound(s), SAY(s->language, "That makes {0} so far.", text_int(sum).text));
}

static phrase word_chain_end(const scene *s)
{
    return SAY(s->language,
               settled_count(s, true) > 0
                   ? N_("{0} needs {1}, and we saw that {2} hold at most {3}. It has just enough "
                        "other cells for the rest, so {4}.")
                   : N_("{0} needs {1}, and we saw that {2} hold at least {3}. It needs no others, "
                        "so {4}."),
               s->clue.text, count_need(s, MS_ROLE_CLUE, s->step->amounts[0]).text, s->counted.text,
               text_int(s->step->counted).text, s->outcome.text);
}

/* Works from the flags as they are now, since the player may have placed some on the way. */
static phrase word_counter(const scene *s)
{
    const ms_view *view = s->n->view;
    const int left = s->step->amounts[0];
    int flags = 0;
    int proved_flags = 0;
    int marked_flags = 0;

    for (int cell = 0; cell < ms_cell_count(view->size); cell++) {
        flags += view->cells[cell] == MS_FLAG;
    }
    for (int i = 0; i < s->proof->known_mine_count; i++) {
        proved_flags += view->cells[s->proof->known_mines[i]] == MS_FLAG;
    }
    for (int i = 0; i < s->step->mark_count; i++) {
        const ms_mark mark = s->proof->marks[s->step->first_mark + i];
        *(mark.role == MS_ROLE_MINE ? &proved_flags : &marked_flags) +=
            view->cells[mark.cell] == MS_FLAG;
    }
    const int doubted = flags - proved_flags;
    const int unflagged = view->size.mines - proved_flags - left;
    if (doubted == 0 && unflagged == 0) {
        return SAY_COUNT(s->language, left, "The mine counter shows that {0} mine is left to find.",
                         "The mine counter shows that {0} mines are left to find.",
                         text_int(left).text);
    }
    phrase out =
        SAY(s->language, "The mine counter shows {0}.", text_int(view->size.mines - flags).text);
    if (doubted > 0 && doubted == marked_flags && doubted == s->groups[MS_ROLE_SHARED].count) {
        out = then(s, out,
                   SAY(s->language,
                       doubted == 1 ? N_("The flag on {1} is not a proved mine, so add {0} back.")
                                    : N_("The flags on {1} are not proved mines, so add {0} back."),
                       text_int(doubted).text, s->shared.text));
    } else if (doubted > 0) {
        out =
            then(s, out,
                 SAY_COUNT(s->language, doubted, "Add back {0} flag that is not proved yet.",
                           "Add back {0} flags that are not proved yet.", text_int(doubted).text));
    }
    if (unflagged > 0) {
        out = then(s, out,
                   SAY_COUNT(s->language, unflagged,
                             "Subtract {0} mine that we found but that has no flag yet.",
                             "Subtract {0} mines that we found but that have no flags yet.",
                             text_int(unflagged).text));
    }
    return then(s, out,
                SAY_COUNT(s->language, left, "That leaves {0} mine to find.",
                          "That leaves {0} mines to find.", text_int(left).text));
}

/* Such as "1 + 2 = 3 mines": the groups told just before, and whatever else makes up `total`. */
static phrase add_up(const scene *s, int total)
{
    const ms_step *group = s->step;
    phrase terms = {""};
    int count = total > s->step->counted;

    while (is_group(group - 1)) {
        group--;
        count++;
    }
    if (count < 2 || count > MAX_TERMS) {
        return count_mines(s, total);
    }
    for (int i = 0; i < count; i++) {
        const int term = group + i < s->step ? group[i].amounts[0] : total - s->step->counted;
        terms = text_pair(s->language, "{0} + {1}", terms.text, text_int(term).text);
    }
    return text_pair(s->language, "{0} = {1}", terms.text, count_mines(s, total).text);
}

static phrase word_sum(const scene *s)
{
    const ms_step *step = s->step;
    const bool grouped = s->groups[MS_ROLE_COUNTED].count > 0;
    const char *text = NULL;

    if (step->kind == MS_STEP_TOTAL_TOO_MANY) {
        text = step->amounts[1] > step->counted
                   ? N_("Add the supposed mines, and it would take at least {0}. But we have only "
                        "{1} to find.")
                   : N_("That would take at least {0}. But we have only {1} to find.");
    } else if (step->kind == MS_STEP_TOTAL_TOO_FEW) {
        text = step->amounts[1] > step->counted
                   ? N_("Even with a mine in every other cell that could take one, there would be "
                        "at most {0}. But we have {1} to find.")
                   : N_("There would be room for at most {0}. But we have {1} to find.");
    } else if (step->kind == MS_STEP_TOTAL_USED) {
        text = N_("In all, {2} hold {0}, and we have only {1} to find. None is left for other "
                  "cells, so {3}.");
    } else {
        text = grouped ? N_("In all, {2} hold at most {0}, but we have {1} to find. There are just "
                            "enough other cells for the rest, so {3}.")
                       : N_("There are only as many undecided cells as mines to find, so {3}.");
    }
    return SAY(s->language, text, add_up(s, step->supposed ? step->amounts[1] : step->counted).text,
               text_int(step->amounts[0]).text, s->counted.text, s->outcome.text);
}

static phrase word_supposition(const scene *s)
{
    const bool mine = !s->proof->is_mine;

    return SAY(s->language,
               mine ? N_("Suppose, only as a test, that {0} were a mine.")
                    : N_("Suppose, only as a test, that {0} were safe."),
               name_role(s, settled_role(s, mine)).text);
}

static phrase word_step(const scene *s)
{
    static const char *const plain[] = {
        [MS_STEP_PINNED] = N_("Each of {0} has only as many cells left as it needs mines, so {1}."),
        [MS_STEP_TOO_MANY] = N_("Then {0} would touch too many mines."),
        [MS_STEP_TOO_FEW] = N_("Then {0} would have no room for its mines."),
        [MS_STEP_CASES] = N_("Try every way to give {0} their mines. In each of them, {1}."),
        [MS_STEP_TOTAL_FOUND] = N_("No mine is left for any other cell, so {1}."),
        [MS_STEP_TOTAL_CASES] =
            N_("Try every way to fit that many mines to {0}. In each of them, {1}."),
        [MS_STEP_REFUTED] =
            N_("That cannot be, so what we supposed was wrong. This proves that {1}.")};

    switch (s->step->kind) {
    case MS_STEP_SATISFIED:
    case MS_STEP_FULL:
        return word_single(s);
    case MS_STEP_PAIR:
        return word_pair(s);
    case MS_STEP_AT_LEAST:
    case MS_STEP_AT_MOST:
        return word_group(s);
    case MS_STEP_CHAIN_END:
        return word_chain_end(s);
    case MS_STEP_COUNTER:
        return word_counter(s);
    case MS_STEP_TOTAL_USED:
    case MS_STEP_TOTAL_FILLED:
    case MS_STEP_TOTAL_TOO_MANY:
    case MS_STEP_TOTAL_TOO_FEW:
        return word_sum(s);
    case MS_STEP_SUPPOSE:
        return word_supposition(s);
    default:
        return SAY(s->language, plain[s->step->kind], s->clue.text, s->outcome.text);
    }
}

/* The sentence that names a pattern, and says what a sign or letter in the name means. */
static const char *naming_of(ms_pattern pattern)
{
    switch (pattern) {
    case MS_PATTERN_1_1_PLUS:
        return N_("This is called \"{0}\": a 1-1 pattern that frees several cells.");
    case MS_PATTERN_1_2_PLUS:
    case MS_PATTERN_1_2C_PLUS:
        return N_("This is called \"{0}\": a 1-2 pattern with a higher number in place of the 2.");
    case MS_PATTERN_1_2C:
        return N_("This is called \"{0}\": a 1-2 pattern that also frees the 1's other cells.");
    case MS_PATTERN_1_1R:
    case MS_PATTERN_1_2R:
        return N_("This pattern is called \"{0}\": R means that known mines are subtracted first.");
    case MS_PATTERN_1_2_1:
    case MS_PATTERN_1_2_2_1:
        return N_("These numbers are part of a pattern called \"{0}\".");
    case MS_PATTERN_1_2_1R:
    case MS_PATTERN_1_2_2_1R:
        return N_("These numbers are part of a pattern called \"{0}\": R means that known mines "
                  "are subtracted first.");
    default:
        return N_("This pattern is called \"{0}\".");
    }
}

/* One number's patterns are named only in the game, at the end of a proof that has no other. */
static bool completes_pattern(const scene *s)
{
    const ms_pattern pattern = s->step->pattern;

    if (pattern == MS_PATTERN_ALL_MINES || pattern == MS_PATTERN_ALL_SAFE) {
        return s->n->pointing != POINT_BY_CONSOLE &&
               s->step == s->proof->steps + s->proof->step_count - 1 &&
               ms_pattern_harder(s->proof->pattern, MS_PATTERN_ALL_SAFE) == MS_PATTERN_ALL_SAFE;
    }
    return s->step->kind != MS_STEP_COUNTER && pattern != MS_PATTERN_OTHER &&
           s->groups[MS_ROLE_MINE].count + s->groups[MS_ROLE_SAFE].count > 0;
}

static bool has_role(const ms_proof *proof, const ms_step *step, ms_role role)
{
    for (int i = 0; i < step->mark_count; i++) {
        if (proof->marks[step->first_mark + i].role == role) {
            return true;
        }
    }
    return false;
}

int explain_thought_count(const ms_proof *proof, int index)
{
    const ms_step *step = &proof->steps[index];

    if (step->kind != MS_STEP_PAIR) {
        return 1;
    }
    return 1 + has_role(proof, step, step->supposed ? MS_ROLE_SUPPOSED_MINE : MS_ROLE_MINE) +
           has_role(proof, step, step->supposed ? MS_ROLE_SUPPOSED_SAFE : MS_ROLE_SAFE);
}

int explain_thought_of(const ms_proof *proof, int index, ms_role role)
{
    const int last = explain_thought_count(proof, index) - 1;

    if (last == 0 || role == MS_ROLE_CLUE || role == MS_ROLE_SHARED) {
        return 0;
    }
    return role == MS_ROLE_SAFE || role == MS_ROLE_SUPPOSED_SAFE ? last : 1;
}

static void set_scene(scene *s, const narrator *n, const ms_proof *proof, int index)
{
    *s = (scene){.n = n, .language = n->language, .proof = proof, .step = &proof->steps[index]};
    for (int i = 0; i < s->step->mark_count; i++) {
        const ms_mark mark = proof->marks[s->step->first_mark + i];
        cell_group_add(&s->groups[mark.role], mark.cell);
    }
    s->clue = name_role(s, MS_ROLE_CLUE);
    s->shared = name_role(s, MS_ROLE_SHARED);
    s->counted = name_role(s, MS_ROLE_COUNTED);
    s->outcome = outcome(s, settled_count(s, true) > 0);
}

phrase explain_thought(const narrator *n, const ms_proof *proof, int index, int thought)
{
    scene s;

    set_scene(&s, n, proof, index);
    s.thought = thought;
    const phrase said = text_capitalise(word_step(&s));
    return s.step->supposed && s.step->kind != MS_STEP_SUPPOSE && thought == 0
               /* TRANSLATORS: {0} is one or more whole sentences. */
               ? SAY(n->language, "Still supposing: {0}", said.text)
               : said;
}

phrase explain_naming(const narrator *n, const ms_proof *proof, int index)
{
    scene s;

    set_scene(&s, n, proof, index);
    return !s.step->supposed && completes_pattern(&s)
               ? SAY(n->language, naming_of(s.step->pattern),
                     pattern_usual_name(n->language, s.step->pattern))
               : text_copy("");
}

phrase explain_step(const narrator *n, const ms_proof *proof, int index)
{
    phrase all = {""};

    for (int thought = 0; thought < explain_thought_count(proof, index); thought++) {
        all = text_sentences(n->language, all.text, explain_thought(n, proof, index, thought).text);
    }
    return text_sentences(n->language, all.text, explain_naming(n, proof, index).text);
}
